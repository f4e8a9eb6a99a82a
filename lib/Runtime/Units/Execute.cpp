//===- Execute.cpp - From an instruction to the units ---------------------===//

#include "Execute.h"
#include "Units/Cube/CubeUnit.h"
#include "Units/Elementwise/Units.h"
#include "Units/HighLevel/HighLevelUnit.h"
#include "ascc/Checker/Poison.h"
#include "ascc/Support/Address.h"
#include <cstring>

using namespace ascc;
using namespace ascc::runtime;

/// From here on a copy would only push useful data out of the caches.
static constexpr int64_t StreamingBytes = 1 << 20;

static void copy(const Instruction<int64_t> &I, const HostOperands &At) {
  const Shape<int64_t> &To = I.dst().Bytes;
  const Shape<int64_t> &From = I.src().Bytes;
  for (int64_t Run = 0; Run < To.Runs; ++Run) {
    char *Dst = At[Role::Dst] + Run * To.Stride;
    const char *Src = At[Role::Src] + Run * From.Stride;
    for (int64_t Done = 0; Done < To.RunBytes; Done += From.RunBytes) {
      size_t Bytes = std::min(From.RunBytes, To.RunBytes - Done);
      if (I.Atomic != abi::AtomicFunction::None)
        combineAtomically(Dst + Done, Src, Bytes, I.Atomic, I.AtomicType);
      else if (To.RunBytes >= StreamingBytes)
        streamBytes(Dst + Done, Src, Bytes);
      else
        std::memmove(Dst + Done, Src, Bytes);
    }
  }
}

static void copyPadded(const Instruction<int64_t> &I, const HostOperands &At) {
  const Shape<int64_t> &To = I.dst().Bytes;
  const Shape<int64_t> &From = I.src().Bytes;
  for (int64_t Run = 0; Run < From.Runs; ++Run)
    std::memcpy(At[Role::Dst] + I.Pad.Lead + Run * I.Pad.Pitch,
                At[Role::Src] + Run * From.Stride, From.RunBytes);

  const int64_t Width = infoOf(I.dst().Type).Bytes;
  const int64_t End = I.Pad.Lead + From.Runs / To.Runs * From.RunBytes;
  for (int64_t Run = 0; Run < To.Runs; ++Run) {
    char *Dst = At[Role::Dst] + Run * To.Stride;
    uint64_t Value =
        I.Pad.Holds == Padding<int64_t>::Scalar ? I.Scalar : checker::Poison;
    if (I.Pad.Holds == Padding<int64_t>::FirstElement)
      std::memcpy(&Value, Dst, Width);
    fillBytes(Dst, I.Pad.Lead, Value, Width);
    fillBytes(Dst + End, To.RunBytes - End, Value, Width);
  }
}

static void compute(const Instruction<int64_t> &I, const HostOperands &At) {
  const Access<int64_t> &Dst = I.dst();
  Mapping M{I.Function, Dst.Type, I.Map, uint64_t(I.Scalar)};
  if (At[Role::Uniform])
    std::memcpy(&M.Scalar, At[Role::Uniform], I.ScalarBytes);
  M.Scales = At[Role::Scales];

  // If one value stands for the first source, the second takes its place too.
  const char *Src0 = At[Role::Src] ? At[Role::Src] : At[Role::Src1];
  const size_t Second = At[Role::Src] ? 2 : 1;
  const int64_t PerLane = Dst.Width * 8 / bitsOf(Dst.Type);
  forEachStretch(I, [&](const auto &Offsets, int64_t Lanes) {
    M.FirstLane = Offsets[0] % (BlockBytes / 2);
    mapElements({At[Role::Dst] + Offsets[0], Src0 + Offsets[1],
                 At[Role::Src1] + Offsets[Second], size_t(Lanes * PerLane)},
                M);
  });
}

static HostOperands pointersOf(const Instruction<int64_t> &I,
                               const MemoryBases &Bases) {
  HostOperands At = {};
  for (const Access<int64_t> &A : I.operands())
    At[A.Is] = pointerTo(Bases[size_t(A.Where)] + A.Address);
  return At;
}

void runtime::executeInto(char *Dst, const Instruction<int64_t> &I,
                          const MemoryBases &Bases) {
  HostOperands At = pointersOf(I, Bases);

  At[Role::Dst] = Dst;
  std::visit([&](const auto &Work) { run(Work, At); }, I.Cube->Is);
}

static void accumulate(char *Dst, const Instruction<int64_t> &I,
                       const MemoryBases &Bases) {
  const Shape<int64_t> &Bytes = I.dst().Bytes;
  const std::unique_ptr<char[]> Results(new char[Bytes.span()]);
  executeInto(Results.get(), I, Bases);
  forEachPiece(Bytes, 0, [&](int64_t Begin, int64_t End) {
    combineAtomically(Dst + Begin, &Results[Begin], End - Begin, I.Atomic,
                      I.AtomicType);
  });
}

void runtime::execute(const Instruction<int64_t> &I, const MemoryBases &Bases) {
  const HostOperands At = pointersOf(I, Bases);
  switch (I.Does) {
  case Opcode::Cube:
    return I.Atomic == abi::AtomicFunction::None
               ? executeInto(At[Role::Dst], I, Bases)
               : accumulate(At[Role::Dst], I, Bases);
  case Opcode::HighLevel:
    return runHighLevel(I, pointerTo(Bases[size_t(Memory::UB)]));
  case Opcode::Copy:
    return copy(I, At);
  case Opcode::PaddedCopy:
    return copyPadded(I, At);
  case Opcode::Fill:
    return forEachPiece(I.dst().Bytes, 0, [&](int64_t Low, int64_t High) {
      fillBytes(At[Role::Dst] + Low, High - Low, I.Scalar, I.ScalarBytes);
    });
  case Opcode::Vector:
    return compute(I, At);
  default:
    return;
  }
}
