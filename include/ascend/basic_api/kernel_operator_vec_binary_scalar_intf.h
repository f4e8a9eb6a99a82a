//===- kernel_operator_vec_binary_scalar_intf.h - Scalars -------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_BINARY_SCALAR_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_BINARY_SCALAR_INTF_H

#include "../ascc_detail/vector/elementwise.h"
#include "kernel_tensor.h"

namespace AscendC {

/// Leaves the type to be deduced.
using BinaryDefaultType = void;

struct BinaryConfig {
  /// If both sources are tensors, the one whose first element is the scalar.
  int8_t scalarTensorIndex = 1;
};
inline constexpr BinaryConfig DEFAULT_BINARY_CONFIG = {1};

} // namespace AscendC

namespace ascc::detail {

template <typename T> inline constexpr bool IsTensor = false;
template <typename T>
inline constexpr bool IsTensor<AscendC::LocalTensor<T>> = true;

/// Two sources, of which either may be the scalar, a value or an element of T.
template <typename T, typename First, typename Second, int ElementIndex>
struct EitherWay {
  using Tensor = AscendC::LocalTensor<T>;
  static_assert(IsTensor<First> || IsTensor<Second>,
                "one source has to be a tensor [ascc-arch-support]");
  static_assert((!IsTensor<First> || __is_same(First, Tensor)) &&
                    (!IsTensor<Second> || __is_same(Second, Tensor)),
                "a source has the wrong element type [ascc-arch-support]");
  static_assert(ElementIndex == 0 || ElementIndex == 1,
                "'scalarTensorIndex' is 0 or 1 [ascc-field-range]");
  static constexpr Int Options = !IsTensor<First> || !IsTensor<Second> ? 0
                                 : ElementIndex ? Int(abi::SecondIsElement)
                                                : Int(abi::FirstIsElement);
};

template <typename Source>
ASCC_API Operand tensorIn(const Source &S, const char *Parameter) {
  if constexpr (IsTensor<Source>)
    return __ascc_as(S.Raw, Parameter);
  else
    return {};
}

template <typename T, typename First, typename Second>
ASCC_API Int scalarIn(const First &A, const Second &B) {
  if constexpr (!IsTensor<First>)
    return bitsOf(AscendC::PrimT<T>(A));
  else if constexpr (!IsTensor<Second>)
    return bitsOf(AscendC::PrimT<T>(B));
  else
    return 0;
}

/// Without SetsMask, the mask register says how much there is to do.
template <bool SetsMask>
ASCC_API void withScalar(abi::ElementwiseOp Function, const Operand &Dst,
                         const Operand &Src, const Operand &None, Int Scalar,
                         Int Count) {
  if constexpr (SetsMask)
    __ascc_vector_map({Function, Dst, Src, None, Scalar, Count, 0});
  else
    repeat<false, uint8_t, uint8_t>(Function, Dst, Src, None, Scalar, 0, 1,
                                    AscendC::UnaryRepeatParams());
}

} // namespace ascc::detail

namespace AscendC {

/// Puts the low half of src0[i] * src1[i] into 'dst0' and the high half into
/// 'dst1' on PIPE_V, for the first 'count' elements. Operands lie in UB, on
/// 32-byte boundaries. 'dst1' is apart from the sources.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void Mull(const LocalTensor<T> &dst0, const LocalTensor<T> &dst1,
                   const LocalTensor<T> &src0, const LocalTensor<T> &src1,
                   const uint32_t count) {
  __ascc_vector_map({ASCC_FUNCTION(MulHigh), ASCC_TENSOR(dst1),
                     ASCC_TENSOR(src0), ASCC_TENSOR(src1), 0, count,
                     ascc::abi::StaysApart});
  __ascc_vector_map({ASCC_FUNCTION(Mul), ASCC_TENSOR(dst0), ASCC_TENSOR(src0),
                     ASCC_TENSOR(src1), 0, count, 0});
}

} // namespace AscendC

// Generated from the records of these APIs.
#include "kernel_operator_vec_binary_scalar_intf.inc"

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_BINARY_SCALAR_INTF_H
