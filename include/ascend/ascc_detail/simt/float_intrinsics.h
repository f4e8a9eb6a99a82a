//===- float_intrinsics.h - The device functions on float -------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_SIMT_FLOAT_INTRINSICS_H
#define ASCC_ASCEND_ASCC_DETAIL_SIMT_FLOAT_INTRINSICS_H

#include "conversions.h"

/// The same bits, as an int.
ASCC_REINTERPRETATION(__float_as_int, int, float)
/// The same bits, as an unsigned int.
ASCC_REINTERPRETATION(__float_as_uint, unsigned, float)
/// The same bits, as a float.
ASCC_REINTERPRETATION(__int_as_float, float, int)
/// The same bits, as a float.
ASCC_REINTERPRETATION(__uint_as_float, float, unsigned)

/// x / y, with subnormal operands and results flushed to zero.
ASCC_SIMT_API float __fdividef(const float x, const float y) {
  using ascc::detail::flushed;
  return flushed(flushed(x) / flushed(y));
}

/// Clamps to [0, 1]; a NaN gives 0.
ASCC_SIMT_API float __saturatef(const float x) {
  return x > 0 ? (x < 1 ? x : 1) : 0;
}

// Generated from the records of these APIs.
#include "float_intrinsics.inc"

#endif // ASCC_ASCEND_ASCC_DETAIL_SIMT_FLOAT_INTRINSICS_H
