//===- cube_compute.h - Matrix products -------------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_C_API_CUBE_COMPUTE_CUBE_COMPUTE_H
#define ASCC_ASCEND_C_API_CUBE_COMPUTE_CUBE_COMPUTE_H

#include "../../ascc_detail/cube/tiles.h"

#define ASCC_MODE(name, Which, value)                                          \
  ASCC_API void name() {                                                       \
    ascc::detail::changeSetting(ascc::abi::Setting::Which, value);             \
  }
/// Later products round their floats to HF32 first.
ASCC_MODE(asc_enable_hf32, ShortensFloats, true)
/// Later products take their floats as they are.
ASCC_MODE(asc_set_fp32_mode, ShortensFloats, false)
/// Later products read 8-bit floats as hifloat8_t.
ASCC_MODE(asc_enable_hif8, ReadsHiFloat8, true)
/// Later products read 8-bit floats as the type that they have.
ASCC_MODE(asc_enable_fp8, ReadsHiFloat8, false)
#undef ASCC_MODE

/// Floats are rounded to HF32 to the nearest even (0), or towards zero (1).
ASCC_API void asc_enable_hf32_trans(uint32_t mode) {
  ascc::detail::require("'mode'", mode, 0, 1);
  ascc::detail::changeSetting(ascc::abi::Setting::ShortensTowardsZero, mode);
}

/// Later products finish their fractals along M first. It changes no result.
ASCC_API void asc_set_mmad_direction_m() {}
/// Later products finish their fractals along N first. It changes no result.
ASCC_API void asc_set_mmad_direction_n() {}

// Generated from the records of these APIs.
#include "cube_compute.inc"

#endif // ASCC_ASCEND_C_API_CUBE_COMPUTE_CUBE_COMPUTE_H
