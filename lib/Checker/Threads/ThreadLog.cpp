//===- ThreadLog.cpp - What the SIMT threads of a core have done ----------===//

#include "ascc/Checker/Threads/ThreadLog.h"
#include "ascc/Machine/LaunchLimits.h"
#include "ascc/Machine/Layout.h"

using namespace ascc::checker;

static constexpr int64_t DroppedGranule = 64 << 10;

MemoryUse ThreadRun::bytes() const {
  const int64_t Reach = int64_t{Stride} * (Count - 1);
  return MemoryUse::of(Address + std::min<int64_t>(Reach, 0),
                       {Count, Bytes, std::abs(Stride)},
                       Does == ThreadAccessKind::Update ? MemoryUse::Atomic
                       : writes(Does)                   ? MemoryUse::Write
                                                        : MemoryUse::Read);
}

void ThreadLog::beginBlock(ThreadBlock Block) {
  // The calls of a vector function are ordered by what lies between them.
  if (HasFences || Block.When.Count)
    AlikeSince = Time + 1;
  Blocks.push_back(std::move(Block));
  Threads.clear();
  LastPlainAccess = Time;
  HasFences = false;
  AreThreadsAlike = true;
  BlockBegin = ++Time;
}

void ThreadLog::expectFences() {
  HasFences = true;
  Threads.resize(volume(Blocks.back().Threads));
}

void ThreadLog::endBlock() {
  Local.clear();
  if (Global.empty() || Global.back().Block + 1 != Blocks.size())
    Blocks.pop_back();
}

bool ThreadLog::isRepeat(const ThreadRun &R, bool IsLocal) {
  // It grows to hold a table that is read at random, and no further.
  constexpr size_t FirstSize = 1024, MaxSize = 64 << 10;
  if (Repeats.empty() ||
      (NumMisses > 4 * Repeats.size() && Repeats.size() < MaxSize)) {
    Repeats.assign(std::max(FirstSize, 4 * Repeats.size()), {});
    NumMisses = 0;
  }
  const uint64_t Unit = uint64_t(R.Address) >> __builtin_ctz(R.Bytes);
  const uint64_t OfSite = uint64_t(R.Where->Line * 64 + R.Where->Column) * 4099;
  Repeat &Seen = Repeats[(Unit + OfSite) & (Repeats.size() - 1)];
  const bool IsSame = Seen.Address == R.Address && Seen.Where == R.Where &&
                      Seen.Does == R.Does && Seen.After == R.After;
  const bool AreBlocksAlike =
      IsSame && !IsLocal && !HasFences && Seen.Time >= AlikeSince;
  if (AreBlocksAlike && Seen.IsOfTwoBlocks)
    return true;
  if (IsSame && Seen.Time == Time)
    return Seen.Rank == R.Rank || std::exchange(Seen.IsShared, true);
  NumMisses += !IsSame;
  Seen = {R.Address, R.Where, Time,  R.After,
          R.Rank,    R.Does,  false, AreBlocksAlike && Seen.Time < BlockBegin};
  return false;
}

bool ThreadLog::add(ThreadRun &R, bool IsLocal, FlagSet Flags) {
  Thread Nobody = {};
  Thread &Own = HasFences ? Threads[R.Rank] : Nobody;
  const bool IsPlainStore = R.Does == ThreadAccessKind::Write;
  if (IsPlainStore && Own.HasFenced)
    R.Does = ThreadAccessKind::FencedWrite;
  R.Time = Time;
  R.After = Own.After;
  const bool IsNew = IsPlainStore || R.Count > 1 || !isRepeat(R, IsLocal);
  // Stores are the last to go when room is short.
  if (std::vector<ThreadRun> &Runs = IsLocal ? Local : Global;
      IsNew && (IsLocal || Runs.size() < (IsPlainStore ? 2 * Room : Room)))
    Runs.emplace_back(R).Block = uint32_t(Blocks.size() - 1);
  else if (IsNew)
    Dropped[writes(R.Does)].assign(R.bytes().Address & -DroppedGranule,
                                   alignUp(R.bytes().end(), DroppedGranule),
                                   {});
  if (!HasFences)
    return IsNew;

  if (R.Does != ThreadAccessKind::FlagRead)
    LastPlainAccess = Time;
  if (writes(R.Does) && R.Does != ThreadAccessKind::Write) {
    signal(ThreadGroup::of(R.Rank),
           IsLocal ? ThreadEvent::Flag : ThreadEvent::GlobalFlag, Flags);
    for (FlagSet Read = Own.After.Flags; Read; Read &= Read - 1)
      Relays[__builtin_ctz(Read)] |= Flags;
  }
  if (R.Does == ThreadAccessKind::FlagRead ||
      R.Does == ThreadAccessKind::Update) {
    Own.After = {Time, Own.After.IsGlobal || !IsLocal, Own.After.Flags | Flags};
    AreThreadsAlike = false;
  }
  return IsNew;
}

void ThreadLog::signal(ThreadGroup Of, ThreadEvent::Kind Is, FlagSet Flags) {
  Blocks.back().Signals.push_back({Of, ++Time, Is, Flags});
}

void ThreadLog::fence(unsigned Rank, bool IsOfDevice) {
  expectFences();
  Threads[Rank].HasFenced = true;
  AreThreadsAlike = false;
  signal(ThreadGroup::of(Rank),
         IsOfDevice ? ThreadEvent::DeviceFence : ThreadEvent::BlockFence);
}

void ThreadLog::barrier() {
  syncThreads({0, uint16_t(Threads.size()), 0}, /*Orders=*/false);
  for (Thread &T : Threads)
    T.HasFenced = false;
  AreThreadsAlike = true;
  Blocks.back().Barriers.push_back(++Time);
  Local.clear();
}

void ThreadLog::syncThreads(ThreadGroup Of, bool Orders) {
  if (Orders)
    Blocks.back().Syncs.push_back({Of, ++Time, ThreadEvent::SyncPoint});
  if (!HasFences)
    return;
  Acquired Latest = {};
  Of.forEach([&](unsigned Rank) {
    Acquired Own = Threads[Rank].After;
    Latest = {std::max<uint32_t>(Latest.Time, Own.Time),
              Latest.IsGlobal || Own.IsGlobal, Latest.Flags | Own.Flags};
  });
  Of.forEach([&](unsigned Rank) { Threads[Rank].After = Latest; });
  // Lanes that vote while they spin add nothing new.
  std::vector<ThreadEvent> &Signals = Blocks.back().Signals;
  for (auto Earlier = Signals.rbegin();
       Earlier != Signals.rend() && Earlier->Is == ThreadEvent::SyncPoint &&
       Earlier->Time > LastPlainAccess;
       ++Earlier)
    if (Earlier->Of == Of)
      return;
  signal(Of, ThreadEvent::SyncPoint);
}
