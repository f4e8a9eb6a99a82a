//===- kernel_operator_vec_brcb_intf.h - Brcb -------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_BRCB_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_BRCB_INTF_H

#include "../ascc_detail/vector/cross_lane.h"
#include "kernel_tensor.h"

namespace AscendC {

/// The strides of Brcb's destination, in 32-byte blocks.
struct ASCC_PARAMETERS BrcbRepeatParams {
  ASCC_COMMON_API constexpr BrcbRepeatParams() {}
  ASCC_COMMON_API constexpr BrcbRepeatParams(const uint16_t dstBlkStride,
                                             const uint16_t dstRepStride)
      : dstBlkStride(dstBlkStride), dstRepStride(dstRepStride) {}

  uint32_t blockNumber = DEFAULT_BLK_NUM;
  uint16_t dstBlkStride = DEFAULT_BLK_STRIDE;
  uint16_t dstRepStride = DEFAULT_REPEAT_STRIDE;
  uint8_t src1BlkStride = DEFAULT_BLK_STRIDE;
  uint8_t src1RepStride = DEFAULT_REPEAT_STRIDE;
  bool repeatStrideMode = false;
  bool strideSizeMode = false;
};

/// Fills a 32-byte block of 'dst' with each element of 'src', eight in each
/// repeat, on PIPE_V. The tensors lie apart in UB, on 32-byte boundaries.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void Brcb(const LocalTensor<T> &dst, const LocalTensor<T> &src,
                   const uint8_t repeatTime,
                   const BrcbRepeatParams &repeatParams) {
  __ascc_brcb({ASCC_TENSOR(dst),
               ASCC_TENSOR(src),
               repeatTime,
               {repeatParams.dstBlkStride, repeatParams.dstRepStride}});
}

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_BRCB_INTF_H
