//===- normalization_intf.h - LayerNorm and its relatives -------*- C++ -*-===//

#ifndef ASCC_ASCEND_ADV_API_NORMALIZATION_INTF_H
#define ASCC_ASCEND_ADV_API_NORMALIZATION_INTF_H

#include "call_helpers.h"

namespace AscendC {

struct LayerNormConfig {
  bool isNoBeta = false;
  bool isNoGamma = false;
  bool isOnlyOutput = false;
  bool isOutputRstd = true;
};
inline constexpr LayerNormConfig LNCFG_NORM = {};

struct NormalizeConfig {
  ReducePattern reducePattern = ReducePattern::AR;
  int32_t aLength = -1;
  bool isNoBeta = false;
  bool isNoGamma = false;
  bool isOnlyOutput = false;
};
inline constexpr NormalizeConfig NLCFG_NORM = {};

/// The rows, and the length of each without its padding and with it.
struct LayerNormPara {
  uint32_t aLength;
  uint32_t rLength;
  uint32_t rLengthWithPadding;
};
/// As LayerNormPara.
struct NormalizePara {
  uint32_t aLength;
  uint32_t rLength;
  uint32_t rLengthWithPadding;
};

struct LayerNormGradShapeInfo {
  DataFormat dataFormat = DataFormat::ND;
};

struct WelfordUpdateConfig {
  bool isInplace = false;
};
inline constexpr WelfordUpdateConfig WFUPDATE_DEFAULT_CFG = {};

struct WelfordUpdateParam {
  uint32_t rnLength;
  uint32_t abLength;
  uint32_t abComputeLength;
  float nRec;
};

struct WelfordFinalizeConfig {
  bool isCorrection = false;
};
inline constexpr WelfordFinalizeConfig WFFINALIZE_DEFAULT_CFG = {};

struct WelfordFinalizePara {
  uint32_t rnLength;
  uint32_t abLength;
  uint32_t headCount;
  uint32_t headCountLength;
  uint32_t tailCount;
  uint32_t tailCountLength;
  float abRec;
  float rRec;
  float rRecWithCorrection = 0;
};

} // namespace AscendC

namespace ascc::detail {

using RowShape = abi::RowShape<Int>;

template <typename T, bool IsBasicBlock = false, typename Tiling>
ASCC_API RowShape rowsOfTiling(const Tiling &Given) {
  const Int Rows = Given.bLength * Given.sLength;
  requireMultiple("the tiling's H", Given.hLength,
                  IsBasicBlock ? 64 : PerBlock<T>);
  if constexpr (IsBasicBlock)
    requireMultiple("the tiling's B * S", Rows, 8);
  requireRange("the tiling's original H", Given.originalHLength, 0,
               Given.hLength);
  return {Rows, Given.originalHLength ? Given.originalHLength : Given.hLength,
          Given.hLength};
}

template <typename T, typename Parameters>
ASCC_API RowShape rowsOfParameters(const Parameters &Given) {
  requireMultiple("'rLengthWithPadding'", Given.rLengthWithPadding,
                  PerBlock<T>);
  requireRange("'rLength'", Given.rLength, 0, Given.rLengthWithPadding);
  return {Given.aLength, Given.rLength, Given.rLengthWithPadding};
}

/// The caller adds the weights and the statistics.
ASCC_API abi::Normalize<Int>
normalization(abi::NormKind Kind, abi::Overlap WithDst, const RowShape &Of,
              float Epsilon, const Operand &Scratch, const Operand &Dst,
              const Operand &Src) {
  abi::Normalize<Int> Call = {};
  Call.Kind = Kind;
  Call.WithDst = WithDst;
  Call.Of = Of;
  Call.Epsilon = bitsOf(Epsilon);
  Call.Scratch = Scratch;
  Call.Dst = Dst;
  Call.Src = Src;
  return Call;
}

template <bool IsCorrection>
ASCC_API void finalizeWelford(const Operand &Scratch, const Operand &Mean,
                              const Operand &Variance, const Operand &InMean,
                              const Operand &InSquares, const Operand &Counts,
                              const AscendC::WelfordFinalizePara &Given) {
  const bool HasCounts = Counts.Where != abi::Place::Unused;
  const bool IsEven = !HasCounts && !Given.tailCountLength;
  requireMultiple("'abLength'", Given.abLength, PerBlock<float>);
  if (!HasCounts && !IsEven)
    requireRange("'headCountLength' + 'tailCountLength'",
                 Int(Given.headCountLength) + Given.tailCountLength,
                 Given.abLength, Given.abLength);
  __ascc_welford_finalize(
      {Given.abLength, IsEven ? Given.abLength : Given.headCountLength,
       IsEven ? Given.rnLength : Given.headCount, Given.tailCount,
       bitsOf(IsEven ? Given.abRec : Given.rRec),
       bitsOf(IsCorrection ? Given.rRecWithCorrection : Given.rRec), Scratch,
       Mean, Variance, InMean, InSquares, Counts});
}

} // namespace ascc::detail

// Generated from the records of these APIs.
#include "normalization_intf.inc"

#endif // ASCC_ASCEND_ADV_API_NORMALIZATION_INTF_H
