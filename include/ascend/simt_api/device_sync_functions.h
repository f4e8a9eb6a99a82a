//===- device_sync_functions.h - The barrier and fences ---------*- C++ -*-===//

#ifndef ASCC_ASCEND_SIMT_API_DEVICE_SYNC_FUNCTIONS_H
#define ASCC_ASCEND_SIMT_API_DEVICE_SYNC_FUNCTIONS_H

#include "../ascc_detail/simt/threads.h"

/// Waits until every thread of the block has come to this very call.
ASCC_SIMT_API void asc_syncthreads() {
  __ascc_sync_threads(ascc::abi::SyncKind::Block, 0, 0);
}

/// Makes this thread's earlier writes visible to all threads before its later
/// ones. It waits for no thread.
ASCC_SIMT_API void asc_threadfence() { __ascc_fence(ascc::abi::Fence::Device); }

/// As asc_threadfence, for the threads of this block only.
ASCC_SIMT_API void asc_threadfence_block() {
  __ascc_fence(ascc::abi::Fence::Block);
}

#endif // ASCC_ASCEND_SIMT_API_DEVICE_SYNC_FUNCTIONS_H
