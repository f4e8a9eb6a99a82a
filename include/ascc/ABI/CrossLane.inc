//===- CrossLane.inc - Vector work that is not element-wise -----*- C++ -*-===//
//
// A part of Operations.h.
//
//===----------------------------------------------------------------------===//

/// The elements that an operation works on: Amount consecutive ones if IsCount,
/// else those that a mask picks from Amount repeats.
template <typename Word> struct Sweep {
  Int IsCount;
  Mask<Word> Lanes;
  Word Amount;
};

/// What stands in for one of two sources, the same in every lane.
enum class Uniform : Int {
  None,
  /// The operation's Scalar.
  Scalar,
  /// The first element of that source.
  Element,
  /// The first element in the compare register.
  Register,
};

template <typename Word> struct Sources {
  Operand<Word> Src0, Src1;
  Strides<Word> OfSrc0, OfSrc1;
  Uniform Is0, Is1;
  Word Scalar;
};

/// In the order of the API's CMPMODE.
enum class Relation : Int {
  Less,
  Greater,
  Equal,
  LessOrEqual,
  GreaterOrEqual,
  NotEqual
};

/// Gives a bit for each lane: to Dst, or without one to the compare register.
template <typename Word> struct Compare {
  Operand<Word> Dst;
  Sources<Word> From;
  /// A Relation.
  Word Test;
  Sweep<Word> Over;
};

/// In the order of the API's SELMODE.
enum class SelectMode : Int { SameBits, WithScalar, WithTensor };

/// Takes each lane from Src0 if its bit is set, else from Src1. Without Bits,
/// the compare register holds them in the first mode, else their address.
template <typename Word> struct Select {
  Operand<Word> Dst, Bits;
  Sources<Word> From;
  /// A SelectMode.
  Word Mode;
  Sweep<Word> Over;
  Strides<Word> OfDst;
};

/// Loads the compare register from UB, or stores it there.
template <typename Word> struct MoveCompareBits {
  Operand<Word> Bits;
  Int Stores;
};

/// In the order of the API's ReduceType.
enum class Reduction : Int { Sum, Max, Min };
/// What gives one result.
enum class ReduceScope : Int { Pair, Block, Repeat, All };
/// What is stored of an extreme, in the order of the API's ReduceOrder.
enum class ReduceOutput : Int { ValueIndex, IndexValue, Value, Index };

template <typename Word> struct Reduce {
  Reduction Function;
  ReduceScope Scope;
  /// A ReduceOutput.
  Word Output;
  Operand<Word> Dst, Src, Scratch;
  Sweep<Word> Over;
  /// In units of one repeat's results.
  Word DstStride;
  Strides<Word> OfSrc;
};

/// What the vector unit keeps of the last operation of each kind.
enum class Result : Int {
  Sum,
  /// The value in the low 32 bits, its index in the high ones.
  Extreme,
  Kept,
  /// Sixteen bits for each list.
  Merged,
};

template <typename Word> struct ReadResult {
  Result Which;
  /// Whether automatic synchronisation sees the read.
  Int IsTensorApi;
};

enum class GatherKind : Int { Elements, Blocks, Scatter };

/// Moves between consecutive lanes and the places that Offsets gives, in bytes
/// from Base. The lanes are those of Dst, unless it scatters.
template <typename Word> struct Gather {
  GatherKind Kind;
  Operand<Word> Dst, Src, Offsets;
  Word Base;
  Sweep<Word> Over;
  Strides<Word> OfLanes;
};

/// Packs the elements that Bits picks, or without Bits a Pattern from 1 to 7.
/// Returns their number, if the operands are tensors.
template <typename Word> struct GatherMask {
  Operand<Word> Dst, Src, Bits;
  /// Count is the length of each repeat if IsCounter.
  Word Pattern, IsCounter, Count, Repeats;
  Strides<Word> OfSrc;
  Word BitsStride;
};

/// Fills each block with one element, eight blocks in a repeat.
template <typename Word> struct Brcb {
  Operand<Word> Dst, Src;
  Word Repeats;
  Strides<Word> OfDst;
};

/// Counts upwards from First.
template <typename Word> struct CreateVecIndex {
  Operand<Word> Dst;
  Word First;
  Sweep<Word> Over;
  Strides<Word> OfDst;
};

/// Gives each block what would pad it on one side.
template <typename Word> struct VectorPadding {
  Operand<Word> Dst, Src;
  Word Mode, IsRight;
  Sweep<Word> Over;
  Strides<Word> OfDst, OfSrc;
};

/// With the values of the API's TransposeType.
enum class Transposition : Int {
  None,
  Square = 10,
  ChannelsLast,
  ChannelsFirst
};

template <typename Word> struct Transpose {
  Operand<Word> Dst, Src, Scratch;
  /// A Transposition.
  Word Kind;
  Word Images, Channels, Height, Width;
};

/// Puts the addresses of eight blocks into a row register.
template <typename Word> struct SetRows {
  Int Register;
  Word Addresses[8];
};

/// Transposes sixteen blocks in each repeat. Their addresses are in DstList and
/// SrcList, or without those in two pairs of row registers.
template <typename Word> struct TransposeRows {
  ElementType Type;
  Int IsTensorApi, DstRegister, SrcRegister;
  Operand<Word> DstList, SrcList;
  Word Repeats, DstStride, SrcStride, IsDstHigh, IsSrcHigh;
};

/// Takes Src0 and Src1 as one sequence, and Dst0 and Dst1 as another. Either
/// alternates between its two parts: the destination, unless Separates. Count
/// is the length of a source; without Src1 the destinations have half of it.
template <typename Word> struct Interleave {
  Int Separates;
  Operand<Word> Dst0, Dst1, Src0, Src1;
  Word Count;
};

/// Moves between consecutive elements and one field of region proposals.
template <typename Word> struct MoveProposalField {
  Int Extracts;
  Operand<Word> Dst, Src;
  Word Repeats, Field;
};

/// Sorts each 32 scores of Src, with their Indices, into 8-byte records; or,
/// without Indices, each 16 region proposals.
template <typename Word> struct Sort {
  Operand<Word> Dst, Src, Indices;
  Word Repeats;
};

/// Merges the sorted lists whose bits are set in Valid.
template <typename Word> struct Merge {
  Int OfProposals;
  Operand<Word> Dst, Lists[4];
  Word Lengths[4], Valid, StopsEarly, Repeats;
};
