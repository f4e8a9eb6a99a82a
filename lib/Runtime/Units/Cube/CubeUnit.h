//===- CubeUnit.h - What the cube path moves and computes -------*- C++ -*-===//
//
// These take the host addresses of an instruction's operands, and check
// nothing.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LIB_RUNTIME_UNITS_CUBE_CUBEUNIT_H
#define ASCC_LIB_RUNTIME_UNITS_CUBE_CUBEUNIT_H

#include "HostOperands.h"
#include "ascc/Machine/CubeWork.h"

namespace ascc::runtime {

void run(const TileWork &Work, const HostOperands &At);
void run(const Img2ColWork &Work, const HostOperands &At);
void run(const ImageWork &Work, const HostOperands &At);
void run(const MmadWork &Work, const HostOperands &At);
void run(const FixpipeWork &Work, const HostOperands &At);
void run(const DequantiseWork &Work, const HostOperands &At);

/// Transposes 16 rows of 16 two-byte elements.
void transposeFractal(char *Dst, const char *Src);

/// Floats in the layout of the fractals that they came from.
struct LeftMatrix {
  const float *Data;
  /// The elements in a row of a fractal, and from one fractal to the next.
  int64_t Depth, DownStride, AcrossStride;
};

/// So much of the right matrix stays in the CPU's first cache.
inline constexpr int64_t MaxPanelsAtOnce = 3;

/// Sums is Panels columns of fractals, of Rows rows each: 1 or a multiple
/// of 16. Right has, for each panel, RightStride floats in rows of 16.
struct FloatProduct {
  float *Sums;
  int64_t SumStride;
  LeftMatrix Left;
  const float *Right;
  int64_t RightStride;
  int64_t Rows, Panels, K;
  bool Clears, Saturates;
};

/// Adds the products to each sum in the order of K.
void multiplyFloats(const FloatProduct &P);

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_UNITS_CUBE_CUBEUNIT_H
