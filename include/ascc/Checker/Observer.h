//===- Observer.h - How a check watches a core ------------------*- C++ -*-===//

#ifndef ASCC_CHECKER_OBSERVER_H
#define ASCC_CHECKER_OBSERVER_H

#include "ascc/Checker/IntervalMap.h"
#include "ascc/Machine/CrossLane.h"
#include "ascc/Machine/Hazards.h"
#include <functional>
#include <variant>

namespace ascc::checker {

using Access = ascc::Access<int64_t>;
using Instruction = ascc::Instruction<int64_t>;
using Region = ascc::Region<int64_t>;
using ByteSet = IntervalMap<std::monostate>;

/// One byte, as a report names it.
struct Location {
  Memory Where;
  int64_t Address;
  /// The variable, buffer or allocation that it is in.
  std::optional<Region> Owner;
  /// That of the queue that the owner belongs to.
  std::optional<QueueRoute> Route = std::nullopt;

  /// "offset 64 of 'tile' in UB".
  Message describe() const;
  /// Adds a note on where the owner was made.
  Finding noteOrigin(Finding F) const;
};

/// What a check may ask of the core that it watches.
class ObservedCore {
public:
  /// As in Pipes.h.
  virtual const Clock &knownTo(Pipe P) const = 0;
  virtual Stamp earliestAlike(Pipe P) const = 0;
  virtual void assumeOrder(Pipe Earlier, Pipe Later) = 0;

  /// The byte at Address, which A touches.
  virtual Location locationOf(const Access &A, int64_t Address) const = 0;
  virtual char *hostAddress(Memory M, int64_t Address) const = 0;
  /// What no earlier launch or host call has written of an allocation.
  virtual const ByteSet *unwrittenAround(int64_t Address) const = 0;
  /// Calls Each(Begin, End) for parts of a range of global memory, while no
  /// other core accumulates into them.
  virtual void
  forEachLocked(int64_t Begin, int64_t End,
                const std::function<void(int64_t, int64_t)> &Each) const {
    Each(Begin, End);
  }
  /// Where the results of the running cross-lane instruction come from.
  virtual const std::vector<Flow> &flowsOf(const Instruction &I) = 0;
  /// Detail says more about the access, as in "at offset 64 of UB".
  virtual void reportAccess(Finding F, Message Detail) = 0;

protected:
  ~ObservedCore() = default;
};

/// Sees the instructions of one core, in the order in which they run.
class Observer {
public:
  virtual ~Observer() = default;

  virtual void beginBlock(int64_t /*Block*/) {}
  virtual void endBlock() {}
  /// An instruction that touches memory is about to run. The kernel makes a
  /// scalar access itself, so that one may already have happened.
  virtual void before(const Instruction &) {}
  virtual void after(const Instruction &) {}
  /// A set, a wait or a barrier has been passed. Internal flags come only to
  /// those that ask CoreChecks for them.
  virtual void synchronise(const Instruction &) {}
  /// Another core has written this one's memory, knowing of the work in Known.
  virtual void remoteWrite(const Access &, const Site *,
                           const Clock & /*Known*/,
                           const Message & /*Writer*/) {}

  /// Adds the bytes of a load that would be a fault to read now, each with its
  /// report. The load has not been made.
  virtual void findRaces(const Instruction &,
                         std::vector<std::pair<Piece, Finding>> &) {}
  /// FetchEventID or AllocEventID has returned an id.
  virtual void handOut(Flag, const Site *) {}
};

/// Whether the kernel makes an access itself, and tells of it afterwards.
inline bool isOwnAccess(const Instruction &I) {
  return I.Does == Opcode::Scalar || I.Does == Opcode::Register;
}

/// The bits that an operand writes or finds, if they are one value repeated.
inline std::optional<uint64_t> patternOf(const Instruction &I,
                                         const Access &A) {
  if (I.Does == Opcode::Vector || I.Does == Opcode::Scalar || !I.ScalarBytes ||
      isAtomic(I, A))
    return std::nullopt;
  return tile(I.Scalar, I.ScalarBytes);
}

} // namespace ascc::checker

#endif // ASCC_CHECKER_OBSERVER_H
