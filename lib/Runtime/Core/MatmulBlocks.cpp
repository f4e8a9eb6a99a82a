//===- MatmulBlocks.cpp - A Matmul as moves and products ------------------===//
//
// These are the instructions of the cube path that a kernel would write by
// hand, so every check of a run sees through a Matmul. Each input goes through
// L1, where zeros fill it up to whole squares, and each step waits for the
// last.
//
//===----------------------------------------------------------------------===//

#include "RunningCore.h"
#include "ascc/Machine/Hazards.h"
#include "ascc/Machine/Ops/Cube/Fixpipe.h"
#include "ascc/Machine/Ops/Cube/Matmul.h"

using namespace ascc;
using namespace ascc::runtime;

using abi::InputFormat;
using abi::MmadForm;
using abi::TileKind;
using Operand = abi::Operand<int64_t>;
using Input = abi::MatmulInput<int64_t>;
using Loop = abi::TileLoop<int64_t>;

/// The rows and columns of the blocks of a product that is stored at once.
static constexpr int64_t BlockSide = 256;

/// The buffers lie behind the ends of L1 and L0C, clear of the kernel's own.
static constexpr int64_t L1End = 1 << 20, L0CEnd = 4 * MaxSums;
static constexpr int64_t StageBytes = 128 << 10;
static constexpr size_t NumSumBuffers = 6;

namespace {

/// The buffers in L1.
enum Stage : uint8_t { Left, Right, Turned, BesideLeft, BesideRight, Row };

/// What one round takes of an input.
struct Window {
  int64_t FirstLine, Lines, FirstK, K;
  /// With the zeros that fill it up.
  int64_t PaddedLines, PaddedK;

  bool isPadded() const { return Lines != PaddedLines || K != PaddedK; }
};

class Blocks {
public:
  Blocks(OpContext<RunningCore> &C, const abi::Matmul<int64_t> &Op,
         int64_t SumOffset)
      : C(C), Op(Op), Form(formOf(Op)), Depth(depthOf(Op.Left.Data.Type)),
        Side(std::max(Depth, FractalRows)),
        Sums(Op.Steps == abi::MatmulSteps::Multiply &&
                     Op.Result.Dst.Where != Place::Unused
                 ? Op.Result.Dst
                 : at(Memory::L0C, sumTypeOf(Op.Left.Data.Type), SumOffset)) {}

  void run();

private:
  static Operand at(Memory In, ElementType Type, int64_t Offset = 0) {
    return {Place(In), Type, Offset, abi::Unbounded, "buffer"};
  }
  static Operand at(Stage Which, ElementType Type) {
    return at(Memory::L1, Type, L1End + Which * StageBytes);
  }
  Pipe pipeOf(const Operand &Src) const {
    return loadPipeOf(C, C.Check.memoryOf(Src));
  }
  void order(Pipe From, Pipe To) { C.Pipes.order(From, To, C.Where); }

  void move(Pipe On, TileKind Kind, const Operand &Dst, const Operand &Src,
            int64_t Bytes, std::initializer_list<Loop> Loops = {});
  void fill(Pipe On, const Operand &Dst, int64_t Bytes, uint64_t Value = 0);
  void beginStaging();
  void endStaging();
  void stageMatrix(Stage To, const Input &In, const Window &W);
  void stageScales(Stage To, const Input &In, const Window &W);
  void stageIndices(const Window &W);
  void stageRow(const Operand &Src);
  void loadMatrix(Memory To, Stage From, const Input &In, const Window &W,
                  int64_t Lines, int64_t K);
  void loadScales(Memory To, Stage From, const Window &W, int64_t Lines);
  void multiplyRound(int64_t FirstK, int64_t K);
  void multiplyBlock();
  void storeBlock();
  int64_t paddedColumns() const { return alignUp(Columns, Op.Result.Multiple); }

  OpContext<RunningCore> &C;
  const abi::Matmul<int64_t> &Op;
  const MmadForm Form;
  /// The elements in a row of a fractal, and in one of a square of them.
  const int64_t Depth, Side;
  const Operand Sums;
  /// The block that is being worked on.
  int64_t FirstRow = 0, Rows = 0, FirstColumn = 0, Columns = 0;
};

} // namespace

