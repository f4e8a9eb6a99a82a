//===- asc_fp16.h - half in SIMT code ---------------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_SIMT_API_ASC_FP16_H
#define ASCC_ASCEND_SIMT_API_ASC_FP16_H

#include "../ascc_detail/pair_lanes.h"

#define ASCC_FP16(bits) __builtin_bit_cast(half, uint16_t{bits})
#define ASCRT_INF_FP16 ASCC_FP16(0x7C00)
#define ASCRT_MAX_NORMAL_FP16 ASCC_FP16(0x7BFF)
#define ASCRT_MIN_DENORM_FP16 ASCC_FP16(0x0001)
#define ASCRT_NAN_FP16 ASCC_FP16(0x7FFF)
#define ASCRT_NEG_ZERO_FP16 ASCC_FP16(0x8000)
#define ASCRT_ONE_FP16 ASCC_FP16(0x3C00)
#define ASCRT_ZERO_FP16 ASCC_FP16(0x0000)

/// Picks, swaps or joins the lanes of pairs, bit for bit; 'x' is the low lane.
ASCC_PAIR_LANES(half, half2, half, half2)

#endif // ASCC_ASCEND_SIMT_API_ASC_FP16_H
