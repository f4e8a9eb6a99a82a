//===- kernel_reg_compute_vec_vconv_intf.h - Conversions --------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_VEC_VCONV_INTF_H
#define ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_VEC_VCONV_INTF_H

#include "kernel_reg_compute_utils.h"

namespace AscendC::Reg {

/// Whether a value that does not fit becomes the largest one. It counts only
/// while bit 60 of CTRL is 0.
enum class SatMode { UNKNOWN = -1, NO_SAT, SAT };

struct CastTrait {
  RegLayout layoutMode = RegLayout::UNKNOWN;
  SatMode satMode = SatMode::UNKNOWN;
  MaskMergeMode mrgMode = MaskMergeMode::UNKNOWN;
  RoundMode roundMode = RoundMode::UNKNOWN;
};

} // namespace AscendC::Reg

namespace AscendC {

/// The traits with which the vendor's own functions widen to float, and narrow
/// back.
inline constexpr Reg::CastTrait layoutZMrgZ = {
    Reg::RegLayout::ZERO, Reg::SatMode::UNKNOWN, Reg::MaskMergeMode::ZEROING,
    RoundMode::UNKNOWN};
inline constexpr Reg::CastTrait LayoutZMrgZRndRSatNS = {
    Reg::RegLayout::ZERO, Reg::SatMode::NO_SAT, Reg::MaskMergeMode::ZEROING,
    RoundMode::CAST_RINT};

} // namespace AscendC

namespace ascc::detail {

inline constexpr AscendC::Reg::CastTrait DefaultCastTrait = {
    AscendC::Reg::RegLayout::ZERO, AscendC::Reg::SatMode::UNKNOWN,
    AscendC::Reg::MaskMergeMode::ZEROING, AscendC::RoundMode::CAST_NONE};

/// Sets of RoundMode, as bits. A conversion that never rounds takes any.
enum RoundModes : unsigned {
  Nearest = 0b11,
  Directed = 0b111111,
  DirectedOrOdd = 0b1111111,
  AwayOrHybrid = 0b10010000,
  Exact = ~0U,
};

/// 0 if there is no such conversion.
constexpr unsigned roundModesOf(ElementType From, ElementType To) {
  using E = ElementType;
  // clang-format off
  constexpr struct {
    E From, To;
    unsigned Modes;
  } Rows[] = {
      {E::I4, E::I16, Exact}, {E::I4, E::F16, Exact}, {E::I4, E::BF16, Exact},
      {E::I8, E::I16, Exact}, {E::I8, E::F16, Exact}, {E::I8, E::I32, Exact},
      {E::U8, E::U16, Exact}, {E::U8, E::F16, Exact}, {E::U8, E::U32, Exact},
      {E::F4E2M1, E::BF16, Exact}, {E::F4E1M2, E::BF16, Exact}, {E::HiF8, E::F16, Exact},
      {E::HiF8, E::F32, Exact}, {E::F8E8M0, E::BF16, Exact}, {E::F8E5M2, E::F32, Exact},
      {E::F8E4M3, E::F32, Exact}, {E::I16, E::I4, Exact}, {E::I16, E::U8, Exact},
      {E::I16, E::I32, Exact}, {E::I16, E::U32, Exact}, {E::I16, E::F32, Exact},
      {E::U16, E::U8, Exact}, {E::U16, E::U32, Exact}, {E::F16, E::F32, Exact},
      {E::BF16, E::F8E8M0, Exact}, {E::BF16, E::F32, Exact}, {E::I32, E::U8, Exact},
      {E::I32, E::I16, Exact}, {E::I32, E::U16, Exact}, {E::I32, E::I64, Exact},
      {E::U32, E::U8, Exact}, {E::U32, E::I16, Exact}, {E::U32, E::U16, Exact},
      {E::I64, E::I32, Exact},
      {E::I16, E::F16, Directed}, {E::I32, E::F32, Directed}, {E::I64, E::F32, Directed},
      {E::F16, E::I4, Directed}, {E::F16, E::I8, Directed}, {E::F16, E::U8, Directed},
      {E::F16, E::I16, Directed}, {E::F16, E::BF16, Directed}, {E::F16, E::I32, Directed},
      {E::BF16, E::F4E2M1, Directed}, {E::BF16, E::F4E1M2, Directed}, {E::BF16, E::F16, Directed},
      {E::BF16, E::I32, Directed}, {E::F32, E::I16, Directed}, {E::F32, E::BF16, Directed},
      {E::F32, E::I32, Directed}, {E::F32, E::I64, Directed},
      {E::F32, E::F16, DirectedOrOdd},
      {E::F32, E::F8E5M2, Nearest}, {E::F32, E::F8E4M3, Nearest},
      {E::F16, E::HiF8, AwayOrHybrid}, {E::F32, E::HiF8, AwayOrHybrid},
  };
  // clang-format on
  for (const auto &Row : Rows)
    if (Row.From == From && Row.To == To)
      return Row.Modes;
  return 0;
}

template <typename To, typename From> struct RegisterCast {
  static constexpr unsigned Modes =
      roundModesOf(LaneFormatOf<From>.Type, LaneFormatOf<To>.Type);

  template <typename U>
  static constexpr Int Elements =
      RegisterBytes / MaskStep<U> *
      (IsPacked<InMemory<typename U::ActualT>> ? 2 : 1);
  /// How many narrower elements go with each wider one.
  static constexpr Int Ratio = Elements<To> > Elements<From>
                                   ? Elements<To> / Elements<From>
                                   : Elements<From> / Elements<To>;

  static constexpr bool takes(AscendC::RoundMode Mode) {
    return !Modes || Modes >> (unsigned(Mode) & 31) & 1;
  }
};

} // namespace ascc::detail

