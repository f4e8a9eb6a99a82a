//===- ThreadWatch.h - '--sanitizer' in SIMT code ---------------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_THREADWATCH_H
#define ASCC_LIB_RUNTIME_THREADWATCH_H

#include "ascc/Checker/ThreadRace.h"
#include <map>

namespace ascc::runtime {

class RunningCore;

/// Hands each access of a thread to the checks of any plain access, and to that
/// of races between threads.
class ThreadWatch {
public:
  explicit ThreadWatch(RunningCore &Core);

  void beginBlock(const abi::ThreadBlock &Shape);
  void endBlock();
  /// Value is what a store of a scalar stores.
  void access(const abi::PlainAccess &What, int64_t Address, int64_t Bytes,
              uint64_t Value);
  /// An atomic has been checked and made.
  void update(Memory Where, int64_t Address, char *Host, int64_t Bytes,
              bool HasChanged);
  /// Whether the checks know of a load of never-written data in this block.
  bool hasLoadedUnwritten() const;
  /// Whether an atomic finds such data.
  bool findsUnwritten(Memory Where, int64_t Address, const char *Host,
                      int64_t Bytes);
  void barrier();

  checker::ThreadLog Log;

private:
  /// The state of one instruction.
  struct Watched {
    const abi::PlainAccess *What = nullptr;
    abi::Streak Live = {};
    int64_t Bytes = 0;
    checker::ThreadLog::Cursor Last;
  };

  Watched &stateOf(const abi::PlainAccess &What);
  const abi::PlainAccess &atomicAccess(Memory Where, int64_t Bytes, bool Writes);
  void record(Watched &Own, int64_t Address, int64_t Bytes);
  void noticePoison(char *Host, int64_t Bytes, bool IsLocal);
  void reportRaces();

  RunningCore &Core;
  checker::ThreadRaceFinder Races;
  const bool FindsRaces;
  std::map<const abi::PlainAccess *, Watched> Instructions;
  std::array<Watched *, 61> Cache = {};
  std::deque<abi::PlainAccess> Atomics;
};

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_THREADWATCH_H
