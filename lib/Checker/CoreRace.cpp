//===- CoreRace.cpp - The 'core-race' check -------------------------------===//

#include "ascc/Checker/CoreRace.h"
#include <queue>

using namespace ascc::checker;
using ascc::Pipe;
using Side = Race::Side;

static constexpr int64_t CacheLine = 64;

void FootprintLog::beginBlock(int64_t Index) {
  Block = int32_t(Index);
  MayHaveWaited = false;
  Open.clear();
}

void FootprintLog::synchronise(const Instruction &I) {
  if (I.Does == Opcode::Send)
    Open.clear();
}

void FootprintLog::before(const Instruction &I) {
  for (size_t N = 0; N < I.NumOperands; ++N) {
    const Access &A = I.Operands[N];
    if (A.Where != Memory::GM)
      continue;
    bool IsSolid = A.Bytes.Runs == 1 || A.Bytes.Stride <= A.Bytes.RunBytes;
    add({A.Address,
         IsSolid ? Shape<int64_t>::contiguous(A.Bytes.span()) : A.Bytes,
         I.Where, patternOf(I, A), Core.earliestAlike(I.On).Count,
         Core.knownTo(I.On).Heard, Block,
         isAtomic(I, A) ? Footprint::Atomic
         : A.Writes     ? Footprint::Write
                        : Footprint::Read,
         I.On, MayHaveWaited});
  }
}

/// Makes Old cover New too, if one shape can.
static bool extend(Footprint &Old, const Footprint &New) {
  if (Old.Pattern != New.Pattern || Old.Heard != New.Heard ||
      Old.MayHaveWaited != New.MayHaveWaited)
    return false;
  ascc::Shape<int64_t> &Bytes = Old.Bytes;
  if (Bytes.Runs == 1 && New.Bytes.Runs == 1 && New.Address <= Old.end() &&
      Old.Address <= New.end()) {
    int64_t End = std::max(Old.end(), New.end());
    Old.Address = std::min(Old.Address, New.Address);
    Bytes = ascc::Shape<int64_t>::contiguous(End - Old.Address);
    return true;
  }
  int64_t Distance = New.Address - Old.Address;
  int64_t Stride = Bytes.Runs == 1 ? Distance : Bytes.Stride;
  if (New.Bytes.RunBytes != Bytes.RunBytes || Distance <= 0 ||
      Distance != Bytes.Runs * Stride ||
      (New.Bytes.Runs > 1 && New.Bytes.Stride != Stride))
    return false;
  Bytes.Runs += New.Bytes.Runs;
  Bytes.Stride = Stride;
  return true;
}

void FootprintLog::add(const Footprint &New) {
  auto Last = std::find_if(Open.begin(), Open.end(), [&](const Tail &T) {
    return All[T.Latest].Where == New.Where && All[T.Latest].Does == New.Does;
  });
  if (Last == Open.end()) {
    Open.push_back({std::nullopt, All.size()});
  } else {
    Footprint &Latest = All[Last->Latest];
    if (Latest.Count == New.Count && extend(Latest, New))
      return;
    if (Last->Earlier && extend(All[*Last->Earlier], Latest)) {
      Latest = New;
      return;
    }
    *Last = {Last->Latest, All.size()};
  }
  All.push_back(New);
}

namespace {

/// Walks the runs of many footprints in order of address.
class Sweep {
public:
  Sweep(const std::vector<const FootprintLog *> &Logs, std::vector<Race> &Found,
        int64_t Granule)
      : Logs(Logs), Found(Found), Granule(Granule) {}

  void run(std::vector<Side> Sides);

private:
  struct Run {
    int64_t Begin, End, Index;
    const Side *Of;
    bool operator<(const Run &Other) const {
      return std::tie(Begin, Of) > std::tie(Other.Begin, Other.Of);
    }
  };

  Run runOf(const Side &S, int64_t Index) const {
    int64_t Begin = S.What->Address + Index * S.What->Bytes.Stride;
    return {Begin & -Granule,
            (Begin + S.What->Bytes.RunBytes + Granule - 1) & -Granule, Index,
            &S};
  }
  bool precedes(const Side &A, const Side &B) const;
  bool race(const Side &A, const Side &B) const;
  void visit(const Run &New);
  void runCluster(const Side *Begin, const Side *End);

  const std::vector<const FootprintLog *> &Logs;
  std::vector<Race> &Found;
  const int64_t Granule;
  /// The runs that may reach the address that the sweep is at, by kind.
  std::array<std::vector<Run>, 3> Active;
};

} // namespace

static bool isSameBlock(const Side &A, const Side &B) {
  return A.Core == B.Core && A.What->Block == B.What->Block;
}

bool Sweep::precedes(const Side &A, const Side &B) const {
  return B.What->MayHaveWaited ||
         A.Release <= Logs[B.Core]->order().heardOf(A.Core, B.What->Heard);
}

