//===- VectorModelTest.cpp - Random operations against a scalar model -----===//
//
// A Core and the units run each operation. The model finds every lane by the
// manual's formula and computes it alone, with APFloat and APInt.
//
//===----------------------------------------------------------------------===//

#include "LoneCore.h"
#include "Units/Execute.h"
#include "ascc/Machine/Ops/All.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/APSInt.h"
#include <cmath>
#include <gtest/gtest.h>
#include <hwy/highway.h>
#include <random>

using namespace ascc;
using llvm::APFloat;
using llvm::APSInt;
using E = ElementType;
using F = ElementwiseOp;

namespace {

/// Each operand has an area of UB to itself, unless it is the destination too.
constexpr int64_t AreaBytes = 4096, UsedBytes = 3 * AreaBytes;

struct Bytes {
  std::vector<char> Data = std::vector<char>(UsedBytes);
  std::vector<bool> Read = std::vector<bool>(UsedBytes), Written = Read;
};

/// The Domain that runs instructions at once, and notes what they declare.
struct Target : Bytes, LoneCore {
  using Word = int64_t;
  static constexpr bool IsStatic = false;
  static std::optional<int64_t> known(Word W) { return W; }
  static int64_t least(Word W) { return W; }
  static int64_t greatest(Word W) { return W; }
  static int64_t constantPart(Word W) { return W; }
  static std::optional<int64_t> remainder(Word W, int64_t N) { return W % N; }
  static Word roundDown(Word W, int64_t N) { return W & -N; }
  static Word divide(Word W, int64_t N) { return W / N; }
  static Word min(Word W, int64_t N) { return std::min(W, N); }
  static std::string show(Word W) { return std::to_string(W); }
  static std::optional<Region<Word>> findAllocation(Word) { return {}; }
  static auto withTensor(ascc::abi::Operand<Word> O) { return O; }
  static bool isHarmless(const Access<Word> &) { return false; }
  static bool checkHostMemory(const Access<Word> &, const Site *) {
    ADD_FAILURE();
    return false;
  }
  static void relyOn(CoreMode, const Site *) { ADD_FAILURE(); }
  static bool checksOperands() { return true; }
  static bool waives(Rule) { return false; }
  static bool watches(Flag) { return false; }
  static void synchronise(const Instruction<Word> &) {}
  static void report(const Finding &Fault) { ADD_FAILURE() << Fault.message(); }
  static void stop() { ADD_FAILURE(); }
  static void loseTrack(std::string_view) { ADD_FAILURE(); }

