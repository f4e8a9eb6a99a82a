//===- to_l0.h - Loads into L0A and L0B -------------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_C_API_CUBE_DATAMOVE_TO_L0_H
#define ASCC_ASCEND_C_API_CUBE_DATAMOVE_TO_L0_H

#include "../../ascc_detail/cube/img2col.h"
#include "../../ascc_detail/cube/load_2d.h"
#include "forms.h"

#define ASCC_FRACTALS(name, to, To, from, From)                                \
  ASCC_WITH_SYNC(ASCC_TYPED(), name,                                           \
                 (to T * dst, from T * src, uint16_t start_index,              \
                  uint8_t repeat, uint16_t src_stride, uint16_t dst_gap),      \
                 loadFractals(ASCC_ROUTE(To, From, T), start_index, repeat,    \
                              src_stride, dst_gap))
/// Loads 'repeat' fractals from global memory to a 512-byte boundary of L0A, on
/// PIPE_MTE2.
ASCC_FRACTALS(asc_copy_gm2l0a, __ca__, L0A, __gm__, GM)
/// Loads 'repeat' fractals from global memory to a 512-byte boundary of L0B, on
/// PIPE_MTE2.
ASCC_FRACTALS(asc_copy_gm2l0b, __cb__, L0B, __gm__, GM)

#define ASCC_RECTANGLE(name, to, To, load)                                     \
  ASCC_WITH_SYNC(                                                              \
      ASCC_TYPED(Load2DV2), name,                                              \
      (to T * dst, __cbuf__ T * src, uint16_t m_start_position,                \
       uint16_t k_start_position, uint8_t m_step, uint8_t k_step,              \
       int16_t src_stride, uint16_t dst_stride),                               \
      load(ASCC_ROUTE(To, L1, T), {m_start_position, k_start_position, m_step, \
                                   k_step, src_stride, dst_stride}))
/// Loads a rectangle of fractals from L1 to a 512-byte boundary of L0A, on
/// PIPE_MTE1.
ASCC_RECTANGLE(asc_copy_l12l0a, __ca__, L0A, loadRectangle)
/// Loads a rectangle of fractals from L1 to a 512-byte boundary of L0B, on
/// PIPE_MTE1.
ASCC_RECTANGLE(asc_copy_l12l0b, __cb__, L0B, loadRectangle)
/// Transposes a rectangle of fractals from L1 to a 512-byte boundary of L0A, on
/// PIPE_MTE1.
ASCC_RECTANGLE(asc_copy_l12l0a_transpose, __ca__, L0A, transposeRectangle<T>)
/// Transposes a rectangle of fractals from L1 to a 512-byte boundary of L0B, on
/// PIPE_MTE1.
ASCC_RECTANGLE(asc_copy_l12l0b_transpose, __cb__, L0B, transposeRectangle<T>)
#undef ASCC_RECTANGLE

#define ASCC_SQUARES(name, to, To)                                             \
  ASCC_WITH_SYNC(                                                              \
      ASCC_TYPED(), name,                                                      \
      (to T * dst, __cbuf__ T * src, uint16_t index_id, uint8_t repeat,        \
       uint16_t src_stride, uint16_t dst_gap, bool enable_addr_decrement,      \
       uint16_t dst_frac_gap),                                                 \
      loadSquares<T>(ASCC_ROUTE(To, L1, T), index_id, repeat,                  \
                     enable_addr_decrement ? -src_stride : src_stride,         \
                     dst_gap, dst_frac_gap))
/// Transposes 'repeat' squares of fractals from L1 to a 512-byte boundary of
/// L0A, on PIPE_MTE1.
ASCC_SQUARES(asc_copy_l12l0a_trans, __ca__, L0A)

#if ASCC_HAS(Load2DByRectangles)
/// Transposes 'repeat' squares of fractals from L1 to a 512-byte boundary of
/// L0B, on PIPE_MTE1. Everything counts fractals.
ASCC_WITH_SYNC(ASCC_TYPED(ParamsV2), asc_copy_l12l0b_trans,
               (__cb__ T * dst, __cbuf__ T *src, uint16_t index_id,
                uint8_t repeat, uint16_t src_stride, uint16_t dst_gap,
                uint16_t dst_frac_gap, uint16_t src_frac_gap),
               loadSpreadSquares<T>(ASCC_ROUTE(L0B, L1, T), index_id, repeat,
                                    src_stride, dst_gap, dst_frac_gap,
                                    src_frac_gap))
