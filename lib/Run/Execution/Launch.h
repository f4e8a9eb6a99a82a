//===- Launch.h - One launch of an operator ---------------------*- C++ -*-===//

#ifndef ASCC_LIB_RUN_EXECUTION_LAUNCH_H
#define ASCC_LIB_RUN_EXECUTION_LAUNCH_H

#include "Execution/HostCode.h"

namespace ascc::run {

struct LaunchRequest {
  const HostAnswer &Host;
  std::string Library;
  /// See KernelCode.
  bool SkipsSystemWorkspace;
  bool WantsOutputs;
};

struct LaunchResult {
  /// The warnings, and the first error: what follows may be only its effect.
  std::vector<sarif::Result> Findings;
  /// Why the launch could not be judged, if so.
  check::Limitation Unchecked;
  /// Whether it has passed the limit on time or memory.
  bool IsTooLarge = false;
  /// Whether it has run out of time although it is small.
  bool HasHung = false;
  /// Where the kernel is declared.
  sarif::Location Kernel;
  /// For each output its tensors, if they were asked for and there is no error.
  std::vector<std::vector<Array>> Outputs;
  std::string Printed;
};

/// Launches the kernel in a process of its own, with all checks.
LaunchResult launch(const Environment &Env, const Operator &Op,
                    const LaunchRequest &Request);

} // namespace ascc::run

#endif // ASCC_LIB_RUN_EXECUTION_LAUNCH_H
