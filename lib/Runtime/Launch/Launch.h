//===- Launch.h - One run of a kernel ---------------------------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_LAUNCH_LAUNCH_H
#define ASCC_LIB_RUNTIME_LAUNCH_LAUNCH_H

#include "Core/RunningCore.h"
#include <deque>

namespace ascc::runtime {

class Launch : public LaunchState {
public:
  using LaunchState::LaunchState;

  /// Runs every block, then prints what the cores printed and found. Returns
  /// the first finding that fails the launch, if there was any.
  std::optional<Finding> run();

private:
  std::optional<Finding> checkLimits() const;
  /// Returns false after a deadlock.
  bool runCores();
  void addBadPointers(std::vector<checker::Report> &Reports);
  std::vector<checker::Report> collectReports(bool HasEnded);
  Finding describeDeadlock() const;
  std::vector<checker::Report> findRaces() const;
  std::vector<checker::Report> findThreadRaces() const;
  /// Adds what the cores did to what the run knows.
  void account(bool HasFailed);

  std::string profile() const;

  std::deque<RunningCore> Cores;
};

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_LAUNCH_LAUNCH_H
