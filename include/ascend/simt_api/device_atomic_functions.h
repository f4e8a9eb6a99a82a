//===- device_atomic_functions.h - Atomics on GM and UB ---------*- C++ -*-===//
//
// Each returns the old value. Those on 64-bit types exist only in GM.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_SIMT_API_DEVICE_ATOMIC_FUNCTIONS_H
#define ASCC_ASCEND_SIMT_API_DEVICE_ATOMIC_FUNCTIONS_H

#include "../ascc_detail/simt/threads.h"

namespace ascc::detail {

/// The type that a pointer to T updates, if it is one of the choices.
template <typename T, typename... Choices>
using Updated = EnableIf<IsAnyOf<typename Pointee<T>::Type, Choices...>,
                         typename Pointee<T>::Type>;

template <typename T> using UpdatedUnsigned = Updated<T, uint32_t, uint64_t>;
template <typename T>
using UpdatedInteger = Updated<T, int32_t, uint32_t, int64_t, uint64_t>;
template <typename T>
using UpdatedWord = Updated<T, int32_t, uint32_t, int64_t, uint64_t, float,
                            half2, bfloat16x2_t>;
template <typename T>
using UpdatedNumber = Updated<T, int32_t, uint32_t, int64_t, uint64_t, float,
                              half2, bfloat16x2_t, half, bfloat16_t>;

template <abi::Update Does, typename T, typename Value>
ASCC_API Value update(T *Address, Value Operand, Int Expected = 0) {
  static_assert(Pointee<T>::Where != abi::Memory::UB || sizeof(Value) < 8,
                "UB has no atomics on 64-bit types [ascc-address-space]");
  return fromWord<Value>(__ascc_atomic(
      Does, NumberOf<Value>::Value, Pointee<T>::Where,
      __builtin_bit_cast(Int, Address), bitsOf(Operand), Expected));
}

} // namespace ascc::detail

#define ASCC_ATOMIC(name, does, types)                                         \
  template <typename T>                                                        \
  ASCC_SIMT_API ascc::detail::types<T> name(T *address,                        \
                                            ascc::detail::types<T> val) {      \
    return ascc::detail::update<ascc::abi::Update::does>(address, val);        \
  }
ASCC_ATOMIC(asc_atomic_add, Add, UpdatedNumber)
ASCC_ATOMIC(asc_atomic_sub, Subtract, UpdatedWord)
ASCC_ATOMIC(asc_atomic_max, Max, UpdatedNumber)
ASCC_ATOMIC(asc_atomic_min, Min, UpdatedNumber)
ASCC_ATOMIC(asc_atomic_and, And, UpdatedInteger)
ASCC_ATOMIC(asc_atomic_or, Or, UpdatedInteger)
ASCC_ATOMIC(asc_atomic_xor, Xor, UpdatedInteger)
ASCC_ATOMIC(asc_atomic_exch, Exchange, UpdatedWord)
/// Adds 1, or stores 0 if the old value is 'val' or more.
ASCC_ATOMIC(asc_atomic_inc, Increment, UpdatedUnsigned)
/// Subtracts 1, or stores 'val' if the old value is 0 or more than 'val'.
ASCC_ATOMIC(asc_atomic_dec, Decrement, UpdatedUnsigned)
#undef ASCC_ATOMIC

/// Stores 'val' if the old value has the bits of 'compare'.
template <typename T>
ASCC_SIMT_API ascc::detail::UpdatedWord<T>
asc_atomic_cas(T *address, ascc::detail::UpdatedWord<T> compare,
               ascc::detail::UpdatedWord<T> val) {
  return ascc::detail::update<ascc::abi::Update::CompareExchange>(
      address, val, ascc::detail::bitsOf(compare));
}

#endif // ASCC_ASCEND_SIMT_API_DEVICE_ATOMIC_FUNCTIONS_H
