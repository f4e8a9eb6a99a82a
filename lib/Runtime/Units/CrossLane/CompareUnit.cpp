//===- CompareUnit.cpp - Comparing and selecting --------------------------===//

#include "CrossLaneTask.h"
#include "ascc/Findings/Messages/Alignment.h"
#include "ascc/Findings/Messages/Bounds.h"
#include <functional>

using namespace ascc;
using namespace ascc::runtime;
using abi::Uniform;

namespace {

/// One of two sources, which may be the same in every lane.
class Source {
public:
  Source(const abi::Sources<int64_t> &From, Role Operand, int64_t NumLanes,
         const CrossLaneTask &T)
      : Operand(Operand), Is(Operand == Role::Src1 ? From.Is1 : From.Is0),
        T(T) {
    if (Is == Uniform::None)
      Repeats.emplace(T[Operand], NumLanes);
    else if (Is == Uniform::Element)
      std::memcpy(Value.data(), T.UB + T[Operand].Address, T[Operand].Width);
    else if (Is == Uniform::Register)
      std::memcpy(Value.data(), T.Registers.Compare.data(), Value.size());
    else
      std::memcpy(Value.data(), &From.Scalar, Value.size());
  }

  bool isInMemory() const { return T.has(Operand); }
  bool varies() const { return Repeats.has_value(); }
  const RepeatList &repeats() const { return *Repeats; }
  int64_t addressOf(int64_t Repeat, int64_t Lane) const {
    return varies() ? repeats()[Repeat].addressOf(Lane) : T[Operand].Address;
  }
  const char *bytesAt(int64_t Repeat, int64_t Lane) const {
    return varies() ? T.UB + addressOf(Repeat, Lane) : Value.data();
  }

  const Role Operand;

private:
  Uniform Is;
  const CrossLaneTask &T;
  std::optional<RepeatList> Repeats;
  std::array<char, 8> Value = {};
};

struct Comparison {
  Comparison(const abi::Compare<int64_t> &Op, const CrossLaneTask &T)
      : Type(T[T.has(Role::Src) ? Role::Src : Role::Src1].Type),
        NumLanes(RepeatBytes / infoOf(Type).Bytes),
        Sides{{Op.From, Role::Src, NumLanes, T},
              {Op.From, Role::Src1, NumLanes, T}},
        Repeats(Sides[Sides[0].varies() ? 0 : 1].repeats()) {}

  ElementType Type;
  int64_t NumLanes;
  Source Sides[2];
  const RepeatList &Repeats;
};

struct Selection {
  Selection(const abi::Select<int64_t> &Op, const CrossLaneTask &T)
      : Width(T.dst().Width), NumLanes(RepeatBytes / Width),
        Repeats(T.dst(), NumLanes), Sides{{Op.From, Role::Src, NumLanes, T},
                                          {Op.From, Role::Src1, NumLanes, T}},
        BitsStride(
            Op.Mode == int64_t(abi::SelectMode::SameBits) ? 0 : NumLanes / 8),
        Bits(T.Registers.Compare.data()) {
    if (isUsed(Op.Bits))
      Bits = T.UB + T[Role::Mask].Address;
    else if (T.has(Role::Mask))
      Bits = T.UB + loadAs<int32_t>(Bits) + T.work().First * BitsStride;
  }

  int64_t Width, NumLanes;
  RepeatList Repeats;
  Source Sides[2];
  int64_t BitsStride;
  const char *Bits;
};

} // namespace

template <typename Function>
static void withRelation(abi::Relation Which, Function Use) {
  switch (Which) {
  case abi::Relation::Less:
    return Use(std::less());
  case abi::Relation::Greater:
    return Use(std::greater());
  case abi::Relation::Equal:
    return Use(std::equal_to());
  case abi::Relation::LessOrEqual:
    return Use(std::less_equal());
  case abi::Relation::GreaterOrEqual:
    return Use(std::greater_equal());
  case abi::Relation::NotEqual:
    return Use(std::not_equal_to());
  }
}

/// Eight bytes that are 0 or 1, as bits.
static char packBits(const char *Truths) {
  return char(loadAs<uint64_t>(Truths) * 0x0102040810204080 >> 56);
}

template <typename Value>
static void compareAs(const abi::Compare<int64_t> &Op, const Comparison &C,
                      CrossLaneTask &T) {
  Value Lanes[2][MaxRepeatLanes] = {};
  for (size_t Side = 0; Side < 2; ++Side) {
    if (!C.Sides[Side].varies()) {
      loadValues(Lanes[Side], C.Sides[Side].bytesAt(0, 0), 1, C.Type);
      std::fill_n(Lanes[Side] + 1, C.NumLanes - 1, Lanes[Side][0]);
    }
  }
  for (int64_t N = 0; N < C.Repeats.size(); ++N) {
    for (size_t Side = 0; Side < 2; ++Side)
      if (C.Sides[Side].varies())
        loadLanes(Lanes[Side], T.UB, C.Sides[Side].repeats()[N], C.Type);

    // A lane that is not picked keeps its bit in the register, and else gives 0.
    char Truths[MaxRepeatLanes] = {};
    char *To = T.Registers.Compare.data();
    if (T.has(Role::Dst))
      To = T.UB + T.dst().Address + N * T.dst().Bytes.Stride;
    else
      for (int64_t Lane = 0; Lane < C.NumLanes; ++Lane)
        Truths[Lane] = bitAt(To, Lane);
    withRelation(abi::Relation(Op.Test), [&](auto Holds) {
      C.Repeats[N].forEachLane([&](int64_t Lane) {
        Truths[Lane] = Holds(Lanes[0][Lane], Lanes[1][Lane]);
      });
    });
    for (int64_t Byte = 0; Byte < C.NumLanes / 8; ++Byte)
      To[Byte] = packBits(Truths + 8 * Byte);
  }
}

