//===- conversions.h - Conversions of vectors -------------------*- C++ -*-===//
//
// A suffix names the rounding: _rn to the nearest and ties to even, as does no
// suffix; _rna ties away from 0; _rd down; _ru up; _rz toward 0; _ro to odd.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_C_API_VECTOR_COMPUTE_CONVERSIONS_H
#define ASCC_ASCEND_C_API_VECTOR_COMPUTE_CONVERSIONS_H

#include "../../ascc_detail/vector/deq_scale.h"
#include "../../ascc_detail/vector/elementwise_pointers.h"

// Generated from the records of these APIs.
#include "conversions.inc"

#endif // ASCC_ASCEND_C_API_VECTOR_COMPUTE_CONVERSIONS_H
