//===- Polling.h - Finding a core that polls in vain ------------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_SYNC_POLLING_H
#define ASCC_LIB_RUNTIME_SYNC_POLLING_H

#include "ascc/Machine/Instruction.h"
#include <utility>

namespace ascc::runtime {

/// Follows the loops in which a core may be waiting. The core is idle while it
/// only goes round one that nothing but a change in memory can end, reads the
/// same addresses each time, and changes nothing itself.
class Polling {
public:
  /// The innermost such loop that the scalar unit is in, if any.
  const abi::WaitingLoop *loop() const {
    return Loops.empty() ? nullptr : Loops.back();
  }
  bool isInEndlessLoop() const { return loop() && loop()->IsEndless; }
  void beginBlock() {
    Loops.clear();
    noteWork();
  }
  void beginRound(const abi::WaitingLoop &L);
  void leave(const abi::WaitingLoop &L);

  void noteRead(int64_t Address) { Reads = 31 * Reads + uint64_t(Address); }
  void note(const Instruction<int64_t> &I);
  void noteWork() {
    IdleRounds = 0;
    HasWorked = true;
  }
  /// Every thread has had a turn, and so many have only gone round such loops.
  void noteIdleThreads(uint64_t Rounds);
  /// Another core has been at work, so it is worth looking again.
  void wake() {
    IdleRounds = std::min(IdleRounds, RoundsInVain - RoundsPerTurn);
  }

  /// Whether it has been at work since this was last asked.
  bool takeWork() { return std::exchange(HasWorked, false); }
  bool shouldYield() const {
    return IdleRounds && IdleRounds % RoundsPerTurn == 0;
  }
  bool isInVain() const { return IdleRounds >= RoundsInVain; }

private:
  static constexpr uint64_t RoundsPerTurn = 16;
  /// Two would do. The rest are a margin for a count that is out of sight.
  static constexpr uint64_t RoundsInVain = 16 << 10;

  std::vector<const abi::WaitingLoop *> Loops;
  /// Hashes of the addresses that this round and the last have read.
  uint64_t Reads = 0, LastReads = 0;
  uint64_t IdleRounds = 0;
  bool HasWorked = true, HasComputed = false;
};

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_SYNC_POLLING_H
