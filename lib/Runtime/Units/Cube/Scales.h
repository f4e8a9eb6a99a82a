//===- Scales.h - Scales on the way out of L0C ------------------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_UNITS_CUBE_SCALES_H
#define ASCC_LIB_RUNTIME_UNITS_CUBE_SCALES_H

#include "Units/Elementwise/Floats.h"
#include "Units/Elementwise/Units.h"
#include "ascc/Machine/ControlRegister.h"
#include <cmath>
#include <cstring>

namespace ascc::runtime::scales {

/// The fields of a 64-bit scale, above its factor.
inline constexpr BitField Shift{32, 35}, HasShift{36, 36}, Offset{37, 45},
    IsSigned{46, 46};

inline float loadHalf(const void *At) {
  float Value;
  convertElements(
      reinterpret_cast<char *>(&Value), static_cast<const char *>(At), 1,
      {ElementType::F16, ElementType::F32, abi::Rounding::Even, false});
  return Value;
}

inline void storeFloats(char *Dst, const void *Floats, int64_t Count,
                        ElementType To, abi::Rounding Rounds,
                        const Saturation &Limits) {
  convertElements(Dst, static_cast<const char *>(Floats), Count,
                  {ElementType::F32, To, Rounds, Limits.OfCastsToFloats, false,
                   Limits.KeepsNaN});
}

inline int32_t shifted(int32_t Sum, uint64_t Scale) {
  return std::clamp(Sum >> (Shift.of(Scale) + 1), INT16_MIN, INT16_MAX);
}

/// The rounded value and the offset are both integers of one bit more.
template <typename Signed>
Signed toInteger(float Value, uint64_t OffsetBits, bool HasSign) {
  constexpr int Range = 1 << 8 * sizeof(Signed);
  const int Rounded =
      std::isnan(Value)
          ? 0
          : int(std::nearbyint(std::clamp<float>(Value, -Range, Range - 1)));
  const int Sum = Rounded + (int(OffsetBits) ^ Range) - Range;
  return Signed(HasSign ? std::clamp(Sum, -Range / 2, Range / 2 - 1)
                        : std::clamp(Sum, 0, Range - 1));
}

inline char toByte(float Value, uint64_t Scale) {
  return char(toInteger<int8_t>(Value, Offset.of(Scale), IsSigned.of(Scale)));
}

} // namespace ascc::runtime::scales

#endif // ASCC_LIB_RUNTIME_UNITS_CUBE_SCALES_H
