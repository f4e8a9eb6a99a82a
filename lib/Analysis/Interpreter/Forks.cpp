//===- Forks.cpp - Making more paths, and fewer ---------------------------===//

#include "Interpreter.h"

using namespace ascc;
using namespace ascc::analysis;
using llvm::ArrayRef;

std::unique_ptr<State> Interpreter::fork(std::unique_ptr<State> &Own,
                                         Term Condition,
                                         const llvm::Instruction *Branch,
                                         ForkKind Kind) {
  if (Range Bounds = Own->Assumed.boundsOf(Condition); Bounds.isSingle())
    return Bounds.Min ? nullptr : std::move(Own);

  // The witness that the path has takes one side; the other needs a new one.
  unsigned Taken = Own->Assumed.witness().evaluate(Condition) ? 0 : 1;
  Term Conditions[] = {Condition, negation(Condition)};
  Term Wanted = Conditions[!Taken];
  Assumption *Made[] = {&Path::assumptionOf(Assumptions, Conditions[0]),
                        &Path::assumptionOf(Assumptions, Conditions[1])};
  for (unsigned Side : {0, 1}) {
    Made[Side]->Sibling = Made[!Side];
    Made[Side]->Branch = Branch && Branch->getDebugLoc() ? Branch : nullptr;
    Made[Side]->IsInLoop = ActiveLoops != 0;
    Made[Side]->IsLoopTest = Kind.IsLoopTest;
  }

  std::unique_ptr<State> Sides[2];
  // The survey has to cover every input, so it does not need a witness. But new
  // code that no value of a single unknown leads to is all but surely dead.
  const bool IsNew = Kind.Unvisited[!Taken];
  std::optional<Witness> Example = Own->Assumed.findWitness(
      Wanted, /*HonourSoft=*/!isSurvey(),
      isSurvey() && !IsNew ? Patience::Brief : Patience::Full);
  const bool IsGuess =
      !Example && isSurvey() && (!IsNew || leavesOf(Wanted).size() > 1);
  if (Example || IsGuess) {
    Terms.Effort += Budget::CopyEffort;
    State &Other = *(Sides[!Taken] = std::make_unique<State>(*Own));
    if (IsGuess) {
      Example = Own->Assumed.witness();
      if (IsNew)
        loseOrder(Other);
      // What it finds must not pass for depending on one input alone.
      Other.Assumed.assume(Path::assumptionOf(Assumptions, Terms.fresh({0, 1})),
                           *Example);
    }
    Other.Assumed.assume(*Made[!Taken], std::move(*Example));
  } else {
    // The search is no proof, so some input may still go the other way.
    Found.cut(*Own);
    Made[Taken]->IsImplied = true;
  }
  Own->Assumed.assume(*Made[Taken], Own->Assumed.witness());
  Sides[Taken] = std::move(Own);
  Own = std::move(Sides[0]);
  return std::move(Sides[1]);
}

/// The condition of the outermost choice in a term.
static std::optional<Term> findChoice(Term Value) {
  for (Part P : Value.parts()) {
    if (P.Of->Is == Atom::Choice)
      return P.Of->Operands[0];
    for (Term Operand : P.Of->HasChoice ? P.Of->Operands : ArrayRef<Term>())
      if (std::optional<Term> Found = findChoice(Operand))
        return Found;
  }
  return std::nullopt;
}

std::optional<Term> Interpreter::findSplit(Term Value, bool NeedsExact,
                                           const State &Own) {
  constexpr int64_t MaxCases = 8;
  if (Value.isConstant() || (!NeedsExact && !Value.hasChoice()))
    return std::nullopt;
  Value = Own.Assumed.resolve(Value);
  if (std::optional<Term> Condition = findChoice(Value))
    return Condition;
  if (Value.isConstant() || !NeedsExact)
    return std::nullopt;
  Term Index(Value.Unknown->Primitive, 0);
  Range Bounds = Own.Assumed.boundsOf(Index);
  if (uint64_t(Bounds.Max) - uint64_t(Bounds.Min) >= MaxCases)
    return std::nullopt;
  return Terms.isNonNegative(Index - Term(Bounds.Min + 1));
}

