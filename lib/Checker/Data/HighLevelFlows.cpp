//===- HighLevelFlows.cpp - Where a call takes bad data -------------------===//

#include "ascc/Checker/Data/HighLevelFlows.h"
#include "ascc/Machine/HighLevel.h"

using namespace ascc;
using checker::SpoiledResult;

namespace {

/// Some neighbouring rows or columns.
struct Range {
  static constexpr int64_t Open = INT32_MAX;
  int64_t Begin = 0, End = Open;

  /// From those of an operand to those of the call.
  Range times(int64_t Group) const {
    return Group ? Range{Begin * Group, End * Group} : Range{};
  }
  /// And back, to an operand that has Count of them.
  Range within(int64_t Group, int64_t Count) const {
    if (!Group)
      return {0, Count};
    return {Begin / Group, std::min((End + Group - 1) / Group, Count)};
  }
};

struct Area {
  Range Rows, Columns;
};

} // namespace

static Area widen(Area Own, Influence Reaches) {
  if (Reaches == Influence::Row)
    Own.Columns = {};
  else if (Reaches == Influence::Column)
    Own.Rows = {};
  else if (Reaches == Influence::RestOfRow)
    Own.Columns.End = Range::Open;
  else if (Reaches == Influence::RestOfColumn)
    Own.Rows.End = Range::Open;
  return Own;
}

/// Whether a destination is a statistic that a source has no part in, as the
/// mean is to gamma.
static bool isIndependent(const Matrix<int64_t> &Dst,
                          const Matrix<int64_t> &Src, Influence Reaches) {
  if (Reaches == Influence::Element)
    return (!Dst.ColumnGroup && Src.ColumnGroup) ||
           (!Dst.RowGroup && Src.RowGroup);
  // The last row of running sums has only its own elements to go by.
  return Reaches == Influence::RestOfRow && !Dst.RowGroup;
}

static void spoil(const Access<int64_t> &Dst, const Matrix<int64_t> &M,
                  Area OfCall, std::vector<SpoiledResult> &Into) {
  const Range Rows = OfCall.Rows.within(M.RowGroup, M.Rows);
  const Range Columns = OfCall.Columns.within(M.ColumnGroup, M.Columns);
  const int64_t Bits = bitsOf(Dst.Type);
  for (int64_t Row = Rows.Begin; Row < Rows.End && Columns.Begin < Columns.End;
       ++Row)
    Into.push_back(
        {{Dst.Address + (Row * M.Pitch + Columns.Begin) * Bits / 8,
          Dst.Address + ((Row * M.Pitch + Columns.End) * Bits + 7) / 8},
         /*IsCertain=*/true});
}

std::vector<SpoiledResult>
checker::findSpoiledByCall(const Instruction &I, const Access &Src, Piece Bad) {
  const HighLevelWork &Work = *I.HighLevel;
  const std::span<const Access> Operands = I.operands();
  const auto &[Offset, From, Reaches] = Work.Operands[&Src - Operands.data()];
  const int64_t Bits = bitsOf(Src.Type);
  const int64_t First = (Bad.first - Src.Address) * 8 / Bits;
  const int64_t End = ((Bad.second - Src.Address) * 8 + Bits - 1) / Bits;
  const int64_t Pitch = std::max(From.Pitch, From.Columns);

  std::vector<SpoiledResult> Spoiled;
  for (size_t N = 0; Operands[N].Is == Role::Dst; ++N) {
    const Access &Dst = Operands[N];
    if (Reaches == Influence::Moved) {
      forEachPiece(Dst.Bytes, Dst.Address, [&](int64_t Low, int64_t High) {
        Spoiled.push_back({{Low, High}, /*IsCertain=*/false});
      });
      continue;
    }
    const Matrix<int64_t> &To = Work.Operands[N].Elements;
    for (int64_t Row = First / Pitch; Row * Pitch < End; ++Row) {
      const Range Columns{std::max<int64_t>(First - Row * Pitch, 0),
                          std::min(End - Row * Pitch, From.Columns)};
      const Area Own{Range{Row, Row + 1}.times(From.RowGroup),
                     Columns.times(From.ColumnGroup)};
      const Influence Far =
          Own.Columns.Begin < Work.Counted ? Reaches : Influence::Element;
      if (Columns.Begin < Columns.End && !isIndependent(To, From, Far))
        spoil(Dst, To, widen(Own, Far), Spoiled);
    }
  }
  return Spoiled;
}
