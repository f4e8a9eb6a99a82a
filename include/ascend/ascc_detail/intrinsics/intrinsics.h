//===- intrinsics.h - The compiler's own functions --------------*- C++ -*-===//
//
// The manual does not list these, but published kernels use them. They are
// parsed only in a file that names one.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_INTRINSICS_INTRINSICS_H
#define ASCC_ASCEND_ASCC_DETAIL_INTRINSICS_INTRINSICS_H

#include "../../basic_api/kernel_operator_intrinsics.h"
#include "../../c_api/cube_compute/cube_compute.h"
#include "cube.h"
#include "scalar.h"
#include "vector.h"

// Generated from the records of these APIs.
#include "intrinsics.inc"

#endif // ASCC_ASCEND_ASCC_DETAIL_INTRINSICS_INTRINSICS_H
