//===- RunningThreads.h - The SIMT threads of a core ------------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_RUNNINGTHREADS_H
#define ASCC_LIB_RUNTIME_RUNNINGTHREADS_H

#include "ThreadStorage.h"
#include "ThreadWatch.h"
#include "ascc/ABI/Threads.h"
#include "ascc/Machine/Instruction.h"

namespace ascc::runtime {

class RunningCore;
class WarpScheduler;

template <typename Function> void forEachLane(uint32_t Lanes, Function Each) {
  for (; Lanes; Lanes &= Lanes - 1)
    Each(unsigned(__builtin_ctz(Lanes)));
}

class RunningThreads {
public:
  explicit RunningThreads(RunningCore &Core) : Core(Core) {}

  /// Runs one block of a SIMT kernel, or one call of a SIMT vector function.
  void run(abi::Entry Code, const void *Arguments,
           const abi::ThreadBlock &Shape);
  /// Whether they have made way for the scalar unit, and have not ended.
  bool areSuspended() const { return Suspended; }
  /// Gives suspended threads a turn.
  void proceed();
  /// Whether all that can run have only been polling, in their last turn.
  bool areIdle() const { return PollingAt; }
  const Site *pollingAt() const { return PollingAt; }
  void setIdle(const Site *Where) { PollingAt = Where; }

  /// Null unless threads are running, and checked.
  ThreadWatch *watch() const { return Count ? Watch.get() : nullptr; }
  /// Null if none have.
  const checker::ThreadLog *log() const {
    return Watch ? &Watch->log() : nullptr;
  }
  /// Whether State.Rank says which.
  bool isOneRunning() const { return State.Rank < Count; }
  void select(unsigned Rank) {
    State.Rank = Rank;
    __ascc_shifted_rank = Rank < Count ? int64_t{Rank} << abi::RankShift : 0;
  }
  /// Frees what the host's thread shares with other cores.
  void pause();
  unsigned count() const { return Count; }
  /// The lanes that the warp has that starts with thread First.
  uint32_t lanesOf(unsigned First) const {
    return Count - First < abi::WarpSize ? (1U << (Count - First)) - 1 : ~0U;
  }
  unsigned endOfTile(unsigned First, int64_t Size) const {
    return unsigned(std::min<int64_t>(First + Size, Count));
  }
  Message name(unsigned Rank) const;

  void *allocate(int64_t Bytes, int64_t Alignment);
  bool isInUB(int64_t Address) const {
    return uint64_t(Address) - uint64_t(UB.Begin) < uint64_t(UB.Bytes);
  }
  /// The host address behind a pointer into a memory, or a plain one.
  int64_t locate(Memory Where, int64_t Address) const {
    return Where == Memory::UB ? UB.Begin + int32_t(Address) : Address;
  }
  bool isPrivate(int64_t Address) const {
    return uint64_t(Address) - uint64_t(StackBegin) < uint64_t(StackBytes) ||
           Storage.contains(Address);
  }
  /// Where a plain pointer points, unless that is nowhere.
  std::optional<Memory> memoryAt(int64_t Address) const;
  int64_t originOf(Memory M) const;
  /// Gives an offset in UB the tag of the variable that it is in. If that is
  /// none, a pure SIMT kernel has overrun the last one in front of it.
  int64_t tagOffset(int64_t Offset) const;
  void reportMisuse(abi::Misuse What, int64_t Given, int64_t Limit);

  // Meetings.cpp

  /// Answers the lanes in a mask of the warp that starts with thread First.
  void meetInWarp(const abi::Point &At, abi::Request *All, unsigned First,
                  uint32_t Lanes);
  /// Answers threads First to End - 1, which are whole warps.
  void meetAcrossWarps(const abi::Point &At, abi::Request *All, unsigned First,
                       unsigned End);
  /// All is null if the meeting is a plain barrier.
  void meetAll(const abi::Point &At, abi::Request *All);

  // ThreadAtomics.cpp

  int64_t update(abi::Update Does, abi::Number Type, Memory Where,
                 int64_t Address, int64_t Value, int64_t Expected);
  /// The last range in which an atomic was found to be.
  const abi::AtomicWindow &windowAt(Memory Where, int64_t Address) const;

  RunningCore &Core;
  abi::ThreadState State = {};
  /// Null while the threads are iterations of a loop.
  WarpScheduler *Scheduler = nullptr;
  /// The rank while no one thread is running.
  static constexpr unsigned NoThread = ~0U;

private:
  void endTurn();

  /// Returns the host address of an atomic, or null after a report.
  char *admit(Memory Where, int64_t Address, int64_t Bytes);

  /// Returns false if the atomic has to leave never-written data in its place.
  bool followPoison(abi::Update Does, Memory Where, int64_t Address, char *Host,
                    int64_t Bytes, int64_t Value);

  unsigned Count = 0;
  const Site *PollingAt = nullptr;
  /// What Scheduler and Count were when the threads made way.
  WarpScheduler *Suspended = nullptr;
  unsigned SuspendedCount = 0;
  /// In host addresses.
  Region<int64_t> UB;
  std::unique_ptr<ThreadWatch> Watch;
  ThreadStorage Storage;
  /// Threads that are iterations have their variables on the core's own stack,
  /// in the StackBytes from here.
  int64_t StackBegin = 0;
  static constexpr int64_t StackBytes = 4 << 20;
  /// For global memory and for UB.
  std::array<abi::AtomicWindow, 2> Windows = {};
};

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_RUNNINGTHREADS_H
