//===- kernel_operator_vec_unary_intf.h - One source ------------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_UNARY_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_UNARY_INTF_H

#include "../ascc_detail/vector/algorithms.h"
#include "kernel_tensor.h"

// Generated from the records of these APIs.
#include "kernel_operator_vec_unary_intf.inc"

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_UNARY_INTF_H
