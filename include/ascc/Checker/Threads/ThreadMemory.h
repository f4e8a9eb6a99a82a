//===- ThreadMemory.h - What threads' plain pointers reach ------*- C++ -*-===//

#ifndef ASCC_CHECKER_THREADS_THREADMEMORY_H
#define ASCC_CHECKER_THREADS_THREADMEMORY_H

#include "ascc/Target/Hardware.h"
#include <optional>

namespace ascc::checker {

/// In host addresses.
struct ThreadMemory {
  struct Range {
    int64_t Begin = 0, Bytes = 0;

    bool contains(int64_t Address) const {
      return uint64_t(Address) - uint64_t(Begin) < uint64_t(Bytes);
    }
  };

  bool isInUB(int64_t Address) const { return UB.contains(Address); }
  bool isPrivate(int64_t Address) const {
    return Stack.contains(Address) || Storage.contains(Address);
  }

  /// The host address behind a pointer into a memory, or a plain one.
  int64_t locate(Memory Where, int64_t Address) const {
    return Where == Memory::UB ? UB.Begin + int32_t(Address) : Address;
  }

  /// Where a plain pointer points, unless that is nowhere.
  std::optional<Memory> memoryAt(int64_t Address) const {
    // As on the device, the lowest addresses are nowhere.
    if (uint64_t(Address) < 1 << 16)
      return std::nullopt;
    return isInUB(Address)      ? Memory::UB
           : isPrivate(Address) ? Memory::Private
                                : Memory::GM;
  }

  Range UB;
  /// Threads that are iterations have their variables on the core's own stack.
  Range Stack;
  /// What threads keep while they wait.
  Range Storage;
};

} // namespace ascc::checker

#endif // ASCC_CHECKER_THREADS_THREADMEMORY_H
