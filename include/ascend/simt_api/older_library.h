//===- older_library.h - The former SIMT library ----------------*- C++ -*-===//
//
// The mathematics, atomics and warp functions of AscendC::Simt, which the
// manual no longer has. They are parsed only in a file that names one.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_SIMT_API_OLDER_LIBRARY_H
#define ASCC_ASCEND_SIMT_API_OLDER_LIBRARY_H

#if ASCC_HAS(Simt)
#include "asc_simt.h"
#include <type_traits>

namespace AscendC::Simt {

/// The former name of warpSize.
ASCC_SIMT_API constexpr int32_t GetWarpSize() { return warpSize; }

/// The magnitude of a number.
template <typename T> ASCC_SIMT_API T Abs(T x) {
  if constexpr (std::is_integral_v<T>)
    return x < 0 ? T(0 - x) : x;
  else
    return T(::fabsf(float(x)));
}
/// The larger of two numbers; of floats, as fmaxf.
template <typename T> ASCC_SIMT_API T Max(T x, T y) {
  if constexpr (std::is_integral_v<T>)
    return x < y ? y : x;
  else
    return T(::fmaxf(float(x), float(y)));
}
/// The smaller of two numbers; of floats, as fminf.
template <typename T> ASCC_SIMT_API T Min(T x, T y) {
  if constexpr (std::is_integral_v<T>)
    return y < x ? y : x;
  else
    return T(::fminf(float(x), float(y)));
}
/// The upper half of the product of two integers.
template <typename T> ASCC_SIMT_API T MulHi(T x, T y) {
  using Wide =
      std::conditional_t<std::is_signed_v<T>, __int128, unsigned __int128>;
  return T(Wide(x) * y >> 8 * sizeof(T));
}

} // namespace AscendC::Simt

// Generated from the records of these APIs.
#include "older_library.inc"
#endif

#endif // ASCC_ASCEND_SIMT_API_OLDER_LIBRARY_H
