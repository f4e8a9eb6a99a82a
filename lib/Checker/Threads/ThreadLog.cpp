//===- ThreadLog.cpp - What the SIMT threads of a core have done ----------===//

#include "ascc/Checker/Threads/ThreadLog.h"
#include "ascc/Machine/LaunchLimits.h"
#include "ascc/Machine/Layout.h"

using namespace ascc::checker;

static constexpr int64_t DroppedGranule = 64 << 10;

ThreadRun ThreadRun::row(int64_t Index) const {
  ThreadRun One = *this;
  One.Address += Index * RowStride;
  One.Rank += Index * RowRankStep;
  One.RowStride = One.RowRankStep = 0;
  One.Rows = 1;
  return One;
}

bool ThreadRun::appendRow(const ThreadRun &Next) {
  if (Where != Next.Where || Does != Next.Does || Bytes != Next.Bytes ||
      Stride != Next.Stride || RankStep != Next.RankStep ||
      Count != Next.Count || IsConstant != Next.IsConstant ||
      (IsConstant && Value != Next.Value))
    return false;
  const int64_t Distance = Next.Address - Address, Ranks = Next.Rank - Rank;
  if (Rows == 1 && std::abs(Distance) <= INT32_MAX) {
    RowStride = int32_t(Distance);
    RowRankStep = int32_t(Ranks);
  }
  if (Distance != int64_t{RowStride} * Rows ||
      Ranks != int64_t{RowRankStep} * Rows)
    return false;
  Rows += Distance || Ranks;
  return true;
}

void ThreadLog::beginBlock(ThreadBlock &&Block) {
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
  if (NumEnded == Global.size())
    return Blocks.pop_back();
  Footprints.add(std::span(Global).subspan(NumEnded));
  NumEnded = Global.size();
}

void ThreadLog::reserve(size_t NumBlocks) {
  Blocks.reserve(std::min(NumBlocks, Room));
  Global.reserve(std::min(NumBlocks * Global.size(), Room));
}

const BlockFootprints *ThreadLog::footprints() const {
  const bool HasAll =
      NumEnded == Global.size() && std::ranges::all_of(Lost, &ByteSet::empty);
  return HasAll && Footprints.areComplete() ? &Footprints : nullptr;
}

auto ThreadLog::findRepeat(const ThreadRun &R, bool IsLocal)
    -> std::optional<Outcome> {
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
    return RepeatsAll;
  if (IsSame && Seen.Time == Time) {
    if (Seen.IsShared || Seen.Rank == R.Rank)
      return Seen.IsShared ? RepeatsAll : RepeatsThread;
    Seen.IsShared = true;
    return std::nullopt;
  }
  NumMisses += !IsSame;
  Seen = {R.Address, R.Where, Time,  R.After,
          R.Rank,    R.Does,  false, AreBlocksAlike && Seen.Time < BlockBegin};
  return std::nullopt;
}

auto ThreadLog::keep(const ThreadRun &R, bool IsLocal) -> Outcome {
  constexpr size_t MaxSitesInLoop = 8;
  std::vector<ThreadRun> &Runs = IsLocal ? Local : Global;
  // Time moves on with each block, and with all else that sets runs apart.
  for (size_t Back = 1; R.Count > 1 && R.Rows == 1 && !HasFences &&
                        Back <= std::min(Runs.size(), MaxSitesInLoop);
       ++Back) {
    ThreadRun &Earlier = Runs[Runs.size() - Back];
    if (Earlier.Time != Time)
      break;
    if (Earlier.appendRow(R))
      return Kept;
  }
  // Stores are the last to go when room is short.
  if (IsLocal ||
      Runs.size() < (R.Does == ThreadAccessKind::Write ? 2 * Room : Room)) {
    Runs.emplace_back(R).Block = uint32_t(Blocks.size() - 1);
    return Kept;
  }
  const auto [Begin, End] = R.span();
  Lost[writes(R.Does)].assign(Begin & -DroppedGranule,
                              alignUp(End, DroppedGranule), {});
  return Dropped;
}

auto ThreadLog::add(ThreadRun &R, bool IsLocal, FlagSet Flags) -> Outcome {
  Thread Nobody = {};
  Thread &Own = HasFences ? Threads[R.Rank] : Nobody;
  const bool IsPlainStore = R.Does == ThreadAccessKind::Write;
  if (IsPlainStore && Own.HasFenced)
    R.Does = ThreadAccessKind::FencedWrite;
  R.Time = Time;
  R.BarrierTime = BarrierTime;
  R.After = Own.After;
  const std::optional<Outcome> Repeated =
      IsPlainStore || R.Count > 1 ? std::nullopt : findRepeat(R, IsLocal);
  const Outcome Result = Repeated ? *Repeated : keep(R, IsLocal);
  if (!HasFences)
    return Result;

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
  return Result;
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
  if (HasFences)
    syncThreads({0, uint16_t(Threads.size()), 0}, /*Orders=*/false);
  for (Thread &T : Threads)
    T.HasFenced = false;
  AreThreadsAlike = true;
  BarrierTime = ++Time;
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
