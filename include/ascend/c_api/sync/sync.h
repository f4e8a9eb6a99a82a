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
ASCC_API void asc_sync() { ASCC_DRAIN_PIPES(); }
/// Waits for every pipe.
ASCC_API void asc_sync_vec() { ASCC_DRAIN_PIPES(); }

/// Waits for PIPE_MTE2.
ASCC_API void asc_sync_mte2([[maybe_unused]] int id) {
  __ascc_drain({ascc::abi::Pipe::MTE2});
}
/// Waits for PIPE_MTE3.
ASCC_API void asc_sync_mte3([[maybe_unused]] int id) {
  __ascc_drain({ascc::abi::Pipe::MTE3});
}

#endif // ASCC_ASCEND_C_API_SYNC_SYNC_H
