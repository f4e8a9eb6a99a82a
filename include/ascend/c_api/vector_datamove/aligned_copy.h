//===- aligned_copy.h - Copies of any length --------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_C_API_VECTOR_DATAMOVE_ALIGNED_COPY_H
#define ASCC_ASCEND_C_API_VECTOR_DATAMOVE_ALIGNED_COPY_H

#include "../../ascc_detail/copies.h"

/// How a load uses the L2 cache; it changes no result.
enum class asc_load_l2_cache_mode : uint8_t {
  NORMAL_FIRST_VICTIM = 0,
  NORMAL_LAST_VICTIM = 1,
  NORMAL_PERSISTENT = 2,
  NOTALLOC_KEEP = 4,
  NOTALLOC_CLEAN = 5,
  NOTALLOC_DROP = 6
};

/// How a store uses the L2 cache; it changes no result.
enum class asc_store_l2_cache_mode : uint8_t {
  NORMAL_FIRST_VICTIM = 0,
  NORMAL_LAST_VICTIM = 1,
  NORMAL_PERSISTENT = 2,
  NOTALLOC_CLEAN = 4
};

namespace ascc::detail {

/// A cache mode, or the number that formerly stood for one.
template <typename Mode> struct CacheHint {
  ASCC_COMMON_API constexpr CacheHint(Mode) {}
  ASCC_COMMON_API constexpr CacheHint(uint8_t) {}
};

} // namespace ascc::detail

#define ASCC_INWARD ASCC_OPERAND(UB, T, dst), ASCC_OPERAND(GM, T, src)
#define ASCC_OUTWARD ASCC_OPERAND(GM, T, dst), ASCC_OPERAND(UB, T, src)

#define ASCC_CONTIGUOUS_COPY(name, to, from, operands)                         \
  template <typename T>                                                        \
  ASCC_ELEMENT_TYPES()                                                         \
  ASCC_API void name(to T *dst, from T *src, uint32_t size) {                  \
    __ascc_padded_copy({operands, 1, size, 0, 0, false, 0, 0, 0, 0});          \
  }                                                                            \
  template <typename T>                                                        \
  ASCC_ELEMENT_TYPES()                                                         \
  ASCC_API void name##_sync(to T *dst, from T *src, uint32_t size) {           \
    name(dst, src, size);                                                      \
    ascc::detail::drainPipes();                                                \
  }
/// Copies 'size' bytes from global memory to a 32-byte boundary of UB, on
/// PIPE_MTE2, and pads them to whole blocks.
ASCC_CONTIGUOUS_COPY(asc_copy_gm2ub_align, __ubuf__, __gm__, ASCC_INWARD)
/// Copies 'size' bytes from a 32-byte boundary of UB to global memory, on
/// PIPE_MTE3.
ASCC_CONTIGUOUS_COPY(asc_copy_ub2gm_align, __gm__, __ubuf__, ASCC_OUTWARD)
#undef ASCC_CONTIGUOUS_COPY

#if ASCC_HAS(CopyStridesInBytes)
/// Copies 'n_burst' runs of 'len_burst' bytes into UB on PIPE_MTE2. Strides
/// count bytes from start to start; that in UB is 'len_burst' or a multiple
/// of 32.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void asc_copy_gm2ub_align(
    __ubuf__ T *dst, __gm__ T *src, uint16_t n_burst, uint32_t len_burst,
    uint8_t left_padding_num, uint8_t right_padding_num,
    bool enable_constant_pad, ascc::detail::CacheHint<asc_load_l2_cache_mode>,
    uint64_t src_stride, uint32_t dst_stride) {
  const int64_t Gap = ascc::detail::gapInBlocks(
      "'dst_stride'", n_burst, len_burst,
      ascc::detail::bytesOf<T>(left_padding_num + right_padding_num),
      dst_stride);
  __ascc_padded_copy({ASCC_INWARD, n_burst, len_burst, Gap,
                      int64_t(src_stride) - len_burst,
                      n_burst > 1 && dst_stride == len_burst, left_padding_num,
                      right_padding_num, enable_constant_pad ? 0 : -1, 0});
}

