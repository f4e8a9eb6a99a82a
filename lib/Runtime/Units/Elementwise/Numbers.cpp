//===- Numbers.cpp - Any element type, exactly ----------------------------===//

#include "Numbers.h"
#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

using namespace ascc;
using namespace ascc::runtime;
using abi::Rounding;

namespace {
struct FloatFormat {
  int ExponentBits, FractionBits, Bias;
  /// The bits of the largest finite value. An infinity, if there is one, and
  /// the NaNs follow it.
  uint64_t Largest;
  bool HasInfinity;

  uint64_t sign() const { return uint64_t{1} << (ExponentBits + FractionBits); }
};
} // namespace

static std::optional<FloatFormat> formatOf(ElementType Type) {
  switch (Type) {
  case ElementType::F4E2M1:
    return FloatFormat{2, 1, 1, 0x7, false};
  case ElementType::F4E1M2:
    return FloatFormat{1, 2, 1, 0x7, false};
  case ElementType::F8E4M3:
    return FloatFormat{4, 3, 7, 0x7E, false};
  case ElementType::F8E5M2:
    return FloatFormat{5, 2, 15, 0x7B, true};
  case ElementType::F16:
    return FloatFormat{5, 10, 15, 0x7BFF, true};
  case ElementType::BF16:
    return FloatFormat{8, 7, 127, 0x7F7F, true};
  case ElementType::F32:
    return FloatFormat{8, 23, 127, 0x7F7FFFFF, true};
  case ElementType::F64:
    return FloatFormat{11, 52, 1023, 0x7FEFFFFFFFFFFFFF, true};
  default:
    return std::nullopt;
  }
}

static uint64_t lowBits(int Count) { return ~uint64_t{0} >> (64 - Count); }
static int widthOf(uint64_t Value) {
  return Value ? 64 - __builtin_clzll(Value) : 0;
}

/// How many times 2^Exponent goes into the magnitude; all ones if too many.
static uint64_t countOf(const Number &N, int Exponent, Rounding Mode) {
  int Dropped = Exponent - N.Exponent;
  if (!N.Digits)
    return 0;
  if (Dropped <= 0)
    return widthOf(N.Digits) - Dropped > 64 ? UINT64_MAX : N.Digits << -Dropped;
  uint64_t Kept = Dropped < 64 ? N.Digits >> Dropped : 0;
  // The rest as a fraction of 2^64.
  uint64_t Rest = Dropped <= 64 ? N.Digits << (64 - Dropped) : 1;
  constexpr uint64_t Half = uint64_t{1} << 63;
  switch (Mode) {
  case Rounding::Floor:
    return Kept + (Rest && N.IsNegative);
  case Rounding::Ceil:
    return Kept + (Rest && !N.IsNegative);
  case Rounding::Away:
    return Kept + (Rest >= Half);
  case Rounding::Trunc:
    return Kept;
  case Rounding::Odd:
    return Kept | (Rest != 0);
  default:
    return Kept + (Rest > Half || (Rest == Half && (Kept & 1)));
  }
}

// A hifloat8 starts with a prefix that gives the width of its exponent, which
// is a sign and a magnitude without its leading 1.
static constexpr uint64_t HiFloatNaN = 0x80, HiFloatInfinity = 0x6F;

static Number decodeHiFloat(uint64_t Bits) {
  const bool IsNegative = Bits >> 7 & 1;
  const auto Rest = int(Bits & 0x7F);
  if (Bits == HiFloatNaN || Rest == HiFloatInfinity)
    return {Bits == HiFloatNaN ? Number::NaN : Number::Infinite, IsNegative};
  if (Rest < 8)
    return {Number::Finite, IsNegative, Rest != 0, Rest - 23};
  const int Width = Rest >= 0x20 ? (Rest >> 5) + 1 : Rest >> 4;
  const int Fraction = std::min(3, 5 - Width);
  int Exponent = 0;
  if (Width) {
    const int Top = 1 << (Width - 1);
    Exponent = Top | (Rest >> Fraction & (Top - 1));
    Exponent *= Rest >> Fraction & Top ? -1 : 1;
  }
  return {Number::Finite, IsNegative,
          (Rest & lowBits(Fraction)) | 1U << Fraction, Exponent - Fraction};
}

