//===- kernel_operator_determine_compute_sync_intf.h - Turns ----*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_DETERMINE_COMPUTE_SYNC_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_DETERMINE_COMPUTE_SYNC_INTF_H

#include "kernel_operator_sys_var_intf.h"
#include "kernel_tensor.h"

namespace AscendC {

/// Gives vector core 0 the first turn. 'gmWorkspace' needs 32 bytes a core, and
/// 'ubWorkspace' 32 more.
ASCC_API void
InitDetermineComputeWorkspace(const GlobalTensor<int32_t> &gmWorkspace,
                              const LocalTensor<int32_t> &ubWorkspace) {
  __ascc_view_buffer({ASCC_TENSOR(ubWorkspace), 0, 32 * GetBlockNum() + 32});
  if (GetBlockIdx() == 0)
    __ascc_post({ASCC_TENSOR(gmWorkspace), 1, 0, 1});
}

/// Waits for every pipe of this vector core, and for its turn.
ASCC_API void WaitPreBlock(const GlobalTensor<int32_t> &gmWorkspace,
                           const LocalTensor<int32_t> &ubWorkspace) {
  __ascc_view_buffer({ASCC_TENSOR(ubWorkspace), 0, 32 * GetBlockNum() + 32});
  __ascc_collect({ASCC_TENSOR(gmWorkspace), GetBlockIdx()});
}

/// Waits for every pipe of this vector core, then hands the turn to the next
/// one; the last hands it to the first.
ASCC_API void NotifyNextBlock(const GlobalTensor<int32_t> &gmWorkspace,
                              const LocalTensor<int32_t> &ubWorkspace) {
  __ascc_view_buffer({ASCC_TENSOR(ubWorkspace), 0, 32 * GetBlockNum() + 32});
  __ascc_post({ASCC_TENSOR(gmWorkspace), 1,
               (GetBlockIdx() + 1) % (GetBlockNum() * GetSubBlockNum()), 1});
}

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_DETERMINE_COMPUTE_SYNC_INTF_H
