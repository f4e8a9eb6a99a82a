//===- from_l0c.h - Moves out of L0C ----------------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_C_API_CUBE_DATAMOVE_FROM_L0C_H
#define ASCC_ASCEND_C_API_CUBE_DATAMOVE_FROM_L0C_H

#include "../../ascc_detail/cube/fixpipe.h"

/// A second quantisation, after that of QuantMode_t.
enum QuantMode_post {
  NoConv,
  QS162B8_POST,
  VQS162B8_POST,
  QF162B8_POST,
  VQF162B8_POST,
  QS162S4_POST,
  VQS162S4_POST,
  QF162S4_POST,
  VQF162S4_POST,
  QS162S16_POST,
  VQS162S16_POST,
  QF162S16_POST,
  VQF162S16_POST
};

namespace ascc::detail {

/// No mode of the first stage gives int16_t, and no function sets the table of
/// a mode with a scale for each column.
template <typename T>
ASCC_API abi::FinalSteps<Int> secondStageOf(Int Mode, Int Relu) {
  constexpr Int Fitting = __is_same(T, int16_t) ? QF162S16_POST
                          : __is_same(T, int8_t) || __is_same(T, uint8_t)
                              ? QF162B8_POST
                              : NoConv;
  decline("a 'quant_post' other than QF162B8_POST and QF162S16_POST",
          (Mode != NoConv) & (Mode != QF162B8_POST) & (Mode != QF162S16_POST));
  decline("'relu_post' but no 'quant_post'", (Relu != 0) & (Mode == NoConv));
  require("'quant_post'", Mode == NoConv ? Fitting : Mode, Fitting, Fitting);
  abi::FinalSteps<Int> Then{};
  Then.Requantises = Mode != NoConv;
  Then.SecondRelu = Relu;
  return Then;
}

/// DstStride counts elements. Relu is 2 for a leaky one.
template <typename T>
ASCC_API void copyFromL0C(const Operand &Dst, const Operand &Src, Int Columns,
                          Int Rows, Int DstStride, Int SrcStride, Int UnitFlag,
                          uint64_t Mode, Int Relu, bool Splits, bool ToRows,
                          Int SecondMode = NoConv, Int SecondRelu = 0,
                          bool ToColumns = false, Int Halves = 0,
                          Int Peer = 0) {
  if constexpr (__is_void(T) || IsPacked<T>) {
    decline("4-bit results", true);
  } else {
    require("the number of layouts asked for", ToRows + ToColumns, 0, 1);
    FixpipeOp Op =
        fixpipeOf(layoutIn(Dst, MatrixLayout(ToColumns ? 2 : ToRows)), Dst, Src,
                  Rows, Columns, SrcStride, DstStride * WidthOf<T>);
    Op.Mode = abi::Quantisation(Mode);
    Op.Relu = Relu;
    Op.SplitsChannels = Splits;
    Op.Halves = Halves;
    Op.Peer = Peer;
    Op.UnitFlag = UnitFlag;
    Op.Then = secondStageOf<T>(SecondMode, SecondRelu);
    fixpipeAsSet<T>(Op);
  }
}

} // namespace ascc::detail

/// Sets the row-major matrices of later moves. The source's stride counts
/// fractals, and the destination's elements.
ASCC_API void asc_set_l0c_copy_params(uint16_t nd_num, uint16_t src_nd_stride,
                                      uint16_t dst_nd_stride) {
  ascc::detail::setFixpipeMatrices(nd_num, src_nd_stride, dst_nd_stride);
}
/// Sets the matrices of later moves. The source's stride counts rows of 16
/// sums, and the destination's elements.
ASCC_API void asc_set_l0c2gm_nz2nd(uint64_t nd_num, uint64_t src_nd_stride,
                                   uint64_t dst_nd_stride) {
  ascc::detail::setFixpipeMatrices(int64_t(nd_num), int64_t(src_nd_stride),
                                   int64_t(dst_nd_stride));
}
/// Bits 48 to 63 are the step between the rows of a later column-major move.
ASCC_API void asc_set_l0c2gm_channel_para(uint64_t config) {
  ascc::detail::changeSetting(ascc::abi::Setting::StoreRowStride,
                              int64_t(config >> 48));
}

/// Sets the one scale of later moves.
ASCC_API void asc_set_l0c_copy_prequant(uint64_t config) {
  ascc::detail::changeSetting(ascc::abi::Setting::StoreScale, int64_t(config));
}
/// Sets the scale of a second quantisation: its factor in bits 13 to 31, its
/// offset in bits 0 to 8 and 32 to 39, and bit 9 for a signed byte.
ASCC_API void asc_set_l0c2gm_quant_post(uint64_t config) {
  ascc::detail::changeSetting(ascc::abi::Setting::SecondScale, int64_t(config));
}

/// Sets the tables of later moves: addresses in the Fixpipe buffer, divided by
/// 128. 'enable_unit_flag' clears all unit flags.
ASCC_API void asc_set_l0c2gm_config(uint64_t relu_pre, uint64_t quant_pre,
                                    bool enable_unit_flag) {
  ascc::detail::setFixpipeTables(int64_t(relu_pre), int64_t(quant_pre),
                                 enable_unit_flag);
}
#define ASCC_TABLE(name, first)                                                \
  ASCC_API uint64_t name() {                                                   \
    return ascc::detail::fieldOf(                                              \
        ascc::detail::readSetting(ascc::abi::Setting::StoreTables), first, 8); \
  }
/// The 'relu_pre' of asc_set_l0c2gm_config.
ASCC_TABLE(asc_get_l0c2gm_relu, 0)
/// The 'quant_pre' of asc_set_l0c2gm_config.
ASCC_TABLE(asc_get_l0c2gm_prequant, 8)
/// The 'enable_unit_flag' of asc_set_l0c2gm_config.
ASCC_TABLE(asc_get_l0c2gm_unitflag, 16)
#undef ASCC_TABLE

/// Sets the factor of negative sums in a later move whose 'relu_pre' is 2, as
/// the bits of a float. The upper half is the same for 'relu_post'.
ASCC_API void asc_set_l0c2gm_relu_alpha(uint64_t config) {
  ascc::detail::changeSetting(ascc::abi::Setting::ReluScale,
                              int64_t(config & 0xFFFFE000));
  ascc::detail::changeSetting(ascc::abi::Setting::SecondReluScale,
                              int64_t(config >> 32));
}
/// Sets the factor of negative sums in a later move whose 'relu_pre' is 2.
ASCC_API void asc_set_l0c2gm_lrelu_alpha(const float &config) {
  ascc::detail::changeSetting(ascc::abi::Setting::ReluScale,
                              ascc::detail::bitsOf(config));
}
/// Sets the factor of negative sums in a later move whose 'relu_pre' is 2.
ASCC_API void asc_set_l0c2gm_lrelu_alpha(const half &config) {
  asc_set_l0c2gm_lrelu_alpha(float(config));
}

// Generated from the records of these APIs.
#include "from_l0c.inc"

#endif // ASCC_ASCEND_C_API_CUBE_DATAMOVE_FROM_L0C_H
