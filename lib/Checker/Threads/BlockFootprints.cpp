//===- BlockFootprints.cpp - What whole blocks of threads touch -----------===//

#include "ascc/Checker/Threads/BlockFootprints.h"
#include "ascc/Checker/Threads/RunOverlaps.h"

using namespace ascc;
using namespace ascc::checker;

static constexpr size_t MaxSites = 32, MaxPiecesOfSite = 256;

/// Makes Old cover Next too, unless that would hide a second write of a byte.
static bool join(MemoryUse &Old, const MemoryUse &Next) {
  if (Old.Runs > 1 && Old.Runs == Next.Runs && Old.Stride == Next.Stride &&
      Old.Address + Old.RunBytes == Next.Address &&
      Old.RunBytes + Next.RunBytes <= Old.Stride) {
    Old = MemoryUse::of(Old.Address,
                        {Old.Runs, Old.RunBytes + Next.RunBytes, Old.Stride},
                        Old.Does);
    return true;
  }
  const bool MayOverlap = Next.Address < Old.end() && Old.Address < Next.end();
  return (Old.Does == MemoryUse::Read || !MayOverlap) && Old.append(Next);
}

void BlockFootprints::add(const Site *Where, size_t Position,
                          const MemoryUse &Next) {
  auto Own = std::ranges::find_if(Sites, [&](const OfSite &Known) {
    return Known.Where == Where && Known.Does == Next.Does &&
           Known.Position == Position;
  });
  if (Own == Sites.end())
    Own = Sites.insert(Own, {Where, Next.Does, Position, {}});
  std::vector<MemoryUse> &Pieces = Own->Pieces;
  if (Pieces.empty() || !join(Pieces.back(), Next))
    Pieces.push_back(Next);
  // Tiles make a row or a column, and those make the array.
  while (Pieces.size() > 1 && join(Pieces.end()[-2], Pieces.back()))
    Pieces.pop_back();
  AreComplete &= Sites.size() <= MaxSites && Pieces.size() <= MaxPiecesOfSite;
}

void BlockFootprints::add(std::span<const ThreadRun> Runs) {
  AreComplete = AreComplete && areFewAndApart(Runs);
  for (size_t Position = 0; AreComplete && Position < Runs.size(); ++Position) {
    const ThreadRun &R = Runs[Position];
    auto Covers = [&](const ThreadRun &Other) {
      return Other.Does == ThreadAccessKind::Write && standsFor(Other, R);
    };
    // Of two writes, the first stands for the second.
    if (std::ranges::none_of(writes(R.Does) ? Runs.first(Position) : Runs,
                             Covers))
      R.forEachUse([&](const MemoryUse &Use) { add(R.Where, Position, Use); });
  }
}

void BlockFootprints::add(const BlockFootprints &Later) {
  AreComplete &= Later.AreComplete;
  for (const OfSite &Own : Later.Sites)
    for (const MemoryUse &Piece : Own.Pieces)
      if (AreComplete)
        add(Own.Where, Own.Position, Piece);
}

bool BlockFootprints::areApart() const {
  if (!AreComplete)
    return false;
  std::vector<MemoryUse> All;
  forEachUse([&](const MemoryUse &Piece) { All.push_back(Piece); });
  std::ranges::sort(All, {}, &MemoryUse::Address);
  int64_t TouchedUpTo = INT64_MIN, WrittenUpTo = INT64_MIN;
  for (const MemoryUse &Piece : All) {
    const bool Writes = Piece.Does != MemoryUse::Read;
    if (Piece.Address < (Writes ? TouchedUpTo : WrittenUpTo))
      return false;
    TouchedUpTo = std::max(TouchedUpTo, Piece.end());
    WrittenUpTo = Writes ? Piece.end() : WrittenUpTo;
  }
  return true;
}
