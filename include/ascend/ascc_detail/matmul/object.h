//===- object.h - The state of a Matmul object ------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_MATMUL_OBJECT_H
#define ASCC_ASCEND_ASCC_DETAIL_MATMUL_OBJECT_H

#include "../../basic_api/kernel_tpipe.h"
#include "anti_quant.h"
#include "geometry.h"

namespace ascc::detail {

using abi::MatmulMisuse;
using abi::MatmulSteps;
using MatmulOp = abi::Matmul<Int>;

/// An input, as its setter has left it.
struct MatmulSource {
  Operand Data;
  bool IsTransposed = false;
  bool IsScalar = false;
};

/// What SetSelfDefineData was given, as whichever type a callback takes.
struct CallbackData {
  template <typename T> ASCC_API operator T() const {
    T Value;
    __builtin_memcpy(&Value, Words, sizeof Value);
    return Value;
  }

  uint64_t Words[16] = {};
};

template <auto Callback>
inline constexpr bool IsGiven =
    !__is_same(decltype(Callback), decltype(nullptr));

/// Turns what the setters of a Matmul object have left into operations.
template <class A, class B, class C, class Bias, const auto &Chosen,
          class Callbacks, class ItsPolicy>
class MatmulObject {
protected:
  using Policy = ItsPolicy;
  // The plugin looks for modules in its definition.
  static_assert(sizeof(Policy) != 0);
  static constexpr AscendC::MatmulApiStaticTiling Static =
      asStaticTiling(Chosen);
  static constexpr AscendC::MatmulConfig Config = Static.cfg;
  static_assert(!Config.intraBlockPartSum,
                "no product has 'intraBlockPartSum' [ascc-arch-support]");

  using LeftT = typename A::T;
  using RightT = typename B::T;
  using ResultT = typename C::T;
  using Result =
      ResultLayout<ResultT, C::format,
                   Config.isEnableChannelSplit && sizeof(ResultT) == 4>;

  static constexpr bool IsTriangle =
      Policy::Shape == MatmulShape::UpperTriangle ||
      Policy::Shape == MatmulShape::LowerTriangle;
  static constexpr bool AntiQuantises =
      __is_same(LeftT, half) && __is_same(RightT, int8_t);
  static constexpr bool LoadsLeft = IsGiven<Callbacks::CopyA1Ptr>;
  static constexpr bool LoadsRight =
      IsGiven<Callbacks::CopyB1Ptr> || AntiQuantises;
  static constexpr bool Stores = IsGiven<Callbacks::DataCopyOutPtr>;
  /// Whether the kernel can tell the base blocks of a whole product apart.
  static constexpr bool ShowsBlocks =
      IsTriangle || LoadsLeft || LoadsRight || Stores;

  ASCC_API static Operand unset(ElementType Type, const char *Name) {
    return {abi::Place::None, Type, 0, 0, Name};
  }

  template <typename Pointer> ASCC_API void initialise(Pointer Given) {
    constexpr bool IsWhole = Static.singleCoreM != -1 && Static.baseM != -1;
    if constexpr (!IsWhole) {
      if (!Given)
        return;
    }
    Tiling = {};
    if (Given) {
#define TILING_FIELD(Name) Tiling.Name = Given->Name;
#include "../../../ascc/ABI/CubeTiling.def"
    } else {
      Tiling.M = Static.singleCoreM;
      Tiling.N = Static.singleCoreN;
      Tiling.Ka = Tiling.Kb = Static.singleCoreK;
    }
#define TILING_FIELD(Name)                                                     \
  if constexpr (Static.Name != -1)                                             \
    Tiling.Name = Static.Name;
#include "../../../ascc/ABI/CubeTiling.def"
    checkTiling();
    takeL1(abi::L1Use::BaseBlocks, bytesOfBaseBlocks());
    HasTiling = true;
    IsIterating = false;
    Share = {Tiling.singleCoreM, Tiling.singleCoreN, Tiling.singleCoreK};
    LeftShape = {Tiling.M, Tiling.Ka};
    RightShape = {Tiling.N, Tiling.Kb};
    ResultColumns = 0;
  }

