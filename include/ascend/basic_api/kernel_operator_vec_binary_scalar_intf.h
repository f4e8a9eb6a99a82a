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
    return named(S.Raw, Parameter);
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
    repeat<false, 0>(Function, Dst, Src, None, Scalar, 0, 1,
                     AscendC::UnaryRepeatParams());
}

} // namespace ascc::detail

namespace AscendC {

// A product in 'ignoring' takes the count even if 'isSetMask' is false.
#define ASCC_SCALAR_OF(S, head, name, row, ignoring, Params, Counted,          \
                       Repeated, bits)                                         \
  template <ASCC_LIST head>                                                    \
  ASCC_ELEMENT_TYPES(row)                                                      \
  ASCC_API void name(const LocalTensor<T> &dst, const LocalTensor<T> &src,     \
                     const S &scalarValue, const int32_t &count) {             \
    ascc::detail::withScalar<isSetMask || (ignoring)>(                         \
        Counted, ASCC_TENSOR(dst), ASCC_TENSOR(src), {}, bits(scalarValue),    \
        count);                                                                \
  }                                                                            \
  ASCC_REPEAT_FORMS(                                                           \
      name, row "Repeats", head,                                               \
      (const LocalTensor<T> &dst, const LocalTensor<T> &src,                   \
       const S &scalarValue),                                                  \
      Params, T,                                                               \
      (Repeated, ASCC_TENSOR(dst), ASCC_TENSOR(src), {}, bits(scalarValue)),   \
      0)
#define ASCC_SCALAR_FORMS(...)                                                 \
  ASCC_SCALAR_OF(T, (typename T, bool isSetMask = true), __VA_ARGS__)          \
  ASCC_SCALAR_OF(U,                                                            \
                 (typename T, typename U, bool isSetMask = true,               \
                  ascc::detail::EnableIf<__is_same(PrimT<T>, U)> = 0),         \
                 __VA_ARGS__)
#define ASCC_SCALAR(name, row, Name)                                           \
  ASCC_SCALAR_FORMS(name, row, ASCC_HAS(ScalarOpsAlwaysCount),                 \
                    ASCC_UNARY_PARAMS, ASCC_FUNCTION(Name),                    \
                    ASCC_FUNCTION(Name), ascc::detail::bitsOf)
#define ASCC_SHIFT(name, Params, Repeated)                                     \
  ASCC_SCALAR_FORMS(name, "Shift", ASCC_HAS(ShiftsAlwaysCount), Params,        \
                    ASCC_FUNCTION(name), Repeated, int64_t)

#define ASCC_EITHER_OPERANDS                                                   \
  (const LocalTensor<E> &dst, const S &src0, const V &src1)
#define ASCC_EITHER_WORK(Function, Source)                                     \
  (Function, ASCC_TENSOR(dst), ascc::detail::tensorIn(src0, "src0"),           \
   ascc::detail::tensorIn(src1, "src1"),                                       \
   ascc::detail::scalarIn<Source>(src0, src1))
#define ASCC_EITHER_OPTIONS(Source)                                            \
  (ascc::detail::EitherWay<Source, S, V, config.scalarTensorIndex>::Options)
#define ASCC_EITHER_HEAD(when)                                                 \
  (typename T = BinaryDefaultType, bool isSetMask = true,                      \
   const BinaryConfig &config = DEFAULT_BINARY_CONFIG, typename E, typename S, \
   typename V, ascc::detail::EnableIf<(when)> = 0)
#define ASCC_EITHER_IF(when, name, row, Name)                                  \
  ASCC_COUNT_FORM(name, row, ASCC_EITHER_HEAD(when), ASCC_EITHER_OPERANDS,     \
                  const int32_t &, ASCC_EITHER_WORK(ASCC_FUNCTION(Name), E),   \
                  ASCC_EITHER_OPTIONS(E))                                      \
  ASCC_REPEAT_FORMS(name, row "Repeats", ASCC_EITHER_HEAD(when),               \
                    ASCC_EITHER_OPERANDS, ASCC_UNARY_PARAMS, E,                \
                    ASCC_EITHER_WORK(ASCC_FUNCTION(Name), E),                  \
                    ASCC_EITHER_OPTIONS(E))
