//===- gather.h - Picking and spreading -------------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_C_API_VECTOR_COMPUTE_GATHER_H
#define ASCC_ASCEND_C_API_VECTOR_COMPUTE_GATHER_H

#include "../../ascc_detail/vector/cross_lane.h"

#define ASCC_BRCB(name, then)                                                  \
  template <typename T>                                                        \
  ASCC_ELEMENT_TYPES()                                                         \
  ASCC_API void name(__ubuf__ T *dst, __ubuf__ T *src,                         \
                     uint16_t dst_block_stride, uint16_t dst_repeat_stride,    \
                     uint8_t repeat) {                                         \
    __ascc_brcb({ASCC_OPERAND(UB, T, dst),                                     \
                 ASCC_OPERAND(UB, T, src),                                     \
                 repeat,                                                       \
                 {dst_block_stride, dst_repeat_stride}});                      \
    then;                                                                      \
  }
/// Fills a block of 'dst' with each element of 'src', eight in each repeat, on
/// PIPE_V. The operands lie apart, on 32-byte boundaries.
ASCC_BRCB(asc_brcb, )
/// asc_brcb, then a wait for every pipe.
ASCC_BRCB(asc_brcb_sync, ascc::detail::drainPipes())
#undef ASCC_BRCB

#define ASCC_GATHER(name, then)                                                \
  template <typename T>                                                        \
  ASCC_ELEMENT_TYPES()                                                         \
  ASCC_API void name(__ubuf__ T *dst, __ubuf__ T *src,                         \
                     __ubuf__ uint32_t *src_offset, uint32_t count) {          \
    __ascc_gather(                                                             \
        {ascc::abi::GatherKind::Elements, ASCC_OPERAND(UB, T, dst),            \
         ASCC_OPERAND(UB, T, src), ASCC_OPERAND(UB, uint32_t, src_offset), 0,  \
         ascc::detail::firstElements(count), ascc::detail::Contiguous});       \
    then;                                                                      \
  }
/// dst[i] is the element 'src_offset[i]' bytes into 'src', on PIPE_V. The
/// operands lie on 32-byte boundaries.
ASCC_GATHER(asc_gather, )
/// asc_gather, then a wait for every pipe.
ASCC_GATHER(asc_gather_sync, ascc::detail::drainPipes())
#undef ASCC_GATHER

/// The same by repeats, under the mask register.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void asc_gather(__ubuf__ T *dst, __ubuf__ T *src,
                         __ubuf__ uint32_t *src_offset,
                         uint16_t dst_repeat_stride, uint8_t repeat) {
  __ascc_gather({ascc::abi::GatherKind::Elements,
                 ASCC_OPERAND(UB, T, dst),
                 ASCC_OPERAND(UB, T, src),
                 ASCC_OPERAND(UB, uint32_t, src_offset),
                 0,
                 ascc::detail::maskedRepeats(repeat),
                 {1, dst_repeat_stride}});
}

#define ASCC_GATHER_BLOCKS(name, then)                                         \
  template <typename T>                                                        \
  ASCC_ELEMENT_TYPES()                                                         \
  ASCC_API void name(                                                          \
      __ubuf__ T *dst, __ubuf__ T *src, __ubuf__ uint32_t *src_offset,         \
      uint16_t dst_repeat_stride, uint8_t dst_block_stride, uint8_t repeat) {  \
    __ascc_gather({ascc::abi::GatherKind::Blocks,                              \
                   ASCC_OPERAND(UB, T, dst),                                   \
                   ASCC_OPERAND(UB, T, src),                                   \
                   ASCC_OPERAND(UB, uint32_t, src_offset),                     \
                   0,                                                          \
                   ascc::detail::maskedRepeats(repeat),                        \
                   {dst_block_stride, dst_repeat_stride}});                    \
    then;                                                                      \
  }
/// Gathers eight blocks in each repeat, from 'src_offset[i]' bytes into 'src',
/// on PIPE_V. Operands and offsets lie on 32-byte boundaries.
ASCC_GATHER_BLOCKS(asc_gather_datablock, )
/// asc_gather_datablock, then a wait for every pipe.
ASCC_GATHER_BLOCKS(asc_gather_datablock_sync, ascc::detail::drainPipes())
#undef ASCC_GATHER_BLOCKS

#define ASCC_GATHER_MASK(name, then)                                           \
  template <typename T>                                                        \
  ASCC_ELEMENT_TYPES()                                                         \
  ASCC_API void name(__ubuf__ T *dst, __ubuf__ T *src0, __ubuf__ T *src1,      \
                     uint32_t count) {                                         \
    __ascc_gather_mask({ASCC_OPERAND(UB, T, dst), ASCC_OPERAND(UB, T, src0),   \
                        ASCC_OPERAND(UB, T, src1), 0, true, count, 1,          \
                        ascc::detail::Contiguous, 0});                         \
    then;                                                                      \
  }
/// Packs those of 'count' elements whose bits are set in 'src1' into 'dst', on
/// PIPE_V. The operands lie on 32-byte boundaries.
ASCC_GATHER_MASK(asc_reduce, )
/// asc_reduce, then a wait for every pipe.
ASCC_GATHER_MASK(asc_reduce_sync, ascc::detail::drainPipes())
#undef ASCC_GATHER_MASK

/// The same by repeats. A 'pattern_mode' from 1 to 7 stands in for 'src1': 1
/// and 2 take one of each two elements, 3 to 6 one of each four, and 7 takes
/// all.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void asc_reduce(__ubuf__ T *dst, __ubuf__ T *src0,
                         __typeof__(dst) src1, uint16_t repeat,
                         uint8_t src0_block_stride, uint8_t pattern_mode,
                         uint16_t src0_repeat_stride,
                         uint8_t src1_repeat_stride) {
  __ascc_gather_mask(
      {ASCC_OPERAND(UB, T, dst),
       ASCC_OPERAND(UB, T, src0),
       pattern_mode ? ascc::detail::Operand{} : ASCC_OPERAND(UB, T, src1),
       pattern_mode,
       false,
       0,
       repeat,
       {src0_block_stride, src0_repeat_stride},
       src1_repeat_stride});
}

/// Packs the lanes of each repeat whose bits are set in 'src1' into 'dst', on
/// PIPE_V. The operands lie on 32-byte boundaries.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void asc_squeeze(__ubuf__ T *dst, __ubuf__ T *src0, __ubuf__ T *src1,
                          uint8_t repeat, uint8_t /*dst_block_stride*/,
                          uint8_t src0_block_stride,
                          uint8_t /*src1_block_stride*/,
                          uint8_t /*dst_repeat_stride*/,
                          uint8_t src0_repeat_stride,
                          uint8_t src1_repeat_stride) {
  asc_reduce(dst, src0, src1, repeat, src0_block_stride, 0, src0_repeat_stride,
             src1_repeat_stride);
}

/// How many elements the last asc_reduce kept, on PIPE_S. That has to be known
/// to have finished.
ASCC_API int64_t asc_get_rsvd_count() {
  return __ascc_read_result({ascc::abi::Result::Kept, false});
}

#endif // ASCC_ASCEND_C_API_VECTOR_COMPUTE_GATHER_H
