//===- cube_search.h - The search for a TCubeTiling -------------*- C++ -*-===//
//
// The result keeps every limit of the manual and is always the same, but it is
// not the tiling that the vendor's library would pick.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_ASCC_HOST_CUBE_SEARCH_H
#define ASCC_ASCEND_ASCC_HOST_CUBE_SEARCH_H

#include "../kernel_tiling/cube_tiling.h"
#include <algorithm>
#include <numeric>
#include <tuple>

namespace ascc::tiling {

/// A setting that the program has left to the search.
inline constexpr int32_t Unset = -1;

struct Range {
  int64_t Min = Unset, Max = Unset;

  bool has(int64_t Value) const {
    return Value >= Min && (Max <= 0 || Value <= Max);
  }
};

/// What the program has said of one axis of the product.
struct AxisRequest {
  int64_t Size = Unset;
  int64_t Share = Unset, Base = Unset, Alignment = Unset;
  Range Shares, Bases;
};

struct InputRequest {
  int64_t Bits = 16;
  bool IsAlongK = false, IsOnChip = false, IsInL1 = false;

  /// The elements in a row of a fractal.
  int64_t depth() const { return 256 / Bits; }
  /// What the rows of the left matrix or the columns of the right come in.
  int64_t granule() const {
    return IsAlongK ? 16 : std::max<int64_t>(depth(), 16);
  }
};

struct CubeRequest {
  AxisRequest Rows, Columns, Depth;
  InputRequest Left, Right;
  int64_t ResultBits = 32, BiasBits = 0;
  bool IsResultInUB = false, IsScaled = false, IsSparse = false,
       SplitsK = false;
  int64_t Cores = 1;
  /// The bytes that Matmul may use of each memory.
  int64_t L1 = 0, L0A = 0, L0B = 0, L0C = 0, UB = 0, BT = 0;
};

class CubeSearch {
public:
  explicit CubeSearch(const CubeRequest &Asked) : Asked(Asked) {}

  /// Fills in the shares, blocks and buffers. Returns null, or why it cannot.
  const char *run(AscendC::tiling::TCubeTiling &Out) {
    if (!chooseShares())
      return "no share has the shape that was asked for";
    if (const char *Why = chooseBlock())
      return Why;
    Out.usedCoreNum =
        int32_t(std::min(Asked.Cores, countOf(Asked.Rows, ShareRows) *
                                          countOf(Asked.Columns, ShareColumns) *
                                          countOf(Asked.Depth, ShareDepth)));
    Out.singleCoreM = int32_t(ShareRows);
    Out.singleCoreN = int32_t(ShareColumns);
    Out.singleCoreK = int32_t(ShareDepth);
    Out.baseM = int32_t(BaseRows);
    Out.baseN = int32_t(BaseColumns);
    Out.baseK = int32_t(BaseDepth);
    Out.stepM = Out.stepN = Out.stepKa = Out.stepKb = Out.dbL0C = 1;
    Out.depthA1 = Out.depthB1 = bytesInL1(2) <= Asked.L1 ? 2 : 1;
    Out.dbL0A = 2 * leftBytes() <= Asked.L0A ? 2 : 1;
    Out.dbL0B = 2 * rightBytes() <= Asked.L0B ? 2 : 1;
    Out.shareL1Size = int32_t(bytesInL1(Out.depthA1));
    Out.shareL0CSize = int32_t(4 * BaseRows * BaseColumns);
    return nullptr;
  }

private:
  /// The side of the smallest share that is worth a core, and of the largest
  /// base block that the search picks.
  static constexpr int64_t CoarseSide = 128, MaxSide = 256;

  static int64_t divideUp(int64_t Count, int64_t Each) {
    return (Count + Each - 1) / Each;
  }
  static int64_t roundUp(int64_t Count, int64_t Each) {
    return divideUp(Count, Each) * Each;
  }
  static int64_t countOf(const AxisRequest &Axis, int64_t Share) {
    return divideUp(Axis.Size, Share);
  }

