//===- Guards.cpp - From a thread's guard to its loop's bound -------------===//

#include "Steps.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ScalarEvolution.h"
#include "llvm/Analysis/ScalarEvolutionExpressions.h"

using namespace ascc;
using namespace llvm;

static bool doesNothing(const BasicBlock &B) {
  return none_of(B,
                 [](const Instruction &I) { return I.mayHaveSideEffects(); });
}

/// Whether a comparison keeps this result in all later iterations.
static bool staysSo(const ICmpInst &Test, bool Result, const Loop &L,
                    ScalarEvolution &Evolution) {
  for (unsigned Side : {0, 1}) {
    const auto *Index =
        dyn_cast<SCEVAddRecExpr>(Evolution.getSCEV(Test.getOperand(Side)));
    if (Index && Index->getLoop() == &L &&
        L.isLoopInvariant(Test.getOperand(!Side)))
      return Evolution.getMonotonicPredicateType(
                 Index,
                 Side ? Test.getSwappedPredicate() : Test.getPredicate()) ==
             (Result ? ScalarEvolution::MonotonicallyIncreasing
                     : ScalarEvolution::MonotonicallyDecreasing);
  }
  return false;
}

static bool foldGuard(Loop &L, ScalarEvolution &Evolution) {
  BasicBlock *Header = L.getHeader();
  BasicBlock *Latch = L.getLoopLatch();
  BasicBlock *Exit = L.getExitBlock();
  auto *Guard = dyn_cast<BranchInst>(Header->getTerminator());
  // An iteration that is turned away must leave nothing behind.
  if (!Latch || Latch == Header || L.getExitingBlock() != Latch || !Exit ||
      !Exit->phis().empty() || !Guard || !Guard->isConditional() ||
      !doesNothing(*Header) || !doesNothing(*Latch) ||
      !Evolution.hasLoopInvariantBackedgeTakenCount(&L))
    return false;
  for (BasicBlock *Inside : L.blocks())
    for (Instruction &I : *Inside)
      if (any_of(I.users(),
                 [&](User *U) { return !L.contains(cast<Instruction>(U)); }))
        return false;

  auto *Test = dyn_cast<ICmpInst>(Guard->getCondition());
  for (unsigned Side : {0, 1}) {
    if (Test && Guard->getSuccessor(Side) == Latch &&
        staysSo(*Test, /*Result=*/Side == 0, L, Evolution)) {
      Evolution.forgetTopmostLoop(&L);
      Latch->removePredecessor(Header, /*KeepOneInputPHIs=*/true);
      Guard->setSuccessor(Side, Exit);
      return true;
    }
  }
  return false;
}

PreservedAnalyses FoldGuardsPass::run(Function &F,
                                      FunctionAnalysisManager &Analyses) {
  if (!F.getName().starts_with(EntryName))
    return PreservedAnalyses::all();
  bool HasChanged = false;
  for (Loop *L : Analyses.getResult<LoopAnalysis>(F).getLoopsInPreorder())
    HasChanged |= L->isInnermost() &&
                  foldGuard(*L, Analyses.getResult<ScalarEvolutionAnalysis>(F));
  return HasChanged ? PreservedAnalyses::none() : PreservedAnalyses::all();
}