void Interpreter::splitOn(
    States &All, llvm::function_ref<std::optional<Term>(State &)> Wanted) {
  constexpr unsigned MaxForks = 8;
  for (size_t Index = 0; Index < All.size(); ++Index) {
    for (unsigned Made = 0; Made < MaxForks && All.size() < 2 * Limits.Paths;
         ++Made) {
      std::optional<Term> Condition = Wanted(*All[Index]);
      if (!Condition)
        break;
      if (std::unique_ptr<State> Other =
              fork(All[Index], *Condition, nullptr, {}))
        (All[Index] ? All.emplace_back() : All[Index]) = std::move(Other);
    }
  }
}

void Interpreter::endStopped(States &All) {
  llvm::erase_if(All, [&](const std::unique_ptr<State> &Own) {
    if (Own->IsStopped)
      Found.finish(*Own);
    return Own->IsStopped;
  });
}

void Interpreter::loseOrder(State &Own) {
  Domain.enter(Own);
  Domain.loseTrack("the order");
}

void Interpreter::mergeAlike(States &All, ArrayRef<unsigned> Live,
                             bool ComparesAccesses) {
  const size_t Enough = ComparesAccesses ? 1 : Limits.Paths;
  // Paths that parted last come last, and their conditions cancel best.
  for (size_t Later = All.size(); Later-- > 1 && All.size() > Enough;) {
    for (size_t Earlier = Later; Earlier--;) {
      State &Kept = *All[Earlier];
      State &Gone = *All[Later];
      Terms.Effort += Budget::CompareEffort;
      if (ComparesAccesses ? !Kept.isOrderedLike(Gone)
                           : !Kept.isSynchronisedLike(Gone))
        continue;
      for (State *Own : {&Kept, &Gone})
        Own->Untaken.resolve(Own->Assumed);
      Term IsKept = Kept.Assumed.merge(Gone.Assumed, Assumptions, Terms);
      auto Join = [&](Term Own, Term Other) {
        return Terms.choice(IsKept, Own, Other);
      };
      Kept.Private.merge(Gone.Private, Join);
      Kept.Elements.merge(Gone.Elements, Terms, Join);
      Kept.Untaken.merge(Gone.Untaken, Join);
      for (unsigned Register = 0; Register < Top->FirstRegister; ++Register)
        Kept.Registers[Register] =
            Join(Kept.Registers[Register], Gone.Registers[Register]);
      for (unsigned Register : Live)
        Kept.Registers[Top->FirstRegister + Register] =
            Join(Kept.Registers[Top->FirstRegister + Register],
                 Gone.Registers[Top->FirstRegister + Register]);
      Kept.mergeHistory(Gone, ComparesAccesses);
      All.erase(All.begin() + Later);
      break;
    }
  }
}

/// If there are too many paths, each step gives up more than the one before:
/// the accesses that only some have pending, then the order on the surplus
/// paths, and last those paths themselves. Values stay exact throughout.
void Interpreter::reduce(States &All, ArrayRef<unsigned> Live) {
  mergeAlike(All, Live, /*ComparesAccesses=*/true);
  if (All.size() <= Limits.Paths)
    return;
  HasDroppedPaths = true;
  mergeAlike(All, Live, /*ComparesAccesses=*/false);
  if (All.size() <= Limits.Paths)
    return;

  // Those with the most in flight have the most to go wrong.
  llvm::sort(All, [](auto &A, auto &B) {
    return std::pair(!A->HasLostOrder, A->OnChipAccesses.size()) >
           std::pair(!B->HasLostOrder, B->OnChipAccesses.size());
  });
  for (std::unique_ptr<State> &Own : llvm::drop_begin(All, Limits.Paths - 1))
    loseOrder(*Own);
  mergeAlike(All, Live, /*ComparesAccesses=*/false);
  while (All.size() > Limits.Paths) {
    const std::unique_ptr<State> Dropped = All.pop_back_val();
    Found.cut(*Dropped);
    Waits.noteDropped(*Dropped, All);
  }
  for (std::unique_ptr<State> &Own : All)
    Own->IsAmongFewer = true;
  Found.noteFewerPaths();
}
