//===- Cube.inc - The operations of the cube path ---------------*- C++ -*-===//
//
// Part of Operations.h. A fractal is 16 rows of 32 bytes, and in L0C 16 rows of
// 16 elements. Strides are in bytes, from start to start.
//
//===----------------------------------------------------------------------===//

/// One loop of a MoveTiles. A stride may be negative.
template <typename Word> struct TileLoop {
  Word Count, DstStride, SrcStride;
};

inline constexpr int MaxTileLoops = 4;

enum class TileKind : Int {
  /// SrcBytes are copied, and 32-bit copies of Value fill the rest of DstBytes.
  Bytes,
  /// The same, converted from the source's type to the destination's.
  Converted,
  /// The fractals of the first loop make up a square, which is transposed.
  Transposed,
  /// Bytes that go beside L0A or L0B: a sixteenth of Dst is the place of the
  /// scales of a matrix, and a quarter that of its sparse indices.
  Scales,
  Indices,
};

/// Moves a tile for each round of some loops, the innermost first.
template <typename Word> struct MoveTiles {
  TileKind Kind;
  Operand<Word> Dst, Src;
  /// The offset and size of the first tile.
  Word DstStart, SrcStart, DstBytes, SrcBytes;
  TileLoop<Word> Loops[MaxTileLoops];
  Word Value;
  /// The vector core whose UB a cube core writes.
  Word Peer;
};

/// One direction of a feature map and of the filter that slides over it.
template <typename Word> struct Window {
  Word Size, PadBefore, PadAfter, Filter, Step, Dilation;
};

/// The rows or columns that Img2Col takes: Repeats stretches, Apart from start
/// to start.
template <typename Word> struct Stretches {
  Word First, Count, Repeats, Apart;
};

/// Loads part of the matrix that has a row for each place of a filter, and a
/// column for each element under it.
template <typename Word> struct Img2Col {
  Operand<Word> Dst, Src;
  Window<Word> Across, Down;
  Word Channels;
  Stretches<Word> Rows, Columns;
  Int Transposes;
  Word PadValue;
  /// In fractals, on dav-3510; 0 packs them.
  Word DstStride;
};

/// Loads an image with the preprocessing that Setting::Image points to.
template <typename Word> struct LoadImage {
  Operand<Word> Dst;
  Word Width, Height, Left, Top, SrcWidth;
  Word PadLeft, PadRight, PadTop, PadBottom;
};

/// How LoadImage reads pixels, and what it does to them.
struct ImageRecipe {
  enum Format : Int { Yuv420 = 0, Xrgb = 1, Rgb = 4, Grey = 9 } Is;
  enum Edge : Int { Constant, Nearest, Block, Mirror } Pads;
  /// Host addresses. The second has the colour of Yuv420.
  Int Planes[2];
  ElementType To;
  Int SwapsRB, SwapsUV, SwapsAX, IsOneLine, HasFourChannels, ConvertsColour;
  /// As bits of the type To.
  Int EdgeValue[4], SpareChannelValue;
  Int Matrix[3][3], BiasIn[3], BiasOut[3], Mean[3];
  float Min[3], Scale[3];
};

enum class MmadForm : Int { Plain, Scaled, Sparse };

/// Multiplies M by K elements in L0A with K by N in L0B, into L0C.
template <typename Word> struct Mmad {
  MmadForm Form;
  Operand<Word> Dst, Left, Right, Bias;
  Word M, N, K;
  /// The sums start at 0 if Clears, else at Bias if AddsBias, else at Dst.
  Word Clears, AddsBias;
  /// Whether one row is a fractal's row too, rather than a plain vector.
  Word KeepsFractals;
  /// Whether the rows of a matrix of floats are padded to 16 elements.
  Word PadsK;
  Word UnitFlag;
};

enum class MatrixLayout : Int { Fractals, Rows, Columns };

enum class Quantisation : Int {
#define QUANTISATION(Name, ...) Name,
#include "Quantisations.def"
};

/// What a Fixpipe does to a result once it is quantised, in this order.
template <typename Word> struct FinalSteps {
  /// Whether no result may exceed Setting::ClipLimit.
  Word Clips;
  /// 1 to add Addend, which is in fractals, and 2 to subtract it.
  Word Combines;
  Operand<Word> Addend;
  Word AddendStride;
  /// Whether the results are halves, which Setting::SecondScale turns into
  /// integers. SecondRelu is like the Relu of the sums.
  Word Requantises, SecondRelu;
};

/// Moves results out of L0C.
template <typename Word> struct Fixpipe {
  MatrixLayout Layout;
  Operand<Word> Dst, Src;
  /// One 64-bit scale for each column, if the quantisation has them.
  Operand<Word> Scales;
  Word Rows, Columns;
  /// From one column of fractals to the next, and from one of its rows.
  Word SrcStride, SrcRowStride;
  /// From one column of fractals, one row or one column to the next.
  Word DstStride;
  Word Matrices, DstMatrixStride, SrcMatrixStride;
  Quantisation Mode;
  /// Relu is 1 to make negative sums 0, and 2 to multiply them by a scale.
  Word Scale, Relu;
  /// Whether a fractal of floats becomes two of 8 columns.
  Int SplitsChannels;
  /// 1 or 2 to give half the rows or columns to each vector core.
  Int Halves;
  Word Peer, UnitFlag;
  FinalSteps<Word> Then;
};

/// What a Dequantise multiplies by, if anything.
enum class DeqFactor : Int { None, Half, ToBytes, ToShorts };

/// Moves blocks of rows of 16 sums from L0C to UB, on a product without a
/// Fixpipe.
template <typename Word> struct Dequantise {
  Operand<Word> Dst, Src;
  /// Unless this is unused, it replaces Scale with one for each column.
  Operand<Word> Scales;
  DeqFactor Factor;
  Word Scale, Relu;
  TileLoop<Word> Rows, Blocks;
  /// Where the first row goes.
  Word DstStart;
};

/// Clears the unit flags of all of L0C.
template <typename Word> struct ClearUnitFlags {
  Int Unused;
};

/// Stops with a 'not-modelled' report if a mode IsAsked for.
template <typename Word> struct Decline {
  const char *What;
  Word IsAsked;
};
