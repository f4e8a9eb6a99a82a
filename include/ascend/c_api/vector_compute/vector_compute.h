//===- vector_compute.h - Computing on vectors ------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_C_API_VECTOR_COMPUTE_VECTOR_COMPUTE_H
#define ASCC_ASCEND_C_API_VECTOR_COMPUTE_VECTOR_COMPUTE_H

#include "arithmetic.h"
#include "compare.h"
#include "conversions.h"
#include "gather.h"
#include "reduce.h"
#include "sort.h"
#include "transpose.h"

#endif // ASCC_ASCEND_C_API_VECTOR_COMPUTE_VECTOR_COMPUTE_H
