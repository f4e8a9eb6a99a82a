//===- masks.h - Making and combining masks ---------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_REGISTERS_MASKS_H
#define ASCC_ASCEND_ASCC_DETAIL_REGISTERS_MASKS_H

#include "types.h"

namespace AscendC::Reg {

/// The lanes of a new mask: all, the first few, every third or fourth, the
/// first half or quarter, or none.
enum class MaskPattern {
  ALL,
  VL1,
  VL2,
  VL3,
  VL4,
  VL8,
  VL16,
  VL32,
  VL64,
  VL128,
  M3,
  M4,
  H,
  Q,
  ALLF = 15
};

} // namespace AscendC::Reg

namespace ascc::detail {

using abi::MaskFunction;

/// Sets the lowest bit of each lane of Step bits, in the first Bits bits.
ASCC_LANES void setFirstLanes(abi::MaskReg &Mask, Int Bits, Int Step) {
  for (Int Word = 0; Word < abi::MaskWords; ++Word, Bits -= 64) {
    const abi::MaskWord Below = Bits >= 64  ? ~abi::MaskWord{0}
                                : Bits <= 0 ? 0
                                            : (abi::MaskWord{1} << Bits) - 1;
    Mask.Bits[Word] = Below & abi::lowestBits(Step);
  }
  Mask.Holds = abi::Contents::Written;
  Mask.Follows = 0;
}

ASCC_LANES void setEveryNth(abi::MaskReg &Mask, Int Bits) {
  setFirstLanes(Mask, 0, 1);
  for (Int Bit = 0; Bit < RegisterBytes; Bit += Bits)
    Mask.Bits[Bit / 64] |= abi::MaskWord{1} << Bit % 64;
}

template <Int Step> ASCC_API vector_bool firstLanes(Int Count) {
  vector_bool Mask;
  Mask.Prefix = __builtin_elementwise_min(Count, RegisterBytes / Step) * Step;
  Mask.Step = Step;
  setFirstLanes(Mask, Mask.Prefix, Step);
  return Mask;
}

/// Picks the lanes of one step of a loop, and takes them off Left.
template <Int Step> ASCC_API vector_bool takeLanes(uint32_t &Left) {
  const Int Count = Left;
  Left =
      uint32_t(Count - __builtin_elementwise_min(Count, RegisterBytes / Step));
  return firstLanes<Step>(Count);
}

template <Int Step>
ASCC_API vector_bool maskOfPattern(AscendC::Reg::MaskPattern Pattern) {
  using AscendC::Reg::MaskPattern;
  if (Pattern == MaskPattern::M3 || Pattern == MaskPattern::M4) {
    vector_bool Mask;
    setEveryNth(Mask, (Pattern == MaskPattern::M3 ? 3 : 4) * Step);
    return Mask;
  }
  constexpr Int Lanes = RegisterBytes / Step;
  static constexpr Int Counts[] = {
      Lanes, 1, 2, 3, 4, 8, 16, 32, 64, 128, 0, 0, Lanes / 2, Lanes / 4, 0, 0};
  return firstLanes<Step>(Counts[size_t(Pattern)]);
}

/// Whether inline code may take a mask for one that picks every lane.
template <Int Step> ASCC_LANES bool picksAll(const abi::MaskReg *Mask) {
  return !Mask ||
         (Mask->Holds == abi::Contents::Written &&
          !(~(Mask->Bits[0] & Mask->Bits[1] & Mask->Bits[2] & Mask->Bits[3]) &
            abi::lowestBits(Step)));
}

ASCC_API void computeMask(const abi::MaskWork &Work) {
  __ascc_compute_masks(Work);
  // This is all that the analysis sees of it.
  Work.Dst->Step = 0;
  if (Work.Dst1)
    Work.Dst1->Step = 0;
}

ASCC_API void combineMasks(MaskFunction Function, vector_bool &Dst,
                           const vector_bool *Src0, const vector_bool *Src1,
                           const vector_bool *Mask) {
  computeMask({Function, &Dst, bitsIn(Src0), bitsIn(Src1), bitsIn(Mask)});
}

ASCC_API void repackMask(MaskFunction Function, bool IsHigh, vector_bool &Dst,
                         const vector_bool &Src) {
  computeMask({Function, &Dst, bitsIn(&Src), nullptr, nullptr, 1, IsHigh});
}

ASCC_API void weaveMasks(MaskFunction Function, Int Step, vector_bool &Dst0,
                         vector_bool &Dst1, const vector_bool &Src0,
                         const vector_bool &Src1) {
  computeMask(
      {Function, &Dst0, bitsIn(&Src0), bitsIn(&Src1), nullptr, Step, 0, &Dst1});
}

template <typename U>
ASCC_API void maskFromRegister(vector_bool &Dst, const U &Src, Int Part) {
  __ascc_require({"the part", Part, 0, 8 * LaneBytes<U> - 1, 1});
  computeMask({MaskFunction::FromRegister, &Dst, nullptr, nullptr, nullptr,
               LaneBytes<U>, Part, nullptr, partsOf(&Src)});
}

ASCC_API vector_bool maskFromSpr(Int Step) {
  vector_bool Mask;
  computeMask({MaskFunction::FromSpr, &Mask, nullptr, nullptr, nullptr, Step});
  return Mask;
}

} // namespace ascc::detail

#endif // ASCC_ASCEND_ASCC_DETAIL_REGISTERS_MASKS_H
