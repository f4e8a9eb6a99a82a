//===- CoreProfile.h - What one core spends its time on ---------*- C++ -*-===//

#ifndef ASCC_CHECKER_PROFILE_COREPROFILE_H
#define ASCC_CHECKER_PROFILE_COREPROFILE_H

#include "ascc/Checker/Profile/Barriers.h"
#include "ascc/Checker/Profile/Rates.h"

namespace ascc::checker {

class CoreProfile final : public Observer {
public:
  struct PipeUse {
    int64_t Instructions = 0, Bytes = 0, Cycles = 0;
    /// With an even share of global memory.
    int64_t BusyCycles = 0;
  };

  /// What the instructions of one place in the source add up to.
  struct SiteUse {
    int64_t Copies = 0, CopiedBytes = 0, UnalignedCopies = 0;
    /// The fetches that have waited for all computing to end, and for how long.
    int64_t LateFetches = 0, LateCycles = 0;
    /// What it is known to have read through L2.
    int64_t CachedBytes = 0;
    /// Tells apart the lines that the first copies have started on.
    uint64_t FirstLines = 0;
    int64_t VectorCycles = 0, BankCycles = 0;
    int64_t ScalarBytes = 0;
  };

  /// Cores share global memory.
  CoreProfile(ObservedCore &Core, const Rates &Chip, int64_t Cores)
      : Core(Core), Chip(Chip), Cores(Cores) {}

  void beginBlock(int64_t) override;
  void after(const Instruction &I) override;
  void synchronise(const Instruction &I) override;

  /// When its last instruction ends, if each starts as early as its flags
  /// allow.
  int64_t span() const { return std::ranges::max(Free); }

  std::array<PipeUse, NumPipes> Pipes = {};
  std::array<int64_t, NumMemories> PeakBytes = {};
  std::map<const Site *, SiteUse> Sites;
  BarrierUse Barriers;
  /// The parts of global memory that it has read and written, without the gaps
  /// of their strides.
  ByteSet Read, Written;
  int64_t GlobalBytes = 0;
  /// Whether the kernel says itself how to use L2.
  bool HasL2Hint = false;

private:
  void noteCopy(const Access &Global, int64_t Bytes, SiteUse &Use);
  void noteFetch(int64_t Start, SiteUse &Use);

  ObservedCore &Core;
  const Rates &Chip;
  const int64_t Cores;
  /// When each pipe has passed its last flag, and has ended its last work.
  std::array<int64_t, NumPipes> Free = {}, Worked = {};
  /// The sets that no wait has taken, and when each was reached.
  std::vector<std::pair<Flag, int64_t>> Raised;
};

} // namespace ascc::checker

#endif // ASCC_CHECKER_PROFILE_COREPROFILE_H
