//===- Trials.h - Running and judging cases ---------------------*- C++ -*-===//

#ifndef ASCC_LIB_RUN_TRIALS_H
#define ASCC_LIB_RUN_TRIALS_H

#include "Execution/KernelCode.h"
#include "Oracles/Golden.h"
#include "Outcome.h"

namespace ascc::run {

/// One case, from InferShape to the end of its launch.
struct Trial {
  HostAnswer Host;
  /// Empty unless the kernel was launched.
  LaunchResult Launch = {};
  /// Those of the host code, the launch and the oracles.
  std::vector<sarif::Result> Findings = {};

  /// Whether it has been run with another number of cores too.
  bool HasRerun = false;

  bool hasHung() const {
    return Launch.HasHung ||
           (Host.Crash && Host.Crash->End == Isolated::TooSlow);
  }
  bool wasLaunched() const {
    return !Launch.Kernel.File.empty() && !Launch.IsTooLarge &&
           Launch.Unchecked.Kind == check::Status::Clean;
  }
};

struct Oracles {
  bool OtherCores = false, KeepsOutputs = false;
};

class Trials {
public:
  /// The outcome gets the keys, and what keeps a case from being judged.
  Trials(const Environment &Env, const Operator &Op, Outcome &Into)
      : Code(Env, Op, Into.Judged), Env(Env), Op(Op), Into(Into) {}

  Trial run(const Case &C, Oracles Wanted);

  /// Whether so many cases have run out of time that it is better to stop.
  bool isOutOfTime() const { return TimeOuts >= 3; }

  bool hasTimedOut() const { return TimeOuts > 0; }

  KernelCode Code;

private:
  void tryOtherCores(Trial &Usual);

  const Environment &Env;
  const Operator &Op;
  Outcome &Into;
  int TimeOuts = 0;
};

} // namespace ascc::run

#endif // ASCC_LIB_RUN_TRIALS_H
