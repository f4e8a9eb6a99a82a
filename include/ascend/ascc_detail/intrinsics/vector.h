//===- vector.h - Intrinsics of the vector unit -----------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_INTRINSICS_VECTOR_H
#define ASCC_ASCEND_ASCC_DETAIL_INTRINSICS_VECTOR_H

#include "../../c_api/vector_compute/vector_compute.h"
#include "../../c_api/vector_datamove/vector_datamove.h"

/// The compiler's own name for asc_shiftright and asc_shiftright_round.
template <typename T>
ASCC_API void vshr(__ubuf__ T *dst, __ubuf__ T *src, int32_t value,
                   uint8_t repeat, uint16_t dst_block_stride,
                   uint16_t src_block_stride, uint16_t dst_repeat_stride,
                   uint16_t src_repeat_stride, bool rounds = false) {
  if constexpr (__is_signed(T))
    if (rounds)
      return asc_shiftright_round(dst, src, value, repeat, dst_block_stride,
                                  src_block_stride, dst_repeat_stride,
                                  src_repeat_stride);
  asc_shiftright(dst, src, value, repeat, dst_block_stride, src_block_stride,
                 dst_repeat_stride, src_repeat_stride);
}

/// The compiler's own name for asc_repeat_reduce_sum.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void vcadd(__ubuf__ T *dst, __ubuf__ T *src, uint8_t repeat,
                    uint16_t dst_repeat_stride, uint16_t src_block_stride,
                    uint16_t src_repeat_stride, bool accumulates = false) {
  __ascc_decline({"a sum in the accumulator", accumulates});
  asc_repeat_reduce_sum(dst, src, repeat, dst_repeat_stride, src_block_stride,
                        src_repeat_stride);
}

#define ASCC_EXTREME(name, function)                                           \
  template <typename T>                                                        \
  ASCC_ELEMENT_TYPES()                                                         \
  ASCC_API void name(__ubuf__ T *dst, __ubuf__ T *src, uint8_t repeat,         \
                     uint16_t dst_repeat_stride, uint16_t src_block_stride,    \
                     uint16_t src_repeat_stride,                               \
                     Order_t order = VALUE_INDEX) {                            \
    ascc::detail::reduce(                                                      \
        ascc::abi::Reduction::function, ascc::abi::ReduceScope::Repeat,        \
        ascc::abi::ReduceOutput(order), ASCC_OPERAND(UB, T, dst),              \
        ASCC_OPERAND(UB, T, src), ascc::detail::maskedRepeats(repeat),         \
        dst_repeat_stride, {src_block_stride, src_repeat_stride});             \
  }
/// The greatest element of each repeat, its first lane, or both, on PIPE_V.
ASCC_EXTREME(vcmax, Max)
/// The least element of each repeat, its first lane, or both, on PIPE_V.
ASCC_EXTREME(vcmin, Min)
#undef ASCC_EXTREME

/// As Select under SetVectorMask, with the number of a SELMODE. In mode 1,
/// 'src1' has the bits, and the compare register the scalar.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void vsel(__ubuf__ T *dst, __ubuf__ T *src0, __ubuf__ void *src1,
                   uint8_t repeat, uint8_t dst_block_stride,
                   uint8_t src0_block_stride, uint8_t src1_block_stride,
                   uint8_t dst_repeat_stride, uint8_t src0_repeat_stride,
                   uint8_t src1_repeat_stride, uint8_t mode = 0) {
  using namespace ascc::detail;
  const bool HasScalar = mode == Int(ascc::abi::SelectMode::WithScalar);
  const Strides OfSrc0{src0_block_stride, src0_repeat_stride};
  __ascc_select(
      {ASCC_OPERAND(UB, T, dst),
       HasScalar ? ASCC_OPERAND(UB, uint8_t, src1) : Operand{},
       HasScalar
           ? oneSource(ASCC_OPERAND(UB, T, src0), 0, OfSrc0,
                       ascc::abi::Uniform::Register)
           : twoSources(ASCC_OPERAND(UB, T, src0), ASCC_OPERAND(UB, T, src1),
                        OfSrc0, {src1_block_stride, src1_repeat_stride}),
       mode,
       maskedRepeats(repeat),
       {dst_block_stride, dst_repeat_stride}});
}

