//===- SharedUnknowns.cpp - One unknown on both sides of a rule -----------===//
//
// A buffer of n bytes does not hold n floats. Intervals cannot show that: both
// sides are rounded to blocks, and for the smallest n the rule does hold.
//
//===----------------------------------------------------------------------===//

#include "State.h"
#include "ascc/Findings/Messages/Analysis.h"
#include <numeric>

using namespace ascc;
using namespace ascc::analysis;
using namespace llvm;

namespace {

/// A term without its roundings: Scale times it is Linear plus some Error.
struct Relaxation {
  Term Linear;
  int64_t Scale = 1;
  Range Error = {0, 0};

  /// The same, with a Scale that is Factor times as large.
  Relaxation scaled(int64_t Factor) const {
    return {Linear * Term(Factor), Scale * Factor,
            Error * Range{Factor, Factor}};
  }
};

} // namespace

static Relaxation relax(Term T, unsigned Depth = 0) {
  constexpr unsigned MaxDepth = 3;
  constexpr int64_t MaxFactor = int64_t{1} << 16;
  Relaxation Total{T};
  // The extent of a tensor without a size would overflow when it is scaled.
  if (AbsoluteValue(T.Constant) > INT64_MAX / MaxFactor / MaxFactor)
    return Total;
  for (auto [Of, Times] : T.parts()) {
    if (Of->Is != Atom::Quotient || !Of->Operands[1].isConstant() ||
        Depth == MaxDepth || AbsoluteValue(Times) > MaxFactor)
      continue;
    // The divisor times the quotient is the dividend less a remainder.
    const int64_t Divisor = Of->Operands[1].Constant;
    Relaxation Own = relax(Of->Operands[0], Depth + 1);
    if (Divisor > MaxFactor / Own.Scale)
      continue;
    Own.Error = Own.Error + Range{Own.Scale * (1 - Divisor), 0};
    Own.Scale *= Divisor;
    const int64_t Scale = std::lcm(Total.Scale, Own.Scale);
    if (Scale > MaxFactor)
      continue;
    Own = Own.scaled(Scale / Own.Scale);
    Total = Total.scaled(Scale / Total.Scale);
    Total.Linear =
        Total.Linear +
        (Own.Linear - Term(Of->Alone, 0) * Term(Scale)) * Term(Times);
    Total.Error = Total.Error + Own.Error * Range{Times, Times};
  }
  return Total;
}

Range StaticCore::relaxedBoundsOf(Word W) const {
  const Relaxation R = relax(W);
  Range Bounds = boundsOf(R.Linear) + R.Error;
  if (Bounds.Min != INT64_MIN)
    Bounds.Min = -floorQuotient(-Bounds.Min, R.Scale);
  if (Bounds.Max != INT64_MAX)
    Bounds.Max = floorQuotient(Bounds.Max, R.Scale);
  return Bounds.intersectWith(boundsOf(W));
}

std::optional<Severity> StaticCore::outgrows(Word End, Word Size) const {
  if (!(End.origins() & Size.origins()))
    return std::nullopt;
  const Range Excess = relaxedBoundsOf(End - Size);
  if (Excess.Min > 0)
    return Severity::Error;
  // More room than rounding leaves is meant for the sizes that the host uses.
  if (Excess.Min < -RepeatBytes || Excess.Max < RepeatBytes)
    return std::nullopt;

  const ArrayRef<Part> Growing = relax(End - Size).Linear.parts();
  const ArrayRef<Part> OfSize = relax(Size).Linear.parts();
  auto Grows = [](Part P) { return P.Times > 0; };
  auto IsInSize = [&](Part P) {
    return greatest(Term(P.Of->Alone, 0)) >= RepeatBytes &&
           any_of(OfSize, [&](Part Q) { return Q.Of == P.Of && Grows(Q); });
  };
  if (all_of(Growing, Grows) && any_of(Growing, IsInSize))
    return Severity::Warning;
  return std::nullopt;
}

/// With wider results in the place of its source, an operation can take only a
/// single element.
void StaticCore::checkWidening(const Instruction<Word> &I) {
  if (I.Does != Opcode::Vector || !ChecksOperands)
    return;
  const Access<Word> &Dst = I.dst();
  for (const Access<Word> &Src : I.operands().subspan(1))
    if (Src.Width < Dst.Width && Src.Address == Dst.Address &&
        !Src.Bytes.RunBytes.isConstant() && Src.Bytes.Mask.isDense() &&
        greatest(Dst.Bytes.RunBytes) > Dst.Width)
      report({I.Where, msg::WidenedInPlace(ApiParameter{Src.Name},
                                           ApiParameter{Dst.Name})});
}
