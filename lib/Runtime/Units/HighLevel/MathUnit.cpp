//===- MathUnit.cpp - High-level work on single elements ------------------===//

#include "HighLevelTask.h"
#include "Units/Elementwise/Units.h"
#include "VectorMath.h"
#include <numbers>

using namespace ascc;
using namespace ascc::runtime;
using abi::MathFunction;

namespace {

/// The sources of a function. Those that it lacks are empty.
template <typename T> struct Arguments {
  std::valarray<T> A, B, C;
};

} // namespace

static double digamma(double X) {
  constexpr double Pi = std::numbers::pi;
  if (X == 0)
    return -1 / X;
  if (X < 0) {
    const double Fraction = X - std::round(X);
    return Fraction == 0 ? NAN : digamma(1 - X) - Pi / std::tan(Pi * Fraction);
  }
  // From here on the terms of the asymptotic series below are enough.
  constexpr int Large = 16;
  double Sum = 0;
  while (X < Large)
    Sum -= 1 / X++;
  double Series = 0;
  for (double Factor : {1. / 132, -1. / 240, 1. / 252, -1. / 120, 1. / 12})
    Series = (Series + Factor) / (X * X);
  return Sum + std::log(X) - 1 / (2 * X) - Series;
}

/// The plain lgamma writes to a global, for which threads would race.
static double logGamma(double X) {
  int Sign = 0;
  return lgamma_r(X, &Sign);
}

static double fasterGeluV2(double X) {
  constexpr double Limit = 1.769;
  const double Gap = std::min(std::abs(0.7071 * X), Limit) - Limit;
  return X * (std::copysign(0.5 - 0.1444 * Gap * Gap, X) + 0.5);
}

static Reals swish(const Reals &X, const Reals &Exponent) {
  return X * mapped(VectorFunction::Logistic, Exponent);
}

static Reals gelu(const Reals &X) {
  constexpr double TwiceRootOfTwoByPi = 1.5957691216057308;
  return swish(X, TwiceRootOfTwoByPi * (X + 0.044715 * X * X * X));
}

/// A NaN stays one, and High wins over Low.
template <typename T> static T clamp(T X, T Low, T High) {
  const T Raised = X < Low ? Low : X;
  return Raised > High ? High : Raised;
}

static Integer power(Integer Base, Integer Exponent) {
  if (Exponent < 0 && Base != 1 && Base != -1)
    return 0;
  uint64_t Result = 1;
  auto Square = uint64_t(Base);
  for (auto Rest = uint64_t(Exponent); Rest; Rest >>= 1, Square *= Square)
    Result *= Rest & 1 ? Square : 1;
  return Result;
}

template <typename T, typename Function>
static std::valarray<T> forEach(Arguments<T> &Of, Function Each) {
  auto At = [](const std::valarray<T> &Source, size_t N) {
    return N < Source.size() ? Source[N] : T();
  };
  for (size_t N = 0; N < Of.A.size(); ++N)
    Of.A[N] = T(Each(Of.A[N], At(Of.B, N), At(Of.C, N), T(N)));
  return std::move(Of.A);
}

/// A function of the elements A, B and C, and of their index N.
#define CASE(Name, ...)                                                        \
  case MathFunction::Name:                                                     \
    return forEach(Of, []([[maybe_unused]] T A, [[maybe_unused]] T B,          \
                          [[maybe_unused]] T C,                                \
                          [[maybe_unused]] T N) { return __VA_ARGS__; })

/// The functions that take integers as well as floats.
template <typename T>
static std::valarray<T> evaluateEither(MathFunction Function,
                                       Arguments<T> &Of) {
  switch (Function) {
    CASE(Arange, A + N * B);
    CASE(Clamp, clamp(A, B, C));
    CASE(Sign, int(A > 0) - int(A < 0));
  default:
    __builtin_trap();
  }
}

static Integers evaluate(MathFunction Function, Arguments<Integer> Of) {
  using T = Integer;
  switch (Function) {
    CASE(BitwiseAnd, A & B);
    CASE(BitwiseNot, ~A);
    CASE(BitwiseOr, A | B);
    CASE(BitwiseXor, A ^ B);
    CASE(Power, power(A, B));
    CASE(Where, C ? A : B);
  default:
    return evaluateEither(Function, Of);
  }
}

