//===- Copy.h - Copies of runs of bytes -------------------------*- C++ -*-===//

#ifndef ASCC_MACHINE_OPS_COPY_COPY_H
#define ASCC_MACHINE_OPS_COPY_COPY_H

#include "ascc/Findings/Messages/AddressSpace.h"
#include "ascc/Findings/Messages/ArchSupport.h"
#include "ascc/Findings/Messages/CopyLength.h"
#include "ascc/Machine/OpHelpers.h"
#include "ascc/Machine/Ops/Cube/Tiles.h"

namespace ascc {

inline constexpr int64_t MaxPaddedRunBytes = (1 << 21) - 1;

/// Calls Each(Dst, Src) for each round of the loops around a copy.
template <typename Domain, typename Function, typename Word = WordOf<Domain>>
void forEachRound(OpContext<Domain> &C, const abi::Operand<Word> &Dst,
                  const abi::Operand<Word> &Src, Function Each) {
  const Memory To = C.Target.memoryOf(Dst.Where);
  const Memory From = C.Target.memoryOf(Src.Where);
  const auto Route = size_t(To == Memory::L1   ? abi::LoopRoute::IntoL1
                            : To == Memory::UB ? abi::LoopRoute::IntoUB
                                               : abi::LoopRoute::OutOfUB);
  auto Get = [&](Setting Which) { return C.State.Settings.at(Which, Route); };
  if (To == From || From == Memory::L1 ||
      (C.D.known(Get(Setting::OuterLoopCount)) == 1 &&
       C.D.known(Get(Setting::InnerLoopCount)) == 1)) {
    Each(Dst, Src);
    return;
  }
  forEachIndex(C, Get(Setting::OuterLoopCount), [&](Word Outer) {
    return forEachIndex(C, Get(Setting::InnerLoopCount), [&](Word Inner) {
      return Each(advance(Dst, Inner * Get(Setting::InnerLoopDstStride) +
                                   Outer * Get(Setting::OuterLoopDstStride)),
                  advance(Src, Inner * Get(Setting::InnerLoopSrcStride) +
                                   Outer * Get(Setting::OuterLoopSrcStride)));
    });
  });
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::Copy<Word> &Op) {
  if (!C.Check.hasAddress(Op.Dst) || !C.Check.hasAddress(Op.Src))
    return;
  Memory From = C.Check.memoryOf(Op.Src);
  Memory To = C.Check.memoryOf(Op.Dst);
  std::optional<Pipe> On = findCopyPipe(From, To);
  const bool IsOfCubePath =
      From == Memory::UB
          ? To == Memory::L1
          : From == Memory::L1 && (To == Memory::BT || To == Memory::FB);
  if (!On && !IsOfCubePath) {
    C.report(msg::NoSuchCopy(From, To));
    return;
  }
  if (On && From == Memory::L1 && !C.has(Feature::CopyL1ToGlobal)) {
    C.report(msg::NoCopyL1ToGlobal(*C.Target.Chip));
    return;
  }
  if (!C.checkRange(Op.Runs, 0, 4095, "the number of runs"))
    return;

  Word RunBytes = C.D.roundDown(Op.RunBytes, Op.Granule);
  if (int64_t Lost = C.D.remainder(Op.RunBytes, Op.Granule).value_or(0))
    C.report(msg::PartialBlock(C.D.show(Op.RunBytes), Op.Granule, Lost));
  if (C.D.greatest(Op.Runs) == 0 || C.D.greatest(RunBytes) == 0)
    return;

  if (!On) {
    const abi::TileLoop<Word> Once{Word(1), {}, {}};
    return run(
        C, abi::MoveTiles<Word>{
               .Kind = abi::TileKind::Bytes,
               .Dst = Op.Dst,
               .Src = Op.Src,
               .DstBytes = RunBytes,
               .SrcBytes = RunBytes,
               .Loops = {
                   {Op.Runs, Op.DstStride, Op.SrcStride}, Once, Once, Once}});
  }

  // On its way to L1 a copy may start at any byte.
  int64_t SrcAlignment = To == Memory::L1 ? 1 : 0;
  forEachRound(C, Op.Dst, Op.Src, [&](const auto &Dst, const auto &Src) {
    Instruction<Word> I = C.instruction(Opcode::Copy, *On);
    if (To == Memory::GM)
      applyAtomicMode(C, I);
    if (!C.Check.add(I, Dst, {Role::Dst, {Op.Runs, RunBytes, Op.DstStride}}) ||
        !C.Check.add(
            I, Src,
            {Role::Src, {Op.Runs, RunBytes, Op.SrcStride}, SrcAlignment}))
      return false;
    checkOverlap(C, I);
    C.Pipes.issue(I);
    return true;
  });
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::PaddedCopy<Word> &Op) {
  if (!C.Check.hasAddress(Op.Dst) || !C.Check.hasAddress(Op.Src))
    return;
  const bool IsToL1 = C.Check.memoryOf(Op.Dst) == Memory::L1;
  if (!C.checkSupport(!IsToL1 || C.has(Feature::PaddedCopyToL1),
                      "a destination in L1"))
    return;
  bool IsInward = C.Check.memoryOf(Op.Dst) != Memory::GM;
  bool HasWideGaps = C.has(Feature::SignedCopyGaps);
  Word LocalGap = IsInward ? Op.DstGap : Op.SrcGap;
  Word GlobalGap = IsInward ? Op.SrcGap : Op.DstGap;
  int64_t Element = infoOf(Op.Dst.Type).Bytes;
  // A gap as far back as the run is long reads one run again and again.
  int64_t LeastGap = IsInward && HasWideGaps
                         ? -std::clamp<int64_t>(C.D.greatest(Op.RunBytes), 0,
                                                MaxPaddedRunBytes)
                         : 0;
  if (!C.Check.isIn(IsInward ? Op.Dst : Op.Src,
                    {IsToL1 ? Memory::L1 : Memory::UB}) ||
      !C.checkRange(Op.Runs, 0, 4095, "'blockCount'") ||
      !C.checkRange(Op.RunBytes, 0, MaxPaddedRunBytes, "'blockLen'") ||
      !C.checkRange(LocalGap, 0, HasWideGaps ? UINT16_MAX : UINT32_MAX,
                    IsInward ? "'dstStride'" : "'srcStride'") ||
      !C.checkRange(GlobalGap, LeastGap, (int64_t{1} << 40) - 1,
                    IsInward ? "'srcStride'" : "'dstStride'") ||
      !C.checkRange(Op.Left, 0, BlockBytes / Element, "'leftPadding'") ||
      !C.checkRange(Op.Right, 0, BlockBytes / Element, "'rightPadding'") ||
      (Element == 8 && C.D.least(Op.HasValue) > 0 &&
       !C.checkRange(Op.Value, 0, 0, "'paddingValue'")))
    return;
  if (C.D.remainder(Op.RunBytes, Element).value_or(0))
    C.report(msg::PartialElement(C.D.show(Op.RunBytes), Element));
  if (C.D.greatest(Op.Runs) == 0 || C.D.greatest(Op.RunBytes) == 0)
    return;

  // Only the first run lies where it does in either layout.
  const bool IsCompact = C.D.least(Op.IsCompact) > 0;
  const Word Runs = C.D.known(Op.IsCompact) ? Op.Runs : C.D.min(Op.Runs, 1);
  Shape<Word> Global{Runs, Op.RunBytes, Op.RunBytes + GlobalGap};
  Word Padded = C.D.roundUp(Op.RunBytes + (Op.Left + Op.Right) * Word(Element),
                            BlockBytes);
  Word Pitch = IsCompact ? Op.RunBytes : Padded + LocalGap * Word(BlockBytes);
  if (!IsInward) {
    forEachRound(C, Op.Dst, Op.Src, [&](const auto &Dst, const auto &Src) {
      Instruction<Word> I = C.instruction(Opcode::Copy, Pipe::MTE3);
      applyAtomicMode(C, I);
      if (!C.Check.add(I, Dst, {Role::Dst, Global, 1}) ||
          !C.Check.add(I, Src, {Role::Src, {Runs, Op.RunBytes, Pitch}}))
        return false;
      C.Pipes.issue(I);
      return true;
    });
    return;
  }

  const bool IsOwnValue = C.D.least(Op.HasValue) > 0;
  const bool HasValue =
      IsOwnValue ||
      C.D.least(C.State.Settings.at(abi::Setting::HasPadValue)) > 0;
  const bool PadsWithFirst =
      C.D.greatest(Op.HasValue) < 0 ||
      (!IsCompact && C.D.known(Op.Left + Op.Right) == 0 &&
       !(HasValue && C.has(Feature::PadValueFillsBlock)));
  const Padding<Word> Pad{PadsWithFirst ? Padding<Word>::FirstElement
                          : HasValue    ? Padding<Word>::Scalar
                                        : Padding<Word>::Arbitrary,
                          IsCompact ? Word(0) : Op.Left * Word(Element), Pitch};
  Shape<Word> Local =
      IsCompact
          ? Shape<Word>::contiguous(C.D.roundUp(Runs * Op.RunBytes, BlockBytes))
          : Shape<Word>{Runs, Padded, Pitch};
  forEachRound(C, Op.Dst, Op.Src, [&](auto Dst, const auto &Src) {
    Instruction<Word> I = C.instruction(Opcode::PaddedCopy, Pipe::MTE2);
    I.Scalar =
        IsOwnValue ? Op.Value : C.State.Settings.at(abi::Setting::PadValue);
    I.Pad = Pad;
    // No other tensor can start in the rest of this one's last block.
    Dst.Extent = C.D.roundUp(Dst.Extent, BlockBytes);
    if (!C.Check.add(I, Dst, {Role::Dst, Local}) ||
        !C.Check.add(I, Src, {Role::Src, Global, 1}))
      return false;
    C.Pipes.issue(I);
    return true;
  });
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::Peek<Word> &Op) {
  C.Pipes.drain();
  if (!C.checkRange(Op.Bytes, 0, MaxElementCount, "'bytes'") ||
      C.D.greatest(Op.Bytes) == 0 || !C.Check.hasAddress(Op.Src))
    return;
  Instruction<Word> I = C.instruction(Opcode::Copy, Pipe::S);
  Shape<Word> Bytes = Shape<Word>::contiguous(Op.Bytes);
  if (C.Check.add(I, Op.Dst, {Role::Dst, Bytes, 1}) &&
      C.Check.add(I, Op.Src, {Role::Src, Bytes, 1}))
    C.Pipes.issue(I);
  C.Pipes.drain();
}

} // namespace ascc

#endif // ASCC_MACHINE_OPS_COPY_COPY_H
