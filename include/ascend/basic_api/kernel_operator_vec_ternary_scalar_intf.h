//===- kernel_operator_vec_ternary_scalar_intf.h - Axpy ---------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_TERNARY_SCALAR_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_TERNARY_SCALAR_INTF_H

#include "../ascc_detail/vector/elementwise.h"
#include "kernel_tensor.h"

// Generated from the records of these APIs.
#include "kernel_operator_vec_ternary_scalar_intf.inc"

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_TERNARY_SCALAR_INTF_H
