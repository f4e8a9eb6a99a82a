//===- RunningCore.h - A core of a launch, as a fiber -----------*- C++ -*-===//
//
// This is the Domain of Machine/Core.h in which every value is known.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LIB_RUNTIME_CORE_RUNNINGCORE_H
#define ASCC_LIB_RUNTIME_CORE_RUNNINGCORE_H

#include "CoreChecks.h"
#include "DebuggerView.h"
#include "LeftModes.h"
#include "Memory/ExposedTensors.h"
#include "Memory/OnChipMemory.h"
#include "OperandResolver.h"
#include "Process/Options.h"
#include "ReadAhead.h"
#include "Simt/SimtUnit.h"
#include "Units/Execute.h"
#include "ascc/Checker/Data/PlainAccesses.h"

#include "Core/RegisterUnit.h"
#include "ascc/Checker/Report.h"
#include "ascc/Machine/Core.h"
#include <list>
#include <set>

namespace ascc::runtime {

class RunningCore final : public CoreIndex, public ThreadHost {
public:
  RunningCore(LaunchState &Owner, CoreIndex Index, size_t TraceRoom);

  /// The core whose fiber is running on this thread, if any.
  static RunningCore *current() { return Current; }
  /// The same, for code that cannot do without one.
  static RunningCore &running() {
    if (!Current)
      exitOutsideLaunch();
    return *Current;
  }
  [[noreturn]] static void exitOutsideLaunch();

  /// The body of the fiber.
  void runBlocks(int64_t Begin, int64_t End);

  // What the kernel calls.
  Core<RunningCore> &machine() {
    IsModelFresh = false;
    return *Model;
  }
  const Core<RunningCore> &model() const { return *Model; }
  int64_t query(abi::Query What) const;
  char *base(Memory M) const { return pointerTo(Bases[size_t(M)]); }
  int64_t addressOf(const abi::Variable *V);
  void configureThreads(const abi::Extent3 &Count) { ThreadCounts = Count; }
  void callVectorFunction(const abi::Kernel &Function, const void *Arguments,
                          const Site *Where);
  /// Returns false if this core cannot run the scope.
  bool enterVectorScope(const Site *Where);
  void leaveVectorScope();
  RegisterUnit &registers() { return Registers; }
  void print(std::string_view Text);
  void poll() override {
    if (++Steps % StepsPerTurn == 0)
      yield();
  }
  /// As poll, for a loop that may be waiting for the SIMT threads of this core.
  void pollThreads();
  void pauseIfIdle(const Site *Where) override;
  void controlCache(abi::CacheAction Action, int64_t Address,
                    const Site *Where);
  void useCounters(const abi::Operand<int64_t> &Counters, int64_t Bytes,
                   const Site *Where);
  const Site &siteIn(const Site *Where, const Site *Caller) {
    return RecentSites.find(Owner.Sites, Where, Caller);
  }
  const abi::PlainAccess &accessIn(const abi::PlainAccess *What,
                                   const Site *Caller) {
    return RecentAccesses.find(Owner.Sites, What, Caller);
  }
  /// The call of the vector function that is running.
  const Site *vectorCaller() const { return VectorCalls.front().Where; }
  /// The allocation that an address is in or next to, if any.
  const Allocation *allocationAt(int64_t Address) const;
  /// Whether a plain pointer is to something that a kernel has of its own.
  bool isPrivate(int64_t Address) const;
  checker::PlainAccesses &plainAccesses() { return Plain; }

  CoreChecks &checks() { return Checks; }

  int &userTag(int64_t Address);
  void *blockLocal(const char *Variable, size_t Bytes) {
    return BlockLocals.try_emplace(Variable, Variable, Variable + Bytes)
        .first->second.data();
  }
  const void *intern(std::string_view Bytes) {
    return Kept.emplace(Bytes).first->data();
  }
  /// A site that lasts as long as the launch.
  const Site *keep(const Site &Where) { return &CrashSite.emplace(Where); }

  SimtUnit Threads{*this};
  ExposedTensors Tensors;
  DebuggerView Debugger;
  ReadAhead NextTiles;

  // What the launch reads.
  LaunchState &Owner;
  Message name(int64_t OfBlock) const { return Owner.nameOf(*this, OfBlock); }
  Message name() const { return name(Block); }
  int64_t block() const override { return Block; }
  const LeftModes &leftModes() const { return Left; }
  const std::vector<checker::Report> &findings() const { return Findings; }
  const CoreChecks &checks() const { return Checks; }
  const Site *waitingAt() const { return WaitingAt; }
  bool waitsAtBarrier() const { return WaitingScope < SyncScope::SameKind; }
  bool waitsByPolling() const { return WaitingAt && IsPolling; }
  const checker::CoreOrder &order() const { return Order; }

