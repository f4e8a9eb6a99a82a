//===- math_intf.h - Mathematics and activations ----------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ADV_API_MATH_INTF_H
#define ASCC_ASCEND_ADV_API_MATH_INTF_H

#include "call_helpers.h"

namespace AscendC {

// A choice of algorithm changes no result in ascc.
inline constexpr SinConfig defaultSinConfig = {};
inline constexpr CosConfig defaultCosConfig = {};

#define ASCC_ALGORITHMS(name, constant, usual, other)                          \
  enum class name##Algo{usual, other};                                         \
  struct name##Config {                                                        \
    name##Algo algo = name##Algo::usual;                                       \
  };                                                                           \
  inline constexpr name##Config constant = {};
ASCC_ALGORITHMS(Atan, defaultAtanConfig, TAYLOR_EXPANSION,
                POLYNOMIAL_APPROXIMATION)
ASCC_ALGORITHMS(Erf, defaultErfConfig, PADE_APPROXIMATION,
                SUBSECTION_POLYNOMIAL_APPROXIMATION)
ASCC_ALGORITHMS(Power, defaultPowerConfig, INTRINSIC, DOUBLE_FLOAT_TECH)
ASCC_ALGORITHMS(Tanh, DEFAULT_TANH_CONFIG, INTRINSIC, SUBSECTION_COMPENSATION)
#undef ASCC_ALGORITHMS

constexpr uint32_t FMOD_ITERATION_NUM_MAX = 11;
enum class FmodAlgo { NORMAL, ITERATION_COMPENSATION };
struct FmodConfig {
  FmodAlgo algo = FmodAlgo::NORMAL;
  uint32_t iterationNum = FMOD_ITERATION_NUM_MAX;
};
inline constexpr FmodConfig DEFAULT_FMOD_CONFIG = {};

#define ASCC_CONFIG(name, NAME, ...)                                           \
  struct name##Config {                                                        \
    bool isReuseSource = false;                                                \
    __VA_ARGS__                                                                \
  };                                                                           \
  inline constexpr name##Config DEFAULT_##NAME##_CONFIG = {};
ASCC_CONFIG(BitwiseAnd, BITWISE_AND, )
ASCC_CONFIG(BitwiseNot, BITWISE_NOT, )
ASCC_CONFIG(BitwiseOr, BITWISE_OR, )
ASCC_CONFIG(BitwiseXor, BITWISE_XOR, )
ASCC_CONFIG(Clamp, CLAMP, )
ASCC_CONFIG(Fma, FMA, )
ASCC_CONFIG(IsInf, IS_INF, )
ASCC_CONFIG(IsNan, IS_NAN, )
ASCC_CONFIG(LogicalAnd, LOGICAL_AND, )
ASCC_CONFIG(LogicalAnds, LOGICAL_ANDS, int8_t scalarTensorIndex = 1;)
ASCC_CONFIG(LogicalNot, LOGICAL_NOT, )
ASCC_CONFIG(LogicalOr, LOGICAL_OR, )
ASCC_CONFIG(LogicalOrs, LOGICAL_ORS, int8_t scalarTensorIndex = 1;)
ASCC_CONFIG(LogicalXor, LOGICAL_XOR, )
ASCC_CONFIG(Rint, RINT, )
ASCC_CONFIG(SinCos, SINCOS, )
#undef ASCC_CONFIG

} // namespace AscendC

namespace ascc::detail {

/// Which of two tensors stands for a scalar, from 1; 0 if one is no tensor.
template <typename Left, typename Right, int Index>
inline constexpr Int UniformOf =
    IsTensor<Left> && IsTensor<Right> ? Index + 1 : 0;

} // namespace ascc::detail

// Generated from the records of these APIs.
#include "math_intf.inc"

#endif // ASCC_ASCEND_ADV_API_MATH_INTF_H
