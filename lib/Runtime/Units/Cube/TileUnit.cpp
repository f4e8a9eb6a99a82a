//===- TileUnit.cpp - Moves into L1 and L0 --------------------------------===//

#include "CubeUnit.h"
#include "Units/Elementwise/Units.h"
#include <cstring>

using namespace ascc;
using namespace ascc::runtime;

/// Takes the indices of the elements in their rows.
static void moveElement(char *Dst, int64_t To, const char *Src, int64_t From,
                        int64_t Bits) {
  if (Bits == 8) {
    Dst[To] = Src[From];
  } else if (Bits == 32) {
    std::memcpy(Dst + 4 * To, Src + 4 * From, 4);
  } else {
    const int Nibble = Src[From / 2] >> From % 2 * 4 & 0xF;
    Dst[To / 2] = char(To % 2 ? (Dst[To / 2] & 0x0F) | Nibble << 4
                              : (Dst[To / 2] & 0xF0) | Nibble);
  }
}

/// The fractals of a square lie one under the other, and those of 32-bit
/// elements side by side.
static void transposeSquare(char *Dst, int64_t DstStride, const char *Src,
                            int64_t SrcStride, ElementType Type) {
  const int64_t Bits = bitsOf(Type), Depth = depthOf(Type);
  if (Bits == 16)
    return transposeFractal(Dst, Src);
  auto RowOf = [&](int64_t Row, int64_t Column, int64_t Stride) {
    return (Row / FractalRows + (Column >= Depth)) * Stride +
           Row % FractalRows * BlockBytes;
  };
  const int64_t Side = std::max(Depth, FractalRows);
  for (int64_t Y = 0; Y < Side; ++Y)
    for (int64_t X = 0; X < Side; ++X)
      moveElement(Dst + RowOf(Y, X, DstStride), X & (Depth - 1),
                  Src + RowOf(X, Y, SrcStride), Y & (Depth - 1), Bits);
}

/// A known size is copied in line.
template <size_t Bytes>
static void copyEach(char *Dst, const char *Src,
                     const abi::TileLoop<int64_t> Along) {
  for (int64_t N = 0; N < Along.Count; ++N)
    std::memcpy(Dst + N * Along.DstStride, Src + N * Along.SrcStride, Bytes);
}

static void runInnermost(const abi::MoveTiles<int64_t> &Op, char *Dst,
                         const char *Src) {
  const abi::TileLoop<int64_t> &Along = Op.Loops[0];
  if (Op.Kind == abi::TileKind::Transposed)
    return transposeSquare(Dst, Along.DstStride, Src, Along.SrcStride,
                           Op.Src.Type);
  if (Op.SrcBytes == Op.DstBytes && Op.SrcBytes == BlockBytes)
    return copyEach<BlockBytes>(Dst, Src, Along);
  if (Op.SrcBytes == Op.DstBytes && Op.SrcBytes == 2)
    return copyEach<2>(Dst, Src, Along);
  for (int64_t N = 0; N < Along.Count; ++N) {
    char *To = Dst + N * Along.DstStride;
    if (Op.Kind == abi::TileKind::Converted) {
      convertElements(To, Src + N * Along.SrcStride,
                      Op.SrcBytes / infoOf(Op.Src.Type).Bytes,
                      {Op.Src.Type, Op.Dst.Type, abi::Rounding::Even, false});
      continue;
    }
    if (Op.SrcBytes != Op.DstBytes)
      fillBytes(To, Op.DstBytes, Op.Value, 4);
    if (Op.SrcBytes)
      std::memcpy(To, Src + N * Along.SrcStride, Op.SrcBytes);
  }
}

/// Spreads rows of blocks over fractals, as Nd2Nz does. Taking several rows at
/// once writes whole cache lines.
static void copyRowsOfBlocks(char *Dst, const char *Src,
                             const abi::TileLoop<int64_t> Down,
                             const abi::TileLoop<int64_t> Row) {
  constexpr int64_t AtOnce = 4, RowsAhead = 8;
  int64_t First = 0;
  for (; First + AtOnce <= Down.Count; First += AtOnce) {
    // The CPU does not foresee the short rows of a tile in a wide matrix.
    const int64_t Ahead =
        First + AtOnce + RowsAhead <= Down.Count ? RowsAhead : 0;
    for (int64_t Block = 0; Block < Row.Count; ++Block) {
      char *To = Dst + First * Down.DstStride + Block * Row.DstStride;
      const char *From = Src + First * Down.SrcStride + Block * BlockBytes;
      for (int64_t N = 0; Block % 2 == 0 && N < AtOnce; ++N)
        __builtin_prefetch(From + (Ahead + N) * Down.SrcStride);
      copyEach<BlockBytes>(To, From, {AtOnce, Down.DstStride, Down.SrcStride});
    }
  }
  for (; First < Down.Count; ++First)
    copyEach<BlockBytes>(Dst + First * Down.DstStride,
                         Src + First * Down.SrcStride, Row);
}

static void runLoop(const abi::MoveTiles<int64_t> &Op, int Level, char *Dst,
                    const char *Src) {
  if (Level == 0)
    return runInnermost(Op, Dst, Src);
  const abi::TileLoop<int64_t> &Along = Op.Loops[Level], &Row = Op.Loops[0];
  // The order of the blocks does not matter if none replaces another.
  if (Level == 1 && Op.Kind != abi::TileKind::Transposed &&
      Op.SrcBytes == BlockBytes && Op.DstBytes == BlockBytes &&
      Row.SrcStride == BlockBytes && Along.DstStride >= BlockBytes &&
      Row.DstStride >= Along.Count * Along.DstStride)
    return copyRowsOfBlocks(Dst, Src, Along, Row);
  for (int64_t N = 0; N < Along.Count; ++N)
    runLoop(Op, Level - 1, Dst + N * Along.DstStride,
            Src + N * Along.SrcStride);
}

