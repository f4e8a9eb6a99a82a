//===- asc_printf.h - printf in device code ---------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_UTILS_DEBUG_ASC_PRINTF_H
#define ASCC_ASCEND_UTILS_DEBUG_ASC_PRINTF_H

#include "../../ascc_detail/operands.h"
#include <stdio.h>

namespace ascc::detail {

template <typename T> ASCC_API abi::PrintArgument printArgument(T Value) {
  using Argument = abi::PrintArgument;
  if constexpr (IsInteger<T>)
    return {T(-1) < T(0) ? Argument::Signed : Argument::Unsigned, Int(Value)};
  else if constexpr (__is_pointer(T) || __is_same(T, decltype(nullptr)))
    return {Argument::Pointer, Int(Value)};
  else
    return {Argument::Real, bitsOf(double(Value))};
}

/// A string in UB prints as text, not as its offset.
ASCC_API abi::PrintArgument printArgument(const __ubuf__ char *Text) {
  return printArgument(static_cast<const char *>(Text));
}

} // namespace ascc::detail

/// Prints when the launch ends, block by block. Each argument is printed as the
/// type that it has, whatever length the format gives.
template <typename First, typename... Rest>
ASCC_DEVICE_API void printf([[maybe_unused]] const char *fmt,
                            [[maybe_unused]] First first,
                            [[maybe_unused]] Rest... rest) {
#if !defined(ASCENDC_DUMP) || ASCENDC_DUMP
  const ascc::abi::PrintArgument Arguments[] = {
      ascc::detail::printArgument(first), ascc::detail::printArgument(rest)...};
  __ascc_print(fmt, Arguments, 1 + sizeof...(rest));
#endif
}

/// Prints when the launch ends, block by block.
ASCC_DEVICE_API void printf([[maybe_unused]] const char *fmt) {
#if !defined(ASCENDC_DUMP) || ASCENDC_DUMP
  __ascc_print(fmt, nullptr, 0);
#endif
}

namespace AscendC {
using ::printf;

/// The same as printf.
template <typename... Args>
ASCC_DEVICE_API void PRINTF(const char *fmt, Args... args) {
  printf(fmt, args...);
}
} // namespace AscendC

#endif // ASCC_ASCEND_UTILS_DEBUG_ASC_PRINTF_H
