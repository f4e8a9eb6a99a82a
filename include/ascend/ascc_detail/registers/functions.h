//===- functions.h - What both APIs compute in registers --------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_REGISTERS_FUNCTIONS_H
#define ASCC_ASCEND_ASCC_DETAIL_REGISTERS_FUNCTIONS_H

#include "inline_lanes.h"

namespace ascc::detail {

using abi::RegisterWork;

template <typename To, typename From = To>
ASCC_COMMON_API constexpr RegisterWork
workOn(RegisterFunction Function, ElementwiseOp Op = ElementwiseOp::Copy) {
  return {Function, LaneFormatOf<To>, LaneFormatOf<From>, Op};
}

/// Keeps a parameter from deciding a template's argument, so it may be null.
template <typename U> using Optional = const EnableIf<true, U> *;

template <ElementwiseOp Op, Int Options = 0, bool Merges = false, typename U>
ASCC_LANES void mapRegisters(U &Dst, Optional<U> Src0, Optional<U> Src1,
                             const vector_bool *Mask, Int Scalar = 0) {
  using T = typename U::ActualT;
  if constexpr (U::REG_NUM == 1 && hasInlineForm<Op, T>())
    if (tryInline<Op, T, __is_integral(T) ? 0 : Options>(
            *partsOf(&Dst), partsOf(Src0), partsOf(Src1), Mask, Scalar))
      return;
  static constexpr RegisterWork Work = {RegisterFunction::Map,
                                        LaneFormatOf<U>,
                                        LaneFormatOf<U>,
                                        Op,
                                        Options,
                                        Merges};
  __ascc_compute_registers(Work, {partsOf(&Dst), partsOf(Src0), partsOf(Src1),
                                  bitsIn(Mask), Scalar});
}

/// A count that is too large for an element has to stay too large.
template <typename U> ASCC_API Int shiftOf(Int Count) {
  __ascc_require({"the shift", Count, 0, __INT16_MAX__, 1});
  return __builtin_elementwise_min(Count, 8 * LaneBytes<U> + 1);
}

/// For the functions that need no more than this to be told.
template <typename To, typename From>
ASCC_LANES void computeRegisters(RegisterFunction Function, To &Dst,
                                 const From *Src0, Optional<From> Src1,
                                 const vector_bool *Mask, bool IsHigh = false,
                                 Int Options = 0) {
  RegisterWork Work = workOn<To, From>(Function);
  Work.IsHigh = IsHigh;
  Work.Options = Options;
  __ascc_compute_registers(
      Work, {partsOf(&Dst), partsOf(Src0), partsOf(Src1), bitsIn(Mask)});
}

/// Takes a register of counts or indices as one of the data's type.
template <typename U, typename V>
ASCC_API const U *asLanesOf(const V &Numbers) {
  return reinterpret_cast<const U *>(&Numbers);
}

/// For a function whose results may be wider or narrower than its sources.
struct Conversion {
  ElementwiseOp Op;
  /// As in abi::RegisterWork.
  Int Position, Options = 0;
  bool Saturates = false;
};

ASCC_LANES void convertLanes(const Conversion &How, abi::LaneFormat To,
                             abi::LaneFormat From,
                             const abi::RegisterOperands &Operands) {
  __ascc_compute_registers({RegisterFunction::Map, To, From, How.Op,
                            How.Options, false, How.Position, How.Saturates},
                           Operands);
}

template <typename To, typename From>
ASCC_LANES void convertRegisters(const Conversion &How, To &Dst,
                                 const From &Src0, Optional<From> Src1,
                                 const vector_bool &Mask, Int Scalar = 0) {
  convertLanes(
      How, LaneFormatOf<To>, LaneFormatOf<From>,
      {partsOf(&Dst), partsOf(&Src0), partsOf(Src1), bitsIn(&Mask), Scalar});
}

template <typename U>
ASCC_LANES void broadcastLane(U &Dst, const U &Src, const vector_bool &Mask,
                              bool IsHigh, bool Merges) {
  RegisterWork Work = workOn<U>(RegisterFunction::Broadcast);
  Work.IsHigh = IsHigh;
  Work.Merges = Merges;
  __ascc_compute_registers(
      Work, {partsOf(&Dst), partsOf(&Src), nullptr, bitsIn(&Mask)});
}

template <typename U>
ASCC_LANES void numberLanes(U &Dst, Int First, bool Descends) {
  RegisterWork Work = workOn<U>(RegisterFunction::Arange);
  Work.IsHigh = Descends;
  __ascc_compute_registers(Work,
                           {partsOf(&Dst), nullptr, nullptr, nullptr, First});
}

/// For the functions with two results.
template <typename U>
ASCC_LANES void computeTwo(RegisterFunction Function, U &Dst0, U &Dst1,
                           const U &Src0, const U &Src1,
                           const vector_bool *Mask) {
  __ascc_compute_registers(workOn<U>(Function),
                           {partsOf(&Dst0), partsOf(&Src0), partsOf(&Src1),
                            bitsIn(Mask), 0, partsOf(&Dst1)});
}

template <typename To, typename From>
ASCC_LANES void reduceRegister(abi::Reduction Function, abi::ReduceScope Scope,
                               To &Dst, const From &Src,
                               const vector_bool &Mask) {
  RegisterWork Work = workOn<To, From>(RegisterFunction::Reduce);
  Work.Reduces = Function;
  Work.Scope = Scope;
  __ascc_compute_registers(
      Work, {partsOf(&Dst), partsOf(&Src), nullptr, bitsIn(&Mask)});
}

template <typename U>
ASCC_LANES void compareLanes(abi::Relation Holds, vector_bool &Dst,
                             const U &Src0, const U *Src1,
                             const vector_bool &Mask, Int Scalar) {
  RegisterWork Work = workOn<U>(RegisterFunction::Compare);
  Work.Holds = Holds;
  __ascc_compute_registers(Work, {nullptr, partsOf(&Src0), partsOf(Src1),
                                  bitsIn(&Mask), Scalar, nullptr, &Dst});
}

template <typename U>
ASCC_API void compareRegisters(abi::Relation Holds, vector_bool &Dst,
                               const U &Src0, Optional<U> Src1,
                               const vector_bool &Mask, Int Scalar = 0) {
  compareLanes(Holds, Dst, Src0, Src1, Mask, Scalar);
  Dst.Step = 0; // for the analysis
}

template <typename U>
ASCC_API void addWithCarry(ElementwiseOp Op, vector_bool &Carry, U &Dst,
                           const U &Src0, const U &Src1,
                           const vector_bool *CarrySrc,
                           const vector_bool &Mask) {
  __ascc_compute_registers(workOn<U>(RegisterFunction::Carry, Op),
                           {partsOf(&Dst), partsOf(&Src0), partsOf(&Src1),
                            bitsIn(&Mask), 0, nullptr, &Carry,
                            bitsIn(CarrySrc)});
  Carry.Step = 0; // for the analysis
}

template <typename T, typename... Choices>
inline constexpr bool IsLaneOfAny =
    ((LaneTypeOf<T> == LaneTypeOf<Choices>) || ...);

template <typename T>
inline constexpr bool IsUnsignedLane =
    IsLaneOfAny<T, uint8_t, uint16_t, uint32_t, uint64_t>;

/// Whether Wide is the integer with twice the bytes of Narrow, and its sign.
template <typename Wide, typename Narrow>
inline constexpr bool IsWiderInteger =
    __is_integral(Wide) && __is_integral(Narrow) &&
    sizeof(Wide) == 2 * sizeof(Narrow) &&
    __is_signed(Wide) == __is_signed(Narrow);

/// Whether Pack makes a Narrow of a Wide.
template <typename Narrow, typename Wide>
inline constexpr bool IsPackedInteger =
    IsUnsignedLane<Narrow> && __is_integral(Wide) &&
    sizeof(Wide) == 2 * sizeof(Narrow);

/// Whether a reduction of From gives a To. Sums of 16-bit integers have 32
/// bits.
template <typename To, typename From>
constexpr bool isReduced(abi::Reduction Function) {
  if (Function == abi::Reduction::Sum && IsLaneOfAny<From, int16_t, uint16_t>)
    return IsWiderInteger<To, From>;
  return IsLaneOfAny<To, From>;
}

/// Whether V has a signed count for each lane of U.
template <typename U, typename V>
inline constexpr bool IsShiftOf =
    __is_integral(typename V::ActualT) && __is_signed(typename V::ActualT) &&
    LaneBytes<U> == LaneBytes<V> && U::REG_NUM == V::REG_NUM;

} // namespace ascc::detail

