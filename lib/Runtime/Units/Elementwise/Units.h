//===- Units.h - What moves and computes ------------------------*- C++ -*-===//
//
// These take host addresses and check nothing.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LIB_RUNTIME_UNITS_ELEMENTWISE_UNITS_H
#define ASCC_LIB_RUNTIME_UNITS_ELEMENTWISE_UNITS_H

#include "ascc/Machine/ElementwiseOps.h"
#include <cstddef>
#include <functional>

namespace ascc::runtime {

/// Repeats the PatternBytes low bytes of Pattern: 1, 2, 4 or 8 of them.
void fillBytes(char *Dst, size_t Bytes, uint64_t Pattern, size_t PatternBytes);

/// A copy that does not displace the caches, for more than they would hold.
void streamBytes(char *Dst, const char *Src, size_t Bytes);
/// Until this, or until it takes a lock, the later stores of a thread may
/// overtake the bytes that it has streamed.
void orderStreamedBytes();

/// Calls Each(Offset, Bytes) for parts of a range, while no other core combines
/// into them. No part splits an element.
void forEachLocked(const char *Begin, size_t Bytes, size_t Element,
                   const std::function<void(size_t, size_t)> &Each);

/// Dst[i] = Function(Dst[i], Src[i]), each element atomic among the cores.
void combineAtomically(char *Dst, const char *Src, size_t Bytes,
                       abi::AtomicFunction Function, ElementType Type);

/// Updates one element likewise, and returns the bits that it had.
uint64_t updateAtomically(char *Element, abi::ScalarFunction Function,
                          ElementType Type, uint64_t Value, uint64_t Expected);

/// Count consecutive elements of each operand.
struct MapOperands {
  char *Dst;
  const char *Src0, *Src1;
  size_t Count;
};

struct Mapping {
  ElementwiseOp Function;
  ElementType To;
  MapModes Modes;
  /// The source that Modes.Single names, a rounding mode, or a scale.
  uint64_t Scalar = 0;
  /// The scales of the lanes of a block, and the lane of the first element.
  const char *Scales = nullptr;
  size_t FirstLane = 0;
};

/// Computes any ElementwiseOp.
void mapElements(const MapOperands &At, const Mapping &M);

// These two compute only the functions that are not made of others.
void mapFloats(const MapOperands &At, ElementwiseOp Function);
void mapIntegers(const MapOperands &At, ElementwiseOp Function,
                 ElementType Type, bool Saturates);

/// Copies floats, with a 0 of the same sign for each that is nearer to 0 than
/// Least.
void flushFloats(char *Dst, const char *Src, size_t Count, float Least);

struct Conversion {
  ElementType From, To;
  abi::Rounding Mode;
  /// As in Numbers.h.
  bool Saturates = true;
  /// Whether an integer that does not fit keeps its low bits.
  bool Wraps = false;
  /// As in Saturation.
  bool KeepsNaN = false;
};

/// Between two types; from one to itself, it rounds to whole numbers.
void convertElements(char *Dst, const char *Src, size_t Count, Conversion C);

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_UNITS_ELEMENTWISE_UNITS_H
