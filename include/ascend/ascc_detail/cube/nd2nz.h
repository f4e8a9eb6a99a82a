//===- nd2nz.h - From rows to columns of 32 bytes ---------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_CUBE_ND2NZ_H
#define ASCC_ASCEND_ASCC_DETAIL_CUBE_ND2NZ_H

#include "tiles.h"

namespace ascc::detail {

/// Matrices on their way into the NZ layout. Strides count bytes.
struct Matrices {
  Int Count, Height, Width;
  /// From one row to the next, or one column if the source is stored so.
  Int SrcStride, SrcMatrixStride;
  Int DstRowStride, DstColumnStride, DstMatrixStride;
};

/// Fills up the last column with zeros. A narrow matrix, of at most four
/// elements in a row, becomes one column of four.
template <typename T, bool IsColumnMajor>
ASCC_API void loadAsNz(const Operand &Dst, const Operand &Src,
                       const Matrices &M, bool MayBeNarrow) {
  constexpr Int Element = WidthOf<T>;
  const bool IsNarrow = MayBeNarrow && M.Width <= 4;
  const Int Depth = IsNarrow ? 4 : 32 / Element;
  const Int Pitch = IsNarrow ? 4 * Element : M.DstRowStride;
  const Int Whole = M.Width / Depth, Rest = M.Width % Depth;
  const Int Ragged = (Rest + Depth - 1) / Depth * M.Count;
  const Int Last = Whole * M.DstColumnStride;
  const Int ToMatrix = M.DstMatrixStride, FromMatrix = M.SrcMatrixStride;

  if constexpr (IsColumnMajor) {
    Tiles(Dst, Src, Element)
        .loop(Depth, Element, M.SrcStride)
        .loop(M.Height, Pitch, Element)
        .loop(Whole, M.DstColumnStride, Depth * M.SrcStride)
        .loop(M.Count, ToMatrix, FromMatrix)
        .move();
    Tiles(Dst, Src, Element)
        .from(Last, Whole * Depth * M.SrcStride)
        .loop(Rest, Element, M.SrcStride)
        .loop(M.Height, Pitch, Element)
        .loop(M.Count, ToMatrix, FromMatrix)
        .move();
    Tiles(TileKind::Bytes, Dst, Src, (Depth - Rest) * Element, 0)
        .from(Last + Rest * Element, 0)
        .loop(M.Height, Pitch, 0)
        .loop(Ragged, ToMatrix, 0)
        .move();
  } else {
    Tiles(Dst, Src, Depth * Element)
        .loop(Whole, M.DstColumnStride, Depth * Element)
        .loop(M.Height, Pitch, M.SrcStride)
        .loop(M.Count, ToMatrix, FromMatrix)
        .move();
    Tiles(TileKind::Bytes, Dst, Src, Depth * Element, Rest * Element)
        .from(Last, Whole * Depth * Element)
        .loop(M.Height, Pitch, M.SrcStride)
        .loop(Ragged, ToMatrix, FromMatrix)
        .move();
  }
  if (IsNarrow && M.Width != 0)
    Tiles(TileKind::Bytes, Dst, Src, -(M.Height * Pitch) & 31, 0)
        .from(M.Height * Pitch, 0)
        .loop(M.Count, ToMatrix, 0)
        .move();
}

/// Loads a matrix of bytes from where Runs would have put their Length bytes
/// each. A row may be any part of a run, or go on in the next.
ASCC_API void regroupAsNz(const Operand &Dst, const Operand &Src, Int Length,
                          const abi::TileLoop<Int> &Runs, const Matrices &M) {
  require("'blockLen'", Length, 1, largestOf(21));
  for (Int Row = 0, Done = 0, Rounds = roundsOf(M.Height * M.Width);
       Rounds > 0 && Row < M.Height && Length > 0; --Rounds) {
    const Int At = Row * M.SrcStride + Done, Run = At / Runs.DstStride,
              Within = At % Runs.DstStride, Room = 32 - Done % 32;
    // Anything else is what the device's workspace happens to hold.
    decline("a row that reaches beyond its runs",
            (Run >= Runs.Count) | (Within >= Length));
    const Int Bytes =
        smallerOf(smallerOf(Room, Length - Within), M.Width - Done);
    const bool EndsRow = Done + Bytes == M.Width;
    Tiles(TileKind::Bytes, Dst, Src, EndsRow ? Room : Bytes, Bytes)
        .from(Row * M.DstRowStride + Done / 32 * M.DstColumnStride + Done % 32,
              Run * Runs.SrcStride + Within)
        .move();
    Row += EndsRow;
    Done = EndsRow ? 0 : Done + Bytes;
  }
}

/// Takes the fields of Nd2NzParams or Dn2NzParams, and checks the ranges that
/// all routes share. That of DstMatrixStride is left to the caller.
template <typename T, bool IsColumnMajor>
ASCC_API void copyAsNz(const Operand &Dst, const Operand &Src, Int Count,
                       Int Height, Int Width, Int SrcMatrixStride,
                       Int SrcStride, Int DstColumnStride, Int DstRowStride,
                       Int DstMatrixStride, bool MayBeNarrow = false) {
  constexpr Int Element = WidthOf<T>;
  constexpr Int Farthest = largestOf(IsColumnMajor ? 40 : 16);
  require("the number of matrices", Count, 0, 4095);
  require("'nValue'", Height, 0, 16384);
  require("'dValue'", Width, 0, largestOf(IsColumnMajor ? 21 : 16));
  // A stride that is never taken may be 0.
  require("the source's matrix stride", SrcMatrixStride, 0, Farthest);
  require("'srcDValue'", SrcStride, (IsColumnMajor ? Width : Height) > 1,
          Farthest);
  require("'dstNzC0Stride'", DstColumnStride, Width * Element > 32, 16384);
  require("'dstNzNStride'", DstRowStride, Height > 1 && !MayBeNarrow, 16384);
  loadAsNz<T, IsColumnMajor>(Dst, Src,
                             {Count, Height, Width, SrcStride * Element,
                              SrcMatrixStride * Element, 32 * DstRowStride,
                              32 * DstColumnStride, DstMatrixStride * Element},
                             MayBeNarrow);
}

} // namespace ascc::detail

#endif // ASCC_ASCEND_ASCC_DETAIL_CUBE_ND2NZ_H
