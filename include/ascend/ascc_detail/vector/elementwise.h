//===- elementwise.h - The forms of an element-wise API ---------*- C++ -*-===//
//
// An API takes a count, or a mask with repeats and strides. These arguments of
// the macros that declare its forms are lists in parentheses:
//
//   head      the template parameters
//   operands  the parameters before the count or mask
//   Params    those after the repeats
//   work      the function, the destination, both sources and the scalar
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_VECTOR_ELEMENTWISE_H
#define ASCC_ASCEND_ASCC_DETAIL_VECTOR_ELEMENTWISE_H

#include "repeats.h"

#define ASCC_COUNT_FORM(name, row, head, operands, Count, work, options)       \
  template <ASCC_LIST head>                                                    \
  ASCC_ELEMENT_TYPES(row)                                                      \
  ASCC_API void name(ASCC_LIST operands, Count count) {                        \
    __ascc_vector_map({ASCC_LIST work, count, options});                       \
  }

#define ASCC_REPEAT_FORM(Mask, name, row, head, operands, Params, Source,      \
                         work, options)                                        \
  template <ASCC_LIST head>                                                    \
  ASCC_ELEMENT_TYPES(row)                                                      \
  ASCC_API void name(ASCC_LIST operands, Mask, const uint8_t repeatTime,       \
                     ASCC_LIST Params) {                                       \
    ascc::detail::repeat<                                                      \
        isSetMask,                                                             \
        ascc::detail::Widest<                                                  \
            typename ascc::detail::ElementOf<decltype(dst)>::Type, Source>>(   \
        ASCC_LIST work, mask, repeatTime, repeatParams, options);              \
  }
#define ASCC_REPEAT_FORMS(...)                                                 \
  ASCC_REPEAT_FORM(uint64_t mask, __VA_ARGS__)                                 \
  ASCC_REPEAT_FORM(const uint64_t mask[], __VA_ARGS__)

#define ASCC_UNARY_PARAMS (const UnaryRepeatParams &repeatParams)
#define ASCC_BINARY_PARAMS (const BinaryRepeatParams &repeatParams)
#define ASCC_ONE_SOURCE(T, U)                                                  \
  (const LocalTensor<T> &dst, const LocalTensor<U> &src)
#define ASCC_TWO_SOURCES(T, U)                                                 \
  (const LocalTensor<T> &dst, const LocalTensor<U> &src0,                      \
   const LocalTensor<U> &src1)

/// All three forms of a function from two tensors of U to one of T, which has
/// to be another type.
#define ASCC_CONVERTING(name, row, Count, Name)                                \
  ASCC_COUNT_FORM(name, row, (typename T, typename U), ASCC_TWO_SOURCES(T, U), \
                  Count, ASCC_CONVERTING_WORK(Name), 0)                        \
  ASCC_REPEAT_FORMS(name, row,                                                 \
                    (typename T, typename U, bool isSetMask = true),           \
                    ASCC_TWO_SOURCES(T, U), ASCC_BINARY_PARAMS, U,             \
                    ASCC_CONVERTING_WORK(Name), 0)
#define ASCC_CONVERTING_WORK(Name)                                             \
  (ascc::detail::Converting<ASCC_FUNCTION(Name), T, U>::Function,              \
   ASCC_TENSOR(dst), ASCC_TENSOR(src0), ASCC_TENSOR(src1), 0)

namespace ascc::detail {

template <typename Tensor> struct ElementOf;
template <typename Tensor> struct ElementOf<const Tensor &> {
  using Type = typename Tensor::PrimType;
};

/// The bytes of the wider of two element types.
template <typename T, typename U>
inline constexpr size_t Widest =
    WidthOf<T> > WidthOf<U> ? WidthOf<T> : WidthOf<U>;

template <abi::ElementwiseOp F, typename To, typename From> struct Converting {
  static_assert(!__is_same(To, From), "this function converts, so its operands "
                                      "have two types [ascc-arch-support]");
  static constexpr abi::ElementwiseOp Function = F;
};

} // namespace ascc::detail

#endif // ASCC_ASCEND_ASCC_DETAIL_VECTOR_ELEMENTWISE_H
