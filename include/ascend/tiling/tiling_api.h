//===- tiling_api.h - The host's side of the high-level API -----*- C++ -*-===//

#ifndef ASCC_ASCEND_TILING_TILING_API_H
#define ASCC_ASCEND_TILING_TILING_API_H

#include "../adv_api/matmul/matmul_tiling.h"
#include "../ascc_host/op_host.h"
// An operator's kernel has macros with the names of ge::DataType's enumerators.
#ifndef DT_FLOAT
#include "../ascc_host/scratch_sizes.h"
#include "../ascc_host/tiling_functions.h"
#endif
#include "../ascc_host/tiling_structs.h"

#endif // ASCC_ASCEND_TILING_TILING_API_H
