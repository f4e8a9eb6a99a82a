//===- Term.cpp - Integers with unknowns in them --------------------------===//

#include "Term.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/bit.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/xxhash.h"
#include <numeric>

using namespace ascc::analysis;
using namespace llvm;

/// Past these a term is replaced by an unknown with the same bounds.
static constexpr unsigned MaxDepth = 12;
static constexpr unsigned MaxParts = 16;

static bool isInfinite(int64_t End) {
  return End == INT64_MIN || End == INT64_MAX;
}

Range Range::operator+(Range R) const {
  auto Add = [](int64_t A, int64_t B, int64_t Outward) {
    int64_t Result = 0;
    if (A == Outward || B == Outward)
      return Outward;
    return AddOverflow(A, B, Result) ? (A < 0 ? INT64_MIN : INT64_MAX) : Result;
  };
  return {Add(Min, R.Min, INT64_MIN), Add(Max, R.Max, INT64_MAX)};
}

Range Range::operator*(Range R) const {
  auto Times = [](int64_t A, int64_t B) {
    int64_t Result = 0;
    if (A && B && (isInfinite(A) || isInfinite(B) || MulOverflow(A, B, Result)))
      return (A < 0) == (B < 0) ? INT64_MAX : INT64_MIN;
    return Result;
  };
  auto [Low, High] = std::minmax({Times(Min, R.Min), Times(Min, R.Max),
                                  Times(Max, R.Min), Times(Max, R.Max)});
  return {Low, High};
}

Range Atom::boundsFrom(ArrayRef<Range> Of) const {
  switch (Is) {
  case Product:
    return Of[0] * Of[1];
  case Quotient: {
    int64_t Least = std::max<int64_t>(Of[1].Min, 1);
    int64_t Most = std::max<int64_t>(Of[1].Max, 1);
    auto Divide = [](int64_t End, int64_t By) {
      return isInfinite(End) ? End : floorQuotient(End, By);
    };
    return {Divide(Of[0].Min, Of[0].Min < 0 ? Least : Most),
            Divide(Of[0].Max, Of[0].Max < 0 ? Most : Least)};
  }
  case Remainder: {
    int64_t Most = std::max<int64_t>(Of[1].Max, 1);
    if (Of[1].isSingle() &&
        floorQuotient(Of[0].Min, Most) == floorQuotient(Of[0].Max, Most))
      return {floorRemainder(Of[0].Min, Most), floorRemainder(Of[0].Max, Most)};
    return {0, Of[0].Min >= 0 ? std::min(Of[0].Max, Most - 1) : Most - 1};
  }
  case Minimum:
    return {std::min(Of[0].Min, Of[1].Min), std::min(Of[0].Max, Of[1].Max)};
  case IsNonNegative:
    return {Of[0].Min >= 0, Of[0].Max >= 0};
  case IsZero:
    return {Of[0].isWithin(0, 0), Of[0].Min <= 0 && Of[0].Max >= 0};
  case Choice:
    return Of[0].isSingle() ? Of[Of[0].Min ? 1 : 2] : Of[1].hull(Of[2]);
  default:
    return Bounds;
  }
}

template <typename Element> static unsigned hashOf(ArrayRef<Element> All) {
  static_assert(std::has_unique_object_representations_v<Element>);
  return xxh3_64bits(ArrayRef(reinterpret_cast<const uint8_t *>(All.data()),
                              All.size() * sizeof(Element)));
}

Sum &Algebra::makeSum(ArrayRef<Part> Parts) {
  Sum &S = *new (Arena) Sum;
  S.Owner = this;
  S.Parts = Parts.copy(Arena);
  S.Bounds = {0, 0};
  uint64_t Divisor = 0;
  for (auto [Of, Times] : Parts) {
    S.Bounds = S.Bounds + Of->Bounds * Range{Times, Times};
    S.From |= Of->From;
    S.HasChoice |= Of->HasChoice;
    S.Depth = std::max(S.Depth, Of->Depth);
    if (Of->Is == Atom::Pointer && Times == 1)
      S.Base = Of;
    Divisor = std::gcd(Divisor, AbsoluteValue(Times));
  }
  S.Scale = int64_t(std::min(Divisor, uint64_t{1} << 62)) *
            (Parts[0].Times < 0 ? -1 : 1);
  S.Primitive = &S;
  return S;
}

