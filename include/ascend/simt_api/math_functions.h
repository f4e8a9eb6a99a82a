//===- math_functions.h - Mathematics on float and integers -----*- C++ -*-===//
//
// Many of these are named as the C library's. They overload those by side, so
// host code keeps the library's, whichever header comes first.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_SIMT_API_MATH_FUNCTIONS_H
#define ASCC_ASCEND_SIMT_API_MATH_FUNCTIONS_H

#include "../ascc_detail/numbers/special_functions.h"
#include "../ascc_detail/simt/float_intrinsics.h"
#include "math_constants.h"

// The tag keeps the symbol apart from that of a host function of the user's.
#define ASCC_MATH_API __attribute__((abi_tag("aicore"))) ASCC_SIMT_API
#define ASCC_ORDER_API                                                         \
  __attribute__((abi_tag("aicore"))) ASCC_DEVICE_API constexpr

#define ASCC_MATH(Result, name, parameters, expression)                        \
  ASCC_MATH_API Result name parameters {                                       \
    return static_cast<Result>(expression);                                    \
  }
#include "../ascc_detail/simt/math_functions.def"

// A function that takes a pointer is a template, for every memory. The plain
// overload beside it is what makes it win against the C library's.

/// Splits 'x' into a fraction in [0.5, 1) and the power of two 'exp'.
template <typename Int> ASCC_MATH_API float frexpf(float x, Int *exp) {
  int Exponent = 0;
  const float Fraction = __builtin_frexpf(x, &Exponent);
  *exp = __builtin_isfinite(x) ? Exponent : 0;
  return Fraction;
}
/// Splits 'x' into a fraction in [0.5, 1) and the power of two 'exp'.
ASCC_MATH_API float frexpf(float x, int *exp) { return frexpf<int>(x, exp); }

/// The fractional part of 'x'; 'n' gets the whole part.
template <typename Float> ASCC_MATH_API float modff(float x, Float *n) {
  const float Whole = truncf(x);
  *n = Whole;
  return __builtin_copysignf(__builtin_isinf(x) ? 0 : x - Whole, x);
}
/// The fractional part of 'x'; 'n' gets the whole part.
ASCC_MATH_API float modff(float x, float *n) { return modff<float>(x, n); }

/// remainderf(x, y); 'quo' gets the quotient's sign and its three low bits.
template <typename Int>
ASCC_MATH_API float remquof(float x, float y, Int *quo) {
  int Quotient = 0;
  const float Remainder = __builtin_remquof(x, y, &Quotient);
  *quo = Quotient % (ASCRT_REMQUO_MASK_F + 1);
  return Remainder;
}
/// remainderf(x, y); 'quo' gets the quotient's sign and its three low bits.
ASCC_MATH_API float remquof(float x, float y, int *quo) {
  return remquof<int>(x, y, quo);
}

/// Stores the sine and the cosine of 'x'.
template <typename Sine, typename Cosine>
ASCC_MATH_API void sincosf(float x, Sine *s, Cosine *c) {
  *s = sinf(x);
  *c = cosf(x);
}
/// Stores the sine and the cosine of 'x'.
ASCC_MATH_API void sincosf(float x, float *s, float *c) {
  sincosf<float, float>(x, s, c);
}

/// Stores the sine and the cosine of x * pi.
template <typename Sine, typename Cosine>
ASCC_MATH_API void sincospif(float x, Sine *s, Cosine *c) {
  *s = sinpif(x);
  *c = cospif(x);
}

/// The Euclidean length of the first 'n' values, and of at least one.
template <typename Float> ASCC_MATH_API float normf(int n, Float *a) {
  return float(ascc::detail::length(n, a));
}
/// 1 / normf(n, a).
template <typename Float> ASCC_MATH_API float rnormf(int n, Float *a) {
  return float(1 / ascc::detail::length(n, a));
}

// Templates, because <math.h> has these for float as constexpr functions, which
// are on both sides already.
#define ASCC_CLASSIFY(Result, name)                                            \
  template <typename T,                                                        \
            ascc::detail::EnableIf<__is_same(T, float) ||                      \
                                   ascc::detail::IsHalfType<T>> = 0>           \
  ASCC_MATH_API Result name(T x) {                                             \
    return __builtin_##name(float(x)) != 0;                                    \
  }
/// Whether 'x' is neither infinite nor a NaN.
ASCC_CLASSIFY(bool, isfinite)
/// Whether 'x' is infinite.
ASCC_CLASSIFY(bool, isinf)
/// Whether 'x' is a NaN.
ASCC_CLASSIFY(bool, isnan)
/// The sign bit of 'x', as 0 or 1.
ASCC_CLASSIFY(int, signbit)
#undef ASCC_CLASSIFY

#define ASCC_ABSOLUTE(name, T)                                                 \
  ASCC_ORDER_API T name(T x) {                                                 \
    return x < 0 ? static_cast<T>(-static_cast<unsigned T>(x)) : x;            \
  }
/// The absolute value; the most negative value stays as it is.
ASCC_ABSOLUTE(abs, int)
/// The absolute value; the most negative value stays as it is.
ASCC_ABSOLUTE(abs, long)
/// The absolute value; the most negative value stays as it is.
ASCC_ABSOLUTE(abs, long long)
/// The absolute value; the most negative value stays as it is.
ASCC_ABSOLUTE(labs, long)
/// The absolute value; the most negative value stays as it is.
ASCC_ABSOLUTE(llabs, long long)
#undef ASCC_ABSOLUTE

#define ASCC_PICK(name, T, op)                                                 \
  ASCC_ORDER_API T name(T x, T y) { return y op x ? y : x; }
#define ASCC_PICK_BOTH_SIGNS(name, T, op)                                      \
  ASCC_PICK(name, T, op) ASCC_PICK(name, unsigned T, op)
#define ASCC_EXTREME(name, op)                                                 \
  ASCC_PICK_BOTH_SIGNS(name, char, op)                                         \
  ASCC_PICK_BOTH_SIGNS(name, short, op)                                        \
  ASCC_PICK_BOTH_SIGNS(name, int, op)                                          \
  ASCC_PICK_BOTH_SIGNS(name, long, op)                                         \
  ASCC_PICK_BOTH_SIGNS(name, long long, op)                                    \
  ASCC_PICK(u##name, unsigned, op)                                             \
  ASCC_PICK(ll##name, long long, op)                                           \
  ASCC_PICK(ull##name, unsigned long long, op)
/// The smaller of the two.
ASCC_EXTREME(min, <)
/// The larger of the two.
ASCC_EXTREME(max, >)
#undef ASCC_EXTREME
#undef ASCC_PICK_BOTH_SIGNS
#undef ASCC_PICK

#undef ASCC_ORDER_API
#undef ASCC_MATH_API

#endif // ASCC_ASCEND_SIMT_API_MATH_FUNCTIONS_H
