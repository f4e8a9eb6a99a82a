//===- Parcels.h - Writes into another core's memory ------------*- C++ -*-===//
//
// A cube core can write the UB of its vector cores, and they its L1. The data
// arrives when the owner hears, through a flag, that the write has ended. So no
// two threads share a memory, and a kernel that does not wait never sees it.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LIB_RUNTIME_PARCELS_H
#define ASCC_LIB_RUNTIME_PARCELS_H

#include "ascc/Machine/Instruction.h"
#include <algorithm>
#include <mutex>
#include <tuple>

namespace ascc::runtime {

struct Parcel {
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
  size_t Number = 0;
};

/// Holds parcels from the send that vouches for them until that is heard of.
class Depot {
public:
  void add(Parcel P) {
    std::lock_guard Guard(Lock);
    P.Number = NumPosted++;
    Waiting.push_back(std::move(P));
  }

  template <typename Condition> std::vector<Parcel> take(Condition IsDue) {
    std::lock_guard Guard(Lock);
    std::vector<Parcel> Due = takeFrom(Waiting, IsDue);
    // Senders post in any order, and each run should see the same.
    std::sort(Due.begin(), Due.end(), [](const Parcel &A, const Parcel &B) {
      return std::tie(A.From, A.Number) < std::tie(B.From, B.Number);
    });
    return Due;
  }

  template <typename Condition>
  static std::vector<Parcel> takeFrom(std::vector<Parcel> &All,
                                      Condition IsDue) {
    std::vector<Parcel> Due, Rest;
    for (Parcel &P : All)
      (IsDue(P) ? Due : Rest).push_back(std::move(P));
    All = std::move(Rest);
    return Due;
  }

private:
  std::mutex Lock;
  std::vector<Parcel> Waiting;
  size_t NumPosted = 0;
};

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_PARCELS_H
