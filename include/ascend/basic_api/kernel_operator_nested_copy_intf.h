//===- kernel_operator_nested_copy_intf.h - Slices and axes -----*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_NESTED_COPY_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_NESTED_COPY_INTF_H

#include "../ascc_detail/copies.h"
#include "kernel_tensor.h"

namespace AscendC {

/// One dimension of a slice: the elements 'startIndex' to 'endIndex' of
/// 'shapeValue', in bursts with 'stride' elements between them. A burst has
/// 'burstLen' 32-byte blocks in the first dimension, and one row in the others.
struct ASCC_PARAMETERS SliceInfo {
  ASCC_COMMON_API constexpr SliceInfo() {}
  ASCC_COMMON_API constexpr SliceInfo(const uint32_t startIndex,
                                      const uint32_t endIndex,
                                      const uint32_t stride,
                                      const uint32_t burstLen,
                                      const uint32_t shapeValue = 0)
      : startIndex(startIndex), endIndex(endIndex), stride(stride),
        burstLen(burstLen), shapeValue(shapeValue) {}

  uint32_t startIndex = 0;
  uint32_t endIndex = 31;
  uint32_t stride = 0;
  uint32_t burstLen = 1;
  uint32_t shapeValue = 0;
};

/// Matrices in columns of 16 elements, and their place as rows. The source's
/// strides count 256 and 16 elements.
struct ASCC_PARAMETERS Nz2NdParamsFull {
  ASCC_COMMON_API constexpr Nz2NdParamsFull() {}
  ASCC_COMMON_API constexpr Nz2NdParamsFull(uint16_t ndNum, uint16_t nValue,
                                            uint16_t dValue,
                                            uint16_t srcNdMatrixStride,
                                            uint16_t srcNStride,
                                            uint16_t dstDStride,
                                            uint16_t dstNdMatrixStride)
      : ndNum(ndNum), nValue(nValue), dValue(dValue),
        srcNdMatrixStride(srcNdMatrixStride), srcNStride(srcNStride),
        dstDStride(dstDStride), dstNdMatrixStride(dstNdMatrixStride) {}

  uint16_t ndNum = 1;
  uint16_t nValue = 0;
  uint16_t dValue = 0;
  uint16_t srcNdMatrixStride = 1;
  uint16_t srcNStride = 0;
  uint16_t dstDStride = 0;
  uint16_t dstNdMatrixStride = 1;
};

/// How a multi-dimensional copy pads. A size here overrides those of all axes.
struct NdDmaConfig {
  static constexpr uint16_t unsetPad = 0xffff;
  bool isNearestValueMode = false;
  uint16_t loopLpSize = unsetPad;
  uint16_t loopRpSize = unsetPad;
  bool ascOptimize = false;
};
inline constexpr NdDmaConfig kDefaultNdDmaConfig;

/// The axes of a multi-dimensional copy, in elements, the innermost first.
template <uint8_t dim> struct NdDmaLoopInfo {
  static_assert(dim >= 1 && dim <= 5,
                "a copy has 1 to 5 axes [ascc-field-range]");
  uint64_t loopSrcStride[dim] = {};
  uint32_t loopDstStride[dim] = {};
  uint32_t loopSize[dim] = {};
  uint8_t loopLpSize[dim] = {};
  uint8_t loopRpSize[dim] = {};
};

/// The axes of a multi-dimensional copy, and the value that it pads with.
template <typename T, uint8_t dim> struct NdDmaParams {
  NdDmaLoopInfo<dim> loopInfo;
  T constantValue;
};

// The former names.
using MultiCopyConfig = NdDmaConfig;
inline constexpr MultiCopyConfig kDefaultMultiCopyConfig;
template <uint8_t dim> using MultiCopyLoopInfo = NdDmaLoopInfo<dim>;
template <typename T, uint8_t dim> using MultiCopyParams = NdDmaParams<T, dim>;

} // namespace AscendC

namespace ascc::detail {

/// Burst is in elements.
ASCC_API Int countBursts(const AscendC::SliceInfo &Slice, Int Burst) {
  require("'endIndex'", Slice.endIndex, Slice.startIndex, Slice.shapeValue);
  const Int Length = Int(Slice.endIndex) - Slice.startIndex + 1 + Slice.stride;
  require("what a slice has beyond its last whole burst",
          Length % (Burst + Slice.stride), 0, 0);
  return Length / (Burst + Slice.stride);
}

template <typename T>
ASCC_API void copySlices(const Operand &Dst, const Operand &Src,
                         const AscendC::SliceInfo *To,
                         const AscendC::SliceInfo *From, Int Rank) {
  require("'dimValue'", Rank, 1, abi::MaxAxes - 1);
  NestedCopier<T> Copy(Dst, Src);
  Int DstPitch = 1;
  Int SrcPitch = 1;
  for (Int N = 0; N < Rank; ++N) {
    require("'burstLen'", From[N].burstLen, 1, N ? 1 : largestOf(32));
    require("the destination's 'burstLen'", To[N].burstLen, From[N].burstLen,
            From[N].burstLen);
    const Int Burst = N ? 1 : countOf<T>(32) * From[N].burstLen;
    const Int Bursts = countBursts(From[N], Burst);
    require("the destination's number of bursts", countBursts(To[N], Burst),
            Bursts, Bursts);
    if (N == 0)
      Copy.axis(Burst, 1, 1);
    Copy.skip(To[N].startIndex * DstPitch, From[N].startIndex * SrcPitch)
        .axis(Bursts, (Burst + To[N].stride) * DstPitch,
              (Burst + From[N].stride) * SrcPitch);
    DstPitch *= To[N].shapeValue;
    SrcPitch *= From[N].shapeValue;
  }
  Copy.copy();
}

} // namespace ascc::detail

