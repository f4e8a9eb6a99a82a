//===- kernel_operator_common_intf.h - Start-up -----------------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_COMMON_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_COMMON_INTF_H

#include "kernel_common.h"
#include "kernel_operator_set_atomic_intf.h"

namespace AscendC {

/// Puts the core's modes in their default state, as making a TPipe does.
ASCC_API void InitSocState() { DisableDmaAtomic(); }

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_COMMON_INTF_H
