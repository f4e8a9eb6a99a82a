//===- scalar_unit.h - What the scalar functions share ----------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_SCALAR_UNIT_H
#define ASCC_ASCEND_ASCC_DETAIL_SCALAR_UNIT_H

#include "operands.h"

namespace ascc::detail {

ASCC_COMMON_API constexpr int64_t leadingZeros(uint64_t Bits) {
  return Bits ? __builtin_clzll(Bits) : 64;
}
ASCC_COMMON_API constexpr int64_t firstSetBit(uint64_t Bits) {
  return Bits ? __builtin_ctzll(Bits) : -1;
}
ASCC_COMMON_API constexpr int64_t leadingSignBits(int64_t Value) {
  return Value == 0 || Value == -1 ? -1 : __builtin_clrsbll(Value);
}

/// Saturates, and gives 0 for a NaN.
template <abi::Rounding Mode> ASCC_API int32_t roundToInt32(float Value) {
  if (!(Value > -0x1p31F && Value < 0x1p31F))
    return Value > 0 ? __INT32_MAX__ : Value < 0 ? -__INT32_MAX__ - 1 : 0;
  const auto Whole = int32_t(Value);
  const float Rest = Value - float(Whole);
  if constexpr (Mode == abi::Rounding::Floor)
    return Whole - (Rest < 0);
  if constexpr (Mode == abi::Rounding::Ceil)
    return Whole + (Rest > 0);
  const bool TieGoesOut = Mode == abi::Rounding::Away || Whole % 2 != 0;
  const float Size = Rest < 0 ? -Rest : Rest;
  if (Size > 0.5F || (Size == 0.5F && TieGoesOut))
    return Whole + (Rest < 0 ? -1 : 1);
  return Whole;
}

/// Truncates, and makes the last bit 1 if anything was lost.
ASCC_API half roundToOddHalf(float Value) {
  const auto Near = half(Value);
  auto Bits = __builtin_bit_cast(uint16_t, Near);
  if (float(Near) < Value || float(Near) > Value)
    Bits = uint16_t((Bits - ((float(Near) > Value) == (Value > 0))) | 1);
  return __builtin_bit_cast(half, Bits);
}

template <abi::ScalarFunction Function, typename T>
ASCC_API T accessUncached(const char *Parameter, const __gm__ T *Address,
                          T Value = 0, T Expected = 0) {
  using Bits = typename UnsignedOfSize<sizeof(T)>::Type;
  return __builtin_bit_cast(
      T, Bits(__ascc_uncached_access(
             {Function, __ascc_as(ASCC_OPERAND(GM, T, Address), Parameter),
              bitsOf(Value), bitsOf(Expected)})));
}

} // namespace ascc::detail

/// The compiler's own name for asc_clz.
ASCC_API int64_t clz(uint64_t value) {
  return ascc::detail::leadingZeros(value);
}
/// The compiler's own name for asc_popc.
ASCC_API int64_t bcnt1(uint64_t value) { return __builtin_popcountll(value); }
/// The compiler's own name for asc_set_nthbit.
ASCC_API uint64_t sbitset1(uint64_t bits, int64_t index) {
  return bits | uint64_t{1} << (index & 63);
}
/// The compiler's own name for asc_clear_nthbit.
ASCC_API uint64_t sbitset0(uint64_t bits, int64_t index) {
  return bits & ~sbitset1(0, index);
}

#endif // ASCC_ASCEND_ASCC_DETAIL_SCALAR_UNIT_H
