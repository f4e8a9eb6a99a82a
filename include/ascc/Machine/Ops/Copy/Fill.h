//===- Fill.h - Filling L1, L0 and global memory ----------------*- C++ -*-===//

#ifndef ASCC_MACHINE_OPS_COPY_FILL_H
#define ASCC_MACHINE_OPS_COPY_FILL_H

#include "ascc/Findings/Messages/ArchSupport.h"
#include "ascc/Findings/Messages/Capacity.h"
#include "ascc/Findings/Messages/FillEmpty.h"
#include "ascc/Findings/Messages/FillOrder.h"
#include "ascc/Findings/Messages/QueueState.h"
#include "ascc/Machine/FillValue.h"
#include "ascc/Machine/OpHelpers.h"

namespace ascc {

/// The most of UB that Fill takes to stage its value.
inline constexpr int64_t FillStagingBytes = 65280;

template <typename Domain, typename Word = WordOf<Domain>>
void checkFillValue(OpContext<Domain> &C, const abi::FillLocal<Word> &Op) {
  std::optional<int64_t> Bits = C.D.known(Op.Value);
  if (!Bits)
    return;
  if (std::optional<Fault> Found =
          checkFillBits(*Bits, Op.ValueType, Op.Dst.Type))
    C.report(*Found);
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::FillLocal<Word> &Op) {
  if (!C.Check.isIn(Op.Dst, {Memory::L1, Memory::L0A, Memory::L0B}))
    return;
  Memory Into = C.Check.memoryOf(Op.Dst);
  if (Into != Memory::L1 && !C.has(Feature::FillL0)) {
    C.report(msg::NoSuchFill(*C.Target.Chip, Into));
    return;
  }

  constexpr int64_t Max = 32767;
  Word Block(infoOf(Into).Alignment);
  Shape<Word> Bytes{Op.Runs, Op.Blocks * Block, (Op.Blocks + Op.Gap) * Block};
  if (!C.checkRange(Op.Runs, 0, Max, "the repeat count"))
    return;
  if (!C.has(Feature::FillBlocksAndGaps))
    Bytes = {Op.Runs, Word(512), Word(512)};
  else if (!C.checkRange(Op.Blocks, 0, Max, "the block count") ||
           !C.checkRange(Op.Gap, 0, Max, "the gap"))
    return;

  bool HasNoRuns = C.D.greatest(Bytes.Runs) == 0;
  if (HasNoRuns || C.D.greatest(Bytes.RunBytes) == 0) {
    if constexpr (Domain::IsStatic)
      C.report(msg::EmptyFill(HasNoRuns));
    return;
  }
  if constexpr (Domain::IsStatic)
    checkFillValue(C, Op);

  Instruction<Word> I =
      C.instruction(Opcode::Fill, Into == Memory::L1 ? Pipe::MTE2 : Pipe::MTE1);
  I.Scalar = Op.Value;
  I.ScalarBytes = infoOf(Op.ValueType).Bytes;
  if (C.Check.add(I, Op.Dst, {Role::Dst, Bytes}))
    C.Pipes.issue(I);
}

/// The value goes over the free UB behind the buffers, however little is
/// filled.
template <typename Domain, typename Word = WordOf<Domain>>
void fillThroughUB(OpContext<Domain> &C, Instruction<Word> &Out) {
  const Word Top = C.OnChip.top(Memory::UB);
  const Word Free = Word(C.Target.capacity(Memory::UB)) - Top;
  if (C.D.greatest(Free) < BlockBytes) {
    C.report(msg::NoRoomToStage());
    return;
  }
  Access<Word> Staging{
      .Where = Memory::UB,
      .Type = Out.dst().Type,
      .Is = Role::Dst,
      .Writes = true,
      .IsTensor = true,
      .Name = nullptr,
      .Address = Top,
      .Bytes = Shape<Word>::contiguous(C.D.min(Free, FillStagingBytes))};
  Instruction<Word> Stage = C.instruction(Opcode::Fill, Pipe::V);
  Stage.Scalar = Out.Scalar;
  Stage.ScalarBytes = Out.ScalarBytes;
  Stage.add(Staging);
  C.Pipes.issue(Stage);
  C.Pipes.order(Pipe::V, Pipe::MTE3, C.Where);

  // A source that is shorter than its destination is sent over and over.
  Staging.Is = Role::Src;
  Staging.Writes = false;
  Out.Does = Opcode::Copy;
  Out.add(Staging);
  applyAtomicMode(C, Out);
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::FillGlobal<Word> &Op) {
  // Mix kernels call InitOutput on both kinds of core.
  if (!Op.IsStaged && !C.Check.reaches(Memory::UB))
    return;
  if (!C.Check.isIn(Op.Dst, {Memory::GM}) ||
      !C.Check.isOnThisCore(Memory::UB) ||
      !C.checkRange(Op.Count, 0, MaxElementCount, "'size'"))
    return;
  if (Op.IsStaged && !C.State.TPipe.Origin)
    C.D.report(Finding{C.Where, msg::FillWithoutTPipe()}.advise(
        msg::MakeTPipeFirst()));
  if (const Site *First = C.OnChip.firstAllocation(); First && Op.IsStaged)
    C.D.report(Finding{C.Where, msg::FillAfterInitBuffer()}
                   .note(First, msg::InitBufferHere())
                   .asWarning());

  Instruction<Word> Out = C.instruction(Opcode::Fill, Pipe::MTE3);
  Out.Scalar = Op.Value;
  Out.ScalarBytes = infoOf(Op.Dst.Type).Bytes;
  const auto Bytes = Shape<Word>::contiguous(Op.Count * Word(Out.ScalarBytes));
  if (C.D.greatest(Op.Count) == 0 ||
      !C.Check.add(Out, Op.Dst, {Role::Dst, Bytes}))
    return;
  if (Op.IsStaged)
    fillThroughUB(C, Out);
  C.Pipes.issue(Out);
}

} // namespace ascc

#endif // ASCC_MACHINE_OPS_COPY_FILL_H
