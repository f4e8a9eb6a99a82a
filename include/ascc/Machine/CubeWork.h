//===- CubeWork.h - What a cube instruction computes ------------*- C++ -*-===//
//
// The destination is an operand of the instruction, unless another core has it.
// Offsets count from the address of their operand.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_MACHINE_CUBEWORK_H
#define ASCC_MACHINE_CUBEWORK_H

#include "ascc/Machine/Instruction.h"
#include <variant>

namespace ascc {

inline constexpr int64_t FractalRows = 16, FractalBytes = 512;
/// A row of a fractal in L0C, and the whole of one.
inline constexpr int64_t SumRowBytes = 64, SumFractalBytes = 1024;
/// How many elements along K share a scale, and how many a fractal of scales.
inline constexpr int64_t ScaleGroup = 32, ScaleFractalDepth = 64;

/// The elements in a row of a fractal.
constexpr int64_t depthOf(ElementType T) { return 8 * BlockBytes / bitsOf(T); }
constexpr int64_t divideUp(int64_t Count, int64_t Each) {
  return (Count + Each - 1) / Each;
}

/// The pixel under one tap of a filter at its Place-th position. It may lie in
/// the padding.
constexpr int64_t pixelUnder(const abi::Window<int64_t> &Along, int64_t Place,
                             int64_t Tap) {
  return Place * Along.Step + Tap * Along.Dilation - Along.PadBefore;
}

struct QuantisationInfo {
  std::string_view Name;
  /// None for any type, left as it is.
  ElementType From, To;
  enum Scaling : uint8_t { None, One, Each } Scales;
  abi::Rounding Rounds;
  bool IsEverywhere;
};

inline constexpr QuantisationInfo AllQuantisations[] = {
#define QUANTISATION(Name, From, To, Scales, Rounds, IsEverywhere)             \
  {#Name,                                                                      \
   ElementType::From,                                                          \
   ElementType::To,                                                            \
   QuantisationInfo::Scales,                                                   \
   abi::Rounding::Rounds,                                                      \
   IsEverywhere},
#include "ascc/ABI/Quantisations.def"
};

struct TileWork {
  /// Its starts are offsets.
  abi::MoveTiles<int64_t> Op;
};

/// The sizes that follow from an Img2Col.
struct Img2ColWork {
  Img2ColWork(const abi::Img2Col<int64_t> &Op, bool IsL0B, bool IsByColumns);

  /// The offset in the source of a pixel's elements in one plane of channels.
  int64_t offsetOf(int64_t Plane, int64_t Pixel) const {
    return Plane * Op.Across.Size * Op.Down.Size * BlockBytes +
           Pixel * pixelBytes(Plane);
  }
  /// The last plane may have fewer channels.
  int64_t pixelBytes(int64_t Plane) const {
    return std::min(Op.Channels - Plane * Depth, Depth) * BlockBytes / Depth;
  }
  /// The bytes of the source from the first that is read to the last.
  Piece reach() const;

  abi::Img2Col<int64_t> Op;
  int64_t Depth;
  /// The places of the filter in each direction, and the elements under it.
  int64_t PlacesAcross, PlacesDown, Taps;
  bool Transposes;
  /// What is loaded, in whole fractals, before it is transposed.
  int64_t Rows, Columns;
  /// From one fractal to the next in the destination: down its rows of 16, and
  /// across its columns of 32 bytes.
  int64_t DownStride, AcrossStride;
  Shape<int64_t> Written;
  /// Where the source's operand starts, and where addresses go back to 0.
  int64_t SrcStart = 0, Boundary = 0;
};

struct MmadWork {
  abi::MmadForm Form;
  ElementType Left, Right;
  int64_t M, N, K;
  enum Start : uint8_t { Zero, Bias, Sums } From;
  /// Whether the left matrix is one plain row.
  bool IsVector;
  /// From one fractal of the left matrix to the next, along M and along K.
  int64_t DownStride, AcrossStride;
  /// None, or how floats are rounded to KeptBits of mantissa first.
  abi::Rounding Shortens;
  int KeptBits;
  bool Saturates;

