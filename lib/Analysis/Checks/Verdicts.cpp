//===- Verdicts.cpp - Which findings are reported, and how ----------------===//

#include "Findings.h"
#include "Program/Program.h"
#include "ascc/Findings/Messages/FlagPairing.h"

using namespace ascc;
using namespace ascc::analysis;
using namespace llvm;

/// The assumptions that a path needs. It does not need what only keeps the
/// kernel from doing nothing at all, such as a first test of the block's index.
static SmallVector<const Assumption *, 8> needsOf(const Path &P) {
  SmallVector<const Assumption *, 8> Needed;
  for (const Assumption *A : P.assumptions()) {
    bool IsGuard = Needed.empty() && A->Sibling && !A->Sibling->DidWork &&
                   !(A->Condition.origins() & Opaque);
    if (!A->IsSoft && !A->IsImplied && !IsGuard)
      Needed.push_back(A);
  }
  return Needed;
}

static Origins inputsOf(const Path &P) {
  Origins Inputs = 0;
  for (const Assumption *A : needsOf(P))
    Inputs |= A->Condition.origins();
  return Inputs;
}

/// Whether all that a path asks of its one input is to be none of the values
/// that the kernel compares it with, as a flag that is neither 0 nor 1.
static bool needsUnnamedValue(const Path &P, Origins Input) {
  constexpr int64_t NumSamples = 32;
  uint64_t Excluded = 0;
  for (const Assumption *A : P.assumptions()) {
    if (A->IsSoft || A->IsImplied || A->Condition.origins() != Input)
      continue;
    const Atom &Leaf = *leavesOf(A->Condition).front();
    // A block's index has every value, and so has the length of a loop.
    if (A->IsLoopTest || isQuery(Leaf))
      return false;
    uint64_t Own = 0;
    Witness Trial;
    for (int64_t Value = 0; Value < NumSamples; ++Value) {
      Trial.set(Leaf, Value);
      Own |= uint64_t{!Trial.evaluate(A->Condition)} << Value;
    }
    if (popcount(Own) > 1)
      return false;
    Excluded |= Own;
  }
  return popcount(Excluded) > 1;
}

static bool needsOneInput(const Path &P) {
  const Origins Inputs = inputsOf(P);
  return !P.hasForgotten() && popcount(Inputs) <= 1 && Inputs != Opaque &&
         !(Inputs && needsUnnamedValue(P, Inputs));
}

/// Whether a condition is made of tests that each look at a single input.
static bool testsInputsApart(Term Condition) {
  if (popcount(Condition.origins()) <= 1)
    return Condition.origins() != Opaque;
  return all_of(Condition.parts(), [](Part P) {
    if (P.Of->Is != Atom::Choice && !P.Of->Bounds.isWithin(0, 1))
      return false;
    return popcount(P.Of->From) == 1 ? P.Of->From != Opaque
                                     : all_of(P.Of->Operands, testsInputsApart);
  });
}

/// Whether a path needs only one condition of the source, such as 'a && b'. The
/// kernel's author has then thought of just this combination of inputs.
static bool needsOneCondition(const Path &P) {
  const BasicBlock *Previous = nullptr;
  for (const Assumption *A : needsOf(P)) {
    if (!A->Branch || A->IsLoopTest || !testsInputsApart(A->Condition) ||
        (Previous &&
         A->Branch->getParent()->getSinglePredecessor() != Previous))
      return false;
    Previous = A->Branch->getParent();
  }
  return !P.hasForgotten() && popcount(inputsOf(P)) > 1;
}

/// Whether a path asks no more than that one loop goes on for long enough.
static bool needsOnlyIterations(const Path &P) {
  const llvm::Instruction *Test = nullptr;
  return all_of(P.assumptions(), [&](const Assumption *A) {
    if (A->IsImplied || !A->Sibling || (!A->IsLoopTest && !A->Sibling->DidWork))
      return true;
    Test = Test ? Test : A->Branch;
    return A->IsLoopTest && A->Branch == Test;
  });
}

static bool assumesNothing(const Path &P) {
  return !P.hasForgotten() && all_of(P.assumptions(), [](const Assumption *A) {
    return A->IsImplied || (A->IsSoft && !A->Sibling);
  });
}

static void explain(Verdict &V, const Path &P) {
  Origins Needed = inputsOf(P);
  for (const Assumption *A : P.assumptions()) {
    if (A->IsSoft || A->IsImplied ||
        (Needed && !(A->Condition.origins() & Needed)))
      continue;
    V.Branch = A->Branch ? A->Branch : V.Branch;
    for (const Atom *Leaf : leavesOf(A->Condition))
      if (std::pair Entry(Leaf, P.witness().valueOf(*Leaf));
          !is_contained(V.Example, Entry))
        V.Example.push_back(Entry);
  }
}

