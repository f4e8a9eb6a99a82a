//===- kernel_basic_intf.h - The basic C++ API ------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_BASIC_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_BASIC_INTF_H

#include "../ascc_detail/vector_intrinsics.h"
#include "../simt_api/common_functions.h"
#include "../utils/debug/asc_assert.h"
#include "../utils/debug/asc_printf.h"
#include "kernel_operator_block_sync_intf.h"
#include "kernel_operator_common_intf.h"
#include "kernel_operator_data_copy_intf.h"
#include "kernel_operator_mm_intf.h"
#include "kernel_operator_proposal_intf.h"
#include "kernel_operator_set_atomic_intf.h"
#include "kernel_operator_sys_var_intf.h"
#include "kernel_operator_vec_bilinearinterpolation_intf.h"
#include "kernel_operator_vec_binary_intf.h"
#include "kernel_operator_vec_binary_scalar_intf.h"
#include "kernel_operator_vec_brcb_intf.h"
#include "kernel_operator_vec_cmpsel_intf.h"
#include "kernel_operator_vec_createvecindex_intf.h"
#include "kernel_operator_vec_duplicate_intf.h"
#include "kernel_operator_vec_gather_intf.h"
#include "kernel_operator_vec_gather_mask_intf.h"
#include "kernel_operator_vec_mulcast_intf.h"
#include "kernel_operator_vec_reduce_intf.h"
#include "kernel_operator_vec_scatter_intf.h"
#include "kernel_operator_vec_ternary_scalar_intf.h"
#include "kernel_operator_vec_transpose_intf.h"
#include "kernel_operator_vec_unary_intf.h"
#include "kernel_operator_vec_vconv_intf.h"
#include "kernel_operator_vec_vpadding_intf.h"
#include <stddef.h>
#include <stdint.h>

#endif // ASCC_ASCEND_BASIC_API_KERNEL_BASIC_INTF_H
