//===- transform_intf.h - Broadcasts, layouts and padding -------*- C++ -*-===//

#ifndef ASCC_ASCEND_ADV_API_TRANSFORM_INTF_H
#define ASCC_ASCEND_ADV_API_TRANSFORM_INTF_H

#include "../basic_api/kernel_operator_vec_transpose_intf.h"
#include "call_helpers.h"

namespace AscendC {

/// The shapes themselves go to Broadcast again.
struct BroadcastTiling {
  uint32_t oriRank = 0;
};

/// Prepares a Broadcast between shapes of up to nine axes.
template <class T, int constRank = -1, uint32_t *constDstShape = nullptr,
          uint32_t *constSrcShape = nullptr>
ASCC_API void
GetBroadcastTilingInfo(uint32_t rank, const uint32_t * /*dstShape*/,
                       const uint32_t * /*srcShape*/, bool /*srcInnerPad*/,
                       BroadcastTiling &tiling) {
  ascc::detail::requireRange("'rank'", rank, constRank > 0 ? constRank : 1,
                             constRank > 0 ? constRank
                                           : ascc::abi::MaxBroadcastRank);
  tiling.oriRank = rank;
}

/// In elements.
struct PadParams {
  uint16_t leftPad = 0;
  uint16_t rightPad = 0;
  int32_t padValue = 0;
};

/// In elements. The manual gives 'leftPad' no effect.
struct UnPadParams {
  uint16_t leftPad = 0;
  uint16_t rightPad = 0;
};

template <typename T, typename U> struct TransDataParams {
  T srcLayout;
  U dstLayout;
};

} // namespace AscendC