  template <class Type>
  ASCC_API void setInput(MatmulSource &To, const Operand &Data,
                         bool IsTransposed) {
    if constexpr (!Type::isTrans)
      reject(MatmulMisuse::TransposeNotEnabled, IsTransposed);
    To = {__ascc_as(Data, To.Data.Name), IsTransposed};
    IsIterating = false;
  }
  ASCC_API void setScalar(MatmulSource &To, Int Bits) {
    To = {
        {abi::Place::Unused, To.Data.Type, Bits, 0, To.Data.Name}, false, true};
    IsIterating = false;
  }
  template <class Type>
  ASCC_API static void setScales(MatmulSource &To, const Operand &Data,
                                 bool IsTransposed) {
    if constexpr (!Type::isScaleTrans && Type::scaleFormat != CubeFormat::NZ)
      reject(MatmulMisuse::TransposeNotEnabled, IsTransposed);
    To = {__ascc_as(Data, To.Data.Name), IsTransposed};
  }
  ASCC_API void setBias(const Operand &Data) {
    reject(MatmulMisuse::BiasNotEnabled,
           !Config.enableSetBias | (HasTiling & !Tiling.isBias));
    BiasRow = __ascc_as(Data, "bias");
  }

  ASCC_API BlockCursor blocksOf(const ProductShape &Whole,
                                bool SplitsK = false) const {
    reject(MatmulMisuse::NoTiling, !HasTiling);
    BlockCursor Blocks;
    Blocks.start(
        Whole, {Tiling.baseM, Tiling.baseN, SplitsK ? Tiling.baseK : INT32_MAX},
        Tiling.iterateOrder == 1);
    return Blocks;
  }

  /// Makes Current the block that the next Iterate computes, if there is one.
  ASCC_API bool takeBlock() {
    if (!IsIterating)
      Cursor = blocksOf(Share, Config.isPartialOutput);
    IsIterating = true;
    if constexpr (IsTriangle) {
      for (Int Rounds = roundsOf(Cursor.count());
           Rounds > 0 && Cursor.hasMore(); --Rounds)
        if (Current = Cursor.take(); isComputed(Current))
          return true;
      return false;
    }
    if (!Cursor.hasMore())
      return false;
    Current = Cursor.take();
    return true;
  }

  ASCC_API void checkPartialSum(bool Accumulates) const {
    reject(MatmulMisuse::PartialSumOfBlocks,
           Accumulates &
               ((Share.Rows > Tiling.baseM) | (Share.Columns > Tiling.baseN)));
  }

  /// Leaves the sums of a block with this object, or in Sums.
  ASCC_API void multiply(const ProductWindow &Block, bool Accumulates,
                         const Operand &Sums = ownSums()) {
    if constexpr (LoadsLeft || LoadsRight) {
      for (Int Round = 0,
               Rounds = roundsOf(unitsOf(Block.Size.K, Tiling.baseK));
           Round < Rounds; ++Round) {
        ProductWindow Step = Block;
        Step.First.K += Round * Tiling.baseK;
        Step.Size.K =
            smallerOf(Tiling.baseK, Block.Size.K - Round * Tiling.baseK);
        MatmulOp Op = productOf(Step, Accumulates || Round > 0, Sums);
        runLoadCallbacks(Op, Step);
        __ascc_matmul(Op);
      }
    } else {
      __ascc_matmul(productOf(Block, Accumulates, Sums));
    }
    HasSums = true;
  }

  /// The result of which a block is a part, unless that is to lie on its own.
  ASCC_API MatmulOutput placeOf(const Operand &Dst, const ProductWindow &Block,
                                bool IsSequential) const {
    const Int Columns = ResultColumns   ? ResultColumns
                        : isGlobal(Dst) ? RightShape.Lines
                                        : Share.Columns;
    const ProductShape Whole{isGlobal(Dst) ? LeftShape.Lines : Share.Rows,
                             Columns};
    return IsSequential ? Result::in(Dst, Block.Size)
                        : Result::in(Dst, Whole, Block.First);
  }

