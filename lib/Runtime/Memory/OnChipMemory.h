//===- OnChipMemory.h - The memories of one core ----------------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_MEMORY_ONCHIPMEMORY_H
#define ASCC_LIB_RUNTIME_MEMORY_ONCHIPMEMORY_H

#include "ascc/Target/Hardware.h"
#include <algorithm>
#include <array>

namespace ascc::runtime {

/// Borrows the memories from a pool. Only the pages that are touched exist.
class OnChipMemory {
public:
  /// Twice the largest memory, so that a stray scalar access harms no other.
  static constexpr int64_t Spacing = 2 << 20;

  OnChipMemory() = default;
  OnChipMemory(const OnChipMemory &) = delete;
  OnChipMemory &operator=(const OnChipMemory &) = delete;
  ~OnChipMemory() { release(); }

  void acquire();
  void release();

  char *base(Memory M) const { return Own.Range + size_t(M) * Spacing; }

  /// Makes the first Bytes of a memory hold poison.
  void poison(Memory M, int64_t Bytes);
  /// The bytes before End may no longer hold it.
  void markUsed(Memory M, int64_t End) {
    Own.Used[size_t(M)] = std::max(Own.Used[size_t(M)], End);
  }

  struct Mapping {
    char *Range = nullptr;
    /// Poison lies from the one to the other.
    std::array<int64_t, NumMemories> Used = {}, Poisoned = {};
  };

private:
  Mapping Own;
};

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_MEMORY_ONCHIPMEMORY_H
