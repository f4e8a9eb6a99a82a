//===- Gather.h - Picking, spreading and counting ---------------*- C++ -*-===//

#ifndef ASCC_MACHINE_OPS_VECTOR_GATHER_H
#define ASCC_MACHINE_OPS_VECTOR_GATHER_H

#include "ascc/Findings/Messages/Alignment.h"
#include "ascc/Machine/Ops/Vector/CrossLaneBuilder.h"

namespace ascc {

/// Gathers and broadcasts take a block stride of 0 for 1.
template <typename Domain, typename Word>
Shape<Word> shapeOfBlocks(const Domain &D, Word Repeats,
                          abi::Strides<Word> Apart) {
  Pass<Word> Blocks{
      {}, Repeats, firstLanes(BlocksPerRepeat), Word(BlocksPerRepeat)};
  if (D.greatest(Apart.Block) == 0)
    Apart.Block = Word(1);
  return Blocks.shapeOf(D, Apart, BlockBytes);
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::Gather<Word> &Op) {
  const bool Scatters = Op.Kind == abi::GatherKind::Scatter;
  const int64_t Width = infoOf(Op.Dst.Type).Bytes;
  const Sharing WithDst =
      isTensor(Op.Dst) && !Scatters ? Sharing::Never : Sharing::Trailing;
  if (Op.Kind == abi::GatherKind::Blocks) {
    const Word Repeats = Op.Over.Amount;
    if (C.D.greatest(Repeats) != 0)
      crossLane(C)
          .write(Op.Dst, {Role::Dst, shapeOfBlocks(C.D, Repeats, Op.OfLanes)})
          .read(Op.Src, {Role::Src, unknownShape<Word>()}, WithDst)
          .read(Op.Offsets,
                {Role::Indices, {Repeats, Word(BlockBytes), Word(BlockBytes)}},
                Sharing::Trailing)
          .issue(Op);
    return;
  }

  if (int64_t Past = C.D.remainder(Op.Base, Width).value_or(0)) {
    C.report(msg::MisalignedBase(Scatters, Past, Width));
    if (Domain::IsStatic)
      return;
  }
  const int64_t NumLanes = lanesOf(Op.Dst.Type);
  const abi::Strides<Word> OfOffsets{Word(1), Word(4 * NumLanes / BlockBytes)};
  for (const Pass<Word> &P : passesOf(C, Op.Over, NumLanes)) {
    const Shape<Word> OfLanes = P.shapeOf(C.D, Op.OfLanes, Width);
    CrossLaneBuilder<Domain> Builder = crossLane(C);
    if (Scatters)
      Builder.write(Op.Dst, {Role::Dst, unknownShape<Word>()})
          .read(advance(Op.Src, P, Op.OfLanes), {Role::Src, OfLanes}, WithDst);
    else
      Builder.write(advance(Op.Dst, P, Op.OfLanes), {Role::Dst, OfLanes})
          .read(Op.Src, {Role::Src, unknownShape<Word>()}, WithDst);
    Builder.read(advance(Op.Offsets, P, OfOffsets),
                 {Role::Indices, P.shapeOf(C.D, OfOffsets, 4)},
                 Sharing::Trailing);
    if (!Builder.issue(Op, P.First))
      break;
  }
}

template <typename Domain, typename Word>
Word run(OpContext<Domain> &C, abi::GatherMask<Word> Op) {
  // An intrinsic leaves the mode and the count to the mask register.
  const bool TakesMask = C.D.greatest(Op.IsCounter) < 0;
  if (TakesMask) {
    const auto &Mask = C.Spr.Mask;
    // Without them, nothing is known of the bytes.
    if (!Mask.IsCounter ||
        (*Mask.IsCounter && Mask.Value.Is == abi::MaskKind::Register))
      return produce(C, abi::Result::Kept), Word();
    Op.IsCounter = Word(int64_t(*Mask.IsCounter));
    Op.Count = Mask.Value.Low;
  }
  const int64_t Width = infoOf(Op.Src.Type).Bytes;
  const int64_t NumLanes = RepeatBytes / Width;
  const bool IsCounter = C.D.least(Op.IsCounter) > 0;
  if (isTensor(Op.Dst) || (IsCounter && !TakesMask))
    resetMask(C);
  if ((!isUsed(Op.Bits) &&
       !C.checkRange(Op.Pattern, 1, C.has(Feature::GatherMaskPattern7) ? 7 : 6,
                     "'src1Pattern'")) ||
      (IsCounter &&
       !C.checkRange(Op.Count, isTensor(Op.Dst), UINT32_MAX, "'mask'")))
    return {};

  // One product counts all repeats together, and may end in a shorter one.
  const bool CountsAll =
      IsCounter && C.has(Feature::GatherMaskCountsAllRepeats);
  const Word Length = IsCounter && !CountsAll ? Op.Count : Word(NumLanes);
  const bool IsRegular = C.D.known(Op.IsCounter) && !CountsAll;
  if (IsRegular && (C.D.greatest(Op.Repeats) == 0 || C.D.greatest(Length) == 0))
    return {};

  Shape<Word> OfDst = unknownShape<Word>();
  Shape<Word> OfSrc = OfDst;
  Shape<Word> OfBits = OfDst;
  std::optional<Word> Kept;
  if (IsRegular) {
    OfBits = {Op.Repeats, C.D.divide(Length + Word(7), 8),
              Op.BitsStride * Word(BlockBytes)};
    if (C.D.known(Op.OfSrc.Block) == 1)
      OfSrc = {Op.Repeats, Length * Word(Width),
               Op.OfSrc.Repeat * Word(BlockBytes)};
    if (std::optional<int64_t> Number = C.D.known(Op.Pattern);
        Number && !isUsed(Op.Bits)) {
      const auto [Period, Phase] = gatherMaskPattern(*Number);
      Kept = Op.Repeats * C.D.divide(Length + Word(Period - 1 - Phase), Period);
      if (Domain::IsStatic && C.D.greatest(*Kept) > 0)
        OfDst = Shape<Word>::contiguous(*Kept * Word(Width));
    }
  }
  // Which repeat writes where is only known once the elements are picked.
  const Sharing WithDst =
      Domain::IsStatic ? Sharing::Freely : Sharing::Trailing;
  if (!crossLane(C)
           .write(Op.Dst, {Role::Dst, OfDst})
           .read(Op.Src, {Role::Src, OfSrc}, WithDst)
           .read(Op.Bits, {Role::Mask, OfBits}, WithDst)
           .issue(Op))
    return {};
  produce(C, abi::Result::Kept);
  if (!isTensor(Op.Dst))
    return {};
  // The count has to exist, but the manual promises nothing about the elements.
  if (C.Pipes.started()[Pipe::V] < C.Pipes.lastIssued(Pipe::V).Count)
    C.Pipes.order(Pipe::V, Pipe::S, C.Where);
  return Kept ? *Kept : C.D.result(abi::Result::Kept);
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::Brcb<Word> &Op) {
  const Word Bytes(BlocksPerRepeat * infoOf(Op.Src.Type).Bytes);
  if (C.D.greatest(Op.Repeats) != 0 &&
      C.checkRange(Op.OfDst.Block, isTensor(Op.Dst), UINT16_MAX,
                   "'dstBlkStride'"))
    crossLane(C)
        .write(Op.Dst, {Role::Dst, shapeOfBlocks(C.D, Op.Repeats, Op.OfDst)})
        .read(Op.Src, {Role::Src, {Op.Repeats, Bytes, Bytes}}, Sharing::Never)
        .issue(Op);
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::CreateVecIndex<Word> &Op) {
  for (const Pass<Word> &P : passesOf(C, Op.Over, lanesOf(Op.Dst.Type)))
    crossLane(C)
        .write(advance(Op.Dst, P, Op.OfDst),
               {Role::Dst, P.shapeOf(C.D, Op.OfDst, infoOf(Op.Dst.Type).Bytes)})
        .issue(Op, P.First);
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::VectorPadding<Word> &Op) {
  if (!C.checkRange(Op.Mode, 0, 2, "'padMode'"))
    return;
  // The mask picks what is written; that may come from anywhere in its block.
  for (const Pass<Word> &P : passesOf(C, Op.Over, lanesOf(Op.Dst.Type)))
    crossLane(C)
        .write(advance(Op.Dst, P, Op.OfDst),
               {Role::Dst, P.shapeOf(C.D, Op.OfDst, infoOf(Op.Dst.Type).Bytes)})
        .read(advance(Op.Src, P, Op.OfSrc), {Role::Src, unknownShape<Word>()},
              Sharing::Trailing)
        .issue(Op);
}

} // namespace ascc

#endif // ASCC_MACHINE_OPS_VECTOR_GATHER_H
