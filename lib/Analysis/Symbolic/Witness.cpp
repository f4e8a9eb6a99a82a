//===- Witness.cpp - Finding inputs that take a path ----------------------===//
//
// The solver takes conditions apart into comparisons and mends one at a time,
// backtracking over the alternatives. For each it changes a single unknown: to
// a neighbour of its present value, or to where a comparison turns.
//
//===----------------------------------------------------------------------===//

#include "Witness.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace ascc::analysis;
using namespace llvm;

int64_t Witness::valueOf(const Atom &Leaf) const {
  for (auto [Of, Value] : Values)
    if (Of == &Leaf)
      return Value;
  return std::clamp(Leaf.Is == Atom::Pointer ? int64_t(Leaf.Id + 1) << 32 : 1,
                    Leaf.Bounds.Min, Leaf.Bounds.Max);
}

void Witness::set(const Atom &Leaf, int64_t Value) {
  static thread_local uint64_t Versions = 0;
  Version = ++Versions;
  auto *Known =
      find_if(Values, [&](auto &Entry) { return Entry.first == &Leaf; });
  if (Known == Values.end())
    Values.emplace_back(&Leaf, Value);
  else
    Known->second = Value;
}

static int64_t evaluateAtom(const Witness &W, const Atom &A) {
  if (A.isLeaf())
    return W.valueOf(A);
  int64_t First = W.evaluate(A.Operands[0]);
  auto Second = [&] { return W.evaluate(A.Operands[1]); };
  switch (A.Is) {
  case Atom::Product:
    return wrappingSum(0, First, Second());
  case Atom::Quotient:
    return floorQuotient(First, std::max<int64_t>(Second(), 1));
  case Atom::Remainder:
    return floorRemainder(First, std::max<int64_t>(Second(), 1));
  case Atom::Minimum:
    return First <= A.Operands[1].bounds().Min ? First
                                               : std::min(First, Second());
  case Atom::IsNonNegative:
    return First >= 0;
  case Atom::IsZero:
    return First == 0;
  default:
    return W.evaluate(A.Operands[First ? 1 : 2]);
  }
}

int64_t Witness::evaluate(Term T) const {
  int64_t Total = T.Constant;
  for (auto [Of, Times] : T.parts()) {
    // Terms share their parts, so without this the work would be exponential.
    if (Of->EvaluatedBy != Version) {
      ++T.Unknown->Owner->Effort;
      Of->Value = evaluateAtom(*this, *Of);
      Of->EvaluatedBy = Version;
    }
    Total = wrappingSum(Total, Of->Value, Times);
  }
  return Total;
}

static void collectAtoms(Term T, SmallSetVector<const Atom *, 16> &Atoms) {
  for (Part P : T.parts())
    if (Atoms.insert(P.Of) && !P.Of->isLeaf())
      for (Term Operand : P.Of->Operands)
        collectAtoms(Operand, Atoms);
}

SmallVector<const Atom *, 4> ascc::analysis::leavesOf(Term T) {
  SmallSetVector<const Atom *, 16> Atoms;
  collectAtoms(T, Atoms);
  return SmallVector<const Atom *, 4>(
      make_filter_range(Atoms, [](const Atom *A) { return A->isLeaf(); }));
}

Witness Witness::restrictedTo(ArrayRef<Term> Terms) const {
  SmallSetVector<const Atom *, 16> Atoms;
  for (Term T : Terms)
    collectAtoms(T, Atoms);
  Witness Kept;
  for (auto [Leaf, Value] : Values)
    if (Atoms.contains(Leaf))
      Kept.set(*Leaf, Value);
  return Kept;
}

namespace {

/// Looks for a value of one unknown under which all conditions hold.
class Search {
public:
  Search(const Witness &Start, const Atom &Leaf, ArrayRef<Term> Conditions)
      : Trial(Start), Leaf(Leaf), Start(Start.valueOf(Leaf)),
        Conditions(Conditions) {}

  bool tryNeighbours() { return tryAround(Start, 4) || tryAround(0, 2); }
  bool tryTurningPoints();

  Witness Trial;

private:
  bool tryAround(int64_t Centre, int64_t Radius);
  std::optional<int64_t> findTurn(Term T, int64_t Threshold);

  const Atom &Leaf;
  int64_t Start;
  ArrayRef<Term> Conditions;
};

class Solver {
public:
  Solver(const Algebra &Terms, Patience Limit)
      : Terms(Terms), Deadline(Terms.Effort + uint64_t(Limit)) {}

  /// Makes all goals hold, and adds Also to them for the time being.
  std::optional<Witness> solveWith(Term Also, const Witness &From);

  /// The last is mended first.
  SmallVector<Term, 32> Goals;

private:
  static constexpr unsigned MaxAttempts = 64;

