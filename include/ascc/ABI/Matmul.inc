//===- Matmul.inc - The operations behind Matmul ----------------*- C++ -*-===//
//
// Part of Operations.h. A line is a row of the left matrix or a column of the
// right one. Pitches are in bytes, from start to start.
//
//===----------------------------------------------------------------------===//

enum class InputFormat : Int {
  Nd,
  Nz,
  /// The Address holds the bits of a value that stands for every element.
  Scalar,
};

template <typename Word> struct MatmulInput {
  Operand<Word> Data;
  InputFormat Format;
  /// Whether neighbours in memory are neighbours along K.
  Word IsAlongK;
  /// From one row, or from one column of fractals, to the next. Scales in the
  /// NZ format count from one row of fractals to the next.
  Word Pitch;
};

template <typename Word> struct MatmulOutput {
  /// If this is in L0C, the sums are made there and not stored.
  Operand<Word> Dst;
  MatrixLayout Layout;
  Word Pitch;
  /// The columns are filled up with zeros to a multiple of this, which is also
  /// the width of a fractal.
  Int Multiple;
  /// A scale for each column, or else one for all if HasScale.
  Operand<Word> Scales;
  Word Scale, HasScale;
  /// An AtomicFunction.
  Word Atomic;
  Int Relu;
  /// The vector core whose UB a cube core writes.
  Word Peer;
};

/// The third value of Setting::ShortensTowardsZero, which only Matmul gives it.
inline constexpr Int TiesAway = 2;

enum class MatmulSteps : Int { Multiply, Store, Both };

/// Multiplies M by K elements with K by N, from any memory and into any. The
/// sums of a Multiply stay with their Object until it stores them.
template <typename Word> struct Matmul {
  MatmulSteps Steps;
  Word Object;
  MatmulInput<Word> Left, Right;
  /// The scales of each matrix. A sparse right one has its indices instead.
  MatmulInput<Word> BesideLeft, BesideRight;
  Operand<Word> Bias;
  MatmulOutput<Word> Result;
  Word M, N, K, Accumulates;
};

/// What a MatmulType says of an input.
struct MatmulInputType {
  ElementType Type;
  Int IsNz, IsAlongK, IsInL1;
};

/// Checks a TCubeTiling against the manual's limits.
template <typename Word> struct CheckTiling {
  MatmulInputType Left, Right;
  ElementType Bias;
  Int IsScaled, IsSparse, IsMdl, CopiesLongRows;
  /// Whether the shares are constants, which only bound what a core computes.
  Int IsStatic;
#define LIMITED_FIELD(Name) Word Name;
#include "CubeTiling.def"
};

enum class L1Use : Int {
  BaseBlocks,
  /// The part of them that the next InitBuffer hands to a callback.
  Tile,
  /// All inputs of a batch, as its layout or its BatchMode demands.
  BatchOfLayout,
  BatchOfMode,
  /// Those of one of its products.
  OneOfBatch,
};

/// Counts what Matmul keeps in L1 together with the kernel's own buffers.
template <typename Word> struct TakeL1 {
  L1Use For;
  Word Bytes;
};

/// The steps between a vector core and the cube core that serves it.
enum class ServiceStep : Int {
  /// A vector core becomes a client, with Value objects.
  Register,
  /// It starts and ends a stretch in which its cube core serves it.
  Connect,
  Disconnect,
  /// Both vector cores of the block wait for each other's requests so far.
  Meet,
  /// The answer to the latest request is to be awaited, by the object Value.
  Promise,
  AwaitPromise,
  AwaitAll,
};

template <typename Word> struct UseService {
  ServiceStep Step;
  Word Value;
};

/// A cube core serves its vector cores, from their Connect to their Disconnect.
template <typename Word> struct Serve {
  Int Unused;
};

enum class CallbackStep : Int { BeginLoad, EndLoad, BeginStore, EndStore };

/// Brackets a function of the kernel's that takes over a move from Matmul.
template <typename Word> struct RunCallback {
  CallbackStep Step;
};

/// Returns how many of the Count rounds of a loop in the API to make. The
/// analysis makes only the first.
template <typename Word> struct CountRounds {
  Word Count;
};

enum class MatmulMisuse : Int {
  NoTiling,
  NoBlock,
  NoWorkspace,
  BiasNotEnabled,
  TransposeNotEnabled,
  PartialSumOfBlocks,
  BatchesDoNotDivide,
};

/// Reports a call that the state of its Matmul object rules out, if IsSo.
template <typename Word> struct RejectMisuse {
  MatmulMisuse What;
  Word IsSo;
};
