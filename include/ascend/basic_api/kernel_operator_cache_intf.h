//===- kernel_operator_cache_intf.h - Cache control -------------*- C++ -*-===//
//
// Every load and store goes straight to memory. The 'stale-cache' rule follows
// what the device's cache would hold.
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

/// Writes back and drops the scalar unit's cache line at the start of 'dst', or
/// all its lines.
template <typename T, CacheLine entireType,
          DcciDst dcciDst = DcciDst::CACHELINE_OUT>
ASCC_API void DataCacheCleanAndInvalid(const GlobalTensor<T> &dst) {
  using ascc::abi::CacheAction;
  if constexpr (entireType == CacheLine::SINGLE_CACHE_LINE)
    __ascc_control_cache(CacheAction::CleanLine, dst.Raw.Address);
  else if constexpr (dcciDst == DcciDst::CACHELINE_ALL ||
                     dcciDst == DcciDst::CACHELINE_OUT)
    __ascc_control_cache(CacheAction::CleanAll, 0);
}
/// Writes back and drops cache lines of UB, or all lines.
template <typename T, CacheLine entireType, DcciDst dcciDst>
ASCC_API void DataCacheCleanAndInvalid(const LocalTensor<T> &) {
  if constexpr (entireType == CacheLine::ENTIRE_DATA_CACHE &&
                (dcciDst == DcciDst::CACHELINE_ALL ||
                 dcciDst == DcciDst::CACHELINE_OUT))
    __ascc_control_cache(ascc::abi::CacheAction::CleanAll, 0);
}

/// Loads the cache line that lies 'cacheOffset' bytes behind the start of
/// 'src'.
template <typename T>
ASCC_API void DataCachePreload(const GlobalTensor<uint64_t> &src,
                               const T cacheOffset) {
  __ascc_control_cache(ascc::abi::CacheAction::LoadLine,
                       src.Raw.Address + cacheOffset);
}
/// Loads instructions early; it changes no result.
ASCC_API void ICachePreLoad(const int64_t) {}
/// Whether instructions are still being loaded, which here they never are.
ASCC_API int64_t GetICachePreloadStatus() { return 0; }

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_CACHE_INTF_H
