//===- kernel_reg_compute_intf.h - The whole register API -------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_INTF_H
#define ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_INTF_H

#include "kernel_reg_compute_addrreg_intf.h"
#include "kernel_reg_compute_datacopy_intf.h"
#include "kernel_reg_compute_gather_mask_intf.h"
#include "kernel_reg_compute_histograms_intf.h"
#include "kernel_reg_compute_maskreg_intf.h"
#include "kernel_reg_compute_membar_intf.h"
#include "kernel_reg_compute_pack_intf.h"
#include "kernel_reg_compute_vec_arange_intf.h"
#include "kernel_reg_compute_vec_binary_intf.h"
#include "kernel_reg_compute_vec_binary_scalar_intf.h"
#include "kernel_reg_compute_vec_cmpsel_intf.h"
#include "kernel_reg_compute_vec_duplicate_intf.h"
#include "kernel_reg_compute_vec_fused_intf.h"
#include "kernel_reg_compute_vec_interleave_intf.h"
#include "kernel_reg_compute_vec_reduce_intf.h"
#include "kernel_reg_compute_vec_ternary_scalar_intf.h"
#include "kernel_reg_compute_vec_unary_intf.h"
#include "kernel_reg_compute_vec_vconv_intf.h"

#endif // ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_INTF_H
