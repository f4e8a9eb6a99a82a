//===- GlobalMemory.cpp - Device allocations ------------------------------===//

#include "GlobalMemory.h"

#include "Process/Options.h"
#include "ascc/Checker/Poison.h"
#include "ascc/Findings/Messages/Places.h"
#include "ascc/Machine/Layout.h"
#include <cstring>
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

static Allocation *findIn(std::map<int64_t, Allocation> &All, int64_t Address) {
  auto After = All.upper_bound(Address);
  if (After == All.begin() || Address >= std::prev(After)->second.RangeEnd)
    return nullptr;
  return &std::prev(After)->second;
}

namespace {
struct Registry {
  std::mutex Lock;
  /// By RangeBegin.
  std::map<int64_t, Allocation> Known;
  /// The keys of those that are freed, oldest first.
  std::deque<int64_t> Freed;
  std::vector<Piece> Lent;
  int64_t NumMade = 0;

  Allocation *find(int64_t Address) { return findIn(Known, Address); }
  void add(Allocation A) {
    std::lock_guard Guard(Lock);
    A.Number = NumMade++;
    if (A.IsLent)
      Lent.emplace_back(A.RangeBegin, A.RangeEnd);
    Known.insert_or_assign(A.RangeBegin, std::move(A));
  }
  void forgetFreed(size_t Keep) {
    for (; Freed.size() > Keep; Freed.pop_front()) {
      munmap(pointerTo(Freed.front()),
             Known.at(Freed.front()).RangeEnd - Freed.front());
      Known.erase(Freed.front());
    }
  }
};
} // namespace

static Registry &registry() {
  static auto *All = new Registry; // outlives the program's own destructors
  return *All;
}

static void setAccess(const Allocation &A, int Protection) {
  if (!A.IsShared && !A.IsFreed && !options().waives(Rule::HostApi))
    mprotect(pointerTo(A.RangeBegin), A.RangeEnd - A.RangeBegin, Protection);
}

void runtime::unprotectGlobal(const Allocation &A) {
  setAccess(A, PROT_READ | PROT_WRITE);
}

const Allocation *DeviceAccess::open(int64_t Address) {
  std::lock_guard Guard(registry().Lock);
  if (const Allocation *Known = findIn(Open, Address))
    return Known;
  Allocation *A = registry().find(Address);
  if (!A)
    return nullptr;
  if (A->Users++ == 0)
    unprotectGlobal(*A);
  return &Open.emplace(A->RangeBegin, *A).first->second;
}

void DeviceAccess::forgetUnwritten() {
  for (auto &[Begin, Used] : Open)
    Used.Unwritten.reset();
}

void DeviceAccess::close() {
  std::lock_guard Guard(registry().Lock);
  for (const auto &[Begin, Used] : Open)
    if (Allocation *A = registry().find(Begin);
        A && A->Number == Used.Number && --A->Users == 0)
      setAccess(*A, PROT_NONE);
  Open.clear();
}

/// Fresh memory that holds zeros.
static std::optional<Allocation> reserve(size_t Bytes) {
  if (Bytes > size_t{1} << 40)
    return std::nullopt;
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
    return Allocation{
        {Begin, Size}, addressOf(Range), addressOf(Range) + Length};
  }
  return std::nullopt;
}

/// Makes an allocation known, with its first bytes as written.
static void *enter(Allocation Made, int64_t WrittenBytes) {
  const int64_t Begin = Made.Data.Begin, End = Begin + Made.Data.Bytes;
  if (options().Checks && Begin + WrittenBytes < End) {
    checker::poison(
        pointerTo(Begin + WrittenBytes),
        std::max<int64_t>(0, std::min(Made.Data.Bytes, MaxPoisonedBytes) -
                                 WrittenBytes));
    Made.Unwritten = std::make_shared<checker::ByteSet>();
    Made.Unwritten->assign(Begin + WrittenBytes, End, {});
  }
  setAccess(Made, PROT_NONE);
  registry().add(std::move(Made));
  return pointerTo(Begin);
}

void *runtime::allocateGlobal(size_t Bytes, bool IsShared, const Site *Where) {
  std::optional<Allocation> Made = reserve(Bytes);
  if (!Made)
    return nullptr;
  Made->Data.Origin = Where;
  Made->IsShared = IsShared;
  return enter(std::move(*Made), IsShared ? int64_t(Bytes) : 0);
}

void *runtime::allocateTensor(const abi::TensorMemory &Tensor) {
  std::optional<Allocation> Made = reserve(Tensor.Bytes);
  if (!Made)
    return nullptr;
  Made->Data.Name = Tensor.Name;
  Made->Data.IsWorkspace = Tensor.IsWorkspace;
  Made->Data.Padding = Tensor.Padding;
  Made->IsShared = false;
  if (Tensor.Contents)
    std::memcpy(pointerTo(Made->Data.Begin), Tensor.Contents,
                Tensor.ContentBytes);
  return enter(std::move(*Made), Tensor.ContentBytes);
}

