//===- spr.h - The special-purpose registers --------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_SPR_H
#define ASCC_ASCEND_ASCC_DETAIL_SPR_H

#include "operands.h"

/// The control register CTRL.
ASCC_API int64_t asc_get_ctrl() {
  return __ascc_read_spr({ascc::abi::Spr::Control});
}
/// Sets all of CTRL. Bits 48, 53 and 59 steer saturation, and 56 is counter
/// mode.
ASCC_API void asc_set_ctrl(uint64_t config) {
  __ascc_write_spr({ascc::abi::Spr::Control, 0, 63, int64_t(config)});
}
/// The compiler's own name for asc_get_ctrl.
ASCC_API int64_t get_ctrl() { return asc_get_ctrl(); }
/// The compiler's own name for asc_set_ctrl.
ASCC_API void set_ctrl(uint64_t config) { asc_set_ctrl(config); }

namespace ascc::detail {

/// The bits of CTRL that a kernel may set one by one, and those at the start.
inline constexpr uint64_t SettableControls =
    ASCC_HAS(ControlModeBits) ? 0x18252000000007C0 : uint64_t{1} << 48;
inline constexpr uint64_t FirstControls = uint64_t{1} << 60;

template <int First, int Last> struct ControlField {
  static_assert(0 <= First && First <= Last && Last <= 63,
                "the bits of CTRL go from 0 up to 63 [ascc-field-range]");
  static constexpr uint64_t Ones = ~uint64_t{0} >> ((63 - Last + First) & 63);
};

} // namespace ascc::detail

namespace AscendC {

/// Bits 'startBit' to 'endBit' of the control register.
template <int8_t startBit, int8_t endBit> ASCC_API int64_t GetCtrlSpr() {
  return int64_t(uint64_t(asc_get_ctrl()) >> startBit &
                 ascc::detail::ControlField<startBit, endBit>::Ones);
}

/// Sets bits 'startBit' to 'endBit' of the control register.
template <int8_t startBit, int8_t endBit>
ASCC_API void SetCtrlSpr(int64_t value) {
  static_assert(
      !(ascc::detail::ControlField<startBit, endBit>::Ones << startBit &
        ~ascc::detail::SettableControls),
      "this product cannot set these bits of CTRL [ascc-arch-support]");
  __ascc_write_spr({ascc::abi::Spr::Control, startBit, endBit, value});
}

/// Gives bits 'startBit' to 'endBit' of the control register their defaults.
template <int8_t startBit, int8_t endBit> ASCC_API void ResetCtrlSpr() {
  SetCtrlSpr<startBit, endBit>(
      int64_t(ascc::detail::FirstControls >> startBit &
              ascc::detail::ControlField<startBit, endBit>::Ones));
}

enum class SaturationMode : uint8_t {
  /// Arithmetic on halves, and conversions to half and bfloat16_t.
  FLOAT,
  /// Conversions to integers.
  CAST,
};

/// Whether a result that overflows becomes the largest value of its type.
template <SaturationMode mode> ASCC_API bool GetSaturationFlag() {
  constexpr int8_t Bit = mode == SaturationMode::FLOAT ? 48 : 59;
  return !GetCtrlSpr<Bit, Bit>();
}

/// Makes results that overflow become the largest value of their type, or not.
template <SaturationMode mode> ASCC_API void SetSaturationFlag(bool enableSat) {
  constexpr int8_t Bit = mode == SaturationMode::FLOAT ? 48 : 59;
  __ascc_write_spr({ascc::abi::Spr::Control, Bit, Bit, !enableSat});
}

enum class SpecialPurposeReg { AR };

/// The value of a special-purpose register.
template <SpecialPurposeReg spr> ASCC_API int64_t GetSpr() {
  return __ascc_read_spr({ascc::abi::Spr::Address});
}

/// Sets a special-purpose register to 0.
template <SpecialPurposeReg spr> ASCC_API void ClearSpr() {
  __ascc_write_spr({ascc::abi::Spr::Address, 0, 63, 0});
}

} // namespace AscendC

#endif // ASCC_ASCEND_ASCC_DETAIL_SPR_H
