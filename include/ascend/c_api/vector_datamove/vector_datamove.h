//===- vector_datamove.h - Copies to and from UB ----------------*- C++ -*-===//

#ifndef ASCC_ASCEND_C_API_VECTOR_DATAMOVE_VECTOR_DATAMOVE_H
#define ASCC_ASCEND_C_API_VECTOR_DATAMOVE_VECTOR_DATAMOVE_H

#include "../../ascc_detail/copies.h"
#include "aligned_copy.h"
#include "ndim_copy.h"

#define ASCC_COPY(To, From, ...)                                               \
  __ascc_copy({ASCC_OPERAND(To, void, dst), ASCC_OPERAND(From, void, src),     \
               __VA_ARGS__})

#define ASCC_CONTIGUOUS_COPY(name, to, To, from, From)                         \
  ASCC_API void name(to void *dst, from void *src, uint32_t size) {            \
    ASCC_COPY(To, From, 1, size, 0, 0, 32);                                    \
  }                                                                            \
  ASCC_API void name##_sync(to void *dst, from void *src, uint32_t size) {     \
    name(dst, src, size);                                                      \
    ascc::detail::drainPipes();                                                \
  }

#define ASCC_GAPPED_COPY(name, to, To, from, From)                             \
  ASCC_API void name(to void *dst, from void *src, uint16_t n_burst,           \
                     uint16_t len_burst, uint16_t src_gap, uint16_t dst_gap) { \
    ascc::detail::copyBlocks(ASCC_OPERAND(To, void, dst),                      \
                             ASCC_OPERAND(From, void, src), n_burst,           \
                             len_burst, dst_gap, src_gap);                     \
  }

/// Copies 'size' bytes, a multiple of 32, from global memory to UB on
/// PIPE_MTE2. 'dst' lies on a 32-byte boundary.
ASCC_CONTIGUOUS_COPY(asc_copy_gm2ub, __ubuf__, UB, __gm__, GM)
/// Copies 'size' bytes, a multiple of 32, from UB to global memory on
/// PIPE_MTE3. 'src' lies on a 32-byte boundary.
ASCC_CONTIGUOUS_COPY(asc_copy_ub2gm, __gm__, GM, __ubuf__, UB)
/// Copies 'size' bytes, a multiple of 32, within UB on PIPE_V. The operands lie
/// on 32-byte boundaries.
ASCC_CONTIGUOUS_COPY(asc_copy_ub2ub, __ubuf__, UB, __ubuf__, UB)

/// Copies 'n_burst' runs within UB on PIPE_V, counted in 32-byte blocks. The
/// operands lie on 32-byte boundaries.
ASCC_GAPPED_COPY(asc_copy_ub2ub, __ubuf__, UB, __ubuf__, UB)

#if ASCC_HAS(CopyStridesInBytes)
/// Copies 'n_burst' runs from global memory to UB on PIPE_MTE2. Strides go from
/// start to start, and everything counts bytes. 'dst' lies on a 32-byte
/// boundary.
ASCC_API void asc_copy_gm2ub(__ubuf__ void *dst, __gm__ void *src,
                             uint16_t n_burst, uint16_t len_burst,
                             uint16_t src_stride, uint16_t dst_stride) {
  ASCC_COPY(UB, GM, n_burst, len_burst, dst_stride, src_stride, 1);
}
/// Copies 'n_burst' runs from UB to global memory on PIPE_MTE3. Strides go from
/// start to start, and everything counts bytes. 'src' lies on a 32-byte
/// boundary.
ASCC_API void asc_copy_ub2gm(__gm__ void *dst, __ubuf__ void *src,
                             uint16_t n_burst, uint16_t len_burst,
                             uint16_t dst_stride, uint16_t src_stride) {
  ASCC_COPY(GM, UB, n_burst, len_burst, dst_stride, src_stride, 1);
}
#else
/// Copies 'n_burst' runs from global memory to UB on PIPE_MTE2, counted in
/// 32-byte blocks. 'dst' lies on a 32-byte boundary.
ASCC_GAPPED_COPY(asc_copy_gm2ub, __ubuf__, UB, __gm__, GM)
/// Copies 'n_burst' runs from UB to global memory on PIPE_MTE3, counted in
/// 32-byte blocks. 'src' lies on a 32-byte boundary.
ASCC_GAPPED_COPY(asc_copy_ub2gm, __gm__, GM, __ubuf__, UB)
#endif

#undef ASCC_GAPPED_COPY
#undef ASCC_CONTIGUOUS_COPY
#undef ASCC_COPY

#endif // ASCC_ASCEND_C_API_VECTOR_DATAMOVE_VECTOR_DATAMOVE_H
