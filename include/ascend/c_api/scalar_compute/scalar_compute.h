//===- scalar_compute.h - Scalar functions ----------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_C_API_SCALAR_COMPUTE_SCALAR_COMPUTE_H
#define ASCC_ASCEND_C_API_SCALAR_COMPUTE_SCALAR_COMPUTE_H

#include "../../ascc_detail/scalar_unit.h"

/// The number of leading zero bits.
ASCC_API int64_t asc_clz(uint64_t value_in) { return clz(value_in); }
/// The position of the lowest 1 bit, or -1.
ASCC_API int64_t asc_ffs(uint64_t value) {
  return ascc::detail::firstSetBit(value);
}
/// The position of the lowest 0 bit, or -1.
ASCC_API int64_t asc_ffz(uint64_t value) { return asc_ffs(~value); }
/// The number of 1 bits.
ASCC_API int64_t asc_popc(uint64_t value) { return bcnt1(value); }
/// The number of 0 bits.
ASCC_API int64_t asc_zero_bits_cnt(uint64_t value) { return asc_popc(~value); }
/// How many bits after the sign equal it; -1 if all do.
ASCC_API int64_t asc_sflbits(int64_t value) {
  return ascc::detail::leadingSignBits(value);
}
/// Sets bit 'idx', modulo 64.
ASCC_API uint64_t asc_set_nthbit(uint64_t bits, int64_t idx) {
  return sbitset1(bits, idx);
}
/// Clears bit 'idx', modulo 64.
ASCC_API uint64_t asc_clear_nthbit(uint64_t bits, int64_t idx) {
  return sbitset0(bits, idx);
}

#define ASCC_TO_INT32(name, mode)                                              \
  ASCC_API int32_t name(float value) {                                         \
    return ascc::detail::roundToInt32<ascc::abi::Rounding::mode>(value);       \
  }
/// Rounds to the nearest integer, and a tie to the even one.
ASCC_TO_INT32(asc_float2int32_rn, Even)
/// Rounds to the nearest integer, and a tie away from 0.
ASCC_TO_INT32(asc_float2int32_rna, Away)
/// Rounds down.
ASCC_TO_INT32(asc_float2int32_rd, Floor)
/// Rounds up.
ASCC_TO_INT32(asc_float2int32_ru, Ceil)
#undef ASCC_TO_INT32

/// Stores an integer in global memory on PIPE_S, past the core's cache.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void asc_store_dev(__gm__ T *addr,
                            ascc::detail::EnableIf<true, T> value) {
  ascc::detail::accessUncached<ascc::abi::ScalarFunction::Exchange>(
      "addr", addr, value);
}

namespace ascc::detail {

/// Converting to this makes a worse match than the functions of the same names
/// for SIMT threads.
template <typename T> struct GlobalAddress {
  ASCC_API GlobalAddress(__gm__ T *Pointer) : Pointer(Pointer) {}
  __gm__ T *Pointer;
};

} // namespace ascc::detail

// Generated from the records of these APIs.
#include "scalar_compute.inc"

#endif // ASCC_ASCEND_C_API_SCALAR_COMPUTE_SCALAR_COMPUTE_H
