//===- ThreadLog.cpp - What the SIMT threads of a core have done ----------===//

#include "ascc/Checker/ThreadLog.h"
#include "ascc/Machine/LaunchLimits.h"

using namespace ascc::checker;

void ThreadLog::beginBlock(ThreadBlock Block) {
  Blocks.push_back(std::move(Block));
  Threads.clear();
  LastPlainAccess = Time;
  HasFences = false;
  AreThreadsAlike = true;
  ++Time;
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

bool ThreadLog::isRepeat(const ThreadRun &R) {
  constexpr size_t Size = 1024;
  Repeats.resize(Size);
  Repeat &Seen = Repeats[uint64_t(R.Address / 4 + R.Where->Line) % Size];
  if (Seen.Address != R.Address || Seen.Where != R.Where || Seen.Time != Time ||
      Seen.Does != R.Does || !(Seen.After == R.After)) {
    Seen = {R.Address, R.Where, Time, R.After, R.Rank, R.Does, false};
    return false;
  }
  return Seen.Rank == R.Rank || std::exchange(Seen.IsShared, true);
}

bool ThreadLog::add(ThreadRun R, bool IsLocal) {
  Thread Nobody = {};
  Thread &Own = HasFences ? Threads[R.Rank] : Nobody;
  const bool IsPlainStore = R.Does == Deed::Write;
  if (IsPlainStore && Own.HasFenced)
    R.Does = Deed::FencedWrite;
  R.Time = Time;
  R.After = Own.After;
  const bool IsNew = IsPlainStore || R.Count > 1 || !isRepeat(R);
  // Stores are the last to go when room is short.
  if (std::vector<ThreadRun> &Runs = IsLocal ? Local : Global;
      IsNew && Runs.size() < (IsPlainStore ? 2 * Room : Room))
    Runs.emplace_back(R).Block = uint32_t(Blocks.size() - 1);
  if (!HasFences)
    return IsNew;

  if (R.Does != Deed::FlagRead)
    LastPlainAccess = Time;
  if (writes(R.Does) && R.Does != Deed::Write)
    signal(Party::of(R.Rank),
           IsLocal ? ThreadEvent::Flag : ThreadEvent::GlobalFlag);
  if (R.Does == Deed::FlagRead || R.Does == Deed::Update) {
    Own.After = {Time, Own.After.IsGlobal || !IsLocal};
    AreThreadsAlike = false;
  }
  return IsNew;
}

void ThreadLog::signal(Party Of, ThreadEvent::Kind Is) {
  Blocks.back().Signals.push_back({Of, ++Time, Is});
}

void ThreadLog::fence(unsigned Rank, bool IsOfDevice) {
  expectFences();
  Threads[Rank].HasFenced = true;
  AreThreadsAlike = false;
  signal(Party::of(Rank),
         IsOfDevice ? ThreadEvent::DeviceFence : ThreadEvent::BlockFence);
}

void ThreadLog::barrier() {
  meet({0, uint16_t(Threads.size()), 0}, /*Orders=*/false);
  for (Thread &T : Threads)
    T.HasFenced = false;
  AreThreadsAlike = true;
  Blocks.back().Barriers.push_back(++Time);
  Local.clear();
}

void ThreadLog::meet(Party Of, bool Orders) {
  if (Orders)
    Blocks.back().Syncs.push_back({Of, ++Time, ThreadEvent::Meeting});
  if (!HasFences)
    return;
  Acquired Latest = {};
  Of.forEach([&](unsigned Rank) {
    Acquired Own = Threads[Rank].After;
    Latest = {std::max<uint32_t>(Latest.Time, Own.Time),
              Latest.IsGlobal || Own.IsGlobal};
  });
  Of.forEach([&](unsigned Rank) { Threads[Rank].After = Latest; });
  // Lanes that vote while they spin add nothing new.
  std::vector<ThreadEvent> &Signals = Blocks.back().Signals;
  for (auto Earlier = Signals.rbegin();
       Earlier != Signals.rend() && Earlier->Is == ThreadEvent::Meeting &&
       Earlier->Time > LastPlainAccess;
       ++Earlier)
    if (Earlier->Of == Of)
      return;
  signal(Of, ThreadEvent::Meeting);
}
