//===- ThreadWatch.cpp - '--sanitizer' in SIMT code -----------------------===//

#include "ThreadWatch.h"
#include "RunningCore.h"
#include "ascc/Checker/Poison.h"
#include <cstring>

using namespace ascc;
using namespace ascc::runtime;
using checker::Deed;

/// The runs that all cores together keep of accesses other than stores.
static constexpr size_t LogRoom = 8 << 20;

ThreadWatch::ThreadWatch(RunningCore &Core)
    : Log(LogRoom / Core.Owner.cores().size()), Core(Core),
      FindsRaces(!Core.waives(Rule::ThreadRace)) {}

void ThreadWatch::beginBlock(const abi::ThreadBlock &Shape) {
  const checker::FootprintLog &Before = Core.watch().Footprints;
  const auto [X, Y, Z] = Shape.Index;
  Log.beginBlock({(Z * Shape.Grid.Y + Y) * Shape.Grid.X + X, Shape.Threads,
                  Before.passed(), Before.mayHaveWaited()});
}

void ThreadWatch::reportRaces() {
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

void ThreadWatch::barrier() {
  reportRaces();
  Log.barrier();
}

void ThreadWatch::endBlock() {
  reportRaces();
  Log.endBlock();
}

auto ThreadWatch::stateOf(const abi::PlainAccess &What) -> Watched & {
  Watched *&Cached = Cache[uint32_t(addressOf(&What)) % Cache.size()];
  if (!Cached || Cached->What != &What) {
    Cached = &Instructions[&What];
    Cached->What = &What;
  }
  return *Cached;
}

/// Does what lowered code does for a streak, which here would hide the access.
void ThreadWatch::record(Watched &Own, int64_t Address, int64_t Bytes) {
  abi::Streak &Live = Own.Live;
  if (Address == Live.Next && uint64_t(Address - Live.Low) < uint64_t(Live.Size) &&
      Bytes == std::exchange(Own.Bytes, Bytes))
    Live.Next += Live.Stride;
  else
    Core.plainAccesses().record(*Own.What, Live, Address, Own.Bytes = Bytes);
}

bool ThreadWatch::hasLoadedUnwritten() const {
  return Core.watch().Unwritten.hasLoaded();
}

static bool startsWithPoison(const char *Host, int64_t Bytes) {
  return (*Host == char(checker::Poison) ||
          *Host == char(checker::Poison >> 8)) &&
         checker::isPoison(Host, std::min<int64_t>(Bytes, 4));
}

/// The check of 'uninit' has to see a load before its memory changes.
void ThreadWatch::noticePoison(char *Host, int64_t Bytes, bool IsLocal) {
  if (startsWithPoison(Host, Bytes)) {
    if (!hasLoadedUnwritten() &&
        checker::isPoison(pointerTo(addressOf(Host) & -4), 4))
      Core.plainAccesses().flush();
    return;
  }
  // What a structure lacks behind its first field is most likely padding.
  for (int64_t At = 4; IsLocal && Bytes <= 64 && At + 4 <= Bytes; At += 4)
    if (checker::isPoison(Host + At, 4))
      Host[At] = char(~Host[At]);
}

void ThreadWatch::access(const abi::PlainAccess &What, int64_t Address,
                         int64_t Bytes, uint64_t Value) {
  const int64_t Base = addressOf(Core.base(Memory::UB));
  const int64_t Host =
      What.Space == Memory::UB ? Base + int32_t(Address) : Address;
  if (Bytes <= 0 || Core.Threads.isPrivate(Host))
    return;
  Watched &Own = stateOf(What);
  record(Own, Address, Bytes);
  // It is in no memory of the device.
  if (!Own.Live.Slot)
    return;

  const bool IsLocal = uint64_t(Host - Base) < uint64_t(OnChipMemory::Spacing);
  const bool IsFlag = What.Is != abi::PlainAccess::Ordinary;
  const Deed Does = What.Is == abi::PlainAccess::Atomic ? Deed::Update
                    : What.Writes ? (IsFlag ? Deed::FlagWrite : Deed::Write)
                                  : (IsFlag ? Deed::FlagRead : Deed::Read);
  if (FindsRaces)
    Log.add(Own.Last,
            {Host, What.Where, Value, uint32_t(Bytes),
             uint16_t(Core.Threads.State.Rank), Does, What.HasValue != 0},
            IsLocal);
  if (!What.Writes)
    noticePoison(pointerTo(Host), Bytes, IsLocal);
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

bool ThreadWatch::findsUnwritten(Memory Where, int64_t Address,
                                 const char *Host, int64_t Bytes) {
  if (!startsWithPoison(Host, Bytes))
    return false;
  if (!hasLoadedUnwritten()) {
    record(stateOf(atomicAccess(Where, Bytes, /*Writes=*/false)), Address,
           Bytes);
    Core.plainAccesses().flush();
  }
  return hasLoadedUnwritten();
}

void ThreadWatch::update(Memory Where, int64_t Address, char *Host,
                         int64_t Bytes, bool HasChanged) {
  Watched &Own = stateOf(atomicAccess(Where, Bytes, /*Writes=*/true));
  record(Own, Address, Bytes);
  bool IsLocal = uint64_t(Host - Core.base(Memory::UB)) <
                 uint64_t(OnChipMemory::Spacing);
  // One that changes nothing, as a lock that is taken, is how a thread polls.
  if (FindsRaces)
    Log.add(Own.Last,
            {addressOf(Host), __ascc_site, 0, uint32_t(Bytes),
             uint16_t(Core.Threads.State.Rank),
             HasChanged ? Deed::Update : Deed::FlagRead, false},
            IsLocal);
}
