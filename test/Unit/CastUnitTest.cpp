//===- CastUnitTest.cpp - Conversions against APFloat ---------------------===//

#include "Units/Elementwise/Numbers.h"
#include "Units/Elementwise/Units.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/APSInt.h"
#include <gtest/gtest.h>
#include <hwy/highway.h>
#include <random>

using namespace ascc;
using namespace ascc::runtime;
using ascc::abi::Rounding;
using llvm::APFloat;
using E = ElementType;

namespace {

const llvm::fltSemantics *formatOf(E Type) {
  const std::pair<E, const llvm::fltSemantics &> All[] = {
      {E::F4E2M1, APFloat::Float4E2M1FN()},
      {E::F8E4M3, APFloat::Float8E4M3FN()},
      {E::F8E5M2, APFloat::Float8E5M2()},
      {E::F16, APFloat::IEEEhalf()},
      {E::BF16, APFloat::BFloat()},
      {E::F32, APFloat::IEEEsingle()},
      {E::F64, APFloat::IEEEdouble()}};
  for (const auto &[Own, Format] : All)
    if (Own == Type)
      return &Format;
  return nullptr;
}

APFloat exactValue(uint64_t Bits, E Type) {
  const llvm::APInt Raw = llvm::APInt(64, Bits).trunc(bitsOf(Type));
  APFloat Value(APFloat::IEEEquad());
  if (!formatOf(Type)) {
    Value.convertFromAPInt(Raw, isSigned(Type), APFloat::rmTowardZero);
    return Value;
  }
  bool IsLossy = false;
  Value = APFloat(*formatOf(Type), Raw);
  Value.convert(APFloat::IEEEquad(), APFloat::rmTowardZero, &IsLossy);
  return Value;
}

/// Nothing for a NaN, whose bits are left open.
std::optional<uint64_t> expected(uint64_t Bits, const Conversion &C) {
  constexpr llvm::RoundingMode Modes[] = {
      APFloat::rmNearestTiesToEven, APFloat::rmNearestTiesToEven,
      APFloat::rmTowardNegative,    APFloat::rmTowardPositive,
      APFloat::rmNearestTiesToAway, APFloat::rmTowardZero,
      APFloat::rmTowardZero};
  const llvm::RoundingMode Mode = Modes[size_t(C.Mode)];
  APFloat Value = exactValue(Bits, C.From);
  bool Flag = false;
  if (!formatOf(C.To)) {
    llvm::APSInt Whole(bitsOf(C.To), !isSigned(C.To));
    Value.convertToInteger(Whole, Mode, &Flag);
    return Whole.getZExtValue();
  }
  const bool Saturates = C.Saturates && bitsOf(C.To) <= 16;
  if (Value.isNaN())
    return Saturates ? std::optional<uint64_t>(0) : std::nullopt;
  if (C.From == C.To)
    Value.roundToIntegral(Mode);
  APFloat Limit = APFloat::getLargest(*formatOf(C.To), Value.isNegative());
  Limit.convert(APFloat::IEEEquad(), Mode, &Flag);
  if (Saturates && abs(Value) > abs(Limit))
    Value = Limit;
  Value.convert(*formatOf(C.To), Mode, &Flag);
  return Value.bitcastToAPInt().getZExtValue() |
         (C.Mode == Rounding::Odd && Flag);
}

/// Every value of a small type. Else each sign and exponent, with a tail of
/// zeros that makes ties likely.
std::vector<uint64_t> inputsOf(E Type) {
  const int Width = bitsOf(Type);
  std::mt19937_64 Random(Width);
  std::vector<uint64_t> All(Width <= 16 ? 1 << Width : 1 << 15);
  for (size_t N = 0; N < All.size(); ++N) {
    All[N] = Width <= 16 ? N : Random() << Random() % 64 >> (64 - Width);
    if (Width > 16 && N % 2)
      All[N] = formatOf(Type)
                   ? All[N] >> 6 | uint64_t(15 + N / 2 % 2 + N / 4 % 2 * 32)
                                       << (Width - 6)
                   : All[N] >> Random() % Width;
  }
  return All;
}

void check(const Conversion &C) {
  const std::vector<uint64_t> Inputs = inputsOf(C.From);
  const unsigned From = bitsOf(C.From);
  const unsigned To = bitsOf(C.To);
  llvm::APInt Src(Inputs.size() * From, 0);
  for (size_t N = 0; N < Inputs.size(); ++N)
    Src.insertBits(Inputs[N], N * From, From);
  std::vector<uint64_t> Words(Inputs.size());
  convertElements(reinterpret_cast<char *>(Words.data()),
                  reinterpret_cast<const char *>(Src.getRawData()),
                  Inputs.size(), C);
  const llvm::APInt Dst(Inputs.size() * To, Words);
  for (size_t N = 0; N < Inputs.size(); ++N) {
    const uint64_t Got = Dst.extractBitsAsZExtValue(To, N * To);
    const std::optional<uint64_t> Wanted = expected(Inputs[N], C);
    ASSERT_TRUE(Wanted ? Got == *Wanted : exactValue(Got, C.To).isNaN())
        << infoOf(C.From).Spelling << " " << std::hex << Inputs[N] << " to "
        << infoOf(C.To).Spelling << " in mode " << int(C.Mode) << " is " << Got;
  }
}

} // namespace

