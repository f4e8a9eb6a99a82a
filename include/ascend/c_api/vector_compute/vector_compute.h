//===- vector_compute.h - Computing on vectors ------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_C_API_VECTOR_COMPUTE_VECTOR_COMPUTE_H
#define ASCC_ASCEND_C_API_VECTOR_COMPUTE_VECTOR_COMPUTE_H

#include "arithmetic.h"
#include "conversions.h"

#endif // ASCC_ASCEND_C_API_VECTOR_COMPUTE_VECTOR_COMPUTE_H
