//===- kernel_reg_compute_vec_unary_intf.h - One source ---------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_VEC_UNARY_INTF_H
#define ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_VEC_UNARY_INTF_H

#include "kernel_reg_compute_algorithms.h"
#include "kernel_reg_compute_utils.h"

namespace AscendC::Reg {

/// The modulus of each complex number. Lanes that 'mask' leaves out become 0.
template <typename T = DefaultType, typename U = DefaultType,
          MaskMergeMode mode = MaskMergeMode::ZEROING, typename S, typename V,
          typename Part = decltype(V::ActualT::real)>
ASCC_LANES_OF(T, S)
ASCC_LANES_OF(U, V) ASCC_ONLY_ZEROING(mode)
    ASCC_REQUIRES((ascc::detail::IsLaneOf<Part, S>), "arch-support",
                  "gives a half for a complex32, and a float for a complex64")
        ASCC_REGISTER_API void Abs(S &dstReg, const V &srcReg,
                                   const MaskReg &mask) {
  ascc::detail::convertRegisters({ascc::abi::ElementwiseOp::Abs, 0}, dstReg,
                                 srcReg, nullptr, mask);
}

} // namespace AscendC::Reg

// Generated from the records of these APIs.
#include "kernel_reg_compute_vec_unary_intf.inc"

#endif // ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_VEC_UNARY_INTF_H
