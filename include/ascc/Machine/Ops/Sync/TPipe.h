//===- TPipe.h - Buffers and queues -----------------------------*- C++ -*-===//

#ifndef ASCC_MACHINE_OPS_SYNC_TPIPE_H
#define ASCC_MACHINE_OPS_SYNC_TPIPE_H

#include "ascc/Findings/Messages/QueueState.h"
#include "ascc/Machine/OpHelpers.h"

namespace ascc {

template <typename Domain, typename Word>
Word run(OpContext<Domain> &C, const abi::ManagePipe<Word> &Op) {
  if (Op.Action == abi::PipeAction::Current)
    return C.State.TPipe.Address;
  if (Op.Action == abi::PipeAction::ResetPool) {
    C.State.AllQueues.settlePlaced(C.forQueues());
    return {};
  }
  bool IsAnother = C.D.known(Op.Self - C.State.TPipe.Address).value_or(0) != 0;
  if (Op.Action == abi::PipeAction::Open && C.State.TPipe.Origin && IsAnother) {
    Finding F{C.Where, msg::SecondTPipe()};
    // Only the buffers of the first would be handed out again.
    if (!C.OnChip.hasBuffers())
      F.Level = Severity::Warning;
    C.D.report(std::move(F)
                   .note(C.State.TPipe.Origin, msg::FirstTPipeHere())
                   .advise(msg::KeepOneTPipe()));
  }
  // The destructor of a TPipe that Destroy has already ended.
  if (Op.Action == abi::PipeAction::Close && IsAnother)
    return {};

  C.State.AllQueues.releaseAll(C.forQueues());
  C.OnChip.releaseAll();
  C.State.TPipe.EarlierEvents.takeOver(C.State.TPipe.Events);
  if (Op.Action == abi::PipeAction::Open) {
    C.Spr = {};
    C.State.Modes.initialise();
    if (C.has(Feature::TPipeResetsControl))
      C.State.Control.initialise();
    C.State.TPipe.Origin = C.Where;
    C.State.TPipe.Address = Op.Self;
  } else if (Op.Action == abi::PipeAction::Close) {
    C.State.TPipe.Origin = nullptr;
    C.State.TPipe.Address = {};
  } else if (C.has(Feature::TPipeResetsControl)) {
    C.State.Control.makeGlobal();
  }
  return {};
}

template <typename Domain, typename Word>
Word run(OpContext<Domain> &C, const abi::FirstFree<Word> &Op) {
  return Word(C.OnChip.firstFree(C.Target.memoryOf(Op.Where)));
}

template <typename Domain, typename Word>
Word run(OpContext<Domain> &C, const abi::PlaceTensor<Word> &Op) {
  return C.OnChip.place(Op, C.Where);
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::NameBuffers<Word> &Op) {
  C.OnChip.nameNext(Op.Name);
}

template <typename Domain, typename Word>
Word run(OpContext<Domain> &C, const abi::InitBuffer<Word> &Op) {
  uint32_t Id = C.OnChip.allocate(Op.Where, Op.Bytes, C.Where);
  C.OnChip.nameNext(nullptr);
  return Id ? C.OnChip.addressOf(Id) : Word(0);
}

template <typename Domain, typename Word>
Word run(OpContext<Domain> &C, const abi::PlaceBuffer<Word> &Op) {
  uint32_t Id = C.OnChip.adopt(Op, C.Where);
  if (!Id)
    return {};
  if (Op.Queue)
    C.State.AllQueues.addBuffer(C.forQueues(), Op.Queue, Id);
  return C.OnChip.addressOf(Id);
}

template <typename Domain, typename Word>
Word run(OpContext<Domain> &C, const abi::FreeSpace<Word> &Op) {
  const Memory M = C.Target.memoryOf(Op.Where);
  const Word Top = C.D.roundUp(C.OnChip.top(M), infoOf(M).Alignment);
  if (!Op.WantsSize)
    return Top;
  return Word(0) - C.D.min(Top - Word(C.Target.unreservedCapacity(M)), 0);
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::ViewBuffer<Word> &Op) {
  if (Op.Buffer.Where == Place::None) {
    C.D.report(Finding{C.Where, msg::TBufWithoutBuffer()}.advise(
        msg::InitTBufFirst()));
    C.D.stop();
    return;
  }
  // Taking a tensor touches nothing, so any core may do it.
  OperandChecker<Domain> Check(C.D, C.Target, CoreKind::Coupled, C.OnChip,
                               C.Where);
  abi::Operand<Word> View = Op.Buffer;
  View.Address = View.Address + Op.Offset;
  Check.admit(View, {Role::Src, Shape<Word>::contiguous(Op.Bytes), BlockBytes});
}

template <typename Domain, typename Word>
Word run(OpContext<Domain> &C, const abi::InitQueue<Word> &Op) {
  return C.State.AllQueues.create(C.forQueues(), Op);
}

template <typename Domain, typename Word>
Word run(OpContext<Domain> &C, const abi::UseQueue<Word> &Op) {
  return C.State.AllQueues.use(C.forQueues(), Op);
}

} // namespace ascc

#endif // ASCC_MACHINE_OPS_SYNC_TPIPE_H