#define ASCC_EITHER(...) ASCC_EITHER_IF(true, __VA_ARGS__)
// Where these forms do not exist, they must not take calls from those that do.
#define ASCC_SCALAR_OR_EITHER(name, row, Name)                                 \
  ASCC_SCALAR(name, row, Name)                                                 \
  ASCC_EITHER_IF(ASCC_HAS(EitherSourceScalar) || !ascc::detail::IsTensor<S> || \
                     ascc::detail::IsTensor<V>,                                \
                 name, row "EitherWay", Name)

/// dst[i] = src[i] + scalarValue on PIPE_V, for the first 'count' elements or
/// those that 'mask' picks from each repeat. Operands lie in UB, on 32-byte
/// boundaries. On dav-3510 the scalar may come first, or be an element of a
/// tensor.
ASCC_SCALAR_OR_EITHER(Adds, "Adds", Add)
/// dst[i] = src[i] * scalarValue on PIPE_V, for the first 'count' elements or
/// those that 'mask' picks from each repeat. Operands lie in UB, on 32-byte
/// boundaries. On dav-3510 the scalar may come first, or be an element of a
/// tensor.
ASCC_SCALAR_OR_EITHER(Muls, "Muls", Mul)
/// dst[i] = max(src[i], scalarValue) on PIPE_V, for the first 'count' elements
/// or those that 'mask' picks from each repeat. Operands lie in UB, on 32-byte
/// boundaries. On dav-3510 the scalar may come first, or be an element of a
/// tensor.
ASCC_SCALAR_OR_EITHER(Maxs, "Maxs", Max)
/// dst[i] = min(src[i], scalarValue) on PIPE_V, for the first 'count' elements
/// or those that 'mask' picks from each repeat. Operands lie in UB, on 32-byte
/// boundaries. On dav-3510 the scalar may come first, or be an element of a
/// tensor.
ASCC_SCALAR_OR_EITHER(Mins, "Maxs", Min)
/// dst[i] = src0 - src1 on PIPE_V, for the first 'count' elements or those that
/// 'mask' picks from each repeat. Operands lie in UB, on 32-byte boundaries.
/// One source is a scalar or an element of a tensor.
ASCC_EITHER(Subs, "MulsEitherWay", Sub)
/// dst[i] = src0 / src1 on PIPE_V, for the first 'count' elements or those that
/// 'mask' picks from each repeat. Operands lie in UB, on 32-byte boundaries.
/// One source is a scalar or an element of a tensor.
ASCC_EITHER(Divs, "Divs", Div)
/// dst[i] = src0 & src1 on PIPE_V, for the first 'count' elements or those that
/// 'mask' picks from each repeat. Operands lie in UB, on 32-byte boundaries.
/// One source is a scalar or an element of a tensor.
ASCC_EITHER(Ands, "Ands", And)
/// dst[i] = src0 | src1 on PIPE_V, for the first 'count' elements or those that
/// 'mask' picks from each repeat. Operands lie in UB, on 32-byte boundaries.
/// One source is a scalar or an element of a tensor.
ASCC_EITHER(Ors, "Ands", Or)
/// dst[i] = src[i], times scalarValue if it is negative, on PIPE_V, for the
/// first 'count' elements or those that 'mask' picks from each repeat. Operands
/// lie in UB, on 32-byte boundaries.
ASCC_SCALAR(LeakyRelu, "Floats", LeakyRelu)
/// dst[i] = src[i] << scalarValue on PIPE_V, for the first 'count' elements or
/// those that 'mask' picks from each repeat. Operands lie in UB, on 32-byte
/// boundaries. A signed element keeps its sign.
ASCC_SHIFT(ShiftLeft, ASCC_UNARY_PARAMS, ASCC_FUNCTION(ShiftLeft))
/// dst[i] = src[i] >> scalarValue on PIPE_V, for the first 'count' elements or
/// those that 'mask' picks from each repeat. Operands lie in UB, on 32-byte
/// boundaries. 'roundEn' adds the last bit shifted out of a signed element.
ASCC_SHIFT(ShiftRight,
           (const UnaryRepeatParams &repeatParams, bool roundEn = false),
           roundEn ? ASCC_FUNCTION(ShiftRightRound) : ASCC_FUNCTION(ShiftRight))

