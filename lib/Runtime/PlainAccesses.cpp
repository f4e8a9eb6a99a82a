//===- PlainAccesses.cpp - The loads and stores of the kernel itself ------===//

#include "PlainAccesses.h"
#include "RunningCore.h"
#include "ascc/Machine/DataOperations.h"
#include <cstring>

using namespace ascc;
using namespace ascc::runtime;
using Operand = abi::Operand<int64_t>;

/// From here on, short runs are kept as bits.
static constexpr size_t ManyRuns = 64;
static constexpr int64_t LongRunBytes = 256;
static constexpr size_t MaxReferences = 4;

/// Returns nothing for private memory.
std::optional<Operand> PlainAccesses::operandAt(Memory Space,
                                                int64_t Address) const {
  if (Space == Memory::Private) {
    int64_t Offset = Address - addressOf(Core.base(Memory::UB));
    if (std::abs(Offset) < OnChipMemory::Spacing / 2)
      return operandAt(Memory::UB, Offset);
    if (!Core.Owner.Allocations->find(Address))
      return std::nullopt;
    Space = Memory::GM;
  }
  return Operand{Place(Space), ElementType::U8, Address, abi::Unbounded};
}

/// Checks an access, and gives the streak the addresses that would pass too.
/// Returns false if the checks need not hear of it.
bool PlainAccesses::admit(const abi::PlainAccess &What, abi::Streak &Live,
                          int64_t Address, int64_t Bytes) {
  std::optional<Operand> O = operandAt(What.Space, Address);
  if (!O) {
    Live.Low = Address & -PageBytes;
    Live.Size = PageBytes;
    return false;
  }
  Live.Size = 0;
  const Target &Machine = Core.Owner.Machine;
  const Buffers<RunningCore> &OnChip = Core.machine().buffers();
  const Memory Where = Machine.memoryOf(O->Where);
  const int64_t Offset =
      isOnChip(Where) ? OnChip.offsetOf(O->Address) : O->Address;
  for (const Reference &R : References)
    if (R.Host == pointerTo(addressOf(Core.base(Where)) + Offset))
      return false;

  Instruction<int64_t> I;
  OperandChecker<RunningCore> Check(Core, Machine, Core.machine().kind(),
                                    OnChip, What.Where);
  if (!Check.add(I, *O,
                 {"", What.Writes != 0, Shape<int64_t>::contiguous(Bytes),
                  What.Alignment})) {
    if (I.NumOperands)
      Core.stop(); // the kernel is about to make the access
    return false;
  }
  Region<int64_t> Owner =
      Core.watch()
          .spotOf(I.Operands[0], Offset)
          .Owner.value_or(Region<int64_t>{0, Machine.capacity(Where)});
  Live.Low = Address - (Offset - Owner.Begin);
  Live.Size = std::max<int64_t>(Owner.Bytes - Bytes + 1, 0);
  return true;
}

void PlainAccesses::record(const abi::PlainAccess &What, abi::Streak &Live,
                           int64_t Address, int64_t Bytes) {
  if (Bytes <= 0)
    return;
  Slot *S = Live.Slot ? &Slots[Live.Slot - 1] : nullptr;
  const int64_t Last = Live.Next - Live.Stride;
  const bool WasSingle = !S || Last == S->First;
  const bool IsNear = uint64_t(Address - Live.Low) < uint64_t(Live.Size);
  if (S)
    close(*S);
  bool IsWatched = S && S->Bytes == Bytes;
  if (!IsNear || (S && !IsWatched) || (Address & (What.Alignment - 1)))
    IsWatched = admit(What, Live, Address, Bytes);

  if (IsWatched && !S) {
    Slots.resize(std::max(Slots.size(), ++NumOpen));
    S = &Slots[NumOpen - 1];
    S->What = &What;
    S->Live = &Live;
    Live.Slot = int64_t(NumOpen);
  }
  if (S) {
    S->First = Address;
    S->Bytes = IsWatched ? Bytes : 0;
  }
  if (!IsNear)
    Live.Stride = Bytes;
  else if (WasSingle)
    Live.Stride = Address - Last;
  Live.Next = Address + Live.Stride;
}

void PlainAccesses::close(Slot &S) {
  if (!S.Bytes)
    return;
  const abi::Streak &Live = *S.Live;
  const int64_t Last = Live.Next - Live.Stride;
  const int64_t Low = std::min(S.First, Last);
  const int64_t Reach = std::abs(Last - S.First);
  const int64_t Stride = std::abs(Live.Stride);
  add(S, Low, shapeOf(Reach, Stride, S.Bytes));
}

void PlainAccesses::collect(const abi::PlainAccess &What, int64_t Low,
                            const Shape<int64_t> &Bytes) {
  size_t N = 0;
  while (N < NumOpen && Slots[N].What != &What)
    ++N;
  if (N == NumOpen) {
    Slots.resize(std::max(Slots.size(), ++NumOpen));
    Slots[N].What = &What;
    Slots[N].Live = nullptr;
    Slots[N].Bytes = 0;
  }
  add(Slots[N], Low, Bytes);
}

