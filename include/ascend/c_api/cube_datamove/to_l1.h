//===- to_l1.h - Copies into L1 ---------------------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_C_API_CUBE_DATAMOVE_TO_L1_H
#define ASCC_ASCEND_C_API_CUBE_DATAMOVE_TO_L1_H

#include "../../ascc_detail/copies.h"
#include "../../ascc_detail/cube/load_2d.h"
#include "../../ascc_detail/cube/load_image.h"
#include "../../ascc_detail/cube/nd2nz.h"
#include "forms.h"

namespace ascc::detail {

/// Modes 1 to 5 pad 1 to 16 bytes to a block, and 6 to 8 cut a block down to 4
/// to 16 bytes. Strides count blocks, and the short side is packed.
ASCC_API void copyToL1(const Operand &Dst, const Operand &Src, Int Mode,
                       Int Runs, Int Blocks, Int DstStride, Int SrcStride) {
  require("the padding mode", Mode, 0, 8);
  if (Mode == 0) {
    __ascc_copy(
        {Dst, Src, Runs, 32 * Blocks, 32 * DstStride, 32 * SrcStride, 32});
  } else if (Mode <= 5) {
    const Int Kept = Int{1} << (Mode - 1);
    // Without a register of its own, the padding is 16 bits wide, and repeats.
    const Int Value =
        ASCC_HAS(L1PadValueRegister)
            ? readSetting(abi::Setting::L1PadValue)
            : fieldOf(readSetting(abi::Setting::Img2ColPadValue), 0, 16) *
                  0x10001;
    Tiles(TileKind::Bytes, Dst, Src, 32, Kept)
        .padWith(Value)
        .loop(Blocks, 32, Kept)
        .loop(Runs, 32 * DstStride, Blocks * Kept)
        .move();
  } else {
    const Int Kept = Int{1} << (Mode - 4);
    Tiles(Dst, Src, Kept)
        .loop(Blocks, Kept, 32)
        .loop(Runs, Blocks * Kept, 32 * SrcStride)
        .move();
  }
}

/// The destination's layout is what asc_set_gm2l1_nz_para gave.
template <typename T, bool IsColumnMajor>
ASCC_API void loadAsSet(const Operand &Dst, const Operand &Src, Int Height,
                        Int Width, Int SrcStride, Int SrcMatrixStride,
                        bool MayBeNarrow) {
  const Int Layout = readSetting(abi::Setting::ColumnLayout);
  const Int Count = fieldOf(Layout, 0, 16), RowStride = fieldOf(Layout, 16, 16),
            ColumnStride = fieldOf(Layout, 32, 16),
            MatrixStride = fieldOf(Layout, 48, 16);
  require("the number of matrices that asc_set_gm2l1_nz_para sets", Count,
          Layout == 0, 65535);
  loadAsNz<T, IsColumnMajor>(Dst, Src,
                             {Count, Height, Width, SrcStride, SrcMatrixStride,
                              32 * RowStride, 32 * ColumnStride,
                              32 * MatrixStride},
                             MayBeNarrow);
}

} // namespace ascc::detail

#if ASCC_HAS(StridedCopyToL1)
/// Copies 'n_burst' runs from global memory to a 32-byte boundary of L1, on
/// PIPE_MTE2. Lengths and strides count 32-byte blocks.
ASCC_WITH_SYNC((), asc_copy_gm2l1,
               (__cbuf__ void *dst, __gm__ void *src, uint32_t n_burst,
                uint32_t len_burst, uint8_t pad_func_mode, uint64_t src_stride,
                uint32_t dst_stride),
               copyToL1(ASCC_ROUTE(L1, GM, void), pad_func_mode, n_burst,
                        len_burst, dst_stride, Int(src_stride)))

/// Loads a rectangle of fractals from global memory to a 32-byte boundary of
/// L1, on PIPE_MTE2.
ASCC_WITH_SYNC(ASCC_TYPED(Load2DV2), asc_copy_gm2l1,
               (__cbuf__ T * dst, __gm__ T *src, uint32_t m_start_position,
                uint32_t k_start_position, uint16_t dst_stride, uint16_t m_step,
                uint16_t k_step, uint8_t decomp_mode,
                [[maybe_unused]] uint8_t l2_cache_ctl),
               decline("'decomp_mode'", decomp_mode);
               loadRectangle(ASCC_ROUTE(L1, GM, T),
                             {m_start_position, k_start_position, m_step,
                              k_step, m_step, dst_stride}))

#define ASCC_COPY_AS_NZ(name, isColumnMajor)                                   \
  ASCC_WITH_SYNC(                                                              \
      ASCC_TYPED(AsSet), name,                                                 \
      (__cbuf__ T * dst, __gm__ T * src, uint64_t loop1_src_stride,            \
       [[maybe_unused]] uint8_t l2_cache_ctl, uint16_t n_value,                \
       uint32_t d_value, uint64_t loop4_src_stride, bool smallc0_en),          \
      loadAsSet<T, isColumnMajor>(ASCC_ROUTE(L1, GM, T), n_value, d_value,     \
                                  Int(loop1_src_stride),                       \
                                  Int(loop4_src_stride), smallc0_en))
