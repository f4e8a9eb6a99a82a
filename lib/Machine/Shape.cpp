//===- Shape.cpp - The bytes of one operand -------------------------------===//

#include "ascc/Machine/Shape.h"
#include <algorithm>
#include <cstdlib>
#include <vector>

using namespace ascc;

int64_t LaneMask::span() const {
  int64_t End = 0;
  forEachGroup(BlockFill / ElementBytes, [&](int Lane, int Count) {
    End = std::max(End, offsetOf(Lane) + Count * ElementBytes);
  });
  return End;
}

static bool overlapWithHoles(const Shape<int64_t> &First,
                             const Shape<int64_t> &Second, int64_t Distance) {
  std::vector<std::pair<int64_t, int64_t>> Pieces[2];
  for (size_t Side = 0; Side < 2; ++Side) {
    forEachPiece(Side ? Second : First, Side ? Distance : 0,
                 [&](int64_t Begin, int64_t End) {
                   Pieces[Side].emplace_back(Begin, End);
                 });
    std::sort(Pieces[Side].begin(), Pieces[Side].end());
  }
  auto A = Pieces[0].begin();
  auto B = Pieces[1].begin();
  while (A != Pieces[0].end() && B != Pieces[1].end()) {
    if (A->second <= B->first)
      ++A;
    else if (B->second <= A->first)
      ++B;
    else
      return true;
  }
  return false;
}

bool ascc::overlap(const Shape<int64_t> &First, const Shape<int64_t> &Second,
                   int64_t Distance) {
  if (Distance >= First.span() || -Distance >= Second.span())
    return false;
  if (!First.Mask.isDense() || !Second.Mask.isDense())
    return overlapWithHoles(First, Second, Distance);
  // Both lists of runs ascend, so the one that ends sooner can be passed over.
  for (int64_t A = 0, B = 0; A < First.Runs && B < Second.Runs;) {
    int64_t BeginA = A * First.Stride;
    int64_t BeginB = Distance + B * Second.Stride;
    if (BeginA + First.RunBytes <= BeginB)
      ++A;
    else if (BeginB + Second.RunBytes <= BeginA)
      ++B;
    else
      return true;
  }
  return false;
}

/// Whether writing the elements of one run in order destroys one that is still
/// to be read.
static bool overtakes(const Elements &Dst, const Elements &Src, int64_t Ahead) {
  int64_t Count = Dst.Bytes.RunBytes / Dst.Width;
  // After N elements the writer is at N * Dst.Width, the reader at Ahead + N *
  // Src.Width. Both move evenly, so the first and the last N decide.
  int64_t Last = std::min(Count - 1, (Ahead + Count * Src.Width) / Dst.Width);
  auto IsPast = [&](int64_t N) {
    return N * Dst.Width > Ahead + N * Src.Width;
  };
  return Count > 1 && (IsPast(1) || IsPast(Last));
}

Clash ascc::findClash(const Elements &Dst, const Elements &Src, int64_t Ahead) {
  const Shape<int64_t> &To = Dst.Bytes;
  const Shape<int64_t> &From = Src.Bytes;
  if (To.RunBytes <= 0 || Ahead >= To.span() || -Ahead >= From.span())
    return Clash::None;
  bool IsSameWidth = Dst.Width == Src.Width;
  bool IsAlike = IsSameWidth && To.Mask == From.Mask;
  if (IsAlike && Ahead == 0 &&
      (To.Runs == 1 || (To.Stride == From.Stride && To.Stride >= To.RunBytes)))
    return Clash::None;
  // The hardware cuts a long run into repeats.
  if (IsAlike && To.Runs == 1 && To.Mask.isDense())
    return Ahead > 0 && Ahead % RepeatBytes == 0 ? Clash::None : Clash::InPart;

  int64_t Runs = std::min(To.Runs, From.Runs);
  Shape<int64_t> OneWritten{1, To.RunBytes, 0, To.Mask};
  Shape<int64_t> OneRead{1, From.RunBytes, 0, From.Mask};
  Clash Found = Clash::None;
  for (int64_t Run = 0; Run < Runs; ++Run) {
    int64_t Read = Ahead + Run * From.Stride;
    int64_t Distance = Read - Run * To.Stride;
    if (overlap(OneWritten, OneRead, Distance)) {
      if (IsSameWidth && !(IsAlike && Distance == 0))
        return Clash::InPart;
      if (!IsSameWidth &&
          (To.Mask.isDense() ? overtakes(Dst, Src, Distance)
                             : Dst.Width > Src.Width && Distance <= 0))
        Found = Clash::AcrossRepeats;
    }
    if (Found == Clash::None && Run > 0 &&
        overlap({Run, To.RunBytes, To.Stride, To.Mask}, OneRead, Read))
      Found = Clash::AcrossRepeats;
  }
  return Found;
}