TEST(CastUnit, RoundsEveryPairOfEveryProduct) {
  constexpr std::pair<E, E> Pairs[] = {
#define CAST(From, To, ...) {E::From, E::To},
#include "../../lib/Api/Casts.def"
  };
  auto HasPeer = [](E Type) {
    return Type != E::HiF8 && Type != E::F4E1M2 && partOf(Type) == Type;
  };
  for (auto [From, To] : Pairs)
    for (Rounding Mode : {Rounding::Even, Rounding::Floor, Rounding::Ceil,
                          Rounding::Away, Rounding::Trunc})
      if (HasPeer(From) && HasPeer(To))
        check({From, To, Mode, true});
  check({E::F32, E::F16, Rounding::Odd, true});
}

TEST(CastUnit, HasTheSameLanesOnEveryTarget) {
  for (int64_t Target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(Target);
    for (E Small : {E::F16, E::BF16}) {
      check({Small, E::F32, Rounding::None, true});
      for (bool Saturates : {false, true})
        check({E::F32, Small, Rounding::Even, Saturates});
    }
  }
  hwy::SetSupportedTargetsForTest(0);
}

// From the manual's description of the type and of its rounding.
TEST(CastUnit, KnowsHiFloat8) {
  auto Encode = [](float Value) {
    return encode(decode(llvm::bit_cast<uint32_t>(Value), E::F32), E::HiF8,
                  Rounding::Away, false);
  };
  EXPECT_EQ(Encode(0x1p-22F), 0x01U);
  EXPECT_EQ(Encode(-0x1p-23F), 0x81U);
  EXPECT_EQ(Encode(0x1.fp-24F), 0x00U);
  EXPECT_EQ(Encode(1.0F), 0x08U);
  EXPECT_EQ(Encode(1.0625F), 0x09U);
  EXPECT_EQ(Encode(0x1p15F), 0x6EU);
  EXPECT_EQ(Encode(0x1.4p15F), 0x6FU);
  EXPECT_EQ(Encode(-HUGE_VALF), 0xEFU);
  EXPECT_EQ(Encode(NAN), 0x80U);
  for (uint64_t Bits = 0; Bits < 256; ++Bits)
    EXPECT_EQ(encode(decode(Bits, E::HiF8), E::HiF8, Rounding::Away, false),
              Bits);
  // 17 lies a quarter of the way from 16 to 20.
  EXPECT_EQ(encodeHybrid(0x41880FFF, E::F32, false), Encode(20));
  EXPECT_EQ(encodeHybrid(0x41882000, E::F32, false), Encode(16));
}
