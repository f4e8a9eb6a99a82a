//===- arithmetic.h - Arithmetic and logic on vectors -----------*- C++ -*-===//

#ifndef ASCC_ASCEND_C_API_VECTOR_COMPUTE_ARITHMETIC_H
#define ASCC_ASCEND_C_API_VECTOR_COMPUTE_ARITHMETIC_H

#include "forms.h"

#define ASCC_UNARY(T, name, Name)                                              \
  ASCC_UNARY_WITH(uint16_t, name, T, T, Name, 0, 0)
#define ASCC_SCALAR_INTO(To, T, name, Name)                                    \
  ASCC_ONE_POINTER(                                                            \
      uint16_t, name, (__ubuf__ To * dst, __ubuf__ T * src, T value),          \
      (ASCC_FUNCTION(Name), To, T, 1), ascc::detail::bitsOf(value))
#define ASCC_SCALAR(T, ...) ASCC_SCALAR_INTO(T, T, __VA_ARGS__)
#define ASCC_SHIFT(T, name, Name, Bits, bits)                                  \
  ASCC_ONE_POINTER(uint16_t, name,                                             \
                   (__ubuf__ T * dst, __ubuf__ T * src, Bits bits),            \
                   (ASCC_FUNCTION(Name), T, T, 1), bits)
#define ASCC_BINARY_INTO(To, T, name, Name)                                    \
  ASCC_FORMS(name, (__ubuf__ To * dst, __ubuf__ T * src0, __ubuf__ T * src1),  \
             (ascc::detail::MapOf<ASCC_FUNCTION(Name), To, T, 2>, dst, src0,   \
              src1, 0),                                                        \
             (uint8_t dst_block_stride, uint8_t src0_block_stride,             \
              uint8_t src1_block_stride, uint8_t dst_repeat_stride,            \
              uint8_t src0_repeat_stride, uint8_t src1_repeat_stride),         \
             (dst_block_stride, src0_block_stride, src1_block_stride,          \
              dst_repeat_stride, src0_repeat_stride, src1_repeat_stride))
#define ASCC_BINARY(T, ...) ASCC_BINARY_INTO(T, T, __VA_ARGS__)
#define ASCC_DUPLICATE(T, name)                                                \
  ASCC_FORMS(name, (__ubuf__ T * dst, T src),                                  \
             (ascc::detail::MapOf<ASCC_FUNCTION(Duplicate), T, T, 0>, dst,     \
              dst, dst, ascc::detail::bitsOf(src)),                            \
             (uint16_t dst_block_stride, uint16_t dst_repeat_stride),          \
             (dst_block_stride, 0, 0, dst_repeat_stride, 0, 0))

#define ASCC_FLOATS(Define, ...)                                               \
  Define(half, __VA_ARGS__) Define(float, __VA_ARGS__)
#define ASCC_SIGNED(Define, ...)                                               \
  Define(int16_t, __VA_ARGS__) Define(int32_t, __VA_ARGS__)
#define ASCC_UNSIGNED(Define, ...)                                             \
  Define(uint16_t, __VA_ARGS__) Define(uint32_t, __VA_ARGS__)
#define ASCC_SHORTS(Define, ...)                                               \
  Define(int16_t, __VA_ARGS__) Define(uint16_t, __VA_ARGS__)
#define ASCC_NUMBERS(...) ASCC_SIGNED(__VA_ARGS__) ASCC_FLOATS(__VA_ARGS__)
#define ASCC_INTEGERS(...) ASCC_SIGNED(__VA_ARGS__) ASCC_UNSIGNED(__VA_ARGS__)
#define ASCC_RECTIFIED(...)                                                    \
  ASCC_FLOATS(ASCC_BINARY, __VA_ARGS__)                                        \
  ASCC_BINARY(int16_t, __VA_ARGS__)                                            \
  ASCC_BINARY_INTO(int8_t, int16_t, __VA_ARGS__)                               \
  ASCC_BINARY_INTO(int8_t, half, __VA_ARGS__)                                  \
  ASCC_BINARY_INTO(half, float, __VA_ARGS__)

