//===- operands.h - From pointers to operands -------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_OPERANDS_H
#define ASCC_ASCEND_ASCC_DETAIL_OPERANDS_H

#ifndef __ASCC__
#error                                                                         \
    "this header is Ascend C: name the file .asc, or compile it with 'ascc -x asc'"
#endif

#include "element_types.h"
#include <stdint.h>

namespace ascc::detail {

/// The element type of a TensorTrait; any other type is its own.
template <typename T, typename = void> struct Primitive {
  using Type = T;
};
template <typename T> struct Primitive<T, decltype(void(T::tPos))> {
  using Type = typename T::LiteType;
};

using abi::ElementType;
using abi::Int;
using Operand = abi::Operand<Int>;

template <size_t Bytes> struct UnsignedOfSize {
  using Type = uint8_t;
};
template <> struct UnsignedOfSize<2> {
  using Type = uint16_t;
};
template <> struct UnsignedOfSize<4> {
  using Type = uint32_t;
};
template <> struct UnsignedOfSize<8> {
  using Type = uint64_t;
};

/// A type that the machine does not know moves as an integer of its size.
template <typename T, typename Element = typename Primitive<T>::Type>
struct StandIn {
  using Type = Element;
};
template <typename T> struct StandIn<T, T> : UnsignedOfSize<sizeof(T)> {};

template <typename T>
inline constexpr ElementType TypeOf = TypeOf<typename StandIn<T>::Type>;
template <typename T> inline constexpr ElementType TypeOf<const T> = TypeOf<T>;
template <> inline constexpr ElementType TypeOf<void> = ElementType::None;
#define ELEMENT_TYPE(Name, Spelling, Bits)                                     \
  template <> inline constexpr ElementType TypeOf<Spelling> = ElementType::Name;
#include "../../ascc/ABI/ElementTypes.def"

/// Tensors of these count elements, not the bytes that hold two each.
template <typename T>
inline constexpr bool IsPacked =
    TypeOf<T> == ElementType::I4 || TypeOf<T> == ElementType::F4E2M1 ||
    TypeOf<T> == ElementType::F4E1M2;

template <typename T>
inline constexpr Int WidthOf = sizeof(typename Primitive<T>::Type);

template <typename T> ASCC_COMMON_API constexpr Int bytesOf(Int Count) {
  if constexpr (IsPacked<T>)
    return Count / 2;
  else
    return Int(uint64_t(Count) * WidthOf<T>);
}
template <typename T> ASCC_COMMON_API constexpr Int countOf(Int Bytes) {
  if constexpr (IsPacked<T>)
    return Bytes * 2;
  else
    return Bytes / WidthOf<T>;
}

ASCC_API void drainPipes() { __ascc_barrier({abi::Pipe::All}); }

template <typename T> ASCC_COMMON_API Int bitsOf(T Value) {
  return Int(
      __builtin_bit_cast(typename UnsignedOfSize<sizeof(T)>::Type, Value));
}

} // namespace ascc::detail

/// Reports call an operand by the name of the parameter that it was passed as.
/// Every file parses hundreds of calls, so this has no namespace to look up.
ASCC_API ascc::detail::Operand __ascc_as(const ascc::detail::Operand &O,
                                         const char *Parameter) {
  return {O.Where, O.Type, O.Address, O.Extent, Parameter};
}

/// The operand behind a parameter that is a tensor.
#define ASCC_TENSOR(tensor) __ascc_as(tensor.Raw, #tensor)

/// The operand behind a parameter that is a pointer. A cast to an integer would
/// drop the tag that says which variable an on-chip pointer came from.
#define ASCC_OPERAND(memory, type, pointer)                                    \
  ::ascc::detail::Operand {                                                    \
    ::ascc::abi::Place(::ascc::abi::Memory::memory),                           \
        ::ascc::detail::TypeOf<type>,                                          \
        __builtin_bit_cast(::ascc::abi::Int, pointer), ::ascc::abi::Unbounded, \
        #pointer                                                               \
  }

#define ASCC_FUNCTION(Name) ::ascc::abi::ElementwiseOp::Name

/// Takes the parentheses off a list that is one argument of a macro.
#define ASCC_LIST(...) __VA_ARGS__

#endif // ASCC_ASCEND_ASCC_DETAIL_OPERANDS_H
