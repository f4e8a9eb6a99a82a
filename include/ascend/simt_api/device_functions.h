//===- device_functions.h - The device's own functions ----------*- C++ -*-===//

#ifndef ASCC_ASCEND_SIMT_API_DEVICE_FUNCTIONS_H
#define ASCC_ASCEND_SIMT_API_DEVICE_FUNCTIONS_H

#include "../ascc_detail/simt/float_intrinsics.h"
#include "../ascc_detail/simt/integer_intrinsics.h"
#include "../ascc_detail/simt/lane_ids.h"
#include "../ascc_detail/simt/thread_memory.h"
#include "device_atomic_functions.h"
#include "device_sync_functions.h"
#include "device_warp_functions.h"

#endif // ASCC_ASCEND_SIMT_API_DEVICE_FUNCTIONS_H
