//===- scalar_types.h - The scalar types of Ascend C ------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_SCALAR_TYPES_H
#define ASCC_ASCEND_ASCC_DETAIL_SCALAR_TYPES_H

#include "keywords.h"

// The same as <stdint.h> gives, without its cost.
typedef __INT8_TYPE__ int8_t;
typedef __INT16_TYPE__ int16_t;
typedef __INT32_TYPE__ int32_t;
typedef __INT64_TYPE__ int64_t;
typedef __UINT8_TYPE__ uint8_t;
typedef __UINT16_TYPE__ uint16_t;
typedef __UINT32_TYPE__ uint32_t;
typedef __UINT64_TYPE__ uint64_t;
typedef __UINTPTR_TYPE__ uintptr_t;
typedef __SIZE_TYPE__ size_t;

typedef _Float16 half;

struct bfloat16_t;

namespace ascc::detail {

template <bool Condition, typename T> struct EnableIfImpl {};
template <typename T> struct EnableIfImpl<true, T> {
  using Type = T;
};
template <bool Condition, typename T = int>
using EnableIf = typename EnableIfImpl<Condition, T>::Type;

template <typename T>
inline constexpr bool IsInteger = __is_integral(T) || __is_enum(T);
template <typename T> inline constexpr bool IsBFloat = __is_same(T, bfloat16_t);
template <typename T>
inline constexpr bool IsHalfType = __is_same(T, half) || IsBFloat<T>;

/// Whether 'A op B' is a bfloat16_t, as it would be for a built-in type.
template <typename A, typename B>
inline constexpr bool YieldsBFloat =
    (IsBFloat<A> && (IsBFloat<B> || IsInteger<B>)) ||
    (IsInteger<A> && IsBFloat<B>);

template <typename A, typename B>
inline constexpr bool AreBothHalves =
    (IsBFloat<A> && __is_same(B, half)) || (__is_same(A, half) && IsBFloat<B>);

/// Rounds to the nearest, ties to even.
ASCC_COMMON_API constexpr uint16_t roundToBFloat(float Value) {
  const auto Bits = __builtin_bit_cast(uint32_t, Value);
  if ((Bits & 0x7FFFFFFF) > 0x7F800000)
    return uint16_t(Bits >> 16 | 0x40);
  return uint16_t((Bits + 0x7FFF + (Bits >> 16 & 1)) >> 16);
}

/// A subnormal number becomes the zero of its sign.
ASCC_COMMON_API constexpr float flushed(float Value) {
  const auto Bits = __builtin_bit_cast(uint32_t, Value);
  return __builtin_bit_cast(float, Bits & 0x7F800000 ? Bits : Bits & 1U << 31);
}

/// Rounds to odd, which makes a second rounding to fewer bits exact.
ASCC_COMMON_API constexpr float narrowToOdd(long double Value) {
  const auto Near = float(Value);
  auto Bits = __builtin_bit_cast(uint32_t, Near);
  if (Near < Value || Near > Value)
    Bits = (Bits - ((Near > Value) == (Value > 0))) | 1;
  return __builtin_bit_cast(float, Bits);
}

} // namespace ascc::detail

/// The upper half of a float. It is a class because Clang refuses to convert
/// between its built-in __bf16 and half.
struct ASCC_BUILTIN_TYPE bfloat16_t {
  uint16_t Bits;

  bfloat16_t() = default;

  template <typename T,
            ascc::detail::EnableIf<__is_arithmetic(T) || __is_enum(T)> = 0>
  __attribute__((annotate("ascc.narrows")))
  ASCC_COMMON_API constexpr bfloat16_t(T value)
      : Bits(ascc::detail::roundToBFloat(
            sizeof(T) <= 2 || __is_same(T, float)
                ? float(value)
                : ascc::detail::narrowToOdd(static_cast<long double>(value)))) {
  }

  // Templates, so that the type stays trivially copyable.
  template <typename = void>
  ASCC_COMMON_API bfloat16_t(const volatile bfloat16_t &other)
      : Bits(other.Bits) {}
  template <typename = void>
  // NOLINTNEXTLINE(misc-unconventional-assign-operator)
  ASCC_COMMON_API void operator=(bfloat16_t other) volatile {
    Bits = other.Bits;
  }

