//===- Handovers.h - Waits that nothing ever answers ------------*- C++ -*-===//
//
// Where paths are merged or left out, no single one shows that a set or an
// EnQue is missing. What all of them have done together still does.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LIB_ANALYSIS_HANDOVERS_H
#define ASCC_LIB_ANALYSIS_HANDOVERS_H

#include "Findings.h"
#include "llvm/ADT/DenseSet.h"

namespace ascc::analysis {

class Handovers {
public:
  /// Run issues the wait on that path.
  void watchWait(const State &S, const CallSite &At, Flag Awaited,
                 llvm::function_ref<void()> Run);
  void noteQueue(const CallSite &At, abi::QueueAction Action, int64_t Queue);
  /// A path has come to the kernel's end. Its waits may have been answered by
  /// sets that were issued behind them.
  void noteEnd(const State &S);

  /// Survey has those of the survey, if there was one.
  std::vector<Verdict> findUnanswered(const Handovers *Survey) const;

private:
  /// The first visit stands apart, because it takes a set from before a loop.
  using Visit = std::pair<const CallSite *, /*IsFirst=*/unsigned>;

  llvm::MapVector<Visit, Flag> Stalls;
  llvm::DenseSet<Visit> Answered;
  llvm::MapVector<int64_t, const CallSite *> Dequeues;
  llvm::DenseSet<int64_t> Enqueued;
};

} // namespace ascc::analysis

#endif // ASCC_LIB_ANALYSIS_HANDOVERS_H
