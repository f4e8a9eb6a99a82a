//===- half_functions.h - Functions of half and bfloat16_t ------*- C++ -*-===//
//
// The two types share their functions' names, so each is one template. All
// compute in float, whose 24 bits make the second rounding of a sum, a product
// or a quotient harmless.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_SIMT_API_HALF_FUNCTIONS_H
#define ASCC_ASCEND_SIMT_API_HALF_FUNCTIONS_H

#include "../ascc_detail/short_vectors.h"
#include "math_functions.h"

namespace ascc::detail {

template <bool HasHalf, bool HasBFloat> struct HalfAmongImpl {};
template <> struct HalfAmongImpl<true, false> {
  using Type = half;
};
template <> struct HalfAmongImpl<false, true> {
  using Type = bfloat16_t;
};
/// The one of half and bfloat16_t that some argument has; the other arguments
/// are converted to it. Overloads would make (bfloat16_t, float) ambiguous.
template <typename... T>
using HalfAmong = typename HalfAmongImpl<(__is_same(T, half) || ...),
                                         (IsBFloat<T> || ...)>::Type;

/// X * Y + Z, rounded to odd so that it can be rounded once more.
ASCC_COMMON_API float fuseToOdd(float X, float Y, float Z) {
  // The product is exact, and Knuth's two-sum gives the error of the sum.
  const double Product = double(X) * Y, Sum = Product + Z;
  const double Part = Sum - Product;
  const double Error = (Product - (Sum - Part)) + (Z - Part);
  const auto Near = float(Sum);
  const double Rest = (Sum - Near) + Error;
  auto Bits = __builtin_bit_cast(uint32_t, Near);
  if (Rest < 0 || Rest > 0)
    Bits = (Bits - ((Rest < 0) == (Sum > 0))) | 1;
  return __builtin_bit_cast(float, Bits);
}

} // namespace ascc::detail

// Each of these defines a function of scalars, and one of the lanes of pairs.
// The expression has the arguments as X, Y and Z, of type T.

#define ASCC_HALF_UNARY(name, pairName, expression)                            \
  template <typename T>                                                        \
  ASCC_SIMT_API ascc::detail::HalfAmong<T> name(const T x) {                   \
    const T X = x;                                                             \
    return expression;                                                         \
  }                                                                            \
  template <typename T>                                                        \
  ASCC_SIMT_API ascc::HalfPair<T> pairName(const ascc::ShortVector<T, 2> x) {  \
    return {name(x.x), name(x.y)};                                             \
  }

#define ASCC_HALF_SCALARS(Result, name, expression)                            \
  template <typename A, typename B,                                            \
            typename T = ascc::detail::HalfAmong<A, B>>                        \
  ASCC_SIMT_API Result name(const A x, const B y) {                            \
    const T X = x, Y = y;                                                      \
    return expression;                                                         \
  }

#define ASCC_HALF_PAIRS(Result, name, ...)                                     \
  template <typename T>                                                        \
  ASCC_SIMT_API Result name(const ascc::ShortVector<T, 2> x,                   \
                            const ascc::HalfPair<T> y) {                       \
    return __VA_ARGS__;                                                        \
  }

#define ASCC_HALF_BINARY(name, pairName, expression)                           \
  ASCC_HALF_SCALARS(T, name, expression)                                       \
  ASCC_HALF_PAIRS(ascc::HalfPair<T>, pairName, {name(x.x, y.x), name(x.y, y.y)})

#define ASCC_HALF_TERNARY(name, pairName, expression)                          \
  template <typename A, typename B, typename C,                                \
            typename T = ascc::detail::HalfAmong<A, B, C>>                     \
  ASCC_SIMT_API T name(const A x, const B y, const C z) {                      \
    const T X = x, Y = y, Z = z;                                               \
    return expression;                                                         \
  }                                                                            \
  template <typename T>                                                        \
  ASCC_SIMT_API ascc::HalfPair<T> pairName(const ascc::ShortVector<T, 2> x,    \
                                           const ascc::HalfPair<T> y,          \
                                           const ascc::HalfPair<T> z) {        \
    return {name(x.x, y.x, z.x), name(x.y, y.y, z.y)};                         \
  }

/// Defines the comparisons of pairs, given the one of scalars that they apply.
#define ASCC_PAIR_COMPARISONS(name, compare)                                   \
  ASCC_HALF_PAIRS(                                                             \
      ascc::HalfPair<T>, __h##name##x2,                                        \
      {compare(x.x, y.x) ? T(1) : T(0), compare(x.y, y.y) ? T(1) : T(0)})      \
  ASCC_HALF_PAIRS(unsigned, __h##name##x2_mask,                                \
                  (compare(x.x, y.x) ? 0xFFFFU : 0) |                          \
                      (compare(x.y, y.y) ? 0xFFFF0000U : 0))                   \
  ASCC_HALF_PAIRS(bool, __hb##name##x2, compare(x.x, y.x) && compare(x.y, y.y))

#define ASCC_HALF_COMPARISON(name, expression)                                 \
  ASCC_HALF_SCALARS(bool, __h##name, expression)                               \
  ASCC_PAIR_COMPARISONS(name, __h##name)

#include "half_functions.def"

#undef ASCC_HALF_COMPARISON
#undef ASCC_PAIR_COMPARISONS
#undef ASCC_HALF_TERNARY
#undef ASCC_HALF_BINARY
#undef ASCC_HALF_PAIRS
#undef ASCC_HALF_SCALARS
#undef ASCC_HALF_UNARY

/// Whether 'x' is infinite.
template <typename T, typename = ascc::detail::HalfAmong<T>>
ASCC_SIMT_API bool __hisinf(const T x) {
  return __builtin_isinf(float(x));
}

/// Whether 'x' is a NaN.
template <typename T, typename = ascc::detail::HalfAmong<T>>
ASCC_SIMT_API bool __hisnan(const T x) {
  return __builtin_isnan(float(x));
}

/// 1 in each lane that is a NaN, and else 0.
template <typename T>
ASCC_SIMT_API ascc::HalfPair<T> __isnanx2(const ascc::ShortVector<T, 2> x) {
  return __hneux2(x, x);
}

/// x * y + z on complex numbers, whose real part is the low lane.
template <typename T>
ASCC_SIMT_API ascc::HalfPair<T> __hcmadd(const ascc::ShortVector<T, 2> x,
                                         const ascc::HalfPair<T> y,
                                         const ascc::HalfPair<T> z) {
  return {__hfma(-x.y, y.y, __hfma(x.x, y.x, z.x)),
          __hfma(x.y, y.x, __hfma(x.x, y.y, z.y))};
}

#endif // ASCC_ASCEND_SIMT_API_HALF_FUNCTIONS_H
