//===- soc_spec.h - The architectures, for host code ------------*- C++ -*-===//

#ifndef ASCC_ASCEND_PLATFORM_SOC_SPEC_H
#define ASCC_ASCEND_PLATFORM_SOC_SPEC_H

#include <stdint.h>

/// Each has the value of __NPU_ARCH__.
enum class NpuArch : uint32_t {
  DAV_1001 = 1001,
  DAV_2002 = 2002,
  DAV_2201 = 2201,
  DAV_3002 = 3002,
  DAV_3510 = 3510,
  // Host code names these too, but ascc has no such product.
  DAV_3102 = 3102,
  DAV_5102 = 5102,
};

#endif // ASCC_ASCEND_PLATFORM_SOC_SPEC_H
