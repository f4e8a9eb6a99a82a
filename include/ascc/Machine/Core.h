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
//   execute(Instruction, Stamp)   an instruction has reached the head of a pipe
//   update(UncachedAccess)        does it, and returns the old bits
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
//   synchronise(Instruction)      a set, a wait or a barrier has been passed
//   send(Instruction, Clock)      vouches to other cores for the work in Clock
//   receive(Instruction)          null, or what the senders knew of this core
//   waitForAny(Instructions)      until one of these can receive
//   dump(Dump, Access)            shows the data; false if it could not
//
// N is a power of two, except in min and divide. A rule fires only if it is
// broken for every value that a Word may have.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_MACHINE_CORE_H
#define ASCC_MACHINE_CORE_H

#include "ascc/Machine/ControlRegister.h"
#include "ascc/Machine/CoreModes.h"
#include "ascc/Machine/Mutexes.h"
#include "ascc/Machine/Operands.h"
#include "ascc/Machine/Queues.h"
#include "ascc/Machine/Repeats.h"
#include "ascc/Machine/Settings.h"

namespace ascc {

std::optional<Pipe> findCopyPipe(Memory From, Memory To);

template <typename Domain> class CrossLaneBuilder;

template <typename Domain> class Core {
public:
  using Word = typename Domain::Word;

  Core(Domain &D, const NpuTarget &Target, CoreKind Kind,
       const Layout &Variables)
      : D(&D), Target(&Target), Kind(Kind), Pipes(D),
        OnChip(D, Target, Variables), Control(*Target.Chip) {}

  // Defined in the headers that are named *Operations.h.
#define OPERATION(Name, Symbol, Unit)                                          \
  Word run(const abi::Name<Word> &Op, const Site *Where);
#include "ascc/ABI/Operations.def"

  /// Puts a whole vector function on the vector pipe, if this core has one.
  bool callVectorFunction(const Site *Where) {
    if (!checker(Where).isOnThisCore(Memory::UB))
      return false;
    Pipes.issue(instruction(Opcode::Call, Pipe::V, Where));
    return true;
  }

  void finish() {
    Pipes.finish();
    Locks.finish(*D);
  }

  CoreKind kind() const { return Kind; }
  PipeSet<Domain> &pipes() { return Pipes; }
  const PipeSet<Domain> &pipes() const { return Pipes; }
  const Buffers<Domain> &buffers() const { return OnChip; }
  const Queues<Domain> &queues() const { return Handovers; }
  const Mutexes &mutexes() const { return Locks; }
  const auto &settings() const { return Settings; }

  /// The state that operations set for later ones.
  struct Registers {
    abi::AtomicFunction Atomic = abi::AtomicFunction::None;
    ElementType AtomicType = ElementType::F32;
    EventPool Events;
    /// The live TPipe.
    const Site *PipeOrigin = nullptr;
    Word PipeAddress{};
    MaskRegister<Word> Mask;
    abi::SetScale<Word> Scale = {};
    /// The instruction that last wrote each abi::Result.
    std::array<std::pair<Stamp, const Site *>, 4> Producers = {};
    /// The addresses in the row registers, up to the last that was set.
    std::vector<std::optional<Word>> Rows;
  };
  const Registers &registers() const { return State; }
  const ControlRegister &control() const { return Control; }
  const CoreModes &modes() const { return Modes; }
  /// For the analysis, where paths meet or unknown code has run.
  void forgetMask() { State.Mask.Value = {}; }

private:
  static Instruction<Word> instruction(Opcode Does, Pipe On,
                                       const Site *Where) {
    Instruction<Word> I;
    I.Does = Does;
    I.On = On;
    I.Where = Where;
    return I;
  }
  OperandChecker<Domain> checker(const Site *Where) const {
    return {*D, *Target, Kind, OnChip, Where};
  }
  typename Queues<Domain>::Context context(const Site *Where) {
    return {*D, *Target, OnChip, Pipes, State.Events, Where};
  }

  bool checkRange(Word Value, int64_t Min, int64_t Max, std::string_view Name,
                  const Site *Where);
  /// Each(Index) returns false to end the loop, as does this.
  template <typename Function> bool forEachIndex(Word Count, Function Each);
  /// Calls Each(Dst, Src) for each round of the loops around a copy.
  template <typename Function>
  void forEachRound(const abi::Operand<Word> &Dst,
                    const abi::Operand<Word> &Src, Function Each);
  bool splitPadding(abi::NestedCopy<Word> Op, int FirstAxis, bool IsPadding,
                    const Site *Where);
  bool copyBox(abi::NestedCopy<Word> Op, bool IsFill, const Site *Where);
  void checkOverlap(const Instruction<Word> &I);
  /// Gives a write to global memory the atomic mode of the core.
  void applyAtomicMode(Instruction<Word> &I);
  void fillThroughUB(Instruction<Word> &Out);
  /// An API is about to use the UB that is kept for it.
  void useReserve(const Site *Where);
  void relyOn(CoreMode Mode, const Site *Where) {
    if constexpr (!Domain::IsStatic)
      if (!Modes[Mode].IsSet)
        D->relyOn(Mode, Where);
  }
  /// A mask that is given stays in the register.
  void keepMask(const abi::Mask<Word> &Given) {
    if (Given.Is == abi::MaskKind::Register)
      return;
    State.Mask.Value = Given;
    Modes.set(CoreMode::Mask);
  }
  /// The repeats that an instruction makes, NumLanes lanes wide.
  Passes<Word> passesOf(const abi::Mask<Word> &Given, Word Repeats,
                        int64_t NumLanes, const Site *Where);
  /// What every form that takes a count of elements leaves behind.
  void resetMask() {
    State.Mask = {};
    Modes.set(CoreMode::Mask);
    Modes.set(CoreMode::MaskMode);
  }
  Word pairsOf(Word Count, std::string_view Name, const Site *Where);
  template <typename Operation>
  bool checkMap(const Operation &Op, bool HasRepeats, const Site *Where);
  /// ShapeOf(N, ElementBytes) gives the bytes of the N-th operand.
  template <typename Operation, typename Function>
  bool describeMap(Instruction<Word> &I, const Operation &Op, Function ShapeOf);
  bool checkLanes(const abi::VectorRepeat<Word> &Op, Pass<Word> &P,
                  const Site *Where);
  void runLongRepeats(const abi::VectorRepeat<Word> &Op, const Site *Where);
  void issueTogether(const Instruction<Word> &First,
                     const Instruction<Word> &Last);
  bool addScale(Instruction<Word> &I);
  void checkApart(const Instruction<Word> &I, size_t Source);

  Passes<Word> passesOf(const abi::Sweep<Word> &Over, int64_t NumLanes,
                        const Site *Where);
  CrossLaneBuilder<Domain> crossLane(const Site *Where);
  /// The last vector instruction has written a result register.
  void produce(abi::Result Which, const Site *Where) {
    State.Producers[size_t(Which)] = {Pipes.lastIssued(Pipe::V), Where};
  }
  /// Reports that the product lacks What, unless it HasIt.
  bool checkSupport(bool HasIt, std::string_view What, const Site *Where);
  bool has(Feature F) const { return Target->Chip->has(F); }

  bool checkReduce(const abi::Reduce<Word> &Op, const Site *Where);
  void reduceAll(const abi::Reduce<Word> &Op, const Site *Where);
  bool checkMerge(const abi::Merge<Word> &Op, const Site *Where);

  bool addBeside(Instruction<Word> &I, const abi::Operand<Word> &Matrix,
                 int64_t Ratio, Word Start, const OperandUse<Word> &Use);
  bool addTarget(Instruction<Word> &I, std::optional<Access<Word>> &Remote,
                 const abi::Operand<Word> &Dst, const OperandUse<Word> &Use);
  bool issueTiles(abi::MoveTiles<Word> Op, Pipe On, bool IsFirst,
                  const Site *Where);
  bool checkUnitFlag(Instruction<Word> &I, Word UnitFlag);
  bool checkStore(const abi::Fixpipe<Word> &Op, const Site *Where);
  bool storeForOneCore(const abi::Fixpipe<Word> &Op, bool IsFirst,
                       const Site *Where);
  bool issueStore(const abi::Fixpipe<Word> &Op, int64_t Width, bool IsFirst,
                  const Site *Where);

  void checkFillValue(const abi::FillLocal<Word> &Op, const Site *Where);
  bool checkEvent(Pipe From, Pipe To, const Site *Where);
  bool checkFlag(Flag F, const Site *Where);
  bool checkPipe(Pipe P, const Site *Where);
  void useMailbox(Opcode Does, const abi::Operand<Word> &Workspace,
                  const CrossCoreMessage<Word> &Mail, const Site *Where);

  Domain *D;
  const NpuTarget *Target;
  CoreKind Kind;
  PipeSet<Domain> Pipes;
  Buffers<Domain> OnChip;
  Queues<Domain> Handovers;
  Mutexes Locks;
  Registers State;
  /// The ids that were still taken when their TPipe ended.
  EventPool EarlierEvents;
  /// These outlive a TPipe, and no rule depends on them.
  ControlRegister Control;
  CoreModes Modes;
  int64_t AddressRegister = 0;
  SettingValues<Word> Settings;
};

} // namespace ascc

#endif // ASCC_MACHINE_CORE_H
