//===- kernel_operator_atomic_intf.h - Scalar atomics -----------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_ATOMIC_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_ATOMIC_INTF_H

#include "../ascc_detail/scalar_unit.h"

namespace AscendC {

#define ASCC_ATOMIC(name, function)                                            \
  template <typename T>                                                        \
  ASCC_ELEMENT_TYPES()                                                         \
  ASCC_API T name(__gm__ T *address, T value) {                                \
    return ascc::detail::accessUncached<ascc::abi::ScalarFunction::function>(  \
        "address", address, value);                                            \
  }
/// Adds to an element of global memory on PIPE_S, and returns its old value.
ASCC_ATOMIC(AtomicAdd, Add)
/// Keeps the larger value in global memory on PIPE_S, and returns the old one.
ASCC_ATOMIC(AtomicMax, Max)
/// Keeps the smaller value in global memory on PIPE_S, and returns the old one.
ASCC_ATOMIC(AtomicMin, Min)
/// Replaces an element of global memory on PIPE_S, and returns its old value.
ASCC_ATOMIC(AtomicExch, Exchange)
#undef ASCC_ATOMIC

/// Stores 'value2' on PIPE_S if the element is 'value1', and returns its old
/// value.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API T AtomicCas(__gm__ T *address, T value1, T value2) {
  return ascc::detail::accessUncached<
      ascc::abi::ScalarFunction::CompareExchange>("address", address, value2,
                                                  value1);
}

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_ATOMIC_INTF_H
