//===- kernel_operator_load_2d_intf.h - Loads of fractals -------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_LOAD_2D_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_LOAD_2D_INTF_H

#include "../ascc_detail/cube/bit_modes.h"
#include "../ascc_detail/cube/load_2d.h"
#include "kernel_tensor.h"

namespace AscendC {

/// Which fractals of 512 bytes to load, and the gap between them in 'dst'.
struct ASCC_PARAMETERS LoadData2DParams {
  ASCC_COMMON_API constexpr LoadData2DParams() {}
  ASCC_COMMON_API constexpr LoadData2DParams(uint16_t startIndex,
                                             uint8_t repeatTimes,
                                             uint16_t srcStride, uint8_t sid,
                                             uint16_t dstGap, bool ifTranspose,
                                             uint8_t addrMode)
      : startIndex(startIndex), repeatTimes(repeatTimes), srcStride(srcStride),
        sid(sid), dstGap(dstGap), ifTranspose(ifTranspose), addrMode(addrMode) {
  }

  uint16_t startIndex = 0;
  uint8_t repeatTimes = 0;
  uint16_t srcStride = 0;
  uint8_t sid = 0;
  uint16_t dstGap = 0;
  bool ifTranspose = false;
  uint8_t addrMode = 0;
};
using LoadData2dParams = LoadData2DParams;

/// Loads fractals from L1 to a 512-byte boundary of L0A or L0B, on PIPE_MTE1.
/// It can transpose those of 16-bit elements.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void LoadData(const LocalTensor<T> &dst, const LocalTensor<T> &src,
                       const LoadData2DParams &loadDataParams) {
  using namespace ascc::detail;
  const LoadData2DParams &P = loadDataParams;
  if constexpr (WidthOf<T> != 2)
    require("'ifTranspose', for a type that has not 16 bits,", P.ifTranspose, 0,
            0);
  else if (P.ifTranspose)
    return loadSquares<T>(ASCC_TENSOR(dst), ASCC_TENSOR(src), P.startIndex,
                          P.repeatTimes, P.srcStride, P.dstGap, 0);
  loadFractals(ASCC_TENSOR(dst), ASCC_TENSOR(src), P.startIndex, P.repeatTimes,
               P.srcStride, P.dstGap);
}

/// Loads fractals from global memory to a 32-byte boundary of L1, or a 512-byte
/// one of L0A or L0B, on PIPE_MTE2.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void LoadData(const LocalTensor<T> &dst, const GlobalTensor<T> &src,
                       const LoadData2DParams &loadDataParams) {
  const LoadData2DParams &P = loadDataParams;
  ascc::detail::loadFractals(ASCC_TENSOR(dst), ASCC_TENSOR(src), P.startIndex,
                             P.repeatTimes,
                             P.addrMode ? -P.srcStride : P.srcStride, P.dstGap);
}

/// Loads the fractals of a sparse matrix and their indices from L1 to a
/// 512-byte boundary of L0B, on PIPE_MTE1.
template <typename T = int8_t, typename U = uint8_t,
          ascc::detail::EnableIf<__is_same(PrimT<T>, int8_t) &&
                                 __is_same(PrimT<U>, uint8_t)> = 0>
ASCC_API void LoadDataWithSparse(const LocalTensor<T> &dst,
                                 const LocalTensor<T> &src,
                                 const LocalTensor<U> &idx,
                                 const LoadData2DParams &loadDataParam) {
  ascc::detail::loadSparse(ASCC_TENSOR(dst), ASCC_TENSOR(src), ASCC_TENSOR(idx),
                           loadDataParam.startIndex, loadDataParam.repeatTimes);
}

/// A rectangle of fractals in a matrix whose columns are 'srcStride' apart.
struct ASCC_PARAMETERS LoadData2DParamsV2 {
  ASCC_COMMON_API constexpr LoadData2DParamsV2() {}
  ASCC_COMMON_API constexpr LoadData2DParamsV2(uint32_t mStartPosition,
                                               uint32_t kStartPosition,
                                               uint16_t mStep, uint16_t kStep,
                                               int32_t srcStride,
                                               uint16_t dstStride,
                                               bool ifTranspose, uint8_t sid)
      : mStartPosition(mStartPosition), kStartPosition(kStartPosition),
        mStep(mStep), kStep(kStep), srcStride(srcStride), dstStride(dstStride),
        ifTranspose(ifTranspose), sid(sid) {}

  uint32_t mStartPosition = 0;
  uint32_t kStartPosition = 0;
  uint16_t mStep = 0;
  uint16_t kStep = 0;
  int32_t srcStride = 0;
  uint16_t dstStride = 0;
  bool ifTranspose = false;
  uint8_t sid = 0;
};

