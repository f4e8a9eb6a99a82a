//===- RepeatView.h - The lanes of an operand, by repeat --------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_UNITS_CROSSLANE_REPEATVIEW_H
#define ASCC_LIB_RUNTIME_UNITS_CROSSLANE_REPEATVIEW_H

#include "Units/Elementwise/Floats.h"
#include "ascc/Machine/Instruction.h"

namespace ascc::runtime {

/// The most lanes that a repeat has.
inline constexpr int64_t MaxRepeatLanes = RepeatBytes;

/// One repeat of an operand.
struct RepeatView {
  int64_t Address, Width;
  /// The number of lanes, if Mask is dense.
  int64_t Count;
  const LaneMask &Mask;

  int64_t addressOf(int64_t Lane) const {
    return Address + (Mask.isDense() ? Lane * Width : Mask.offsetOf(Lane));
  }
  bool has(int64_t Lane) const {
    return Mask.isDense() ? Lane < Count : Mask.has(Lane);
  }
  /// Calls Each(First, Count) for picked lanes that are adjacent in memory.
  template <typename Function> void forEachGroup(Function Each) const {
    if (Mask.isDense())
      Each(0, Count);
    else
      Mask.forEachGroup(BlockBytes / Width, Each);
  }
  template <typename Function> void forEachLane(Function Each) const {
    forEachGroup([&](int64_t First, int64_t Count) {
      for (int64_t Lane = First; Lane < First + Count; ++Lane)
        Each(Lane);
    });
  }
};

/// The repeats of an operand. A run of more than NumLanes lanes is several.
class RepeatList {
public:
  RepeatList(const Access<int64_t> &A, int64_t NumLanes)
      : A(A), NumLanes(NumLanes), RunLanes(A.Bytes.RunBytes / A.Width),
        PerRun(A.Bytes.Mask.isDense() ? (RunLanes + NumLanes - 1) / NumLanes
                                      : 1) {}

  int64_t size() const { return A.Bytes.Runs * PerRun; }
  RepeatView operator[](int64_t N) const {
    const int64_t Run = PerRun == 1 ? N : N / PerRun;
    const int64_t First = (N - Run * PerRun) * NumLanes;
    return {A.Address + Run * A.Bytes.Stride + First * A.Width, A.Width,
            std::min(NumLanes, RunLanes - First), A.Bytes.Mask};
  }

private:
  const Access<int64_t> &A;
  int64_t NumLanes, RunLanes, PerRun;
};

/// Calls Use with a value of a C++ type that holds every value of Type.
template <typename Function> void withValueOf(ElementType Type, Function Use) {
  switch (Type) {
  case ElementType::F16:
  case ElementType::BF16:
  case ElementType::F32:
    return Use(float{});
  case ElementType::F64:
    return Use(double{});
  case ElementType::U64:
    return Use(uint64_t{});
  default:
    return Use(int64_t{});
  }
}

/// Value has to be what withValueOf gives for Type.
template <typename Value>
void loadValues(Value *To, const char *From, int64_t Count, ElementType Type) {
  auto Load = [&](auto Stored, auto Widen) {
    for (int64_t N = 0; N < Count; ++N)
      To[N] = Widen(loadAs<decltype(Stored)>(From + N * sizeof Stored));
  };
  auto Cast = [](auto Stored) { return Value(Stored); };
  if constexpr (std::is_same_v<Value, float>) {
    if (Type == ElementType::F16)
      return Load(uint16_t{}, [](uint16_t Bits) { return widenHalf(Bits); });
    if (Type == ElementType::BF16)
      return Load(uint16_t{}, [](uint16_t Bits) { return widenBFloat(Bits); });
  } else if constexpr (std::is_same_v<Value, int64_t>) {
    switch (bitsOf(Type)) {
    case 8:
      return isSigned(Type) ? Load(int8_t{}, Cast) : Load(uint8_t{}, Cast);
    case 16:
      return isSigned(Type) ? Load(int16_t{}, Cast) : Load(uint16_t{}, Cast);
    case 32:
      return isSigned(Type) ? Load(int32_t{}, Cast) : Load(uint32_t{}, Cast);
    default:
      break;
    }
  }
  Load(Value{}, Cast);
}

/// Rounds a float to the nearest half, and wraps an integer.
template <typename Value> void storeValue(char *To, Value V, ElementType Type) {
  if constexpr (std::is_same_v<Value, float>) {
    if (Type == ElementType::F16) {
      const uint16_t Bits = narrowToHalf(V);
      std::memcpy(To, &Bits, sizeof Bits);
      return;
    }
  }
  std::memcpy(To, &V, std::min<size_t>(infoOf(Type).Bytes, sizeof V));
}

/// Loads the lanes that a repeat picks, and leaves the others alone.
template <typename Value>
void loadLanes(Value *Lanes, const char *UB, const RepeatView &From,
               ElementType Type) {
  From.forEachGroup([&](int64_t First, int64_t Count) {
    loadValues(Lanes + First, UB + From.addressOf(First), Count, Type);
  });
}

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_UNITS_CROSSLANE_REPEATVIEW_H
