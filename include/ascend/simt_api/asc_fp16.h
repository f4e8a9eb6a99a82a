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

/// Rounds to the nearest, ties to even.
ASCC_CONVERSION(__float2half, half, float, NearestEven)
/// Rounds in the mode that the suffix names; _sat takes CTRL[60] to be 0.
ASCC_SATURATING_CONVERSIONS(__float2half, half, float)
/// Rounds to odd; _sat takes CTRL[60] to be 0.
ASCC_SATURATING_CONVERSION(__float2half_ro, half, float, Odd)
/// Rounds both lanes as the suffix says; _sat takes CTRL[60] to be 0.
ASCC_SATURATING_CONVERSIONS(__float22half2, half2, float2)
/// Rounds both lanes to odd; _sat takes CTRL[60] to be 0.
ASCC_SATURATING_CONVERSION(__float22half2_ro, half2, float2, Odd)
/// Rounds to a whole number, in the mode that the suffix names.
ASCC_CONVERSIONS(__half2half, half, half)
/// Rounds in the mode that the suffix names, and saturates; a NaN gives 0.
ASCC_TO_INTEGERS(half, half)
/// Rounds in the mode that the suffix names; _sat does nothing in pure SIMT.
ASCC_FROM_INTEGERS(half, half, ASCC_SATURATING_CONVERSIONS)

#endif // ASCC_ASCEND_SIMT_API_ASC_FP16_H
