//===- reduce.h - Sums and extremes -----------------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_C_API_VECTOR_COMPUTE_REDUCE_H
#define ASCC_ASCEND_C_API_VECTOR_COMPUTE_REDUCE_H

#include "../../ascc_detail/vector/cross_lane.h"

namespace ascc::detail {

ASCC_API void reduce(abi::Reduction Function, abi::ReduceScope Scope,
                     abi::ReduceOutput Output, const Operand &Dst,
                     const Operand &Src, const Sweep &Over, Int DstStride = 1,
                     Strides OfSrc = Contiguous) {
  __ascc_reduce(
      {Function, Scope, Int(Output), Dst, Src, {}, Over, DstStride, OfSrc});
}

} // namespace ascc::detail

#define ASCC_REDUCE(name, Function, Scope, Output)                             \
  template <typename T>                                                        \
  ASCC_ELEMENT_TYPES("FloatsOn2201")                                           \
  ASCC_API void name(__ubuf__ T *dst, __ubuf__ T *src, uint32_t count) {       \
    ascc::detail::reduce(                                                      \
        ascc::abi::Reduction::Function, ascc::abi::ReduceScope::Scope,         \
        ascc::abi::ReduceOutput::Output, ASCC_OPERAND(UB, T, dst),             \
        ASCC_OPERAND(UB, T, src), ascc::detail::firstElements(count));         \
  }                                                                            \
  template <typename T>                                                        \
  ASCC_ELEMENT_TYPES("FloatsOn2201")                                           \
  ASCC_API void name(__ubuf__ T *dst, __ubuf__ T *src, uint8_t repeat,         \
                     uint16_t dst_repeat_stride, uint16_t src_block_stride,    \
                     uint16_t src_repeat_stride) {                             \
    ascc::detail::reduce(                                                      \
        ascc::abi::Reduction::Function, ascc::abi::ReduceScope::Scope,         \
        ascc::abi::ReduceOutput::Output, ASCC_OPERAND(UB, T, dst),             \
        ASCC_OPERAND(UB, T, src), ascc::detail::maskedRepeats(repeat),         \
        dst_repeat_stride, {src_block_stride, src_repeat_stride});             \
  }                                                                            \
  template <typename T>                                                        \
  ASCC_ELEMENT_TYPES("FloatsOn2201")                                           \
  ASCC_API void name##_sync(__ubuf__ T *dst, __ubuf__ T *src,                  \
                            uint32_t count) {                                  \
    name(dst, src, count);                                                     \
    ASCC_DRAIN_PIPES();                                                        \
  }

/// The sum of each block, on PIPE_V, between 32-byte boundaries.
ASCC_REDUCE(asc_datablock_reduce_sum, Sum, Block, Value)
/// The greatest element of each block, on PIPE_V, between 32-byte boundaries.
ASCC_REDUCE(asc_datablock_reduce_max, Max, Block, Value)
/// The least element of each block, on PIPE_V, between 32-byte boundaries.
ASCC_REDUCE(asc_datablock_reduce_min, Min, Block, Value)
/// The sum of each two neighbours, on PIPE_V, between 32-byte boundaries.
ASCC_REDUCE(asc_pair_reduce_sum, Sum, Pair, Value)
/// The sum of each repeat, on PIPE_V. 'src' lies on a 32-byte boundary.
ASCC_REDUCE(asc_repeat_reduce_sum, Sum, Repeat, Value)

#define ASCC_EXTREMES(name, Function)                                          \
  ASCC_REDUCE(name##_value_index, Function, Repeat, ValueIndex)                \
  ASCC_REDUCE(name##_index_value, Function, Repeat, IndexValue)                \
  ASCC_REDUCE(name##_only_value, Function, Repeat, Value)                      \
  ASCC_REDUCE(name##_only_index, Function, Repeat, Index)
/// The greatest element of each repeat, its first lane, or both, on PIPE_V.
/// 'src' lies on a 32-byte boundary, and 'dst' on that of two elements.
ASCC_EXTREMES(asc_repeat_reduce_max, Max)
/// The least element of each repeat, its first lane, or both, on PIPE_V. 'src'
/// lies on a 32-byte boundary, and 'dst' on that of two elements.
ASCC_EXTREMES(asc_repeat_reduce_min, Min)
#undef ASCC_EXTREMES
#undef ASCC_REDUCE

#define ASCC_READ_EXTREME(name)                                                \
  template <typename T>                                                        \
  ASCC_ELEMENT_TYPES("FloatsOn2201")                                           \
  ASCC_API void name(T &val, uint32_t &index) {                                \
    const int64_t Both =                                                       \
        __ascc_read_result({ascc::abi::Result::Extreme, false});               \
    val = ascc::detail::fromBits<T>(Both);                                     \
    index = uint32_t(Both >> 32);                                              \
  }
/// The greatest element of all repeats of the last asc_repeat_reduce_max, and
/// its first index, on PIPE_S. That has to be known to have finished.
ASCC_READ_EXTREME(asc_get_reduce_max_cnt)
/// The same for asc_repeat_reduce_min.
ASCC_READ_EXTREME(asc_get_reduce_min_cnt)
#undef ASCC_READ_EXTREME

#endif // ASCC_ASCEND_C_API_VECTOR_COMPUTE_REDUCE_H