/// Rounds up if the 14 bits behind the last one kept are at least Threshold.
static uint64_t encodeHiFloat(const Number &N, int Threshold, bool Saturates) {
  using Step = std::pair<double, uint8_t>;
  static const std::array<Step, 128> Steps = [] {
    std::array<Step, 128> All;
    for (size_t Bits = 0; Bits < All.size(); ++Bits) {
      Number Own = decodeHiFloat(Bits);
      All[Bits] = {Own.Is == Number::Finite
                       ? std::ldexp(double(Own.Digits), Own.Exponent)
                       : 0x1.8p15,
                   Bits};
    }
    std::sort(All.begin(), All.end());
    return All;
  }();
  if (N.Is == Number::NaN)
    return Saturates ? 0 : HiFloatNaN;
  const double Value = N.Is == Number::Finite
                           ? std::ldexp(double(N.Digits), N.Exponent)
                           : HUGE_VAL;
  if (Value < 0x1p-23)
    return 0;
  const Step *At =
      std::upper_bound(Steps.begin(), Steps.end(), Step{Value, 0xFF}) - 1;
  if (At != &Steps.back() &&
      (Value - At->first) / (At[1].first - At->first) * 0x1p14 >= Threshold)
    ++At;
  At -= Saturates && At == &Steps.back();
  return At->second ? At->second | uint64_t{N.IsNegative} << 7 : 0;
}

uint64_t runtime::encodeHybrid(uint64_t Bits, ElementType From,
                               bool Saturates) {
  const Number N = decode(Bits, From);
  const bool IsNearOne = std::abs(widthOf(N.Digits) - 1 + N.Exponent) <= 3;
  const uint64_t Threshold = IsNearOne ? 1 << 13
                             : From == ElementType::F16
                                 ? ((Bits & 1) << 1 | 1) << 12
                                 : Bits & lowBits(14);
  return encodeHiFloat(N, int(Threshold), Saturates);
}

Number runtime::decode(uint64_t Bits, ElementType Type) {
  const int Width = bitsOf(Type);
  Bits &= lowBits(Width);
  if (Type == ElementType::HiF8)
    return decodeHiFloat(Bits);
  const bool HasTopBit = Bits >> (Width - 1);
  std::optional<FloatFormat> F = formatOf(Type);
  if (!F) {
    const bool IsNegative = HasTopBit && isSigned(Type);
    return {Number::Finite, IsNegative,
            IsNegative ? -Bits & lowBits(Width) : Bits};
  }
  Bits &= F->sign() - 1;
  if (Bits > F->Largest)
    return {F->HasInfinity && Bits == F->Largest + 1 ? Number::Infinite
                                                     : Number::NaN,
            HasTopBit};
  const int Exponent = std::max(int(Bits >> F->FractionBits), 1);
  return {Number::Finite, HasTopBit,
          Bits - (uint64_t(Exponent - 1) << F->FractionBits),
          Exponent - F->Bias - F->FractionBits};
}

static uint64_t encodeInteger(const Number &N, ElementType Type,
                              Rounding Mode) {
  if (N.Is == Number::NaN || (N.IsNegative && !isSigned(Type)))
    return 0;
  const uint64_t Count =
      std::min(N.Is == Number::Finite ? countOf(N, 0, Mode) : UINT64_MAX,
               lowBits(bitsOf(Type) - isSigned(Type)) + N.IsNegative);
  return (N.IsNegative ? -Count : Count) & lowBits(bitsOf(Type));
}

uint64_t runtime::encode(const Number &N, ElementType Type, Rounding Mode,
                         bool Saturates) {
  if (Type == ElementType::HiF8)
    return encodeHiFloat(N, 1 << 13, Saturates);
  std::optional<FloatFormat> F = formatOf(Type);
  if (!F)
    return encodeInteger(N, Type, Mode);
  const uint64_t Sign = N.IsNegative ? F->sign() : 0;
  Saturates |= F->Largest + 1 == F->sign();
  if (N.Is == Number::NaN)
    return Saturates ? 0 : F->sign() - 1;
  if (N.Is == Number::Infinite)
    return Sign | (F->Largest + !Saturates);
  if (!N.Digits)
    return Sign;

  const int Exponent = std::clamp(widthOf(N.Digits) - 1 + N.Exponent + F->Bias,
                                  1, 1 << F->ExponentBits);
  // A carry out of the fraction goes into the exponent, as it should.
  const uint64_t Bits =
      (uint64_t(Exponent - 1) << F->FractionBits) +
      std::min(countOf(N, Exponent - F->Bias - F->FractionBits, Mode),
               uint64_t{2} << F->FractionBits);
  const bool RoundsInward =
      Mode == Rounding::Trunc || Mode == Rounding::Odd ||
      Mode == (N.IsNegative ? Rounding::Ceil : Rounding::Floor);
  return Sign | std::min(Bits, F->Largest + !(Saturates || RoundsInward));
}

Number runtime::roundToWhole(const Number &N, Rounding Mode) {
  if (N.Is != Number::Finite || N.Exponent >= 0)
    return N;
  return {Number::Finite, N.IsNegative, countOf(N, 0, Mode)};
}