void PlainAccesses::add(Slot &S, int64_t Low, const Shape<int64_t> &Bytes) {
  if (S.Runs.size() < ManyRuns || Bytes.Runs * Bytes.RunBytes >= LongRunBytes)
    return S.Runs.push_back({Low, Bytes});
  forEachPiece(Bytes, Low, [&](int64_t At, int64_t End) {
    for (int64_t Count = 0; At < End; At += Count) {
      Count = std::min(End - At, 64 - (At & 63));
      S.Pages[At & -PageBytes][(At & (PageBytes - 1)) / 64] |=
          ~uint64_t{0} >> (64 - Count) << (At & 63);
    }
  });
}

void PlainAccesses::announce(const abi::PlainAccess &What, const Run &R) {
  const Operand O = *operandAt(What.Space, R.Address);
  const Buffers<RunningCore> &OnChip = Core.machine().buffers();
  Access<int64_t> A{Core.Owner.Machine.memoryOf(O.Where),
                    O.Type,
                    What.Writes != 0,
                    false,
                    0,
                    "",
                    O.Address,
                    R.Bytes};
  // It is meant to race, with another core or with this one's threads.
  if (What.Is == abi::PlainAccess::Volatile &&
      (!isOnChip(A.Where) || Core.Threads.log()))
    return;
  if (isOnChip(A.Where)) {
    A.RegionId = OnChip.idOf(O.Address);
    A.Address = OnChip.offsetOf(O.Address);
  }
  Instruction<int64_t> I;
  I.Does = Opcode::Scalar;
  I.Where = What.Where;
  if (What.Is == abi::PlainAccess::Atomic)
    I.Atomic = abi::AtomicFunction::Add;
  I.add(A);
  Core.announce(I);
}

void PlainAccesses::announce(Slot &S) {
  for (const Run &R : S.Runs)
    announce(*S.What, R);
  if (S.Pages.empty())
    return;
  std::vector<int64_t> Sorted;
  Sorted.reserve(S.Pages.size());
  for (const auto &[Page, Bits] : S.Pages)
    Sorted.push_back(Page);
  std::sort(Sorted.begin(), Sorted.end());

  int64_t Begin = 0;
  int64_t End = 0;
  auto Add = [&](int64_t At, int64_t Count) {
    if (At != End) {
      if (Begin < End)
        announce(*S.What, {Begin, Shape<int64_t>::contiguous(End - Begin)});
      Begin = At;
    }
    End = At + Count;
  };
  for (int64_t At : Sorted) {
    for (uint64_t Bits : S.Pages[At]) {
      while (Bits) {
        // Adding the lowest bit clears the lowest group of ones.
        uint64_t Group = Bits & ~(Bits + (Bits & -Bits));
        Add(At + __builtin_ctzll(Group), __builtin_popcountll(Group));
        Bits ^= Group;
      }
      At += 64;
    }
  }
  Add(INT64_MAX, 0);
}

void PlainAccesses::lend(const Operand &Element, const Site *Where) {
  const Memory M = Core.Owner.Machine.memoryOf(Element.Where);
  if (!hasMemory(Core.machine().kind(), M))
    return;
  if (References.size() == MaxReferences)
    References.erase(References.begin());
  int64_t Offset = isOnChip(M)
                       ? Core.machine().buffers().offsetOf(Element.Address)
                       : Element.Address;
  Reference &R = References.emplace_back(
      Reference{Element, Where, Core.watch().hostAddress(M, Offset), 0});
  std::memcpy(&R.Bits, R.Host, infoOf(Element.Type).Bytes);
}

void PlainAccesses::flushAll(bool KeepsReferences) {
  for (size_t N = 0; N < NumOpen; ++N)
    close(Slots[N]);
  // Loads come first, because a store may hand on what one of them found.
  for (int64_t Writes : {0, 1})
    for (size_t N = 0; N < NumOpen; ++N)
      if (Slots[N].What->Writes == Writes)
        announce(Slots[N]);
  discard();

  for (Reference &R : References) {
    uint64_t Before = R.Bits;
    std::memcpy(&R.Bits, R.Host, infoOf(R.Element.Type).Bytes);
    if (R.Bits != Before)
      Core.machine().run(abi::ScalarAccess<int64_t>{R.Element, true, false},
                         R.Where);
  }
  if (!KeepsReferences)
    References.clear();
}

void PlainAccesses::discard() {
  for (; NumOpen; --NumOpen) {
    Slot &S = Slots[NumOpen - 1];
    if (S.Live)
      *S.Live = {};
    S.Runs.clear();
    if (!S.Pages.empty())
      S.Pages = {};
  }
}
