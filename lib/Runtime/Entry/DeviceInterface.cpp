//===- DeviceInterface.cpp - The functions that device code calls ---------===//

#include "Core/RunningCore.h"
#include "Output/Format.h"
#include "Process/Reports.h"
#include "ascc/ABI/BlockLocals.h"
#include "ascc/ABI/Communication.h"
#include "ascc/Findings/Messages/Assert.h"
#include "ascc/Findings/Messages/Bounds.h"
#include "ascc/Findings/Messages/Crash.h"
#include "ascc/Findings/Messages/NotModelled.h"
#include "ascc/Machine/Ops/All.h"
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>

using namespace ascc;
using namespace ascc::runtime;

__thread const Site *__ascc_site;

void RunningCore::exitOutsideLaunch() {
  std::fputs("ascc: error: device code is running outside a kernel launch\n",
             stderr);
  std::exit(1);
}

static RunningCore &core() { return RunningCore::running(); }

template <typename Operation> static bool lends(const Operation &) {
  return false;
}
static bool lends(const abi::ScalarAccess<abi::Int> &Op) {
  return Op.IsReference;
}

template <typename Operation> static abi::Int issue(const Operation &Op) {
  // A '__host__ __aicore__' function may fill in parameters on the host.
  if constexpr (std::is_same_v<Operation, abi::Narrow<abi::Int>>)
    if (!RunningCore::current())
      return Op.Value;
  RunningCore &C = core();
  // A kernel may wait for another core by copying a flag in again and again.
  C.poll();
  C.NextTiles.step();
  const Site *Where = __ascc_site;
  C.plainAccesses().flush(/*KeepsReferences=*/lends(Op));
  if constexpr (std::is_same_v<Operation, abi::UncachedAccess<abi::Int>>)
    C.pollThreads();
  abi::Int Result = C.machine().run(Op, Where);
  if constexpr (std::is_same_v<Operation, abi::ScalarAccess<abi::Int>>) {
    if (lends(Op) && C.checksOperands())
      C.plainAccesses().lend(Op.Element, Where);
  } else if constexpr (std::is_same_v<Operation, abi::ManageEvent<abi::Int>>) {
    if (Op.Action != abi::EventAction::Release)
      C.checks().tell(&checker::Observer::handOut, Flag{Op.From, Op.To, Result},
                      Where);
  } else if constexpr (std::is_same_v<Operation, abi::InitQueue<abi::Int>>) {
    C.Debugger.noteNewQueue(Result);
  }
  if (isDebuggerAttached())
    C.Debugger.update(C);
  return Result;
}

#define OPERATION(Name, Symbol, Unit, Class)                                   \
  abi::Int Symbol(const abi::Name<abi::Int> &Op) noexcept { return issue(Op); }
#include "ascc/ABI/Operations.def"

// A function that serves both sides asks which kind of core it is on.
abi::Int __ascc_query(abi::Query What) noexcept {
  RunningCore *Running = RunningCore::current();
  return Running ? Running->query(What) : 0;
}

abi::Int __ascc_variable(const abi::Variable *V) noexcept {
  return core().addressOf(V);
}

// The optimiser may hoist this out of code that never runs on the host.
char *__ascc_base(Memory M) noexcept {
  RunningCore *Running = RunningCore::current();
  return Running ? Running->base(M) : nullptr;
}

void __ascc_control_cache(abi::CacheAction Action, abi::Int Address) noexcept {
  RunningCore &C = core();
  // Threads have a cache of their own.
  if (!C.checksOperands() || C.Threads.count())
    return;
  const Site *Where = __ascc_site;
  C.plainAccesses().flush();
  C.controlCache(Action, Address, Where);
}

void __ascc_hint_l2() noexcept {
  if (std::optional<checker::CoreProfile> &Profile = core().checks().Profile)
    Profile->HasL2Hint = true;
}

void __ascc_use_counters(const abi::Operand<abi::Int> &Workspace,
                         abi::Int Offset, abi::Int Bytes) noexcept {
  RunningCore &C = core();
  if (!C.checksOperands())
    return;
  const Site *Where = __ascc_site;
  C.plainAccesses().flush();
  C.useCounters(advance(Workspace, Offset), Bytes, Where);
}

[[noreturn]] static void crash(const Finding &F, int Signal) {
  if (!RunningCore::current()) {
    publish(F);
    std::raise(Signal);
  }
  core().report(F);
  core().stop();
}

void __ascc_divide_by_zero() noexcept {
  crash({__ascc_site, msg::DividesByZero()}, SIGFPE);
}

void __ascc_overflow_division() noexcept {
  crash({__ascc_site,
         msg::KernelCrashes(msg::DivisionOverflow(), /*IsLocated=*/true)},
        SIGFPE);
}

void __ascc_leave_variable(const Site *Where, abi::Int Offset, abi::Int Bytes,
                           abi::Int Size) noexcept {
  crash({Where, msg::LeavesVariable(Bytes, Offset, Size)}, SIGABRT);
}

void __ascc_configure_threads(abi::Int X, abi::Int Y, abi::Int Z) noexcept {
  core().configureThreads({X, Y, Z});
}

void __ascc_call_vf(const abi::Kernel *Function,
                    const void *Arguments) noexcept {
  core().callVectorFunction(*Function, Arguments, __ascc_site);
}

void __ascc_print(const char *Format, const abi::PrintArgument *Arguments,
                  abi::Int Count) noexcept {
  core().print(format(Format, Arguments, Count));
}

abi::Int __ascc_cycles() noexcept {
  core().Polls.noteWork();
  const int64_t NanosecondsEach = core().Owner.Target.Chip->CycleNanoseconds;
  return std::chrono::steady_clock::now().time_since_epoch() /
         std::chrono::nanoseconds(NanosecondsEach);
}

int *__ascc_user_tag(abi::Int Address) noexcept {
  return &core().userTag(Address);
}

void *__ascc_block_local(const void *Variable, abi::Int Bytes) noexcept {
  return core().blockLocal(static_cast<const char *>(Variable), size_t(Bytes));
}

const void *__ascc_keep(const void *Data, abi::Int Bytes) noexcept {
  return core().intern({static_cast<const char *>(Data), size_t(Bytes)});
}

void __ascc_set_trap(abi::Int Number, abi::Int Begin, abi::Int End,
                     abi::Int Accesses) noexcept {
  core().plainAccesses().flush();
  core().checks().traps().set(Number, {Begin, End, Accesses, __ascc_site});
}

bool __ascc_track_status() noexcept { return StatusRegister::IsWanted = true; }

abi::Int __ascc_status(const bool *) noexcept {
  if (!StatusRegister::IsWanted)
    core().report({__ascc_site, msg::StatusOnCubeCore()});
  return core().checks().Status.bits();
}

abi::Int __ascc_communicate() noexcept {
  core().report({__ascc_site, msg::NeedsOtherDevices()});
  core().stop();
}

void __ascc_assert_failed(const char *Condition) noexcept {
  core().report({__ascc_site, Condition ? msg::AssertionFailed(Condition)
                                        : msg::CallsTrap()});
  core().stop();
}
