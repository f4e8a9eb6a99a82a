//===- unaligned.h - Loads and stores at any address ------------*- C++ -*-===//

#ifndef ASCC_ASCEND_C_API_REG_COMPUTE_UNALIGNED_H
#define ASCC_ASCEND_C_API_REG_COMPUTE_UNALIGNED_H

#include "../../ascc_detail/registers/accesses.h"
#include "../../ascc_detail/registers/functions.h"

/// Loads a whole register from any address in UB.
template <typename U>
ASCC_REGISTER_API void asc_load(U &dst,
                                __ubuf__ ascc::detail::PointeeOf<U> *src) {
  __ascc_load_register(
      ascc::detail::unalignedAccess(ASCC_ADDRESS(src, 0), dst, 0, nullptr));
}

/// Stores the first 'count' lanes, or else all, at any address in UB.
template <typename U>
ASCC_REGISTER_API void asc_store(__ubuf__ ascc::detail::PointeeOf<U> *dst,
                                 const U &src,
                                 uint32_t count = ascc::abi::RegisterBytes /
                                                  ascc::detail::LaneBytes<U>) {
  __ascc_store_register(ascc::detail::unalignedAccess(
      ASCC_ADDRESS(dst, 0), src, count * sizeof *dst, nullptr));
}

/// Loads the block in which unaligned loads will start, at 'offset' behind
/// 'src'.
template <typename T>
ASCC_REGISTER_API void asc_loadunalign_pre(vector_load_unalign &dst,
                                           __ubuf__ T *src,
                                           addr_reg offset = {}) {
  ascc::detail::prepareLoad(dst, ASCC_ADDRESS(src, offset.Bytes));
}

/// Loads a register from 'src1', which 'src0' is prepared for.
template <typename U>
ASCC_REGISTER_API void
asc_loadunalign(U &dst, vector_load_unalign &src0,
                __ubuf__ ascc::detail::PointeeOf<U> *src1) {
  ascc::detail::loadUnaligned(dst, src0, ASCC_ADDRESS(src1, 0));
}

/// Loads a register from 'src1', which 'src0' is prepared for. Then it moves
/// both on by 'count' elements.
template <typename U>
ASCC_REGISTER_API void
asc_loadunalign_postupdate(U &dst, vector_load_unalign &src0,
                           __ubuf__ ascc::detail::PointeeOf<U> *&src1,
                           uint32_t count) {
  ascc::detail::loadUnaligned(dst, src0, ASCC_ADDRESS(src1, 0),
                              count * sizeof *src1);
  ascc::detail::advanceBytes(src1, count * sizeof *src1);
}

/// Loads a register from 'offset' behind 'src1', which 'src0' is prepared for.
/// Then it adds 'inc' elements to 'offset'.
template <typename U>
ASCC_REGISTER_API void
asc_loadunalign_postupdate(U &dst, vector_load_unalign &src0,
                           __ubuf__ ascc::detail::PointeeOf<U> *src1,
                           addr_reg &offset, uint32_t inc) {
  ascc::detail::loadUnaligned(dst, src0, ASCC_ADDRESS(src1, offset.Bytes));
  offset.Bytes += inc * sizeof *src1;
}

/// Stores the first 'count' lanes at any address. Those in a last, partial
/// block wait in 'src0' for the next store.
template <typename U>
ASCC_REGISTER_API void
asc_storeunalign(__ubuf__ ascc::detail::PointeeOf<U> *dst,
                 vector_store_unalign &src0, const U &src1, uint32_t count) {
  ascc::detail::storeUnaligned(ASCC_ADDRESS(dst, 0), src1, src0,
                               count * sizeof *dst);
}

/// The same as asc_storeunalign, and then it moves the pointer behind those
/// lanes.
template <typename U>
ASCC_REGISTER_API void
asc_storeunalign_postupdate(__ubuf__ ascc::detail::PointeeOf<U> *&dst,
                            vector_store_unalign &src0, const U &src1,
                            uint32_t count) {
  asc_storeunalign(dst, src0, src1, count);
  ascc::detail::advanceBytes(dst, count * sizeof *dst);
}

/// Stores all lanes at 'count' behind the pointer, and moves 'count' behind
/// them.
template <typename U>
ASCC_REGISTER_API void
asc_storeunalign_postupdate(__ubuf__ ascc::detail::PointeeOf<U> *dst,
                            vector_store_unalign &src0, const U &src1,
                            addr_reg &count) {
  ascc::detail::storeUnaligned(ASCC_ADDRESS(dst, count.Bytes), src1, src0,
                               ascc::abi::RegisterBytes);
  count.Bytes += ascc::abi::RegisterBytes;
}

/// Stores the lanes that the last asc_squeeze_with_status has kept, behind
/// those of the earlier ones.
template <typename U>
ASCC_REGISTER_API void
asc_storeunalign_postupdate(__ubuf__ ascc::detail::PointeeOf<U> *dst,
                            vector_store_unalign &src0, const U &src1) {
  ascc::detail::storeSqueezed(ASCC_ADDRESS(dst, 0), src1, src0,
                              /*Appends=*/true);
}

/// Stores one bit for each lane of T that a mask has, and moves the pointer
/// behind them.
template <typename T>
ASCC_REQUIRES(__is_unsigned(T) && sizeof(T) < 8, "arch-support",
              "stores a mask only through uint8_t, uint16_t and uint32_t")
ASCC_REGISTER_API void asc_storeunalign_postupdate(__ubuf__ T *&dst,
                                                   vector_store_unalign &src0,
                                                   const vector_bool &src1) {
  ascc::detail::storeMaskUnaligned(ASCC_ADDRESS(dst, 0), src1, src0, sizeof(T));
  ascc::detail::advanceBytes(dst, 32 / sizeof(T));
}

/// Writes what waits in 'src' from the stores of squeezed lanes.
template <typename T>
ASCC_REGISTER_API void asc_storeunalign_post([[maybe_unused]] __ubuf__ T *dst,
                                             vector_store_unalign &src) {
  ascc::detail::finishStores({src.End, "dst"}, src);
}

/// Writes what waits in 'src' from the stores that have ended 'offset' elements
/// behind the pointer.
template <typename T>
ASCC_REGISTER_API void asc_storeunalign_post(__ubuf__ T *dst,
                                             vector_store_unalign &src,
                                             int32_t offset) {
  ascc::detail::finishStores(
      ASCC_ADDRESS(dst, offset * ascc::abi::Int(sizeof(T))), src);
}

/// Writes what waits in 'src' from the stores that have ended at 'offset'
/// behind the pointer.
template <typename T>
ASCC_REGISTER_API void asc_storeunalign_post(__ubuf__ T *dst,
                                             vector_store_unalign &src,
                                             addr_reg offset) {
  ascc::detail::finishStores(ASCC_ADDRESS(dst, offset.Bytes), src);
}

/// Writes what waits in 'src' from the stores that have ended at the pointer.
/// Then it moves that on by 'offset' elements.
template <typename T>
ASCC_REGISTER_API void
asc_storeunalign_post_postupdate(__ubuf__ T *&dst, vector_store_unalign &src,
                                 int32_t offset) {
  ascc::detail::finishStores(ASCC_ADDRESS(dst, 0), src);
  ascc::detail::advanceBytes(dst, offset * ascc::abi::Int(sizeof(T)));
}

#endif // ASCC_ASCEND_C_API_REG_COMPUTE_UNALIGNED_H
