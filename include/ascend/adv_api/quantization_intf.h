//===- quantization_intf.h - To and from narrow types -----------*- C++ -*-===//

#ifndef ASCC_ASCEND_ADV_API_QUANTIZATION_INTF_H
#define ASCC_ASCEND_ADV_API_QUANTIZATION_INTF_H

#include "../basic_api/kernel_operator_vec_vconv_intf.h"
#include "call_helpers.h"

namespace AscendC {

#define ASCC_POLICY(name, ...)                                                 \
  enum class name##Policy : int32_t{PER_TENSOR, PER_CHANNEL, PER_TOKEN,        \
                                    PER_GROUP, __VA_ARGS__};
/// There are 'm' rows of 'n' elements.
#define ASCC_NEWER(name)                                                       \
  ASCC_POLICY(name, )                                                          \
  struct name##Params {                                                        \
    uint32_t m;                                                                \
    uint32_t n;                                                                \
    uint32_t groupSize = 0;                                                    \
  };
/// Of those, the first 'calCount' take part.
#define ASCC_OLDER(name)                                                       \
  ASCC_POLICY(name, PER_CHANNEL_PER_GROUP, PER_TOKEN_PER_GROUP)                \
  struct name##Param {                                                         \
    uint32_t m;                                                                \
    uint32_t n;                                                                \
    uint32_t calCount;                                                         \
    uint32_t groupSize = 0;                                                    \
  };
ASCC_NEWER(AntiQuantize)
ASCC_NEWER(Dequantize)
ASCC_NEWER(Quantize)
ASCC_OLDER(AscendAntiQuant)
ASCC_OLDER(AscendDeQuant)
ASCC_OLDER(AscendQuant)
#undef ASCC_OLDER
#undef ASCC_NEWER
#undef ASCC_POLICY

struct QuantizeConfig {
  QuantizePolicy policy;
  bool hasOffset;
  RoundMode roundMode = RoundMode::CAST_RINT;
  int32_t kDim = 1;
};

struct AntiQuantizeConfig {
  AntiQuantizePolicy policy;
  bool hasOffset;
  int32_t kDim = 1;
};

struct DequantizeConfig {
  DequantizePolicy policy;
  bool hasOffset = false;
  int32_t kDim = 1;
};

/// The manual gives this name to two structs, so it has the fields of both.
struct AscendQuantConfig {
  constexpr AscendQuantConfig() = default;
  constexpr AscendQuantConfig(uint32_t calcCount, uint32_t offsetCount,
                              uint32_t scaleCount, uint32_t workLocalSize)
      : calcCount(calcCount), offsetCount(offsetCount), scaleCount(scaleCount),
        workLocalSize(workLocalSize) {}
  constexpr AscendQuantConfig(bool hasOffset, int32_t kDim = 1,
                              RoundMode roundMode = RoundMode::CAST_RINT)
      : hasOffset(hasOffset), kDim(kDim), roundMode(roundMode) {}

  uint32_t calcCount = 0;
  uint32_t offsetCount = 0;
  uint32_t scaleCount = 0;
  uint32_t workLocalSize = 0;
  bool hasOffset = false;
  int32_t kDim = 1;
  RoundMode roundMode = RoundMode::CAST_RINT;
};
inline constexpr AscendQuantConfig ASCEND_QUANT_DEFAULT_CFG = {};

struct AscendAntiQuantConfig {
  bool hasOffset;
  bool isTranspose;
  int32_t kDim = 1;
};

struct AntiQuantShapeInfo {
  uint32_t offsetHeight = 0;
  uint32_t offsetWidth = 0;
  uint32_t scaleHeight = 0;
  uint32_t scaleWidth = 0;
};

struct AscendDeQuantConfig {
  bool hasOffset;
  int32_t kDim = 1;
};

enum class DeQuantMode { DEQUANT_WITH_SINGLE_ROW, DEQUANT_WITH_MULTI_ROW };

