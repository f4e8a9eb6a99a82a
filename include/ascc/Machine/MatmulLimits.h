//===- MatmulLimits.h - What Matmul takes -----------------------*- C++ -*-===//

#ifndef ASCC_MACHINE_MATMULLIMITS_H
#define ASCC_MACHINE_MATMULLIMITS_H

#include "ascc/Machine/CubeWork.h"

namespace ascc {

/// The sums that fill the L0C of any product.
inline constexpr int64_t MaxSums = int64_t{64} << 10;
/// The sparse indices of a row of a fractal.
inline constexpr int64_t IndexRowBytes = 8;

constexpr QuantisationInfo::Scaling scalingOf(Place Scales, bool HasScale) {
  return Scales != Place::Unused ? QuantisationInfo::Each
         : HasScale              ? QuantisationInfo::One
                                 : QuantisationInfo::None;
}

constexpr ElementType sumTypeOf(ElementType Input) {
  return isInteger(Input) ? ElementType::I32 : ElementType::F32;
}

/// The mode that stores sums as another type, if there is one.
std::optional<abi::Quantisation>
findQuantisation(ElementType From, ElementType To,
                 QuantisationInfo::Scaling Scales);

/// Each limit of the manual that a tiling breaks.
std::vector<Fault> findTilingFaults(const NpuTarget &Target,
                                    const abi::CheckTiling<int64_t> &Tiling);

Finding describeMisuse(abi::MatmulMisuse What, const Site *Where);

} // namespace ascc

#endif // ASCC_MACHINE_MATMULLIMITS_H