  ASCC_API void store(const MatmulOutput &To, const ProductWindow &Block,
                      Int Atomic) {
    reject(MatmulMisuse::NoBlock, !HasSums);
    if constexpr (Stores) {
      decline("a result on the chip beside a callback for results",
              !isGlobal(To.Dst));
      runStoreCallback(To, Block);
    } else {
      MatmulOp Op = shapeOf(MatmulSteps::Store, Block);
      Op.Result = outputOf(To, Block, Atomic);
      __ascc_matmul(Op);
    }
  }

  /// Computes and stores a block.
  ASCC_API void computeBlock(const MatmulOutput &To, const ProductWindow &Block,
                             Int Atomic, bool Accumulates = false) {
    if constexpr (ShowsBlocks) {
      multiply(Block, Accumulates);
      store(To, Block, Atomic);
    } else {
      MatmulOp Op = productOf(Block, Accumulates, {});
      Op.Steps = MatmulSteps::Both;
      Op.Result = outputOf(To, Block, Atomic);
      __ascc_matmul(Op);
    }
  }

  /// A sequential result has each base block right behind the last.
  ASCC_API void computeShare(const Operand &Dst, Int Atomic, bool IsSequential,
                             bool Accumulates = false) {
    BlockCursor Blocks = blocksOf(Share);
    if (!ShowsBlocks && !IsSequential)
      return computeBlock(placeOf(Dst, {{}, Share}, false), {{}, Share}, Atomic,
                          Accumulates);
    for (Int Rounds = roundsOf(Blocks.count()), Written = 0; Rounds > 0;
         --Rounds) {
      const ProductWindow Block = Blocks.take();
      if (!isComputed(Block))
        continue;
      computeBlock(placeOf(advanced(Dst, Written), Block, IsSequential), Block,
                   Atomic, Accumulates);
      Written += IsSequential * Result::bytesIn(Block.Size);
    }
  }

  /// The matrices of one call for batches.
  struct Batch {
    Int OfLeft, OfRight;
    /// The elements from one matrix to the next, or 0 for what the layout says.
    Int LeftStride, RightStride;
    /// How many calls of IterateBatch it follows, within one of IterateNBatch.
    Int Round;

    ASCC_API Int size() const { return OfLeft > OfRight ? OfLeft : OfRight; }
  };

  ASCC_API void computeBatch(const Operand &Dst, const Batch &Given, Int Atomic,
                             bool Accumulates) {
    static_assert(!ShowsBlocks, "batches with callbacks or a triangular policy "
                                "are not modelled [ascc-not-modelled]");
    reject(MatmulMisuse::NoTiling, !HasTiling);
    // At a branch, the analysis would try the numbers that break the rule.
    const Int Fewer = smallerOf(Given.OfLeft, Given.OfRight);
    const Int Remainder = Given.size() % (Fewer + Int{Fewer == 0});
    reject(MatmulMisuse::BatchesDoNotDivide,
           Int{Fewer < 1} + Int{Remainder != 0});
    checkPartialSum(Accumulates);
    takeL1For(Given);
    const BatchAxes OfLeft{Tiling.ALayoutInfoB, Tiling.ALayoutInfoS,
                           Tiling.ALayoutInfoN, Tiling.ALayoutInfoG,
                           Tiling.ALayoutInfoD};
    const BatchAxes OfRight{Tiling.BLayoutInfoB, Tiling.BLayoutInfoS,
                            Tiling.BLayoutInfoN, Tiling.BLayoutInfoG,
                            Tiling.BLayoutInfoD};
    const BatchAxes OfResult{Tiling.CLayoutInfoB, Tiling.CLayoutInfoS1,
                             Tiling.CLayoutInfoN, Tiling.CLayoutInfoG,
                             Tiling.CLayoutInfoS2};
    // A result without the axis G is the sum along it.
    const Int Groups =
        OfLeft.Groups > OfRight.Groups ? OfLeft.Groups : OfRight.Groups;
    const Int Summed = A::layout != AscendC::LayoutMode::NORMAL &&
                               OfResult.Groups == 1 && Groups > 1
                           ? Groups
                           : 1;
    for (Int Number = 0, Count = roundsOf(Given.size()); Number < Count;
         ++Number) {
      MatmulOp Op = productOf({{}, Share}, Accumulates, {});
      Op.Steps = MatmulSteps::Both;
      Op.Left = matrixOfBatch<A>(
          Op.Left, {Share.Rows, Share.K}, OfLeft, Given.LeftStride,
          (Given.Round * Given.size() + Number) * Given.OfLeft / Given.size());
      Op.Right = matrixOfBatch<B>(
          Op.Right, {Share.Columns, Share.K}, OfRight, Given.RightStride,
          (Given.Round * Given.size() + Number) * Given.OfRight / Given.size());
      if constexpr (Config.isBiasBatch)
        Op.Bias = advanced(Op.Bias, bytesOf<typename Bias::T>(
                                        (Given.Round * Given.size() + Number) *
                                        Share.Columns));
      const MatmulOutput To =
          isInterleaved(C::layout) && isGlobal(Dst)
              ? Result::in(Dst, {Share.Rows, OfResult.pitch(C::layout)},
                           {0, Number / Summed * OfResult.Width})
              : Result::in(
                    advanced(Dst, Number / Summed * Result::bytesIn(Share)),
                    Share);
      Op.Result = outputOf(
          To, {}, Number % Summed ? Int(abi::AtomicFunction::Add) : Atomic);
      __ascc_matmul(Op);
    }
  }

