//===- common_functions.h - asc_vf_call -------------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_SIMT_API_COMMON_FUNCTIONS_H
#define ASCC_ASCEND_SIMT_API_COMMON_FUNCTIONS_H

#include "../ascc_detail/operands.h"

namespace ascc::detail {
template <typename Function> inline constexpr size_t Arity = ~size_t{0};
template <typename Result, typename... Parameters, bool IsNoexcept>
inline constexpr size_t Arity<Result (*)(Parameters...) noexcept(IsNoexcept)> =
    sizeof...(Parameters);
} // namespace ascc::detail

// The symbol of a vector function puts the whole function on the vector pipe.

/// Runs a __simt_vf__ function once for each thread, on PIPE_V.
template <auto funcPtr, typename... Args,
          ascc::detail::EnableIf<ascc::detail::Arity<decltype(funcPtr)> ==
                                 sizeof...(Args)> = 0>
__attribute__((annotate("ascc.starts", "simt_vf"))) ASCC_API void
asc_vf_call(dim3 threadNums, Args &&...args) {
  __ascc_configure_threads(threadNums.x, threadNums.y, threadNums.z);
  funcPtr(static_cast<Args &&>(args)...);
}

/// Runs a __simd_vf__ function, on PIPE_V.
template <auto funcPtr, typename... Args,
          ascc::detail::EnableIf<ascc::detail::Arity<decltype(funcPtr)> ==
                                 sizeof...(Args)> = 0>
__attribute__((annotate("ascc.starts", "simd_vf"))) ASCC_API void
asc_vf_call(Args &&...args) {
  funcPtr(static_cast<Args &&>(args)...);
}

#endif // ASCC_ASCEND_SIMT_API_COMMON_FUNCTIONS_H
