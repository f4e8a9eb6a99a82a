//===- PolledFlags.h - Order that comes from flags in memory ----*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_POLLEDFLAGS_H
#define ASCC_LIB_RUNTIME_POLLEDFLAGS_H

#include "ascc/Checker/CoreRace.h"

namespace ascc::runtime {

class RunningCore;

/// What had ended when each flag of a launch was last raised. The cores of a
/// launch that may poll share one thread, so this needs no lock.
struct RaisedFlags {
  struct Raise {
    const checker::CoreOrder *Core;
    int64_t Block;
    Clock Ended;
    /// In place of those, after an atomic, which hands on what it finds.
    std::shared_ptr<const checker::News> Joined;

    checker::News news() const {
      return Joined ? *Joined : Core->tell(Block, Ended);
    }
    bool operator==(const Raise &Other) const {
      return Core == Other.Core && Block == Other.Block &&
             Joined == Other.Joined && Ended.Ended == Other.Ended.Ended &&
             Ended.Heard == Other.Ended.Heard;
    }
  };
  /// By host address.
  checker::IntervalMap<Raise> ByAddress;
};

/// Takes each short write for a flag that is raised. Whoever then polls it, or
/// uses its value, follows the work that had ended by then.
class PolledFlags final : public checker::Observer {
public:
  explicit PolledFlags(RunningCore &Core) : Core(Core) {}

  void before(const checker::Instruction &I) override;
  void after(const checker::Instruction &I) override;
  /// The kernel goes on with what its last uncached access has found.
  void useOldValue();

private:
  checker::News newsAt(const checker::Access &A) const;
  bool learn(const checker::News &Told, Pipe On);
  void read(const checker::Instruction &I, const checker::Access &A);
  RaisedFlags::Raise raiseOn(Pipe On, bool IsCached);
  int64_t hostAddressOf(const checker::Access &A) const;

  RunningCore &Core;
  std::optional<checker::News> OldValue;
  /// By the running instruction.
  std::vector<Piece> WrittenBack;
};

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_POLLEDFLAGS_H
