//===- kernel_operator_vec_mulcast_intf.h - MulCast -------------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_MULCAST_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_MULCAST_INTF_H

#include "../ascc_detail/vector/elementwise.h"
#include "kernel_tensor.h"

namespace AscendC {

/// dst[i] = src0[i] * src1[i], rounded to the type of 'dst' and saturated, on
/// PIPE_V, for the first 'count' elements or those that 'mask' picks from each
/// repeat. Operands lie in UB, on 32-byte boundaries.
ASCC_CONVERTING(MulCast, "MulCast", uint32_t, Mul)

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_MULCAST_INTF_H
