//===- kernel_operator_vec_duplicate_intf.h - Duplicate ---------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_DUPLICATE_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_DUPLICATE_INTF_H

#include "../ascc_detail/repeats.h"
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

#define ASCC_DUPLICATE(Mask)                                                   \
  template <typename T, bool isSetMask = true>                                 \
  ASCC_ELEMENT_TYPES("DuplicateRepeats")                                       \
  ASCC_API void Duplicate(const LocalTensor<T> &dst, const T &scalarValue,     \
                          Mask, const uint8_t repeatTime,                      \
                          const uint16_t dstBlockStride,                       \
                          const uint8_t dstRepeatStride) {                     \
    ascc::detail::repeat<isSetMask, sizeof(T)>(                                \
        ascc::abi::VectorFunction::Duplicate, dst.Raw, {}, {},                 \
        ascc::detail::bitsOf(scalarValue), mask, repeatTime,                   \
        {dstBlockStride, dstRepeatStride});                                    \
  }
/// Sets the first 'mask' elements of each repeat.
ASCC_DUPLICATE(uint64_t mask)
/// Sets the elements of each repeat whose bits are set in 'mask'.
ASCC_DUPLICATE(const uint64_t mask[])
#undef ASCC_DUPLICATE

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_DUPLICATE_INTF_H
