//===- RunOverlaps.h - Ruling races out without a close look ----*- C++ -*-===//

#ifndef ASCC_CHECKER_THREADS_RUNOVERLAPS_H
#define ASCC_CHECKER_THREADS_RUNOVERLAPS_H

#include "ascc/Checker/Threads/ThreadLog.h"
#include <span>

namespace ascc::checker {

/// A run, with the bytes that it lies in.
struct RunSpan {
  int64_t Begin, End;
  const ThreadRun *Run;
  const ThreadBlock *Block;
};

/// Whether each thread writes with one run just what it touches with another,
/// as in 'z[i] += x'. Both are of one block.
bool standsFor(const ThreadRun &Store, const ThreadRun &Other);

/// Whether all the runs are alike, and give each thread bytes of its own.
bool arePrivate(std::span<const RunSpan> Spans);

/// Whether a look at each pair of runs in one block rules races out.
bool areFewAndApart(std::span<const ThreadRun> Runs);

/// False if no byte is written by one thread and touched by another. The spans
/// are sorted, and none goes past End.
bool mayBeContested(std::span<const RunSpan> Spans, int64_t End);

} // namespace ascc::checker

#endif // ASCC_CHECKER_THREADS_RUNOVERLAPS_H
