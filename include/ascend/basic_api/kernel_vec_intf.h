//===- kernel_vec_intf.h - An older name of a header ------------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_VEC_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_VEC_INTF_H

#include "kernel_basic_intf.h"

#endif // ASCC_ASCEND_BASIC_API_KERNEL_VEC_INTF_H
