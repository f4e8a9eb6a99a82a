//===- element_types.h - Elements that only tensors have --------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_ELEMENT_TYPES_H
#define ASCC_ASCEND_ASCC_DETAIL_ELEMENT_TYPES_H

#include "prelude.h"

namespace AscendC {

/// A 4-bit integer. A tensor has two in each byte, the first in the low half.
struct ASCC_BUILTIN_TYPE int4b_t {
  uint8_t storage;
};

/// A complex number of halves or floats.
template <class T> struct ASCC_BUILTIN_TYPE Complex {
  Complex() = default;
  template <typename Real, typename Imaginary = int,
            typename = decltype(T(Real()))>
  ASCC_COMMON_API constexpr Complex(Real real, Imaginary imag = 0)
      : real(T(real)), imag(T(imag)) {}

  T real;
  T imag;
};

} // namespace AscendC

using AscendC::int4b_t;
using complex32 = AscendC::Complex<half>;
using complex64 = AscendC::Complex<float>;

#endif // ASCC_ASCEND_ASCC_DETAIL_ELEMENT_TYPES_H