/// There are 'm' rows of 'n' elements, of which the first 'calCount' take part.
struct DequantParams {
  uint32_t m;
  uint32_t n;
  uint32_t calCount;
};

} // namespace AscendC

namespace ascc::detail {

using AscendC::QuantizePolicy;
using Quantization = abi::Quantize<Int>;

/// The group of the overloads for 4-bit floats, and what all are a multiple of.
inline constexpr uint32_t QuantizationGroup = 32;

template <typename T>
inline constexpr bool IsFloat4 = IsPacked<T> && TypeOf<T> != ElementType::I4;

ASCC_API uint32_t quotientOf(uint32_t Whole, uint32_t Part) {
  return Part ? Whole / Part : 0;
}

/// A mode that a type lacks falls back on its default.
template <typename To>
constexpr abi::Rounding roundingTo(AscendC::RoundMode Given) {
  using abi::Rounding;
  const auto Mode = Rounding(Given);
  if (TypeOf<To> == ElementType::HiF8)
    return Mode == Rounding::Hybrid ? Mode : Rounding::Away;
  const bool HasChoice = TypeOf<To> == ElementType::I8 || IsFloat4<To>;
  return HasChoice && Mode > Rounding::Even && Mode <= Rounding::Trunc
             ? Mode
             : Rounding::Even;
}

/// Has one scale for each column. The caller may change that, and adds them.
template <typename To, typename From>
ASCC_API Quantization quantization(Int Rows, Int Columns,
                                   const Operand &Scratch, const Operand &Dst,
                                   const Operand &Src) {
  constexpr abi::Rounding Mode = roundingTo<To>(AscendC::RoundMode::CAST_RINT);
  Quantization Call = {};
  Call.AddsFirst = sizeof(From) == 1;
  Call.Precision = ElementType::F32;
  Call.Mode = Mode;
  Call.Of = {Rows, Columns, Columns};
  Call.DstPitch = Columns;
  Call.Scales = {1, Columns, 0, 1};
  Call.Scratch = Scratch;
  Call.Dst = Dst;
  Call.Src = Src;
  return Call;
}

/// The groups are of rows if KDim is 0, and else of columns.
template <int KDim>
ASCC_API abi::ScaleShape<Int> groupsOf(const abi::RowShape<Int> &Of,
                                       uint32_t Size) {
  auto Count = [&](Int Length) {
    return quotientOf(uint32_t(Length) + Size - 1, Size);
  };
  if constexpr (KDim == 0)
    return {Count(Of.Rows), Of.Columns, Size, 1};
  else
    return {Of.Rows, Count(Of.Columns), 1, Size};
}

/// Every policy has the value of its namesake in QuantizePolicy.
template <typename To, typename From, auto Policy, int KDim>
ASCC_API void quantizeBy(Quantization &Call, uint32_t GroupSize) {
  constexpr auto Own = QuantizePolicy(Policy);
  requireMultiple("'n'", Call.Of.Columns,
                  PerBlock<To> < PerBlock<From> ? PerBlock<From>
                                                : PerBlock<To>);
  if constexpr (Own == QuantizePolicy::PER_TOKEN) {
    Call.Scales = {Call.Of.Rows, 1, 1, 0};
  } else if constexpr (Own == QuantizePolicy::PER_GROUP) {
    __ascc_require({"'groupSize'", GroupSize, QuantizationGroup, UINT32_MAX,
                    QuantizationGroup});
    Call.Scales = groupsOf<KDim>(Call.Of, GroupSize);
  }
  __ascc_quantize(Call);
}

template <typename To, typename From>
ASCC_API void quantizeChannels(uint32_t Count, uint32_t Channels,
                               const Operand &Scratch, const Operand &Dst,
                               const Operand &Src, const Source &Scale,
                               const Source &Offset) {
  Quantization Call = quantization<To, From>(quotientOf(Count, Channels),
                                             Channels, Scratch, Dst, Src);
  if (Scale.Tensor.Where != abi::Place::Unused) {
    requireMultiple("the number of scales", Channels, QuantizationGroup);
    requireRange("the number of elements in the last, partial row",
                 Channels ? Count % Channels : 0, 0, 0);
  }
  // The manual's algorithm turns everything into halves first.
  if constexpr (__is_same(To, int8_t) && !IsBFloat<From>)
    Call.Precision = ElementType::F16;
  Call.WithDst = abi::Overlap::Free;
  Call.Scale = Scale;
  Call.Offset = Offset;
  __ascc_quantize(Call);
}

/// The shape for the older overloads, which repeat their scales.
ASCC_API AscendC::DequantParams inOneRow(uint32_t Count, uint32_t Scales) {
  return {1, Count, Scales < Count ? Scales : Count};
}

template <typename To, AscendC::DeQuantMode Mode>
ASCC_API void dequantizeRows(AscendC::DequantParams Given,
                             const Operand &Scratch, const Operand &Dst,
                             const Operand &Src, const Source &Scale) {
  requireMultiple("'n'", Given.n, PerBlock<int32_t>);
  requireRange("'calCount'", Given.calCount, 0, Given.n);
  if (Mode == AscendC::DeQuantMode::DEQUANT_WITH_SINGLE_ROW && Given.m == 1 &&
      Given.calCount && Given.calCount % PerBlock<To> == 0 &&
      Given.n % Given.calCount == 0)
    Given = {Given.n / Given.calCount, Given.calCount, Given.calCount};
  Quantization Call =
      quantization<To, int32_t>(Given.m, Given.calCount, Scratch, Dst, Src);
  Call.Of.Pitch = Given.n;
  Call.DstPitch = inBlocks<To>(Given.n);
  Call.Scale = Scale;
  __ascc_quantize(Call);
}

/// The source is [K, N], or [N, K] if IsTransposed, and its groups are along K.
template <typename To, bool IsTransposed, typename From, typename Factor>
ASCC_API void antiQuantizeGroups(uint32_t Length,
                                 const AscendC::AntiQuantShapeInfo &Given,
                                 const Operand &Scratch, const Operand &Dst,
                                 const AscendC::LocalTensor<From> &src,
                                 const Factor &scale, const Source &Offset) {
  const uint32_t Lines = quotientOf(src.GetSize(), Length);
  if constexpr (IsTransposed)
    requireMultiple("'k'", Length, tiling::BlockBytes);
  Quantization Call = quantization<To, From>(IsTransposed ? Lines : Length,
                                             IsTransposed ? Length : Lines,
                                             Scratch, Dst, ASCC_TENSOR(src));
  constexpr int KDim = IsTransposed ? 1 : 0;
  if constexpr (IsFloat4<From>) {
    Call.Scales = groupsOf<KDim>(Call.Of, QuantizationGroup);
  } else if constexpr (IsTensor<Factor>) {
    uint32_t Groups = IsTransposed ? Given.scaleWidth : Given.scaleHeight;
    if (!Groups)
      Groups = scale.GetShapeInfo().shape[KDim];
    if (!Groups)
      Groups = quotientOf(scale.GetSize(), Lines);
    Call.Scales = groupsOf<KDim>(Call.Of, quotientOf(Length, Groups));
  }
  // The manual's algorithm adds and multiplies in the type of the result.
  if constexpr (__is_same(To, half) && !IsFloat4<From>)
    Call.Precision = ElementType::F16;
  Call.Scale = ASCC_SOURCE(To, scale);
  Call.Offset = Offset;
  __ascc_quantize(Call);
}

} // namespace ascc::detail

// Generated from the records of these APIs.
#include "quantization_intf.inc"

#endif // ASCC_ASCEND_ADV_API_QUANTIZATION_INTF_H