bool Sweep::race(const Side &A, const Side &B) const {
  // Only SIMT threads reach global memory on PIPE_V; see 'thread-race'.
  bool AreThreads = A.What->On == Pipe::V && B.What->On == Pipe::V;
  return !AreThreads && !isSameBlock(A, B) && !precedes(A, B) &&
         !precedes(B, A) &&
         !(A.What->Pattern && A.What->Pattern == B.What->Pattern);
}

void Sweep::visit(const Run &New) {
  const Footprint &Own = *New.Of->What;
  for (auto Kind : {Footprint::Read, Footprint::Write, Footprint::Atomic}) {
    if (Kind == Own.Does && Kind != Footprint::Write)
      continue;
    auto IsDone = [&](const Run &Old) {
      const Footprint &Other = *Old.Of->What;
      if (Old.End <= New.Begin)
        return true;
      if (!race(*Old.Of, *New.Of))
        return isSameBlock(*Old.Of, *New.Of) && Old.End <= New.End &&
               Kind == Own.Does && Other.Heard == Own.Heard &&
               Old.Of->Release == New.Of->Release &&
               Other.Pattern == Own.Pattern &&
               Other.MayHaveWaited == Own.MayHaveWaited;
      auto IsKnown = [&](const Race &R) {
        return std::minmax(R.Sides[0].What->Where, R.Sides[1].What->Where) ==
               std::minmax(Other.Where, Own.Where);
      };
      if (std::none_of(Found.begin(), Found.end(), IsKnown))
        Found.push_back({{*Old.Of, *New.Of}, New.Begin, Granule > 1});
      return true;
    };
    std::vector<Run> &List = Active[Kind];
    List.erase(std::remove_if(List.begin(), List.end(), IsDone), List.end());
  }
  std::vector<Run> &List = Active[Own.Does];
  if (!List.empty() && List.back().End <= New.Begin)
    List.pop_back();
  List.push_back(New);
}

void Sweep::runCluster(const Side *Begin, const Side *End) {
  Active = {};
  std::priority_queue<Run> Next;
  while (Begin != End || !Next.empty()) {
    if (Begin != End && (Next.empty() || Next.top() < runOf(*Begin, 0))) {
      Next.push(runOf(*Begin++, 0));
      continue;
    }
    Run R = Next.top();
    Next.pop();
    visit(R);
    if (R.Index + 1 < R.Of->What->Bytes.Runs)
      Next.push(runOf(*R.Of, R.Index + 1));
  }
}

void Sweep::run(std::vector<Side> Sides) {
  std::sort(Sides.begin(), Sides.end(), [](Side A, Side B) {
    return std::tie(A.What->Address, A.Core, A.What) <
           std::tie(B.What->Address, B.Core, B.What);
  });
  // Most clusters of footprints are all reads, or all of one block.
  for (const Side *First = Sides.data(), *End = First + Sides.size();
       First != End;) {
    int64_t Reach = 0;
    bool IsShared = false;
    bool IsMixed = First->What->Does == Footprint::Write;
    const Side *Last = First;
    do {
      Reach = std::max(Reach, runOf(*Last, Last->What->Bytes.Runs - 1).End);
      IsShared |= !isSameBlock(*First, *Last);
      IsMixed |= Last->What->Does != First->What->Does;
      ++Last;
    } while (Last != End && runOf(*Last, 0).Begin < Reach);
    if (IsShared && IsMixed)
      runCluster(First, Last);
    First = Last;
  }
}

std::vector<Race>
ascc::checker::findRaces(const std::vector<const FootprintLog *> &Logs,
                         bool ChecksLines) {
  std::vector<Side> All;
  std::vector<Side> Stores;
  for (size_t Core = 0; Core < Logs.size(); ++Core) {
    for (const Footprint &F : Logs[Core]->footprints()) {
      All.push_back(
          {Core, &F, Logs[Core]->order().firstSendAfter({F.On, F.Count})});
      if (ChecksLines && F.On == Pipe::S && F.Does == Footprint::Write)
        Stores.push_back(All.back());
    }
  }
  std::vector<Race> Found;
  Sweep(Logs, Found, 1).run(std::move(All));
  Sweep(Logs, Found, CacheLine).run(std::move(Stores));
  return Found;
}

ascc::Finding Race::describe(std::string_view Other) const {
  auto Deed = [](const Footprint &F) {
    constexpr std::string_view Verbs[] = {" reads", " writes",
                                          " accumulates into"};
    std::string_view Plain = F.Does == Footprint::Read ? "a load" : "a store";
    return concat(F.Where && F.Where->Api ? F.Where->Api : Plain,
                  Verbs[F.Does]);
  };
  const Footprint &First = *Sides[0].What;
  const Footprint &Second = *Sides[1].What;
  std::string Message =
      IsOfLine
          ? concat(Deed(Second), " a ", CacheLine, "-byte cache line that ",
                   Other, " writes too; one of them will undo the other")
          : concat(Deed(Second), " global memory that ", Other,
                   First.Does == Footprint::Read ? " reads" : " writes",
                   ", and nothing orders the two");
  return Finding{Rule::CoreRace, Second.Where, Message}.note(
      First.Where, concat(Deed(First), " it here, on PIPE_", nameOf(First.On),
                          " of ", Other));
}
