//===- Loops.cpp - How far a loop is followed -----------------------------===//
//
// A loop is open once an unknown has decided whether it goes on. The exact run
// follows its first iterations; the survey follows one to see what it changes,
// and then one that stands for all.
//
//===----------------------------------------------------------------------===//

#include "Interpreter.h"
#include <numeric>

using namespace ascc;
using namespace ascc::analysis;
using llvm::ArrayRef;

void Interpreter::leaveLoop() {
  OpenLoops -= Top->Loops.pop_back_val().OpenIterations != 0;
  --ActiveLoops;
  if (!isSurvey())
    return;
  llvm::BitVector Stored = std::move(StoredByLoop.back());
  StoredByLoop.pop_back();
  if (!StoredByLoop.empty()) {
    Stored.resize(StoredByLoop.back().size());
    StoredByLoop.back() |= Stored;
  }
}

static void noteCounting(States &All) {
  for (std::unique_ptr<State> &Own : All)
    Own->HasCounted = true;
}

void Interpreter::enterBlock(unsigned Index, States &All) {
  const Block &B = Top->Runs->Blocks[Index];
  Top->Current = Index;
  while (!Top->Loops.empty() &&
         (Index > Top->Loops.back().End || Index < Top->Loops.back().Header)) {
    if (Top->Loops.back().OpenIterations) {
      noteCounting(All);
      for (States &Paths : llvm::make_second_range(Top->Waiting))
        noteCounting(Paths);
    }
    leaveLoop();
  }
  reduce(All, B.Live);
  if (!B.LoopEnd)
    return;

  if (Top->Loops.empty() || Top->Loops.back().Header != Index) {
    Loop &New = Top->Loops.emplace_back(Loop{Index, *B.LoopEnd});
    ++ActiveLoops;
    New.OperationsBefore = Operations;
    New.StepsBefore = Steps;
    New.Earlier = All.front()->Private;
    New.IsInVectorCode = All.front()->VectorDepth != 0;
    if (isSurvey()) {
      StoredByLoop.emplace_back(Top->EndByte);
      for (const std::unique_ptr<State> &Own : All)
        New.Entered.push_back(std::make_unique<State>(*Own));
      for (const auto &[When, Paths] : Top->Waiting)
        New.Waited[When] = Paths.size();
      Terms.Effort += All.size() * Budget::CopyEffort;
    }
  }
  Loop &L = Top->Loops.back();
  if (L.General)
    for (const std::unique_ptr<State> &Own : All)
      Waits.noteIteration(*Own, L.Untaken);
  // The way out may lead through a call, a flag or a shared clean-up, so
  // that no branch was seen to leave.
  const bool LeftUnseen = std::exchange(L.ForksBefore, Forks) != Forks &&
                          L.Iterations &&
                          (L.LastLeft == L.Iterations || L.OpenIterations) &&
                          L.LastOpen != L.Iterations;
  llvm::erase_if(All, [&](auto &Own) {
    // Whatever keeps it going, each further branch would cost more.
    const bool IsCostly =
        Own->Assumed.assumptions().size() > Budget::Assumptions || isCostly(L);
    return (LeftUnseen || IsCostly) && !mayStay(L, LastFork, *Own);
  });
  ++L.Iterations;
  // After the general iteration, paths only look for the way out.
  if (L.General && L.Iterations > *L.General + 1)
    All.clear();
  else if (isSurvey() && L.OpenIterations && !L.General && L.Iterations > 1)
    generalise(L, All);
  else if ((L.Iterations == Budget::IdleIterations &&
            Operations == L.OperationsBefore) ||
           (L.IsInVectorCode && L.Iterations > 2 && !L.WasSkipped &&
            Steps - StepsBeforeVector > Budget::VectorSteps))
    for (std::unique_ptr<State> &Own : All)
      skipAhead(L, *Own);
}

/// Makes whatever the loop has changed unknown, which stands for a later
/// iteration.
void Interpreter::skipAhead(Loop &L, State &Own) {
  Own.Private.merge(*L.Earlier, [&](Term, Term) { return Terms.fresh(); });
  Own.Elements.clear();
  // Vector code has no flags and no queues.
  if (Operations != L.OperationsBefore && !L.IsInVectorCode)
    loseOrder(Own);
  HasDroppedPaths |= L.IsInVectorCode;
  L.WasSkipped = true;
}

