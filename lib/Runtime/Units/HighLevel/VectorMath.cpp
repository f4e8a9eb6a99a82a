//===- VectorMath.cpp - Loops over doubles, on Highway --------------------===//
//
// Highway includes this file once for each instruction set.
//
//===----------------------------------------------------------------------===//

#include "VectorMath.h"
#include <algorithm>
#include <cfloat>
#include <cmath>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "Units/HighLevel/VectorMath.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace ascc::runtime::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using DoubleTag = hn::ScalableTag<double>;
using Doubles = hn::Vec<DoubleTag>;
static constexpr DoubleTag Tag;

static Doubles splat(double Value) { return hn::Set(Tag, Value); }

static void widen(double *To, const char *From, size_t Count) {
  for (size_t N = 0; N < Count; ++N) {
    float Value = 0;
    std::memcpy(&Value, From + N * sizeof Value, sizeof Value);
    To[N] = Value;
  }
}

static void narrow(char *To, const double *From, size_t Count) {
  for (size_t N = 0; N < Count; ++N) {
    const auto Value = float(From[N]);
    std::memcpy(To + N * sizeof Value, &Value, sizeof Value);
  }
}

/// Highway's functions hold only from Low to High. The C library's does the
/// vectors that have other values, and what is left at the end.
template <typename Function>
static void mapWithin(std::span<double> Values, double Low, double High,
                      Function OfVector, double (*OfScalar)(double)) {
  const size_t Step = hn::Lanes(Tag);
  double *At = Values.data();
  double *const End = At + Values.size();
  for (; size_t(End - At) >= Step; At += Step) {
    const Doubles X = hn::LoadU(Tag, At);
    if (hn::AllTrue(Tag,
                    hn::And(hn::Ge(X, splat(Low)), hn::Le(X, splat(High)))))
      hn::StoreU(OfVector(X), Tag, At);
    else
      std::transform(At, At + Step, At, OfScalar);
  }
  std::transform(At, End, At, OfScalar);
}

/// Highway's own loses the sign of -0.
static Doubles sine(Doubles X) {
  return hn::IfThenElse(hn::Eq(X, hn::Zero(Tag)), X, hn::Sin(Tag, X));
}

static void mapInPlace(VectorFunction Function, std::span<double> Values) {
  constexpr double MaxExponent = 700, MaxAngle = 39000;
#define CASE(Name, Low, High, OfVector, OfScalar)                              \
  case VectorFunction::Name:                                                   \
    return mapWithin(                                                          \
        Values, Low, High, [](Doubles X) HWY_ATTR { return OfVector; },        \
        [](double X) { return OfScalar; })
  switch (Function) {
    CASE(Exp, -DBL_MAX, MaxExponent, hn::Exp(Tag, X), std::exp(X));
    CASE(Log, DBL_MIN, DBL_MAX, hn::Log(Tag, X), std::log(X));
    CASE(Sin, -MaxAngle, MaxAngle, sine(X), std::sin(X));
    CASE(Cos, -MaxAngle, MaxAngle, hn::Cos(Tag, X), std::cos(X));
    CASE(Tanh, -DBL_MAX, DBL_MAX, hn::Tanh(Tag, X), std::tanh(X));
    CASE(Logistic, -MaxExponent, DBL_MAX,
         hn::Div(splat(1), hn::Add(splat(1), hn::Exp(Tag, hn::Neg(X)))),
         1 / (1 + std::exp(-X)));
  }
#undef CASE
}

static Doubles sumOfTwo(const double *Vectors) {
  return hn::Add(hn::LoadU(Tag, Vectors),
                 hn::LoadU(Tag, Vectors + hn::Lanes(Tag)));
}

static double sum(const double *Values, size_t Count) {
  const size_t Step = hn::Lanes(Tag);
  Doubles Sums = hn::Zero(Tag);
  size_t N = 0;
  // Four vectors at a time, because each addition to Sums waits for the last.
  for (; N + 4 * Step <= Count; N += 4 * Step)
    Sums = hn::Add(
        Sums, hn::Add(sumOfTwo(Values + N), sumOfTwo(Values + N + 2 * Step)));
  double Sum = hn::GetLane(hn::SumOfLanes(Tag, Sums));
  for (; N < Count; ++N)
    Sum += Values[N];
  return Sum;
}

static double greatest(const double *Values, size_t Count) {
  const size_t Step = hn::Lanes(Tag);
  Doubles Greatest = splat(-HUGE_VAL);
  size_t N = 0;
  for (; N + Step <= Count; N += Step) {
    const Doubles X = hn::LoadU(Tag, Values + N);
    if (!hn::AllTrue(Tag, hn::Eq(X, X)))
      break;
    Greatest = hn::Max(Greatest, X);
  }
  double Max = hn::GetLane(hn::MaxOfLanes(Tag, Greatest));
  for (; N < Count && !std::isnan(Max); ++N)
    Max = Values[N] <= Max ? Max : Values[N];
  return Max;
}

} // namespace ascc::runtime::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ascc::runtime {

HWY_EXPORT(widen);
HWY_EXPORT(narrow);
HWY_EXPORT(mapInPlace);
HWY_EXPORT(sum);
HWY_EXPORT(greatest);

void widenFloats(std::valarray<double> &Values, const char *Floats) {
  HWY_DYNAMIC_DISPATCH(widen)(std::begin(Values), Floats, Values.size());
}

void narrowToFloats(char *Floats, std::span<const double> Values) {
  HWY_DYNAMIC_DISPATCH(narrow)(Floats, Values.data(), Values.size());
}

std::valarray<double> mapped(VectorFunction Function,
                             std::valarray<double> Values) {
  HWY_DYNAMIC_DISPATCH(mapInPlace)
  (Function, {std::begin(Values), Values.size()});
  return Values;
}

double sumOf(const std::valarray<double> &Values, size_t Count) {
  return HWY_DYNAMIC_DISPATCH(sum)(std::begin(Values),
                                   std::min(Count, Values.size()));
}

double maxOf(const std::valarray<double> &Values, size_t Count) {
  return HWY_DYNAMIC_DISPATCH(greatest)(std::begin(Values),
                                        std::min(Count, Values.size()));
}

} // namespace ascc::runtime
#endif
