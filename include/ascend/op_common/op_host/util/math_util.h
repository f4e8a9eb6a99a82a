//===- math_util.h - Rounding, for host code --------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_OP_COMMON_OP_HOST_UTIL_MATH_UTIL_H
#define ASCC_ASCEND_OP_COMMON_OP_HOST_UTIL_MATH_UTIL_H

#include "../../../ascc_host/op_host.h"

namespace Ops::Base {

// A division by 0 gives the dividend, and an alignment to 0 gives 0.

template <typename T>
std::enable_if_t<std::is_integral_v<T>, T> FloorDiv(T x, T y) {
  return y == 0 ? x : x / y;
}
template <typename T>
std::enable_if_t<std::is_integral_v<T>, T> CeilDiv(T x, T y) {
  return y == 0 ? x : x / y + (x % y != 0 && (x > 0) == (y > 0));
}
template <typename T>
std::enable_if_t<std::is_integral_v<T>, T> FloorAlign(T x, T align) {
  return FloorDiv(x, align) * align;
}
template <typename T>
std::enable_if_t<std::is_integral_v<T>, T> CeilAlign(T x, T align) {
  return CeilDiv(x, align) * align;
}

template <typename T>
std::enable_if_t<std::is_floating_point_v<T>, bool> IsFloatEqual(T a, T b) {
  return a == b || std::abs(a - b) <= std::numeric_limits<T>::epsilon();
}

/// The greatest power of two that is at most n; 0 for 0.
inline uint64_t LastPow2(uint64_t n) {
  return n == 0 ? 0 : uint64_t{1} << (63 - __builtin_clzll(n));
}

} // namespace Ops::Base

#endif // ASCC_ASCEND_OP_COMMON_OP_HOST_UTIL_MATH_UTIL_H
