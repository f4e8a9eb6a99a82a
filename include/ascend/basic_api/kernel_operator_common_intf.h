//===- kernel_operator_common_intf.h - Start-up -----------------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_COMMON_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_COMMON_INTF_H

#include "kernel_common.h"
#include "kernel_operator_set_atomic_intf.h"

namespace AscendC {

#define ASCC_IS_BIT_60 (__NPU_ARCH__ == 3510 && startBit == 60 && endBit == 60)
/// With CTRL[60] at 0, the _sat conversions of later SIMT functions saturate.
template <int8_t startBit, int8_t endBit,
          ascc::detail::EnableIf<ASCC_IS_BIT_60> = 0>
ASCC_API void SetCtrlSpr(int64_t value) {
  __ascc_saturate_by_instruction(value == 0);
}
template <int8_t startBit, int8_t endBit,
          ascc::detail::EnableIf<!ASCC_IS_BIT_60> = 0>
ASCC_NOT_MODELLED("on any bit but 60 of dav-3510") void
SetCtrlSpr(int64_t value);
#undef ASCC_IS_BIT_60

/// Puts the core's modes in their default state.
ASCC_API void InitSocState() {
  DisableDmaAtomic();
  __ascc_saturate_by_instruction(false);
}

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_COMMON_INTF_H
