//===- Poison.h - What never-written memory holds ---------------*- C++ -*-===//

#ifndef ASCC_CHECKER_POISON_H
#define ASCC_CHECKER_POISON_H

#include <cstdint>

namespace ascc::checker {

/// A quiet NaN as a half, a bfloat16 or a float, and an unlikely integer.
inline constexpr uint64_t Poison = 0x7FCB7FCB7FCB7FCB;

/// The pattern is fixed to even addresses, so any part of it can be told.
void poison(char *Begin, int64_t Bytes);
bool isPoison(const char *Begin, int64_t Bytes);
/// How many bytes from Begin on can be passed over at speed, because none of
/// their 32-bit words holds poison.
int64_t skipWritten(const char *Begin, int64_t Bytes);

} // namespace ascc::checker

#endif // ASCC_CHECKER_POISON_H
