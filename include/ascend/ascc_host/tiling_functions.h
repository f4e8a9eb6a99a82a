//===- tiling_functions.h - Filling in the tilings --------------*- C++ -*-===//
//
// ascc runs each call in one piece, so a tiling only has to carry the shape.
// The sizes of the scratch are not read, and the other fields stay 0.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_ASCC_HOST_TILING_FUNCTIONS_H
#define ASCC_ASCEND_ASCC_HOST_TILING_FUNCTIONS_H

#include "../kernel_tiling/high_level_tilings.h"
#include "scratch_sizes.h"

namespace ascc::tiling {

/// Counts from 1 at the last axis. One that the shape lacks has one element.
inline uint32_t fromLast(const ge::Shape &Shape, size_t Back) {
  return Back > Shape.GetDimNum()
             ? 1
             : uint32_t(Shape.GetDim(Shape.GetDimNum() - Back));
}

/// The product of all axes but the last.
inline uint32_t rowsOf(const ge::Shape &Shape) {
  uint32_t Rows = 1;
  for (size_t Back = 2; Back <= Shape.GetDimNum(); ++Back)
    Rows *= fromLast(Shape, Back);
  return Rows;
}

inline SoftMaxTiling tileSoftMax(const ge::Shape &Shape, uint32_t TypeSize) {
  return tileSoftMax(rowsOf(Shape), fromLast(Shape, 1), TypeSize);
}

/// The shape is [B, S, H], and may go on with H before its padding.
template <typename Tiling> void tileRows(const ge::Shape &Shape, Tiling &T) {
  const size_t Extra = Shape.GetDimNum() > 3;
  T = {};
  T.bLength = fromLast(Shape, 3 + Extra);
  T.sLength = fromLast(Shape, 2 + Extra);
  T.hLength = fromLast(Shape, 1 + Extra);
  T.originalHLength = fromLast(Shape, 1);
}

inline bool isBasicBlock(uint32_t Rows, uint32_t Columns) {
  return Rows % 8 == 0 && Columns % 64 == 0 && Columns < 2048;
}

template <typename Tiling>
bool tilePaddedRows(const ge::Shape &Shape, const ge::Shape &Original,
                    uint32_t TypeSize, bool IsBasicBlock, Tiling &T) {
  T = {};
  T.bLength = rowsOf(Shape) / std::max(fromLast(Shape, 2), 1U);
  T.sLength = fromLast(Shape, 2);
  T.hLength = fromLast(Shape, 1);
  T.originalHLength = fromLast(Original, 1);
  return T.hLength * TypeSize % BlockBytes == 0 &&
         T.originalHLength <= T.hLength &&
         (!IsBasicBlock || isBasicBlock(rowsOf(Shape), T.hLength));
}

} // namespace ascc::tiling

