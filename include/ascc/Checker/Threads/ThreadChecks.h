//===- ThreadChecks.h - The checks of SIMT code -----------------*- C++ -*-===//

#ifndef ASCC_CHECKER_THREADS_THREADCHECKS_H
#define ASCC_CHECKER_THREADS_THREADCHECKS_H

#include "ascc/Checker/Data/PlainAccesses.h"
#include "ascc/Checker/Data/Uninit.h"
#include "ascc/Checker/InstrumentedCore.h"
#include "ascc/Checker/Threads/AdmittedRanges.h"
#include "ascc/Checker/Threads/ThreadCounts.h"
#include "ascc/Checker/Threads/ThreadMemory.h"
#include "ascc/Checker/Threads/ThreadRace.h"
#include <deque>

namespace ascc::checker {

/// The rank while no one thread is running.
inline constexpr unsigned NoThread = ~0U;

/// Hands the strided runs of a core's threads to the checks of any plain
/// access, and to that of races between threads.
class ThreadChecks {
public:
  /// NumCores share the room for logs.
  ThreadChecks(InstrumentedCore &Core, const CoreOrder &Order,
               PlainAccesses &Plain, UninitCheck &Unwritten,
               const ThreadMemory &Reach, abi::ThreadState &State,
               size_t NumCores);

  void beginBlock(const abi::ThreadBlock &Shape);
  void endBlock();
  void expectFences() { Log.expectFences(); }
  void fence(bool IsOfDevice);
  void barrier();
  void syncThreads(ThreadGroup Threads, bool Orders);

  /// Checks an access that breaks its strided run, and starts the next.
  void access(const abi::PlainAccess &What, abi::ThreadStridedRun &Live,
              int64_t Address, int64_t Bytes, uint64_t Value);
  /// Whether a loop may make its accesses unchecked, and add them afterwards.
  bool admits(const abi::Batch &Loop);
  void add(const abi::PlainAccess &What, const abi::Batch &Loop,
           const abi::BatchedAccess &Own);

  /// An atomic of the running thread, whose address has been checked.
  struct Atomic {
    const Site *Where;
    abi::Update Does;
    Memory Space;
    /// As the kernel has it, and as the host does.
    int64_t Address;
    char *Host;
    int64_t Bytes, Value;
  };
  /// Returns false if it has to leave never-written data in its place.
  bool beforeAtomic(const Atomic &A);
  void afterAtomic(const Atomic &A, bool HasChanged);
  /// Narrows the window of the last atomic to what needs no more checks.
  void narrow(abi::AtomicWindow &Window);
  /// Ends every strided run, and leaves it as new for another core.
  void freeRuns();

  /// Lets the check of 'uninit' see a load before its memory changes.
  void inspect(const abi::PlainAccess &What, int64_t Address, int64_t Bytes);

  const ThreadLog &log() const { return Log; }
  const ThreadCounts &counts() const { return Counts; }

private:
  struct StridedRun {
    const abi::PlainAccess *What;
    abi::ThreadStridedRun *Live;
    /// Its first address, with the rank.
    int64_t First, Bytes;
    bool IsOpen;
  };
  struct Store {
    const abi::PlainAccess *What;
    int64_t Low, Reach, Stride, Bytes, Rows, RowStride;
  };

  ThreadLog::Outcome add(const abi::PlainAccess &What, int64_t Address,
                         ThreadRun &R);
  void collect(const Store &S);
  void forgetAtomics();
  void close(StridedRun &S);
  void closeAll();
  size_t indexOf(const Atomic &A, bool Writes);
  void checkComparand(const Atomic &A);
  bool findsUnwritten(const Atomic &A);
  void reportRaces();
  FlagSet flagsAt(int64_t Host, int64_t Bytes) const;

  InstrumentedCore &Core;
  const CoreOrder &Order;
  PlainAccesses &Plain;
  UninitCheck &Unwritten;
  const ThreadMemory &Reach;
  abi::ThreadState &State;
  const size_t NumCores;
  ThreadLog Log;
  ThreadCounts Counts;
  ThreadRaceFinder Races;
  AdmittedRanges Ranges{Core, Reach};
  std::vector<StridedRun> StridedRuns;
  /// Stores to UB that only a load of poison would make worth announcing.
  std::vector<Store> Deferred;
  std::deque<abi::PlainAccess> Atomics;
  /// See abi::AtomicWindow. A mark is a position in Atomics, from 1 on.
  std::vector<unsigned char> Logged;
  std::vector<size_t> MarkedWords;
  size_t LastMark = 0;
};

} // namespace ascc::checker

#endif // ASCC_CHECKER_THREADS_THREADCHECKS_H
