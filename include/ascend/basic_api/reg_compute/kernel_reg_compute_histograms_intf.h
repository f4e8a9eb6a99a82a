//===- kernel_reg_compute_histograms_intf.h - Histograms --------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_HISTOGRAMS_INTF_H
#define ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_HISTOGRAMS_INTF_H

#include "kernel_reg_compute_utils.h"

namespace AscendC::Reg {

/// The values 0 to 127, or 128 to 255.
enum class HistogramsBinType { BIN0, BIN1 };
/// Whether a count is of one value, or of all up to it.
enum class HistogramsType { FREQUENCY, ACCUMULATE };

/// Adds to each of the 128 counts in 'dstReg' how often its value is among the
/// lanes that 'mask' picks.
template <typename T = DefaultType, typename U = DefaultType,
          HistogramsBinType mode, HistogramsType type, typename S, typename V>
ASCC_LANES_OF(T, S)
ASCC_LANES_OF(U, V)
    ASCC_REQUIRES((ascc::detail::IsLaneOf<uint8_t, S> &&
                   ascc::detail::IsLaneOf<uint16_t, V>),
                  "arch-support", "counts uint8_t values in uint16_t")
        ASCC_REGISTER_API void Histograms(V &dstReg, const S &srcReg,
                                          const MaskReg &mask) {
  using ascc::abi::RegisterFunction;
  ascc::detail::computeRegisters(
      type == HistogramsType::FREQUENCY ? RegisterFunction::Histogram
                                        : RegisterFunction::CumulativeHistogram,
      dstReg, &srcReg, nullptr, &mask, mode == HistogramsBinType::BIN1);
}

} // namespace AscendC::Reg

#endif // ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_HISTOGRAMS_INTF_H
