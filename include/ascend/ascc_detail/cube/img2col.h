//===- img2col.h - Loads for convolutions -----------------------*- C++ -*-===//
//
// Each setting exists for the left matrix and for the right one.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_CUBE_IMG2COL_H
#define ASCC_ASCEND_ASCC_DETAIL_CUBE_IMG2COL_H

#include "tiles.h"

namespace ascc::detail {

/// The instances of a setting.
enum MatrixSide : Int { LeftMatrix, RightMatrix };

/// A setting starts at 0, but the number of repeats at 1.
inline constexpr Int OneRepeat = Int{1} << 16;

/// The fields of Setting::FeatureMap.
struct FeatureMap {
  ASCC_API explicit FeatureMap(Int Packed)
      : Height(fieldOf(Packed, 0, 16)), Width(fieldOf(Packed, 16, 16)),
        PadLeft(fieldOf(Packed, 32, 8)), PadRight(fieldOf(Packed, 40, 8)),
        PadTop(fieldOf(Packed, 48, 8)), PadBottom(fieldOf(Packed, 56, 8)) {}

  Int Height, Width, PadLeft, PadRight, PadTop, PadBottom;
};

/// The fields of Setting::Img2ColRepeats. Strides and the start count fractals.
struct Img2ColRepeats {
  ASCC_API explicit Img2ColRepeats(Int Packed)
      : Stride(fieldOf(Packed, 0, 16)), Count(fieldOf(Packed, 16, 8)),
        GoesAcross(fieldOf(Packed, 24, 1)), DstStride(fieldOf(Packed, 32, 16)),
        DstStart(fieldOf(Packed, 48, 16)) {}

  Int Stride, Count, GoesAcross, DstStride, DstStart;
};

/// Padding is left, right, top and bottom.
ASCC_API Int packFeatureMap(Int Height, Int Width, const uint8_t Padding[4]) {
  return Height | Width << 16 | Int(Padding[0]) << 32 | Int(Padding[1]) << 40 |
         Int(Padding[2]) << 48 | Int(uint64_t(Padding[3]) << 56);
}

ASCC_API void setFeatureMap(Int Side, Int Packed) {
  const FeatureMap Map(Packed);
  require("the height of the feature map", Map.Height, 0, 32767);
  require("the width of the feature map", Map.Width, 0, 32767);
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

  const FeatureMap Map(readSetting(abi::Setting::FeatureMap, U.Side));
  const Int Own = ASCC_HAS(Img2ColSettingsBySide) ? U.Side : 0;
  const Img2ColRepeats R(readSetting(abi::Setting::Img2ColRepeats, Own) ^
                         OneRepeat);
  Dst.Address += R.DstStart * FractalBytes;
  __ascc_img2col(
      {Dst,
       Src,
       {Map.Width, Map.PadLeft, Map.PadRight, U.FilterWidth, U.StepAcross,
        U.DilationAcross},
       {Map.Height, Map.PadTop, Map.PadBottom, U.FilterHeight, U.StepDown,
        U.DilationDown},
       U.Channels,
       {U.FirstRow, U.Rows, R.GoesAcross ? 1 : R.Count, 16 * R.Stride},
       {U.FirstColumn, U.Columns, R.GoesAcross ? R.Count : 1, Depth * R.Stride},
       U.Transposes,
       readSetting(abi::Setting::Img2ColPadValue, Own),
       R.DstStride});
}

} // namespace ascc::detail

#endif // ASCC_ASCEND_ASCC_DETAIL_CUBE_IMG2COL_H
