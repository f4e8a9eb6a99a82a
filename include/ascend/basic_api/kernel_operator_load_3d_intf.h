//===- kernel_operator_load_3d_intf.h - Convolution loads -------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_LOAD_3D_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_LOAD_3D_INTF_H

#include "../ascc_detail/cube/bit_modes.h"
#include "../ascc_detail/cube/img2col.h"
#include "kernel_tensor.h"

namespace AscendC {

/// The length of a 'padList'.
inline constexpr int32_t PAD_SIZE = 4;

/// A feature map in L1, the filter that slides over it, and the part to load of
/// the matrix that has a row (m) for each place and a column (k) for each
/// element under the filter. 'padList' is left, right, top and bottom.
template <typename T> struct ASCC_PARAMETERS LoadData3DParamsV2 {
  ASCC_COMMON_API constexpr LoadData3DParamsV2() {}
  ASCC_COMMON_API constexpr LoadData3DParamsV2(
      const uint8_t (&padList)[4], uint16_t l1H, uint16_t l1W,
      uint16_t channelSize, uint16_t kExtension, uint16_t mExtension,
      uint16_t kStartPt, uint16_t mStartPt, uint8_t strideW, uint8_t strideH,
      uint8_t filterW, uint8_t filterH, uint8_t dilationFilterW,
      uint8_t dilationFilterH, bool enTranspose, bool enSmallK, T padValue,
      bool filterSizeW = false, bool filterSizeH = false,
      bool fMatrixCtrl = false)
      : padList{padList[0], padList[1], padList[2], padList[3]}, l1H(l1H),
        l1W(l1W), channelSize(channelSize), kExtension(kExtension),
        mExtension(mExtension), kStartPt(kStartPt), mStartPt(mStartPt),
        strideW(strideW), strideH(strideH), filterW(filterW), filterH(filterH),
        dilationFilterW(dilationFilterW), dilationFilterH(dilationFilterH),
        enTranspose(enTranspose), enSmallK(enSmallK), padValue(padValue),
        filterSizeW(filterSizeW), filterSizeH(filterSizeH),
        fMatrixCtrl(fMatrixCtrl) {}

  uint8_t padList[4] = {};
  uint16_t l1H = 0;
  uint16_t l1W = 0;
  uint16_t channelSize = 0;
  uint16_t kExtension = 0;
  uint16_t mExtension = 0;
  uint16_t kStartPt = 0;
  uint16_t mStartPt = 0;
  uint8_t strideW = 1;
  uint8_t strideH = 1;
  uint8_t filterW = 1;
  uint8_t filterH = 1;
  uint8_t dilationFilterW = 1;
  uint8_t dilationFilterH = 1;
  bool enTranspose = false;
  bool enSmallK = false;
  T padValue{};
  bool filterSizeW = false;
  bool filterSizeH = false;
  bool fMatrixCtrl = false;
};

/// The same with packed fields, for the feature map that SetFmatrix gave.
struct ASCC_PARAMETERS LoadData3DParamsV2Pro {
  uint16_t channelSize = 0;
  bool enTranspose = false;
  bool enSmallK = false;
  bool filterSizeW = false;
  bool filterSizeH = false;
  bool fMatrixCtrl = false;
  /// From the lowest 16 bits: kExtension, mExtension, kStartPt and mStartPt.
  uint64_t extConfig = 0;
  /// From the lowest byte: stride, size and dilation, each across and down.
  uint64_t filterConfig = 0x010101010101;
};

struct ASCC_PARAMETERS Load3DBitModeConfig0 {
  uint64_t kStep : 16, mStep : 16, kPos : 16, mPos : 16;
};
struct ASCC_PARAMETERS Load3DBitModeConfig1 {
  uint64_t strideW : 6, strideH : 6, Wk : 8, Hk : 8, dilationW : 8,
      dilationH : 8, filterW : 1, filterH : 1, transpose : 1, fmatrixCtrl : 1,
      sizeChannel : 16;
};

/// The filter and the part of LoadData3DParamsV2, in two words.
struct Load3DBitModeParam {
  ASCC_COMMON_API Load3DBitModeParam() {}
  template <typename T>
  ASCC_COMMON_API Load3DBitModeParam(const LoadData3DParamsV2<T> &P)
      : config0BitMode{P.kExtension, P.mExtension, P.kStartPt, P.mStartPt},
        config1BitMode{P.strideW,     P.strideH,         P.filterW,
                       P.filterH,     P.dilationFilterW, P.dilationFilterH,
                       P.filterSizeW, P.filterSizeH,     P.enTranspose,
                       P.fMatrixCtrl, P.channelSize} {}
  ASCC_BIT_FIELD(0, uint16_t, KExtension, kStep)
  ASCC_BIT_FIELD(0, uint16_t, MExtension, mStep)
  ASCC_BIT_FIELD(0, uint16_t, KStartPt, kPos)
  ASCC_BIT_FIELD(0, uint16_t, MStartPt, mPos)
  ASCC_BIT_FIELD(1, uint8_t, StrideW, strideW)
  ASCC_BIT_FIELD(1, uint8_t, StrideH, strideH)
  ASCC_BIT_FIELD(1, uint8_t, FilterW, Wk)
  ASCC_BIT_FIELD(1, uint8_t, FilterH, Hk)
  ASCC_BIT_FIELD(1, uint8_t, DilationFilterW, dilationW)
  ASCC_BIT_FIELD(1, uint8_t, DilationFilterH, dilationH)
  ASCC_BIT_FIELD(1, bool, FilterSizeW, filterW)
  ASCC_BIT_FIELD(1, bool, FilterSizeH, filterH)
  ASCC_BIT_FIELD(1, bool, Transpose, transpose)
  ASCC_BIT_FIELD(1, bool, FmatrixCtrl, fmatrixCtrl)
  ASCC_BIT_FIELD(1, uint16_t, ChannelSize, sizeChannel)

