//===- Prefetches.cpp - Fetching the rows of the next tile ----------------===//
//
// The rows of a tile are too short for the CPU to tell how they go on, but the
// next block that a core runs is mostly the one beside this. A checked run
// knows more, from its batches: see ReadAhead.h.
//
//===----------------------------------------------------------------------===//

#include "Checks/Checks.h"
#include "Simt/Progressions.h"
#include "Simt/Threads.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Transforms/Utils/LoopSimplify.h"

using namespace ascc;
using namespace llvm;

/// Whether an address is derived from a pointer that the entry is given.
static bool isInArgument(const Value *Address, const Function &Entry) {
  const auto *Pointer = dyn_cast<LoadInst>(getUnderlyingObject(Address));
  return Pointer &&
         getUnderlyingObject(Pointer->getPointerOperand()) == Entry.getArg(0);
}

static void prefetchBehind(Loop &Row, Instruction &Access,
                           ScalarEvolution &Evolution) {
  const SCEV *Address = Evolution.getSCEV(getLoadStorePointerOperand(&Access));
  Progressions Values(Row, Row, Evolution);
  const SCEV *Base = Evolution.getPointerBase(Address);
  if (!Values.areCountsKnown() || !Values.isKnownAtStart(Base))
    return;
  const std::optional<Progression> Offset =
      Values.of(Evolution.removePointerBase(Address));
  Type *Word = Evolution.getEffectiveSCEVType(Address->getType());
  if (!Offset ||
      Evolution.isLoopInvariant(Offset->Start, Row.getParentLoop()) ||
      Offset->Step !=
          Evolution.getStoreSizeOfExpr(Word, getLoadStoreType(&Access)))
    return;

  const SCEV *Bytes = Evolution.getMulExpr(
      Offset->Step,
      Evolution.getTripCountFromExitCount(Values.LastIteration, Word, &Row));
  // The first and the last element, which covers a row of 32 floats.
  const SCEV *First = Evolution.getAddExpr(Base, Offset->Start, Bytes);
  const SCEV *Last =
      Evolution.getAddExpr(First, Evolution.getMinusSCEV(Bytes, Offset->Step));
  IRBuilder<> B(Row.getLoopPreheader()->getTerminator());
  for (const SCEV *Next : {First, Last})
    B.CreateIntrinsic(Intrinsic::prefetch, Base->getType(),
                      {Values.expand(Next), /*rw=*/B.getInt32(0),
                       /*locality=*/B.getInt32(2), /*is_data=*/B.getInt32(1)});
}

PreservedAnalyses PrefetchRowsPass::run(Function &F,
                                        FunctionAnalysisManager &Analyses) {
  if (!F.hasFnAttribute(HasThreadLoops) || isChecked(F))
    return PreservedAnalyses::all();
  Analyses.invalidate(F, LoopSimplifyPass().run(F, Analyses));
  auto &Evolution = Analyses.getResult<ScalarEvolutionAnalysis>(F);
  for (Loop *Row : Analyses.getResult<LoopAnalysis>(F).getLoopsInPreorder()) {
    if (!Row->isInnermost() || Row->isOutermost() ||
        !Row->isLoopSimplifyForm() || !Row->isRotatedForm())
      continue;
    for (BasicBlock *B : Row->blocks())
      for (Instruction &I : *B)
        if (const Value *Address = getLoadStorePointerOperand(&I);
            Address && isInArgument(Address, F))
          prefetchBehind(*Row, I, Evolution);
  }
  return PreservedAnalyses::none();
}
