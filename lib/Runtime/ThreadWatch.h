//===- ThreadWatch.h - The checks of SIMT code ------------------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_THREADWATCH_H
#define ASCC_LIB_RUNTIME_THREADWATCH_H

#include "ascc/Checker/ThreadRace.h"

namespace ascc::runtime {

class RunningCore;

/// Hands the streaks of a core's threads to the checks of any plain access, and
/// to that of races between threads.
class ThreadWatch {
public:
  explicit ThreadWatch(RunningCore &Core);

  void beginBlock(const abi::ThreadBlock &Shape);
  void endBlock();
  void expectFences() { Log.expectFences(); }
  void fence(bool IsOfDevice);
  void barrier();
  void meet(checker::Party Threads, bool Orders);

  /// Checks an access that breaks its streak, and starts the next.
  void access(const abi::PlainAccess &What, abi::ThreadStreak &Live,
              int64_t Address, int64_t Bytes, uint64_t Value);
  /// An atomic has been checked and made.
  void update(Memory Where, int64_t Address, int64_t Bytes, bool HasChanged);
  /// Ends every streak, and leaves it as new for another core.
  void freeStreaks();

  /// Lets the check of 'uninit' see a load before its memory changes.
  void inspect(const abi::PlainAccess &What, int64_t Address, int64_t Bytes);
  /// Whether an atomic finds never-written data.
  bool findsUnwritten(Memory Where, int64_t Address, int64_t Bytes);
  bool hasLoadedUnwritten() const;

  const checker::ThreadLog &log() const { return Log; }

private:
  struct Streak {
    const abi::PlainAccess *What;
    abi::ThreadStreak *Live;
    /// Its first address, with the rank.
    int64_t First, Bytes;
    bool IsOpen;
  };
  struct Store {
    const abi::PlainAccess *What;
    int64_t Low;
    Shape<int64_t> Bytes;
  };

  void add(const abi::PlainAccess &What, int64_t Address,
           checker::ThreadRun &R);
  void close(Streak &S);
  void closeAll();
  const abi::PlainAccess &atomicAccess(Memory Where, int64_t Bytes,
                                       bool Writes);
  void reportRaces();
  checker::FlagSet flagsAt(int64_t Host, int64_t Bytes) const;

  RunningCore &Core;
  checker::ThreadLog Log;
  checker::ThreadRaceFinder Races;
  std::vector<Streak> Streaks;
  /// Stores to UB that only a load of poison would make worth announcing.
  std::vector<Store> Deferred;
  std::deque<abi::PlainAccess> Atomics;
};

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_THREADWATCH_H
