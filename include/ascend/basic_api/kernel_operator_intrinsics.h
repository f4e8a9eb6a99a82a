//===- kernel_operator_intrinsics.h - Older built-in names ------*- C++ -*-===//
//
// The manual no longer has these, but published kernels use them.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_INTRINSICS_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_INTRINSICS_H

#include "../ascc_detail/operands.h"

#ifndef likely
#define likely(x) __builtin_expect(!!(x), 1)
#endif
#ifndef unlikely
#define unlikely(x) __builtin_expect(!!(x), 0)
#endif

/// Raises a flag for 'tpipe' once the earlier work of 'pipe' has ended.
ASCC_API void set_flag(pipe_t pipe, pipe_t tpipe, int32_t id) {
  __ascc_set_flag({ascc::abi::Pipe(pipe), ascc::abi::Pipe(tpipe), id});
}
/// Stalls 'tpipe' until the flag from 'pipe' is up, then lowers it.
ASCC_API void wait_flag(pipe_t pipe, pipe_t tpipe, int32_t id) {
  __ascc_wait_flag({ascc::abi::Pipe(pipe), ascc::abi::Pipe(tpipe), id});
}
/// Earlier work of the pipe, or of all pipes, ends before later work starts.
ASCC_API void pipe_barrier(pipe_t pipe) {
  __ascc_barrier({ascc::abi::Pipe(pipe)});
}

/// As CrossCoreSetFlag, with the mode in bits 4 and 5 and the id in 8 to 11.
ASCC_BETWEEN_CORES(0, false)
ASCC_API void ffts_cross_core_sync(pipe_t pipe, uint64_t config) {
  __ascc_cross_core_flag({true, int64_t(config >> 4 & 3), ascc::abi::Pipe(pipe),
                          int64_t(config >> 8 & 15)});
}
/// As CrossCoreWaitFlag.
ASCC_BETWEEN_CORES(0, false)
ASCC_API void wait_flag_dev(int64_t flagId) {
  __ascc_cross_core_flag({false, 0, ascc::abi::Pipe::S, flagId});
}
/// The same, stalling only 'pipe' where the product can.
ASCC_BETWEEN_CORES(0, false)
ASCC_API void wait_flag_dev(pipe_t pipe, int64_t flagId) {
  __ascc_cross_core_flag({false, 0, ascc::abi::Pipe(pipe), flagId});
}

/// Later copies into global memory overwrite it again.
ASCC_API void set_atomic_none() { __ascc_set_atomic({}); }

namespace AscendC {
/// Keeps the compiler from moving the kernel's own loads and stores across it.
ASCC_API void Barrier() { __atomic_signal_fence(__ATOMIC_SEQ_CST); }
} // namespace AscendC

#define ASCC_QUERY(name, what)                                                 \
  ASCC_API int64_t name() { return __ascc_query(ascc::abi::Query::what); }
/// The index of this block; both vector cores of a mix block share it.
ASCC_QUERY(get_block_idx, BlockIndex)
/// The number of blocks in the launch.
ASCC_QUERY(get_block_num, BlockCount)
/// The index of this core among those of its kind in the block.
ASCC_QUERY(get_subblockid, SubBlockIndex)
/// How many cores of this kind one block has.
ASCC_QUERY(get_subblockdim, SubBlockCount)
#undef ASCC_QUERY

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_INTRINSICS_H
