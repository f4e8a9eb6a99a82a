//===- GlobalMemory.cpp - Device allocations ------------------------------===//

#include "GlobalMemory.h"
#include "ascc/Machine/Layout.h"
#include <map>
#include <mutex>
#include <sys/mman.h>

using namespace ascc;
using namespace ascc::runtime;

static constexpr int64_t HugePage = 2 << 20;
static constexpr int64_t SmallMargin = 64 << 10;

namespace {
struct Registry {
  std::mutex Lock;
  /// By RangeBegin.
  std::map<int64_t, Allocation> Live;
  std::shared_ptr<const AllocationMap> Snapshot;

  auto find(int64_t Address) {
    auto After = Live.upper_bound(Address);
    if (After == Live.begin() || Address >= std::prev(After)->second.RangeEnd)
      return Live.end();
    return std::prev(After);
  }
  void add(const Allocation &A) {
    std::lock_guard Guard(Lock);
    Live.insert_or_assign(A.RangeBegin, A);
    Snapshot.reset();
  }
};
} // namespace

static Registry &registry() {
  static auto *All = new Registry; // outlives the program's own destructors
  return *All;
}

const Allocation *AllocationMap::find(int64_t Address) const {
  auto Found =
      std::partition_point(All.begin(), All.end(), [&](const Allocation &A) {
        return A.RangeEnd <= Address;
      });
  return Found != All.end() && Found->RangeBegin <= Address ? &*Found : nullptr;
}

void *runtime::allocateGlobal(size_t Bytes, const Site *Where) {
  if (Bytes > size_t{1} << 40)
    return nullptr;
  auto Size = int64_t(Bytes);
  int64_t Before = Size >= HugePage ? HugePage : SmallMargin;
  // Margins cost only address space; give them up where even that is scarce.
  for (int64_t After :
       {std::clamp(8 * Size, 8 * HugePage, 2048 * HugePage), SmallMargin}) {
    int64_t Length = 2 * Before + Size + After;
    void *Range = mmap(nullptr, Length, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (Range == MAP_FAILED)
      continue;
    madvise(Range, Length, Size >= HugePage ? MADV_HUGEPAGE : MADV_NOHUGEPAGE);
    int64_t Begin = alignUp(addressOf(Range) + Before, Before);
    registry().add({{Begin, Size, nullptr, Where},
                    addressOf(Range),
                    addressOf(Range) + Length});
    return pointerTo(Begin);
  }
  return nullptr;
}

bool runtime::freeGlobal(void *Address) {
  Registry &All = registry();
  std::lock_guard Guard(All.Lock);
  auto Found = All.find(addressOf(Address));
  if (Found == All.Live.end())
    return false;
  const Allocation &A = Found->second;
  if (A.Data.Begin != addressOf(Address) || A.Data.Name)
    return false;
  munmap(pointerTo(A.RangeBegin), A.RangeEnd - A.RangeBegin);
  All.Live.erase(Found);
  All.Snapshot.reset();
  return true;
}

std::optional<Allocation> runtime::findGlobal(const void *Address) {
  Registry &All = registry();
  std::lock_guard Guard(All.Lock);
  auto Found = All.find(addressOf(Address));
  if (Found == All.Live.end())
    return std::nullopt;
  return Found->second;
}

std::shared_ptr<const AllocationMap> runtime::snapshotGlobal() {
  Registry &All = registry();
  std::lock_guard Guard(All.Lock);
  if (!All.Snapshot) {
    std::vector<Allocation> Sorted;
    Sorted.reserve(All.Live.size());
    for (const auto &[Begin, A] : All.Live)
      Sorted.push_back(A);
    All.Snapshot = std::make_shared<AllocationMap>(std::move(Sorted));
  }
  return All.Snapshot;
}

void __ascc_register_global(const void *Address, abi::Int Bytes,
                            const char *Name) noexcept {
  Registry &All = registry();
  int64_t Begin = addressOf(Address);
  if (Bytes >= 0)
    return All.add({{Begin, Bytes, Name, nullptr}, Begin, Begin + Bytes});
  std::lock_guard Guard(All.Lock);
  All.Live.erase(Begin);
  All.Snapshot.reset();
}
