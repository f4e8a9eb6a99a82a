//===- AccessHistory.cpp - The last access to each byte -------------------===//

#include "ascc/Checker/Pipes/AccessHistory.h"
#include <ranges>

using namespace ascc::checker;

static constexpr size_t MaxRecentOnChip = 96, MaxSeries = 4096;
/// How many series may grow side by side.
static constexpr size_t MaxOpenSeries = 8;

void AccessHistory::clear() {
  Latest = LatestBeforeRecent = 0;
  Low = INT64_MAX;
  High = INT64_MIN;
  LatestByRegion.clear();
  Recent.clear();
  Older.clear();
  NumOlder = 0;
  Bytes.clear();
  Shapes.clear();
}

// A loop comes to the same tiles of its buffers again and again.
template <typename Predicate>
auto AccessHistory::takeOut(const Access &A, Predicate IsSame)
    -> std::optional<Entry> {
  const auto Same = A.Where == Memory::GM
                        ? Recent.end()
                        : std::ranges::find_if(Recent, IsSame);
  if (Same == Recent.end())
    return std::nullopt;
  const Entry Old = *Same;
  Recent.erase(Same);
  return Old;
}

void AccessHistory::addWithHoles(Entry New, const Access &A) {
  const Shape<int64_t> &Own = A.Bytes;
  const std::optional<Entry> Same = takeOut(A, [&](const Entry &Old) {
    if (Old.Begin != New.Begin || Old.End != New.End || !Old.Holes)
      return false;
    const Shape<int64_t> &Other = Shapes[*Old.Holes];
    return Other.Runs == Own.Runs && Other.RunBytes == Own.RunBytes &&
           Other.Mask == Own.Mask && !Own.Pieces;
  });
  New.Holes = Same ? Same->Holes : Shapes.size();
  if (!Same)
    Shapes.push_back(Own);
  Recent.push_back(New);
  // The pieces last only as long as their instruction.
  if (Own.Pieces)
    bytes();
}

void AccessHistory::add(const Access &A, const PastAccess &By) {
  const Shape<int64_t> &Own = A.Bytes;
  const int64_t Begin = A.Address, End = Begin + Own.span();
  Latest = By.Count;
  Low = std::min(Low, Begin);
  High = std::max(High, End);
  if (A.RegionId) {
    if (A.RegionId >= LatestByRegion.size())
      LatestByRegion.resize(A.RegionId + 1);
    LatestByRegion[A.RegionId] = Latest;
  }
  if (Own.Pieces || !Own.Mask.isDense() ||
      (Own.Runs > 1 && Own.Stride > Own.RunBytes)) {
    addWithHoles({Begin, End, By}, A);
  } else {
    takeOut(A, [&](const Entry &Old) {
      return Old.Begin == Begin && Old.End == End && !Old.Holes;
    });
    Recent.emplace_back(Begin, End, By);
  }
  if (A.Where == Memory::GM && Recent.size() == 2 * MaxPending)
    moveIntoSeries();
  else if (Recent.size() == MaxRecentOnChip)
    bytes();
}

bool AccessHistory::Series::append(const Entry &Next, size_t At) {
  const Steps Own{Next.Begin - Last.Begin, Next.By.Count - Last.By.Count,
                  At - Position};
  if (Next.By.Where != Last.By.Where || Next.By.Name != Last.By.Name ||
      Next.By.Pattern != Last.By.Pattern || Next.Holes || Last.Holes ||
      Next.End - Last.End != Own.Address || (Length > 1 && Own != Step))
    return false;
  *this = {Next, At, Length + 1, Own};
  return true;
}

/// A list that kept growing would miss the CPU's cache with each entry.
void AccessHistory::moveIntoSeries() {
  const auto Moved = std::span(Recent).first(Recent.size() - MaxPending);
  for (const Entry &Next : Moved) {
    auto Open = Older | std::views::reverse | std::views::take(MaxOpenSeries);
    if (std::ranges::none_of(
            Open, [&](Series &S) { return S.append(Next, NumOlder); }))
      Older.push_back({Next, NumOlder});
    ++NumOlder;
  }
  LatestBeforeRecent = Moved.back().By.Count;
  Recent.erase(Recent.begin(), Recent.end() - MaxPending);
  if (Older.size() >= MaxSeries)
    bytes();
}

auto AccessHistory::entriesOfSeries() const -> std::vector<Entry> {
  std::vector<Entry> All(NumOlder);
  for (const Series &S : Older) {
    Entry Next = S.Last;
    for (size_t Back = 0; Back < S.Length; ++Back) {
      All[S.Position - Back * S.Step.Position] = Next;
      Next.Begin -= S.Step.Address;
      Next.End -= S.Step.Address;
      Next.By.Count -= S.Step.Count;
    }
  }
  return All;
}

IntervalMap<PastAccess> &AccessHistory::bytes() {
  auto Enter = [&](const Entry &Next) {
    auto Assign = [&](int64_t Begin, int64_t End) {
      Bytes.assign(Begin, End, Next.By);
    };
    if (Next.Holes)
      forEachPiece(Shapes[*Next.Holes], Next.Begin, Assign);
    else
      Assign(Next.Begin, Next.End);
  };
  std::ranges::for_each(entriesOfSeries(), Enter);
  std::ranges::for_each(Recent, Enter);
  LatestBeforeRecent = Latest;
  Recent.clear();
  Older.clear();
  NumOlder = 0;
  Shapes.clear();
  return Bytes;
}
