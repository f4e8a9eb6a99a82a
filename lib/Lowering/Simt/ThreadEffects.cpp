//===- ThreadEffects.cpp - Which code concerns SIMT threads ---------------===//

#include "Simt/Threads.h"
#include "llvm/ADT/SCCIterator.h"
#include "llvm/Analysis/CallGraph.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/ReplaceConstant.h"

using namespace ascc;
using namespace llvm;

abi::SyncKind ascc::kindOfSync(const CallInst &Sync) {
  return abi::SyncKind(
      cast<ConstantInt>(Sync.getArgOperand(0))->getSExtValue());
}

CallInst *ascc::emitSyncPoint(RuntimeInterface &Runtime, IRBuilderBase &B,
                              abi::SyncKind Does, Value *Own) {
  return Runtime.call(B, SyncName, Runtime.WordType,
                      {Runtime.word(int64_t(Does)), Own ? Own : Runtime.word(0),
                       Runtime.word(0)});
}

bool ascc::isSharedVolatile(const Instruction &I) {
  const Value *Address = getLoadStorePointerOperand(&I);
  return Address && I.isVolatile() && !isPrivateVariable(Address);
}

bool ascc::isPoll(Instruction &I) {
  return (isa<LoadInst>(I) && (isSharedVolatile(I) || I.isAtomic())) ||
         isa<AtomicRMWInst, AtomicCmpXchgInst>(I) || asCallOf(AtomicName, I) ||
         asCallOf(FenceName, I);
}

ThreadEffects::ThreadEffects(Module &M) {
  for (Function &F : M) {
    if (F.isDeclaration() && isDeviceFunction(F))
      Syncing.insert(&F);
    for (Instruction &I : instructions(F)) {
      auto *Call = dyn_cast<CallBase>(&I);
      if (Call && (Call->isIndirectCall() || asCallOf(SyncName, I)))
        Syncing.insert(&F);
      if (isPoll(I) || isSharedVolatile(I) || beginsEndlessRound(I))
        Polling.insert(&F);
    }
  }
  // Whatever may report has been told the user's line.
  addUsers(M.getNamedGlobal("__ascc_site"), Reporting);

  Concerned.insert_range(Syncing);
  Concerned.insert_range(Polling);
  addUsers(M.getFunction("__ascc_clock"), Concerned);
  for (StringRef Name : ThreadVariables) {
    if (GlobalVariable *G = M.getNamedGlobal(Name)) {
      convertUsersOfConstantsToInstructions(G);
      addUsers(G, Concerned);
    }
  }
  for (FunctionSet *Set : {&Syncing, &Polling, &Reporting, &Concerned})
    addCallers(*Set);

  CallGraph Calls(M);
  // Nothing calls the checked copies of kernels yet.
  for (Function &F : M)
    Calls.getExternalCallingNode()->addCalledFunction(nullptr, Calls[&F]);
  for (auto Cycle = scc_begin(&Calls); !Cycle.isAtEnd(); ++Cycle)
    if (Cycle.hasCycle())
      for (const CallGraphNode *Node : *Cycle)
        Recursive.insert(Node->getFunction());
}

bool ThreadEffects::has(const FunctionSet &Set, const CallBase &Call) {
  return Call.isIndirectCall() ||
         Set.contains(dyn_cast<Function>(
             Call.getCalledOperand()->stripPointerCastsAndAliases()));
}
