//===- kernel_operator_list_tensor_intf.h - Another name --------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_LIST_TENSOR_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_LIST_TENSOR_INTF_H

#include "../kernel_operator_list_tensor_intf.h"

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_LIST_TENSOR_INTF_H
