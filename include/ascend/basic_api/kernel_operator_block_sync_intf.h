//===- kernel_operator_block_sync_intf.h - Flags and barriers ---*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_BLOCK_SYNC_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_BLOCK_SYNC_INTF_H

#include "kernel_event.h"
#include "kernel_tensor.h"

namespace AscendC {

/// Raises a flag once the earlier work of the event's source pipe has ended.
template <HardEvent event> ASCC_API void SetFlag(int32_t eventID) {
  __ascc_set_flag({ASCC_PIPES_OF(event), eventID});
}

/// Stalls the event's target pipe until the flag is up, then lowers it.
template <HardEvent event> ASCC_API void WaitFlag(int32_t eventID) {
  __ascc_wait_flag({ASCC_PIPES_OF(event), eventID});
}

/// Earlier work of the pipe, or of all pipes, ends before later work starts.
template <pipe_t pipe> ASCC_API void PipeBarrier() {
  __ascc_barrier({ascc::abi::Pipe(pipe)});
}

/// Waits for all pipes of all vector cores, or with <false> of all cores.
template <bool isAIVOnly = true> ASCC_API void SyncAll() {
  __ascc_sync_all({isAIVOnly, 0});
}

/// Waits for the first 'usedCores' vector cores, or for all of them. Each
/// workspace needs 32 bytes a core.
template <bool isAIVOnly = true>
ASCC_API void SyncAll(const GlobalTensor<int32_t> &gmWorkspace,
                      const LocalTensor<int32_t> &ubWorkspace,
                      const int32_t usedCores = 0) {
  const int64_t Bytes =
      32 * (usedCores ? usedCores : __ascc_query(ascc::abi::Query::BlockCount));
  __ascc_view_buffer({gmWorkspace.Raw, 0, Bytes});
  __ascc_view_buffer({ubWorkspace.Raw, 0, Bytes});
  __ascc_sync_all({true, usedCores});
}

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_BLOCK_SYNC_INTF_H
