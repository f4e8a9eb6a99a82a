//===- reduce_intf.h - Reductions and running sums --------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ADV_API_REDUCE_INTF_H
#define ASCC_ASCEND_ADV_API_REDUCE_INTF_H

#include "call_helpers.h"

namespace AscendC {

namespace Pattern::Reduce {
/// A result for each row.
struct AR {};
/// A result for each column.
struct RA {};
} // namespace Pattern::Reduce

/// There are 'outter' rows of 'n' elements, 'inner' from start to start.
struct SumParams {
  uint32_t outter = 1;
  uint32_t inner;
  uint32_t n;
};
/// As SumParams.
struct MeanParams {
  uint32_t outter = 1;
  uint32_t inner;
  uint32_t n;
};

enum class CumSumAlgorithm {
  CUMSUM_ALGORITHM_LINEBYLINE,
  CUMSUM_ALGORITHM_SKLANSKY
};
struct CumSumConfig {
  bool isLastAxis = true;
  bool isReuseSource = false;
  bool outputLastRow = false;
  CumSumAlgorithm algorithm = CumSumAlgorithm::CUMSUM_ALGORITHM_LINEBYLINE;
};
inline constexpr CumSumConfig defaultCumSumConfig = {};

struct CumSumInfo {
  uint32_t outter = 0;
  uint32_t inner = 0;
};

} // namespace AscendC

namespace ascc::detail {

template <typename T, bool TakesPackedRows>
ASCC_API abi::RowShape<Int> rowsToReduce(const uint32_t Shape[],
                                         bool IsPadded) {
  if (IsPadded)
    return {Shape[0], Shape[1], inBlocks<T>(Shape[1])};
  if constexpr (!TakesPackedRows)
    requireMultiple("without 'srcInnerPad', 'srcShape[1]'", Shape[1],
                    PerBlock<T>);
  return {Shape[0], Shape[1], Shape[1]};
}

} // namespace ascc::detail

// Generated from the records of these APIs.
#include "reduce_intf.inc"

#endif // ASCC_ASCEND_ADV_API_REDUCE_INTF_H
