//===- kernel_basic_intf.h - The basic C++ API ------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_BASIC_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_BASIC_INTF_H

#include "../ascc_detail/undocumented/functions.h"
#include "../ascc_detail/undocumented/rounding_up.h"
#include "../kernel_operator_layout.h"
#include "../kernel_operator_list_tensor_intf.h"
#include "../kernel_operator_tensor_trait.h"
#include "../simt_api/older_functions.h"
#include "../utils/debug/asc_assert.h"
#include "../utils/debug/asc_printf.h"
#include "../utils/std/algorithm.h"
#include "kernel_operator_atomic_intf.h"
#include "kernel_operator_block_sync_intf.h"
#include "kernel_operator_cache_intf.h"
#include "kernel_operator_common_intf.h"
#include "kernel_operator_data_copy_intf.h"
#include "kernel_operator_determine_compute_sync_intf.h"
#include "kernel_operator_dump_tensor_intf.h"
#include "kernel_operator_group_barrier_intf.h"
#include "kernel_operator_intrinsics.h"
#include "kernel_operator_limits_intf.h"
#include "kernel_operator_scalar_intf.h"
#include "kernel_operator_set_atomic_intf.h"
#include "kernel_operator_sys_var_intf.h"
#include "kernel_operator_utils_intf.h"
#include "kernel_operator_vec_binary_intf.h"
#include "kernel_operator_vec_binary_scalar_intf.h"
#include "kernel_operator_vec_brcb_intf.h"
#include "kernel_operator_vec_cmpsel_intf.h"
#include "kernel_operator_vec_copy_intf.h"
#include "kernel_operator_vec_createvecindex_intf.h"
#include "kernel_operator_vec_duplicate_intf.h"
#include "kernel_operator_vec_mulcast_intf.h"
#include "kernel_operator_vec_ternary_scalar_intf.h"
#include "kernel_operator_vec_unary_intf.h"
#include "kernel_operator_vec_vconv_intf.h"
#include "kernel_operator_vec_vpadding_intf.h"
#include "kernel_prof_trace_intf.h"
#include "kernel_scalar_builtins.h"
#include "kernel_utils_base.h"
#include <stddef.h>
// Kernels count on these for std::int8_t, std::is_same_v and their like.
#include <cstdint>
#include <type_traits>
#if ASCC_USES(MathLibrary)
#include <cmath>
#endif

#if ASCC_USES(Cube)
#include "../ascc_detail/undocumented/older_fixpipe.h"
#include "kernel_operator_mm_intf.h"
#endif
#if ASCC_USES(CrossLane)
#include "kernel_operator_proposal_intf.h"
#include "kernel_operator_vec_bilinearinterpolation_intf.h"
#include "kernel_operator_vec_gather_intf.h"
#include "kernel_operator_vec_gather_mask_intf.h"
#include "kernel_operator_vec_reduce_intf.h"
#include "kernel_operator_vec_scatter_intf.h"
#include "kernel_operator_vec_transpose_intf.h"
#endif
#if ASCC_USES(Registers)
#include "reg_compute/kernel_reg_compute_intf.h"
#endif
#if ASCC_USES(Intrinsics)
#include "../ascc_detail/intrinsics/intrinsics.h"
#endif
#if ASCC_USES(OlderSimtLibrary)
#include "../simt_api/older_library.h"
#endif

#endif // ASCC_ASCEND_BASIC_API_KERNEL_BASIC_INTF_H
