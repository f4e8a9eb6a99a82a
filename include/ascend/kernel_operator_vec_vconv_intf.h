//===- kernel_operator_vec_vconv_intf.h - Conversions -----------*- C++ -*-===//

#ifndef ASCC_ASCEND_KERNEL_OPERATOR_VEC_VCONV_INTF_H
#define ASCC_ASCEND_KERNEL_OPERATOR_VEC_VCONV_INTF_H

#include "basic_api/kernel_operator_vec_vconv_intf.h"

#endif // ASCC_ASCEND_KERNEL_OPERATOR_VEC_VCONV_INTF_H
