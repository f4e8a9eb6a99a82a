//===- kernel_api.h - The high-level API on the vector unit -----*- C++ -*-===//

#ifndef ASCC_ASCEND_ADV_API_KERNEL_API_H
#define ASCC_ASCEND_ADV_API_KERNEL_API_H

#include "../basic_api/kernel_basic_intf.h"
#include "hccl_intf.h"

#if ASCC_USES(HighLevel)
#include "filter_intf.h"
#include "math_intf.h"
#include "normalization_intf.h"
#include "quantization_intf.h"
#include "reduce_intf.h"
#include "softmax_intf.h"
#include "sort_intf.h"
#include "transform_intf.h"
#endif

#endif // ASCC_ASCEND_ADV_API_KERNEL_API_H