/// dst[i] = src on PIPE_V, for 'count' elements or by repeats. Operands lie on
/// 32-byte boundaries.
ASCC_INTEGERS(ASCC_DUPLICATE, asc_duplicate)
ASCC_FLOATS(ASCC_DUPLICATE, asc_duplicate)
ASCC_DUPLICATE(bfloat16_t, asc_duplicate)
/// dst[i] = src[i] on PIPE_V, for 'count' elements or by repeats. Operands lie
/// on 32-byte boundaries.
ASCC_INTEGERS(ASCC_UNARY, asc_copy, Copy)
/// dst[i] = |src[i]| on PIPE_V, for 'count' elements or by repeats. Operands
/// lie on 32-byte boundaries.
ASCC_FLOATS(ASCC_UNARY, asc_abs, Abs)
/// dst[i] = e to the power of src[i] on PIPE_V, for 'count' elements or by
/// repeats. Operands lie on 32-byte boundaries.
ASCC_FLOATS(ASCC_UNARY, asc_exp, Exp)
/// dst[i] = the natural logarithm of src[i] on PIPE_V, for 'count' elements or
/// by repeats. Operands lie on 32-byte boundaries.
ASCC_FLOATS(ASCC_UNARY, asc_log, Ln)
/// dst[i] = 1 / src[i] on PIPE_V, for 'count' elements or by repeats. Operands
/// lie on 32-byte boundaries.
ASCC_FLOATS(ASCC_UNARY, asc_rcp, Reciprocal)
/// dst[i] = sqrt(src[i]) on PIPE_V, for 'count' elements or by repeats.
/// Operands lie on 32-byte boundaries.
ASCC_FLOATS(ASCC_UNARY, asc_sqrt, Sqrt)
/// dst[i] = 1 / sqrt(src[i]) on PIPE_V, for 'count' elements or by repeats.
/// Operands lie on 32-byte boundaries.
ASCC_FLOATS(ASCC_UNARY, asc_rsqrt, Rsqrt)
/// dst[i] = max(src[i], 0) on PIPE_V, for 'count' elements or by repeats.
/// Operands lie on 32-byte boundaries.
ASCC_FLOATS(ASCC_UNARY, asc_relu, Relu)
ASCC_UNARY(int32_t, asc_relu, Relu)
/// dst[i] = src0[i] + src1[i] on PIPE_V, for 'count' elements or by repeats.
/// Operands lie on 32-byte boundaries.
ASCC_NUMBERS(ASCC_BINARY, asc_add, Add)
/// dst[i] = src[i] + value on PIPE_V, for 'count' elements or by repeats.
/// Operands lie on 32-byte boundaries.
ASCC_NUMBERS(ASCC_SCALAR, asc_add_scalar, Add)
/// dst[i] = src0[i] - src1[i] on PIPE_V, for 'count' elements or by repeats.
/// Operands lie on 32-byte boundaries.
ASCC_NUMBERS(ASCC_BINARY, asc_sub, Sub)
/// dst[i] = src[i] - value on PIPE_V, for 'count' elements or by repeats.
/// Operands lie on 32-byte boundaries.
ASCC_NUMBERS(ASCC_SCALAR, asc_sub_scalar, Sub)
/// dst[i] = src0[i] * src1[i] on PIPE_V, for 'count' elements or by repeats.
/// Operands lie on 32-byte boundaries.
ASCC_NUMBERS(ASCC_BINARY, asc_mul, Mul)
/// dst[i] = src[i] * value on PIPE_V, for 'count' elements or by repeats.
/// Operands lie on 32-byte boundaries.
ASCC_NUMBERS(ASCC_SCALAR, asc_mul_scalar, Mul)
/// dst[i] = max(src0[i], src1[i]) on PIPE_V, for 'count' elements or by
/// repeats. Operands lie on 32-byte boundaries.
ASCC_NUMBERS(ASCC_BINARY, asc_max, Max)
/// dst[i] = max(src[i], value) on PIPE_V, for 'count' elements or by repeats.
/// Operands lie on 32-byte boundaries.
ASCC_NUMBERS(ASCC_SCALAR, asc_max_scalar, Max)
/// dst[i] = min(src0[i], src1[i]) on PIPE_V, for 'count' elements or by
/// repeats. Operands lie on 32-byte boundaries.
ASCC_NUMBERS(ASCC_BINARY, asc_min, Min)
/// dst[i] = min(src[i], value) on PIPE_V, for 'count' elements or by repeats.
/// Operands lie on 32-byte boundaries.
ASCC_NUMBERS(ASCC_SCALAR, asc_min_scalar, Min)
/// dst[i] = src0[i] / src1[i] on PIPE_V, for 'count' elements or by repeats.
/// Operands lie on 32-byte boundaries.
ASCC_FLOATS(ASCC_BINARY, asc_div, Div)
/// dst[i] = src[i], times 'value' if it is negative, on PIPE_V, for 'count'
/// elements or by repeats. Operands lie on 32-byte boundaries.
ASCC_FLOATS(ASCC_SCALAR, asc_leakyrelu, LeakyRelu)
/// dst[i] = ~src[i] on PIPE_V, for 'count' elements or by repeats. Operands lie
/// on 32-byte boundaries.
ASCC_SHORTS(ASCC_UNARY, asc_not, Not)
/// dst[i] = src0[i] & src1[i] on PIPE_V, for 'count' elements or by repeats.
/// Operands lie on 32-byte boundaries.
ASCC_SHORTS(ASCC_BINARY, asc_and, And)
/// dst[i] = src0[i] | src1[i] on PIPE_V, for 'count' elements or by repeats.
/// Operands lie on 32-byte boundaries.
ASCC_SHORTS(ASCC_BINARY, asc_or, Or)
/// dst[i] = src[i] << distance, with the sign of src[i], on PIPE_V, for 'count'
/// elements or by repeats. Operands lie on 32-byte boundaries.
ASCC_INTEGERS(ASCC_SHIFT, asc_shiftleft, ShiftLeft, uint32_t, distance)
/// dst[i] = src[i] >> value on PIPE_V, for 'count' elements or by repeats.
/// Operands lie on 32-byte boundaries.
ASCC_SIGNED(ASCC_SHIFT, asc_shiftright, ShiftRight, int32_t, value)
ASCC_UNSIGNED(ASCC_SHIFT, asc_shiftright, ShiftRight, uint32_t, value)
/// dst[i] = src[i] >> value, plus the last bit shifted out, on PIPE_V, for
/// 'count' elements or by repeats. Operands lie on 32-byte boundaries.
ASCC_SIGNED(ASCC_SHIFT, asc_shiftright_round, ShiftRightRound, int32_t, value)
/// dst[i] = max(src0[i] + src1[i], 0) on PIPE_V, for 'count' elements or by
/// repeats. Operands lie on 32-byte boundaries.
ASCC_RECTIFIED(asc_add_relu, AddRelu)
/// dst[i] = max(src0[i] - src1[i], 0) on PIPE_V, for 'count' elements or by
/// repeats. Operands lie on 32-byte boundaries.
ASCC_RECTIFIED(asc_sub_relu, SubRelu)
/// dst[i] += src[i] * value on PIPE_V, for 'count' elements or by repeats.
/// Operands lie on 32-byte boundaries.
ASCC_FLOATS(ASCC_SCALAR, asc_axpy, MulAddDst)
ASCC_SCALAR_INTO(float, half, asc_axpy, MulAddDst)
/// dst[i] += src0[i] * src1[i] on PIPE_V, for 'count' elements or by repeats.
/// Operands lie on 32-byte boundaries.
ASCC_FLOATS(ASCC_BINARY, asc_fma, MulAddDst)
ASCC_BINARY_INTO(float, half, asc_fma, MulAddDst)
/// dst[i] = src0[i] * dst[i] + src1[i] on PIPE_V, for 'count' elements or by
/// repeats. Operands lie on 32-byte boundaries.
ASCC_FLOATS(ASCC_BINARY, asc_mul_add, MulDstAdd)
/// dst[i] = max(src0[i] * dst[i] + src1[i], 0) on PIPE_V, for 'count' elements
/// or by repeats. Operands lie on 32-byte boundaries.
ASCC_FLOATS(ASCC_BINARY, asc_mul_add_relu, MulDstAddRelu)
/// dst[i] = src0[i] * src1[i], rounded and saturated, on PIPE_V, for 'count'
/// elements or by repeats. Operands lie on 32-byte boundaries.
ASCC_BINARY_INTO(int8_t, half, asc_mul_cast_half2int8, Mul)
/// dst[i] = src0[i] * src1[i], rounded and saturated, on PIPE_V, for 'count'
/// elements or by repeats. Operands lie on 32-byte boundaries.
ASCC_BINARY_INTO(uint8_t, half, asc_mul_cast_half2uint8, Mul)

#undef ASCC_RECTIFIED
#undef ASCC_INTEGERS
#undef ASCC_NUMBERS
#undef ASCC_SHORTS
#undef ASCC_UNSIGNED
#undef ASCC_SIGNED
#undef ASCC_FLOATS
#undef ASCC_DUPLICATE
#undef ASCC_BINARY
#undef ASCC_BINARY_INTO
#undef ASCC_SHIFT
#undef ASCC_SCALAR
#undef ASCC_SCALAR_INTO
#undef ASCC_UNARY

#endif // ASCC_ASCEND_C_API_VECTOR_COMPUTE_ARITHMETIC_H
