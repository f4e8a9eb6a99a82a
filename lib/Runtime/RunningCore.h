//===- RunningCore.h - A core of a launch, as a fiber -----------*- C++ -*-===//
//
// This is the Domain of Machine/Core.h in which every value is known.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LIB_RUNTIME_RUNNINGCORE_H
#define ASCC_LIB_RUNTIME_RUNNINGCORE_H

#include "Launch.h"
#include "OnChipMemory.h"
#include "ascc/Machine/Core.h"
#include <list>

namespace ascc::runtime {

class RunningCore {
public:
  RunningCore(Launch &Owner, int64_t Group, int64_t SubIndex, bool IsCube);

  /// The core whose fiber is running on this thread, if any.
  static RunningCore *current() { return Current; }
  /// Marks this thread as back in host code.
  static void leave() { Current = nullptr; }

  /// The body of the fiber.
  void runBlocks(int64_t Begin, int64_t End);

  // What the kernel calls.
  Core<RunningCore> &machine() { return *Model; }
  int64_t query(abi::Query What) const;
  char *base(Memory M) const { return Bases[size_t(M)]; }
  int64_t addressOf(const abi::Variable *V);
  unsigned *threadState() { return ThreadState.data(); }
  void configureThreads(const abi::Extent3 &Count) { Threads = Count; }
  void callVectorFunction(const abi::Kernel &Function, const void *Arguments,
                          const Site *Where);
  void print(std::string_view Text);
  /// Counts one step of a loop that may be waiting for another core.
  void poll() {
    if (++Steps % StepsPerTurn == 0)
      yield();
  }

  // What the launch reads.
  Launch &Owner;
  const int64_t Group, SubIndex;
  const bool IsCube;
  std::string name() const;
  const std::string &output() const { return Output; }
  const auto &findings() const { return Findings; }
  const Site *waitingAt() const { return WaitingAt; }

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
  static Word min(Word W, int64_t N) { return std::min(W, N); }
  static std::string show(Word W) { return std::to_string(W); }

  std::optional<Region<Word>> findAllocation(Word Address) const {
    const Allocation *A = Owner.Allocations->find(Address);
    return A ? std::optional(A->Data) : std::nullopt;
  }
  bool checksOperands() const { return ChecksOperands; }
  void execute(const Instruction<Word> &I, Stamp);
  void syncAll(bool VectorOnly, Word Cores, const Site *Where);
  void report(Finding F);
  [[noreturn]] void stop();
  [[noreturn]] void loseTrack(std::string_view) { stop(); }

private:
  static constexpr uint64_t StepsPerTurn = 4096;

  struct VectorCall {
    const abi::Kernel *Function;
    abi::Extent3 Threads;
    std::vector<char> Storage;
    const void *Arguments;
  };

  char *pointerTo(const Access<Word> &A) const {
    return runtime::pointerTo(runtime::addressOf(base(A.Where)) + A.Address);
  }
  void copy(const Instruction<Word> &I) const;
  void runVectorCall();
  void yield();
  template <typename Switch> void switchAway(Switch &&Away);

  static thread_local RunningCore *Current;

  const bool ChecksOperands;
  OnChipMemory Memories;
  std::array<char *, NumMemories> Bases = {};
  int64_t Block = 0;
  std::optional<Core<RunningCore>> Model;
  abi::Extent3 Threads = {};
  std::array<unsigned, 12> ThreadState = {};
  /// The vector functions that wait in PIPE_V, oldest first.
  std::list<VectorCall> VectorCalls;
  bool IsInVectorFunction = false;
  uint64_t Steps = 0;

  /// How often this core has reached each kind of SyncAll.
  std::array<std::atomic<uint64_t>, 3> Arrivals = {};
  const Site *WaitingAt = nullptr;

  std::string Output;
  /// Each with the words for who was running.
  std::vector<std::pair<Finding, std::string>> Findings;
};

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_RUNNINGCORE_H
