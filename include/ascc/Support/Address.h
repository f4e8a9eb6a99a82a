//===- Address.h - Host addresses as numbers --------------------*- C++ -*-===//

#ifndef ASCC_SUPPORT_ADDRESS_H
#define ASCC_SUPPORT_ADDRESS_H

#include <cstdint>

namespace ascc {

inline int64_t addressOf(const void *Pointer) {
  return reinterpret_cast<int64_t>(Pointer);
}
template <typename T = char> T *pointerTo(int64_t Address) {
  return reinterpret_cast<T *>(Address);
}

} // namespace ascc

#endif // ASCC_SUPPORT_ADDRESS_H
