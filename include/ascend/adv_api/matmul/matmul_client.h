//===- matmul_client.h - Matmul on a vector core ----------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ADV_API_MATMUL_MATMUL_CLIENT_H
#define ASCC_ASCEND_ADV_API_MATMUL_MATMUL_CLIENT_H

#include "matmul.h"

namespace ascc::detail {

using abi::ServiceStep;

ASCC_API void useService(ServiceStep Step, Int Value = 0) {
  __ascc_use_service({Step, Value});
}

/// Asks only if it has to, as the question has a file compiled twice.
template <bool Matters> ASCC_COMMON_API constexpr bool isOnCubeCoreIf() {
  if constexpr (Matters)
    return __ascc_runs_on<int32_t{Matters} * AscendC::AIC>;
  return false;
}

} // namespace ascc::detail

namespace AscendC {

#define ASCC_NEEDS_MESSAGES                                                    \
  ASCC_REQUIRES(!IsDualMaster, "field-range",                                  \
                "cannot be called with 'enableMixDualMaster'")

/// Has the block's cube core compute C = A * B + bias. A call with 'sync'
/// returns once its result is there; any other has a wait of its own.
template <class A_TYPE, class B_TYPE, class C_TYPE, class BIAS_TYPE = C_TYPE,
          const auto &MM_CFG = CFG_NORM,
          class MM_CB = MatmulCallBackFunc<nullptr, nullptr, nullptr>,
          MATMUL_POLICY_DEFAULT_OF(MatmulPolicy)>
class MatmulClient : public MatmulImpl<A_TYPE, B_TYPE, C_TYPE, BIAS_TYPE,
                                       MM_CFG, MM_CB, MATMUL_POLICY> {
  using Operand = ascc::detail::Operand;
  using Step = ascc::abi::ServiceStep;
  using Window = ascc::detail::ProductWindow;
  using Misuse = ascc::abi::MatmulMisuse;
  using Result = typename MatmulClient::MatmulObject::Result;
  using Policy = typename MatmulClient::MatmulObject::Policy;

public:
  using DstT = typename C_TYPE::T;
  /// Whether the cube core runs the kernel too, and takes no messages.
  static constexpr bool IsDualMaster = MatmulClient::Config.enableMixDualMaster;

  /// For REGIST_MATMUL_OBJ, which may give only the cube core a tiling. The
  /// analysis takes that for unknown, and a run has none.
  ASCC_API void leaveTilingToCubeCore() {
    static const TCubeTiling *Unknown = nullptr;
    if (!this->HasTiling)
      this->initialise(Unknown);
  }

  ASCC_WITHOUT_MODULES(Policy) ASCC_API MatmulClient() {}

  /// Sets the global memory that holds the results of asynchronous calls.
  template <class T>
  ASCC_NEEDS_MESSAGES ASCC_API void SetWorkspace(const GlobalTensor<T> &addr) {
    Workspace =
        __ascc_as(addr.template ReinterpretCast<DstT>().Raw, "workspace");
  }
  /// The same as 'size' elements behind a pointer.
  template <class T>
  ASCC_NEEDS_MESSAGES ASCC_API void SetWorkspace(__gm__ const T *addr,
                                                 int size) {
    SetWorkspace(GlobalTensor<T>(ascc::abi::Place::GM, int64_t(addr),
                                 ascc::detail::bytesOf<T>(size)));
  }

  /// Computes the next base block, on top of the last if 'enPartialSum', and
  /// returns false if none is left. Without 'sync', a result for UB is computed
  /// as a whole, into the workspace.
  template <bool sync = true>
  ASCC_NEEDS_MESSAGES ASCC_API bool Iterate(bool enPartialSum = false) {
    this->checkPartialSum(enPartialSum);
    if constexpr (!sync && C_TYPE::pos != TPosition::GM && !Splits) {
      if (hasWorkspace())
        return fillWorkspace(enPartialSum);
    }
    IsInWorkspace = false;
    IsAhead = !sync;
    const bool HasBlock = computeNext(enPartialSum);
    if constexpr (sync)
      awaitInputs();
    return HasBlock;
  }

  /// Stores the next block: at its place in the result, or at the start of 'gm'
  /// if 'enSequentialWrite'. 'enAtomic' is 1 to add, 2 for the maximum and 3
  /// for the minimum.
  template <bool sync = true>
  ASCC_NEEDS_MESSAGES ASCC_API void GetTensorC(const GlobalTensor<DstT> &gm,
                                               uint8_t enAtomic = 0,
                                               bool enSequentialWrite = false) {
    ascc::detail::decline(
        "a result for UB that goes from the workspace to global memory",
        IsInWorkspace);
    fetch(ASCC_TENSOR(gm), enAtomic, enSequentialWrite);
    if constexpr (sync)
      ascc::detail::useService(Step::AwaitAll);
  }
  /// The same into UB. Without 'sync' the block goes to the tensor's start, on
  /// PIPE_MTE2. With 'doPad' it has 'height' rows of 'width' elements, and
  /// zeros fill each up to a multiple of 32 bytes.
  template <bool sync = true, bool doPad = false>
  ASCC_NEEDS_MESSAGES ASCC_API void GetTensorC(
      const LocalTensor<DstT> &c, uint8_t enAtomic = 0,
      bool enSequentialWrite = false, [[maybe_unused]] uint32_t height = 0,
      [[maybe_unused]] uint32_t width = 0, [[maybe_unused]] uint32_t srcGap = 0,
      [[maybe_unused]] uint32_t dstGap = 0) {
    if constexpr (doPad) {
      ascc::detail::decline("'srcGap' or 'dstGap'", srcGap | dstGap);
      fetchPadded<sync>(ASCC_TENSOR(c), height, width, enAtomic);
    } else if (IsInWorkspace) {
      copyIn<sync>(ASCC_TENSOR(c), takeFromWorkspace());
    } else {
      fetch(ASCC_TENSOR(c), enAtomic, enSequentialWrite || !sync || Splits);
      ascc::detail::useService(Step::AwaitAll);
    }
  }
  /// The same into both.
  template <bool sync = true>
  ASCC_NEEDS_MESSAGES ASCC_API void
  GetTensorC(const GlobalTensor<DstT> &gm, const LocalTensor<DstT> &co2Local,
             uint8_t enAtomic = 0, bool enSequentialWrite = false) {
    GetTensorC<false>(gm, enAtomic, enSequentialWrite);
    this->store(
        this->placeOf(ASCC_TENSOR(co2Local), this->Current, enSequentialWrite),
        this->Current, 0);
    ascc::detail::useService(Step::AwaitAll);
  }
  /// Waits for the next block of an asynchronous Iterate, and returns it where
  /// it lies in the workspace.
  template <bool sync = true>
  ASCC_NEEDS_MESSAGES ASCC_API GlobalTensor<DstT>
  GetTensorC(uint8_t enAtomic = 0,
             [[maybe_unused]] bool enSequentialWrite = false) {
    ascc::detail::reject(Misuse::NoWorkspace, !hasWorkspace());
    if (IsInWorkspace)
      return tensorOf(takeFromWorkspace());
    fetch(Workspace, enAtomic, true);
    ascc::detail::useService(Step::AwaitAll);
    return tensorOf(Workspace);
  }
  /// The former name of GetTensorC without 'sync'.
  ASCC_NEEDS_MESSAGES ASCC_API void
  AsyncGetTensorC(const LocalTensor<DstT> &c) {
    GetTensorC<false>(c);
  }
  /// Waits for a GetTensorC without 'sync'.
  ASCC_NEEDS_MESSAGES ASCC_API void WaitGetTensorC() {
    ascc::detail::useService(Step::AwaitAll);
    __ascc_await_copies({ascc::abi::Pipe::MTE2});
  }

  /// Computes and stores this core's whole share. Without 'sync', it may be
  /// awaited only if 'waitIterateAll' is set.
  template <bool sync = true>
  ASCC_API void IterateAll(const GlobalTensor<DstT> &gm, uint8_t enAtomic = 0,
                           bool enSequentialWrite = false,
                           bool waitIterateAll = false, bool fakeMsg = false) {
    if (!beginRequest())
      return;
    // With both inputs shared, the two vector cores ask for one product.
    if (!fakeMsg && (!SharesInputs || this->SubBlock == 0))
      this->computeShare(ASCC_TENSOR(gm), enAtomic, enSequentialWrite);
    endRequest<sync>(waitIterateAll);
  }
  /// The same into UB or L1.
  template <bool sync = true>
  ASCC_API void IterateAll(const LocalTensor<DstT> &ubCmatrix,
                           uint8_t enAtomic = 0) {
    if (!beginRequest())
      return;
    if constexpr (Splits) {
      const Window Own = halfOf({{}, this->Share});
      this->computeBlock(this->placeOf(ASCC_TENSOR(ubCmatrix), Own, true), Own,
                         enAtomic);
    } else {
      this->computeShare(ASCC_TENSOR(ubCmatrix), enAtomic, false);
    }
    endRequest<sync>(true);
  }
  /// Waits for the oldest IterateAll that has 'waitIterateAll'.
  ASCC_API void WaitIterateAll() {
    if (!isOnCubeCore())
      ascc::detail::useService(Step::AwaitPromise, int64_t(this));
  }

  /// Computes and stores a product for each matrix of the larger batch.
  template <bool sync = true, bool waitIterateBatch = false,
            template <typename> class Tensor>
  ASCC_NEEDS_MESSAGES ASCC_API void
  IterateBatch(const Tensor<DstT> &dst, uint32_t batchA, uint32_t batchB,
               [[maybe_unused]] bool enSequentialWrite,
               const uint32_t matrixStrideA = 0,
               const uint32_t matrixStrideB = 0,
               [[maybe_unused]] const uint32_t matrixStrideC = 0,
               const bool enPartialSum = false, const uint8_t enAtomic = 0) {
    this->computeBatch(ASCC_TENSOR(dst),
                       {batchA, batchB, matrixStrideA, matrixStrideB, 0},
                       enAtomic, enPartialSum);
    answer<sync>(waitIterateBatch);
  }
  /// As 'batchLoop' calls of IterateBatch on consecutive batches, with their
  /// results one after the other in the workspace.
  template <bool sync = true, bool waitIterateBatch = false>
  ASCC_NEEDS_MESSAGES ASCC_REQUIRES(MatmulClient::Config.isNBatch,
                                    "field-range",
                                    "needs 'isNBatch' in the MatmulConfig")
      ASCC_API void IterateNBatch(
          const uint32_t batchLoop, uint32_t batchA, uint32_t batchB,
          [[maybe_unused]] bool enSequentialWrite,
          const uint32_t matrixStrideA = 0, const uint32_t matrixStrideB = 0,
          [[maybe_unused]] const uint32_t matrixStrideC = 0) {
    ascc::detail::reject(Misuse::NoWorkspace, !hasWorkspace());
    for (int64_t Round = 0, Rounds = ascc::detail::roundsOf(batchLoop);
         Round < Rounds; ++Round)
      this->computeBatch(ascc::detail::advanced(
                             Workspace, Round * bytesOfBatch(batchA, batchB)),
                         {batchA, batchB, matrixStrideA, matrixStrideB, Round},
                         0, false);
    Fetched = 0;
    BatchesLeft = batchLoop;
    answer<sync>(waitIterateBatch);
  }
  /// Waits for the oldest call for batches that has 'waitIterateBatch'.
  ASCC_NEEDS_MESSAGES ASCC_API void WaitIterateBatch() { WaitIterateAll(); }

  /// Waits for the next results of IterateNBatch, and returns them where they
  /// lie in the workspace.
  template <bool sync = true>
  ASCC_NEEDS_MESSAGES ASCC_API GlobalTensor<DstT>
  GetBatchTensorC(uint32_t batchA, uint32_t batchB,
                  [[maybe_unused]] bool enSequentialWrite = false) {
    return tensorOf(takeBatch(batchA, batchB));
  }
  /// The same, copied into UB on PIPE_MTE2.
  template <bool sync = true>
  ASCC_NEEDS_MESSAGES ASCC_API void
  GetBatchTensorC(const LocalTensor<DstT> &c, uint32_t batchA, uint32_t batchB,
                  [[maybe_unused]] bool enSequentialWrite = false) {
    copyIn<sync>(ASCC_TENSOR(c), takeBatch(batchA, batchB));
  }
  /// The former name of GetBatchTensorC.
  template <bool sync = true, typename... Arguments>
  ASCC_NEEDS_MESSAGES ASCC_API auto GetBatchC(const Arguments &...arguments) {
    return GetBatchTensorC<sync>(arguments...);
  }

private:
  static constexpr bool SharesInputs = A_TYPE::ibShare && B_TYPE::ibShare;
  /// Whether each vector core gets half of a result in UB.
  static constexpr bool Splits = SharesInputs && C_TYPE::pos != TPosition::GM;
  static_assert(!SharesInputs || (A_TYPE::pos == TPosition::GM &&
                                  B_TYPE::pos == TPosition::GM),
                "inputs on the chip that both vector cores share are not "
                "modelled [ascc-not-modelled]");

  ASCC_API static constexpr bool isOnCubeCore() {
    return ascc::detail::isOnCubeCoreIf<IsDualMaster>();
  }
  ASCC_API static GlobalTensor<DstT> tensorOf(const Operand &O) {
    return {O.Where, O.Address, O.Extent};
  }
  ASCC_API bool hasWorkspace() const {
    return Workspace.Where != ascc::abi::Place::Unused;
  }

  /// Returns false on a cube core, which only has to be there.
  ASCC_API bool beginRequest() {
    if constexpr (isOnCubeCore()) {
      __ascc_serve({});
      return false;
    }
    if constexpr (IsDualMaster)
      ascc::detail::useService(Step::Connect);
    if constexpr (SharesInputs)
      ascc::detail::useService(Step::Meet);
    return true;
  }
  template <bool sync> ASCC_API void endRequest(bool Promises) {
    if constexpr (SharesInputs)
      ascc::detail::useService(Step::Meet);
    if constexpr (IsDualMaster)
      ascc::detail::useService(Step::Disconnect);
    answer<sync>(Promises);
  }
  template <bool sync> ASCC_API void answer(bool Promises) {
    if constexpr (sync)
      ascc::detail::useService(Step::AwaitAll);
    else if (Promises)
      ascc::detail::useService(Step::Promise, int64_t(this));
  }
  ASCC_API static void awaitInputs() { __ascc_drain({ascc::abi::Pipe::M}); }

  /// The first vector core has the larger half.
  ASCC_API Window halfOf(Window Block) const {
    constexpr bool IsAcross =
        Policy::Shape == ascc::detail::MatmulShape::SplitColumns;
    int64_t &First = IsAcross ? Block.First.Columns : Block.First.Rows;
    int64_t &Size = IsAcross ? Block.Size.Columns : Block.Size.Rows;
    const int64_t Half = (Size + 1) / 2;
    First += this->SubBlock * Half;
    Size = this->SubBlock ? Size - Half : Half;
    return Block;
  }

  ASCC_API bool computeNext(bool Accumulates) {
    IsUnfetched = this->takeBlock();
    if (!IsUnfetched)
      return false;
    if constexpr (SharesInputs)
      this->Current = halfOf(this->Current);
    this->multiply(this->Current, Accumulates);
    return true;
  }
  /// After one Iterate without 'sync', each fetch gets the next block.
  ASCC_API void beginFetch() {
    if (IsAhead && !IsUnfetched)
      ascc::detail::reject(Misuse::NoBlock, !computeNext(false));
    IsUnfetched = false;
  }
  ASCC_API void fetch(const Operand &Dst, int64_t Atomic, bool IsSequential) {
    beginFetch();
    this->store(this->placeOf(Dst, this->Current, IsSequential), this->Current,
                Atomic);
  }
  template <bool sync>
  ASCC_API void fetchPadded(const Operand &Dst, int64_t Rows, int64_t Columns,
                            int64_t Atomic) {
    using namespace ascc::detail;
    using Padded = ResultLayout<DstT, CubeFormat::ND_ALIGN, false>;
    decline("'doPad' for a result that is not in rows",
            Result::Layout != MatrixLayout::Rows);
    if (IsInWorkspace) {
      const int64_t Pitch = Padded::bytesIn({1, Columns});
      Tiles(TileKind::Bytes, Dst, takeFromWorkspace(), Pitch,
            bytesOf<DstT>(Columns))
          .loop(Rows, Pitch, Result::bytesIn({1, Columns}))
          .move();
      if constexpr (sync)
        __ascc_await_copies({ascc::abi::Pipe::MTE2});
      return;
    }
    beginFetch();
    const ProductShape &Size = this->Current.Size;
    require("'height'", Rows, Size.Rows, Size.Rows);
    require("'width'", Columns, Size.Columns, Size.Columns);
    this->store(Padded::in(Dst, Size), this->Current, Atomic);
    useService(Step::AwaitAll);
  }

  ASCC_API bool fillWorkspace(bool Accumulates) {
    if (!this->IsIterating) {
      this->computeShare(Workspace, 0, true, Accumulates);
      this->Cursor = this->blocksOf(this->Share);
      this->IsIterating = IsInWorkspace = true;
      Fetched = 0;
    }
    return this->Cursor.hasMore();
  }
  ASCC_API Operand take(int64_t Bytes) {
    ascc::detail::useService(Step::AwaitAll);
    Operand Part = ascc::detail::advanced(Workspace, Fetched);
    Fetched += Bytes;
    LastBytes = Bytes;
    return Part;
  }
  ASCC_API Operand takeFromWorkspace() {
    ascc::detail::reject(Misuse::NoBlock, !this->Cursor.hasMore());
    this->Current = this->Cursor.take();
    return take(Result::bytesIn(this->Current.Size));
  }
  ASCC_API int64_t bytesOfBatch(int64_t OfLeft, int64_t OfRight) const {
    return (OfLeft > OfRight ? OfLeft : OfRight) * Result::bytesIn(this->Share);
  }
  ASCC_API Operand takeBatch(int64_t OfLeft, int64_t OfRight) {
    ascc::detail::reject(Misuse::NoBlock, BatchesLeft-- <= 0);
    return take(bytesOfBatch(OfLeft, OfRight));
  }
  /// Copies what was taken last.
  template <bool sync>
  ASCC_API void copyIn(const Operand &Dst, const Operand &Src) {
    ascc::detail::Tiles(Dst, Src, LastBytes).move();
    if constexpr (sync)
      __ascc_await_copies({ascc::abi::Pipe::MTE2});
  }

  Operand Workspace = {};
  /// The bytes of the workspace that have been handed out, and the last of
  /// them.
  int64_t Fetched = 0, LastBytes = 0;
  int64_t BatchesLeft = 0;
  bool IsInWorkspace = false, IsAhead = false, IsUnfetched = false;
};

#undef ASCC_NEEDS_MESSAGES

} // namespace AscendC

#endif // ASCC_ASCEND_ADV_API_MATMUL_MATMUL_CLIENT_H
