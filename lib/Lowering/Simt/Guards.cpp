//===- Guards.cpp - From a thread's guard to its loop's bound -------------===//
//
// A test such as 'i < n' holds for the first threads and for no later one. So
// the loop over the threads is split in two, neither of which has the test. The
// first can then be vectorised, and the second often does nothing.
//
//===----------------------------------------------------------------------===//

#include "Simt/Threads.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ScalarEvolutionPatternMatch.h"
#include "llvm/IR/Dominators.h"
#include "llvm/Transforms/InstCombine/InstCombine.h"
#include "llvm/Transforms/Scalar/IndVarSimplify.h"
#include "llvm/Transforms/Scalar/LICM.h"
#include "llvm/Transforms/Scalar/LoopDeletion.h"
#include "llvm/Transforms/Scalar/LoopPassManager.h"
#include "llvm/Transforms/Scalar/SimpleLoopUnswitch.h"
#include "llvm/Transforms/Scalar/SimplifyCFG.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/ScalarEvolutionExpander.h"

using namespace ascc;
using namespace llvm;
using namespace llvm::SCEVPatternMatch;

/// A loop may become two this many times.
static constexpr unsigned MaxRounds = 3;
/// In a longer loop, a test costs too little to be worth a copy.
static constexpr unsigned MaxInstructions = 150, MaxCheckedInstructions = 450;

namespace {
/// Test gives AtFirst while 'Start + Step * iteration' is Below the Bound.
struct Guard {
  ICmpInst *Test;
  bool AtFirst;
  const SCEV *Start, *Bound;
  APInt Step;
  ICmpInst::Predicate Below;
};
} // namespace

static std::optional<Guard> asGuard(ICmpInst &Test, const Loop &L,
                                    ScalarEvolution &Evolution) {
  if (!Test.getOperand(0)->getType()->isIntegerTy())
    return std::nullopt;
  for (unsigned Side : {0, 1}) {
    const SCEV *Start = nullptr;
    const APInt *Step = nullptr;
    const SCEV *Index = Evolution.getSCEV(Test.getOperand(Side));
    const SCEV *Bound = Evolution.getSCEV(Test.getOperand(!Side));
    if (!match(Index, m_scev_AffineAddRec(m_SCEV(Start), m_scev_APInt(Step),
                                          m_SpecificLoop(&L))) ||
        !Step->isStrictlyPositive() || !Evolution.isLoopInvariant(Bound, &L))
      continue;
    ICmpInst::Predicate Below =
        Side ? Test.getSwappedPredicate() : Test.getPredicate();
    // 't == 0' is 't <= 0'.
    if (Test.isEquality() && Start == Bound)
      Below =
          Below == ICmpInst::ICMP_EQ ? ICmpInst::ICMP_ULE : ICmpInst::ICMP_UGT;
    if (!Evolution.getMonotonicPredicateType(cast<SCEVAddRecExpr>(Index),
                                             Below))
      continue;
    bool AtFirst = ICmpInst::isLT(Below) || ICmpInst::isLE(Below);
    return Guard{&Test, AtFirst,
                 Start, Bound,
                 *Step, AtFirst ? Below : ICmpInst::getInversePredicate(Below)};
  }
  return std::nullopt;
}

static std::optional<Guard> findGuard(const Loop &L,
                                      ScalarEvolution &Evolution) {
  size_t Size = 0;
  for (BasicBlock *B : L.blocks())
    Size += B->size();
  const size_t MaxSize = isChecked(*L.getHeader()->getParent())
                             ? MaxCheckedInstructions
                             : MaxInstructions;
  if (!L.isInnermost() || !L.isLoopSimplifyForm() || !L.isSafeToClone() ||
      Size > MaxSize || L.getExitingBlock() != L.getLoopLatch() ||
      !L.getLatchCmpInst() || !Evolution.hasLoopInvariantBackedgeTakenCount(&L))
    return std::nullopt;
  for (BasicBlock *B : L.blocks())
    for (Instruction &I : *B)
      if (auto *Test = dyn_cast<ICmpInst>(&I);
          Test && Test != L.getLatchCmpInst())
        if (std::optional<Guard> Found = asGuard(*Test, L, Evolution))
          return Found;
  return std::nullopt;
}

