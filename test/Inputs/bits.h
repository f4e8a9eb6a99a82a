// Values by their bits, for results that have to be exact.

#ifndef ASCC_TEST_INPUTS_BITS_H
#define ASCC_TEST_INPUTS_BITS_H

#include <cstdint>
#include <cstring>

/// The value whose bytes are the low bytes of Bits.
template <typename T> T fromBits(uint64_t Bits) {
  T Value;
  std::memcpy(static_cast<void *>(&Value), &Bits, sizeof(T));
  return Value;
}

template <typename T> uint64_t toBits(const T &Value) {
  uint64_t Bits = 0;
  std::memcpy(&Bits, &Value, sizeof(T));
  return Bits;
}

/// Bytes that differ from each other, and one that no result is made of.
template <typename T> T pattern() { return fromBits<T>(0x8877665544332211); }
template <typename T> T untouched() { return fromBits<T>(0xA5A5A5A5A5A5A5A5); }

/// Seeded: SplitMix64.
inline uint64_t randomBits() {
  static uint64_t state = 1;
  uint64_t bits = state += 0x9E3779B97F4A7C15;
  bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
  return bits ^ bits >> 31;
}

#endif // ASCC_TEST_INPUTS_BITS_H