#else
/// Transposes 'repeat' squares of fractals from L1 to a 512-byte boundary of
/// L0B, on PIPE_MTE1.
ASCC_SQUARES(asc_copy_l12l0b_trans, __cb__, L0B)
/// Loads 'repeat' fractals from L1 to a 512-byte boundary of L0A, on PIPE_MTE1.
ASCC_FRACTALS(asc_copy_l12l0a, __ca__, L0A, __cbuf__, L1)
/// Loads 'repeat' fractals from L1 to a 512-byte boundary of L0B, on PIPE_MTE1.
ASCC_FRACTALS(asc_copy_l12l0b, __cb__, L0B, __cbuf__, L1)
#endif
#undef ASCC_SQUARES
#undef ASCC_FRACTALS

/// Loads 'repeat' fractals of a sparse matrix and their indices from L1 to a
/// 512-byte boundary of L0B, on PIPE_MTE1.
ASCC_WITH_SYNC((), asc_copy_l12l0b_sparse,
               (__cb__ int8_t *dst, __cbuf__ int8_t *src,
                __cbuf__ int8_t *index, uint16_t start_index, uint8_t repeat),
               loadSparse(ASCC_ROUTE(L0B, L1, int8_t),
                          ASCC_OPERAND(L1, int8_t, index), start_index, repeat))

#define ASCC_SCALES(name, To)                                                  \
  ASCC_WITH_SYNC(                                                              \
      (), name,                                                                \
      (uint64_t dst, __cbuf__ fp8_e8m0_t *src, uint16_t x_start_pos,           \
       uint16_t y_start_pos, uint8_t x_step, uint8_t y_step,                   \
       uint16_t src_stride, uint16_t dst_stride),                              \
      loadScales(operandAt(ascc::abi::Memory::To, ElementType::None,           \
                           16 * Int(dst), "dst"),                              \
                 ASCC_OPERAND(L1, fp8_e8m0_t, src), x_start_pos, y_start_pos,  \
                 x_step, y_step, src_stride, dst_stride))
/// Loads the scales of the matrix at 16 * 'dst' in L0A from a 32-byte boundary
/// of L1, on PIPE_MTE1.
ASCC_SCALES(asc_copy_l12l0a_mx, L0A)
/// Loads the scales of the matrix at 16 * 'dst' in L0B from a 32-byte boundary
/// of L1, on PIPE_MTE1.
ASCC_SCALES(asc_copy_l12l0b_mx, L0B)
#undef ASCC_SCALES

#define ASCC_LOAD_3D(name, to, To)                                             \
  ASCC_WITH_SYNC(                                                              \
      ASCC_TYPED(Load3D), name,                                                \
      (to T * dst, __cbuf__ T * src, uint16_t k_extension,                     \
       uint16_t m_extension, uint16_t k_start_pt, uint16_t m_start_pt,         \
       uint8_t stride_w, uint8_t stride_h, uint8_t filter_w, uint8_t filter_h, \
       uint8_t dilation_filter_w, uint8_t dilation_filter_h,                   \
       bool filter_size_w, bool filter_size_h, bool transpose,                 \
       bool f_matrix_ctrl, uint16_t channel_size),                             \
      img2col<T>(ASCC_ROUTE(To, L1, T),                                        \
                 {k_extension, m_extension, k_start_pt, m_start_pt, stride_w,  \
                  stride_h, filter_w + 256 * filter_size_w,                    \
                  filter_h + 256 * filter_size_h, dilation_filter_w,           \
                  dilation_filter_h, transpose, f_matrix_ctrl, channel_size}))
