//===- HostedInterface.cpp - Launches from Python -------------------------===//

#include "Acl/HostState.h"
#include "Launch/Interrupts.h"
#include "Memory/LentTensors.h"
#include "Process/Options.h"
#include "Process/Reports.h"
#include <deque>

using namespace ascc;
using namespace ascc::runtime;
using abi::HostedResult;

namespace {
/// A result, and what it points to.
class OwnedResult : public HostedResult {
public:
  void add(const checker::Report &R) {
    const Finding &F = R.What;
    All.push_back({own(infoOf(F.Broken).Name), F.Where ? F.Where->File : "",
                   F.Where ? F.Where->Line : 0, own(F.message()),
                   own(checker::print(R)), options().fails(F)});
    NumReports = int64_t(All.size());
    Reports = All.data();
  }

private:
  const char *own(std::string_view Text) {
    return Texts.emplace_back(Text).c_str();
  }

  std::vector<abi::HostedReport> All;
  std::deque<std::string> Texts;
};
} // namespace

static HostedResult run(const abi::HostedLaunch &Launch, const char *Arguments,
                        const abi::HostedTensor *Tensors) {
  std::string Packed(Arguments, Launch.ArgumentBytes);
  const LentTensors Lent({Tensors, size_t(Launch.NumTensors)}, Packed.data());
  if (!Lent.isComplete())
    return {HostedResult::OutOfMemory};

  __ascc_set_tiling_key(Launch.TilingKey);
  __ascc_site = Launch.Declared;
  __ascc_configure_launch(Launch.Grid, Launch.Threads, Launch.DynamicBytes,
                          /*Stream=*/nullptr);
  Launch.Call(Packed.data());
  const bool HasFailed = aclrtSynchronizeDevice() != ACL_SUCCESS;
  const std::optional<size_t> Changed = Lent.copyBack();
  if (InterruptWatch::take())
    return {HostedResult::Interrupted};
  if (HasFailed)
    return {};
  for (Finding &F : Lent.findUnwritten(Launch.Declared))
    publishUnlessWaived(std::move(F));
  return Changed ? HostedResult{HostedResult::WroteReadOnly, int64_t(*Changed)}
                 : HostedResult{};
}

const HostedResult *
__ascc_launch_hosted(const abi::HostedLaunch *Launch, const char *Arguments,
                     const abi::HostedTensor *Tensors) noexcept {
  // Two threads may lend the same array.
  static std::mutex OneAtATime;
  std::lock_guard Guard(OneAtATime);
  changeOptions().IsEmbedded = changeOptions().IsHosted = true;
  assumeDevice();
  beginCollecting();
  const HostedResult Ended = run(*Launch, Arguments, Tensors);
  const std::vector<checker::Report> Reports = endCollecting();
  if (Ended.End == HostedResult::Finished && Reports.empty())
    return nullptr;

  // A library that is loaded late has little room for thread-local data.
  static thread_local std::unique_ptr<OwnedResult> Result;
  Result = std::make_unique<OwnedResult>();
  static_cast<HostedResult &>(*Result) = Ended;
  for (const checker::Report &R : Reports)
    Result->add(R);
  return Result.get();
}
