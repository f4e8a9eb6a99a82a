// Exact values from MPFR, and arguments to compare functions on.

#ifndef ASCC_TEST_INPUTS_EXACT_H
#define ASCC_TEST_INPUTS_EXACT_H

#include "bits.h"
#include <algorithm>
#include <cmath>
#include <mpfr.h>
#include <vector>

/// Every float is a long double, and MPFR rounds to one correctly.
using Real = long double;

struct Big {
  mpfr_t value;
  Big(Real x = 0) {
    mpfr_init2(value, 64);
    mpfr_set_ld(value, x, MPFR_RNDN);
  }
  Big(const Big &) = delete;
  ~Big() { mpfr_clear(value); }
};

template <typename Function, typename... Arguments>
Real call(Function function, Arguments... arguments) noexcept {
  Big result;
  function(result.value, Big(arguments).value..., MPFR_RNDN);
  return mpfr_get_ld(result.value, MPFR_RNDN);
}
#define MPFR(name, ...) call(mpfr_##name, __VA_ARGS__)

/// The distance from the exact value, in units in the last place of T.
template <typename T> double errorOf(Real result, Real exact) {
  constexpr int digits = std::is_same_v<T, float>  ? 24
                         : std::is_same_v<T, half> ? 11
                                                   : 8;
  constexpr int most = std::is_same_v<T, half> ? 15 : 127;
  if (std::isnan(exact) || std::isnan(result))
    return std::isnan(exact) == std::isnan(result) ? 0 : INFINITY;
  if (std::signbit(exact) != std::signbit(result))
    return INFINITY;
  // Infinity stands where the next power of two would.
  const Real end = std::ldexp(Real(1), most + 1);
  result = std::min(std::fabs(result), end);
  exact = std::min(std::fabs(exact), end);
  const int exponent = std::clamp(std::ilogb(exact), 1 - most, most);
  return double(std::ldexp(std::fabs(result - exact), digits - 1 - exponent));
}

constexpr float kSpecial[] = {
    0, 0x1p-149F, 0x1p-127F, 0x1p-126F,       0.5F,     1 - 0x1p-24F, 1, 1.5F,
    2, 3,         0x1p24F,   0x1.FFFFFEp127F, INFINITY, NAN};

/// As the first and second argument, every pair of special values. Then any
/// floats, in turn with ones between the given ends.
inline std::vector<float> samples(int argument, float low, float high,
                                  int count = 20000) {
  std::vector<float> values;
  constexpr size_t kinds = 2 * std::size(kSpecial);
  for (size_t i = 0; i < kinds * kinds; ++i) {
    const size_t pick = argument % 2 ? i / kinds : i % kinds;
    values.push_back(pick % 2 ? -kSpecial[pick / 2] : kSpecial[pick / 2]);
  }
  for (int i = 0; i < count; i += 2) {
    values.push_back(fromBits<float>(randomBits()));
    values.push_back(
        float(low + (high - low) * (double(randomBits()) / 0x1p64)));
  }
  return values;
}

#endif // ASCC_TEST_INPUTS_EXACT_H
