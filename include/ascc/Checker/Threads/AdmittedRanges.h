//===- AdmittedRanges.h - Whether a batch needs no checks -------*- C++ -*-===//

#ifndef ASCC_CHECKER_THREADS_ADMITTEDRANGES_H
#define ASCC_CHECKER_THREADS_ADMITTEDRANGES_H

#include "ascc/ABI/Threads.h"
#include "ascc/Checker/InstrumentedCore.h"
#include "ascc/Checker/Threads/ThreadMemory.h"

namespace ascc::checker {

/// The variables and allocations that batches of accesses have lately been in.
class AdmittedRanges {
public:
  AdmittedRanges(const InstrumentedCore &Core, const ThreadMemory &Reach)
      : Core(Core), Reach(Reach) {}

  /// Whether the accesses are all aligned and in bounds, and none is a load of
  /// what may never have been written. It reports nothing.
  bool admits(const abi::Batch &Loop, const abi::BatchedAccess &Own);
  void clear() { NumFound = 0; }

private:
  struct Range {
    Memory Space;
    /// As the kernel has them.
    int64_t Begin, End;
    bool MayBeUnwritten;
  };

  const Range *find(Memory Space, int64_t Address);
  std::optional<Range> rangeAround(Memory Space, int64_t Address) const;

  const InstrumentedCore &Core;
  const ThreadMemory &Reach;
  std::array<Range, 8> Recent = {};
  size_t NumFound = 0;
};

} // namespace ascc::checker

#endif // ASCC_CHECKER_THREADS_ADMITTEDRANGES_H