void runtime::compute(const abi::Compare<int64_t> &Op, CrossLaneTask &T) {
  const Comparison C(Op, T);
  withValueOf(C.Type,
              [&](auto Value) { compareAs<decltype(Value)>(Op, C, T); });
}

void runtime::trace(const abi::Compare<int64_t> &Op, CrossLaneTask &T) {
  const Comparison C(Op, T);
  const int64_t Width = infoOf(C.Type).Bytes;
  for (int64_t N = 0; N < C.Repeats.size(); ++N) {
    const int64_t To = T.dst().Address + N * T.dst().Bytes.Stride;
    C.Repeats[N].forEachGroup([&](int64_t First, int64_t Count) {
      for (int64_t Byte = (First + 7) / 8; Byte < (First + Count) / 8; ++Byte)
        for (const Source &S : C.Sides)
          if (S.isInMemory())
            T.flow(Flow::NeedsAny, To + Byte, 1, S.Operand,
                   S.addressOf(N, 8 * Byte), S.varies() ? 8 * Width : Width);
    });
  }
}

template <typename Lane> static void selectAs(const Selection &S, char *UB) {
  // The destination may be where the bits are.
  char Bits[MaxRepeatLanes / 8];
  for (int64_t N = 0; N < S.Repeats.size(); ++N) {
    const RepeatView To = S.Repeats[N];
    if (N == 0 || S.BitsStride)
      std::memcpy(Bits, S.Bits + N * S.BitsStride, S.NumLanes / 8);
    To.forEachGroup([&](int64_t First, int64_t Count) {
      char *Dst = UB + To.addressOf(First);
      const char *Set = S.Sides[0].bytesAt(N, First);
      const char *Clear = S.Sides[1].bytesAt(N, First);
      const size_t SetStep = S.Sides[0].varies() ? sizeof(Lane) : 0;
      const size_t ClearStep = S.Sides[1].varies() ? sizeof(Lane) : 0;
      for (int64_t K = 0; K < Count; ++K) {
        // Masks are data, which a branch would mispredict.
        const auto Picks = Lane(-int64_t(bitAt(Bits, First + K)));
        const Lane Chosen = (loadAs<Lane>(Set + K * SetStep) & Picks) |
                            (loadAs<Lane>(Clear + K * ClearStep) & ~Picks);
        std::memcpy(Dst + K * sizeof(Lane), &Chosen, sizeof(Lane));
      }
    });
  }
}

void runtime::compute(const abi::Select<int64_t> &Op, CrossLaneTask &T) {
  const Selection S(Op, T);
  switch (S.Width) {
  case 1:
    return selectAs<uint8_t>(S, T.UB);
  case 2:
    return selectAs<uint16_t>(S, T.UB);
  case 4:
    return selectAs<uint32_t>(S, T.UB);
  default:
    return selectAs<uint64_t>(S, T.UB);
  }
}

void runtime::trace(const abi::Select<int64_t> &Op, CrossLaneTask &T) {
  const Selection S(Op, T);
  if (!isUsed(Op.Bits) && T.has(Role::Mask)) {
    const auto Address = loadAs<int32_t>(T.Registers.Compare.data());
    const bool IsInside = Address >= 0 && Address < T.Capacity;
    if (!IsInside || Address % BlockBytes)
      T.Fault =
          Finding{T.I.Where, IsInside ? msg::MisalignedSelectMask(Address)
                                      : msg::SelectMaskOutsideUB(Address)};
    if (!IsInside)
      return;
  }
  for (int64_t N = 0; N < S.Repeats.size(); ++N) {
    const RepeatView To = S.Repeats[N];
    const char *Bits = S.Bits + N * S.BitsStride;
    To.forEachLane([&](int64_t Lane) {
      const Source &From = S.Sides[bitAt(Bits, Lane) ? 0 : 1];
      if (From.isInMemory())
        T.copy(To.addressOf(Lane), From.Operand, From.addressOf(N, Lane),
               S.Width, N);
      if (T.has(Role::Mask))
        T.flow(Flow::NeedsAll, To.addressOf(Lane), S.Width, Role::Mask,
               Bits - T.UB + Lane / 8, 1, N);
    });
  }
}

void runtime::trace(const abi::MoveCompareBits<int64_t> &, CrossLaneTask &) {
  // The register is no operand, so no bytes flow from one to another.
}

void runtime::compute(const abi::MoveCompareBits<int64_t> &Op,
                      CrossLaneTask &T) {
  char *Bits = T.UB + T[Op.Stores ? Role::Dst : Role::Src].Address;
  char *Register = T.Registers.Compare.data();
  std::memcpy(Op.Stores ? Bits : Register, Op.Stores ? Register : Bits,
              CompareRegisterBytes);
}
