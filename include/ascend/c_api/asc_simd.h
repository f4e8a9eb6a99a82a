//===- asc_simd.h - The whole C API -----------------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_C_API_ASC_SIMD_H
#define ASCC_ASCEND_C_API_ASC_SIMD_H

#include "../simt_api/common_functions.h"
#include "atomic/atomic.h"
#include "cache_ctrl/cache_ctrl.h"
#include "cube_compute/cube_compute.h"
#include "cube_datamove/cube_datamove.h"
#include "scalar_compute/scalar_compute.h"
#include "sync/sync.h"
#include "sys_var/sys_var.h"
#include "vector_compute/vector_compute.h"
#include "vector_datamove/vector_datamove.h"
#include <stddef.h>
#include <stdint.h>

#if ASCC_USES(Registers)
#include "reg_compute/reg_compute.h"
#endif

#endif // ASCC_ASCEND_C_API_ASC_SIMD_H
