//===- MmadUnit.cpp - Mmad in all its forms -------------------------------===//
//
// Every type is widened to float, so that one inner loop serves them all.
//
//===----------------------------------------------------------------------===//

#include "CubeUnit.h"
#include "Units/Elementwise/Units.h"
#include <cmath>
#include <cstring>
#include <hwy/aligned_allocator.h>

using namespace ascc;
using namespace ascc::runtime;

namespace {

/// Room that a thread keeps from one product to the next.
class Scratch {
public:
  float *take(int64_t Count) {
    if (Count > Size)
      Data = hwy::AllocateAligned<float>(Size = Count);
    return Data.get();
  }

private:
  hwy::AlignedFreeUniquePtr<float[]> Data;
  int64_t Size = 0;
};

class Multiplier {
public:
  Multiplier(const MmadWork &Work, const HostOperands &At)
      : W(Work), At(At), Depth(depthOf(Work.Left)),
        PaddedK(divideUp(Work.K, 2 * Depth) * 2 * Depth) {}
  void run();

private:
  void widen(float *Dst, const char *Src, int64_t Count,
             ElementType Type) const;
  LeftMatrix unpackLeft(Scratch &Room) const;
  void unpackPanel(float *Dst, int64_t Panel) const;
  void unpackFractal(float *Dst, int64_t Index) const;
  void unpackPanelOfHalves(float *Dst, int64_t Panel) const;
  void startSums() const;
  void addIntegers(FloatProduct P, Scratch &Room) const;
  /// Scales is the operand that has those of a row of the left matrix, or of a
  /// column of the right one.
  float scaleOf(Role Scales, int64_t Line, int64_t K) const;

  const MmadWork &W;
  const HostOperands &At;
  const int64_t Depth, PaddedK;
};

} // namespace

static float shorten(float Value, int KeptBits, abi::Rounding Ties) {
  uint32_t Bits = 0;
  std::memcpy(&Bits, &Value, sizeof Bits);
  const int Dropped = 23 - KeptBits;
  Bits += (1U << (Dropped - 1)) - 1 +
          (Ties == abi::Rounding::Even ? Bits >> Dropped & 1
                                       : Ties == abi::Rounding::Away);
  Bits = Bits >> Dropped << Dropped;
  if (std::isfinite(Value))
    std::memcpy(&Value, &Bits, sizeof Bits);
  return Value;
}

/// The values of all codes of a type of up to eight bits.
static const std::array<float, 256> &valuesOf(ElementType Type) {
  static const auto Tables = [] {
    using E = ElementType;
    std::array<std::array<float, 256>, std::size(AllElementTypes)> All = {};
    for (int Code = 0; Code < 256; ++Code) {
      All[size_t(E::I8)][Code] = int8_t(Code);
      All[size_t(E::U8)][Code] = float(Code);
      All[size_t(E::I4)][Code] = float(((Code & 15) ^ 8) - 8);
      All[size_t(E::F8E8M0)][Code] =
          Code == 255 ? NAN : std::ldexp(1.0F, Code - 127);
      for (E Small : {E::HiF8, E::F8E4M3, E::F8E5M2, E::F4E2M1, E::F4E1M2}) {
        const auto Byte = char(Code);
        convertElements(reinterpret_cast<char *>(&All[size_t(Small)][Code]),
                        &Byte, 1, {Small, E::F32, abi::Rounding::None, false});
      }
    }
    return All;
  }();
  return Tables[size_t(Type)];
}

void Multiplier::widen(float *Dst, const char *Src, int64_t Count,
                       ElementType Type) const {
  const int64_t Bits = bitsOf(Type);
  if (Bits == 16)
    return convertElements(
        reinterpret_cast<char *>(Dst), Src, Count,
        {Type, ElementType::F32, abi::Rounding::None, false});
  if (Bits == 32) {
    std::memcpy(Dst, Src, Count * sizeof(float));
    for (int64_t N = 0; W.Shortens != abi::Rounding::None && N < Count; ++N)
      Dst[N] = shorten(Dst[N], W.KeptBits, W.Shortens);
    return;
  }
  const std::array<float, 256> &Values = valuesOf(Type);
  for (int64_t N = 0; N < Count; ++N)
    Dst[N] = Values[Bits == 8 ? uint8_t(Src[N]) : Src[N / 2] >> N % 2 * 4 & 15];
}

