//===- indexed.h - Gathers and scatters -------------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_C_API_REG_COMPUTE_INDEXED_H
#define ASCC_ASCEND_C_API_REG_COMPUTE_INDEXED_H

#include "../../ascc_detail/registers/accesses.h"
#include "../../ascc_detail/registers/functions.h"

/// dst[i] = src[index[i]], and 0 where 'mask' leaves a lane out. An element
/// that is narrower than its index gets a lane as wide as that.
template <typename U, typename T, typename V,
          typename Index = typename V::ActualT>
ASCC_NO_64_BITS(T)
ASCC_REQUIRES((ascc::detail::IsGathered<U, T>), "arch-support",
              "takes a register of the elements' type, or for 8-bit integers "
              "one of 16-bit integers")
    ASCC_REQUIRES((ascc::detail::IsIndexOf<T, Index> ||
                   (sizeof(T) == 2 && __is_same(Index, uint32_t))),
                  "arch-support",
                  "takes uint16_t indices for elements of up to 16 bits, and "
                  "uint32_t for those of 16 or 32 bits")
        ASCC_REGISTER_API void asc_gather(U &dst, __ubuf__ T *src,
                                          const V &index,
                                          const vector_bool &mask) {
  __ascc_load_register(
      ascc::detail::indexedAccess(ascc::abi::Distribution::Indexed, sizeof(T),
                                  ASCC_ADDRESS(src, 0), dst, index, &mask));
}

/// dst[i] = src[index[i]], where an index wraps around.
template <typename U, typename V, typename Index = typename V::ActualT>
ASCC_NO_64_BITS(typename U::ActualT)
ASCC_LANE_INDICES(U, Index)
    ASCC_REGISTER_API void asc_gather(U &dst, const U &src, const V &index) {
  ascc::detail::computeRegisters(ascc::abi::RegisterFunction::Gather, dst, &src,
                                 ascc::detail::asLanesOf<U>(index), nullptr);
}

/// Loads eight blocks, at the byte offsets in the first eight lanes of 'index'.
/// One whose offset 'mask' leaves out becomes 0.
template <typename U>
ASCC_REGISTER_API void
asc_gather_datablock(U &dst, __ubuf__ ascc::detail::PointeeOf<U> *src,
                     const vector_uint32_t &index, const vector_bool &mask) {
  __ascc_load_register(ascc::detail::indexedAccess(
      ascc::abi::Distribution::IndexedBlocks, sizeof *src, ASCC_ADDRESS(src, 0),
      dst, index, &mask));
}

/// Loads eight blocks, at the byte offsets in the first eight lanes of 'index'.
template <typename U>
ASCC_REGISTER_API void
asc_gather_datablock(U &dst, __ubuf__ ascc::detail::PointeeOf<U> *src,
                     const vector_uint32_t &index) {
  asc_gather_datablock(dst, src, index, ascc::detail::firstLanes<4>(8));
}

/// dst[index[i]] = src[i], where 'mask' picks a lane. Of 8-bit elements it
/// takes every second one. No index may come twice.
template <typename U, typename V, typename Index = typename V::ActualT>
ASCC_NO_64_BITS(typename U::ActualT)
ASCC_INDICES(typename U::ActualT, Index)
    ASCC_REGISTER_API void asc_scatter(__ubuf__ ascc::detail::PointeeOf<U> *dst,
                                       const U &src, const V &index,
                                       const vector_bool &mask) {
  __ascc_store_register(
      ascc::detail::indexedAccess(ascc::abi::Distribution::Indexed, sizeof *dst,
                                  ASCC_ADDRESS(dst, 0), src, index, &mask));
}

/// The former form of asc_scatter, with the register first.
template <typename U, typename V, typename Index = typename V::ActualT>
ASCC_NO_64_BITS(typename U::ActualT)
ASCC_INDICES(typename U::ActualT, Index)
    ASCC_REGISTER_API void asc_scatter(const U &src,
                                       __ubuf__ ascc::detail::PointeeOf<U> *dst,
                                       const V &index,
                                       const vector_bool &mask) {
  asc_scatter(dst, src, index, mask);
}

#endif // ASCC_ASCEND_C_API_REG_COMPUTE_INDEXED_H
