//===- ThreadInterface.cpp - The functions that SIMT threads call ---------===//

#include "Core/RunningCore.h"

#include "ascc/Findings/Messages/BarrierDivergence.h"
#include <chrono>

using namespace ascc;
using namespace ascc::runtime;

__thread abi::Int __ascc_shifted_rank;

static SimtUnit &threads() { return RunningCore::running().Threads; }

/// Null in a function that serves other code too, when that has called it.
static WarpScheduler *schedulerOfStacks() {
  RunningCore *Core = RunningCore::current();
  WarpScheduler *Scheduler = Core ? Core->Threads.scheduler() : nullptr;
  return Scheduler && Scheduler->hasStacks() ? Scheduler : nullptr;
}

abi::Int __ascc_atomic(abi::Update Does, abi::Number Type, Memory Where,
                       abi::Int Address, abi::Int Value,
                       abi::Int Expected) noexcept {
  return threads().update(Does, Type, Where, Address, Value, Expected);
}

void __ascc_find_window(Memory Where, abi::Int Address,
                        abi::AtomicWindow *Window) noexcept {
  *Window = threads().windowAt(Where, Address);
  if (checker::ThreadChecks *Checks = threads().checks())
    Checks->narrow(*Window);
  // A profile counts each atomic.
  if (options().Profiles)
    Window->Bytes = 0;
}

void __ascc_fence(abi::Fence Kind) noexcept {
  if (Kind == abi::Fence::Device || Kind == abi::Fence::Invalidate)
    std::atomic_thread_fence(std::memory_order_seq_cst);
  if (checker::ThreadChecks *Checks = threads().checks();
      Checks && Kind >= abi::Fence::Block)
    Checks->fence(Kind == abi::Fence::Device);
}

void __ascc_expect_fences() noexcept {
  if (checker::ThreadChecks *Checks = threads().checks())
    Checks->expectFences();
}

void __ascc_misuse(abi::Misuse What, abi::Int Given, abi::Int Limit) noexcept {
  threads().reportMisuse(What, Given, Limit);
}

bool __ascc_points_into(Memory M, const void *Pointer) noexcept {
  return threads().memory().memoryAt(addressOf(Pointer)) == M;
}

abi::Int __ascc_origin(Memory M) noexcept { return threads().originOf(M); }

static const auto ProgramStart = std::chrono::steady_clock::now();

abi::Int __ascc_clock() noexcept {
  return std::chrono::nanoseconds(std::chrono::steady_clock::now() -
                                  ProgramStart)
      .count();
}

abi::ThreadState *__ascc_thread_state() noexcept { return &threads().State; }

void *__ascc_thread_storage(abi::Int Bytes, abi::Int Alignment) noexcept {
  return threads().allocate(Bytes, Alignment);
}

void __ascc_sync_all_threads(const abi::Point *At, abi::Request *All) noexcept {
  threads().meetAll(*At, All);
}

void __ascc_diverge(const abi::Point *At, const abi::Point *Other) noexcept {
  RunningCore &Core = RunningCore::running();
  Core.Threads.State.Rank = NoThread;
  Core.report(
      Finding{At->Where, msg::SomeThreadsAtBarrier(Other != nullptr)}.note(
          Other ? Other->Where : nullptr, msg::OthersWaitHere()));
  Core.stop();
}

void __ascc_run_threads(const abi::ThreadCode *Code,
                        const void *Arguments) noexcept {
  threads().schedule(*Code, Arguments);
}

abi::Int __ascc_wait(const abi::Point *At, abi::Int Value,
                     abi::Int Operand) noexcept {
  WarpScheduler *Scheduler = schedulerOfStacks();
  return Scheduler ? Scheduler->wait({At, Value, Operand}) : 0;
}

void __ascc_enter(const abi::Point *Call) noexcept {
  if (WarpScheduler *Scheduler = schedulerOfStacks())
    Scheduler->enter(*Call);
}

void __ascc_leave() noexcept {
  if (WarpScheduler *Scheduler = schedulerOfStacks())
    Scheduler->leave();
}
