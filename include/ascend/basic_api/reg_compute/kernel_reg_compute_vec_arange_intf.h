//===- kernel_reg_compute_vec_arange_intf.h - Arange ------------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_VEC_ARANGE_INTF_H
#define ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_VEC_ARANGE_INTF_H

#include "kernel_reg_compute_utils.h"

namespace AscendC::Reg {

enum class IndexOrder { INCREASE_ORDER, DECREASE_ORDER };

/// Numbers the lanes from 'scalarValue' on, from the first lane or from the
/// last.
template <typename T = DefaultType,
          IndexOrder order = IndexOrder::INCREASE_ORDER, typename U, typename S,
          typename Element = typename S::ActualT>
ASCC_ELEMENT_TYPES()
ASCC_LANES_OF(T, S) ASCC_REGISTER_API void Arange(S &dstReg, U scalarValue) {
  ascc::detail::numberLanes(dstReg, ascc::detail::laneBitsOf<S>(scalarValue),
                            order == IndexOrder::DECREASE_ORDER);
}

} // namespace AscendC::Reg

#endif // ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_VEC_ARANGE_INTF_H
