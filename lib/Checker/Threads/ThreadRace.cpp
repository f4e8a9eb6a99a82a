//===- ThreadRace.cpp - The 'thread-race' check ---------------------------===//
//
// Each step leaves far less for the next: runs that overlap, then the bytes
// that several threads touch, then the order of the accesses to those.
//
//===----------------------------------------------------------------------===//

#include "ascc/Checker/Threads/ThreadRace.h"
#include "ascc/Findings/Messages/Places.h"
#include "ascc/Findings/Messages/ThreadRace.h"
#include "ascc/Machine/LaunchLimits.h"
#include "ascc/Machine/Layout.h"

using namespace ascc;
using namespace ascc::checker;

namespace {
/// When a flag that follows an access is first written.
struct Released {
  uint32_t Time = UINT32_MAX;
  /// Whether other blocks can see such a flag, and the access before it.
  bool IsGlobal = false;
  FlagSet Flags = 0;

  void add(Released Other) {
    *this = {std::min(Time, Other.Time), IsGlobal || Other.IsGlobal,
             Flags | Other.Flags};
  }
};
} // namespace

struct ThreadRaceFinder::Touch {
  int64_t Address;
  const ThreadRun *Run;
  const ThreadBlock *Block;
  unsigned Rank;
  Released Before = {};

  bool isOfSameSite(const Touch &Other) const {
    return Run->Where == Other.Run->Where && Run->Does == Other.Run->Does;
  }
};

static bool conflict(ThreadAccessKind A, ThreadAccessKind B) {
  return (writes(A) || writes(B)) &&
         (std::min(A, B) < ThreadAccessKind::FencedWrite ||
          std::max(A, B) < ThreadAccessKind::FlagRead);
}

Message checker::nameThread(unsigned Rank, const abi::Extent3 &Threads) {
  auto [X, Y, Z] = Threads;
  if (Y == 1 && Z == 1)
    return msg::ThreadName(Rank);
  return msg::ThreadNameIn3D(Rank % X, Rank / X % Y, Rank / X / Y);
}

Finding ThreadRace::describe(const Location &At) const {
  auto Does = [](const Side &S) {
    return msg::ThreadAccess(msg::ThreadOfBlock(S.Thread, S.Block),
                             S.Does == ThreadAccessKind::Update,
                             writes(S.Does));
  };
  const auto &[First, Second] = Sides;
  return At.noteOrigin(
      Finding{Second.Where,
              msg::ThreadsRace(Does(Second), At.describe(), Does(First))}
          .note(First.Where, msg::OtherThreadHere(Does(First))));
}

static RunSpan spanOf(const ThreadRun &R, const ThreadBlock &Block) {
  const auto [Begin, End] = R.span();
  return {Begin, End, &R, &Block};
}

/// The accesses to each unit of memory that one thread writes and another
/// touches.
auto ThreadRaceFinder::findContested(const Span *First, const Span *Last,
                                     int64_t End) -> std::vector<Touch> {
  const int64_t Begin = First->Begin;
  uint64_t Spacings = 0;
  for (const Span *S = First; S != Last; ++S)
    Spacings |= (S->Begin - Begin) | S->Run->Stride | S->Run->Bytes;
  const int Shift = __builtin_ctzll(Spacings);
  auto ForEachUnit = [&](const Span &S, auto Each) {
    const ThreadRun &R = *S.Run;
    for (int64_t N = 0; N < R.Count; ++N)
      for (int64_t Unit = (R.Address + N * R.Stride - Begin) >> Shift,
                   Beyond = Unit + (R.Bytes >> Shift);
           Unit < Beyond; ++Unit)
        Each(Unit, unsigned(R.Rank + N * R.RankStep));
  };

  constexpr uint32_t Nobody = 0, Several = UINT32_MAX;
  std::vector<uint32_t> Writers((End - Begin) >> Shift, Nobody);
  bool IsAnyContested = false;
  for (bool Writes : {true, false}) {
    for (const Span *S = First; S != Last; ++S) {
      if (writes(S->Run->Does) != Writes)
        continue;
      ForEachUnit(*S, [&](int64_t Unit, unsigned Rank) {
        auto Thread = uint32_t(S->Block->Index * MaxThreads + Rank + 1);
        uint32_t &Writer = Writers[Unit];
        if (Writer != Nobody && Writer != Thread) {
          Writer = Several;
          IsAnyContested = true;
        } else if (Writes) {
          Writer = Thread;
        }
      });
    }
  }

  std::vector<Touch> Touches;
  for (const Span *S = First; IsAnyContested && S != Last; ++S)
    ForEachUnit(*S, [&](int64_t Unit, unsigned Rank) {
      if (Writers[Unit] == Several)
        Touches.push_back({Begin + (Unit << Shift), S->Run, S->Block, Rank});
    });
  return Touches;
}

