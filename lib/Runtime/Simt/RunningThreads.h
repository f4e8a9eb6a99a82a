//===- RunningThreads.h - The SIMT threads of a core ------------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_SIMT_RUNNINGTHREADS_H
#define ASCC_LIB_RUNTIME_SIMT_RUNNINGTHREADS_H

#include "ThreadHost.h"
#include "ThreadStorage.h"
#include "ascc/ABI/Threads.h"
#include "ascc/Machine/Instruction.h"

namespace ascc::runtime {

using checker::NoThread;

template <typename Function> void forEachLane(uint32_t Lanes, Function Each) {
  for (; Lanes; Lanes &= Lanes - 1)
    Each(unsigned(__builtin_ctz(Lanes)));
}

/// What the threads of a block share, however they take their turns.
class RunningThreads {
public:
  explicit RunningThreads(ThreadHost &Core) : Core(Core) {}

  /// Whether all that can run have only been polling, in their last turn.
  bool areIdle() const { return PollingAt; }
  const Site *pollingAt() const { return PollingAt; }
  void setIdle(const Site *Where) { PollingAt = Where; }

  /// Null unless threads are running, and checked.
  checker::ThreadChecks *checks() const {
    return Count ? Checks.get() : nullptr;
  }
  /// Null if none have.
  const checker::ThreadLog *log() const {
    return Checks ? &Checks->log() : nullptr;
  }
  const checker::ThreadCounts *counts() const {
    return Checks ? &Checks->counts() : nullptr;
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
  const checker::ThreadMemory &memory() const { return Reach; }
  int64_t originOf(Memory M) const;

  void reportMisuse(abi::Misuse What, int64_t Given, int64_t Limit);

  // SyncPoints.cpp

  /// Answers the lanes in a mask of the warp that starts with thread First.
  void meetInWarp(const abi::Point &At, abi::Request *All, unsigned First,
                  uint32_t Lanes);
  /// Answers threads First to End - 1, which are whole warps.
  void meetAcrossWarps(const abi::Point &At, abi::Request *All, unsigned First,
                       unsigned End);
  /// All is null if the sync point is a plain barrier.
  void meetAll(const abi::Point &At, abi::Request *All);

  // ThreadAtomics.cpp

  int64_t update(abi::Update Does, abi::Number Type, Memory Where,
                 int64_t Address, int64_t Value, int64_t Expected);
  /// The last range in which an atomic was found to be.
  const abi::AtomicWindow &windowAt(Memory Where, int64_t Address) const;

  ThreadHost &Core;
  abi::ThreadState State = {.Rank = NoThread};
  /// Whether some thread has done more than to poll, since this was cleared.
  bool HasWorked = true;

protected:
  void beginBlock(const abi::ThreadBlock &Shape, int64_t StackEnd);
  void endBlock();

  unsigned Count = 0;

private:
  /// Returns the host address of an atomic, or null after a report.
  char *admit(Memory Where, int64_t Address, int64_t Bytes);

  const Site *PollingAt = nullptr;
  checker::ThreadMemory Reach;
  std::unique_ptr<checker::ThreadChecks> Checks;
  ThreadStorage Storage;

  /// For global memory and for UB.
  std::array<abi::AtomicWindow, 2> Windows = {};
};

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_SIMT_RUNNINGTHREADS_H
