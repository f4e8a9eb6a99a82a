//===- MapUnit.cpp - Element-wise functions, from simpler ones ------------===//
//
// Work goes in strips that stay in the first cache. A strip of halves is
// widened, computed as floats and narrowed again, so each function is written
// once for floats and once for integers, and every step rounds to its type.
//
//===----------------------------------------------------------------------===//

#include "Floats.h"
#include "Units.h"
#include <algorithm>
#include <cmath>

using namespace ascc;
using namespace ascc::runtime;
using abi::Rounding;

namespace {

constexpr size_t StripLength = 512;

/// Room for a strip of any type.
struct Strip {
  alignas(64) char Bytes[StripLength * 8];

  operator char *() { return Bytes; }
};

/// Computes one strip.
class Mapper {
public:
  explicit Mapper(const Mapping &M) : M(M), Limits(M.Modes.Limits) {}

  void run(const MapOperands &At);

private:
  void convert(char *Dst, ElementType To, const char *Src, ElementType From,
               Rounding Mode) const;
  void step(ElementwiseOp Function, char *Dst, const char *A,
            const char *B = nullptr) const;
  void stepFloats(ElementwiseOp Function, char *Dst, const char *A,
                  const char *B) const;
  void combine(char *Result, const char *A, const char *B, const char *Old);
  void multiplyAdd(char *Dst, const char *A, const char *B,
                   const char *Addend) const;
  void takeModuli(char *Dst, const char *Src) const;
  void scaleToHalves(char *Dst, const char *Src) const;
  void scaleToBytes(char *Dst, const char *Src) const;

  const Mapping &M;
  const Saturation &Limits;
  size_t Count = 0;
  /// The type that the steps work on.
  ElementType Type = ElementType::None;
};

} // namespace

template <typename T> static void store(char *To, size_t Index, T Value) {
  std::memcpy(To + Index * sizeof Value, &Value, sizeof Value);
}

static void mapComplex(const MapOperands &At, ElementwiseOp Function) {
  for (size_t N = 0; N < At.Count; ++N) {
    const double A = loadAs<float>(At.Src0, 2 * N);
    const double B = loadAs<float>(At.Src0, 2 * N + 1);
    const double C = loadAs<float>(At.Src1, 2 * N);
    const double D = loadAs<float>(At.Src1, 2 * N + 1);
    const bool IsProduct = Function == ElementwiseOp::Mul;
    const double Norm = C * C + D * D;
    store(At.Dst, 2 * N,
          float(IsProduct ? A * C - B * D : (A * C + B * D) / Norm));
    store(At.Dst, 2 * N + 1,
          float(IsProduct ? A * D + B * C : (B * C - A * D) / Norm));
  }
}

void Mapper::convert(char *Dst, ElementType To, const char *Src,
                     ElementType From, Rounding Mode) const {
  convertElements(Dst, Src, Count,
                  {From, To, Mode, Limits.OfCastsToFloats,
                   !Limits.OfCastsToIntegers, Limits.KeepsNaN});
}

void Mapper::stepFloats(ElementwiseOp Function, char *Dst, const char *A,
                        const char *B) const {
  const ElementType Part = partOf(Type);
  const size_t Parts = Part == Type ? Count : 2 * Count;
  const bool Flushes = M.Modes.Options & abi::Flushes;
  const float Least = Part == ElementType::F16 ? 0x1p-14F : 0x1p-126F;
  auto Widen = [&](char *Wide, const char *Src) {
    if (Part != ElementType::F32) {
      convertElements(Wide, Src, Parts, {Part, ElementType::F32, {}});
      Src = Wide;
    }
    if (!Flushes)
      return Src;
    flushFloats(Wide, Src, Parts, Least);
    return static_cast<const char *>(Wide);
  };
  Strip First;
  Strip Second;
  A = Widen(First, A);
  B = B ? Widen(Second, B) : A;

  char *Result = Part == ElementType::F32 ? Dst : First;
  if (Part != Type &&
      (Function == ElementwiseOp::Mul || Function == ElementwiseOp::Div))
    mapComplex({Result, A, B, Count}, Function);
  else
    mapFloats({Result, A, B, Parts}, Function);
  if (Flushes)
    flushFloats(Result, Result, Parts, Least);
  if (Part != ElementType::F32)
    convertElements(Dst, Result, Parts,
                    {ElementType::F32, Part, Rounding::Even,
                     Part == ElementType::F16 && Limits.OfHalves});
}

