//===- ThreadStorage.cpp - The private memory of SIMT threads -------------===//

#include "ThreadStorage.h"
#include "ascc/Machine/Layout.h"
#include <sys/mman.h>

using namespace ascc::runtime;

void ThreadStorage::Unmap::operator()(char *Range) const {
  munmap(Range, Capacity);
}

std::vector<ThreadStorage::Mapping> &ThreadStorage::spare() {
  // Outlives the program's own destructors, which may launch kernels.
  static thread_local auto *All = new std::vector<Mapping>;
  return *All;
}

void *ThreadStorage::allocate(int64_t Bytes, int64_t Alignment) {
  if (!Range && !spare().empty()) {
    Range = std::move(spare().back());
    spare().pop_back();
  } else if (!Range) {
    void *Fresh = mmap(nullptr, Capacity, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (Fresh == MAP_FAILED)
      return nullptr;
    madvise(Fresh, Capacity, MADV_NOHUGEPAGE);
    Range.reset(static_cast<char *>(Fresh));
  }
  // Large arrays start a cache line, and not all in the same set of the cache.
  constexpr int64_t Line = 64, Page = 4096;
  int64_t Begin = Bytes < Page
                      ? alignUp(Used, Alignment)
                      : alignUp(Used + Line, std::max(Line, Alignment));
  if (Bytes > Capacity - Begin)
    return nullptr;
  Used = Begin + Bytes;
  return Range.get() + Begin;
}

void ThreadStorage::makeSpare() {
  spare().push_back(std::move(Range));
  Used = 0;
}
