//===- scratch_sizes.h - How much scratch a function needs ------*- C++ -*-===//
//
// The manual gives no figures, so these are not the device's. They are small
// and never 0, and most parameters make no difference to them.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_ASCC_HOST_SCRATCH_SIZES_H
#define ASCC_ASCEND_ASCC_HOST_SCRATCH_SIZES_H

#include "../../ascc/ABI/Operations.h"
#include "../adv_api/shared_types.h"
#include "../tiling/platform/platform_ascendc.h"
#include "tensors.h"
#include <algorithm>

namespace ascc::tiling {

inline constexpr uint32_t MinScratch = abi::MinScratchBytes;

/// A float for each element, in multiples of the least size and at most four.
inline uint32_t maxScratch(int64_t Elements) {
  constexpr int64_t FloatsInLeast = MinScratch / sizeof(float);
  return MinScratch *
         uint32_t(std::clamp<int64_t>(Elements / FloatsInLeast, 1, 4));
}

} // namespace ascc::tiling

namespace AscendC {

using TensorShape = ge::Shape;
using TensorDataType = ge::DataType;

// The parameters that many functions share.
#define ASCC_PLATFORM const platform_ascendc::PlatformAscendC &
#define ASCC_SHAPE const TensorShape &srcShape
#define ASCC_SIZED ASCC_SHAPE, uint32_t /*typeSize*/
#define ASCC_REUSED ASCC_SIZED, bool    /*isReuseSource*/
#define ASCC_RANGE uint32_t &maxValue, uint32_t &minValue

/// The parameters name maxValue and minValue, and whatever 'elements' uses.
#define ASCC_RANGE_OF(elements, result, name, ...)                             \
  inline result name(__VA_ARGS__) {                                            \
    maxValue = ascc::tiling::maxScratch(elements);                             \
    minValue = ascc::tiling::MinScratch;                                       \
    return static_cast<result>(true);                                          \
  }
#define ASCC_MAX_MIN(result, name, ...)                                        \
  ASCC_RANGE_OF(srcShape.GetShapeSize(), result, Get##name##MaxMinTmpSize,     \
                __VA_ARGS__)
#define ASCC_MAX_AND_MIN(name, ...)                                            \
  inline uint32_t Get##name##MaxTmpSize(ASCC_SHAPE, __VA_ARGS__) {             \
    return ascc::tiling::maxScratch(srcShape.GetShapeSize());                  \
  }                                                                            \
  inline uint32_t Get##name##MinTmpSize(const TensorShape &, __VA_ARGS__) {    \
    return ascc::tiling::MinScratch;                                           \
  }
#define ASCC_FACTORS uint32_t &maxLiveNodeCount, uint32_t &extraBuf
#define ASCC_FACTOR(name, ...)                                                 \
  inline void Get##name##TmpBufferFactorSize(__VA_ARGS__) {                    \
    maxLiveNodeCount = 1;                                                      \
    extraBuf = 0;                                                              \
  }
#define ASCC_MATH(name)                                                        \
  ASCC_MAX_MIN(void, name, ASCC_REUSED, ASCC_RANGE)                            \
  ASCC_FACTOR(name, uint32_t /*typeSize*/, ASCC_FACTORS)
#define ASCC_NEWER_MATH(name)                                                  \
  ASCC_MAX_MIN(void, name, ASCC_PLATFORM, ASCC_REUSED, ASCC_RANGE)             \
  ASCC_FACTOR(name, ASCC_PLATFORM, uint32_t /*typeSize*/, ASCC_FACTORS)
#define ASCC_REDUCTION(name)                                                   \
  ASCC_MAX_MIN(void, name, ASCC_SHAPE, TensorDataType, ReducePattern,          \
               bool /*isSrcInnerPad*/, bool /*isReuseSource*/, ASCC_RANGE)
#define ASCC_SELECTION(name)                                                   \
  ASCC_MAX_AND_MIN(name, const TensorShape &, uint32_t, const TensorShape &,   \
                   uint32_t, bool)                                             \
  ASCC_MAX_MIN(void, name, ASCC_SHAPE, const TensorShape &, uint32_t,          \
               const TensorShape &, uint32_t, bool, ASCC_RANGE)
