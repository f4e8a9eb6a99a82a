//===- CoreRace.h - The 'core-race' check -----------------------*- C++ -*-===//
//
// Each core only lists what it touches of global memory. The lists are compared
// once the launch is over, so no report depends on which core was faster.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_CHECKER_CORES_CORERACE_H
#define ASCC_CHECKER_CORES_CORERACE_H

#include "ascc/Checker/Cores/CacheLines.h"
#include "ascc/Checker/Cores/Footprints.h"

namespace ascc::checker {

/// What one core has done, as FootprintLog and DataCache list it.
struct CoreHistory {
  const CoreOrder &Order;
  const std::vector<Footprint> &Accesses, &Stretched, &DirtyLines;
};

/// Global memory that the cores use to wait for each other.
struct SyncMemory {
  /// What they poll.
  ByteSet Flags;
  /// The workspaces of the APIs, which each core may clear.
  ByteSet Counters;
};

struct Race {
  enum Kind : uint8_t {
    Conflict,
    /// Both write the same bytes.
    SameBytes,
    /// A core that stores nothing reads what the other updates atomically.
    UnusedRead,
    /// The two are in order, but one of them is in a cache.
    StaleCache,
    /// The two share just a cache line.
    SharedLine,
  };
  struct Side {
    /// A position in the list of cores.
    size_t Core;
    const Footprint *What;
  } Earlier, Later;
  int64_t Address;
  Kind Is;

  bool isHarmless() const { return Is == SameBytes || Is == UnusedRead; }
  /// Other names the core of the earlier side.
  Finding describe(const Message &Other) const;
};

/// One race for each pair of sites. Global memory has to be as the launch left
/// it.
std::vector<Race> findRaces(const std::vector<CoreHistory> &Cores,
                            const SyncMemory &Shared, const CacheLines &Grid);

} // namespace ascc::checker

#endif // ASCC_CHECKER_CORES_CORERACE_H
