//===- cache_ctrl.h - Cache control -----------------------------*- C++ -*-===//
//
// Every load and store goes straight to memory. The 'stale-cache' rule follows
// what the device's cache would hold.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_C_API_CACHE_CTRL_CACHE_CTRL_H
#define ASCC_ASCEND_C_API_CACHE_CTRL_CACHE_CTRL_H

#include "../../ascc_detail/operands.h"

/// Loads the cache line that lies 'offset' bytes behind 'address'.
ASCC_API void asc_datacache_preload(__gm__ uint64_t *address, int64_t offset) {
  __ascc_control_cache(ascc::abi::CacheAction::LoadLine,
                       int64_t(address) + offset);
}
/// Loads instructions early; it changes no result.
ASCC_API void asc_icache_preload(const void *, int64_t) {}
/// Whether instructions are still being loaded, which here they never are.
ASCC_API int64_t asc_get_icache_preload_status() { return 0; }

/// Writes back and drops the cache line of 'dst'.
ASCC_DEVICE_API void asc_dcci_single(__gm__ void *dst) {
  __ascc_control_cache(ascc::abi::CacheAction::CleanLine, int64_t(dst));
}
/// Writes back and drops one cache line of UB; it changes no result.
ASCC_API void asc_ub_dcci_single(__ubuf__ void *) {}
/// Writes back and drops the whole data cache.
ASCC_API void asc_dcci_entire_all() {
  __ascc_control_cache(ascc::abi::CacheAction::CleanAll, 0);
}
/// Writes back and drops the cache lines of UB; it changes no result.
ASCC_API void asc_dcci_entire_ub() {}
/// Writes back and drops the cache lines of global memory.
ASCC_API void asc_dcci_entire_out() { asc_dcci_entire_all(); }
/// Writes back and drops the cache lines of atomics; it changes no result.
ASCC_API void asc_dcci_entire_atomic() {}
/// Drops the whole data cache, and with it the stores that it has not written
/// back.
ASCC_API void asc_dci() {
  __ascc_control_cache(ascc::abi::CacheAction::InvalidateAll, 0);
}

#endif // ASCC_ASCEND_C_API_CACHE_CTRL_CACHE_CTRL_H
