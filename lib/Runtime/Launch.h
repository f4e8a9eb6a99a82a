//===- Launch.h - One run of a kernel ---------------------------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_LAUNCH_H
#define ASCC_LIB_RUNTIME_LAUNCH_H

#include "GlobalMemory.h"
#include "KernelOutput.h"
#include "Mailroom.h"
#include "Parcels.h"
#include "PolledFlags.h"
#include "SiteTable.h"
#include "ascc/Checker/Report.h"
#include "ascc/Machine/Layout.h"
#include <atomic>
#include <deque>

namespace ascc::runtime {

class RunningCore;

/// What stood between <<< and >>>.
struct LaunchConfig {
  abi::Extent3 Grid, Threads;
  int64_t DynamicBytes;
  void *Stream;
  const Site *Where;
  int64_t TilingKey;
  /// What SetKernelMode asks of a kernel whose kind is open.
  CoreKind Mode;
};

class Launch {
public:
  Launch(const abi::Kernel &Kernel, const LaunchConfig &Config,
         const void *Arguments);
  Launch(const Launch &) = delete;
  Launch &operator=(const Launch &) = delete;
  ~Launch();

  /// Runs every block, then prints what the cores printed and found. Returns
  /// the first finding that fails the launch, if there was any.
  std::optional<Finding> run();

  const abi::Kernel &Kernel;
  const LaunchConfig Config;
  const void *const Arguments;
  const NpuTarget Target;
  const Layout Variables;
  const int64_t Blocks;

  /// How many cores of each kind a block takes.
  const int64_t CubeCores, VectorCores;
  /// How many blocks can run at once.
  const int64_t Groups;

  const std::deque<RunningCore> &cores() const { return *Cores; }
  /// Where a core stands among cores().
  size_t positionOf(int64_t Group, int64_t SubIndex, bool IsCube) const {
    return Group * (CubeCores + VectorCores) + (IsCube ? 0 : CubeCores) +
           SubIndex;
  }
  /// The mailbox that the cores of a block share.
  char *sharedBuffer(int64_t Group);

  /// Whether flags in memory order its cores. They then share one thread.
  bool followsFlags() const { return FollowsFlags; }
  void addCounters(int64_t Begin, int64_t End);

  DeviceAccess Global;
  /// The arguments that point to no live allocation.
  std::vector<int64_t> BadPointers;
  SiteTable Sites;
  KernelOutput Output;
  RaisedFlags Flags;
  checker::SyncMemory Shared;
  /// Counts the turns in which a core has done more than to poll in vain.
  std::atomic<uint64_t> Work = 0;
  /// How many cores sleep until that changes.
  std::atomic<int> Pollers = 0;
  Mailroom Mail{*this};
  Depot Parcels;
  /// Whether some core has stopped early, so that waiting for it is in vain.
  std::atomic<bool> HasStoppedCore = false;

private:
  std::optional<Finding> checkLimits() const;
  std::vector<int64_t> pointers() const;
  void addBadPointers(std::vector<checker::Report> &Reports);
  std::vector<checker::Report> collectReports(bool HasEnded);
  Finding describeDeadlock() const;
  std::vector<checker::Report> findRaces() const;
  std::vector<checker::Report> findThreadRaces() const;
  /// Adds what the cores did to what the run knows.
  void account(bool HasFailed);

  const bool FollowsFlags;
  std::mutex CountersLock;
  std::unique_ptr<std::deque<RunningCore>> Cores;
  std::vector<char> SharedBuffers;
};

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_LAUNCH_H
