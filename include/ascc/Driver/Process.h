//===- Process.h - Starting other programs ----------------------*- C++ -*-===//

#ifndef ASCC_DRIVER_PROCESS_H
#define ASCC_DRIVER_PROCESS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace ascc::driver {

struct Captured {
  std::string Output, Errors;
  /// Negative after a signal.
  int Status = -1;
  bool WasTooSlow = false;
  double CpuSeconds = 0;
};

/// Runs a command, and kills it if it takes longer than that or if this process
/// ends. Any thread may call this.
llvm::Expected<Captured> capture(llvm::ArrayRef<std::string> Command,
                                 unsigned Seconds);

/// A child process whose standard input and output are pipes to this one.
struct Coprocess {
  struct Options {
    /// Whether it shares this process's standard error, or has none.
    bool ShowsErrors;
    /// The signal that it gets when the thread that has started it ends.
    int EndsBy;
  };

  static llvm::Expected<Coprocess> start(llvm::ArrayRef<std::string> Command,
                                         Options Wanted);
  /// Returns its exit status as a shell gives it.
  int wait() const;

  int Id, Input, Output;
};

/// Returns only if it fails.
llvm::Error replaceProcess(llvm::ArrayRef<std::string> Command);

} // namespace ascc::driver

#endif // ASCC_DRIVER_PROCESS_H
