//===- cube.h - Intrinsics of the cube --------------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_INTRINSICS_CUBE_H
#define ASCC_ASCEND_ASCC_DETAIL_INTRINSICS_CUBE_H

#include "../../c_api/cube_datamove/cube_datamove.h"

namespace ascc::detail {

/// A fill repeats a 16-bit float, or the 32 bits of an integer.
template <typename Value, bool = __is_integral(Value)> struct FillValue {
  using Type = Value;
};
template <typename Value> struct FillValue<Value, true> {
  using Type = uint32_t;
};

/// Only fractals of 16-bit elements are squares, which a load can transpose.
template <typename T>
ASCC_API void loadFractalsAs(const Operand &Dst, const Operand &Src, Int First,
                             Int Count, Int SrcStride, Int DstGap,
                             bool Transposes) {
  if (Transposes && WidthOf<T> == 2)
    loadSquares<T>(Dst, Src, First, Count, SrcStride, DstGap, 0);
  else
    loadFractals(Dst, Src, First, Count, SrcStride, DstGap);
  require("'transpose'", Transposes, 0, WidthOf<T> == 2);
}

} // namespace ascc::detail

/// As asc_copy_gm2l1 with gaps, or with a 'pad_mode' as one of its relatives.
ASCC_API void copy_gm_to_cbuf(__cbuf__ void *dst, __gm__ void *src,
                              [[maybe_unused]] uint8_t sid, uint16_t n_burst,
                              uint16_t len_burst, uint16_t src_gap,
                              uint16_t dst_gap, uint8_t pad_mode = PAD_NONE) {
  ascc::detail::copyToL1(ASCC_ROUTE(L1, GM, void), pad_mode, n_burst, len_burst,
                         len_burst + dst_gap, len_burst + src_gap);
}

/// The compiler's own name for asc_set_l13d_fmatrix.
ASCC_API void set_fmatrix(uint64_t config) { asc_set_l13d_fmatrix({config}); }
/// The compiler's own name for asc_set_l13d_padding.
ASCC_API void set_padding(uint64_t config) { asc_set_l13d_padding(config); }

/// As asc_set_l0c_copy_params, with 16 bits for each argument from the lowest.
ASCC_API void set_nd_para(uint64_t config) {
  asc_set_l0c_copy_params(uint16_t(config), uint16_t(config >> 16),
                          uint16_t(config >> 32));
}

/// As asc_set_l0c2gm_config, with its arguments from bits 0, 8 and 63 on.
ASCC_API void set_fpc(uint64_t config) {
  asc_set_l0c2gm_config(config & 0xFF, config >> 8 & 0xFF, config >> 63);
}

#endif // ASCC_ASCEND_ASCC_DETAIL_INTRINSICS_CUBE_H