/// The values that a variable takes if it goes on as it began. Its direction
/// and the divisor of its steps stay known, and with them its alignment.
static Term extrapolate(Term First, Term Later, Algebra &Terms) {
  const Term Change = Later - First;
  if (First.base() != Later.base() || Change.Constant == INT64_MIN)
    return Terms.fresh();
  const Range Bounds = Change.bounds();
  return Terms.combine(First,
                       Terms.fresh({Bounds.Min < 0 ? INT64_MIN : 0,
                                    Bounds.Max > 0 ? INT64_MAX : 0}),
                       std::gcd(Change.stride(), Change.Constant));
}

/// Whether each loop around Inner is in the iteration that stands for any.
bool Interpreter::isInGeneralIterations(const Loop &Inner) const {
  for (const Frame *F = Top; F; F = F->Caller)
    for (const Loop &L : F->Loops)
      if (&L != &Inner && L.General != L.Iterations)
        return false;
  return true;
}

/// Starts the loop again, with unknowns for the variables that All has changed.
void Interpreter::generalise(Loop &L, States &All) {
  if (isCostly(L) && !isInGeneralIterations(L)) {
    for (std::unique_ptr<State> &Own : All)
      skipAhead(L, *Own);
    L.General = L.Iterations - 1;
    return;
  }
  Stack Changed = All.front()->Private;
  for (const std::unique_ptr<State> &Own : llvm::drop_begin(All)) {
    const Term IsFirst = Terms.fresh({0, 1});
    Changed.merge(Own->Private,
                  [&](Term A, Term B) { return Terms.choice(IsFirst, A, B); });
  }
  for (const auto &Own : llvm::concat<std::unique_ptr<State>>(All, L.Entered))
    L.Untaken.widen(Own->Untaken, Terms);
  const llvm::BitVector &Stored = StoredByLoop.back();
  // Paths that agree on a variable get the same unknown for it.
  std::map<std::tuple<uint32_t, const Sum *, int64_t>, Term> Made;
  auto InAnyIteration = [&](const Cell &C) -> std::optional<Term> {
    // The paths may have differed in a variable before the loop began.
    if (C.end() <= Stored.size() && Stored.find_first_in(C.Offset, C.end()) < 0)
      return C.Value;
    const std::optional<Term> Later = Changed.counterpartOf(C);
    if (!Later || *Later == C.Value)
      return Later;
    auto [Entry, IsNew] =
        Made.try_emplace({C.Offset, C.Value.Unknown, C.Value.Constant});
    if (IsNew)
      Entry->second = extrapolate(C.Value, *Later, Terms);
    return Entry->second;
  };
  All = std::move(L.Entered);
  for (std::unique_ptr<State> &Own : All) {
    Own->Private.update(InAnyIteration);
    Own->Elements.clear();
    Own->Untaken = L.Untaken;
    // The iterations in between may have waited for these.
    if (Operations != L.OperationsBefore) {
      Own->OnChipAccesses.clear();
      Own->GlobalAccesses.clear();
    }
  }
  // Without their accesses, some paths are alike.
  mergeAlike(All, Top->Runs->Blocks[L.Header].Live, /*ComparesAccesses=*/true);
  // The paths that have left so far are among those that will leave now.
  for (auto &[When, Paths] : llvm::make_early_inc_range(Top->Waiting)) {
    Paths.truncate(L.Waited[When]);
    if (Paths.empty())
      Top->Waiting.erase(Turn(When));
  }
  L.General = L.Iterations;
}

/// Whether a path that an unknown keeps in the loop is followed further.
bool Interpreter::mayStay(Loop &L, Term Condition, State &Own) {
  unsigned Enclosing = OpenLoops - (L.OpenIterations != 0);
  if (std::exchange(L.LastOpen, L.Iterations) != L.Iterations &&
      L.OpenIterations++ == 0)
    ++OpenLoops;
  ArrayRef<unsigned> ByDepth = Steps > Budget::LeisurelySteps
                                   ? Budget::HurriedIterations
                                   : Budget::OpenIterations;
  unsigned Limit = ByDepth[std::min<size_t>(Enclosing, ByDepth.size() - 1)];
  if (isSurvey() ? !L.General || L.Iterations == *L.General
                 : L.OpenIterations <= Limit)
    return true;
  if (!isSurvey()) {
    // If no path has got out yet, none would see what follows the loop.
    if (!L.WasLeft && !L.WasSkipped) {
      skipAhead(L, Own);
      L.OpenIterations = std::max(Limit - 1, 1U);
      return true;
    }
    Found.cut(Own);
  }
  Own.Assumed.abandon(Condition.origins());
  return false;
}
