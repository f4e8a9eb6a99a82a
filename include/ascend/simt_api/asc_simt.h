//===- asc_simt.h - The whole SIMT API --------------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_SIMT_API_ASC_SIMT_H
#define ASCC_ASCEND_SIMT_API_ASC_SIMT_H

#include "../utils/debug/asc_time.h"
#include "asc_bf16.h"
#include "asc_fp16.h"
#include "common_functions.h"
#include "device_functions.h"
#include "math_constants.h"
#include "math_functions.h"
#include "vector_functions.h"
#include <stddef.h>
#include <stdint.h>

#endif // ASCC_ASCEND_SIMT_API_ASC_SIMT_H
