//===- GlobalMemory.cpp - Device allocations ------------------------------===//

#include "GlobalMemory.h"
#include "Options.h"
#include "ascc/Checker/Poison.h"
#include "ascc/Machine/Layout.h"
#include <deque>
#include <map>
#include <mutex>
#include <sys/mman.h>

using namespace ascc;
using namespace ascc::runtime;

static constexpr int64_t HugePage = 2 << 20;
static constexpr int64_t SmallMargin = 64 << 10;
/// Poison takes real memory, which a huge workspace may never need.
static constexpr int64_t MaxPoisonedBytes = 1 << 30;
static constexpr size_t MaxFreed = 256;

namespace {
struct Registry {
  std::mutex Lock;
  /// By RangeBegin.
  std::map<int64_t, Allocation> Known;
  /// The keys of those that are freed, oldest first.
  std::deque<int64_t> Freed;
  std::shared_ptr<const AllocationMap> Snapshot;

  auto find(int64_t Address) {
    auto After = Known.upper_bound(Address);
    if (After == Known.begin() || Address >= std::prev(After)->second.RangeEnd)
      return Known.end();
    return std::prev(After);
  }
  void add(const Allocation &A) {
    std::lock_guard Guard(Lock);
    Known.insert_or_assign(A.RangeBegin, A);
    Snapshot.reset();
  }
  void forgetFreed(size_t Keep) {
    for (; Freed.size() > Keep; Freed.pop_front()) {
      munmap(pointerTo(Freed.front()),
             Known.at(Freed.front()).RangeEnd - Freed.front());
      Known.erase(Freed.front());
    }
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
    if (Range == MAP_FAILED) {
      std::lock_guard Guard(registry().Lock);
      registry().forgetFreed(0);
      continue;
    }
    madvise(Range, Length, Size >= HugePage ? MADV_HUGEPAGE : MADV_NOHUGEPAGE);
    int64_t Begin = alignUp(addressOf(Range) + Before, Before);
    Allocation Made{{Begin, Size, nullptr, Where},
                    addressOf(Range),
                    addressOf(Range) + Length};
    if (options().Checks) {
      checker::poison(pointerTo(Begin), std::min(Size, MaxPoisonedBytes));
      Made.Unwritten = std::make_shared<checker::ByteSet>();
      Made.Unwritten->assign(Begin, Begin + Size, {});
    }
    registry().add(Made);
    return pointerTo(Begin);
  }
  return nullptr;
}

bool runtime::freeGlobal(void *Address, const Site *Where) {
  Registry &All = registry();
  std::lock_guard Guard(All.Lock);
  auto Found = All.find(addressOf(Address));
  if (Found == All.Known.end())
    return false;
  Allocation &A = Found->second;
  if (A.Data.Begin != addressOf(Address) || A.Data.Name || A.IsFreed)
    return false;
  A = {A.Data, A.RangeBegin, A.RangeEnd, nullptr, /*IsFreed=*/true, Where};
  All.Freed.push_back(A.RangeBegin);
  bool IsReserved =
      mmap(pointerTo(A.RangeBegin), A.RangeEnd - A.RangeBegin, PROT_NONE,
           MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_FIXED, -1,
           0) != MAP_FAILED;
  All.forgetFreed(IsReserved ? MaxFreed : 0);
  return true;
}

void runtime::markWritten(int64_t Address, const Shape<int64_t> &Bytes) {
  Registry &All = registry();
  std::lock_guard Guard(All.Lock);
  auto Found = All.find(Address);
  if (Found == All.Known.end() || !Found->second.Unwritten)
    return;
  std::shared_ptr<checker::ByteSet> &Set = Found->second.Unwritten;
  All.Snapshot.reset();
  // A launch may be reading it.
  if (Set.use_count() > 1)
    Set = std::make_shared<checker::ByteSet>(*Set);
  forEachPiece(Bytes, Address,
               [&](int64_t Begin, int64_t End) { Set->erase(Begin, End); });
  if (Set->empty())
    Set.reset();
}

Finding Allocation::noteLife(Finding F) const {
  return std::move(F)
      .note(FreedAt, "it was freed here")
      .note(Data.Origin, "it was allocated here");
}

std::optional<Allocation> runtime::findGlobal(const void *Address) {
  Registry &All = registry();
  std::lock_guard Guard(All.Lock);
  auto Found = All.find(addressOf(Address));
  if (Found == All.Known.end())
    return std::nullopt;
  return Found->second;
}

std::shared_ptr<const AllocationMap> runtime::snapshotGlobal() {
  Registry &All = registry();
  std::lock_guard Guard(All.Lock);
  if (!All.Snapshot) {
    std::vector<Allocation> Sorted;
    Sorted.reserve(All.Known.size());
    for (const auto &[Begin, A] : All.Known)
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
  All.Known.erase(Begin);
  All.Snapshot.reset();
}
