//===- platform_util.h - The chip, for kernels ------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_OP_COMMON_OP_KERNEL_PLATFORM_UTIL_H
#define ASCC_ASCEND_OP_COMMON_OP_KERNEL_PLATFORM_UTIL_H

#include "../../kernel_operator.h"

namespace Ops::Base {

__aicore__ constexpr uint32_t GetUbBlockSize() { return 32; }
__aicore__ constexpr uint32_t GetVRegSize() { return 256; }

} // namespace Ops::Base

#endif // ASCC_ASCEND_OP_COMMON_OP_KERNEL_PLATFORM_UTIL_H
