//===- kernel_reg_compute_vec_duplicate_intf.h - Duplicate ------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_VEC_DUPLICATE_INTF_H
#define ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_VEC_DUPLICATE_INTF_H

#include "kernel_reg_compute_utils.h"

namespace AscendC::Reg {

/// Puts 'scalarValue' into every lane.
template <typename T = DefaultType, typename U, typename S,
          typename Element = typename S::ActualT>
ASCC_ELEMENT_TYPES()
ASCC_LANES_OF(T, S) ASCC_REGISTER_API void Duplicate(S &dstReg, U scalarValue) {
  ascc::detail::mapRegisters<ascc::abi::ElementwiseOp::Duplicate>(
      dstReg, nullptr, nullptr, nullptr,
      ascc::detail::laneBitsOf<S>(scalarValue));
}

/// Puts 'scalarValue' into the lanes that 'mask' picks. The others become 0, or
/// keep their values with MERGING.
template <typename T = DefaultType, MaskMergeMode mode = MaskMergeMode::ZEROING,
          typename U, typename S, typename Element = typename S::ActualT,
          ascc::detail::EnableIf<!ascc::detail::IsRegister<U>> = 0>
ASCC_ELEMENT_TYPES()
ASCC_LANES_OF(T, S) ASCC_REGISTER_API void Duplicate(S &dstReg, U scalarValue,
                                                     const MaskReg &mask) {
  ascc::detail::mapRegisters<ascc::abi::ElementwiseOp::Duplicate, 0,
                             ascc::detail::merges(mode)>(
      dstReg, nullptr, nullptr, &mask,
      ascc::detail::laneBitsOf<S>(scalarValue));
}

/// Puts the first lane of 'srcReg' into the lanes that 'mask' picks. The others
/// become 0, or keep their values with MERGING.
template <typename T = DefaultType, HighLowPart pos = HighLowPart::LOWEST,
          MaskMergeMode mode = MaskMergeMode::ZEROING, typename S,
          typename Element = typename S::ActualT>
ASCC_ELEMENT_TYPES()
ASCC_LANES_OF(T, S) ASCC_REGISTER_API void Duplicate(S &dstReg, const S &srcReg,
                                                     const MaskReg &mask) {
  ascc::detail::broadcastLane(dstReg, srcReg, mask, pos == HighLowPart::HIGHEST,
                              ascc::detail::merges(mode));
}

} // namespace AscendC::Reg

// The compiler's own names for the modes of MaskMergeMode.
inline constexpr auto MODE_MERGING = AscendC::Reg::MaskMergeMode::MERGING;
inline constexpr auto MODE_ZEROING = AscendC::Reg::MaskMergeMode::ZEROING;

/// The compiler's own name for Reg::Duplicate of a scalar.
template <typename S, typename U, typename = typename S::ActualT>
ASCC_REGISTER_API void vdup(S &dst, U value, vector_bool &mask,
                            AscendC::Reg::MaskMergeMode mode) {
  if (mode == MODE_MERGING)
    AscendC::Reg::Duplicate<AscendC::Reg::DefaultType, MODE_MERGING>(dst, value,
                                                                     mask);
  else
    AscendC::Reg::Duplicate(dst, value, mask);
}

#endif // ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_VEC_DUPLICATE_INTF_H
