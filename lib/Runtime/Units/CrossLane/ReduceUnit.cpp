//===- ReduceUnit.cpp - Sums and extremes ---------------------------------===//

#include "CrossLaneTask.h"
#include <cmath>
#include <numeric>

using namespace ascc;
using namespace ascc::runtime;
using abi::ReduceOutput;
using abi::ReduceScope;
using abi::Reduction;

static constexpr float MaxHalf = 65504;

namespace {

/// Where the lanes and the results of a reduction are.
class Reducer {
public:
  Reducer(const abi::Reduce<int64_t> &Op, CrossLaneTask &T)
      : Op(Op), T(T), Type(Op.Src.Type), NumLanes(lanesOf(Type)),
        GroupLanes(lanesOf(Op.Scope, Type)), Groups(NumLanes / GroupLanes),
        IsAll(Op.Scope == ReduceScope::All),
        Output(Op.Function == Reduction::Sum ? ReduceOutput::Value
                                             : ReduceOutput(Op.Output)),
        ResultBytes(bytesOf(Output, Op.Dst.Type)) {}

  void trace() const {
    forEachRepeat([&](int64_t N, Role Source, const RepeatView &From) {
      From.forEachGroup([&](int64_t First, int64_t Count) {
        for (int64_t Lane = First, Next = 0; Lane < First + Count;
             Lane = Next) {
          const int64_t Group = Lane / GroupLanes;
          Next = std::min(First + Count, (Group + 1) * GroupLanes);
          T.flow(Flow::NeedsAll, resultAt(N, Group), ResultBytes, Source,
                 From.addressOf(Lane), (Next - Lane) * From.Width, N);
        }
      });
    });
  }

  template <typename Value> void sum() const {
    if constexpr (std::is_integral_v<Value>)
      sum<Value>([](Value A, Value B) { return Value(uint64_t(A) + B); });
    else if (Type != ElementType::F16)
      sum<Value>([](Value A, Value B) { return A + B; });
    else // The pages of the C API say that sums of halves always saturate.
      sum<Value>([Limit = isTensor(Op.Src) && !T.I.Map.Limits.OfHalves
                              ? INFINITY
                              : MaxHalf](float A, float B) {
        return widenHalf(narrowToHalf(std::clamp(A + B, -Limit, Limit)));
      });
  }

  template <typename Value> void findExtremes() const {
    // The register spans both instructions of counter mode.
    int64_t &Register = T.Registers[abi::Result::Extreme];
    Extreme<Value> Overall;
    if (T.work().First) {
      loadValues(&Overall.Is, reinterpret_cast<char *>(&Register), 1, Type);
      Overall.Index = Register >> 32;
    }
    forEachRepeat([&](int64_t N, Role, const RepeatView &From) {
      Value Lanes[LaneMask::MaxLanes];
      loadLanes(Lanes, T.UB, From, Type);
      Extreme<Value> Own[BlocksPerRepeat];
      From.forEachGroup([&](int64_t First, int64_t Count) {
        for (int64_t Lane = First, Next = 0; Lane < First + Count;
             Lane = Next) {
          Next = std::min(First + Count, (Lane / GroupLanes + 1) * GroupLanes);
          Extreme<Value> Best = Own[Lane / GroupLanes];
          for (int64_t K = Lane; K < Next; ++K)
            challenge(Best, Lanes[K], K);
          Own[Lane / GroupLanes] = Best;
        }
      });
      challenge(Overall, Own[0].Is,
                (T.work().First + N) * NumLanes + Own[0].Index);
      if (!IsAll)
        forEachResult(N,
                      [&](int64_t Group, char *To) { store(To, Own[Group]); });
    });
    if (IsAll)
      store(T.UB + T.dst().Address, Overall);
    if (Groups == 1) {
      Register = 0;
      storeValue(reinterpret_cast<char *>(&Register), Overall.Is, Type);
      Register = uint32_t(Register) | Overall.Index << 32;
    }
  }

private:
  template <typename Value> struct Extreme {
    Value Is = 0;
    /// -1 until a lane has taken part.
    int64_t Index = -1;
  };

  /// Calls Each(N, Source, View). A reduction of everything may have its source
  /// in two parts.
  template <typename Function> void forEachRepeat(Function Each) const {
    int64_t N = 0;
    for (Role Source : {Role::Src, Role::Src1}) {
      if (!T.has(Source))
        continue;
      const RepeatList Repeats(T[Source], NumLanes);
      for (int64_t Own = 0; Own < Repeats.size(); ++Own)
        Each(N++, Source, Repeats[Own]);
    }
  }

  int64_t resultAt(int64_t Repeat, int64_t Group) const {
    return T.dst().Address +
           (IsAll ? 0 : Repeat * T.dst().Bytes.Stride + Group * ResultBytes);
  }

