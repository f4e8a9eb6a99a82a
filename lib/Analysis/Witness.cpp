//===- Witness.cpp - Finding inputs that take a path ----------------------===//
//
// The search changes one unknown at a time. It tries the neighbours of its
// present value, then the values at which a comparison changes its result.
//
//===----------------------------------------------------------------------===//

#include "Path.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"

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
  for (auto [Of, Times] : T.parts())
    Total = wrappingSum(Total, evaluateAtom(*this, *Of), Times);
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

namespace {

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

std::optional<Witness> Path::findWitness(Term Condition,
                                         bool HonourSoft) const {
  if (Example.evaluate(Condition))
    return Example;
  SmallVector<Term, 8> Conditions = {Condition};
  for (const Assumption *A : reverse(Assumed))
    if ((HonourSoft || !A->IsSoft) &&
        (A->Condition.origins() & Condition.origins()))
      Conditions.push_back(A->Condition);

  SmallVector<const Atom *, 4> Leaves = leavesOf(Condition);
  for (auto Attempt : {&Search::tryNeighbours, &Search::tryTurningPoints})
    for (const Atom *Leaf : Leaves)
      if (Search S(Example, *Leaf, Conditions); (S.*Attempt)())
        return std::move(S.Trial);
  return std::nullopt;
}
