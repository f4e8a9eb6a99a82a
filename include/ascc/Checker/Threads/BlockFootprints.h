//===- BlockFootprints.h - What whole blocks of threads touch ---*- C++ -*-===//
//
// In most kernels each block has a piece of each array to itself, next to that
// of the block before. The pieces of thousands of blocks then join into a few,
// and a look at those rules races out.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_CHECKER_THREADS_BLOCKFOOTPRINTS_H
#define ASCC_CHECKER_THREADS_BLOCKFOOTPRINTS_H

#include "ascc/Checker/Cores/Footprints.h"
#include <span>

namespace ascc::checker {

struct ThreadRun;

class BlockFootprints {
public:
  /// Takes all runs of the next block in global memory.
  void add(std::span<const ThreadRun> Runs);
  /// Takes those of the next core.
  void add(const BlockFootprints &Later);

  /// False once the pieces have not joined, or threads may have raced.
  bool areComplete() const { return AreComplete; }
  /// Whether no byte is written by one thread and touched by another.
  bool areApart() const;

  /// Calls Each(MemoryUse). It may leave out reads of what is written.
  template <typename Function> void forEachUse(Function Each) const {
    for (const OfSite &Own : Sites)
      for (const MemoryUse &Piece : Own.Pieces)
        Each(Piece);
  }

private:
  struct OfSite {
    const Site *Where;
    MemoryUse::Kind Does;
    /// Tells the runs of one line in a block apart.
    size_t Position;
    std::vector<MemoryUse> Pieces;
  };

  void add(const Site *Where, size_t Position, const MemoryUse &Next);

  std::vector<OfSite> Sites;
  bool AreComplete = true;
};

} // namespace ascc::checker

#endif // ASCC_CHECKER_THREADS_BLOCKFOOTPRINTS_H
