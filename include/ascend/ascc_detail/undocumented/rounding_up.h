//===- rounding_up.h - CeilDiv and its relatives ----------------*- C++ -*-===//
//
// Most kernels have functions of these names too, and some calls fit only the
// toolkit's. Each argument here takes a conversion to a class, so these are
// chosen only if no other overload fits.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_UNDOCUMENTED_ROUNDING_UP_H
#define ASCC_ASCEND_ASCC_DETAIL_UNDOCUMENTED_ROUNDING_UP_H

#include "../operands.h"

namespace ascc::detail {

/// Takes any integer, as a T.
template <typename T> struct AnyInteger {
  template <typename Given,
            EnableIf<__is_integral(Given) || __is_enum(Given)> = 0>
  ASCC_COMMON_API constexpr AnyInteger(Given Value) : Value(T(Value)) {}
  T Value;
};

/// Takes the integers that are promoted to a type of T's size and sign.
template <typename T> struct IntegerLike {
  template <typename Given, typename Promoted = decltype(Given() + 0),
            EnableIf<__is_integral(Promoted) && sizeof(Promoted) == sizeof(T) &&
                     __is_signed(Promoted) == __is_signed(T)> = 0>
  ASCC_COMMON_API constexpr IntegerLike(Given Value) : Value(T(Value)) {}
  T Value;
};

template <typename T>
ASCC_COMMON_API constexpr T quotientUp(T Dividend, T Divisor) {
  return Divisor ? T((Dividend + Divisor - 1) / Divisor) : T(0);
}
template <typename T>
ASCC_COMMON_API constexpr T multipleUp(T Number, T Divisor) {
  return T(quotientUp(Number, Divisor) * Divisor);
}

} // namespace ascc::detail

namespace AscendC {

#define ASCC_OVERLOAD(name, function, T)                                       \
  ASCC_COMMON_API constexpr T name(ascc::detail::IntegerLike<T> num1,          \
                                   ascc::detail::AnyInteger<T> num2) {         \
    return ascc::detail::function(num1.Value, num2.Value);                     \
  }
#define ASCC_ROUNDING_UP(name, function)                                       \
  ASCC_OVERLOAD(name, function, int32_t)                                       \
  ASCC_OVERLOAD(name, function, uint32_t)                                      \
  ASCC_OVERLOAD(name, function, int64_t)                                       \
  ASCC_OVERLOAD(name, function, uint64_t)                                      \
  template <typename T>                                                        \
  ASCC_COMMON_API constexpr T name(                                            \
      ascc::detail::EnableIf<true, ascc::detail::AnyInteger<T>> num1,          \
      ascc::detail::EnableIf<true, ascc::detail::AnyInteger<T>> num2) {        \
    return ascc::detail::function(num1.Value, num2.Value);                     \
  }
/// The quotient, rounded up; 0 if 'num2' is 0.
ASCC_ROUNDING_UP(CeilDiv, quotientUp)
/// The first multiple of 'num2' that is not below 'num1'.
ASCC_ROUNDING_UP(CeilAlign, multipleUp)
/// As CeilAlign.
ASCC_ROUNDING_UP(Align, multipleUp)
#undef ASCC_ROUNDING_UP
#undef ASCC_OVERLOAD

} // namespace AscendC

#endif // ASCC_ASCEND_ASCC_DETAIL_UNDOCUMENTED_ROUNDING_UP_H
