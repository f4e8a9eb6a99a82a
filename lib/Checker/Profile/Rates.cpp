//===- Rates.cpp - The documented rates of a product ----------------------===//

#include "ascc/Checker/Profile/Rates.h"
#include "ascc/Machine/CubeWork.h"
#include <cmath>

using namespace ascc;
using namespace ascc::checker;

// The manual rounds the rate of global memory to 0.1 TB/s, and a bound has to
// take the most that this can stand for.
// clang-format off
static constexpr Rates AllRates[] = {
    // Product           MHz   GM      L2     L2's size  L0A  L0B  K  Banks  Ports  Lines
    {ProductId::Dav2201, 1850, 1.85e6, 5.2e6, 192 << 20, 256, 128, 4, 16,    1,     true},
    {ProductId::Dav3510, 1650, 1.65e6, 5.2e6, 128 << 20, 256, 256, 1, 8,     2,     false}};
// clang-format on

const Rates *checker::ratesOf(const Product &Chip) {
  const auto *Found = std::ranges::find(AllRates, Chip.Id, &Rates::Product);
  return Found == std::end(AllRates) ? nullptr : Found;
}

static int64_t bytesIn(const checker::Access &A) {
  if (A.Bytes.Mask.isDense() && !A.Bytes.Pieces)
    return A.Bytes.Runs * A.Bytes.RunBytes;
  int64_t Bytes = 0;
  forEachPiece(A.Bytes, 0,
               [&](int64_t Begin, int64_t End) { Bytes += End - Begin; });
  return Bytes;
}

static int64_t cyclesOf(const MmadWork &Product, const Rates &Chip) {
  const bool IsFloat = Product.Left == ElementType::F32 &&
                       Product.Shortens == abi::Rounding::None;
  const int64_t Depth = depthOf(Product.Left),
                EachCycle = IsFloat ? Chip.FloatDepth : Depth;
  // A sparse product skips half of K.
  const int64_t K =
      Product.Form == abi::MmadForm::Sparse ? Product.K / 2 : Product.K;
  return divideUp(Product.M, FractalRows) * Product.panels() *
         divideUp(K, Depth) * Depth / EachCycle;
}

static int64_t vectorCyclesOf(const checker::Instruction &I, int64_t Bytes) {
  using enum abi::ElementwiseOp;
  constexpr int64_t SlowElements = 32;
  if (I.Function == Exp || I.Function == Ln || I.Function == Sqrt ||
      I.Function == Div)
    return divideUp(bytesIn(I.dst()) / I.dst().Width, SlowElements);
  return divideUp(Bytes, RepeatBytes);
}

Cost checker::costOf(const Instruction &I, const Rates &Chip) {
  Cost Sum;
  int64_t Largest = 0;
  for (const Access &A : I.operands()) {
    const int64_t Bytes = A.Is == Role::Scratch ? 0 : bytesIn(A);
    (A.Writes ? Sum.BytesWritten : Sum.BytesRead) += Bytes;
    Sum.GlobalBytes += A.Where == Memory::GM ? Bytes : 0;
    Largest = std::max(Largest, Bytes);
  }
  if (const MmadWork *Product =
          I.Cube ? std::get_if<MmadWork>(&I.Cube->Is) : nullptr)
    Sum.Cycles = cyclesOf(*Product, Chip);
  else if (I.Does == Opcode::Vector)
    Sum.Cycles = vectorCyclesOf(I, Largest);
  else if (I.On == Pipe::MTE1)
    Sum.Cycles =
        divideUp(Sum.BytesWritten,
                 I.dst().Where == Memory::L0B ? Chip.ToL0B : Chip.ToL0A);
  // The loads of a vector function run beside its stores, and threads have no
  // rate.
  else if (I.On == Pipe::V && isOwnAccess(I))
    Sum.Cycles =
        I.Does == Opcode::Register ? Sum.BytesWritten / RepeatBytes : 0;
  else if (I.On == Pipe::V)
    Sum.Cycles = divideUp(Largest, RepeatBytes);
  // One instruction stands for a loop of accesses, each of 8 bytes at most.
  else if (I.Does == Opcode::Scalar)
    Sum.Cycles = divideUp(Largest, sizeof(int64_t));
  return Sum;
}

int64_t Cost::cyclesAmong(int64_t Cores, const Rates &Chip) const {
  return Cycles +
         int64_t(std::ceil(double(GlobalBytes * Cores) / Chip.GlobalMemory *
                           Chip.CyclesPerMicrosecond));
}

int64_t checker::bankCyclesOf(const Instruction &I, const Rates &Chip) {
  constexpr size_t MaxGroups = 16;
  std::array<int64_t, MaxGroups> Reads = {}, Writes = {};
  const Access *Previous = nullptr;
  for (const Access &A : I.operands()) {
    const LaneMask &Mask = A.Bytes.Mask;
    // One read serves both operands of a square.
    if (A.Where != Memory::UB ||
        (Previous && !Previous->Writes && Previous->Address == A.Address))
      continue;
    Previous = &A;
    const int64_t Step = Mask.isDense() ? BlockBytes : Mask.BlockStride;
    const int64_t Span =
        Mask.isDense() ? std::min(A.Bytes.RunBytes, RepeatBytes) : Mask.span();
    for (int64_t Offset = 0; Offset < Span; Offset += Step ? Step : Span)
      ++(A.Writes ? Writes
                  : Reads)[(A.Address + Offset) / BlockBytes % Chip.BankGroups];
  }
  return std::max(divideUp(std::ranges::max(Reads), Chip.ReadPorts),
                  std::ranges::max(Writes));
}
