//===- MatmulService.h - A cube core as a server ----------------*- C++ -*-===//
//
// In a mix kernel the vector cores ask their cube core for products. Here the
// work for each client runs on the three pipes that a vector core lacks: MTE1
// for all loads, M and FIX. So no result and no report depends on which client
// asks first. The cube core itself only waits until its clients are done.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_MACHINE_OPS_CUBE_MATMULSERVICE_H
#define ASCC_MACHINE_OPS_CUBE_MATMULSERVICE_H

#include "ascc/Findings/Messages/Capacity.h"
#include "ascc/Findings/Messages/Deadlock.h"
#include "ascc/Machine/OpHelpers.h"

namespace ascc {

/// Flags between cores that no kernel can name.
inline constexpr int64_t ConnectionFlag = 32, MeetingFlag = 33;

template <typename Domain> bool isServed(const OpContext<Domain> &C) {
  return C.State.Service.Objects != 0;
}

/// A request travels on PIPE_MTE3, and the server takes one after the other.
template <typename Domain> void sendRequest(OpContext<Domain> &C) {
  for (Pipe Earlier : {Pipe::S, Pipe::MTE3, Pipe::FIX})
    C.Pipes.order(Earlier, Pipe::MTE1, C.Where);
}

/// Blocks that take turns on a core need no connection to come out right.
template <typename Domain, typename Word = WordOf<Domain>>
void signalPartners(OpContext<Domain> &C, Opcode Does, Pipe On) {
  if constexpr (!Domain::IsStatic)
    if (!C.D.runsAllBlocksAtOnce())
      return;
  C.Pipes.exchange(Does, On, {SyncScope::Partners, Word(ConnectionFlag)},
                   C.Where);
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::Serve<Word> &) {
  signalPartners(C, Opcode::Send, Pipe::FIX);
  signalPartners(C, Opcode::Receive, Pipe::S);
}

/// The analysis keeps no count of promises, and takes any wait for the last.
template <typename Domain, typename Word>
void usePromise(OpContext<Domain> &C, const abi::UseService<Word> &Op) {
  const bool Awaits = Op.Step == abi::ServiceStep::AwaitPromise;
  if constexpr (Domain::IsStatic) {
    if (Awaits)
      C.Pipes.order(Pipe::FIX, Pipe::S, C.Where);
  } else if (const Flag Answer{Pipe::FIX, Pipe::S, -Op.Value}; !Awaits) {
    C.Pipes.set(Answer, C.Where);
  } else if (C.Pipes.isStalled() || C.Pipes.carriedBy(Answer)) {
    C.Pipes.wait(Answer, C.Where);
  } else {
    C.D.report(
        Finding{C.Where, msg::NothingPromised()}.advise(msg::AskForAnswer()));
    C.D.stop();
  }
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::UseService<Word> &Op) {
  using enum abi::ServiceStep;
  switch (Op.Step) {
  case Register:
    if (constexpr int64_t Documented = 4; C.D.least(Op.Value) > Documented)
      C.report(msg::ManyMatmulObjects(C.D.least(Op.Value), Documented));
    C.State.Service = {C.D.least(Op.Value), C.Where};
    return C.Pipes.beServed();
  case Connect:
    return signalPartners(C, Opcode::Receive, Pipe::S);
  case Disconnect:
    return signalPartners(C, Opcode::Send, Pipe::FIX);
  case Meet: {
    const CrossCoreMessage<Word> Sync{SyncScope::Siblings, Word(MeetingFlag)};
    sendRequest(C);
    C.Pipes.exchange(Opcode::Send, Pipe::MTE1, Sync, C.Where);
    C.Pipes.exchange(Opcode::Receive, Pipe::MTE1, Sync, C.Where);
    return C.Pipes.order(Pipe::MTE1, Pipe::FIX, C.Where);
  }
  case Promise:
  case AwaitPromise:
    return usePromise(C, Op);
  case AwaitAll:
    return C.Pipes.order(Pipe::FIX, Pipe::S, C.Where);
  }
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::RunCallback<Word> &Op) {
  using enum abi::CallbackStep;
  const bool Begins = Op.Step == BeginLoad || Op.Step == BeginStore;
  C.State.Service.IsInCallback = Begins && isServed(C);
  if (C.State.Service.IsInCallback)
    sendRequest(C);
  switch (Op.Step) {
  case BeginLoad:
    return C.Pipes.order(Pipe::MTE1, Pipe::MTE2, C.Where);
  case EndLoad:
    return C.Pipes.order(Pipe::MTE2, Pipe::MTE1, C.Where);
  case BeginStore:
    C.Pipes.order(Pipe::MTE1, Pipe::FIX, C.Where);
    return C.Pipes.order(Pipe::M, Pipe::FIX, C.Where);
  case EndStore:
    return C.Pipes.order(Pipe::FIX, Pipe::M, C.Where);
  }
}

} // namespace ascc

#endif // ASCC_MACHINE_OPS_CUBE_MATMULSERVICE_H