#define ASCC_ANTI_QUANTIZED                                                    \
  const TensorShape & /*scaleShape*/, bool /*isTranspose*/, TensorDataType,    \
      TensorDataType

// clang-format off
ASCC_MATH(Acos)
ASCC_MATH(Acosh)
ASCC_MATH(Asin)
ASCC_MATH(Asinh)
ASCC_MATH(Atan)
ASCC_MATH(Atanh)
ASCC_MATH(Axpy)
ASCC_MATH(Ceil)
ASCC_MATH(Clamp)
ASCC_MATH(Cos)
ASCC_MATH(Cosh)
ASCC_MATH(Digamma)
ASCC_MATH(Erf)
ASCC_MATH(Erfc)
ASCC_MATH(Floor)
ASCC_MATH(Fmod)
ASCC_MATH(Frac)
ASCC_MATH(GeGLU)
ASCC_MATH(Hypot)
ASCC_MATH(Lgamma)
ASCC_MATH(Log)
ASCC_MATH(Log10)
ASCC_MATH(Log2)
ASCC_MATH(Sign)
ASCC_MATH(Sin)
ASCC_MATH(Sinh)
ASCC_MATH(Tan)
ASCC_MATH(Tanh)
ASCC_MATH(Trunc)
ASCC_MATH(Xor)

ASCC_NEWER_MATH(BitwiseAnd)
ASCC_NEWER_MATH(BitwiseNot)
ASCC_NEWER_MATH(BitwiseOr)
ASCC_NEWER_MATH(BitwiseXor)
ASCC_NEWER_MATH(Fma)
ASCC_NEWER_MATH(IsInf)
ASCC_NEWER_MATH(IsNan)
ASCC_NEWER_MATH(LogicalAnd)
ASCC_NEWER_MATH(LogicalAnds)
ASCC_NEWER_MATH(LogicalNot)
ASCC_NEWER_MATH(LogicalOr)
ASCC_NEWER_MATH(LogicalOrs)
ASCC_NEWER_MATH(LogicalXor)
ASCC_NEWER_MATH(Rint)
ASCC_NEWER_MATH(Round)
ASCC_NEWER_MATH(SinCos)
ASCC_NEWER_MATH(Where)

ASCC_MAX_MIN(void, Cos, const CosConfig &, ASCC_REUSED, ASCC_RANGE)
ASCC_FACTOR(Cos, const CosConfig &, uint32_t, ASCC_FACTORS)
ASCC_MAX_MIN(void, CumSum, ASCC_SIZED, bool /*isLastAxis*/, bool, ASCC_RANGE)
ASCC_MAX_MIN(bool, Exp, ASCC_REUSED, ASCC_RANGE)
ASCC_FACTOR(Exp, uint32_t, ASCC_FACTORS)
ASCC_MAX_MIN(void, Power, ASCC_SHAPE, const TensorShape &, bool /*typeIsInt*/, uint32_t, bool, ASCC_RANGE)
ASCC_FACTOR(Power, bool /*baseIsTensor*/, bool /*expIsTensor*/, bool /*typeIsInt*/, uint32_t, ASCC_FACTORS)
ASCC_MAX_MIN(void, Sin, const SinConfig &, ASCC_REUSED, ASCC_RANGE)
ASCC_FACTOR(Sin, const SinConfig &, uint32_t, ASCC_FACTORS)

ASCC_MAX_AND_MIN(Gelu, uint32_t)
ASCC_MAX_MIN(void, Gelu, ASCC_SIZED, ASCC_RANGE)
ASCC_MAX_MIN(void, ReGlu, ASCC_REUSED, ASCC_RANGE)
ASCC_MAX_MIN(void, Sigmoid, ASCC_REUSED, ASCC_RANGE)
ASCC_RANGE_OF(srcShape.GetShapeSize(), void, GetSiluTmpSize, ASCC_REUSED, ASCC_RANGE)
ASCC_MAX_MIN(void, SwiGLU, ASCC_SIZED, ASCC_RANGE, bool /*isReuseSource*/)
ASCC_FACTOR(SwiGLU, uint32_t, ASCC_FACTORS)
ASCC_RANGE_OF(srcShape.GetShapeSize(), void, GetSwishTmpSize, ASCC_REUSED, ASCC_RANGE)