namespace ascc::detail {

using abi::TensorLayout;

ASCC_API void broadcast(abi::Overlap WithDst, uint32_t Rank,
                        const uint32_t *DstShape, const uint32_t *SrcShape,
                        const Operand &Scratch, const Operand &Dst,
                        const Operand &Src) {
  abi::Broadcast<Int> Call = {WithDst, Scratch, Dst, Src, {}, {}};
  for (uint32_t Back = 1; Back <= abi::MaxBroadcastRank; ++Back) {
    const uint32_t Axis = abi::MaxBroadcastRank - Back;
    Call.DstShape[Axis] = Back <= Rank ? DstShape[Rank - Back] : 1;
    Call.SrcShape[Axis] = Back <= Rank ? SrcShape[Rank - Back] : 1;
  }
  __ascc_broadcast(Call);
}

template <typename T, int32_t Rank, int32_t Axis>
ASCC_API void broadcastAxis(const uint32_t *DstShape, const uint32_t *SrcShape,
                            const Operand &Scratch, const Operand &Dst,
                            const Operand &Src) {
  if constexpr (Rank == 2 && Axis == 0 && !ASCC_HAS(HighLevelOnRegisters))
    if (SrcShape[1] != 1 && DstShape[0] > 1)
      requireMultiple("'srcShape[1]'", SrcShape[1], PerBlock<T>);
  // Along the first axis, the source stays where it is.
  broadcast(Axis == 0 ? abi::Overlap::Doubtful : abi::Overlap::Forbidden, Rank,
            DstShape, SrcShape, Scratch, Dst, Src);
}

struct LayoutChange {
  TensorLayout To, From;
};

ASCC_API LayoutChange changeOf(AscendC::TransposeType Type) {
  using Given = AscendC::TransposeType;
  switch (Type) {
  case Given::TRANSPOSE_NZ2ND_0213:
    return {TensorLayout::TokensND, TensorLayout::HeadsNZ};
  case Given::TRANSPOSE_NZ2NZ_0213:
    return {TensorLayout::TokensNZ, TensorLayout::HeadsNZ};
  case Given::TRANSPOSE_NZ2NZ_012_WITH_N:
    return {TensorLayout::HeadsNZ, TensorLayout::MergedNZ};
  case Given::TRANSPOSE_NZ2ND_012_WITH_N:
    return {TensorLayout::HeadsND, TensorLayout::MergedNZ};
  case Given::TRANSPOSE_NZ2ND_012_WITHOUT_N:
    return {TensorLayout::MergedND, TensorLayout::HeadsNZ};
  case Given::TRANSPOSE_NZ2NZ_012_WITHOUT_N:
    return {TensorLayout::MergedNZ, TensorLayout::HeadsNZ};
  case Given::TRANSPOSE_ND2ND_102:
    return {TensorLayout::Order102, TensorLayout::Order012};
  case Given::TRANSPOSE_ND2ND_210:
    return {TensorLayout::Order210, TensorLayout::Order012};
  case Given::TRANSPOSE_ND2NZ_WITH_INTLV:
    return {TensorLayout::Interleaved, TensorLayout::Order012};
  default:
    return {TensorLayout::Order021, TensorLayout::Order012};
  }
}

/// The tiling has the last four extents of the source's shape.
ASCC_API void transposeAxes(AscendC::TransposeType Type,
                            const ConfusionTransposeTiling &Tiling,
                            const Operand &Scratch, const Operand &Dst,
                            const Operand &Src) {
  using Given = AscendC::TransposeType;
  const bool IsNewer =
      ASCC_HAS(HighLevelOnRegisters) && Type >= Given::TRANSPOSE_ND2ND_021;
  if (!IsNewer)
    requireRange("'transposeType'", Int(Type), Int(Given::TRANSPOSE_NZ2ND_0213),
                 Int(Given::TRANSPOSE_ND2ND_ONLY));
  if (Type == Given::TRANSPOSE_ND2ND_ONLY) {
    constexpr Int Side = 16;
    requireMultiple("the tiling's H", Tiling.param2, Side);
    requireMultiple("the tiling's W", Tiling.param3, Side);
  }
  const auto [To, From] = changeOf(Type);
  __ascc_change_layout(
      {To,
       From,
       IsNewer ? abi::Overlap::Forbidden : abi::Overlap::Free,
       {Tiling.param0, Tiling.param1, Tiling.param2, Tiling.param3},
       Scratch,
       Dst,
       Src});
}

constexpr TensorLayout layoutOf(AscendC::DataFormat Format) {
  return Format == AscendC::DataFormat::NCDHW      ? TensorLayout::NCDHW
         : Format == AscendC::DataFormat::NDC1HWC0 ? TensorLayout::NDC1HWC0
                                                   : TensorLayout::FractalZ3D;
}

/// Whether one format is NCDHW, and the other one of its two in fractals.
constexpr bool canTransData(AscendC::TransDataConfig Given) {
  constexpr auto Plain = AscendC::DataFormat::NCDHW;
  return (Given.srcFormat == Plain && Given.dstFormat > Plain) ||
         (Given.dstFormat == Plain && Given.srcFormat > Plain);
}

template <TensorLayout From, typename Parameters>
ASCC_API auto plainShapeOf(const Parameters &Given) {
  if constexpr (From == TensorLayout::NCDHW)
    return Given.srcLayout.GetShape();
  else
    return Given.dstLayout.GetShape();
}

template <TensorLayout To, TensorLayout From, typename Parameters>
ASCC_API void transData(const Parameters &Given, const Operand &Scratch,
                        const Operand &Dst, const Operand &Src) {
  using AscendC::Std::get;
  const auto Ncdhw = plainShapeOf<From>(Given);
  __ascc_change_layout(
      {To,
       From,
       abi::Overlap::Forbidden,
       {Int(get<0>(Ncdhw)), Int(get<1>(Ncdhw)), Int(get<2>(Ncdhw)),
        Int(get<3>(Ncdhw)) * Int(get<4>(Ncdhw))},
       Scratch,
       Dst,
       Src});
}

/// Rows of whole blocks have their padding already, and get new values for it.
template <typename T>
ASCC_API void padRows(const AscendC::PadParams &Given, const PadTiling &Tiling,
                      const Operand &Scratch, const Operand &Dst,
                      const Operand &Src) {
  const Int Pitch = inBlocks<T>(Tiling.srcWidth);
  const bool IsWhole = Pitch == Tiling.srcWidth;
  const Int Columns = IsWhole ? Tiling.srcOriWidth : Tiling.srcWidth;
  requireRange("'leftPad'", Given.leftPad, 0, Pitch - Tiling.srcWidth);
  requireRange("'leftPad' + 'rightPad'", Given.leftPad + Given.rightPad, 0,
               Pitch - Columns);
  __ascc_pad_rows({{Tiling.srcHeight, Columns, Tiling.srcWidth},
                   Pitch,
                   Given.leftPad,
                   Given.rightPad,
                   bitsOf(T(Given.padValue)),
                   Scratch,
                   Dst,
                   Src});
}

} // namespace ascc::detail

// Generated from the records of these APIs.
#include "transform_intf.inc"

#endif // ASCC_ASCEND_ADV_API_TRANSFORM_INTF_H