  /// Calls Each(Group, To) for the results that a repeat stores.
  template <typename Function>
  void forEachResult(int64_t Repeat, Function Each) const {
    const Shape<int64_t> &Dst = T.dst().Bytes;
    for (int64_t Group = 0; Group < Groups; ++Group)
      if (Dst.Mask.isDense() ? Group * ResultBytes < Dst.RunBytes
                             : Dst.Mask.has(Group))
        Each(Group, T.UB + resultAt(Repeat, Group));
  }

  /// Adds neighbours until Results are left.
  template <typename Value, typename Adder>
  static void fold(Value *Terms, int64_t Count, int64_t Results, Adder Add) {
    for (; Count > Results; Count = (Count + 1) / 2) {
      for (int64_t N = 0; N < Count / 2; ++N)
        Terms[N] = Add(Terms[2 * N], Terms[2 * N + 1]);
      if (Count % 2)
        Terms[Count / 2] = Terms[Count - 1];
    }
  }

  template <typename Value, typename Adder> void sum(Adder Add) const {
    const int64_t CountedBytes = Op.Over.IsCount ? T.src().Bytes.span() : 0;
    const bool AddsRepeatsFirst =
        IsAll && T.Chip.has(Feature::ReduceSumsRepeatsFirst) &&
        CountedBytes > RepeatBytes && CountedBytes <= 4 * RepeatBytes;
    Value Columns[LaneMask::MaxLanes] = {};
    std::vector<Value> Sums;
    forEachRepeat([&](int64_t N, Role, const RepeatView &From) {
      Value Lanes[LaneMask::MaxLanes];
      std::fill_n(Lanes, NumLanes, 0);
      loadLanes(Lanes, T.UB, From, Type);
      if (AddsRepeatsFirst) {
        std::transform(Lanes, Lanes + NumLanes, Columns, Columns, Add);
        return;
      }
      fold(Lanes, NumLanes, Groups, Add);
      if (IsAll)
        Sums.push_back(Lanes[0]);
      else
        forEachResult(N, [&](int64_t Group, char *To) {
          storeValue(To, Lanes[Group], Op.Dst.Type);
        });
    });
    if (!IsAll)
      return;

    if (AddsRepeatsFirst)
      Sums.assign(Columns, Columns + NumLanes);
    // Without room for the sums of the repeats, they are added as they come.
    if (T.Chip.has(Feature::ReduceSumAccumulator) && !T.has(Role::Scratch))
      Sums[0] = std::accumulate(Sums.begin() + 1, Sums.end(), Sums[0], Add);
    else
      fold(Sums.data(), Sums.size(), 1, Add);
    storeValue(T.UB + T.dst().Address, Sums[0], Type);
    storeValue(reinterpret_cast<char *>(&T.Registers[abi::Result::Sum]),
               Sums[0], Type);
  }

  /// The first of equal values wins, and the first NaN over any number.
  template <typename Value>
  void challenge(Extreme<Value> &Best, Value Other, int64_t Index) const {
    const bool IsNoBetter =
        Op.Function == Reduction::Max ? Other <= Best.Is : Other >= Best.Is;
    if (Best.Index < 0 || (!IsNoBetter && !std::isnan(Best.Is)))
      Best = {Other, Index};
  }

  template <typename Value> void store(char *To, Extreme<Value> Found) const {
    if constexpr (std::is_floating_point_v<Value>) {
      if (Found.Index < 0) {
        const float Far = T.Chip.has(Feature::ReduceNeutralHalfIsFinite) &&
                                  Type == ElementType::F16
                              ? MaxHalf
                              : INFINITY;
        Found.Is = Op.Function == Reduction::Max ? -Far : Far;
      }
    }
    const int64_t Width = infoOf(Type).Bytes;
    if (Output == ReduceOutput::Index) {
      std::memcpy(To, &Found.Index, ResultBytes);
      return;
    }
    const bool IsIndexFirst = Output == ReduceOutput::IndexValue;
    storeValue(To + (IsIndexFirst ? Width : 0), Found.Is, Type);
    if (Output != ReduceOutput::Value)
      std::memcpy(To + (IsIndexFirst ? 0 : Width), &Found.Index, Width);
  }

  const abi::Reduce<int64_t> &Op;
  CrossLaneTask &T;
  const ElementType Type;
  const int64_t NumLanes, GroupLanes, Groups;
  const bool IsAll;
  const ReduceOutput Output;
  const int64_t ResultBytes;
};

} // namespace

void runtime::compute(const abi::Reduce<int64_t> &Op, CrossLaneTask &T) {
  const Reducer R(Op, T);
  withValueOf(Op.Src.Type, [&](auto Value) {
    if (Op.Function == Reduction::Sum)
      R.sum<decltype(Value)>();
    else
      R.findExtremes<decltype(Value)>();
  });
}

void runtime::trace(const abi::Reduce<int64_t> &Op, CrossLaneTask &T) {
  Reducer(Op, T).trace();
}
