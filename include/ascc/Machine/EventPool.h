//===- EventPool.h - The event ids that a TPipe hands out -------*- C++ -*-===//

#ifndef ASCC_MACHINE_EVENTPOOL_H
#define ASCC_MACHINE_EVENTPOOL_H

#include "ascc/Findings/Messages/FlagPairing.h"
#include "ascc/Machine/Instruction.h"
#include <bit>
#include <utility>

namespace ascc {

/// Which ids of each event are taken, by AllocEventID or by a queue.
class EventPool {
public:
  /// The lowest id under Limit that is not.
  std::optional<int64_t> firstFree(Pipe From, Pipe To, int64_t Limit) const {
    const int64_t Id = std::countr_one(Taken[indexOf({From, To})]);
    return Id < Limit ? std::optional(Id) : std::nullopt;
  }
  bool isTaken(Flag F) const {
    return F.Id >= 0 && F.Id < MaxIds && (Taken[indexOf(F)] >> F.Id & 1);
  }
  void take(Flag F) { Taken[indexOf(F)] |= 1U << F.Id; }
  /// Returns false if the id was not taken.
  bool release(Flag F) {
    if (!isTaken(F))
      return false;
    Taken[indexOf(F)] &= ~(1U << F.Id);
    return true;
  }
  /// Leaves the other pool with none taken.
  void takeOver(EventPool &Other) {
    for (size_t Event = 0; Event < Taken.size(); ++Event)
      Taken[Event] |= std::exchange(Other.Taken[Event], 0);
  }

  bool operator==(const EventPool &Other) const { return Taken == Other.Taken; }

private:
  static constexpr int64_t MaxIds = 8;
  static size_t indexOf(Flag F) {
    return size_t(F.From) * NumPipes + size_t(F.To);
  }

  std::array<uint8_t, NumPipes * NumPipes> Taken = {};
};

inline Finding describeNoFreeId(Flag F, int64_t Limit, const Site *Where) {
  return {Where, msg::NoFreeEventId(Limit, F.event())};
}

} // namespace ascc

#endif // ASCC_MACHINE_EVENTPOOL_H