  // What the checks and the threads see. CoreObservation.cpp has most of it.

  const Clock &knownTo(Pipe P) const override;
  Stamp earliestAlike(Pipe P) const override;
  void assumeOrder(Pipe Earlier, Pipe Later) override;
  void hear(Pipe P) override { machine().pipes().hear(P); }
  Clock vouch(Pipe P) override { return machine().pipes().vouch(P); }
  checker::Location locationOf(const checker::Access &A,
                               int64_t Address) const override;
  checker::Location locationInUB(int64_t Offset) const override;
  char *hostAddress(Memory M, int64_t Address) const override;
  const checker::ByteSet *unwrittenAround(int64_t Address) const override;
  void forEachLocked(
      int64_t Begin, int64_t End,
      const std::function<void(int64_t, int64_t)> &Each) const override;
  const std::vector<Flow> &flowsOf(const checker::Instruction &I) override;
  void reportAccess(Finding F, Message Detail) override;
  bool hasRunThreads() const override { return Threads.log(); }
  const abi::WaitingLoop *waitingLoop() const override { return Polls.loop(); }
  const Site *kernelSite() const override { return Owner.Kernel.Declared; }
  int64_t tagOffset(int64_t Offset) const override;
  std::optional<checker::Operand> operandAt(Memory Space,
                                            int64_t Address) const override;
  checker::Access accessOf(const checker::Operand &O,
                           const checker::OperandUse &Use) const override;
  std::optional<checker::Access> admit(const checker::Operand &O,
                                       const checker::OperandUse &Use,
                                       const Site *Where) override;
  std::optional<checker::Access> admitAtomic(const checker::Operand &O,
                                             int64_t Bytes,
                                             const Site *Where) override;
  std::optional<checker::AllocationId>
  allocationIdAt(int64_t Address) const override;
  void announce(checker::Instruction I) override;
  void announceStore(const checker::Operand &Element,
                     const Site *Where) override;
  std::unique_ptr<checker::ThreadChecks>
  makeThreadChecks(const checker::ThreadMemory &Reach,
                   abi::ThreadState &State) override;

  // The Domain.
  using Word = int64_t;
  static constexpr bool IsStatic = false;

  static std::optional<int64_t> known(Word W) { return W; }
  static int64_t least(Word W) { return W; }
  static int64_t greatest(Word W) { return W; }
  static int64_t constantPart(Word W) { return W; }
  std::optional<int64_t> remainder(Word W, int64_t N) const {
    // On the device, an array of the host's would be as aligned as any other.
    const Piece *Lent = W & (N - 1) ? Owner.Lines.lentAround(W) : nullptr;
    return (W - (Lent ? Lent->first : 0)) & (N - 1);
  }
  static Word roundUp(Word W, int64_t N) { return (W + N - 1) & -N; }
  static Word roundDown(Word W, int64_t N) { return W & -N; }
  static Word divide(Word W, int64_t N) { return W / N; }
  static Word min(Word W, int64_t N) { return std::min(W, N); }
  static Word show(Word W) { return W; }

  std::optional<Region<Word>> findAllocation(Word Address) const override {
    const Allocation *A = allocationAt(Address);
    if (!A && !Owner.Lines.Lent.empty())
      return findOverrun(Address);
    return A && !A->IsFreed ? std::optional(A->Data) : std::nullopt;
  }
  bool checksOperands() const override { return Chosen.Checks; }
  bool waives(Rule R) const override { return Chosen.waives(R); }
  bool isInVectorCode() const {
    return IsInVectorFunction || Registers.isActive();
  }
  // CoreMemory.cpp
  bool isHarmless(const Access<Word> &A) const;
  bool checkHostMemory(const Access<Word> &A, const Site *Where);
  abi::Operand<Word> withTensor(const abi::Operand<Word> &O) const {
    return Tensors.resolve(O);
  }
  void relyOn(CoreMode Mode, const Site *Where);
  void reserve(Memory M, Word End) { Memories.markUsed(M, End); }
  bool watches(Flag F) const { return Checks.watches(F); }
  void synchronise(const Instruction<Word> &I) {
    Checks.tell(&checker::Observer::synchronise, I);
  }
  void execute(const Instruction<Word> &I, Stamp);
  Word result(abi::Result Which) { return CrossLanes.result(Which); }
  Word update(const abi::UncachedAccess<Word> &Op);
  bool dump(const abi::Dump<Word> &Op, const Access<Word> &Src);
  void send(const Instruction<Word> &I, const Clock &Ended);
  const Clock *receive(const Instruction<Word> &I);
  bool runsAllBlocksAtOnce() const { return Owner.Blocks <= Owner.Groups; }
  // MatmulBlocks.cpp
  void multiply(OpContext<RunningCore> &C, const abi::Matmul<Word> &Op);
  /// Whether a vector function has begun, and keeps PIPE_V from going on.
  bool isCallOpen() const { return Threads.areSuspended(); }
  void continueCall();
  void waitForAny(const std::vector<const Instruction<Word> *> &Awaited);
  void report(Finding F, const Message &Detail = {}) override;
  [[noreturn]] void stop() override;
  [[noreturn]] void loseTrack(std::string_view) { stop(); }

private:
  static constexpr uint64_t StepsPerTurn = 4096;
  /// So many steps without a result are taken for waiting.
  static constexpr uint64_t StepsOfWaiting = 32 * StepsPerTurn;

