//===- asc_bf16.h - bfloat16 in SIMT code -----------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_SIMT_API_ASC_BF16_H
#define ASCC_ASCEND_SIMT_API_ASC_BF16_H

#include "../ascc_detail/pair_lanes.h"

#define ASCC_BF16(bits) __builtin_bit_cast(bfloat16_t, uint16_t{bits})
#define ASCRT_INF_BF16 ASCC_BF16(0x7F80)
#define ASCRT_MAX_NORMAL_BF16 ASCC_BF16(0x7F7F)
#define ASCRT_MIN_DENORM_BF16 ASCC_BF16(0x0001)
#define ASCRT_NAN_BF16 ASCC_BF16(0x7FFF)
#define ASCRT_NEG_ZERO_BF16 ASCC_BF16(0x8000)
#define ASCRT_ONE_BF16 ASCC_BF16(0x3F80)
#define ASCRT_ZERO_BF16 ASCC_BF16(0x0000)

/// Picks, swaps or joins the lanes of pairs, bit for bit; 'x' is the low lane.
ASCC_PAIR_LANES(bfloat16_t, bfloat16x2_t, bfloat16, bfloat162)

/// The pair with 'x' in both lanes.
ASCC_SIMT_API bfloat16x2_t __bfloat162bfloat162(const bfloat16_t x) {
  return {x, x};
}

/// Rounds both values to the nearest, ties to even.
ASCC_SIMT_API bfloat16x2_t __floats2bfloat162_rn(const float x, const float y) {
  return {x, y};
}

// The _sat forms need CTRL[60] to be 0, and no modelled API changes it from 1.
#define ASCC_ROUND_PAIR(suffix, mode)                                          \
  ASCC_SIMT_API bfloat16x2_t __float22bfloat162_##suffix(const float2 x) {     \
    using namespace ascc::detail;                                              \
    return {ASCC_BF16(roundToBFloat(x.x, Rounding::mode)),                     \
            ASCC_BF16(roundToBFloat(x.y, Rounding::mode))};                    \
  }                                                                            \
  ASCC_SIMT_API bfloat16x2_t __float22bfloat162_##suffix##_sat(                \
      const float2 x) {                                                        \
    return __float22bfloat162_##suffix(x);                                     \
  }
/// Rounds both lanes to the nearest, ties to even.
ASCC_ROUND_PAIR(rn, NearestEven)
/// Rounds both lanes to the nearest, ties away from zero.
ASCC_ROUND_PAIR(rna, NearestAway)
/// Rounds both lanes toward zero.
ASCC_ROUND_PAIR(rz, TowardZero)
/// Rounds both lanes down.
ASCC_ROUND_PAIR(rd, Down)
/// Rounds both lanes up.
ASCC_ROUND_PAIR(ru, Up)
#undef ASCC_ROUND_PAIR

#endif // ASCC_ASCEND_SIMT_API_ASC_BF16_H
