//===- Updates.h - The arithmetic of atomics and reductions -----*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_SIMT_UPDATES_H
#define ASCC_LIB_RUNTIME_SIMT_UPDATES_H

#include "ascc/ABI/Threads.h"
#include <cstdint>

namespace ascc::runtime {

constexpr int64_t bytesOf(abi::Number Type) {
  if (Type == abi::Number::I64 || Type == abi::Number::U64)
    return 8;
  return Type == abi::Number::F16 || Type == abi::Number::BF16 ? 2 : 4;
}

/// What an update makes of Old. Each value is the low bits of its word; those
/// above are 0.
uint64_t combine(abi::Update Does, abi::Number Type, uint64_t Old,
                 uint64_t Value, uint64_t Expected = 0);

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_SIMT_UPDATES_H