/// Copies row-major matrices to a 32-byte boundary of L1 in the layout that
/// asc_set_gm2l1_nz_para gave, on PIPE_MTE2. Strides count bytes.
ASCC_COPY_AS_NZ(asc_copy_gm2l1_nd2nz, false)
/// Copies column-major matrices to a 32-byte boundary of L1 in the layout that
/// asc_set_gm2l1_nz_para gave, on PIPE_MTE2. Strides count bytes.
ASCC_COPY_AS_NZ(asc_copy_gm2l1_dn2nz, true)
#undef ASCC_COPY_AS_NZ
#else
#define ASCC_TO_L1(name, mode)                                                 \
  ASCC_WITH_SYNC((), name,                                                     \
                 (__cbuf__ void *dst, __gm__ void *src, uint32_t size),        \
                 require("'size'", size, 0, largestOf(21), 32);                \
                 copyToL1(ASCC_ROUTE(L1, GM, void), mode, 1, size / 32, 0, 0)) \
  ASCC_WITH_SYNC((), name,                                                     \
                 (__cbuf__ void *dst, __gm__ void *src, uint16_t n_burst,      \
                  uint16_t len_burst, uint16_t src_gap, uint16_t dst_gap),     \
                 copyToL1(ASCC_ROUTE(L1, GM, void), mode, n_burst, len_burst,  \
                          len_burst + dst_gap, len_burst + src_gap))
/// Copies whole 32-byte blocks from global memory to a 32-byte boundary of L1,
/// on PIPE_MTE2.
ASCC_TO_L1(asc_copy_gm2l1, 0)
/// Pads each byte to a 32-byte block of L1, on PIPE_MTE2.
ASCC_TO_L1(asc_copy_gm2l1_pad1, 1)
/// Pads each 2 bytes to a 32-byte block of L1, on PIPE_MTE2.
ASCC_TO_L1(asc_copy_gm2l1_pad2, 2)
/// Pads each 4 bytes to a 32-byte block of L1, on PIPE_MTE2.
ASCC_TO_L1(asc_copy_gm2l1_pad3, 3)
/// Pads each 8 bytes to a 32-byte block of L1, on PIPE_MTE2.
ASCC_TO_L1(asc_copy_gm2l1_pad4, 4)
/// Pads each 16 bytes to a 32-byte block of L1, on PIPE_MTE2.
ASCC_TO_L1(asc_copy_gm2l1_pad5, 5)
/// Copies the first 4 bytes of each 32-byte block to L1, on PIPE_MTE2.
ASCC_TO_L1(asc_copy_gm2l1_pad6, 6)
/// Copies the first 8 bytes of each 32-byte block to L1, on PIPE_MTE2.
ASCC_TO_L1(asc_copy_gm2l1_pad7, 7)
/// Copies the first 16 bytes of each 32-byte block to L1, on PIPE_MTE2.
ASCC_TO_L1(asc_copy_gm2l1_pad8, 8)
#undef ASCC_TO_L1

/// Loads 'repeat' fractals from global memory to a 32-byte boundary of L1, on
/// PIPE_MTE2.
ASCC_WITH_SYNC(ASCC_TYPED(), asc_copy_gm2l1,
               (__cbuf__ T * dst, __gm__ T *src, uint16_t base_idx,
                uint8_t repeat, uint16_t src_stride, uint16_t dst_gap),
               loadFractals(ASCC_ROUTE(L1, GM, T), base_idx, repeat, src_stride,
                            dst_gap))

/// Copies row-major matrices to a 32-byte boundary of L1 as columns of 32
/// bytes, on PIPE_MTE2.
ASCC_WITH_SYNC(ASCC_TYPED(), asc_copy_gm2l1_nd2nz,
               (__cbuf__ T * dst, __gm__ T *src, uint16_t nd_num,
                uint16_t n_value, uint16_t d_value,
                uint16_t src_nd_matrix_stride, uint16_t src_d_value,
                uint16_t dst_nz_c0_stride, uint16_t dst_nz_n_stride,
                uint16_t dst_nz_matrix_stride),
               require("'dst_nz_matrix_stride'", dst_nz_matrix_stride,
                       nd_num > 1, largestOf(16));
               copyAsNz<T, false>(ASCC_ROUTE(L1, GM, T), nd_num, n_value,
                                  d_value, src_nd_matrix_stride, src_d_value,
                                  dst_nz_c0_stride, dst_nz_n_stride,
                                  dst_nz_matrix_stride))
#endif

