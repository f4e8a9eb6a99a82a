//===- copies.h - What the C and C++ copies share ---------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_COPIES_H
#define ASCC_ASCEND_ASCC_DETAIL_COPIES_H

#include "settings.h"

namespace ascc::detail {

/// Runs with gaps between them, counted in 32-byte blocks.
ASCC_API void copyBlocks(const Operand &Dst, const Operand &Src, Int Runs,
                         Int Blocks, Int DstGap, Int SrcGap) {
  __ascc_copy({Dst, Src, Runs, 32 * Blocks, 32 * (Blocks + DstGap),
               32 * (Blocks + SrcGap), 32});
}

ASCC_API void setPadValue(Int Bits) {
  changeSetting(abi::Setting::PadValue, Bits);
  changeSetting(abi::Setting::HasPadValue, true);
}

ASCC_API void setLoopCounts(abi::LoopRoute Route, Int Inner, Int Outer) {
  require("the count of the inner loop", Inner, 0, largestOf(21));
  require("the count of the outer loop", Outer, 0, largestOf(21));
  changeSetting(abi::Setting::InnerLoopCount, Inner, Int(Route));
  changeSetting(abi::Setting::OuterLoopCount, Outer, Int(Route));
}

enum class CopyLoop { Inner, Outer };

ASCC_API void setLoopStrides(abi::LoopRoute Route, CopyLoop Loop, Int Src,
                             Int Dst) {
  const bool IsInward = Route != abi::LoopRoute::OutOfUB;
  require(Route == abi::LoopRoute::IntoL1 ? "a loop's stride in L1"
                                          : "a loop's stride in UB",
          IsInward ? Dst : Src, 0, largestOf(21), 32);
  require("a loop's stride in global memory", IsInward ? Src : Dst, 0,
          largestOf(40));
  using abi::Setting;
  changeSetting(Loop == CopyLoop::Inner ? Setting::InnerLoopSrcStride
                                        : Setting::OuterLoopSrcStride,
                Src, Int(Route));
  changeSetting(Loop == CopyLoop::Inner ? Setting::InnerLoopDstStride
                                        : Setting::OuterLoopDstStride,
                Dst, Int(Route));
}

/// The blocks between the runs on the chip, whose starts are Stride bytes
/// apart.
ASCC_API Int gapInBlocks(const char *Name, Int Runs, Int RunBytes, Int Padding,
                         Int Stride) {
  if (Runs <= 1 || Stride == RunBytes)
    return 0;
  const Int Padded = (RunBytes + Padding + 31) & -32;
  require(Name, Stride, Padded, largestOf(21), 32);
  return (Stride - Padded) / 32;
}

/// Builds a copy along several axes, which count elements of T.
template <typename T> class NestedCopier {
  static constexpr Int Width = WidthOf<T>;

public:
  ASCC_API NestedCopier(const Operand &Dst, const Operand &Src,
                        bool PadsWithNearest = false, Int Value = 0)
      : Op{Dst, Src, PadsWithNearest, Value, {}, false} {
    for (abi::Axis<Int> &A : Op.Axes)
      A.Count = 1;
  }

  ASCC_API NestedCopier &axis(Int Count, Int DstStride, Int SrcStride,
                              Int Before = 0, Int After = 0) {
    Op.Axes[Used++] = {Count, DstStride * Width, SrcStride * Width, Before,
                       After};
    return *this;
  }
  /// As axis, within the limits of the multi-dimensional copy engine.
  ASCC_API NestedCopier &engineAxis(Int Count, Int DstStride, Int SrcStride,
                                    Int Before, Int After) {
    require("the size of an axis", Count, 1, largestOf(20));
    require("a stride of 'dst'", DstStride, 0, largestOf(20));
    require("a stride of 'src'", SrcStride, 0, largestOf(40));
    Op.IsUnaligned = true;
    return axis(Count, DstStride, SrcStride, Before, After);
  }
  ASCC_API NestedCopier &skip(Int InDst, Int InSrc) {
    skip(Op.Dst, InDst * Width);
    skip(Op.Src, InSrc * Width);
    return *this;
  }
  ASCC_API void copy() const { __ascc_nested_copy(Op); }

private:
  ASCC_API static void skip(Operand &O, Int Bytes) {
    O.Address += Bytes;
    O.Extent -= Bytes;
  }

  abi::NestedCopy<Int> Op;
  int Used = 0;
};

} // namespace ascc::detail

#endif // ASCC_ASCEND_ASCC_DETAIL_COPIES_H
