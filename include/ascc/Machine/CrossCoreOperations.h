//===- CrossCoreOperations.h - Waiting for other cores ----------*- C++ -*-===//
//
// Barriers, flags and mailboxes are all a send on one pipe and a receive on
// another. Instruction.h says who hears whom.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_MACHINE_CROSSCOREOPERATIONS_H
#define ASCC_MACHINE_CROSSCOREOPERATIONS_H

#include "ascc/Findings/Messages/ArchSupport.h"
#include "ascc/Machine/DataOperations.h"

namespace ascc {

template <typename Domain>
auto Core<Domain>::run(const abi::SyncAll<Word> &Op, const Site *Where)
    -> Word {
  if (Op.Trigger == Pipe::All)
    Pipes.drain();
  if (Op.VectorOnly && Kind == CoreKind::Cube)
    return {};
  const CrossCoreMessage<Word> Mail{
      Op.VectorOnly ? Audience::VectorCores : Audience::AllCores, Op.Cores};
  auto Single = [](Pipe P) { return P == Pipe::All ? Pipe::S : P; };
  Pipes.exchange(Opcode::Send, Single(Op.Trigger), Mail, Where);
  Pipes.exchange(Opcode::Receive, Single(Op.Waiter), Mail, Where);
  return {};
}

template <typename Domain>
auto Core<Domain>::run(const abi::CrossCoreFlag<Word> &Op, const Site *Where)
    -> Word {
  const bool HasMode = Op.Sets || has(Feature::CrossCoreWaitOnPipe);
  const int64_t Mode = HasMode ? Op.Mode : 0;
  const Pipe On = HasMode ? Op.On : Pipe::S;
  if (Mode < 0 ||
      (Mode > 2 && !(Mode == 4 && has(Feature::CrossCoreOneToOne)))) {
    D->report({Where, msg::NoSuchCrossCoreMode(*Target->Chip, Mode)});
    return {};
  }
  if (!isSinglePipe(On)) {
    D->report({Where, msg::CrossCoreFlagOnPipe(On)});
    return {};
  }
  if (Domain::IsStatic && Op.Sets && On == Pipe::S && Mode != 4)
    D->report(Finding{Where, msg::CrossCoreSetOnScalarPipe(Mode)});
  if (!checkRange(Op.Id, 0, Mode == 4 && Kind == CoreKind::Cube ? 31 : 15,
                  "the flag id", Where))
    return {};
  const Audience Among = Mode == 4
                             ? Audience::OnePartner
                             : Audience(int64_t(Audience::SameKind) + Mode);
  Pipes.exchange(Op.Sets ? Opcode::Send : Opcode::Receive, On, {Among, Op.Id},
                 Where);
  return {};
}

template <typename Domain>
void Core<Domain>::useMailbox(Opcode Does, const abi::Operand<Word> &Workspace,
                              const CrossCoreMessage<Word> &Mail,
                              const Site *Where) {
  if (Kind == CoreKind::Cube)
    return;
  Pipes.drain();
  // The workspace only names the mailboxes, but has to have room for them.
  OperandChecker<Domain> Check = checker(Where);
  Instruction<Word> Unused;
  const Word Bytes = (Mail.Box + Mail.Boxes) * Word(BlockBytes);
  if (!Check.isIn(Workspace, "gmWorkspace", {Memory::GM}) ||
      !Check.add(Unused, Workspace,
                 {"gmWorkspace", true, Shape<Word>::contiguous(Bytes)}))
    return D->stop(); // rather than let the others wait in vain
  Pipes.exchange(Does, Pipe::S, Mail, Where);
}

template <typename Domain>
auto Core<Domain>::run(const abi::Post<Word> &Op, const Site *Where) -> Word {
  useMailbox(
      Opcode::Send, Op.Workspace,
      {Audience::Mailboxes, Op.Workspace.Address, Op.Box, Op.Boxes, Op.Senders},
      Where);
  return {};
}

template <typename Domain>
auto Core<Domain>::run(const abi::Collect<Word> &Op, const Site *Where)
    -> Word {
  useMailbox(Opcode::Receive, Op.Workspace,
             {Audience::Mailboxes, Op.Workspace.Address, Op.Box, Word(1)},
             Where);
  return {};
}

template <typename Domain>
auto Core<Domain>::run(const abi::UncachedAccess<Word> &Op, const Site *Where)
    -> Word {
  Instruction<Word> I = instruction(Opcode::Scalar, Pipe::S, Where);
  I.Path = ScalarPath::Uncached;
  const bool Writes = Op.Function != abi::ScalarFunction::Load;
  if (Writes)
    I.Atomic = abi::AtomicFunction::Add;
  const Word Bytes(infoOf(Op.Element.Type).Bytes);
  if (!checker(Where).add(
          I, Op.Element, {"address", Writes, Shape<Word>::contiguous(Bytes)})) {
    D->stop(); // there is no value to go on with
    return {};
  }
  Pipes.issue(I);
  return D->update(Op);
}

} // namespace ascc

#endif // ASCC_MACHINE_CROSSCOREOPERATIONS_H
