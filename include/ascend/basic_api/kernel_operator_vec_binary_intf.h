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
        {Function, named(Dst.Raw, "dst"), Src0, Src1, 0, Dst.GetSize(),
         Function == abi::ElementwiseOp::Div
             ? AlgorithmOptions<T, AscendC::DivAlgo::INTRINSIC>::Options
             : 0});
  }
};

} // namespace ascc::detail

namespace AscendC {

#define ASCC_WORK(Name, as)                                                    \
  (ASCC_FUNCTION(Name), as(ASCC_TENSOR(dst)), as(ASCC_TENSOR(src0)),           \
   as(ASCC_TENSOR(src1)), 0)
#define ASCC_GENERAL(name, row, Name, config, as, options)                     \
  ASCC_COUNT_FORM(name, row, (typename T ASCC_LIST config),                    \
                  ASCC_TWO_SOURCES(T, T), const int32_t &,                     \
                  ASCC_WORK(Name, as), options)                                \
  ASCC_REPEAT_FORMS(name, row "Repeats",                                       \
                    (typename T, bool isSetMask = true ASCC_LIST config),      \
                    ASCC_TWO_SOURCES(T, T), ASCC_BINARY_PARAMS, T,             \
                    ASCC_WORK(Name, ), options)
#define ASCC_BINARY(name, row, Name) ASCC_GENERAL(name, row, Name, (), , 0)
#define ASCC_OPERATOR(symbol, row, Name)                                       \
  template <typename T>                                                        \
  ASCC_ELEMENT_TYPES(row)                                                      \
  ASCC_API ascc::detail::VectorExpression<ASCC_FUNCTION(Name), T>              \
  operator symbol(const LocalTensor<T> &src0, const LocalTensor<T> &src1) {    \
    return {ASCC_TENSOR(src0), ASCC_TENSOR(src1)};                             \
  }

/// dst[i] = src0[i] + src1[i] on PIPE_V, for the first 'count' elements or
/// those that 'mask' picks from each repeat. Operands lie in UB, on 32-byte
/// boundaries.
ASCC_BINARY(Add, "Add", Add)
/// dst[i] = src0[i] - src1[i] on PIPE_V, for the first 'count' elements or
/// those that 'mask' picks from each repeat. Operands lie in UB, on 32-byte
/// boundaries.
ASCC_BINARY(Sub, "Add", Sub)
/// dst[i] = src0[i] * src1[i] on PIPE_V, for the first 'count' elements or
/// those that 'mask' picks from each repeat. Operands lie in UB, on 32-byte
/// boundaries.
ASCC_BINARY(Mul, "Mul", Mul)
/// dst[i] = max(src0[i], src1[i]) on PIPE_V, for the first 'count' elements or
/// those that 'mask' picks from each repeat. Operands lie in UB, on 32-byte
/// boundaries.
ASCC_BINARY(Max, "Max", Max)
/// dst[i] = min(src0[i], src1[i]) on PIPE_V, for the first 'count' elements or
/// those that 'mask' picks from each repeat. Operands lie in UB, on 32-byte
/// boundaries.
ASCC_BINARY(Min, "Max", Min)
/// dst[i] = src0[i] / src1[i] on PIPE_V, for the first 'count' elements or
/// those that 'mask' picks from each repeat. Operands lie in UB, on 32-byte
/// boundaries.
ASCC_GENERAL(Div, "Div", Div, (, const DivConfig &config = DEFAULT_DIV_CONFIG),
             , (ascc::detail::AlgorithmOptions<T, config.algo>::Options))
/// dst[i] = src0[i] & src1[i] on PIPE_V, for the first 'count' elements or
/// those that 'mask' picks from each repeat. Operands lie in UB, on 32-byte
/// boundaries. On dav-2201, 'count' is in 16-bit units.
ASCC_GENERAL(And, "And", And, (), ascc::detail::asLogical, 0)
/// dst[i] = src0[i] | src1[i] on PIPE_V, for the first 'count' elements or
/// those that 'mask' picks from each repeat. Operands lie in UB, on 32-byte
/// boundaries. On dav-2201, 'count' is in 16-bit units.
ASCC_GENERAL(Or, "And", Or, (), ascc::detail::asLogical, 0)

/// As Add, for every element of the tensor that it is assigned to.
ASCC_OPERATOR(+, "Add", Add)
/// As Sub, for every element of the tensor that it is assigned to.
ASCC_OPERATOR(-, "Add", Sub)
/// As Mul, for every element of the tensor that it is assigned to.
ASCC_OPERATOR(*, "Mul", Mul)
/// As Div, for every element of the tensor that it is assigned to.
ASCC_OPERATOR(/, "Div", Div)
/// As And, for every element of the tensor that it is assigned to.
ASCC_OPERATOR(&, "And", And)
/// As Or, for every element of the tensor that it is assigned to.
ASCC_OPERATOR(|, "And", Or)

/// dst[i] = max(src0[i] + src1[i], 0) on PIPE_V, for the first 'count' elements
/// or those that 'mask' picks from each repeat. Operands lie in UB, on 32-byte
/// boundaries.
ASCC_BINARY(AddRelu, "AddRelu", AddRelu)
/// dst[i] = max(src0[i] - src1[i], 0) on PIPE_V, for the first 'count' elements
/// or those that 'mask' picks from each repeat. Operands lie in UB, on 32-byte
/// boundaries.
ASCC_BINARY(SubRelu, "AddRelu", SubRelu)
/// dst[i] = src0[i] * dst[i] + src1[i] on PIPE_V, for the first 'count'
/// elements or those that 'mask' picks from each repeat. Operands lie in UB, on
/// 32-byte boundaries.
ASCC_BINARY(FusedMulAdd, "FusedMulAdd", MulDstAdd)
/// dst[i] = max(src0[i] * dst[i] + src1[i], 0) on PIPE_V, for the first 'count'
/// elements or those that 'mask' picks from each repeat. Operands lie in UB, on
/// 32-byte boundaries.
ASCC_BINARY(MulAddRelu, "MulAddRelu", MulDstAddRelu)
/// The former name of MulAddRelu.
ASCC_BINARY(FusedMulAddRelu, "MulAddRelu", MulDstAddRelu)

/// dst[i] += src0[i] * src1[i] on PIPE_V, for the first 'count' elements.
/// Operands lie in UB, on 32-byte boundaries.
ASCC_COUNT_FORM(MulAddDst, "MulAddDst", (typename T, typename U),
                ASCC_TWO_SOURCES(T, U), const int32_t &, ASCC_WORK(MulAddDst, ),
                0)
/// The same for the elements that 'mask' picks from each repeat.
ASCC_REPEAT_FORMS(MulAddDst, "MulAddDstRepeats",
                  (typename T, typename U, bool isSetMask = true),
                  ASCC_TWO_SOURCES(T, U), ASCC_BINARY_PARAMS, U,
                  ASCC_WORK(MulAddDst, ), 0)

/// dst[i] = max((src0[i] + src1[i]) * scale, 0) on PIPE_V, for the first
/// 'count' elements or those that 'mask' picks from each repeat. Operands lie
/// in UB, on 32-byte boundaries. SetDeqScale gives the scale.
ASCC_CONVERTING(AddDeqRelu, "AddDeqRelu", const int32_t &, AddDeqRelu)
/// The same, with no types given.
ASCC_REPEAT_FORMS(AddDeqRelu, "AddDeqRelu",
                  (bool isSetMask, typename T, typename U),
                  ASCC_TWO_SOURCES(T, U), ASCC_BINARY_PARAMS, U,
                  ASCC_CONVERTING_WORK(AddDeqRelu), 0)

/// dst[i] = |src0[i] - src1[i]| on PIPE_V, for the first 'count' elements.
/// Operands lie in UB, on 32-byte boundaries.
ASCC_COUNT_FORM(AbsSub, "Floats", (typename T), ASCC_TWO_SOURCES(T, T),
                const uint32_t, ASCC_WORK(AbsSub, ), 0)
/// dst[i] = e to the power of src0[i] - src1[i], computed in float on PIPE_V,
/// for the first 'count' elements. Operands lie in UB, on 32-byte boundaries.
ASCC_COUNT_FORM(ExpSub, "Floats", (typename T, typename U),
                ASCC_TWO_SOURCES(T, U), const uint32_t, ASCC_WORK(ExpSub, ), 0)

#undef ASCC_OPERATOR
#undef ASCC_BINARY
#undef ASCC_GENERAL
#undef ASCC_WORK

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_BINARY_INTF_H
