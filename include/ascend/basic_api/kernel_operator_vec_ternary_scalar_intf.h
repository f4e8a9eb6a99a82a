//===- kernel_operator_vec_ternary_scalar_intf.h - Axpy ---------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_TERNARY_SCALAR_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_TERNARY_SCALAR_INTF_H

#include "../ascc_detail/vector/elementwise.h"
#include "kernel_tensor.h"

namespace AscendC {

#define ASCC_OPERANDS                                                          \
  (const LocalTensor<T> &dst, const LocalTensor<U> &src, const U &scalarValue)
#define ASCC_WORK                                                              \
  (ASCC_FUNCTION(MulAddDst), ASCC_TENSOR(dst), ASCC_TENSOR(src), {},           \
   ascc::detail::bitsOf(scalarValue))
/// dst[i] += src[i] * scalarValue on PIPE_V, for the first 'count' elements.
/// Operands lie in UB, on 32-byte boundaries.
ASCC_COUNT_FORM(Axpy, "Axpy", (typename T, typename U), ASCC_OPERANDS,
                const int32_t &, ASCC_WORK, 0)
/// The same for the elements that 'mask' picks from each repeat.
ASCC_REPEAT_FORMS(Axpy, "AxpyRepeats",
                  (typename T, typename U, bool isSetMask = true),
                  ASCC_OPERANDS, ASCC_UNARY_PARAMS, U, ASCC_WORK, 0)
#undef ASCC_WORK
#undef ASCC_OPERANDS

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_TERNARY_SCALAR_INTF_H
