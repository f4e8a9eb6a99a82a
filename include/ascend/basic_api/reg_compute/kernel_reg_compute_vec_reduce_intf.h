//===- kernel_reg_compute_vec_reduce_intf.h - Reductions --------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_VEC_REDUCE_INTF_H
#define ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_VEC_REDUCE_INTF_H

#include "../kernel_operator_vec_reduce_intf.h"
#include "kernel_reg_compute_utils.h"

namespace AscendC::Reg {

using AscendC::ReduceType;
enum class PairReduce { SUM };

/// Adds each pair of neighbouring lanes. The sums fill the first half of
/// 'dstReg', and zeros the rest. Lanes that 'mask' leaves out count as 0.
template <PairReduce type = PairReduce::SUM, typename T = DefaultType,
          MaskMergeMode mode = MaskMergeMode::ZEROING, typename U,
          typename Element = typename U::ActualT>
ASCC_ELEMENT_TYPES()
ASCC_LANES_OF(T, U) ASCC_ONLY_ZEROING(mode)
    ASCC_REGISTER_API void PairReduceElem(U &dstReg, const U &srcReg,
                                          const MaskReg &mask) {
  ascc::detail::reduceRegister(ascc::abi::Reduction::Sum,
                               ascc::abi::ReduceScope::Pair, dstReg, srcReg,
                               mask);
}

} // namespace AscendC::Reg

// Generated from the records of these APIs.
#include "kernel_reg_compute_vec_reduce_intf.inc"

#endif // ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_VEC_REDUCE_INTF_H
