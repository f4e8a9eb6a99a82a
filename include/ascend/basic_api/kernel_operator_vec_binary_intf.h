//===- kernel_operator_vec_binary_intf.h - Add ------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_BINARY_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_BINARY_INTF_H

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

template <typename T, bool isSetMask = true, typename Mask>
ASCC_NOT_MODELLED("with a mask and repeats") void
Add(const LocalTensor<T> &dst, const LocalTensor<T> &src0,
    const LocalTensor<T> &src1, Mask mask, uint8_t repeatTime,
    const ascc::detail::AnyParameters &repeatParams);

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_BINARY_INTF_H
