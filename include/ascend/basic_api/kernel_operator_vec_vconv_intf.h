//===- kernel_operator_vec_vconv_intf.h - Cast ------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_VCONV_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_VCONV_INTF_H

#include "../ascc_detail/repeats.h"
#include "kernel_tensor.h"

namespace AscendC {

/// How a value that the destination cannot hold is rounded.
enum class RoundMode {
  CAST_NONE,
  CAST_RINT,
  CAST_FLOOR,
  CAST_CEIL,
  CAST_ROUND,
  CAST_TRUNC,
  CAST_ODD,
  CAST_HYBRID,
};

/// Converts the first 'count' elements on PIPE_V. A value that is too large
/// becomes the largest one; float to float rounds to a whole number.
template <typename T, typename U>
ASCC_API void Cast(const LocalTensor<T> &dst, const LocalTensor<U> &src,
                   const RoundMode &roundMode, const uint32_t count) {
  __ascc_vector_map({ascc::abi::VectorFunction::Cast,
                     dst.Raw,
                     src.Raw,
                     {},
                     int64_t(roundMode),
                     count});
}

#define ASCC_CAST(Mask)                                                        \
  template <typename T, typename U, bool isSetMask = true>                     \
  ASCC_API void Cast(const LocalTensor<T> &dst, const LocalTensor<U> &src,     \
                     const RoundMode &roundMode, Mask,                         \
                     const uint8_t repeatTime,                                 \
                     const UnaryRepeatParams &repeatParams) {                  \
    const UnaryRepeatParams &P = repeatParams;                                 \
    ascc::detail::repeat<isSetMask,                                            \
                         (sizeof(T) > sizeof(U) ? sizeof(T) : sizeof(U))>(     \
        ascc::abi::VectorFunction::Cast, dst.Raw, src.Raw, {},                 \
        int64_t(roundMode), mask, repeatTime,                                  \
        {P.dstBlkStride, P.dstRepStride}, {P.srcBlkStride, P.srcRepStride});   \
  }
/// Converts the first 'mask' elements of each repeat of the wider type.
ASCC_CAST(const uint64_t mask)
/// Converts the elements of each repeat whose bits are set in 'mask'.
ASCC_CAST(const uint64_t mask[])
#undef ASCC_CAST

template <typename... Types, typename T>
ASCC_NOT_MODELLED("of one scalar") T Cast(const T &value);

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_VCONV_INTF_H
