//===- tensor.h - The Tensor API --------------------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_TENSOR_API_TENSOR_H
#define ASCC_ASCEND_TENSOR_API_TENSOR_H

#include "../basic_api/kernel_basic_intf.h"
#include "../c_api/asc_simd.h"
#include "copy.h"
#include "mmad.h"

#endif // ASCC_ASCEND_TENSOR_API_TENSOR_H
