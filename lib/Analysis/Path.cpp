//===- Path.cpp - What a path has assumed about the unknowns --------------===//

#include "Path.h"
#include "llvm/ADT/STLExtras.h"

using namespace ascc::analysis;
using namespace llvm;

/// Counts the changes to what any path assumes, so that an unchanged path can
/// trust the bounds that it has left in a sum.
static thread_local uint64_t Changes = 0, LastSoftened = 0;

Range Path::factsAbout(const Sum &Primitive) const {
  Range Known;
  for (const Assumption *A : Assumed)
    for (auto [About, Bounds] : A->Facts)
      if (About == &Primitive && !A->IsSoft)
        Known = Known.meet(Bounds);
  return Known;
}

Range Path::refine(const Sum &S, unsigned Depth) const {
  constexpr unsigned MaxDepth = 5;
  if (!(S.From & Constrained) || Depth > MaxDepth)
    return S.Bounds;
  if (S.Refined.Path == Version && S.Refined.Since == LastSoftened &&
      S.Refined.Depth <= Depth)
    return S.Refined.Bounds;
  Range Total{0, 0};
  for (auto [Of, Times] : S.Parts) {
    Range Own = Of->Bounds.meet(factsAbout(*Of->Alone));
    if (!Of->isLeaf() && !Own.isSingle()) {
      SmallVector<Range, 3> Operands;
      for (Term T : Of->Operands)
        Operands.push_back(T.Unknown ? refine(*T.Unknown, Depth + 1) +
                                           Range{T.Constant, T.Constant}
                                     : T.bounds());
      Own = Own.meet(Of->boundsFrom(Operands));
    }
    Total = Total + Own * Range{Times, Times};
  }
  if (S.Parts.size() > 1)
    Total = Total.meet(factsAbout(*S.Primitive) * Range{S.Scale, S.Scale});
  // Facts that contradict each other prove nothing.
  S.Refined = {Version, LastSoftened, Depth,
               Total.Min <= Total.Max ? Total : S.Bounds};
  return S.Refined.Bounds;
}

Term Path::simplify(Term T, bool PinsValues) const {
  if (!(T.origins() & Constrained))
    return T;
  Algebra &Terms = *T.Unknown->Owner;
  if (Range Bounds = boundsOf(T); Bounds.isSingle() && PinsValues)
    return Term(Bounds.Min);
  if (!T.hasChoice())
    return T;
  Term Result(T.Constant);
  for (auto [Of, Times] : T.parts()) {
    Term Own(Of->Alone, 0);
    if (Of->HasChoice) {
      SmallVector<Term, 3> Operands(Of->Operands);
      for (Term &Operand : Operands)
        Operand =
            simplify(Operand, PinsValues || (Of->Is == Atom::Choice &&
                                             &Operand == Operands.begin()));
      if (ArrayRef(Operands) != Of->Operands)
        Own = Terms.rebuild(*Of, Operands);
    }
    Result = Terms.combine(Result, Own, Times);
  }
  return Result;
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
  Bounds = Bounds.meet(Of->Bounds);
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
  Version = ++Changes;
  Constrained |= A.Condition.origins();
  Example = std::move(Found);
}

void Path::takeForGranted(Pool &All, Term Condition) {
  Assumption &A = assumptionOf(All, Condition);
  A.Condition = Term(1);
  A.IsImplied = true;
  assume(A, Example);
  Constrained |= Condition.origins();
}

void Path::dropSoft() {
  erase_if(Assumed, [](const Assumption *A) { return A->IsSoft; });
  Version = ++Changes;
}

void Path::abandon(Origins About) const {
  for (const Assumption *A : reverse(Assumed)) {
    if (A->IsSoft || A->IsImplied || !(A->Condition.origins() & About))
      continue;
    if (A->Sibling)
      A->Sibling->IsSoft = true;
    LastSoftened = ++Changes;
    return;
  }
}

Term Path::merge(const Path &Other, Pool &All, Algebra &Terms) {
  auto IsShared = [&](Assumption *A) {
    return is_contained(Assumed, A) && is_contained(Other.Assumed, A);
  };
  struct Side {
    Term Hard{1}, Whole{1};
    SmallVector<Assumption *, 4> Firm;
    bool HasSoft = false;
  } Sides[2];
  for (auto [S, List] :
       zip(Sides, std::array{ArrayRef(Assumed), ArrayRef(Other.Assumed)})) {
    for (Assumption *A : make_filter_range(List, std::not_fn(IsShared))) {
      if (A->IsImplied)
        continue;
      S.Whole = Terms.both(S.Whole, A->Condition);
      S.HasSoft |= A->IsSoft;
      if (!A->IsSoft) {
        S.Hard = Terms.both(S.Hard, A->Condition);
        S.Firm.push_back(A);
      }
    }
  }
  auto Either = [&](Term A, Term B) {
    return negation(Terms.both(negation(A), negation(B)));
  };
  auto Add = [&](Assumption &A) {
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
  Version = ++Changes;
  if (Sides[0].Hard + Sides[1].Hard != Term(1)) {
    // What both sides bound stays bounded.
    Assumption &Joined =
        assumptionOf(All, Either(Sides[0].Hard, Sides[1].Hard));
    Path Own[2];
    for (auto [P, S] : zip(Own, Sides))
      P.Assumed.assign(S.Firm);
    for (const Assumption *A : Sides[0].Firm)
      for (auto [About, Unused] : A->Facts)
        Joined.Facts.emplace_back(
            About, Own[0].factsAbout(*About).hull(Own[1].factsAbout(*About)));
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
