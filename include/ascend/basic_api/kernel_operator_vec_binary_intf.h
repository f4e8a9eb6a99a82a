//===- kernel_operator_vec_binary_intf.h - Two sources ----------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_BINARY_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_BINARY_INTF_H

#include "../ascc_detail/vector/algorithms.h"
#include "kernel_tensor.h"

namespace ascc::detail {

/// A product may take tensors of 32-bit integers for And and Or, but count
/// halves of them.
ASCC_API Operand asLogical(Operand O) {
  if constexpr (ASCC_HAS(LogicCounts16Bits))
    O.Type = ElementType::U16;
  return O;
}

/// What 'dst = src0 + src1' assigns.
template <abi::ElementwiseOp Function, typename T> struct VectorExpression {
  Operand Src0, Src1;

  ASCC_API void assignTo(const AscendC::LocalTensor<T> &Dst) const {
    __ascc_vector_map(
        {Function, __ascc_as(Dst.Raw, "dst"), Src0, Src1, 0, Dst.GetSize(),
         Function == abi::ElementwiseOp::Div
             ? AlgorithmOptions<T, AscendC::DivAlgo::INTRINSIC>::Options
             : 0});
  }
};

} // namespace ascc::detail

// Generated from the records of these APIs.
#include "kernel_operator_vec_binary_intf.inc"

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_BINARY_INTF_H
