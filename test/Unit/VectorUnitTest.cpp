//===- VectorUnitTest.cpp - The units, on every instruction set -----------===//

#include "Units/Elementwise/Floats.h"
#include "Units/Elementwise/Units.h"
#include "llvm/ADT/APFloat.h"
#include <cmath>
#include <gtest/gtest.h>
#include <hwy/highway.h>
#include <random>

using namespace ascc;
using namespace ascc::runtime;
using llvm::APFloat;

namespace {

class VectorUnit : public testing::TestWithParam<int64_t> {
  void SetUp() override { hwy::SetSupportedTargetsForTest(GetParam()); }
  void TearDown() override { hwy::SetSupportedTargetsForTest(0); }
};

APFloat decode(const llvm::fltSemantics &Format, uint16_t Bits) {
  return {Format, llvm::APInt(16, Bits)};
}

/// Which NaN comes out is left open.
void expectSame(uint16_t Got, const APFloat &Expected) {
  if (Expected.isNaN())
    ASSERT_TRUE(decode(Expected.getSemantics(), Got).isNaN());
  else
    ASSERT_EQ(Got, Expected.bitcastToAPInt().getZExtValue());
}

void checkSums(ElementType Type, const llvm::fltSemantics &Format) {
  std::mt19937 Random(1);
  // Every value, against one near it, whose sum rounds in every way. The odd
  // length leaves a tail on every instruction set.
  std::vector<uint16_t> A(2 * 65536 + 3);
  std::vector<uint16_t> B(A.size());
  for (size_t I = 0; I < A.size(); ++I) {
    A[I] = uint16_t(I);
    B[I] = uint16_t(I < 65536 ? I ^ (Random() & 0x8FFF) : Random());
  }
  std::vector<uint16_t> Sum(A.size());
  mapElements({reinterpret_cast<char *>(Sum.data()),
               reinterpret_cast<char *>(A.data()),
               reinterpret_cast<char *>(B.data()), A.size()},
              {ElementwiseOp::Add, Type, {Type, 0, 0, false, {}}});
  for (size_t I = 0; I < A.size(); ++I)
    ASSERT_NO_FATAL_FAILURE(
        expectSame(Sum[I], decode(Format, A[I]) + decode(Format, B[I])))
        << A[I] << " + " << B[I];
}

/// Allows an error of Limit units in the last place of a float.
void checkApproximation(ElementwiseOp Function, double (*Exact)(double),
                        double Limit) {
  std::mt19937 Random(3);
  std::vector<float> In = {0.0F, -0.0F, 1.0F, INFINITY, -INFINITY, 88.72284F};
  for (uint32_t High = 0; High < 1 << 18; ++High)
    In.push_back(bitCast<float>(uint32_t(High << 14 | (Random() & 0x3FFF))));
  std::vector<float> Out(In.size());
  const auto *Src = reinterpret_cast<const char *>(In.data());
  mapFloats({reinterpret_cast<char *>(Out.data()), Src, Src, In.size()},
            Function);
  for (size_t I = 0; I < In.size(); ++I) {
    const double Expected = Exact(In[I]);
    if (std::isnan(Expected))
      ASSERT_TRUE(std::isnan(Out[I])) << In[I];
    else if (std::isinf(float(Expected)) || Expected == 0)
      ASSERT_EQ(Out[I], float(Expected)) << In[I];
    else
      ASSERT_NEAR(Out[I], Expected,
                  std::ldexp(Limit, std::max(std::ilogb(Expected), -126) - 23))
          << In[I];
  }
}

} // namespace

TEST_P(VectorUnit, AddsHalves) {
  checkSums(ElementType::F16, APFloat::IEEEhalf());
}
TEST_P(VectorUnit, AddsBFloats) {
  checkSums(ElementType::BF16, APFloat::BFloat());
}

TEST_P(VectorUnit, ApproximatesClosely) {
  checkApproximation(
      ElementwiseOp::Exp, [](double X) { return std::exp(X); }, 1);
  checkApproximation(
      ElementwiseOp::Ln, [](double X) { return std::log(X); }, 1);
  checkApproximation(
      ElementwiseOp::Rsqrt, [](double X) { return 1 / std::sqrt(X); }, 1.5);
}

TEST_P(VectorUnit, FillsExactlyItsBytes) {
  for (size_t PatternBytes : {1, 2, 4, 8}) {
    for (size_t Bytes = 0; Bytes < 200; Bytes += PatternBytes) {
      std::vector<char> Memory(210, '-');
      fillBytes(Memory.data() + 3, Bytes, 0x6867666564636261, PatternBytes);
      for (size_t I = 0; I < Memory.size(); ++I)
        ASSERT_EQ(Memory[I], I >= 3 && I < 3 + Bytes
                                 ? "abcdefgh"[(I - 3) % PatternBytes]
                                 : '-');
    }
  }
}

TEST_P(VectorUnit, StreamsFromAnyAlignment) {
  std::string Source(300, ' ');
  for (size_t I = 0; I < Source.size(); ++I)
    Source[I] = char('A' + I % 53);
  for (size_t Skew = 0; Skew < 70; ++Skew) {
    std::string Memory(400, '-');
    streamBytes(Memory.data() + Skew, Source.data(), 4 * Skew);
    ASSERT_EQ(Memory, std::string(400, '-').replace(Skew, 4 * Skew, Source, 0,
                                                    4 * Skew));
  }
}

INSTANTIATE_TEST_SUITE_P(Targets, VectorUnit,
                         testing::ValuesIn(hwy::SupportedAndGeneratedTargets()),
                         [](const auto &Info) {
                           return std::string(hwy::TargetName(Info.param));
                         });

TEST(Floats, RoundLikeAPFloat) {
  std::mt19937 Random(2);
  auto Narrow = [](float Value, const llvm::fltSemantics &Format) {
    APFloat Result(Value);
    bool IsLossy = false;
    Result.convert(Format, APFloat::rmNearestTiesToEven, &IsLossy);
    return Result;
  };
  for (uint32_t High = 0; High < 65536; ++High) {
    // Ties for both types, their neighbours, and any other tail.
    for (uint32_t Low : {0U, 0x0FFFU, 0x1000U, 0x1001U, 0x3000U, 0x8000U,
                         uint32_t(Random() & 0xFFFF)}) {
      auto Value = bitCast<float>(High << 16 | Low);
      ASSERT_NO_FATAL_FAILURE(
          expectSame(narrowToHalf(Value), Narrow(Value, APFloat::IEEEhalf())));
      ASSERT_NO_FATAL_FAILURE(
          expectSame(narrowToBFloat(Value), Narrow(Value, APFloat::BFloat())));
    }
    ASSERT_NO_FATAL_FAILURE(
        expectSame(High, Narrow(widenHalf(High), APFloat::IEEEhalf())));
  }
}
