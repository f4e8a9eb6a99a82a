//===- arithmetic.h - Arithmetic and logic on vectors -----------*- C++ -*-===//

#ifndef ASCC_ASCEND_C_API_VECTOR_COMPUTE_ARITHMETIC_H
#define ASCC_ASCEND_C_API_VECTOR_COMPUTE_ARITHMETIC_H

#include "../../ascc_detail/vector/elementwise_pointers.h"

// Generated from the records of these APIs.
#include "arithmetic.inc"

#endif // ASCC_ASCEND_C_API_VECTOR_COMPUTE_ARITHMETIC_H
