//===- compare.h - Comparing and selecting ----------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_C_API_VECTOR_COMPUTE_COMPARE_H
#define ASCC_ASCEND_C_API_VECTOR_COMPUTE_COMPARE_H

#include "../../ascc_detail/vector/cross_lane.h"

#define ASCC_COMPARE(name, Test, row, then)                                    \
  template <typename T>                                                        \
  ASCC_ELEMENT_TYPES(row)                                                      \
  ASCC_API void name(__ubuf__ uint8_t *dst, __ubuf__ T *src0,                  \
                     __ubuf__ T *src1, uint8_t repeat,                         \
                     uint8_t /*dst_block_stride*/, uint8_t src0_block_stride,  \
                     uint8_t src1_block_stride, uint8_t /*dst_repeat_stride*/, \
                     uint8_t src0_repeat_stride, uint8_t src1_repeat_stride) { \
    __ascc_compare({ASCC_OPERAND(UB, uint8_t, dst),                            \
                    ascc::detail::twoSources(                                  \
                        ASCC_OPERAND(UB, T, src0), ASCC_OPERAND(UB, T, src1),  \
                        {src0_block_stride, src0_repeat_stride},               \
                        {src1_block_stride, src1_repeat_stride}),              \
                    int64_t(ascc::abi::Relation::Test),                        \
                    ascc::detail::maskedRepeats(repeat)});                     \
    then;                                                                      \
  }                                                                            \
  template <typename T>                                                        \
  ASCC_ELEMENT_TYPES("FloatsOn2201")                                           \
  ASCC_API void name(__ubuf__ T *src0, __ubuf__ T *src1, uint8_t /*repeat*/,   \
                     uint8_t /*dst_block_stride*/, uint8_t src0_block_stride,  \
                     uint8_t src1_block_stride, uint8_t /*dst_repeat_stride*/, \
                     uint8_t src0_repeat_stride, uint8_t src1_repeat_stride) { \
    __ascc_compare({{},                                                        \
                    ascc::detail::twoSources(                                  \
                        ASCC_OPERAND(UB, T, src0), ASCC_OPERAND(UB, T, src1),  \
                        {src0_block_stride, src0_repeat_stride},               \
                        {src1_block_stride, src1_repeat_stride}),              \
                    int64_t(ascc::abi::Relation::Test),                        \
                    ascc::detail::maskedRepeats(1)});                          \
    then;                                                                      \
  }
#define ASCC_COMPARE_SCALAR(name, Test, row, then)                             \
  template <typename T, typename Value>                                        \
  ASCC_ELEMENT_TYPES(row)                                                      \
  ASCC_API void name(                                                          \
      __ubuf__ uint8_t *dst, __ubuf__ T *src, Value value, uint8_t repeat,     \
      uint16_t /*dst_block_stride*/, uint16_t src_block_stride,                \
      uint16_t /*dst_repeat_stride*/, uint16_t src_repeat_stride) {            \
    __ascc_compare(                                                            \
        {ASCC_OPERAND(UB, uint8_t, dst),                                       \
         ascc::detail::oneSource(ASCC_OPERAND(UB, T, src),                     \
                                 ascc::detail::bitsOf(T(value)),               \
                                 {src_block_stride, src_repeat_stride}),       \
         int64_t(ascc::abi::Relation::Test),                                   \
         ascc::detail::maskedRepeats(repeat)});                                \
    then;                                                                      \
  }
#define ASCC_RELATION(name, Test, row)                                         \
  ASCC_COMPARE(name, Test, row, )                                              \
  ASCC_COMPARE(name##_sync, Test, row, ASCC_DRAIN_PIPES())                     \
  ASCC_COMPARE_SCALAR(name##_scalar, Test, row, )                              \
  ASCC_COMPARE_SCALAR(name##_scalar_sync, Test, row, ASCC_DRAIN_PIPES())

/// Whether each lane of the first source is < the second, as a bit in 'dst' or
/// the compare register, on PIPE_V. The operands lie on 32-byte boundaries.
ASCC_RELATION(asc_lt, Less, "FloatsOn2201")
/// Whether each lane of the first source is > the second, as a bit in 'dst' or
/// the compare register, on PIPE_V. The operands lie on 32-byte boundaries.
ASCC_RELATION(asc_gt, Greater, "FloatsOn2201")
/// Whether each lane of the first source is == the second, as a bit in 'dst' or
/// the compare register, on PIPE_V. The operands lie on 32-byte boundaries.
ASCC_RELATION(asc_eq, Equal, "asc_eq")
/// Whether each lane of the first source is <= the second, as a bit in 'dst' or
/// the compare register, on PIPE_V. The operands lie on 32-byte boundaries.
ASCC_RELATION(asc_le, LessOrEqual, "FloatsOn2201")
/// Whether each lane of the first source is >= the second, as a bit in 'dst' or
/// the compare register, on PIPE_V. The operands lie on 32-byte boundaries.
ASCC_RELATION(asc_ge, GreaterOrEqual, "FloatsOn2201")
/// Whether each lane of the first source is != the second, as a bit in 'dst' or
/// the compare register, on PIPE_V. The operands lie on 32-byte boundaries.
ASCC_RELATION(asc_ne, NotEqual, "FloatsOn2201")

#undef ASCC_RELATION
#undef ASCC_COMPARE_SCALAR
#undef ASCC_COMPARE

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
  ASCC_ELEMENT_TYPES("FloatsOn2201")                                           \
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
ASCC_SELECT(asc_select_sync, ASCC_DRAIN_PIPES())
#undef ASCC_SELECT

/// The same by repeats, under the mask register.
template <typename T>
ASCC_ELEMENT_TYPES("FloatsOn2201")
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

#endif // ASCC_ASCEND_C_API_VECTOR_COMPUTE_COMPARE_H
