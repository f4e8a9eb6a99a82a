//===- tiles.h - Moves of the cube path -------------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_CUBE_TILES_H
#define ASCC_ASCEND_ASCC_DETAIL_CUBE_TILES_H

#include "../settings.h"

namespace ascc::detail {

using abi::TileKind;

inline constexpr Int FractalBytes = 512;

/// A place that an API takes as a number, not as a pointer.
ASCC_API Operand operandAt(abi::Memory In, ElementType Type, Int Offset,
                           const char *Name) {
  return {abi::Place(In), Type, Offset, abi::Unbounded, Name};
}

ASCC_API void decline(const char *What, Int IsAsked) {
  __ascc_decline({What, IsAsked});
}

ASCC_API Int roundsOf(Int Count) { return __ascc_count_rounds({Count}); }

ASCC_COMMON_API constexpr Int smallerOf(Int A, Int B) { return A < B ? A : B; }

/// Builds a move of equal tiles. Everything counts bytes.
class Tiles {
public:
  ASCC_API Tiles(TileKind Kind, const Operand &Dst, const Operand &Src,
                 Int DstBytes, Int SrcBytes)
      : Op{Kind,     Dst,
           Src,      0,
           0,        DstBytes,
           SrcBytes, {{1, 0, 0}, {1, 0, 0}, {1, 0, 0}, {1, 0, 0}},
           0,        0} {}
  ASCC_API Tiles(const Operand &Dst, const Operand &Src, Int Bytes)
      : Tiles(TileKind::Bytes, Dst, Src, Bytes, Bytes) {}

  /// Adds a loop around those before it.
  ASCC_API Tiles &loop(Int Count, Int DstStride, Int SrcStride) {
    Op.Loops[Used++] = {Count, DstStride, SrcStride};
    return *this;
  }
  ASCC_API Tiles &from(Int DstStart, Int SrcStart) {
    Op.DstStart = DstStart;
    Op.SrcStart = SrcStart;
    return *this;
  }
  ASCC_API Tiles &padWith(Int Value) {
    Op.Value = Value;
    return *this;
  }
  ASCC_API Tiles &forPeer(Int SubBlock) {
    Op.Peer = SubBlock;
    return *this;
  }
  ASCC_API void move() const { __ascc_move_tiles(Op); }

private:
  abi::MoveTiles<Int> Op;
  int Used = 0;
};

/// Runs with gaps between them, converted if their types differ.
ASCC_API Tiles runsOf(const Operand &Dst, const Operand &Src, Int Runs,
                      Int DstBytes, Int SrcBytes, Int DstGap, Int SrcGap) {
  require("the number of runs", Runs, 0, 4095);
  return Tiles(Dst.Type == Src.Type ? TileKind::Bytes : TileKind::Converted,
               Dst, Src, DstBytes, SrcBytes)
      .loop(Runs, DstBytes + DstGap, SrcBytes + SrcGap);
}

/// The same for one type, counted in 32-byte blocks.
ASCC_API Tiles blocksOf(const Operand &Dst, const Operand &Src, Int Runs,
                        Int Blocks, Int DstGap, Int SrcGap) {
  return runsOf(Dst, Src, Runs, 32 * Blocks, 32 * Blocks, 32 * DstGap,
                32 * SrcGap);
}

} // namespace ascc::detail

#endif // ASCC_ASCEND_ASCC_DETAIL_CUBE_TILES_H