/// Of the paths that were followed.
bool Findings::isOnEveryPath(const Record &R) const {
  return (IsComplete && R.Endings && R.Endings == Endings) ||
         any_of(R.Paths, assumesNothing);
}

bool Findings::isOnEveryArrival(const Record &R) const {
  if (!IsComplete || IsBrief || R.IsAmongFewer)
    return false;
  Arrivals Here = BySite.lookup(R.SiteNumber);
  return any_of(zip(R.Hits, dependsOnOrder(R.First.What.Broken) ? Here.InOrder
                                                                : Here.All),
                [](auto Pair) {
                  return std::get<0>(Pair) &&
                         std::get<0>(Pair) == std::get<1>(Pair);
                });
}

std::optional<Verdict> Findings::warnOf(const Record &R) const {
  const Finding &F = R.First.What;
  // Fields agree on which tensors are given memory, and on which are used.
  if (F.Broken == Rule::AddressSpace && ReadsTiling &&
      !(isOnEveryArrival(R) && any_of(R.Paths, needsOneInput)) &&
      !isOnEveryPath(R))
    return std::nullopt;
  // A field often repeats the key, and decides which buffers are set up.
  const bool MayContradictKey =
      HasKeyedTiling &&
      is_contained({Rule::QueueState, Rule::Capacity}, F.Broken);
  // If other paths bring right numbers to the line, or have waited for its
  // flag, the host may take those.
  const bool IsHostsChoice =
      ReadsTiling &&
      (dependsOnNumbers(F.Broken) || F.Text.is(msg::FlagSetTwice)) &&
      R.TotalHits < BySite.lookup(R.SiteNumber).Total;
  // Some inputs keep any offset from moving, such as a rank or a count of 0.
  if (F.Broken == Rule::PipeHazard && !F.Notes.empty() &&
      F.Notes.front().Where == F.Where && none_of(R.Paths, needsOnlyIterations))
    return std::nullopt;
  auto Simple = MayContradictKey || IsHostsChoice
                    ? R.Paths.end()
                    : find_if(R.Paths, needsOneInput);
  if (Simple == R.Paths.end() && F.Broken == Rule::PipeHazard)
    Simple = find_if(R.Paths, needsOneCondition);
  if (Simple == R.Paths.end() && !isOnEveryArrival(R) &&
      (R.IsAmongFewer || !isOnEveryPath(R)))
    return std::nullopt;
  Verdict V = R.First;
  V.What.Level = Severity::Warning;
  V.IsInBranch = R.WorkingEndings < WorkingEndings;
  explain(V, Simple == R.Paths.end() ? R.Paths.front() : *Simple);
  return V;
}

std::vector<Verdict> Findings::decide(const Findings *Survey) const {
  std::vector<Verdict> Verdicts;
  DenseSet<Key> Decided;
  for (const auto &[Which, R] : Records) {
    const Rule Broken = R.First.What.Broken;
    // Padding that only some inputs or iterations need is no mistake.
    if (Broken == Rule::FillEmpty &&
        R.TotalHits < BySite.lookup(R.SiteNumber).Total)
      continue;
    const Record *General = Survey && Survey->Records.contains(Which)
                                ? &Survey->Records.find(Which)->second
                                : nullptr;
    // A counter behind its loop has only the values that were followed.
    if (Survey && !General && dependsOnNumbers(Broken) && R.IsAfterCounting &&
        R.Hits[0] && Survey->BySite.contains(R.SiteNumber))
      continue;

    if (isOnEveryPath(R) &&
        (R.Cuts == Cuts || (General && Survey->isOnEveryPath(*General) &&
                            General->Cuts == Survey->Cuts)))
      Verdicts.push_back(R.First);
    else if (std::optional<Verdict> V = warnOf(R))
      Verdicts.push_back(std::move(*V));
    else
      continue;
    Decided.insert(Which);
  }
  if (!Survey)
    return Verdicts;

  // The survey speaks for code that no exact path has reached, and for code
  // behind a loop, where the few iterations followed may have left nothing to
  // move.
  for (const auto &[Which, R] : Survey->Records) {
    const Finding &F = R.First.What;
    const bool IsHazard = F.Broken == Rule::PipeHazard;
    const bool IsNew =
        !BySite.contains(R.SiteNumber) ||
        (IsHazard && !F.Notes.empty() && !hasReached(F.Notes.front().Where));
    if ((IsNew || (R.IsAfterCounting && Survey->isOnEveryArrival(R))) &&
        F.Broken != Rule::FillEmpty &&
        (IsHazard || !dependsOnHistory(F.Broken)) && !Decided.contains(Which))
      if (std::optional<Verdict> V = Survey->warnOf(R))
        Verdicts.push_back(std::move(*V));
  }
  return Verdicts;
}
