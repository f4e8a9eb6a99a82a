//===- Floats.h - half and bfloat16, one value at a time --------*- C++ -*-===//
//
// The compiler that builds the runtime need not have either type.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LIB_RUNTIME_UNITS_ELEMENTWISE_FLOATS_H
#define ASCC_LIB_RUNTIME_UNITS_ELEMENTWISE_FLOATS_H

#include <cstdint>
#include <cstring>

namespace ascc::runtime {

template <typename To, typename From> To bitCast(From Value) {
  static_assert(sizeof(To) == sizeof(From));
  To Result;
  std::memcpy(&Result, &Value, sizeof Result);
  return Result;
}

/// An element of an array that need not be aligned.
template <typename T> T loadAs(const void *Array, size_t Index = 0) {
  T Value;
  std::memcpy(&Value, static_cast<const char *>(Array) + Index * sizeof Value,
              sizeof Value);
  return Value;
}

inline float widenHalf(uint16_t Bits) {
  uint32_t Sign = uint32_t(Bits & 0x8000) << 16;
  uint32_t Rest = uint32_t(Bits & 0x7FFF) << 13;
  if (Rest >= 0x0F800000)
    return bitCast<float>(Sign | Rest | 0x7F800000);
  // Scaling corrects the exponent's bias, and normalises a subnormal.
  return bitCast<float>(Sign |
                        bitCast<uint32_t>(bitCast<float>(Rest) * 0x1p112F));
}

/// Rounds to the nearest, ties to even.
inline uint16_t narrowToHalf(float Value) {
  uint32_t Sign = bitCast<uint32_t>(Value) >> 16 & 0x8000;
  uint32_t Rest = bitCast<uint32_t>(Value) & 0x7FFFFFFF;
  if (Rest > 0x7F800000)
    return Sign | 0x7E00 | (Rest >> 13 & 0x3FF);
  if (Rest >= 0x47800000)
    return Sign | 0x7C00;
  // Adding a half leaves a subnormal's rounded digits at the bottom.
  if (Rest < 0x38800000)
    return Sign | (bitCast<uint32_t>(bitCast<float>(Rest) + 0.5F) - 0x3F000000);
  return Sign | (Rest - 0x38000000 + 0xFFF + (Rest >> 13 & 1)) >> 13;
}

inline float widenBFloat(uint16_t Bits) {
  return bitCast<float>(uint32_t(Bits) << 16);
}

/// Rounds to the nearest, ties to even.
inline uint16_t narrowToBFloat(float Value) {
  auto Bits = bitCast<uint32_t>(Value);
  if ((Bits & 0x7FFFFFFF) > 0x7F800000)
    return Bits >> 16 | 0x40;
  return (Bits + 0x7FFF + (Bits >> 16 & 1)) >> 16;
}

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_UNITS_ELEMENTWISE_FLOATS_H