float Multiplier::scaleOf(Role Scales, int64_t Line, int64_t K) const {
  const int64_t Fractal =
      Line / FractalRows * divideUp(W.K, ScaleFractalDepth) +
      K / ScaleFractalDepth;
  return valuesOf(ElementType::F8E8M0)[uint8_t(
      At[Scales]
        [Fractal * BlockBytes + Line % FractalRows * 2 + K / ScaleGroup % 2])];
}

LeftMatrix Multiplier::unpackLeft(Scratch &Room) const {
  auto Elements = [&](int64_t Bytes) { return Bytes / BlockBytes * Depth; };
  const int64_t Down = Elements(W.DownStride),
                Across = Elements(W.AcrossStride);
  const int64_t Count = (divideUp(W.M, FractalRows) - 1) * Down +
                        (divideUp(W.K, Depth) - 1) * Across +
                        (W.IsVector ? 1 : FractalRows) * Depth;
  float *Data = Room.take(Count);
  widen(Data, At[Role::Left], Count, W.Left);
  for (int64_t Row = 0; W.Form == abi::MmadForm::Scaled && Row < W.rows();
       ++Row) {
    for (int64_t K = 0; K < W.K; K += ScaleGroup) {
      float *Group = Data + Row / FractalRows * Down + K / Depth * Across +
                     Row % FractalRows * Depth + K % Depth;
      const float Scale = scaleOf(Role::LeftScales, Row, K);
      std::for_each(Group, Group + ScaleGroup,
                    [&](float &Value) { Value *= Scale; });
    }
  }
  return {Data, Depth, Down, Across};
}

/// A fractal of the right matrix holds 16 columns, each in a row of its own.
void Multiplier::unpackFractal(float *Dst, int64_t Index) const {
  const char *Src = At[Role::Right] + Index * FractalBytes;

  float Columns[2 * FractalBytes];
  widen(Columns, Src, FractalRows * Depth, W.Right);
  const bool IsSparse = W.Form == abi::MmadForm::Sparse;
  if (IsSparse)
    std::fill_n(Dst, 2 * Depth * FractalRows, 0.0F);
  for (int64_t N = 0; N < FractalRows; ++N) {
    for (int64_t K = 0; K < Depth; ++K) {
      const int64_t Element = N * Depth + K;
      if (!IsSparse) {
        Dst[K * FractalRows + N] = Columns[Element];
        continue;
      }
      // Of four rows, the first of a pair picks among 0 to 2, the second 1
      // to 3.
      const int64_t Picked =
          At[Role::Indices][(Index * FractalBytes + Element) / 4] >>
              Element % 4 * 2 &
          3;
      Dst[(K / 2 * 4 + std::min<int64_t>(K % 2 + Picked, 3)) * FractalRows +
          N] += Columns[Element];
    }
  }
}

void Multiplier::unpackPanelOfHalves(float *Dst, int64_t Panel) const {
  constexpr int64_t AtOnce = 8, Elements = FractalBytes / 2;
  alignas(BlockBytes) char Turned[AtOnce * FractalBytes];
  for (int64_t First = 0, All = divideUp(W.K, Depth); First < All;
       First += AtOnce) {
    const int64_t Count = std::min(AtOnce, All - First);
    for (int64_t N = 0; N < Count; ++N)
      transposeFractal(Turned + N * FractalBytes,
                       At[Role::Right] +
                           ((First + N) * W.panels() + Panel) * FractalBytes);
    widen(Dst + First * Elements, Turned, Count * Elements, W.Right);
  }
}