namespace AscendC::Reg {

/// Converts each lane. If the widths differ, the wider side has every lane, and
/// the trait's layout picks those of the narrower. 'mask' counts the lanes of
/// 'srcReg', and all lanes of 'dstReg' that get no result become 0.
template <typename T = DefaultType, typename U = DefaultType,
          const CastTrait &trait = ascc::detail::DefaultCastTrait, typename S,
          typename V, typename Kind = ascc::detail::RegisterCast<S, V>,
          typename = typename S::ActualT, typename = typename V::ActualT>
ASCC_LANES_OF(T, S)
ASCC_LANES_OF(U, V) ASCC_ONLY_ZEROING(trait.mrgMode)
    ASCC_REQUIRES(Kind::Modes != 0, "arch-support",
                  "has no conversion between the types of these registers")
        ASCC_REQUIRES(Kind::takes(trait.roundMode), "arch-support",
                      "does not take the trait's RoundMode between the types "
                      "of these registers")
            ASCC_LAYOUT(trait.layoutMode, Kind::Ratio)
                ASCC_REGISTER_API void Cast(S &dstReg, const V &srcReg,
                                            const MaskReg &mask) {
  constexpr RoundMode Rounding = Kind::Modes == ascc::detail::Exact
                                     ? RoundMode::CAST_NONE
                                     : trait.roundMode;
  ascc::detail::convertRegisters({ascc::abi::ElementwiseOp::Cast,
                                  int(trait.layoutMode), 0,
                                  trait.satMode == SatMode::SAT},
                                 dstReg, srcReg, nullptr, mask, int(Rounding));
}

/// Rounds each lane to a whole number. Lanes that 'mask' leaves out become 0.
template <typename T = DefaultType, RoundMode roundMode = RoundMode::CAST_NONE,
          MaskMergeMode mode = MaskMergeMode::ZEROING, typename S,
          typename Element = typename S::ActualT>
ASCC_ELEMENT_TYPES()
ASCC_LANES_OF(T, S) ASCC_ONLY_ZEROING(mode) ASCC_REQUIRES(
    roundMode >= RoundMode::CAST_NONE && roundMode <= RoundMode::CAST_TRUNC,
    "arch-support",
    "takes only CAST_RINT, CAST_FLOOR, CAST_CEIL, CAST_ROUND and CAST_TRUNC")
    ASCC_REGISTER_API void Truncate(S &dstReg, const S &srcReg,
                                    const MaskReg &mask) {
  ascc::detail::mapRegisters<ascc::abi::ElementwiseOp::Truncate>(
      dstReg, &srcReg, nullptr, &mask, int(roundMode));
}

} // namespace AscendC::Reg

#endif // ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_VEC_VCONV_INTF_H
