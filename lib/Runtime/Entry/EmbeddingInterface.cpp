//===- EmbeddingInterface.cpp - Running others' kernels -------------------===//

#include "Acl/HostState.h"
#include "Memory/GlobalMemory.h"
#include "Process/Options.h"
#include "Process/Reports.h"
#include "ascc/ABI/Embedding.h"
#include <cstring>

using namespace ascc;
using namespace ascc::runtime;

void *__ascc_allocate_tensor(const abi::TensorMemory &Tensor) noexcept {
  assumeDevice();
  abi::TensorMemory Kept = Tensor;
  Kept.Name = keep(Tensor.Name);
  return allocateTensor(Kept);
}

abi::UnwrittenBytes __ascc_read_tensor(const void *Tensor, void *To) noexcept {
  DeviceAccess Device;
  const Allocation &A = *Device.open(addressOf(Tensor));
  if (To)
    std::memcpy(To, Tensor, A.Data.Bytes);
  return countUnwritten(A);
}

void __ascc_collect_reports(uint64_t Disabled) noexcept {
  static_assert(NumRules <= 64);
  Options &All = changeOptions();
  All.IsEmbedded = All.Halts = true;
  All.MaxReports = 0;
  // The program has a process for each CPU.
  All.Threads = std::max(All.Threads, 1);
  for (const RuleInfo &Info : AllRules)
    if (Disabled >> unsigned(Info.Id) & 1 && checker::canWaive(Info.Id))
      All.Disabled.set(size_t(Info.Id));
}

bool __ascc_prints_profiles() noexcept { return options().Profiles; }

const char *__ascc_reports() noexcept {
  static std::string Text;
  Text = reportsAsSarif();
  return Text.c_str();
}
