//===- kernel_operator_vec_binary_scalar_intf.h - Adds, Muls ----*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_BINARY_SCALAR_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_BINARY_SCALAR_INTF_H

#include "../ascc_detail/repeats.h"
#include "kernel_tensor.h"

namespace AscendC {

#define ASCC_WITH_SCALAR_REPEATS(name, Function, Mask)                         \
  template <typename T, bool isSetMask = true>                                 \
  ASCC_ELEMENT_TYPES("WithScalarRepeats")                                      \
  ASCC_API void name(const LocalTensor<T> &dst, const LocalTensor<T> &src,     \
                     const T &scalarValue, Mask, const uint8_t repeatTime,     \
                     const UnaryRepeatParams &repeatParams) {                  \
    const UnaryRepeatParams &P = repeatParams;                                 \
    ascc::detail::repeat<isSetMask, sizeof(T)>(                                \
        ascc::abi::VectorFunction::Function, dst.Raw, src.Raw, {},             \
        ascc::detail::bitsOf(scalarValue), mask, repeatTime,                   \
        {P.dstBlkStride, P.dstRepStride}, {P.srcBlkStride, P.srcRepStride});   \
  }
#define ASCC_WITH_SCALAR(name, Function)                                       \
  template <typename T, bool isSetMask = true>                                 \
  ASCC_ELEMENT_TYPES(#name)                                                    \
  ASCC_API void name(const LocalTensor<T> &dst, const LocalTensor<T> &src,     \
                     const T &scalarValue, const int32_t &count) {             \
    static_assert(isSetMask || __NPU_ARCH__ == 3510,                           \
                  "a count from SetVectorMask is not modelled by ascc yet "    \
                  "[ascc-not-modelled]");                                      \
    __ascc_vector_map({ascc::abi::VectorFunction::Function,                    \
                       dst.Raw,                                                \
                       src.Raw,                                                \
                       {},                                                     \
                       ascc::detail::bitsOf(scalarValue),                      \
                       count});                                                \
  }                                                                            \
  ASCC_WITH_SCALAR_REPEATS(name, Function, uint64_t mask)                      \
  ASCC_WITH_SCALAR_REPEATS(name, Function, const uint64_t mask[])

/// dst[i] = src[i] + scalarValue on PIPE_V, for the first 'count' elements or
/// for those that 'mask' picks from each repeat.
ASCC_WITH_SCALAR(Adds, AddScalar)
/// dst[i] = src[i] * scalarValue on PIPE_V, for the first 'count' elements or
/// for those that 'mask' picks from each repeat.
ASCC_WITH_SCALAR(Muls, MulScalar)
#undef ASCC_WITH_SCALAR
#undef ASCC_WITH_SCALAR_REPEATS

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_BINARY_SCALAR_INTF_H
