//===- repeats.h - Masks, repeats and strides -------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_VECTOR_REPEATS_H
#define ASCC_ASCEND_ASCC_DETAIL_VECTOR_REPEATS_H

#include "masks.h"

namespace AscendC {

constexpr int32_t DEFAULT_BLK_NUM = 8;
constexpr int32_t DEFAULT_BLK_STRIDE = 1;
constexpr uint8_t DEFAULT_REPEAT_STRIDE = 8;

/// Stands for 'mask' where 'isSetMask' is false.
constexpr uint64_t MASK_PLACEHOLDER = 0;
constexpr uint64_t MASK_PLACEHOLDER_LIST[2] = {0, 0};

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
/// No gap between blocks, or between repeats.
inline constexpr Strides Contiguous = {/*Block=*/1, /*Repeat=*/8};

using Mask = abi::Mask<Int>;

/// The 'mask' parameter of an API. Width is the size of the widest element.
template <bool SetsMask, size_t Width> ASCC_API Mask maskOf(uint64_t Lanes) {
  if constexpr (SetsMask)
    return {abi::MaskKind::Prefix, Int(Lanes), 0};
  else
    return {};
}
template <bool SetsMask, size_t Width, typename Bits>
ASCC_API Mask maskOf(Bits *Lanes) {
  // Wider elements have at most 64 lanes, and the array may have one word.
  if constexpr (SetsMask)
    return {abi::MaskKind::Bits, Int(Lanes[0]), Width <= 2 ? Int(Lanes[1]) : 0};
  else
    return {};
}

/// The bytes of the wider of two element types.
template <typename T, typename U>
inline constexpr size_t Widest =
    WidthOf<T> > WidthOf<U> ? WidthOf<T> : WidthOf<U>;

template <bool SetsMask, typename To, typename From, typename MaskType>
ASCC_API void repeat(abi::ElementwiseOp Function, const Operand &Dst,
                     const Operand &Src0, const Operand &Src1, Int Scalar,
                     MaskType Lanes, Int Repeats,
                     const AscendC::UnaryRepeatParams &P, Int Options = 0) {
  // Either source may be the one tensor.
  const Strides OfSrc{P.srcBlkStride, P.srcRepStride};
  __ascc_vector_repeat({Function,
                        Dst,
                        Src0,
                        Src1,
                        Scalar,
                        maskOf<SetsMask, Widest<To, From>>(Lanes),
                        Repeats,
                        {P.dstBlkStride, P.dstRepStride},
                        OfSrc,
                        OfSrc,
                        Options});
}

template <bool SetsMask, typename To, typename From, typename MaskType>
ASCC_API void repeat(abi::ElementwiseOp Function, const Operand &Dst,
                     const Operand &Src0, const Operand &Src1, Int Scalar,
                     MaskType Lanes, Int Repeats,
                     const AscendC::BinaryRepeatParams &P, Int Options = 0) {
  __ascc_vector_repeat({Function,
                        Dst,
                        Src0,
                        Src1,
                        Scalar,
                        maskOf<SetsMask, Widest<To, From>>(Lanes),
                        Repeats,
                        {P.dstBlkStride, P.dstRepStride},
                        {P.src0BlkStride, P.src0RepStride},
                        {P.src1BlkStride, P.src1RepStride},
                        Options});
}

} // namespace ascc::detail

#endif // ASCC_ASCEND_ASCC_DETAIL_VECTOR_REPEATS_H
