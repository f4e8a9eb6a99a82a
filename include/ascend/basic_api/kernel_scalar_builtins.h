//===- kernel_scalar_builtins.h - The compiler's own names ------*- C++ -*-===//
//
// The manual does not list these, but published kernels use them.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_SCALAR_BUILTINS_H
#define ASCC_ASCEND_BASIC_API_KERNEL_SCALAR_BUILTINS_H

#include "../utils/std/algorithm.h"

typedef half float16_t;
typedef float float32_t;

namespace ascc::detail {
template <size_t Count, typename... T>
using IfNumbers =
    EnableIf<sizeof...(T) == Count &&
             ((__is_arithmetic(T) || __is_enum(T) || IsHalfType<T>) && ...)>;
} // namespace ascc::detail

// Each takes a pack, so that any function of the user's is preferred.

/// The smaller of two numbers.
template <typename... T, ascc::detail::IfNumbers<2, T...> = 0>
ASCC_DEVICE_API constexpr auto min(T... two) {
  return AscendC::Std::min(two...);
}
/// The larger of two numbers.
template <typename... T, ascc::detail::IfNumbers<2, T...> = 0>
ASCC_DEVICE_API constexpr auto max(T... two) {
  return AscendC::Std::max(two...);
}
/// The magnitude of a number.
template <typename... T, ascc::detail::IfNumbers<1, T...> = 0>
ASCC_DEVICE_API auto abs(T... x) {
  return AscendC::Std::abs(x...);
}
/// The square root of a float, or the whole part of that of an integer.
template <typename... T, ascc::detail::IfNumbers<1, T...> = 0>
ASCC_DEVICE_API auto sqrt(T... x) {
  if constexpr ((__is_integral(T) && ...))
    return AscendC::Std::sqrt(int64_t(x)...);
  else
    return __builtin_elementwise_sqrt((x, ...));
}

#endif // ASCC_ASCEND_BASIC_API_KERNEL_SCALAR_BUILTINS_H