  ASCC_COMMON_API constexpr operator float() const {
    return __builtin_bit_cast(float, uint32_t(Bits) << 16);
  }
  ASCC_COMMON_API operator float() const volatile {
    return __builtin_bit_cast(float, uint32_t(Bits) << 16);
  }

  ASCC_COMMON_API constexpr bfloat16_t operator+() const { return *this; }
  ASCC_COMMON_API constexpr bfloat16_t operator-() const {
    return __builtin_bit_cast(bfloat16_t, uint16_t(Bits ^ 0x8000));
  }

#define ASCC_BFLOAT_OPERATOR(op, widen)                                        \
  template <typename A, typename B,                                            \
            ascc::detail::EnableIf<ascc::detail::YieldsBFloat<A, B>> = 0>      \
  ASCC_COMMON_API friend constexpr bfloat16_t operator op(A a, B b) {          \
    return widen(bfloat16_t(a)) op widen(bfloat16_t(b));                       \
  }                                                                            \
  template <typename T>                                                        \
  ASCC_COMMON_API constexpr bfloat16_t &operator op## = (T other) {            \
    return *this = bfloat16_t(*this op other);                                 \
  }
  ASCC_BFLOAT_OPERATOR(+, float)
  ASCC_BFLOAT_OPERATOR(-, float)
  ASCC_BFLOAT_OPERATOR(*, float)
  ASCC_BFLOAT_OPERATOR(/, ascc::detail::flushed)
#undef ASCC_BFLOAT_OPERATOR

  // These use no operator of the class, since every file would pay for
  // choosing it among the built-in ones.
  ASCC_COMMON_API constexpr bfloat16_t &operator++() {
    Bits = ascc::detail::roundToBFloat(operator float() + 1);
    return *this;
  }
  ASCC_COMMON_API constexpr bfloat16_t &operator--() {
    Bits = ascc::detail::roundToBFloat(operator float() - 1);
    return *this;
  }
  ASCC_COMMON_API constexpr bfloat16_t operator++(int) {
    const bfloat16_t Old = *this;
    operator++();
    return Old;
  }
  ASCC_COMMON_API constexpr bfloat16_t operator--(int) {
    const bfloat16_t Old = *this;
    operator--();
    return Old;
  }
};

// Neither of the two holds every value of the other, so they meet in float.
#define ASCC_MIXED_OPERATOR(op)                                                \
  template <typename A, typename B,                                            \
            ascc::detail::EnableIf<ascc::detail::AreBothHalves<A, B>> = 0>     \
  ASCC_COMMON_API constexpr auto operator op(A a, B b) {                       \
    return float(a) op float(b);                                               \
  }
ASCC_MIXED_OPERATOR(+)
ASCC_MIXED_OPERATOR(-)
ASCC_MIXED_OPERATOR(*)
ASCC_MIXED_OPERATOR(/)
ASCC_MIXED_OPERATOR(==)
ASCC_MIXED_OPERATOR(!=)
ASCC_MIXED_OPERATOR(<)
ASCC_MIXED_OPERATOR(<=)
ASCC_MIXED_OPERATOR(>)
ASCC_MIXED_OPERATOR(>=)
#undef ASCC_MIXED_OPERATOR

// Storage types: the language gives them no operators.
#define ASCC_STORAGE_TYPE(name)                                                \
  struct ASCC_BUILTIN_TYPE name {                                              \
    uint8_t Bits;                                                              \
  };
ASCC_STORAGE_TYPE(hifloat8_t)
ASCC_STORAGE_TYPE(fp8_e4m3fn_t)
ASCC_STORAGE_TYPE(fp8_e5m2_t)
ASCC_STORAGE_TYPE(fp8_e8m0_t)
ASCC_STORAGE_TYPE(fp4x2_e2m1_t)
ASCC_STORAGE_TYPE(fp4x2_e1m2_t)
ASCC_STORAGE_TYPE(int4x2_t)
#undef ASCC_STORAGE_TYPE

typedef fp8_e4m3fn_t float8_e4m3_t;
typedef fp8_e5m2_t float8_e5m2_t;
typedef fp8_e8m0_t float8_e8m0_t;
typedef fp4x2_e2m1_t float4_e2m1x2_t;
typedef fp4x2_e1m2_t float4_e1m2x2_t;

#endif // ASCC_ASCEND_ASCC_DETAIL_SCALAR_TYPES_H
