//===- CastUnit.cpp - Conversions, over Highway ---------------------------===//
//
// Highway includes this file once for each instruction set. Only the common
// conversions have lanes of their own; Numbers.h does the rest.
//
//===----------------------------------------------------------------------===//

#include "Floats.h"
#include "Numbers.h"
#include "Units.h"
#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "Units/Elementwise/CastUnit.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include "Lanes.inc"

HWY_BEFORE_NAMESPACE();
namespace ascc::runtime::HWY_NAMESPACE {

using FloatTag = hn::ScalableTag<float>;
using Floats = hn::Vec<FloatTag>;
using FloatLanes = PlainLanes<float>;

/// Count is a multiple of the number of lanes.
template <typename From, typename To, typename Function>
static void convertLanes(char *Dst, const char *Src, size_t Count,
                         Function Adjust) {
  for (size_t N = 0; N < Count / hn::Lanes(FloatTag()); ++N)
    To::store(Adjust(From::load(Src + N * From::bytes())),
              Dst + N * To::bytes());
}

/// Calls Use with the lanes of a type, if it has any.
template <typename Function>
static bool withLanesOf(ElementType Type, Function Use) {
  switch (Type) {
  case ElementType::F16:
    return Use(HalfLanes()), true;
  case ElementType::BF16:
    return Use(BFloatLanes()), true;
  case ElementType::I8:
    return Use(IntegerLanes<int8_t>()), true;
  case ElementType::U8:
    return Use(IntegerLanes<uint8_t>()), true;
  case ElementType::I16:
    return Use(IntegerLanes<int16_t>()), true;
  case ElementType::I32:
    return Use(IntegerLanes<int32_t>()), true;
  default:
    return false;
  }
}

static void roundLanes(char *Dst, const char *Src, size_t Count,
                       abi::Rounding Mode) {
  auto Each = [&](auto Round) HWY_ATTR {
    // Some instruction sets lose the sign of a 0.
    convertLanes<FloatLanes, FloatLanes>(
        Dst, Src, Count, [&](Floats Value) HWY_ATTR {
          const Floats Size = hn::Abs(Value);
          return hn::IfThenElse(hn::Lt(Size, hn::Set(FloatTag(), 0x1p23F)),
                                hn::CopySign(Round(Value), Value), Value);
        });
  };
  switch (Mode) {
  case abi::Rounding::Floor:
    return Each([](Floats Value) HWY_ATTR { return hn::Floor(Value); });
  case abi::Rounding::Ceil:
    return Each([](Floats Value) HWY_ATTR { return hn::Ceil(Value); });
  case abi::Rounding::Trunc:
    return Each([](Floats Value) HWY_ATTR { return hn::Trunc(Value); });
  case abi::Rounding::Away:
    // A whole half would carry the float just below a half up to 1.
    return Each([](Floats Value) HWY_ATTR {
      return hn::Floor(
          hn::Add(hn::Abs(Value), hn::Set(FloatTag(), 0x1.FFFFFEp-2F)));
    });
  default:
    return Each([](Floats Value) HWY_ATTR {
      const Floats Shift = hn::Set(FloatTag(), 0x1p23F);
      return hn::Sub(hn::Add(hn::Abs(Value), Shift), Shift);
    });
  }
}

static void narrowLanes(char *Dst, const char *Src, size_t Count,
                        const Conversion &C) {
  const bool Clamps = C.Saturates || isInteger(C.To);
  const Floats Limit =
      hn::Set(FloatTag(), C.To == ElementType::F16    ? widenHalf(0x7BFF)
                          : C.To == ElementType::BF16 ? widenBFloat(0x7F7F)
                                                      : 0x1p31F);
  withLanesOf(C.To, [&](auto To) HWY_ATTR {
    convertLanes<FloatLanes, decltype(To)>(
        Dst, Src, Count, [&](Floats Value) HWY_ATTR {
          return !Clamps ? Value
                         : hn::IfThenElseZero(
                               hn::Eq(Value, Value),
                               hn::Min(hn::Max(Value, hn::Neg(Limit)), Limit));
        });
  });
}

/// Whether going by way of floats gives the right result.
static bool goesByFloats(const Conversion &C) {
  auto HasLanes = [](ElementType Type) {
    return Type == ElementType::F32 || withLanesOf(Type, [](auto) {});
  };
  const bool IsNearest = C.Mode <= abi::Rounding::Even;
  if (!HasLanes(C.From) || !HasLanes(C.To) || C.Mode > abi::Rounding::Trunc)
    return false;
  if (C.From == ElementType::I32)
    return C.To == ElementType::F32 && IsNearest;
  if (isInteger(C.To))
    return !C.Wraps;
  return C.To == ElementType::F32 || C.From == C.To || IsNearest;
}

/// Returns how many elements it has done.
static size_t convertCommon(char *Dst, const char *Src, size_t Count,
                            const Conversion &C) {
  if (!goesByFloats(C))
    return 0;
  constexpr size_t Length = 512;
  HWY_ALIGN char Strip[Length * sizeof(float)];
  Count -= Count % hn::Lanes(FloatTag());
  for (size_t Done = 0; Done < Count; Done += Length) {
    const size_t Own = std::min(Length, Count - Done);
    const char *In = Src + Done * infoOf(C.From).Bytes;
    char *Out = Dst + Done * infoOf(C.To).Bytes;
    char *Wide = C.To == ElementType::F32 ? Out : Strip;
    if (withLanesOf(C.From, [&](auto From) HWY_ATTR {
          convertLanes<decltype(From), FloatLanes>(
              Wide, In, Own, [](Floats Value) HWY_ATTR { return Value; });
        }))
      In = Wide;
    if (isInteger(C.To) || C.From == C.To) {
      roundLanes(Wide, In, Own, C.Mode);
      In = Wide;
    }
    narrowLanes(Out, In, Own, C);
  }
  return Count;
}

} // namespace ascc::runtime::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ascc::runtime {

HWY_EXPORT(convertCommon);

/// The low bits of a whole number.
static uint64_t wrap(const Number &Whole, ElementType To) {
  const uint64_t Size =
      Whole.Exponent < 64 ? Whole.Digits << Whole.Exponent : 0;
  return (Whole.IsNegative ? -Size : Size) & ~uint64_t{0} >> (64 - bitsOf(To));
}

static uint64_t convertOne(uint64_t Bits, const Conversion &C) {
  // Only the types of up to 16 bits ever saturate.
  const bool Saturates = C.Saturates && bitsOf(C.To) <= 16;
  if (C.Mode == abi::Rounding::Hybrid)
    return encodeHybrid(Bits, C.From, Saturates);
  const Number Value = decode(Bits, C.From);
  if (C.Wraps && isInteger(C.To) && Value.Is == Number::Finite)
    return wrap(roundToWhole(Value, C.Mode), C.To);
  if (C.KeepsNaN && Value.Is == Number::NaN &&
      (C.To == ElementType::F8E4M3 || C.To == ElementType::F8E5M2))
    return encode(Value, C.To, C.Mode, /*Saturates=*/false);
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
