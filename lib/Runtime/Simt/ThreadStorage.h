//===- ThreadStorage.h - The private memory of SIMT threads -----*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_SIMT_THREADSTORAGE_H
#define ASCC_LIB_RUNTIME_SIMT_THREADSTORAGE_H

#include "ascc/Support/Address.h"
#include <cstdint>
#include <memory>
#include <vector>

namespace ascc::runtime {

/// Holds what the threads of one block keep while they wait: their variables,
/// coroutine frames or stacks. Only the pages that are touched exist.
class ThreadStorage {
public:
  static constexpr int64_t Capacity = int64_t{1} << 30;

  /// Returns null if there is no room.
  void *allocate(int64_t Bytes, int64_t Alignment);
  /// Frees everything, for whichever block this host thread runs next.
  void release() {
    if (Range)
      makeSpare();
  }
  int64_t begin() const { return addressOf(Range.get()); }
  int64_t used() const { return Used; }

private:
  struct Unmap {
    void operator()(char *Range) const;
  };
  using Mapping = std::unique_ptr<char, Unmap>;
  static std::vector<Mapping> &spare();
  void makeSpare();

  Mapping Range;
  int64_t Used = 0;
};

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_SIMT_THREADSTORAGE_H