  void execute(const Instruction<Word> &I, Stamp) {
    for (const Access<Word> &A : I.operands()) {
      forEachPiece(A.Bytes, A.Address, [&](int64_t Begin, int64_t End) {
        auto First = (A.Writes ? Written : Read).begin();
        std::fill(First + Begin, First + End, true);
      });
    }
    runtime::MemoryBases Bases = {};
    Bases[size_t(Memory::UB)] = reinterpret_cast<int64_t>(Data.data());
    runtime::execute(I, Bases);
  }
};

struct Case {
  F Function;
  E From, To;
  bool IsUnary;
  /// Of halves, and of integers.
  bool Saturates = false;
};

const llvm::fltSemantics &formatOf(E Type) {
  return Type == E::F16    ? APFloat::IEEEhalf()
         : Type == E::BF16 ? APFloat::BFloat()
                           : APFloat::IEEEsingle();
}

APFloat floatOf(uint64_t Bits, E Type) {
  return {formatOf(Type), llvm::APInt(bitsOf(Type), Bits)};
}

APFloat convert(APFloat Value, E To) {
  bool IsLossy = false;
  Value.convert(formatOf(To), APFloat::rmNearestTiesToEven, &IsLossy);
  return Value;
}

APFloat saturate(const APFloat &Value) {
  if (Value.isNaN())
    return APFloat::getZero(Value.getSemantics());
  return Value.isInfinity()
             ? APFloat::getLargest(Value.getSemantics(), Value.isNegative())
             : Value;
}

uint64_t computeFloat(const Case &C, std::array<uint64_t, 3> Bits) {
  const E Type = C.To == E::F32 ? C.To : C.From;
  const APFloat A = convert(floatOf(Bits[1], C.From), Type);
  const APFloat B = convert(floatOf(Bits[2], C.From), Type);
  const APFloat D = Type == C.To ? floatOf(Bits[0], Type) : A;
  const APFloat Zero = APFloat::getZero(formatOf(Type));
  auto Step = [&](const APFloat &V) {
    return C.Saturates && Type == E::F16 ? saturate(V) : V;
  };
  auto Relu = [&](const APFloat &V) { return maximum(Step(V), Zero); };
  auto Fused = [](APFloat Factor, const APFloat &Other, const APFloat &Addend) {
    Factor.fusedMultiplyAdd(Other, Addend, APFloat::rmNearestTiesToEven);
    return Factor;
  };
  const std::pair<F, APFloat> Results[] = {
      {F::Abs, abs(A)},
      {F::Neg, -A},
      {F::Relu, Relu(A)},
      {F::Reciprocal, APFloat::getOne(formatOf(Type)) / A},
      {F::Sqrt, convert(APFloat(std::sqrt(A.convertToDouble())), Type)},
      {F::Add, A + B},
      {F::Sub, A - B},
      {F::Mul, A * B},
      {F::Div, A / B},
      {F::Max, maximum(A, B)},
      {F::Min, minimum(A, B)},
      {F::LeakyRelu, A.isNegative() ? A * B : A},
      {F::AddRelu, Relu(A + B)},
      {F::SubRelu, Relu(A - B)},
      {F::AbsSub, abs(A - B)},
      {F::MulAddDst, Fused(A, B, D)},
      {F::MulDstAdd, Fused(A, D, B)},
      {F::MulDstAddRelu, Relu(Fused(A, D, B))}};
  APFloat Result = Step(llvm::find_if(Results, [&](const auto &Row) {
                          return Row.first == C.Function;
                        })->second);
  if (isInteger(C.To)) {
    APSInt Whole(bitsOf(C.To), !isSigned(C.To));
    bool IsExact = false;
    Result.convertToInteger(Whole, APFloat::rmNearestTiesToEven, &IsExact);
    return Whole.getZExtValue();
  }
  if (C.To != Type)
    Result =
        C.Saturates ? saturate(convert(Result, C.To)) : convert(Result, C.To);
  return Result.bitcastToAPInt().getZExtValue();
}

/// Computes exactly in a wider integer, then wraps or saturates.
uint64_t computeInteger(const Case &C, std::array<uint64_t, 3> Bits) {
  const unsigned Width = bitsOf(C.From);
  auto Wide = [&](uint64_t Own) {
    return APSInt(
        APSInt(llvm::APInt(Width, Own), !isSigned(C.From)).extend(200),
        /*isUnsigned=*/false);
  };
  auto Step = [&](const APSInt &V) {
    const unsigned To = bitsOf(C.To);
    if (!C.Saturates && C.From == C.To)
      return Wide(V.trunc(Width).getZExtValue());
    auto Limit = [](const APSInt &Own) {
      return APSInt(Own.extend(200), false);
    };
    return std::clamp(V, Limit(APSInt::getMinValue(To, !isSigned(C.To))),
                      Limit(APSInt::getMaxValue(To, !isSigned(C.To))));
  };
  const APSInt A = Wide(Bits[1]);
  const APSInt B = Wide(Bits[2]);
  const APSInt Zero = Wide(0);
  const unsigned Shift = std::min<uint64_t>(Bits[2], Width + 1);
  APSInt Left = Shift > Width ? Zero : A << Shift;
  if (isSigned(C.From) && Shift <= Width)
    Left.setBitVal(Width - 1, A.isNegative());
  const std::pair<F, APSInt> Results[] = {
      {F::Copy, A},
      {F::Duplicate, A},
      {F::Abs, Step(A.isNegative() ? -A : A)},
      {F::Neg, Step(-A)},
      {F::Relu, std::max(A, Zero)},
      {F::Not, ~A},
      {F::Add, Step(A + B)},
      {F::Sub, Step(A - B)},
      {F::Mul, Step(A * B)},
      {F::Div, B == 0 ? ~Zero : A / B},
      {F::Max, std::max(A, B)},
      {F::Min, std::min(A, B)},
      {F::And, A & B},
      {F::Or, A | B},
      {F::ShiftLeft, Left},
      {F::ShiftRight, A >> Shift},
      {F::AddRelu, std::max(Step(A + B), Zero)},
      {F::SubRelu, std::max(Step(A - B), Zero)},
      {F::MulAddDst, Step(Step(A * B) + Wide(Bits[0]))}};
  return llvm::find_if(Results,
                       [&](const auto &Row) { return Row.first == C.Function; })
      ->second.trunc(bitsOf(C.To))
      .getZExtValue();
}

std::vector<Case> allCases() {
  std::vector<Case> All = {{F::MulAddDst, E::F16, E::F32, false},
                           {F::AddRelu, E::F32, E::F16, false},
                           {F::SubRelu, E::F16, E::I8, false},
                           {F::AddRelu, E::I16, E::I8, false},
                           {F::Mul, E::F16, E::U8, false}};
  auto Add = [&](E Type, bool IsUnary, std::initializer_list<F> Functions) {
    for (F Function : Functions)
      All.push_back({Function, Type, Type, IsUnary});
  };
  for (E Type : {E::F16, E::BF16, E::F32}) {
    Add(Type, true, {F::Abs, F::Neg, F::Relu, F::Reciprocal, F::Sqrt});
    Add(Type, false,
        {F::Add, F::Sub, F::Mul, F::Div, F::Max, F::Min, F::LeakyRelu,
         F::AddRelu, F::SubRelu, F::AbsSub, F::MulAddDst, F::MulDstAdd,
         F::MulDstAddRelu});
  }
  for (E Type :
       {E::I8, E::U8, E::I16, E::U16, E::I32, E::U32, E::I64, E::U64}) {
    Add(Type, true, {F::Copy, F::Duplicate, F::Abs, F::Neg, F::Relu, F::Not});
    Add(Type, false,
        {F::Add, F::Sub, F::Mul, F::Div, F::Max, F::Min, F::And, F::Or,
         F::ShiftLeft, F::ShiftRight, F::AddRelu, F::SubRelu, F::MulAddDst});
  }
  return All;
}

/// One random operation, and what the model makes of it.
class Trial {
public:
  Trial(const Case &C, unsigned Seed) : C(C), Random(Seed) {
    this->C.Saturates = below(2);
    for (int64_t At = 0; At < UsedBytes; At += sizeof(uint64_t)) {
      const uint64_t Bits = element(At < AreaBytes ? C.To : C.From);
      std::memcpy(&Real.Data[At], &Bits, sizeof Bits);
    }
    Model.Data = Real.Data;
    chooseOperands();
  }

