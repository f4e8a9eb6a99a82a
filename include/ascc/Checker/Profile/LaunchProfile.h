//===- LaunchProfile.h - The profile of a launch ----------------*- C++ -*-===//

#ifndef ASCC_CHECKER_PROFILE_LAUNCHPROFILE_H
#define ASCC_CHECKER_PROFILE_LAUNCHPROFILE_H

#include "ascc/Checker/Profile/CoreProfile.h"
#include "ascc/Checker/Threads/ThreadCounts.h"
#include "ascc/Findings/Advice.h"

namespace ascc::checker {

struct LaunchProfile {
  /// The cores of one kind.
  struct Cores {
    CoreKind Kind;
    /// How many the product has.
    int64_t Available;
    std::vector<const CoreProfile *> Used;

    const CoreProfile &slowest() const;
    /// The average work of those used, as a percentage of the slowest's.
    int64_t averagePercent() const;
  };

  struct Remark {
    Advice Is;
    const Site *Where;
    Message Text;
    /// A guess at what it costs one core, which only puts remarks in order.
    double Cycles;
  };

  /// What all cores together ask of global memory, in bytes.
  struct Traffic {
    int64_t Moved = 0;
    /// Each byte counts once, and none that the launch writes counts as read.
    int64_t Read = 0, Written = 0;
    /// The part of Moved that is known to be read through L2.
    int64_t Cached = 0;

    /// How much of what is written finds no room in L2.
    int64_t writtenBack(const Rates &Chip) const;
  };

  Traffic traffic() const;
  /// The lines that a user reads.
  std::string print() const;
  /// Costliest first.
  std::vector<Remark> advise(const Traffic &Global) const;

  const NpuTarget &Target;
  const Rates &Chip;

  const Site *Launched;
  /// What its SIMT vector functions have done on each core that has run any.
  std::vector<ThreadCounts> Threads;
  bool HasThreads;
  std::vector<Cores> ByKind;
};

/// The lines of a profile about the threads of some cores.
std::string printThreads(std::span<const ThreadCounts> OfCores);

} // namespace ascc::checker

#endif // ASCC_CHECKER_PROFILE_LAUNCHPROFILE_H