static abi::MoveTiles<int64_t> tilesOf(TileKind Kind, const Operand &Dst,
                                       const Operand &Src, int64_t Bytes) {
  abi::MoveTiles<int64_t> Tiles{};
  Tiles.Kind = Kind;
  Tiles.Dst = Dst;
  Tiles.Src = Src;
  Tiles.SrcBytes = Bytes;
  Tiles.DstBytes = Kind == TileKind::Converted ? 2 * Bytes : Bytes;
  std::ranges::fill(Tiles.Loops, Loop{1, 0, 0});
  return Tiles;
}

void Blocks::move(Pipe On, TileKind Kind, const Operand &Dst,
                  const Operand &Src, int64_t Bytes,
                  std::initializer_list<Loop> Loops) {
  abi::MoveTiles<int64_t> Tiles = tilesOf(Kind, Dst, Src, Bytes);
  std::ranges::copy(Loops, Tiles.Loops);
  if (Bytes != 0 && std::ranges::all_of(Loops, &Loop::Count))
    issueTiles(C, Tiles, On, /*IsFirst=*/false);
}

void Blocks::fill(Pipe On, const Operand &Dst, int64_t Bytes, uint64_t Value) {
  abi::MoveTiles<int64_t> Tiles = tilesOf(TileKind::Bytes, Dst, Dst, 0);
  Tiles.DstBytes = Bytes;
  Tiles.Value = int64_t(Value);
  issueTiles(C, Tiles, On, /*IsFirst=*/false);
  C.Pipes.barrier(On, C.Where);
}

void Blocks::beginStaging() {
  C.Pipes.barrier(Pipe::MTE1, C.Where);
  if (!isServed(C))
    order(Pipe::MTE1, Pipe::MTE2);
}

void Blocks::endStaging() {
  if (!isServed(C))
    order(Pipe::MTE2, Pipe::MTE1);
  C.Pipes.barrier(Pipe::MTE1, C.Where);
}

/// Into the NZ format, without transposing.
void Blocks::stageMatrix(Stage To, const Input &In, const Window &W) {
  const Operand Dst = at(To, In.Data.Type);
  const int64_t Bits = bitsOf(In.Data.Type),
                Bytes = W.PaddedLines * W.PaddedK * Bits / 8;
  if (In.Format == InputFormat::Scalar)
    return fill(Pipe::MTE1, Dst, Bytes, tile(In.Data.Address, Bits / 8));
  const Pipe On = pipeOf(In.Data);
  if (W.isPadded())
    fill(On, Dst, Bytes);

  const int64_t FirstOuter = In.IsAlongK ? W.FirstLine : W.FirstK,
                Outer = In.IsAlongK ? W.Lines : W.K;
  const int64_t Skipped = (In.IsAlongK ? W.FirstK : W.FirstLine) * Bits / 8;
  const int64_t RowBytes = divideUp((In.IsAlongK ? W.K : W.Lines) * Bits, 8);
  const int64_t Whole = RowBytes / BlockBytes,
                Pitch = (In.IsAlongK ? W.PaddedLines : W.PaddedK) * BlockBytes;
  const bool IsNz = In.Format == InputFormat::Nz;
  const int64_t Down = IsNz ? BlockBytes : In.Pitch,
                Across = IsNz ? In.Pitch : BlockBytes;
  const Operand Src =
      advance(In.Data, FirstOuter * Down + Skipped / BlockBytes * Across);
  if (IsNz)
    move(On, TileKind::Bytes, Dst, Src, Outer * BlockBytes,
         {{Whole, Pitch, Across}});
  else
    move(On, TileKind::Bytes, Dst, Src, BlockBytes,
         {{Whole, Pitch, Across}, {Outer, BlockBytes, Down}});
  move(On, TileKind::Bytes, advance(Dst, Whole * Pitch),
       advance(Src, Whole * Across), RowBytes % BlockBytes,
       {{Outer, BlockBytes, Down}});
}