#define ASCC_SHIFT_BY_TENSOR(name)                                             \
  template <typename T, typename U>                                            \
  ASCC_ELEMENT_TYPES("ShiftByTensor")                                          \
  ASCC_API void name(const LocalTensor<T> &dst, const LocalTensor<T> &src0,    \
                     const LocalTensor<U> &src1, const int32_t &count) {       \
    static_assert(__is_integral(U) && __is_signed(U) &&                        \
                      sizeof(U) == sizeof(T),                                  \
                  "the shifts are signed integers as wide as what they shift " \
                  "[ascc-arch-support]");                                      \
    __ascc_vector_map({ASCC_FUNCTION(name), ASCC_TENSOR(dst),                  \
                       ASCC_TENSOR(src0), ASCC_TENSOR(src1), 0, count, 0});    \
  }
/// dst[i] = src0[i] << src1[i] on PIPE_V, for the first 'count' elements.
/// Operands lie in UB, on 32-byte boundaries.
ASCC_SHIFT_BY_TENSOR(ShiftLeft)
/// dst[i] = src0[i] >> src1[i] on PIPE_V, for the first 'count' elements.
/// Operands lie in UB, on 32-byte boundaries.
ASCC_SHIFT_BY_TENSOR(ShiftRight)

/// dst[i] = src0 * src1, from float to half with ties away from 0, on PIPE_V,
/// for the first 'count' elements. Operands lie in UB, on 32-byte boundaries.
/// One source is a scalar or an element of a tensor.
ASCC_COUNT_FORM(MulsCast, "MulsCast",
                (typename T0 = BinaryDefaultType,
                 typename T1 = BinaryDefaultType,
                 const BinaryConfig &config = DEFAULT_BINARY_CONFIG, typename E,
                 typename S, typename V),
                ASCC_EITHER_OPERANDS, const uint32_t,
                ASCC_EITHER_WORK(ASCC_FUNCTION(Mul), float),
                ASCC_EITHER_OPTIONS(float) | ascc::abi::RoundsAway)
/// dst[i] = -src[i] on PIPE_V, for the first 'count' elements. Operands lie in
/// UB, on 32-byte boundaries.
ASCC_COUNT_FORM(Neg, "Neg", (typename T), ASCC_ONE_SOURCE(T, T), const uint32_t,
                (ASCC_FUNCTION(Neg), ASCC_TENSOR(dst), ASCC_TENSOR(src), {}, 0),
                0)
/// dst[i] = src0[i], times src1[i] if it is negative, on PIPE_V, for the first
/// 'count' elements. Operands lie in UB, on 32-byte boundaries.
ASCC_COUNT_FORM(Prelu, "Floats", (typename T), ASCC_TWO_SOURCES(T, T),
                const uint32_t,
                (ASCC_FUNCTION(LeakyRelu), ASCC_TENSOR(dst), ASCC_TENSOR(src0),
                 ASCC_TENSOR(src1), 0),
                0)

/// Puts the low half of src0[i] * src1[i] into 'dst0' and the high half into
/// 'dst1' on PIPE_V, for the first 'count' elements. Operands lie in UB, on
/// 32-byte boundaries. 'dst1' is apart from the sources.
template <typename T>
ASCC_ELEMENT_TYPES("Mull")
ASCC_API void Mull(const LocalTensor<T> &dst0, const LocalTensor<T> &dst1,
                   const LocalTensor<T> &src0, const LocalTensor<T> &src1,
                   const uint32_t count) {
  __ascc_vector_map({ASCC_FUNCTION(MulHigh), ASCC_TENSOR(dst1),
                     ASCC_TENSOR(src0), ASCC_TENSOR(src1), 0, count,
                     ascc::abi::StaysApart});
  __ascc_vector_map({ASCC_FUNCTION(Mul), ASCC_TENSOR(dst0), ASCC_TENSOR(src0),
                     ASCC_TENSOR(src1), 0, count, 0});
}

#undef ASCC_SHIFT_BY_TENSOR
#undef ASCC_SCALAR_OR_EITHER
#undef ASCC_EITHER
#undef ASCC_EITHER_IF
#undef ASCC_EITHER_HEAD
#undef ASCC_EITHER_OPTIONS
#undef ASCC_EITHER_WORK
#undef ASCC_EITHER_OPERANDS
#undef ASCC_SHIFT
#undef ASCC_SCALAR
#undef ASCC_SCALAR_FORMS
#undef ASCC_SCALAR_OF

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_BINARY_SCALAR_INTF_H
