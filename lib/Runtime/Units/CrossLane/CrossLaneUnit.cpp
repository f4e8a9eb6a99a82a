//===- CrossLaneUnit.cpp - Running cross-lane instructions ----------------===//

#include "CrossLaneUnit.h"
#include "Units/Elementwise/Units.h"
#include "ascc/Support/Address.h"

using namespace ascc;
using namespace ascc::runtime;

namespace {
enum CrossLaneKind { Computes, Moves };
} // namespace

template <typename Operation> static constexpr CrossLaneKind KindOf = Moves;
#define OPERATION(...)
#define CROSS_LANE_OPERATION(Name, Symbol, Does)                               \
  template <> constexpr CrossLaneKind KindOf<abi::Name<int64_t>> = Does;
#include "ascc/ABI/Operations.def"

/// Calls Use with the operation of an instruction.
template <typename Function>
static void withOperation(const Instruction<int64_t> &I, Function Use) {
  std::visit(
      [&]<typename Operation>(const Operation &Op) {
        if constexpr (!std::is_same_v<Operation, std::monostate>)
          Use(Op);
      },
      I.Work->Op);
}

CrossLaneTask CrossLaneUnit::taskOf(const Instruction<int64_t> &I) {

  return {I,
          UB,
          Target.physicalCapacity(Memory::UB),
          *Target.Chip,
          Registers,
          Flows,
          std::nullopt};
}

const std::vector<Flow> &CrossLaneUnit::flowsOf(const Instruction<int64_t> &I) {
  if (!std::exchange(IsTraced, true)) {
    Flows.clear();
    CrossLaneTask T = taskOf(I);
    withOperation(I, [&](const auto &Op) { trace(Op, T); });
    Fault = std::move(T.Fault);
  }
  return Flows;
}

void CrossLaneUnit::moveBytes(const Instruction<int64_t> &I) {

  // A source that is also written is read from a copy.
  std::array<std::vector<char>, NumRoles> Copies;
  std::array<int64_t, NumRoles> Bases;
  Bases.fill(addressOf(UB));
  for (const Access<int64_t> &A : I.operands().subspan(1)) {
    if (const auto N = size_t(A.Is); !A.Writes && intersect(A, I.dst())) {
      Copies[N].assign(UB + A.Address, UB + A.Address + A.Bytes.span());
      Bases[N] = addressOf(Copies[N].data()) - A.Address;
    }
  }
  for (const Flow &F : flowsOf(I)) {
    if (F.Is != Flow::Copies)
      continue;
    const char *From = pointerTo(Bases[size_t(F.Source)] + F.From);
    if (F.FromBytes != F.ToBytes) {
      uint64_t Pattern = 0;
      std::memcpy(&Pattern, From, F.FromBytes);
      fillBytes(UB + F.To, F.ToBytes, Pattern, std::max(F.FromBytes, 1));
    } else if (F.ToBytes == 4) { // A constant size needs no call.
      std::memcpy(UB + F.To, From, 4);
    } else if (F.ToBytes == 2) {
      std::memcpy(UB + F.To, From, 2);
    } else {
      std::memcpy(UB + F.To, From, F.ToBytes);
    }
  }
}

void CrossLaneUnit::run(const Instruction<int64_t> &I) {
  CrossLaneTask T = taskOf(I);
  withOperation(I, [&]<typename Operation>(const Operation &Op) {
    if constexpr (KindOf<Operation> == Computes)
      compute(Op, T);
    else
      moveBytes(I);
  });
}
