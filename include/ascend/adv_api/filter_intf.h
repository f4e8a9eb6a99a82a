//===- filter_intf.h - Masks of bytes, and random numbers -------*- C++ -*-===//

#ifndef ASCC_ASCEND_ADV_API_FILTER_INTF_H
#define ASCC_ASCEND_ADV_API_FILTER_INTF_H

#include "call_helpers.h"

namespace AscendC {

/// The rows, and the elements in each of the source and of the mask.
struct DropOutShapeInfo {
  uint32_t firstAxis = 0;
  uint32_t srcLastAxis = 0;
  uint32_t maskLastAxis = 0;
};
/// As DropOutShapeInfo.
struct SelectWithBytesMaskShapeInfo {
  uint32_t firstAxis = 0;
  uint32_t srcLastAxis = 0;
  uint32_t maskLastAxis = 0;
};

using PhiloxKey = uint32_t[2];
using PhiloxCounter = uint32_t[4];

/// There are 'row' rows of 'column' numbers, 'stride' apart in the sequence.
struct PhiloxRandomParams {
  uint32_t stride;
  uint32_t row;
  uint32_t column;
};

} // namespace AscendC

namespace ascc::detail {

/// Modes 1 and 2 have a byte for each element, 3 and 4 a bit. In 0 the shapes
/// decide.
template <uint32_t Mode>
ASCC_API void dropOut(const AscendC::DropOutShapeInfo &Given, float KeepProb,
                      const Operand &Scratch, const Operand &Dst,
                      const Operand &Src, const Operand &Mask) {
  const bool HasBits = Mode ? Mode > 2 : Given.srcLastAxis > Given.maskLastAxis;
  const Int Needed =
      HasBits ? (Int(Given.srcLastAxis) + 7) / 8 : Given.srcLastAxis;
  requireRange("'maskLastAxis'", Given.maskLastAxis, Needed, UINT32_MAX);
  __ascc_filter({HasBits, true, Given.maskLastAxis - Needed, Given.firstAxis,
                 Given.srcLastAxis, Given.maskLastAxis, 0, bitsOf(KeepProb),
                 Scratch, Dst, Src, Mask});
}

template <typename Flag, bool ReusesMask, typename T>
ASCC_API void selectByBytes(const AscendC::SelectWithBytesMaskShapeInfo &Given,
                            bool KeepsIfSet, T Other, const Operand &Scratch,
                            const Operand &Dst, const Operand &Src,
                            const Operand &Mask) {
  constexpr Int MaskMultiple = PerBlock<Flag> < 16 ? 16 : PerBlock<Flag>;
  requireMultiple("'srcLastAxis'", Given.srcLastAxis, PerBlock<T>);
  __ascc_require({"'maskLastAxis'", Given.maskLastAxis, Given.srcLastAxis,
                  UINT32_MAX, MaskMultiple});
  const Int Spare = Int(Given.maskLastAxis) - Given.srcLastAxis;
  __ascc_filter({false, KeepsIfSet, ReusesMask ? Spare : 0, Given.firstAxis,
                 Given.srcLastAxis, Given.maskLastAxis, bitsOf(Other), 0,
                 Scratch, Dst, Src, Mask});
}

template <Int Rounds>
ASCC_API void
philox(const abi::RowShape<Int> &Of, const AscendC::PhiloxKey &Key,
       const AscendC::PhiloxCounter &Counter, const Operand &Dst) {
  __ascc_philox({Rounds,
                 Of,
                 {Key[0], Key[1]},
                 {Counter[0], Counter[1], Counter[2], Counter[3]},
                 Dst});
}

} // namespace ascc::detail

namespace AscendC {
/// Prepares DropOut's bit mode, which here needs nothing. It is not in the
/// manual.
template <typename... T>
ASCC_API void DropOutBitModeInit(const LocalTensor<T> &.../*sharedTmpBuffer*/) {
}
} // namespace AscendC

// Generated from the records of these APIs.
#include "filter_intf.inc"

#endif // ASCC_ASCEND_ADV_API_FILTER_INTF_H