void Mapper::step(ElementwiseOp Function, char *Dst, const char *A,
                  const char *B) const {
  if (Function == ElementwiseOp::Not)
    return mapIntegers({Dst, A, A, Count * infoOf(Type).Bytes}, Function,
                       ElementType::U8, /*Saturates=*/false);
  if (!isInteger(Type))
    return stepFloats(Function, Dst, A, B);
  // A sum on its way to a narrower type must not wrap first.
  const bool IsNarrowed =
      Type != M.To && M.Function != ElementwiseOp::AddDeqRelu;
  mapIntegers({Dst, A, B ? B : A, Count}, Function, Type,
              Limits.OfIntegers || IsNarrowed);
}

/// A sum that is rounded to odd, so that it narrows as the exact one would.
static double sumToOdd(double A, double B) {
  const double Sum = A + B;
  const double PartOfB = Sum - A;
  const double Error = (A - (Sum - PartOfB)) + (B - PartOfB);
  const auto Bits = bitCast<uint64_t>(Sum);
  return Error < 0 || Error > 0
             ? bitCast<double>((Bits - ((Error < 0) == (Sum > 0))) | 1)
             : Sum;
}

static float narrowToOdd(double Value) {
  const auto Near = float(Value);
  const auto Bits = bitCast<uint32_t>(Near);
  return Near < Value || Near > Value
             ? bitCast<float>((Bits - ((Near > Value) == (Value > 0))) | 1)
             : Near;
}

void Mapper::multiplyAdd(char *Dst, const char *A, const char *B,
                         const char *Addend) const {
  Strip Wide[3];
  if (!(M.Modes.Options & abi::Fuses) || isInteger(Type) ||
      partOf(Type) != Type) {
    step(ElementwiseOp::Mul, Wide[0], A, B);
    return step(ElementwiseOp::Add, Dst, Wide[0], Addend);
  }
  const bool IsFloat = Type == ElementType::F32;
  const char *Sources[] = {A, B, Addend};
  for (size_t N = 0; N < std::size(Sources) && !IsFloat; ++N) {
    convertElements(Wide[N], Sources[N], Count, {Type, ElementType::F32, {}});
    Sources[N] = Wide[N];
  }
  for (size_t N = 0; N < Count; ++N) {
    // A double holds the product of two floats exactly.
    const double Sum = sumToOdd(double(loadAs<float>(Sources[0], N)) *
                                    loadAs<float>(Sources[1], N),
                                loadAs<float>(Sources[2], N));
    store(IsFloat ? Dst : Wide[0], N, IsFloat ? float(Sum) : narrowToOdd(Sum));
  }
  if (!IsFloat)
    convertElements(Dst, Wide[0], Count,
                    {ElementType::F32, Type, Rounding::Even,
                     Type == ElementType::F16 && Limits.OfHalves});
}

/// Old is what the destination holds.
void Mapper::combine(char *Result, const char *A, const char *B,
                     const char *Old) {
  using F = ElementwiseOp;
  Strip Partial;
  auto Both = [&](F First, F Then) {
    step(First, Partial, A, B);
    step(Then, Result, Partial);
  };
  switch (M.Function) {
  case F::AddRelu:
    return Both(F::Add, F::Relu);
  case F::SubRelu:
    return Both(F::Sub, F::Relu);
  case F::AbsSub:
    return Both(F::Sub, F::Abs);
  case F::ExpSub:
    return Both(F::Sub, F::Exp);
  case F::MulAddDst:
    return multiplyAdd(Result, A, B, Old);
  case F::MulDstAdd:
  case F::MulDstAddRelu:
    multiplyAdd(Result, A, Old, B);
    if (M.Function == F::MulDstAddRelu)
      step(F::Relu, Result, Result);
    return;
  default:
    return step(M.Function, Result, A, B);
  }
}

void Mapper::takeModuli(char *Dst, const char *Src) const {
  Strip Floats;
  if (Type == ElementType::C32) {
    convert(Floats, ElementType::C64, Src, Type, Rounding::None);
    Src = Floats;
  }
  char *Result = M.To == ElementType::F32 ? Dst : Floats;
  for (size_t N = 0; N < Count; ++N)
    store(Result, N,
          std::hypot(loadAs<float>(Src, 2 * N), loadAs<float>(Src, 2 * N + 1)));
  if (Result != Dst)
    convert(Dst, M.To, Result, ElementType::F32, Rounding::Even);
}

void Mapper::scaleToHalves(char *Dst, const char *Src) const {
  const double Scale = widenHalf(uint16_t(M.Scalar));
  // The product is exact. Rounded to odd, it becomes a float that narrows to
  // the same half as it would itself.
  constexpr uint64_t Dropped = (uint64_t{1} << 29) - 1;
  Strip Floats;
  for (size_t N = 0; N < Count; ++N) {
    const auto Bits = bitCast<uint64_t>(loadAs<int32_t>(Src, N) * Scale);
    const uint64_t Sticky = Bits & Dropped ? Dropped + 1 : 0;
    store(Floats, N, float(bitCast<double>((Bits & ~Dropped) | Sticky)));
  }
  convert(Dst, ElementType::F16, Floats, ElementType::F32, Rounding::Even);
}