void runtime::run(const TileWork &Work, const HostOperands &At) {
  const abi::MoveTiles<int64_t> &Op = Work.Op;
  runLoop(Op, abi::MaxTileLoops - 1, At[Role::Dst] + Op.DstStart,
          Op.SrcBytes ? At[Role::Src] + Op.SrcStart : At[Role::Dst]);
}

namespace {

class Img2ColReader {
public:
  Img2ColReader(const Img2ColWork &Work, const char *Src)
      : W(Work), Op(Work.Op), Src(Src) {}

  /// The fractal at a place in what is loaded. What lies outside is 0.
  void gather(char *Fractal, int64_t FirstRow, int64_t FirstColumn) const {
    std::memset(Fractal, 0, FractalBytes);
    const int64_t Column = placeOf(Op.Columns, FirstColumn, W.Columns);
    if (Column < 0)
      return;
    const int64_t Plane = Column / (W.Taps * W.Depth);
    const int64_t Bytes = W.pixelBytes(Plane);
    if (Bytes <= 0)
      return;
    // A row of a fractal holds several taps of a plane with few channels.
    const int64_t FirstTap =
        (Column / W.Depth - Plane * W.Taps) * (BlockBytes / Bytes);
    const int64_t Taps = std::min(BlockBytes / Bytes, W.Taps - FirstTap);
    for (int64_t N = 0; N < FractalRows; ++N) {
      const int64_t Row = placeOf(Op.Rows, FirstRow + N, W.Rows);
      for (int64_t Tap = 0;
           Tap < Taps && Row >= 0 && Row < W.PlacesAcross * W.PlacesDown; ++Tap)
        copyPixel(Fractal + N * BlockBytes + Tap * Bytes, Row, Plane,
                  FirstTap + Tap);
    }
  }

private:
  /// The row or column of the whole matrix that a loaded one is, or -1.
  static int64_t placeOf(const abi::Stretches<int64_t> &S, int64_t Index,
                         int64_t Loaded) {
    if (S.Repeats == 1)
      return Index < S.Count ? S.First + Index : -1;
    const int64_t Each = Loaded / S.Repeats;
    return Index < Loaded && Index % Each < S.Count
               ? S.First + Index / Each * S.Apart + Index % Each
               : -1;
  }

  void copyPixel(char *Dst, int64_t Row, int64_t Plane, int64_t Tap) const {
    const int64_t X =
        pixelUnder(Op.Across, Row % W.PlacesAcross, Tap % Op.Across.Filter);
    const int64_t Y =
        pixelUnder(Op.Down, Row / W.PlacesAcross, Tap / Op.Across.Filter);
    if (X < 0 || X >= Op.Across.Size || Y < 0 || Y >= Op.Down.Size)
      return fillBytes(Dst, W.pixelBytes(Plane), Op.PadValue,
                       infoOf(Op.Src.Type).Bytes);
    const int64_t Offset =
        W.offsetOf(Plane, Y * Op.Across.Size + X) - W.SrcStart;
    std::memcpy(Dst, Src + (W.Boundary ? Offset % W.Boundary : Offset),
                W.pixelBytes(Plane));
  }

  const Img2ColWork &W;
  const abi::Img2Col<int64_t> &Op;
  const char *Src;
};

} // namespace

void runtime::run(const Img2ColWork &Work, const HostOperands &At) {
  const Img2ColReader From(Work, At[Role::Src]);
  const int64_t Depth = Work.Depth;
  auto PlaceOf = [&](int64_t Row, int64_t Column) {
    return At[Role::Dst] + Row / FractalRows * Work.DownStride +
           Column / Depth * Work.AcrossStride;
  };
  if (!Work.Transposes) {
    for (int64_t Row = 0; Row < Work.Rows; Row += FractalRows)
      for (int64_t Column = 0; Column < Work.Columns; Column += Depth)
        From.gather(PlaceOf(Row, Column), Row, Column);
    return;
  }
  const int64_t Side = std::max(Depth, FractalRows);
  const int64_t Parts = Side * Side / (Depth * FractalRows);
  char Square[4 * FractalBytes], Turned[4 * FractalBytes];
  for (int64_t Y = 0; Y < Work.Rows; Y += Side) {
    for (int64_t X = 0; X < Work.Columns; X += Side) {
      const int64_t Down = Depth < Side ? 0 : FractalRows,
                    Across = Depth < Side ? Depth : 0;
      for (int64_t Part = 0; Part < Parts; ++Part)
        From.gather(Square + Part * FractalBytes, Y + Part * Down,
                    X + Part * Across);
      transposeSquare(Turned, FractalBytes, Square, FractalBytes,
                      Work.Op.Src.Type);
      for (int64_t Part = 0; Part < Parts; ++Part)
        if (char *Dst = PlaceOf(X + Part * Down, Y + Part * Across);
            Dst < At[Role::Dst] + Work.Written.span())
          std::memcpy(Dst, Turned + Part * FractalBytes, FractalBytes);
    }
  }
}
