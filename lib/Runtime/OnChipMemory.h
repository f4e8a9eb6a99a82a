//===- OnChipMemory.h - The memories of one core ----------------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_ONCHIPMEMORY_H
#define ASCC_LIB_RUNTIME_ONCHIPMEMORY_H

#include "ascc/Machine/Hardware.h"

namespace ascc::runtime {

/// Borrows the memories from a pool. Only the pages that are touched exist.
class OnChipMemory {
public:
  OnChipMemory() = default;
  OnChipMemory(const OnChipMemory &) = delete;
  OnChipMemory &operator=(const OnChipMemory &) = delete;
  ~OnChipMemory() { release(); }

  void acquire();
  void release();

  char *base(Memory M) const { return Range + size_t(M) * Spacing; }

private:
  /// Twice the largest memory, so that a stray scalar access harms no other.
  static constexpr size_t Spacing = 2 << 20;
  char *Range = nullptr;
};

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_ONCHIPMEMORY_H
