//===- Interrupts.h - Ending a launch on Ctrl-C -----------------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_LAUNCH_INTERRUPTS_H
#define ASCC_LIB_RUNTIME_LAUNCH_INTERRUPTS_H

#include "ascc/ABI/Launch.h"

namespace ascc::runtime {

/// While one lives, SIGINT stops every core, and then goes to the handler that
/// the program has for it. Without such a handler, nothing changes.
class InterruptWatch {
public:
  explicit InterruptWatch(const abi::Kernel &Running);
  InterruptWatch(const InterruptWatch &) = delete;
  InterruptWatch &operator=(const InterruptWatch &) = delete;
  ~InterruptWatch();

  /// Whether a fault of a core only means that it is to stop.
  static bool hasFired();
  /// The same after the launch, and only once.
  static bool take();

private:
  bool IsInstalled = false;
};

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_LAUNCH_INTERRUPTS_H
