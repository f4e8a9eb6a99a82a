//===- Mailroom.h - Messages between the cores of a launch ------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_MAILROOM_H
#define ASCC_LIB_RUNTIME_MAILROOM_H

#include "LaunchGeometry.h"
#include "ascc/Checker/CoreOrder.h"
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

class Mailroom {
public:
  explicit Mailroom(const LaunchGeometry &Owner) : Owner(Owner) {}

  /// Delivers the message if this core is the last that had to send it.
  void send(const SyncingCore &From, const Instruction<int64_t> &I,
            const checker::News &Told);
  bool hasMail(const SyncingCore &For,
               const CrossCoreMessage<int64_t> &Mail) const;
  /// The oldest message, or null if there is none.
  std::shared_ptr<const checker::News>
  take(const SyncingCore &For, const CrossCoreMessage<int64_t> &Mail);

  /// The hardware's flags that overflowed or that no wait has taken, once the
  /// launch is over.
  std::vector<Finding> findMisusedFlags() const;

private:
  /// An audience, an id, and the number of a core, a group or a mailbox.
  using Key = std::tuple<Audience, int64_t, int64_t>;

  struct Letter {
    std::shared_ptr<checker::News> Told = std::make_shared<checker::News>();
    int64_t Senders = 0;
    /// The first of them in the launch, and where it sent.
    size_t First = SIZE_MAX;
    const Site *Where = nullptr;
  };

  /// The n-th send of each core goes into the n-th letter.
  struct Gathering {
    std::vector<size_t> Sends;
    size_t Delivered = 0;
    std::deque<Letter> Open;
  };

  struct Inbox {
    std::deque<Letter> Letters;
    /// How many sends its core had made when it took each earlier letter.
    std::vector<size_t> Taken;
    /// The first send that may find the hardware's counter full.
    const Site *Overflows = nullptr;
    bool IsCertain = false;

    void add(const Letter &L, size_t Core);
    void checkRoom(const checker::CoreOrder &Order);
  };

  int64_t countSenders(const SyncingCore &From,
                       const CrossCoreMessage<int64_t> &Mail) const;
  void deliver(const SyncingCore &From, const CrossCoreMessage<int64_t> &Mail,
               const Letter &Whole);
  Key inboxOf(CoreIndex C, const CrossCoreMessage<int64_t> &Mail) const;

  const LaunchGeometry &Owner;
  mutable std::mutex Lock;
  std::map<Key, Gathering> Gatherings;
  std::map<Key, Inbox> Inboxes;
};

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_MAILROOM_H