/// Unfolds the feature map that asc_set_l13d_fmatrix gave from L1 to a 512-byte
/// boundary of L0A, on PIPE_MTE1.
ASCC_LOAD_3D(asc_copy_l12l0a, __ca__, L0A)
/// Unfolds the feature map that asc_set_l13d_fmatrix gave from L1 to a 512-byte
/// boundary of L0B, transposed, on PIPE_MTE1.
ASCC_LOAD_3D(asc_copy_l12l0b, __cb__, L0B)
#undef ASCC_LOAD_3D

constexpr uint64_t ASC_DEFAULT_L13D_FMATRIX_CONFIG_VALUE = 0;

/// The size of a feature map and of the padding around it.
union ASCC_PARAMETERS asc_l13d_fmatrix_config {
  uint64_t config = ASC_DEFAULT_L13D_FMATRIX_CONFIG_VALUE;
  struct {
    uint16_t l1_height;
    uint16_t l1_width;
    uint8_t padding_left_size;
    uint8_t padding_right_size;
    uint8_t padding_top_size;
    uint8_t padding_bottom_size;
  };
};

/// Sets the feature map of later convolution loads without 'f_matrix_ctrl'.
ASCC_API void asc_set_l13d_fmatrix(const asc_l13d_fmatrix_config &config) {
  ascc::detail::setFeatureMap(ascc::detail::LeftMatrix, int64_t(config.config));
}
/// Sets the feature map of later convolution loads with 'f_matrix_ctrl'.
ASCC_API void asc_set_l13d_fmatrix_b(const asc_l13d_fmatrix_config &config) {
  ascc::detail::setFeatureMap(ascc::detail::RightMatrix,
                              int64_t(config.config));
}

constexpr uint64_t ASC_DEFAULT_LOAD3D_V2_CONFIG_VALUE = ascc::detail::OneRepeat;

/// Repeats of a convolution load, 'rpt_stride' fractals apart: down the matrix,
/// or across it if 'rpt_mode'.
union ASCC_PARAMETERS asc_load3d_v2_config {
  uint64_t config = ASC_DEFAULT_LOAD3D_V2_CONFIG_VALUE;
  struct {
    uint64_t rpt_stride : 16;
    uint64_t rpt_time : 8;
    uint64_t rpt_mode : 1;
    uint64_t reserved2 : 39;
  };
};

/// Sets the repeats of later convolution loads.
ASCC_API void asc_set_l13d_rpt(const asc_load3d_v2_config &config) {
  ascc::detail::setImg2ColRepeats(ascc::detail::LeftMatrix,
                                  int64_t(config.config));
}
/// Sets the repeats of later convolution loads with 'f_matrix_ctrl'. Bits 32 to
/// 47 are the stride of columns, and 48 to 63 the first row, in fractals.
ASCC_API void asc_set_l3d_rpt_b(uint64_t config) {
  ascc::detail::setImg2ColRepeats(ascc::detail::RightMatrix, int64_t(config));
}

#define ASCC_PADDING(Type)                                                     \
  ASCC_API void asc_set_l13d_padding(Type config) {                            \
    ascc::detail::changeSetting(ascc::abi::Setting::Img2ColPadValue,           \
                                ascc::detail::bitsOf(config));                 \
  }
/// Sets the bits that later convolution loads find outside the feature map.
ASCC_PADDING(uint64_t)
/// Sets what later convolution loads find outside the feature map.
ASCC_PADDING(half)
/// Sets what later convolution loads find outside the feature map.
ASCC_PADDING(int16_t)
/// Sets what later convolution loads find outside the feature map.
ASCC_PADDING(uint16_t)
#undef ASCC_PADDING

/// Sets the padding of later convolution loads with 'f_matrix_ctrl'.
ASCC_API void asc_set_l12l0_padding_val(uint64_t config) {
  using namespace ascc::detail;
  decline("a padding value for each channel", fieldOf(Int(config), 32, 2));
  changeSetting(ascc::abi::Setting::Img2ColPadValue, Int(config), RightMatrix);
}

/// Later convolution loads go on at the start of L1 when they reach this
/// address, unless it is 0.
ASCC_API void asc_set_l13d_size(uint64_t value) {
  ascc::detail::setImg2ColBoundary(int64_t(value));
}

#endif // ASCC_ASCEND_C_API_CUBE_DATAMOVE_TO_L0_H
