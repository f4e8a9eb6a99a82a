//===- WarpScheduler.h - SIMT threads that take turns -----------*- C++ -*-===//
//
// Each thread runs until it waits at a point. The lanes of a warp that wait at
// the same point go on together once no other lane can still come there, and
// the threads at a barrier once all have come. If none can go on, they have
// diverged. Nothing depends on time, so every run takes the same turns.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LIB_RUNTIME_SIMT_WARPSCHEDULER_H
#define ASCC_LIB_RUNTIME_SIMT_WARPSCHEDULER_H

#include "RunningThreads.h"

namespace ascc::runtime {

class WarpScheduler {
public:
  WarpScheduler(RunningThreads &Threads, const abi::ThreadCode &Code,
                const void *Arguments);
  /// The threads of a vector function may be waiting for the scalar unit. If
  /// they spin for long, this returns false before they end, and proceed()
  /// takes
  /// them on.
  bool run();
  bool proceed(uint64_t Patience);

  /// The running thread begins a round of an endless loop, or leaves it.
  void setLoop(const abi::WaitingLoop *Loop);

  // For the running thread, if it has a stack.
  bool hasStacks() const { return !Code.Resume; }
  int64_t wait(const abi::Request &Own);
  void enter(const abi::Point &Call);
  void leave();

private:
  struct Stack;
  /// A call that a thread is inside. Threads in the same calls share these.
  struct Call {
    const abi::Point *At;
    Call *Outer, *FirstInner, *Next;
    unsigned Depth;
  };
  struct Thread {
    /// A coroutine, or a Stack.
    void *Suspended;
    Call *Inside;
    unsigned Index[3];
    /// The loop that it is in, if only a change in memory can end that.
    const abi::WaitingLoop *Loop = nullptr;
  };

  template <typename T> T *allocate(size_t Count = 1);
  void endSweep();
  void select(unsigned Rank);
  void start(unsigned Rank);
  void resume(unsigned Rank);

  bool areTogether(unsigned A, unsigned B) const {
    return Requests[A].At == Requests[B].At && All[A].Inside == All[B].Inside;
  }
  bool holdsBack(unsigned Behind, unsigned Ahead) const;
  bool stepWarp(unsigned First);
  /// The threads that have to come to the barrier at which one waits.
  std::pair<unsigned, unsigned> groupOf(unsigned Rank) const;
  bool passBarriers();
  const Site *siteOf(unsigned Rank) const;
  [[noreturn]] void reportDivergence();

  // A core that stops does not unwind, so nothing here has a destructor.
  RunningThreads &Threads;
  const abi::ThreadCode &Code;
  const void *const Arguments;
  abi::Request *const Requests;
  Thread *const All;
  Call Outermost = {};
  Stack *SpareStack = nullptr;
  /// The warps that cannot go on before a barrier is passed.
  uint64_t Blocked = 0;
  uint64_t Spins = 0;
  /// Since every warp last had a turn.

  uint64_t IdleRounds = 0;
  const abi::WaitingLoop *LastLoop = nullptr;
};

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_SIMT_WARPSCHEDULER_H
