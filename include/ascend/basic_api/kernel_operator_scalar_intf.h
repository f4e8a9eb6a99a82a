//===- kernel_operator_scalar_intf.h - Scalar functions ---------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_SCALAR_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_SCALAR_INTF_H

#include "../ascc_detail/numbers/widening.h"
#include "../ascc_detail/scalar_unit.h"
#include "kernel_operator_vec_vconv_intf.h"

namespace AscendC {

/// The number of bits that equal 'countValue', 0 or 1.
template <int countValue> ASCC_API int64_t GetBitCount(uint64_t valueIn) {
  static_assert(countValue == 0 || countValue == 1,
                "a bit is 0 or 1 [ascc-field-range]");
  return __builtin_popcountll(countValue ? valueIn : ~valueIn);
}
/// The position of the lowest bit that equals 'countValue', or -1.
template <int countValue> ASCC_API int64_t GetSFFValue(uint64_t valueIn) {
  static_assert(countValue == 0 || countValue == 1,
                "a bit is 0 or 1 [ascc-field-range]");
  return ascc::detail::firstSetBit(countValue ? valueIn : ~valueIn);
}
/// The number of leading zero bits.
ASCC_API int64_t CountLeadingZero(uint64_t valueIn) {
  return ascc::detail::leadingZeros(valueIn);
}
/// How many bits after the sign equal it; -1 if all do.
ASCC_API int64_t CountBitsCntSameAsSignBit(int64_t valueIn) {
  return ascc::detail::leadingSignBits(valueIn);
}

/// Rounds a float to an int32_t, or with CAST_ODD to a half.
template <typename T, typename U, RoundMode roundMode>
ASCC_API U Cast(T valueIn) {
  constexpr bool IsHalf =
      __is_same(U, half) && roundMode == RoundMode::CAST_ODD;
  constexpr bool IsWhole = __is_same(U, int32_t) &&
                           roundMode >= RoundMode::CAST_RINT &&
                           roundMode <= RoundMode::CAST_ROUND;
  static_assert(__is_same(T, float) && (IsHalf || IsWhole),
                "a scalar Cast takes a float to half with CAST_ODD, or to "
                "int32_t with CAST_RINT, CAST_FLOOR, CAST_CEIL or CAST_ROUND "
                "[ascc-arch-support]");
  if constexpr (IsHalf)
    return ascc::detail::roundToOddHalf(valueIn);
  else
    return ascc::detail::roundToInt32<ascc::abi::Rounding(roundMode)>(valueIn);
}
/// Rounds a float to the nearest bfloat16_t.
template <typename T, ascc::detail::EnableIf<__is_same(T, float)> = 0>
ASCC_API bfloat16_t Cast(const T &fVal) {
  return fVal;
}
/// Widens a bfloat16_t or a narrower floating type.
template <typename T, typename U = float,
          ascc::detail::EnableIf<__is_class(T)> = 0>
ASCC_API constexpr U Cast(T bVal) {
  static_assert(ASCC_HAS(VectorRegisters) || __is_constructible(float, T),
                "only dav-3510 has a scalar Cast from this type "
                "[ascc-arch-support]");
  if constexpr (__is_constructible(float, T))
    return float(bVal);
  else
    return ascc::detail::widen(bVal);
}

/// Loads an integer from global memory on PIPE_S, past the core's cache.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API T ReadGmByPassDCache(__gm__ T *addr) {
  return ascc::detail::accessUncached<ascc::abi::ScalarFunction::Load>("addr",
                                                                       addr);
}
/// Stores an integer in global memory on PIPE_S, past the core's cache.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void WriteGmByPassDCache(__gm__ T *addr, T value) {
  ascc::detail::accessUncached<ascc::abi::ScalarFunction::Exchange>(
      "addr", addr, value);
}

/// The former name of GetBitCount.
template <int countValue>
ASCC_API int64_t ScalarGetCountOfValue(uint64_t valueIn) {
  return GetBitCount<countValue>(valueIn);
}
/// The former name of GetSFFValue.
template <int countValue> ASCC_API int64_t ScalarGetSFFValue(uint64_t valueIn) {
  return GetSFFValue<countValue>(valueIn);
}
/// The former name of CountLeadingZero.
ASCC_API int64_t ScalarCountLeadingZero(uint64_t valueIn) {
  return CountLeadingZero(valueIn);
}
/// The former name of Cast with a rounding mode.
template <typename T, typename U, RoundMode roundMode>
ASCC_API U ScalarCast(T valueIn) {
  return Cast<T, U, roundMode>(valueIn);
}
/// The former name of Cast to float.
template <typename T> ASCC_API constexpr float ToFloat(const T &bVal) {
  if constexpr (__is_class(T))
    return Cast(bVal);
  else
    return float(bVal);
}
/// The former name of Cast to bfloat16_t.
ASCC_API bfloat16_t ToBfloat16(const float &fVal) { return fVal; }

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_SCALAR_INTF_H
