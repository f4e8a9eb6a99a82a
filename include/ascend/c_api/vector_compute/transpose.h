//===- transpose.h - Transposing --------------------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_C_API_VECTOR_COMPUTE_TRANSPOSE_H
#define ASCC_ASCEND_C_API_VECTOR_COMPUTE_TRANSPOSE_H

#include "../../ascc_detail/vector/cross_lane.h"

#define ASCC_TRANSPOSE(name, then)                                             \
  template <typename T>                                                        \
  ASCC_ELEMENT_TYPES()                                                         \
  ASCC_API void name(__ubuf__ T *dst, __ubuf__ T *src) {                       \
    __ascc_transpose({ASCC_OPERAND(UB, T, dst),                                \
                      ASCC_OPERAND(UB, T, src),                                \
                      {},                                                      \
                      int64_t(ascc::abi::Transposition::Square),               \
                      1,                                                       \
                      1,                                                       \
                      16,                                                      \
                      16});                                                    \
    then;                                                                      \
  }
/// Transposes a square of 16 by 16 elements, on PIPE_V. The operands are the
/// same or apart, and lie on 32-byte boundaries.
ASCC_TRANSPOSE(asc_transpose, )
/// asc_transpose, then a wait for every pipe.
ASCC_TRANSPOSE(asc_transpose_sync, ascc::detail::drainPipes())
#undef ASCC_TRANSPOSE

/// The registers that hold the addresses of eight blocks each.
enum ub_addr8_t { VA0, VA1, VA2, VA3, VA4, VA5, VA6, VA7 };

/// Puts eight addresses on 32-byte boundaries into a register, on PIPE_V.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void asc_set_va_reg(ub_addr8_t addr, __ubuf__ T **src_array) {
  ascc::detail::setRows(addr, src_array);
}

#define ASCC_TRANSPOSE_ROWS(name, Type, then)                                  \
  ASCC_API void name(ub_addr8_t dst, ub_addr8_t src, uint8_t repeat,           \
                     uint16_t dst_stride, uint16_t src_stride) {               \
    __ascc_transpose_rows({ascc::abi::ElementType::Type,                       \
                           false,                                              \
                           dst,                                                \
                           src,                                                \
                           {},                                                 \
                           {},                                                 \
                           repeat,                                             \
                           dst_stride,                                         \
                           src_stride,                                         \
                           false,                                              \
                           false});                                            \
    then;                                                                      \
  }
/// Takes the sixteen blocks in 'src' and the next register as rows, and stores
/// their columns in those of 'dst', in each repeat, on PIPE_V. A single repeat
/// starts one stride in.
ASCC_TRANSPOSE_ROWS(asc_transto5hd_b16, U16, )
/// asc_transto5hd_b16, then a wait for every pipe.
ASCC_TRANSPOSE_ROWS(asc_transto5hd_b16_sync, U16, ascc::detail::drainPipes())
/// As asc_transto5hd_b16; each of the eight columns fills two blocks.
ASCC_TRANSPOSE_ROWS(asc_transto5hd_b32, U32, )
/// asc_transto5hd_b32, then a wait for every pipe.
ASCC_TRANSPOSE_ROWS(asc_transto5hd_b32_sync, U32, ascc::detail::drainPipes())
#undef ASCC_TRANSPOSE_ROWS

#define ASCC_TRANSPOSE_HALVES(name, then)                                      \
  ASCC_API void name(ub_addr8_t dst, ub_addr8_t src, uint8_t repeat,           \
                     uint16_t dst_stride, uint16_t src_stride,                 \
                     bool dst_high_half, bool src_high_half) {                 \
    __ascc_transpose_rows({ascc::abi::ElementType::U8,                         \
                           false,                                              \
                           dst,                                                \
                           src,                                                \
                           {},                                                 \
                           {},                                                 \
                           repeat,                                             \
                           dst_stride,                                         \
                           src_stride,                                         \
                           dst_high_half,                                      \
                           src_high_half});                                    \
    then;                                                                      \
  }
/// As asc_transto5hd_b16, from one half of each block to one half.
ASCC_TRANSPOSE_HALVES(asc_transto5hd_b8, )
/// asc_transto5hd_b8, then a wait for every pipe.
ASCC_TRANSPOSE_HALVES(asc_transto5hd_b8_sync, ascc::detail::drainPipes())
#undef ASCC_TRANSPOSE_HALVES

#endif // ASCC_ASCEND_C_API_VECTOR_COMPUTE_TRANSPOSE_H
