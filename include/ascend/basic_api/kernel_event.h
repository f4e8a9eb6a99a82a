//===- kernel_event.h - Pairs of pipes --------------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_EVENT_H
#define ASCC_ASCEND_BASIC_API_KERNEL_EVENT_H

#include "../ascc_detail/operands.h"

namespace AscendC {

// On an enumerator, Clang would weigh a hundred built-in forms of an operator.
#define ASCC_EVENT(from, to) from##_##to = int(PIPE_##from) * 8 + int(PIPE_##to)
/// A flag's source pipe and target pipe.
enum class HardEvent : uint8_t {
  // clang-format off
  ASCC_EVENT(S, V),       ASCC_EVENT(V, S),       ASCC_EVENT(V, V),
  ASCC_EVENT(S, MTE2),    ASCC_EVENT(MTE2, S),
  ASCC_EVENT(S, MTE3),    ASCC_EVENT(MTE3, S),
  ASCC_EVENT(V, MTE2),    ASCC_EVENT(MTE2, V),
  ASCC_EVENT(V, MTE3),    ASCC_EVENT(MTE3, V),
  ASCC_EVENT(MTE2, MTE3), ASCC_EVENT(MTE3, MTE2),
  ASCC_EVENT(M, MTE1),    ASCC_EVENT(MTE1, M),
  ASCC_EVENT(M, MTE2),    ASCC_EVENT(MTE2, M),
  ASCC_EVENT(M, FIX),     ASCC_EVENT(FIX, M),
  ASCC_EVENT(MTE1, MTE2), ASCC_EVENT(MTE2, MTE1),
  ASCC_EVENT(MTE1, MTE3), ASCC_EVENT(MTE3, MTE1),
  ASCC_EVENT(MTE1, FIX),  ASCC_EVENT(FIX, MTE1),
  ASCC_EVENT(MTE2, FIX),  ASCC_EVENT(FIX, MTE2),
  ASCC_EVENT(MTE3, FIX),  ASCC_EVENT(FIX, MTE3),
  ASCC_EVENT(M, V),       ASCC_EVENT(V, M),
  ASCC_EVENT(MTE1, V),    ASCC_EVENT(V, MTE1),
  ASCC_EVENT(FIX, S),     ASCC_EVENT(M, S),       ASCC_EVENT(FIX, FIX),
  // clang-format on
  MAX = 64
};
#undef ASCC_EVENT

using TEventID = int8_t;

} // namespace AscendC

/// The two pipes of a HardEvent, as fields of an operation.
#define ASCC_PIPES_OF(event)                                                   \
  ::ascc::abi::Pipe(int(event) >> 3), ::ascc::abi::Pipe(int(event) & 7)

#endif // ASCC_ASCEND_BASIC_API_KERNEL_EVENT_H
