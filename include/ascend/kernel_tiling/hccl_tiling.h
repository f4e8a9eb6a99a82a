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

/// The former Mc2InitTiling, without its first two words.
struct Mc2ServerCfg {
  uint32_t version = 0;
  uint8_t debugMode = 0, sendArgIndex = 0, recvArgIndex = 0,
          commOutArgIndex = 0;
  uint8_t reserved[8] = {};
};
/// The former Mc2CcTiling.
struct Mc2HcommCfg {
  uint8_t skipLocalRankCopy = 0, skipBufferWindowCopy = 0, stepSize = 0;
  char reserved[13] = {}, groupName[128] = {}, algConfig[128] = {};
  uint32_t opType = 0, reduceType = 0;
};

} // namespace AscendC::tiling

using AscendC::tiling::Mc2CcTiling;
using AscendC::tiling::Mc2HcommCfg;
using AscendC::tiling::Mc2InitTiling;
using AscendC::tiling::Mc2ServerCfg;

#endif // ASCC_ASCEND_KERNEL_TILING_HCCL_TILING_H
