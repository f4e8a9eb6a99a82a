//===- kernel_operator_intf.h - An older name of a header -------*- C++ -*-===//

#ifndef ASCC_ASCEND_KERNEL_OPERATOR_INTF_H
#define ASCC_ASCEND_KERNEL_OPERATOR_INTF_H

#include "kernel_operator.h"

#endif // ASCC_ASCEND_KERNEL_OPERATOR_INTF_H
