//===- kernel_operator_vec_scatter_intf.h - Scatter -------------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_SCATTER_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_SCATTER_INTF_H

#include "../ascc_detail/vector/cross_lane.h"
#include "kernel_tensor.h"

namespace AscendC {

/// Stores src[i] 'dstBaseAddr + dstOffset[i]' bytes into 'dst', for 'count'
/// elements, on PIPE_V. No two offsets are the same, and the tensors lie in UB,
/// on 32-byte boundaries.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void Scatter(const LocalTensor<T> &dst, const LocalTensor<T> &src,
                      const LocalTensor<uint32_t> &dstOffset,
                      const uint32_t dstBaseAddr, const uint32_t count) {
  __ascc_gather({ascc::abi::GatherKind::Scatter, ASCC_TENSOR(dst),
                 ASCC_TENSOR(src), ASCC_TENSOR(dstOffset), dstBaseAddr,
                 ascc::detail::firstElements(count), ascc::detail::Contiguous});
}

/// The same for the lanes that 'mask' picks; every lane has an offset.
template <typename T>
ASCC_REPEAT_TYPES()
ASCC_API void Scatter(const LocalTensor<T> &dst, const LocalTensor<T> &src,
                      const LocalTensor<uint32_t> &dstOffset,
                      const uint32_t dstBaseAddr, ascc::detail::LaneChoice mask,
                      const uint8_t repeatTime, const uint8_t srcRepStride) {
  __ascc_gather({ascc::abi::GatherKind::Scatter,
                 ASCC_TENSOR(dst),
                 ASCC_TENSOR(src),
                 ASCC_TENSOR(dstOffset),
                 dstBaseAddr,
                 mask.over<T>(repeatTime),
                 {1, srcRepStride}});
}

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_SCATTER_INTF_H
