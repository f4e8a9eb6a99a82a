//===- VectorCalls.cpp - Vector functions on the vector pipe --------------===//

#include "RunningCore.h"
#include "ascc/Findings/Messages/Launch.h"
#include "ascc/Findings/Messages/Places.h"
#include "ascc/Machine/LaunchLimits.h"

using namespace ascc;
using namespace ascc::runtime;

VectorSettings RunningCore::vectorSettings() const {
  const CoreState<RunningCore> &Now = Model->state();
  return {Now.Control.saturation(), !Now.Control.isGlobal(),
          Now.Spr.Mask.Value};
}

bool RunningCore::enterVectorScope(const Site *Where) {
  Plain.flush();
  // Its code is on the caller's stack, so it cannot be left in a queue.
  if (!isInVectorCode()) {
    machine().pipes().awaitVectorPipe();
    VectorCalls.push_back({nullptr, {}, {}, nullptr, Where, {}});
    const bool Runs = Model->callVectorFunction(Where);
    VectorCalls.pop_back();
    if (!Runs)
      return false;
  }
  Registers.enter(vectorSettings());
  return true;
}

void RunningCore::leaveVectorScope() {
  Plain.flush();
  Registers.leave();
}

void RunningCore::callVectorFunction(const abi::Kernel &Function,
                                     const void *Arguments, const Site *Where) {
  Plain.flush();
  if (Function.ThreadBound) {
    if (std::optional<Fault> Found = checkDynamicUB(
            Owner.Kernel.Name, Owner.Target, /*UsesSimt=*/true,
            Owner.Variables.end(Memory::UB), Owner.Config.DynamicBytes))
      return report(Finding{Owner.Config.Where, *Found}.note(
          Where, msg::ThreadsStartHere()));
    if (std::optional<Fault> Found =
            checkThreadCount(Function.Name, ThreadCounts, Function.ThreadBound))
      return report(Finding{Where, *Found}.note(
          Function.Declared, msg::DeclaredHere(true, Function.Name)));
  }

  // The pipe may be stalled, and the caller's arguments gone when it moves.
  VectorCall &Call = VectorCalls.emplace_back(VectorCall{
      &Function, ThreadCounts, {}, nullptr, Where, vectorSettings()});
  Call.Storage.resize(Function.ArgumentBytes + Function.ArgumentAlignment);
  Call.Arguments =
      std::memcpy(ascc::pointerTo(alignUp(ascc::addressOf(Call.Storage.data()),
                                          Function.ArgumentAlignment)),
                  Arguments, Function.ArgumentBytes);
  if (!Model->callVectorFunction(Where))
    VectorCalls.pop_back();
}

void RunningCore::runVectorCall() {
  const VectorCall &Call = VectorCalls.front();
  if (!Call.Function)
    return;
  abi::ThreadBlock Shape{{Owner.Blocks * Owner.VectorCores, 1, 1},
                         Call.Threads,
                         {Block * Owner.VectorCores + SubIndex, 0, 0}};
  IsInVectorFunction = true;
  const abi::Entry Code = entriesOf(*Call.Function).OnVectorCore;
  for (const Layout::Slot &S : Owner.Variables.slots())
    if (S.Variable->Scope && !waives(Rule::Uninit))
      Checks.Unwritten.forget(S.Offset, S.Offset + S.Bytes);
  if (Call.Function->ThreadBound) {
    Threads.run(Code, Call.Arguments, Shape);
  } else {
    Registers.enter(Call.Settings);
    Code(Call.Arguments, &Shape);
    leaveVectorScope();
  }
  leaveVectorCall();
}

void RunningCore::leaveVectorCall() {
  Plain.flush();
  IsInVectorFunction = false;
  if (!isCallOpen())
    VectorCalls.pop_front();
}

void RunningCore::continueCall() {
  // The scalar unit is waiting for the threads, so it cannot help them.
  if (Threads.areIdle())
    pauseIfIdle(Threads.pollingAt());
  giveThreadsTurn();
}

void RunningCore::giveThreadsTurn() {
  const Site *Where = __ascc_site;
  Plain.flush();
  IsInVectorFunction = true;
  Threads.proceed();
  leaveVectorCall();
  __ascc_site = Where;
}

void RunningCore::pollThreads() {
  // The scalar unit reads several words for each look that it takes.
  constexpr uint64_t ReadsPerTurn = 16;
  if (!isCallOpen() || ++Reads % ReadsPerTurn != 0)
    return;
  if (!Polls.isInEndlessLoop())
    Polls.noteWork();
  giveThreadsTurn();
  Model->pipes().resume();
}
