//===- kernel_operator.h - The whole C++ API --------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_KERNEL_OPERATOR_H
#define ASCC_ASCEND_KERNEL_OPERATOR_H

#include "adv_api/kernel_api.h"
#include "adv_api/utils/init_global_memory.h"
#include "basic_api/kernel_basic_intf.h"

#endif // ASCC_ASCEND_KERNEL_OPERATOR_H
