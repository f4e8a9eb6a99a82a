//===- hifloat8.h - The tapered 8-bit floating type -------------*- C++ -*-===//
//
// After the sign, a prefix says how many bits the exponent has; the fraction
// gets the rest. The exponent is a sign and a magnitude without its leading 1.
//
//   Exponent     Prefix   Fraction bits
//   0            0001     3
//   1            001      3
//   2 to 3       01       3
//   4 to 7       10       2
//   8 to 15      11       1
//   -22 to -16   0000     0; the last three bits are the exponent plus 23
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_NUMBERS_HIFLOAT8_H
#define ASCC_ASCEND_ASCC_DETAIL_NUMBERS_HIFLOAT8_H

#include "../scalar_types.h"

namespace ascc::detail::hifloat8 {

inline constexpr uint8_t NaN = 0x80, Infinity = 0x6F;
inline constexpr int LeastExponent = -22, LeastNormalExponent = -15;

/// The number of bits in the field of a normal number's exponent.
ASCC_COMMON_API int exponentBits(int Exponent) {
  const int Size = Exponent < 0 ? -Exponent : Exponent;
  return (Size >= 1) + (Size >= 2) + (Size >= 4) + (Size >= 8);
}

ASCC_COMMON_API int fractionBits(int ExponentBits) {
  return ExponentBits <= 2 ? 3 : 5 - ExponentBits;
}

ASCC_COMMON_API float widen(hifloat8_t Value) {
  const uint32_t Code = Value.Bits & 0x7F, Sign = uint32_t(Value.Bits >> 7)
                                                  << 31;
  if (Code == 0)
    return Sign ? __builtin_nanf("") : 0;
  if (Code == Infinity)
    return __builtin_bit_cast(float, Sign | 0x7F800000);
  if (Code < 0x08)
    return __builtin_bit_cast(float, Sign | (127 + Code - 23) << 23);

  const int Width = Code >= 0x20 ? int(Code >> 5) + 1 : int(Code >> 4);
  const int Kept = fractionBits(Width);
  const int Leading = 1 << Width >> 1;
  const int Field = int(Code >> Kept) & ((1 << Width) - 1);
  const int Exponent = Field & Leading ? -Field : Field | Leading;
  return __builtin_bit_cast(float, Sign | uint32_t(127 + Exponent) << 23 |
                                       (Code << (23 - Kept) & 0x7FFFFF));
}

/// The code of a positive float that needs no rounding.
ASCC_COMMON_API uint8_t encode(uint32_t Bits) {
  const int Exponent = int(Bits >> 23) - 127;
  if (Exponent > 15)
    return Infinity;
  if (Exponent < LeastNormalExponent)
    return Exponent < LeastExponent ? 0 : Exponent + 23;
  const int Width = exponentBits(Exponent), Kept = fractionBits(Width);
  const int Prefix = Width >= 2 ? (Width - 1) << 5 : 8 << Width;
  const int Field = Exponent < 0 ? -Exponent : Exponent - (1 << Width >> 1);
  return Prefix | Field << Kept | (Bits & 0x7FFFFF) >> (23 - Kept);
}

/// The threshold that rounds ties away from zero.
inline constexpr uint32_t Halfway = 1 << 13;

/// Hybrid rounding takes its threshold from the value's own lowest bits.
ASCC_COMMON_API uint32_t hybridThreshold(float Value) {
  return __builtin_bit_cast(uint32_t, Value) & 0x3FFF;
}
ASCC_COMMON_API uint32_t hybridThreshold(half Value) {
  return ((__builtin_bit_cast(uint16_t, Value) & 1U) << 1 | 1) << 12;
}

/// Rounds away from zero if the first 14 bits that are dropped reach the
/// threshold. Where three fraction bits are kept, no rounding is hybrid.
template <typename T>
ASCC_COMMON_API hifloat8_t narrow(T Value, bool IsHybrid, bool Saturates) {
  const auto Bits = __builtin_bit_cast(uint32_t, float(Value));
  const uint32_t Magnitude = Bits & 0x7FFFFFFF;
  const int Exponent = int(Magnitude >> 23) - 127;
  if (Magnitude > 0x7F800000)
    return {Saturates ? uint8_t(0) : NaN};
  if (Exponent < LeastExponent - 1)
    return {0};

  const int Kept =
      Exponent < LeastNormalExponent ? 0 : fractionBits(exponentBits(Exponent));
  const int Dropped = 23 - Kept;
  // Just below the least value, the leading 1 is dropped too.
  const uint32_t Rest = Exponent < LeastExponent
                            ? Halfway | (Magnitude >> 10 & 0x1FFF)
                            : Magnitude >> (Dropped - 14) & 0x3FFF;
  const bool GoesOut =
      Rest >= (IsHybrid && Kept < 3 ? hybridThreshold(Value) : Halfway);
  uint8_t Code = encode(((Magnitude >> Dropped) + GoesOut) << Dropped);
  if (Saturates && Code == Infinity)
    --Code;
  // There is no -0: that code is the NaN.
  return {uint8_t(Code ? Code | Bits >> 31 << 7 : 0)};
}

} // namespace ascc::detail::hifloat8

#endif // ASCC_ASCEND_ASCC_DETAIL_NUMBERS_HIFLOAT8_H