Term Algebra::sum(ArrayRef<Part> Parts, int64_t Constant) {
  if (Parts.empty())
    return Term(Constant);
  Effort += 4 + Parts.size();
  if (Parts.size() == 1 && Parts[0].Times == 1)
    return {Parts[0].Of->Alone, Constant};
  const unsigned Hash = hashOf(Parts);
  if (const Sum *Known =
          Sums.find(Hash, [&](const Sum &S) { return S.Parts == Parts; }))
    return {Known, Constant};

  Sum &S = makeSum(Parts);
  Sums.insert(Hash, S);
  if (S.Scale != 1)
    S.Primitive = divideExactly({&S, 0}, S.Scale).Unknown;
  return {&S, Constant};
}

Term Algebra::divideExactly(Term A, int64_t Divisor) {
  if (Divisor == -1)
    return combine({}, A, -1);
  SmallVector<Part, 4> Parts(A.parts());
  for (Part &P : Parts)
    P.Times /= Divisor;
  return sum(Parts, A.Constant / Divisor);
}

Term Algebra::finish(Atom &A) {
  A.Id = NumAtoms++;
  const Part Alone{&A, 1};
  A.Alone = &makeSum(Alone);
  // This also counts the effort.
  return sum(Alone, 0);
}

Term Algebra::fresh(Range Bounds) {
  if (Bounds.isSingle())
    return Term(Bounds.Min);
  auto *A = new (Arena) Atom;
  A->Bounds = Bounds;
  A->From = Opaque;
  return finish(*A);
}

Term Algebra::atom(Atom::Kind Is, ArrayRef<Term> Operands,
                   std::optional<Range> Bounds) {
  const unsigned Hash = hashOf(Operands) + Is;
  if (const Atom *Known = Atoms.find(Hash, [&](const Atom &A) {
        return A.Is == Is && A.Operands == Operands;
      }))
    return {Known->Alone, 0};

  Atom A;
  A.Is = Is;
  A.HasChoice = Is == Atom::Choice;
  A.Bounds = Bounds.value_or(Range());
  if (A.isLeaf()) {
    bool IsInput = Is <= Atom::Pointer && NumInputs < 63;
    A.From = IsInput ? Origins{1} << NumInputs++ : Opaque;
  } else {
    SmallVector<Range, 3> Of;
    for (Term T : Operands) {
      Of.push_back(T.bounds());
      A.From |= T.origins();
      A.HasChoice |= T.hasChoice();
      A.Depth = std::max(A.Depth, T.Unknown ? T.Unknown->Depth + 1 : 0);
    }
    A.Bounds = A.boundsFrom(Of);
    if (A.Bounds.isSingle() || A.Depth > MaxDepth)
      return fresh(A.Bounds);
  }
  A.Operands = Operands.copy(Arena);
  auto *Kept = new (Arena) Atom(A);
  Atoms.insert(Hash, *Kept);
  return finish(*Kept);
}

Term Algebra::input(Term Address, unsigned Bytes, bool IsPointer,
                    std::optional<Range> Bounds) {
  // Sizes and counts are not negative, and IR does not say what is signed.
  Range ByWidth{0, IsPointer   ? maxIntN(48)
                   : Bytes < 4 ? int64_t(maxUIntN(8 * Bytes))
                               : maxIntN(Bytes == 4 ? 32 : 63)};
  if (Bounds && Bounds->isSingle())
    return Term(Bounds->Min);
  Range Chosen = Bounds.value_or(ByWidth);
  return atom(IsPointer ? Atom::Pointer : Atom::Input,
              {Address, Term(Bytes), Term(Chosen.Max)}, Chosen);
}