/// Sets how matrices lie in L1, in 16 bits each from the lowest: their number,
/// then the 32-byte blocks from one row, column and matrix to the next.
ASCC_API void asc_set_gm2l1_nz_para(uint64_t config) {
  ascc::detail::changeSetting(ascc::abi::Setting::ColumnLayout,
                              int64_t(config));
}

/// Copies 'n_burst' runs of 'len_burst' bytes to a 32-byte boundary of L1, on
/// PIPE_MTE2. Strides count bytes from start to start.
ASCC_WITH_SYNC(
    ASCC_TYPED(), asc_copy_gm2l1_align,
    (__cbuf__ T * dst, __gm__ T *src, uint32_t n_burst, uint32_t len_burst,
     uint8_t left_padding_count, uint8_t right_padding_count,
     bool data_select_bit, [[maybe_unused]] uint8_t l2_cache_ctl,
     uint64_t burst_src_stride, uint32_t burst_dst_stride),
    const Int Padding = bytesOf<T>(left_padding_count + right_padding_count);
    __ascc_padded_copy({ASCC_ROUTE(L1, GM, T), n_burst, len_burst,
                        gapInBlocks("'burst_dst_stride'", n_burst, len_burst,
                                    Padding, burst_dst_stride),
                        Int(burst_src_stride) - len_burst,
                        n_burst > 1 && burst_dst_stride == len_burst,
                        left_padding_count, right_padding_count,
                        data_select_bit || Padding ? 1 : -1,
                        readSetting(ascc::abi::Setting::L1PadValue)}))

/// Sets the bits that later copies into L1 pad with.
ASCC_API void asc_set_gm2l1_pad(uint32_t pad_val) {
  ascc::detail::changeSetting(ascc::abi::Setting::L1PadValue, pad_val);
}

/// Repeats every later copy into L1 in two loops, until both are set to 1.
ASCC_API void asc_set_gm2l1_loop_size(uint64_t loop1_size,
                                      uint64_t loop2_size) {
  ascc::detail::setLoopCounts(ascc::abi::LoopRoute::IntoL1, int64_t(loop1_size),
                              int64_t(loop2_size));
}
/// The bytes from one round of the inner loop around a copy to the next.
ASCC_API void asc_set_gm2l1_loop1_stride(uint64_t loop1_src_stride,
                                         uint64_t loop1_dst_stride) {
  ascc::detail::setLoopStrides(
      ascc::abi::LoopRoute::IntoL1, ascc::detail::CopyLoop::Inner,
      int64_t(loop1_src_stride), int64_t(loop1_dst_stride));
}
/// The bytes from one round of the outer loop around a copy to the next.
ASCC_API void asc_set_gm2l1_loop2_stride(uint64_t loop2_src_stride,
                                         uint64_t loop2_dst_stride) {
  ascc::detail::setLoopStrides(
      ascc::abi::LoopRoute::IntoL1, ascc::detail::CopyLoop::Outer,
      int64_t(loop2_src_stride), int64_t(loop2_dst_stride));
}

/// Copies 'size' bytes, a multiple of 32, from UB to L1 on PIPE_MTE3. The
/// operands lie on 32-byte boundaries.
ASCC_WITH_SYNC((), asc_copy_ub2l1,
               (__cbuf__ void *dst, __ubuf__ void *src, uint32_t size),
               __ascc_copy({ASCC_ROUTE(L1, UB, void), 1, size, 0, 0, 32}))
/// Copies 'n_burst' runs from UB to L1 on PIPE_MTE3, counted in 32-byte blocks.
/// The operands lie on 32-byte boundaries.
ASCC_WITH_SYNC((), asc_copy_ub2l1,
               (__cbuf__ void *dst, __ubuf__ void *src, uint16_t n_burst,
                uint16_t len_burst, uint16_t src_gap, uint16_t dst_gap),
               blocksOf(ASCC_ROUTE(L1, UB, void), n_burst, len_burst, dst_gap,
                        src_gap)
                   .move())

/// Loads the image that SetAippFunctions gave to a 32-byte boundary of L1, on
/// PIPE_MTE2.
ASCC_WITH_SYNC(ASCC_TYPED(), asc_load_image_to_cbuf,
               (__cbuf__ T * dst, uint16_t hor_size, uint16_t ver_size,
                uint16_t hor_start_pos, uint16_t ver_start_pos,
                uint16_t src_hor_size, uint8_t top_pad_size,
                uint8_t bot_pad_size, uint16_t left_pad_size,
                uint16_t right_pad_size),
               loadImage({ASCC_OPERAND(L1, T, dst), hor_size, ver_size,
                          hor_start_pos, ver_start_pos, src_hor_size,
                          left_pad_size, right_pad_size, top_pad_size,
                          bot_pad_size}))

#endif // ASCC_ASCEND_C_API_CUBE_DATAMOVE_TO_L1_H
