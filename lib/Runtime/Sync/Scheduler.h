//===- Scheduler.h - Fibers on a pool of threads ----------------*- C++ -*-===//
//
// A fiber stays on the thread that started it, because compilers keep the
// address of a thread-local across what they take for an ordinary call.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LIB_RUNTIME_SYNC_SCHEDULER_H
#define ASCC_LIB_RUNTIME_SYNC_SCHEDULER_H

#include <cstddef>
#include <cstdint>
#include <functional>

namespace ascc::runtime::scheduler {

/// Runs Task(0) to Task(Count - 1), each as a fiber, on up to Threads threads,
/// the caller's among them. Returns false if it came to a point where every
/// fiber that was left was waiting; those are then abandoned. One caller at a
/// time.
bool run(size_t Count, size_t Threads, const std::function<void(size_t)> &Task);

/// How many CPUs this process may use.
size_t availableCpus();

// The rest is for fibers.

/// Lets the other fibers of this thread run.
void yield();
/// Whoever makes Condition true has to call notify() afterwards.
void waitUntil(const std::function<bool()> &Condition);
/// As waitUntil, but gives up once every fiber that is left is waiting.
void waitWhileOthersRun(const std::function<bool()> &Condition);
void notify();
bool isOnStack(int64_t Address);
/// Whether a fault at this address is an overflow of the stack.
bool isBelowStack(int64_t Address);
/// Ends this fiber without unwinding it, as a core that traps.
[[noreturn]] void abandon();

} // namespace ascc::runtime::scheduler

#endif // ASCC_LIB_RUNTIME_SYNC_SCHEDULER_H
