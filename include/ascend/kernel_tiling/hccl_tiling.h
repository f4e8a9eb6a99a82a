//===- hccl_tiling.h - Hccl's part of a tiling ------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_KERNEL_TILING_HCCL_TILING_H
#define ASCC_ASCEND_KERNEL_TILING_HCCL_TILING_H

#include <stdint.h>

namespace AscendC::tiling {

/// What Hccl's InitV2 is given.
struct Mc2InitTiling {
  uint8_t reserved[64] = {};
};
/// The settings of one kind of task.
struct Mc2CcTiling {
  uint8_t reserved[280] = {};
};

} // namespace AscendC::tiling

using AscendC::tiling::Mc2CcTiling;
using AscendC::tiling::Mc2InitTiling;

#endif // ASCC_ASCEND_KERNEL_TILING_HCCL_TILING_H
