//===- intrinsics.h - vadd and its relatives --------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_VECTOR_INTRINSICS_H
#define ASCC_ASCEND_ASCC_DETAIL_VECTOR_INTRINSICS_H

#include "elementwise_pointers.h"

#define ASCC_BINARY(name, Name)                                                \
  template <typename T>                                                        \
  ASCC_ELEMENT_TYPES("AddRepeats")                                             \
  ASCC_API void name(__ubuf__ T *dst, __ubuf__ T *src0, __ubuf__ T *src1,      \
                     uint8_t repeat, uint8_t dstBlockStride,                   \
                     uint8_t src0BlockStride, uint8_t src1BlockStride,         \
                     uint8_t dstRepeatStride, uint8_t src0RepeatStride,        \
                     uint8_t src1RepeatStride) {                               \
    ascc::detail::mapRepeated(                                                 \
        ascc::detail::MapOf<ASCC_FUNCTION(Name), T, T, 2>, dst, src0, src1, 0, \
        repeat, dstBlockStride, src0BlockStride, src1BlockStride,              \
        dstRepeatStride, src0RepeatStride, src1RepeatStride);                  \
  }
#define ASCC_WITH_SCALAR(name, row, Name, Pointers, operands, source)          \
  template <typename T>                                                        \
  ASCC_ELEMENT_TYPES(row)                                                      \
  ASCC_API void name(ASCC_LIST operands,                                       \
                     ascc::detail::EnableIf<true, T> value, uint8_t repeat,    \
                     uint16_t dstBlockStride, uint16_t srcBlockStride,         \
                     uint16_t dstRepeatStride, uint16_t srcRepeatStride) {     \
    ascc::detail::mapRepeated(                                                 \
        ascc::detail::MapOf<ASCC_FUNCTION(Name), T, T, Pointers>, dst, source, \
        source, ascc::detail::bitsOf(value), repeat, dstBlockStride,           \
        srcBlockStride, 0, dstRepeatStride, srcRepeatStride, 0);               \
  }

/// The compiler's own name for asc_add with repeats.
ASCC_BINARY(vadd, Add)
/// The compiler's own name for asc_sub with repeats.
ASCC_BINARY(vsub, Sub)
/// The compiler's own name for asc_mul with repeats.
ASCC_BINARY(vmul, Mul)
/// The compiler's own name for asc_max with repeats.
ASCC_BINARY(vmax, Max)
/// The compiler's own name for asc_add_scalar with repeats.
ASCC_WITH_SCALAR(vadds, "AddsRepeats", Add, 1,
                 (__ubuf__ T * dst, __ubuf__ T *src), src)
/// The compiler's own name for asc_mul_scalar with repeats.
ASCC_WITH_SCALAR(vmuls, "AddsRepeats", Mul, 1,
                 (__ubuf__ T * dst, __ubuf__ T *src), src)
/// The compiler's own name for asc_duplicate with repeats.
ASCC_WITH_SCALAR(vector_dup, "DuplicateRepeats", Duplicate, 0,
                 (__ubuf__ T * dst), dst)

#undef ASCC_WITH_SCALAR
#undef ASCC_BINARY

#endif // ASCC_ASCEND_ASCC_DETAIL_VECTOR_INTRINSICS_H