/// A rectangle of scales, in fractals of 32 bytes: x goes along M or N, and y
/// along K.
struct ASCC_PARAMETERS LoadData2DMxParams {
  ASCC_COMMON_API constexpr LoadData2DMxParams() {}
  ASCC_COMMON_API constexpr LoadData2DMxParams(uint16_t xStartPosition,
                                               uint16_t yStartPosition,
                                               uint8_t xStep, uint8_t yStep,
                                               uint16_t srcStride,
                                               uint16_t dstStride)
      : xStartPosition(xStartPosition), yStartPosition(yStartPosition),
        xStep(xStep), yStep(yStep), srcStride(srcStride), dstStride(dstStride) {
  }

  uint16_t xStartPosition = 0;
  uint16_t yStartPosition = 0;
  uint8_t xStep = 0;
  uint8_t yStep = 0;
  uint16_t srcStride = 0;
  uint16_t dstStride = 0;
};

struct ASCC_PARAMETERS Load2DBitModeConfig0 {
  uint64_t mStartPosition : 16, kStartPosition : 16, mStep : 8, kStep : 8;
};
struct ASCC_PARAMETERS Load2DBitModeConfig1 {
  uint64_t srcStride : 16, dstStride : 16;
};

/// LoadData2DParamsV2 in two words.
struct Load2DBitModeParam {
  ASCC_COMMON_API Load2DBitModeParam() {}
  ASCC_COMMON_API Load2DBitModeParam(const LoadData2DParamsV2 &P)
      : ifTranspose(P.ifTranspose) {
    SetMStartPosition(P.mStartPosition);
    SetKStartPosition(P.kStartPosition);
    SetMStep(P.mStep);
    SetKStep(P.kStep);
    SetSrcStride(P.srcStride);
    SetDstStride(P.dstStride);
  }
  ASCC_BIT_FIELD(0, uint32_t, MStartPosition, mStartPosition)
  ASCC_BIT_FIELD(0, uint32_t, KStartPosition, kStartPosition)
  ASCC_BIT_FIELD(0, uint16_t, MStep, mStep)
  ASCC_BIT_FIELD(0, uint16_t, KStep, kStep)
  ASCC_BIT_FIELD(1, int32_t, SrcStride, srcStride)
  ASCC_BIT_FIELD(1, uint16_t, DstStride, dstStride)
  ASCC_COMMON_API void SetIfTranspose(bool transposes) {
    ifTranspose = transposes;
  }
  ASCC_COMMON_API bool GetIfTranspose() const { return ifTranspose; }

  ASCC_BIT_WORD(0, Load2DBitModeConfig0)
  ASCC_BIT_WORD(1, Load2DBitModeConfig1)
  bool ifTranspose = false;
};

/// Which squares of fractals to transpose. 'startIndex' and 'srcStride' count
/// squares, and the gaps fractals.
struct ASCC_PARAMETERS LoadData2dTransposeParams {
  ASCC_COMMON_API constexpr LoadData2dTransposeParams() {}
  ASCC_COMMON_API constexpr LoadData2dTransposeParams(
      uint16_t startIndex, uint8_t repeatTimes, uint16_t srcStride,
      uint16_t dstGap, uint16_t dstFracGap, uint8_t addrMode = 0)
      : startIndex(startIndex), repeatTimes(repeatTimes), srcStride(srcStride),
        dstGap(dstGap), dstFracGap(dstFracGap), addrMode(addrMode) {}

  uint16_t startIndex = 0;
  uint8_t repeatTimes = 0;
  uint16_t srcStride = 0;
  uint16_t dstGap = 0;
  uint16_t dstFracGap = 0;
  uint8_t addrMode = 0;
};

/// The same, with everything counted in fractals.
struct ASCC_PARAMETERS LoadData2dTransposeParamsV2 {
  ASCC_COMMON_API constexpr LoadData2dTransposeParamsV2() {}
  ASCC_COMMON_API constexpr LoadData2dTransposeParamsV2(
      uint16_t startIndex, uint8_t repeatTimes, uint16_t srcStride,
      uint16_t dstGap, uint16_t dstFracGap, uint16_t srcFracGap,
      uint8_t addrMode = 0)
      : startIndex(startIndex), repeatTimes(repeatTimes), srcStride(srcStride),
        dstGap(dstGap), dstFracGap(dstFracGap), srcFracGap(srcFracGap),
        addrMode(addrMode) {}

  uint16_t startIndex = 0;
  uint8_t repeatTimes = 0;
  uint16_t srcStride = 0;
  uint16_t dstGap = 0;
  uint16_t dstFracGap = 0;
  uint16_t srcFracGap = 0;
  uint8_t addrMode = 0;
};

} // namespace AscendC

