//===- Progressions.h - Values that go evenly through a loop ----*- C++ -*-===//

#ifndef ASCC_LIB_LOWERING_SIMT_PROGRESSIONS_H
#define ASCC_LIB_LOWERING_SIMT_PROGRESSIONS_H

#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Transforms/Utils/ScalarEvolutionExpander.h"

namespace ascc {

/// A value that is 'Start + Step * iteration + RowStep * row'.
struct Progression {
  const llvm::SCEV *Start, *Step, *RowStep;
};

/// Describes the values of an innermost loop, or of a nest of two whose outer
/// iterations are the rows. It may make assumptions, such as that an index does
/// not wrap, which the code then tests before the nest.
class Progressions {
public:
  /// Outer is Inner if there are no rows.
  Progressions(llvm::Loop &Outer, llvm::Loop &Inner,
               llvm::ScalarEvolution &Evolution);

  /// The numbers of the last iteration and of the last row.
  const llvm::SCEV *const LastIteration, *const LastRow;
  bool areCountsKnown() const;
  bool isKnownAtStart(const llvm::SCEV *S) const;

  std::optional<Progression> of(llvm::Value *V);
  std::optional<Progression> of(const llvm::SCEV *S);
  /// Assumes that a condition has one outcome throughout. Returns false if that
  /// cannot be tested beforehand.
  bool assume(llvm::Value *Condition, bool Outcome);

  /// These emit code in the preheader.
  llvm::Value *expand(const llvm::SCEV *S);
  /// The result means something only if the counts have at most 31 bits.
  llvm::Value *emitAssumptions();

private:
  struct Comparison {
    llvm::ICmpInst::Predicate Holds;
    const llvm::SCEV *Left, *Right;
  };

  std::optional<Progression> ofProduct(const llvm::SCEVMulExpr &Product);
  Progression sumOf(const Progression &A, const Progression &B) const;
  Progression scale(const Progression &P, const llvm::SCEV *Factor) const;
  Progression widen(const Progression &Narrow, bool IsSigned);
  void assumeThroughout(const Progression &Wide,
                        llvm::ICmpInst::Predicate Holds,
                        const llvm::APInt &Bound);

  llvm::Loop &Outer, &Inner;
  llvm::ScalarEvolution &Evolution;
  llvm::SCEVExpander Expander;
  llvm::Instruction &Start;
  llvm::SmallVector<Comparison> Assumptions;
};

} // namespace ascc

#endif // ASCC_LIB_LOWERING_SIMT_PROGRESSIONS_H
