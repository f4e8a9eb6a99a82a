//===- PinnedMemory.h - What aclrtMallocHost has given ----------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_MEMORY_PINNEDMEMORY_H
#define ASCC_LIB_RUNTIME_MEMORY_PINNEDMEMORY_H

#include "acl/acl_base.h"
#include "ascc/Checker/Cores/Footprints.h"

namespace ascc::runtime::pinned {

/// Returns null if the host has no room.
void *allocate(size_t Bytes, const Site *Where);
/// Returns false unless Address is the start of a live allocation.
bool free(void *Address);
std::optional<Region<int64_t>> find(int64_t Address);

/// Keeps the host from the pages that a copy wholly uses, until that has ended.
void guard(const checker::MemoryUse &Bytes, aclrtStream Stream,
           uint64_t Number);
/// HasEnded takes the stream and the number of a copy.
void releaseEnded(const std::function<bool(aclrtStream, uint64_t)> &HasEnded);
/// Lets the host go on after it has touched such a page. Returns what the copy
/// does to it, or nothing if it is no such page.
std::optional<checker::MemoryUse::Kind> release(int64_t Address);

/// Lifts the guards of some bytes, for as long as the runtime copies them.
class Unguarded {
public:
  Unguarded(int64_t Begin, int64_t End);
  Unguarded(const Unguarded &) = delete;
  Unguarded &operator=(const Unguarded &) = delete;
  ~Unguarded();

private:
  int64_t Begin, End;
};

} // namespace ascc::runtime::pinned

#endif // ASCC_LIB_RUNTIME_MEMORY_PINNEDMEMORY_H
