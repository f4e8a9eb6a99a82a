//===- device_functions.h - The device's own functions ----------*- C++ -*-===//

#ifndef ASCC_ASCEND_SIMT_API_DEVICE_FUNCTIONS_H
#define ASCC_ASCEND_SIMT_API_DEVICE_FUNCTIONS_H

#include "../ascc_detail/float_intrinsics.h"
#include "../ascc_detail/integer_intrinsics.h"

#endif // ASCC_ASCEND_SIMT_API_DEVICE_FUNCTIONS_H
