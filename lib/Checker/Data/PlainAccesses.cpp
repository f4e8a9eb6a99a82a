//===- PlainAccesses.cpp - The loads and stores of the kernel itself ------===//

#include "ascc/Checker/Data/PlainAccesses.h"
#include "ascc/Support/Address.h"
#include <cstring>

using namespace ascc;
using namespace ascc::checker;

/// From here on, short runs are kept as bits.
static constexpr size_t ManyRuns = 64;
static constexpr int64_t LongRunBytes = 256;
static constexpr size_t MaxReferences = 4;

/// Checks an access, and gives the strided run the addresses that would pass
/// too. Returns false if the checks need not hear of it.
bool PlainAccesses::admit(const abi::PlainAccess &What, abi::StridedRun &Live,
                          int64_t Address, int64_t Bytes) {
  const std::optional<Operand> O = Core.operandAt(What.Space, Address);
  if (!O) {
    Live.Low = Address & -PageBytes;
    Live.Size = PageBytes;
    return false;
  }
  Live.Size = 0;
  const checker::OperandUse Use{roleOfAccess(What.Writes),
                                Shape<int64_t>::contiguous(Bytes),
                                What.Alignment};
  const checker::Access A = Core.accessOf(*O, Use);
  for (const Reference &R : References)
    if (R.Host == Core.hostAddress(A.Where, A.Address))
      return false;

  if (!Core.admit(*O, Use, What.Where)) {
    if (hasMemory(Core.Traits.Kind, A.Where))
      Core.stop(); // the kernel is about to make the access
    return false;
  }

  const checker::Region Owner =
      Core.locationOf(A, A.Address)
          .Owner.value_or(
              checker::Region{0, Core.Traits.Target.capacity(A.Where)});
  const int64_t Room =
      std::min(Owner.Bytes, A.Address + A.Extent - Owner.Begin);
  Live.Low = Address - (A.Address - Owner.Begin);
  Live.Size = std::max<int64_t>(Room - Bytes + 1, 0);
  return true;
}

auto PlainAccesses::slotOf(const abi::PlainAccess &What) -> Slot & {
  for (size_t N = 0; N < NumOpen; ++N)
    if (Slots[N].What == &What)
      return Slots[N];
  Slots.resize(std::max(Slots.size(), ++NumOpen));
  Slot &S = Slots[NumOpen - 1];
  S.What = &What;
  S.Live = nullptr;
  S.Bytes = 0;
  return S;
}

