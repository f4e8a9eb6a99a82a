//===- mmad.h - Mmad on tensors ---------------------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_TENSOR_API_MMAD_H
#define ASCC_ASCEND_TENSOR_API_MMAD_H

#include "../ascc_detail/cube/tensor_moves.h"

namespace AscendC::Te {

enum class MmadType : uint8_t { NORMAL, MX };

/// What is fixed about a product. The first two fields change nothing.
struct MmadTrait {
  ASCC_COMMON_API constexpr MmadTrait(int32_t fmOffset = 0,
                                      bool kDirectionAlign = false,
                                      bool cmatrixSource = false,
                                      bool disableGemv = true,
                                      MmadType mmadType = MmadType::NORMAL)
      : fmOffset(fmOffset), kDirectionAlign(kDirectionAlign),
        cmatrixSource(cmatrixSource), disableGemv(disableGemv),
        mmadType(mmadType) {}

  int32_t fmOffset;
  bool kDirectionAlign, cmatrixSource, disableGemv;
  MmadType mmadType;
};

struct MmadTraitDefault {
  using TraitType = MmadTrait;
  static constexpr TraitType value = {};
};

struct ASCC_PARAMETERS MmadParams {
  ASCC_COMMON_API constexpr MmadParams() {}
  ASCC_COMMON_API constexpr MmadParams(uint16_t m, uint16_t n, uint16_t k,
                                       uint8_t unitFlag, bool cmatrixInitVal)
      : m(m), n(n), k(k), unitFlag(unitFlag), cmatrixInitVal(cmatrixInitVal) {}

  uint16_t m = 0, n = 0, k = 0;
  uint8_t unitFlag = 0;
  bool cmatrixInitVal = false;
};

struct MmadOperation {};
struct MmadOpWith {};

/// A product always has parameters bound to it, so only WithTrait counts.
template <typename Operation, typename Trait = MmadTraitDefault,
          typename With = MmadOpWith, typename WithTrait = Trait>
struct MmadTraits {
  using Fixed = WithTrait;
};

template <typename AtomType> struct MmadAtom {
  /// The same product with these sizes.
  ASCC_API constexpr MmadAtom with(const MmadParams &given) const {
    return {given};
  }

  MmadParams params;
};

/// A kind of product.
template <typename MmadOperationType, typename MmadTraitType = MmadTraitDefault>
ASCC_COMMON_API constexpr auto MakeMmad(const MmadOperationType &,
                                        const MmadTraitType & = {}) {
  return MmadAtom<MmadTraits<MmadOperationType, MmadTraitType>>{};
}

} // namespace AscendC::Te

namespace ascc::detail::te {

template <typename Atom, typename Sums, typename Left, typename Right>
ASCC_API void multiply(const Te::MmadParams &P, const Sums &Dst, const Left &A,
                       const Right &B, const Operand &Bias, bool HasBias) {
  constexpr Te::MmadTrait Fixed = Atom::Fixed::value;
  __ascc_mmad({Fixed.mmadType == Te::MmadType::MX ? abi::MmadForm::Scaled
                                                  : abi::MmadForm::Plain,
               operandOf(Dst, "dst"), operandOf(A, "fm"),
               operandOf(B, "filter"), Bias, P.m, P.n, P.k,
               P.cmatrixInitVal && !HasBias, HasBias || Fixed.cmatrixSource,
               Fixed.disableGemv, false, P.unitFlag});
}

} // namespace ascc::detail::te

namespace AscendC::Te {

#define ASCC_MULTIPLIES                                                        \
  ASCC_REQUIRES(                                                               \
      (ascc::detail::te::formOf<DstTensor>() == ascc::detail::te::Form::NZ &&  \
       ascc::detail::te::formOf<FmTensor>() == ascc::detail::te::Form::NZ &&   \
       ascc::detail::te::formOf<FilterTensor>() ==                             \
           ascc::detail::te::Form::ZN),                                        \
      "arch-support",                                                          \
      "needs 'dst' and 'fm' in the NZ pattern, and 'filter' in ZN")

/// dst = fm * filter, on top of 'dst' unless 'cmatrixInitVal', on PIPE_M.
template <typename AtomType, typename DstTensor, typename FmTensor,
          typename FilterTensor>
ASCC_MULTIPLIES ASCC_API void Mmad(const MmadAtom<AtomType> &atomMmad,
                                   const DstTensor &dst, const FmTensor &fm,
                                   const FilterTensor &filter) {
  using namespace ascc::detail;
  te::multiply<AtomType>(atomMmad.params, dst, fm, filter,
                         operandAt(ascc::abi::Memory::BT,
                                   TypeOf<typename DstTensor::valueType>, 0,
                                   "bias"),
                         false);
}
/// dst = fm * filter + bias, on PIPE_M.
template <typename AtomType, typename DstTensor, typename FmTensor,
          typename FilterTensor, typename BiasTensor>
ASCC_MULTIPLIES ASCC_REQUIRES(__is_same(typename BiasTensor::valueType,
                                        typename DstTensor::valueType),
                              "arch-support",
                              "needs a bias of the type of its sums")
    ASCC_API void Mmad(const MmadAtom<AtomType> &atomMmad, const DstTensor &dst,
                       const FmTensor &fm, const FilterTensor &filter,
                       const BiasTensor &bias) {
  ascc::detail::te::multiply<AtomType>(
      atomMmad.params, dst, fm, filter,
      ascc::detail::te::operandOf(bias, "bias"), true);
}

#undef ASCC_MULTIPLIES

} // namespace AscendC::Te

#endif // ASCC_ASCEND_TENSOR_API_MMAD_H
