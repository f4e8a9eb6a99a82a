//===- rounding.h - Conversions in each rounding mode -----------*- C++ -*-===//
//
// All inline, and with no branch that cannot become a select, so that a thread
// loop which converts can be vectorised.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_NUMBERS_ROUNDING_H
#define ASCC_ASCEND_ASCC_DETAIL_NUMBERS_ROUNDING_H

#include "../scalar_types.h"

namespace ascc::detail {

enum class Rounding { NearestEven, NearestAway, TowardZero, Down, Up, Odd };

/// The layout of a type that is narrower than float.
template <int Exponent, int Fraction, uint32_t LargestFinite> struct Format {
  static constexpr int ExponentBits = Exponent, FractionBits = Fraction;
  static constexpr uint32_t Largest = LargestFinite;
};
template <typename T> struct FormatOf;
template <> struct FormatOf<half> : Format<5, 10, 0x7BFF> {};
template <> struct FormatOf<bfloat16_t> : Format<8, 7, 0x7F7F> {};
template <> struct FormatOf<fp8_e4m3fn_t> : Format<4, 3, 0x7E> {};
template <> struct FormatOf<fp8_e5m2_t> : Format<5, 2, 0x7B> {};

/// Shifts a magnitude right, and rounds.
template <int Dropped, typename Bits>
ASCC_COMMON_API Bits roundOff(Bits Magnitude, bool IsNegative, Rounding Mode) {
  constexpr Bits Rest = (Bits(1) << Dropped) - 1;
  const Bits Kept = Magnitude >> Dropped;
  if (Mode == Rounding::Odd)
    return Kept | Bits((Magnitude & Rest) != 0);
  Bits Carry = Mode == (IsNegative ? Rounding::Down : Rounding::Up) ? Rest : 0;
  if (Mode == Rounding::NearestEven)
    Carry = Rest / 2 + (Kept & 1);
  else if (Mode == Rounding::NearestAway)
    Carry = Rest / 2 + 1;
  return (Magnitude + Carry) >> Dropped;
}

/// Unlike IEEE 754, every mode overflows to infinity if the rounded value does
/// not fit. Saturation makes that the largest finite value, and a NaN 0.
template <typename T>
ASCC_COMMON_API T narrow(float Value, Rounding Mode, bool Saturates = false) {
  using F = FormatOf<T>;
  constexpr int Dropped = 23 - F::FractionBits;
  constexpr uint32_t Bias = (1U << (F::ExponentBits - 1)) - 1;
  const auto Bits = __builtin_bit_cast(uint32_t, Value);
  const uint32_t Magnitude = Bits & 0x7FFFFFFF;

  uint32_t Aligned = Magnitude - ((127 - Bias) << 23);
  if constexpr (Bias < 127) {
    // A subnormal result is a multiple of one unit. The last bit records
    // whether anything lies below it.
    if (Magnitude < (128 - Bias) << 23) {
      const float Units = __builtin_fabsf(Value) *
                          __builtin_bit_cast(float, (149 + Bias) << 23);
      Aligned = int32_t(Units) | int32_t(float(int32_t(Units)) != Units);
    }
  }
  uint32_t Result = roundOff<Dropped>(Aligned, Bits >> 31, Mode);
  if (Result > F::Largest)
    Result = F::Largest + !Saturates;
  Result |= Bits >> 31 << (F::ExponentBits + F::FractionBits);
  if (Magnitude > 0x7F800000)
    Result = Saturates ? 0 : Result | ((Bits & 0x7FFFFF) | 0x400000) >> Dropped;

  if constexpr (sizeof(T) == 1)
    return {uint8_t(Result)};
  else
    return __builtin_bit_cast(T, uint16_t(Result));
}

/// Rounds to a whole number.
ASCC_COMMON_API float roundToIntegral(float Value, Rounding Mode) {
  const float Magnitude = __builtin_fabsf(Value);
  if (!(Magnitude < 0x1p23F))
    return Value;
  const auto Whole = int32_t(Magnitude);
  const float Fraction = Magnitude - float(Whole);
  bool GoesOut =
      Fraction > 0 && Mode == (Value < 0 ? Rounding::Down : Rounding::Up);
  if (Mode == Rounding::NearestEven)
    GoesOut = Fraction > 0.5F || (Fraction == 0.5F && (Whole & 1));
  else if (Mode == Rounding::NearestAway)
    GoesOut = Fraction >= 0.5F;
  return __builtin_copysignf(float(Whole + GoesOut), Value);
}

/// Always saturates, and makes a NaN 0.
template <typename T> ASCC_COMMON_API T toInteger(float Value, Rounding Mode) {
  constexpr T Least = T(-1) < 0 ? T(1ULL << (8 * sizeof(T) - 1)) : 0;
  constexpr T Most = ~Least;
  const float Whole = roundToIntegral(Value, Mode);
  if (Whole >= float(Most))
    return Most;
  if (Whole > float(Least))
    return T(Whole);
  return __builtin_isnan(Whole) ? 0 : Least;
}

template <typename T>
ASCC_COMMON_API float fromInteger(T Value, Rounding Mode) {
  if (Mode == Rounding::NearestEven)
    return float(Value);
  // A double holds the integer, or else its rounding to odd.
  auto Wide = double(Value);
  if constexpr (sizeof(T) == 8)
    if (__builtin_fabs(Wide) >= 0x1p53)
      Wide = double((Value | ((Value & 0x7FF) + 0x7FF)) & ~T(0x7FF));
  const auto Bits = __builtin_bit_cast(uint64_t, Wide);
  return float(
      __builtin_bit_cast(double, roundOff<29>(Bits, Bits >> 63, Mode) << 29));
}

/// Between any two of float, the 16-bit floating types and the integers. From
/// a type to itself it rounds to a whole number.
template <typename To, typename From>
ASCC_COMMON_API To convert(From Value, Rounding Mode, bool Saturates = false) {
  if constexpr (IsInteger<To>)
    return toInteger<To>(Value, Mode);
  else if constexpr (__is_same(To, From))
    return roundToIntegral(Value, Mode);
  else if constexpr (__is_same(To, float))
    return fromInteger(Value, Mode);
  else if constexpr (IsInteger<From>)
    return narrow<To>(fromInteger(Value, Rounding::Odd), Mode, Saturates);
  else
    return narrow<To>(Value, Mode, Saturates);
}

} // namespace ascc::detail

#endif // ASCC_ASCEND_ASCC_DETAIL_NUMBERS_ROUNDING_H