void Multiplier::unpackPanel(float *Dst, int64_t Panel) const {
  const int64_t Each = W.Form == abi::MmadForm::Sparse ? 2 * Depth : Depth;
  if (bitsOf(W.Right) == 16)
    unpackPanelOfHalves(Dst, Panel);
  else
    for (int64_t K = 0; K < W.K; K += Each)
      unpackFractal(Dst + K * FractalRows, K / Each * W.panels() + Panel);
  if (W.Form != abi::MmadForm::Scaled)
    return;
  for (int64_t Column = 0; Column < FractalRows; ++Column) {
    for (int64_t First = 0; First < W.K; First += ScaleGroup) {
      const float Scale =
          scaleOf(Role::RightScales, Panel * FractalRows + Column, First);
      for (int64_t K = First; K < First + ScaleGroup; ++K)
        Dst[K * FractalRows + Column] *= Scale;
    }
  }
}

void Multiplier::startSums() const {
  const char *Bias = At[Role::Bias];
  for (int64_t Panel = 0; Panel < W.panels(); ++Panel) {
    char Start[SumRowBytes] = {};
    if (W.From == MmadWork::Bias)
      std::memcpy(Start, Bias + Panel * SumRowBytes,
                  std::min(SumRowBytes, 4 * W.N - Panel * SumRowBytes));
    for (int64_t Row = 0; Row < W.rows(); ++Row)
      std::memcpy(At[Role::Dst] + Panel * W.panelBytes() + Row * SumRowBytes,
                  Start, SumRowBytes);
  }
}

void Multiplier::addIntegers(FloatProduct P, Scratch &Room) const {
  // A float holds the sum of this many products of bytes exactly.
  constexpr int64_t ExactK = 256;
  auto *Integers = reinterpret_cast<int32_t *>(P.Sums);
  P.Sums = Room.take(P.Panels * P.SumStride);
  P.Clears = true;
  for (int64_t First = 0; First < W.K; First += ExactK) {
    P.K = std::min(ExactK, W.K - First);
    multiplyFloats(P);
    for (int64_t Panel = 0; Panel < P.Panels; ++Panel) {
      int32_t *Sums = Integers + Panel * P.SumStride;
      for (int64_t N = 0; N < P.Rows * FractalRows; ++N)
        Sums[N] = int32_t(std::clamp<int64_t>(
            Sums[N] + int64_t(P.Sums[Panel * P.SumStride + N]), INT32_MIN,
            INT32_MAX));
    }
    if (First + ExactK < W.K) {
      P.Left.Data += ExactK / Depth * P.Left.AcrossStride;
      P.Right += ExactK * FractalRows;
    }
  }
}

void Multiplier::run() {
  static thread_local Scratch OfLeft, OfRight, OfSums;
  const int64_t RightStride = PaddedK * FractalRows;
  float *Right = OfRight.take(MaxPanelsAtOnce * RightStride);
  FloatProduct P{.Sums = reinterpret_cast<float *>(At[Role::Dst]),
                 .SumStride = W.panelBytes() / 4,
                 .Left = unpackLeft(OfLeft),
                 .Right = Right,
                 .RightStride = RightStride,
                 .Rows = W.rows(),
                 .K = W.K,
                 .Clears = W.From == MmadWork::Zero,
                 .Saturates = W.Saturates};
  if (W.From == MmadWork::Bias || (P.Clears && isInteger(W.Left)))
    startSums();
  for (int64_t First = 0; First < W.panels(); First += P.Panels) {
    // A single panel would leave most registers empty.
    const int64_t Rest = W.panels() - First;
    P.Panels = Rest == MaxPanelsAtOnce + 1 ? Rest / 2
                                           : std::min(Rest, MaxPanelsAtOnce);
    for (int64_t N = 0; N < P.Panels; ++N)
      unpackPanel(Right + N * RightStride, First + N);
    if (isInteger(W.Left))
      addIntegers(P, OfSums);
    else
      multiplyFloats(P);
    P.Sums += P.Panels * P.SumStride;
  }
}

void runtime::run(const MmadWork &Work, const HostOperands &At) {
  Multiplier(Work, At).run();
}
