//===- DataOperations.h - Operations that touch memory ----------*- C++ -*-===//
//
// Each is described here once: its pipe, the memory and alignment of its
// operands, and the bytes that it reads and writes.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_MACHINE_DATAOPERATIONS_H
#define ASCC_MACHINE_DATAOPERATIONS_H

#include "ascc/Findings/Messages/AddressSpace.h"
#include "ascc/Findings/Messages/ArchSupport.h"
#include "ascc/Findings/Messages/Capacity.h"
#include "ascc/Findings/Messages/CopyLength.h"
#include "ascc/Findings/Messages/FieldRange.h"
#include "ascc/Findings/Messages/FillEmpty.h"
#include "ascc/Findings/Messages/FillOrder.h"
#include "ascc/Findings/Messages/Overlap.h"
#include "ascc/Findings/Messages/QueueState.h"
#include "ascc/Findings/Messages/ScalarAccess.h"
#include "ascc/Machine/Core.h"

namespace ascc {

/// The most of UB that Fill takes to stage its value.
inline constexpr int64_t FillStagingBytes = 65280;
inline constexpr int64_t MaxPaddedRunBytes = (1 << 21) - 1;
/// No count is this large, and products of smaller ones do not overflow.
inline constexpr int64_t MaxElementCount = int64_t{1} << 48;

/// The 'fill-value' warning, if these bits deserve one.
std::optional<Fault> checkFillBits(uint64_t Bits, ElementType From,
                                   ElementType Into);

template <typename Domain>
bool Core<Domain>::checkRange(Word Value, int64_t Min, int64_t Max,
                              std::string_view Name, const Site *Where) {
  if (D->greatest(Value) >= Min && D->least(Value) <= Max)
    return true;
  D->report(Finding{Where, msg::OutOfRange(Name, D->show(Value), Min, Max)}
                .leftOut());
  return false;
}

template <typename Domain>
void Core<Domain>::applyAtomicMode(Instruction<Word> &I) {
  relyOn(CoreMode::Atomic, I.Where);
  I.Atomic = State.Atomic;
  I.AtomicType = State.AtomicType;
}

template <typename Domain> void Core<Domain>::useReserve(const Site *Where) {
  if (const Site *Taken = OnChip.reserveTakenAt())
    D->report(
        Finding{Where, msg::OverwritesReserve(*Target->apiReserve())}.note(
            Taken, msg::ReserveTakenHere()));
}

template <typename Word>
abi::Operand<Word> advance(abi::Operand<Word> O, Word Bytes) {
  return {O.Where, O.Type, O.Address + Bytes, O.Extent - Bytes, O.Name};
}

template <typename Domain>
template <typename Function>
bool Core<Domain>::forEachIndex(Word Count, Function Each) {
  // The first and the last round are enough to find an overrun.
  if (Domain::IsStatic && (!D->known(Count) || D->least(Count) > 2))
    return Each(Word(0)) && (D->least(Count) < 2 || Each(Count - Word(1)));
  for (int64_t Index = 0; Index < D->least(Count); ++Index)
    if (!Each(Word(Index)))
      return false;
  return true;
}

template <typename Domain>
template <typename Function>
void Core<Domain>::forEachRound(const abi::Operand<Word> &Dst,
                                const abi::Operand<Word> &Src, Function Each) {
  const Memory To = Target->memoryOf(Dst.Where);
  const Memory From = Target->memoryOf(Src.Where);
  if (To == From || From == Memory::L1) {
    Each(Dst, Src);
    return;
  }
  const auto Route = size_t(To == Memory::L1   ? abi::LoopRoute::IntoL1
                            : To == Memory::UB ? abi::LoopRoute::IntoUB
                                               : abi::LoopRoute::OutOfUB);
  auto Get = [&](Setting Which) { return Settings.at(Which, Route); };
  forEachIndex(Get(Setting::OuterLoopCount), [&](Word Outer) {
    return forEachIndex(Get(Setting::InnerLoopCount), [&](Word Inner) {
      return Each(advance(Dst, Inner * Get(Setting::InnerLoopDstStride) +
                                   Outer * Get(Setting::OuterLoopDstStride)),
                  advance(Src, Inner * Get(Setting::InnerLoopSrcStride) +
                                   Outer * Get(Setting::OuterLoopSrcStride)));
    });
  });
}

/// A running sum is the one thing that a repeat may hand on to the next.
template <typename Domain>
bool isRunningSum(const Domain &D, const Instruction<typename Domain::Word> &I,
                  size_t Source) {
  const auto &Dst = I.Operands[0];
  return Source == 2 &&
         infoOf(I.Function).Is == ElementwiseOpInfo::Accumulates &&
         (Dst.Type == ElementType::F16 || infoOf(Dst.Type).Bytes == 4) &&
         (D.least(Dst.Bytes.Stride) == 0 ||
          D.least(I.Operands[Source].Bytes.Stride) == 0);
}

/// A source may be the destination itself, or lie where every repeat reads what
/// no earlier one has written.
template <typename Domain>
void Core<Domain>::checkOverlap(const Instruction<Word> &I) {
  if (!D->checksOperands() || isWaived(*D, Rule::Overlap))
    return;
  auto Smallest = [&](const Access<Word> &A) {
    return Elements{smallestOf(*D, A.Bytes), A.Width};
  };
  const Access<Word> &Dst = I.Operands[0];
  for (size_t N = 1; N < I.NumOperands; ++N) {
    const Access<Word> &Src = I.Operands[N];
    std::optional<int64_t> Ahead = D->known(Src.Address - Dst.Address);
    if (Src.Where != Dst.Where || !Ahead)
      continue;
    // Published kernels move data down within a buffer, as Adds with 0 could.
    if (I.Does == Opcode::Copy && *Ahead >= RepeatBytes)
      continue;
    Clash Found = findClash(Smallest(Dst), Smallest(Src), *Ahead);
    if (Found == Clash::None ||
        (Found == Clash::AcrossRepeats && isRunningSum(*D, I, N)))
      continue;
    const ApiParameter From{Src.Role}, To{Dst.Role};
    D->report({I.Where, Found != Clash::InPart ? msg::OverwrittenEarly(From, To)
                        : *Ahead ? msg::StartsInside(From, std::abs(*Ahead),
                                                     *Ahead < 0, To)
                                 : msg::BlockStridesDiffer(From, To)});
    return;
  }
}

template <typename Domain>
auto Core<Domain>::run(const abi::Copy<Word> &Op, const Site *Where) -> Word {
  OperandChecker<Domain> Check = checker(Where);
  if (!Check.hasAddress(Op.Dst, "dst") || !Check.hasAddress(Op.Src, "src"))
    return {};
  Memory From = Check.memoryOf(Op.Src);
  Memory To = Check.memoryOf(Op.Dst);
  std::optional<Pipe> On = findCopyPipe(From, To);
  const bool IsOfCubePath =
      From == Memory::UB
          ? To == Memory::L1
          : From == Memory::L1 && (To == Memory::BT || To == Memory::FB);
  if (!On && !IsOfCubePath) {
    D->report({Where, msg::NoSuchCopy(From, To)});
    return {};
  }
  if (On && From == Memory::L1 && !has(Feature::CopyL1ToGlobal)) {
    D->report({Where, msg::NoCopyL1ToGlobal(*Target->Chip)});
    return {};
  }
  if (!checkRange(Op.Runs, 0, 4095, "the number of runs", Where))
    return {};

  Word RunBytes = D->roundDown(Op.RunBytes, Op.Granule);
  if (int64_t Lost = D->remainder(Op.RunBytes, Op.Granule).value_or(0))
    D->report(
        {Where, msg::PartialBlock(D->show(Op.RunBytes), Op.Granule, Lost)});
  if (D->greatest(Op.Runs) == 0 || D->greatest(RunBytes) == 0)
    return {};

  if (!On) {
    const abi::TileLoop<Word> Once{Word(1), {}, {}};
    return run(
        abi::MoveTiles<Word>{
            abi::TileKind::Bytes,
            Op.Dst,
            Op.Src,
            {},
            {},
            RunBytes,
            RunBytes,
            {{Op.Runs, Op.DstStride, Op.SrcStride}, Once, Once, Once},
            {},
            {}},
        Where);
  }

  // On its way to L1 a copy may start at any byte.
  int64_t SrcAlignment = To == Memory::L1 ? 1 : 0;
  forEachRound(Op.Dst, Op.Src, [&](const auto &Dst, const auto &Src) {
    Instruction<Word> I = instruction(Opcode::Copy, *On, Where);
    if (To == Memory::GM)
      applyAtomicMode(I);
    if (!Check.add(I, Dst, {"dst", true, {Op.Runs, RunBytes, Op.DstStride}}) ||
        !Check.add(
            I, Src,
            {"src", false, {Op.Runs, RunBytes, Op.SrcStride}, SrcAlignment}))
      return false;
    checkOverlap(I);
    Pipes.issue(I);
    return true;
  });
  return {};
}

template <typename Domain>
auto Core<Domain>::run(const abi::PaddedCopy<Word> &Op, const Site *Where)
    -> Word {
  OperandChecker<Domain> Check = checker(Where);
  if (!Check.hasAddress(Op.Dst, "dst") || !Check.hasAddress(Op.Src, "src"))
    return {};
  const bool IsToL1 = Check.memoryOf(Op.Dst) == Memory::L1;
  if (!checkSupport(!IsToL1 || has(Feature::PaddedCopyToL1),
                    "a destination in L1", Where))
    return {};
  bool IsInward = Check.memoryOf(Op.Dst) != Memory::GM;
  bool HasWideGaps = has(Feature::SignedCopyGaps);
  Word LocalGap = IsInward ? Op.DstGap : Op.SrcGap;
  Word GlobalGap = IsInward ? Op.SrcGap : Op.DstGap;
  int64_t Element = infoOf(Op.Dst.Type).Bytes;
  // A gap as far back as the run is long reads one run again and again.
  int64_t LeastGap =
      IsInward && HasWideGaps
          ? -std::clamp<int64_t>(D->greatest(Op.RunBytes), 0, MaxPaddedRunBytes)
          : 0;
  if (!Check.isIn(IsInward ? Op.Dst : Op.Src, IsInward ? "dst" : "src",
                  {IsToL1 ? Memory::L1 : Memory::UB}) ||
      !checkRange(Op.Runs, 0, 4095, "'blockCount'", Where) ||
      !checkRange(Op.RunBytes, 0, MaxPaddedRunBytes, "'blockLen'", Where) ||
      !checkRange(LocalGap, 0, HasWideGaps ? UINT16_MAX : UINT32_MAX,
                  IsInward ? "'dstStride'" : "'srcStride'", Where) ||
      !checkRange(GlobalGap, LeastGap, (int64_t{1} << 40) - 1,
                  IsInward ? "'srcStride'" : "'dstStride'", Where) ||
      !checkRange(Op.Left, 0, BlockBytes / Element, "'leftPadding'", Where) ||
      !checkRange(Op.Right, 0, BlockBytes / Element, "'rightPadding'", Where) ||
      (Element == 8 && D->least(Op.HasValue) > 0 &&
       !checkRange(Op.Value, 0, 0, "'paddingValue'", Where)))
    return {};
  if (D->remainder(Op.RunBytes, Element).value_or(0))
    D->report({Where, msg::PartialElement(D->show(Op.RunBytes), Element)});
  if (D->greatest(Op.Runs) == 0 || D->greatest(Op.RunBytes) == 0)
    return {};

  // Only the first run lies where it does in either layout.
  const bool IsCompact = D->least(Op.IsCompact) > 0;
  const Word Runs = D->known(Op.IsCompact) ? Op.Runs : D->min(Op.Runs, 1);
  Shape<Word> Global{Runs, Op.RunBytes, Op.RunBytes + GlobalGap};
  Word Padded = D->roundUp(Op.RunBytes + (Op.Left + Op.Right) * Word(Element),
                           BlockBytes);
  Word Pitch = IsCompact ? Op.RunBytes : Padded + LocalGap * Word(BlockBytes);
  if (!IsInward) {
    forEachRound(Op.Dst, Op.Src, [&](const auto &Dst, const auto &Src) {
      Instruction<Word> I = instruction(Opcode::Copy, Pipe::MTE3, Where);
      applyAtomicMode(I);
      if (!Check.add(I, Dst, {"dst", true, Global, 1}) ||
          !Check.add(I, Src, {"src", false, {Runs, Op.RunBytes, Pitch}}))
        return false;
      Pipes.issue(I);
      return true;
    });
    return {};
  }

  const bool IsOwnValue = D->least(Op.HasValue) > 0;
  const bool HasValue =
      IsOwnValue || D->least(Settings.at(abi::Setting::HasPadValue)) > 0;
  const bool PadsWithFirst = D->greatest(Op.HasValue) < 0 ||
                             (!IsCompact && D->known(Op.Left + Op.Right) == 0 &&
                              !(HasValue && has(Feature::PadValueFillsBlock)));
  const Padding<Word> Pad{PadsWithFirst ? Padding<Word>::FirstElement
                          : HasValue    ? Padding<Word>::Scalar
                                        : Padding<Word>::Arbitrary,
                          IsCompact ? Word(0) : Op.Left * Word(Element), Pitch};
  Shape<Word> Local =
      IsCompact
          ? Shape<Word>::contiguous(D->roundUp(Runs * Op.RunBytes, BlockBytes))
          : Shape<Word>{Runs, Padded, Pitch};
  forEachRound(Op.Dst, Op.Src, [&](auto Dst, const auto &Src) {
    Instruction<Word> I = instruction(Opcode::PaddedCopy, Pipe::MTE2, Where);
    I.Scalar = IsOwnValue ? Op.Value : Settings.at(abi::Setting::PadValue);
    I.Pad = Pad;
    // No other tensor can start in the rest of this one's last block.
    Dst.Extent = D->roundUp(Dst.Extent, BlockBytes);
    if (!Check.add(I, Dst, {"dst", true, Local}) ||
        !Check.add(I, Src, {"src", false, Global, 1}))
      return false;
    Pipes.issue(I);
    return true;
  });
  return {};
}

template <typename Domain>
void Core<Domain>::checkFillValue(const abi::FillLocal<Word> &Op,
                                  const Site *Where) {
  std::optional<int64_t> Bits = D->known(Op.Value);
  if (!Bits)
    return;
  if (std::optional<Fault> Found =
          checkFillBits(*Bits, Op.ValueType, Op.Dst.Type))
    D->report({Where, *Found});
}

template <typename Domain>
auto Core<Domain>::run(const abi::FillLocal<Word> &Op, const Site *Where)
    -> Word {
  OperandChecker<Domain> Check = checker(Where);
  if (!Check.isIn(Op.Dst, "dst", {Memory::L1, Memory::L0A, Memory::L0B}))
    return {};
  Memory Into = Check.memoryOf(Op.Dst);
  if (Into != Memory::L1 && !has(Feature::FillL0)) {
    D->report({Where, msg::NoSuchFill(*Target->Chip, Into)});
    return {};
  }

  constexpr int64_t Max = 32767;
  Word Block(infoOf(Into).Alignment);
  Shape<Word> Bytes{Op.Runs, Op.Blocks * Block, (Op.Blocks + Op.Gap) * Block};
  if (!checkRange(Op.Runs, 0, Max, "the repeat count", Where))
    return {};
  if (!has(Feature::FillBlocksAndGaps))
    Bytes = {Op.Runs, Word(512), Word(512)};
  else if (!checkRange(Op.Blocks, 0, Max, "the block count", Where) ||
           !checkRange(Op.Gap, 0, Max, "the gap", Where))
    return {};

  bool HasNoRuns = D->greatest(Bytes.Runs) == 0;
  if (HasNoRuns || D->greatest(Bytes.RunBytes) == 0) {
    if constexpr (Domain::IsStatic)
      D->report(Finding{Where, msg::EmptyFill(HasNoRuns)});
    return {};
  }
  if constexpr (Domain::IsStatic)
    checkFillValue(Op, Where);

  Instruction<Word> I = instruction(
      Opcode::Fill, Into == Memory::L1 ? Pipe::MTE2 : Pipe::MTE1, Where);
  I.Scalar = Op.Value;
  I.ScalarBytes = infoOf(Op.ValueType).Bytes;
  if (Check.add(I, Op.Dst, {"dst", true, Bytes}))
    Pipes.issue(I);
  return {};
}

/// The value goes over the free UB behind the buffers, however little is
/// filled.
template <typename Domain>
void Core<Domain>::fillThroughUB(Instruction<Word> &Out) {
  const Site *Where = Out.Where;
  const Word Top = OnChip.top(Memory::UB);
  const Word Free = Word(Target->capacity(Memory::UB)) - Top;
  if (D->greatest(Free) < BlockBytes) {
    D->report({Where, msg::NoRoomToStage()});
    return;
  }
  Access<Word> Staging{
      Memory::UB, Out.Operands[0].Type,
      true,       true,
      0,          nullptr,
      Top,        Shape<Word>::contiguous(D->min(Free, FillStagingBytes))};
  Instruction<Word> Stage = instruction(Opcode::Fill, Pipe::V, Where);
  Stage.Scalar = Out.Scalar;
  Stage.ScalarBytes = Out.ScalarBytes;
  Stage.add(Staging);
  Pipes.issue(Stage);
  Pipes.order(Pipe::V, Pipe::MTE3, Where);

  // A source that is shorter than its destination is sent over and over.
  Staging.Writes = false;
  Out.Does = Opcode::Copy;
  Out.add(Staging);
  applyAtomicMode(Out);
}

template <typename Domain>
auto Core<Domain>::run(const abi::FillGlobal<Word> &Op, const Site *Where)
    -> Word {
  OperandChecker<Domain> Check = checker(Where);
  const char *Role = "gmWorkspaceAddr";
  if (!Check.isIn(Op.Dst, Role, {Memory::GM}) ||
      !Check.isOnThisCore(Memory::UB) ||
      !checkRange(Op.Count, 0, MaxElementCount, "'size'", Where))
    return {};
  if (Op.IsStaged && !State.PipeOrigin)
    D->report(
        Finding{Where, msg::FillWithoutTPipe()}.advise(msg::MakeTPipeFirst()));
  if (const Site *First = OnChip.firstAllocation(); First && Op.IsStaged)
    D->report(Finding{Where, msg::FillAfterInitBuffer()}
                  .note(First, msg::InitBufferHere())
                  .asWarning());

  Instruction<Word> Out = instruction(Opcode::Fill, Pipe::MTE3, Where);
  Out.Scalar = Op.Value;
  Out.ScalarBytes = infoOf(Op.Dst.Type).Bytes;
  const auto Bytes = Shape<Word>::contiguous(Op.Count * Word(Out.ScalarBytes));
  if (D->greatest(Op.Count) == 0 ||
      !Check.add(Out, Op.Dst, {Role, true, Bytes}))
    return {};
  if (Op.IsStaged)
    fillThroughUB(Out);
  Pipes.issue(Out);
  return {};
}

template <typename Domain>
auto Core<Domain>::run(const abi::ScalarAccess<Word> &Op, const Site *Where)
    -> Word {
  OperandChecker<Domain> Check = checker(Where);
  Instruction<Word> I = instruction(Opcode::Scalar, Pipe::S, Where);
  int64_t Bytes = infoOf(Op.Element.Type).Bytes;
  if (!Domain::IsStatic && Op.Writes && !Op.IsReference &&
      Check.memoryOf(Op.Element) == Memory::GM) {
    I.Scalar = Op.Value;
    I.ScalarBytes = Bytes;
  }
  if (Check.isIn(Op.Element, "index", {Memory::UB, Memory::GM},
                 msg::NoScalarAccess) &&
      Check.add(I, Op.Element,
                {"index", Op.Writes != 0, Shape<Word>::contiguous(Word(Bytes)),
                 Bytes}))
    Pipes.issue(I);
  else if (hasMemory(Kind, Check.memoryOf(Op.Element)))
    D->stop(); // the kernel is about to make the access itself
  return {};
}

template <typename Domain>
auto Core<Domain>::run(const abi::ReadTiling<Word> &Op, const Site *Where)
    -> Word {
  Instruction<Word> I = instruction(Opcode::Scalar, Pipe::S, Where);
  if (!checker(Where).add(
          I, Op.Data, {"tiling", false, Shape<Word>::contiguous(Op.Bytes), 1}))
    D->stop(); // the kernel is about to make the access itself
  else if (!Domain::IsStatic)
    Pipes.issue(I);
  return {};
}

template <typename Domain>
auto Core<Domain>::run(const abi::Peek<Word> &Op, const Site *Where) -> Word {
  OperandChecker<Domain> Check = checker(Where);
  Pipes.drain();
  if (!checkRange(Op.Bytes, 0, MaxElementCount, "'bytes'", Where) ||
      D->greatest(Op.Bytes) == 0 || !Check.hasAddress(Op.Src, "onChip"))
    return {};
  Instruction<Word> I = instruction(Opcode::Copy, Pipe::S, Where);
  Shape<Word> Bytes = Shape<Word>::contiguous(Op.Bytes);
  if (Check.add(I, Op.Dst, {"gm", true, Bytes, 1}) &&
      Check.add(I, Op.Src, {"onChip", false, Bytes, 1}))
    Pipes.issue(I);
  Pipes.drain();
  return {};
}

template <typename Domain>
auto Core<Domain>::run(const abi::Dump<Word> &Op, const Site *Where) -> Word {
  OperandChecker<Domain> Check = checker(Where);
  Pipes.drain();
  Instruction<Word> Unused;
  const Word Bytes = Op.Count * Word(infoOf(Op.Src.Type).Bytes);
  if (!Check.hasAddress(Op.Src, "tensor") ||
      !Check.add(Unused, Op.Src,
                 {"tensor", false, Shape<Word>::contiguous(Bytes)}))
    return {};
  if constexpr (!Domain::IsStatic)
    return !D->dump(Op, Unused.Operands[0]);
  return {};
}

template <typename Domain>
auto Core<Domain>::run(const abi::UseSetting<Word> &Op, const Site *) -> Word {
  Word &Value = Settings.at(Op.Which, Op.Instance);
  return Op.Writes ? Value = Op.Value : Value;
}

template <typename Domain>
auto Core<Domain>::run(const abi::Require<Word> &Op, const Site *Where)
    -> Word {
  const bool IsOutside =
      D->greatest(Op.Value - Op.Min) < 0 || D->least(Op.Value - Op.Max) > 0;
  if ((!IsOutside && !D->remainder(Op.Value, Op.Multiple).value_or(0)) ||
      isWaived(*D, Rule::FieldRange))
    return {};
  D->report({Where,
             !IsOutside
                 ? msg::NoMultiple(Op.Name, D->show(Op.Value), Op.Multiple)
             : D->known(Op.Max - Op.Min) == 0
                 ? msg::NotTheValue(Op.Name, D->show(Op.Value), D->show(Op.Min))
                 : msg::OutOfRange(Op.Name, D->show(Op.Value), D->show(Op.Min),
                                   D->show(Op.Max))});
  if (Domain::IsStatic)
    D->stop(); // all that follows would be reported too
  return {};
}

template <typename Domain>
auto Core<Domain>::run(const abi::SetAtomic<Word> &Op, const Site *Where)
    -> Word {
  if (Op.Function != abi::AtomicFunction::Unchanged) {
    State.Atomic = Op.Function;
    Modes.set(CoreMode::Atomic,
              Op.Function == abi::AtomicFunction::None ? nullptr : Where);
  }
  if (Op.Type != ElementType::None)
    State.AtomicType = Op.Type;
  return {};
}

template <typename Domain>
auto Core<Domain>::run(const abi::Narrow<Word> &Op, const Site *Where) -> Word {
  if (!isWaived(*D, Rule::FieldRange) &&
      (D->greatest(Op.Value) < Op.Min || D->least(Op.Value) > Op.Max)) {
    D->report(
        {Where, msg::DoesNotFit(Op.Name, D->show(Op.Value), Op.Min, Op.Max)});
    if (Domain::IsStatic)
      D->stop(); // all that follows would be reported too
  }
  return Op.Value;
}

} // namespace ascc

#endif // ASCC_MACHINE_DATAOPERATIONS_H
