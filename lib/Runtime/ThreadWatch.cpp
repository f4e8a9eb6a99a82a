//===- ThreadWatch.cpp - The checks of SIMT code --------------------------===//

#include "ThreadWatch.h"
#include "RunningCore.h"
#include "ascc/Checker/Poison.h"

using namespace ascc;
using namespace ascc::runtime;
using checker::Deed;

/// The runs that all cores together keep of accesses other than stores.
static constexpr size_t LogRoom = 8 << 20;
static constexpr size_t MaxDeferred = 4096;
/// No access has this key.
static constexpr int64_t Nowhere = INT64_MIN;

ThreadWatch::ThreadWatch(RunningCore &Core)
    : Core(Core), Log(LogRoom / Core.Owner.cores().size()) {}

void ThreadWatch::beginBlock(const abi::ThreadBlock &Shape) {
  const checker::CoreOrder &Order = Core.order();
  const bool IsPure = Core.Owner.Kernel.ThreadBound;
  const auto [X, Y, Z] = Shape.Index;
  Log.beginBlock(
      {(Z * Shape.Grid.Y + Y) * Shape.Grid.X + X, Shape.Threads, &Order,
       Core.block(), IsPure ? Stamp() : Core.watch().earliestAlike(Pipe::V),
       IsPure ? 0 : Order.positionOf(Core.watch().knownTo(Pipe::V))});
}

void ThreadWatch::reportRaces() {
  if (Core.waives(Rule::ThreadRace))
    return;
  for (const checker::ThreadRace &Race : Races.findInUB(Log)) {
    int64_t Offset = Race.Address - addressOf(Core.base(Memory::UB));
    const Buffers<RunningCore> &Regions = Core.machine().buffers();
    checker::Spot At{Memory::UB, Offset, std::nullopt};
    for (uint32_t Id = 1; Id <= Regions.size(); ++Id)
      if (uint64_t(Offset - Regions[Id].Begin) < uint64_t(Regions[Id].Bytes))
        At.Owner = Regions[Id];
    Core.Threads.State.Rank = RunningThreads::NoThread;
    Core.report(Race.describe(At));
  }
}

void ThreadWatch::endBlock() {
  freeStreaks();
  reportRaces();
  Log.endBlock();
  Deferred.clear();
}

void ThreadWatch::fence(bool IsOfDevice) {
  closeAll();
  Log.fence(Core.Threads.State.Rank, IsOfDevice);
}

void ThreadWatch::barrier() {
  closeAll();
  reportRaces();
  Log.barrier();
}

void ThreadWatch::meet(checker::Party Threads, bool Orders) {
  if (!Orders && !Log.hasFences())
    return;
  closeAll();
  Log.meet(Threads, Orders);
}

/// The same in every run, wherever the host puts an allocation.
checker::FlagSet ThreadWatch::flagsAt(int64_t Host, int64_t Bytes) const {
  constexpr int64_t NumBits = 31, BetweenAllocations = 7;
  int64_t First = (Host - addressOf(Core.base(Memory::UB))) / 4;
  if (const Allocation *A =
          Core.Threads.isInUB(Host) ? nullptr : Core.allocationAt(Host))
    First = (Host - A->Data.Begin) / 4 + BetweenAllocations * A->Number;
  checker::FlagSet Flags = 0;
  for (int64_t Word = 0; Word < std::min(NumBits, (Bytes + 3) / 4); ++Word)
    Flags |= 1U << uint64_t(First + Word) % NumBits;
  return Flags;
}

/// Address is where the run starts, as the kernel has it.
void ThreadWatch::add(const abi::PlainAccess &What, int64_t Address,
                      checker::ThreadRun &R) {
  R.Address = Core.Threads.locate(What.Space, Address);
  const bool IsLocal = Core.Threads.isInUB(R.Address);
  const checker::FlagSet Flags =
      Log.hasFences() && R.Does != Deed::Read ? flagsAt(R.Address, R.Bytes) : 0;
  if (!Log.add(R, IsLocal, Flags) && !hasLoadedUnwritten())
    return;

  // A pure SIMT kernel has no pipes, so only 'uninit' needs to hear of it.
  const bool IsPure = Core.Owner.Kernel.ThreadBound;
  if (IsPure && !What.Writes)
    return;
  const int64_t Reach = int64_t{R.Stride} * (R.Count - 1);
  const Store Own{&What, Address + std::min<int64_t>(Reach, 0),
                  shapeOf(std::abs(Reach), std::abs(R.Stride), R.Bytes)};
  if (IsPure && IsLocal && !hasLoadedUnwritten() &&
      Deferred.size() < MaxDeferred)
    Deferred.push_back(Own);
  else
    Core.plainAccesses().collect(What, Own.Low, Own.Bytes);
}

static checker::ThreadRun runOf(const abi::PlainAccess &What, unsigned Rank,
                                int64_t Bytes, uint64_t Value) {
  const bool IsFlag = What.Is != abi::PlainAccess::Ordinary;
  const Deed Does = What.Is == abi::PlainAccess::Atomic ? Deed::Update
                    : What.Writes ? (IsFlag ? Deed::FlagWrite : Deed::Write)
                                  : (IsFlag ? Deed::FlagRead : Deed::Read);
  return {0,    What.Where,        Value, uint32_t(Bytes), uint16_t(Rank),
          Does, What.HasValue != 0};
}

/// Takes the rank, or a difference of ranks, out of a key or a stride.
static int32_t takeRank(int64_t &Key) {
  constexpr int64_t Unit = int64_t{1} << abi::RankShift;
  const int64_t Rank = (Key + Unit / 2) >> abi::RankShift;
  Key -= Rank * Unit;
  return int32_t(Rank);
}

