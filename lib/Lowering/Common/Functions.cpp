//===- Functions.cpp - Finding, making and changing functions -------------===//

#include "Functions.h"
#include "ascc/DeviceIR/DeviceModule.h"
#include "llvm/IR/DIBuilder.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/IR/ReplaceConstant.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace ascc;
using namespace llvm;

void ascc::addUsers(Value *V, FunctionSet &Set) {
  if (!V)
    return;
  for (User *U : V->users())
    if (auto *I = dyn_cast<Instruction>(U))
      Set.insert(I->getFunction());
}

void ascc::addCallers(FunctionSet &Set) {
  for (size_t Next = 0; Next < Set.size(); ++Next)
    addUsers(Set[Next], Set);
}

bool ascc::callsUnknown(const Instruction &I) {
  const auto *Call = dyn_cast<CallBase>(&I);
  const Function *Callee = Call ? Call->getCalledFunction() : nullptr;
  return Call &&
         (Call->isIndirectCall() ||
          (Callee && Callee->isDeclaration() && isDeviceFunction(*Callee)));
}

Instruction *ascc::insertRareBlock(Value *Condition, Instruction &Before,
                                   bool Returns) {
  return SplitBlockAndInsertIfThen(
      Condition, &Before, /*Unreachable=*/!Returns,
      MDBuilder(Before.getContext()).createUnlikelyBranchWeights());
}

void ascc::replaceInFunctions(GlobalVariable &G,
                              function_ref<Value *(IRBuilderBase &)> Make) {
  convertUsersOfConstantsToInstructions(&G);
  SmallDenseMap<Function *, Value *> Made;
  for (Use &U : make_early_inc_range(G.uses())) {
    auto *I = dyn_cast<Instruction>(U.getUser());
    if (!I)
      continue;
    Value *&Replacement = Made[I->getFunction()];
    if (!Replacement) {
      IRBuilder<> B(G.getContext());
      B.SetInsertPointPastAllocas(I->getFunction());
      B.SetCurrentDebugLocation({});
      Replacement = Make(B);
    }
    U.set(Replacement);
  }
}

Function *ascc::moveBodyOut(Function &F) {
  std::string Name = hasKeyword(F, "global") ? withoutStubPrefix(F.getName())
                                             : (F.getName() + ".body").str();
  Function *Body = Function::Create(
      F.getFunctionType(), GlobalValue::InternalLinkage, Name, F.getParent());
  Body->setAttributes(F.getAttributes());
  if (F.hasPersonalityFn())
    Body->setPersonalityFn(F.getPersonalityFn());
  Body->splice(Body->begin(), &F);
  for (auto [Old, New] : zip(F.args(), Body->args())) {
    New.takeName(&Old);
    Old.replaceAllUsesWith(&New);
  }
  Body->setSubprogram(F.getSubprogram());
  F.setSubprogram(nullptr);
  return Body;
}

Function &ascc::createLike(Function &Model, FunctionType *Type,
                           StringRef Name) {
  Function &F = *Function::Create(Type, GlobalValue::InternalLinkage, Name,
                                  Model.getParent());
  F.addFnAttrs(AttrBuilder(F.getContext(), Model.getAttributes().getFnAttrs()));
  F.removeFnAttr(Attribute::Memory);
  F.removeFnAttr(Attribute::AlwaysInline);
  // Code that is inlined into a function without line information loses its
  // own.
  if (DISubprogram *Inner = Model.getSubprogram()) {
    DIBuilder Builder(*F.getParent(), /*AllowUnresolved=*/false,
                      Inner->getUnit());
    F.setSubprogram(Builder.createFunction(
        Inner->getFile(), Name, "", Inner->getFile(), 0,
        Builder.createSubroutineType(Builder.getOrCreateTypeArray({})), 0,
        DINode::FlagArtificial,
        DISubprogram::SPFlagDefinition | DISubprogram::SPFlagLocalToUnit));
    Builder.finalizeSubprogram(F.getSubprogram());
  }
  return F;
}

ArtificialBuilder::ArtificialBuilder(Function &F)
    : IRBuilder(BasicBlock::Create(F.getContext(), "", &F)) {
  if (DISubprogram *Scope = F.getSubprogram())
    SetCurrentDebugLocation(DILocation::get(F.getContext(), 0, 0, Scope));
}

CallInst *ascc::forward(IRBuilderBase &B, Function &Callee,
                        ArrayRef<Value *> Arguments) {
  CallInst *Call = B.CreateCall(&Callee, Arguments);
  Call->setAttributes(
      Callee.getAttributes().removeFnAttributes(B.getContext()));
  return Call;
}

void ascc::continueIn(Function &Other, Function &F,
                      function_ref<Value *(IRBuilderBase &)> Condition) {
  BasicBlock &Entry = F.getEntryBlock();
  BasicBlock *Own = Entry.splitBasicBlock(Entry.getFirstNonPHIOrDbgOrAlloca());
  BasicBlock *Away = BasicBlock::Create(F.getContext(), "", &F);
  Entry.getTerminator()->eraseFromParent();
  IRBuilder<> B(&Entry);
  if (DISubprogram *Scope = F.getSubprogram())
    B.SetCurrentDebugLocation(DILocation::get(F.getContext(), 0, 0, Scope));
  B.CreateCondBr(Condition(B), Away, Own);
  B.SetInsertPoint(Away);
  CallInst *Call =
      forward(B, Other, SmallVector<Value *>(make_pointer_range(F.args())));
  Call->setCallingConv(Other.getCallingConv());
  if (F.getReturnType()->isVoidTy())
    B.CreateRetVoid();
  else
    B.CreateRet(Call);
}

CallInst *ascc::asCallOf(StringRef Name, Value &V) {
  auto *Call = dyn_cast<CallInst>(&V);
  return Call && Call->getCalledOperand()->getName() == Name ? Call : nullptr;
}

SmallVector<CallInst *> ascc::callsOf(StringRef Name, Function &In) {
  SmallVector<CallInst *> Calls;
  for (Instruction &I : instructions(In))
    if (CallInst *Call = asCallOf(Name, I))
      Calls.push_back(Call);
  return Calls;
}
