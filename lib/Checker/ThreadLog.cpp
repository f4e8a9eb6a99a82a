//===- ThreadLog.cpp - What the SIMT threads of a core have done ----------===//

#include "ascc/Checker/ThreadLog.h"
#include "ascc/Machine/LaunchLimits.h"

using namespace ascc::checker;

void ThreadLog::beginBlock(ThreadBlock Block) {
  Blocks.push_back(std::move(Block));
  Threads.clear();
  LastPlainAccess = Time;
  HasFences = false;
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

bool ThreadLog::isRepeat(const ThreadAccess &A, Acquired After) {
  constexpr size_t Size = 1024;
  Repeats.resize(Size);
  Repeat &Seen = Repeats[uint64_t(A.Address / 4 + A.Where->Line) % Size];
  if (Seen.Address != A.Address || Seen.Where != A.Where || Seen.Time != Time ||
      Seen.Does != A.Does || !(Seen.After == After)) {
    Seen = {A.Address, A.Where, Time, After, A.Rank, A.Does, false};
    return false;
  }
  return Seen.Rank == A.Rank || std::exchange(Seen.IsShared, true);
}

void ThreadLog::start(Cursor &Last, const ThreadAccess &A, bool IsLocal,
                      Acquired After) {
  bool IsPlainStore = A.Does == Deed::Write || A.Does == Deed::FencedWrite;
  std::vector<ThreadRun> &Runs = IsLocal ? Local : Global;
  // Stores are the last to go when room is short.
  if (Runs.size() >= (IsPlainStore ? 2 * Room : Room) ||
      (!IsPlainStore && isRepeat(A, After)))
    return;
  Last = {Time, uint32_t(Runs.size()), IsLocal};
  Runs.push_back({A, 0, 0, 1, Time, After, uint32_t(Blocks.size() - 1)});
}

void ThreadLog::addAmongFences(Cursor &Last, ThreadAccess A, bool IsLocal) {
  Thread &Own = Threads[A.Rank];
  if (A.Does != Deed::FlagRead)
    LastPlainAccess = Time;
  if (A.Does == Deed::Write && Own.HasFenced)
    A.Does = Deed::FencedWrite;
  if (!extend(Last, A, IsLocal, Own.After))
    start(Last, A, IsLocal, Own.After);
  if (writes(A.Does) && A.Does != Deed::Write)
    signal(Party::of(A.Rank),
           IsLocal ? ThreadEvent::Flag : ThreadEvent::GlobalFlag);
  if (A.Does == Deed::FlagRead || A.Does == Deed::Update)
    Own.After = {Time, Own.After.IsGlobal || !IsLocal};
}

void ThreadLog::signal(Party Of, ThreadEvent::Kind Is) {
  Blocks.back().Signals.push_back({Of, ++Time, Is});
}

void ThreadLog::fence(unsigned Rank, bool IsOfDevice) {
  expectFences();
  Threads[Rank].HasFenced = true;
  signal(Party::of(Rank),
         IsOfDevice ? ThreadEvent::DeviceFence : ThreadEvent::BlockFence);
}

void ThreadLog::barrier() {
  meet({0, uint16_t(Threads.size()), 0}, /*Orders=*/false);
  for (Thread &T : Threads)
    T.HasFenced = false;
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
