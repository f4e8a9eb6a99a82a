//===- Uninit.h - The 'uninit' check ----------------------------*- C++ -*-===//
//
// A byte counts as never written if no instruction has given it a value and it
// still holds poison. The second half covers the plain stores that no observer
// sees; to keep it true, a result that is computed from poison becomes poison.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_CHECKER_DATA_UNINIT_H
#define ASCC_CHECKER_DATA_UNINIT_H

#include "ascc/Checker/Observer.h"

namespace ascc::checker {

class UninitCheck final : public Observer {
public:
  explicit UninitCheck(ObservedCore &Core) : Core(Core) {}

  void beginBlock(int64_t Block) override;
  void endBlock() override { settleStore(); }
  void before(const Instruction &I) override;
  void after(const Instruction &I) override;

  /// Bytes of UB have come to the end of their life.
  void forget(int64_t Begin, int64_t End);

  /// Whether the block has loaded never-written data into a register.
  bool hasLoaded() const { return Loaded.has_value(); }
  /// Reports a use of that data.
  void reportUse(const Site *Where, Fault Use) {
    reportUse(Where, std::move(Use), *Loaded);
  }

  // For vector registers, whose lanes the runtime follows itself.

  /// A position in Origins, or Untouched.
  using OriginId = int;

  /// Calls Each for the never-written bytes of a load.
  void findUnwritten(const Instruction &I,
                     const std::function<void(Piece, OriginId)> &Each);
  /// For lanes that are as bad as never written, for the reason in a note.
  OriginId addOrigin(const Site *Where, Message Reason);
  /// For lanes that break a rule, which is reported if they come to be used.
  OriginId addOrigin(const Finding &Cause);
  void markWritten(Piece InUB) {
    Unwritten[size_t(Memory::UB)].erase(InUB.first, InUB.second);
  }
  void markUnwritten(Piece InUB, OriginId From);
  void reportUse(const Site *Where, Fault Use, OriginId From);

private:
  /// The first read of never-written bytes, or what left them as padding or
  /// scratch.
  struct Origin {
    const Site *Where;
    Location From;
    bool IsPadding, IsScratch;
    /// As in addOrigin.
    Message Reason = {};
    std::optional<Finding> Cause = std::nullopt;

    Message describe() const;
  };

  static constexpr OriginId Untouched = -1;

  struct Taint {
    int64_t Begin, End;
    OriginId From;
    /// If not, only the poison that lands there shows which bytes are bad.
    bool IsCertain = true;
  };

  OriginId originOf(const Instruction &I, const Access &A, int64_t Address,
                    bool IsPadding = false);
  /// Calls Each(Begin, End, OriginId) for the never-written bytes of a range.
  template <typename Function>
  void forEachUnwritten(const Instruction &I, const Access &A, int64_t Begin,
                        int64_t End, Function Each);
  bool mayBeUnwritten(const Access &A) const;
  void followCopy(const Instruction &I);
  void followPadding(const Instruction &I);
  void followVector(const Instruction &I);
  void followCrossLane(const Instruction &I);
  void followFlow(const Instruction &I, const Flow &F);
  void followCube(const Instruction &I);
  void followHighLevel(const Instruction &I);
  void checkAccumulator(const Instruction &I);
  void followScalar(const Instruction &I);
  void settleStore() {
    if (PendingStore)
      settlePendingStore();
  }
  void settlePendingStore();
  void store(const Instruction &I, bool Poisons);
  void report(const Instruction &I, const Taint &T, bool IsAccumulator);

  ObservedCore &Core;
  std::array<IntervalMap<OriginId>, NumMemories> Unwritten;
  /// Whether any of those differs from what a block starts with.
  bool HasChanged = true;
  std::vector<Origin> Origins;
  /// What the running instruction is going to spoil of its destination.
  std::vector<Taint> Taints;
  /// The last never-written data that the scalar unit has loaded.
  std::optional<OriginId> Loaded;
  /// A scalar store since then, whose value is not in memory yet.
  std::optional<Instruction> PendingStore;
};

} // namespace ascc::checker

#endif // ASCC_CHECKER_DATA_UNINIT_H
