//===- RunOverlaps.cpp - Ruling races out without a close look ------------===//

#include "ascc/Checker/Threads/RunOverlaps.h"

using namespace ascc;
using namespace ascc::checker;

/// Whether the same threads touch the same bytes.
static bool areAlike(const ThreadRun &A, const ThreadRun &B) {
  auto Geometry = [](const ThreadRun &R) {
    return std::tie(R.Address, R.Bytes, R.Stride, R.Rank, R.RankStep,
                    R.RowStride, R.RowRankStep);
  };
  return Geometry(A) == Geometry(B);
}

static bool areAlike(const RunSpan &A, const RunSpan &B) {
  return A.Block == B.Block && areAlike(*A.Run, *B.Run);
}

bool checker::standsFor(const ThreadRun &Store, const ThreadRun &Other) {
  return writes(Store.Does) && areAlike(Store, Other) &&
         Store.Count == Other.Count && Store.Rows == Other.Rows;
}

static bool keepsThreadsApart(const ThreadRun &R, int64_t Count, int64_t Rows) {
  const int64_t Across = std::abs(R.Stride), Down = std::abs(R.RowStride);
  const bool IsRowApart = !R.RankStep || Across >= R.Bytes;
  if (Rows == 1 || (!R.RankStep && !R.RowRankStep))
    return IsRowApart;
  return (IsRowApart && Down >= Across * (Count - 1) + R.Bytes) ||
         (Down >= R.Bytes && Across >= Down * (Rows - 1) + R.Bytes);
}

bool checker::arePrivate(std::span<const RunSpan> Spans) {
  uint32_t Count = 1, Rows = 1;
  for (const RunSpan &S : Spans) {
    if (!areAlike(S, Spans.front()))
      return false;
    Count = std::max(Count, S.Run->Count);
    Rows = std::max(Rows, S.Run->Rows);
  }
  return keepsThreadsApart(*Spans.front().Run, Count, Rows);
}

bool checker::areFewAndApart(std::span<const ThreadRun> Runs) {
  constexpr size_t Few = 8;
  if (Runs.size() > Few)
    return false;
  for (const ThreadRun &Store : Runs) {
    if (!writes(Store.Does))
      continue;
    const auto [Begin, End] = Store.span();
    for (const ThreadRun &Other : Runs) {
      if (areAlike(Store, Other)) {
        if (!keepsThreadsApart(Store, std::max(Store.Count, Other.Count),
                               std::max(Store.Rows, Other.Rows)))
          return false;
      } else if (const auto [Low, High] = Other.span();
                 Low < End && Begin < High) {
        return false;
      }
    }
  }
  return true;
}

namespace {
/// A bit for each unit of memory.
class UnitSet {
public:
  UnitSet(int64_t Begin, int64_t End, int Shift)
      : Words(((End - Begin) >> Shift) / WordBits + 1), Begin(Begin),
        Shift(Shift) {}

  /// Whether it has any of the bytes of a run, which it may take in.
  bool meets(const ThreadRun &R, bool Adds);

private:
  static constexpr uint64_t WordBits = 64;

  std::vector<uint64_t> Words;
  const int64_t Begin;
  const int Shift;
};
} // namespace

bool UnitSet::meets(const ThreadRun &R, bool Adds) {
  uint64_t Found = 0;
  R.forEachUse([&](const MemoryUse &Use) {
    for (int64_t Run = 0; Run < Use.Runs; ++Run) {
      uint64_t Unit = (Use.Address + Run * Use.Stride - Begin) >> Shift;
      for (const uint64_t End = Unit + (Use.RunBytes >> Shift); Unit < End;) {
        const uint64_t Count = std::min(End - Unit, WordBits - Unit % WordBits);
        const uint64_t Bits = ~uint64_t{0} >> (WordBits - Count)
                                                  << Unit % WordBits;
        uint64_t &Word = Words[Unit / WordBits];
        Found |= Word & Bits;
        Word |= Adds ? Bits : 0;
        Unit += Count;
      }
    }
  });
  return Found;
}

/// Whether a run nearby stands for this one.
static bool isCovered(std::span<const RunSpan> Spans, size_t Index) {
  constexpr size_t Reach = 4;
  const RunSpan &Own = Spans[Index];
  // Of two writes, the first stands for the second.
  const size_t Last =
      writes(Own.Run->Does) ? Index : std::min(Index + Reach, Spans.size());
  for (size_t Other = Index - std::min(Index, Reach); Other < Last; ++Other)
    if (Spans[Other].Block == Own.Block &&
        standsFor(*Spans[Other].Run, *Own.Run))
      return true;
  return false;
}

bool checker::mayBeContested(std::span<const RunSpan> Spans, int64_t End) {
  constexpr int64_t MaxUnitsForEachAccess = 64;
  const int64_t Begin = Spans.front().Begin;
  uint64_t Spacings = 0;
  int64_t Accesses = 0;
  for (const RunSpan &S : Spans) {
    const ThreadRun &R = *S.Run;
    if (writes(R.Does) && !keepsThreadsApart(R, R.Count, R.Rows))
      return true;
    Spacings |= (S.Begin - Begin) | R.Stride | R.RowStride | R.Bytes;
    Accesses += int64_t{R.Count} * R.Rows;
  }
  const int Shift = __builtin_ctzll(Spacings);
  if (((End - Begin) >> Shift) / MaxUnitsForEachAccess > Accesses)
    return true;

  UnitSet Written(Begin, End, Shift);
  for (const bool Writes : {true, false})
    for (size_t Index = 0; Index < Spans.size(); ++Index)
      if (const ThreadRun &R = *Spans[Index].Run;
          writes(R.Does) == Writes && !isCovered(Spans, Index) &&
          Written.meets(R, /*Adds=*/Writes))
        return true;
  return false;
}
