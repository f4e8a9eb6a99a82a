//===- call_helpers.h - What the high-level wrappers share ------*- C++ -*-===//

#ifndef ASCC_ASCEND_ADV_API_CALL_HELPERS_H
#define ASCC_ASCEND_ADV_API_CALL_HELPERS_H

#include "../basic_api/kernel_operator_vec_binary_scalar_intf.h"
#include "../basic_api/kernel_tensor.h"
#include "../kernel_tiling/high_level_tilings.h"

namespace ascc::detail {

using Source = abi::Source<Int>;

/// A field of a configuration, without a load from the host's constant.
template <auto Value> inline constexpr auto Constant = Value;

/// The scratch of an overload that is given none.
ASCC_API Operand borrowedScratch() {
  return {abi::Place::VecCalc, ElementType::None, 0, 0, ""};
}

template <typename T> struct ElementOfImpl {
  using Type = T;
};
template <typename T> struct ElementOfImpl<AscendC::LocalTensor<T>> {
  using Type = T;
};
/// The elements of a tensor; a scalar is its own.
template <typename T> using ElementOf = typename ElementOfImpl<T>::Type;

/// Whether an operand is a tensor of T, or any scalar.
template <typename Given, typename T>
inline constexpr bool GoesWith =
    !IsTensor<Given> || __is_same(ElementOf<Given>, T);

template <typename T>
inline constexpr bool IsReal = IsHalfType<T> || __is_same(T, float);

template <typename T, typename Given>
ASCC_API Source sourceOf(const Given &Value, const char *Parameter) {
  if constexpr (IsTensor<Given>)
    return {__ascc_as(Value.Raw, Parameter), 0};
  else
    return {{abi::Place::Unused, TypeOf<T>, 0, 0, Parameter}, bitsOf(T(Value))};
}

template <typename T>
inline constexpr uint32_t PerBlock = countOf<T>(tiling::BlockBytes);

/// The elements of the whole blocks that some elements take.
template <typename T> ASCC_API Int inBlocks(Int Count) {
  return (Count + PerBlock<T> - 1) & -Int(PerBlock<T>);
}

ASCC_API void requireMultiple(const char *Name, Int Value, Int Multiple) {
  __ascc_require({Name, Value, 0, UINT32_MAX, Multiple});
}

ASCC_API void requireRange(const char *Name, Int Value, Int Min, Int Max) {
  __ascc_require({Name, Value, Min, Max, 1});
}

} // namespace ascc::detail

/// A parameter that is a tensor, or a scalar that becomes a 'type'.
#define ASCC_SOURCE(type, source) ascc::detail::sourceOf<type>(source, #source)

#endif // ASCC_ASCEND_ADV_API_CALL_HELPERS_H