Term Algebra::uninterpreted(ArrayRef<Term> Operands, Range Bounds) {
  return atom(Atom::Uninterpreted, Operands, Bounds);
}

Term Algebra::combine(Term A, Term B, int64_t Times) {
  SmallVector<Part, 8> Parts;
  ArrayRef<Part> Left = A.parts();
  for (auto [Of, Own] : B.parts()) {
    for (; !Left.empty() && Left.front().Of->Id < Of->Id;
         Left = Left.drop_front())
      Parts.push_back(Left.front());
    bool IsShared = !Left.empty() && Left.front().Of == Of;
    if (int64_t Total =
            wrappingSum(IsShared ? Left.consume_front().Times : 0, Own, Times))
      Parts.push_back({Of, Total});
  }
  append_range(Parts, Left);
  Term Result = sum(Parts, wrappingSum(A.Constant, B.Constant, Times));
  if (Parts.size() <= MaxParts)
    return Result;
  const Sum &Long = *Result.Unknown;
  return combine(Term(Result.Constant), fresh(Long.Primitive->Bounds),
                 Long.Scale);
}

Term Algebra::multiply(Term A, Term B) {
  if (A.isConstant())
    std::swap(A, B);
  if (B == Term(1))
    return A;
  Term Result = combine({}, A, B.Constant);
  if (B.isConstant())
    return Result;
  Result = combine(Result, {B.Unknown, 0}, A.Constant);
  for (Part Left : A.parts()) {
    for (Part Right : B.parts()) {
      auto [First, Second] = Left.Of->Id < Right.Of->Id
                                 ? std::pair(Left.Of, Right.Of)
                                 : std::pair(Right.Of, Left.Of);
      Result = combine(
          Result,
          atom(Atom::Product, {Term(First->Alone, 0), Term(Second->Alone, 0)}),
          wrappingSum(0, Left.Times, Right.Times));
    }
  }
  return Result;
}

/// Divides A into Divisor * Whole + Rest, with as much as possible in Whole.
static std::pair<Term, Term> split(Algebra &Terms, Term A, int64_t Divisor) {
  SmallVector<Part, 4> Whole;
  SmallVector<Part, 4> Rest;
  for (Part P : A.parts()) {
    if (P.Times % Divisor)
      Rest.push_back(P);
    else
      Whole.push_back({P.Of, P.Times / Divisor});
  }
  return {Terms.sum(Whole, floorQuotient(A.Constant, Divisor)),
          Terms.sum(Rest, floorRemainder(A.Constant, Divisor))};
}

Term Algebra::quotient(Term A, Term Divisor) {
  if (!Divisor.isConstant())
    return A == Divisor ? Term(1) : atom(Atom::Quotient, {A, Divisor});
  if (Divisor.Constant <= 0)
    return fresh();
  auto [Whole, Rest] = split(*this, A, Divisor.Constant);
  if (Rest.isConstant())
    return Whole;
  int64_t Shared = std::gcd(Rest.stride(), Divisor.Constant);
  return Whole + atom(Atom::Quotient, {divideExactly(Rest, Shared),
                                       Term(Divisor.Constant / Shared)});
}

Term Algebra::remainder(Term A, Term Divisor) {
  if (!Divisor.isConstant())
    return atom(Atom::Remainder, {A, Divisor});
  if (Divisor.Constant <= 0)
    return fresh();
  Term Rest = split(*this, A, Divisor.Constant).second;
  Range Bounds = Rest.bounds();
  int64_t Multiples = floorQuotient(Bounds.Min, Divisor.Constant);
  if (Multiples == floorQuotient(Bounds.Max, Divisor.Constant))
    return Rest - Term(Multiples * Divisor.Constant);
  // Taking the shared divisor out keeps the result's own remainder in sight.
  int64_t Shared = std::gcd(Rest.stride(), Divisor.Constant);
  return combine(Term(Rest.Constant % Shared),
                 atom(Atom::Remainder, {divideExactly(Rest, Shared),
                                        Term(Divisor.Constant / Shared)}),
                 Shared);
}

