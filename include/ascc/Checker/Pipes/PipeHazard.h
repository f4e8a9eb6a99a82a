//===- PipeHazard.h - The 'pipe-hazard' check -------------------*- C++ -*-===//

#ifndef ASCC_CHECKER_PIPES_PIPEHAZARD_H
#define ASCC_CHECKER_PIPES_PIPEHAZARD_H

#include "ascc/Checker/Pipes/AccessHistory.h"
#include <tuple>

namespace ascc::checker {

/// Reports conflicting accesses of one core that Hazards.h does not order.
class PipeHazardCheck final : public Observer {
public:
  PipeHazardCheck(ObservedCore &Core, const NpuTarget &Target, CoreKind Kind)
      : Core(Core), Target(Target), Kind(Kind) {}

  void endBlock() override;
  void before(const Instruction &I) override;
  void after(const Instruction &I) override;
  void remoteWrite(const Access &A, const Site *Where, const Clock &Known,
                   const Message &Writer) override;
  void findRaces(const Instruction &I,
                 std::vector<std::pair<Piece, Finding>> &Into) override;

private:
  /// Of the accesses that are alike in these, the last one to each byte stands
  /// for all: whatever waits for it has waited for the earlier ones.
  struct Group : AccessClass {
    Memory Where;
    bool HasPattern;

    bool operator==(const Group &) const = default;
  };
  struct History : AccessHistory {
    Group Of;
  };

  /// Two writes are a fault only if the second changes what the first wrote.
  struct Rewrite {
    Group Of;
    Stamp Earlier;
    Finding Hazard;
    Message Detail;
    /// What both write, and what it held in between.
    std::vector<Piece> Shared = {};
    std::string Bytes = {};
  };

  // The History of Hazards.h.
  template <typename Word, typename Kept>
  friend void ascc::checkHazards(const NpuTarget &, CoreKind,
                                 const ascc::Instruction<Word> &, Kept &);
  template <typename Function>
  void forEachPending(const Instruction &I, const Access &A, Function Each);
  bool sharesBuffer(const History &H, const Instruction &I,
                    const Access &A) const;
  bool mayOverlap(History &H, const Instruction &I, const Access &A) const;
  bool reportOverlap(History &H, const Instruction &I, const Access &A);
  void assumeOrder(Pipe Earlier, Pipe Later) {
    Core.assumeOrder(Earlier, Later);
  }

  /// Calls Each(Begin, End, PastAccess) for the bytes of A that a pipe has to
  /// wait for.
  template <typename Function>
  void forEachConflict(History &H, const Instruction &I, const Access &A,
                       Function Each) const;
  Finding describe(const History &H, const PastAccess &Old,
                   const Instruction &I, const Access &A,
                   const Location &At) const;
  std::vector<History> &historiesOf(Memory M) { return ByMemory[size_t(M)]; }
  bool isImplicit(const History &H, const Instruction &I,
                  const Access &A) const;
  bool mayConflict(const Instruction &I);
  void judgeRewrites(const Instruction &I);
  void checkUseAfterFill(const Instruction &I);
  void remember(const Instruction &I, const Access &A, uint64_t Count);

  ObservedCore &Core;
  const NpuTarget &Target;
  const CoreKind Kind;
  std::array<std::vector<History>, NumMemories> ByMemory;
  /// Those of the running instruction.
  std::vector<Rewrite> Rewrites;
  /// The last copy out of the staging area of Fill.
  std::optional<std::pair<Stamp, const Site *>> LastFill;
};

} // namespace ascc::checker

#endif // ASCC_CHECKER_PIPES_PIPEHAZARD_H
