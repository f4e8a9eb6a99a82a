//===- kernel_operator_vec_unary_intf.h - One source ------------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_UNARY_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_UNARY_INTF_H

#include "../ascc_detail/vector/algorithms.h"
#include "kernel_tensor.h"

namespace AscendC {

template <typename T, uint8_t taylorExpandLevel, bool isReuseSource = false,
          typename Last>
ASCC_NOT_MODELLED("with a Taylor expansion") void
Exp(const LocalTensor<T> &dst, const LocalTensor<T> &src, Last calCount);

} // namespace AscendC

// Generated from the records of these APIs.
#include "kernel_operator_vec_unary_intf.inc"

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_UNARY_INTF_H
