//===- vector_functions.h - Making short vectors ----------------*- C++ -*-===//

#ifndef ASCC_ASCEND_SIMT_API_VECTOR_FUNCTIONS_H
#define ASCC_ASCEND_SIMT_API_VECTOR_FUNCTIONS_H

#include "common_functions.h"

#define ASCC_MAKE_VECTORS(name, lane)                                          \
  ASCC_COMMON_API name##2 make_##name##2(lane x, lane y) { return {x, y}; }    \
  ASCC_COMMON_API name##3 make_##name##3(lane x, lane y, lane z) {             \
    return {x, y, z};                                                          \
  }                                                                            \
  ASCC_COMMON_API name##4 make_##name##4(lane x, lane y, lane z, lane w) {     \
    return {x, y, z, w};                                                       \
  }
/// A short vector of the given lanes.
ASCC_SHORT_VECTOR_FAMILIES(ASCC_MAKE_VECTORS)
#undef ASCC_MAKE_VECTORS

/// The pair with 'x' low and 'y' high.
ASCC_COMMON_API half2 make_half2(half x, half y) { return {x, y}; }
/// The pair with 'x' low and 'y' high.
ASCC_COMMON_API bfloat16x2_t make_bfloat162(bfloat16_t x, bfloat16_t y) {
  return {x, y};
}

#endif // ASCC_ASCEND_SIMT_API_VECTOR_FUNCTIONS_H
