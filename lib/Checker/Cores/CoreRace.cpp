//===- CoreRace.cpp - The 'core-race' check -------------------------------===//
//
// Accesses that overlap are sorted so that none comes before one that it
// follows. Each is then compared only with the writes next to it, so the cost
// does not grow with the number of times that the cores have waited for each
// other.
//
//===----------------------------------------------------------------------===//

#include "ascc/Checker/Cores/CoreRace.h"
#include "ascc/Findings/Messages/CoreRace.h"
#include "ascc/Findings/Messages/StaleCache.h"
#include <map>
#include <queue>

using namespace ascc;
using namespace ascc::checker;

namespace {

/// A footprint, as one comparison sees it.
struct Entry {
  const Footprint *What;
  uint32_t Core;
  MemoryUse::Kind Role;
  bool IsStretched;

  bool isOfSameBlock(const Entry &Other) const {
    return Core == Other.Core && What->Block == Other.What->Block;
  }
};

struct Run {
  int64_t Begin, End;
  const Entry *Of;
  /// Its number in its footprint.
  int64_t Index;
  /// Greater than that of all that it is known to follow.
  uint64_t Time = 0;

  bool operator>(const Run &Other) const {
    return std::tie(Begin, Of) > std::tie(Other.Begin, Other.Of);
  }
};

/// Whether some overlapping entries can hold a race at all. Most are all reads,
/// or all of one block.
class Mixture {
public:
  void add(const Entry &E) {
    First = First ? First : &E;
    IsShared |= !First->isOfSameBlock(E);
    IsMixed |= E.Role == MemoryUse::Write || E.Role != First->Role;
  }
  bool mayRace() const { return IsShared && IsMixed; }

private:
  const Entry *First = nullptr;
  bool IsShared = false, IsMixed = false;
};

class RaceFinder {
public:
  RaceFinder(const std::vector<CoreHistory> &Cores, const SyncMemory &Shared,
             const CacheLines &Grid)
      : Cores(Cores), Shared(Shared), Grid(Grid), Times(Cores.size()) {}

  void find(std::vector<Entry> Entries, Race::Kind Is);
  /// Whether every core has been found to write the same bytes there.
  bool isBenign(const Site *Where) const;

  std::vector<Race> Found;

private:
  Run runOf(const Entry &E, int64_t Index) const;
  uint64_t timeOf(const Entry &E);
  bool precedes(const Entry &A, const Entry &B) const;
  bool isMeant(const Footprint &A, const Footprint &B, int64_t Address) const;
  bool isStillThere(const Footprint &F);
  bool writeSameBytes(const Footprint &A, const Footprint &B);
  bool isUnusedRead(const Entry &Read, const Footprint &Other);
  void compare(const Entry &Earlier, const Entry &Later, int64_t Address);
  template <typename Iterator, typename Function>
  static void forEachNeighbour(Iterator First, const Iterator &End,
                               Function Each);
  void compareRuns(std::vector<Run> &Runs);
  void sweep(const Entry *First, const Entry *End);

  const std::vector<CoreHistory> &Cores;
  const SyncMemory &Shared;
  const CacheLines &Grid;
  Race::Kind Sought = Race::Conflict;
  /// By core and position in its order.
  std::vector<std::vector<uint64_t>> Times;
  std::map<const Footprint *, bool> Verified;
  std::map<uint32_t, bool> StoresOfCore;
  /// Positions in Found.
  std::map<std::pair<const Site *, const Site *>, size_t> BySites;
};

} // namespace

Run RaceFinder::runOf(const Entry &E, int64_t Index) const {
  const int64_t Begin = E.What->Address + Index * E.What->Stride;
  const int64_t End = Begin + E.What->RunBytes;
  const auto [Low, High] =
      Sought == Race::SharedLine ? Grid.around(Begin, End) : Piece{Begin, End};
  return {Low, High, &E, Index};
}

uint64_t RaceFinder::timeOf(const Entry &E) {
  std::vector<uint64_t> &Known = Times[E.Core];
  while (Known.size() <= E.What->Heard)
    Known.push_back(Cores[E.Core].Order.heardAt(Known.size()).amount());
  return Known[E.What->Heard];
}

