//===- algorithms.h - The choices of precision ------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_VECTOR_ALGORITHMS_H
#define ASCC_ASCEND_ASCC_DETAIL_VECTOR_ALGORITHMS_H

#include "elementwise.h"

namespace ascc::detail {

/// The sets have a bit for each algorithm, by its number.
struct Algorithms {
  unsigned KeepSubnormals, OnlyForFloat = 0, OnlyForHalf = 0;
};
template <typename Algorithm> inline constexpr Algorithms AlgorithmsOf = {};

template <typename T, auto Algorithm> struct AlgorithmOptions {
  static constexpr Algorithms All = AlgorithmsOf<decltype(Algorithm)>;
  static constexpr unsigned Own = 1U << unsigned(Algorithm);
  static_assert(Own == 1 || ASCC_HAS(PrecisionAlgorithms),
                "only dav-3510 has a choice of algorithms [ascc-arch-support]");
  static_assert((!(Own & All.OnlyForFloat) ||
                 __is_same(typename Primitive<T>::Type, float)) &&
                    (!(Own & All.OnlyForHalf) ||
                     __is_same(typename Primitive<T>::Type, half)),
                "this algorithm does not take this type [ascc-arch-support]");
  static constexpr Int Options =
      ASCC_HAS(PrecisionAlgorithms) && !(Own & All.KeepSubnormals)
          ? Int(abi::Flushes)
          : 0;
};

} // namespace ascc::detail

#define ASCC_ALGORITHMS(name, NAME, others, ...)                               \
  namespace AscendC {                                                          \
  enum class name##Algo{INTRINSIC, ASCC_LIST others};                          \
  struct name##Config {                                                        \
    name##Algo algo = name##Algo::INTRINSIC;                                   \
  };                                                                           \
  inline constexpr name##Config DEFAULT_##NAME##_CONFIG = {};                  \
  }                                                                            \
  template <>                                                                  \
  inline constexpr ascc::detail::Algorithms                                    \
      ascc::detail::AlgorithmsOf<AscendC::name##Algo> = {__VA_ARGS__};
#define ASCC_OF_POWERS(name, NAME)                                             \
  ASCC_ALGORITHMS(name, NAME,                                                  \
                  (PRECISION_1ULP_FTZ_TRUE, PRECISION_1ULP_FTZ_FALSE), 0b100)
#define ASCC_OF_ROOTS(name, NAME)                                              \
  ASCC_ALGORITHMS(name, NAME,                                                  \
                  (FAST_INVERSE, PRECISION_1ULP_FTZ_TRUE,                      \
                   PRECISION_0ULP_FTZ_FALSE, PRECISION_1ULP_FTZ_FALSE),        \
                  0b11010, 0b01010, 0b10000)

ASCC_OF_POWERS(Exp, EXP)
ASCC_OF_POWERS(Ln, LN)
ASCC_OF_POWERS(Reciprocal, RECIPROCAL)
ASCC_OF_ROOTS(Sqrt, SQRT)
ASCC_OF_ROOTS(Rsqrt, RSQRT)
ASCC_ALGORITHMS(Div, DIV,
                (DIFF_COMPENSATION, PRECISION_1ULP_FTZ_TRUE,
                 PRECISION_0ULP_FTZ_TRUE, PRECISION_0ULP_FTZ_FALSE,
                 PRECISION_1ULP_FTZ_FALSE),
                0b110000, 0b011010)

#undef ASCC_OF_ROOTS
#undef ASCC_OF_POWERS
#undef ASCC_ALGORITHMS

#endif // ASCC_ASCEND_ASCC_DETAIL_VECTOR_ALGORITHMS_H