  /// All of each fractal is computed, whatever M and N are.
  int64_t rows() const {
    return IsVector ? 1 : divideUp(M, FractalRows) * FractalRows;
  }
  int64_t panels() const { return divideUp(N, FractalRows); }
  int64_t panelBytes() const {
    return divideUp(M, FractalRows) * SumFractalBytes;
  }
};

struct FixpipeWork {
  abi::MatrixLayout Layout;
  ElementType From, To;
  int64_t Rows, Columns;
  int64_t SrcStride, SrcRowStride, DstStride;
  /// The columns of a fractal in the destination.
  int64_t Width;
  const QuantisationInfo *Mode;
  uint64_t Scale;
  /// What a negative sum is multiplied by instead, as the bits of a float.
  std::optional<uint32_t> NegativeScale;
  /// Whether a scale can ask for a shift.
  bool Shifts;
  Saturation Limits;

  /// The bits of the greatest result.
  std::optional<uint16_t> ClipLimit = std::nullopt;
  /// 1 or -1 if there is an addend.
  int AddendSign = 0;
  int64_t AddendStride = 0;
  /// With this, Mode gives halves, which are quantised again.
  std::optional<uint64_t> SecondScale = std::nullopt;
  std::optional<uint32_t> SecondNegativeScale = std::nullopt;

  int64_t offsetOf(int64_t Row, int64_t Column) const {
    const int64_t Bytes = infoOf(To).Bytes;
    if (Layout == abi::MatrixLayout::Fractals)
      return Column / Width * DstStride +
             (Row * Width + Column % Width) * Bytes;
    return Layout == abi::MatrixLayout::Rows ? Row * DstStride + Column * Bytes
                                             : Column * DstStride + Row * Bytes;
  }
};

/// One block of a Dequantise.
struct DequantiseWork {
  ElementType From, To;
  abi::DeqFactor Factor;
  uint64_t Scale;
  bool Relu;
  abi::TileLoop<int64_t> Rows;
  Saturation Limits;
};

constexpr int64_t scaleBytesOf(abi::DeqFactor Factor) {
  return Factor == abi::DeqFactor::Half ? 2 : 8;
}

/// Its sources are the rows of each plane.
struct ImageWork {
  abi::LoadImage<int64_t> Op;
  abi::ImageRecipe Recipe;

  int64_t pixelBytes() const {
    return Recipe.HasFourChannels ? 4 * infoOf(Recipe.To).Bytes : BlockBytes;
  }
  int64_t srcPixelBytes() const {
    using R = abi::ImageRecipe;
    return Recipe.Is == R::Xrgb ? 4 : Recipe.Is == R::Rgb ? 3 : 1;
  }
};

struct CubeWork {
  std::variant<TileWork, Img2ColWork, MmadWork, FixpipeWork, DequantiseWork,
               ImageWork>
      Is;
  /// The destination, if it is in the memory of another core of the block.
  std::optional<Access<int64_t>> Remote = std::nullopt;
  /// Which vector core has it, if it is in UB.
  int64_t Peer = 0;
};

/// The pipe that moves tiles between two memories, if the product can.
std::optional<Pipe> findTilePipe(const Product &Chip, Memory From, Memory To);

/// A fault, if the product cannot multiply these.
std::optional<Fault> findMmadFault(const Product &Chip, abi::MmadForm Form,
                                   ElementType Left, ElementType Right,
                                   ElementType Sums);

/// A finding, if a mode does not turn one type into the other on this product.
std::optional<Finding> findQuantisationFault(const Product &Chip,
                                             abi::Quantisation Mode,
                                             ElementType From, ElementType To,
                                             const Site *Where);

/// A fault, if such a factor does not turn one type into the other.
std::optional<Fault> findDequantiseFault(abi::DeqFactor Factor, bool IsEach,
                                         ElementType From, ElementType To);

} // namespace ascc

#endif // ASCC_MACHINE_CUBEWORK_H
