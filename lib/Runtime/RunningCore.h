//===- RunningCore.h - A core of a launch, as a fiber -----------*- C++ -*-===//
//
// This is the Domain of Machine/Core.h in which every value is known.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LIB_RUNTIME_RUNNINGCORE_H
#define ASCC_LIB_RUNTIME_RUNNINGCORE_H

#include "CoreWatch.h"
#include "CrossLaneUnit.h"
#include "Execute.h"
#include "ExposedTensors.h"
#include "Launch.h"
#include "LeftModes.h"
#include "OnChipMemory.h"
#include "Options.h"
#include "PlainAccesses.h"
#include "Polling.h"
#include "RunningThreads.h"
#include "ascc/Checker/Report.h"
#include "ascc/Machine/Core.h"
#include <list>
#include <set>

namespace ascc::runtime {

class RunningCore {
public:
  RunningCore(Launch &Owner, int64_t Group, int64_t SubIndex, bool IsCube,
              size_t TraceRoom);

  /// The core whose fiber is running on this thread, if any.
  static RunningCore *current() { return Current; }
  /// The same, for code that cannot do without one.
  static RunningCore &running();

  /// The body of the fiber.
  void runBlocks(int64_t Begin, int64_t End);

  // What the kernel calls.
  Core<RunningCore> &machine() {
    IsModelFresh = false;
    return *Model;
  }
  int64_t query(abi::Query What) const;
  char *base(Memory M) const { return pointerTo(Bases[size_t(M)]); }
  int64_t addressOf(const abi::Variable *V);
  void configureThreads(const abi::Extent3 &Count) { ThreadCounts = Count; }
  void callVectorFunction(const abi::Kernel &Function, const void *Arguments,
                          const Site *Where);
  void print(std::string_view Text);
  /// Counts one step of a loop that may be waiting for another core.
  void poll() {
    if (++Steps % StepsPerTurn == 0)
      yield();
  }
  /// The same, for one that may be waiting for the SIMT threads of this core.
  void pollThreads();
  /// Lets others run, or waits for them, if this core has been polling in vain
  /// at a place.
  void pauseIfIdle(const Site *Where);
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
  PlainAccesses &plainAccesses() { return Plain; }
  /// Shows the checks a load or store that the kernel has made.
  void announce(Instruction<int64_t> I);
  CoreWatch &watch() { return Watch; }
  CrossLaneUnit &crossLanes() { return CrossLanes; }
  int &userTag(int64_t Address);
  const void *intern(std::string_view Bytes) {
    return Kept.emplace(Bytes).first->data();
  }
  /// A site that lasts as long as the launch.
  const Site *keep(const Site &Where) { return &CrashSite.emplace(Where); }

  RunningThreads Threads{*this};
  Polling Polls;
  ExposedTensors Tensors;

  // What the launch reads.
  Launch &Owner;
  const int64_t Group, SubIndex;
  const bool IsCube;
  Message name(int64_t OfBlock) const;
  Message name() const { return name(Block); }
  int64_t block() const { return Block; }
  const LeftModes &leftModes() const { return Left; }
  const std::vector<checker::Report> &findings() const { return Findings; }
  const CoreWatch &watch() const { return Watch; }
  const Site *waitingAt() const { return WaitingAt; }
  bool waitsAtBarrier() const { return WaitingAmong < Audience::SameKind; }
  bool waitsByPolling() const { return WaitingAt && IsPolling; }
  const checker::CoreOrder &order() const { return Order; }
  checker::CoreOrder &order() { return Order; }

  // The Domain.
  using Word = int64_t;
  static constexpr bool IsStatic = false;
  static std::optional<int64_t> known(Word W) { return W; }
  static int64_t least(Word W) { return W; }
  static int64_t greatest(Word W) { return W; }
  static int64_t constantPart(Word W) { return W; }
  static std::optional<int64_t> remainder(Word W, int64_t N) {
    return W & (N - 1);
  }
  static Word roundUp(Word W, int64_t N) { return (W + N - 1) & -N; }
  static Word roundDown(Word W, int64_t N) { return W & -N; }
  static Word divide(Word W, int64_t N) { return W / N; }
  static Word min(Word W, int64_t N) { return std::min(W, N); }
  static Word show(Word W) { return W; }

