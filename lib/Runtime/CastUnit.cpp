//===- CastUnit.cpp - Conversions, over Highway ---------------------------===//
//
// Highway includes this file once for each instruction set. Only the common
// conversions have lanes of their own; Numbers.h does the rest.
//
//===----------------------------------------------------------------------===//

#include "Floats.h"
#include "Numbers.h"
#include "Units.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "CastUnit.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include "Lanes.inc"

HWY_BEFORE_NAMESPACE();
namespace ascc::runtime::HWY_NAMESPACE {

/// Returns how many elements it has done. Limit is the largest result, or 0.
template <typename From, typename To>
static size_t convertLanes(char *Dst, const char *Src, size_t Count,
                           float Limit = 0) {
  const hn::ScalableTag<float> Floats;
  const size_t Vectors = Count / hn::Lanes(Floats);
  for (size_t N = 0; N < Vectors; ++N) {
    auto Value = From::load(Src + N * From::bytes());
    if (Limit != 0)
      Value = hn::IfThenElseZero(
          hn::Eq(Value, Value), hn::Min(hn::Max(Value, hn::Set(Floats, -Limit)),
                                        hn::Set(Floats, Limit)));
    To::store(Value, Dst + N * To::bytes());
  }
  return Vectors * hn::Lanes(Floats);
}

static size_t convertCommon(char *Dst, const char *Src, size_t Count,
                            const Conversion &C) {
  using FloatLanes = PlainLanes<float>;
  if (C.To == ElementType::F32 && C.From == ElementType::F16)
    return convertLanes<HalfLanes, FloatLanes>(Dst, Src, Count);
  if (C.To == ElementType::F32 && C.From == ElementType::BF16)
    return convertLanes<BFloatLanes, FloatLanes>(Dst, Src, Count);
  if (C.From != ElementType::F32 || C.Mode > abi::Rounding::Even)
    return 0;
  if (C.To == ElementType::F16)
    return convertLanes<FloatLanes, HalfLanes>(
        Dst, Src, Count, C.Saturates ? widenHalf(0x7BFF) : 0);
  if (C.To == ElementType::BF16)
    return convertLanes<FloatLanes, BFloatLanes>(
        Dst, Src, Count, C.Saturates ? widenBFloat(0x7F7F) : 0);
  return 0;
}

} // namespace ascc::runtime::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ascc::runtime {

HWY_EXPORT(convertCommon);

static uint64_t convertOne(uint64_t Bits, const Conversion &C) {
  // Only the types of up to 16 bits ever saturate.
  const bool Saturates = C.Saturates && bitsOf(C.To) <= 16;
  if (C.Mode == abi::Rounding::Hybrid)
    return encodeHybrid(Bits, C.From, Saturates);
  const Number Value = decode(Bits, C.From);
  return encode(C.From == C.To ? roundToWhole(Value, C.Mode) : Value, C.To,
                C.Mode, Saturates);
}

void convertElements(char *Dst, const char *Src, size_t Count, Conversion C) {
  if (partOf(C.From) != C.From)
    return convertElements(Dst, Src, 2 * Count,
                           {partOf(C.From), partOf(C.To), C.Mode, C.Saturates});
  const size_t FromBits = bitsOf(C.From);
  const size_t ToBits = bitsOf(C.To);
  for (size_t N = HWY_DYNAMIC_DISPATCH(convertCommon)(Dst, Src, Count, C);
       N < Count; ++N) {
    uint64_t Bits = 0;
    std::memcpy(&Bits, Src + N * FromBits / 8, (FromBits + 7) / 8);
    Bits = convertOne(Bits >> N * FromBits % 8, C);
    char *To = Dst + N * ToBits / 8;
    if (N * ToBits % 8)
      Bits = Bits << 4 | (*To & 0xF);
    std::memcpy(To, &Bits, (ToBits + 7) / 8);
  }
}

} // namespace ascc::runtime
#endif
