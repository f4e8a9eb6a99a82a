//===- vector_compute.h - Vector arithmetic ---------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_C_API_VECTOR_COMPUTE_VECTOR_COMPUTE_H
#define ASCC_ASCEND_C_API_VECTOR_COMPUTE_VECTOR_COMPUTE_H

#include "../../ascc_detail/masks.h"

#define ASCC_ADD(T, name, then)                                                \
  ASCC_API void name(__ubuf__ T *dst, __ubuf__ T *src0, __ubuf__ T *src1,      \
                     uint32_t count) {                                         \
    __ascc_vector_map({ascc::abi::VectorFunction::Add,                         \
                       ASCC_OPERAND(UB, T, dst), ASCC_OPERAND(UB, T, src0),    \
                       ASCC_OPERAND(UB, T, src1), 0, count});                  \
    then;                                                                      \
  }
#define ASCC_WITH_SCALAR(T, name, Function, then)                              \
  ASCC_API void name(__ubuf__ T *dst, __ubuf__ T *src, T value,                \
                     uint32_t count) {                                         \
    __ascc_vector_map({ascc::abi::VectorFunction::Function,                    \
                       ASCC_OPERAND(UB, T, dst),                               \
                       ASCC_OPERAND(UB, T, src),                               \
                       {},                                                     \
                       ascc::detail::bitsOf(value),                            \
                       count});                                                \
    then;                                                                      \
  }
#define ASCC_ARITHMETIC(Define, ...)                                           \
  Define(int16_t, __VA_ARGS__) Define(half, __VA_ARGS__)                       \
      Define(int32_t, __VA_ARGS__) Define(float, __VA_ARGS__)

#define ASCC_DUPLICATE(T, name, then)                                          \
  ASCC_API void name(__ubuf__ T *dst, T src, uint32_t count) {                 \
    __ascc_vector_map({ascc::abi::VectorFunction::Duplicate,                   \
                       ASCC_OPERAND(UB, T, dst),                               \
                       {},                                                     \
                       {},                                                     \
                       ascc::detail::bitsOf(src),                              \
                       count});                                                \
    then;                                                                      \
  }
#define ASCC_DUPLICATES(...)                                                   \
  ASCC_DUPLICATE(int16_t, __VA_ARGS__)                                         \
  ASCC_DUPLICATE(uint16_t, __VA_ARGS__)                                        \
  ASCC_DUPLICATE(half, __VA_ARGS__)                                            \
  ASCC_DUPLICATE(bfloat16_t, __VA_ARGS__)                                      \
  ASCC_DUPLICATE(int32_t, __VA_ARGS__)                                         \
  ASCC_DUPLICATE(uint32_t, __VA_ARGS__)                                        \
  ASCC_DUPLICATE(float, __VA_ARGS__)

/// dst[i] = src0[i] + src1[i] for 'count' elements, on PIPE_V. The operands lie
/// on 32-byte boundaries.
ASCC_ARITHMETIC(ASCC_ADD, asc_add, )
/// asc_add on PIPE_V, then a wait for every pipe. The operands lie on 32-byte
/// boundaries.
ASCC_ARITHMETIC(ASCC_ADD, asc_add_sync, ASCC_DRAIN_PIPES())
/// dst[i] = src[i] + value for 'count' elements, on PIPE_V. The operands lie on
/// 32-byte boundaries.
ASCC_ARITHMETIC(ASCC_WITH_SCALAR, asc_add_scalar, AddScalar, )
/// asc_add_scalar on PIPE_V, then a wait for every pipe. The operands lie on
/// 32-byte boundaries.
ASCC_ARITHMETIC(ASCC_WITH_SCALAR, asc_add_scalar_sync, AddScalar,
                ASCC_DRAIN_PIPES())
/// dst[i] = src[i] * value for 'count' elements, on PIPE_V. The operands lie on
/// 32-byte boundaries.
ASCC_ARITHMETIC(ASCC_WITH_SCALAR, asc_mul_scalar, MulScalar, )
/// asc_mul_scalar on PIPE_V, then a wait for every pipe. The operands lie on
/// 32-byte boundaries.
ASCC_ARITHMETIC(ASCC_WITH_SCALAR, asc_mul_scalar_sync, MulScalar,
                ASCC_DRAIN_PIPES())
/// Sets 'count' elements to 'src', on PIPE_V. 'dst' lies on a 32-byte boundary.
ASCC_DUPLICATES(asc_duplicate, )
/// asc_duplicate on PIPE_V, then a wait for every pipe. 'dst' lies on a 32-byte
/// boundary.
ASCC_DUPLICATES(asc_duplicate_sync, ASCC_DRAIN_PIPES())

#undef ASCC_DUPLICATES
#undef ASCC_DUPLICATE
#undef ASCC_ARITHMETIC
#undef ASCC_WITH_SCALAR
#undef ASCC_ADD

template <typename T>
ASCC_NOT_MODELLED("with repeats and strides") void
asc_add(__ubuf__ T *dst, __ubuf__ T *src0, __ubuf__ T *src1, uint8_t repeat,
        uint8_t dst_block_stride, uint8_t src0_block_stride,
        uint8_t src1_block_stride, uint8_t dst_repeat_stride,
        uint8_t src0_repeat_stride, uint8_t src1_repeat_stride);

template <typename T, typename Value>
ASCC_NOT_MODELLED("with repeats and strides") void
asc_duplicate(__ubuf__ T *dst, Value src, uint8_t repeat,
              uint16_t dst_block_stride, uint16_t dst_repeat_stride);

#define ASCC_WITH_REPEATS(name)                                                \
  template <typename T, typename Value>                                        \
  ASCC_NOT_MODELLED("with repeats and strides") void name(                     \
      __ubuf__ T *dst, __ubuf__ T *src, Value value, uint8_t repeat,           \
      uint16_t dst_block_stride, uint16_t src_block_stride,                    \
      uint16_t dst_repeat_stride, uint16_t src_repeat_stride);
ASCC_WITH_REPEATS(asc_add_scalar)
ASCC_WITH_REPEATS(asc_mul_scalar)
#undef ASCC_WITH_REPEATS

#endif // ASCC_ASCEND_C_API_VECTOR_COMPUTE_VECTOR_COMPUTE_H