bool RaceFinder::precedes(const Entry &A, const Entry &B) const {
  return Cores[A.Core]
      .Order.eventOf(A.What->Block, A.What->When)
      .isKnownTo(Cores[B.Core].Order.heardAt(B.What->Heard));
}

/// Whether two accesses are how the cores wait for each other.
bool RaceFinder::isMeant(const Footprint &A, const Footprint &B,
                         int64_t Address) const {
  auto IsUncached = [](const Footprint &F) {
    return F.IsScalar && F.Path != ScalarPath::Cached;
  };
  if (IsUncached(A) && IsUncached(B))
    return A.Does != MemoryUse::Write || B.Does != MemoryUse::Write;
  auto IsData = [](const Footprint &F) {
    return F.Does != MemoryUse::Read && !F.MayRaiseFlag;
  };
  return !IsData(A) && !IsData(B) && Shared.Flags.findIn(Address, Address + 1);
}

bool RaceFinder::isStillThere(const Footprint &F) {
  auto [Known, IsNew] = Verified.try_emplace(&F);
  if (IsNew)
    Known->second = F.Written.areIn(F);
  return Known->second;
}

bool RaceFinder::writeSameBytes(const Footprint &A, const Footprint &B) {
  auto Parts = [](const Footprint &F) {
    return std::tie(F.Address, F.Runs, F.RunBytes, F.Stride, F.Written);
  };
  return (A.Written.areKnown() && Parts(A) == Parts(B)) ||
         (isStillThere(A) && isStillThere(B));
}

bool RaceFinder::isUnusedRead(const Entry &Read, const Footprint &Other) {
  auto IsUpdate = [](const Footprint &F) {
    return F.IsScalar && F.Does == MemoryUse::Atomic;
  };
  if (Read.Role != MemoryUse::Read || Read.What->IsScalar || !IsUpdate(Other))
    return false;
  auto [Stores, IsNew] = StoresOfCore.try_emplace(Read.Core);
  if (const auto &All = Cores[Read.Core].Accesses; IsNew)
    Stores->second = std::any_of(All.begin(), All.end(), [&](auto &F) {
      return F.Does != MemoryUse::Read && !IsUpdate(F);
    });
  return !Stores->second;
}

void RaceFinder::compare(const Entry &Earlier, const Entry &Later,
                         int64_t Address) {
  const Footprint &A = *Earlier.What, &B = *Later.What;
  // Only SIMT threads reach global memory on PIPE_V; see 'thread-race'.
  if (Earlier.isOfSameBlock(Later) ||
      (A.When.On == Pipe::V && B.When.On == Pipe::V) ||
      (Sought == Race::StaleCache && !Earlier.IsStretched &&
       !Later.IsStretched))
    return;
  const auto Sites = std::minmax(A.Where, B.Where);
  const auto Known = BySites.find(Sites);
  const bool MayGetWorse = Known != BySites.end() && Sought == Race::Conflict &&
                           Found[Known->second].isHarmless();
  if ((Known != BySites.end() && !MayGetWorse) || precedes(Earlier, Later) ||
      precedes(Later, Earlier) ||
      (Sought != Race::SharedLine && isMeant(A, B, Address)))
    return;

  Race New{{Earlier.Core, &A}, {Later.Core, &B}, Address, Sought};
  // Only the line came in earlier; the load itself is what is stale.
  if (Earlier.IsStretched && A.Does == MemoryUse::Read)
    std::swap(New.Earlier, New.Later);
  if (writeSameBytes(A, B)) {
    if (MayGetWorse || Shared.Counters.findIn(A.Address, A.end()))
      return;
    New.Is = Race::SameBytes;
  } else if (Sought == Race::Conflict &&
             (isUnusedRead(Earlier, B) || isUnusedRead(Later, A))) {
    if (MayGetWorse)
      return;
    New.Is = Race::UnusedRead;
  }
  if (MayGetWorse) {
    Found[Known->second] = New;
    return;
  }
  BySites.emplace(Sites, Found.size());
  Found.push_back(New);
}

