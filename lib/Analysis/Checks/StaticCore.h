//===- StaticCore.h - The machine, on paths with unknowns -------*- C++ -*-===//
//
// This is the Domain of Machine/Core.h in which a word is a term. One object
// serves every path of a run, one at a time.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LIB_ANALYSIS_CHECKS_STATICCORE_H
#define ASCC_LIB_ANALYSIS_CHECKS_STATICCORE_H

#include "Symbolic/Path.h"
#include "ascc/Machine/Hazards.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/MapVector.h"
#include <deque>

namespace ascc::analysis {

class Findings;
struct State;

/// An access that a later one may still conflict with.
struct PastAccess {
  Access<Term> What;
  Stamp When;
  const Site *Where;
  bool IsAtomic, IsElement;
  /// The bits that it writes or finds, if they repeat a value of PatternBytes.
  Term Pattern;
  int64_t PatternBytes;

  AccessClass kind() const {
    return {When.On, What.Writes, What.IsTensor, IsAtomic};
  }
};

/// What could be shown of the operands at one site, on every path.
struct Proof {
  bool IsAligned = true, IsInBounds = true, IsOrdered = true;
};

class StaticCore {
public:
  StaticCore(const NpuTarget &Target, Algebra &Terms, Findings &Found)
      : Target(Target), Terms(Terms), Found(Found) {}

  /// Makes S the path that the next operation runs on.
  void enter(State &S) {
    Current = &S;
    IsResultUnknown = false;
  }
  /// Whether the operation was cut short, so that its result means nothing.
  bool IsResultUnknown = false;
  /// Whether it is in a loop of which only the first iterations are followed.
  bool IsInOpenLoop = false;
  /// Whether it is in a loop that is only taken to run.
  bool IsInGuessedLoop = false;
  /// Whether later accesses are to be compared with this one.
  bool Remembers = true;
  bool ChecksOperands = true;
  /// Whether flags and queues may differ from what an input would make them.
  bool IsSurvey = false;
  bool ReadsTiling = false;

  /// If set, the findings about operands go there, and are not yet reported.
  std::vector<Finding> *Doubts = nullptr;
  /// Whether the operation is run only to see what goes there.
  bool IsTrial = false;

  /// If set, every operand is checked for what is proved of it.
  llvm::MapVector<const Site *, Proof> *Proofs = nullptr;
  /// The pointers through which the kernel writes global memory.
  llvm::DenseSet<const Atom *> Written;
  /// The event ids that the kernel uses.
  std::vector<Flag> UsedFlags;

  // The Domain.
  using Word = Term;
  static constexpr bool IsStatic = true;
  std::optional<int64_t> known(Word W) const {
    Range Bounds = boundsOf(W);
    return Bounds.isSingle() ? std::optional(Bounds.Min) : std::nullopt;
  }
  int64_t least(Word W) const { return boundsOf(W).Min; }
  int64_t greatest(Word W) const { return boundsOf(W).Max; }
  static int64_t constantPart(Word W) { return W.Constant; }
  std::optional<int64_t> remainder(Word W, int64_t N) const;
  Word roundUp(Word W, int64_t N) const {
    return roundDown(W + Word(N - 1), N);
  }
  Word roundDown(Word W, int64_t N) const {
    return N == 1 ? W : Terms.mask(W, -N);
  }
  Word divide(Word W, int64_t N) const { return Terms.quotient(W, Word(N)); }
  Word min(Word W, int64_t N) const { return Terms.minimum(W, Word(N)); }
  std::string show(Word W) const;

  static std::optional<Region<Word>> findAllocation(Word) {
    return std::nullopt;
  }
  bool checksOperands() const { return ChecksOperands; }
  bool isInVectorCode() const;
  void execute(const Instruction<Word> &I, Stamp When);
  Word update(const abi::UncachedAccess<Word> &) { return Terms.fresh(); }
  Word result(abi::Result) const { return Terms.fresh(); }
  void report(Finding F);
  void stop();
  void loseTrack(std::string_view What);

  /// How grave it is that an access reaches to End in a container of Size
  /// bytes, if one unknown in both makes that an overrun.
  std::optional<Severity> outgrows(Word End, Word Size) const;

  /// Reports an operand that no value of its unknowns can align.
  void checkOpenAlignment(const Access<Word> &A, int64_t Alignment,
                          const Site *Where);

  /// The part of a path that may give values to counts and offsets.
  Path unbiased(const State &S) const;

  /// Forgets the accesses that everything still to be issued comes after.
  void retireAccesses();

private:
  Range boundsOf(Word W) const {
    return W.isConstant() ? W.bounds() : boundsOnPath(W);
  }
  Range boundsOnPath(Word W) const;
  /// As boundsOf, but also cancels an unknown against its rounded self.
  Range relaxedBoundsOf(Word W) const;
  void checkWidening(const Instruction<Word> &I);
  class History;
  /// Drops the accesses that whatever waits for a new one has waited for too.
  void forgetImplied(const PastAccess &New,
                     std::vector<const PastAccess *> &Past) const;
  bool certainlyOverlap(const Access<Word> &A, const Access<Word> &B) const;
  bool overlapUnbiased(const Access<Word> &A, const Access<Word> &B) const;
  bool covers(const Access<Word> &Outer, const Access<Word> &Inner) const;
  bool mayHaveSameBits(const PastAccess &A, const PastAccess &B) const;
  void prove(const PastAccess &New, llvm::ArrayRef<const PastAccess *> Past);

  const NpuTarget &Target;
  Algebra &Terms;
  Findings &Found;
  State *Current = nullptr;
  std::deque<PastAccess> Accesses;
};

inline bool haveSameBytes(const Access<Term> &A, const Access<Term> &B) {
  return A.Address == B.Address && A.Where == B.Where &&
         A.Bytes.Mask == B.Bytes.Mask && A.Bytes.RunBytes == B.Bytes.RunBytes &&
         A.Bytes.Runs == B.Bytes.Runs &&
         (A.Bytes.Runs == Term(1) || A.Bytes.Stride == B.Bytes.Stride);
}

} // namespace ascc::analysis

#endif // ASCC_LIB_ANALYSIS_CHECKS_STATICCORE_H
