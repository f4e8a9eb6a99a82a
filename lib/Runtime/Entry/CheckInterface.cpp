//===- CheckInterface.cpp - The functions that the passes add calls of ----===//

#include "Core/RunningCore.h"
#include "ascc/Checker/Poison.h"
#include "ascc/Findings/Messages/Narrowing.h"
#include "ascc/Findings/Messages/ThreadRace.h"
#include "ascc/Findings/Messages/Uninit.h"

using namespace ascc;
using namespace ascc::runtime;

static void setLoopOfThread(RunningCore &Core, const abi::WaitingLoop *Loop) {
  if (WarpScheduler *Scheduler = Core.Threads.scheduler())
    Scheduler->setLoop(Loop);
}

// Host code may share a function with the device, and so come to these.

void __ascc_poll(abi::Int Address) noexcept {
  if (RunningCore *Core = RunningCore::current()) {
    Core->Polls.noteRead(Address);
    Core->poll();
    Core->pollThreads();
  }
}

void __ascc_poll_threads() noexcept {
  if (RunningCore *Core = RunningCore::current())
    Core->pollThreads();
}

void __ascc_begin_round(const abi::WaitingLoop *Loop) noexcept {
  RunningCore *Core = RunningCore::current();
  if (!Core)
    return;
  if (Core->Threads.count())
    return setLoopOfThread(*Core, Loop->IsEndless ? Loop : nullptr);
  // The plain accesses before a loop are not part of it.
  if (Core->Polls.loop() != Loop)
    Core->plainAccesses().flush();
  Core->Polls.beginRound(*Loop);
  Core->poll();
  Core->pollThreads();
  if (!Core->isCallOpen() || Core->Threads.areIdle())
    Core->pauseIfIdle(Loop->Where);
}

void __ascc_leave_loop(const abi::WaitingLoop *Loop) noexcept {
  RunningCore *Core = RunningCore::current();
  if (!Core)
    return;
  if (Core->Threads.count())
    return setLoopOfThread(*Core, nullptr);
  Core->plainAccesses().flush();
  Core->Polls.leave(*Loop);
}

void __ascc_drop_wait(const abi::WaitingLoop *Loop) noexcept {
  Finding F{Loop->Where, msg::PlainPoll()};
  F.Advice = msg::PollVolatile();
  RunningCore::running().report(std::move(F));
}

void __ascc_use_old_value() noexcept {
  if (RunningCore *Core = RunningCore::current())
    Core->checks().Flags.useOldValue();
}

void __ascc_expose_tensor(abi::Int Address, abi::Int Extent) noexcept {
  if (RunningCore *Core = RunningCore::current();
      Core && Core->checksOperands())
    Core->Tensors.expose(Address, Extent);
}

extern "C" void __ascc_check_cast(abi::Int Value, abi::Int Min, abi::Int Max,
                                  const char *Name) noexcept {
  // Only the sign changes if the bits of an unsigned field fit.
  if (Value >= Min && Value <= Max - Min)
    return;
  if (RunningCore *Core = RunningCore::current())
    Core->report(
        Finding{__ascc_site, msg::CastDropsBits(Value, Name, Min, Max)}.advise(
            msg::SplitWork()));
}

// Only checked code comes to the rest.

const Site *__ascc_site_in(const Site *Where, const Site *Caller) noexcept {
  return &RunningCore::running().siteIn(Where, Caller);
}

const Site *__ascc_vf_caller() noexcept {
  return RunningCore::running().vectorCaller();
}

void __ascc_access(const abi::PlainAccess *Original, abi::StridedRun *Live,
                   abi::Int Address, abi::Int Bytes, abi::Int Value,
                   const Site *Caller) noexcept {
  RunningCore &Core = *RunningCore::current();
  const abi::PlainAccess &What = Core.accessIn(Original, Caller);
  if (checker::ThreadChecks *Checks = Core.Threads.checks())
    Checks->access(What, static_cast<abi::ThreadStridedRun &>(*Live), Address,
                   Bytes, Value);
  else
    Core.plainAccesses().record(What, *Live, Address, Bytes, Value);
}

bool __ascc_begin_batch(const abi::Batch &Loop) noexcept {
  return RunningCore::current()->Threads.checks()->admits(Loop);
}

void __ascc_end_batch(const abi::Batch &Loop) noexcept {
  RunningCore &Core = *RunningCore::current();
  for (const abi::BatchedAccess &Each : Loop) {
    if (Loop.Rows > 1 && Each.What->Space != Memory::UB)
      Core.NextTiles.follow(Loop, Each);
    Core.Threads.checks()->add(Core.accessIn(Each.What, Each.Caller), Loop,
                               Each);
  }
}

void __ascc_inspect(const abi::PlainAccess *What, abi::Int Address,
                    abi::Int Bytes, const Site *Caller) noexcept {
  RunningCore &Core = *RunningCore::current();
  if (checker::ThreadChecks *Checks = Core.Threads.checks())
    return Checks->inspect(Core.accessIn(What, Caller), Address, Bytes);
  // The check has to see such a load before its memory changes.
  if (What->Space == Memory::UB && !Core.checks().Unwritten.hasLoaded() &&
      checker::isPoison(Core.base(Memory::UB) + (int32_t(Address) & -2), 2))
    Core.plainAccesses().flush(/*KeepsReferences=*/true);
}

bool __ascc_is_unwritten(const Site *ComparedAt) noexcept {
  RunningCore &Core = RunningCore::running();
  checker::UninitCheck &Check = Core.checks().Unwritten;
  if (!Check.hasLoaded() && !Core.Threads.count())
    Core.plainAccesses().flush(/*KeepsReferences=*/true);
  if (Check.hasLoaded() && ComparedAt)
    Check.reportUse(ComparedAt, msg::ComparesUnwritten());
  return Check.hasLoaded();
}

abi::Int __ascc_tensor_tag(abi::Int Offset) noexcept {
  return RunningCore::running().Tensors.tagOf(Offset);
}

void __ascc_truncated(const Site *Where, abi::Int From, abi::Int To,
                      abi::Int Bits) noexcept {
  RunningCore &Core = RunningCore::running();
  // What never-written data loses is no matter.
  const bool IsPoison = checker::isPoison(reinterpret_cast<char *>(&From), 4);
  if (!IsPoison && !Core.waives(Rule::Narrowing))
    Core.report(Finding{Where, msg::ConversionDropsBits(Bits, From, To)});
}
