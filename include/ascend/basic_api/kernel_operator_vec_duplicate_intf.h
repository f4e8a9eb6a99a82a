//===- kernel_operator_vec_duplicate_intf.h - Duplicate ---------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_DUPLICATE_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_DUPLICATE_INTF_H

#include "../ascc_detail/vector/elementwise.h"
#include "kernel_operator_vec_interleave_intf.h"
#include "kernel_tensor.h"

namespace AscendC {

#define ASCC_DUPLICATE(Mask)                                                   \
  template <typename T, bool isSetMask = true>                                 \
  ASCC_REPEAT_TYPES()                                                          \
  ASCC_API void Duplicate(const LocalTensor<T> &dst, const T &scalarValue,     \
                          Mask, const uint8_t repeatTime,                      \
                          const uint16_t dstBlockStride,                       \
                          const uint8_t dstRepeatStride) {                     \
    ascc::detail::repeat<isSetMask, T, T>(                                     \
        ASCC_FUNCTION(Duplicate), ASCC_TENSOR(dst), {}, {},                    \
        ascc::detail::bitsOf(scalarValue), mask, repeatTime,                   \
        UnaryRepeatParams(dstBlockStride, 0, dstRepeatStride, 0));             \
  }
/// Sets the first 'mask' elements of each repeat to one value, on PIPE_V.
ASCC_DUPLICATE(uint64_t mask)
/// Sets the elements of each repeat whose bits are set in 'mask', on PIPE_V.
ASCC_DUPLICATE(const uint64_t mask[])
#undef ASCC_DUPLICATE

/// Sets the first 'count' elements to one value, on PIPE_V. The tensor lies in
/// UB, on a 32-byte boundary.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void Duplicate(const LocalTensor<T> &dst, const T &scalarValue,
                        const int32_t &count) {
  __ascc_vector_map({ASCC_FUNCTION(Duplicate),
                     ASCC_TENSOR(dst),
                     {},
                     {},
                     ascc::detail::bitsOf(scalarValue),
                     count,
                     0});
}

/// Sets the first 'count' elements to the first one of 'src', on PIPE_V.
template <typename T>
ASCC_ELEMENT_TYPES(FromElement)
ASCC_API void Duplicate(const LocalTensor<T> &dst, const LocalTensor<T> &src,
                        const int32_t &count) {
  __ascc_vector_map({ASCC_FUNCTION(Duplicate),
                     ASCC_TENSOR(dst),
                     ASCC_TENSOR(src),
                     {},
                     0,
                     count,
                     ascc::abi::FirstIsElement});
}

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_DUPLICATE_INTF_H
