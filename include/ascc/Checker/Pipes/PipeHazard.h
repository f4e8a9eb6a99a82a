//===- PipeHazard.h - The 'pipe-hazard' check -------------------*- C++ -*-===//

#ifndef ASCC_CHECKER_PIPES_PIPEHAZARD_H
#define ASCC_CHECKER_PIPES_PIPEHAZARD_H

#include "ascc/Checker/Observer.h"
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
  struct Past {
    uint64_t Count;
    const Site *Where;
    const char *Name;
    uint64_t Pattern;

    bool operator==(const Past &Other) const {
      return Count == Other.Count && Where == Other.Where &&
             Name == Other.Name && Pattern == Other.Pattern;
    }
  };

  /// Of the accesses that are alike in these, the last one to each byte stands
  /// for all: whatever waits for it has waited for the earlier ones.
  struct Group : AccessClass {
    Memory Where;
    bool HasPattern;

    bool operator==(const Group &) const = default;
  };
  struct Entry {
    int64_t Begin, End;
    Past By;
    /// A position in Shapes, unless it has all bytes in between, as most do.
    std::optional<uint32_t> Holes = std::nullopt;
  };
  struct History {
    Group Of;
    uint64_t Latest = 0;
    /// The same for each variable or buffer, by its id.
    std::vector<uint64_t> LatestByRegion = {};
    /// All of its bytes lie in between.
    int64_t Low = INT64_MAX, High = INT64_MIN;
    IntervalMap<Past> Bytes = {};
    /// The last stamp that Bytes has.
    uint64_t LatestInBytes = 0;
    /// What is not in Bytes yet, oldest first. Few accesses are ever looked up.
    std::vector<Entry> Deferred = {};
    std::vector<Shape<int64_t>> Shapes = {};

    void add(const Access &A, const Past &By);
    void addWithHoles(Entry New, const Shape<int64_t> &Own);
    template <typename Predicate>
    std::optional<Entry> takeOut(Predicate IsSame);
    void catchUp();
    /// False if nothing later than Ended lies in a range.
    bool mayHave(int64_t Begin, int64_t End, uint64_t Ended) const;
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

  /// Calls Each(Begin, End, Past) for the bytes of A that a pipe has to wait
  /// for.
  template <typename Function>
  void forEachConflict(History &H, const Instruction &I, const Access &A,
                       Function Each) const;
  Finding describe(const History &H, const Past &Old, const Instruction &I,
                   const Access &A, const Location &At) const;
  std::vector<History> &historiesOf(Memory M) { return ByMemory[size_t(M)]; }
  bool mayConflict(const Instruction &I);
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
