//===- kernel_tiling.h - What generated tiling headers include --*- C++ -*-===//
//
// The structs that the vendor has here, such as TCubeTiling, belong to the
// high-level API. Naming one is a not-modelled error.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_KERNEL_TILING_KERNEL_TILING_H
#define ASCC_ASCEND_KERNEL_TILING_KERNEL_TILING_H

#include "cube_tiling.h"
#include <stddef.h>
#include <stdint.h>
#include <string.h>

using AscendC::tiling::TCubeTiling;

#endif // ASCC_ASCEND_KERNEL_TILING_KERNEL_TILING_H