  void run() {
    const NpuTarget Chip{findProduct(3510)};
    Core<Target> Unit(Real, Chip, CoreKind::Vector, Layout());
    using Write = ascc::abi::WriteSpr<int64_t>;
    Unit.run(Write{ascc::abi::Spr::Control, 48, 48, !C.Saturates}, nullptr);
    Unit.run(Write{ascc::abi::Spr::Control, 53, 53, C.Saturates}, nullptr);
    // No form with repeats has sources of one byte.
    if (bitsOf(C.From) == 8 || below(4) == 0)
      runCounted(Unit);
    else
      runRepeats(Unit);

    ASSERT_EQ(Real.Read, Model.Read);
    ASSERT_EQ(Real.Written, Model.Written);
    for (int64_t At = 0; At < UsedBytes; At += infoOf(C.To).Bytes) {
      const uint64_t Got = load(Real, At, C.To);
      const uint64_t Expected = load(Model, At, C.To);
      // Which NaN comes out is left open.
      if (Got != Expected &&
          (isInteger(C.To) || !Model.Written[At] ||
           !floatOf(Got, C.To).isNaN() || !floatOf(Expected, C.To).isNaN()))
        FAIL() << "at " << At << ": " << Got << " for " << Expected;
    }
  }

private:
  int64_t below(int64_t Count) { return int64_t(Random() % Count); }

  /// Eight bytes of elements: often ends of the range or small numbers.
  uint64_t element(E Type) {
    const int Width = bitsOf(Type);
    const uint64_t Sign = uint64_t{1} << (Width - 1);
    const uint64_t Infinity =
        Type == E::F16 ? 0x7C00 : uint64_t{0x7F80} << (Width / 32 * 16);
    uint64_t All = 0;
    for (int At = 0; At < 64; At += Width) {
      const uint64_t Kinds[] = {0,
                                Sign - 1,
                                Random() % 70,
                                Random(),
                                Random(),
                                isInteger(Type) ? Random() : Infinity,
                                Sign / 2 + Random() % (Sign / 8)};
      const uint64_t Bits = Kinds[below(7)] ^ (below(4) ? 0 : Sign);
      All |= (Bits & (Sign | (Sign - 1))) << At;
    }
    return All;
  }

  static uint64_t load(const Bytes &From, int64_t At, E Type) {
    uint64_t Bits = 0;
    std::memcpy(&Bits, &From.Data[At], infoOf(Type).Bytes);
    return Bits;
  }

  void chooseOperands() {
    Op.Function = C.Function;
    for (size_t N = 0; N < 3; ++N) {
      operandOf(Op, N) = {Place::VecCalc, N ? C.From : C.To,
                          int64_t(N) * AreaBytes + BlockBytes * below(4),
                          ascc::abi::Unbounded};
      // A block stride of 0 reads one block again and again.
      Apart[N] = below(2)
                     ? ascc::abi::Strides<int64_t>{1, 8}
                     : ascc::abi::Strides<int64_t>{below(3) + !N, below(26)};
    }
    Op.Scalar = int64_t(element(C.From) >> (64 - bitsOf(C.From)));
    if (C.Function == F::ShiftLeft || C.Function == F::ShiftRight)
      Op.Scalar = below(70);
    if (C.IsUnary)
      Op.Src1 = {};
    if (C.Function == F::Duplicate)
      Op.Src0 = {};
    else if (!C.IsUnary && below(3) == 0)
      operandOf(Op, 1 + below(2)) = {};
    if (C.From == C.To && Op.Src0.Where != Place::Unused && below(4) == 0) {
      Op.Src0 = Op.Dst;
      Apart[1] = Apart[0] = {1 + below(3), 24};
    }
  }

