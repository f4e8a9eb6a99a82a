//===- algorithm.h - Arithmetic for kernels ---------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_UTILS_STD_ALGORITHM_H
#define ASCC_ASCEND_UTILS_STD_ALGORITHM_H

#include "type_traits.h"

namespace AscendC::Std {

/// The larger of two numbers.
template <typename T, typename U>
ASCC_COMMON_API constexpr auto max(const T &src0, const U &src1) {
  return src0 > src1 ? src0 : src1;
}
/// The smaller of two numbers.
template <typename T, typename U>
ASCC_COMMON_API constexpr auto min(const T &src0, const U &src1) {
  return src0 < src1 ? src0 : src1;
}

/// A quotient, rounded up.
template <typename T, typename U>
ASCC_COMMON_API constexpr auto ceil_division(const T &num1, const U &num2) {
  return (num1 + num2 - 1) / num2;
}
/// The least multiple of 'num2' that is not below 'num1'.
template <typename T, typename U>
ASCC_COMMON_API constexpr auto ceil_align(const T &num1, const U &num2) {
  return ceil_division(num1, num2) * num2;
}

/// The magnitude of a signed integer or a float.
template <typename T> ASCC_API T abs(const T src) {
  if constexpr (is_integral_v<T>)
    return src < 0 ? T(0 - uint64_t(src)) : src;
  else
    return __builtin_elementwise_abs(src);
}

/// The square root of a float, or the whole part of that of an int64_t.
template <typename T> ASCC_API T sqrt(const T src) {
  static_assert(is_same_v<T, float> || is_same_v<T, int64_t>,
                "Std::sqrt takes a float or an int64_t [ascc-arch-support]");
  if constexpr (is_same_v<T, float>) {
    return __builtin_elementwise_sqrt(src);
  } else {
    if (src <= 0)
      return 0;
    // A double may have rounded the number up to the next square.
    const auto Root = T(__builtin_elementwise_sqrt(double(src)));
    return Root - (Root > src / Root);
  }
}

} // namespace AscendC::Std

#endif // ASCC_ASCEND_UTILS_STD_ALGORITHM_H