  std::optional<Region<Word>> findAllocation(Word Address) const {
    const Allocation *A = allocationAt(Address);
    return A && !A->IsFreed ? std::optional(A->Data) : std::nullopt;
  }
  bool checksOperands() const { return Chosen.Checks; }
  bool waives(Rule R) const { return Chosen.waives(R); }
  // CoreMemory.cpp
  bool isHarmless(const Access<Word> &A) const;
  bool checkHostMemory(const Access<Word> &A, const Site *Where);
  abi::Operand<Word> withTensor(const abi::Operand<Word> &O) const {
    return Tensors.resolve(O);
  }
  void relyOn(CoreMode Mode, const Site *Where);
  void reserve(Memory M, Word End) { Memories.markUsed(M, End); }
  void synchronise(const Instruction<Word> &I) {
    Watch.tell(&checker::Observer::synchronise, I);
  }
  void execute(const Instruction<Word> &I, Stamp);
  Word result(abi::Result Which) { return CrossLanes.result(Which); }
  Word update(const abi::UncachedAccess<Word> &Op);
  bool dump(const abi::Dump<Word> &Op, const Access<Word> &Src);
  void send(const Instruction<Word> &I, const Clock &Ended);
  const Clock *receive(const Instruction<Word> &I);
  /// Whether a vector function has begun, and keeps PIPE_V from going on.
  bool isCallOpen() const { return Threads.areSuspended(); }
  void continueCall();
  void waitForAny(const std::vector<const Instruction<Word> *> &Awaited);
  /// Detail says more about the access, as in "at offset 64 of UB".
  void report(Finding F, const Message &Detail = {});
  [[noreturn]] void stop();
  [[noreturn]] void loseTrack(std::string_view) { stop(); }

private:
  static constexpr uint64_t StepsPerTurn = 4096;
  /// So many steps without a result are taken for waiting.
  static constexpr uint64_t StepsOfWaiting = 32 * StepsPerTurn;

  struct VectorCall {
    const abi::Kernel *Function;
    abi::Extent3 Threads;
    std::vector<char> Storage;
    const void *Arguments;
    const Site *Where;
    bool SaturatesByInstruction = false;
  };

  void beginBlock();
  void record(Finding F, const Message &Detail);
  void perform(const Instruction<Word> &I);
  const abi::Entries &entriesOf(const abi::Kernel &Code) const {
    return Chosen.Checks ? Code.Checked : Code.Unchecked;
  }
  void runVectorCall();
  bool isStatic(int64_t Address, bool HasToBeConstant) const;
  void giveThreadsTurn();
  void leaveVectorCall();
  // Parcels.cpp
  void wrapParcel(const Instruction<Word> &I);
  void postParcels(const Clock &Ended);
  void openParcels();
  void requireAllBlocks(const Site *Where);
  void yield();
  void shareWork();
  template <typename Switch> void switchAway(Switch &&Away);

  static thread_local RunningCore *Current;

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
  std::vector<Parcel> Outbox;
  CoreWatch Watch;
  PlainAccesses Plain{*this};
  CrossLaneUnit CrossLanes{*this};

  LeftModes Left{IsCube, size_t(query(abi::Query::CoreId))};
  SiteCache<Site> RecentSites;
  SiteCache<abi::PlainAccess> RecentAccesses;
  mutable std::array<const Allocation *, 8> RecentAllocations = {};
  mutable size_t NumLookups = 0;

  const Site *WaitingAt = nullptr;
  bool IsPolling = false;
  /// The launch's count of work, when this core's last round began.
  uint64_t WorkSeen = 0;
  Audience WaitingAmong = Audience::AllCores;

  /// By the address of their buffer.
  std::map<int64_t, int> UserTags;
  std::set<std::string> Kept;

  bool IsAtLineStart = true;
  std::vector<checker::Report> Findings;
  /// The last finding if its rule is off; it is told if the core cannot go on.
  std::optional<Finding> Waived;
  std::optional<Site> CrashSite;
};

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_RUNNINGCORE_H