namespace AscendC {

#define ASCC_COPY_SLICES(Dst, Src)                                             \
  template <typename T>                                                        \
  ASCC_ELEMENT_TYPES(Slices)                                                   \
  ASCC_API void DataCopy(                                                      \
      const Dst<T> &dst, const Src<T> &src, const SliceInfo dstSliceInfo[],    \
      const SliceInfo srcSliceInfo[], const uint32_t dimValue = 1) {           \
    ascc::detail::copySlices<T>(ASCC_TENSOR(dst), ASCC_TENSOR(src),            \
                                dstSliceInfo, srcSliceInfo, dimValue);         \
  }
/// Copies a slice of an array into a 32-byte-aligned one in UB, on PIPE_MTE2.
ASCC_COPY_SLICES(LocalTensor, GlobalTensor)
/// Copies a 32-byte-aligned slice of an array in UB out, on PIPE_MTE3.
ASCC_COPY_SLICES(GlobalTensor, LocalTensor)
#undef ASCC_COPY_SLICES

/// Copies matrices in columns of 16 elements out of UB as rows, on PIPE_MTE3.
template <typename T>
ASCC_ELEMENT_TYPES(Nz2Nd)
ASCC_API void DataCopy(const GlobalTensor<T> &dst, const LocalTensor<T> &src,
                       const Nz2NdParamsFull &intriParams) {
  using ascc::detail::require;
  const Nz2NdParamsFull &P = intriParams;
  constexpr int64_t Side = 16;
  require("'ndNum'", P.ndNum, 0, 4095);
  require("'nValue'", P.nValue, 1, 8192);
  require("'dValue'", P.dValue, 1, 8192, Side);
  require("'srcNdMatrixStride'", P.srcNdMatrixStride, P.ndNum > 1, 512);
  require("'srcNStride'", P.srcNStride, 0, 4096);
  require("'dstDStride'", P.dstDStride, P.nValue > 1, 65535);
  require("'dstNdMatrixStride'", P.dstNdMatrixStride, P.ndNum > 1, 65535);
  ascc::detail::NestedCopier<T>(ASCC_TENSOR(dst), ASCC_TENSOR(src))
      .axis(Side, 1, 1)
      .axis(P.nValue, P.dstDStride, Side)
      .axis(P.dValue / Side, Side, P.srcNStride * Side)
      .axis(P.ndNum, P.dstNdMatrixStride, P.srcNdMatrixStride * Side * Side)
      .copy();
}

/// Copies into UB along up to five axes, with padding on each, on PIPE_MTE2.
/// 'dst' is 32-byte aligned.
template <typename T, uint8_t dim,
          const NdDmaConfig &config = kDefaultNdDmaConfig>
ASCC_ELEMENT_TYPES(NdDma)
ASCC_API void DataCopy(const LocalTensor<T> &dst, const GlobalTensor<T> &src,
                       const NdDmaParams<T, dim> &params) {
  constexpr uint16_t Left = config.loopLpSize;
  constexpr uint16_t Right = config.loopRpSize;
  constexpr uint16_t Unset = NdDmaConfig::unsetPad;
  constexpr bool IsNearest = config.isNearestValueMode;
  static_assert((Left == Unset || Left < 256) &&
                    (Right == Unset || Right < 256),
                "an axis has at most 255 elements of padding at either end "
                "[ascc-field-range]");
  static_assert(sizeof(PrimT<T>) < 8 || !IsNearest,
                "64-bit elements are padded only with 0 [ascc-arch-support]");
  const int64_t Value = ascc::detail::bitsOf(params.constantValue);
  if constexpr (sizeof(PrimT<T>) == 8)
    ascc::detail::require("'constantValue'", Value, 0, 0);
  const NdDmaLoopInfo<dim> &L = params.loopInfo;
  ascc::detail::NestedCopier<T> Copy(ASCC_TENSOR(dst), ASCC_TENSOR(src),
                                     IsNearest, Value);
  for (int N = 0; N < dim; ++N)
    Copy.engineAxis(L.loopSize[N], L.loopDstStride[N],
                    int64_t(L.loopSrcStride[N]),
                    Left == Unset ? L.loopLpSize[N] : Left,
                    Right == Unset ? L.loopRpSize[N] : Right);
  Copy.copy();
}

/// Refreshes the cache of multi-dimensional copies. ascc has no caches, so this
/// changes no result.
ASCC_API void NdDmaDci() {}

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_NESTED_COPY_INTF_H
