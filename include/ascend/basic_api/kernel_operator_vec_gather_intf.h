//===- kernel_operator_vec_gather_intf.h - Gather, Gatherb ------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_GATHER_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_GATHER_INTF_H

#include "../ascc_detail/vector/cross_lane.h"
#include "kernel_tensor.h"

namespace AscendC {

/// The strides of Gatherb's destination, in 32-byte blocks.
struct ASCC_PARAMETERS GatherRepeatParams {
  ASCC_COMMON_API constexpr GatherRepeatParams() {}
  ASCC_COMMON_API constexpr GatherRepeatParams(const uint8_t dstBlkStride,
                                               const uint16_t dstRepStride)
      : dstBlkStride(dstBlkStride), dstRepStride(dstRepStride) {}

  uint32_t blockNumber = DEFAULT_BLK_NUM;
  uint8_t dstBlkStride = DEFAULT_BLK_STRIDE;
  uint8_t src0BlkStride = DEFAULT_BLK_STRIDE;
  uint8_t src1BlkStride = DEFAULT_BLK_STRIDE;
  uint16_t dstRepStride = DEFAULT_REPEAT_STRIDE;
  uint8_t src0RepStride = DEFAULT_REPEAT_STRIDE;
  uint8_t src1RepStride = DEFAULT_REPEAT_STRIDE;
  bool repeatStrideMode = false;
  bool strideSizeMode = false;
};

/// dst[i] is the element 'srcBaseAddr + srcOffset[i]' bytes into 'src', for
/// 'count' elements, on PIPE_V. The tensors lie in UB, on 32-byte boundaries.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void Gather(const LocalTensor<T> &dst, const LocalTensor<T> &src,
                     const LocalTensor<uint32_t> &srcOffset,
                     const uint32_t srcBaseAddr, const uint32_t count) {
  __ascc_gather({ascc::abi::GatherKind::Elements, ASCC_TENSOR(dst),
                 ASCC_TENSOR(src), ASCC_TENSOR(srcOffset), srcBaseAddr,
                 ascc::detail::firstElements(count), ascc::detail::Contiguous});
}

/// The same in the lanes that 'mask' picks; every lane has an offset.
template <typename T>
ASCC_REPEAT_TYPES()
ASCC_API void Gather(const LocalTensor<T> &dst, const LocalTensor<T> &src,
                     const LocalTensor<uint32_t> &srcOffset,
                     const uint32_t srcBaseAddr, ascc::detail::LaneChoice mask,
                     const uint8_t repeatTime, const uint16_t dstRepStride) {
  __ascc_gather({ascc::abi::GatherKind::Elements,
                 ASCC_TENSOR(dst),
                 ASCC_TENSOR(src),
                 ASCC_TENSOR(srcOffset),
                 srcBaseAddr,
                 mask.over<T>(repeatTime),
                 {1, dstRepStride}});
}

/// Gathers eight 32-byte blocks in each repeat, from 'offset[i]' bytes into
/// 'src', on PIPE_V. Tensors and offsets lie on 32-byte boundaries in UB.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void Gatherb(const LocalTensor<T> &dst, const LocalTensor<T> &src,
                      const LocalTensor<uint32_t> &offset,
                      const uint8_t repeatTime,
                      const GatherRepeatParams &repeatParams) {
  __ascc_gather({ascc::abi::GatherKind::Blocks,
                 ASCC_TENSOR(dst),
                 ASCC_TENSOR(src),
                 ASCC_TENSOR(offset),
                 0,
                 ascc::detail::maskedRepeats(repeatTime),
                 {repeatParams.dstBlkStride, repeatParams.dstRepStride}});
}

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_GATHER_INTF_H
