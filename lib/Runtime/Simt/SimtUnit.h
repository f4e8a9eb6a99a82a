//===- SimtUnit.h - Running and suspending SIMT threads ---------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_SIMT_SIMTUNIT_H
#define ASCC_LIB_RUNTIME_SIMT_SIMTUNIT_H

#include "WarpScheduler.h"

namespace ascc::runtime {

class SimtUnit final : public RunningThreads {
public:
  using RunningThreads::RunningThreads;

  /// Runs one block of a SIMT kernel, or one call of a SIMT vector function.
  void run(abi::Entry Code, const void *Arguments,
           const abi::ThreadBlock &Shape);

  /// That code calls this, unless its threads are iterations of a loop.
  void schedule(const abi::ThreadCode &Code, const void *Arguments);
  /// Null unless such threads are running.
  WarpScheduler *scheduler() const { return Scheduler; }

  /// Whether they have made way for the scalar unit, and have not ended.
  bool areSuspended() const { return Suspended; }
  /// Gives suspended threads a turn.
  void proceed();

private:
  void endTurn();

  WarpScheduler *Scheduler = nullptr;
  /// What Scheduler and Count were when the threads made way.
  WarpScheduler *Suspended = nullptr;
  unsigned SuspendedCount = 0;
};

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_SIMT_SIMTUNIT_H
