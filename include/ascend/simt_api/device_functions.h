//===- device_functions.h - The device's own functions ----------*- C++ -*-===//

#ifndef ASCC_ASCEND_SIMT_API_DEVICE_FUNCTIONS_H
#define ASCC_ASCEND_SIMT_API_DEVICE_FUNCTIONS_H

#include "../ascc_detail/float_intrinsics.h"
#include "../ascc_detail/integer_intrinsics.h"
#include "../ascc_detail/lane_ids.h"
#include "../ascc_detail/thread_memory.h"
#include "device_atomic_functions.h"
#include "device_sync_functions.h"
#include "device_warp_functions.h"

#endif // ASCC_ASCEND_SIMT_API_DEVICE_FUNCTIONS_H