/// Calls Each(Old, New, Address) for each run and the last that conflict with
/// it. If those are in order with it and with each other, so are all before
/// them.
template <typename Iterator, typename Function>
void RaceFinder::forEachNeighbour(Iterator First, const Iterator &End,
                                  Function Each) {
  IntervalMap<const Entry *> Writes;
  // Atomics need no order among themselves, so each core's last one counts.
  std::map<uint32_t, IntervalMap<const Entry *>> Atomics;
  while (First != End) {
    // A block's own accesses must not hide those of others from it.
    const Iterator Last = std::find_if(First, End, [&](const Run &R) {
      return R.Time != First->Time || !R.Of->isOfSameBlock(*First->Of);
    });
    std::for_each(First, Last, [&](const Run &New) {
      auto Visit = [&](int64_t Address, int64_t, const Entry *Old) {
        Each(*Old, *New.Of, Address);
      };
      Writes.forEachIn(New.Begin, New.End, Visit);
      if (New.Of->Role == MemoryUse::Read)
        for (const auto &[Core, Bytes] : Atomics)
          Bytes.forEachIn(New.Begin, New.End, Visit);
    });
    for (; First != Last; ++First)
      if (const Entry &E = *First->Of; E.Role != MemoryUse::Read)
        (E.Role == MemoryUse::Write ? Writes : Atomics[E.Core])
            .assign(First->Begin, First->End, &E);
  }
}

void RaceFinder::compareRuns(std::vector<Run> &Runs) {
  for (Run &R : Runs)
    R.Time = timeOf(*R.Of);
  auto Order = [](const Run &R) {
    const Entry &E = *R.Of;
    return std::tie(R.Time, E.Core, E.What->Block, E.IsStretched, E.What,
                    R.Index);
  };
  std::sort(Runs.begin(), Runs.end(),
            [&](const Run &A, const Run &B) { return Order(A) < Order(B); });
  forEachNeighbour(Runs.begin(), Runs.end(),
                   [&](const Entry &Old, const Entry &New, int64_t Address) {
                     compare(Old, New, Address);
                   });
  forEachNeighbour(Runs.rbegin(), Runs.rend(),
                   [&](const Entry &Old, const Entry &New, int64_t Address) {
                     compare(New, Old, Address);
                   });
}

/// Walks the runs of some entries in order of address.
void RaceFinder::sweep(const Entry *First, const Entry *End) {
  std::priority_queue<Run, std::vector<Run>, std::greater<>> Next;
  std::vector<Run> Overlapping;
  Mixture Mix;
  int64_t Reach = 0;
  auto Finish = [&] {
    if (std::exchange(Mix, {}).mayRace())
      compareRuns(Overlapping);
    Overlapping.clear();
  };
  while (First != End || !Next.empty()) {
    if (First != End &&
        (Next.empty() || runOf(*First, 0).Begin <= Next.top().Begin)) {
      Next.push(runOf(*First++, 0));
      continue;
    }
    const Run R = Next.top();
    Next.pop();
    if (R.Begin >= Reach)
      Finish();
    Reach = std::max(Reach, R.End);
    Overlapping.push_back(R);
    Mix.add(*R.Of);
    if (R.Index + 1 < R.Of->What->Runs)
      Next.push(runOf(*R.Of, R.Index + 1));
  }
  Finish();
}

/// Whether they are tiles in one row of a matrix, and so share no byte.
static bool areSideBySide(const Entry *First, const Entry *End) {
  const int64_t Stride = First->What->Stride;
  const int64_t NextRow = First->What->Address + Stride;
  int64_t Reach = First->What->Address;
  return std::all_of(First, End, [&](const Entry &E) {
    const Footprint &F = *E.What;
    return std::exchange(Reach, F.Address + F.RunBytes) <= F.Address &&
           Reach <= NextRow && F.Stride == Stride;
  });
}

