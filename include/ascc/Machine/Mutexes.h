//===- Mutexes.h - Locks between the pipes of a core ------------*- C++ -*-===//
//
// An unlock sets a flag, which the next lock of that mutex waits for on its own
// pipe. See Core.h for what a Domain is.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_MACHINE_MUTEXES_H
#define ASCC_MACHINE_MUTEXES_H

#include "ascc/Findings/Messages/FlagPairing.h"
#include "ascc/Machine/Pipes.h"

namespace ascc {

class Mutexes {
public:
  static constexpr int Count = 32;
  /// The system keeps the rest.
  static constexpr int Allocatable = 28;

  template <typename Domain>
  void lock(Domain &D, PipeSet<Domain> &Pipes, int64_t Id, Pipe On, bool Blocks,
            const Site *Where) {
    Mutex &M = at(Id);
    if (M.LockedAt)
      return D.report(Finding{Where, msg::MutexRelocked(Id)}.note(
          M.LockedAt, msg::LockedHere()));
    M = {Where, On, Blocks, M.Unlockers};
    for (size_t P = 0; P < NumPipes; ++P) {
      // A pipe never waits for its own unlock.
      if ((M.Unlockers >> P & 1) && (Blocks || Pipe(P) == On)) {
        Pipes.take(flagOf(Id, Pipe(P)), On, /*Orders=*/Pipe(P) != On, Where);
        M.Unlockers &= ~(1U << P);
      }
    }
  }

  template <typename Domain>
  void unlock(Domain &D, PipeSet<Domain> &Pipes, int64_t Id, Pipe On,
              bool Blocks, const Site *Where) {
    Mutex &M = at(Id);
    if (!M.LockedAt)
      return D.report({Where, msg::MutexNotLocked(Id)});
    if (M.Holder != On || M.Blocks != Blocks)
      D.report(Finding{Where, M.Holder != On
                                  ? msg::MutexOfOtherPipe(Id, On, M.Holder)
                                  : msg::MutexInOtherMode(Id)}
                   .note(M.LockedAt, msg::LockedHere()));
    Pipes.set(flagOf(Id, M.Holder), Where);
    M.Unlockers |= 1U << size_t(M.Holder);
    M.LockedAt = nullptr;
  }

  template <typename Domain> int64_t allocate(Domain &D, const Site *Where) {
    for (int Id = 0; Id < Allocatable; ++Id) {
      if (!(Allocated >> Id & 1)) {
        Allocated |= 1U << Id;
        return Id;
      }
    }
    D.report({Where, msg::NoFreeMutexId(Allocatable)});
    D.stop();
    return 0;
  }

  template <typename Domain>
  void release(Domain &D, int64_t Id, const Site *Where) {
    if (!(Allocated >> Id & 1))
      D.report({Where, msg::MutexNotAllocated(Id)});
    Allocated &= ~(1U << Id);
  }

  template <typename Domain> void finish(Domain &D) const {
    for (size_t Id = 0; Id < All.size(); ++Id)
      if (All[Id].LockedAt)
        D.report({All[Id].LockedAt, msg::MutexLeftLocked(Id)});
  }

  bool operator==(const Mutexes &Other) const {
    return Allocated == Other.Allocated && All == Other.All;
  }

private:
  struct Mutex {
    const Site *LockedAt = nullptr;
    Pipe Holder = Pipe::S;
    bool Blocks = true;
    /// The pipes whose unlocks no lock has waited for yet, as bits.
    uint8_t Unlockers = 0;

    bool operator==(const Mutex &Other) const {
      return !LockedAt == !Other.LockedAt && Holder == Other.Holder &&
             Blocks == Other.Blocks && Unlockers == Other.Unlockers;
    }
  };

  Mutex &at(int64_t Id) {
    All.resize(std::max(All.size(), size_t(Id) + 1));
    return All[Id];
  }
  /// Far from the flags of the queues.
  static Flag flagOf(int64_t Id, Pipe Unlocker) {
    return {Unlocker, Unlocker, Flag::MinId + Id};
  }

  std::vector<Mutex> All;
  uint32_t Allocated = 0;
};

} // namespace ascc

#endif // ASCC_MACHINE_MUTEXES_H
