//===- img2col.h - Loads for convolutions -----------------------*- C++ -*-===//
//
// Each setting exists for the left matrix (side 0) and the right one (side 1).
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_CUBE_IMG2COL_H
#define ASCC_ASCEND_ASCC_DETAIL_CUBE_IMG2COL_H

#include "tiles.h"

namespace ascc::detail {

/// A setting starts at 0, but the number of repeats at 1.
inline constexpr Int OneRepeat = Int{1} << 16;

/// Padding is left, right, top and bottom.
ASCC_API Int packFeatureMap(Int Height, Int Width, const uint8_t Padding[4]) {
  return Height | Width << 16 | Int(Padding[0]) << 32 | Int(Padding[1]) << 40 |
         Int(Padding[2]) << 48 | Int(uint64_t(Padding[3]) << 56);
}

ASCC_API void setFeatureMap(Int Side, Int Packed) {
  require("the height of the feature map", fieldOf(Packed, 0, 16), 0, 32767);
  require("the width of the feature map", fieldOf(Packed, 16, 16), 0, 32767);
  changeSetting(abi::Setting::FeatureMap, Packed, Side);
}

ASCC_API void setImg2ColRepeats(Int Side, Int Packed) {
  changeSetting(abi::Setting::Img2ColRepeats, Packed ^ OneRepeat, Side);
}

ASCC_API void setImg2ColBoundary(Int Bytes) {
  require("the boundary", Bytes, Bytes ? 1024 : 0, largestOf(32));
  changeSetting(abi::Setting::Img2ColBoundary, Bytes);
}

/// What one call says of the filter, and of the part of the matrix it wants.
struct Img2ColFields {
  Int Columns, Rows, FirstColumn, FirstRow;
  Int StepAcross, StepDown, FilterWidth, FilterHeight, DilationAcross,
      DilationDown;
  Int Transposes, Side, Channels;
};

template <typename T>
ASCC_API void img2col(Operand Dst, const Operand &Src, const Img2ColFields &U) {
  constexpr Int Depth = countOf<T>(32);
  require("the first column", U.FirstColumn, 0, 65535, Depth);
  require("the first row", U.FirstRow, 0, 32767);
  require("the filter's stride across", U.StepAcross, 0, 63);
  require("the filter's stride down", U.StepDown, 0, 63);
  const Int Spare = U.Channels % Depth;
  require("the number of channels beyond whole 32-byte planes", Spare, 0,
          Depth / 2,
          Spare > 16    ? 32
          : Spare > 8   ? 16
          : IsPacked<T> ? 8
                        : 4);

  const Int Map = readSetting(abi::Setting::FeatureMap, U.Side);
  const Int Own = ASCC_HAS(Img2ColSettingsBySide) ? U.Side : 0;
  const Int Repeats =
      readSetting(abi::Setting::Img2ColRepeats, Own) ^ OneRepeat;
  const Int Stride = fieldOf(Repeats, 0, 16), Times = fieldOf(Repeats, 16, 8);
  const bool GoesAcross = fieldOf(Repeats, 24, 1);
  Dst.Address += fieldOf(Repeats, 48, 16) * FractalBytes;
  __ascc_img2col(
      {Dst,
       Src,
       {fieldOf(Map, 16, 16), fieldOf(Map, 32, 8), fieldOf(Map, 40, 8),
        U.FilterWidth, U.StepAcross, U.DilationAcross},
       {fieldOf(Map, 0, 16), fieldOf(Map, 48, 8), fieldOf(Map, 56, 8),
        U.FilterHeight, U.StepDown, U.DilationDown},
       U.Channels,
       {U.FirstRow, U.Rows, GoesAcross ? 1 : Times, 16 * Stride},
       {U.FirstColumn, U.Columns, GoesAcross ? Times : 1, Depth * Stride},
       U.Transposes,
       readSetting(abi::Setting::Img2ColPadValue, Own),
       fieldOf(Repeats, 32, 16)});
}

} // namespace ascc::detail

#endif // ASCC_ASCEND_ASCC_DETAIL_CUBE_IMG2COL_H