ASCC_MAX_AND_MIN(LogSoftMax, uint32_t, bool)
ASCC_MAX_AND_MIN(SoftMax, uint32_t, bool)
ASCC_MAX_AND_MIN(SoftMaxFlash, uint32_t, bool /*isUpdate*/, bool)
ASCC_MAX_AND_MIN(SoftMaxFlashV2, uint32_t, uint32_t, bool /*isUpdate*/, bool = false, bool = false)
ASCC_MAX_MIN(void, SoftMaxFlashV3, ASCC_SIZED, uint32_t, ASCC_RANGE, bool /*isUpdate*/, bool = false)
ASCC_MAX_AND_MIN(SoftMaxGrad, uint32_t, bool /*isFront*/, bool)

ASCC_MAX_MIN(bool, BatchNorm, ASCC_SHAPE, const TensorShape &, uint32_t, bool, ASCC_RANGE, bool = false)
ASCC_MAX_MIN(bool, DeepNorm, ASCC_REUSED, bool /*isBasicBlock*/, ASCC_RANGE)
ASCC_MAX_MIN(void, GroupNorm, ASCC_REUSED, uint32_t /*groupNum*/, ASCC_RANGE)
ASCC_MAX_MIN(void, LayerNorm, ASCC_REUSED, ASCC_RANGE)
ASCC_MAX_MIN(void, LayerNorm, ASCC_REUSED, bool /*isComputeRstd*/, bool /*isOnlyOutput*/, ASCC_RANGE)
ASCC_MAX_MIN(void, LayerNormGrad, ASCC_REUSED, ASCC_RANGE)
ASCC_MAX_MIN(void, LayerNormGradBeta, ASCC_REUSED, ASCC_RANGE)
ASCC_MAX_MIN(void, Normalize, ASCC_SIZED, uint32_t, bool, bool /*isComputeRstd*/, bool /*isOnlyOutput*/, ASCC_RANGE)
ASCC_MAX_MIN(bool, RmsNorm, ASCC_SIZED, ASCC_RANGE, bool /*isBasicBlock*/ = false)
ASCC_MAX_MIN(void, WelfordFinalize, ASCC_REUSED, ASCC_RANGE)
ASCC_MAX_MIN(void, WelfordUpdate, ASCC_SIZED, uint32_t, bool, bool /*isInplace*/, ASCC_RANGE)

ASCC_REDUCTION(ReduceAll)
ASCC_REDUCTION(ReduceAny)
ASCC_REDUCTION(ReduceMax)
ASCC_REDUCTION(ReduceMean)
ASCC_REDUCTION(ReduceMin)
ASCC_REDUCTION(ReduceProd)
ASCC_REDUCTION(ReduceSum)
ASCC_MAX_MIN(void, ReduceXorSum, ASCC_REUSED, ASCC_RANGE)
ASCC_RANGE_OF(0, void, GetMeanMaxMinTmpSize, uint32_t /*n*/, uint32_t, uint32_t /*accTypeSize*/, bool, ASCC_RANGE)
ASCC_FACTOR(Mean, uint32_t, ASCC_FACTORS)
ASCC_RANGE_OF(0, void, GetSumMaxMinTmpSize, uint32_t /*n*/, uint32_t, bool, ASCC_RANGE)

ASCC_MAX_MIN(void, Sort, ASCC_SHAPE, TensorDataType, TensorDataType, bool, const SortConfig &, ASCC_RANGE)
ASCC_RANGE_OF(inner, bool, GetTopKMaxMinTmpSize, ASCC_PLATFORM, int32_t inner, int32_t /*outter*/, bool, bool,
              TopKMode, bool /*isLargest*/, uint32_t, ASCC_RANGE)
ASCC_RANGE_OF(inner, bool, GetTopKMaxMinTmpSize, int32_t inner, int32_t /*outter*/, int32_t /*k*/, bool, bool,
              TopKMode, bool /*isLargest*/, TensorDataType, const TopKConfig &, ASCC_RANGE)