void PlainAccesses::record(const abi::PlainAccess &What, abi::StridedRun &Live,
                           int64_t Address, int64_t Bytes, int64_t Value) {
  if (Bytes <= 0)
    return;
  // What comes before and after a flag matters, so it is never part of a
  // strided run.
  if (What.Is != abi::PlainAccess::Ordinary && What.Space != Memory::UB &&
      Core.Traits.FollowsFlags) {
    flush(/*KeepsReferences=*/true);
    if (abi::StridedRun Unused = {}; admit(What, Unused, Address, Bytes))
      announce(What, {Address, Shape<int64_t>::contiguous(Bytes), Value});
    return;
  }
  Slot *S = Live.Slot ? &Slots[Live.Slot - 1] : nullptr;
  const int64_t Last = Live.Next - Live.Stride;
  const bool WasSingle = !S || Last == S->First;
  const bool IsNear = uint64_t(Address - Live.Low) < uint64_t(Live.Size);
  if (S)
    close(*S);
  bool IsWatched = S && S->Bytes == Bytes;
  if (!IsNear || (S && !IsWatched) || (Address & (What.Alignment - 1)))
    IsWatched = admit(What, Live, Address, Bytes);

  // Another call has come to the same instruction.
  if (S && S->What != &What) {
    S->Live = nullptr;
    S->Bytes = 0;
    S = nullptr;
    Live.Slot = 0;
  }
  if (IsWatched && !S) {
    S = &slotOf(What);
    S->Live = &Live;
    Live.Slot = S - Slots.data() + 1;
  }
  if (S) {
    S->First = Address;
    S->Value = Value;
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
  const abi::StridedRun &Live = *S.Live;
  const int64_t Last = Live.Next - Live.Stride;
  const int64_t Low = std::min(S.First, Last);
  const int64_t Reach = std::abs(Last - S.First);
  const int64_t Stride = std::abs(Live.Stride);
  // A strided run that stays in one place may have stored any number of values.
  add(S, {Low, shapeOf(Reach, Stride, S.Bytes),
          Reach || !Stride ? std::nullopt : std::optional(S.Value)});
}

void PlainAccesses::collect(const abi::PlainAccess &What, int64_t Low,
                            const Shape<int64_t> &Bytes) {
  add(slotOf(What), {Low, Bytes});
}

void PlainAccesses::add(Slot &S, const Run &R) {
  if (S.Runs.size() < ManyRuns ||
      R.Bytes.Runs * R.Bytes.RunBytes >= LongRunBytes)
    return S.Runs.push_back(R);
  forEachPiece(R.Bytes, R.Address, [&](int64_t At, int64_t End) {
    for (int64_t Count = 0; At < End; At += Count) {
      Count = std::min(End - At, 64 - (At & 63));
      S.Pages[At & -PageBytes][(At & (PageBytes - 1)) / 64] |=
          ~uint64_t{0} >> (64 - Count) << (At & 63);
    }
  });
}

void PlainAccesses::announce(const abi::PlainAccess &What, const Run &R) {
  const std::optional<Operand> O = Core.operandAt(What.Space, R.Address);
  if (!O)
    return;
  const checker::Access A =
      Core.accessOf(*O, {roleOfAccess(What.Writes), R.Bytes});
  // It is meant to race with this core's threads.
  if (What.Is == abi::PlainAccess::Volatile && A.Where == Memory::UB &&
      Core.hasRunThreads())
    return;

  checker::Instruction I;
  I.Does = Opcode::Scalar;
  I.Where = What.Where;
  if (What.Is == abi::PlainAccess::Atomic)
    I.Atomic = abi::AtomicFunction::Add;
  if (What.Is != abi::PlainAccess::Ordinary)
    I.Path = ScalarPath::Volatile;
  if (What.HasValue && R.Value) {
    I.Scalar = *R.Value;
    I.ScalarBytes = R.Bytes.RunBytes;
  }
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
  const checker::Access A = Core.accessOf(Element, {Role::Src});
  if (!hasMemory(Core.Traits.Kind, A.Where))
    return;
  if (References.size() == MaxReferences)
    References.erase(References.begin());

  Reference &R = References.emplace_back(
      Reference{Element, Where, Core.hostAddress(A.Where, A.Address), 0});
  std::memcpy(&R.Bits, R.Host, infoOf(Element.Type).Bytes);
}

void PlainAccesses::flushAll(bool KeepsReferences) {
  for (size_t N = 0; N < NumOpen; ++N)
    close(Slots[N]);
  auto AnnounceIf = [&](auto IsDue) {
    for (size_t N = 0; N < NumOpen; ++N)
      if (IsDue(*Slots[N].What))
        announce(Slots[N]);
  };
  // The flags of threads stand before and behind all else that those have done.
  const bool HasFlags = Core.Traits.FollowsFlags && Core.hasRunThreads();
  auto IsFlag = [&](const abi::PlainAccess &What) {
    return HasFlags && What.Is != abi::PlainAccess::Ordinary;
  };
  AnnounceIf([&](auto &What) {
    return IsFlag(What) &&
           (!What.Writes || What.Is == abi::PlainAccess::Atomic);
  });
  // Loads come first, because a store may hand on what one of them found.
  AnnounceIf([&](auto &What) { return !IsFlag(What) && !What.Writes; });
  AnnounceIf([&](auto &What) { return !IsFlag(What) && What.Writes; });
  AnnounceIf([&](auto &What) { return IsFlag(What) && What.Writes; });
  discard();

  for (Reference &R : References) {
    uint64_t Before = R.Bits;
    std::memcpy(&R.Bits, R.Host, infoOf(R.Element.Type).Bytes);
    if (R.Bits != Before)
      Core.announceStore(R.Element, R.Where);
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
