//===- WideVectors.h - A loop on the CPU's wider vectors --------*- C++ -*-===//

#ifndef ASCC_CHECKER_WIDEVECTORS_H
#define ASCC_CHECKER_WIDEVECTORS_H

#include "ascc/ABI/Registers.h"

namespace ascc::checker {

#ifdef __x86_64__
template <typename Function>
[[gnu::target("avx2"), gnu::flatten]] auto runWithAvx2(Function Loop) {
  return Loop();
}
#endif

/// Has the compiler vectorise a loop for AVX2 too, and runs the better copy.
template <typename Function> auto runOnWideVectors(Function Loop) {
#ifdef __x86_64__
  if (__ascc_has_avx2)
    return runWithAvx2(Loop);
#endif
  return Loop();
}

} // namespace ascc::checker

#endif // ASCC_CHECKER_WIDEVECTORS_H
