//===- kernel_operator_sys_var_intf.h - Block indices -----------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_SYS_VAR_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_SYS_VAR_INTF_H

#include "../c_api/sys_var/sys_var.h"

namespace AscendC {

/// The number of blocks in the launch.
ASCC_API int64_t GetBlockNum() {
  return __ascc_query(ascc::abi::Query::BlockCount);
}
/// How many cores of this kind one block has: 2 on the vector cores of a
/// __mix__(1, 2) kernel, else 1.
ASCC_API int64_t GetSubBlockNum() {
  return __ascc_query(ascc::abi::Query::SubBlockCount);
}
/// The same as GetSubBlockNum.
ASCC_API int64_t GetTaskRatio() { return GetSubBlockNum(); }
/// The former name of GetTaskRatio.
ASCC_API int64_t GetTaskRation() { return GetSubBlockNum(); }
/// The index of this core among those of its kind in the block.
ASCC_API int64_t GetSubBlockIdx() {
  return __ascc_query(ascc::abi::Query::SubBlockIndex);
}
/// The index of this core among those of its kind in the launch.
ASCC_API int64_t GetBlockIdx() {
  return __ascc_query(ascc::abi::Query::BlockIndex) * GetSubBlockNum() +
         GetSubBlockIdx();
}

/// The size of the block that strides and lengths are counted in.
ASCC_COMMON_API constexpr int16_t GetDataBlockSizeInBytes() { return 32; }

/// The bytes of a vector register.
ASCC_COMMON_API constexpr uint32_t GetVecLen() { return 256; }
/// The bytes of UB that a kernel can use.
ASCC_COMMON_API constexpr uint32_t GetUBSizeInBytes() { return ASC_UB_SIZE; }
/// The bytes of UB that this kernel can use; SIMT threads take some as a cache.
ASCC_API uint32_t GetRuntimeUBSize() {
  return uint32_t(__ascc_query(ascc::abi::Query::UBSize));
}
/// The start of SSBuffer, which the cores of a block share.
ASCC_API __ssbuf__ void *GetSsbufBaseAddr() {
  return __builtin_bit_cast(__ssbuf__ void *, int64_t{0});
}

/// The digits of __NPU_ARCH__, as a hexadecimal number.
ASCC_API void GetArchVersion(uint32_t &coreVersion) {
  asc_get_arch_ver(coreVersion);
}

/// The system counter on PIPE_S. It follows the host's time, not the device's.
ASCC_API int64_t GetSystemCycle() { return __ascc_cycles(); }
/// The host's address of the code that calls this.
__attribute__((noinline)) ASCC_API int64_t GetProgramCounter() {
  return int64_t(__builtin_return_address(0));
}

/// Stops the launch with an error.
ASCC_API void Trap() { __ascc_assert_failed(nullptr); }

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_SYS_VAR_INTF_H
