//===- asc_time.h - clock in device code ------------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_UTILS_DEBUG_ASC_TIME_H
#define ASCC_ASCEND_UTILS_DEBUG_ASC_TIME_H

#include "../../../ascc/ABI/Threads.h"
#include "../../ascc_detail/operands.h"

/// The cycles since the program started; here, the host's nanoseconds.
__attribute__((abi_tag("aicore"))) ASCC_DEVICE_API uint64_t clock() noexcept {
  return uint64_t(__ascc_clock());
}

#endif // ASCC_ASCEND_UTILS_DEBUG_ASC_TIME_H
