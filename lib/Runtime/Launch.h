//===- Launch.h - One run of a kernel ---------------------------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_LAUNCH_H
#define ASCC_LIB_RUNTIME_LAUNCH_H

#include "GlobalMemory.h"
#include "Mailroom.h"
#include "Parcels.h"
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
  /// the first finding, if there was any.
  std::optional<Finding> run();

  const abi::Kernel &Kernel;
  const LaunchConfig Config;
  const void *const Arguments;
  const Target Machine;
  const Layout Variables;
  const std::shared_ptr<const AllocationMap> Allocations;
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

  Mailroom Mail{*this};
  Depot Parcels;
  /// Whether some core has stopped early, so that waiting for it is in vain.
  std::atomic<bool> HasStoppedCore = false;

private:
  std::optional<Finding> checkLimits() const;
  std::optional<Finding> checkPointers() const;
  Finding describeDeadlock() const;
  std::vector<checker::Report> findRaces() const;
  std::vector<checker::Report> findThreadRaces() const;
  /// Adds what the cores did to what the run knows.
  void account() const;

  std::unique_ptr<std::deque<RunningCore>> Cores;
  std::vector<char> SharedBuffers;
};

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_LAUNCH_H
