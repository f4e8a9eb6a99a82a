//===- deq_scale.h - The scale of dequantisation ----------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_VECTOR_DEQ_SCALE_H
#define ASCC_ASCEND_ASCC_DETAIL_VECTOR_DEQ_SCALE_H

#include "../operands.h"

/// The number of scales in a table: one for each lane of a block.
constexpr uint32_t ASC_VDEQ_SIZE = 16;

namespace ascc::detail {

ASCC_API uint64_t linearScale(float Scale, int16_t Offset, bool IsSigned) {
  return uint64_t(bitsOf(Scale)) | (uint64_t(Offset) & 0x1FF) << 37 |
         uint64_t(IsSigned) << 46;
}

ASCC_API void setScales(Operand Table, const float Scales[],
                        const int16_t Offsets[], const bool AreSigned[]) {
  const Int Start = Table.Address;
  for (uint32_t Lane = 0; Lane < ASC_VDEQ_SIZE; ++Lane) {
    __ascc_scalar_access({Table, /*Writes=*/true, /*IsReference=*/false, 0});
    *__builtin_bit_cast(__ubuf__ uint64_t *, Table.Address) =
        linearScale(Scales[Lane], Offsets[Lane], AreSigned[Lane]);
    Table.Address += sizeof(uint64_t);
    Table.Extent -= sizeof(uint64_t);
  }
  __ascc_set_scale({abi::ScaleKind::Table, Start});
}

} // namespace ascc::detail

/// Sets the scale of conversions from int32_t to half.
ASCC_API void asc_set_deq_scale(half scale) {
  __ascc_set_scale({ascc::abi::ScaleKind::Half, ascc::detail::bitsOf(scale)});
}
/// Sets the scale and offset of asc_deq_int162b8, and whether its results have
/// a sign.
ASCC_API void asc_set_deq_scale(float scale, int16_t offset, bool sign_mode) {
  __ascc_set_scale(
      {ascc::abi::ScaleKind::Linear,
       int64_t(ascc::detail::linearScale(scale, offset, sign_mode))});
}
/// The same for each lane of a block. It writes 128 bytes to 'tmp' on PIPE_S,
/// which asc_vdeq_int162b8 then reads.
ASCC_API void asc_set_deq_scale(__ubuf__ uint64_t *tmp, const float scale_arr[],
                                const int16_t offset_arr[],
                                const bool sign_mode_arr[]) {
  ascc::detail::setScales(ASCC_OPERAND(UB, uint64_t, tmp), scale_arr,
                          offset_arr, sign_mode_arr);
}

#endif // ASCC_ASCEND_ASCC_DETAIL_VECTOR_DEQ_SCALE_H
