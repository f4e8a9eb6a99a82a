//===- Core.h - One core, running one block ---------------------*- C++ -*-===//
//
// A Core takes the operations of a kernel, checks them and turns them into
// instructions for its pipes. The runtime and the compile-time analysis share
// it, so that each rule has one implementation. They differ in their Domain:
//
//   using Word                    an integer, or a term with unknowns in it
//   static constexpr IsStatic     whether this is the compile-time analysis
//
//   known(W)                      W's value, if it has just one
//   least(W), greatest(W)         bounds on W
//   constantPart(W)               W without its unknowns
//   remainder(W, N)               W modulo N, if that has just one value
//   roundUp(W, N), roundDown(W, N), min(W, N), divide(W, N)
//   show(W)                       W in a message
//
//   findAllocation(W)             the global memory that W points into
//   checksOperands()              false to skip alignment and bounds
//   isInVectorCode()              whether a vector function issues the
//   operation execute(Instruction, Stamp)   an instruction has reached the head
//   of a pipe update(UncachedAccess)        does it, and returns the old bits
//   result(Result)                a result register of the vector unit
//   report(Finding)
//   stop()                        the block cannot go on; may return
//   loseTrack(What)               as stop(), but the kernel is not to blame
//
// A Domain that is not static also has:
//
//   waives(Rule)                  whether the rule is turned off
//   isHarmless(Access)            whether the host can do this overrun
//   checkHostMemory(Access, ...)  it is in no allocation; false to leave it out
//   withTensor(Operand)           a pointer from GetPhyAddr, as its tensor
//   relyOn(CoreMode, Site)        a mode is used that the block has not set
//   reserve(Memory, End)          a buffer or tensor has been placed up to End
//   watches(Flag)                 false if synchronise can do without its uses
//   synchronise(Instruction)      a set, a wait or a barrier has been passed
//   send(Instruction, Clock)      vouches to other cores for the work in Clock
//   receive(Instruction)          null, or what the senders knew of this core
//   waitForAny(Instructions)      until one of these can receive
//   dump(Dump, Access)            shows the data; false if it could not
//   runsAllBlocksAtOnce()         whether any block can wait for other cores
//   multiply(OpContext, Matmul)   issues the moves and products of a Matmul
//
// N is a power of two, except in min and divide. A rule fires only if it is
// broken for every value that a Word may have.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_MACHINE_CORE_H
#define ASCC_MACHINE_CORE_H

#include "ascc/Machine/OpContext.h"

namespace ascc {

/// Finds the operation's overload in Ops/. Most have no result.
template <typename Domain, typename Operation>
WordOf<Domain> dispatch(OpContext<Domain> C, const Operation &Op) {
  if constexpr (std::is_void_v<decltype(run(C, Op))>)
    return run(C, Op), WordOf<Domain>{};
  else
    return run(C, Op);
}

template <typename Domain> class Core {
public:
  using Word = WordOf<Domain>;

  Core(Domain &D, const NpuTarget &Target, CoreKind Kind,
       const Layout &Variables)
      : D(&D), Target(&Target), Kind(Kind), State(D, Target, Variables) {}

  template <typename Operation>
  Word run(const Operation &Op, const Site *Where) {
    return dispatch(contextAt(Where), Op);
  }

  /// Puts a whole vector function on the vector pipe, if this core has one.
  bool callVectorFunction(const Site *Where) {
    const OpContext<Domain> C = contextAt(Where);
    if (!C.Check.isOnThisCore(Memory::UB))
      return false;
    C.Pipes.issue(C.instruction(Opcode::Call, Pipe::V));
    return true;
  }

  void finish() {
    State.Pipes.finish();
    State.Locks.finish(*D);
  }

  /// For accesses that are no operation, such as plain loads and stores.
  OperandChecker<Domain> checkerAt(const Site *Where) const {
    return {*D, *Target, Kind, State.OnChip, Where};
  }

  CoreKind kind() const { return Kind; }
  const CoreState<Domain> &state() const { return State; }
  PipeSet<Domain> &pipes() { return State.Pipes; }
  const PipeSet<Domain> &pipes() const { return State.Pipes; }
  const Buffers<Domain> &buffers() const { return State.OnChip; }
  const Queues<Domain> &queues() const { return State.AllQueues; }

  /// A vector function changes AR while it runs.
  int64_t &addressRegister() { return State.AddressRegister; }
  /// For the analysis, where paths meet or unknown code has run.
  void forgetMask() { State.Spr.Mask.Value = {}; }

private:
  OpContext<Domain> contextAt(const Site *Where) {
    const ServiceState &Service = State.Service;
    return {*D,    *Target, Service.IsInCallback ? CoreKind::Coupled : Kind,
            State, Where,   Service.Objects ? Reach::WithL1 : Reach::Own};
  }

  Domain *D;
  const NpuTarget *Target;
  CoreKind Kind;
  CoreState<Domain> State;
};

} // namespace ascc

#endif // ASCC_MACHINE_CORE_H
