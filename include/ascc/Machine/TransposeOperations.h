//===- TransposeOperations.h - Changing the order of axes -------*- C++ -*-===//

#ifndef ASCC_MACHINE_TRANSPOSEOPERATIONS_H
#define ASCC_MACHINE_TRANSPOSEOPERATIONS_H

#include "ascc/Findings/Messages/AddressSpace.h"
#include "ascc/Findings/Messages/Alignment.h"
#include "ascc/Findings/Messages/FieldRange.h"
#include "ascc/Machine/CrossLaneBuilder.h"

namespace ascc {

inline constexpr int64_t NumRowRegisters = 8, RowsPerRegister = 8;

template <typename Domain>
auto Core<Domain>::run(const abi::Transpose<Word> &Op, const Site *Where)
    -> Word {
  using abi::Transposition;
  const ElementType Type = Op.Dst.Type;
  const int64_t Width = infoOf(Type).Bytes;
  const std::optional<int64_t> Known = D->known(Op.Kind);
  if (!Known) {
    crossLane(Where).write(Op.Dst, {"dst", unknownShape<Word>()}).issue(Op);
    return {};
  }
  const auto Which = Transposition(*Known);
  if (Which == Transposition::None ||
      !checkRange(Op.Kind, int64_t(Transposition::Square),
                  int64_t(Transposition::ChannelsFirst), "'transposeType'",
                  Where))
    return {};

  if (Which == Transposition::Square) {
    const bool HasType =
        !isUsed(Op.Scratch) || Type == ElementType::U16 ||
        (has(Feature::TransposeAny16BitSquare) &&
         (Type == ElementType::I16 || Type == ElementType::F16));
    const auto Square = Shape<Word>::contiguous(Word(NumRows * BlockBytes));
    if (checkSupport(
            HasType,
            concat("'", infoOf(Type).Spelling, "' with TRANSPOSE_ND2ND_B16"),
            Where) &&
        checkRange(Op.Height, NumRows, NumRows, "'hSize'", Where) &&
        checkRange(Op.Width, NumRows, NumRows, "'wSize'", Where))
      crossLane(Where)
          .write(Op.Dst, {"dst", Square})
          .read(Op.Src, {"src", Square},
                D->known(Op.Src.Address - Op.Dst.Address) == 0
                    ? Sharing::InPlace
                    : Sharing::Never)
          .issue(Op);
    return {};
  }

  const Word Plane = Op.Height * Op.Width;
  const Word Bytes = Op.Images * Op.Channels * Plane * Word(Width);
  if (!checkSupport(has(Feature::TransposeChannels),
                    "any type but TRANSPOSE_ND2ND_B16", Where) ||
      !checkRange(Op.Channels, 0, 4095, "'cSize'", Where) ||
      !checkRange(Plane, 0, 4095, "'hSize' times 'wSize'", Where) ||
      D->greatest(Bytes) == 0)
    return {};
  if (D->remainder(Plane, BlockBytes / Width).value_or(0)) {
    D->report({Where, msg::PlaneNotInBlocks(D->show(Plane), BlockBytes)});
    if (Domain::IsStatic)
      return {};
  }
  const Word Tiles = Which == Transposition::ChannelsLast
                         ? Op.Channels + Word(2)
                         : Op.Channels * Word(2) + Word(1);
  const Word TileBytes((Width == 1 ? 2 : 1) * NumRows * BlockBytes);
  crossLane(Where)
      .write(Op.Dst, {"dst", Shape<Word>::contiguous(Bytes)})
      .read(Op.Src, {"src", Shape<Word>::contiguous(Bytes)}, Sharing::Never)
      .write(has(Feature::TransposeWithoutScratch) ? abi::Operand<Word>{}
                                                   : Op.Scratch,
             {"sharedTmpBuffer", Shape<Word>::contiguous(Tiles * TileBytes)})
      .issue(Op);
  return {};
}

template <typename Domain>
auto Core<Domain>::run(const abi::SetRows<Word> &Op, const Site *Where)
    -> Word {
  if (!checkRange(Word(Op.Register), 0, NumRowRegisters - 1, "'addr'", Where))
    return {};
  const size_t First = Op.Register * RowsPerRegister;
  State.Rows.resize(std::max(State.Rows.size(), First + RowsPerRegister));
  std::copy_n(Op.Addresses, RowsPerRegister, State.Rows.begin() + First);
  return {};
}

template <typename Domain>
auto Core<Domain>::run(const abi::TransposeRows<Word> &Op, const Site *Where)
    -> Word {
  if (D->greatest(Op.Repeats) == 0)
    return {};
  abi::Operand<Word> Row{Op.IsTensorApi ? Place::VecCalc : Place(Memory::UB),
                         Op.Type, Word(0), Word(abi::Unbounded)};
  const abi::Operand<Word> Anywhere = Row;
  std::vector<Word> Rows;
  // Each row is checked against its own buffer.
  auto Collect = [&](int64_t Register, const char *Role, Word Blocks) {
    if (!checkRange(Word(Register), 0, NumRowRegisters - 2,
                    concat("'", Role, "'"), Where))
      return false;
    const Word Stride = Blocks * Word(BlockBytes);
    const size_t First = Register * RowsPerRegister;
    for (size_t N = First; N < First + NumRows; ++N) {
      if (N >= State.Rows.size() || !State.Rows[N]) {
        if (!Domain::IsStatic)
          D->report({Where, msg::RowRegisterNotSet(Role, N / RowsPerRegister)});
        return Domain::IsStatic;
      }
      // A single repeat starts one stride in.
      Row.Address =
          *State.Rows[N] + (D->known(Op.Repeats) == 1 ? Stride : Word(0));
      Instruction<Word> Probe;
      if (!checker(Where).add(
              Probe, Row,
              {Role, Rows.size() < NumRows,
               Shape<Word>{Op.Repeats, Word(BlockBytes), Stride}}))
        return false;
      Rows.push_back(OnChip.offsetOf(*State.Rows[N]));
    }
    return true;
  };
  if (!isUsed(Op.DstList) &&
      (!Collect(Op.DstRegister, "dstList", Op.DstStride) ||
       !Collect(Op.SrcRegister, "srcList", Op.SrcStride)))
    return {};

  const auto List = Shape<Word>::contiguous(Word(NumRows * 8));
  crossLane(Where)
      .write(Anywhere, {"dstList", unknownShape<Word>()})
      .read(Anywhere, {"srcList", unknownShape<Word>()}, Sharing::Trailing)
      .read(Op.DstList, {"dst", List}, Sharing::Freely)
      .read(Op.SrcList, {"src", List}, Sharing::Freely)
      .issue(Op, {}, std::move(Rows));
  return {};
}

template <typename Domain>
auto Core<Domain>::run(const abi::Interleave<Word> &Op, const Site *Where)
    -> Word {
  resetMask();
  if (!checkRange(Op.Count, 0, INT32_MAX, "'count'", Where) ||
      D->greatest(Op.Count) == 0)
    return {};
  if (D->remainder(Op.Count, 2).value_or(0)) {
    D->report(Finding{Where, msg::OddCount(D->show(Op.Count))}.leftOut());
    return {};
  }
  const Word Width(infoOf(Op.Src0.Type).Bytes);
  const auto OfSrc = Shape<Word>::contiguous(Op.Count * Width);
  const auto OfDst =
      isUsed(Op.Src1) ? OfSrc
                      : Shape<Word>::contiguous(D->divide(Op.Count, 2) * Width);
  // An instruction has one destination.
  for (int Part = 0; Part < 2; ++Part)
    if (!crossLane(Where)
             .write(Part ? Op.Dst1 : Op.Dst0, {Part ? "dst1" : "dst0", OfDst})
             .read(Op.Src0, {isUsed(Op.Src1) ? "src0" : "src", OfSrc},
                   Sharing::Never)
             .read(Op.Src1, {"src1", OfSrc}, Sharing::Never)
             .issue(Op, Word(Part)))
      break;
  return {};
}

} // namespace ascc

#endif // ASCC_MACHINE_TRANSPOSEOPERATIONS_H
