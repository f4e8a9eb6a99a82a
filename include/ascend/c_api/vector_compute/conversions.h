//===- conversions.h - Conversions of vectors -------------------*- C++ -*-===//
//
// A suffix names the rounding: _rn to the nearest and ties to even, as does no
// suffix; _rna ties away from 0; _rd down; _ru up; _rz toward 0; _ro to odd.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_C_API_VECTOR_COMPUTE_CONVERSIONS_H
#define ASCC_ASCEND_C_API_VECTOR_COMPUTE_CONVERSIONS_H

#include "../../ascc_detail/vector/deq_scale.h"
#include "forms.h"

#define ASCC_CAST(name, To, From, Mode)                                        \
  ASCC_UNARY_WITH(uint16_t, name, To, From, Cast,                              \
                  int64_t(ascc::abi::Rounding::Mode), 0)
#define ASCC_DIRECTED(name, ...)                                               \
  ASCC_CAST(name##_rn, __VA_ARGS__, Even)                                      \
  ASCC_CAST(name##_rna, __VA_ARGS__, Away)                                     \
  ASCC_CAST(name##_rd, __VA_ARGS__, Floor)                                     \
  ASCC_CAST(name##_ru, __VA_ARGS__, Ceil)                                      \
  ASCC_CAST(name##_rz, __VA_ARGS__, Trunc)
#define ASCC_ANY(...) ASCC_CAST(__VA_ARGS__, None) ASCC_DIRECTED(__VA_ARGS__)
#define ASCC_TO_BYTES(name, options)                                           \
  ASCC_UNARY_WITH(uint8_t, name, int8_t, int16_t, Dequantise, 0, options)      \
  ASCC_UNARY_WITH(uint8_t, name, uint8_t, int16_t, Dequantise, 0, options)

/// Converts bfloat16_t to float on PIPE_V. Operands lie on 32-byte boundaries.
ASCC_CAST(asc_bfloat162float, float, bfloat16_t, None)
/// Converts bfloat16_t to int32_t on PIPE_V. Operands lie on 32-byte
/// boundaries.
ASCC_DIRECTED(asc_bfloat162int32, int32_t, bfloat16_t)
/// Converts float to bfloat16_t on PIPE_V. Operands lie on 32-byte boundaries.
ASCC_DIRECTED(asc_float2bfloat16, bfloat16_t, float)
/// Rounds floats to whole numbers on PIPE_V. Operands lie on 32-byte
/// boundaries.
ASCC_DIRECTED(asc_float2float, float, float)
/// Converts float to half on PIPE_V. Operands lie on 32-byte boundaries.
ASCC_ANY(asc_float2half, half, float)
/// Converts float to half on PIPE_V, rounding to odd.
ASCC_CAST(asc_float2half_ro, half, float, Odd)
/// Converts float to int16_t on PIPE_V. Operands lie on 32-byte boundaries.
ASCC_DIRECTED(asc_float2int16, int16_t, float)
/// Converts float to int32_t on PIPE_V. Operands lie on 32-byte boundaries.
ASCC_DIRECTED(asc_float2int32, int32_t, float)
/// Converts float to int64_t on PIPE_V. Operands lie on 32-byte boundaries.
ASCC_DIRECTED(asc_float2int64, int64_t, float)
/// Converts half to float on PIPE_V. Operands lie on 32-byte boundaries.
ASCC_CAST(asc_half2float, float, half, None)
/// Converts half to int4b_t on PIPE_V. Operands lie on 32-byte boundaries.
ASCC_ANY(asc_half2int4, int4b_t, half)
/// Converts half to int8_t on PIPE_V. Operands lie on 32-byte boundaries.
ASCC_ANY(asc_half2int8, int8_t, half)
/// Converts half to uint8_t on PIPE_V. Operands lie on 32-byte boundaries.
ASCC_ANY(asc_half2uint8, uint8_t, half)
/// Converts half to int16_t on PIPE_V. Operands lie on 32-byte boundaries.
ASCC_DIRECTED(asc_half2int16, int16_t, half)
/// Converts half to int32_t on PIPE_V. Operands lie on 32-byte boundaries.
ASCC_DIRECTED(asc_half2int32, int32_t, half)
/// Converts int4b_t to half on PIPE_V. Operands lie on 32-byte boundaries.
ASCC_UNARY_WITH(uint8_t, asc_int42half, half, int4b_t, Cast, 0, 0)
/// Converts int8_t to half on PIPE_V. Operands lie on 32-byte boundaries.
ASCC_CAST(asc_int82half, half, int8_t, None)
/// Converts uint8_t to half on PIPE_V. Operands lie on 32-byte boundaries.
ASCC_CAST(asc_uint82half, half, uint8_t, None)
/// Converts int16_t to half on PIPE_V. Operands lie on 32-byte boundaries.
ASCC_ANY(asc_int162half, half, int16_t)
/// Converts int16_t to float on PIPE_V. Operands lie on 32-byte boundaries.
ASCC_CAST(asc_int162float, float, int16_t, None)
/// Converts int32_t to float on PIPE_V. Operands lie on 32-byte boundaries.
ASCC_ANY(asc_int322float, float, int32_t)
/// Converts int32_t to int16_t on PIPE_V. Operands lie on 32-byte boundaries.
ASCC_CAST(asc_int322int16, int16_t, int32_t, None)
/// Converts int32_t to int64_t on PIPE_V. Operands lie on 32-byte boundaries.
ASCC_CAST(asc_int322int64, int64_t, int32_t, None)
/// Converts int64_t to float on PIPE_V. Operands lie on 32-byte boundaries.
ASCC_DIRECTED(asc_int642float, float, int64_t)
/// Converts int64_t to int32_t on PIPE_V. Operands lie on 32-byte boundaries.
ASCC_CAST(asc_int642int32, int32_t, int64_t, None)

/// dst[i] = src[i] * scale on PIPE_V, for 'count' elements or by repeats.
/// Operands lie on 32-byte boundaries. asc_set_deq_scale gives the scale.
ASCC_UNARY_WITH(uint8_t, asc_deq_int322half, half, int32_t, Dequantise, 0, 0)
/// dst[i] = src[i] * scale + offset on PIPE_V, for 'count' elements or by
/// repeats. Operands lie on 32-byte boundaries. The results fill bytes 0 to 15
/// of each block.
ASCC_TO_BYTES(asc_deq_int162b8_l, 0)
/// As asc_deq_int162b8_l, into bytes 16 to 31 of each block.
ASCC_TO_BYTES(asc_deq_int162b8_h, ascc::abi::FillsUpperHalves)
/// As asc_deq_int162b8_l, with a scale and offset for each lane of a block.
ASCC_TO_BYTES(asc_vdeq_int162b8_l, ascc::abi::ScalesByLane)
/// As asc_deq_int162b8_h, with a scale and offset for each lane of a block.
ASCC_TO_BYTES(asc_vdeq_int162b8_h,
              ascc::abi::ScalesByLane | ascc::abi::FillsUpperHalves)

#undef ASCC_TO_BYTES
#undef ASCC_ANY
#undef ASCC_DIRECTED
#undef ASCC_CAST

#endif // ASCC_ASCEND_C_API_VECTOR_COMPUTE_CONVERSIONS_H