  struct VectorCall {
    /// Null for a __VEC_SCOPE__, which is part of its caller's code.
    const abi::Kernel *Function;
    abi::Extent3 Threads;
    std::vector<char> Storage;
    const void *Arguments;
    const Site *Where;
    VectorSettings Settings;
  };

  void beginBlock();
  void poisonMemories();
  void record(Finding F, const Message &Detail);
  void perform(const Instruction<Word> &I);
  bool bypassesCache(const Access<Word> &Dst) const;
  void copy(const Instruction<Word> &I);
  const abi::Entries &entriesOf(const abi::Kernel &Code) const {
    return Chosen.Checks ? Code.Checked : Code.Unchecked;
  }

  std::optional<Region<Word>> findOverrun(Word Address) const;
  bool isStatic(int64_t Address, bool HasToBeConstant) const;

  // VectorCalls.cpp
  VectorSettings vectorSettings() const;
  void runVectorCall();
  void giveThreadsTurn();
  void leaveVectorCall();
  // CoreSync.cpp
  SyncingCore forSync() const { return {*this, Order}; }
  void bufferRemoteWrite(const Instruction<Word> &I);
  void publishRemoteWrites(const Clock &Ended);
  void applyRemoteWrites();
  void requireAllBlocks(const Site *Where);
  void yield();
  void shareWork();
  /// Away lets other fibers run.
  void switchAway(const std::function<void()> &Away);

  static void makeCurrent(RunningCore *Next);
  static constinit thread_local RunningCore *Current;

  const Options &Chosen = options();
  OnChipMemory Memories;
  MemoryBases Bases = {};
  int64_t Block = 0, StackBase = 0;
  std::optional<Core<RunningCore>> Model;
  /// Most blocks of pure SIMT never use it, and take less time than a new one.
  bool IsModelFresh = false;
  abi::Extent3 ThreadCounts = {};
  /// The vector functions that wait in PIPE_V, oldest first.
  std::list<VectorCall> VectorCalls;
  bool IsInVectorFunction = false;
  uint64_t Steps = 0, Reads = 0, LastResult = 0;
  checker::CoreOrder Order;
  /// What no send has vouched for yet.
  std::vector<RemoteWrite> UnpublishedWrites;
  CoreChecks Checks;
  checker::PlainAccesses Plain{*this};
  RegisterUnit Registers{*this, Checks.Registers};
  CrossLaneUnit CrossLanes{Owner.Target};
  OperandResolver Resolver{*this, CrossLanes};

  LeftModes Left{IsCube, size_t(Owner.numberOf(*this))};
  SiteCache<Site> RecentSites;
  SiteCache<abi::PlainAccess> RecentAccesses;
  mutable std::array<const Allocation *, 8> RecentAllocations = {};
  mutable size_t NumLookups = 0;

  const Site *WaitingAt = nullptr;
  bool IsPolling = false;
  /// The launch's count of work, when this core's last round began.
  uint64_t WorkSeen = 0;
  SyncScope WaitingScope = SyncScope::AllCores;

  /// By the address of their buffer.
  std::map<int64_t, int> UserTags;
  std::set<std::string> Kept;
  std::map<const void *, std::vector<char>> BlockLocals;
  /// The addresses of the Matmul objects that have made sums.
  std::vector<int64_t> MatmulObjects;

  bool IsAtLineStart = true;
  std::vector<checker::Report> Findings;
  /// The last finding if its rule is off; it is told if the core cannot go on.
  std::optional<Finding> Waived;
  std::optional<Site> CrashSite;
};

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_CORE_RUNNINGCORE_H
