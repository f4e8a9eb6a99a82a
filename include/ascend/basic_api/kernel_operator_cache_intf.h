//===- kernel_operator_cache_intf.h - Cache control -------------*- C++ -*-===//
//
// ascc has no caches: every load and store goes straight to memory.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_CACHE_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_CACHE_INTF_H

#include "kernel_tensor.h"

namespace AscendC {

enum class CacheLine : uint64_t { SINGLE_CACHE_LINE, ENTIRE_DATA_CACHE };
enum class DcciDst : uint64_t {
  CACHELINE_ALL,
  CACHELINE_UB,
  CACHELINE_OUT,
  CACHELINE_ATOMIC
};

/// Writes back and drops cache lines of global memory; it changes no result.
template <typename T, CacheLine entireType,
          DcciDst dcciDst = DcciDst::CACHELINE_OUT>
ASCC_API void DataCacheCleanAndInvalid(const GlobalTensor<T> &) {}
/// Writes back and drops cache lines of UB; it changes no result.
template <typename T, CacheLine entireType, DcciDst dcciDst>
ASCC_API void DataCacheCleanAndInvalid(const LocalTensor<T> &) {}

/// Loads a cache line early; it changes no result.
template <typename T>
ASCC_API void DataCachePreload(const GlobalTensor<uint64_t> &, const T) {}
/// Loads instructions early; it changes no result.
ASCC_API void ICachePreLoad(const int64_t) {}
/// Whether instructions are still being loaded, which here they never are.
ASCC_API int64_t GetICachePreloadStatus() { return 0; }

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_CACHE_INTF_H