  /// A callback has to find the sums in L0C; else the machine keeps them.
  ASCC_API static Operand ownSums() {
    return {Stores ? abi::Place::CO1 : abi::Place::Unused,
            TypeOf<typename AscendC::GetMmDstType<LeftT>::Type>, 0,
            ASC_L0C_SIZE, "co1Local"};
  }

  AscendC::tiling::TCubeTiling Tiling;
  bool HasTiling = false;
  ProductShape Share;
  /// The whole matrices in global memory. Unless ResultColumns is set, the
  /// result has as many columns as the right one.
  InputShape LeftShape = {}, RightShape = {};
  Int ResultColumns = 0;

  MatmulSource Left{unset(TypeOf<LeftT>, "A")},
      Right{unset(TypeOf<RightT>, "B")};
  MatmulSource BesideLeft{unset(ElementType::U8, "scaleA")},
      BesideRight{unset(ElementType::U8, IsSparse<B> ? "index" : "scaleB")};
  Operand BiasRow = {}, QuantVector = {};
  Int QuantScalar = 0;
  bool HasQuantScalar = false;
  Int SubBlock = 0;

  BlockCursor Cursor;
  ProductWindow Current;
  bool IsIterating = false, HasSums = false;

  uint64_t UserInfo = 0;
  CallbackData UserData;
  AntiQuantisation AntiQuant;

private:
  template <class Type>
  static constexpr bool IsFlipped = Type::format == CubeFormat::COLUMN_MAJOR;

  template <class Type>
  ASCC_API static abi::MatmulInputType describe(bool IsLeft) {
    return {TypeOf<typename Type::T>, Type::format == CubeFormat::NZ,
            IsLeft == (Type::isTrans == IsFlipped<Type>),
            Type::pos == AscendC::TPosition::TSCM};
  }

  ASCC_API void checkTiling() const {
    __ascc_check_tiling({
        describe<A>(true),
        describe<B>(false),
        TypeOf<typename Bias::T>,
        HasScales<A>,
        IsSparse<B>,
        Config.doMultiDataLoad,
        Config.intrinsicsCheck,
        Static.baseM != -1,
#define LIMITED_FIELD(Name) Tiling.Name,
#include "../../../ascc/ABI/CubeTiling.def"
    });
  }

  ASCC_API static void takeL1(abi::L1Use For, Int Bytes) {
    __ascc_take_l1({For, Bytes});
  }

