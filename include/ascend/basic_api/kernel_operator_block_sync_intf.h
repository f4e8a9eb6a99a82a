//===- kernel_operator_block_sync_intf.h - Flags and barriers ---*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_BLOCK_SYNC_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_BLOCK_SYNC_INTF_H

#include "../ascc_detail/settings.h"
#include "kernel_event.h"
#include "kernel_operator_sys_var_intf.h"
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

/// A flag between two pipes, as an object.
template <pipe_t src, pipe_t dst> class TQueSync {
public:
  /// Raises the flag once the earlier work of 'src' has ended.
  ASCC_API void SetFlag(TEventID id) {
    __ascc_set_flag({ascc::abi::Pipe(src), ascc::abi::Pipe(dst), id});
  }
  /// Stalls 'dst' until the flag is up, then lowers it.
  ASCC_API void WaitFlag(TEventID id) {
    __ascc_wait_flag({ascc::abi::Pipe(src), ascc::abi::Pipe(dst), id});
  }
};

enum class MemDsbT { ALL, DDR, UB, SEQ };

/// Earlier loads and stores of PIPE_S end before anything else is issued.
template <MemDsbT arg0> ASCC_API void DataSyncBarrier() {
  __ascc_drain({ascc::abi::Pipe::S});
}

/// The pipe whose work SyncAll waits for, and the pipe that it stalls.
struct SyncAllConfig {
  pipe_t triggerPipe;
  pipe_t waitPipe;
};
inline constexpr SyncAllConfig DEFAULT_SYNC_ALL_CONFIG = {PIPE_ALL, PIPE_ALL};

/// Waits for all pipes of all vector cores, or with <false> of all cores.
template <bool isAIVOnly = true>
ASCC_REQUIRES(ASCC_HAS(HardwareSyncAll), "arch-support",
              "without workspaces exists only on dav-2201 and dav-3510")
ASCC_BETWEEN_CORES(isAIVOnly ? 0 : 2, true) ASCC_API void SyncAll() {
  __ascc_sync_all({isAIVOnly, 0, ascc::abi::Pipe::All, ascc::abi::Pipe::All});
}

/// The same, with the pipes that 'config' names.
template <bool isAIVOnly, const SyncAllConfig &config>
ASCC_REQUIRES(ASCC_HAS(SyncAllConfig), "arch-support",
              "with a configuration exists only on dav-3510")
ASCC_BETWEEN_CORES(isAIVOnly ? 0 : 2, true) ASCC_API void SyncAll() {
  constexpr pipe_t Trigger = isAIVOnly ? config.triggerPipe : PIPE_ALL;
  constexpr pipe_t Waiter = isAIVOnly ? config.waitPipe : PIPE_ALL;
  constexpr int Allowed = 1 << PIPE_MTE2 | 1 << PIPE_MTE3 | 1 << PIPE_ALL;
  static_assert(Allowed >> Trigger & Allowed >> Waiter & 1,
                "SyncAll takes only PIPE_MTE2, PIPE_MTE3 and PIPE_ALL "
                "[ascc-arch-support]");
  __ascc_sync_all(
      {isAIVOnly, 0, ascc::abi::Pipe(Trigger), ascc::abi::Pipe(Waiter)});
}

/// Waits for the first 'usedCores' vector cores, or for all of them. Each
/// workspace needs 32 bytes a core, and 'gmWorkspace' has to hold zeros.
template <bool isAIVOnly = true>
ASCC_REQUIRES(
    isAIVOnly, "arch-support",
    "with workspaces joins only vector cores, so it does not take <false>")
ASCC_API void SyncAll(const GlobalTensor<int32_t> &gmWorkspace,
                      const LocalTensor<int32_t> &ubWorkspace,
                      const int32_t usedCores = 0) {
  const int64_t Bytes = 32 * (usedCores ? usedCores : GetBlockNum());
  __ascc_view_buffer({ASCC_TENSOR(gmWorkspace), 0, Bytes});
  __ascc_view_buffer({ASCC_TENSOR(ubWorkspace), 0, Bytes});
  __ascc_use_counters(ASCC_TENSOR(gmWorkspace), 0, Bytes);
  __ascc_sync_all(
      {true, usedCores, ascc::abi::Pipe::All, ascc::abi::Pipe::All});
}

/// Counts towards flag 'flagId', 0 to 15, of other cores once the earlier work
/// of 'pipe' has ended. Mode 0 joins all cores of this kind, 1 the vector cores
/// of a block, 2 those and its cube core, and 4 its cube core and one of them.
template <uint8_t modeId, pipe_t pipe>
ASCC_BETWEEN_CORES(modeId, false)
ASCC_API void CrossCoreSetFlag(uint16_t flagId) {
  __ascc_cross_core_flag({true, modeId, ascc::abi::Pipe(pipe), flagId});
}

/// Waits until all cores of the mode have set the flag. It stalls 'pipe' on
/// dav-3510, and everything elsewhere.
template <uint8_t modeId = 0, pipe_t pipe = PIPE_S>
ASCC_BETWEEN_CORES(0, false)
ASCC_API void CrossCoreWaitFlag(uint16_t flagId) {
  __ascc_cross_core_flag({false, modeId, ascc::abi::Pipe(pipe), flagId});
}
/// The former name of CrossCoreWaitFlag.
template <uint8_t modeId = 0, pipe_t pipe = PIPE_S>
ASCC_BETWEEN_CORES(0, false)
ASCC_API void WaitEvent(uint16_t flagId) {
  CrossCoreWaitFlag<modeId, pipe>(flagId);
}

} // namespace AscendC

namespace ascc::detail {

/// Checks the arguments of IBSet or IBWait, and returns their slot in the
/// workspace.
ASCC_API Int slotOf(bool IsVectorOnly, const Operand &Scratch, Int Core,
                    Int Event) {
  const Int Cores =
      AscendC::GetBlockNum() * (IsVectorOnly ? AscendC::GetSubBlockNum() : 2);
  require("'blockIdx'", Core, 0, Cores - 1);
  require("'eventID'", Event, 0, largestOf(31));
  __ascc_view_buffer({Scratch, 0, 32});
  return Cores * Event + Core;
}

} // namespace ascc::detail

namespace AscendC {

/// Waits for every pipe of this vector core, then lets one IBWait with the same
/// arguments return. 'gmWorkspace' needs 32 bytes of zeros for each core and
/// event.
template <bool isAIVOnly = true>
ASCC_API void IBSet(const GlobalTensor<int32_t> &gmWorkspace,
                    const LocalTensor<int32_t> &ubWorkspace, int32_t blockIdx,
                    int32_t eventID) {
  const int64_t Slot = ascc::detail::slotOf(isAIVOnly, ASCC_TENSOR(ubWorkspace),
                                            blockIdx, eventID);
  __ascc_use_counters(ASCC_TENSOR(gmWorkspace), 32 * Slot, 32);
  __ascc_post({ASCC_TENSOR(gmWorkspace), 1, Slot, 1});
}

/// Waits for every pipe of this vector core, and for an IBSet with the same
/// arguments.
template <bool isAIVOnly = true>
ASCC_API void IBWait(const GlobalTensor<int32_t> &gmWorkspace,
                     const LocalTensor<int32_t> &ubWorkspace, int32_t blockIdx,
                     int32_t eventID) {
  __ascc_collect({ASCC_TENSOR(gmWorkspace),
                  ascc::detail::slotOf(isAIVOnly, ASCC_TENSOR(ubWorkspace),
                                       blockIdx, eventID)});
}

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_BLOCK_SYNC_INTF_H