/// As asc_gather, with the address of the source as a number.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void vgather(__ubuf__ T *dst, __ubuf__ uint32_t *src_offset,
                      uint32_t src, uint16_t dst_repeat_stride,
                      uint8_t repeat) {
  // The address need not be that of a block.
  __ascc_gather({ascc::abi::GatherKind::Elements,
                 ASCC_OPERAND(UB, T, dst),
                 ascc::detail::inUB("src", ascc::detail::TypeOf<T>,
                                    (__ubuf__ void *)uint64_t(src / 32 * 32)),
                 ASCC_OPERAND(UB, uint32_t, src_offset),
                 src % 32,
                 ascc::detail::maskedRepeats(repeat),
                 {1, dst_repeat_stride}});
}

/// As asc_gather_datablock, with the address of the source as a number.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void vgatherb(__ubuf__ T *dst, __ubuf__ uint32_t *src_offset,
                       uint32_t src, uint16_t dst_repeat_stride,
                       uint8_t dst_block_stride, uint8_t repeat) {
  asc_gather_datablock(dst, (__ubuf__ T *)uint64_t(src), src_offset,
                       dst_repeat_stride, dst_block_stride, repeat);
}

/// As GatherMask, on PIPE_V. In counter mode, the mask is the length of each
/// repeat.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void vreducev2(__ubuf__ T *dst, __ubuf__ T *src0, __ubuf__ void *src1,
                        uint16_t repeat, uint8_t src0_block_stride,
                        uint8_t pattern_mode, uint16_t src0_repeat_stride,
                        uint8_t src1_repeat_stride) {
  constexpr int64_t AsMaskModeSays = -1;
  __ascc_gather_mask(
      {ASCC_OPERAND(UB, T, dst),
       ASCC_OPERAND(UB, T, src0),
       pattern_mode ? ascc::detail::Operand{} : ASCC_OPERAND(UB, T, src1),
       pattern_mode,
       AsMaskModeSays,
       0,
       repeat,
       {src0_block_stride, src0_repeat_stride},
       src1_repeat_stride});
}

/// How many elements the last vreducev2 kept. It waits for that.
ASCC_API int64_t get_rsvd_cnt() {
  return __ascc_read_result({ascc::abi::Result::Kept, true});
}

/// As asc_mrgsort4. 'lengths' has 16 bits for each list. 'config' has the
/// repeats in bits 0 to 7, the valid lists in 8 to 11, and in 12 whether to
/// stop when one is exhausted.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void vmrgsort4(__ubuf__ T *dst, __ubuf__ T *src[], uint64_t lengths,
                        uint64_t config) {
  asc_mrgsort4(dst, src, uint8_t(config), uint16_t(lengths),
               uint16_t(lengths >> 16), uint16_t(lengths >> 32),
               uint16_t(lengths >> 48), config >> 12 & 1, config >> 8 & 15);
}

/// As asc_set_va_reg, with the addresses as numbers.
ASCC_API void set_va_reg_sb(ub_addr8_t addr, const uint64_t *src_array) {
  __ubuf__ uint8_t *Rows[8];
  for (int Row = 0; Row < 8; ++Row)
    Rows[Row] = (__ubuf__ uint8_t *)src_array[Row];
  asc_set_va_reg(addr, Rows);
}

/// The compiler's own name for asc_set_deq_scale.
ASCC_API void set_deqscale(half scale) { asc_set_deq_scale(scale); }

#endif // ASCC_ASCEND_ASCC_DETAIL_INTRINSICS_VECTOR_H
