//===- kernel_tiling.h - What generated tiling headers include --*- C++ -*-===//

#ifndef ASCC_ASCEND_KERNEL_TILING_KERNEL_TILING_H
#define ASCC_ASCEND_KERNEL_TILING_KERNEL_TILING_H

#include "cube_tiling.h"
#include "hccl_tiling.h"
#include "high_level_tilings.h"
#include <stddef.h>
#include <stdint.h>
#include <string.h>

using AscendC::tiling::TCubeTiling;

#endif // ASCC_ASCEND_KERNEL_TILING_KERNEL_TILING_H
