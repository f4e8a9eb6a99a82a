//===- AccessHistory.h - The last access to each byte -----------*- C++ -*-===//
//
// Few accesses are ever looked up. So they are first only listed, and go into a
// map of bytes when someone asks.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_CHECKER_PIPES_ACCESSHISTORY_H
#define ASCC_CHECKER_PIPES_ACCESSHISTORY_H

#include "ascc/Checker/Observer.h"

namespace ascc::checker {

struct PastAccess {
  uint64_t Count;
  const Site *Where;
  const char *Name;
  uint64_t Pattern;

  bool operator==(const PastAccess &) const = default;
};

/// Of accesses of one pipe to one memory, which come in the order of their
/// stamps.
class AccessHistory {
public:
  void add(const Access &A, const PastAccess &By);
  void clear();

  /// The last stamp of all, and the last in a variable or buffer.
  uint64_t latest() const { return Latest; }
  uint64_t latestIn(uint32_t RegionId) const {
    return RegionId < LatestByRegion.size() ? LatestByRegion[RegionId] : 0;
  }
  /// False if nothing later than Ended lies in a range.
  bool mayHave(int64_t Begin, int64_t End, uint64_t Ended) const {
    if (Begin >= High || End <= Low)
      return false;
    size_t NumPending = 0;
    for (auto Next = Recent.rbegin();
         Next != Recent.rend() && Next->By.Count > Ended; ++Next)
      if (++NumPending > MaxPending || (Next->Begin < End && Begin < Next->End))
        return true;
    return LatestBeforeRecent > Ended;
  }
  /// Brings the map up to date.
  IntervalMap<PastAccess> &bytes();

private:
  static constexpr size_t MaxPending = 32;

  struct Entry {
    int64_t Begin, End;
    PastAccess By;
    /// A position in Shapes, unless it has all bytes in between, as most do.
    std::optional<uint32_t> Holes = std::nullopt;
  };
  /// Entries at even steps, as a loop over the tiles of global memory has them.
  struct Series {
    struct Steps {
      int64_t Address;
      uint64_t Count;
      size_t Position;

      bool operator==(const Steps &) const = default;
    };

    /// Returns false if Next does not continue it.
    bool append(const Entry &Next, size_t At);

    Entry Last;
    /// That of Last among the entries of all series.
    size_t Position;
    size_t Length = 1;
    Steps Step = {};
  };

  void addWithHoles(Entry New, const Access &A);
  template <typename Predicate>
  std::optional<Entry> takeOut(const Access &A, Predicate IsSame);
  void moveIntoSeries();
  std::vector<Entry> entriesOfSeries() const;

  uint64_t Latest = 0, LatestBeforeRecent = 0;
  /// All of its bytes lie in between.
  int64_t Low = INT64_MAX, High = INT64_MIN;
  std::vector<uint64_t> LatestByRegion;
  /// The newest accesses, oldest first. Those before them are in Older, and the
  /// rest in Bytes.
  std::vector<Entry> Recent;
  std::vector<Series> Older;
  size_t NumOlder = 0;
  IntervalMap<PastAccess> Bytes;
  std::vector<Shape<int64_t>> Shapes;
};

} // namespace ascc::checker

#endif // ASCC_CHECKER_PIPES_ACCESSHISTORY_H
