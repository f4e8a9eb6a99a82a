//===- Path.h - What a path has assumed about the unknowns ------*- C++ -*-===//
//
// Intervals decide most branches. Before the analysis follows one that they do
// not, it finds values of the unknowns that really lead there: a witness. So a
// path that no input can take is not reported on.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LIB_ANALYSIS_SYMBOLIC_PATH_H
#define ASCC_LIB_ANALYSIS_SYMBOLIC_PATH_H

#include "Witness.h"
#include <deque>
#include <memory>

namespace llvm {
class Instruction;
} // namespace llvm

namespace ascc::analysis {

struct Assumption {
  /// 1 on this path.
  Term Condition;
  /// The bounds that follow, of primitive sums.
  llvm::SmallVector<std::pair<const Sum *, Range>, 2> Facts = {};
  /// The other side of the same branch; null for what a merge has left.
  Assumption *Sibling = nullptr;
  /// The other side was not followed to the end, and this path stands in for
  /// it. The condition still binds the witness, but is no longer a fact.
  bool IsSoft = false;
  /// No input was found for the other side, so this tells no paths apart.
  bool IsImplied = false;
  /// It was made in a loop. Going through the iterations one by one tries each
  /// small count in turn, which shows nothing about the counts that occur.
  bool IsInLoop = false;
  /// It decides whether a loop goes on.
  bool IsLoopTest = false;
  /// Whether a path with this assumption has moved data or used a flag.
  bool DidWork = false;
  /// Null unless a branch of the user's code made it.
  const llvm::Instruction *Branch = nullptr;
};

class Path {
public:
  /// Owns the assumptions of all paths.
  using Pool = std::deque<Assumption>;

  Range boundsOf(Term T) const {
    return T.origins() & Constrained
               ? refine(*T.Unknown, 0) + Range{T.Constant, T.Constant}
               : T.bounds();
  }
  /// The term with the choices made that this path decides.
  Term resolve(Term T) const { return simplify(T, /*PinsValues=*/true); }
  /// The same, but an unknown stays one even if the path leaves it one value.
  Term choose(Term T) const { return simplify(T, /*PinsValues=*/false); }

  /// A witness of this path for which the condition holds too.
  std::optional<Witness> findWitness(Term Condition, bool HonourSoft,
                                     Patience Limit = Patience::Full) const;
  static Assumption &assumptionOf(Pool &All, Term Condition);
  void assume(Assumption &A, Witness Found);
  /// Takes a condition for a fact, without looking for a witness of it.
  void takeForGranted(Pool &All, Term Condition);
  /// This path with only what the kernel has tested outside its loops.
  Path stated() const;

  /// Lets the sibling of the last assumption about these unknowns stand in for
  /// this path, which is not followed any further.
  void abandon(Origins About) const;
  /// Makes this the path of either. Returns what is 1 where this one applied.
  Term merge(const Path &Other, Pool &All, Algebra &Terms);

  llvm::ArrayRef<Assumption *> assumptions() const { return Assumed; }
  const Witness &witness() const { return Example; }
  /// Whether it rests on more than assumptions() has.
  bool hasForgotten() const { return HasForgotten; }

  /// Beyond this the oldest are forgotten, so that no branch costs more.
  static constexpr size_t MaxAssumptions = 160;

private:
  Range refine(const Sum &S, unsigned Depth) const;
  Term simplify(Term T, bool PinsValues) const;
  Term simplify(const Sum &S, bool PinsValues) const;

  /// What follows from the assumptions, as far as it has been asked for.
  struct Conclusions {
    /// How many assumptions had become soft by then.
    uint64_t Softened;
    llvm::DenseMap<const Sum *, Range> Facts;
    /// Bounds, and how deep in a term they were asked for.
    llvm::DenseMap<const Sum *, std::pair<Range, unsigned>> Refined;
    std::array<llvm::DenseMap<const Sum *, Term>, 2> Simplified;
  };
  Conclusions &conclusions() const;

  llvm::SmallVector<Assumption *, 8> Assumed;
  Origins Constrained = 0;
  /// Copies of a path share this until their assumptions change.
  mutable std::shared_ptr<Conclusions> Concluded;
  Witness Example;
  bool HasForgotten = false;
};

} // namespace ascc::analysis

#endif // ASCC_LIB_ANALYSIS_SYMBOLIC_PATH_H