Term Algebra::minimum(Term A, Term B) {
  Range Difference = (A - B).bounds();
  if (Difference.Max <= 0 || Difference.Min >= 0)
    return Difference.Max <= 0 ? A : B;
  return atom(Atom::Minimum, {A, B});
}

Term Algebra::mask(Term A, int64_t Bits) {
  if (A.isConstant())
    return Term(A.Constant & Bits);
  // Each run of ones picks a field.
  Term Result;
  for (auto Left = uint64_t(Bits); Left;) {
    int Low = countr_zero(Left);
    int Length = countr_one(Left >> Low);
    if (Low >= 62)
      return fresh();
    Term Field = quotient(A, Term(int64_t{1} << Low));
    if (Low + Length < 63)
      Field = remainder(Field, Term(int64_t{1} << Length));
    Result = combine(Result, Field, int64_t{1} << Low);
    Left &= ~maskTrailingOnes<uint64_t>(Low + Length);
  }
  return Result;
}

Term Algebra::choice(Term Condition, Term IfTrue, Term IfFalse) {
  if (Condition.isConstant() || IfTrue == IfFalse)
    return Condition.Constant ? IfTrue : IfFalse;
  if (IfTrue.bounds().isWithin(0, 1) && IfFalse.isConstant() &&
      IfFalse.bounds().isWithin(0, 1))
    return IfFalse.Constant ? negation(both(Condition, negation(IfTrue)))
                            : both(Condition, IfTrue);

  // What both sides have stays outside, and so does their common divisor.
  Term Shared;
  if (IfTrue.Unknown == IfFalse.Unknown)
    Shared = {IfTrue.Unknown, std::min(IfTrue.Constant, IfFalse.Constant)};
  else if (IfTrue.base() && IfTrue.base() == IfFalse.base())
    Shared = {IfTrue.base()->Alone, 0};
  IfTrue = IfTrue - Shared;
  IfFalse = IfFalse - Shared;
  uint64_t Divisor = 0;
  for (int64_t Factor :
       {IfTrue.stride(), IfFalse.stride(), IfTrue.Constant, IfFalse.Constant})
    Divisor = std::gcd(Divisor, AbsoluteValue(Factor));
  auto Scale = int64_t(std::min(Divisor, uint64_t{1} << 62));
  return combine(Shared,
                 atom(Atom::Choice, {Condition, divideExactly(IfTrue, Scale),
                                     divideExactly(IfFalse, Scale)}),
                 Scale);
}

Term Algebra::isNonNegative(Term A) {
  if (A.isConstant())
    return Term(A.Constant >= 0);
  // 'x < 5' and 'x >= 5' share one atom.
  if (A.Unknown->Scale < 0)
    return negation(atom(Atom::IsNonNegative, Term(-1) - A));
  return atom(Atom::IsNonNegative, A);
}

Term Algebra::isZero(Term A) {
  if (A.isConstant() || A.Constant % A.stride())
    return Term(A == Term());
  A = divideExactly(A, A.Unknown->Scale);
  if (A.bounds().isWithin(0, 1))
    return negation(A);
  return A.bounds().isWithin(-1, 0) ? A + Term(1) : atom(Atom::IsZero, A);
}

Term Algebra::rebuild(const Atom &A, ArrayRef<Term> Operands) {
  switch (A.Is) {
  case Atom::Product:
    return Operands[0] * Operands[1];
  case Atom::Quotient:
    return quotient(Operands[0], Operands[1]);
  case Atom::Remainder:
    return remainder(Operands[0], Operands[1]);
  case Atom::Minimum:
    return minimum(Operands[0], Operands[1]);
  case Atom::IsNonNegative:
    return isNonNegative(Operands[0]);
  case Atom::IsZero:
    return isZero(Operands[0]);
  case Atom::Choice:
    return choice(Operands[0], Operands[1], Operands[2]);
  default:
    return {A.Alone, 0};
  }
}