/// Goes backwards through the events of each block.
void ThreadRaceFinder::findReleases(std::vector<Touch> &Touches) {
  auto Signalling =
      std::partition(Touches.begin(), Touches.end(),
                     [](Touch &T) { return T.Block->Signals.empty(); });
  std::sort(Signalling, Touches.end(), [](const Touch &A, const Touch &B) {
    return std::tie(A.Block, A.Run->Time) > std::tie(B.Block, B.Run->Time);
  });

  struct Future {
    Released ByFlag, ByFenceAndFlag;
  };
  std::vector<Future> Threads;
  auto Undo = [&](const ThreadEvent &E) {
    Future All;
    E.Of.forEach([&](unsigned Rank) {
      All.ByFlag.add(Threads[Rank].ByFlag);
      All.ByFenceAndFlag.add(Threads[Rank].ByFenceAndFlag);
    });
    if (E.Is >= ThreadEvent::Flag)
      All.ByFlag.add({E.Time, E.Is == ThreadEvent::GlobalFlag, E.Flags});
    else if (E.Is != ThreadEvent::SyncPoint)
      All.ByFenceAndFlag.add(
          {All.ByFlag.Time,
           All.ByFlag.IsGlobal && E.Is == ThreadEvent::DeviceFence,
           All.ByFlag.Flags});
    E.Of.forEach([&](unsigned Rank) { Threads[Rank] = All; });
  };
  for (auto T = Signalling; T != Touches.end();) {
    const ThreadBlock *Block = T->Block;
    Threads.assign(volume(Block->Threads), {});
    auto Event = Block->Signals.rbegin();
    for (; T != Touches.end() && T->Block == Block; ++T) {
      while (Event != Block->Signals.rend() && Event->Time > T->Run->Time)
        Undo(*Event++);
      // A load is over when the thread goes on; only a store needs the fence.
      const Future &Own = Threads[T->Rank];
      T->Before = writes(T->Run->Does) ? Own.ByFenceAndFlag : Own.ByFlag;
    }
  }
}

bool ThreadRaceFinder::readsFlagOf(const Touch &From, const Touch &To) const {
  FlagSet Reached = From.Before.Flags;
  for (FlagSet Pending = Reached; Pending;) {
    const FlagSet More = Relays[__builtin_ctz(Pending)] & ~Reached;
    Reached |= More;
    Pending = (Pending & (Pending - 1)) | More;
  }
  return Reached & To.Run->After.Flags;
}

/// Within a block, A has to be the earlier.
bool ThreadRaceFinder::areOrdered(const Touch &A, const Touch &B) const {
  if (A.Block != B.Block) {
    auto HandsOver = [&](const Touch &From, const Touch &To) {
      const ThreadBlock &Teller = *From.Block, &Hearer = *To.Block;
      return Teller.Core->eventOf(Teller.OfBlock, Teller.When)
                 .isKnownTo(Hearer.Core->heardAt(Hearer.Heard)) ||
             (From.Before.IsGlobal && To.Run->After.IsGlobal &&
              readsFlagOf(From, To));
    };
    return A.Block->Index == B.Block->Index || HandsOver(A, B) ||
           HandsOver(B, A);
  }
  const uint32_t From = A.Run->Time, To = B.Run->Time;
  if (A.Rank == B.Rank || From < B.Run->BarrierTime ||
      (A.Before.Time <= B.Run->After.Time && readsFlagOf(A, B)))
    return true;

  const std::vector<ThreadEvent> &Syncs = A.Block->Syncs;
  std::vector<ThreadGroup> Informed = {ThreadGroup::of(A.Rank)};
  for (auto Sync = std::partition_point(
           Syncs.begin(), Syncs.end(),
           [&](const ThreadEvent &E) { return E.Time <= From; });
       Sync != Syncs.end() && Sync->Time <= To; ++Sync) {
    const ThreadGroup &Now = Sync->Of;
    if (std::none_of(Informed.begin(), Informed.end(),
                     [&](const ThreadGroup &P) { return P.overlaps(Now); }))
      continue;
    if (Now.has(B.Rank))
      return true;
    if (std::find(Informed.begin(), Informed.end(), Now) == Informed.end())
      Informed.push_back(Now);
  }
  return false;
}

