//===- Handovers.cpp - Waits that nothing ever answers --------------------===//

#include "Handovers.h"
#include "ascc/Findings/Messages/Analysis.h"

using namespace ascc;
using namespace ascc::analysis;

/// These stand for every id of an event, and for every queue.
static constexpr int64_t AnyId = -1;
static constexpr QueueHandle AnyQueue{-1};

void Handovers::observe(const abi::SetFlag<Term> &Op, bool IsExact,
                        const CallSite &, State &S) {
  if (IsExact)
    S.Untaken.add(Flag{Op.From, Op.To, Op.Id});
  else
    distrust(Flag{Op.From, Op.To, AnyId});
}

void Handovers::observe(const abi::WaitFlag<Term> &Op, bool IsExact,
                        const CallSite &At, State &S) {
  if (IsExact)
    take(Flag{Op.From, Op.To, Op.Id}, At, S);
}

void Handovers::observe(const abi::UseQueue<Term> &Op, bool IsExact,
                        const CallSite &At, State &S) {
  if (Op.Action == abi::QueueAction::Dequeue && IsExact)
    take(QueueHandle(Op.Queue), At, S);
  else if (Op.Action == abi::QueueAction::Enqueue && IsExact)
    S.Untaken.add(QueueHandle(Op.Queue));
  else if (Op.Action == abi::QueueAction::Enqueue)
    distrust(AnyQueue);
}

void Handovers::take(const Channel &C, const CallSite &At, State &S) {
  Wait &W = Waits[{&At, S.visitsOf(At.Number) <= 1}];
  if (S.Untaken.take(C, S.Assumed, *Terms))
    W.IsAnswered = true;
  else if (!llvm::is_contained(W.Empty, C))
    W.Empty.push_back(C);
}

void Handovers::distrust(const Channel &C) {
  if (!llvm::is_contained(Distrusted, C))
    Distrusted.push_back(C);
}

bool Handovers::isTrusted(const Channel &C) const {
  Channel Any = AnyQueue;
  if (const Flag *F = std::get_if<Flag>(&C))
    Any = Flag{F->From, F->To, AnyId};
  return !HasUnknownCall && !llvm::is_contained(Distrusted, C) &&
         !llvm::is_contained(Distrusted, Any);
}

void Handovers::noteIteration(const State &S, const Tally &Assumed) {
  for (const auto &[Of, Count] : S.Untaken.entries()) {
    const int64_t Most = Assumed.countOf(Of).bounds().Max;
    // A flag is one bit, so it cannot pile up as tensors can.
    if (S.Assumed.boundsOf(Count).Max > Most &&
        (Most == 0 || std::holds_alternative<QueueHandle>(Of)))
      distrust(Of);
  }
}

void Handovers::noteDropped(const State &S, const States &Kept) {
  for (const Tally::Entry &E : S.Untaken.entries())
    if (llvm::all_of(Kept, [&](const std::unique_ptr<State> &Other) {
          return Other->Untaken.countOf(E.Of) == Term();
        }))
      distrust(E.Of);
}

/// A wait holds up only its own pipe, so its set may be issued behind it. That
/// set is then left over.
void Handovers::noteEnd(const State &S, bool IsSurvey) {
  for (const auto &[Of, Count] : S.Untaken.entries()) {
    const Flag *F = std::get_if<Flag>(&Of);
    if (!F || F->To == Pipe::S)
      continue;
    // The survey has only a bound of what its loops have left.
    if (IsSurvey ? S.Assumed.boundsOf(Count).Min > 0
                 : S.Assumed
                       .findWitness(Terms->isNonNegative(Count - Term(1)),
                                    /*HonourSoft=*/true)
                       .has_value())
      distrust(Of);
  }
}

static Fault describeEmpty(const Channel &C, bool IsFirst) {
  if (const Flag *F = std::get_if<Flag>(&C))
    return msg::FlagNeverSet(F->From, F->To, F->Id, IsFirst);
  return msg::QueueNeverFilled(IsFirst);
}

std::vector<Verdict> Handovers::findUnanswered() const {
  std::vector<Verdict> Verdicts;
  llvm::SmallPtrSet<const CallSite *, 4> Reported;
  for (const auto &[When, W] : Waits) {
    const auto [At, IsFirst] = When;
    if (!W.IsAnswered &&
        llvm::all_of(W.Empty, [&](const Channel &C) { return isTrusted(C); }) &&
        Reported.insert(At).second)
      Verdicts.push_back({Finding(At, describeEmpty(W.Empty[0], IsFirst))});
  }
  return Verdicts;
}
