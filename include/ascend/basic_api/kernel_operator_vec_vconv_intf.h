//===- kernel_operator_vec_vconv_intf.h - Conversions -----------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_VCONV_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_VCONV_INTF_H

#include "../ascc_detail/vector/deq_scale.h"
#include "../ascc_detail/vector/elementwise.h"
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
  /// For a conversion in registers that never rounds.
  UNKNOWN = -1,
};

/// Converts the first 'count' elements on PIPE_V. A value that is too large
/// becomes the largest one; float to float rounds to a whole number.
template <typename T, typename U>
ASCC_API void Cast(const LocalTensor<T> &dst, const LocalTensor<U> &src,
                   const RoundMode &roundMode, const uint32_t count) {
  __ascc_vector_map({ASCC_FUNCTION(Cast),
                     ASCC_TENSOR(dst),
                     ASCC_TENSOR(src),
                     {},
                     int64_t(roundMode),
                     count,
                     0});
}

#define ASCC_CAST(Mask)                                                        \
  template <typename T, typename U, bool isSetMask = true>                     \
  ASCC_API void Cast(const LocalTensor<T> &dst, const LocalTensor<U> &src,     \
                     const RoundMode &roundMode, Mask,                         \
                     const uint8_t repeatTime,                                 \
                     const UnaryRepeatParams &repeatParams) {                  \
    ascc::detail::repeat<isSetMask, T, U>(                                     \
        ASCC_FUNCTION(Cast), ASCC_TENSOR(dst), ASCC_TENSOR(src), {},           \
        int64_t(roundMode), mask, repeatTime, repeatParams);                   \
  }
/// Converts the first 'mask' elements of each repeat of the wider type.
ASCC_CAST(const uint64_t mask)
/// Converts the elements of each repeat whose bits are set in 'mask'.
ASCC_CAST(const uint64_t mask[])
#undef ASCC_CAST

/// Rounds to whole numbers on PIPE_V, for the first 'count' elements. Operands
/// lie in UB, on 32-byte boundaries.
template <typename T, RoundMode roundMode>
ASCC_ELEMENT_TYPES()
ASCC_API void Truncate(const LocalTensor<T> &dst, const LocalTensor<T> &src,
                       const uint32_t count) {
  static_assert(roundMode >= RoundMode::CAST_RINT &&
                    roundMode <= RoundMode::CAST_TRUNC,
                "Truncate takes only CAST_RINT, CAST_FLOOR, CAST_CEIL, "
                "CAST_ROUND and CAST_TRUNC [ascc-arch-support]");
  __ascc_vector_map({ASCC_FUNCTION(Truncate),
                     ASCC_TENSOR(dst),
                     ASCC_TENSOR(src),
                     {},
                     int64_t(roundMode),
                     count,
                     0});
}

/// The scale, offset and sign mode of each of the 16 lanes of a block.
struct VdeqInfo {
  ASCC_COMMON_API VdeqInfo() {}
  ASCC_COMMON_API VdeqInfo(const float vdeqScaleIn[],
                           const int16_t vdeqOffsetIn[],
                           const bool vdeqSignModeIn[]) {
    for (uint32_t Lane = 0; Lane < ASC_VDEQ_SIZE; ++Lane) {
      vdeqScale[Lane] = vdeqScaleIn[Lane];
      vdeqOffset[Lane] = vdeqOffsetIn[Lane];
      vdeqSignMode[Lane] = vdeqSignModeIn[Lane];
    }
  }

  float vdeqScale[ASC_VDEQ_SIZE] = {};
  int16_t vdeqOffset[ASC_VDEQ_SIZE] = {};
  bool vdeqSignMode[ASC_VDEQ_SIZE] = {};
};

/// Sets the scale of conversions from int32_t to half.
ASCC_API void SetDeqScale(half scale) { asc_set_deq_scale(scale); }
/// Sets the scale and offset of CastDequant from int16_t, and whether its
/// results have a sign.
ASCC_API void SetDeqScale(float scale, int16_t offset, bool signMode) {
  asc_set_deq_scale(scale, offset, signMode);
}
/// The same for each lane of a block. It writes 128 bytes to 'vdeq' on PIPE_S,
/// which CastDequant then reads.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void SetDeqScale(const LocalTensor<T> &vdeq,
                          const VdeqInfo &vdeqInfo) {
  ascc::detail::setScales(ASCC_TENSOR(vdeq), vdeqInfo.vdeqScale,
                          vdeqInfo.vdeqOffset, vdeqInfo.vdeqSignMode);
}

} // namespace AscendC

// Generated from the records of these APIs.
#include "kernel_operator_vec_vconv_intf.inc"

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_VCONV_INTF_H