void ThreadRaceFinder::compare(const Touch &A, const Touch &B) {
  const ThreadRun &First = *A.Run, &Second = *B.Run;
  // Threads that store the same value leave the same result in any order.
  if (!conflict(First.Does, Second.Does) ||
      (First.IsConstant && Second.IsConstant && First.Bytes == Second.Bytes &&
       First.Value == Second.Value))
    return;
  std::pair<const Site *, const Site *> Sites =
      std::minmax(First.Where, Second.Where);
  if (std::find(Known.begin(), Known.end(), Sites) != Known.end() ||
      areOrdered(A, B))
    return;
  Known.push_back(Sites);
  auto SideOf = [](const Touch &T) {
    return ThreadRace::Side{T.Run->Where, T.Run->Does,
                            nameThread(T.Rank, T.Block->Threads),
                            T.Block->Index};
  };
  Found.push_back({{SideOf(A), SideOf(B)}, A.Address});
}

/// Compares each access to one unit with a few that stand for all before it.
void ThreadRaceFinder::compareAll(const Touch *First, const Touch *Last) {
  // Of each site in this block: the last access, the last of another thread,
  // and the last of another warp.
  std::vector<std::array<const Touch *, 3>> Recent;
  // The first of each kind that other blocks can tell apart.
  std::vector<const Touch *> Distant;
  for (const Touch *T = First; T != Last; ++T) {
    if (T != First && T->Block != T[-1].Block)
      Recent.clear();
    if (T != First && T->Block->Heard != T[-1].Block->Heard)
      Distant.clear();

    bool IsNew = true;
    for (const Touch *Other : Distant) {
      if (Other->Block != T->Block)
        compare(*Other, *T);
      IsNew &= !T->isOfSameSite(*Other) ||
               T->Before.IsGlobal != Other->Before.IsGlobal ||
               T->Run->After.IsGlobal != Other->Run->After.IsGlobal;
    }
    if (IsNew)
      Distant.push_back(T);

    IsNew = true;
    for (auto &Site : Recent) {
      for (const Touch *Other : Site)
        compare(*Other, *T);
      auto &[Latest, OfOtherThread, OfOtherWarp] = Site;
      if (!T->isOfSameSite(*Latest))
        continue;
      IsNew = false;
      if (Latest->Rank != T->Rank)
        OfOtherThread = Latest;
      if (Latest->Rank / abi::WarpSize != T->Rank / abi::WarpSize)
        OfOtherWarp = Latest;
      Latest = T;
    }
    if (IsNew)
      Recent.push_back({T, T, T});
  }
}

auto ThreadRaceFinder::findTouches(std::vector<Touch> &Touches)
    -> std::vector<Span> {
  if (!std::ranges::is_sorted(Spans, {}, &Span::Begin))
    std::ranges::sort(Spans, {}, &Span::Begin);
  std::vector<Span> WithRows;
  for (const Span *First = Spans.data(), *Last = First,
                  *End = First + Spans.size();
       First != End; First = Last) {
    bool HasWrite = false, HasRows = false;
    ThreadAccessKind Plainest = First->Run->Does;
    int64_t Reach = First->End;
    for (; Last != End && Last->Begin < Reach; ++Last) {
      Reach = std::max(Reach, Last->End);
      HasWrite |= writes(Last->Run->Does);
      HasRows |= Last->Run->Rows > 1;
      Plainest = std::min(Plainest, Last->Run->Does);
    }
    if (!HasWrite || Plainest >= ThreadAccessKind::FlagRead ||
        arePrivate({First, Last}))
      continue;
    if (!HasRows)
      std::ranges::copy(findContested(First, Last, Reach),
                        std::back_inserter(Touches));
    else if (mayBeContested({First, Last}, Reach))
      WithRows.insert(WithRows.end(), First, Last);
  }
  Spans.clear();
  return WithRows;
}

