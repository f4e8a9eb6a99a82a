//===- load_2d.h - Loads of whole fractals ----------------------*- C++ -*-===//
//
// Positions, strides and gaps count fractals.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_CUBE_LOAD_2D_H
#define ASCC_ASCEND_ASCC_DETAIL_CUBE_LOAD_2D_H

#include "tiles.h"

namespace ascc::detail {

/// The fractals that make up a square of elements.
template <typename T>
inline constexpr Int SquareOf = IsPacked<T>       ? 4
                                : WidthOf<T> == 2 ? 1
                                                  : 2;

ASCC_API Tiles squares(const Operand &Dst, const Operand &Src) {
  return Tiles(TileKind::Transposed, Dst, Src, FractalBytes, FractalBytes);
}

/// Every SrcStride-th fractal from First on.
ASCC_API void loadFractals(const Operand &Dst, const Operand &Src, Int First,
                           Int Count, Int SrcStride, Int DstGap) {
  Tiles(Dst, Src, FractalBytes)
      .from(0, First * FractalBytes)
      .loop(Count, (DstGap + 1) * FractalBytes, SrcStride * FractalBytes)
      .move();
}

/// Squares whose fractals are SrcFracGap and DstFracGap apart.
template <typename T>
ASCC_API Tiles squaresFrom(const Operand &Dst, const Operand &Src, Int First,
                           Int DstFracGap, Int SrcFracGap) {
  return squares(Dst, Src)
      .from(0, First * FractalBytes)
      .loop(SquareOf<T>, (DstFracGap + 1) * FractalBytes,
            (SrcFracGap + 1) * FractalBytes);
}

/// First and SrcStride count whole squares.
template <typename T>
ASCC_API void loadSquares(const Operand &Dst, const Operand &Src, Int First,
                          Int Count, Int SrcStride, Int DstGap,
                          Int DstFracGap) {
  squaresFrom<T>(Dst, Src, First * SquareOf<T>, DstFracGap, 0)
      .loop(Count, (DstGap + 1) * FractalBytes,
            SrcStride * SquareOf<T> * FractalBytes)
      .move();
}

/// The form with a gap in the source, which takes two squares of 32-bit
/// elements at a time.
template <typename T>
ASCC_API void loadSpreadSquares(const Operand &Dst, const Operand &Src,
                                Int First, Int Count, Int SrcStride, Int DstGap,
                                Int DstFracGap, Int SrcFracGap) {
  squaresFrom<T>(Dst, Src, First, DstFracGap, SrcFracGap)
      .loop(WidthOf<T> == 4 ? 2 : 1, 2 * (DstFracGap + 1) * FractalBytes,
            2 * (SrcFracGap + 1) * FractalBytes)
      .loop(Count, (DstGap + 1) * FractalBytes, SrcStride * FractalBytes)
      .move();
}

/// A rectangle in a matrix that is stored column by column.
struct Rectangle {
  Int Top, Left, Down, Across, SrcStride, DstStride;

  ASCC_API Int first() const {
    return Left * (SrcStride < 0 ? -SrcStride : SrcStride) + Top;
  }
};

ASCC_API void loadRectangle(const Operand &Dst, const Operand &Src,
                            const Rectangle &R) {
  Tiles(Dst, Src, R.Down * FractalBytes)
      .from(0, R.first() * FractalBytes)
      .loop(R.Across, R.DstStride * FractalBytes, R.SrcStride * FractalBytes)
      .move();
}

template <typename T>
ASCC_API void transposeRectangle(const Operand &Dst, const Operand &Src,
                                 const Rectangle &R) {
  constexpr Int Parts = SquareOf<T>, One = FractalBytes;
  const Int DstColumn = R.DstStride * One, SrcColumn = R.SrcStride * One;
  Tiles Move = squares(Dst, Src).from(0, R.first() * One);
  if constexpr (WidthOf<T> == 4) {
    require("the K step of a transposition", R.Across, 0, 255, Parts);
    Move.loop(Parts, DstColumn, SrcColumn)
        .loop(R.Down, Parts * DstColumn, One)
        .loop(R.Across / Parts, One, Parts * SrcColumn);
  } else {
    require("the M step of a transposition", R.Down, 0, 255, Parts);
    Move.loop(Parts, One, One)
        .loop(R.Down / Parts, DstColumn, Parts * One)
        .loop(R.Across, Parts * One, SrcColumn);
  }
  Move.move();
}

/// Scales come in fractals of 32 bytes, and are stored row by row.
ASCC_API void loadScales(const Operand &Matrix, const Operand &Src, Int Top,
                         Int Left, Int Down, Int Across, Int SrcStride,
                         Int DstStride) {
  Tiles(TileKind::Scales, Matrix, Src, 32 * Across, 32 * Across)
      .from(0, 32 * (Top * SrcStride + Left))
      .loop(Down, 32 * DstStride, 32 * SrcStride)
      .move();
}

ASCC_API void loadSparse(const Operand &Dst, const Operand &Src,
                         const Operand &Indices, Int First, Int Count) {
  constexpr Int Each = FractalBytes / 4;
  loadFractals(Dst, Src, First, Count, 1, 0);
  Tiles(TileKind::Indices, Dst, Indices, Count * Each, Count * Each)
      .from(0, First * Each)
      .move();
}

} // namespace ascc::detail

#endif // ASCC_ASCEND_ASCC_DETAIL_CUBE_LOAD_2D_H
