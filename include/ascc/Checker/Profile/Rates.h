//===- Rates.h - The documented rates of a product --------------*- C++ -*-===//

#ifndef ASCC_CHECKER_PROFILE_RATES_H
#define ASCC_CHECKER_PROFILE_RATES_H

#include "ascc/Checker/Observer.h"
#include "ascc/Target/Products.h"

namespace ascc::checker {

/// docs/profile.md names the manual's page for each figure.
struct Rates {
  ProductId Product;
  double CyclesPerMicrosecond;
  /// In bytes per microsecond, for all cores together.
  double GlobalMemory, L2;
  int64_t L2Bytes;
  /// In bytes per cycle.
  int64_t ToL0A, ToL0B;
  /// How many floats along K the cube takes in a cycle.
  int64_t FloatDepth;
  /// The groups of UB's banks, and how many reads each serves in a cycle.
  int64_t BankGroups, ReadPorts;
  /// Whether a copy is slower if it starts inside a line.
  bool WantsWholeLines;
};

/// Global memory takes requests by lines of this size.
inline constexpr int64_t RequestBytes = 512;
/// From this size on, a copy reaches its full rate.
inline constexpr int64_t LongCopyBytes = 16 << 10;

/// Null if the vendor publishes none.
const Rates *ratesOf(const Product &Chip);

struct Cost {
  int64_t BytesRead = 0, BytesWritten = 0;
  /// Those of the two that are in global memory.
  int64_t GlobalBytes = 0;
  /// The least that the instruction keeps its pipe busy, apart from waiting for
  /// global memory.
  int64_t Cycles = 0;

  /// The same, if so many cores share global memory evenly.
  int64_t cyclesAmong(int64_t Cores, const Rates &Chip) const;
};

Cost costOf(const Instruction &I, const Rates &Chip);

/// How many cycles a repeat of a vector instruction needs to reach its banks.
int64_t bankCyclesOf(const Instruction &I, const Rates &Chip);

} // namespace ascc::checker

#endif // ASCC_CHECKER_PROFILE_RATES_H
