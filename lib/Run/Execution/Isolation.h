//===- Isolation.h - Running code that may crash ----------------*- C++ -*-===//

#ifndef ASCC_LIB_RUN_EXECUTION_ISOLATION_H
#define ASCC_LIB_RUN_EXECUTION_ISOLATION_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace ascc::run {

struct Limits {
  /// Of CPU time.
  unsigned Seconds;
  unsigned Megabytes;
};

/// A place in the code of a library.
struct CodeAddress {
  std::string Library;
  uint64_t Offset;

  auto operator<=>(const CodeAddress &) const = default;
};

/// What came of some work in a process of its own.
struct Isolated {
  enum Ending : uint8_t { Returned, Crashed, Exited, TooSlow, TooLarge };

  Ending End = Returned;
  std::vector<std::string> Messages;
  /// The start of its standard output and error.
  std::string Printed;
  /// After a crash.
  int Signal = 0;
  /// Where it crashed or ran out of time, from the inside out.
  std::vector<CodeAddress> Stack;
};

/// Forks, so only a process with one thread may call this. The child ends with
/// its parent.
Isolated isolate(Limits Allowed, llvm::function_ref<void()> Work);

/// For the work: adds to Messages, and starts the time limit anew.
void sendToParent(llvm::StringRef Message);

} // namespace ascc::run

#endif // ASCC_LIB_RUN_EXECUTION_ISOLATION_H
