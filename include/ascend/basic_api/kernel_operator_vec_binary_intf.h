//===- kernel_operator_vec_binary_intf.h - Add ------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_BINARY_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_BINARY_INTF_H

#include "../ascc_detail/repeats.h"
#include "kernel_tensor.h"

namespace AscendC {

/// dst[i] = src0[i] + src1[i] for the first 'count' elements, on PIPE_V. The
/// tensors lie in UB, on 32-byte boundaries.
template <typename T>
ASCC_ELEMENT_TYPES("Add")
ASCC_API void Add(const LocalTensor<T> &dst, const LocalTensor<T> &src0,
                  const LocalTensor<T> &src1, const int32_t &count) {
  __ascc_vector_map(
      {ascc::abi::VectorFunction::Add, dst.Raw, src0.Raw, src1.Raw, 0, count});
}

#define ASCC_ADD(Mask)                                                         \
  template <typename T, bool isSetMask = true>                                 \
  ASCC_ELEMENT_TYPES("AddRepeats")                                             \
  ASCC_API void Add(const LocalTensor<T> &dst, const LocalTensor<T> &src0,     \
                    const LocalTensor<T> &src1, Mask,                          \
                    const uint8_t repeatTime,                                  \
                    const BinaryRepeatParams &repeatParams) {                  \
    const BinaryRepeatParams &P = repeatParams;                                \
    ascc::detail::repeat<isSetMask, sizeof(T)>(                                \
        ascc::abi::VectorFunction::Add, dst.Raw, src0.Raw, src1.Raw, 0, mask,  \
        repeatTime, {P.dstBlkStride, P.dstRepStride},                          \
        {P.src0BlkStride, P.src0RepStride},                                    \
        {P.src1BlkStride, P.src1RepStride});                                   \
  }
/// The same for the first 'mask' elements of each repeat.
ASCC_ADD(uint64_t mask)
/// The same for the elements of each repeat whose bits are set in 'mask'.
ASCC_ADD(const uint64_t mask[])
#undef ASCC_ADD

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_BINARY_INTF_H