int64_t runtime::lendGlobal(Piece Bytes, const char *Name) {
  const auto [Begin, End] = Bytes;
  registry().add({.Data = {Begin, End - Begin, Name},
                  .RangeBegin = Begin,
                  .RangeEnd = End,
                  .IsLent = true});
  return Begin;
}

void runtime::forgetGlobal(int64_t Address) {
  std::lock_guard Guard(registry().Lock);
  const Allocation A = *registry().find(Address);
  registry().Known.erase(A.RangeBegin);
  if (A.IsLent)
    std::erase(registry().Lent, Piece{A.RangeBegin, A.RangeEnd});
  else
    munmap(pointerTo(A.RangeBegin), A.RangeEnd - A.RangeBegin);
}

std::vector<Piece> runtime::lentRanges() {
  std::lock_guard Guard(registry().Lock);
  return registry().Lent;
}

bool runtime::freeGlobal(void *Address, const Site *Where) {
  Registry &All = registry();
  std::lock_guard Guard(All.Lock);
  Allocation *Found = All.find(addressOf(Address));
  if (!Found || Found->Data.Begin != addressOf(Address) || Found->Data.Name ||
      Found->IsFreed)
    return false;
  Allocation &A = *Found;
  A.Unwritten.reset();
  A.IsFreed = true;
  A.FreedAt = Where;
  All.Freed.push_back(A.RangeBegin);
  bool IsReserved =
      mmap(pointerTo(A.RangeBegin), A.RangeEnd - A.RangeBegin, PROT_NONE,
           MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_FIXED, -1,
           0) != MAP_FAILED;
  All.forgetFreed(IsReserved ? MaxFreed : 0);
  return true;
}

/// A launch on another thread may be reading the set.
static checker::ByteSet &ownUnwritten(Allocation &A) {
  if (!A.Unwritten)
    A.Unwritten = std::make_shared<checker::ByteSet>();
  else if (A.Unwritten.use_count() > 1)
    A.Unwritten = std::make_shared<checker::ByteSet>(*A.Unwritten);
  return *A.Unwritten;
}

void runtime::markWritten(const checker::MemoryUse &Bytes) {
  std::lock_guard Guard(registry().Lock);
  Allocation *A = registry().find(Bytes.Address);
  if (!A || !A->Unwritten || !A->Unwritten->findIn(Bytes.Address, Bytes.end()))
    return;
  checker::ByteSet &Set = ownUnwritten(*A);
  forEachPiece(Bytes.shape(), Bytes.Address,
               [&](int64_t Begin, int64_t End) { Set.erase(Begin, End); });
  if (Set.empty())
    A->Unwritten.reset();
}

void runtime::markUnwritten(int64_t Begin, int64_t End) {
  std::lock_guard Guard(registry().Lock);
  if (Allocation *A = registry().find(Begin); A && !A->IsShared)
    ownUnwritten(*A).assign(Begin, End, {});
}

void runtime::setWriter(int64_t Address, const char *Kernel) {
  std::lock_guard Guard(registry().Lock);
  if (Allocation *A = registry().find(Address))
    A->Writer = Kernel;
}

// Code that no check has seen leaves the set as it is, but not the pattern.
void runtime::forEachUnwritten(
    const Allocation &A, int64_t Begin, int64_t End,
    const std::function<void(int64_t, int64_t)> &Each) {
  if (A.Unwritten)
    A.Unwritten->forEachIn(Begin, End, [&](int64_t Low, int64_t High, auto) {
      if (Low - A.Data.Begin >= MaxPoisonedBytes ||
          checker::isPoison(pointerTo(Low), std::min<int64_t>(High - Low, 8)))
        Each(Low, High);
    });
}

abi::UnwrittenBytes runtime::countUnwritten(const Allocation &A) {
  abi::UnwrittenBytes Found = {};
  forEachUnwritten(A, A.Data.Begin, A.Data.Begin + A.Data.Bytes,
                   [&](int64_t Begin, int64_t End) {
                     if (!Found.Count)
                       Found.FirstOffset = Begin - A.Data.Begin;
                     Found.Count += End - Begin;
                   });
  return Found;
}

Finding Allocation::noteLife(Finding F) const {
  return std::move(F)
      .note(FreedAt, msg::FreedHere())
      .note(Data.Origin, msg::AllocatedHere());
}

std::optional<Allocation> runtime::findGlobal(const void *Address) {
  Registry &All = registry();
  std::lock_guard Guard(All.Lock);
  const Allocation *Found = All.find(addressOf(Address));
  return Found ? std::optional(*Found) : std::nullopt;
}

void __ascc_register_global(const void *Address, abi::Int Bytes,
                            const char *Name) noexcept {
  Registry &All = registry();
  int64_t Begin = addressOf(Address);
  if (Bytes >= 0)
    return All.add({{Begin, Bytes, Name, nullptr}, Begin, Begin + Bytes});
  std::lock_guard Guard(All.Lock);
  All.Known.erase(Begin);
}
