//===- compare.h - Comparing and selecting ----------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_C_API_VECTOR_COMPUTE_COMPARE_H
#define ASCC_ASCEND_C_API_VECTOR_COMPUTE_COMPARE_H

#include "../../ascc_detail/vector/cross_lane.h"

/// Stores the 16 bytes of the compare register, on PIPE_V. 'dst' lies on a
/// 16-byte boundary.
ASCC_API void asc_get_cmp_mask(__ubuf__ void *dst) {
  __ascc_move_compare_bits({ASCC_OPERAND(UB, void, dst), true});
}

/// Loads the compare register, on PIPE_V. 'sel_mask' lies on a 16-byte
/// boundary.
ASCC_API void asc_set_cmp_mask(__ubuf__ void *sel_mask) {
  __ascc_move_compare_bits({ASCC_OPERAND(UB, void, sel_mask), false});
}

#define ASCC_SELECT(name, then)                                                \
  template <typename T>                                                        \
  ASCC_ELEMENT_TYPES()                                                         \
  ASCC_API void name(__ubuf__ T *dst, __ubuf__ T *src0, __ubuf__ T *src1,      \
                     uint32_t count) {                                         \
    __ascc_select({ASCC_OPERAND(UB, T, dst),                                   \
                   {},                                                         \
                   ascc::detail::twoSources(ASCC_OPERAND(UB, T, src0),         \
                                            ASCC_OPERAND(UB, T, src1)),        \
                   int64_t(ascc::abi::SelectMode::SameBits),                   \
                   ascc::detail::firstElements(count),                         \
                   ascc::detail::Contiguous});                                 \
    then;                                                                      \
  }
/// Takes each lane of each repeat from 'src0' if its bit in the compare
/// register is set, else from 'src1', on PIPE_V. The operands lie on 32-byte
/// boundaries.
ASCC_SELECT(asc_select, )
/// asc_select, then a wait for every pipe.
ASCC_SELECT(asc_select_sync, ascc::detail::drainPipes())
#undef ASCC_SELECT

/// The same by repeats, under the mask register.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void asc_select(__ubuf__ T *dst, __ubuf__ T *src0, __ubuf__ T *src1,
                         uint8_t repeat, uint8_t dst_block_stride,
                         uint8_t src0_block_stride, uint8_t src1_block_stride,
                         uint8_t dst_repeat_stride, uint8_t src0_repeat_stride,
                         uint8_t src1_repeat_stride) {
  __ascc_select({ASCC_OPERAND(UB, T, dst),
                 {},
                 ascc::detail::twoSources(
                     ASCC_OPERAND(UB, T, src0), ASCC_OPERAND(UB, T, src1),
                     {src0_block_stride, src0_repeat_stride},
                     {src1_block_stride, src1_repeat_stride}),
                 int64_t(ascc::abi::SelectMode::SameBits),
                 ascc::detail::maskedRepeats(repeat),
                 {dst_block_stride, dst_repeat_stride}});
}

// Generated from the records of these APIs.
#include "compare.inc"

#endif // ASCC_ASCEND_C_API_VECTOR_COMPUTE_COMPARE_H