/// Puts a copy of the loop in front of it, for the iterations up to the one in
/// which the guard changes.
static bool split(Loop &L, const Guard &G, ScalarEvolution &Evolution) {
  BasicBlock *Before = L.getLoopPreheader(), *Exit = L.getExitBlock();
  BasicBlock *Header = L.getHeader(), *Latch = L.getLoopLatch();
  const SCEV *Parts[] = {G.Start, G.Bound, Evolution.getBackedgeTakenCount(&L)};
  SCEVExpander Expander(Evolution, "guard");
  if (!all_of(Parts, [&](const SCEV *Part) {
        return Expander.isSafeToExpandAt(Part, Before->getTerminator());
      }))
    return false;
  auto Expand = [&](const SCEV *Part) {
    return Expander.expandCodeFor(Part, nullptr, Before->getTerminator());
  };
  IRBuilder<> B(Before->getTerminator());
  // The loop may never have used what the test compares.
  Value *Start = B.CreateFreeze(Expand(G.Start));
  Value *Bound = B.CreateFreeze(Expand(G.Bound));
  Value *Final = Expand(Parts[2]);

  Value *Room = B.CreateSub(
      B.CreateSub(Bound, Start),
      ConstantInt::get(Start->getType(), ICmpInst::isStrictPredicate(G.Below)));
  Value *Last = B.CreateUDiv(Room, B.getInt(G.Step));
  Type *Wide = Evolution.getWiderType(Last->getType(), Final->getType());
  Final = B.CreateZExt(Final, Wide);
  Last =
      B.CreateBinaryIntrinsic(Intrinsic::umin, B.CreateZExt(Last, Wide), Final);

  ValueToValueMapTy Copies;
  SmallVector<BasicBlock *> Body;
  for (BasicBlock *Own : L.blocks())
    Copies[Own] = Body.emplace_back(
        CloneBasicBlock(Own, Copies, ".first", Header->getParent()));
  remapInstructionsInBlocks(Body, Copies);
  auto CopyOf = [&](Value *V) { return Copies.count(V) ? &*Copies[V] : V; };
  auto *FirstHeader = cast<BasicBlock>(Copies[Header]);
  auto *FirstLatch = cast<BasicBlock>(Copies[Latch]);
  auto NewBlock = [&](StringRef Name) {
    return BasicBlock::Create(B.getContext(), Name, Header->getParent(),
                              Header);
  };
  BasicBlock *Between = NewBlock("guard.changes");
  BasicBlock *Second = NewBlock("guard.rest");

  B.CreateCondBr(B.CreateICmp(G.Below, Start, Bound), FirstHeader, Second);
  Before->getTerminator()->eraseFromParent();
  B.SetInsertPoint(FirstHeader, FirstHeader->begin());
  PHINode *Count = B.CreatePHI(Wide, 2);
  FirstLatch->getTerminator()->eraseFromParent();
  B.SetInsertPoint(FirstLatch);
  Count->addIncoming(ConstantInt::get(Wide, 0), Before);
  Count->addIncoming(B.CreateAdd(Count, ConstantInt::get(Wide, 1)), FirstLatch);
  B.CreateCondBr(B.CreateICmpEQ(Count, Last), Between, FirstHeader);

  B.SetInsertPoint(Between);
  B.CreateCondBr(B.CreateICmpEQ(Last, Final), Exit, Second);
  for (PHINode &Result : Exit->phis())
    Result.addIncoming(CopyOf(Result.getIncomingValue(0)), Between);
  B.SetInsertPoint(Second);
  for (PHINode &Variable : Header->phis()) {
    PHINode *Resumed = B.CreatePHI(Variable.getType(), 2);
    Resumed->addIncoming(Variable.getIncomingValueForBlock(Before), Before);
    Resumed->addIncoming(CopyOf(Variable.getIncomingValueForBlock(Latch)),
                         Between);
    Variable.setIncomingValueForBlock(Before, Resumed);
  }
  Header->replacePhiUsesWith(Before, Second);
  B.CreateBr(Header);

  CopyOf(G.Test)->replaceAllUsesWith(B.getInt1(G.AtFirst));
  G.Test->replaceAllUsesWith(B.getInt1(!G.AtFirst));
  return true;
}

void ascc::simplifyLoops(Function &F, FunctionAnalysisManager &Analyses) {
  FunctionPassManager Passes;
  Passes.addPass(SimplifyCFGPass());
  Passes.addPass(InstCombinePass());
  LoopPassManager Hoisting;
  Hoisting.addPass(LICMPass(LICMOptions()));
  Hoisting.addPass(SimpleLoopUnswitchPass(/*NonTrivial=*/true));
  Passes.addPass(createFunctionToLoopPassAdaptor(std::move(Hoisting),
                                                 /*UseMemorySSA=*/true));
  Passes.addPass(SimplifyCFGPass());
  Passes.addPass(InstCombinePass());
  LoopPassManager Counting;
  Counting.addPass(IndVarSimplifyPass());
  Counting.addPass(LoopDeletionPass());
  Passes.addPass(createFunctionToLoopPassAdaptor(std::move(Counting)));
  Passes.run(F, Analyses);
}

PreservedAnalyses FoldGuardsPass::run(Function &F,
                                      FunctionAnalysisManager &Analyses) {
  if (!F.hasFnAttribute(HasThreadLoops))
    return PreservedAnalyses::all();
  simplifyLoops(F, Analyses);
  for (unsigned Round = 0; Round < MaxRounds; ++Round) {
    auto &Evolution = Analyses.getResult<ScalarEvolutionAnalysis>(F);
    SmallVector<BasicBlock *> Headers;
    for (Loop *L : Analyses.getResult<LoopAnalysis>(F).getLoopsInPreorder())
      if (findGuard(*L, Evolution))
        Headers.emplace_back(L->getHeader());
    if (Headers.empty())
      break;
    for (BasicBlock *Header : Headers) {
      auto &Fresh = Analyses.getResult<ScalarEvolutionAnalysis>(F);
      LoopInfo &Loops = Analyses.getResult<LoopAnalysis>(F);
      Loop &L = *Loops.getLoopFor(Header);
      if (std::optional<Guard> G = findGuard(L, Fresh);
          G && L.isLCSSAForm(Analyses.getResult<DominatorTreeAnalysis>(F)) &&
          split(L, *G, Fresh))
        Analyses.invalidate(F, PreservedAnalyses::none());
    }
    simplifyLoops(F, Analyses);
  }
  return PreservedAnalyses::none();
}
