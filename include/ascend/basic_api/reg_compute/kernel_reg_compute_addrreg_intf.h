//===- kernel_reg_compute_addrreg_intf.h - AddrReg --------------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_ADDRREG_INTF_H
#define ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_ADDRREG_INTF_H

#include "kernel_reg_compute_utils.h"

namespace AscendC::Reg {

/// The offset of index0 * stride0 elements, plus as much for each further pair.
/// The first index is that of the outermost loop.
template <typename T>
ASCC_REGISTER_API AddrReg
CreateAddrReg(uint16_t index0, uint32_t stride0, uint16_t index1 = 0,
              uint32_t stride1 = 0, uint16_t index2 = 0, uint32_t stride2 = 0,
              uint16_t index3 = 0, uint32_t stride3 = 0) {
  const uint32_t Elements =
      index0 * stride0 + index1 * stride1 + index2 * stride2 + index3 * stride3;
  return {int32_t(Elements * uint32_t(sizeof(T)))};
}

} // namespace AscendC::Reg

#endif // ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_ADDRREG_INTF_H
