//===- Execute.cpp - From an instruction to the units ---------------------===//

#include "Execute.h"
#include "CubeUnit.h"
#include "GlobalMemory.h"
#include "Units.h"
#include "ascc/Checker/Poison.h"
#include <cstring>

using namespace ascc;
using namespace ascc::runtime;
using Pointers = CubeOperands;

/// From here on a copy would only push useful data out of the caches.
static constexpr int64_t StreamingBytes = 1 << 20;

static void copy(const Instruction<int64_t> &I, const Pointers &At) {
  const Shape<int64_t> &To = I.Operands[0].Bytes;
  const Shape<int64_t> &From = I.Operands[1].Bytes;
  for (int64_t Run = 0; Run < To.Runs; ++Run) {
    char *Dst = At[0] + Run * To.Stride;
    const char *Src = At[1] + Run * From.Stride;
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

static void copyPadded(const Instruction<int64_t> &I, const Pointers &At) {
  const Shape<int64_t> &To = I.Operands[0].Bytes;
  const Shape<int64_t> &From = I.Operands[1].Bytes;
  for (int64_t Run = 0; Run < From.Runs; ++Run)
    std::memcpy(At[0] + I.Pad.Lead + Run * I.Pad.Pitch,
                At[1] + Run * From.Stride, From.RunBytes);

  const int64_t Width = infoOf(I.Operands[0].Type).Bytes;
  const int64_t End = I.Pad.Lead + From.Runs / To.Runs * From.RunBytes;
  for (int64_t Run = 0; Run < To.Runs; ++Run) {
    char *Dst = At[0] + Run * To.Stride;
    uint64_t Value =
        I.Pad.Holds == Padding<int64_t>::Scalar ? I.Scalar : checker::Poison;
    if (I.Pad.Holds == Padding<int64_t>::FirstElement)
      std::memcpy(&Value, Dst, Width);
    fillBytes(Dst, I.Pad.Lead, Value, Width);
    fillBytes(Dst + End, To.RunBytes - End, Value, Width);
  }
}

static void compute(const Instruction<int64_t> &I, const Pointers &At) {
  const Access<int64_t> &Dst = I.Operands[0];
  Mapping M{I.Function, Dst.Type, I.Map, uint64_t(I.Scalar)};
  if (I.Map.HasFixedOperand && I.Map.Single)
    std::memcpy(&M.Scalar, At[I.NumOperands - 1], I.ScalarBytes);
  else if (I.Map.HasFixedOperand)
    M.Scales = At[I.NumOperands - 1];
  const size_t Second = I.Map.Single == 1 ? 1 : 2;
  const int64_t PerLane = Dst.Width * 8 / bitsOf(Dst.Type);
  forEachStretch(I, [&](const auto &Offsets, int64_t Lanes) {
    M.FirstLane = Offsets[0] % (BlockBytes / 2);
    mapElements({At[0] + Offsets[0], At[1] + Offsets[1],
                 At[Second] + Offsets[Second], size_t(Lanes * PerLane)},
                M);
  });
}

static Pointers pointersOf(const Instruction<int64_t> &I,
                           const MemoryBases &Bases) {
  Pointers At = {};
  for (size_t N = 0; N < I.NumOperands; ++N)
    At[N] =
        pointerTo(Bases[size_t(I.Operands[N].Where)] + I.Operands[N].Address);
  return At;
}

void runtime::executeInto(char *Dst, const Instruction<int64_t> &I,
                          const MemoryBases &Bases) {
  Pointers At = pointersOf(I, Bases);
  if (I.Cube->Remote)
    std::copy_backward(At.begin(), At.end() - 1, At.end());
  At[0] = Dst;
  std::visit([&](const auto &Work) { run(Work, At); }, I.Cube->Is);
}

static void accumulate(char *Dst, const Instruction<int64_t> &I,
                       const MemoryBases &Bases) {
  const Shape<int64_t> &Bytes = I.Operands[0].Bytes;
  const std::unique_ptr<char[]> Results(new char[Bytes.span()]);
  executeInto(Results.get(), I, Bases);
  forEachPiece(Bytes, 0, [&](int64_t Begin, int64_t End) {
    combineAtomically(Dst + Begin, &Results[Begin], End - Begin, I.Atomic,
                      I.AtomicType);
  });
}

void runtime::execute(const Instruction<int64_t> &I, const MemoryBases &Bases) {
  const Pointers At = pointersOf(I, Bases);
  switch (I.Does) {
  case Opcode::Cube:
    return I.Atomic == abi::AtomicFunction::None ? executeInto(At[0], I, Bases)
                                                 : accumulate(At[0], I, Bases);
  case Opcode::Copy:
    return copy(I, At);
  case Opcode::PaddedCopy:
    return copyPadded(I, At);
  case Opcode::Fill:
    return forEachPiece(I.Operands[0].Bytes, 0, [&](int64_t Low, int64_t High) {
      fillBytes(At[0] + Low, High - Low, I.Scalar, I.ScalarBytes);
    });
  case Opcode::Vector:
    return compute(I, At);
  default:
    return;
  }
}
