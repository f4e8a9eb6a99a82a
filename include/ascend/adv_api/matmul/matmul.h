//===- matmul.h - Matmul on a cube core -------------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ADV_API_MATMUL_MATMUL_H
#define ASCC_ASCEND_ADV_API_MATMUL_MATMUL_H

#include "../../ascc_detail/matmul/object.h"
#include "../../ascc_detail/matmul/policy_modules.h"

namespace AscendC {

/// Computes C = A * B + bias on the core that calls it. It reads on PIPE_MTE2
/// and writes on PIPE_FIX, and no call waits for those pipes.
template <class A_TYPE, class B_TYPE, class C_TYPE, class BIAS_TYPE = C_TYPE,
          const auto &MM_CFG = CFG_NORM,
          class MM_CB = MatmulCallBackFunc<nullptr, nullptr, nullptr>,
          MATMUL_POLICY_DEFAULT_OF(MatmulPolicy)>
class MatmulImpl
    : protected ascc::detail::MatmulObject<
          A_TYPE, B_TYPE, C_TYPE, BIAS_TYPE, MM_CFG, MM_CB,
          MATMUL_POLICY<MM_CFG,
                        MatmulImpl<A_TYPE, B_TYPE, C_TYPE, BIAS_TYPE, MM_CFG,
                                   MM_CB, MATMUL_POLICY>,
                        A_TYPE, B_TYPE, C_TYPE, BIAS_TYPE>> {
protected:
  using Policy = typename MatmulImpl::MatmulObject::Policy;

public:
  using AType = A_TYPE;
  using BType = B_TYPE;
  using CType = C_TYPE;
  using BiasType = BIAS_TYPE;
  using SrcT = typename A_TYPE::T;
  using SrcAT = typename A_TYPE::T;
  using SrcBT = typename B_TYPE::T;
  using DstT = typename C_TYPE::T;
  using BiasT = typename BIAS_TYPE::T;

  ASCC_WITHOUT_MODULES(Policy) ASCC_API MatmulImpl() {}

  /// Takes a copy of a tiling, and checks it. It may be null if MM_CFG has a
  /// whole tiling.
  ASCC_API void Init(const TCubeTiling *cubeTiling,
                     [[maybe_unused]] TPipe *tpipe = nullptr) {
    this->initialise(cubeTiling);
  }
  /// The same for a tiling in global memory.
  template <typename = void>
  ASCC_API void Init(const __gm__ TCubeTiling *gmCubeTiling,
                     [[maybe_unused]] TPipe *tpipe = nullptr) {
    this->initialise(gmCubeTiling);
  }

  /// Chooses the vector core whose UB gets the results.
  ASCC_API void SetSubBlockIdx(uint8_t subBlockIdx) {
    this->SubBlock = subBlockIdx;
  }
  /// The number of that vector core in its block.
  ASCC_API uint8_t GetSubBlockIdx() const { return uint8_t(this->SubBlock); }

  /// Sets the shapes of the whole matrices, which give their strides.
  ASCC_API void SetOrgShape(int orgM, int orgN, int orgK) {
    SetOrgShape(orgM, orgN, orgK, orgK);
  }
  /// The same for inputs that differ along K. The result has 'orgKc' columns,
  /// or 'orgN' if that is 0.
  ASCC_API void SetOrgShape(int orgM, int orgN, int orgKa, int orgKb,
                            int orgKc = 0) {
    this->LeftShape = {orgM, orgKa};
    this->RightShape = {orgN, orgKb};
    this->ResultColumns = orgKc;
  }
  /// Sets the share that this core computes; -1 leaves an extent as it is.
  ASCC_API void SetSingleShape(int singleM, int singleN, int singleK) {
    ascc::detail::ProductShape &Own = this->Share;
    Own = {singleM == -1 ? Own.Rows : singleM,
           singleN == -1 ? Own.Columns : singleN,
           singleK == -1 ? Own.K : singleK};
  }
  /// The same as SetSingleShape.
  ASCC_API void SetTail(int tailM = -1, int tailN = -1, int tailK = -1) {
    SetSingleShape(tailM, tailN, tailK);
  }

  /// Sets the left matrix, which is K by M if 'isTransposeA'.
  ASCC_API void SetTensorA(const GlobalTensor<SrcAT> &gm,
                           bool isTransposeA = false) {
    this->template setInput<A_TYPE>(this->Left, gm.Raw, isTransposeA);
  }
  /// The same in UB or L1, which holds just this core's share.
  ASCC_API void SetTensorA(const LocalTensor<SrcAT> &leftMatrix,
                           bool isTransposeA = false) {
    this->template setInput<A_TYPE>(this->Left, leftMatrix.Raw, isTransposeA);
  }
  /// Gives every element of the left matrix one value.
  ASCC_API void SetTensorA(SrcAT aScalar) {
    this->setScalar(this->Left, ascc::detail::bitsOf(aScalar));
  }
  /// Sets the right matrix, which is N by K if 'isTransposeB'.
  ASCC_API void SetTensorB(const GlobalTensor<SrcBT> &gm,
                           bool isTransposeB = false) {
    this->template setInput<B_TYPE>(this->Right, gm.Raw, isTransposeB);
  }
  /// The same in UB or L1, which holds just this core's share.
  ASCC_API void SetTensorB(const LocalTensor<SrcBT> &rightMatrix,
                           bool isTransposeB = false) {
    this->template setInput<B_TYPE>(this->Right, rightMatrix.Raw, isTransposeB);
  }
  /// Gives every element of the right matrix one value.
  ASCC_API void SetTensorB(SrcBT bScalar) {
    this->setScalar(this->Right, ascc::detail::bitsOf(bScalar));
  }

  /// Sets the scales of the left matrix: M by K/64 pairs, or K/64 by M.
  template <template <typename> class Tensor>
  ASCC_API void SetTensorScaleA(const Tensor<fp8_e8m0_t> &scaleA,
                                bool isTransposeScaleA = false) {
    this->template setScales<A_TYPE>(this->BesideLeft, scaleA.Raw,
                                     isTransposeScaleA);
  }
  /// Sets the scales of the right matrix: N by K/64 pairs, or K/64 by N.
  template <template <typename> class Tensor>
  ASCC_API void SetTensorScaleB(const Tensor<fp8_e8m0_t> &scaleB,
                                bool isTransposeScaleB = true) {
    this->template setScales<B_TYPE>(this->BesideRight, scaleB.Raw,
                                     isTransposeScaleB);
  }
  /// Sets the 2-bit indices of a sparse right matrix, in the NZ format.
  ASCC_API void SetSparseIndex(const GlobalTensor<uint8_t> &indexGlobal) {
    this->BesideRight.Data = ASCC_TENSOR(indexGlobal);
  }

  /// Sets the row that is added to each row of the result.
  ASCC_API void SetBias(const GlobalTensor<BiasT> &biasGlobal) {
    this->setBias(biasGlobal.Raw);
  }
  /// The same in UB or L1.
  ASCC_API void SetBias(const LocalTensor<BiasT> &inputBias) {
    this->setBias(inputBias.Raw);
  }
  /// Adds no bias from now on.
  ASCC_API void DisableBias() { this->BiasRow = {}; }
  /// The former name of DisableBias.
  ASCC_API void ClearBias() { DisableBias(); }

  /// Sets one scale for all results: the bits of a float, with an offset in
  /// bits 37 to 45 and bit 46 set for a signed byte.
  ASCC_API void SetQuantScalar(const uint64_t quantScalar) {
    this->QuantScalar = int64_t(quantScalar);
    this->HasQuantScalar = true;
    this->QuantVector = {};
  }
  /// Sets such a scale for each column, in global memory or L1.
  template <template <typename> class Tensor>
  ASCC_API void SetQuantVector(const Tensor<uint64_t> &quantTensor) {
    this->QuantVector = ASCC_TENSOR(quantTensor);
  }

  /// Has each int8_t of the right matrix count as (value + offset) * scale.
  ASCC_API void SetAntiQuantScalar(const SrcT offsetScalar,
                                   const SrcT scaleScalar) {
    this->AntiQuant.Offset = offsetScalar;
    this->AntiQuant.Scale = scaleScalar;
    this->AntiQuant.Scales = {};
  }
  /// The same with an offset and a scale for each column.
  ASCC_API void SetAntiQuantVector(const LocalTensor<SrcT> &offsetTensor,
                                   const LocalTensor<SrcT> &scaleTensor) {
    this->AntiQuant.Offsets = offsetTensor;
    this->AntiQuant.Scales = scaleTensor;
  }
  /// Lends Matmul some UB. Here only anti-quantisation needs it.
  ASCC_API void SetLocalWorkspace(const LocalTensor<uint8_t> &tmpBuffer) {
    this->AntiQuant.Staging = tmpBuffer.ReinterpretCast<half>();
  }

  /// Has this core round floats to HF32 before it multiplies them. Ties go to
  /// even, or away from 0 if 'transMode' is 1.
  ASCC_API void SetHF32(bool enableHF32 = false, int32_t transMode = 0) {
    ascc::detail::require("'transMode'", transMode, 0, 1);
    ascc::detail::changeSetting(ascc::abi::Setting::ShortensFloats, enableHF32);
    ascc::detail::changeSetting(ascc::abi::Setting::ShortensTowardsZero,
                                transMode * ascc::abi::TiesAway);
  }

  /// Sets the 'tilingPtr' of the callbacks.
  ASCC_API void SetUserDefInfo(const uint64_t tilingPtr) {
    this->UserInfo = tilingPtr;
  }
  /// Sets the 'dataPtr' of the callbacks.
  ASCC_API void SetSelfDefineData(const uint64_t dataPtr) {
    this->UserData.Words[0] = dataPtr;
  }
  /// The same for callbacks that take a structure.
  template <typename T, ascc::detail::EnableIf<__is_class(T)> = 0>
  ASCC_API void SetSelfDefineData(const T &dataPtr) {
    static_assert(
        sizeof dataPtr <= sizeof this->UserData,
        "data of more than 128 bytes is not modelled [ascc-not-modelled]");
    __builtin_memcpy(this->UserData.Words, &dataPtr, sizeof dataPtr);
  }

  /// Computes the next base block, on top of the last if 'enPartialSum'.
  /// Returns false if none is left.
  template <bool sync = true> ASCC_API bool Iterate(bool enPartialSum = false) {
    return iterate(enPartialSum, this->ownSums());
  }
  /// The same into the kernel's own tensor in L0C, on PIPE_M.
  template <bool sync = true, typename T>
  ASCC_API bool Iterate(bool enPartialSum, const LocalTensor<T> &localCmatrix) {
    return iterate(enPartialSum, ASCC_TENSOR(localCmatrix));
  }
  /// Where the last block lies in the result.
  ASCC_API MatrixOffset GetOffsetC() const {
    const auto &[First, Size] = this->Current;
    return {int32_t(ascc::detail::countOf<DstT>(
                this->placeOf({ascc::abi::Place::GM, {}, 0, 0}, this->Current,
                              false)
                    .Dst.Address)),
            int32_t(First.Rows), int32_t(First.Columns), int32_t(Size.Rows),
            int32_t(Size.Columns)};
  }

  /// Stores the last block: at its place in the result, or at the start of 'gm'
  /// if 'enSequentialWrite'. 'enAtomic' is 1 to add, 2 for the maximum and 3
  /// for the minimum.
  template <bool sync = true>
  ASCC_API void GetTensorC(const GlobalTensor<DstT> &gm, uint8_t enAtomic = 0,
                           bool enSequentialWrite = false) {
    fetch(ASCC_TENSOR(gm), enAtomic, enSequentialWrite);
  }
  /// The same into UB or L1.
  template <bool sync = true>
  ASCC_API void GetTensorC(const LocalTensor<DstT> &co2Local,
                           uint8_t enAtomic = 0,
                           bool enSequentialWrite = false) {
    fetch(ASCC_TENSOR(co2Local), enAtomic, enSequentialWrite);
  }

  /// Computes and stores this core's whole share.
  template <bool sync = true>
  ASCC_API void IterateAll(const GlobalTensor<DstT> &gm, uint8_t enAtomic = 0,
                           bool enSequentialWrite = false,
                           [[maybe_unused]] bool waitIterateAll = false,
                           bool fakeMsg = false) {
    if (!fakeMsg)
      this->computeShare(ASCC_TENSOR(gm), enAtomic, enSequentialWrite);
  }
  /// The same into UB or L1.
  template <bool sync = true>
  ASCC_API void IterateAll(const LocalTensor<DstT> &ubCmatrix,
                           uint8_t enAtomic = 0) {
    this->computeShare(ASCC_TENSOR(ubCmatrix), enAtomic, false);
  }

  /// Sets how many matrices of each input IterateBatch takes.
  ASCC_API void SetBatchNum(int32_t batchA, int32_t batchB) {
    LeftBatch = batchA;
    RightBatch = batchB;
  }
  /// Says how many results L0C holds at once; it changes no result.
  ASCC_API void SetNBatchOutNum(int32_t) {}
  /// Computes and stores a product for each matrix of the larger batch.
  template <template <typename> class Tensor>
  ASCC_API void
  IterateBatch(const Tensor<DstT> &dst, bool enPartialSum, uint8_t enAtomic,
               [[maybe_unused]] bool enSequentialWrite,
               const uint32_t matrixStrideA = 0,
               const uint32_t matrixStrideB = 0,
               [[maybe_unused]] const uint32_t matrixStrideC = 0) {
    const TCubeTiling &Cut = this->Tiling;
    const bool IsNormal = A_TYPE::layout == LayoutMode::NORMAL;
    this->computeBatch(ASCC_TENSOR(dst),
                       {LeftBatch  ? LeftBatch
                        : IsNormal ? Cut.ALayoutInfoB
                                   : Cut.BatchNum,
                        RightBatch ? RightBatch
                        : IsNormal ? Cut.BLayoutInfoB
                                   : Cut.BatchNum,
                        matrixStrideA, matrixStrideB, 0},
                       enAtomic, enPartialSum);
  }

  /// Ends a product, so that Iterate starts again. It waits for no pipe.
  ASCC_API void End() { this->IsIterating = false; }

private:
  ASCC_API bool iterate(bool Accumulates, const ascc::detail::Operand &Sums) {
    using Shape = ascc::detail::MatmulShape;
    if constexpr (Policy::Shape == Shape::SplitRows ||
                  Policy::Shape == Shape::SplitColumns)
      ascc::detail::decline(
          "a split result without a client on each vector core", true);
    if (!this->takeBlock())
      return false;
    this->checkPartialSum(Accumulates);
    this->multiply(this->Current, Accumulates, Sums);
    return true;
  }
  ASCC_API void fetch(const ascc::detail::Operand &Dst, int64_t Atomic,
                      bool IsSequential) {
    this->store(this->placeOf(Dst, this->Current, IsSequential), this->Current,
                Atomic);
  }

  int32_t LeftBatch = 0, RightBatch = 0;
};

} // namespace AscendC

#endif // ASCC_ASCEND_ADV_API_MATMUL_MATMUL_H
