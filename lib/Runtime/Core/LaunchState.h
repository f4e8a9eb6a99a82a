//===- LaunchState.h - What the cores of a launch share ---------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_CORE_LAUNCHSTATE_H
#define ASCC_LIB_RUNTIME_CORE_LAUNCHSTATE_H

#include "Memory/GlobalMemory.h"
#include "Output/KernelOutput.h"
#include "SiteTable.h"
#include "Sync/CrossCoreSync.h"
#include "Sync/RemoteWrites.h"
#include "ascc/Checker/Cores/CacheLines.h"
#include "ascc/Checker/Cores/PolledFlags.h"
#include "ascc/Machine/Layout.h"
#include <atomic>

namespace ascc::runtime {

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

class LaunchState : public LaunchGeometry {
public:
  LaunchState(const abi::Kernel &Kernel, const LaunchConfig &Config,
              const void *Arguments);
  LaunchState(const LaunchState &) = delete;
  LaunchState &operator=(const LaunchState &) = delete;

  /// The values of the arguments that are pointers.
  std::vector<int64_t> pointers() const;
  /// The SSBuffer that the cores of a block share.
  char *sharedBuffer(int64_t Group);
  void addCounters(int64_t Begin, int64_t End);

  const abi::Kernel &Kernel;
  const LaunchConfig Config;
  const void *const Arguments;
  const Layout Variables;
  /// Whether flags in memory order its cores. They then share one thread.
  const bool FollowsFlags;

  DeviceAccess Global;
  const checker::CacheLines Lines{lentRanges()};
  /// The arguments that point to no live allocation.
  std::vector<int64_t> BadPointers;
  SiteTable Sites;
  KernelOutput Output;
  checker::RaisedFlags Flags;
  checker::SyncMemory Shared;
  /// Counts the turns in which a core has done more than to poll in vain.
  std::atomic<uint64_t> Work = 0;
  /// How many cores sleep until that changes.
  std::atomic<int> Pollers = 0;
  CrossCoreSync CrossCore{*this};
  RemoteWriteQueue RemoteWrites;
  /// Whether some core has stopped early, so that waiting for it is in vain.
  std::atomic<bool> HasStoppedCore = false;

protected:
  std::vector<char> SharedBuffers;

private:
  std::mutex CountersLock;
};

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_CORE_LAUNCHSTATE_H
