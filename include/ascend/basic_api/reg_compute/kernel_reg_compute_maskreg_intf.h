//===- kernel_reg_compute_maskreg_intf.h - Masks ----------------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_MASKREG_INTF_H
#define ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_MASKREG_INTF_H

#include "kernel_reg_compute_utils.h"

namespace AscendC::Reg {

/// A mask with a fixed pattern, for lanes of T.
template <typename T, MaskPattern mode = MaskPattern::ALL,
          const RegTrait &regTrait = RegTraitNumOne>
ASCC_REGISTER_API MaskReg CreateMask() {
  return ascc::detail::maskOfPattern<
      ascc::detail::MaskStep<RegTensor<T, regTrait>>>(mode);
}

/// A mask of the first 'scalarValue' lanes of T, or of all if there are fewer.
/// It takes the lanes that it has picked off 'scalarValue'.
template <typename T, const RegTrait &regTrait = RegTraitNumOne>
ASCC_REGISTER_API MaskReg UpdateMask(uint32_t &scalarValue) {
  return ascc::detail::takeLanes<
      ascc::detail::MaskStep<RegTensor<T, regTrait>>>(scalarValue);
}

/// A mask of the lanes that SetVectorMask has picked.
template <typename T>
ASCC_REQUIRES(sizeof(T) == 2 || sizeof(T) == 4, "arch-support",
              "takes only 16-bit and 32-bit elements")
ASCC_REGISTER_API MaskReg MoveMask() {
  return ascc::detail::maskFromSpr(sizeof(T));
}

/// Makes a mask of one part of a register's bits, with one bit for each lane.
template <typename T = DefaultType, int16_t offset, typename U>
ASCC_LANES_OF(T, U)
ASCC_REQUIRES(ascc::detail::LaneBytes<U> == 2 ||
                  ascc::detail::LaneBytes<U> == 4,
              "arch-support", "takes only 16-bit and 32-bit elements")
    ASCC_REGISTER_API void MaskGenWithRegTensor(MaskReg &dst, const U &srcReg) {
  ascc::detail::maskFromRegister(dst, srcReg, offset);
}

} // namespace AscendC::Reg

// Generated from the records of these APIs.
#include "kernel_reg_compute_maskreg_intf.inc"

#endif // ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_MASKREG_INTF_H
