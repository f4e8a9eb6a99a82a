//===- ValueFlow.cpp - Where some values of device code can get to --------===//

#include "Checks/ValueFlow.h"
#include "Common/Functions.h"
#include "ascc/DeviceIR/DeviceModule.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/Utils/PromoteMemToReg.h"

using namespace ascc;
using namespace llvm;

static bool hasPlainPointer(const Type &T) {
  return T.isPointerTy() ? memoryOf(T) == Memory::Private
                         : any_of(T.subtypes(), [](const Type *Part) {
                             return hasPlainPointer(*Part);
                           });
}

/// Whether code that is not in sight may call a function.
static bool isOpen(const Function &F) {
  return hasKeyword(F, "open") || isVectorFunction(F) ||
         hasKeyword(F, "global") || hasKeyword(F, "cube_view");
}

ValueFlow::ValueFlow(const FunctionSet &Code, bool OfPointers)
    : Code(&Code), OfPointers(OfPointers) {
  for (Function *F : Code) {
    for (Instruction &I : instructions(*F))
      if (auto *Local = dyn_cast<AllocaInst>(&I);
          Local && isAllocaPromotable(Local))
        Variables.insert(Local);
    for (Instruction &I : instructions(*F))
      if (auto *Load = dyn_cast<LoadInst>(&I);
          Load && carries(*I.getType()) &&
          !is_contained(
              ThreadVariables,
              getUnderlyingObject(Load->getPointerOperand())->getName()))
        Loads[cellOf(*Load->getPointerOperand(), *I.getType())].push_back(Load);
  }
}

bool ValueFlow::carries(const Type &T) const {
  return OfPointers ? hasPlainPointer(T) : !T.isPointerTy() && !T.isVoidTy();
}

auto ValueFlow::cellOf(const Value &Pointer, const Type &Holds) const -> Cell {
  if (Variables.contains(&Pointer))
    return {&Pointer, 0};
  // A pointer that is missed would hide a fault, so members are not told apart.
  if (OfPointers)
    return {};
  const auto *Member = dyn_cast<GEPOperator>(&Pointer);
  if (Member && Member->getSourceElementType()->isStructTy() &&
      Member->getNumIndices() == 2)
    return {Member->getSourceElementType(),
            cast<ConstantInt>(Member->getOperand(2))->getZExtValue() + 1};
  return {&Holds, 0};
}

void ValueFlow::add(const Value *V) {
  if (carries(*V->getType()) && Reached.insert(V).second)
    Pending.push_back(V);
}

void ValueFlow::addMembersOf(const Value &Object) {
  for (const User *U : Object.users()) {
    if (isa<LoadInst>(U))
      add(U);
    else if (isa<GetElementPtrInst>(U))
      addMembersOf(*U);
  }
}

void ValueFlow::follow(const Use &U) {
  const auto *I = dyn_cast<Instruction>(U.getUser());
  if (!I || (isa<LoadInst>(I) && !OfPointers))
    return;
  if (const auto *Store = dyn_cast<StoreInst>(I)) {
    if (U.getOperandNo() == 0)
      for (const Value *Load : std::exchange(
               Loads[cellOf(*Store->getPointerOperand(), *U->getType())], {}))
        add(Load);
  } else if (isa<ReturnInst>(I)) {
    for (const User *Call : I->getFunction()->users())
      if (isa<CallBase>(Call))
        add(Call);
  } else if (const auto *Call = dyn_cast<CallBase>(I)) {
    Function *Callee = Call->getCalledFunction();
    if (!Code->contains(Callee))
      add(Call);
    else if (U.getOperandNo() < Callee->arg_size())
      add(Callee->getArg(U.getOperandNo()));
  } else if (!isa<CmpInst>(I)) {
    add(I);
  }
}

void ValueFlow::spread() {
  while (!Pending.empty())
    for (const Use &U : Pending.pop_back_val()->uses())
      follow(U);
}

ValueFlow ValueFlow::ofSharedPointers(const FunctionSet &Code,
                                      const NpuTarget &Target) {
  ValueFlow Flow(Code, /*OfPointers=*/true);
  bool AreInMemory = Target.has(abi::PureSimt);
  for (Function *F : Code) {
    for (Argument &A : F->args()) {
      if (isOpen(*F) && A.hasByValAttr())
        AreInMemory |= hasPlainPointer(*A.getParamByValType());
      else if (isOpen(*F) && bytesPassedAt(A))
        AreInMemory = true;
      else if (isOpen(*F))
        Flow.add(&A);
    }
    for (Instruction &I : instructions(*F)) {
      const auto *Load = dyn_cast<LoadInst>(&I);
      if (isa<AddrSpaceCastInst, IntToPtrInst>(I) || callsUnknown(I) ||
          (Load && Flow.mayBeShared(Load->getPointerOperand())))
        Flow.add(&I);
      for (const Value *Operand : I.operand_values())
        if (isa<ConstantExpr>(Operand) &&
            memoryOf(*getUnderlyingObject(Operand)->getType()) !=
                Memory::Private)
          Flow.add(Operand);
    }
  }
  if (AreInMemory)
    for (const Value *Load : std::exchange(Flow.Loads[{}], {}))
      Flow.add(Load);
  Flow.spread();
  return Flow;
}

ValueFlow ValueFlow::ofLoadedNumbers(const FunctionSet &Code,
                                     const ValueFlow &SharedPointers) {
  ValueFlow Flow(Code, /*OfPointers=*/false);
  for (Function *F : Code) {
    if (hasKeyword(*F, "open") && !isVectorFunction(*F))
      for (Argument &A : F->args())
        Flow.add(&A);
    for (Instruction &I : instructions(*F)) {
      const auto *Call = dyn_cast<CallBase>(&I);
      const StringRef Callee = Call ? Call->getCalledOperand()->getName() : "";
      if (callsUnknown(I) || Callee == "__ascc_atomic" ||
          Callee == "__ascc_uncached_access" ||
          (isa<LoadInst, AtomicRMWInst>(I) &&
           SharedPointers.mayBeShared(I.getOperand(0))))
        Flow.add(&I);
      // A copy of a structure may bring any of its members.
      if (const auto *Copy = dyn_cast<MemTransferInst>(&I);
          Copy && I.getDebugLoc() &&
          SharedPointers.mayBeShared(Copy->getRawSource()))
        Flow.addMembersOf(*getUnderlyingObject(Copy->getRawDest()));
    }
  }
  Flow.spread();
  return Flow;
}