  /// OffsetOf(N, ElementBytes) gives the lane's place in the N-th operand.
  template <typename Function> void modelLane(Function OffsetOf) {
    std::array<uint64_t, 3> Bits = {};
    for (size_t N = 3; N-- > 0;) {
      const ascc::abi::Operand<int64_t> &O = operandOf(Op, N);
      Bits[N] = Op.Scalar;
      if (O.Where == Place::Unused)
        continue;
      const int64_t Width = infoOf(O.Type).Bytes;
      const int64_t At = O.Address + OffsetOf(N, Width);
      Bits[N] = load(Model, At, O.Type);
      std::fill_n((N ? Model.Read : Model.Written).begin() + At, Width, true);
      if (N)
        continue;
      const uint64_t Result =
          isInteger(C.From) ? computeInteger(C, Bits) : computeFloat(C, Bits);
      std::memcpy(&Model.Data[At], &Result, Width);
    }
  }

  void runCounted(Core<Target> &Unit) {
    const int64_t Count = below(below(4) ? 70 : 3900 / widest());
    Unit.run(ascc::abi::VectorMap<int64_t>{Op.Function, Op.Dst, Op.Src0,
                                           Op.Src1, Op.Scalar, Count, 0},
             nullptr);
    for (int64_t Index = 0; Index < Count; ++Index)
      modelLane([&](size_t, int64_t Width) { return Index * Width; });
  }

  void runRepeats(Core<Target> &Unit) {
    const int64_t NumLanes = RepeatBytes / widest();
    const bool IsCounter = below(3) == 0;
    ascc::abi::Mask<int64_t> Mask{ascc::abi::MaskKind::Prefix,
                                  below((IsCounter ? 3 : 1) * NumLanes + 1), 0};
    if (!IsCounter && below(2))
      Mask = {ascc::abi::MaskKind::Bits, int64_t(Random() | Random()),
              int64_t(Random() & Random())};
    Unit.run(ascc::abi::SetMaskMode<int64_t>{IsCounter}, nullptr);
    if (below(2))
      Unit.run(ascc::abi::SetMask<int64_t>{Mask}, nullptr);
    else
      Op.Lanes = Mask;
    Op.Repeats = below(4);
    Op.OfDst = Apart[0];
    Op.OfSrc0 = Apart[1];
    Op.OfSrc1 = Apart[2];
    Unit.run(Op, nullptr);

    for (int64_t Repeat = 0; Repeat < (IsCounter ? 3 : Op.Repeats); ++Repeat) {
      for (int64_t Lane = 0; Lane < NumLanes; ++Lane) {
        const bool IsPicked =
            Mask.Is == ascc::abi::MaskKind::Bits
                ? (Lane < 64 ? Mask.Low : Mask.High) >> Lane % 64 & 1
                : (IsCounter ? Repeat * NumLanes : 0) + Lane < Mask.Low;
        if (IsPicked)
          modelLane([&](size_t N, int64_t Width) {
            const int64_t Block = Lane * Width / 32;
            return (Repeat * Apart[N].Repeat + Block * Apart[N].Block) * 32 +
                   Lane * Width % 32;
          });
      }
    }
  }

  int64_t widest() const {
    return std::max(infoOf(C.From).Bytes, infoOf(C.To).Bytes);
  }

  Case C;
  std::mt19937_64 Random;
  Target Real;
  Bytes Model;
  ascc::abi::VectorRepeat<int64_t> Op = {};
  std::array<ascc::abi::Strides<int64_t>, 3> Apart = {};
};

class VectorModel : public testing::TestWithParam<int64_t> {
  void SetUp() override { hwy::SetSupportedTargetsForTest(GetParam()); }
  void TearDown() override { hwy::SetSupportedTargetsForTest(0); }
};

} // namespace

TEST_P(VectorModel, TouchesAndComputesTheSame) {
  // Each instruction set has seeds of its own.
  unsigned Seed = 10000 * llvm::countr_zero(uint64_t(GetParam()));
  for (const Case &C : allCases()) {
    for (int Round = 0; Round < (isInteger(C.From) ? 3 : 10); ++Round) {
      SCOPED_TRACE(concat("function ", int(C.Function), " of ",
                          infoOf(C.From).Spelling, ", seed ", ++Seed));
      Trial(C, Seed).run();
      ASSERT_FALSE(HasFailure());
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Targets, VectorModel,
                         testing::ValuesIn(hwy::SupportedAndGeneratedTargets()),
                         [](const auto &Info) {
                           return std::string(hwy::TargetName(Info.param));
                         });