void ThreadWatch::close(Streak &S) {
  if (!std::exchange(S.IsOpen, false))
    return;
  abi::ThreadStreak &Live = *S.Live;
  int64_t Address = S.First, Stride = Live.Stride;
  const int64_t Covered = std::exchange(Live.Next, Nowhere) - S.First;
  checker::ThreadRun R = runOf(*S.What, takeRank(Address), S.Bytes, Live.Value);
  R.IsConstant &= !Live.Differences;
  if (Stride && Covered != Stride) {
    R.Count = uint32_t(Covered / Stride);
    R.RankStep = takeRank(Stride);
    R.Stride = int32_t(Stride);
  }
  add(*S.What, Address, R);
}

void ThreadWatch::closeAll() {
  for (Streak &S : Streaks)
    close(S);
}

void ThreadWatch::freeStreaks() {
  closeAll();
  for (const Streak &S : Streaks)
    *S.Live = {};
  Streaks.clear();
}

void ThreadWatch::access(const abi::PlainAccess &What, abi::ThreadStreak &Live,
                         int64_t Address, int64_t Bytes, uint64_t Value) {
  if (Bytes <= 0 || Core.Threads.isPrivate(Address))
    return;
  if (!Live.Slot) {
    // Scalar code may have left a range for which it needs no check.
    Live = {};
    Streaks.push_back({&What, &Live, 0, 0, false});
    Live.Slot = int64_t(Streaks.size());
  }
  Streak &S = Streaks[Live.Slot - 1];
  const bool WasSingle = S.IsOpen && Live.Next - Live.Stride == S.First;
  close(S);
  S.What = &What;
  if ((uint64_t(Address - Live.Low) >= uint64_t(Live.Size) ||
       Bytes != S.Bytes || Address & (What.Alignment - 1)) &&
      !Core.plainAccesses().admit(What, Live, Address, Bytes)) {
    Live.Size = 0;
    return;
  }

  const unsigned Rank = Core.Threads.State.Rank;
  const int64_t Key = Address + (int64_t{Rank} << abi::RankShift);
  const int64_t Step = Key - std::exchange(S.First, Key);
  S.Bytes = Bytes;
  // A hand-over goes by the order of single accesses.
  const bool IsFlag = What.Is != abi::PlainAccess::Ordinary;
  if (IsFlag || !Log.areThreadsAlike()) {
    if (IsFlag && Log.hasFences())
      closeAll();
    Live.Next = Nowhere;
    checker::ThreadRun Single = runOf(What, Rank, Bytes, Value);
    return add(What, Address, Single);
  }
  // The last stride is the best guess, unless it was wrong at once.
  if (int64_t Distance = Step; WasSingle) {
    takeRank(Distance);
    Live.Stride = std::abs(Distance) <= INT32_MAX ? Step : 0;
  }
  Live.Next = Key + Live.Stride;
  Live.Value = int64_t(Value);
  Live.Differences = 0;
  S.IsOpen = true;
}

const abi::PlainAccess &ThreadWatch::atomicAccess(Memory Where, int64_t Bytes,
                                                  bool Writes) {
  for (const abi::PlainAccess &Known : Atomics)
    if (Known.Where == __ascc_site && Known.Space == Where &&
        Known.Writes == Writes && Known.Alignment == Bytes)
      return Known;
  return Atomics.emplace_back(abi::PlainAccess{
      __ascc_site, Where, Writes, Bytes, abi::PlainAccess::Atomic, false});
}

void ThreadWatch::update(Memory Where, int64_t Address, int64_t Bytes,
                         bool HasChanged) {
  if (Log.hasFences())
    closeAll();
  const abi::PlainAccess &What = atomicAccess(Where, Bytes, /*Writes=*/true);
  checker::ThreadRun R = runOf(What, Core.Threads.State.Rank, Bytes, 0);
  // One that changes nothing, as on a lock that is taken, is how a thread
  // polls.
  if (!HasChanged)
    R.Does = Deed::FlagRead;
  add(What, Address, R);
}

bool ThreadWatch::hasLoadedUnwritten() const {
  return Core.watch().Unwritten.hasLoaded();
}

void ThreadWatch::inspect(const abi::PlainAccess &What, int64_t Address,
                          int64_t Bytes) {
  const int64_t Host = Core.Threads.locate(What.Space, Address);
  const bool IsLocal = Core.Threads.isInUB(Host);
  if (Bytes <= 0 || Core.Threads.isPrivate(Host) ||
      (What.Space == Memory::Private && !IsLocal && !Core.findAllocation(Host)))
    return;
  if (!checker::isPoison(pointerTo(Host & -4), 4)) {
    // What a structure lacks behind its first field is most likely padding.
    for (int64_t At = 4; IsLocal && Bytes <= 64 && At + 4 <= Bytes; At += 4)
      if (char *Word = pointerTo(Host + At); checker::isPoison(Word, 4))
        *Word = char(~*Word);
    return;
  }
  if (hasLoadedUnwritten())
    return;
  // The stores so far tell whether it only looks never written.
  closeAll();
  PlainAccesses &Plain = Core.plainAccesses();
  for (const Store &S : std::exchange(Deferred, {}))
    Plain.collect(*S.What, S.Low, S.Bytes);
  Plain.flush();
  Plain.collect(What, Address, Shape<int64_t>::contiguous(Bytes));
  Plain.flush();
}

bool ThreadWatch::findsUnwritten(Memory Where, int64_t Address, int64_t Bytes) {
  const char *Host = pointerTo(Core.Threads.locate(Where, Address));
  if (*Host != char(checker::Poison) || !checker::isPoison(Host, Bytes))
    return false;
  inspect(atomicAccess(Where, Bytes, /*Writes=*/false), Address, Bytes);
  return hasLoadedUnwritten();
}