void RaceFinder::find(std::vector<Entry> Entries, Race::Kind Is) {
  Sought = Is;
  std::sort(Entries.begin(), Entries.end(), [](const Entry &A, const Entry &B) {
    return std::tie(A.What->Address, A.Core, A.IsStretched, A.What) <
           std::tie(B.What->Address, B.Core, B.IsStretched, B.What);
  });
  for (const Entry *First = Entries.data(), *End = First + Entries.size();
       First != End;) {
    int64_t Reach = 0;
    Mixture Mix;
    const Entry *Last = First;
    do {
      Reach = std::max(Reach, runOf(*Last, Last->What->Runs - 1).End);
      Mix.add(*Last++);
    } while (Last != End && runOf(*Last, 0).Begin < Reach);
    if (Mix.mayRace() && !(Is == Race::Conflict && areSideBySide(First, Last)))
      sweep(First, Last);
    First = Last;
  }
}

bool RaceFinder::isBenign(const Site *Where) const {
  return std::any_of(Found.begin(), Found.end(), [&](const Race &R) {
    return R.Is == Race::SameBytes &&
           (R.Earlier.What->Where == Where || R.Later.What->Where == Where);
  });
}

std::vector<Race> checker::findRaces(const std::vector<CoreHistory> &Cores,
                                     const SyncMemory &Shared,
                                     const CacheLines &Grid) {
  std::vector<Entry> Accesses, Stretched, Lines;
  for (uint32_t Core = 0; Core < Cores.size(); ++Core) {
    for (const Footprint &F : Cores[Core].Accesses)
      Accesses.push_back({&F, Core, F.Does, /*IsStretched=*/false});
    for (const Footprint &F : Cores[Core].Stretched)
      Stretched.push_back({&F, Core, F.Does, /*IsStretched=*/true});
  }
  RaceFinder Finder(Cores, Shared, Grid);
  if (Stretched.empty()) {
    Finder.find(std::move(Accesses), Race::Conflict);
    return std::move(Finder.Found);
  }
  Finder.find(Accesses, Race::Conflict);

  auto HasHeard = [](const CoreHistory &C) { return C.Order.lastPosition(); };
  if (std::any_of(Cores.begin(), Cores.end(), HasHeard)) {
    Stretched.insert(Stretched.end(), Accesses.begin(), Accesses.end());
    Finder.find(std::move(Stretched), Race::StaleCache);
  }

  // Writes that go past the cache do not get in each other's way.
  for (uint32_t Core = 0; Core < Cores.size(); ++Core)
    for (const Footprint &F : Cores[Core].DirtyLines)
      if (!Finder.isBenign(F.Where) &&
          !Shared.Counters.findIn(F.Address, F.end()))
        Lines.push_back({&F, Core, MemoryUse::Write, /*IsStretched=*/true});
  for (const Entry &E : Accesses)
    if (E.Role != MemoryUse::Read &&
        (E.What->Path == ScalarPath::Uncached || E.What->When.On != Pipe::S))
      Lines.push_back({E.What, E.Core, MemoryUse::Read, /*IsStretched=*/false});
  Finder.find(std::move(Lines), Race::SharedLine);
  return std::move(Finder.Found);
}

Finding Race::describe(const Message &Other) const {
  const Footprint &First = *Earlier.What, &Second = *Later.What;
  const Message Does = msg::GlobalAccess(int(Second.Does));
  const bool OtherWrites = First.Does != Footprint::Read;
  Finding F{Second.Where,
            Is == SameBytes    ? msg::CoresWriteSameBytes(Does, Other)
            : Is == StaleCache ? msg::CacheNotCleaned(Does, Other, OtherWrites)
            : Is == SharedLine
                ? msg::CoresShareLine(Does, CacheLineBytes, Other)
                : msg::CoresRace(Does, Other, OtherWrites)};
  if (isHarmless())
    F.Level = Severity::Warning;
  if (Is == SharedLine)
    F.Advice = msg::UseOwnLines();
  return std::move(F).note(
      First.Where, msg::OtherCoreHere(msg::GlobalAccess(int(First.Does)),
                                      First.When.On, Other));
}
