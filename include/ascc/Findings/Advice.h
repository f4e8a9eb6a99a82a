//===- Advice.h - The kinds of advice in a profile --------------*- C++ -*-===//

#ifndef ASCC_FINDINGS_ADVICE_H
#define ASCC_FINDINGS_ADVICE_H

#include <cstdint>
#include <string_view>

namespace ascc {

/// What makes a correct kernel slow.
enum class Advice : uint8_t {
  ShortCopy,
  UnalignedCopy,
  BankConflict,
  SharedAddress,
  IdleCores,
  ScalarLoop,
  SingleBuffer,
  L2Bypass,
  IdleBarrier
};

/// By Advice. A name ends each remark, and is that of a page in docs/advice.
inline constexpr std::string_view AdviceNames[] = {
    "short-copy",     "unaligned-copy", "bank-conflict",
    "shared-address", "idle-cores",     "scalar-loop",
    "single-buffer",  "l2-bypass",      "idle-barrier"};

} // namespace ascc

#endif // ASCC_FINDINGS_ADVICE_H
