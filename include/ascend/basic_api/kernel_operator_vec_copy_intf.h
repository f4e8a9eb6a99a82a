//===- kernel_operator_vec_copy_intf.h - Copy -------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_COPY_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_COPY_INTF_H

#include "../ascc_detail/settings.h"
#include "../ascc_detail/vector/repeats.h"
#include "kernel_tensor.h"

namespace AscendC {

/// The distances, in 32-byte blocks, between the blocks of a repeat and between
/// repeats.
struct ASCC_PARAMETERS CopyRepeatParams {
  ASCC_COMMON_API constexpr CopyRepeatParams() {}
  ASCC_COMMON_API constexpr CopyRepeatParams(const uint16_t dstStride,
                                             const uint16_t srcStride,
                                             const uint16_t dstRepeatSize,
                                             const uint16_t srcRepeatSize)
      : dstStride(dstStride), srcStride(srcStride),
        dstRepeatSize(dstRepeatSize), srcRepeatSize(srcRepeatSize) {}

  uint16_t dstStride = DEFAULT_BLK_STRIDE;
  uint16_t srcStride = DEFAULT_BLK_STRIDE;
  uint16_t dstRepeatSize = DEFAULT_REPEAT_STRIDE;
  uint16_t srcRepeatSize = DEFAULT_REPEAT_STRIDE;
};

/// Copies 'count' elements between 32-byte-aligned tensors in UB, on PIPE_V.
template <typename T, bool isSetMask = true, typename... None,
          ascc::detail::EnableIf<sizeof...(None) == 0> = 0>
ASCC_ELEMENT_TYPES()
ASCC_API void Copy(const LocalTensor<T> &dst, const LocalTensor<T> &src,
                   const uint32_t count, None...) {
  // The pack makes it lose to the Copy that kernels for other products define.
  __ascc_vector_map({ascc::abi::ElementwiseOp::Copy,
                     ASCC_TENSOR(dst),
                     ASCC_TENSOR(src),
                     {},
                     0,
                     count,
                     0});
}

#define ASCC_COPY(Mask)                                                        \
  template <typename T, bool isSetMask = true>                                 \
  ASCC_REPEAT_TYPES()                                                          \
  ASCC_API void Copy(const LocalTensor<T> &dst, const LocalTensor<T> &src,     \
                     Mask, const uint8_t repeatTime,                           \
                     const CopyRepeatParams &repeatParams) {                   \
    const CopyRepeatParams &P = repeatParams;                                  \
    ascc::detail::require("'dstRepeatSize'", P.dstRepeatSize, 0, 4095);        \
    ascc::detail::require("'srcRepeatSize'", P.srcRepeatSize, 0, 4095);        \
    __ascc_vector_repeat(                                                      \
        {ascc::abi::ElementwiseOp::Copy,                                       \
         ASCC_TENSOR(dst),                                                     \
         ASCC_TENSOR(src),                                                     \
         {},                                                                   \
         0,                                                                    \
         ascc::detail::maskOf<isSetMask, sizeof(PrimT<T>)>(mask),              \
         repeatTime,                                                           \
         {P.dstStride, P.dstRepeatSize},                                       \
         {P.srcStride, P.srcRepeatSize},                                       \
         {},                                                                   \
         ascc::abi::CountsEachRepeat});                                        \
  }
/// Copies the first 'mask' elements of each repeat within UB, on PIPE_V. Both
/// tensors are 32-byte aligned. In counter mode, too, it makes every repeat.
ASCC_COPY(const uint64_t mask)
/// Copies the elements of each repeat whose bit is set within UB, on PIPE_V.
/// Both tensors are 32-byte aligned.
ASCC_COPY(const uint64_t mask[])
#undef ASCC_COPY

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_COPY_INTF_H
