//===- sync.h - Flags and barriers ------------------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_C_API_SYNC_SYNC_H
#define ASCC_ASCEND_C_API_SYNC_SYNC_H

#include "../../ascc_detail/operands.h"

/// Raises a flag for 'tpipe' once the earlier work of 'pipe' has ended.
ASCC_API void asc_sync_notify(pipe_t pipe, pipe_t tpipe, int32_t id) {
  __ascc_set_flag({ascc::abi::Pipe(pipe), ascc::abi::Pipe(tpipe), id});
}

/// Stalls 'tpipe' until the flag from 'pipe' is up, then lowers it.
ASCC_API void asc_sync_wait(pipe_t pipe, pipe_t tpipe, int32_t id) {
  __ascc_wait_flag({ascc::abi::Pipe(pipe), ascc::abi::Pipe(tpipe), id});
}

/// Earlier work of the pipe, or of all pipes, ends before later work starts.
ASCC_API void asc_sync_pipe(pipe_t pipe) {
  __ascc_barrier({ascc::abi::Pipe(pipe)});
}

/// Waits for every pipe.
ASCC_API void asc_sync() { ascc::detail::drainPipes(); }
/// Waits for every pipe.
ASCC_API void asc_sync_vec() { ascc::detail::drainPipes(); }

/// Later work of PIPE_MTE2, PIPE_V and PIPE_MTE3 waits for PIPE_MTE2. The
/// scalar unit does not.
ASCC_API void asc_sync_mte2([[maybe_unused]] int id) {
  __ascc_await_copies({ascc::abi::Pipe::MTE2});
}
/// Later work of PIPE_MTE2, PIPE_V and PIPE_MTE3 waits for PIPE_MTE3. The
/// scalar unit does not.
ASCC_API void asc_sync_mte3([[maybe_unused]] int id) {
  __ascc_await_copies({ascc::abi::Pipe::MTE3});
}

enum mem_dsb_t { DSB_ALL, DSB_DDR, DSB_UB, DSB_SEQ };

/// Earlier loads and stores of PIPE_S end before anything else is issued.
ASCC_API void asc_sync_data_barrier([[maybe_unused]] mem_dsb_t arg) {
  __ascc_drain({ascc::abi::Pipe::S});
}

enum ascMutexExecuteMode { ASC_LOCK_BLOCK, ASC_LOCK_NON_BLOCK };

#define ASCC_MUTEX(name, action)                                               \
  ASCC_API void name(pipe_t pipe, uint8_t mutex_id,                            \
                     const ascMutexExecuteMode mode = ASC_LOCK_BLOCK) {        \
    __ascc_use_mutex({ascc::abi::MutexAction::action, ascc::abi::Pipe(pipe),   \
                      mutex_id, mode == ASC_LOCK_BLOCK});                      \
  }
/// Stalls 'pipe', if the mode blocks, until every earlier unlock of this id,
/// from 0 to 31, has run.
ASCC_MUTEX(asc_lock, Lock)
/// Releases the id once the earlier work of 'pipe' has ended.
ASCC_MUTEX(asc_unlock, Unlock)
#undef ASCC_MUTEX

#define ASCC_CROSS_CORE(name, sets, mode)                                      \
  ASCC_BETWEEN_CORES(mode, false)                                              \
  ASCC_API void name(pipe_t pipe, int64_t flag_id) {                           \
    __ascc_cross_core_flag({sets, mode, ascc::abi::Pipe(pipe), flag_id});      \
  }
/// Tells all cores of this kind when the earlier work of 'pipe' has ended.
ASCC_CROSS_CORE(asc_sync_inter_arrive, true, 0)
/// Waits until all cores of this kind have arrived.
ASCC_CROSS_CORE(asc_sync_inter_wait, false, 0)
/// Tells the block's vector cores when the earlier work of 'pipe' has ended.
ASCC_CROSS_CORE(asc_sync_subblock_arrive, true, 1)
/// Waits until the block's vector cores have arrived.
ASCC_CROSS_CORE(asc_sync_subblock_wait, false, 1)
/// Tells the block's other kind of core when the earlier work of 'pipe' has
/// ended.
ASCC_CROSS_CORE(asc_sync_block_arrive, true, 2)
/// Waits until the block's cores of the other kind have arrived.
ASCC_CROSS_CORE(asc_sync_block_wait, false, 2)
/// As asc_sync_block_arrive, with one vector core; the cube core adds 16 to the
/// id for the second.
ASCC_CROSS_CORE(asc_sync_intra_arrive, true, 4)
/// Stalls 'pipe' until that one core has arrived.
ASCC_CROSS_CORE(asc_sync_intra_wait, false, 4)
#undef ASCC_CROSS_CORE

#endif // ASCC_ASCEND_C_API_SYNC_SYNC_H
