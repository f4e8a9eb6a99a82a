//===- RegisterFunctions.h - What is computed in registers ------*- C++ -*-===//
//
// These check nothing, but hand on the origins of never-written lanes. No
// operand is wholly Unwritten, and a result may be in the place of a source.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LIB_RUNTIME_UNITS_REGISTERS_REGISTERFUNCTIONS_H
#define ASCC_LIB_RUNTIME_UNITS_REGISTERS_REGISTERFUNCTIONS_H

#include "Units/Registers/Lanes.h"
#include "ascc/Machine/ElementwiseOps.h"

namespace ascc::runtime {

/// What the special-purpose registers held when a vector function was called.
struct VectorSettings {
  Saturation Limits;
  /// Whether a conversion says itself if it saturates.
  bool SaturatesByInstruction = false;
  abi::Mask<int64_t> Mask = {};
};

// LaneArithmetic.cpp: each lane by itself.

void mapLanes(const abi::RegisterWork &W, const abi::RegisterOperands &O,
              const VectorSettings &Settings);
void multiplyWide(const abi::RegisterWork &W, const abi::RegisterOperands &O);
void addWithCarry(const abi::RegisterWork &W, const abi::RegisterOperands &O);
void compareLanes(const abi::RegisterWork &W, const abi::RegisterOperands &O);
void selectLanes(const abi::RegisterWork &W, const abi::RegisterOperands &O);

// LaneReductions.cpp: many lanes into few.

void reduceLanes(const abi::RegisterWork &W, const abi::RegisterOperands &O,
                 const VectorSettings &Settings);
void countValues(const abi::RegisterWork &W, const abi::RegisterOperands &O);

// LaneMoves.cpp: lanes in other places.

void broadcastLane(const abi::RegisterWork &W, const abi::RegisterOperands &O);
void numberLanes(const abi::RegisterWork &W, const abi::RegisterOperands &O);
void packLanes(const abi::RegisterWork &W, const abi::RegisterOperands &O);
void unpackLanes(const abi::RegisterWork &W, const abi::RegisterOperands &O);
void weaveLanes(const abi::RegisterWork &W, const abi::RegisterOperands &O);
void gatherLanes(const abi::RegisterWork &W, const abi::RegisterOperands &O);
/// Returns the bytes that it has kept.
int64_t squeezeLanes(const abi::RegisterWork &W,
                     const abi::RegisterOperands &O);
void countPicked(const abi::RegisterWork &W, const abi::RegisterOperands &O);

// MaskFunctions.cpp

void computeMask(const abi::MaskWork &W, const VectorSettings &Settings);
/// Sets what a mask Holds from its Unwritten bits.
void judgeOrigins(abi::MaskReg &Mask);

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_UNITS_REGISTERS_REGISTERFUNCTIONS_H