/// Copies 'n_burst' runs of 'len_burst' bytes out of UB on PIPE_MTE3. Strides
/// count bytes from start to start; that in UB is 'len_burst' or a multiple
/// of 32.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void asc_copy_ub2gm_align(
    __gm__ T *dst, __ubuf__ T *src, uint16_t n_burst, uint32_t len_burst,
    ascc::detail::CacheHint<asc_store_l2_cache_mode>, uint64_t dst_stride,
    uint32_t src_stride) {
  __ascc_padded_copy({ASCC_OUTWARD, n_burst, len_burst,
                      n_burst > 1 ? int64_t(dst_stride) - len_burst : 0,
                      ascc::detail::gapInBlocks("'src_stride'", n_burst,
                                                len_burst, 0, src_stride),
                      src_stride == len_burst, 0, 0, 0, 0});
}
#else
/// Copies 'n_burst' runs of 'len_burst' bytes into UB on PIPE_MTE2, each padded
/// to 32 bytes. Both gaps count 32-byte blocks.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void asc_copy_gm2ub_align(__ubuf__ T *dst, __gm__ T *src,
                                   uint16_t n_burst, uint32_t len_burst,
                                   uint8_t left_padding_num,
                                   uint8_t right_padding_num, uint32_t src_gap,
                                   uint32_t dst_gap) {
  __ascc_padded_copy({ASCC_INWARD, n_burst, len_burst, dst_gap,
                      32 * int64_t{src_gap}, false, left_padding_num,
                      right_padding_num, 0, 0});
}

/// Copies 'n_burst' runs of 'len_burst' bytes out of UB on PIPE_MTE3. Both gaps
/// count 32-byte blocks.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void asc_copy_ub2gm_align(__gm__ T *dst, __ubuf__ T *src,
                                   uint16_t n_burst, uint32_t len_burst,
                                   uint8_t left_padding_num,
                                   uint8_t right_padding_num, uint32_t src_gap,
                                   uint32_t dst_gap) {
  __ascc_padded_copy({ASCC_OUTWARD, n_burst, len_burst, 32 * int64_t{dst_gap},
                      src_gap, false, left_padding_num, right_padding_num, 0,
                      0});
}
#endif
#undef ASCC_OUTWARD
#undef ASCC_INWARD

/// Sets what later calls of asc_copy_gm2ub_align pad with.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void asc_set_copy_pad_val(T pad_value) {
  ascc::detail::setPadValue(ascc::detail::bitsOf(pad_value));
}
/// The former name of asc_set_copy_pad_val, which takes the value's bits.
ASCC_API void asc_set_gm2ub_pad(uint32_t pad_val) {
  ascc::detail::setPadValue(pad_val);
}

#define ASCC_LOOP_STRIDE(name, route, loop)                                    \
  ASCC_API void name(uint64_t src_stride, uint64_t dst_stride) {               \
    ascc::detail::setLoopStrides(ascc::abi::LoopRoute::route,                  \
                                 ascc::detail::CopyLoop::loop,                 \
                                 int64_t(src_stride), int64_t(dst_stride));    \
  }
/// The bytes from one round of the inner loop around a copy in to the next.
ASCC_LOOP_STRIDE(asc_set_gm2ub_loop1_stride, IntoUB, Inner)
/// The bytes from one round of the outer loop around a copy in to the next.
ASCC_LOOP_STRIDE(asc_set_gm2ub_loop2_stride, IntoUB, Outer)
/// The bytes from one round of the inner loop around a copy out to the next.
ASCC_LOOP_STRIDE(asc_set_ub2gm_loop1_stride, OutOfUB, Inner)
/// The bytes from one round of the outer loop around a copy out to the next.
ASCC_LOOP_STRIDE(asc_set_ub2gm_loop2_stride, OutOfUB, Outer)
#undef ASCC_LOOP_STRIDE

/// Repeats every later copy into UB in two loops, until both are set to 1.
ASCC_API void asc_set_gm2ub_loop_size(uint64_t loop1_size,
                                      uint64_t loop2_size) {
  ascc::detail::setLoopCounts(ascc::abi::LoopRoute::IntoUB, int64_t(loop1_size),
                              int64_t(loop2_size));
}
/// Repeats every later copy out of UB in two loops, until both are set to 1.
ASCC_API void asc_set_ub2gm_loop_size(uint32_t loop1_size,
                                      uint32_t loop2_size) {
  ascc::detail::setLoopCounts(ascc::abi::LoopRoute::OutOfUB, loop1_size,
                              loop2_size);
}

#endif // ASCC_ASCEND_C_API_VECTOR_DATAMOVE_ALIGNED_COPY_H