  ASCC_BIT_WORD(0, Load3DBitModeConfig0)
  ASCC_BIT_WORD(1, Load3DBitModeConfig1)
};

struct ASCC_PARAMETERS SetFMatrixBitModeConfig0 {
  uint64_t l1H : 16, l1W : 16, padList0 : 8, padList1 : 8, padList2 : 8,
      padList3 : 8;
};

/// The feature map of LoadData3DParamsV2, in one word.
struct SetFMatrixBitModeParams {
  ASCC_COMMON_API SetFMatrixBitModeParams() {}
  template <typename T>
  ASCC_COMMON_API SetFMatrixBitModeParams(const LoadData3DParamsV2<T> &P)
      : config0BitMode{P.l1H,        P.l1W,        P.padList[0],
                       P.padList[1], P.padList[2], P.padList[3]} {}
  ASCC_BIT_FIELD(0, uint16_t, L1H, l1H)
  ASCC_BIT_FIELD(0, uint16_t, L1W, l1W)
  ASCC_COMMON_API void SetPadList(const uint8_t padList[4]) {
    config0BitMode = {GetL1H(),   GetL1W(),   padList[0],
                      padList[1], padList[2], padList[3]};
  }

  ASCC_BIT_WORD(0, SetFMatrixBitModeConfig0)
};

enum class FmatrixMode : uint8_t { FMATRIX_LEFT, FMATRIX_RIGHT };

/// Sets the feature map of later convolution loads.
ASCC_API void SetFmatrix(uint16_t l1H, uint16_t l1W, const uint8_t padList[4],
                         const FmatrixMode &fmatrixMode) {
  ascc::detail::setFeatureMap(int64_t(fmatrixMode),
                              ascc::detail::packFeatureMap(l1H, l1W, padList));
}
/// Sets the feature map of later convolution loads.
ASCC_API void SetFmatrix(const SetFMatrixBitModeParams &param,
                         const FmatrixMode &fmatrixMode) {
  ascc::detail::setFeatureMap(int64_t(fmatrixMode), int64_t(param.config0));
}

/// Sets what later convolution loads find outside the feature map.
template <typename T> ASCC_API void SetLoadDataPaddingValue(const T padValue) {
  const int64_t Bits = ascc::detail::bitsOf(padValue);
  for (int Side = 0; Side < 2; ++Side)
    ascc::detail::changeSetting(
        ascc::abi::Setting::Img2ColPadValue,
        ascc::detail::IsPacked<T> ? (Bits & 0xF) * 0x11 : Bits, Side);
}

/// Later convolution loads go on at the start of L1 when they reach this
/// address, unless it is 0.
ASCC_API void SetLoadDataBoundary(uint32_t boundaryValue) {
  ascc::detail::setImg2ColBoundary(boundaryValue);
}

/// Repeats of a convolution load down the matrix ('repeatMode' 0) or across it.
/// Strides count fractals; 'dstStride' is that of columns on dav-3510.
struct ASCC_PARAMETERS LoadDataRepeatParam {
  ASCC_COMMON_API constexpr LoadDataRepeatParam() {}
  ASCC_COMMON_API constexpr LoadDataRepeatParam(uint16_t repeatStride,
                                                uint8_t repeatTime,
                                                uint8_t repeatMode,
                                                uint16_t dstStride = 0)
      : repeatStride(repeatStride), repeatTime(repeatTime),
        repeatMode(repeatMode), dstStride(dstStride) {}