  /// Matmul uses an input in L1 where it lies.
  template <class Type> ASCC_API static Int bytesInL1(Int Elements) {
    return Type::pos == AscendC::TPosition::TSCM
               ? 0
               : bytesOf<typename Type::T>(Elements) / (IsSparse<Type> ? 2 : 1);
  }

  ASCC_API Int bytesOfBaseBlocks() const {
    // A constant tiling allows a bias by default, whether or not it gets one.
    const Int Biases =
        Static.baseM == -1 ? Int{Tiling.isBias} * Tiling.baseN : 0;
    return bytesInL1<A>(Int{Tiling.baseM} * Tiling.baseK * Tiling.depthA1) +
           bytesInL1<B>(Int{Tiling.baseN} * Tiling.baseK * Tiling.depthB1) +
           bytesInL1<Bias>(Biases);
  }

  /// In whole fractals.
  template <class Type>
  ASCC_API Int bytesOfMatrix(const MatmulSource &From, bool IsLeft,
                             Int Lines) const {
    constexpr Int Depth = countOf<typename Type::T>(32);
    const bool IsAlongK = isAlongK<Type>(From, IsLeft);
    return bytesInL1<Type>(
        IsAlongK ? roundedUp(Lines, 16) * roundedUp(Share.K, Depth)
                 : roundedUp(Lines, Depth) * roundedUp(Share.K, 16));
  }

  ASCC_API void takeL1For(const Batch &Given) const {
    using AscendC::BatchMode;
    const Int OfLeft = bytesOfMatrix<A>(Left, true, Share.Rows),
              OfRight = bytesOfMatrix<B>(Right, false, Share.Columns);
    const Int OfAll = Given.OfLeft * OfLeft + Given.OfRight * OfRight;
    if constexpr (A::layout != AscendC::LayoutMode::NORMAL)
      takeL1(abi::L1Use::BatchOfLayout, OfAll);
    else if constexpr (Config.batchMode == BatchMode::BATCH_LESS_THAN_L1)
      takeL1(abi::L1Use::BatchOfMode, OfAll);
    else if constexpr (Config.batchMode == BatchMode::BATCH_LARGE_THAN_L1)
      takeL1(abi::L1Use::OneOfBatch, OfLeft + OfRight);
  }

  template <class Type>
  ASCC_API static bool isAlongK(const MatmulSource &From, bool IsLeft) {
    return Type::format == CubeFormat::VECTOR ||
           IsLeft == (From.IsTransposed == IsFlipped<Type>);
  }

  ASCC_API bool isComputed(const ProductWindow &Block) const {
    if constexpr (!IsTriangle)
      return true;
    const Int Row = Block.First.Rows / Tiling.baseM,
              Column = Block.First.Columns / Tiling.baseN;
    return Policy::Shape == MatmulShape::UpperTriangle ? Row <= Column
                                                       : Row >= Column;
  }

  /// An input on the chip holds just the share, unless the MDL template of
  /// dav-3510 finds it in L1.
  ASCC_API static InputShape extentOf(const Operand &Data,
                                      const InputShape &Original,
                                      const InputShape &Own) {
    const bool IsOriginal =
        isGlobal(Data) ||
        (ASCC_HAS(L0AInColumns) && Config.doMultiDataLoad && isInL1(Data));
    return {IsOriginal ? Original.Lines : Own.Lines,
            IsOriginal ? Original.K : Own.K};
  }

  template <class Type>
  ASCC_API static MatmulInput inputOf(const MatmulSource &From, bool IsLeft,
                                      InputShape Whole, InputShape First) {
    if (From.IsScalar)
      return {From.Data, abi::InputFormat::Scalar, true, 0};
    if constexpr (IsSparse<Type>) {
      Whole.K = unitsOf(Whole.K, 2);
      First.K /= 2;
    }
    using T = typename Type::T;
    return matrixFrom<T>(matrixIn<T>(From.Data, Type::format == CubeFormat::NZ,
                                     isAlongK<Type>(From, IsLeft), Whole),
                         First);
  }

