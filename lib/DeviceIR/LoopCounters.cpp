//===- LoopCounters.cpp - The loops that an address register counts -------===//
//
// The C API gives an address register only strides. The device multiplies each
// by the counter of one of the loops around the call.
//
//===----------------------------------------------------------------------===//

#include "ascc/DeviceIR/DeviceModule.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

using namespace ascc;
using namespace llvm;

/// A variable that says how many iterations of a loop have ended.
static AllocaInst *addCounter(const Loop &L) {
  Function &F = *L.getHeader()->getParent();
  IRBuilder<> B(&F.getEntryBlock().front());
  B.SetCurrentDebugLocation({});
  AllocaInst *Counter = B.CreateAlloca(B.getInt32Ty());
  for (BasicBlock *Before : predecessors(L.getHeader())) {
    B.SetInsertPoint(Before->getTerminator());
    B.SetCurrentDebugLocation({});
    B.CreateStore(
        L.contains(Before)
            ? B.CreateAdd(B.CreateLoad(B.getInt32Ty(), Counter), B.getInt32(1))
            : B.getInt32(0),
        Counter);
  }
  return Counter;
}

/// The last argument goes with the innermost loop.
static void multiplyByCounters(CallBase &Call) {
  Function &F = *Call.getFunction();
  const DominatorTree Dominators(F);
  const LoopInfo Loops(Dominators);
  const Loop *L = Loops.getLoopFor(Call.getParent());
  IRBuilder<> B(&Call);
  for (Use &Stride : reverse(Call.args())) {
    if (L) {
      Stride =
          B.CreateMul(Stride, B.CreateLoad(B.getInt32Ty(), addCounter(*L)));
      L = L->getParentLoop();
      continue;
    }
    Stride = B.getInt32(0);
    // The loop may be in a caller.
    if (!isVectorFunction(F))
      B.CreateCall(F.getParent()->getOrInsertFunction(
          "__ascc_count_missing_loops", B.getVoidTy()));
  }
}

void ascc::countLoops(Module &M) {
  for (Function &F : M) {
    if (!hasKeyword(F, "counts_loops"))
      continue;
    // A module may be normalised again, as part of another.
    F.removeFnAttr("ascc.counts_loops");
    for (User *U : F.users())
      if (auto *Call = dyn_cast<CallBase>(U))
        multiplyByCounters(*Call);
  }
}
