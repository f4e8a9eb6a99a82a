//===- kernel_operator_vec_mulcast_intf.h - MulCast -------------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_MULCAST_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_MULCAST_INTF_H

#include "../ascc_detail/vector/elementwise.h"
#include "kernel_tensor.h"

// Generated from the records of these APIs.
#include "kernel_operator_vec_mulcast_intf.inc"

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_MULCAST_INTF_H
