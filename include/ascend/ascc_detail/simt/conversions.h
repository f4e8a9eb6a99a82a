//===- conversions.h - What the conversions share ---------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_SIMT_CONVERSIONS_H
#define ASCC_ASCEND_ASCC_DETAIL_SIMT_CONVERSIONS_H

#include "../numbers/rounding.h"
#include "../operands.h"

namespace ascc::detail {

/// Pure SIMT has no control register, and there the _sat forms do nothing.
#ifdef __ASCC_SIMT__
inline constexpr bool CanSaturate = false;
#else
inline constexpr bool CanSaturate = true;
#endif

/// Whether a _sat form does saturate. Between floating types that takes
/// CTRL[60] to be 0.
template <typename From> ASCC_COMMON_API bool saturates() {
  return CanSaturate &&
         (IsInteger<From> || __ascc_query(abi::Query::SaturatesByInstruction));
}

template <typename To>
ASCC_COMMON_API To convert(float2 Pair, Rounding Mode, bool Saturates = false) {
  using Lane = decltype(To::x);
  return {narrow<Lane>(Pair.x, Mode, Saturates),
          narrow<Lane>(Pair.y, Mode, Saturates)};
}

} // namespace ascc::detail

/// Defines a function that keeps its argument's bits.
#define ASCC_REINTERPRETATION(name, To, From)                                  \
  ASCC_SIMT_API To name(const From x) { return __builtin_bit_cast(To, x); }

#endif // ASCC_ASCEND_ASCC_DETAIL_SIMT_CONVERSIONS_H
