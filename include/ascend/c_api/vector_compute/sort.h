//===- sort.h - Sorting and merging by score --------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_C_API_VECTOR_COMPUTE_SORT_H
#define ASCC_ASCEND_C_API_VECTOR_COMPUTE_SORT_H

#include "../../ascc_detail/vector/cross_lane.h"

constexpr int ASC_C_API_MRGSORT_ELEMENT_LEN = 4;

#define ASCC_SORT(name, then)                                                  \
  template <typename T>                                                        \
  ASCC_ELEMENT_TYPES()                                                         \
  ASCC_API void name(__ubuf__ T *dst, __ubuf__ T *src0,                        \
                     __ubuf__ uint32_t *src1, int32_t repeat) {                \
    __ascc_sort({ASCC_OPERAND(UB, T, dst), ASCC_OPERAND(UB, T, src0),          \
                 ASCC_OPERAND(UB, uint32_t, src1), repeat});                   \
    then;                                                                      \
  }
/// Sorts each 32 scores, greatest first, into 8-byte records that have their
/// index from 'src1' at byte 4, on PIPE_V. The operands lie apart, on 32-byte
/// boundaries.
ASCC_SORT(asc_bitsort, )
/// asc_bitsort, then a wait for every pipe.
ASCC_SORT(asc_bitsort_sync, ascc::detail::drainPipes())
#undef ASCC_SORT

#define ASCC_MERGE(name, then)                                                 \
  template <typename T>                                                        \
  ASCC_ELEMENT_TYPES()                                                         \
  ASCC_API void name(                                                          \
      __ubuf__ T *dst, __ubuf__ T *src[ASC_C_API_MRGSORT_ELEMENT_LEN],         \
      uint8_t repeat, uint16_t element_length_0, uint16_t element_length_1,    \
      uint16_t element_length_2, uint16_t element_length_3,                    \
      bool if_exhausted_suspension, uint8_t valid_bit) {                       \
    __ascc_merge({false,                                                       \
                  ASCC_OPERAND(UB, T, dst),                                    \
                  {ASCC_OPERAND(UB, T, src[0]), ASCC_OPERAND(UB, T, src[1]),   \
                   ASCC_OPERAND(UB, T, src[2]), ASCC_OPERAND(UB, T, src[3])},  \
                  {element_length_0, element_length_1, element_length_2,       \
                   element_length_3},                                          \
                  valid_bit,                                                   \
                  if_exhausted_suspension,                                     \
                  repeat});                                                    \
    then;                                                                      \
  }
/// Merges up to four lists of the records that asc_bitsort makes, on PIPE_V.
/// They lie apart from 'dst', all on 32-byte boundaries.
ASCC_MERGE(asc_mrgsort4, )
/// asc_mrgsort4, then a wait for every pipe.
ASCC_MERGE(asc_mrgsort4_sync, ascc::detail::drainPipes())
#undef ASCC_MERGE

/// How many records the last asc_mrgsort4 took from each list, on PIPE_S. That
/// has to be known to have finished.
ASCC_API void
asc_get_vms4_sr(uint16_t sorted_num[ASC_C_API_MRGSORT_ELEMENT_LEN]) {
  ascc::detail::readMerged(false, sorted_num[0], sorted_num[1], sorted_num[2],
                           sorted_num[3]);
}

#endif // ASCC_ASCEND_C_API_VECTOR_COMPUTE_SORT_H
