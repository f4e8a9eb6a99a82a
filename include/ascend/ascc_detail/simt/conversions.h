//===- conversions.h - Declaring families of conversions --------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_SIMT_CONVERSIONS_H
#define ASCC_ASCEND_ASCC_DETAIL_SIMT_CONVERSIONS_H

#include "../numbers/rounding.h"
#include "../operands.h"

namespace ascc::detail {

/// Pure SIMT has no control register, and there the _sat forms do nothing.
#ifdef __ASCC_SIMT__
inline constexpr bool CanSaturate = false;
#else
inline constexpr bool CanSaturate = true;
#endif

/// Whether a _sat form does saturate. Between floating types that takes
/// CTRL[60] to be 0.
template <typename From> ASCC_COMMON_API bool saturates() {
  return CanSaturate &&
         (IsInteger<From> || __ascc_query(abi::Query::SaturatesByInstruction));
}

template <typename To>
ASCC_COMMON_API To convert(float2 Pair, Rounding Mode, bool Saturates = false) {
  using Lane = decltype(To::x);
  return {narrow<Lane>(Pair.x, Mode, Saturates),
          narrow<Lane>(Pair.y, Mode, Saturates)};
}

} // namespace ascc::detail

/// Defines one mode of a conversion.
#define ASCC_CONVERSION(name, To, From, mode)                                  \
  ASCC_SIMT_API To name(const From x) {                                        \
    return ascc::detail::convert<To>(x, ascc::detail::Rounding::mode);         \
  }

/// Defines one mode of a conversion, and its _sat form.
#define ASCC_SATURATING_CONVERSION(name, To, From, mode)                       \
  ASCC_CONVERSION(name, To, From, mode)                                        \
  ASCC_SIMT_API To name##_sat(const From x) {                                  \
    return ascc::detail::convert<To>(x, ascc::detail::Rounding::mode,          \
                                     ascc::detail::saturates<From>());         \
  }

// clang-format off
/// Calls one of those two for the five modes that every conversion has.
#define ASCC_IN_EACH_MODE(define, name, To, From)                              \
  define(name##_rn, To, From, NearestEven)                                     \
  define(name##_rna, To, From, NearestAway)                                    \
  define(name##_rz, To, From, TowardZero)                                      \
  define(name##_rd, To, From, Down)                                            \
  define(name##_ru, To, From, Up)

#define ASCC_CONVERSIONS(...) ASCC_IN_EACH_MODE(ASCC_CONVERSION, __VA_ARGS__)
#define ASCC_SATURATING_CONVERSIONS(...)                                       \
  ASCC_IN_EACH_MODE(ASCC_SATURATING_CONVERSION, __VA_ARGS__)

/// Defines the conversions from a floating type to the four integer types.
#define ASCC_TO_INTEGERS(name, From)                                           \
  ASCC_CONVERSIONS(__##name##2int, int, From)                                  \
  ASCC_CONVERSIONS(__##name##2uint, unsigned, From)                            \
  ASCC_CONVERSIONS(__##name##2ll, long long, From)                             \
  ASCC_CONVERSIONS(__##name##2ull, unsigned long long, From)

/// Defines those the other way; 'narrow' defines the two from 32 bits.
#define ASCC_FROM_INTEGERS(name, To, narrow)                                   \
  narrow(__int2##name, To, int)                                                \
  narrow(__uint2##name, To, unsigned)                                          \
  ASCC_CONVERSIONS(__ll2##name, To, long long)                                 \
  ASCC_CONVERSIONS(__ull2##name, To, unsigned long long)
// clang-format on

/// Defines a function that keeps its argument's bits.
#define ASCC_REINTERPRETATION(name, To, From)                                  \
  ASCC_SIMT_API To name(const From x) { return __builtin_bit_cast(To, x); }

#endif // ASCC_ASCEND_ASCC_DETAIL_SIMT_CONVERSIONS_H
