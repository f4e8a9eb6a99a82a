//===- Units.h - What moves and computes ------------------------*- C++ -*-===//
//
// These take host addresses and check nothing.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LIB_RUNTIME_UNITS_H
#define ASCC_LIB_RUNTIME_UNITS_H

#include "ascc/Machine/Hardware.h"
#include <cstddef>
#include <functional>

namespace ascc::runtime {

/// Repeats the PatternBytes low bytes of Pattern: 1, 2, 4 or 8 of them.
void fillBytes(char *Dst, size_t Bytes, uint64_t Pattern, size_t PatternBytes);

/// A copy that does not displace the caches, for more than they would hold.
void streamBytes(char *Dst, const char *Src, size_t Bytes);

/// Calls Each(Offset, Bytes) for parts of a range, while no other core combines
/// into them. No part splits an element.
void forEachLocked(const char *Begin, size_t Bytes, size_t Element,
                   const std::function<void(size_t, size_t)> &Each);

/// Dst[i] = Function(Dst[i], Src[i]), each element atomic among the cores.
void combineAtomically(char *Dst, const char *Src, size_t Bytes,
                       abi::AtomicFunction Function, ElementType Type);

struct MapOperands {
  char *Dst;
  const char *Src0, *Src1;
  /// The bits that stand in for Src1, if the function has a scalar.
  uint64_t Scalar;
  size_t Bytes;
};

/// Dst[i] = Function(Src0[i], Src1[i]), rounded to Type.
void mapElements(const MapOperands &At, abi::VectorFunction Function,
                 ElementType Type);

struct Conversion {
  ElementType From, To;
  abi::Rounding Mode;
  /// As in Numbers.h.
  bool Saturates = true;
};

/// Between two types; from one to itself, it rounds to whole numbers.
void convertElements(char *Dst, const char *Src, size_t Count, Conversion C);

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_UNITS_H