  template <class Type>
  ASCC_API static MatmulInput
  matrixOfBatch(const MatmulInput &First, const InputShape &Size,
                const BatchAxes &Axes, Int Stride, Int Number) {
    using T = typename Type::T;
    MatmulInput In = matrixIn<T>(First.Data, Type::format == CubeFormat::NZ,
                                 First.IsAlongK, Size);
    const Int Inner = In.IsAlongK ? Size.K : Size.Lines,
              Outer = In.IsAlongK ? Size.Lines : Size.K;
    Int Skipped =
        Number * In.Pitch *
        (Type::format == CubeFormat::NZ ? unitsOf(Inner, countOf<T>(32))
                                        : Outer);
    if constexpr (isInterleaved(Type::layout)) {
      const Int InRow = Axes.pitch(Type::layout), Along = Number * Axes.Width;
      require("the width of a row of the layout", InRow, 1, INT32_MAX);
      In.Pitch = bytesOf<T>(InRow);
      Skipped =
          InRow > 0
              ? bytesOf<T>(Along / InRow * Axes.Rows * InRow + Along % InRow)
              : 0;
    }
    In.Data = advanced(In.Data, Stride ? bytesOf<T>(Number * Stride) : Skipped);
    return In;
  }

  ASCC_API MatmulOp shapeOf(MatmulSteps Steps,
                            const ProductWindow &Block) const {
    MatmulOp Op{};
    Op.Steps = Steps;
    Op.Object = Int(this);
    Op.Left.Data.Type = TypeOf<LeftT>;
    Op.Result.Multiple = Result::Multiple;
    Op.M = Block.Size.Rows;
    Op.N = Block.Size.Columns;
    Op.K = Block.Size.K;
    return Op;
  }

  ASCC_API MatmulOp productOf(const ProductWindow &Block, bool Accumulates,
                              const Operand &Sums) const {
    const InputShape OwnLeft{Share.Rows, Share.K},
        FirstLeft{Block.First.Rows, Block.First.K};
    const InputShape OwnRight{Share.Columns, Share.K},
        FirstRight{Block.First.Columns, Block.First.K};
    MatmulOp Op = shapeOf(MatmulSteps::Multiply, Block);
    Op.Left = inputOf<A>(Left, true, extentOf(Left.Data, LeftShape, OwnLeft),
                         FirstLeft);
    Op.Right = inputOf<B>(
        Right, false, extentOf(Right.Data, RightShape, OwnRight), FirstRight);
    if constexpr (HasScales<A>) {
      Op.BesideLeft =
          scalesIn(BesideLeft.Data, A::scaleFormat == CubeFormat::NZ,
                   !BesideLeft.IsTransposed,
                   extentOf(BesideLeft.Data, LeftShape, OwnLeft), FirstLeft);
      Op.BesideRight = scalesIn(
          BesideRight.Data, B::scaleFormat == CubeFormat::NZ,
          BesideRight.IsTransposed,
          extentOf(BesideRight.Data, RightShape, OwnRight), FirstRight);
    } else if constexpr (IsSparse<B>) {
      Op.BesideRight = indicesIn(BesideRight.Data, RightShape, FirstRight);
    }
    if (!Config.isPartialOutput || Block.First.K == 0)
      Op.Bias =
          advanced(BiasRow, bytesOf<typename Bias::T>(Block.First.Columns));
    Op.Result.Dst = Sums;
    Op.Accumulates = Accumulates;
    return Op;
  }

  ASCC_API MatmulOutput outputOf(MatmulOutput To, const ProductWindow &Block,
                                 Int Atomic) const {
    To.Scales = advanced(QuantVector, bytesOf<uint64_t>(Block.First.Columns));
    To.Scale = QuantScalar;
    To.HasScale = HasQuantScalar;
    To.Atomic = Atomic;
    To.Relu = Config.enableRelu;
    To.Peer = SubBlock;
    return To;
  }

