//===- tuple.h - Tuples for kernels -----------------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_UTILS_STD_TUPLE_H
#define ASCC_ASCEND_UTILS_STD_TUPLE_H

#include "type_traits.h"

namespace AscendC::Std {

template <typename... Tps> class tuple {};

/// Holds one value of each type.
template <typename Tp, typename... Tps> class tuple<Tp, Tps...> {
public:
  ASCC_COMMON_API constexpr tuple() : First(), Rest() {}
  ASCC_COMMON_API constexpr tuple(const Tp &val, const Tps &...params)
      : First(val), Rest{params...} {}

  /// Assigns each element.
  template <typename Head, typename... Args>
  ASCC_COMMON_API constexpr tuple &operator=(const tuple<Head, Args...> &t) {
    First = t.First;
    if constexpr (sizeof...(Tps) > 0)
      Rest = t.Rest;
    return *this;
  }

  // Not part of the vendor's API.
  Tp First;
  tuple<Tps...> Rest;
};

template <typename T> struct tuple_size;
template <typename... Tps>
struct tuple_size<tuple<Tps...>> : Int<sizeof...(Tps)> {};
template <typename T> struct tuple_size<const T> : tuple_size<T> {};
template <typename T>
inline constexpr size_t tuple_size_v = tuple_size<T>::value;

template <typename T> inline constexpr bool is_tuple_v = false;
template <typename... Tps>
inline constexpr bool is_tuple_v<tuple<Tps...>> = true;

template <size_t N, typename T> struct tuple_element;
template <size_t N, typename... Tps> struct tuple_element<N, tuple<Tps...>> {
  using type = __type_pack_element<N, Tps...>;
};

/// Element N of a tuple.
template <size_t N, typename Tuple,
          enable_if_t<is_tuple_v<remove_cvref_t<Tuple>>, int> = 0>
ASCC_COMMON_API constexpr auto &get(Tuple &&t) noexcept {
  if constexpr (N == 0)
    return t.First;
  else
    return Std::get<N - 1>(t.Rest);
}

/// A tuple of copies of the arguments.
template <typename... Tps>
ASCC_COMMON_API constexpr tuple<decay_t<Tps>...> make_tuple(Tps &&...args) {
  return {args...};
}
/// A tuple of references to the arguments, to assign to.
template <typename... Tps>
ASCC_COMMON_API constexpr tuple<Tps &...> tie(Tps &...args) {
  return {args...};
}

} // namespace AscendC::Std

#endif // ASCC_ASCEND_UTILS_STD_TUPLE_H
