//===- special_functions.h - What the C library lacks -----------*- C++ -*-===//
//
// These compute in double, which leaves a float's result within one ULP.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_NUMBERS_SPECIAL_FUNCTIONS_H
#define ASCC_ASCEND_ASCC_DETAIL_NUMBERS_SPECIAL_FUNCTIONS_H

#include "../scalar_types.h"

namespace ascc::detail {

inline constexpr double Pi = 3.14159265358979323846;
inline constexpr double SqrtPi = 1.77245385090551602730;
inline constexpr double SqrtTwo = 1.41421356237309504880;

// The C library's, for which Clang has no built-in. Including <math.h> would
// be slow, and would declare names that a program may have taken.
double besselJ(int Order, double X) noexcept __asm__("jn");
double besselY(int Order, double X) noexcept __asm__("yn");
double logGamma(double X, int *Sign) noexcept __asm__("lgamma_r");

/// The plain lgamma writes to a global, for which threads would race.
ASCC_API double logGamma(double X) {
  int Sign = 0;
  return logGamma(X, &Sign);
}

/// X > Y, where +0 is above -0.
ASCC_COMMON_API bool isAbove(float X, float Y) {
  return X > Y || (X == Y && __builtin_signbit(Y) && !__builtin_signbit(X));
}

/// X modulo 2, in [-1, 1]. The device gives a NaN where X * pi is no float.
ASCC_API double halfTurns(float X) {
  if (!__builtin_isfinite(X * float(Pi)))
    return __builtin_nan("");
  return X - 2 * __builtin_rint(X / 2.0);
}

ASCC_API double sinPi(float X) {
  const double Angle = halfTurns(X), Size = __builtin_fabs(Angle);
  const double Sine = __builtin_sin(Pi * (Size > 0.5 ? 1 - Size : Size));
  return __builtin_copysign(Sine, Sine == 0 ? X : Angle);
}

ASCC_API double cosPi(float X) {
  return __builtin_sin(Pi * (0.5 - __builtin_fabs(halfTurns(X))));
}

/// exp(X * X) * erfc(X).
ASCC_API double scaledErfc(double X) {
  if (X < 25)
    return __builtin_exp(X * X) * __builtin_erfc(X);
  // The start of the asymptotic series, where the factors leave double's range.
  const double H = 0.5 / (X * X);
  return (1 - H * (1 - 3 * H * (1 - 5 * H))) / (X * SqrtPi);
}

/// The X whose erf is Erf and whose erfc is Erfc. Near 0 only the first
/// argument is precise enough, and in the tails only the second.
ASCC_API double invertErf(double Erf, double Erfc) {
  // Newton's method, on functions that are concave and so cannot mislead it.
  constexpr int Steps = 4;
  if (__builtin_fabs(Erf) < 0.5) {
    double X = Erf * SqrtPi / 2;
    for (int I = 0; I < Steps; ++I)
      X -= (__builtin_erf(X) - Erf) * __builtin_exp(X * X) * SqrtPi / 2;
    return X;
  }
  const double Tail = Erf > 0 ? Erfc : 2 - Erfc;
  double X = __builtin_sqrt(-__builtin_log(Tail));
  for (int I = 0; I < Steps && Tail > 0; ++I)
    X += __builtin_log(__builtin_erfc(X) / Tail) * scaledErfc(X) * SqrtPi / 2;
  return __builtin_copysign(X, Erf);
}

/// The modified Bessel function of order 0 or 1, by its power series.
ASCC_API double besselI(int Order, double X) {
  double Term = Order ? X / 2 : 1;
  if (__builtin_fabs(X) > 100)
    return Term * __builtin_inf();
  double Sum = Term;
  for (int K = 1; __builtin_fabs(Term) > __builtin_fabs(Sum) * 0x1p-53; ++K) {
    Term *= X * X / (4 * K * (K + Order));
    Sum += Term;
  }
  return Sum;
}

/// The Euclidean length of the first Count values, and of at least one.
template <typename T> ASCC_API double length(int Count, T *Values) {
  double Squares = 0;
  bool HasInfinity = false, AreAllSubnormal = Count > 0;
  for (int I = 0; I == 0 || I < Count; ++I) {
    const float Value = Values[I];
    Squares += double(Value) * Value;
    HasInfinity |= bool(__builtin_isinf(Value));
    AreAllSubnormal &= bool(__builtin_issubnormal(Value));
  }
  // The device scales by a division, which then sees 0 / 0.
  if (AreAllSubnormal)
    return __builtin_nan("");
  return HasInfinity ? __builtin_inf() : __builtin_sqrt(Squares);
}

template <typename... T> ASCC_API double lengthOf(T... Coordinates) {
  const float Values[] = {Coordinates...};
  return length(sizeof...(T), Values);
}

} // namespace ascc::detail

#endif // ASCC_ASCEND_ASCC_DETAIL_NUMBERS_SPECIAL_FUNCTIONS_H
