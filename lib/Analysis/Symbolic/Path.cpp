//===- Path.cpp - What a path has assumed about the unknowns --------------===//

#include "Path.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace ascc::analysis;
using namespace llvm;

/// Paths share their assumptions, so one that becomes soft concerns them all.
static thread_local uint64_t NumSoftened = 0;

Path::Conclusions &Path::conclusions() const {
  if (Concluded && Concluded->Softened == NumSoftened)
    return *Concluded;
  Concluded = std::make_shared<Conclusions>();
  Concluded->Softened = NumSoftened;
  Concluded->Facts.reserve(2 * Assumed.size());
  for (const Assumption *A : Assumed) {
    if (A->IsSoft)
      continue;
    for (auto [About, Bounds] : A->Facts) {
      ++About->Owner->Effort;
      Range &Known = Concluded->Facts[About];
      Known = Known.intersectWith(Bounds);
    }
  }
  return *Concluded;
}

Range Path::refine(const Sum &S, unsigned Depth) const {
  constexpr unsigned MaxDepth = 5;
  if (!(S.From & Constrained) || Depth > MaxDepth)
    return S.Bounds;
  Conclusions &Known = conclusions();
  if (auto Old = Known.Refined.find(&S);
      Old != Known.Refined.end() && Old->second.second <= Depth)
    return Old->second.first;
  S.Owner->Effort += 2 * S.Parts.size();
  Range Total{0, 0};
  for (auto [Of, Times] : S.Parts) {
    Range Own = Of->Bounds.intersectWith(Known.Facts.lookup(Of->Alone));
    if (!Of->isLeaf() && !Own.isSingle()) {
      SmallVector<Range, 3> Operands;
      for (Term T : Of->Operands)
        Operands.push_back(T.Unknown ? refine(*T.Unknown, Depth + 1) +
                                           Range{T.Constant, T.Constant}
                                     : T.bounds());
      Own = Own.intersectWith(Of->boundsFrom(Operands));
    }
    Total = Total + Own * Range{Times, Times};
  }
  if (S.Parts.size() > 1)
    Total = Total.intersectWith(Known.Facts.lookup(S.Primitive) *
                                Range{S.Scale, S.Scale});
  // Facts that contradict each other prove nothing.
  if (Total.Min > Total.Max)
    Total = S.Bounds;
  Known.Refined[&S] = {Total, Depth};
  return Total;
}

Term Path::simplify(Term T, bool PinsValues) const {
  if (!(T.origins() & Constrained))
    return T;
  if (PinsValues)
    if (const Range Bounds = boundsOf(T); Bounds.isSingle())
      return Term(Bounds.Min);
  return T.hasChoice() ? simplify(*T.Unknown, PinsValues) + Term(T.Constant)
                       : T;
}

Term Path::simplify(const Sum &S, bool PinsValues) const {
  auto &Known = conclusions().Simplified[PinsValues];
  if (auto Old = Known.find(&S); Old != Known.end())
    return Old->second;
  Term Result(&S, 0);
  for (auto [Of, Times] : S.Parts) {
    if (!Of->HasChoice)
      continue;
    SmallVector<Term, 3> Operands(Of->Operands);
    const bool IsChoice = Of->Is == Atom::Choice;
    Operands[0] = simplify(Operands[0], PinsValues || IsChoice);
    for (size_t N = 1; N < Operands.size(); ++N)
      if (!IsChoice || Operands[0] != Term(N == 2))
        Operands[N] = simplify(Operands[N], PinsValues);
    if (ArrayRef(Operands) != Of->Operands)
      Result = S.Owner->combine(
          Result, S.Owner->rebuild(*Of, Operands) - Term(Of->Alone, 0), Times);
  }
  return Known[&S] = Result;
}

