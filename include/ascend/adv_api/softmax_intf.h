//===- softmax_intf.h - SoftMax and its relatives ---------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ADV_API_SOFTMAX_INTF_H
#define ASCC_ASCEND_ADV_API_SOFTMAX_INTF_H

#include "call_helpers.h"

namespace AscendC {

/// The rows and columns with their padding, and then without.
struct SoftMaxShapeInfo {
  uint32_t srcM = 0;
  uint32_t srcK = 0;
  uint32_t oriSrcM = 0;
  uint32_t oriSrcK = 0;
};

/// As SoftMaxShapeInfo, with what SoftmaxFlashV3 needs besides.
struct SoftMaxParams {
  uint32_t srcM = 0;
  uint32_t srcK = 0;
  uint32_t oriSrcM = 0;
  uint32_t oriSrcK = 0;
  uint32_t loopCnt = 1;
  uint32_t splitMeanCnt = 8;
  float alpha = 0.9375F;
};

enum class SoftmaxMode { SOFTMAX_NORMAL, SOFTMAX_OUTPUT_WITHOUT_BRC };

struct SoftmaxConfig {
  bool isCheckTiling = true;
  uint32_t oriSrcM = 0;
  uint32_t oriSrcK = 0;
  SoftmaxMode mode = SoftmaxMode::SOFTMAX_NORMAL;
};
inline constexpr SoftmaxConfig SOFTMAX_DEFAULT_CFG = {};

/// The tiling of SoftmaxFlashV2, for a shape that only the kernel knows.
ASCC_API constexpr SoftMaxTiling SoftMaxFlashV2TilingFunc(
    const SoftMaxShapeInfo &shapeInfo, const uint32_t /*dataTypeSize1*/,
    const uint32_t dataTypeSize2, const uint32_t /*localWorkSpaceSize*/,
    const bool /*isUpdate*/ = false, const bool /*isBasicBlock*/ = false,
    const bool /*isDataFormatNZ*/ = false,
    const bool /*isFlashOutputBrc*/ = false) {
  return ascc::tiling::tileSoftMax(shapeInfo.srcM, shapeInfo.srcK,
                                   dataTypeSize2);
}

} // namespace AscendC

namespace ascc::detail {

using SoftMaxShape = abi::SoftMaxShape<Int>;

/// A shape that is not given is that of the tensor, or else of the tiling.
template <bool IsNZ, uint32_t ConstantColumns = 0, typename T>
ASCC_API SoftMaxShape softMaxShapeOf(AscendC::SoftMaxShapeInfo Given,
                                     const AscendC::LocalTensor<T> &Src,
                                     const SoftMaxTiling &Tiling) {
  if (!(Given.srcM | Given.srcK)) {
    Given = {Tiling.srcM, Tiling.srcK, Tiling.srcM, ConstantColumns};
    if (const AscendC::ShapeInfo Own = Src.GetShapeInfo();
        Own.shapeDim && Own.originalShapeDim) {
      Given.srcK = Own.shape[Own.shapeDim - 1];
      Given.srcM = Given.srcK ? GetShapeSize(Own) / Given.srcK : 0;
      Given.oriSrcK = Own.originalShape[Own.originalShapeDim - 1];
    }
  }
  constexpr Int FractalColumns = 16;
  requireMultiple("'srcK'", Given.srcK, IsNZ ? FractalColumns : PerBlock<T>);
  requireRange("'oriSrcK'", Given.oriSrcK, 0, Given.srcK);
  return {Given.srcM, Given.srcK, Given.oriSrcK ? Given.oriSrcK : Given.srcK,
          IsNZ};
}

ASCC_API SoftMaxShape softMaxShapeOf(const AscendC::SoftMaxParams &Given) {
  constexpr Int Parts = 8, Lanes = 64;
  requireMultiple("'srcM'", Given.srcM, Parts);
  __ascc_require({"'srcK'", Given.srcK, Parts * Lanes, UINT32_MAX, Lanes});
  requireRange("'oriSrcM'", Given.oriSrcM, Given.srcM, Given.srcM);
  requireRange("'oriSrcK'", Given.oriSrcK, Given.srcK, Given.srcK);
  requireRange("'splitMeanCnt'", Given.splitMeanCnt, Parts, Parts);
  return {Given.srcM, Given.srcK, Given.srcK, false};
}

/// The caller adds the statistics.
ASCC_API abi::SoftMax<Int> softMax(abi::SoftMaxKind Kind,
                                   const SoftMaxShape &Of,
                                   const Operand &Scratch, const Operand &Dst,
                                   const Operand &Src) {
  return {Kind, Of, false, false, Scratch, Dst, Src, {}, {}, {}, 0, 0};
}

} // namespace ascc::detail

// Generated from the records of these APIs.
#include "softmax_intf.inc"

#endif // ASCC_ASCEND_ADV_API_SOFTMAX_INTF_H
