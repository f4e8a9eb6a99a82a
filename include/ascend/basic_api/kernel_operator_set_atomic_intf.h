//===- kernel_operator_set_atomic_intf.h - Atomic copies --------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_SET_ATOMIC_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_SET_ATOMIC_INTF_H

#include "../ascc_detail/operands.h"

namespace AscendC {

#define ASCC_SET_ATOMIC(name, function)                                        \
  template <typename T> ASCC_ELEMENT_TYPES() ASCC_API void name() {            \
    __ascc_set_atomic(                                                         \
        {ascc::abi::AtomicFunction::function, ascc::detail::TypeOf<T>});       \
  }
/// Later copies into global memory add to what is there, as type T.
ASCC_SET_ATOMIC(SetAtomicAdd, Add)
/// Later copies into global memory keep the larger value, as type T.
ASCC_SET_ATOMIC(SetAtomicMax, Max)
/// Later copies into global memory keep the smaller value, as type T.
ASCC_SET_ATOMIC(SetAtomicMin, Min)
/// Changes the type of the atomic mode, and nothing else.
ASCC_SET_ATOMIC(SetAtomicType, Unchanged)
#undef ASCC_SET_ATOMIC

/// Later copies into global memory overwrite it again.
ASCC_API void DisableDmaAtomic() { __ascc_set_atomic({}); }
/// The former name of DisableDmaAtomic.
ASCC_API void SetAtomicNone() { DisableDmaAtomic(); }

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_SET_ATOMIC_INTF_H
