//===- scalar.h - Intrinsics of the scalar unit -----------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_INTRINSICS_SCALAR_H
#define ASCC_ASCEND_ASCC_DETAIL_INTRINSICS_SCALAR_H

#include "../../c_api/cache_ctrl/cache_ctrl.h"
#include "../../c_api/scalar_compute/scalar_compute.h"
#include "../../c_api/sync/sync.h"
#include "../../c_api/sys_var/sys_var.h"

/// As DataCacheCleanAndInvalid, with the numbers of its CacheLine and DcciDst.
ASCC_API void dcci(__gm__ void *dst, uint64_t entire,
                   uint64_t type = CACHELINE_OUT) {
  if (entire == SINGLE_CACHE_LINE)
    asc_dcci_single(dst);
  else if (type == CACHELINE_ALL || type == CACHELINE_OUT)
    asc_dcci_entire_all();
}

/// Loads instructions early; it changes no result.
ASCC_API void icache_preload(int64_t) {}

/// As Trap.
ASCC_API void trap() { __ascc_assert_failed(nullptr); }

/// The compiler's own name for asc_lock.
ASCC_API void get_buf(pipe_t pipe, uint8_t mutex_id, bool mode) {
  asc_lock(pipe, mutex_id, ascMutexExecuteMode(mode));
}
/// The compiler's own name for asc_unlock.
ASCC_API void rls_buf(pipe_t pipe, uint8_t mutex_id, bool mode) {
  asc_unlock(pipe, mutex_id, ascMutexExecuteMode(mode));
}

/// The compiler's own name for asc_sync_intra_arrive.
ASCC_BETWEEN_CORES(4, false)
ASCC_API void set_intra_block(pipe_t pipe, int64_t flag_id) {
  asc_sync_intra_arrive(pipe, flag_id);
}
/// The compiler's own name for asc_sync_intra_wait.
ASCC_BETWEEN_CORES(4, false)
ASCC_API void wait_intra_block(pipe_t pipe, int64_t flag_id) {
  asc_sync_intra_wait(pipe, flag_id);
}

#endif // ASCC_ASCEND_ASCC_DETAIL_INTRINSICS_SCALAR_H
