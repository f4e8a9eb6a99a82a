//===- CoreObservation.cpp - What a core shows its checks -----------------===//

#include "RunningCore.h"
#include "Units/Elementwise/Units.h"
#include "ascc/Machine/Ops/Scalar/Accesses.h"

using namespace ascc;
using namespace ascc::runtime;
using checker::Operand;

const Clock &RunningCore::knownTo(Pipe P) const {
  return Model->pipes().knownTo(P);
}

Stamp RunningCore::earliestAlike(Pipe P) const {
  return Model->pipes().earliestAlike(P);
}

void RunningCore::assumeOrder(Pipe Earlier, Pipe Later) {
  machine().pipes().assumeOrder(Earlier, Later);
}

checker::Location RunningCore::locationOf(const checker::Access &A,
                                          int64_t Address) const {
  if (A.RegionId)
    return {A.Where, Address, Model->buffers()[A.RegionId],
            Model->buffers()[A.RegionId].Route};
  return {A.Where, Address,
          A.Where == Memory::GM ? findAllocation(Address) : std::nullopt};
}

char *RunningCore::hostAddress(Memory M, int64_t Address) const {
  return pointerTo(ascc::addressOf(base(M)) + Address);
}

const checker::ByteSet *RunningCore::unwrittenAround(int64_t Address) const {
  const Allocation *A = allocationAt(Address);
  return A ? A->Unwritten.get() : nullptr;
}

void RunningCore::forEachLocked(
    int64_t Begin, int64_t End,
    const std::function<void(int64_t, int64_t)> &Each) const {
  runtime::forEachLocked(
      pointerTo(Begin), End - Begin, 1, [&](size_t At, size_t Bytes) {
        Each(Begin + int64_t(At), Begin + int64_t(At + Bytes));
      });
}

const std::vector<Flow> &RunningCore::flowsOf(const checker::Instruction &I) {
  return CrossLanes.flowsOf(I);
}

void RunningCore::reportAccess(Finding F, Message Detail) {
  Checks.Trace.mark(F);
  report(std::move(F), Detail);
}

int64_t RunningCore::tagOffset(int64_t Offset) const {
  if (!Owner.Target.has(abi::PureSimt))
    return Offset;
  const Buffers<RunningCore> &Regions = Model->buffers();
  uint32_t Nearest = 0;
  for (uint32_t Id = 1; Id <= Regions.size(); ++Id)
    if (Regions[Id].Begin <= Offset &&
        (!Nearest || Regions[Id].Begin > Regions[Nearest].Begin))
      Nearest = Id;
  if (!Nearest)
    return Offset;
  return Regions.addressOf(Nearest) - Regions[Nearest].Begin + Offset;
}

std::optional<Operand> RunningCore::operandAt(Memory Space,
                                              int64_t Address) const {
  if (!isOnChip(Space) && !Threads.memory().memoryAt(Address))
    return std::nullopt;
  if (Space == Memory::Private) {
    const int64_t Offset = Address - Bases[size_t(Memory::UB)];
    if (std::abs(Offset) < OnChipMemory::Spacing / 2)
      return operandAt(Memory::UB, tagOffset(Offset));
    if (isPrivate(Address))
      return std::nullopt;
    Space = Memory::GM;
  }
  return Operand{Place(Space), ElementType::U8, Address, abi::Unbounded};
}

checker::Access RunningCore::accessOf(const Operand &O,
                                      const checker::OperandUse &Use) const {
  return Model->checkerAt(nullptr).accessOf(O, Use);
}

std::optional<checker::Access>
RunningCore::admit(const Operand &O, const checker::OperandUse &Use,
                   const Site *Where) {
  return Model->checkerAt(Where).admit(O, Use);
}

std::optional<checker::Access>
RunningCore::admitAtomic(const Operand &O, int64_t Bytes, const Site *Where) {
  const OperandChecker<RunningCore> Check = Model->checkerAt(Where);
  if (!(Bytes == 8 ? Check.isIn(O, {Memory::GM})
                   : Check.isIn(O, {Memory::GM, Memory::UB})))
    return std::nullopt;
  return Check.admit(O, {Role::Dst, Shape<int64_t>::contiguous(Bytes), Bytes});
}

std::optional<checker::AllocationId>
RunningCore::allocationIdAt(int64_t Address) const {
  const Allocation *A = allocationAt(Address);
  return A ? std::optional(checker::AllocationId{A->Data.Begin, A->Number})
           : std::nullopt;
}

checker::Location RunningCore::locationInUB(int64_t Offset) const {
  const Buffers<RunningCore> &Regions = Model->buffers();
  checker::Location At{Memory::UB, Offset, std::nullopt};
  for (uint32_t Id = 1; Id <= Regions.size(); ++Id)
    if (uint64_t(Offset - Regions[Id].Begin) < uint64_t(Regions[Id].Bytes))
      At.Owner = Regions[Id];
  return At;
}

void RunningCore::announce(Instruction<Word> I) {
  if (!isInVectorCode() && !Traits.IsPureSimt)
    return Model->pipes().issue(I);
  // It is part of the instruction that is running there.
  I.On = Pipe::V;
  if (I.Does == Opcode::Scalar)
    Registers.noteScalar(I);
  execute(I, {});
}

void RunningCore::announceStore(const Operand &Element, const Site *Where) {
  machine().run(abi::ScalarAccess<Word>{.Element = Element,
                                        .Writes = true,
                                        .IsReference = true},
                Where);
}

std::unique_ptr<checker::ThreadChecks>
RunningCore::makeThreadChecks(const checker::ThreadMemory &Reach,
                              abi::ThreadState &State) {
  if (!checksOperands())
    return nullptr;
  return std::make_unique<checker::ThreadChecks>(
      *this, Order, Plain, Checks.Unwritten, Reach, State, Owner.numCores());
}
