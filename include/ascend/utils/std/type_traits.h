//===- type_traits.h - Type traits for kernels ------------------*- C++ -*-===//
//
// Each is as in the standard library, which is too slow to parse
// for every kernel.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_UTILS_STD_TYPE_TRAITS_H
#define ASCC_ASCEND_UTILS_STD_TYPE_TRAITS_H

#include "../../ascc_detail/prelude.h"

namespace AscendC::Std {

template <typename Tp, Tp v> struct integral_constant {
  static constexpr Tp value = v;
  using value_type = Tp;
  using type = integral_constant;
  ASCC_COMMON_API constexpr operator value_type() const noexcept { return v; }
  ASCC_COMMON_API constexpr value_type operator()() const noexcept { return v; }
};
template <size_t v> using Int = integral_constant<size_t, v>;
template <bool v> using bool_constant = integral_constant<bool, v>;
using true_type = bool_constant<true>;
using false_type = bool_constant<false>;

template <bool condition, typename T = void> struct enable_if {};
template <typename T> struct enable_if<true, T> {
  using type = T;
};
template <bool condition, typename T = void>
using enable_if_t = typename enable_if<condition, T>::type;

template <bool condition, typename T, typename U> struct conditional {
  using type = T;
};
template <typename T, typename U> struct conditional<false, T, U> {
  using type = U;
};
template <bool condition, typename T, typename U>
using conditional_t = typename conditional<condition, T, U>::type;

#define ASCC_PROPERTY(name, holds)                                             \
  template <typename T> inline constexpr bool name##_v = holds;                \
  template <typename T> struct name : bool_constant<name##_v<T>> {};
ASCC_PROPERTY(is_void, __is_same(__remove_cv(T), void))
ASCC_PROPERTY(is_integral, __is_integral(T))
ASCC_PROPERTY(is_floating_point,
              __is_floating_point(T) || __is_same(__remove_cv(T), bfloat16_t))
ASCC_PROPERTY(is_array, __is_array(T))
ASCC_PROPERTY(is_pointer, __is_pointer(T))
ASCC_PROPERTY(is_reference, __is_reference(T))
ASCC_PROPERTY(is_const, __is_const(T))
#undef ASCC_PROPERTY

#define ASCC_RELATION(name)                                                    \
  template <typename T, typename U>                                            \
  inline constexpr bool name##_v = __##name(T, U);                             \
  template <typename T, typename U>                                            \
  struct name : bool_constant<name##_v<T, U>> {};
ASCC_RELATION(is_same)
ASCC_RELATION(is_base_of)
ASCC_RELATION(is_convertible)
#undef ASCC_RELATION

/// The former name of is_same.
template <typename T, typename U> using IsSame = is_same<T, U>;

template <typename T, typename... Types>
inline constexpr bool is_one_of_v = (__is_same(T, Types) || ...);

#define ASCC_TRANSFORM(name, result)                                           \
  template <typename T> struct name {                                          \
    using type = result;                                                       \
  };                                                                           \
  template <typename T> using name##_t = typename name<T>::type;
ASCC_TRANSFORM(remove_const, __remove_const(T))
ASCC_TRANSFORM(remove_volatile, __remove_volatile(T))
ASCC_TRANSFORM(remove_cv, __remove_cv(T))
ASCC_TRANSFORM(remove_reference, __remove_reference_t(T))
ASCC_TRANSFORM(remove_cvref, __remove_cvref(T))
ASCC_TRANSFORM(remove_pointer, __remove_pointer(T))
ASCC_TRANSFORM(add_const, const T)
ASCC_TRANSFORM(add_volatile, volatile T)
ASCC_TRANSFORM(add_cv, const volatile T)
ASCC_TRANSFORM(add_pointer, __add_pointer(T))
ASCC_TRANSFORM(add_lvalue_reference, __add_lvalue_reference(T))
ASCC_TRANSFORM(add_rvalue_reference, __add_rvalue_reference(T))
ASCC_TRANSFORM(decay, __decay(T))
#undef ASCC_TRANSFORM

template <typename T, T... values> struct integer_sequence {
  using value_type = T;
  ASCC_COMMON_API static constexpr size_t size() { return sizeof...(values); }
};
template <size_t... values>
using index_sequence = integer_sequence<size_t, values...>;
template <typename T, T count>
using make_integer_sequence = __make_integer_seq<integer_sequence, T, count>;
template <size_t count>
using make_index_sequence = make_integer_sequence<size_t, count>;

template <typename T>
ASCC_COMMON_API constexpr T &&forward(remove_reference_t<T> &value) {
  return static_cast<T &&>(value);
}
template <typename T>
ASCC_COMMON_API constexpr remove_reference_t<T> &&move(T &&value) {
  return static_cast<remove_reference_t<T> &&>(value);
}

} // namespace AscendC::Std

#endif // ASCC_ASCEND_UTILS_STD_TYPE_TRAITS_H
