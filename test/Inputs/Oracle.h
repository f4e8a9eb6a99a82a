// What the manual says that numbers do, worked out with llvm::APFloat.

#ifndef ASCC_TEST_INPUTS_ORACLE_H
#define ASCC_TEST_INPUTS_ORACLE_H

#include <cstdint>

namespace oracle {

enum class Type { E4M3, E5M2, Half, BFloat, Float, I32, U32, I64, U64, Other };
enum class Mode { Even, Away, Zero, Down, Up, Odd };
enum class Order { Less, Equal, Greater, Unordered };

struct Number {
  Type Kind;
  uint64_t Bits;
};

/// From a floating type to itself, this rounds to a whole number.
Number convert(Number Value, Type To, Mode Rounding, bool Saturates = false);
/// Operator is one of + - * /.
Number compute(Number X, char Operator, Number Y);
Number fuse(Number X, Number Y, Number Z);
Number minimum(Number X, Number Y, bool IgnoresNaN);
Number maximum(Number X, Number Y, bool IgnoresNaN);
/// A subnormal number becomes the zero of its sign.
Number flush(Number Value);
Order compare(Number X, Number Y);
double toDouble(Number Value);
/// Whether both have one type, and the same bits or else are both NaNs.
bool areSame(Number X, Number Y);

} // namespace oracle

#endif // ASCC_TEST_INPUTS_ORACLE_H
