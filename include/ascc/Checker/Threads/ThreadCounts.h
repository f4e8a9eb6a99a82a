//===- ThreadCounts.h - How much SIMT threads have done ---------*- C++ -*-===//

#ifndef ASCC_CHECKER_THREADS_THREADCOUNTS_H
#define ASCC_CHECKER_THREADS_THREADCOUNTS_H

#include <cstdint>

namespace ascc::checker {

struct ThreadCounts {
  struct OfMemory {
    int64_t Loads = 0, Stores = 0, Atomics = 0;
  };

  int64_t Threads = 0;
  /// Each counts once for its block.
  int64_t Barriers = 0;
  OfMemory Global, Local;
};

} // namespace ascc::checker

#endif // ASCC_CHECKER_THREADS_THREADCOUNTS_H
