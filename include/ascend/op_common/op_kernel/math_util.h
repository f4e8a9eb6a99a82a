//===- math_util.h - Rounding, for kernels ----------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_OP_COMMON_OP_KERNEL_MATH_UTIL_H
#define ASCC_ASCEND_OP_COMMON_OP_KERNEL_MATH_UTIL_H

#include "../../kernel_operator.h"

namespace Ops::Base {

// A division by 0 gives the dividend, and an alignment to 0 gives 0.

template <typename T> __aicore__ inline T FloorDiv(T a, T b) {
  return b == 0 ? a : a / b;
}
template <typename T> __aicore__ inline T CeilDiv(T a, T b) {
  return b == 0 ? a : (a + b - 1) / b;
}
template <typename T> __aicore__ inline T FloorAlign(T a, T b) {
  return FloorDiv(a, b) * b;
}
template <typename T> __aicore__ inline T CeilAlign(T a, T b) {
  return CeilDiv(a, b) * b;
}

} // namespace Ops::Base

#endif // ASCC_ASCEND_OP_COMMON_OP_KERNEL_MATH_UTIL_H
