//===- ElementwiseOps.h - What a lane computes, and how ---------*- C++ -*-===//

#ifndef ASCC_MACHINE_ELEMENTWISEOPS_H
#define ASCC_MACHINE_ELEMENTWISEOPS_H

#include "ascc/Target/Hardware.h"

namespace ascc {

using abi::ElementwiseOp;

struct ElementwiseOpInfo {
  uint8_t Sources;
  enum Trait : uint8_t { Plain, Accumulates, ReadsDst } Is;
};

inline constexpr ElementwiseOpInfo AllElementwiseOps[] = {
#define ELEMENTWISE_OP(Name, Sources, Trait)                                   \
  {Sources, ElementwiseOpInfo::Trait},
#include "ascc/ABI/ElementwiseOps.def"
};

constexpr const ElementwiseOpInfo &infoOf(ElementwiseOp F) {
  return AllElementwiseOps[size_t(F)];
}

/// Which results become the largest value of their type when they overflow.
struct Saturation {
  bool OfHalves = false, OfIntegers = false;
  bool OfCastsToFloats = true, OfCastsToIntegers = true;
  /// Whether a NaN stays one in a saturated cast to an 8-bit float.
  bool KeepsNaN = false;
};

/// What an element-wise instruction needs beside its function and operands.
struct MapModes {
  /// The type of the sources.
  ElementType From = ElementType::None;
  /// Bits of abi::MapOption.
  abi::Int Options = 0;
  /// The source, 1 or 2, that one value stands in for; else 0.
  uint8_t Single = 0;
  /// Whether the last operand is the same for all lanes: the element that is
  /// that one value, or a table of scales.
  bool HasFixedOperand = false;
  Saturation Limits;
};

} // namespace ascc

#endif // ASCC_MACHINE_ELEMENTWISEOPS_H