  std::optional<Witness> solve(const Witness &From);
  std::optional<Witness> changeOne(Term Goal, const Witness &From,
                                   bool MayBreakOthers);
  std::optional<Witness> flipInnerTest(Term Goal, const Witness &From);
  std::optional<Witness> raiseAll(Term Goal, const Witness &From);
  std::optional<Witness> solveWithout(ArrayRef<const Atom *> Leaves,
                                      const Witness &From);
  SmallVector<const Atom *, 4> freeLeavesOf(Term T) const;
  bool isSpent() const {
    return Attempts > MaxAttempts || Terms.Effort > Deadline;
  }

  const Algebra &Terms;
  uint64_t Deadline;
  unsigned Attempts = 0;
  /// The unknowns that were set at the cost of other goals, and stay as set.
  SmallVector<const Atom *, 8> Fixed;
};

} // namespace

bool Search::tryAround(int64_t Centre, int64_t Radius) {
  for (int64_t Step = 0; Step <= 2 * Radius; ++Step) {
    int64_t Value = wrappingSum(Centre, Step % 2 ? (Step + 1) / 2 : -Step / 2);
    if (Value < Leaf.Bounds.Min || Value > Leaf.Bounds.Max)
      continue;
    Trial.set(Leaf, Value);
    if (all_of(Conditions, [&](Term C) { return Trial.evaluate(C) != 0; }))
      return true;
  }
  return false;
}

/// The first value at which 'T >= Threshold' differs from what it is at 0.
std::optional<int64_t> Search::findTurn(Term T, int64_t Threshold) {
  auto HoldsAt = [&](int64_t Value) {
    Trial.set(Leaf, Value);
    return Trial.evaluate(T) >= Threshold;
  };
  int64_t Low = std::max<int64_t>(Leaf.Bounds.Min, 0);
  int64_t Limit = std::min(Leaf.Bounds.Max, int64_t{1} << 40);
  bool AtStart = HoldsAt(Low);
  int64_t High = Low;
  do {
    if (High >= Limit)
      return std::nullopt;
    Low = High;
    High = std::min(Limit, 16 * High + 16);
  } while (HoldsAt(High) == AtStart);
  while (High - Low > 1) {
    int64_t Middle = Low + (High - Low) / 2;
    (HoldsAt(Middle) == AtStart ? Low : High) = Middle;
  }
  return High;
}

bool Search::tryTurningPoints() {
  constexpr size_t MaxPoints = 12;
  SmallSetVector<const Atom *, 16> Atoms;
  for (Term C : Conditions)
    collectAtoms(C, Atoms);

  SmallSetVector<int64_t, 16> Points;
  for (const Atom *A : Atoms) {
    if ((A->Is != Atom::IsNonNegative && A->Is != Atom::IsZero) ||
        !(A->From & Leaf.From) || Points.size() > MaxPoints)
      continue;
    for (int64_t Threshold = 0; Threshold <= (A->Is == Atom::IsZero);
         ++Threshold)
      if (std::optional<int64_t> Turn = findTurn(A->Operands[0], Threshold);
          Turn && Points.insert(*Turn) && tryAround(*Turn, 2))
        return true;
  }

  // A remainder comes round again with every multiple of its divisor.
  Points.insert(Start);
  Points.insert(0);
  for (const Atom *A : Atoms) {
    if ((A->Is != Atom::Remainder && A->Is != Atom::Quotient) ||
        !(A->From & Leaf.From))
      continue;
    int64_t Divisor = std::max<int64_t>(Trial.evaluate(A->Operands[1]), 1);
    for (int64_t Point : Points)
      for (int64_t Multiple : {Point - floorRemainder(Point, Divisor), Point})
        if (tryAround(wrappingSum(Multiple, Divisor), 1) ||
            tryAround(wrappingSum(Multiple, Divisor, 2), 1))
          return true;
  }
  return false;
}

/// The operands of a condition that is 'A && B'.
static ArrayRef<Term> conjunctsOf(Term Condition) {
  const Atom *A = Condition.asAtom();
  return A && A->Is == Atom::Minimum ? A->Operands : ArrayRef<Term>();
}

static void addConjuncts(Term Condition, SmallVectorImpl<Term> &All) {
  if (conjunctsOf(Condition).empty())
    All.push_back(Condition);
  for (Term Conjunct : conjunctsOf(Condition))
    addConjuncts(Conjunct, All);
}

/// The outermost truth values that a term is computed from.
static void collectTests(Term T, SmallSetVector<const Atom *, 8> &Tests,
                         SmallPtrSetImpl<const Atom *> &Seen) {
  for (Part P : T.parts()) {
    if (P.Of->isLeaf() || !Seen.insert(P.Of).second)
      continue;
    if (P.Of->Bounds.isWithin(0, 1))
      Tests.insert(P.Of);
    else
      for (Term Operand : P.Of->Operands)
        collectTests(Operand, Tests, Seen);
  }
}

SmallVector<const Atom *, 4> Solver::freeLeavesOf(Term T) const {
  SmallVector<const Atom *, 4> Leaves = leavesOf(T);
  erase_if(Leaves, [&](const Atom *A) { return is_contained(Fixed, A); });
  return Leaves;
}

