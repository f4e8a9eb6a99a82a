//===- kernel_reg_compute_vec_cmpsel_intf.h - Comparisons -------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_VEC_CMPSEL_INTF_H
#define ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_VEC_CMPSEL_INTF_H

#include "../kernel_operator_vec_cmpsel_intf.h"
#include "kernel_reg_compute_utils.h"

// Generated from the records of these APIs.
#include "kernel_reg_compute_vec_cmpsel_intf.inc"

#endif // ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_VEC_CMPSEL_INTF_H
