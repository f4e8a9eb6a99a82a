//===- kernel_operator_vec_unary_intf.h - One source ------------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_UNARY_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_UNARY_INTF_H

#include "../ascc_detail/vector/algorithms.h"
#include "kernel_tensor.h"

namespace AscendC {

#define ASCC_UNARY(name, row, config, options)                                 \
  ASCC_COUNT_FORM(                                                             \
      name, row, (typename T ASCC_LIST config), ASCC_ONE_SOURCE(T, T),         \
      const int32_t &,                                                         \
      (ASCC_FUNCTION(name), ASCC_TENSOR(dst), ASCC_TENSOR(src), {}, 0),        \
      options)                                                                 \
  ASCC_REPEAT_FORMS(                                                           \
      name, row "Repeats",                                                     \
      (typename T, bool isSetMask = true ASCC_LIST config),                    \
      ASCC_ONE_SOURCE(T, T), ASCC_UNARY_PARAMS, T,                             \
      (ASCC_FUNCTION(name), ASCC_TENSOR(dst), ASCC_TENSOR(src), {}, 0),        \
      options)
#define ASCC_CONFIGURED(name, row, NAME)                                       \
  ASCC_UNARY(name, row,                                                        \
             (, const name##Config &config = DEFAULT_##NAME##_CONFIG),         \
             (ascc::detail::AlgorithmOptions<T, config.algo>::Options))

/// dst[i] = |src[i]| on PIPE_V, for the first 'count' elements or those that
/// 'mask' picks from each repeat. Operands lie in UB, on 32-byte boundaries.
ASCC_UNARY(Abs, "Abs", (), 0)
/// The modulus of each complex number on PIPE_V, for the first 'count'
/// elements. Operands lie in UB, on 32-byte boundaries.
ASCC_COUNT_FORM(Abs, "AbsOfComplex", (typename T, typename U),
                ASCC_ONE_SOURCE(T, U), const int32_t &,
                (ASCC_FUNCTION(Abs), ASCC_TENSOR(dst), ASCC_TENSOR(src), {}, 0),
                0)
/// dst[i] = max(src[i], 0) on PIPE_V, for the first 'count' elements or those
/// that 'mask' picks from each repeat. Operands lie in UB, on 32-byte
/// boundaries.
ASCC_UNARY(Relu, "Relu", (), 0)
/// dst[i] = ~src[i] on PIPE_V, for the first 'count' elements or those that
/// 'mask' picks from each repeat. Operands lie in UB, on 32-byte boundaries.
ASCC_UNARY(Not, "Not", (), 0)
/// dst[i] = e to the power of src[i] on PIPE_V, for the first 'count' elements
/// or those that 'mask' picks from each repeat. Operands lie in UB, on 32-byte
/// boundaries.
ASCC_CONFIGURED(Exp, "Floats", EXP)
template <typename T, uint8_t taylorExpandLevel, bool isReuseSource = false,
          typename Last>
ASCC_NOT_MODELLED("with a Taylor expansion") void
Exp(const LocalTensor<T> &dst, const LocalTensor<T> &src, Last calCount);
/// dst[i] = the natural logarithm of src[i] on PIPE_V, for the first 'count'
/// elements or those that 'mask' picks from each repeat. Operands lie in UB, on
/// 32-byte boundaries.
ASCC_CONFIGURED(Ln, "Floats", LN)
/// dst[i] = 1 / src[i] on PIPE_V, for the first 'count' elements or those that
/// 'mask' picks from each repeat. Operands lie in UB, on 32-byte boundaries.
ASCC_CONFIGURED(Reciprocal, "Reciprocal", RECIPROCAL)
/// dst[i] = sqrt(src[i]) on PIPE_V, for the first 'count' elements or those
/// that 'mask' picks from each repeat. Operands lie in UB, on 32-byte
/// boundaries.
ASCC_CONFIGURED(Sqrt, "Floats", SQRT)
/// dst[i] = 1 / sqrt(src[i]) on PIPE_V, for the first 'count' elements or those
/// that 'mask' picks from each repeat. Operands lie in UB, on 32-byte
/// boundaries.
ASCC_CONFIGURED(Rsqrt, "Floats", RSQRT)

#undef ASCC_CONFIGURED
#undef ASCC_UNARY

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_UNARY_INTF_H