std::optional<Witness> Solver::solveWith(Term Also, const Witness &From) {
  const size_t Before = Goals.size();
  addConjuncts(Also, Goals);
  std::optional<Witness> Found = solve(From);
  Goals.truncate(Before);
  return Found;
}

std::optional<Witness> Solver::solveWithout(ArrayRef<const Atom *> Leaves,
                                            const Witness &From) {
  Fixed.append(Leaves.begin(), Leaves.end());
  std::optional<Witness> Found = solve(From);
  Fixed.pop_back_n(Leaves.size());
  return Found;
}

std::optional<Witness> Solver::changeOne(Term Goal, const Witness &From,
                                         bool MayBreakOthers) {
  SmallVector<Term, 16> Holding(make_filter_range(reverse(Goals), [&](Term G) {
    return (G.origins() & Goal.origins()) && From.evaluate(G);
  }));
  const SmallVector<const Atom *, 4> Leaves = freeLeavesOf(Goal);
  for (auto Attempt : {&Search::tryNeighbours, &Search::tryTurningPoints}) {
    for (const Atom *Leaf : Leaves) {
      if (isSpent())
        return std::nullopt;
      SmallVector<Term, 16> Kept = {Goal};
      bool HasLeftOut = false;
      for (Term G : Holding) {
        // Only a goal with another unknown in it can be mended afterwards.
        if (MayBreakOthers && (G.origins() & Leaf->From) &&
            (G.origins() != Leaf->From ||
             (Leaf->From == Opaque && freeLeavesOf(G).size() > 1)))
          HasLeftOut = true;
        else if (G.origins() & Leaf->From)
          Kept.push_back(G);
      }
      Search S(From, *Leaf, Kept);
      if (HasLeftOut != MayBreakOthers || !(S.*Attempt)())
        continue;
      if (std::optional<Witness> Found =
              MayBreakOthers ? solveWithout(Leaf, S.Trial) : solve(S.Trial))
        return Found;
    }
  }
  return std::nullopt;
}

/// A saved flag or a bit of a mask may stand for a test of several unknowns.
std::optional<Witness> Solver::flipInnerTest(Term Goal, const Witness &From) {
  SmallSetVector<const Atom *, 8> Tests;
  SmallPtrSet<const Atom *, 16> Seen;
  for (Part P : Goal.parts())
    for (Term Operand : P.Of->isLeaf() ? ArrayRef<Term>() : P.Of->Operands)
      collectTests(Operand, Tests, Seen);
  for (const Atom *A : Tests) {
    const Term Test(A->Alone, 0);
    const Term Holds = From.evaluate(Test) ? Test : negation(Test);
    if (is_contained(Goals, Holds))
      continue;
    if (std::optional<Witness> Found = solveWith(negation(Holds), From))
      return Found;
  }
  return std::nullopt;
}

/// The lesser of two counts grows only if both do.
std::optional<Witness> Solver::raiseAll(Term Goal, const Witness &From) {
  const SmallVector<const Atom *, 4> Leaves = freeLeavesOf(Goal);
  if (Leaves.size() < 2)
    return std::nullopt;
  for (int64_t Value : {8, 1024}) {
    Witness Trial = From;
    for (const Atom *Leaf : Leaves)
      if (Leaf->Is != Atom::Pointer && Leaf->Bounds.Max >= Value)
        Trial.set(*Leaf, std::max(Value, From.valueOf(*Leaf)));
    if (Trial.evaluate(Goal))
      return solveWithout(Leaves, Trial);
  }
  return std::nullopt;
}

std::optional<Witness> Solver::solve(const Witness &From) {
  auto Newest = reverse(Goals);
  auto Broken = find_if(Newest, [&](Term G) { return !From.evaluate(G); });
  if (Broken == Newest.end())
    return From;
  const Term Goal = *Broken;
  ++Attempts;
  if (isSpent() || is_contained(Goals, negation(Goal)))
    return std::nullopt;

  if (ArrayRef<Term> NotAll = conjunctsOf(negation(Goal)); !NotAll.empty()) {
    for (Term Conjunct : NotAll)
      if (std::optional<Witness> Found = solveWith(negation(Conjunct), From))
        return Found;
    return std::nullopt;
  }
  std::optional<Witness> Found =
      changeOne(Goal, From, /*MayBreakOthers=*/false);
  if (Found || isSpent())
    return Found;
  Found = changeOne(Goal, From, /*MayBreakOthers=*/true);
  Found = Found ? Found : flipInnerTest(Goal, From);
  return Found ? Found : raiseAll(Goal, From);
}

std::optional<Witness> ascc::analysis::satisfy(Term Wanted, ArrayRef<Term> Held,
                                               const Witness &Start,
                                               Patience Limit) {
  if (Wanted.isConstant())
    return Wanted.Constant ? std::optional(Start) : std::nullopt;
  Solver S(*Wanted.Unknown->Owner, Limit);
  // A path that was entered without a witness has conditions that do not hold.
  for (Term Condition : Held)
    if (Start.evaluate(Condition))
      addConjuncts(Condition, S.Goals);
  return S.solveWith(Wanted, Start);
}
