//===- InstrumentedCore.h - What scalar code's checks see -------*- C++ -*-===//

#ifndef ASCC_CHECKER_INSTRUMENTEDCORE_H
#define ASCC_CHECKER_INSTRUMENTEDCORE_H

#include "ascc/Checker/Observer.h"
#include "ascc/Machine/Operands.h"

namespace ascc::checker {

using Operand = abi::Operand<int64_t>;
using OperandUse = ascc::OperandUse<int64_t>;

/// What stays the same for a core throughout a launch.
struct CoreTraits {
  const NpuTarget &Target;
  CoreKind Kind;
  /// Whether the kernel has only threads, and so no pipes.
  bool IsPureSimt;
  /// Whether flags in memory order the cores of the launch.
  bool FollowsFlags;
};

/// Names a device allocation alike in every run, wherever the host puts it.
struct AllocationId {
  int64_t Begin, Number;
};

/// A core whose kernel also shows its own loads, stores, loops and threads.
/// These are no operations, so the checks have to resolve and announce them.
class InstrumentedCore : public ObservedCore {
public:
  explicit InstrumentedCore(const CoreTraits &Traits) : Traits(Traits) {}

  virtual int64_t block() const = 0;
  virtual bool waives(Rule R) const = 0;
  virtual bool checksOperands() const = 0;
  virtual bool hasRunThreads() const = 0;
  /// The innermost loop in which the scalar unit may be waiting, if any.
  virtual const abi::WaitingLoop *waitingLoop() const = 0;

  /// What a pointer of the kernel's points to; nothing for private memory, and
  /// for a null pointer, which is a crash.
  virtual std::optional<Operand> operandAt(Memory Space,
                                           int64_t Address) const = 0;
  /// As in Operands.h.
  virtual Access accessOf(const Operand &O, const OperandUse &Use) const = 0;
  virtual std::optional<Access> admit(const Operand &O, const OperandUse &Use,
                                      const Site *Where) = 0;

  virtual std::optional<Region> findAllocation(int64_t Address) const = 0;
  /// That of the allocation which an address is in or next to.
  virtual std::optional<AllocationId> allocationIdAt(int64_t Address) const = 0;
  /// The byte at an offset that no tag ties to a variable.
  virtual Location locationInUB(int64_t Offset) const = 0;

  /// Shows the observers a load or store that the kernel has made.
  virtual void announce(Instruction I) = 0;
  /// The same for a store through a tensor's reference to an element.
  virtual void announceStore(const Operand &Element, const Site *Where) = 0;

  /// As in Pipes.h.
  virtual void hear(Pipe P) = 0;
  virtual Clock vouch(Pipe P) = 0;

  [[noreturn]] virtual void stop() = 0;

  const CoreTraits Traits;

protected:
  ~InstrumentedCore() = default;
};

} // namespace ascc::checker

#endif // ASCC_CHECKER_INSTRUMENTEDCORE_H
