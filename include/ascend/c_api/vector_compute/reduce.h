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

#define ASCC_READ_EXTREME(name)                                                \
  template <typename T>                                                        \
  ASCC_ELEMENT_TYPES()                                                         \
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

// Generated from the records of these APIs.
#include "reduce.inc"

#endif // ASCC_ASCEND_C_API_VECTOR_COMPUTE_REDUCE_H
