//===- kernel_reg_compute_datacopy_intf.h - Loads and stores ----*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_DATACOPY_INTF_H
#define ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_DATACOPY_INTF_H

#include "../../ascc_detail/registers/accesses.h"
#include "kernel_reg_compute_utils.h"

namespace AscendC::Reg {

/// Whether an access moves its pointer on afterwards.
enum class PostLiteral { POST_MODE_NORMAL, POST_MODE_UPDATE };
enum class DataCopyMode { DATA_BLOCK_COPY };

/// How the elements in UB are spread over the lanes.
enum class LoadDist {
  DIST_NORM,
  DIST_BRC_B8,
  DIST_BRC_B16,
  DIST_BRC_B32,
  DIST_US_B8,
  DIST_US_B16,
  DIST_DS_B8,
  DIST_DS_B16,
  DIST_UNPACK_B8,
  DIST_UNPACK_B16,
  DIST_UNPACK_B32,
  DIST_UNPACK4_B8,
  DIST_BLK,
  DIST_E2B_B16,
  DIST_E2B_B32,
  DIST_DINTLV_B8,
  DIST_DINTLV_B16,
  DIST_DINTLV_B32,
};

/// Which bytes of which lanes go to UB.
enum class StoreDist {
  DIST_NORM,
  DIST_NORM_B8,
  DIST_NORM_B16,
  DIST_NORM_B32,
  DIST_FIRST_ELEMENT_B8,
  DIST_FIRST_ELEMENT_B16,
  DIST_FIRST_ELEMENT_B32,
  DIST_PACK_B16,
  DIST_PACK_B32,
  DIST_PACK_B64,
  DIST_PACK4_B32,
  DIST_INTLV_B8,
  DIST_INTLV_B16,
  DIST_INTLV_B32,
};

/// A load may take each bit twice or every second one; a store every second
/// one.
enum class MaskDist { DIST_NORM, DIST_US, DIST_DS, DIST_PACK };

} // namespace AscendC::Reg

namespace ascc::detail {

struct LaneLayout {
  Distribution Is;
  /// The bytes of a lane, or 0 for those of the register's elements.
  Int Width;
};

// clang-format off
/// By LoadDist.
inline constexpr LaneLayout LoadLayouts[] = {
    {Distribution::Normal, 0},
    {Distribution::Element, 1}, {Distribution::Element, 2}, {Distribution::Element, 4},
    {Distribution::Upsampled, 1}, {Distribution::Upsampled, 2},
    {Distribution::Downsampled, 1}, {Distribution::Downsampled, 2},
    {Distribution::Packed, 2}, {Distribution::Packed, 4}, {Distribution::Packed, 8},
    {Distribution::PackedQuarter, 4},
    {Distribution::Block, 0},
    {Distribution::ElementPerBlock, 2}, {Distribution::ElementPerBlock, 4},
    {Distribution::Interleaved, 1}, {Distribution::Interleaved, 2}, {Distribution::Interleaved, 4}};

/// By StoreDist.
inline constexpr LaneLayout StoreLayouts[] = {
    {Distribution::Normal, 0},
    {Distribution::Normal, 1}, {Distribution::Normal, 2}, {Distribution::Normal, 4},
    {Distribution::Element, 1}, {Distribution::Element, 2}, {Distribution::Element, 4},
    {Distribution::Packed, 2}, {Distribution::Packed, 4}, {Distribution::Packed, 8},
    {Distribution::PackedQuarter, 4},
    {Distribution::Interleaved, 1}, {Distribution::Interleaved, 2}, {Distribution::Interleaved, 4}};
// clang-format on

/// By MaskDist.
inline constexpr Distribution MaskLayouts[] = {
    Distribution::MaskBits, Distribution::PackedMaskBits,
    Distribution::SpreadMaskBits, Distribution::PackedMaskBits};

template <auto Dist, typename U> struct LayoutOf {
  static constexpr LaneLayout Row =
      (__is_same(decltype(Dist), AscendC::Reg::LoadDist)
           ? LoadLayouts
           : StoreLayouts)[size_t(Dist)];
  static constexpr Distribution Is = Row.Is;
  static constexpr Int Width =
      Row.Width && U::REG_NUM == 1 ? Row.Width : LaneBytes<U>;
  static constexpr int Registers = Is == Distribution::Interleaved ? 2 : 1;
  static constexpr bool FitsType =
      Is == Distribution::Normal ||
      (U::REG_NUM == 1 && (LaneBytes<U> < 8 || Row.Width == 8));
};

template <auto Dist, typename U>
ASCC_API void loadAs(U &Dst, Address From, U *Second = nullptr) {
  loadRegister<LayoutOf<Dist, U>::Is, LayoutOf<Dist, U>::Width>(Dst, From,
                                                                Second);
}

template <auto Dist, typename U>
ASCC_API void storeAs(Address To, const U &Src, const vector_bool &Mask,
                      const U *Second = nullptr) {
  storeRegister<LayoutOf<Dist, U>::Is, LayoutOf<Dist, U>::Width>(To, Src, &Mask,
                                                                 Second);
}

constexpr bool updates(AscendC::Reg::PostLiteral Mode) {
  return Mode == AscendC::Reg::PostLiteral::POST_MODE_UPDATE;
}

} // namespace ascc::detail

#define ASCC_DISTRIBUTION(dist, registers, count)                              \
  ASCC_REQUIRES(                                                               \
      (::ascc::detail::LayoutOf<dist, registers>::Registers == count),         \
      "arch-support",                                                          \
      "takes the interleaving distributions with two registers, and the "      \
      "others with one")                                                       \
  ASCC_REQUIRES(                                                               \
      (::ascc::detail::LayoutOf<dist, registers>::FitsType), "arch-support",   \
      "does not take this distribution for 64-bit elements or RegTraitNumTwo")
#define ASCC_ONLY_UPDATING(mode)                                               \
  ASCC_REQUIRES(::ascc::detail::updates(mode), "arch-support",                 \
                "takes only POST_MODE_UPDATE in this form")

namespace AscendC::Reg {

/// Loads a whole register from any address in UB.
template <typename T = DefaultType, typename U>
ASCC_LANES_OF(T, U)
ASCC_ONE_REGISTER(U)
    ASCC_REGISTER_API void Load(U &dstReg, __ubuf__ T *srcAddr) {
  __ascc_load_register(ascc::detail::unalignedAccess(ASCC_ADDRESS(srcAddr, 0),
                                                     dstReg, 0, nullptr));
}

/// Stores the first 'count' lanes, or else all, at any address in UB.
template <typename T = DefaultType, typename U>
ASCC_LANES_OF(T, U)
ASCC_REGISTER_API void Store(__ubuf__ T *dstAddr, const U &srcReg,
                             uint32_t count = ascc::abi::RegisterBytes /
                                              ascc::detail::MaskStep<U>) {
  __ascc_store_register(ascc::detail::unalignedAccess(
      ASCC_ADDRESS(dstAddr, 0), srcReg, count * ascc::detail::LaneBytes<U>,
      nullptr));
}

} // namespace AscendC::Reg

// Generated from the records of these APIs.
#include "kernel_reg_compute_datacopy_intf.inc"

#endif // ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_DATACOPY_INTF_H