#define ASCC_NO_64_BITS(type)                                                  \
  ASCC_REQUIRES(sizeof(type) < 8, "arch-support",                              \
                "does not take 64-bit elements in this form")
#define ASCC_LANE_INDICES(data, index)                                         \
  ASCC_REQUIRES(__is_unsigned(index) &&                                        \
                    sizeof(index) == ::ascc::detail::LaneBytes<data>,          \
                "arch-support",                                                \
                "takes unsigned indices that are as wide as the elements")
#define ASCC_SHIFTS(data, counts)                                              \
  ASCC_REQUIRES((::ascc::detail::IsShiftOf<data, counts>), "arch-support",     \
                "takes signed counts that are as wide as the elements")
#define ASCC_REDUCES(reduction, result, element)                               \
  ASCC_REQUIRES(                                                               \
      (::ascc::detail::isReduced<typename result::ActualT, element>(           \
          reduction)),                                                         \
      "arch-support",                                                          \
      "gives the type of its source, but 32-bit sums of 16-bit integers")
#define ASCC_PACKS(narrow, wide)                                               \
  ASCC_REQUIRES((::ascc::detail::IsPackedInteger<typename narrow::ActualT,     \
                                                 typename wide::ActualT>),     \
                "arch-support",                                                \
                "makes unsigned integers of integers that are twice as wide")
#define ASCC_UNPACKS(wide, narrow)                                             \
  ASCC_REQUIRES(                                                               \
      (::ascc::detail::IsWiderInteger<typename wide::ActualT,                  \
                                      typename narrow::ActualT>),              \
      "arch-support",                                                          \
      "makes integers that are twice as wide, and as signed as their sources")

#endif // ASCC_ASCEND_ASCC_DETAIL_REGISTERS_FUNCTIONS_H
