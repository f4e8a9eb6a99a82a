//===- asc_fp8.h - The 8-bit floating types in SIMT code --------*- C++ -*-===//

#ifndef ASCC_ASCEND_SIMT_API_ASC_FP8_H
#define ASCC_ASCEND_SIMT_API_ASC_FP8_H

#include "../ascc_detail/numbers/widening.h"
#include "../ascc_detail/simt/conversions.h"
#include "vector_functions.h"

/// The bits of a float8_e4m3x2_t or a float8_e5m2x2_t.
typedef unsigned short __asc_fp8x2_storage_t;
enum __asc_saturation_t { __ASC_NOSAT, __ASC_SATFINITE };
enum __asc_fp8_interpretation_t { __ASC_E4M3, __ASC_E5M2 };

/// Rounds both lanes to the nearest, ties to even. Saturating takes CTRL[60] to
/// be 0.
ASCC_SIMT_API __asc_fp8x2_storage_t
__asc_cvt_float2_to_fp8x2(const float2 x, const __asc_saturation_t saturate,
                          const __asc_fp8_interpretation_t fp8_interpretation) {
  using ascc::detail::convert, ascc::detail::saturates;
  constexpr auto Mode = ascc::detail::Rounding::NearestEven;
  const bool Saturates = saturate == __ASC_SATFINITE && saturates<float2>();
  if (fp8_interpretation == __ASC_E4M3)
    return __builtin_bit_cast(__asc_fp8x2_storage_t,
                              convert<float8_e4m3x2_t>(x, Mode, Saturates));
  return __builtin_bit_cast(__asc_fp8x2_storage_t,
                            convert<float8_e5m2x2_t>(x, Mode, Saturates));
}

#define ASCC_WIDEN_PAIR(name, To, From)                                        \
  ASCC_SIMT_API To name(const From x) {                                        \
    using Lane = decltype(To::x);                                              \
    return {Lane(ascc::detail::widen(x.x)), Lane(ascc::detail::widen(x.y))};   \
  }
/// Widens both lanes, which is exact.
ASCC_WIDEN_PAIR(__e4m3x22float2, float2, float8_e4m3x2_t)
/// Widens both lanes, which is exact.
ASCC_WIDEN_PAIR(__e5m2x22float2, float2, float8_e5m2x2_t)
/// Widens both lanes, which is exact.
ASCC_WIDEN_PAIR(__hif822float2, float2, hifloat8x2_t)
/// Widens both lanes, which is exact.
ASCC_WIDEN_PAIR(__hif822half2, half2, hifloat8x2_t)
#undef ASCC_WIDEN_PAIR

#define ASCC_TO_HIFLOAT8(name, From, isHybrid, doesSaturate)                   \
  ASCC_SIMT_API hifloat8x2_t name(const From x) {                              \
    const bool Saturates = doesSaturate && ascc::detail::saturates<From>();    \
    return {ascc::detail::hifloat8::narrow(x.x, isHybrid, Saturates),          \
            ascc::detail::hifloat8::narrow(x.y, isHybrid, Saturates)};         \
  }
#define ASCC_TO_HIFLOAT8_FORMS(name, From)                                     \
  ASCC_TO_HIFLOAT8(name##_rna, From, false, false)                             \
  ASCC_TO_HIFLOAT8(name##_rna_sat, From, false, true)                          \
  ASCC_TO_HIFLOAT8(name##_rh, From, true, false)                               \
  ASCC_TO_HIFLOAT8(name##_rh_sat, From, true, true)
/// Rounds both lanes: _rna ties away from zero, _rh by the value's lowest bits.
ASCC_TO_HIFLOAT8_FORMS(__float22hif82, float2)
/// Rounds both lanes: _rna ties away from zero, _rh by the value's lowest bit.
ASCC_TO_HIFLOAT8_FORMS(__half22hif82, half2)
#undef ASCC_TO_HIFLOAT8_FORMS
#undef ASCC_TO_HIFLOAT8

#endif // ASCC_ASCEND_SIMT_API_ASC_FP8_H