ASCC_MAX_MIN(void, AntiQuantize, ASCC_SHAPE, ASCC_ANTI_QUANTIZED, ASCC_RANGE)
ASCC_FACTOR(AntiQuantize, const TensorShape &, const TensorShape &, TensorDataType, TensorDataType, ASCC_FACTORS)
ASCC_MAX_AND_MIN(AscendAntiQuant, ASCC_ANTI_QUANTIZED)
ASCC_MAX_MIN(void, AscendAntiQuant, ASCC_SHAPE, ASCC_ANTI_QUANTIZED, ASCC_RANGE)
ASCC_FACTOR(AscendAntiQuant, const TensorShape &, ASCC_ANTI_QUANTIZED, ASCC_FACTORS)
ASCC_MAX_MIN(void, AscendDequant, ASCC_SIZED, ASCC_RANGE)
ASCC_FACTOR(AscendDequant, const TensorShape &, ASCC_FACTORS)
ASCC_MAX_MIN(void, AscendQuant, ASCC_SIZED, ASCC_RANGE)
ASCC_FACTOR(AscendQuant, ASCC_FACTORS)
ASCC_MAX_MIN(void, Dequantize, ASCC_SIZED, ASCC_RANGE)
ASCC_FACTOR(Dequantize, const TensorShape &, ASCC_FACTORS)
ASCC_MAX_MIN(void, Quantize, ASCC_SIZED, ASCC_RANGE)
ASCC_FACTOR(Quantize, ASCC_FACTORS)

ASCC_RANGE_OF(0, void, GetArangeMaxMinTmpSize, ASCC_RANGE)
ASCC_RANGE_OF(0, void, GetArithProgressionMaxMinTmpSize, ASCC_RANGE)
ASCC_MAX_MIN(void, BroadCast, ASCC_PLATFORM, ASCC_SHAPE, const TensorShape &, uint32_t, bool, ASCC_RANGE)
ASCC_MAX_MIN(void, ConfusionTranspose, ASCC_SIZED, uint32_t /*transposeTypeIn*/, ASCC_RANGE)
ASCC_MAX_AND_MIN(DropOut, uint32_t, bool)
ASCC_MAX_MIN(void, DropOut, ASCC_REUSED, ASCC_RANGE)
ASCC_MAX_MIN(void, Pad, ASCC_SIZED, ASCC_RANGE)
ASCC_SELECTION(Select)
ASCC_SELECTION(SelectWithBytesMask)
ASCC_MAX_MIN(bool, TransData, ASCC_PLATFORM, ASCC_SHAPE, const TensorShape &, TensorDataType,
             const TransDataConfig &, ASCC_RANGE)
ASCC_MAX_MIN(void, Transpose, ASCC_SIZED, uint32_t /*transposeTypeIn*/, ASCC_RANGE)
ASCC_MAX_MIN(void, UnPad, ASCC_PLATFORM, ASCC_SIZED, ASCC_RANGE)
// clang-format on

/// The records of all scores: eight bytes each, or on dav-2002 eight elements.
inline uint32_t GetSortTmpSize(ASCC_PLATFORM ascendcPlatform,
                               uint32_t elemCount, uint32_t dataTypeSize) {
  const bool HasProposals = ascendcPlatform.GetSocVersion() <=
                            platform_ascendc::SocVersion::ASCEND310P;
  return 8 * elemCount * (HasProposals ? dataTypeSize : 1);
}

/// Only dav-2002 uses it, for the region proposals.
inline uint32_t GetConcatTmpSize(ASCC_PLATFORM ascendcPlatform,
                                 uint32_t elemCount, uint32_t dataTypeSize) {
  return ascendcPlatform.GetSocVersion() <=
                 platform_ascendc::SocVersion::ASCEND310P
             ? GetSortTmpSize(ascendcPlatform, elemCount, dataTypeSize)
             : ascc::tiling::MinScratch;
}

#undef ASCC_ANTI_QUANTIZED
#undef ASCC_SELECTION
#undef ASCC_REDUCTION
#undef ASCC_NEWER_MATH
#undef ASCC_MATH
#undef ASCC_FACTOR
#undef ASCC_FACTORS
#undef ASCC_MAX_AND_MIN
#undef ASCC_MAX_MIN
#undef ASCC_RANGE_OF
#undef ASCC_RANGE
#undef ASCC_REUSED
#undef ASCC_SIZED
#undef ASCC_SHAPE
#undef ASCC_PLATFORM

} // namespace AscendC

#endif // ASCC_ASCEND_ASCC_HOST_SCRATCH_SIZES_H
