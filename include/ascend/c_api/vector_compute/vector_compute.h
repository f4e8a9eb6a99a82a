//===- vector_compute.h - Vector arithmetic ---------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_C_API_VECTOR_COMPUTE_VECTOR_COMPUTE_H
#define ASCC_ASCEND_C_API_VECTOR_COMPUTE_VECTOR_COMPUTE_H

#include "../../ascc_detail/operands.h"

#define ASCC_ADD(T, name, then)                                                \
  ASCC_API void name(__ubuf__ T *dst, __ubuf__ T *src0, __ubuf__ T *src1,      \
                     uint32_t count) {                                         \
    __ascc_vector_map({ascc::abi::VectorFunction::Add,                         \
                       ASCC_OPERAND(UB, T, dst), ASCC_OPERAND(UB, T, src0),    \
                       ASCC_OPERAND(UB, T, src1), 0, count});                  \
    then;                                                                      \
  }
#define ASCC_ADDS(...)                                                         \
  ASCC_ADD(int16_t, __VA_ARGS__)                                               \
  ASCC_ADD(half, __VA_ARGS__)                                                  \
  ASCC_ADD(int32_t, __VA_ARGS__)                                               \
  ASCC_ADD(float, __VA_ARGS__)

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
ASCC_ADDS(asc_add, )
/// asc_add, then a wait for every pipe.
ASCC_ADDS(asc_add_sync, ASCC_DRAIN_PIPES())
/// Sets 'count' elements to 'src', on PIPE_V. 'dst' lies on a 32-byte boundary.
ASCC_DUPLICATES(asc_duplicate, )
/// asc_duplicate, then a wait for every pipe.
ASCC_DUPLICATES(asc_duplicate_sync, ASCC_DRAIN_PIPES())

#undef ASCC_DUPLICATES
#undef ASCC_DUPLICATE
#undef ASCC_ADDS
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

#endif // ASCC_ASCEND_C_API_VECTOR_COMPUTE_VECTOR_COMPUTE_H
