//===- kernel_operator_vec_createvecindex_intf.h - Indices ------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_CREATEVECINDEX_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_CREATEVECINDEX_INTF_H

#include "../ascc_detail/vector/cross_lane.h"
#include "kernel_tensor.h"

namespace AscendC {

/// dst[i] = firstValue + i for 'count' elements, on PIPE_V. 'dst' lies in UB,
/// on a 32-byte boundary.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void CreateVecIndex(const LocalTensor<T> &dst, const T &firstValue,
                             uint32_t count) {
  __ascc_create_vec_index({ASCC_TENSOR(dst), ascc::detail::bitsOf(firstValue),
                           ascc::detail::firstElements(count),
                           ascc::detail::Contiguous});
}

/// The same in the lanes that 'mask' picks; the others are counted all the
/// same.
template <typename T>
ASCC_REPEAT_TYPES()
ASCC_API void CreateVecIndex(const LocalTensor<T> &dst, const T &firstValue,
                             ascc::detail::LaneChoice mask, uint8_t repeatTime,
                             uint16_t dstBlkStride, uint8_t dstRepStride) {
  __ascc_create_vec_index({ASCC_TENSOR(dst),
                           ascc::detail::bitsOf(firstValue),
                           mask.over<T>(repeatTime),
                           {dstBlkStride, dstRepStride}});
}

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_CREATEVECINDEX_INTF_H
