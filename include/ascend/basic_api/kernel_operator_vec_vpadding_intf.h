//===- kernel_operator_vec_vpadding_intf.h - VectorPadding ------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_VPADDING_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_VPADDING_INTF_H

#include "../ascc_detail/vector/cross_lane.h"
#include "kernel_tensor.h"

namespace AscendC {

/// Gives each 32-byte block what pads that of 'src' on the left, or with
/// 'padSide' on the right, on PIPE_V. 'padMode' is 0 for the edge, 1 for the
/// mirror image, and 2 for that without the edge. The tensors lie in UB, on
/// 32-byte boundaries.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void VectorPadding(const LocalTensor<T> &dst,
                            const LocalTensor<T> &src, const uint8_t padMode,
                            const bool padSide, const uint32_t count) {
  __ascc_vector_padding({ASCC_TENSOR(dst), ASCC_TENSOR(src), padMode, padSide,
                         ascc::detail::firstElements(count),
                         ascc::detail::Contiguous, ascc::detail::Contiguous});
}

/// The same in the lanes of 'dst' that 'mask' picks from each repeat.
template <typename T, bool isSetMask = true>
ASCC_ELEMENT_TYPES()
ASCC_API void VectorPadding(const LocalTensor<T> &dst,
                            const LocalTensor<T> &src, const uint8_t padMode,
                            const bool padSide, ascc::detail::LaneChoice mask,
                            const uint8_t repeatTime,
                            const UnaryRepeatParams &repeatParams) {
  const UnaryRepeatParams &P = repeatParams;
  __ascc_vector_padding({ASCC_TENSOR(dst),
                         ASCC_TENSOR(src),
                         padMode,
                         padSide,
                         mask.over<T, isSetMask>(repeatTime),
                         {P.dstBlkStride, P.dstRepStride},
                         {P.srcBlkStride, P.srcRepStride}});
}

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_VPADDING_INTF_H
