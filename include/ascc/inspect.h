//===- inspect.h - Looking into on-chip memory ------------------*- C++ -*-===//
//
// The device has no way to read L0A or L0B. On the CPU, tests can.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_INSPECT_H
#define ASCC_INSPECT_H

#include "../ascend/basic_api/kernel_tensor.h"

namespace ascc {

#define ASCC_PEEK(space, memory)                                               \
  ASCC_API void peek(__gm__ void *gm, const space void *onChip,                \
                     size_t bytes) {                                           \
    __ascc_peek({ASCC_OPERAND(GM, void, gm),                                   \
                 ASCC_OPERAND(memory, void, onChip), int64_t(bytes)});         \
  }
/// Waits for every pipe, then copies 'bytes' bytes to global memory.
ASCC_PEEK(__ubuf__, UB)
ASCC_PEEK(__cbuf__, L1)
ASCC_PEEK(__ca__, L0A)
ASCC_PEEK(__cb__, L0B)
ASCC_PEEK(__cc__, L0C)
ASCC_PEEK(__fbuf__, FB)
ASCC_PEEK(__biasbuf__, BT)
ASCC_PEEK(__ssbuf__, SS)
#undef ASCC_PEEK

/// Waits for every pipe, then copies 'bytes' bytes to global memory.
template <typename T>
ASCC_API void peek(__gm__ void *gm, const AscendC::LocalTensor<T> &onChip,
                   size_t bytes) {
  __ascc_peek(
      {ASCC_OPERAND(GM, void, gm), ASCC_TENSOR(onChip), int64_t(bytes)});
}

} // namespace ascc

#endif // ASCC_INSPECT_H
