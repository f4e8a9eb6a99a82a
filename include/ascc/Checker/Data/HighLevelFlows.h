//===- HighLevelFlows.h - Where a call takes bad data -----------*- C++ -*-===//

#ifndef ASCC_CHECKER_DATA_HIGHLEVELFLOWS_H
#define ASCC_CHECKER_DATA_HIGHLEVELFLOWS_H

#include "ascc/Checker/Observer.h"

namespace ascc::checker {

struct SpoiledResult {
  Piece Bytes;
  /// If not, the bad data may end up anywhere in them, and shows where it does.
  bool IsCertain;
};

/// The results of a high-level call that depend on some bytes of one of its
/// sources. All bytes are offsets in UB, and Bad lies within one run.
std::vector<SpoiledResult> findSpoiledByCall(const Instruction &I,
                                             const Access &Src, Piece Bad);

} // namespace ascc::checker

#endif // ASCC_CHECKER_DATA_HIGHLEVELFLOWS_H
