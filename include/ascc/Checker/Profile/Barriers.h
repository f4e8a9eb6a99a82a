//===- Barriers.h - Finding barriers that order nothing ---------*- C++ -*-===//

#ifndef ASCC_CHECKER_PROFILE_BARRIERS_H
#define ASCC_CHECKER_PROFILE_BARRIERS_H

#include "ascc/Checker/Observer.h"
#include <map>

namespace ascc::checker {

/// A barrier on PIPE_V is needed if a vector instruction behind it conflicts
/// with one before it. Any other is needed if its pipe has had work since the
/// last.
class BarrierUse {
public:
  struct Counts {
    int64_t Passed = 0, Needed = 0;
  };

  void work(const Instruction &I);
  void barrier(const Instruction &I);

  std::map<const Site *, Counts> BySite;

private:
  struct Span {
    int64_t Begin, End;
    bool Writes;
  };

  /// Since the last barrier on each pipe, and since the last on all.
  std::array<bool, NumPipes> HasWorked = {};
  bool HasAnyWorked = false;
  /// What vector instructions have touched since the last needed barrier. The
  /// first NumBefore were before the one that is still in doubt.
  std::vector<Span> Unordered;
  size_t NumBefore = 0;
  const Site *InDoubt = nullptr;
};

} // namespace ascc::checker

#endif // ASCC_CHECKER_PROFILE_BARRIERS_H
