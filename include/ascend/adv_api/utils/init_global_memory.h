//===- init_global_memory.h - Fill on a GlobalTensor ------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ADV_API_UTILS_INIT_GLOBAL_MEMORY_H
#define ASCC_ASCEND_ADV_API_UTILS_INIT_GLOBAL_MEMORY_H

#include "../../basic_api/kernel_tensor.h"

namespace AscendC {

#define ASCC_FILL_GLOBAL(name)                                                 \
  template <typename T>                                                        \
  ASCC_ELEMENT_TYPES(Global)                                                   \
  ASCC_API void name(GlobalTensor<T> &gmWorkspaceAddr, const uint64_t size,    \
                     const T value) {                                          \
    __ascc_fill_global({ASCC_TENSOR(gmWorkspaceAddr),                          \
                        ascc::detail::bitsOf(value), int64_t(size), true});    \
  }
/// Sets 'size' elements of global memory to 'value'. It stages the value in UB
/// on PIPE_V and copies it out on PIPE_MTE3, so it has to come before any
/// InitBuffer, and later uses of UB have to wait for PIPE_MTE3.
ASCC_FILL_GLOBAL(Fill)
/// The former name of Fill on a GlobalTensor.
ASCC_FILL_GLOBAL(InitGlobalMemory)
#undef ASCC_FILL_GLOBAL

/// Sets 'size' elements of global memory to 'value' on PIPE_MTE3. This older
/// function may come after InitBuffer.
template <typename T>
ASCC_API void InitOutput(GlobalTensor<T> gmWorkspaceAddr, uint32_t size,
                         typename GlobalTensor<T>::PrimType value = 0) {
  __ascc_fill_global(
      {ASCC_TENSOR(gmWorkspaceAddr), ascc::detail::bitsOf(value), size, false});
}

} // namespace AscendC

#endif // ASCC_ASCEND_ADV_API_UTILS_INIT_GLOBAL_MEMORY_H
