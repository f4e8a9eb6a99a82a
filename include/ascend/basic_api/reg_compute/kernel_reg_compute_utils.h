//===- kernel_reg_compute_utils.h - Registers and their modes ---*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_UTILS_H
#define ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_UTILS_H

#include "../../ascc_detail/registers/dump.h"
#include "../../ascc_detail/registers/functions.h"
#include "../kernel_operator_vec_vconv_intf.h"

namespace AscendC::Reg {

/// How many registers a RegTensor takes.
struct RegTrait {
  int REG_NUM = 1;
};
inline constexpr RegTrait RegTraitNumOne = {1};
/// One register for the low or real halves of the elements, and one for the
/// high or imaginary ones.
inline constexpr RegTrait RegTraitNumTwo = {2};

/// A vector register of 256 bytes, or a pair of them. It lives as long as its
/// vector function.
template <typename T, const RegTrait &regTrait = RegTraitNumOne>
struct RegTensor {
  static_assert(regTrait.REG_NUM == 1 || sizeof(T) == 8 ||
                    __is_same(T, complex32),
                "RegTraitNumTwo takes only complex32 and 64-bit types "
                "[ascc-arch-support]");

  using ActualT = T;
  using RegType = ascc::VectorRegister<T>;
  static constexpr RegTrait trait = regTrait;
  static constexpr int REG_NUM = regTrait.REG_NUM;

  ASCC_DEVICE_API RegTensor() {}
  ASCC_DEVICE_API operator RegType &() { return reg[0]; }

  RegType reg[REG_NUM];
};

/// A mask register. It has a bit for each byte of a RegTensor, and the lowest
/// bit of each lane says whether that lane takes part.
using MaskReg = vector_bool;
/// An offset that loads and stores add to their address.
using AddrReg = addr_reg;
/// Holds a block between one unaligned load and the next.
using UnalignRegForLoad = vector_load_unalign;
/// Holds the last bytes of an unaligned store, until the next one writes them.
using UnalignRegForStore = vector_store_unalign;
/// The former type of both UnalignRegForLoad and UnalignRegForStore.
using UnalignReg = vector_store_unalign;

/// Leaves a function's element type to its registers.
struct DefaultType {};

/// Whether the lanes that a mask leaves out keep their values or become 0.
enum class MaskMergeMode { UNKNOWN, MERGING, ZEROING };
/// Which of the narrower elements goes with each wider one.
enum class RegLayout { UNKNOWN = -1, ZERO, ONE, TWO, THREE };
enum class HighLowPart { LOWEST, HIGHEST };

using AscendC::RoundMode;

} // namespace AscendC::Reg

namespace AscendC {
/// The former name of Reg.
namespace MicroAPI = Reg;
} // namespace AscendC

namespace ascc::detail {

template <typename T, typename U>
inline constexpr bool IsLaneOf = __is_same(T, AscendC::Reg::DefaultType) ||
                                 IsLaneOfAny<T, typename U::ActualT>;

constexpr bool merges(AscendC::Reg::MaskMergeMode Mode) {
  return Mode == AscendC::Reg::MaskMergeMode::MERGING;
}

/// Whether a layout picks one of Ratio narrower elements.
constexpr bool isLayoutOf(AscendC::Reg::RegLayout Layout, Int Ratio) {
  return Ratio == 1 || (Int(Layout) >= 0 && Int(Layout) < Ratio);
}

} // namespace ascc::detail

#define ASCC_LANES_OF(type, registers)                                         \
  ASCC_REQUIRES((::ascc::detail::IsLaneOf<type, registers>), "arch-support",   \
                "is given another element type than that of its registers")
#define ASCC_ONLY_ZEROING(mode)                                                \
  ASCC_REQUIRES(!::ascc::detail::merges(mode), "arch-support",                 \
                "does not take MaskMergeMode::MERGING")
#define ASCC_LAYOUT(layout, ratio)                                             \
  ASCC_REQUIRES(::ascc::detail::isLayoutOf(layout, ratio), "arch-support",     \
                "takes RegLayout::ZERO or ONE if one type is twice as wide "   \
                "as the other, and up to THREE if four times")
#define ASCC_ONE_REGISTER(registers)                                           \
  ASCC_REQUIRES(registers::REG_NUM == 1, "arch-support",                       \
                "does not take RegTraitNumTwo in this form")

#endif // ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_UTILS_H
