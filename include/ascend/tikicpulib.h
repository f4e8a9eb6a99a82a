//===- tikicpulib.h - The vendor's CPU debugging calls ----------*- C++ -*-===//

#ifndef ASCC_ASCEND_TIKICPULIB_H
#define ASCC_ASCEND_TIKICPULIB_H

#include "../ascc/ABI/Operations.h"
#include "acl/acl_rt.h"

enum class KernelMode { MIX_MODE, AIC_MODE, AIV_MODE };

namespace AscendC {

/// Allocates global memory, which the host can also read and write.
inline void *GmAlloc(size_t size) {
  void *Memory = nullptr;
  aclrtMalloc(&Memory, size, ACL_MEM_MALLOC_HUGE_FIRST);
  return Memory;
}
/// Frees memory from GmAlloc.
inline void GmFree(void *ptr) { aclrtFree(ptr); }
/// ascc finds the kind of a kernel from its code, so this changes no result.
inline void SetKernelMode(KernelMode) {}

} // namespace AscendC

/// Chooses the branch that TILING_KEY_IS takes in later launches.
#define ICPU_SET_TILING_KEY(tilingKey) __ascc_set_tiling_key(int64_t(tilingKey))

/// Launches a kernel, and waits for it.
#define ICPU_RUN_KF(func, numBlocks, ...)                                      \
  (func<<<numBlocks>>>(__VA_ARGS__), aclrtSynchronizeDevice())

#endif // ASCC_ASCEND_TIKICPULIB_H