namespace ascc::detail {

template <typename T>
ASCC_API void loadRectangle(const Operand &Dst, const Operand &Src,
                            const AscendC::LoadData2DParamsV2 &P,
                            bool Transposes) {
  require("'mStep'", P.mStep, 0, 255);
  require("'kStep'", P.kStep, 0, 255);
  const Rectangle R{P.mStartPosition, P.kStartPosition, P.mStep,
                    P.kStep,          P.srcStride,      P.dstStride};
  if (Transposes)
    transposeRectangle<T>(Dst, Src, R);
  else
    loadRectangle(Dst, Src, R);
}

} // namespace ascc::detail

namespace AscendC {

/// Loads a rectangle of fractals from L1 to a 512-byte boundary of L0A or L0B,
/// transposed if asked, on PIPE_MTE1.
template <typename T>
ASCC_ELEMENT_TYPES(Load2DV2)
ASCC_API void LoadData(const LocalTensor<T> &dst, const LocalTensor<T> &src,
                       const LoadData2DParamsV2 &loadDataParams) {
  ascc::detail::loadRectangle<T>(ASCC_TENSOR(dst), ASCC_TENSOR(src),
                                 loadDataParams, loadDataParams.ifTranspose);
}

/// Loads a rectangle of fractals from global memory to a 32-byte boundary of
/// L1, on PIPE_MTE2.
template <typename T>
ASCC_ELEMENT_TYPES(Load2DV2)
ASCC_API void LoadData(const LocalTensor<T> &dst, const GlobalTensor<T> &src,
                       const LoadData2DParamsV2 &loadDataParams) {
  ascc::detail::loadRectangle<T>(ASCC_TENSOR(dst), ASCC_TENSOR(src),
                                 loadDataParams, false);
}

/// Loads a rectangle of fractals from L1 to a 512-byte boundary of L0A or L0B,
/// transposed if asked, on PIPE_MTE1.
template <TPosition Dst, TPosition Src, typename T>
ASCC_ELEMENT_TYPES(Load2DV2)
ASCC_API void LoadData(const LocalTensor<T> &dst, const LocalTensor<T> &src,
                       const Load2DBitModeParam &loadDataParams) {
  const Load2DBitModeParam &P = loadDataParams;
  ascc::detail::loadRectangle<T>(
      ASCC_TENSOR(dst), ASCC_TENSOR(src),
      {P.GetMStartPosition(), P.GetKStartPosition(), P.GetMStep(), P.GetKStep(),
       int16_t(P.GetSrcStride()), P.GetDstStride(), false, 0},
      P.ifTranspose);
}

/// Loads a rectangle of fractals and its scales from L1 to a 512-byte boundary
/// of L0A or L0B, on PIPE_MTE1.
template <typename T, typename U>
ASCC_ELEMENT_TYPES(Mx)
ASCC_API void LoadData(const LocalTensor<U> &dst, const LocalTensor<T> &src,
                       const LocalTensor<fp8_e8m0_t> &srcMx,
                       const LoadData2DParamsV2 &loadDataParams,
                       const LoadData2DMxParams &loadMxDataParams) {
  const LoadData2DMxParams &S = loadMxDataParams;
  ascc::detail::loadRectangle<T>(ASCC_TENSOR(dst), ASCC_TENSOR(src),
                                 loadDataParams, loadDataParams.ifTranspose);
  ascc::detail::loadScales(ASCC_TENSOR(dst), ASCC_TENSOR(srcMx),
                           S.xStartPosition, S.yStartPosition, S.xStep, S.yStep,
                           S.srcStride, S.dstStride);
}

/// Transposes squares of fractals from L1 to a 512-byte boundary of L0A or L0B,
/// on PIPE_MTE1.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void LoadDataWithTranspose(
    const LocalTensor<T> &dst, const LocalTensor<T> &src,
    const LoadData2dTransposeParams &loadDataParams) {
  const LoadData2dTransposeParams &P = loadDataParams;
  ascc::detail::loadSquares<T>(
      ASCC_TENSOR(dst), ASCC_TENSOR(src), P.startIndex, P.repeatTimes,
      P.addrMode ? -P.srcStride : P.srcStride, P.dstGap, P.dstFracGap);
}

/// Transposes squares of fractals that need not be neighbours from L1 to a
/// 512-byte boundary of L0B, on PIPE_MTE1.
template <typename T>
ASCC_ELEMENT_TYPES(ParamsV2)
ASCC_API void LoadDataWithTranspose(
    const LocalTensor<T> &dst, const LocalTensor<T> &src,
    const LoadData2dTransposeParamsV2 &loadDataParams) {
  const LoadData2dTransposeParamsV2 &P = loadDataParams;
  ascc::detail::loadSpreadSquares<T>(ASCC_TENSOR(dst), ASCC_TENSOR(src),
                                     P.startIndex, P.repeatTimes,
                                     P.addrMode ? -P.srcStride : P.srcStride,
                                     P.dstGap, P.dstFracGap, P.srcFracGap);
}

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_LOAD_2D_INTF_H
