//===- CrossCore.h - Waiting for other cores --------------------*- C++ -*-===//
//
// Barriers, flags and mailboxes are all a send on one pipe and a receive on
// another. Instruction.h says who hears whom.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_MACHINE_OPS_SYNC_CROSSCORE_H
#define ASCC_MACHINE_OPS_SYNC_CROSSCORE_H

#include "ascc/Findings/Messages/ArchSupport.h"
#include "ascc/Machine/OpHelpers.h"

namespace ascc {

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::SyncAll<Word> &Op) {
  if (Op.Trigger == Pipe::All)
    C.Pipes.drain();
  if (Op.VectorOnly && C.Kind == CoreKind::Cube)
    return;
  const CrossCoreMessage<Word> Sync{
      Op.VectorOnly ? SyncScope::VectorCores : SyncScope::AllCores, Op.Cores};
  auto Single = [](Pipe P) { return P == Pipe::All ? Pipe::S : P; };
  C.Pipes.exchange(Opcode::Send, Single(Op.Trigger), Sync, C.Where);
  C.Pipes.exchange(Opcode::Receive, Single(Op.Waiter), Sync, C.Where);
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::CrossCoreFlag<Word> &Op) {
  const bool HasMode = Op.Sets || C.has(Feature::CrossCoreWaitOnPipe);
  const int64_t Mode = HasMode ? Op.Mode : 0;
  const Pipe On = HasMode ? Op.On : Pipe::S;
  if (Mode < 0 ||
      (Mode > 2 && !(Mode == 4 && C.has(Feature::CrossCoreOneToOne)))) {
    C.report(msg::NoSuchCrossCoreMode(*C.Target.Chip, Mode));
    return;
  }
  if (!isSinglePipe(On)) {
    C.report(msg::CrossCoreFlagOnPipe(On));
    return;
  }
  if (Domain::IsStatic && Op.Sets && On == Pipe::S && Mode != 4)
    C.report(msg::CrossCoreSetOnScalarPipe(Mode));
  if (!C.checkRange(Op.Id, 0, Mode == 4 && C.Kind == CoreKind::Cube ? 31 : 15,
                    "the flag id"))
    return;
  if (const ServiceState &Service = C.State.Service;
      C.D.greatest(Op.Id) < 2 * Service.Objects)
    C.D.report(Finding{C.Where, msg::FlagTakenByMatmul(C.D.show(Op.Id),
                                                       2 * Service.Objects - 1)}
                   .note(Service.RegisteredAt, msg::RegisteredHere()));
  const SyncScope Scope = Mode == 4
                              ? SyncScope::OnePartner
                              : SyncScope(int64_t(SyncScope::SameKind) + Mode);
  C.Pipes.exchange(Op.Sets ? Opcode::Send : Opcode::Receive, On, {Scope, Op.Id},
                   C.Where);
}

template <typename Domain, typename Word = WordOf<Domain>>
void useMailbox(OpContext<Domain> &C, Opcode Does,
                const abi::Operand<Word> &Workspace,
                const CrossCoreMessage<Word> &Sync) {
  if (C.Kind == CoreKind::Cube)
    return;
  C.Pipes.drain();
  // The workspace only names the mailboxes, but has to have room for them.
  const Word Bytes = (Sync.Box + Sync.Boxes) * Word(BlockBytes);
  if (!C.Check.isIn(Workspace, {Memory::GM}) ||
      !C.Check.admit(Workspace, {Role::Dst, Shape<Word>::contiguous(Bytes)}))
    return C.D.stop(); // rather than let the others wait in vain
  C.Pipes.exchange(Does, Pipe::S, Sync, C.Where);
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::Post<Word> &Op) {
  useMailbox(C, Opcode::Send, Op.Workspace,
             {SyncScope::Mailboxes, Op.Workspace.Address, Op.Box, Op.Boxes,
              Op.Senders});
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::Collect<Word> &Op) {
  useMailbox(C, Opcode::Receive, Op.Workspace,
             {SyncScope::Mailboxes, Op.Workspace.Address, Op.Box, Word(1)});
}

} // namespace ascc

#endif // ASCC_MACHINE_OPS_SYNC_CROSSCORE_H
