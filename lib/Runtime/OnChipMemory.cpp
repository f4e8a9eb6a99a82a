//===- OnChipMemory.cpp - The memories of one core ------------------------===//

#include "OnChipMemory.h"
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
  std::vector<char *> Spare;
};
} // namespace

static Pool &pool() {
  static auto *All = new Pool; // outlives the program's own destructors
  return *All;
}

void OnChipMemory::acquire() {
  std::lock_guard Guard(pool().Lock);
  if (!pool().Spare.empty()) {
    Range = pool().Spare.back();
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
  Range = static_cast<char *>(Fresh);
}

void OnChipMemory::release() {
  if (!Range)
    return;
  std::lock_guard Guard(pool().Lock);
  pool().Spare.push_back(std::exchange(Range, nullptr));
}
