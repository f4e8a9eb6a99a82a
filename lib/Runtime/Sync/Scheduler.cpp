//===- Scheduler.cpp - Fibers on a pool of threads ------------------------===//

#include "Scheduler.h"
#include "FiberAnnotations.h"
#include <atomic>
#include <boost/context/fiber.hpp>
#include <boost/context/protected_fixedsize_stack.hpp>
#include <condition_variable>
#include <list>
#include <mutex>
#include <sched.h>
#include <thread>
#include <unistd.h>
#include <vector>

using namespace ascc::runtime;
namespace context = boost::context;

static constexpr size_t StackBytes = 8 << 20;

namespace {

/// The stacks of one thread. Mapping one costs more than most blocks run.
class StackCache {
public:
  ~StackCache() {
    for (context::stack_context &Stack : Spare)
      Source.deallocate(Stack);
  }
  context::stack_context take() {
    if (Spare.empty())
      return Source.allocate();
    context::stack_context Stack = Spare.back();
    Spare.pop_back();
    return Stack;
  }
  void give(context::stack_context Stack) { Spare.push_back(Stack); }

private:
  context::protected_fixedsize_stack Source{StackBytes};
  std::vector<context::stack_context> Spare;
};

class Fiber {
public:
  Fiber(StackCache &Cache, const std::function<void(size_t)> &Task,
        size_t Index)
      : Cache(Cache), Stack(Cache.take()),
        Notes(static_cast<char *>(Stack.sp), Stack.size),
        Body(std::allocator_arg, Lent{Stack},
             [this, &Task, Index](context::fiber &&From) {
               Notes.hasEntered();
               Worker = std::move(From);
               Task(Index);
               end();
               return context::fiber();
             }) {}
  Fiber(const Fiber &) = delete;
  Fiber &operator=(const Fiber &) = delete;
  // Body is left as it is: destroying it would unwind through kernel code.
  ~Fiber() { Cache.give(Stack); }

  bool canRun() const { return !Condition || (*Condition)(); }
  bool isOver() const { return IsOver; }
  bool hasOnStack(int64_t Address) const {
    return uint64_t(reinterpret_cast<int64_t>(Stack.sp) - Address) <=
           Stack.size;
  }
  bool isJustBelow(int64_t Address) const {
    auto Bottom = reinterpret_cast<int64_t>(Stack.sp) - int64_t(Stack.size);
    return std::abs(Address - Bottom) < int64_t(StackBytes);
  }
  void resume() {
    Notes.enter();
    Body = std::move(Body).resume();
    Notes.hasLeft();
  }
  void suspend() {
    Notes.leave(IsOver);
    Worker = std::move(Worker).resume();
    Notes.hasEntered();
  }
  void end() {
    IsOver = true;
    suspend();
  }

  const std::function<bool()> *Condition = nullptr;

private:
  struct Lent {
    context::stack_context Stack;
    context::stack_context allocate() const { return Stack; }
    void deallocate(context::stack_context &) const {}
  };

  StackCache &Cache;
  context::stack_context Stack;
  FiberAnnotations Notes;
  bool IsOver = false;
  context::fiber Worker;
  union {
    context::fiber Body;
  };
};

/// One call of scheduler::run.
class Job {
public:
  Job(size_t Count, size_t Workers, const std::function<void(size_t)> &Task)
      : Count(Count), Workers(Workers), Task(Task) {}

  void work(StackCache &Stacks);
  void notify();
  size_t workers() const { return Workers; }
  bool isDeadlocked() const { return IsDeadlocked; }

  /// How many fibers would rather go on than deadlock, and how often they have
  /// been told to.
  std::atomic<size_t> Impatient = 0;
  std::atomic<uint64_t> Lulls = 0;

private:
  bool sleep(uint64_t Seen);
  void checkForDeadlock();

  const size_t Count, Workers;
  const std::function<void(size_t)> &Task;
  std::atomic<size_t> Next = 0;

  std::mutex Lock;
  std::condition_variable Changed;
  /// Counts calls of notify().
  std::atomic<uint64_t> Epoch = 0;
  size_t Asleep = 0, Done = 0;
  bool IsDeadlocked = false;
};

class Pool {
public:
  /// Returns once every worker has left the job.
  void run(Job &J);
  bool isOfThisProcess() const { return Process == getpid(); }

private:
  void serve(size_t Index);

  std::mutex Lock;
  std::condition_variable Posted, Finished;
  Job *Current = nullptr;
  uint64_t Generation = 0;
  size_t Helpers = 0, Busy = 0;
  StackCache CallerStacks;
  pid_t Process = getpid();
};

} // namespace

