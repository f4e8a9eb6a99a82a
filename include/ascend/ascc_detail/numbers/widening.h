//===- widening.h - The values of the storage types -------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_NUMBERS_WIDENING_H
#define ASCC_ASCEND_ASCC_DETAIL_NUMBERS_WIDENING_H

#include "hifloat8.h"

namespace ascc::detail {

/// The upper byte of a half.
ASCC_COMMON_API float widen(fp8_e5m2_t Value) {
  return __builtin_bit_cast(half, uint16_t(Value.Bits << 8));
}

/// In a half's fields, the exponent is 8 short.
ASCC_COMMON_API float widen(fp8_e4m3fn_t Value) {
  const unsigned Sign = Value.Bits & 0x80, Code = Value.Bits & 0x7F;
  const auto Bits = uint16_t(Sign << 8 | (Code == 0x7F ? 0x7E00 : Code << 7));
  return float(__builtin_bit_cast(half, Bits)) * 0x1p8F;
}

ASCC_COMMON_API float widen(hifloat8_t Value) { return hifloat8::widen(Value); }

/// Of a pair, the one in the low four bits.
ASCC_COMMON_API float widen(fp4x2_e2m1_t Pair) {
  const unsigned Exponent = Pair.Bits >> 1 & 3, Fraction = Pair.Bits & 1;
  const int Halves =
      int(Exponent ? (2 + Fraction) << (Exponent - 1) : Fraction);
  return float(Halves) * (Pair.Bits & 8 ? -0.5F : 0.5F);
}
ASCC_COMMON_API float widen(fp4x2_e1m2_t Pair) {
  return float(Pair.Bits & 7) * (Pair.Bits & 8 ? -0.25F : 0.25F);
}

} // namespace ascc::detail

#endif // ASCC_ASCEND_ASCC_DETAIL_NUMBERS_WIDENING_H