std::vector<ThreadRace> ThreadRaceFinder::findInSpans() {
  std::vector<Touch> Touches;
  std::vector<ThreadRun> Rows;
  if (std::vector<Span> WithRows = findTouches(Touches); !WithRows.empty()) {
    // The rows keep the order of their runs in the log.
    std::ranges::sort(WithRows, {}, &Span::Run);
    size_t NumRows = 0;
    for (const Span &S : WithRows)
      NumRows += S.Run->Rows;
    Rows.reserve(NumRows);
    for (const Span &S : WithRows)
      for (uint32_t Row = 0; Row < S.Run->Rows; ++Row)
        Spans.push_back(spanOf(Rows.emplace_back(S.Run->row(Row)), *S.Block));
    findTouches(Touches);
  }
  if (Touches.empty())
    return {};

  findReleases(Touches);
  auto Order = [](const Touch &T) {
    return std::tie(T.Address, T.Block->Heard, T.Block->Index, T.Run->Time,
                    T.Rank, T.Run);
  };
  std::sort(
      Touches.begin(), Touches.end(),
      [&](const Touch &A, const Touch &B) { return Order(A) < Order(B); });
  for (const Touch *First = Touches.data(), *End = First + Touches.size();
       First != End;) {
    const Touch *Last = std::find_if(First, End, [&](const Touch &T) {
      return T.Address != First->Address;
    });
    compareAll(First, Last);
    First = Last;
  }
  return std::exchange(Found, {});
}

std::vector<ThreadRace> ThreadRaceFinder::findInUB(const ThreadLog &Log) {
  const std::vector<ThreadRun> &Runs = Log.local();
  Relays = Log.relays();
  if (std::any_of(Runs.begin(), Runs.end(),
                  [](const ThreadRun &R) { return writes(R.Does); }))
    for (const ThreadRun &R : Runs)
      Spans.push_back(spanOf(R, Log.blocks().back()));
  return findInSpans();
}

static bool areBlocksApart(const std::vector<const ThreadLog *> &Logs) {
  BlockFootprints All;
  for (const ThreadLog *Log : Logs) {
    if (!Log->footprints())
      return false;
    All.add(*Log->footprints());
  }
  return All.areApart();
}

std::vector<ThreadRace> ThreadRaceFinder::findInGlobalMemory(
    const std::vector<const ThreadLog *> &Logs) {
  if (areBlocksApart(Logs))
    return {};
  // Most loads are from arrays that nothing writes.
  constexpr int64_t Chunk = 64 << 10;
  ByteSet Written;
  for (bool Writes : {true, false}) {
    for (const ThreadLog *Log : Logs) {
      std::transform(Relays.begin(), Relays.end(), Log->relays().begin(),
                     Relays.begin(), std::bit_or<>());
      Log->dropped(Writes).forEach([&](int64_t Begin, int64_t End, auto) {
        IsIncomplete |= Writes || Written.findIn(Begin, End);
      });
      Piece Last;
      bool IsNeeded = false;
      for (const ThreadRun &R : Log->global()) {
        if (writes(R.Does) != Writes)
          continue;
        const Span S = spanOf(R, Log->blocks()[R.Block]);
        // Most runs lie in the same chunks as the one before.
        if (const Piece Chunks(S.Begin & -Chunk, alignUp(S.End, Chunk));
            Chunks != Last) {
          Last = Chunks;
          if (Writes)
            Written.assign(Chunks.first, Chunks.second, {});
          IsNeeded = Writes || Written.findIn(Chunks.first, Chunks.second);
        }
        if (IsNeeded)
          Spans.push_back(S);
      }
    }
  }
  return findInSpans();
}