  /// A buffer in L1 for a callback to fill with one base block.
  template <typename T>
  ASCC_API AscendC::LocalTensor<int8_t> tileFor(Int &Address, Int Lines) const {
    const Int Bytes =
        bytesOf<T>(roundedUp(Lines, 64) * roundedUp(Tiling.baseK, 64));
    if (!Address) {
      takeL1(abi::L1Use::Tile, Bytes);
      Address = __ascc_init_buffer({abi::Place::A1, Bytes});
    }
    return {abi::Place::A1, Address, Bytes};
  }

  ASCC_API static const __gm__ void *pointerTo(const Operand &O) {
    return reinterpret_cast<const __gm__ void *>(O.Address);
  }

  ASCC_API void runLoadCallbacks(MatmulOp &Op, const ProductWindow &Step) {
    const ProductShape &Size = Step.Size;
    const auto Depth = int(Step.First.K / Tiling.baseK);
    __ascc_run_callback({abi::CallbackStep::BeginLoad});
    if constexpr (LoadsLeft) {
      const auto Tile = tileFor<LeftT>(LeftTile, Tiling.baseM);
      Callbacks::CopyA1Ptr(Tile, pointerTo(Left.Data),
                           int(Step.First.Rows / Tiling.baseM), Depth,
                           int(Size.Rows), int(Size.K), UserInfo, UserData);
      Op.Left = matrixIn<LeftT>(
          __ascc_as(Tile.template ReinterpretCast<LeftT>().Raw, "A"), true,
          Op.Left.IsAlongK, {Size.Rows, Size.K});
    }
    if constexpr (AntiQuantises) {
      const auto Tile = tileFor<half>(RightTile, Tiling.baseN);
      Op.Right =
          AntiQuant.load(Tile.template ReinterpretCast<half>().Raw, Op.Right,
                         Step.First.Columns, {Size.Columns, Size.K});
    } else if constexpr (LoadsRight) {
      const auto Tile = tileFor<RightT>(RightTile, Tiling.baseN);
      Callbacks::CopyB1Ptr(Tile, pointerTo(Right.Data), Depth,
                           int(Step.First.Columns / Tiling.baseN), int(Size.K),
                           int(Size.Columns), UserInfo, UserData);
      Op.Right = matrixIn<RightT>(
          __ascc_as(Tile.template ReinterpretCast<RightT>().Raw, "B"), true,
          Op.Right.IsAlongK, {Size.Columns, Size.K});
    }
    __ascc_run_callback({abi::CallbackStep::EndLoad});
  }

  ASCC_API void runStoreCallback(const MatmulOutput &To,
                                 const ProductWindow &Block) {
    const Int Rows = Block.Size.Rows,
              Column = bytesOf<ResultT>(Rows * Result::Multiple);
    decline("a scale for each column beside a callback for results",
            QuantVector.Where != abi::Place::Unused);
    AscendC::DataCopyOutParams Params;
    Params.cBurstNum = uint16_t(unitsOf(Block.Size.Columns, 16));
    Params.burstLen = uint16_t(Rows * SumRowBytes / 32);
    Params.srcStride =
        uint16_t((roundedUp(Rows, 16) - Rows) * SumRowBytes / 32);
    Params.dstStride = uint32_t(Result::Layout == MatrixLayout::Fractals
                                    ? (To.Pitch - Column) / 32
                                    : countOf<ResultT>(To.Pitch));
    Params.oriNSize = uint16_t(Block.Size.Columns);
    Params.quantScalar = uint64_t(QuantScalar);
    Params.curM = int(Block.First.Rows / Tiling.baseM);
    Params.curN = int(Block.First.Columns / Tiling.baseN);
    __ascc_run_callback({abi::CallbackStep::BeginStore});
    Callbacks::DataCopyOutPtr(
        pointerTo(To.Dst),
        AscendC::LocalTensor<int8_t>(abi::Place::CO1, 0, ASC_L0C_SIZE), &Params,
        UserInfo, UserData);
    __ascc_run_callback({abi::CallbackStep::EndStore});
  }

  Int LeftTile = 0, RightTile = 0;
};

} // namespace ascc::detail

#endif // ASCC_ASCEND_ASCC_DETAIL_MATMUL_OBJECT_H