void Mapper::scaleToBytes(char *Dst, const char *Src) const {
  for (size_t N = 0; N < Count; ++N) {
    const uint64_t Bits =
        M.Scales ? loadAs<uint64_t>(M.Scales, (M.FirstLane + N) % 16)
                 : M.Scalar;
    // The unit reads ten bits of the scale's fraction, and nine of the offset.
    const double Scale = bitCast<float>(uint32_t(Bits) & 0xFFFFE000);
    const auto Offset = double(int64_t(Bits << 18) >> 55);
    const double Least = Bits >> 46 & 1 ? -128 : 0;
    const double Value =
        std::nearbyint(loadAs<int16_t>(Src, N) * Scale + Offset);
    Dst[N] = char(
        std::isnan(Value) ? 0 : int(std::clamp(Value, Least, Least + 255)));
  }
}

void Mapper::run(const MapOperands &At) {
  Count = At.Count;
  Type = M.Modes.From;
  const char *A = At.Src0;
  const char *B = infoOf(M.Function).Sources == 2 ? At.Src1 : nullptr;
  Strip First;
  Strip Second;
  if (M.Function == ElementwiseOp::Dequantise)
    return Type == ElementType::I32 ? scaleToHalves(At.Dst, A)
                                    : scaleToBytes(At.Dst, A);
  if (M.Function == ElementwiseOp::Abs && partOf(Type) != Type)
    return takeModuli(At.Dst, A);
  if (M.Function == ElementwiseOp::AddDeqRelu) {
    step(ElementwiseOp::Add, First, A, B);
    scaleToHalves(At.Dst, First);
    Type = M.To;
    return step(ElementwiseOp::Relu, At.Dst, At.Dst);
  }

  // Halves are widened at once where the result is, or has to be as exact.
  if (Type == ElementType::F16 &&
      (M.To == ElementType::F32 || M.Function == ElementwiseOp::ExpSub)) {
    Type = ElementType::F32;
    convert(First, Type, A, ElementType::F16, Rounding::None);
    convert(Second, Type, B, ElementType::F16, Rounding::None);
    A = First;
    B = Second;
  }
  char *Result = Type == M.To ? At.Dst : First;
  combine(Result, A, B, At.Dst);
  if (Type != M.To)
    convert(At.Dst, M.To, Result, Type,
            M.Modes.Options & abi::RoundsAway ? Rounding::Away
                                              : Rounding::Even);
}

static bool isOneStep(ElementwiseOp Function) {
  using F = ElementwiseOp;
  return std::ranges::count(
      std::array{F::Add, F::Sub, F::Mul, F::Div, F::Max, F::Min}, Function);
}

void runtime::mapElements(const MapOperands &At, const Mapping &M) {
  const Saturation &Limits = M.Modes.Limits;
  const size_t From = infoOf(M.Modes.From).Bytes;
  const size_t To = infoOf(M.To).Bytes;
  switch (M.Function) {
  case ElementwiseOp::Duplicate:
    return fillBytes(At.Dst, At.Count * To, M.Scalar, To);
  case ElementwiseOp::Copy:
    std::memmove(At.Dst, At.Src0, At.Count * To);
    return;
  case ElementwiseOp::Cast:
  case ElementwiseOp::Truncate:
    return convertElements(At.Dst, At.Src0, At.Count,
                           {M.Modes.From, M.To, Rounding(M.Scalar),
                            Limits.OfCastsToFloats && M.Modes.From != M.To,
                            !Limits.OfCastsToIntegers, Limits.KeepsNaN});
  default:
    break;
  }

  // Floats that need neither a conversion nor a second step need no strips.
  if (M.Modes.From == ElementType::F32 && M.To == ElementType::F32 &&
      !M.Modes.Single && !(M.Modes.Options & abi::Flushes) &&
      isOneStep(M.Function))
    return mapFloats({At.Dst, At.Src0, At.Src1, At.Count}, M.Function);

  Strip Singles;
  if (M.Modes.Single)
    fillBytes(Singles, std::min(At.Count, StripLength) * From, M.Scalar, From);
  Mapper Unit(M);
  for (size_t Done = 0; Done < At.Count; Done += StripLength) {
    auto SourceOf = [&](size_t N, const char *Src) {
      return N == M.Modes.Single || N > infoOf(M.Function).Sources
                 ? Singles.Bytes
                 : Src + Done * From;
    };
    Unit.run({At.Dst + Done * To, SourceOf(1, At.Src0), SourceOf(2, At.Src1),
              std::min(At.Count - Done, StripLength)});
  }
}
