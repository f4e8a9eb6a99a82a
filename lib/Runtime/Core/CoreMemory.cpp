//===- CoreMemory.cpp - What lies behind the addresses of a core ----------===//

#include "Memory/Segments.h"
#include "RunningCore.h"
#include "Sync/Scheduler.h"
#include "ascc/Checker/Poison.h"
#include "ascc/Findings/Messages/HostApi.h"
#include "ascc/Findings/Messages/Language.h"
#include "ascc/Findings/Messages/Uninit.h"
#include <sys/mman.h>
#include <unistd.h>

using namespace ascc;
using namespace ascc::runtime;

const Allocation *RunningCore::allocationAt(int64_t Address) const {
  for (const Allocation *A : RecentAllocations)
    if (A && A->RangeBegin <= Address && Address < A->RangeEnd)
      return A;
  const Allocation *Found = Owner.Global.open(Address);
  if (Found)
    RecentAllocations[NumLookups++ % RecentAllocations.size()] = Found;
  return Found;
}

// A lent array has no margins, so an overrun goes to the one that is nearest.
std::optional<Region<int64_t>> RunningCore::findOverrun(int64_t Address) const {
  constexpr int64_t Reach = 16 << 20, NullBytes = 4 << 20;
  auto DistanceTo = [&](const Piece &Array) {
    return std::max(Array.first - Address, Address - Array.second);
  };
  const auto Nearest =
      std::ranges::min_element(Owner.Lines.Lent, {}, DistanceTo);
  // Below the program's own data lies only what a null pointer leads to.
  if (Current != this || DistanceTo(*Nearest) > Reach || Address < NullBytes ||
      isPrivate(Address))
    return std::nullopt;
  return allocationAt(Nearest->first)->Data;
}

// A table or a text of the kernel's, unless the host has passed one of its own.
bool RunningCore::isStatic(int64_t Address, bool HasToBeConstant) const {
  if (allocationAt(Address))
    return false;
  const std::optional<Segment> Around = findSegment(Address);
  return Around && !(HasToBeConstant && Around->IsWritable) &&
         std::none_of(Owner.BadPointers.begin(), Owner.BadPointers.end(),
                      [&](int64_t Given) {
                        return Around->Begin <= Given && Given <= Address;
                      });
}

bool RunningCore::isPrivate(int64_t Address) const {
  auto IsIn = [&](const void *Begin, int64_t Bytes) {
    return uint64_t(Address - ascc::addressOf(Begin)) < uint64_t(Bytes);
  };
  return scheduler::isOnStack(Address) || Threads.memory().isPrivate(Address) ||
         IsIn(Owner.Arguments, Owner.Kernel.ArgumentBytes) ||
         (IsInVectorFunction &&
          IsIn(VectorCalls.front().Arguments,
               VectorCalls.front().Function->ArgumentBytes)) ||
         isStatic(Address, /*HasToBeConstant=*/false);
}

bool RunningCore::isHarmless(const Access<Word> &A) const {
  const int64_t End = A.Address + A.Bytes.span();
  if (A.Where != Memory::GM)
    return A.Where != Memory::SS && A.Address >= -OnChipMemory::Spacing / 4 &&
           End <= OnChipMemory::Spacing / 4 * 3;
  const Allocation *Around = allocationAt(A.Address);
  return Around && End <= Around->RangeEnd;
}

static bool isMapped(int64_t Begin, int64_t End) {
  Begin &= -sysconf(_SC_PAGESIZE);
  return msync(pointerTo(Begin), End - Begin, MS_ASYNC) == 0;
}

bool RunningCore::checkHostMemory(const Access<Word> &A, const Site *Where) {
  if (!A.Writes && isStatic(A.Address, /*HasToBeConstant=*/true))
    return true;
  const Allocation *Freed = allocationAt(A.Address);
  Finding F{Where,
            msg::OutsideAllocations(ApiParameter{A.Name}, Freed != nullptr)};
  // Nothing says how much of the host's memory was meant to be written.
  F.IsLeftOut = Freed || (A.Writes && !waives(Rule::HostApi)) ||
                !isMapped(A.Address, A.Address + A.Bytes.span());
  const bool IsDone = !F.IsLeftOut;
  if (!Owner.BadPointers.empty() && Owner.Config.Where)
    F.Notes.push_back({Owner.Config.Where, msg::GivenHere()});
  report(Freed ? Freed->noteLife(std::move(F)) : std::move(F));
  return IsDone;
}

void RunningCore::useCounters(const abi::Operand<Word> &Counters, int64_t Bytes,
                              const Site *Where) {
  const std::optional<Region<Word>> Room = findAllocation(Counters.Address);
  const int64_t Begin = Counters.Address, End = Begin + Bytes;
  // The operation itself reports a workspace that is too small.
  if (IsCube || !Room || Begin < Room->Begin || End > Room->Begin + Room->Bytes)
    return;
  Owner.addCounters(Begin, End);
  // The kernel's own clearing may still be queued.
  machine().pipes().drain();
  const char *Data = pointerTo(Begin);
  const char *Set =
      std::find_if(Data, Data + Bytes, [](char C) { return C != 0; });
  if (Set == Data + Bytes)
    return;
  const checker::Location At{Memory::GM, ascc::addressOf(Set), Room};
  report(At.noteOrigin(Finding{
      Where, msg::CountersNotZero(checker::isPoison(Set, 1), At.describe())}
                           .advise(msg::ClearWorkspace())));
}
