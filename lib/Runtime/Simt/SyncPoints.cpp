//===- SyncPoints.cpp - What threads that meet get from each other --------===//

#include "RunningThreads.h"
#include "Updates.h"
#include "ascc/Checker/Poison.h"
#include "ascc/Findings/Messages/BarrierDivergence.h"

using namespace ascc;
using namespace ascc::runtime;
using abi::Request;
using abi::SyncKind;
using abi::WarpSize;

/// What a shuffle gets from a lane that is not active.
static constexpr auto Garbage = int64_t(checker::Poison);

/// Combines neighbours, then neighbouring pairs, and so on.
static int64_t reduce(abi::Update Does, const Request *Warp, uint32_t Lanes) {
  auto Type = abi::Number(Warp[__builtin_ctz(Lanes)].Operand);
  std::array<uint64_t, WarpSize> Values = {};
  forEachLane(Lanes, [&](unsigned Lane) { Values[Lane] = Warp[Lane].Value; });
  for (unsigned Distance = 1; Distance < WarpSize; Distance *= 2) {
    for (unsigned Low = 0; Low < WarpSize; Low += 2 * Distance) {
      unsigned High = Low + Distance;
      if (!(Lanes >> High & 1))
        continue;
      Values[Low] = Lanes >> Low & 1
                        ? combine(Does, Type, Values[Low], Values[High])
                        : Values[High];
      Lanes |= 1U << Low;
    }
  }
  return int64_t(Values[0]);
}

void RunningThreads::meetInWarp(const abi::Point &At, Request *All,
                                unsigned First, uint32_t Lanes) {
  Request *Warp = All + First;
  auto Answer = [&](int64_t Value) {
    forEachLane(Lanes, [&](unsigned Lane) { Warp[Lane].Value = Value; });
  };
  if (Checks && At.Does == SyncKind::Group) {
    // Several groups of a warp may meet at once.
    for (uint32_t Rest = Lanes; Rest;) {
      uint32_t Group = Warp[__builtin_ctz(Rest)].Operand & Rest;
      Group |= Rest & -Rest;
      Checks->syncThreads({uint16_t(First), 0, Group}, /*Orders=*/true);
      Rest &= ~Group;
    }
  } else if (Checks && At.Does < SyncKind::Rejoin) {
    Checks->syncThreads({uint16_t(First), 0, Lanes}, /*Orders=*/false);
  }

  switch (At.Does) {
  case SyncKind::Group:
    return forEachLane(Lanes, [&](unsigned Lane) {
      if (uint32_t Absent = Warp[Lane].Operand & lanesOf(First) & ~Lanes) {
        State.Rank = First + Lane;
        Core.report({At.Where, msg::GroupIncomplete(
                                   name(First + Lane),
                                   name(First + __builtin_ctz(Absent)))});
        Core.stop();
      }
    });
  case SyncKind::Shuffle: {
    std::array<int64_t, WarpSize> Values;
    Values.fill(Garbage);
    forEachLane(Lanes, [&](unsigned Lane) { Values[Lane] = Warp[Lane].Value; });
    return forEachLane(Lanes, [&](unsigned Lane) {
      auto Source = uint64_t(Warp[Lane].Operand);
      Warp[Lane].Value = Source < WarpSize ? Values[Source] : Garbage;
    });
  }
  case SyncKind::Ballot: {
    uint32_t Mask = 0;
    forEachLane(Lanes, [&](unsigned Lane) {
      Mask |= uint32_t(Warp[Lane].Value != 0) << Lane;
    });
    return Answer(Mask);
  }
  case SyncKind::Sum:
    return Answer(reduce(abi::Update::Add, Warp, Lanes));
  case SyncKind::Greatest:
    return Answer(reduce(abi::Update::Max, Warp, Lanes));
  case SyncKind::Least:
    return Answer(reduce(abi::Update::Min, Warp, Lanes));
  default:
    return;
  }
}

void RunningThreads::meetAcrossWarps(const abi::Point &At, Request *All,
                                     unsigned First, unsigned End) {
  if (Checks && End - First == Count)
    Checks->barrier();
  else if (Checks)
    Checks->syncThreads({uint16_t(First), uint16_t(End), 0}, /*Orders=*/true);
  if (At.Does != SyncKind::Tile)
    return;
  int64_t Bits = 0;
  for (unsigned Rank = First; Rank < End; ++Rank)
    Bits |= All[Rank].Value;
  for (unsigned Rank = First; Rank < End; ++Rank)
    All[Rank].Value = Bits;
}

void RunningThreads::meetAll(const abi::Point &At, Request *All) {
  if (At.Does > SyncKind::Tile) {
    for (unsigned First = 0; First < Count; First += WarpSize)
      meetInWarp(At, All, First, lanesOf(First));
    return;
  }
  for (unsigned First = 0, End = 0; First < Count; First = End) {
    End = At.Does == SyncKind::Tile ? endOfTile(First, All[First].Operand)
                                    : Count;
    meetAcrossWarps(At, All, First, End);
  }
}