/// Adds what follows from a term's lying within bounds.
static void addFacts(Assumption &A, Term T, Range Bounds) {
  if (T.isConstant())
    return;
  const Sum &S = *T.Unknown;
  Bounds = Bounds + Range{wrappingSum(0, T.Constant, -1),
                          wrappingSum(0, T.Constant, -1)};
  if (S.Scale < 0)
    Bounds = Bounds * Range{-1, -1};
  if (Bounds.Min != INT64_MIN)
    Bounds.Min = -floorQuotient(-Bounds.Min, T.stride());
  if (Bounds.Max != INT64_MAX)
    Bounds.Max = floorQuotient(Bounds.Max, T.stride());
  A.Facts.emplace_back(S.Primitive, Bounds);

  const Atom *Of = Term(S.Primitive, 0).asAtom();
  if (!Of || Of->isLeaf())
    return;
  Bounds = Bounds.intersectWith(Of->Bounds);
  Term First = Of->Operands[0];
  if (Of->Is == Atom::IsNonNegative && Bounds.isSingle()) {
    addFacts(A, First, Bounds.Min ? Range{0, INT64_MAX} : Range{INT64_MIN, -1});
  } else if (Of->Is == Atom::IsZero && Bounds.isSingle()) {
    if (Bounds.Min)
      addFacts(A, First, {0, 0});
    else if (First.bounds().Min == 0)
      addFacts(A, First, {1, INT64_MAX});
  } else if (Of->Is == Atom::Minimum) {
    for (Term Operand : Of->Operands)
      addFacts(A, Operand, {Bounds.Min, INT64_MAX});
  } else if (Of->Is == Atom::Quotient && Of->Operands[1].isConstant()) {
    Range Divisor = Of->Operands[1].bounds();
    addFacts(A, First, Bounds * Divisor + Range{0, Divisor.Max - 1});
  }
}

Assumption &Path::assumptionOf(Pool &All, Term Condition) {
  Assumption &A = All.emplace_back(Assumption{Condition});
  addFacts(A, Condition, {1, 1});
  return A;
}

void Path::assume(Assumption &A, Witness Found) {
  Assumed.push_back(&A);
  Concluded.reset();
  Constrained |= A.Condition.origins();
  Example = std::move(Found);
  if (Assumed.size() <= MaxAssumptions)
    return;
  Assumed.erase(Assumed.begin());
  HasForgotten = true;
  if (Example.size() > 2 * MaxAssumptions)
    Example = Example.restrictedTo(
        map_to_vector(Assumed, [](Assumption *B) { return B->Condition; }));
}

std::optional<Witness> Path::findWitness(Term Condition, bool HonourSoft,
                                         Patience Limit) const {
  SmallVector<Term, 32> Held;
  for (const Assumption *A : Assumed)
    if (HonourSoft || !A->IsSoft)
      Held.push_back(A->Condition);
  return satisfy(Condition, Held, Example, Limit);
}

void Path::takeForGranted(Pool &All, Term Condition) {
  Assumption &A = assumptionOf(All, Condition);
  A.Condition = Term(1);
  A.IsImplied = true;
  assume(A, Example);
  Constrained |= Condition.origins();
}

Path Path::stated() const {
  Path Own = *this;
  erase_if(Own.Assumed,
           [](const Assumption *A) { return A->IsInLoop || A->IsImplied; });
  Own.Concluded.reset();
  return Own;
}

void Path::abandon(Origins About) const {
  for (const Assumption *A : reverse(Assumed)) {
    if (A->IsSoft || A->IsImplied || !(A->Condition.origins() & About))
      continue;
    if (A->Sibling)
      A->Sibling->IsSoft = true;
    ++NumSoftened;
    return;
  }
}

/// What both lists bound stays bounded.
static void addCommonFacts(Assumption &Joined, ArrayRef<const Assumption *> Few,
                           ArrayRef<const Assumption *> Many) {
  struct Bounds {
    Range OfFew;
    std::optional<Range> OfMany;
  };
  SmallMapVector<const Sum *, Bounds, 8> Facts;
  for (const Assumption *A : Few)
    for (auto [About, Own] : A->Facts)
      Facts[About].OfFew = Facts[About].OfFew.intersectWith(Own);
  for (const Assumption *A : Many)
    for (auto [About, Own] : A->Facts)
      if (auto *Known = Facts.find(About); Known != Facts.end())
        Known->second.OfMany =
            Known->second.OfMany.value_or(Range()).intersectWith(Own);
  for (auto [About, Both] : Facts)
    if (Both.OfMany)
      Joined.Facts.emplace_back(About, Both.OfFew.hull(*Both.OfMany));
}

