//===- ControlOperations.h - Synchronisation and resources ------*- C++ -*-===//

#ifndef ASCC_MACHINE_CONTROLOPERATIONS_H
#define ASCC_MACHINE_CONTROLOPERATIONS_H

#include "ascc/Findings/Messages/ArchSupport.h"
#include "ascc/Findings/Messages/FieldRange.h"
#include "ascc/Findings/Messages/FlagPairing.h"
#include "ascc/Findings/Messages/QueueState.h"
#include "ascc/Findings/Messages/WrongCore.h"
#include "ascc/Machine/CompareOperations.h"
#include "ascc/Machine/CrossCoreOperations.h"
#include "ascc/Machine/GatherOperations.h"
#include "ascc/Machine/MatrixOperations.h"
#include "ascc/Machine/NestedOperations.h"
#include "ascc/Machine/ReduceOperations.h"
#include "ascc/Machine/SortOperations.h"
#include "ascc/Machine/TransposeOperations.h"
#include "ascc/Machine/VectorOperations.h"

namespace ascc {

template <typename Domain>
bool Core<Domain>::checkEvent(Pipe From, Pipe To, const Site *Where) {
  if (Target->hasFlag(From, To))
    return true;
  D->report({Where, msg::NoSuchFlag(*Target->Chip, From, To)});
  return false;
}

template <typename Domain>
bool Core<Domain>::checkPipe(Pipe P, const Site *Where) {
  if (hasPipe(Kind, P))
    return true;
  D->report(Finding{Where, msg::PipeOfOtherCore(P, Kind)});
  return false;
}

template <typename Domain>
bool Core<Domain>::checkFlag(Flag F, const Site *Where) {
  return checkEvent(F.From, F.To, Where) &&
         checkRange(Word(F.Id), 0, Target->Chip->EventIds - 1, "the event id",
                    Where) &&
         checkPipe(F.From, Where) && checkPipe(F.To, Where);
}

template <typename Domain>
auto Core<Domain>::run(const abi::SetFlag<Word> &Op, const Site *Where)
    -> Word {
  Flag F{Op.From, Op.To, Op.Id};
  if (!checkFlag(F, Where))
    return {};
  if (Domain::IsStatic && F.Id >= 6 && !State.Events.isTaken(F))
    D->report(Finding{Where, msg::ReservedEventId(F.Id)});
  Pipes.set(F, Where);
  return {};
}

template <typename Domain>
auto Core<Domain>::run(const abi::WaitFlag<Word> &Op, const Site *Where)
    -> Word {
  if (Flag F{Op.From, Op.To, Op.Id}; checkFlag(F, Where))
    Pipes.wait(F, Where);
  return {};
}

template <typename Domain>
auto Core<Domain>::run(const abi::Barrier<Word> &Op, const Site *Where)
    -> Word {
  if (Op.Which == Pipe::All)
    Pipes.drain();
  else if (Op.Which == Pipe::S || !isSinglePipe(Op.Which))
    D->report({Where, msg::NoSuchBarrier(Op.Which)});
  else if (!Domain::IsStatic || checkPipe(Op.Which, Where))
    Pipes.barrier(Op.Which, Where);
  return {};
}

template <typename Domain>
auto Core<Domain>::run(const abi::Drain<Word> &Op, const Site *Where) -> Word {
  Pipes.order(Op.Which, Pipe::S, Where);
  return {};
}

template <typename Domain>
auto Core<Domain>::run(const abi::AwaitCopies<Word> &Op, const Site *Where)
    -> Word {
  for (Pipe Held : {Pipe::MTE2, Pipe::V, Pipe::MTE3})
    if (hasPipe(Kind, Held))
      Pipes.order(Op.Which, Held, Where);
  return {};
}

template <typename Domain>
auto Core<Domain>::run(const abi::UseMutex<Word> &Op, const Site *Where)
    -> Word {
  using Action = abi::MutexAction;
  if (Op.Action == Action::Allocate)
    return Word(Locks.allocate(*D, Where));
  if (!checkRange(Word(Op.Id), 0, Mutexes::Count - 1, "the mutex id", Where))
    return {};
  if (Op.Action == Action::Release)
    Locks.release(*D, Op.Id, Where);
  else if (!isSinglePipe(Op.On))
    D->report({Where, msg::NoSuchMutex(Op.On)});
  else if (!checkPipe(Op.On, Where))
    return {};
  else if (Op.Action == Action::Lock)
    Locks.lock(*D, Pipes, Op.Id, Op.On, Op.Blocks != 0, Where);
  else
    Locks.unlock(*D, Pipes, Op.Id, Op.On, Op.Blocks != 0, Where);
  return {};
}

template <typename Domain>
auto Core<Domain>::run(const abi::ManageEvent<Word> &Op, const Site *Where)
    -> Word {
  if (!checkEvent(Op.From, Op.To, Where))
    return {};
  Flag F{Op.From, Op.To, Op.Id};
  if (Op.Action == abi::EventAction::Release) {
    if (!State.Events.release(F) && !EarlierEvents.release(F))
      D->report({Where, msg::EventNotAllocated(F.describe())});
    return {};
  }

  const int Limit = Target->Chip->EventIds;
  const std::optional<int64_t> Id = State.Events.firstFree(F.From, F.To, Limit);
  if (!Id) {
    D->report(describeNoFreeId(F, Limit, Where));
    D->stop();
    return {};
  }
  F.Id = *Id;
  if (Op.Action == abi::EventAction::Allocate)
    State.Events.take(F);
  return Word(F.Id);
}

template <typename Domain>
auto Core<Domain>::run(const abi::ManagePipe<Word> &Op, const Site *Where)
    -> Word {
  if (Op.Action == abi::PipeAction::Current)
    return State.PipeAddress;
  if (Op.Action == abi::PipeAction::ResetPool) {
    Handovers.settlePlaced(context(Where));
    return {};
  }
  bool IsAnother = D->known(Op.Self - State.PipeAddress).value_or(0) != 0;
  if (Op.Action == abi::PipeAction::Open && State.PipeOrigin && IsAnother) {
    Finding F{Where, msg::SecondTPipe()};
    // Only the buffers of the first would be handed out again.
    if (!OnChip.hasBuffers())
      F.Level = Severity::Warning;
    D->report(std::move(F)
                  .note(State.PipeOrigin, msg::FirstTPipeHere())
                  .advise(msg::KeepOneTPipe()));
  }
  // The destructor of a TPipe that Destroy has already ended.
  if (Op.Action == abi::PipeAction::Close && IsAnother)
    return {};

  Handovers.releaseAll(context(Where));
  OnChip.releaseAll();
  EarlierEvents.takeOver(State.Events);
  if (Op.Action == abi::PipeAction::Open) {
    State = {};
    Modes.initialise();
    if (has(Feature::TPipeResetsControl))
      Control.initialise();
    State.PipeOrigin = Where;
    State.PipeAddress = Op.Self;
  } else if (Op.Action == abi::PipeAction::Close) {
    State.PipeOrigin = nullptr;
    State.PipeAddress = {};
  } else if (has(Feature::TPipeResetsControl)) {
    Control.makeGlobal();
  }
  return {};
}

template <typename Domain>
auto Core<Domain>::run(const abi::FirstFree<Word> &Op, const Site *) -> Word {
  return Word(OnChip.firstFree(Target->memoryOf(Op.Where)));
}

template <typename Domain>
auto Core<Domain>::run(const abi::PlaceTensor<Word> &Op, const Site *Where)
    -> Word {
  return OnChip.place(Op, Where);
}

template <typename Domain>
auto Core<Domain>::run(const abi::NameBuffers<Word> &Op, const Site *) -> Word {
  OnChip.nameNext(Op.Name);
  return {};
}

template <typename Domain>
auto Core<Domain>::run(const abi::InitBuffer<Word> &Op, const Site *Where)
    -> Word {
  uint32_t Id = OnChip.allocate(Op.Where, Op.Bytes, Where);
  OnChip.nameNext(nullptr);
  return Id ? OnChip.addressOf(Id) : Word(0);
}

template <typename Domain>
auto Core<Domain>::run(const abi::PlaceBuffer<Word> &Op, const Site *Where)
    -> Word {
  uint32_t Id = OnChip.adopt(Op, Where);
  if (!Id)
    return {};
  if (Op.Queue)
    Handovers.addBuffer(context(Where), Op.Queue, Id);
  return OnChip.addressOf(Id);
}

template <typename Domain>
auto Core<Domain>::run(const abi::FreeSpace<Word> &Op, const Site *) -> Word {
  const Memory M = Target->memoryOf(Op.Where);
  const Word Top = D->roundUp(OnChip.top(M), infoOf(M).Alignment);
  if (!Op.WantsSize)
    return Top;
  return Word(0) - D->min(Top - Word(Target->unreservedCapacity(M)), 0);
}

template <typename Domain>
auto Core<Domain>::run(const abi::ViewBuffer<Word> &Op, const Site *Where)
    -> Word {
  if (Op.Buffer.Where == Place::None) {
    D->report(
        Finding{Where, msg::TBufWithoutBuffer()}.advise(msg::InitTBufFirst()));
    D->stop();
    return {};
  }
  // Taking a tensor touches nothing, so any core may do it.
  OperandChecker<Domain> Check(*D, *Target, CoreKind::Coupled, OnChip, Where);
  abi::Operand<Word> View = Op.Buffer;
  View.Address = View.Address + Op.Offset;
  Instruction<Word> Unused;
  Check.add(Unused, View,
            {"tensor", false, Shape<Word>::contiguous(Op.Bytes), BlockBytes});
  return {};
}

template <typename Domain>
auto Core<Domain>::run(const abi::InitQueue<Word> &Op, const Site *Where)
    -> Word {
  return Handovers.create(context(Where), Op);
}

template <typename Domain>
auto Core<Domain>::run(const abi::UseQueue<Word> &Op, const Site *Where)
    -> Word {
  return Handovers.use(context(Where), Op);
}

} // namespace ascc

#endif // ASCC_MACHINE_CONTROLOPERATIONS_H
