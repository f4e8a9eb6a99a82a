//===- cache_ctrl.h - Cache control -----------------------------*- C++ -*-===//
//
// ascc has no caches: every load and store goes straight to memory.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_C_API_CACHE_CTRL_CACHE_CTRL_H
#define ASCC_ASCEND_C_API_CACHE_CTRL_CACHE_CTRL_H

#include "../../ascc_detail/operands.h"

/// Loads a cache line early; it changes no result.
ASCC_API void asc_datacache_preload(__gm__ uint64_t *, int64_t) {}
/// Loads instructions early; it changes no result.
ASCC_API void asc_icache_preload(const void *, int64_t) {}
/// Whether instructions are still being loaded, which here they never are.
ASCC_API int64_t asc_get_icache_preload_status() { return 0; }

/// Writes back and drops one cache line; it changes no result.
ASCC_DEVICE_API void asc_dcci_single(__gm__ void *) {}
/// Writes back and drops one cache line of UB; it changes no result.
ASCC_API void asc_ub_dcci_single(__ubuf__ void *) {}
/// Writes back and drops the whole data cache; it changes no result.
ASCC_API void asc_dcci_entire_all() {}
/// Writes back and drops the cache lines of UB; it changes no result.
ASCC_API void asc_dcci_entire_ub() {}
/// Writes back and drops the cache lines of global memory; it changes no
/// result.
ASCC_API void asc_dcci_entire_out() {}
/// Writes back and drops the cache lines of atomics; it changes no result.
ASCC_API void asc_dcci_entire_atomic() {}
/// Drops the whole data cache; no store is lost, since none waits there.
ASCC_API void asc_dci() {}

#endif // ASCC_ASCEND_C_API_CACHE_CTRL_CACHE_CTRL_H
