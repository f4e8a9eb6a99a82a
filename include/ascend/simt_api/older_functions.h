//===- older_functions.h - The former SIMT API ------------------*- C++ -*-===//
//
// The manual no longer has these names, but published kernels use them.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_SIMT_API_OLDER_FUNCTIONS_H
#define ASCC_ASCEND_SIMT_API_OLDER_FUNCTIONS_H

#include "common_functions.h"
#include <type_traits>

/// The former name of __launch_bounds__.
#define LAUNCH_BOUND(threads) __launch_bounds__(threads)

namespace cce {
using ::dim3;
} // namespace cce

namespace AscendC {

/// Prepares Simt::UintDiv for a divisor, by Granlund and Montgomery's method.
template <typename T>
ASCC_COMMON_API void GetUintDivMagicAndShift(T &magic, T &shift, T divisor) {
  using Wide = unsigned __int128;
  const auto Divisor = uint64_t(divisor ? divisor : 1);
  shift = T(64 - __builtin_clzg(Divisor - 1, 64));
  magic = T((((Wide{1} << shift) - Divisor) << 8 * sizeof(T)) / Divisor + 1);
}

#if ASCC_HAS(Simt)
namespace Simt {

using Dim3 = dim3;

/// The former name of asc_vf_call.
template <auto funcPtr, typename... Args>
__attribute__((annotate("ascc.starts", "simt_vf"))) ASCC_API void
VF_CALL(Dim3 threadNums, Args &&...args) {
  asc_vf_call<funcPtr>(threadNums, static_cast<Args &&>(args)...);
}

/// threadIdx.x, .y or .z.
template <int32_t dim = 0> ASCC_SIMT_API int32_t GetThreadIdx() {
  return dim == 0 ? threadIdx.x : dim == 1 ? threadIdx.y : threadIdx.z;
}
/// blockDim.x, .y or .z.
template <int32_t dim = 0> ASCC_SIMT_API int32_t GetThreadNum() {
  return dim == 0 ? blockDim.x : dim == 1 ? blockDim.y : blockDim.z;
}
/// blockIdx.x.
ASCC_SIMT_API int32_t GetBlockIdx() { return blockIdx.x; }
/// gridDim.x.
ASCC_SIMT_API int32_t GetBlockNum() { return gridDim.x; }

/// 'dividend' over the divisor that GetUintDivMagicAndShift was given.
template <typename T> ASCC_DEVICE_API T UintDiv(T dividend, T magic, T shift) {
  using Unsigned = std::make_unsigned_t<T>;
  using Wide = std::conditional_t<sizeof(T) == 8, unsigned __int128, uint64_t>;
  const Wide Number = Unsigned(dividend);
  return T(((Number * Unsigned(magic) >> 8 * sizeof(T)) + Number) >> shift);
}

} // namespace Simt
#endif

} // namespace AscendC

#endif // ASCC_ASCEND_SIMT_API_OLDER_FUNCTIONS_H