static Reals evaluate(MathFunction Function, Arguments<double> Of) {
  using T = double;
  auto Map = [&](VectorFunction F) { return mapped(F, std::move(Of.A)); };
  switch (Function) {
    CASE(Acos, std::acos(A));
    CASE(Acosh, std::acosh(A));
    CASE(Asin, std::asin(A));
    CASE(Asinh, std::asinh(A));
    CASE(Atan, std::atan(A));
    CASE(Atanh, std::atanh(A));
    CASE(Axpy, A * B + C);
    CASE(Ceil, std::ceil(A));
    CASE(ClampMax, std::min(A, B));
    CASE(ClampMin, std::max(A, B));
    CASE(Cosh, std::cosh(A));
    CASE(Digamma, digamma(A));
    CASE(Erf, std::erf(A));
    CASE(Erfc, std::erfc(A));
    CASE(FasterGeluV2, fasterGeluV2(A));
    CASE(Floor, std::floor(A));
    CASE(Fma, A * B + C);
    CASE(Fmod, std::fmod(A, B));
    CASE(Frac, A - std::trunc(A));
    CASE(Hypot, std::hypot(A, B));
    CASE(IsFinite, std::isfinite(A));
    CASE(IsInf, std::isinf(A));
    CASE(IsNan, std::isnan(A));
    CASE(Lgamma, logGamma(A));
    CASE(LogicalAnd, A != 0 && B != 0);
    CASE(LogicalNot, A == 0);
    CASE(LogicalOr, A != 0 || B != 0);
    CASE(LogicalXor, (A != 0) != (B != 0));
    CASE(Power, std::pow(A, B));
    CASE(ReGlu, A * std::max(B, 0.0));
    CASE(Rint, std::rint(A));
    CASE(Sinh, std::sinh(A));
    CASE(Tan, std::tan(A));
    CASE(Trunc, std::trunc(A));
  case MathFunction::Cos:
    return Map(VectorFunction::Cos);
  case MathFunction::Exp:
    return Map(VectorFunction::Exp);
  case MathFunction::Log:
    return Map(VectorFunction::Log);
  case MathFunction::Log10:
    return Map(VectorFunction::Log) * std::numbers::log10e;
  case MathFunction::Log2:
    return Map(VectorFunction::Log) * std::numbers::log2e;
  case MathFunction::Sigmoid:
    return Map(VectorFunction::Logistic);
  case MathFunction::Sin:
  case MathFunction::SinCos:
    return Map(VectorFunction::Sin);
  case MathFunction::Tanh:
    return Map(VectorFunction::Tanh);
  case MathFunction::FasterGelu:
    return swish(Of.A, 1.702 * Of.A);
  case MathFunction::GeGLU:
    return Of.A * gelu(Of.B);
  case MathFunction::Gelu:
    return gelu(Of.A);
  case MathFunction::Silu:
    return swish(Of.A, Of.A);
  case MathFunction::SwiGLU:
    return Of.A * swish(Of.B, Of.B * Of.C);
  case MathFunction::Swish:
    return swish(Of.A, Of.A * Of.B);
  default:
    return evaluateEither(Function, Of);
  }
}

#undef CASE

/// The same tensor, from one column on and Count columns wide.
static Tensor strip(const Tensor &Whole, int64_t First, int64_t Count) {
  if (!Whole || !Whole.ColumnGroup)
    return Whole;
  return {Tensor::perColumn(Count), Whole.Type, Whole.at(0, First)};
}

template <typename T>
static Arguments<T> argumentsOf(std::valarray<T> (Tensor::*Load)(int64_t) const,
                                const std::array<Tensor, 3> &Sources,
                                int64_t First, int64_t Count) {
  auto Values = [&](const Tensor &Source) {
    if (!Source)
      return std::valarray<T>();
    std::valarray<T> Own = (strip(Source, First, Count).*Load)(0);
    if (!Source.ColumnGroup)
      Own.resize(Count, T(Own[0]));
    return Own;
  };
  return {Values(Sources[0]), Values(Sources[1]), Values(Sources[2])};
}

void runtime::compute(const abi::MathMap<int64_t> &Op, const HighLevelTask &T) {
  const Tensor Dst = T[Op.Dst];
  const std::array Sources = {
      T[Op.Sources[0]], T[Op.Sources[1]],
      Op.Function == MathFunction::Axpy ? Dst : T[Op.Sources[2]]};
  const bool IsExact = Op.Function == MathFunction::Where ||
                       (isInteger(Dst.Type) && Dst.Type != ElementType::Bool);
  // Strips stay in the cache. Arange counts from the start of its only one.
  const int64_t Step = Op.Function == MathFunction::Arange ? Op.Count : 1024;
  for (int64_t First = 0; First < Op.Count; First += Step) {
    const int64_t Count = std::min(Step, Op.Count - First);
    auto Apply = [&](const Tensor &To, MathFunction Function, auto Load) {
      strip(To, First, Count)
          .store(0,
                 evaluate(Function, argumentsOf(Load, Sources, First, Count)));
    };
    if (IsExact)
      Apply(Dst, Op.Function, &Tensor::integers);
    else
      Apply(Dst, Op.Function, &Tensor::reals);
    if (const Tensor Cosines = T[Op.SecondDst])
      Apply(Cosines, MathFunction::Cos, &Tensor::reals);
  }
}