namespace AscendC {

// Each takes the struct of the host as well as that of the kernel.

inline void SoftMaxTilingFunc(const TensorShape &srcShape,
                              uint32_t dataTypeSize,
                              uint32_t /*localWorkSpaceSize*/,
                              tiling::SoftMaxTiling &softmaxTiling) {
  softmaxTiling = ascc::tiling::tileSoftMax(srcShape, dataTypeSize);
}

inline void LogSoftMaxTilingFunc(const TensorShape &srcShape,
                                 uint32_t dataTypeSize,
                                 uint32_t /*localWorkSpaceSize*/,
                                 tiling::SoftMaxTiling &softmaxTiling) {
  softmaxTiling = ascc::tiling::tileSoftMax(srcShape, dataTypeSize);
}

inline void SoftMaxFlashTilingFunc(const TensorShape &srcShape,
                                   uint32_t dataTypeSize,
                                   uint32_t /*localWorkSpaceSize*/,
                                   tiling::SoftMaxTiling &softmaxFlashTiling,
                                   bool /*isUpdate*/ = false) {
  softmaxFlashTiling = ascc::tiling::tileSoftMax(srcShape, dataTypeSize);
}

inline void SoftMaxFlashV2TilingFunc(
    const TensorShape &srcShape, uint32_t /*dataTypeSize1*/,
    uint32_t dataTypeSize2, uint32_t /*localWorkSpaceSize*/,
    tiling::SoftMaxTiling &softmaxFlashTiling, bool /*isUpdate*/,
    bool /*isBasicBlock*/ = false, bool /*isFlashOutputBrc*/ = false) {
  softmaxFlashTiling = ascc::tiling::tileSoftMax(srcShape, dataTypeSize2);
}

inline void
SoftMaxFlashV3TilingFunc(const TensorShape &srcShape,
                         uint32_t /*dataTypeSize1*/, uint32_t dataTypeSize2,
                         uint32_t /*localWorkSpaceSize*/,
                         tiling::SoftMaxTiling &softmaxFlashV3Tiling,
                         bool /*isUpdate*/, bool /*isBasicBlock*/ = false) {
  softmaxFlashV3Tiling = ascc::tiling::tileSoftMax(srcShape, dataTypeSize2);
}

inline void SoftMaxGradTilingFunc(const TensorShape &srcShape,
                                  uint32_t dataTypeSize,
                                  uint32_t /*localWorkSpaceSize*/,
                                  tiling::SoftMaxTiling &softmaxGradTiling,
                                  bool /*isFront*/ = false) {
  softmaxGradTiling = ascc::tiling::tileSoftMax(srcShape, dataTypeSize);
}

inline bool IsBasicBlockInSoftMax(const tiling::SoftMaxTiling &tiling,
                                  uint32_t dataTypeSize = 2) {
  return ascc::tiling::isBasicBlock(tiling.splitM, tiling.splitK) &&
         tiling.splitK * dataTypeSize >= 256;
}

inline void GetLayerNormNDTilingInfo(const TensorShape &srcShape,
                                     uint32_t /*stackBufferSize*/,
                                     uint32_t /*typeSize*/,
                                     bool /*isReuseSource*/,
                                     tiling::LayerNormTiling &tiling) {
  ascc::tiling::tileRows(srcShape, tiling);
  tiling.meanVarSize = tiling.bLength * tiling.sLength;
  tiling.inputXSize = tiling.meanVarSize * tiling.hLength;
}

/// The former name of GetLayerNormNDTilingInfo.
inline void GetLayerNormNDTillingInfo(const TensorShape &srcShape,
                                      uint32_t stackBufferSize,
                                      uint32_t typeSize, bool isReuseSource,
                                      tiling::LayerNormTiling &tilling) {
  GetLayerNormNDTilingInfo(srcShape, stackBufferSize, typeSize, isReuseSource,
                           tilling);
}

inline void GetLayerNormNDTilingInfo(const TensorShape &srcShape,
                                     uint32_t /*stackBufferSize*/,
                                     uint32_t /*typeSize*/,
                                     bool /*isReuseSource*/,
                                     bool /*isComputeRstd*/,
                                     tiling::LayerNormSeparateTiling &tiling) {
  tiling = {};
  tiling.aLength = ascc::tiling::rowsOf(srcShape);
  tiling.rLength = ascc::tiling::fromLast(srcShape, 1);
}

inline void GetLayerNormGradNDTilingInfo(const TensorShape &srcShape,
                                         uint32_t /*stackBufferSize*/,
                                         uint32_t /*typeSize*/,
                                         bool /*isReuseSource*/,
                                         tiling::LayerNormGradTiling &tiling) {
  ascc::tiling::tileRows(srcShape, tiling);
}

inline void
GetLayerNormGradBetaNDTilingInfo(const TensorShape &srcShape,
                                 uint32_t /*stackBufferSize*/,
                                 uint32_t /*typeSize*/, bool /*isReuseSource*/,
                                 tiling::LayerNormGradBetaTiling &tiling) {
  ascc::tiling::tileRows(srcShape, tiling);
  tiling.bsLength = tiling.bLength * tiling.sLength;
  tiling.bshLength = tiling.bsLength * tiling.hLength;
}

/// Returns false if the rows are no whole blocks, or no basic block that is
/// asked for.
inline bool GetRmsNormTilingInfo(const TensorShape &srcShape,
                                 const TensorShape &originSrcShape,
                                 uint32_t /*stackBufferByteSize*/,
                                 uint32_t typeSize,
                                 tiling::RmsNormTiling &tiling,
                                 bool isBasicBlock = false) {
  return ascc::tiling::tilePaddedRows(srcShape, originSrcShape, typeSize,
                                      isBasicBlock, tiling);
}

/// Returns false as GetRmsNormTilingInfo does.
inline bool GetDeepNormTilingInfo(const TensorShape &srcShape,
                                  const TensorShape &originSrcShape,
                                  uint32_t /*stackBufferSize*/,
                                  uint32_t typeSize, bool /*isReuseSource*/,
                                  bool isBasicBlock,
                                  tiling::DeepNormTiling &tiling) {
  return ascc::tiling::tilePaddedRows(srcShape, originSrcShape, typeSize,
                                      isBasicBlock, tiling);
}

/// Returns false as GetRmsNormTilingInfo does, for rows of S * H elements.
inline bool GetBatchNormNDTilingInfo(const TensorShape &srcShape,
                                     const TensorShape &originSrcShape,
                                     uint32_t /*stackBufferByteSize*/,
                                     uint32_t typeSize, bool /*isReuseSource*/,
                                     tiling::BatchNormTiling &tilling,
                                     bool isBasicBlock = false) {
  using ascc::tiling::fromLast;
  tilling = {};
  tilling.originalBLength = fromLast(originSrcShape, 3);
  tilling.meanVarSize = fromLast(srcShape, 2) * fromLast(srcShape, 1);
  return tilling.meanVarSize * typeSize % ascc::tiling::BlockBytes == 0 &&
         (!isBasicBlock || ascc::tiling::isBasicBlock(tilling.originalBLength,
                                                      tilling.meanVarSize));
}

inline void GetGroupNormNDTilingInfo(const TensorShape &srcShape,
                                     uint32_t /*stackBufferSize*/,
                                     uint32_t /*typeSize*/,
                                     bool /*isReuseSource*/, uint32_t groupNum,
                                     tiling::GroupNormTiling &tiling) {
  using ascc::tiling::fromLast;
  tiling = {};
  tiling.n = fromLast(srcShape, 4);
  tiling.c = fromLast(srcShape, 3);
  tiling.hw = fromLast(srcShape, 2) * fromLast(srcShape, 1);
  tiling.g = groupNum;
  tiling.d = groupNum ? tiling.c / groupNum : 0;
}

/// Returns false unless 'inner' is a multiple of 32 that has 'k' elements.
inline bool TopKTilingFunc(const platform_ascendc::PlatformAscendC &,
                           int32_t inner, int32_t outter, int32_t k,
                           uint32_t /*dataTypeSize*/, bool /*isInitIndex*/,
                           TopKMode, bool /*isLargest*/,
                           tiling::TopkTiling &topKTiling) {
  topKTiling = {};
  topKTiling.allDataSize = int32_t(int64_t{inner} * outter);
  return inner % 32 == 0 && k <= inner;
}

inline void PadTilingFunc(const TensorShape &srcShape,
                          const TensorShape &oriSrcShape,
                          uint32_t /*stackBufferSize*/, uint32_t /*typeSize*/,
                          tiling::PadTiling &tiling) {
  tiling = {ascc::tiling::rowsOf(srcShape), ascc::tiling::fromLast(srcShape, 1),
            ascc::tiling::fromLast(oriSrcShape, 1)};
}

inline void UnPadTilingFunc(const TensorShape &srcShape,
                            uint32_t /*stackBufferSize*/, uint32_t /*typeSize*/,
                            tiling::UnPadTiling &tiling) {
  tiling = {ascc::tiling::rowsOf(srcShape),
            ascc::tiling::fromLast(srcShape, 1)};
}

inline void GetConfusionTransposeOnlyTilingInfo(
    const TensorShape &srcShape, uint32_t /*stackBufferSize*/,
    uint32_t /*typeSize*/, tiling::ConfusionTransposeTiling &tiling) {
  using ascc::tiling::fromLast;
  tiling = {fromLast(srcShape, 4), fromLast(srcShape, 3), fromLast(srcShape, 2),
            fromLast(srcShape, 1)};
}

inline void GetTransposeTilingInfo(const TensorShape &srcShape,
                                   uint32_t stackBufferSize, uint32_t typeSize,
                                   uint32_t /*transposeTypeIn*/,
                                   tiling::ConfusionTransposeTiling &tiling) {
  GetConfusionTransposeOnlyTilingInfo(srcShape, stackBufferSize, typeSize,
                                      tiling);
}

/// The former name of GetTransposeTilingInfo.
inline void GetConfusionTransposeTilingInfo(
    const TensorShape &srcShape, uint32_t stackBufferSize, uint32_t typeSize,
    uint32_t transposeTypeIn, tiling::ConfusionTransposeTiling &tiling) {
  GetTransposeTilingInfo(srcShape, stackBufferSize, typeSize, transposeTypeIn,
                         tiling);
}

} // namespace AscendC

#endif // ASCC_ASCEND_ASCC_HOST_TILING_FUNCTIONS_H
