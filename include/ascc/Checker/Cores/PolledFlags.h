//===- PolledFlags.h - Order that comes from flags in memory ----*- C++ -*-===//

#ifndef ASCC_CHECKER_CORES_POLLEDFLAGS_H
#define ASCC_CHECKER_CORES_POLLEDFLAGS_H

#include "ascc/Checker/Cores/CoreRace.h"
#include "ascc/Checker/Cores/StaleCache.h"
#include "ascc/Checker/InstrumentedCore.h"

namespace ascc::checker {

/// What had ended when each flag of a launch was last raised. The cores of a
/// launch that may poll share one thread, so this needs no lock.
struct RaisedFlags {
  struct Raise {
    const CoreOrder *Core;
    int64_t Block;
    Clock Ended;
    /// In place of those, after an atomic, which hands on what it finds.
    std::shared_ptr<const CoreClock> Joined;

    CoreClock clock() const {
      return Joined ? *Joined : Core->tell(Block, Ended);
    }
    bool operator==(const Raise &Other) const {
      return Core == Other.Core && Block == Other.Block &&
             Joined == Other.Joined && Ended.Ended == Other.Ended.Ended &&
             Ended.Heard == Other.Ended.Heard;
    }
  };
  /// By host address.
  IntervalMap<Raise> ByAddress;
};

/// Takes each short write for a flag that is raised. Whoever then polls it, or
/// uses its value, follows the work that had ended by then.
class PolledFlags final : public Observer {
public:
  PolledFlags(InstrumentedCore &Core, CoreOrder &Order,
              FootprintLog &Footprints, DataCache &Cache, RaisedFlags &Flags,
              SyncMemory &Shared)
      : Core(Core), Order(Order), Footprints(Footprints), Cache(Cache),
        Flags(Flags), Shared(Shared) {}

  void before(const Instruction &I) override;
  void after(const Instruction &I) override;
  /// The kernel goes on with what its last uncached access has found.
  void useOldValue();

private:
  CoreClock clockAt(const Access &A) const;
  bool learn(const CoreClock &Told, Pipe On);
  void read(const Instruction &I, const Access &A);
  RaisedFlags::Raise raiseOn(Pipe On, bool IsCached);
  int64_t hostAddressOf(const Access &A) const;

  InstrumentedCore &Core;
  CoreOrder &Order;
  FootprintLog &Footprints;
  DataCache &Cache;
  // These belong to the launch.
  RaisedFlags &Flags;
  SyncMemory &Shared;

  std::optional<CoreClock> OldValue;
  /// By the running instruction.
  std::vector<Piece> WrittenBack;
};

} // namespace ascc::checker

#endif // ASCC_CHECKER_CORES_POLLEDFLAGS_H