static thread_local Fiber *RunningFiber;
static thread_local Job *RunningJob;

void Job::work(StackCache &Stacks) {
  // An even share of fibers that are alive at once, so that a thread that
  // wakes late still finds some when all of them meet at a barrier.
  const size_t Share = (Count + Workers - 1) / Workers;
  std::list<Fiber> Mine;
  RunningJob = this;
  for (;;) {
    uint64_t Seen = Epoch;
    if (Mine.size() < Share)
      if (size_t Index = Next++; Index < Count)
        Mine.emplace_back(Stacks, Task, Index);
    if (Mine.empty())
      break;

    bool Moved = false;
    for (auto F = Mine.begin(); F != Mine.end();) {
      if (F->canRun()) {
        RunningFiber = &*F;
        F->resume();
        Moved = true;
      }
      F = F->isOver() ? Mine.erase(F) : std::next(F);
    }
    if (!Moved && !sleep(Seen))
      return;
  }
  std::lock_guard Guard(Lock);
  ++Done;
  checkForDeadlock();
}

bool Job::sleep(uint64_t Seen) {
  std::unique_lock Guard(Lock);
  if (Epoch != Seen)
    return true;
  ++Asleep;
  checkForDeadlock();
  Changed.wait(Guard, [&] { return Epoch != Seen || IsDeadlocked; });
  return !IsDeadlocked;
}

void Job::checkForDeadlock() {
  if (Asleep == 0 || Asleep + Done < Workers)
    return;
  if (Impatient) {
    ++Lulls;
    ++Epoch;
    Asleep = 0;
  } else {
    IsDeadlocked = true;
  }
  Changed.notify_all();
}

void Job::notify() {
  std::lock_guard Guard(Lock);
  ++Epoch;
  Asleep = 0;
  Changed.notify_all();
}

void Pool::run(Job &J) {
  if (J.workers() == 1)
    return J.work(CallerStacks);
  std::unique_lock Guard(Lock);
  while (Helpers + 1 < J.workers())
    std::thread(&Pool::serve, this, ++Helpers).detach();
  Current = &J;
  Busy = J.workers() - 1;
  ++Generation;
  Guard.unlock();
  Posted.notify_all();

  J.work(CallerStacks);
  Guard.lock();
  Finished.wait(Guard, [&] { return Busy == 0; });
  Current = nullptr;
}

void Pool::serve(size_t Index) {
  StackCache Stacks;
  std::unique_lock Guard(Lock);
  for (uint64_t Served = 0;; Served = Generation) {
    Posted.wait(Guard, [&] { return Current && Generation != Served; });
    if (Index >= Current->workers())
      continue;
    Job &J = *Current;
    Guard.unlock();
    J.work(Stacks);
    Guard.lock();
    if (--Busy == 0)
      Finished.notify_one();
  }
}

bool scheduler::run(size_t Count, size_t Threads,
                    const std::function<void(size_t)> &Task) {
  static Pool *Shared;
  // The child of a fork has the pool's data but none of its threads.
  if (!Shared || !Shared->isOfThisProcess())
    Shared = new Pool;
  Job J(Count, std::min(Count, Threads), Task);
  Shared->run(J);
  return !J.isDeadlocked();
}

size_t scheduler::availableCpus() {
  cpu_set_t Allowed;
  if (sched_getaffinity(0, sizeof Allowed, &Allowed) == 0)
    return CPU_COUNT(&Allowed);
  return std::max(1U, std::thread::hardware_concurrency());
}

void scheduler::yield() { RunningFiber->suspend(); }

void scheduler::waitUntil(const std::function<bool()> &Condition) {
  if (Condition())
    return;
  Fiber &Self = *RunningFiber;
  Self.Condition = &Condition;
  Self.suspend();
  Self.Condition = nullptr;
}

void scheduler::waitWhileOthersRun(const std::function<bool()> &Condition) {
  Job &J = *RunningJob;
  const uint64_t Seen = J.Lulls;
  ++J.Impatient;
  waitUntil([&] { return J.Lulls != Seen || Condition(); });
  --J.Impatient;
}

bool scheduler::isOnStack(int64_t Address) {
  return RunningFiber->hasOnStack(Address);
}

bool scheduler::isBelowStack(int64_t Address) {
  return RunningFiber->isJustBelow(Address);
}

void scheduler::notify() { RunningJob->notify(); }

void scheduler::abandon() {
  RunningFiber->end();
  __builtin_unreachable();
}