Term Path::merge(const Path &Other, Pool &All, Algebra &Terms) {
  // One path often has far fewer assumptions, and only what it has can be
  // common.
  const std::array Lists = {ArrayRef(Assumed), ArrayRef(Other.Assumed)};
  const size_t Shorter = Lists[1].size() < Lists[0].size();
  const SmallPtrSet<Assumption *, 8> OfShorter(from_range, Lists[Shorter]);
  SmallPtrSet<Assumption *, 8> Common;
  for (Assumption *A : Lists[!Shorter])
    if (OfShorter.contains(A))
      Common.insert(A);
  auto IsShared = [&](Assumption *A) { return Common.contains(A); };
  Terms.Effort += 2 * (Assumed.size() + Other.Assumed.size());
  HasForgotten |= Other.HasForgotten;
  bool IsInLoop = false;
  bool IsLoopTest = false;
  struct Side {
    Term Hard{1}, Whole{1};
    SmallVector<const Assumption *, 8> HardOnes;
    bool HasSoft = false;
  } Sides[2];
  for (auto [S, List] : zip(Sides, Lists)) {
    // So many conditions would make a term that is too deep to keep.
    constexpr size_t MaxJoined = 24;
    const bool IsOpaque = List.size() - Common.size() > MaxJoined;
    if (IsOpaque)
      S.Hard = S.Whole = Terms.fresh({0, 1});
    auto Join = [&](Term &Joined, const Assumption &A) {
      if (!IsOpaque)
        Joined = Terms.both(Joined, A.Condition);
    };
    for (Assumption *A : make_filter_range(List, std::not_fn(IsShared))) {
      if (A->IsImplied)
        continue;
      Join(S.Whole, *A);
      S.HasSoft |= A->IsSoft;
      IsInLoop |= A->IsInLoop;
      IsLoopTest |= A->IsLoopTest;
      if (!A->IsSoft) {
        Join(S.Hard, *A);
        S.HardOnes.push_back(A);
      }
    }
  }
  auto Either = [&](Term A, Term B) {
    return negation(Terms.both(negation(A), negation(B)));
  };
  auto Add = [&](Assumption &A) {
    A.IsInLoop = IsInLoop;
    A.IsLoopTest = IsLoopTest;
    // A condition that grew too deep has new unknowns, which have no values.
    if (!Example.evaluate(A.Condition))
      A.Condition = Terms.fresh({0, 1});
    // Loops over the same count leave the same condition, each in its turn.
    auto IsSame = [&](const Assumption *B) {
      return B->Condition == A.Condition && B->IsSoft == A.IsSoft &&
             !B->Sibling;
    };
    if (!A.Condition.isConstant() && none_of(Assumed, IsSame))
      assume(A, Example);
  };

  SmallVector<Assumption *, 8> Shared(make_filter_range(Assumed, IsShared));
  Assumed = std::move(Shared);
  Concluded.reset();
  if (Sides[0].Hard + Sides[1].Hard != Term(1)) {
    Assumption &Joined =
        assumptionOf(All, Either(Sides[0].Hard, Sides[1].Hard));
    addCommonFacts(Joined, Sides[Shorter].HardOnes, Sides[!Shorter].HardOnes);
    Add(Joined);
  }
  if (Sides[0].HasSoft || Sides[1].HasSoft) {
    Assumption &Explored =
        All.emplace_back(Assumption{Either(Sides[0].Whole, Sides[1].Whole)});
    Explored.IsSoft = true;
    Add(Explored);
  }
  return Sides[0].Hard == Term(1) ? negation(Sides[1].Whole) : Sides[0].Hard;
}
