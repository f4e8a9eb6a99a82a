//===- kernel_reg_compute_gather_mask_intf.h - Choosing lanes ---*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_GATHER_MASK_INTF_H
#define ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_GATHER_MASK_INTF_H

#include "../../ascc_detail/spr.h"
#include "kernel_reg_compute_utils.h"

namespace AscendC::Reg {

/// Whether Squeeze adds the bytes that it has kept to the register AR.
enum class GatherMaskMode { NO_STORE_REG, STORE_REG };

using AscendC::SpecialPurposeReg;

/// Sets a special-purpose register to 0, within a vector function.
template <SpecialPurposeReg spr> ASCC_REGISTER_API void ClearSpr() {
  AscendC::ClearSpr<spr>();
}

/// The value of a special-purpose register.
template <SpecialPurposeReg spr> ASCC_DEVICE_API int64_t GetSpr() {
  return AscendC::GetSpr<spr>();
}

/// Gives each lane the number of lanes before it that 'mask' picks.
template <typename T = DefaultType, typename U,
          typename Element = typename U::ActualT>
ASCC_ELEMENT_TYPES()
ASCC_LANES_OF(T, U)
    ASCC_REGISTER_API void Unsqueeze(U &dstReg, const MaskReg &mask) {
  ascc::detail::computeRegisters<U, U>(ascc::abi::RegisterFunction::Unsqueeze,
                                       dstReg, nullptr, nullptr, &mask);
}

/// dstReg[i] = srcReg[indexReg[i]], where an index wraps around.
template <typename T = DefaultType, typename U = DefaultType, typename S,
          typename V, typename Index = typename V::ActualT>
ASCC_LANES_OF(T, S)
ASCC_LANES_OF(U, V) ASCC_NO_64_BITS(typename S::ActualT)
    ASCC_LANE_INDICES(S, Index)
        ASCC_REGISTER_API void Gather(S &dstReg, const S &srcReg,
                                      const V &indexReg) {
  ascc::detail::computeRegisters(ascc::abi::RegisterFunction::Gather, dstReg,
                                 &srcReg, ascc::detail::asLanesOf<S>(indexReg),
                                 nullptr);
}

} // namespace AscendC::Reg

// Generated from the records of these APIs.
#include "kernel_reg_compute_gather_mask_intf.inc"

#endif // ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_GATHER_MASK_INTF_H
