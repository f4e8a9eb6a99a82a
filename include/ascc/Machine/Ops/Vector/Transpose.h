//===- Transpose.h - Changing the order of axes -----------------*- C++ -*-===//

#ifndef ASCC_MACHINE_OPS_VECTOR_TRANSPOSE_H
#define ASCC_MACHINE_OPS_VECTOR_TRANSPOSE_H

#include "ascc/Findings/Messages/AddressSpace.h"
#include "ascc/Findings/Messages/Alignment.h"
#include "ascc/Findings/Messages/FieldRange.h"
#include "ascc/Machine/Ops/Vector/CrossLaneBuilder.h"

namespace ascc {

inline constexpr int64_t NumRowRegisters = 8, RowsPerRegister = 8;

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::Transpose<Word> &Op) {
  using abi::Transposition;
  const ElementType Type = Op.Dst.Type;
  const int64_t Width = infoOf(Type).Bytes;
  const std::optional<int64_t> Known = C.D.known(Op.Kind);
  if (!Known) {
    crossLane(C).write(Op.Dst, {Role::Dst, unknownShape<Word>()}).issue(Op);
    return;
  }
  const auto Which = Transposition(*Known);
  if (Which == Transposition::None ||
      !C.checkRange(Op.Kind, int64_t(Transposition::Square),
                    int64_t(Transposition::ChannelsFirst), "'transposeType'"))
    return;

  if (Which == Transposition::Square) {
    const bool HasType =
        !isUsed(Op.Scratch) || Type == ElementType::U16 ||
        (C.has(Feature::TransposeAny16BitSquare) &&
         (Type == ElementType::I16 || Type == ElementType::F16));
    const auto Square = Shape<Word>::contiguous(Word(NumRows * BlockBytes));
    if (C.checkSupport(HasType, concat("'", infoOf(Type).Spelling,
                                       "' with TRANSPOSE_ND2ND_B16")) &&
        C.checkRange(Op.Height, NumRows, NumRows, "'hSize'") &&
        C.checkRange(Op.Width, NumRows, NumRows, "'wSize'"))
      crossLane(C)
          .write(Op.Dst, {Role::Dst, Square})
          .read(Op.Src, {Role::Src, Square},
                C.D.known(Op.Src.Address - Op.Dst.Address) == 0
                    ? Sharing::InPlace
                    : Sharing::Never)
          .issue(Op);
    return;
  }

  const Word Plane = Op.Height * Op.Width;
  const Word Bytes = Op.Images * Op.Channels * Plane * Word(Width);
  if (!C.checkSupport(C.has(Feature::TransposeChannels),
                      "any type but TRANSPOSE_ND2ND_B16") ||
      !C.checkRange(Op.Channels, 0, 4095, "'cSize'") ||
      !C.checkRange(Plane, 0, 4095, "'hSize' times 'wSize'") ||
      C.D.greatest(Bytes) == 0)
    return;
  if (C.D.remainder(Plane, BlockBytes / Width).value_or(0)) {
    C.report(msg::PlaneNotInBlocks(C.D.show(Plane), BlockBytes));
    if (Domain::IsStatic)
      return;
  }
  const Word Tiles = Which == Transposition::ChannelsLast
                         ? Op.Channels + Word(2)
                         : Op.Channels * Word(2) + Word(1);
  const Word TileBytes((Width == 1 ? 2 : 1) * NumRows * BlockBytes);
  crossLane(C)
      .write(Op.Dst, {Role::Dst, Shape<Word>::contiguous(Bytes)})
      .read(Op.Src, {Role::Src, Shape<Word>::contiguous(Bytes)}, Sharing::Never)
      .write(C.has(Feature::TransposeWithoutScratch) ? abi::Operand<Word>{}
                                                     : Op.Scratch,
             {Role::Scratch, Shape<Word>::contiguous(Tiles * TileBytes)})
      .issue(Op);
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::SetRows<Word> &Op) {
  if (!C.checkRange(Word(Op.Register), 0, NumRowRegisters - 1, "'addr'"))
    return;
  const size_t First = Op.Register * RowsPerRegister;
  C.Spr.Rows.resize(std::max(C.Spr.Rows.size(), First + RowsPerRegister));
  std::copy_n(Op.Addresses, RowsPerRegister, C.Spr.Rows.begin() + First);
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::TransposeRows<Word> &Op) {
  if (C.D.greatest(Op.Repeats) == 0)
    return;
  abi::Operand<Word> Row{Op.IsTensorApi ? Place::VecCalc : Place(Memory::UB),
                         Op.Type, Word(0), Word(abi::Unbounded)};
  abi::Operand<Word> DstRows = Row, SrcRows = Row;
  // The rows are named after the lists that were put into the registers.
  DstRows.Name = "dstList";
  SrcRows.Name = "srcList";
  std::vector<Word> Rows;
  // Each row is checked against its own buffer.
  auto Collect = [&](int64_t Register, const char *Name, Word Blocks) {
    Row.Name = Name;
    if (!C.checkRange(Word(Register), 0, NumRowRegisters - 2,
                      concat("'", Name, "'")))
      return false;
    const Word Stride = Blocks * Word(BlockBytes);
    const size_t First = Register * RowsPerRegister;
    for (size_t N = First; N < First + NumRows; ++N) {
      if (N >= C.Spr.Rows.size() || !C.Spr.Rows[N]) {
        if (!Domain::IsStatic)
          C.report(msg::RowRegisterNotSet(Name, N / RowsPerRegister));
        return Domain::IsStatic;
      }
      // A single repeat starts one stride in.
      Row.Address =
          *C.Spr.Rows[N] + (C.D.known(Op.Repeats) == 1 ? Stride : Word(0));
      if (!C.Check.admit(Row,
                         {roleOfAccess(Rows.size() < NumRows),
                          Shape<Word>{Op.Repeats, Word(BlockBytes), Stride}}))
        return false;
      Rows.push_back(C.OnChip.offsetOf(*C.Spr.Rows[N]));
    }
    return true;
  };
  if (!isUsed(Op.DstList) &&
      (!Collect(Op.DstRegister, DstRows.Name, Op.DstStride) ||
       !Collect(Op.SrcRegister, SrcRows.Name, Op.SrcStride)))
    return;

  const auto List = Shape<Word>::contiguous(Word(NumRows * 8));
  crossLane(C)
      .write(DstRows, {Role::Dst, unknownShape<Word>()})
      .read(SrcRows, {Role::Src, unknownShape<Word>()}, Sharing::Trailing)
      .read(Op.DstList, {Role::DstList, List}, Sharing::Freely)
      .read(Op.SrcList, {Role::SrcList, List}, Sharing::Freely)
      .issue(Op, {}, std::move(Rows));
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::Interleave<Word> &Op) {
  resetMask(C);
  if (!C.checkRange(Op.Count, 0, INT32_MAX, "'count'") ||
      C.D.greatest(Op.Count) == 0)
    return;
  if (C.D.remainder(Op.Count, 2).value_or(0)) {
    C.leaveOut(msg::OddCount(C.D.show(Op.Count)));
    return;
  }
  const Word Width(infoOf(Op.Src0.Type).Bytes);
  const auto OfSrc = Shape<Word>::contiguous(Op.Count * Width);
  const auto OfDst =
      isUsed(Op.Src1)
          ? OfSrc
          : Shape<Word>::contiguous(C.D.divide(Op.Count, 2) * Width);
  // An instruction has one destination.
  for (int Part = 0; Part < 2; ++Part)
    if (!crossLane(C)
             .write(Part ? Op.Dst1 : Op.Dst0, {Role::Dst, OfDst})
             .read(Op.Src0, {Role::Src, OfSrc}, Sharing::Never)
             .read(Op.Src1, {Role::Src1, OfSrc}, Sharing::Never)
             .issue(Op, Word(Part)))
      break;
}

} // namespace ascc

#endif // ASCC_MACHINE_OPS_VECTOR_TRANSPOSE_H
