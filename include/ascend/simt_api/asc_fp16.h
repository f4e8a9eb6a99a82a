//===- asc_fp16.h - half in SIMT code ---------------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_SIMT_API_ASC_FP16_H
#define ASCC_ASCEND_SIMT_API_ASC_FP16_H

#include "../ascc_detail/simt/pair_lanes.h"
#include "device_functions.h"
#include "half_functions.h"
#include "vector_functions.h"

#define ASCC_FP16(bits) __builtin_bit_cast(half, uint16_t{bits})
#define ASCRT_INF_FP16 ASCC_FP16(0x7C00)
#define ASCRT_MAX_NORMAL_FP16 ASCC_FP16(0x7BFF)
#define ASCRT_MIN_DENORM_FP16 ASCC_FP16(0x0001)
#define ASCRT_MIN_NORMAL_FP16 ASCC_FP16(0x0400)
#define ASCRT_NAN_FP16 ASCC_FP16(0x7FFF)
#define ASCRT_NEG_ZERO_FP16 ASCC_FP16(0x8000)
#define ASCRT_ONE_FP16 ASCC_FP16(0x3C00)
#define ASCRT_ZERO_FP16 ASCC_FP16(0x0000)

/// Picks, swaps or joins the lanes of pairs, bit for bit; 'x' is the low lane.
ASCC_PAIR_LANES(half, half2, half, half2)

/// Rounds both values to the nearest, ties to even.
ASCC_SIMT_API half2 __floats2half2_rn(const float x, const float y) {
  return {half(x), half(y)};
}

/// Widens, which is exact.
ASCC_SIMT_API float __half2float(const half x) { return x; }
/// The same bits, as a half.
ASCC_REINTERPRETATION(__ushort_as_half, half, unsigned short)

// Generated from the records of these APIs.
#include "asc_fp16.inc"

#endif // ASCC_ASCEND_SIMT_API_ASC_FP16_H
