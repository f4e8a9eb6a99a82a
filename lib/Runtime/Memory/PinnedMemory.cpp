//===- PinnedMemory.cpp - What aclrtMallocHost has given ------------------===//

#include "PinnedMemory.h"

#include "GlobalMemory.h"

#include "ascc/Machine/Layout.h"
#include <cstdlib>
#include <mutex>
#include <sys/mman.h>
#include <unistd.h>

using namespace ascc;
using namespace ascc::runtime;
using checker::MemoryUse;

static const int64_t PageBytes = sysconf(_SC_PAGESIZE);

namespace {
struct Guard {
  aclrtStream Stream;
  uint64_t Number;
  MemoryUse::Kind Does;
  bool operator==(const Guard &Other) const {
    return Number == Other.Number && Does == Other.Does;
  }
};

struct Registry {
  std::mutex Lock;
  /// By address.
  std::map<int64_t, Region<int64_t>> Live;
  /// Over whole pages.
  checker::IntervalMap<Guard> Guards;

  const Region<int64_t> *find(int64_t Address) const {
    const auto After = Live.upper_bound(Address);
    const Region<int64_t> *R =
        After == Live.begin() ? nullptr : &std::prev(After)->second;
    return R && Address < R->Begin + R->Bytes ? R : nullptr;
  }
  void setProtection(int64_t Begin, int64_t End, bool IsGuarded) const {
    Guards.forEachIn(Begin & -PageBytes, alignUp(End, PageBytes),
                     [&](int64_t Low, int64_t High, const Guard &G) {
                       mprotect(pointerTo(Low), High - Low,
                                !IsGuarded ? PROT_READ | PROT_WRITE
                                : G.Does == MemoryUse::Read ? PROT_READ
                                                            : PROT_NONE);
                     });
  }
  void release(int64_t Begin, int64_t End) {
    setProtection(Begin, End, /*IsGuarded=*/false);
    Guards.erase(Begin & -PageBytes, alignUp(End, PageBytes));
  }
};
} // namespace

static Registry &registry() {
  static auto *All = new Registry; // outlives the program's own destructors
  return *All;
}

void *pinned::allocate(size_t Bytes, const Site *Where) {
  void *Made =
      std::aligned_alloc(PageBytes, (Bytes + PageBytes - 1) & -PageBytes);
  std::lock_guard Held(registry().Lock);
  if (Made)
    registry().Live[addressOf(Made)] = {addressOf(Made), int64_t(Bytes),
                                        nullptr, Where};
  return Made;
}

bool pinned::free(void *Address) {
  std::lock_guard Held(registry().Lock);
  const auto Own = registry().Live.extract(addressOf(Address));
  if (!Own)
    return false;
  registry().release(Own.key(), Own.key() + Own.mapped().Bytes);
  std::free(Address);
  return true;
}

std::optional<Region<int64_t>> pinned::find(int64_t Address) {
  std::lock_guard Held(registry().Lock);
  const Region<int64_t> *R = registry().find(Address);
  return R ? std::optional(*R) : std::nullopt;
}

// A page that has other bytes too stays open: a system call that the host makes
// on those would fail.
void pinned::guard(const MemoryUse &Bytes, aclrtStream Stream,
                   uint64_t Number) {

  std::lock_guard Held(registry().Lock);
  const Region<int64_t> *Owner = registry().find(Bytes.Address);
  if (!Owner)
    return;
  forEachPiece(Bytes.shape(), Bytes.Address, [&](int64_t Begin, int64_t End) {
    Begin = alignUp(Begin, PageBytes);
    End = End == Owner->Begin + Owner->Bytes ? alignUp(End, PageBytes)
                                             : End & -PageBytes;
    if (Begin >= End)
      return;
    registry().Guards.assign(Begin, End, {Stream, Number, Bytes.Does});
    registry().setProtection(Begin, End, /*IsGuarded=*/true);
  });
}

void pinned::releaseEnded(
    const std::function<bool(aclrtStream, uint64_t)> &HasEnded) {
  std::lock_guard Held(registry().Lock);
  std::vector<Piece> Ended;
  registry().Guards.forEach([&](int64_t Begin, int64_t End, const Guard &G) {
    if (HasEnded(G.Stream, G.Number))
      Ended.emplace_back(Begin, End);
  });
  for (auto [Begin, End] : Ended)
    registry().release(Begin, End);
}

std::optional<MemoryUse::Kind> pinned::release(int64_t Address) {
  std::lock_guard Held(registry().Lock);
  const Guard *G = registry().Guards.findIn(Address, Address + 1);
  if (!G)
    return std::nullopt;
  const MemoryUse::Kind Does = G->Does;
  registry().release(Address, Address + 1);
  return Does;
}

pinned::Unguarded::Unguarded(int64_t Begin, int64_t End)
    : Begin(Begin), End(End) {
  std::lock_guard Held(registry().Lock);
  registry().setProtection(Begin, End, /*IsGuarded=*/false);
}

pinned::Unguarded::~Unguarded() {
  std::lock_guard Held(registry().Lock);
  registry().setProtection(Begin, End, /*IsGuarded=*/true);
}
