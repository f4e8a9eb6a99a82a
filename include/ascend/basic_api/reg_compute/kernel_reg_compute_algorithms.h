//===- kernel_reg_compute_algorithms.h - Choices of precision ---*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_ALGORITHMS_H
#define ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_ALGORITHMS_H

#include "../../ascc_detail/vector/algorithms.h"
#include "kernel_reg_compute_utils.h"

#define ASCC_LOGARITHM(name)                                                   \
  namespace AscendC {                                                          \
  enum class name##Algo{INTRINSIC, PRECISION_1ULP_FTZ_TRUE,                    \
                        PRECISION_1ULP_FTZ_FALSE};                             \
  }                                                                            \
  template <>                                                                  \
  inline constexpr ascc::detail::Algorithms                                    \
      ascc::detail::AlgorithmsOf<AscendC::name##Algo> =                        \
          ascc::detail::AlgorithmsOf<AscendC::LnAlgo>;
ASCC_LOGARITHM(Log)
ASCC_LOGARITHM(Log2)
ASCC_LOGARITHM(Log10)
#undef ASCC_LOGARITHM

namespace AscendC::Reg {

#define ASCC_SPECIFIC_MODE(name, fields)                                       \
  using AscendC::name##Algo;                                                   \
  struct name##SpecificMode {                                                  \
    MaskMergeMode mrgMode = MaskMergeMode::ZEROING;                            \
    fields name##Algo algo = name##Algo::INTRINSIC;                            \
  };
ASCC_SPECIFIC_MODE(Exp, )
ASCC_SPECIFIC_MODE(Ln, )
ASCC_SPECIFIC_MODE(Log, )
ASCC_SPECIFIC_MODE(Log2, )
ASCC_SPECIFIC_MODE(Log10, )
ASCC_SPECIFIC_MODE(Sqrt, bool precisionMode = false;)
ASCC_SPECIFIC_MODE(Div, bool precisionMode = false;)
#undef ASCC_SPECIFIC_MODE

} // namespace AscendC::Reg

namespace ascc::detail {

template <typename Mode> constexpr bool merges(const Mode *Specific) {
  return merges(Specific->mrgMode);
}

/// Subnormal numbers count as 0, unless the algorithm says otherwise.
constexpr Int optionsOf(AscendC::Reg::MaskMergeMode) { return abi::Flushes; }
template <typename Mode> constexpr Int optionsOf(const Mode *Specific) {
  bool Keeps = AlgorithmsOf<decltype(Specific->algo)>.KeepSubnormals >>
                   unsigned(Specific->algo) &
               1;
  if constexpr (__is_same(Mode, AscendC::Reg::SqrtSpecificMode))
    Keeps |= Specific->precisionMode;
  return Keeps ? 0 : Int(abi::Flushes);
}

template <typename T>
constexpr bool takesAlgorithm(AscendC::Reg::MaskMergeMode) {
  return true;
}
template <typename T, typename Mode>
constexpr bool takesAlgorithm(const Mode *Specific) {
  return !(AlgorithmsOf<decltype(Specific->algo)>.OnlyForFloat >>
               unsigned(Specific->algo) &
           1) ||
         IsLaneOfAny<T, float, complex64>;
}

} // namespace ascc::detail

#define ASCC_ALGORITHM(mode, type)                                             \
  ASCC_REQUIRES(::ascc::detail::takesAlgorithm<type>(mode), "arch-support",    \
                "takes this algorithm only for float")

#endif // ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_ALGORITHMS_H
