//===- StaleCache.h - The 'stale-cache' check -------------------*- C++ -*-===//
//
// The scalar unit reaches global memory through a cache that knows nothing of
// the copies or of other cores. This follows the lines that it may hold. What
// concerns other cores is left as footprints, to be compared after the launch.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_CHECKER_CORES_STALECACHE_H
#define ASCC_CHECKER_CORES_STALECACHE_H

#include "ascc/Checker/Cores/CacheLines.h"
#include "ascc/Checker/Cores/Footprints.h"

namespace ascc::checker {

class DataCache final : public Observer {
public:
  DataCache(ObservedCore &Core, const CoreOrder &Order, const CacheLines &Grid)
      : Core(Core), Order(Order), Grid(Grid) {}

  void beginBlock(int64_t Index) override { Block = int32_t(Index); }
  void endBlock() override;
  void before(const Instruction &I) override;
  void synchronise(const Instruction &I) override;

  /// The core has told others of its work so far.
  void close() {
    Stretched.close();
    DirtyLines.close();
  }

  /// Calls Each(Begin, End) for the stores that an instruction writes back.
  void
  forEachWriteBack(const Instruction &I,
                   const std::function<void(int64_t, int64_t)> &Each) const;

  /// Loads as early as their line came in, and stores as late as it went out.
  const std::vector<Footprint> &stretched() const { return Stretched.all(); }
  /// Stores for the whole time that their line was held.
  const std::vector<Footprint> &dirtyLines() const { return DirtyLines.all(); }

private:
  struct Line {
    /// What was known of other cores when it came in.
    uint32_t Heard;
    const Site *LoadedAt;
    bool operator==(const Line &Other) const {
      return Heard == Other.Heard && LoadedAt == Other.LoadedAt;
    }
  };
  struct Store {
    const Site *Where;
    uint32_t Heard;
    bool operator==(const Store &Other) const {
      return Where == Other.Where && Heard == Other.Heard;
    }
  };

  Piece linesOf(const Instruction &Control) const;
  uint32_t heardNow() const { return Order.positionOf(Core.knownTo(Pipe::S)); }
  Footprint footprintOf(const MemoryUse &Bytes, const Site *Where, Stamp When,
                        uint32_t Heard) const;
  void fill(int64_t Begin, int64_t End, const Site *Where);
  void load(int64_t Begin, int64_t End, const Site *Where);
  void store(int64_t Begin, int64_t End, const Site *Where);
  void bypass(const Instruction &I, const Access &A);
  void control(const Instruction &I);
  void writeBack(Piece Range, Stamp When);
  void drop(Piece Range);
  void report(Finding F, int64_t Address);

  ObservedCore &Core;
  const CoreOrder &Order;
  const CacheLines &Grid;
  IntervalMap<Line> Lines;
  IntervalMap<Store> Dirty;
  /// The bytes of held lines that this core has written past the cache.
  IntervalMap<const Site *> Stale;
  FootprintList Stretched, DirtyLines;
  int32_t Block = 0;
};

} // namespace ascc::checker

#endif // ASCC_CHECKER_CORES_STALECACHE_H
