//===- Flags.h - Ordering the pipes of a core -------------------*- C++ -*-===//

#ifndef ASCC_MACHINE_OPS_SYNC_FLAGS_H
#define ASCC_MACHINE_OPS_SYNC_FLAGS_H

#include "ascc/Findings/Messages/ArchSupport.h"
#include "ascc/Findings/Messages/FieldRange.h"
#include "ascc/Findings/Messages/FlagPairing.h"
#include "ascc/Findings/Messages/WrongCore.h"
#include "ascc/Machine/OpHelpers.h"

namespace ascc {

template <typename Domain>
bool checkEvent(OpContext<Domain> &C, Pipe From, Pipe To) {
  if (C.Target.hasFlag(From, To))
    return true;
  C.report(msg::NoSuchFlag(*C.Target.Chip, From, To));
  return false;
}

template <typename Domain> bool checkPipe(OpContext<Domain> &C, Pipe P) {
  if (hasPipe(C.Kind, P))
    return true;
  C.report(msg::PipeOfOtherCore(P, C.Kind));
  return false;
}

template <typename Domain, typename Word = WordOf<Domain>>
bool checkFlag(OpContext<Domain> &C, Flag F) {
  return checkEvent(C, F.From, F.To) &&
         C.checkRange(Word(F.Id), 0, C.Target.Chip->EventIds - 1,
                      "the event id") &&
         checkPipe(C, F.From) && checkPipe(C, F.To);
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::SetFlag<Word> &Op) {
  Flag F{Op.From, Op.To, Op.Id};
  if (!checkFlag(C, F))
    return;
  if (Domain::IsStatic && F.Id >= 6 && !C.State.TPipe.Events.isTaken(F))
    C.report(msg::ReservedEventId(Op.Id));
  C.Pipes.set(F, C.Where);
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::WaitFlag<Word> &Op) {
  if (Flag F{Op.From, Op.To, Op.Id}; checkFlag(C, F))
    C.Pipes.wait(F, C.Where);
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::Barrier<Word> &Op) {
  if (Op.Which == Pipe::All)
    C.Pipes.drain();
  else if (Op.Which == Pipe::S || !isSinglePipe(Op.Which))
    C.report(msg::NoSuchBarrier(Op.Which));
  else if (!Domain::IsStatic || checkPipe(C, Op.Which))
    C.Pipes.barrier(Op.Which, C.Where);
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::Drain<Word> &Op) {
  C.Pipes.order(Op.Which, Pipe::S, C.Where);
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::AwaitCopies<Word> &Op) {
  for (Pipe Held : {Pipe::MTE2, Pipe::V, Pipe::MTE3})
    if (hasPipe(C.Kind, Held))
      C.Pipes.order(Op.Which, Held, C.Where);
}

template <typename Domain, typename Word>
Word run(OpContext<Domain> &C, const abi::UseMutex<Word> &Op) {
  using Action = abi::MutexAction;
  if (Op.Action == Action::Allocate)
    return Word(C.State.Locks.allocate(C.D, C.Where));
  if (!C.checkRange(Word(Op.Id), 0, Mutexes::Count - 1, "the mutex id"))
    return {};
  if (Op.Action == Action::Release)
    C.State.Locks.release(C.D, Op.Id, C.Where);
  else if (!isSinglePipe(Op.On))
    C.report(msg::NoSuchMutex(Op.On));
  else if (!checkPipe(C, Op.On))
    return {};
  else if (Op.Action == Action::Lock)
    C.State.Locks.lock(C.D, C.Pipes, Op.Id, Op.On, Op.Blocks != 0, C.Where);
  else
    C.State.Locks.unlock(C.D, C.Pipes, Op.Id, Op.On, Op.Blocks != 0, C.Where);
  return {};
}

template <typename Domain, typename Word>
Word run(OpContext<Domain> &C, const abi::ManageEvent<Word> &Op) {
  if (!checkEvent(C, Op.From, Op.To))
    return {};
  Flag F{Op.From, Op.To, Op.Id};
  if (Op.Action == abi::EventAction::Release) {
    if (!C.State.TPipe.Events.release(F) &&
        !C.State.TPipe.EarlierEvents.release(F))
      C.report(msg::EventNotAllocated(F.describe()));
    return {};
  }

  const int Limit = C.Target.Chip->EventIds;
  const std::optional<int64_t> Id =
      C.State.TPipe.Events.firstFree(F.From, F.To, Limit);
  if (!Id) {
    C.D.report(describeNoFreeId(F, Limit, C.Where));
    C.D.stop();
    return {};
  }
  F.Id = *Id;
  if (Op.Action == abi::EventAction::Allocate)
    C.State.TPipe.Events.take(F);
  return Word(F.Id);
}

} // namespace ascc

#endif // ASCC_MACHINE_OPS_SYNC_FLAGS_H
