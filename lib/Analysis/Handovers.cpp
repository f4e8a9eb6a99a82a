//===- Handovers.cpp - Waits that nothing ever answers --------------------===//

#include "Handovers.h"

using namespace ascc;
using namespace ascc::analysis;

void Handovers::watchWait(const State &S, const CallSite &At, Flag Awaited,
                          llvm::function_ref<void()> Run) {
  const auto &Lanes = S.Machine.pipes();
  const Visit Own(&At, S.Visits[At.Number] == 1);
  // Behind a stall, the set may only be queued.
  const bool WasStalled = Lanes.isStalled();
  if (llvm::any_of(Lanes.raisedFlags(),
                   [&](const auto &Up) { return Up.Which == Awaited; }))
    Answered.insert(Own);
  Run();
  if (!WasStalled && !S.HasLostOrder && (S.IsStopped || Lanes.isStalled()))
    Stalls.try_emplace(Own, Awaited);
}

void Handovers::noteQueue(const CallSite &At, abi::QueueAction Action,
                          int64_t Queue) {
  if (Action == abi::QueueAction::Enqueue)
    Enqueued.insert(Queue);
  else if (Action == abi::QueueAction::Dequeue)
    Dequeues.try_emplace(Queue, &At);
}

void Handovers::noteEnd(const State &S) {
  if (S.HasLostOrder || S.Machine.pipes().isStalled())
    return;
  for (const Visit &Own : llvm::make_first_range(Stalls))
    if (const auto &[At, IsFirst] = Own;
        At->Number < S.Visits.size() && S.Visits[At->Number] > !IsFirst)
      Answered.insert(Own);
}

std::vector<Verdict> Handovers::findUnanswered(const Handovers *Survey) const {
  const Handovers &Other = Survey ? *Survey : *this;
  std::vector<Verdict> Verdicts;
  for (const auto &[Own, Awaited] : Stalls)
    if (!Answered.contains(Own) && !Other.Answered.contains(Own))
      Verdicts.push_back({Finding{
          Rule::FlagPairing, Own.first,
          concat(Awaited.describe(), " is not set on any way to this wait")}
                              .asWarning()});

  auto Taken = Dequeues;
  for (const auto &Dequeue : Other.Dequeues)
    Taken.insert(Dequeue);
  for (const auto &[Queue, At] : Taken)
    if (!Enqueued.contains(Queue) && !Other.Enqueued.contains(Queue))
      Verdicts.push_back({Finding{
          Rule::QueueState, At, "DeQue is called on a queue that has no EnQue"}
                              .asWarning()});
  return Verdicts;
}
