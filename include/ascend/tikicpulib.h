//===- tikicpulib.h - The vendor's CPU debugging calls ----------*- C++ -*-===//

#ifndef ASCC_ASCEND_TIKICPULIB_H
#define ASCC_ASCEND_TIKICPULIB_H

#include "../ascc/ABI/Launch.h"
#include "acl/acl_rt.h"
// Tests count on all of these.
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <unistd.h>
#ifdef __ASCC__
#include "kernel_operator.h"
#endif

enum class KernelMode { MIX_MODE, AIC_MODE, AIV_MODE };

namespace AscendC {

/// Allocates global memory that holds zeros. The host can read and write it.
__attribute__((nodebug)) inline void *GmAlloc(size_t size) {
  // Tests ask for empty tensors and workspaces.
  return __ascc_allocate_shared(int64_t(size ? size : 1));
}
/// Frees memory from GmAlloc.
__attribute__((nodebug)) inline void GmFree(void *ptr) { aclrtFree(ptr); }
/// Chooses the cores of later launches, if the kernel does not declare its
/// kind.
inline void SetKernelMode(KernelMode mode) {
  __ascc_set_kernel_mode(int64_t(mode));
}

} // namespace AscendC

/// From here on, the plugin makes a plain call of a kernel a launch with this.
__attribute__((nodebug)) inline int64_t __ascc_plain_call() {
  return ascc::abi::PlainCall;
}

/// Chooses the branch that TILING_KEY_IS takes in later launches.
#define ICPU_SET_TILING_KEY(tilingKey) __ascc_set_tiling_key(int64_t(tilingKey))

/// Launches a kernel, or a function that calls one, and waits for it.
#define ICPU_RUN_KF(func, numBlocks, ...)                                      \
  (__ascc_begin_plain_calls(numBlocks), func(__VA_ARGS__),                     \
   __ascc_end_plain_calls(), aclrtSynchronizeDevice())

#endif // ASCC_ASCEND_TIKICPULIB_H
