//===- HighLevel.inc - The calls of the high-level API ----------*- C++ -*-===//
//
// A part of Operations.h. Each is one instruction of the vector unit.
//
// Most see their operands as Rows of Columns elements, which are Pitch elements
// from start to start. A Scratch that is Unused is not needed. One without an
// element type is borrowed from the UB that no buffer has taken. If Reuses is
// positive, the call may leave anything in its source.
//
//===----------------------------------------------------------------------===//

/// The least scratch that a call needs, and all that most of them overwrite.
inline constexpr Int MinScratchBytes = 256;

/// How a source may share bytes with a destination.
enum class Overlap : Int {
  Forbidden,
  /// The manual forbids it, but published kernels start both at one address.
  Doubtful,
  /// They start at one address, or lie apart.
  InPlace,
  Free,
};

/// A tensor, or if that is Unused, the bits of one value of its type.
template <typename Word> struct Source {
  Operand<Word> Tensor;
  Word Scalar;
};

/// Each takes its sources in the order of the API with its name.
enum class MathFunction : Int {
  Acos,
  Acosh,
  Arange,
  Asin,
  Asinh,
  Atan,
  Atanh,
  Axpy,
  BitwiseAnd,
  BitwiseNot,
  BitwiseOr,
  BitwiseXor,
  Ceil,
  Clamp,
  ClampMax,
  ClampMin,
  Cos,
  Cosh,
  Digamma,
  Erf,
  Erfc,
  Exp,
  FasterGelu,
  FasterGeluV2,
  Floor,
  Fma,
  Fmod,
  Frac,
  GeGLU,
  Gelu,
  Hypot,
  IsFinite,
  IsInf,
  IsNan,
  Lgamma,
  Log,
  Log10,
  Log2,
  LogicalAnd,
  LogicalNot,
  LogicalOr,
  LogicalXor,
  Power,
  ReGlu,
  Rint,
  Sigmoid,
  Sign,
  Silu,
  Sin,
  SinCos,
  Sinh,
  SwiGLU,
  Swish,
  Tan,
  Tanh,
  Trunc,
  Where,
};

/// Computes Count consecutive elements of Dst, and for SinCos of SecondDst.
template <typename Word> struct MathMap {
  MathFunction Function;
  Overlap WithDst;
  Word Reuses, Count;
  Operand<Word> Scratch, Dst;
  Source<Word> Sources[3];
  Operand<Word> SecondDst;
  /// The source, from 1, whose first element stands for all; else 0.
  Int Uniform;
};

/// Only the first Counted columns go into the statistics of a row.
template <typename Word> struct SoftMaxShape {
  Word Rows, Columns, Counted;
  Int IsNZ;
};

enum class SoftMaxKind : Int { Plain, Log, Simple, Flash, FlashV2, FlashV3 };

/// What SoftMax keeps of each row.
template <typename Word> struct RowStatistics {
  Operand<Word> Sum, Max, Mean;
};

/// The statistics have a block for each row, or one element if IsPacked. In is
/// read only if it Updates.
template <typename Word> struct SoftMax {
  SoftMaxKind Kind;
  SoftMaxShape<Word> Of;
  Int Updates, IsPacked;
  Operand<Word> Scratch, Dst, Src;
  RowStatistics<Word> Out, In;
  /// What rescales the earlier results of a row.
  Operand<Word> ExpMax;
  /// Of FlashV3: the number of this call, and the bits of a float.
  Word Round, Alpha;
};

/// If IsFront, Dst gets only each row's sum of products, as a block.
template <typename Word> struct SoftMaxGrad {
  SoftMaxShape<Word> Of;
  Int IsFront;
  Operand<Word> Scratch, Dst, Grad, Src;
};

/// Fills the rows whose Max has the bits From with the float To, and returns
/// whether there are any.
template <typename Word> struct AdjustSoftMax {
  SoftMaxShape<Word> Of;
  Int IsPacked;
  Operand<Word> Dst, Max;
  Word From, To;
};

template <typename Word> struct RowShape {
  Word Rows, Columns, Pitch;
};

enum class NormKind : Int {
  Layer,
  /// As Layer, but it reads Mean and Variance.
  Given,
  Rms,
  /// Statistics go by column, and Gamma and Beta by row.
  Batch,
  /// A row is a channel, and Gamma and Beta go by channel.
  Group,
};

/// Normalises Src, or with a Residual, Alpha * Src + Residual. Epsilon and
/// Alpha are the bits of floats.
template <typename Word> struct Normalize {
  NormKind Kind;
  Overlap WithDst;
  Word Reuses;
  RowShape<Word> Of;
  Word Epsilon;
  Operand<Word> Scratch, Dst, Src, Gamma, Beta, Mean, Variance, Rstd, Residual;
  Word Alpha;
  /// Of Group: the channels of an image and of a group, and all the groups.
  Word Channels, GroupSize, Groups;
};

template <typename Word> struct LayerNormGrad {
  Word Reuses;
  RowShape<Word> Of;
  Word Epsilon;
  Operand<Word> Scratch, Dx, Normalized, Dy, Src, Variance, Mean, Gamma;
};

