//===- kernel_reg_compute_pack_intf.h - Pack and UnPack ---------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_PACK_INTF_H
#define ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_PACK_INTF_H

#include "kernel_reg_compute_utils.h"

namespace AscendC::Reg {

/// Puts the low half of each lane into one half of 'dstReg', and zeros into the
/// other.
template <typename T = DefaultType, typename U = DefaultType,
          HighLowPart part = HighLowPart::LOWEST, typename S, typename V,
          typename = typename V::ActualT>
ASCC_LANES_OF(T, S)
ASCC_LANES_OF(U, V) ASCC_PACKS(S, V)
    ASCC_REQUIRES(V::REG_NUM == 1 || part == HighLowPart::LOWEST,
                  "arch-support", "takes only LOWEST with RegTraitNumTwo")
        ASCC_REGISTER_API void Pack(S &dstReg, const V &srcReg) {
  ascc::detail::computeRegisters(ascc::abi::RegisterFunction::Pack, dstReg,
                                 &srcReg, nullptr, nullptr,
                                 part == HighLowPart::HIGHEST);
}

/// Widens the integers in one half of 'srcReg'.
template <typename T = DefaultType, typename U = DefaultType,
          HighLowPart part = HighLowPart::LOWEST, typename S, typename V,
          typename = typename V::ActualT>
ASCC_LANES_OF(T, S)
ASCC_LANES_OF(U, V) ASCC_UNPACKS(S, V)
    ASCC_REQUIRES(S::REG_NUM == 1 || part == HighLowPart::LOWEST,
                  "arch-support", "takes only LOWEST with RegTraitNumTwo")
        ASCC_REGISTER_API void UnPack(S &dstReg, const V &srcReg) {
  ascc::detail::computeRegisters(ascc::abi::RegisterFunction::UnPack, dstReg,
                                 &srcReg, nullptr, nullptr,
                                 part == HighLowPart::HIGHEST);
}

} // namespace AscendC::Reg

#endif // ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_PACK_INTF_H
