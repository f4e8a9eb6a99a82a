//===- OnChipMemory.cpp - The memories of one core ------------------------===//

#include "OnChipMemory.h"
#include "ascc/Checker/Poison.h"
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <sys/mman.h>
#include <utility>
#include <vector>

using namespace ascc::runtime;

namespace {
struct Pool {
  std::mutex Lock;
  /// The last one is the likeliest to be in a cache.
  std::vector<OnChipMemory::Mapping> Spare;
};
} // namespace

static Pool &pool() {
  static auto *All = new Pool; // outlives the program's own destructors
  return *All;
}

void OnChipMemory::acquire() {
  std::lock_guard Guard(pool().Lock);
  if (!pool().Spare.empty()) {
    Own = pool().Spare.back();
    pool().Spare.pop_back();
    return;
  }
  void *Fresh = mmap(nullptr, NumMemories * Spacing, PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (Fresh == MAP_FAILED) {
    std::perror("ascc: error: cannot map the memories of a core");
    std::_Exit(1);
  }
  madvise(Fresh, NumMemories * Spacing, MADV_NOHUGEPAGE);
  Own.Range = static_cast<char *>(Fresh);
}

void OnChipMemory::release() {
  if (!Own.Range)
    return;
  std::lock_guard Guard(pool().Lock);
  pool().Spare.push_back(std::exchange(Own, {}));
}

void OnChipMemory::poison(Memory M, int64_t Bytes) {
  int64_t &End = Own.Poisoned[size_t(M)];
  checker::poison(base(M),
                  std::min(End, std::exchange(Own.Used[size_t(M)], 0)));
  if (End < Bytes)
    checker::poison(base(M) + End, Bytes - End);
  End = std::max(End, Bytes);
}