template <typename Word> struct LayerNormGradBeta {
  Word Reuses;
  RowShape<Word> Of;
  Operand<Word> Scratch, DGamma, DBeta, Normalized, Dy;
};

/// Updates Count elements, and copies those from there to Length. Weight is the
/// bits of a float.
template <typename Word> struct WelfordUpdate {
  Word Reuses, Count, Length, Weight;
  Operand<Word> Scratch, Mean, Squares, InMean, InSquares, Src;
};

/// Without Counts, the first HeadLength means are of HeadCount samples each,
/// and the rest of TailCount. The factors are the bits of floats.
template <typename Word> struct WelfordFinalize {
  Word Length, HeadLength, HeadCount, TailCount, MeanFactor, VarianceFactor;
  Operand<Word> Scratch, Mean, Variance, InMean, InSquares, Counts;
};

enum class AxisReduction : Int { Sum, Mean, Prod, Max, Min, Any, All, XorSum };

/// Gives a result for each row, or if OfColumns for each column.
template <typename Word> struct ReduceAxis {
  AxisReduction Function;
  Int OfColumns;
  Overlap WithDst;
  Word Reuses;
  RowShape<Word> Of;
  Operand<Word> Scratch, Dst, Src, SecondSrc;
};

template <typename Word> struct CumSum {
  Int OfColumns;
  Word Rows, Columns;
  Operand<Word> Scratch, Dst, LastRow, Src;
};

/// The shape of a tensor of scales, and how many rows and columns of the data
/// share each; 0 for all of them.
template <typename Word> struct ScaleShape {
  Word Rows, Columns, RowGroup, ColumnGroup;
};

/// Src * Scale + Offset, or if AddsFirst, (Src + Offset) * Scale. The operands
/// and each step are rounded to Precision.
template <typename Word> struct Quantize {
  Int AddsFirst;
  ElementType Precision;
  Rounding Mode;
  Overlap WithDst;
  RowShape<Word> Of;
  Word DstPitch;
  ScaleShape<Word> Scales;
  Operand<Word> Scratch, Dst, Src;
  Source<Word> Scale, Offset;
};

inline constexpr int MaxBroadcastRank = 9;

/// The last axis comes last, and those that a shape lacks have the length 1.
template <typename Word> struct Broadcast {
  Overlap WithDst;
  Operand<Word> Scratch, Dst, Src;
  Word DstShape[MaxBroadcastRank], SrcShape[MaxBroadcastRank];
};

/// How a tensor lies in memory. Each names the axes of its logical shape.
enum class TensorLayout : Int {
  // [B, N, S, D] as matrices of S by D, N by D, and S by N * D.
  HeadsND,
  HeadsNZ,
  TokensND,
  TokensNZ,
  MergedND,
  MergedNZ,
  // [N, H, W], with its axes in this order.
  Order012,
  Order021,
  Order102,
  Order210,
  /// [N, H, W] as NZ, two columns wide.
  Interleaved,
  // [N, C, D, H * W].
  NCDHW,
  NDC1HWC0,
  FractalZ3D,
};

/// Moves each element from its place in one layout to that in another. What
/// only pads the destination becomes 0.
template <typename Word> struct ChangeLayout {
  TensorLayout To, From;
  Overlap WithDst;
  Word Extents[4];
  Operand<Word> Scratch, Dst, Src;
};

/// Copies rows, with Left and Right elements of the bits Value around each.
template <typename Word> struct PadRows {
  RowShape<Word> Of;
  Word DstPitch, Left, Right, Value;
  Operand<Word> Scratch, Dst, Src;
};

/// What Sort makes of a score and its index.
enum class SortRecord : Int {
  /// Nothing: they stay in two tensors.
  None,
  /// Eight bytes, with the index in the last four.
  Pair,
  /// A region proposal, with the index in its label. The source has them too.
  Proposal,
};

/// Sorts each row, stably, and keeps its first Kept elements. A row that is
/// Finished gets Columns for every index.
template <typename Word> struct SortRows {
  SortRecord Makes;
  Word Descends;
  Int NaNComesFirst;
  Word Reuses;
  RowShape<Word> Of;
  /// A SrcIndexPitch of 0 gives every row the same indices.
  Word Kept, DstPitch, DstIndexPitch, SrcIndexPitch;
  Operand<Word> Scratch, Dst, DstIndices, Src, SrcIndices, Finished;
};

template <typename Word> struct ExtractRecords {
  SortRecord Takes;
  Word Count;
  Operand<Word> Dst, DstIndices, Src;
};

/// Keeps an element if its mask is set, or without KeepsIfSet if it is not; the
/// others become the bits Other. KeepProb is 0, or the bits of a float that
/// divides what is kept.
template <typename Word> struct Filter {
  Int HasBits, KeepsIfSet;
  Word ReusesMask, Rows, Columns, MaskPitch, Other, KeepProb;
  Operand<Word> Scratch, Dst, Src, Mask;
};

/// The rows of Dst follow each other, but are Pitch numbers apart in the
/// sequence.
template <typename Word> struct Philox {
  Int Rounds;
  RowShape<Word> Of;
  Word Key[2], Counter[4];
  Operand<Word> Dst;
};
