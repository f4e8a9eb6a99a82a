//===- kernel_operator_common_intf.h - Start-up -----------------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_COMMON_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_COMMON_INTF_H

#include "../ascc_detail/control.h"
#include "../ascc_detail/masks.h"
#include "../ascc_detail/scales.h"
#include "kernel_common.h"
#include "kernel_operator_set_atomic_intf.h"

namespace AscendC {

/// Puts the core's modes in their default state, as making a TPipe does.
ASCC_API void InitSocState() {
  DisableDmaAtomic();
  SetMaskNorm();
  ResetMask();
  if constexpr (__NPU_ARCH__ == 3510) {
    asc_set_deq_scale(half(1));
    // Bit 48 stays as it is.
    __ascc_write_spr({ascc::abi::Spr::Control, 0, 47, 0});
    __ascc_write_spr(
        {ascc::abi::Spr::Control, 49, 63, ascc::detail::FirstControls >> 49});
  }
}

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_COMMON_INTF_H
