//===- asc_bf16.h - bfloat16 in SIMT code -----------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_SIMT_API_ASC_BF16_H
#define ASCC_ASCEND_SIMT_API_ASC_BF16_H

#include "../ascc_detail/simt/pair_lanes.h"
#include "device_functions.h"
#include "half_functions.h"
#include "vector_functions.h"

#define ASCC_BF16(bits) __builtin_bit_cast(bfloat16_t, uint16_t{bits})
#define ASCRT_INF_BF16 ASCC_BF16(0x7F80)
#define ASCRT_MAX_NORMAL_BF16 ASCC_BF16(0x7F7F)
#define ASCRT_MIN_DENORM_BF16 ASCC_BF16(0x0001)
#define ASCRT_MIN_NORMAL_BF16 ASCC_BF16(0x0080)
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

/// The pair with 'x' in both lanes, rounded to the nearest, ties to even.
ASCC_SIMT_API bfloat16x2_t __float2bfloat162_rn(const float x) {
  return {x, x};
}

/// Widens, which is exact.
ASCC_SIMT_API float __bfloat162float(const bfloat16_t x) { return x; }
/// The same bits, as a bfloat16_t.
ASCC_REINTERPRETATION(__ushort_as_bfloat16, bfloat16_t, unsigned short)

// Generated from the records of these APIs.
#include "asc_bf16.inc"

#endif // ASCC_ASCEND_SIMT_API_ASC_BF16_H
