//===- LaunchInterface.cpp - How the host starts a kernel -----------------===//

#include "Acl/HostState.h"
#include "Core/RunningCore.h"
#include "Launch/Launch.h"
#include "Process/Reports.h"
#include "ascc/Findings/Messages/Launch.h"

using namespace ascc;
using namespace ascc::runtime;

/// A stack, because the arguments of one launch may make another.
static thread_local std::vector<LaunchConfig> Configured;
/// The blocks and the place of the ICPU_RUN_KF that is running.
static thread_local std::optional<std::pair<int64_t, const Site *>> PlainCalls;
static thread_local int64_t TilingKey;
static thread_local CoreKind Mode = CoreKind::Coupled;
static thread_local bool WasRefused;

void __ascc_set_tiling_key(abi::Int Key) noexcept { TilingKey = Key; }

void __ascc_set_kernel_mode(abi::Int Cores) noexcept {
  Mode = Cores == 1   ? CoreKind::Cube
         : Cores == 2 ? CoreKind::Vector
                      : CoreKind::Coupled;
}

void __ascc_begin_plain_calls(abi::Int Blocks) noexcept {
  PlainCalls = {Blocks, takeSite()};
}

void __ascc_end_plain_calls() noexcept { PlainCalls.reset(); }

void __ascc_configure_launch(const abi::Extent3 &Grid,
                             const abi::Extent3 &Threads, abi::Int DynamicBytes,
                             void *Stream) noexcept {
  Configured.push_back(
      {Grid, Threads, DynamicBytes, Stream, takeSite(), TilingKey, Mode});
}

void __ascc_launch(const abi::Kernel *Kernel, const void *Arguments) noexcept {
  // A call through a pointer has not been configured at all.
  if (Configured.empty())
    __ascc_configure_launch({abi::PlainCall, 1, 1}, {1, 1, 1}, 0, nullptr);
  WasRefused = true;
  LaunchConfig Config = Configured.back();
  Configured.pop_back();
  if (Config.Grid.X == abi::PlainCall) {
    if (!PlainCalls)
      return publish(Finding{Config.Where ? Config.Where : Kernel->Declared,
                             msg::PlainCall(Kernel->Name)});
    std::tie(Config.Grid.X, Config.Where) = *PlainCalls;
  } else {
    checkDevice("a launch", Config.Where);
  }
  if (!checkStream(Config.Stream, Config.Where))
    return;
  Launch Run(*Kernel, Config, Arguments);
  const std::optional<Finding> Fault = Run.run();
  if (Fault)
    failStream(Config.Stream, *Fault, /*OnCubeCore=*/Run.CubeCores != 0);
  WasRefused = Fault && Fault->Broken == Rule::Launch;
  __ascc_site = nullptr;
}

// exported_kernels.h declares this.
extern "C" uint32_t __ascc_launch_status() noexcept {
  return WasRefused ? ACL_ERROR_RT_PARAM_INVALID : ACL_SUCCESS;
}
