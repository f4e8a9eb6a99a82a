//===- Numbers.h - Any element type, exactly --------------------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_UNITS_ELEMENTWISE_NUMBERS_H
#define ASCC_LIB_RUNTIME_UNITS_ELEMENTWISE_NUMBERS_H

#include "ascc/Target/Hardware.h"

namespace ascc::runtime {

/// Digits * 2^Exponent, which holds a value of every element type.
struct Number {
  enum Kind : uint8_t { Finite, Infinite, NaN } Is = Finite;
  bool IsNegative = false;
  uint64_t Digits = 0;
  int Exponent = 0;
};

Number decode(uint64_t Bits, ElementType Type);

/// Saturates says that a floating type gets its largest value in place of an
/// infinity, and 0 in place of a NaN. An integer type always does.
uint64_t encode(const Number &N, ElementType Type, abi::Rounding Mode,
                bool Saturates);

Number roundToWhole(const Number &N, abi::Rounding Mode);

/// CAST_HYBRID, in which the last bits of a float or half decide the rounding.
uint64_t encodeHybrid(uint64_t Bits, ElementType From, bool Saturates);

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_UNITS_ELEMENTWISE_NUMBERS_H
