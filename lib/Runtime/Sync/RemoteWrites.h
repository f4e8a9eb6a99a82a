//===- RemoteWrites.h - Writes into another core's memory -------*- C++ -*-===//
//
// A cube core can write the UB of its vector cores, and they its L1. The data
// arrives when the owner hears, through a flag, that the write has ended. So no
// two threads share a memory, and a kernel that does not wait never sees it.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LIB_RUNTIME_SYNC_REMOTEWRITES_H
#define ASCC_LIB_RUNTIME_SYNC_REMOTEWRITES_H

#include "ascc/Machine/Instruction.h"
#include <algorithm>
#include <mutex>

namespace ascc::runtime {

struct RemoteWrite {
  /// Positions in the launch.
  size_t From, To;
  const Site *Where;
  Access<int64_t> Target;
  /// From the first byte of Target to its last.
  std::vector<char> Bytes;
  /// The instruction, and the receiver's sends that it came after.
  Stamp Written;
  uint32_t Heard;
  /// The send that vouches for it, once there is one.
  uint32_t Send = 0;
};

/// Holds writes from the send that vouches for them until that is heard of.
class RemoteWriteQueue {
public:
  void add(RemoteWrite P) {
    std::lock_guard Guard(Lock);
    // Senders publish in any order, and each run should see the same.
    auto Later = std::partition_point(
        Waiting.begin(), Waiting.end(),
        [&](const RemoteWrite &Other) { return Other.From <= P.From; });
    Waiting.insert(Later, std::move(P));
  }

  template <typename Condition> std::vector<RemoteWrite> take(Condition IsDue) {
    std::lock_guard Guard(Lock);
    return takeFrom(Waiting, IsDue);
  }

  template <typename Condition>
  static std::vector<RemoteWrite> takeFrom(std::vector<RemoteWrite> &All,
                                           Condition IsDue) {
    std::vector<RemoteWrite> Due, Rest;
    for (RemoteWrite &P : All)
      (IsDue(P) ? Due : Rest).push_back(std::move(P));
    All = std::move(Rest);
    return Due;
  }

private:
  std::mutex Lock;
  std::vector<RemoteWrite> Waiting;
};

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_SYNC_REMOTEWRITES_H
