//===- cube_tiling.h - TCubeTiling for kernels ------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_KERNEL_TILING_CUBE_TILING_H
#define ASCC_ASCEND_KERNEL_TILING_CUBE_TILING_H

#include <stdint.h>

namespace AscendC::tiling {

/// How a product is cut into shares for cores, and those into base blocks.
struct TCubeTiling {
#define TILING_FIELD(Name) int32_t Name = 0;
#include "../../ascc/ABI/CubeTiling.def"
};

} // namespace AscendC::tiling

#endif // ASCC_ASCEND_KERNEL_TILING_CUBE_TILING_H
