//===- CrossCoreSync.h - Messages between the cores of a launch -*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_SYNC_CROSSCORESYNC_H
#define ASCC_LIB_RUNTIME_SYNC_CROSSCORESYNC_H

#include "LaunchGeometry.h"
#include "ascc/Checker/Cores/CoreOrder.h"
#include "ascc/Machine/Instruction.h"
#include <deque>
#include <map>
#include <memory>
#include <mutex>

namespace ascc::runtime {

/// A core that sends or receives, and what it knows of the others.
struct SyncingCore : CoreIndex {
  const checker::CoreOrder &Order;
};

class CrossCoreSync {
public:
  explicit CrossCoreSync(const LaunchGeometry &Owner) : Owner(Owner) {}

  /// Delivers the message if this core is the last that had to send it.
  void send(const SyncingCore &From, const Instruction<int64_t> &I,
            const checker::CoreClock &Told);
  bool hasSignal(const SyncingCore &For,
                 const CrossCoreMessage<int64_t> &Sync) const;
  /// The oldest message, or null if there is none.
  std::shared_ptr<const checker::CoreClock>
  take(const SyncingCore &For, const CrossCoreMessage<int64_t> &Sync);

  /// The hardware's flags that overflowed or that no wait has taken, once the
  /// launch is over.
  std::vector<Finding> findMisusedFlags() const;

private:
  /// A scope, an id, and the number of a core, a group or a mailbox.
  using Key = std::tuple<SyncScope, int64_t, int64_t>;

  struct Signal {
    std::shared_ptr<checker::CoreClock> Told =
        std::make_shared<checker::CoreClock>();
    int64_t Senders = 0;
    /// The first of them in the launch, and where it sent.
    size_t First = SIZE_MAX;
    const Site *Where = nullptr;
  };

  /// The n-th send of each core goes into the n-th signal.
  struct Arrivals {
    std::vector<size_t> Sends;
    size_t Delivered = 0;
    std::deque<Signal> Open;
  };

  struct Receiver {
    std::deque<Signal> Signals;
    /// How many sends its core had made when it took each earlier signal.
    std::vector<size_t> Taken;
    /// The first send that may find the hardware's counter full.
    const Site *Overflows = nullptr;
    bool IsCertain = false;

    void add(const Signal &L, size_t Core);
    void checkRoom(const checker::CoreOrder &Order);
  };

  int64_t countSenders(const SyncingCore &From,
                       const CrossCoreMessage<int64_t> &Sync) const;
  void deliver(const SyncingCore &From, const CrossCoreMessage<int64_t> &Sync,
               const Signal &Whole);
  Key receiverOf(CoreIndex C, const CrossCoreMessage<int64_t> &Sync) const;

  const LaunchGeometry &Owner;
  mutable std::mutex Lock;
  std::map<Key, Arrivals> ArrivalsByKey;
  std::map<Key, Receiver> Receivers;
};

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_SYNC_CROSSCORESYNC_H
