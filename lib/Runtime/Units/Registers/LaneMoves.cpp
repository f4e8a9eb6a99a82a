//===- LaneMoves.cpp - Register functions that move lanes -----------------===//

#include "Units/Elementwise/Units.h"
#include "Units/Registers/RegisterFunctions.h"

using namespace ascc;
using namespace ascc::runtime;

using abi::RegisterOperands;
using abi::RegisterWork;

void runtime::broadcastLane(const RegisterWork &W, const RegisterOperands &O) {
  const Lanes Src(O.Src0, W.From);
  const int64_t Chosen = W.IsHigh ? Src.Count - 1 : 0;
  const PickedLanes Picked = Src.pickedBy(O.Mask);
  Lanes Result = W.Merges ? Lanes(O.Dst, W.To) : Lanes(W.To);
  if (Picked.isWhole() && !Src.originOf(Chosen)) {
    fillBytes(Result.data(), Src.Count * Src.Width, Src.bitsOf(Chosen),
              Src.Width);
    Result.HasOrigins = false;
    return Result.store(O.Dst);
  }
  if (!W.Merges)
    Result.clear();
  for (int64_t Lane = 0; Lane < Src.Count; ++Lane) {
    if (Picked.has(Lane))
      Result.copy(Lane, Src, Chosen);
    Result.spoil(Lane, Picked.originOf(Lane));
  }
  Result.store(O.Dst);
}

void runtime::numberLanes(const RegisterWork &W, const RegisterOperands &O) {
  const ElementType Type = W.To.Type;
  Lanes Result(W.To);
  Lanes Numbers(sizeof(int32_t), 2);
  Lanes &Counted = isInteger(Type) ? Result : Numbers;
  for (int64_t Lane = 0; Lane < Result.Count; ++Lane)
    Counted.setBits(Lane, W.IsHigh ? Result.Count - 1 - Lane : Lane);
  if (!isInteger(Type))
    convertElements(Result.data(), Numbers.data(), Result.Count,
                    {ElementType::I32, Type, abi::Rounding::Even});
  mapElements({Result.data(), Result.data(), nullptr, size_t(Result.Count)},
              {ElementwiseOp::Add,
               Type,
               {.From = Type, .Single = 2, .Limits = {}},
               uint64_t(O.Scalar)});
  Result.store(O.Dst);
}

void runtime::packLanes(const RegisterWork &W, const RegisterOperands &O) {
  const Lanes Src(O.Src0, W.From);
  Lanes Result(W.To);
  Result.clear();
  for (int64_t Lane = 0; Lane < Src.Count; ++Lane)
    Result.copy(Lane + (W.IsHigh ? Result.Count - Src.Count : 0), Src, Lane);
  Result.store(O.Dst);
}

void runtime::unpackLanes(const RegisterWork &W, const RegisterOperands &O) {
  const Lanes Src(O.Src0, W.From);
  const int64_t Spare = isSigned(W.From.Type) ? 64 - 8 * Src.Width : 0;
  Lanes Result(W.To);
  for (int64_t Lane = 0; Lane < Result.Count; ++Lane) {
    const int64_t From = Lane + (W.IsHigh ? Src.Count - Result.Count : 0);
    Result.setBits(Lane, int64_t(Src.bitsOf(From) << Spare) >> Spare);
    Result.spoil(Lane, Src.originOf(From));
  }
  Result.store(O.Dst);
}

void runtime::weaveLanes(const RegisterWork &W, const RegisterOperands &O) {
  const Lanes Sources[] = {{O.Src0, W.From}, {O.Src1, W.From}};
  Lanes Results[] = {Lanes(W.To), Lanes(W.To)};
  const int64_t Count = Results[0].Count;
  for (int64_t Side = 0; Side < 2; ++Side) {
    for (int64_t Lane = 0; Lane < Count; ++Lane) {
      // Where that lane is when the two sides take turns.
      const int64_t Woven = 2 * Lane + Side;
      const int64_t Half = Woven >= Count;
      if (W.Function == abi::RegisterFunction::Interleave)
        Results[Half].copy(Woven - Half * Count, Sources[Side], Lane);
      else
        Results[Side].copy(Lane, Sources[Half], Woven - Half * Count);
    }
  }
  Results[0].store(O.Dst);
  Results[1].store(O.Dst1);
}

void runtime::gatherLanes(const RegisterWork &W, const RegisterOperands &O) {
  const Lanes Src(O.Src0, W.From);
  const Lanes Indices(O.Src1, W.From);
  Lanes Result(W.To);
  for (int64_t Lane = 0; Lane < Src.Count; ++Lane) {
    Result.copy(Lane, Src, int64_t(Indices.bitsOf(Lane)) & (Src.Count - 1));
    Result.spoil(Lane, Indices.originOf(Lane));
  }
  Result.store(O.Dst);
}

int64_t runtime::squeezeLanes(const RegisterWork &W,
                              const RegisterOperands &O) {
  const Lanes Src(O.Src0, W.From);
  const PickedLanes Picked = Src.pickedBy(O.Mask);
  Lanes Result(W.To);
  Result.clear();
  int64_t Kept = 0;
  // Behind a bit that is never-written, no lane has a certain place.
  OriginTag OfPlace = 0;
  for (int64_t Lane = 0; Lane < Src.Count; ++Lane) {
    OfPlace = std::max(OfPlace, Picked.originOf(Lane));
    if (Picked.has(Lane)) {
      Result.copy(Kept, Src, Lane);
      Result.spoil(Kept++, OfPlace);
    }
  }
  Result.store(O.Dst);
  return Kept * Src.Width;
}

void runtime::countPicked(const RegisterWork &W, const RegisterOperands &O) {
  Lanes Result(W.To);
  const PickedLanes Picked = Result.pickedBy(O.Mask);
  uint64_t Before = 0;
  OriginTag Origin = 0;
  for (int64_t Lane = 0; Lane < Result.Count; ++Lane) {
    Result.setBits(Lane, Before);
    Result.spoil(Lane, Origin);
    Before += Picked.has(Lane);
    Origin = std::max(Origin, Picked.originOf(Lane));
  }
  Result.store(O.Dst);
}
