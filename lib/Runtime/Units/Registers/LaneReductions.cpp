//===- LaneReductions.cpp - Reductions and histograms in registers --------===//

#include "Units/Elementwise/Floats.h"
#include "Units/Registers/RegisterFunctions.h"
#include <cmath>
#include <limits>
#include <numeric>

using namespace ascc;
using namespace ascc::runtime;

using abi::Reduction;
using abi::RegisterOperands;
using abi::RegisterWork;

namespace {

/// Reduces groups of neighbouring lanes. Values are computed as T, which for
/// halves is float.
template <typename T> class Reducer {
public:
  Reducer(const RegisterWork &W, const Lanes &Src, PickedLanes Picked,
          bool SaturatesHalves)
      : W(W), Src(Src), Picked(Picked), SaturatesHalves(SaturatesHalves) {}

  void run(Lanes &Result, int64_t GroupLanes) const {
    for (int64_t Group = 0; Group < Src.Count / GroupLanes; ++Group) {
      const int64_t First = Group * GroupLanes;
      if (W.Reduces == Reduction::Sum) {
        store(Result, Group, sum(First, GroupLanes));
        continue;
      }
      const auto [Value, Index] = findExtreme(First, GroupLanes);
      store(Result, Group, Value);
      if (W.Scope == abi::ReduceScope::Repeat)
        Result.setBits(1, Index);
    }
  }

private:
  bool isHalf() const { return W.From.Type == ElementType::F16; }

  T valueAt(int64_t Lane) const {
    if constexpr (std::is_integral_v<T>) {
      const int64_t Spare = 64 - 8 * Src.Width;
      return T(Src.bitsOf(Lane) << Spare) >> Spare;
    } else {
      return isHalf() ? widenHalf(Src.get<uint16_t>(Lane))
                      : Src.get<float>(Lane);
    }
  }

  void store(Lanes &Result, int64_t Lane, T Value) const {
    if constexpr (std::is_integral_v<T>)
      Result.setBits(Lane, Value);
    else
      Result.setBits(Lane,
                     isHalf() ? narrowToHalf(Value) : bitCast<uint32_t>(Value));
  }

  T add(T A, T B) const {
    if constexpr (std::is_integral_v<T>) {
      return T(uint64_t(A) + B);
    } else {
      const float Limit = SaturatesHalves ? widenHalf(0x7BFF) : INFINITY;
      return isHalf()
                 ? widenHalf(narrowToHalf(std::clamp(A + B, -Limit, Limit)))
                 : A + B;
    }
  }

  /// Adds neighbours, then neighbouring sums, and so on.
  T sum(int64_t First, int64_t Count) const {
    T Terms[RegisterBytes / 2] = {};
    for (int64_t N = 0; N < Count; ++N)
      Terms[N] = Picked.has(First + N) ? valueAt(First + N) : 0;
    for (; Count > 1; Count /= 2)
      for (int64_t N = 0; N < Count / 2; ++N)
        Terms[N] = add(Terms[2 * N], Terms[2 * N + 1]);
    return Terms[0];
  }

  /// What a lane counts as that is not picked.
  T neutral() const {
    const bool IsMax = W.Reduces == Reduction::Max;
    if constexpr (std::is_integral_v<T>)
      return (IsMax ? std::numeric_limits<T>::min()
                    : std::numeric_limits<T>::max()) >>
             (64 - 8 * Src.Width);
    else
      return IsMax ? -INFINITY : INFINITY;
  }

  /// A NaN beats any number, and 0 is greater than -0.
  bool beats(T New, T Best) const {
    if (std::isnan(New) || std::isnan(Best))
      return !std::isnan(Best);
    if (W.Reduces == Reduction::Min)
      std::swap(New, Best);
    return New > Best ||
           (New == Best && std::signbit(Best) && !std::signbit(New));
  }

  std::pair<T, int64_t> findExtreme(int64_t First, int64_t Count) const {
    std::pair<T, int64_t> Best(neutral(), 0);
    for (int64_t N = 0; N < Count; ++N)
      if (Picked.has(First + N) && beats(valueAt(First + N), Best.first))
        Best = {valueAt(First + N), N};
    return Best;
  }

  const RegisterWork &W;
  const Lanes &Src;
  PickedLanes Picked;
  bool SaturatesHalves;
};

} // namespace

/// Not 0 if never-written data takes part in a lane.
static OriginTag originOfPart(const Lanes &Src, PickedLanes Picked,
                              int64_t Lane) {
  return Picked.mayHave(Lane)
             ? std::max(Src.originOf(Lane), Picked.originOf(Lane))
             : 0;
}

void runtime::reduceLanes(const RegisterWork &W, const RegisterOperands &O,
                          const VectorSettings &Settings) {
  const Lanes Src(O.Src0, W.From);
  const PickedLanes Picked = Src.pickedBy(O.Mask);
  const int64_t GroupLanes = W.Scope == abi::ReduceScope::Pair ? 2
                             : W.Scope == abi::ReduceScope::Block
                                 ? BlockBytes / Src.Width
                                 : Src.Count;
  Lanes Result(W.To);
  Result.clear();
  const bool Saturates = Settings.Limits.OfHalves;
  if (!isInteger(W.From.Type))
    Reducer<float>(W, Src, Picked, Saturates).run(Result, GroupLanes);
  else if (isSigned(W.From.Type))
    Reducer<int64_t>(W, Src, Picked, Saturates).run(Result, GroupLanes);
  else
    Reducer<uint64_t>(W, Src, Picked, Saturates).run(Result, GroupLanes);

  for (int64_t Lane = 0;
       (Src.HasOrigins || Picked.hasOrigins()) && Lane < Src.Count; ++Lane)
    Result.spoil(Lane / GroupLanes, originOfPart(Src, Picked, Lane));
  if (W.Reduces != Reduction::Sum && W.Scope == abi::ReduceScope::Repeat)
    Result.spoil(1, Result.originOf(0));
  Result.store(O.Dst);
}

void runtime::countValues(const RegisterWork &W, const RegisterOperands &O) {
  const Lanes Src(O.Src0, W.From);
  const PickedLanes Picked = Src.pickedBy(O.Mask);
  std::array<uint16_t, 256> Counts = {};
  OriginTag Origin = 0;
  for (int64_t Lane = 0; Lane < Src.Count; ++Lane) {
    Counts[Src.Bytes[Lane]] += Picked.has(Lane);
    Origin = std::max(Origin, originOfPart(Src, Picked, Lane));
  }
  if (W.Function == abi::RegisterFunction::CumulativeHistogram)
    std::partial_sum(Counts.begin(), Counts.end(), Counts.begin());
  Lanes Result(O.Dst, W.To);
  for (int64_t Lane = 0; Lane < Result.Count; ++Lane) {
    Result.setBits(Lane, Result.bitsOf(Lane) +
                             Counts[Lane + (W.IsHigh ? Result.Count : 0)]);
    Result.spoil(Lane, Origin);
  }
  Result.store(O.Dst);
}
