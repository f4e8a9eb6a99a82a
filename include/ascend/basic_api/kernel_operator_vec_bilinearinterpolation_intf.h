//===- kernel_operator_vec_bilinearinterpolation_intf.h ---------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_BILINEARINTERPOLATION_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_BILINEARINTERPOLATION_INTF_H

#include "../ascc_detail/vector/elementwise.h"
#include "kernel_tensor.h"

namespace ascc::detail {

/// The part of a mask that is for one block of 16 lanes.
ASCC_API Mask lanesOfBlock(const Mask &All, Int Block) {
  if (All.Is == abi::MaskKind::Bits)
    return {All.Is, (Block < 4 ? All.Low : All.High) >> Block % 4 * 16 & 0xFFFF,
            0};
  const Int Rest = All.Low - 16 * Block;
  return {All.Is, Rest < 0 ? 0 : Rest > 16 ? 16 : Rest, 0};
}

/// Weighs and sums one block at a time, so it needs no scratch memory.
template <typename T, typename MaskType>
ASCC_API void interpolate(const AscendC::LocalTensor<T> &Dst,
                          const AscendC::LocalTensor<T> &Values,
                          const AscendC::LocalTensor<uint32_t> &Offsets,
                          const AscendC::LocalTensor<T> &Weights,
                          MaskType Lanes, Int Terms, bool WeighsBlocks,
                          uint32_t DstBlockStride, Int SumStride, Int Sums,
                          const Operand &Scratch) {
  __ascc_narrow({Terms, 1, 255, "'hRepeat' of BilinearInterpolation"});
  __ascc_narrow({Sums, 1, 255, "'vRepeat' of BilinearInterpolation"});
  __ascc_narrow({SumStride, 128, 65534, "'vROffset' of BilinearInterpolation"});
  if constexpr (ASCC_HAS(InterpolationScratch))
    __ascc_view_buffer({Scratch, 0,
                        ASCC_HAS(InterpolationScratchByValues)
                            ? 32 * (Int(Values.GetSize()) + Weights.GetSize())
                            : Offsets.Raw.Extent});
  const Mask Given = maskOf<true, sizeof(AscendC::PrimT<T>)>(Lanes);
  // The scalar pipe reads the offsets, as soon as the vector pipe could.
  __ascc_drain({abi::Pipe::V});
  for (Int Step = 0; Step < Sums * Terms; ++Step) {
    const bool IsFirst = Step % Terms == 0;
    if (!IsFirst)
      __ascc_barrier({abi::Pipe::V});
    for (Int Block = 0; Block < 8; ++Block) {
      const Mask Own = lanesOfBlock(Given, Block);
      if (!Own.Low)
        continue;
      const auto Index = uint32_t(8 * Step + Block);
      const auto Place =
          uint32_t(Step / Terms * SumStride + Block * DstBlockStride * 16);
      __ascc_vector_repeat(
          {IsFirst ? ASCC_FUNCTION(Mul) : ASCC_FUNCTION(MulAddDst),
           __ascc_as(Dst[Place].Raw, "dst"),
           __ascc_as(
               Values
                   .template ReinterpretCast<uint8_t>()[Offsets.GetValue(Index)]
                   .template ReinterpretCast<T>()
                   .Raw,
               "src0"),
           __ascc_as(Weights[WeighsBlocks ? Index : Index / 8].Raw, "src1"),
           0,
           Own,
           1,
           Contiguous,
           Contiguous,
           {},
           abi::SecondIsElement});
    }
  }
  __ascc_set_mask({Given});
}

} // namespace ascc::detail

namespace AscendC {

#define ASCC_INTERPOLATION(Mask)                                               \
  template <typename T>                                                        \
  ASCC_ELEMENT_TYPES()                                                         \
  ASCC_API void BilinearInterpolation(                                         \
      const LocalTensor<T> &dst, const LocalTensor<T> &src0,                   \
      const LocalTensor<uint32_t> &src0Offset, const LocalTensor<T> &src1,     \
      Mask, uint8_t hRepeat, bool repeatMode, uint16_t dstBlkStride,           \
      uint16_t vROffset, uint8_t vRepeat,                                      \
      const LocalTensor<uint8_t> &sharedTmpBuffer) {                           \
    ascc::detail::interpolate(dst, src0, src0Offset, src1, mask, hRepeat,      \
                              repeatMode, dstBlkStride, vROffset, vRepeat,     \
                              ASCC_TENSOR(sharedTmpBuffer));                   \
  }
/// Makes 'vRepeat' sums of 'hRepeat' repeats each, on PIPE_V. A repeat is the
/// eight blocks of 'src0' at the next byte offsets in 'src0Offset', times one
/// weight from 'src1', or with 'repeatMode' one for each block. Operands and
/// offsets lie on 32-byte boundaries.
ASCC_INTERPOLATION(uint64_t mask)
/// The same for the elements of each repeat whose bits are set in 'mask'.
ASCC_INTERPOLATION(const uint64_t mask[])
#undef ASCC_INTERPOLATION

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_BILINEARINTERPOLATION_INTF_H
