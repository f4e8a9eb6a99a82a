//===- kernel_operator_vec_gather_mask_intf.h - GatherMask ------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_GATHER_MASK_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_GATHER_MASK_INTF_H

#include "../ascc_detail/vector/cross_lane.h"
#include "kernel_tensor.h"

namespace AscendC {

/// Has no effect.
enum class GatherMaskMode : uint8_t { VERSION_V1, VERSION_V2 };
constexpr GatherMaskMode defaultGatherMaskMode = GatherMaskMode::VERSION_V2;

/// The repeats of GatherMask, and its strides in 32-byte blocks.
struct ASCC_PARAMETERS GatherMaskParams {
  ASCC_COMMON_API constexpr GatherMaskParams() {}
  ASCC_COMMON_API constexpr GatherMaskParams(const uint8_t src0BlockStride,
                                             const uint16_t repeatTimes,
                                             const uint16_t src0RepeatStride,
                                             const uint8_t src1RepeatStride)
      : src0BlockStride(src0BlockStride), repeatTimes(repeatTimes),
        src0RepeatStride(src0RepeatStride), src1RepeatStride(src1RepeatStride) {
  }

  uint8_t src0BlockStride = DEFAULT_BLK_STRIDE;
  uint16_t repeatTimes = 0;
  uint16_t src0RepeatStride = DEFAULT_REPEAT_STRIDE;
  uint8_t src1RepeatStride = DEFAULT_REPEAT_STRIDE;
};

/// Packs the elements whose bits are set in 'src1Pattern' into 'dst', and their
/// number into 'rsvdCnt', on PIPE_V. A repeat has 256 bytes, or with
/// 'reduceMode' 'mask' elements. The tensors lie in UB, on 32-byte boundaries.
template <typename T, typename U, GatherMaskMode mode = defaultGatherMaskMode>
ASCC_ELEMENT_TYPES()
ASCC_API void GatherMask(const LocalTensor<T> &dst, const LocalTensor<T> &src0,
                         const LocalTensor<U> &src1Pattern,
                         const bool reduceMode, const uint32_t mask,
                         const GatherMaskParams &gatherMaskParams,
                         uint64_t &rsvdCnt) {
  static_assert(sizeof(PrimT<U>) == sizeof(PrimT<T>),
                "the elements of 'src1Pattern' are as wide as those of 'src0' "
                "[ascc-arch-support]");
  const GatherMaskParams &P = gatherMaskParams;
  rsvdCnt = __ascc_gather_mask({ASCC_TENSOR(dst),
                                ASCC_TENSOR(src0),
                                ASCC_TENSOR(src1Pattern),
                                0,
                                reduceMode,
                                mask,
                                P.repeatTimes,
                                {P.src0BlockStride, P.src0RepeatStride},
                                P.src1RepeatStride});
}

/// The same with a built-in pattern: 1 and 2 take one of each two elements, 3
/// to 6 one of each four, and 7 takes all.
template <typename T, GatherMaskMode mode = defaultGatherMaskMode>
ASCC_ELEMENT_TYPES()
ASCC_API void GatherMask(const LocalTensor<T> &dst, const LocalTensor<T> &src0,
                         const uint8_t src1Pattern, const bool reduceMode,
                         const uint32_t mask,
                         const GatherMaskParams &gatherMaskParams,
                         uint64_t &rsvdCnt) {
  const GatherMaskParams &P = gatherMaskParams;
  rsvdCnt = __ascc_gather_mask({ASCC_TENSOR(dst),
                                ASCC_TENSOR(src0),
                                {},
                                src1Pattern,
                                reduceMode,
                                mask,
                                P.repeatTimes,
                                {P.src0BlockStride, P.src0RepeatStride},
                                0});
}

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_GATHER_MASK_INTF_H