/// Into rows that have a pair of scales for each line.
void Blocks::stageScales(Stage To, const Input &In, const Window &W) {
  const Operand Dst = at(To, In.Data.Type);
  const Pipe On = pipeOf(In.Data);
  const int64_t First = W.FirstK / ScaleFractalDepth,
                Pairs = W.PaddedK / ScaleFractalDepth,
                Pitch = 2 * W.PaddedLines;
  if (W.isPadded())
    fill(On, Dst, Pairs * Pitch);
  if (In.Format == InputFormat::Nz)
    return move(On, TileKind::Bytes, Dst,
                advance(In.Data, W.FirstLine / FractalRows * In.Pitch +
                                     First * BlockBytes),
                BlockBytes,
                {{Pairs, Pitch, BlockBytes},
                 {divideUp(W.Lines, FractalRows), BlockBytes, In.Pitch}});
  const int64_t AlongK = In.IsAlongK ? 2 : In.Pitch,
                AlongLines = In.IsAlongK ? In.Pitch : 2;
  move(On, TileKind::Bytes, Dst,
       advance(In.Data, W.FirstLine * AlongLines + First * AlongK), 2,
       {{W.Lines, 2, AlongLines}, {Pairs, Pitch, AlongK}});
}

/// In the order of the fractals of L0B.
void Blocks::stageIndices(const Window &W) {
  const Input &In = Op.BesideRight;
  const Operand Dst = at(BesideRight, In.Data.Type);
  const int64_t Pitch = alignUp(paddedColumns(), FractalRows) * IndexRowBytes,
                Count = W.PaddedK / Depth;
  fill(pipeOf(In.Data), Dst, Count * Pitch);
  move(pipeOf(In.Data), TileKind::Bytes, Dst,
       advance(In.Data,
               W.FirstK / Depth * In.Pitch + W.FirstLine * IndexRowBytes),
       W.Lines * IndexRowBytes, {{Count, Pitch, In.Pitch}});
}

/// The elements for the block's columns.
void Blocks::stageRow(const Operand &Src) {
  const int64_t Bytes = infoOf(Src.Type).Bytes;
  fill(pipeOf(Src), at(Row, Src.Type), paddedColumns() * Bytes);
  move(pipeOf(Src), TileKind::Bytes, at(Row, Src.Type),
       advance(Src, FirstColumn * Bytes), Columns * Bytes);
}

void Blocks::loadMatrix(Memory To, Stage From, const Input &In, const Window &W,
                        int64_t Lines, int64_t K) {
  const ElementType Type = In.Data.Type;
  const int64_t Pitch = W.PaddedLines * BlockBytes;
  if (!In.IsAlongK) {
    const int64_t SrcPitch = W.PaddedK * BlockBytes, Wide = Side / Depth;
    const Loop Square =
        Wide == 1 ? Loop{Side / FractalRows, FractalBytes, FractalBytes}
                  : Loop{Wide, Pitch, SrcPitch};
    move(Pipe::MTE1, TileKind::Transposed, at(Turned, Type), at(From, Type),
         FractalBytes,
         {Square,
          {W.PaddedK / Side, Wide * Pitch, Side * BlockBytes},
          {W.PaddedLines / Side, Side * BlockBytes, Wide * SrcPitch}});
    C.Pipes.barrier(Pipe::MTE1, C.Where);
    From = Turned;
  }
  const int64_t Down = divideUp(Lines, FractalRows),
                Across = divideUp(K, Depth);
  if (To == Memory::L0B || C.has(Feature::L0AInColumns))
    move(Pipe::MTE1, TileKind::Bytes, at(To, Type), at(From, Type),
         Down * FractalBytes, {{Across, Down * FractalBytes, Pitch}});
  else
    move(Pipe::MTE1, TileKind::Bytes, at(To, Type), at(From, Type),
         FractalBytes,
         {{Across, FractalBytes, Pitch},
          {Down, Across * FractalBytes, FractalBytes}});
  C.Pipes.barrier(Pipe::MTE1, C.Where);
}