static Reals roundedTo(ElementType Precision, const Reals &Values) {
  if (Precision == ElementType::F32)
    return Values.apply([](double X) { return double(float(X)); });
  return Values.apply(
      [](double X) { return double(widenHalf(narrowToHalf(float(X)))); });
}

/// The scale or the offset of each element of a row.
static Reals factorsOf(const Tensor &Factors, int64_t Row, int64_t Count) {
  auto Own = [](int64_t Index, int64_t Group, int64_t Extent) {
    return Group ? std::min(Index / Group, Extent - 1) : 0;
  };
  Row = Own(Row, Factors.RowGroup, Factors.Rows);
  Reals Given(Factors.Columns);
  // The low half of a 64-bit scale is a float.
  if (Factors.Type == ElementType::U64)
    std::ranges::transform(Factors.integers(Row), std::begin(Given), floatOf);
  else
    Given = Factors.reals(Row);
  Reals Each(Count);
  for (int64_t N = 0; N < Count; ++N)
    Each[N] = Given[Own(N, Factors.ColumnGroup, Factors.Columns)];
  return Each;
}

void runtime::compute(const abi::Quantize<int64_t> &Op,
                      const HighLevelTask &T) {
  const Tensor Src = T[Op.Src];
  const Tensor Offset = T[Op.Offset];
  auto Round = [&](const Reals &X) { return roundedTo(Op.Precision, X); };
  for (int64_t Row = 0; Row < Src.Rows; ++Row) {
    auto Factors = [&](const Tensor &Given) {
      return Round(factorsOf(Given, Row, Src.Columns));
    };
    Reals X = Round(Src.reals(Row));
    if (Offset && Op.AddsFirst)
      X = Round(X + Factors(Offset));
    X = Round(X * Factors(T[Op.Scale]));
    if (Offset && !Op.AddsFirst)
      X = Round(X + Factors(Offset));
    T[Op.Dst].store(Row, X, Op.Mode);
  }
}

void runtime::compute(const abi::Filter<int64_t> &Op, const HighLevelTask &T) {
  const Tensor Dst = T[Op.Dst];
  const Tensor Src = T[Op.Src];
  for (int64_t Row = 0; Row < Op.Rows; ++Row) {
    if (Op.KeepProb)
      Dst.store(Row, Reals(Src.reals(Row) / floatOf(Op.KeepProb)));
    Integers Kept = (Op.KeepProb ? Dst : Src).integers(Row);
    const Integers Mask = T[Op.Mask].integers(Row);
    for (size_t N = 0; N < Kept.size(); ++N)
      if (bool(Op.HasBits ? Mask[N / 8] >> N % 8 & 1 : Mask[N]) !=
          bool(Op.KeepsIfSet))
        Kept[N] = Op.Other;
    Dst.store(Row, Kept);
  }
}

/// Philox4x32, by Salmon, Moraes, Dror and Shaw.
static std::array<uint32_t, 4> philox(const abi::Philox<int64_t> &Op,
                                      int64_t Step) {
  constexpr uint64_t Multipliers[] = {0xD2511F53, 0xCD9E8D57};
  constexpr uint32_t KeySteps[] = {0x9E3779B9, 0xBB67AE85};
  std::array<uint32_t, 4> X;
  for (size_t N = 0; N < X.size(); ++N, Step >>= 32)
    X[N] = uint32_t(Step += Op.Counter[N]);
  for (uint32_t Round = 0; Round < Op.Rounds; ++Round) {
    auto Key = [&](int N) { return uint32_t(Op.Key[N]) + Round * KeySteps[N]; };
    const uint64_t First = Multipliers[0] * X[0];
    const uint64_t Second = Multipliers[1] * X[2];
    X = {uint32_t(Second >> 32) ^ X[1] ^ Key(0), uint32_t(Second),
         uint32_t(First >> 32) ^ X[3] ^ Key(1), uint32_t(First)};
  }
  return X;
}

void runtime::compute(const abi::Philox<int64_t> &Op, const HighLevelTask &T) {
  const Tensor Dst = T[Op.Dst];
  std::array<uint32_t, 4> Block = {};
  for (int64_t Row = 0; Row < Dst.Rows; ++Row) {
    Integers Numbers(Dst.Columns);
    for (size_t N = 0; N < Numbers.size(); ++N) {
      if (N % Block.size() == 0)
        Block = philox(Op, int64_t((Row * Op.Of.Pitch + N) / Block.size()));
      const uint32_t Bits = Block[N % Block.size()];
      Numbers[N] = Dst.Type == ElementType::F32
                       ? bitCast<uint32_t>(float(Bits & 0x7FFFFF) * 0x1p-23F)
                       : Bits;
    }
    Dst.store(Row, Numbers);
  }
}
