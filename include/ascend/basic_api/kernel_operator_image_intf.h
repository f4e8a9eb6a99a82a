//===- kernel_operator_image_intf.h - Image preprocessing -----*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_IMAGE_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_IMAGE_INTF_H

#include "../ascc_detail/cube/load_image.h"
#include "kernel_tensor.h"

namespace AscendC {

enum class AippInputFormat : uint8_t {
  YUV420SP_U8 = 0,
  XRGB8888_U8 = 1,
  RGB888_U8 = 4,
  YUV400_U8 = 9
};

/// 'paddingMode' pads with constants (0), the nearest pixel (1), or a block of
/// pixels as it is (2) or mirrored (3).
template <typename T> struct AippPaddingParams {
  uint32_t paddingMode = 0;
  T paddingValueCh0{}, paddingValueCh1{}, paddingValueCh2{}, paddingValueCh3{};
};

struct AippSwapParams {
  bool isSwapRB = false, isSwapUV = false, isSwapAX = false;
};

struct AippSingleLineParams {
  bool isSingleLineCopy = false;
};

/// An int8_t is the pixel less the mean; a half is (pixel - mean - min) * var.
struct AippDataTypeConvParams {
  uint8_t dtcMeanCh0 = 0, dtcMeanCh1 = 0, dtcMeanCh2 = 0;
  half dtcMinCh0 = 0, dtcMinCh1 = 0, dtcMinCh2 = 0;
  half dtcVarCh0 = 1, dtcVarCh1 = 1, dtcVarCh2 = 1;
  uint32_t dtcRoundMode = 0;
};

/// 'cPaddingMode' pads a pixel to 32 bytes (0) or to four channels (1).
template <typename T> struct AippChannelPaddingParams {
  uint32_t cPaddingMode = 0;
  T cPaddingValue{};
};

/// A conversion between RGB and YUV. The matrix has eight bits of fraction.
struct AippColorSpaceConvParams {
  bool isEnableCsc = false;
  int16_t cscMatrixR0C0 = 0, cscMatrixR0C1 = 0, cscMatrixR0C2 = 0;
  int16_t cscMatrixR1C0 = 0, cscMatrixR1C1 = 0, cscMatrixR1C2 = 0;
  int16_t cscMatrixR2C0 = 0, cscMatrixR2C1 = 0, cscMatrixR2C2 = 0;
  uint8_t cscBiasIn0 = 0, cscBiasIn1 = 0, cscBiasIn2 = 0;
  uint8_t cscBiasOut0 = 0, cscBiasOut1 = 0, cscBiasOut2 = 0;
};

/// What LoadImageToLocal does to pixels on their way to elements of T.
template <typename T> struct AippParams {
  AippPaddingParams<T> paddingParams;
  AippSwapParams swapParams;
  AippSingleLineParams singleLineParams;
  AippDataTypeConvParams dtcParams;
  AippChannelPaddingParams<T> cPaddingParams;
  AippColorSpaceConvParams cscParams;
};

/// Sets the image that LoadImageToLocal reads; 'src1' has the colour of
/// YUV420SP_U8.
template <typename T, typename Element>
ASCC_ELEMENT_TYPES()
ASCC_API void SetAippFunctions(const GlobalTensor<T> &src0,
                               const GlobalTensor<T> &src1,
                               AippInputFormat format,
                               AippParams<Element> config) {
  using namespace ascc::detail;
  using Recipe = ascc::abi::ImageRecipe;
  static_assert(__is_same(PrimT<T>, uint8_t),
                "an image consists of uint8_t [ascc-arch-support]");
  const AippPaddingParams<Element> &Edge = config.paddingParams;
  const AippSwapParams &Swap = config.swapParams;
  const AippDataTypeConvParams &D = config.dtcParams;
  const AippColorSpaceConvParams &C = config.cscParams;
  require("'paddingMode'", Edge.paddingMode, 0, 3);
  require("'cPaddingMode'", config.cPaddingParams.cPaddingMode, 0, 1);
  const Recipe R{Recipe::Format(format),
                 Recipe::Edge(Edge.paddingMode),
                 {src0.Raw.Address, src1.Raw.Address},
                 TypeOf<Element>,
                 Swap.isSwapRB,
                 Swap.isSwapUV,
                 Swap.isSwapAX,
                 config.singleLineParams.isSingleLineCopy,
                 config.cPaddingParams.cPaddingMode,
                 C.isEnableCsc,
                 {bitsOf(Edge.paddingValueCh0), bitsOf(Edge.paddingValueCh1),
                  bitsOf(Edge.paddingValueCh2), bitsOf(Edge.paddingValueCh3)},
                 bitsOf(config.cPaddingParams.cPaddingValue),
                 {{C.cscMatrixR0C0, C.cscMatrixR0C1, C.cscMatrixR0C2},
                  {C.cscMatrixR1C0, C.cscMatrixR1C1, C.cscMatrixR1C2},
                  {C.cscMatrixR2C0, C.cscMatrixR2C1, C.cscMatrixR2C2}},
                 {C.cscBiasIn0, C.cscBiasIn1, C.cscBiasIn2},
                 {C.cscBiasOut0, C.cscBiasOut1, C.cscBiasOut2},
                 {D.dtcMeanCh0, D.dtcMeanCh1, D.dtcMeanCh2},
                 {float(D.dtcMinCh0), float(D.dtcMinCh1), float(D.dtcMinCh2)},
                 {float(D.dtcVarCh0), float(D.dtcVarCh1), float(D.dtcVarCh2)}};
  changeSetting(ascc::abi::Setting::Image,
                __builtin_bit_cast(Int, __ascc_keep(&R, sizeof R)));
}

/// Sets the image of one plane that LoadImageToLocal reads.
template <typename T, typename Element>
ASCC_ELEMENT_TYPES()
ASCC_API void SetAippFunctions(const GlobalTensor<T> &src0,
                               AippInputFormat format,
                               AippParams<Element> config) {
  ascc::detail::require("the format of an image with one plane",
                        int64_t(format), 1,
                        int64_t(AippInputFormat::YUV400_U8));
  SetAippFunctions(src0, src0, format, config);
}

/// The part of an image to load and the padding around it, in pixels.
struct ASCC_PARAMETERS LoadImageToLocalParams {
  uint16_t horizSize = 0;
  uint16_t vertSize = 0;
  uint16_t horizStartPos = 0;
  uint16_t vertStartPos = 0;
  uint16_t srcHorizSize = 0;
  uint8_t topPadSize = 0;
  uint8_t botPadSize = 0;
  uint16_t leftPadSize = 0;
  uint16_t rightPadSize = 0;
  uint8_t sid = 0;
};

/// Loads the image that SetAippFunctions gave to a 32-byte boundary of L1, on
/// PIPE_MTE2.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void LoadImageToLocal(const LocalTensor<T> &dst,
                               const LoadImageToLocalParams &loadDataParams) {
  const LoadImageToLocalParams &P = loadDataParams;
  ascc::detail::loadImage({ASCC_TENSOR(dst), P.horizSize, P.vertSize,
                           P.horizStartPos, P.vertStartPos, P.srcHorizSize,
                           P.leftPadSize, P.rightPadSize, P.topPadSize,
                           P.botPadSize});
}

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_IMAGE_INTF_H
