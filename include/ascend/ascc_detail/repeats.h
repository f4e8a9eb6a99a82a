//===- repeats.h - Masks, repeats and strides -------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_REPEATS_H
#define ASCC_ASCEND_ASCC_DETAIL_REPEATS_H

#include "operands.h"

namespace AscendC {

constexpr int32_t DEFAULT_BLK_NUM = 8;
constexpr int32_t DEFAULT_BLK_STRIDE = 1;
constexpr uint8_t DEFAULT_REPEAT_STRIDE = 8;

/// The distances, in 32-byte blocks, between the blocks of a repeat and between
/// repeats, for an operation with one source.
struct ASCC_PARAMETERS UnaryRepeatParams {
  ASCC_COMMON_API constexpr UnaryRepeatParams() {}
  ASCC_COMMON_API constexpr UnaryRepeatParams(const uint16_t dstBlkStride,
                                              const uint16_t srcBlkStride,
                                              const uint8_t dstRepStride,
                                              const uint8_t srcRepStride,
                                              const bool halfBlock = false)
      : dstBlkStride(dstBlkStride), srcBlkStride(srcBlkStride),
        dstRepStride(dstRepStride), srcRepStride(srcRepStride),
        halfBlock(halfBlock) {}

  uint32_t blockNumber = DEFAULT_BLK_NUM;
  uint16_t dstBlkStride = DEFAULT_BLK_STRIDE;
  uint16_t srcBlkStride = DEFAULT_BLK_STRIDE;
  uint8_t dstRepStride = DEFAULT_REPEAT_STRIDE;
  uint8_t srcRepStride = DEFAULT_REPEAT_STRIDE;
  bool repeatStrideMode = false;
  bool strideSizeMode = false;
  bool halfBlock = false;
};

/// The same for an operation with two sources.
struct ASCC_PARAMETERS BinaryRepeatParams {
  ASCC_COMMON_API constexpr BinaryRepeatParams() {}
  ASCC_COMMON_API constexpr BinaryRepeatParams(const uint8_t dstBlkStride,
                                               const uint8_t src0BlkStride,
                                               const uint8_t src1BlkStride,
                                               const uint8_t dstRepStride,
                                               const uint8_t src0RepStride,
                                               const uint8_t src1RepStride)
      : dstBlkStride(dstBlkStride), src0BlkStride(src0BlkStride),
        src1BlkStride(src1BlkStride), dstRepStride(dstRepStride),
        src0RepStride(src0RepStride), src1RepStride(src1RepStride) {}

  uint32_t blockNumber = DEFAULT_BLK_NUM;
  uint8_t dstBlkStride = DEFAULT_BLK_STRIDE;
  uint8_t src0BlkStride = DEFAULT_BLK_STRIDE;
  uint8_t src1BlkStride = DEFAULT_BLK_STRIDE;
  uint8_t dstRepStride = DEFAULT_REPEAT_STRIDE;
  uint8_t src0RepStride = DEFAULT_REPEAT_STRIDE;
  uint8_t src1RepStride = DEFAULT_REPEAT_STRIDE;
  bool repeatStrideMode = false;
  bool strideSizeMode = false;
};

} // namespace AscendC

namespace ascc::detail {

using Strides = abi::Strides<Int>;

/// Mask is a count of lanes, or points to their bits. Width is the size of the
/// widest element.
template <bool SetsMask, size_t Width, typename MaskType>
ASCC_API void repeat(abi::VectorFunction Function, const Operand &Dst,
                     const Operand &Src0, const Operand &Src1, Int Scalar,
                     MaskType Mask, Int Repeats, Strides OfDst,
                     Strides OfSrc0 = {}, Strides OfSrc1 = {}) {
  static_assert(SetsMask, "a mask from SetVectorMask is not modelled by ascc "
                          "yet [ascc-not-modelled]");
  constexpr bool IsBitMask = __is_pointer(MaskType);
  Int Low = 0;
  Int High = 0;
  if constexpr (IsBitMask) {
    Low = Int(Mask[0]);
    // Wider elements have at most 64 lanes, and the array may end here.
    High = Width <= 2 ? Int(Mask[1]) : 0;
  } else {
    Low = Int(Mask);
  }
  __ascc_vector_repeat({Function, Dst, Src0, Src1, Scalar, IsBitMask, Low, High,
                        Repeats, OfDst, OfSrc0, OfSrc1});
}

} // namespace ascc::detail

#endif // ASCC_ASCEND_ASCC_DETAIL_REPEATS_H
