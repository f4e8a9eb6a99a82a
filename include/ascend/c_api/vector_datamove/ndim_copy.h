//===- ndim_copy.h - Copies along five axes ---------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_C_API_VECTOR_DATAMOVE_NDIM_COPY_H
#define ASCC_ASCEND_C_API_VECTOR_DATAMOVE_NDIM_COPY_H

#include "aligned_copy.h"

constexpr uint64_t ASC_DEFAULT_NDIM_PAD_COUNT_CONFIG_VALUE = 0;

/// The elements of padding before and after axes 1 to 4.
union asc_ndim_pad_count_config {
  uint64_t config = ASC_DEFAULT_NDIM_PAD_COUNT_CONFIG_VALUE;
  struct {
    uint8_t loop1_lp_count, loop1_rp_count, loop2_lp_count, loop2_rp_count;
    uint8_t loop3_lp_count, loop3_rp_count, loop4_lp_count, loop4_rp_count;
  };
};

/// Sets the padding of axes 1 to 4 for asc_ndim_copy_gm2ub.
ASCC_API void asc_set_ndim_pad_count(const asc_ndim_pad_count_config &config) {
  ascc::detail::changeSetting(ascc::abi::Setting::AxisPadding,
                              int64_t(config.config));
}

/// Sets what asc_ndim_copy_gm2ub pads with.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void asc_set_ndim_pad_value(T pad_value) {
  ascc::detail::changeSetting(ascc::abi::Setting::AxisPadValue,
                              ascc::detail::bitsOf(pad_value));
}

#define ASCC_AXIS_STRIDE(axis)                                                 \
  ASCC_API void asc_set_ndim_loop##axis##_stride(uint64_t dst_stride,          \
                                                 uint64_t src_stride) {        \
    using ascc::abi::Setting;                                                  \
    ascc::detail::changeSetting(Setting::AxisDstStride, int64_t(dst_stride),   \
                                axis);                                         \
    ascc::detail::changeSetting(Setting::AxisSrcStride, int64_t(src_stride),   \
                                axis);                                         \
  }
/// Sets the strides of one axis for asc_ndim_copy_gm2ub, in elements.
ASCC_AXIS_STRIDE(0)
ASCC_AXIS_STRIDE(1)
ASCC_AXIS_STRIDE(2)
ASCC_AXIS_STRIDE(3)
ASCC_AXIS_STRIDE(4)
#undef ASCC_AXIS_STRIDE

/// Copies to a 32-byte boundary of UB along five axes, on PIPE_MTE2. It pads
/// with the set value if 'padding_mode' is true, else with the nearest element.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void asc_ndim_copy_gm2ub(
    __ubuf__ T *dst, __gm__ T *src, uint32_t loop0_size, uint32_t loop1_size,
    uint32_t loop2_size, uint32_t loop3_size, uint32_t loop4_size,
    uint8_t loop0_lp_count, uint8_t loop0_rp_count, bool padding_mode,
    ascc::detail::CacheHint<asc_load_l2_cache_mode>) {
  using ascc::abi::Setting;
  using ascc::detail::readSetting;
  ascc::detail::NestedCopier<T> Copy(ASCC_OPERAND(UB, T, dst),
                                     ASCC_OPERAND(GM, T, src), !padding_mode,
                                     readSetting(Setting::AxisPadValue));
  const uint32_t Sizes[] = {loop0_size, loop1_size, loop2_size, loop3_size,
                            loop4_size};
  const int64_t Padding = readSetting(Setting::AxisPadding);
  for (int64_t N = 0; N < 5; ++N) {
    const int64_t Ends =
        N ? Padding >> 16 * (N - 1) : loop0_lp_count | loop0_rp_count << 8;
    Copy.engineAxis(Sizes[N], readSetting(Setting::AxisDstStride, N),
                    readSetting(Setting::AxisSrcStride, N), Ends & 0xFF,
                    Ends >> 8 & 0xFF);
  }
  Copy.copy();
}

#endif // ASCC_ASCEND_C_API_VECTOR_DATAMOVE_NDIM_COPY_H
