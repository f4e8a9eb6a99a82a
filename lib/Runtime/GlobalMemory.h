//===- GlobalMemory.h - Device allocations ----------------------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_GLOBALMEMORY_H
#define ASCC_LIB_RUNTIME_GLOBALMEMORY_H

#include "ascc/Checker/Observer.h"
#include <memory>

namespace ascc::runtime {

struct Allocation {
  Region<int64_t> Data;
  /// The addresses that belong to it alone. Most are a margin around Data, so
  /// that an overrun is told from an access to the next allocation.
  int64_t RangeBegin, RangeEnd;
  /// What neither the host API nor an observed instruction has written.
  std::shared_ptr<checker::ByteSet> Unwritten = nullptr;
  /// Its addresses stay reserved for a while, so that a stale pointer is known.
  bool IsFreed = false;
  const Site *FreedAt = nullptr;

  /// Adds notes on where it was allocated and freed.
  Finding noteLife(Finding F) const;
};

/// The allocations at one moment, in order of address.
class AllocationMap {
public:
  explicit AllocationMap(std::vector<Allocation> Sorted)
      : All(std::move(Sorted)) {}
  const Allocation *find(int64_t Address) const;

private:
  std::vector<Allocation> All;
};

/// Returns null if the host has no room.
void *allocateGlobal(size_t Bytes, const Site *Where);
/// Returns false unless Address is the start of a live allocation.
bool freeGlobal(void *Address, const Site *Where);
void markWritten(int64_t Address, const Shape<int64_t> &Bytes);
std::optional<Allocation> findGlobal(const void *Address);
/// For a launch, whose cores then look addresses up without a lock.
std::shared_ptr<const AllocationMap> snapshotGlobal();

inline int64_t addressOf(const void *Pointer) {
  return reinterpret_cast<int64_t>(Pointer);
}
template <typename T = char> T *pointerTo(int64_t Address) {
  return reinterpret_cast<T *>(Address);
}

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_GLOBALMEMORY_H
