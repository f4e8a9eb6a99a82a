//===- ThreadRace.h - The 'thread-race' check -------------------*- C++ -*-===//
//
// Two accesses are ordered if their threads meet at a barrier in between, or if
// the first is handed over: a fence and a write of a flag follow it, and a read
// of that flag precedes the second. Other threads may hand it on in between.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_CHECKER_THREADS_THREADRACE_H
#define ASCC_CHECKER_THREADS_THREADRACE_H

#include "ascc/Checker/Threads/RunOverlaps.h"

namespace ascc::checker {

/// "thread 5", or "thread (1, 2, 0)" in a block of several dimensions.
Message nameThread(unsigned Rank, const abi::Extent3 &Threads);

struct ThreadRace {
  struct Side {
    const Site *Where;
    ThreadAccessKind Does;
    Message Thread;
    int64_t Block;
  } Sides[2];
  /// A host address.
  int64_t Address;

  Finding describe(const Location &At) const;
};

/// Gives one race for each pair of sites, however often it is asked.
class ThreadRaceFinder {
public:
  /// Scope the accesses in UB since the last barrier.
  std::vector<ThreadRace> findInUB(const ThreadLog &Log);
  std::vector<ThreadRace>
  findInGlobalMemory(const std::vector<const ThreadLog *> &Logs);
  /// Whether that had to leave out accesses that may race.
  bool isIncomplete() const { return IsIncomplete; }

private:
  using Span = RunSpan;
  struct Touch;

  /// Empties Spans. Returns those with rows, if these need a closer look.
  std::vector<Span> findTouches(std::vector<Touch> &Touches);
  std::vector<ThreadRace> findInSpans();
  static std::vector<Touch> findContested(const Span *First, const Span *Last,
                                          int64_t End);
  static void findReleases(std::vector<Touch> &Touches);
  bool readsFlagOf(const Touch &From, const Touch &To) const;
  bool areOrdered(const Touch &A, const Touch &B) const;
  void compare(const Touch &A, const Touch &B);
  void compareAll(const Touch *First, const Touch *Last);

  FlagRelays Relays = {};
  bool IsIncomplete = false;
  std::vector<Span> Spans;
  std::vector<ThreadRace> Found;
  std::vector<std::pair<const Site *, const Site *>> Known;
};

} // namespace ascc::checker

#endif // ASCC_CHECKER_THREADS_THREADRACE_H
