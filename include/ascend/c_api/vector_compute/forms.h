//===- forms.h - The forms of an element-wise function ----------*- C++ -*-===//
//
// Each has one with a count, its '_sync' twin, which then waits for every pipe,
// and one with repeats and strides, which takes the mask from its register.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_C_API_VECTOR_COMPUTE_FORMS_H
#define ASCC_ASCEND_C_API_VECTOR_COMPUTE_FORMS_H

#include "../../ascc_detail/vector/elementwise_pointers.h"

#define ASCC_FORMS(name, operands, arguments, strides, steps)                  \
  ASCC_API void name(ASCC_LIST operands, uint32_t count) {                     \
    ascc::detail::mapCounted(ASCC_LIST arguments, count);                      \
  }                                                                            \
  ASCC_API void name##_sync(ASCC_LIST operands, uint32_t count) {              \
    ascc::detail::mapCounted(ASCC_LIST arguments, count);                      \
    ascc::detail::drainPipes();                                                \
  }                                                                            \
  ASCC_API void name(ASCC_LIST operands, uint8_t repeat, ASCC_LIST strides) {  \
    ascc::detail::mapRepeated(ASCC_LIST arguments, repeat, ASCC_LIST steps);   \
  }

#define ASCC_ONE_POINTER(Stride, name, operands, map, scalar)                  \
  ASCC_FORMS(name, operands,                                                   \
             (ascc::detail::MapOf<ASCC_LIST map>, dst, src, src, scalar),      \
             (uint16_t dst_block_stride, uint16_t src_block_stride,            \
              Stride dst_repeat_stride, Stride src_repeat_stride),             \
             (dst_block_stride, src_block_stride, 0, dst_repeat_stride,        \
              src_repeat_stride, 0))
#define ASCC_UNARY_WITH(Stride, name, To, From, Name, scalar, options)         \
  ASCC_ONE_POINTER(Stride, name, (__ubuf__ To * dst, __ubuf__ From * src),     \
                   (ASCC_FUNCTION(Name), To, From, 1, options), scalar)

#endif // ASCC_ASCEND_C_API_VECTOR_COMPUTE_FORMS_H