void Blocks::loadScales(Memory To, Stage From, const Window &W, int64_t Lines) {
  const int64_t Pairs = W.PaddedK / ScaleFractalDepth;
  move(Pipe::MTE1, TileKind::Scales, at(To, ElementType::U8),
       at(From, ElementType::U8), BlockBytes,
       {{Pairs, BlockBytes, 2 * W.PaddedLines},
        {divideUp(Lines, FractalRows), Pairs * BlockBytes, BlockBytes}});
}

void Blocks::multiplyRound(int64_t FirstK, int64_t K) {
  const bool IsScaled = Form == MmadForm::Scaled,
             IsSparse = Form == MmadForm::Sparse;
  const int64_t PaddedK =
                    alignUp(K, Form == MmadForm::Plain ? Side : 2 * BlockBytes),
                Dense = IsSparse ? 2 : 1;
  const int64_t UsedK = IsScaled ? PaddedK : K, UsedColumns = paddedColumns();
  const Window OfLeft{FirstRow, Rows, FirstK, K, alignUp(Rows, Side), PaddedK};
  const Window OfRight{FirstColumn,
                       Columns,
                       FirstK / Dense,
                       divideUp(K, Dense),
                       alignUp(UsedColumns, Side),
                       PaddedK / Dense};
  const bool Starts = FirstK == 0 && !Op.Accumulates,
             AddsBias = Starts && Op.Bias.Where != Place::Unused;

  beginStaging();
  stageMatrix(Left, Op.Left, OfLeft);
  stageMatrix(Right, Op.Right, OfRight);
  if (IsScaled) {
    stageScales(BesideLeft, Op.BesideLeft, OfLeft);
    stageScales(BesideRight, Op.BesideRight, OfRight);
  }
  if (IsSparse)
    stageIndices(OfRight);
  if (AddsBias)
    stageRow(Op.Bias);
  endStaging();

  order(Pipe::M, Pipe::MTE1);
  loadMatrix(Memory::L0A, Left, Op.Left, OfLeft, Rows, UsedK);
  loadMatrix(Memory::L0B, Right, Op.Right, OfRight, UsedColumns,
             divideUp(UsedK, Dense));
  if (IsScaled) {
    loadScales(Memory::L0A, BesideLeft, OfLeft, Rows);
    loadScales(Memory::L0B, BesideRight, OfRight, UsedColumns);
  }
  if (IsSparse)
    move(Pipe::MTE1, TileKind::Indices, at(Memory::L0B, ElementType::U8),
         at(BesideRight, ElementType::U8),
         OfRight.PaddedK / Depth * alignUp(UsedColumns, FractalRows) *
             IndexRowBytes);
  const Operand Table = at(Memory::BT, Sums.Type);
  if (AddsBias)
    move(Pipe::MTE1,
         Op.Bias.Type == Sums.Type ? TileKind::Bytes : TileKind::Converted,
         Table, at(Row, Op.Bias.Type),
         UsedColumns * infoOf(Op.Bias.Type).Bytes);
  order(Pipe::MTE1, Pipe::M);

  if (FirstK == 0)
    order(Pipe::FIX, Pipe::M);
  ascc::run(C, abi::Mmad<int64_t>{.Form = Form,
                                  .Dst = Sums,
                                  .Left = at(Memory::L0A, Op.Left.Data.Type),
                                  .Right = at(Memory::L0B, Op.Right.Data.Type),
                                  .Bias = Table,
                                  .M = Rows,
                                  .N = UsedColumns,
                                  .K = UsedK,
                                  .Clears = Starts && !AddsBias,
                                  .AddsBias = AddsBias,
                                  .KeepsFractals = true,
                                  .PadsK = false,
                                  .UnitFlag = 0});
}

// Products are added in the order of K, so the size of a round changes no sum.
void Blocks::multiplyBlock() {
  constexpr int64_t MaxStep = 2048;
  const int64_t Granule = Form == MmadForm::Plain ? Side : 2 * BlockBytes;
  const int64_t Lines = alignUp(std::max(Rows, paddedColumns()), Side);
  const int64_t Fits =
      C.Target.capacity(Memory::L0A) / BlockBytes * Depth / Lines;
  const int64_t Step = std::clamp(Fits / Granule * Granule, Granule, MaxStep);
  for (int64_t FirstK = 0; FirstK < Op.K; FirstK += Step)
    multiplyRound(FirstK, std::min(Step, Op.K - FirstK));
}