  int64_t rowGranule() const { return Asked.Left.granule(); }
  int64_t columnGranule() const {
    return std::max(Asked.Right.granule(), 256 / Asked.ResultBits);
  }
  int64_t depthGranule() const {
    return Asked.IsScaled || Asked.IsSparse
               ? 64
               : std::max<int64_t>(
                     {Asked.Left.depth(), Asked.Right.depth(), 16});
  }

  /// The share of each of up to Cores cores along one axis.
  static int64_t shareOf(const AxisRequest &Axis, int64_t Cores,
                         int64_t Granule, bool IsCoarse) {
    if (Axis.Share > 0)
      return std::min(Axis.Share, Axis.Size);
    if (Axis.Base > 0 || IsCoarse)
      Granule = std::lcm(Granule, Axis.Base > 0 ? Axis.Base : CoarseSide);
    if (Axis.Alignment > 0)
      Granule = std::lcm(Granule, Axis.Alignment);
    return std::min(
        roundUp(std::max(divideUp(Axis.Size, Cores), Axis.Shares.Min), Granule),
        Axis.Size);
  }

  static bool allows(const AxisRequest &Axis, int64_t Share) {
    return Axis.Share > 0 ||
           Axis.Shares.has(
               std::max(Share, Share == Axis.Size ? Axis.Shares.Min : 0));
  }

  /// Many kernels handle no tail, so equal shares for all cores come first.
  /// Next come coarse shares, and fine ones only if a range asks for them.
  bool chooseShares() {
    const AxisRequest &Rows = Asked.Rows, &Columns = Asked.Columns;
    const bool IsFixed = Rows.Share > 0 || Columns.Share > 0;
    std::tuple<bool, int, bool, int64_t, int64_t> Best;
    for (int64_t Down = Asked.Cores; Down >= 1; --Down) {
      for (bool IsCoarse : {true, false}) {
        const int64_t Height = shareOf(Rows, Down, rowGranule(), IsCoarse);
        const int64_t Across =
            std::max<int64_t>(Asked.Cores / countOf(Rows, Height), 1);
        const int64_t Width =
            shareOf(Columns, Across, columnGranule(), IsCoarse);
        const int64_t Count = countOf(Rows, Height) * countOf(Columns, Width);
        if (!allows(Rows, Height) || !allows(Columns, Width) ||
            (Count > Asked.Cores && !IsFixed))
          continue;
        const bool IsEven = Count == Asked.Cores && Rows.Size % Height == 0 &&
                            Columns.Size % Width == 0 && !Asked.Left.IsOnChip &&
                            !Asked.Right.IsOnChip;
        // A share that is one block wide loads its right matrix only once.
        const std::tuple Cost(Count > Asked.Cores,
                              IsEven     ? 0
                              : IsCoarse ? 1
                                         : 2,
                              !IsEven || Width != Columns.Base, Height * Width,
                              Height + Width);
        if (ShareRows == 0 || Cost < Best)
          std::tie(Best, ShareRows, ShareColumns) =
              std::tuple(Cost, Height, Width);
      }
    }
    if (ShareRows == 0)
      return false;
    const int64_t Spare = Asked.Cores / (countOf(Rows, ShareRows) *
                                         countOf(Columns, ShareColumns));
    ShareDepth =
        shareOf(Asked.Depth, Asked.SplitsK ? std::max<int64_t>(Spare, 1) : 1,
                depthGranule(), true);
    return allows(Asked.Depth, ShareDepth);
  }

  int64_t leftBytes() const {
    return BaseRows * BaseDepth * Asked.Left.Bits / 8;
  }
  /// Anti-quantisation widens the right matrix to the type of the left.
  int64_t rightBytes() const {
    return BaseColumns * BaseDepth * Asked.Left.Bits /
           (Asked.IsSparse ? 16 : 8);
  }
  int64_t bytesInL1(int64_t Blocks) const {
    return Blocks * ((Asked.Left.IsInL1 ? 0 : leftBytes()) +
                     (Asked.Right.IsInL1 ? 0 : rightBytes())) +
           BaseColumns * Asked.BiasBits / 8;
  }

