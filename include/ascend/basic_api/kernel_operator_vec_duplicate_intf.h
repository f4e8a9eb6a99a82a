//===- kernel_operator_vec_duplicate_intf.h - Duplicate ---------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_DUPLICATE_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_DUPLICATE_INTF_H

#include "kernel_tensor.h"

namespace AscendC {

/// Sets the first 'count' elements to one value, on PIPE_V. The tensor lies in
/// UB, on a 32-byte boundary.
template <typename T>
ASCC_ELEMENT_TYPES("Duplicate")
ASCC_API void Duplicate(const LocalTensor<T> &dst, const T &scalarValue,
                        const int32_t &count) {
  __ascc_vector_map({ascc::abi::VectorFunction::Duplicate,
                     dst.Raw,
                     {},
                     {},
                     ascc::detail::bitsOf(scalarValue),
                     count});
}

template <typename T>
ASCC_NOT_MODELLED("with a tensor as its source") void
Duplicate(const LocalTensor<T> &dst, const LocalTensor<T> &src,
          const int32_t &count);

template <typename T, bool isSetMask = true, typename Mask>
ASCC_NOT_MODELLED("with a mask and repeats") void
Duplicate(const LocalTensor<T> &dst, const T &scalarValue, Mask mask,
          uint8_t repeatTime, uint16_t dstBlockStride, uint8_t dstRepeatStride);

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_DUPLICATE_INTF_H