void Blocks::storeBlock() {
  const abi::MatmulOutput<int64_t> &Out = Op.Result;
  const QuantisationInfo::Scaling Scales =
      scalingOf(Out.Scales.Where, Out.HasScale);
  if (Scales == QuantisationInfo::Each) {
    beginStaging();
    stageRow(Out.Scales);
    endStaging();
  }
  order(Pipe::MTE1, Pipe::M);
  order(Pipe::M, Pipe::FIX);

  const bool IsNz = Out.Layout == abi::MatrixLayout::Fractals;
  const int64_t Bytes = infoOf(Out.Dst.Type).Bytes;
  abi::Fixpipe<int64_t> Store{};
  Store.Layout = Out.Layout;
  Store.Dst =
      advance(Out.Dst, IsNz ? FirstColumn / Out.Multiple * Out.Pitch +
                                  FirstRow * Out.Multiple * Bytes
                       : Out.Layout == abi::MatrixLayout::Rows
                           ? FirstRow * Out.Pitch + FirstColumn * Bytes
                           : FirstColumn * Out.Pitch + FirstRow * Bytes);
  Store.Src = Sums;
  Store.Scales = at(Row, ElementType::U64);
  Store.Rows = Rows;
  Store.Columns = paddedColumns();
  Store.SrcStride = alignUp(Rows, FractalRows) * SumRowBytes;
  Store.SrcRowStride = SumRowBytes;
  Store.DstStride = Out.Pitch;
  Store.Mode = *findQuantisation(Sums.Type, Out.Dst.Type, Scales);
  Store.Scale = Out.Scale;
  Store.Relu = Out.Relu;
  Store.Peer = Out.Peer;

  // A server does not see the atomic mode of its client.
  const std::pair OfKernel(C.Spr.Atomic, C.Spr.AtomicType);
  if (Out.Atomic || isServed(C))
    std::tie(C.Spr.Atomic, C.Spr.AtomicType) =
        std::pair(abi::AtomicFunction(Out.Atomic), Out.Dst.Type);
  issueStore(C, Store, IsNz ? Out.Multiple : FractalRows, /*IsFirst=*/false);
  std::tie(C.Spr.Atomic, C.Spr.AtomicType) = OfKernel;
  if (Scales == QuantisationInfo::Each)
    order(Pipe::FIX, Pipe::MTE1);
  C.Pipes.barrier(Pipe::FIX, C.Where);
}

void Blocks::run() {
  const bool IsWhole = Op.Steps != abi::MatmulSteps::Both || Op.Accumulates;
  const int64_t Down = IsWhole ? Op.M : BlockSide,
                Across = IsWhole ? Op.N : BlockSide;
  for (FirstColumn = 0; FirstColumn < Op.N; FirstColumn += Across) {
    for (FirstRow = 0; FirstRow < Op.M; FirstRow += Down) {
      Rows = std::min(Down, Op.M - FirstRow);
      Columns = std::min(Across, Op.N - FirstColumn);
      if (Op.Steps != abi::MatmulSteps::Store)
        multiplyBlock();
      if (Op.Steps != abi::MatmulSteps::Multiply)
        storeBlock();
    }
  }
}

void RunningCore::multiply(OpContext<RunningCore> &C,
                           const abi::Matmul<Word> &Op) {
  const size_t Number =
      std::ranges::find(MatmulObjects, Op.Object) - MatmulObjects.begin();
  if (Number == MatmulObjects.size())
    MatmulObjects.push_back(Op.Object);
  OpContext<RunningCore> Inner(*this, C.Target,
                               isServed(C) ? CoreKind::Coupled : C.Kind,
                               C.State, C.Where, Reach::Trusted);
  Blocks(Inner, Op, L0CEnd * int64_t(1 + Number % NumSumBuffers)).run();
}