  bool fits(int64_t Buffers) const {
    return Buffers * leftBytes() <= Asked.L0A &&
           Buffers * rightBytes() <= Asked.L0B &&
           bytesInL1(Buffers) <= Asked.L1 &&
           4 * BaseRows * BaseColumns <= Asked.L0C &&
           (Asked.BT == 0 || BaseColumns * Asked.BiasBits / 8 <= Asked.BT);
  }
  /// A kernel is likely to keep two results in UB.
  bool leavesRoomInUB() const {
    return !Asked.IsResultInUB ||
           2 * BaseRows * BaseColumns * Asked.ResultBits / 8 <= Asked.UB;
  }

  static int64_t largestOf(const AxisRequest &Axis, int64_t Share,
                           int64_t Granule, int64_t Limit) {
    if (Axis.Base > 0)
      return Axis.Base;
    Limit = roundUp(
        Axis.Bases.Max > 0 ? std::min(Axis.Bases.Max, Limit) : Limit, Granule);
    return std::max(std::min(roundUp(Share, Granule), Limit),
                    roundUp(std::max<int64_t>(Axis.Bases.Min, 1), Granule));
  }
  /// Takes the next power of two below Base, if the axis leaves that open.
  static bool shrink(const AxisRequest &Axis, int64_t &Base, int64_t Granule) {
    int64_t Smaller = Granule;
    while (2 * Smaller < Base)
      Smaller *= 2;
    if (Axis.Base > 0 || Smaller >= Base || Smaller < Axis.Bases.Min)
      return false;
    Base = Smaller;
    return true;
  }
  bool shrinkSides() {
    auto OfRows = [&] { return shrink(Asked.Rows, BaseRows, rowGranule()); };
    auto OfColumns = [&] {
      return shrink(Asked.Columns, BaseColumns, columnGranule());
    };
    return BaseRows >= BaseColumns ? OfRows() || OfColumns()
                                   : OfColumns() || OfRows();
  }

  const char *chooseBlock() {
    const AxisRequest &Rows = Asked.Rows, &Columns = Asked.Columns,
                      &Depth = Asked.Depth;
    if (Rows.Base > roundUp(std::max(ShareRows, Rows.Share), 16) ||
        Columns.Base > roundUp(std::max(ShareColumns, Columns.Share),
                               std::max<int64_t>(Asked.Right.depth(), 16)))
      return "the fixed base block is larger than a share";
    const int64_t AlongK = Asked.IsScaled ? 64
                           : Asked.Left.IsAlongK && Asked.Right.IsAlongK
                               ? Asked.Left.depth()
                               : 16;
    if ((Rows.Base > 0 && Rows.Base % 16 != 0) ||
        (Columns.Base > 0 && Columns.Base % 16 != 0) ||
        (Depth.Base > 0 && Depth.Base % AlongK != 0))
      return "the fixed base block is not made of whole fractals";

    BaseRows = largestOf(Rows, ShareRows, rowGranule(), MaxSide);
    BaseColumns = largestOf(Columns, ShareColumns, columnGranule(), MaxSide);
    BaseDepth = largestOf(Depth, 1, depthGranule(), 1);
    while ((!fits(1) || !leavesRoomInUB()) && shrinkSides()) {
    }
    if (!fits(1))
      return "the base block does not fit into the buffers";
    BaseDepth =
        largestOf(Depth, ShareDepth, depthGranule(), 32 * Asked.Left.depth());
    while (!fits(2) && shrink(Depth, BaseDepth, depthGranule())) {
    }
    return fits(1) ? nullptr : "the base block does not fit into the buffers";
  }

  const CubeRequest &Asked;
  int64_t ShareRows = 0, ShareColumns = 0, ShareDepth = 0;
  int64_t BaseRows = 0, BaseColumns = 0, BaseDepth = 0;
};

} // namespace ascc::tiling

#endif // ASCC_ASCEND_ASCC_HOST_CUBE_SEARCH_H
