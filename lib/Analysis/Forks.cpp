//===- Forks.cpp - Making more paths, and fewer ---------------------------===//

#include "Interpreter.h"

using namespace ascc;
using namespace ascc::analysis;
using llvm::ArrayRef;

std::unique_ptr<State> Interpreter::fork(std::unique_ptr<State> &Own,
                                         Term Condition,
                                         const llvm::Instruction *Branch,
                                         std::array<bool, 2> Unvisited) {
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
  }

  std::unique_ptr<State> Sides[2];
  std::optional<Witness> Found =
      Own->Assumed.findWitness(Wanted, /*HonourSoft=*/true);
  bool IsExact = Found.has_value();
  // Code that no path has seen is worth a look even without a true witness.
  if (!Found && Unvisited[!Taken]) {
    Found = Own->Assumed.findWitness(Wanted, /*HonourSoft=*/false);
    if (!Found && leavesOf(Wanted).size() > 1)
      Found = Own->Assumed.witness();
  }
  if (Found) {
    State &Other = *(Sides[!Taken] = std::make_unique<State>(*Own));
    if (!IsExact) {
      Other.Assumed.dropSoft();
      Domain.enter(Other);
      Domain.loseTrack("a branch");
      // What it finds must not pass for depending on one input alone.
      Other.Assumed.assume(Path::assumptionOf(Assumptions, Terms.fresh({0, 1})),
                           *Found);
    }
    Other.Assumed.assume(*Made[!Taken], std::move(*Found));
  } else {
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
    for (unsigned Made = 0; Made < MaxForks && All.size() < 2 * Budget::Paths;
         ++Made) {
      std::optional<Term> Condition = Wanted(*All[Index]);
      if (!Condition)
        break;
      if (std::unique_ptr<State> Other = fork(All[Index], *Condition, nullptr))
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

void Interpreter::reduce(States &All, ArrayRef<unsigned> Live) {
  if (All.size() < 2)
    return;

  // Paths that parted last come last, and their conditions cancel best.
  for (size_t Later = All.size(); Later-- > 1;) {
    for (size_t Earlier = Later; Earlier--;) {
      State &Kept = *All[Earlier];
      const State &Gone = *All[Later];
      if (!Kept.isOrderedLike(Gone))
        continue;
      Term IsKept = Kept.Assumed.merge(Gone.Assumed, Assumptions, Terms);
      auto Join = [&](Term Own, Term Other) {
        return Terms.choice(IsKept, Own, Other);
      };
      Kept.Private.merge(Gone.Private, Join);
      for (unsigned Register = 0; Register < Top->FirstRegister; ++Register)
        Kept.Registers[Register] =
            Join(Kept.Registers[Register], Gone.Registers[Register]);
      for (unsigned Register : Live)
        Kept.Registers[Top->FirstRegister + Register] =
            Join(Kept.Registers[Top->FirstRegister + Register],
                 Gone.Registers[Top->FirstRegister + Register]);
      Kept.mergeHistory(Gone);
      All.erase(All.begin() + Later);
      break;
    }
  }
  if (All.size() <= Budget::Paths)
    return;

  // Those with the most in flight have the most to go wrong.
  llvm::sort(All, [](auto &A, auto &B) {
    return std::pair(!A->HasLostOrder, A->OnChipAccesses.size()) >
           std::pair(!B->HasLostOrder, B->OnChipAccesses.size());
  });
  while (All.size() > Budget::Paths)
    All.pop_back_val()->Assumed.abandon();
  for (std::unique_ptr<State> &Own : All)
    Own->IsAmongFewer = true;
  HasDroppedPaths = true;
}
