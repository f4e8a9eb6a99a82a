//===- CoreOrder.h - What a core knows of the others ------------*- C++ -*-===//
//
// A vector clock over the cores. For barriers and the hardware's flags it counts
// their sends, and so depends only on which send each receive is paired with.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_CHECKER_CORES_COREORDER_H
#define ASCC_CHECKER_CORES_COREORDER_H

#include "ascc/Machine/Ordering.h"

namespace ascc::checker {

/// What is known to have happened on each core of a launch.
struct CoreClock {
  /// By core, how many of its sends.
  std::vector<uint32_t> Sends;
  /// By core and pipe, the last block and instruction that a flag in memory has
  /// vouched for. Most launches have no such flags.
  std::vector<uint64_t> Ended;

  uint32_t sendsOf(size_t Core) const {
    return Core < Sends.size() ? Sends[Core] : 0;
  }
  void join(const CoreClock &More);
  /// Grows with all that is learnt, and so sorts work after what it follows.
  uint64_t amount() const;
};

/// An instruction of a launch.
struct Event {
  size_t Core;
  int64_t Block;
  Stamp When;
  /// The first send of its core that vouches for it.
  uint32_t Send;

  bool isKnownTo(const CoreClock &Known) const;
};

class CoreOrder {
public:
  /// Self is the core's position in the launch.
  explicit CoreOrder(size_t Self) : Self(Self) {}
  size_t self() const { return Self; }
  /// A block knows nothing of those that ran on its core before.
  void beginBlock();

  /// Vouches for the work in a clock, and returns what the receivers learn.
  CoreClock send(const Clock &Ended);
  /// Returns the work of this core that the senders had heard of.
  const Clock &receive(const CoreClock &Told);

  /// What the readers of a flag learn, if it is raised after this work of a
  /// block. The clock's Heard is a position, as from positionOf.
  CoreClock tell(int64_t Block, const Clock &Ended) const;
  /// Whether the running block would learn anything of others.
  bool isNew(const CoreClock &Told, int64_t Block) const;

  size_t numSends() const { return Sent.size() - 1; }
  /// The work that the first so many sends vouch for.
  const Clock &vouchedBy(uint32_t Sends) const { return Sent[Sends]; }
  Event eventOf(int64_t Block, Stamp When) const;

  /// Where it is kept what a clock of the running block has heard.
  uint32_t positionOf(const Clock &Known) const {
    return uint32_t(FirstOfBlock + Known.Heard);
  }
  uint32_t lastPosition() const { return uint32_t(Heard.size() - 1); }
  const CoreClock &heardAt(uint32_t Position) const { return Heard[Position]; }
  const CoreClock &heard() const { return Heard.back(); }

private:
  size_t Self, FirstOfBlock = 0;
  /// Each entry includes those before it; the first stands for none.
  std::vector<Clock> Sent = {Clock()};
  std::vector<CoreClock> Heard = {CoreClock()};
};

} // namespace ascc::checker

#endif // ASCC_CHECKER_CORES_COREORDER_H