  uint16_t repeatStride = 0;
  uint8_t repeatTime = 1;
  uint8_t repeatMode = 0;
  uint16_t dstStride = 0;
};
using LoadDataRepeatParamWithStride = LoadDataRepeatParam;

/// Sets the repeats of later convolution loads.
ASCC_API void SetLoadDataRepeat(const LoadDataRepeatParam &repeatParams) {
  const LoadDataRepeatParam &P = repeatParams;
  ascc::detail::require("'repeatMode'", P.repeatMode, 0, 1);
  for (int Side = 0; Side < 2; ++Side)
    ascc::detail::setImg2ColRepeats(
        Side, P.repeatStride | int64_t{P.repeatTime} << 16 |
                  int64_t{P.repeatMode} << 24 | int64_t{P.dstStride} << 32);
}
/// Sets the repeats and the column stride of later calls of LoadDataWithStride.
ASCC_API void
SetLoadDataRepeatWithStride(const LoadDataRepeatParamWithStride &repeatParams) {
  SetLoadDataRepeat(repeatParams);
}

/// Whether a convolution load sets its feature map and padding value itself.
struct IsResetLoad3dConfig {
  bool isSetFMatrix = true;
  bool isSetPadding = true;
};
inline constexpr IsResetLoad3dConfig IS_RESER_LOAD3D_DEFAULT_CONFIG;

#define ASCC_LOAD_3D(name)                                                     \
  template <typename T,                                                        \
            const IsResetLoad3dConfig &defaultConfig =                         \
                IS_RESER_LOAD3D_DEFAULT_CONFIG,                                \
            typename U = PrimT<T>,                                             \
            ascc::detail::EnableIf<__is_same(PrimT<T>, U)> = 0>                \
  ASCC_ELEMENT_TYPES(Load3D)                                                   \
  ASCC_API void name(const LocalTensor<T> &dst, const LocalTensor<T> &src,     \
                     const LoadData3DParamsV2<U> &loadDataParams) {            \
    const LoadData3DParamsV2<U> &P = loadDataParams;                           \
    if constexpr (defaultConfig.isSetFMatrix)                                  \
      SetFmatrix(P.l1H, P.l1W, P.padList, FmatrixMode(P.fMatrixCtrl));         \
    if constexpr (defaultConfig.isSetPadding)                                  \
      SetLoadDataPaddingValue(P.padValue);                                     \
    ascc::detail::img2col<T>(                                                  \
        ASCC_TENSOR(dst), ASCC_TENSOR(src),                                    \
        {P.kExtension, P.mExtension, P.kStartPt, P.mStartPt, P.strideW,        \
         P.strideH, P.filterW + 256 * P.filterSizeW,                           \
         P.filterH + 256 * P.filterSizeH, P.dilationFilterW,                   \
         P.dilationFilterH, P.enTranspose, P.fMatrixCtrl, P.channelSize});     \
  }
/// Unfolds a feature map from L1 to a 512-byte boundary of L0A, or transposed
/// to one of L0B, on PIPE_MTE1.
ASCC_LOAD_3D(LoadData)
/// Unfolds a feature map from L1 to a 512-byte boundary of L0A or L0B on
/// PIPE_MTE1, with the stride that SetLoadDataRepeatWithStride gave.
ASCC_LOAD_3D(LoadDataWithStride)
#undef ASCC_LOAD_3D

/// Unfolds the feature map that SetFmatrix gave from L1 to a 512-byte boundary
/// of L0A or L0B, on PIPE_MTE1.
template <typename T>
ASCC_ELEMENT_TYPES(Load3D)
ASCC_API void LoadData(const LocalTensor<T> &dst, const LocalTensor<T> &src,
                       const LoadData3DParamsV2Pro &loadDataParams) {
  using ascc::detail::fieldOf;
  const LoadData3DParamsV2Pro &P = loadDataParams;
  const auto Part = int64_t(P.extConfig), Filter = int64_t(P.filterConfig);
  ascc::detail::img2col<T>(
      ASCC_TENSOR(dst), ASCC_TENSOR(src),
      {fieldOf(Part, 0, 16), fieldOf(Part, 16, 16), fieldOf(Part, 32, 16),
       fieldOf(Part, 48, 16), fieldOf(Filter, 0, 8), fieldOf(Filter, 8, 8),
       fieldOf(Filter, 16, 8) + int64_t{256} * P.filterSizeW,
       fieldOf(Filter, 24, 8) + int64_t{256} * P.filterSizeH,
       fieldOf(Filter, 32, 8), fieldOf(Filter, 40, 8), P.enTranspose,
       P.fMatrixCtrl, P.channelSize});
}

/// Unfolds the feature map that SetFmatrix gave from L1 to a 512-byte boundary
/// of L0A or L0B, on PIPE_MTE1.
template <TPosition Dst, TPosition Src, typename T>
ASCC_ELEMENT_TYPES(Load3D)
ASCC_API void LoadData(const LocalTensor<T> &dst, const LocalTensor<T> &src,
                       const Load3DBitModeParam &loadDataParams) {
  const Load3DBitModeParam &P = loadDataParams;
  ascc::detail::img2col<T>(
      ASCC_TENSOR(dst), ASCC_TENSOR(src),
      {P.GetKExtension(), P.GetMExtension(), P.GetKStartPt(), P.GetMStartPt(),
       P.GetStrideW(), P.GetStrideH(),
       P.GetFilterW() + 256 * P.GetFilterSizeW(),
       P.GetFilterH() + 256 * P.GetFilterSizeH(), P.GetDilationFilterW(),
       P.GetDilationFilterH(), P.GetTranspose(), P.GetFmatrixCtrl(),
       P.GetChannelSize()});
}

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_LOAD_3D_INTF_H
