//===- kernel_operator_common_intf.h - Start-up -----------------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_COMMON_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_COMMON_INTF_H

#include "../ascc_detail/settings.h"
#include "../ascc_detail/spr.h"
#include "../ascc_detail/vector/deq_scale.h"
#include "../ascc_detail/vector/masks.h"
#include "kernel_common.h"
#include "kernel_operator_set_atomic_intf.h"

ASCC_API GM_ADDR GetSysWorkSpacePtr();

namespace AscendC {

/// Puts the core's modes in their default state, as making a TPipe does.
ASCC_API void InitSocState() {
  DisableDmaAtomic();
  SetMaskNorm();
  ResetMask();
  if constexpr (ASCC_HAS(TPipeResetsControl)) {
    asc_set_deq_scale(half(1));
    // Bit 48 stays as it is.
    __ascc_write_spr({ascc::abi::Spr::Control, 0, 47, 0});
    __ascc_write_spr(
        {ascc::abi::Spr::Control, 49, 63, ascc::detail::FirstControls >> 49});
  }
}

/// The bytes at the start of a workspace that are kept for the library.
constexpr uint64_t RESERVED_WORKSPACE = uint64_t{16} << 20;

/// Tells the library where its workspace is.
ASCC_API void SetSysWorkspace(GM_ADDR workspace) {
  ascc::detail::changeSetting(ascc::abi::Setting::SystemWorkspace,
                              int64_t(workspace));
}
/// The former name of SetSysWorkspace.
ASCC_API void SetSysWorkspaceForce(GM_ADDR workspace) {
  SetSysWorkspace(workspace);
}
/// The part of a workspace that follows the library's.
ASCC_API GM_ADDR GetUserWorkspace(GM_ADDR workspace) {
#ifdef __ASCC_SPLITS_WORKSPACE__
  // The kernel's parameter is that part already.
  workspace = GetSysWorkSpacePtr();
#endif
  return workspace + RESERVED_WORKSPACE;
}

/// Lets the next kernel of a SuperKernel start early. A launch ends before the
/// next starts, so this changes no result.
template <pipe_t AIV_PIPE = PIPE_MTE3, pipe_t AIC_PIPE = PIPE_FIX,
          bool FORCE = false>
ASCC_API void SetNextTaskStart() {}
/// Waits for the previous kernel of a SuperKernel. That has always ended, so
/// this changes no result.
template <bool FORCE = false> ASCC_API void WaitPreTaskEnd() {}

/// Blocks of UB, after 'startAddr' and up to 'endAddr', and who may not touch
/// them.
struct ASCC_PARAMETERS CheckLocalMemoryIAParam {
  uint8_t enableBit = 0;
  uint32_t startAddr = 0, endAddr = 0;
  bool isScalarRead = false, isScalarWrite = false;
  bool isVectorRead = false, isVectorWrite = false;
  bool isMteRead = false, isMteWrite = false;
  bool isEnable = false;
  uint32_t reserved = 0;
};

/// Sets or clears one of four traps on accesses to UB.
ASCC_API void CheckLocalMemoryIA(const CheckLocalMemoryIAParam &checkParams) {
  const CheckLocalMemoryIAParam &P = checkParams;
  ascc::detail::require("'enableBit'", P.enableBit, 0, 3);
  ascc::detail::require("'startAddr'", P.startAddr, 0, UINT16_MAX);
  ascc::detail::require("'endAddr'", P.endAddr, 0, UINT16_MAX);
  const int Accesses = P.isScalarRead | P.isScalarWrite << 1 |
                       P.isVectorRead << 2 | P.isVectorWrite << 3 |
                       P.isMteRead << 4 | P.isMteWrite << 5;
  __ascc_set_trap(P.enableBit, (P.startAddr + 1) * 32, (P.endAddr + 1) * 32,
                  P.isEnable ? Accesses : 0);
}

enum class AtomicDtype {
  ATOMIC_NONE,
  ATOMIC_F32,
  ATOMIC_F16,
  ATOMIC_S16,
  ATOMIC_S32,
  ATOMIC_S8,
  ATOMIC_BF16
};
enum class AtomicOp { ATOMIC_SUM };

/// Sets the register that GetStoreAtomicConfig reads. No other API uses it.
template <AtomicDtype type, AtomicOp op> ASCC_API void SetStoreAtomicConfig() {
  ascc::detail::changeSetting(ascc::abi::Setting::StoreAtomic,
                              int(type) | int(op) << 3);
}
/// Reads what SetStoreAtomicConfig has set.
ASCC_API void GetStoreAtomicConfig(uint16_t &atomicType, uint16_t &atomicOp) {
  const int64_t Bits =
      ascc::detail::readSetting(ascc::abi::Setting::StoreAtomic);
  atomicType = uint16_t(Bits & 7);
  atomicOp = uint16_t(Bits >> 3 & 3);
}

} // namespace AscendC

/// What SetSysWorkspace was given, or null.
ASCC_API GM_ADDR GetSysWorkSpacePtr() {
  return reinterpret_cast<GM_ADDR>(
      ascc::detail::readSetting(ascc::abi::Setting::SystemWorkspace));
}

namespace AscendC {
using ::GetSysWorkSpacePtr;
} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_COMMON_INTF_H
