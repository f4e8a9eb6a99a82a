//===- CheckedCode.cpp - The checked copy of device code ------------------===//
//
// The original stays as fast as plain C++, for ASCC_OPTIONS=checks=0 and for
// the host. The copy shows the runtime its loads and stores, its conversions
// and its calls.
//
//===----------------------------------------------------------------------===//

#include "Checks/ValueFlow.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace ascc;
using namespace llvm;

static void crashIf(RuntimeInterface &Runtime, Value *Condition,
                    Instruction &Before, StringRef Symbol) {
  IRBuilder<> B(&Before);
  B.SetInsertPoint(insertRareBlock(Condition, Before, /*Returns=*/false));
  Function *Callee =
      Runtime.call(B, Symbol, B.getVoidTy(), {})->getCalledFunction();
  Callee->setDoesNotReturn();
  Callee->addFnAttr(Attribute::Cold);
}

void ascc::checkDivisions(RuntimeInterface &Runtime, Function &F) {
  const bool TrapsOnOverflow = F.getParent()->getTargetTriple().isX86();
  SmallVector<Instruction *> Divisions;
  for (Instruction &I : instructions(F))
    if (I.isIntDivRem() && I.getType()->isIntegerTy())
      Divisions.push_back(&I);
  for (Instruction *I : Divisions) {
    Value *Dividend = I->getOperand(0), *Divisor = I->getOperand(1);
    if (!isKnownNonZero(Divisor, F.getDataLayout()))
      crashIf(Runtime, IRBuilder<>(I).CreateIsNull(Divisor), *I,
              "__ascc_divide_by_zero");
    if (TrapsOnOverflow || isa<Constant>(Divisor) ||
        !is_contained({Instruction::SDiv, Instruction::SRem}, I->getOpcode()))
      continue;
    IRBuilder<> B(I);
    const unsigned Bits = I->getType()->getIntegerBitWidth();
    Value *IsLowest =
        B.CreateICmpEQ(Dividend, B.getInt(APInt::getSignedMinValue(Bits)));
    Value *Negates = B.CreateICmpEQ(Divisor, B.getInt(APInt::getAllOnes(Bits)));
    crashIf(Runtime, B.CreateAnd(IsLowest, Negates), *I,
            "__ascc_overflow_division");
  }
}

/// A negative number that stays the same has lost nothing.
static void checkConversion(RuntimeInterface &Runtime, CallInst &Mark) {
  Value *From = Mark.getArgOperand(0);
  auto *Bits = cast<ConstantInt>(Mark.getArgOperand(1));
  const bool IsSigned = cast<ConstantInt>(Mark.getArgOperand(2))->isOne();
  IRBuilder<> B(&Mark);
  Value *To =
      B.CreateIntCast(B.CreateTrunc(From, B.getIntNTy(Bits->getZExtValue())),
                      From->getType(), IsSigned);
  Value *Drops = B.CreateIsNotNull(B.CreateLShr(From, Bits));
  if (IsSigned)
    Drops = B.CreateAnd(Drops, B.CreateICmpNE(From, To));
  B.SetInsertPoint(insertRareBlock(Drops, Mark));
  Runtime.call(
      B, "__ascc_truncated", B.getVoidTy(),
      {CallChain(Runtime, *Mark.getFunction()).site(B, Mark), From, To, Bits});
}

static void lowerConversions(RuntimeInterface &Runtime) {
  Function *Mark = Runtime.M.getFunction(ConversionMark);
  if (!Mark)
    return;
  for (User *U : make_early_inc_range(Mark->users())) {
    auto *Call = cast<CallInst>(U);
    if (isChecked(*Call->getFunction()))
      checkConversion(Runtime, *Call);
    Value *From = Call->getArgOperand(0);
    Call->eraseFromParent();
    RecursivelyDeleteTriviallyDeadInstructions(From);
  }
  Mark->eraseFromParent();
}

/// Ties each pointer that is made of what GetPhyAddr gave to its tensor.
static void tagPointers(RuntimeInterface &Runtime, Function &F) {
  for (Instruction &I : instructions(F)) {
    if (!isa<IntToPtrInst>(I) || memoryOf(*I.getType()) != Memory::UB)
      continue;
    Value *Start = I.getOperand(0);
    for (BinaryOperator *Sum = nullptr;
         (Sum = dyn_cast<BinaryOperator>(Start)) &&
         is_contained({Instruction::Add, Instruction::Sub}, Sum->getOpcode());)
      Start = Sum->getOperand(0);
    if (isa<Constant>(Start) || Start->getType() != Runtime.WordType)
      continue;
    IRBuilder<> B(&I);
    I.setOperand(
        0, B.CreateAdd(I.getOperand(0), Runtime.call(B, "__ascc_tensor_tag",
                                                     Runtime.WordType, Start)));
  }
}

static bool isEntry(const Function &F) {
  return isVectorFunction(F) || hasKeyword(F, "global");
}

/// Points the calls in a function elsewhere, where Choose gives a function.
static void redirectCalls(Function &F,
                          function_ref<Function *(Function *)> Choose) {
  for (Instruction &I : instructions(F)) {
    auto *Call = dyn_cast<CallBase>(&I);
    auto *Callee =
        Call ? dyn_cast<Function>(
                   Call->getCalledOperand()->stripPointerCastsAndAliases())
             : nullptr;
    if (Callee && !isEntry(*Callee) && !Callee->isInterposable())
      if (Function *Chosen = Choose(Callee))
        Call->setCalledOperand(Chosen);
  }
}

CheckedCode::CheckedCode(RuntimeInterface &Runtime, const FunctionSet &Device)
    : Runtime(Runtime) {
  // The API needs no copy, unless it calls the user's code.
  FunctionSet Needed;
  for (Function *F : Device)
    if (F->getSubprogram() || isEntry(*F) || hasKeyword(*F, "cube_view"))
      Needed.insert(F);
  for (size_t Next = 0; Next < Needed.size(); ++Next)
    if (!isEntry(*Needed[Next]))
      for (User *U : Needed[Next]->users())
        if (auto *Call = dyn_cast<CallBase>(U);
            Call && Device.contains(Call->getFunction()))
          Needed.insert(Call->getFunction());

  for (Function *F : Needed) {
    ValueToValueMapTy Map;
    Function *Copy = Copies[F] = CloneFunction(F, Map);
    Copy->setName(withoutStubPrefix(F->getName()) + ".checked");
    Copy->setVisibility(GlobalValue::DefaultVisibility);
    Copy->setLinkage(GlobalValue::InternalLinkage);
    Copy->setComdat(nullptr);
    Copy->addFnAttr(IsChecked);
    if (isExported(*F) || F->hasAddressTaken())
      Copy->addFnAttr("ascc.open");
  }
  FunctionSet Code;
  for (Function *F : Device) {
    if (Function *Copy = copyOf(F)) {
      redirectCalls(*Copy, [&](Function *Callee) { return copyOf(Callee); });
      inlineAccessors(*Copy);
    }
    Code.insert(copyOf(F) ? copyOf(F) : F);
  }

  const ValueFlow Pointers = ValueFlow::ofSharedPointers(Code, Runtime.Target);
  const ValueFlow Numbers = ValueFlow::ofLoadedNumbers(Code, Pointers);
  for (Function *F : make_second_range(Copies)) {
    if (!F->getSubprogram())
      continue;
    checkAccesses(Runtime, *F, Pointers);
    followPoison(Runtime, *F, Numbers);
    tagPointers(Runtime, *F);
  }
  lowerConversions(Runtime);
}

void CheckedCode::dispatch() {
  DenseMap<Function *, Function *> Bodies;
  SmallVector<Function *> Unchecked;
  for (auto [F, Copy] : Copies) {
    if (!hasKeyword(*Copy, "open") || isEntry(*F) || F->isVarArg() ||
        F->hasAvailableExternallyLinkage()) {
      Unchecked.push_back(F);
      continue;
    }
    Function *Body = Bodies[F] = moveBodyOut(*F);
    Unchecked.push_back(Body);
    IRBuilder<> B(BasicBlock::Create(F->getContext(), "", F));
    Value *Checks = B.CreateIsNotNull(Runtime.query(B, abi::Query::IsChecked));
    BasicBlock *Blocks[] = {
        BasicBlock::Create(F->getContext(), "checked", F),
        BasicBlock::Create(F->getContext(), "unchecked", F)};
    B.CreateCondBr(Checks, Blocks[0], Blocks[1]);
    for (auto [Block, Callee] : zip(Blocks, std::array{Copy, Body})) {
      B.SetInsertPoint(Block);
      CallInst *Call = forward(
          B, *Callee, SmallVector<Value *>(make_pointer_range(F->args())));
      // In a function without lines, the callee would lose its own.
      Call->setIsNoInline();
      if (F->getReturnType()->isVoidTy())
        B.CreateRetVoid();
      else
        B.CreateRet(Call);
    }
  }
  for (Function *F : Unchecked)
    redirectCalls(*F, [&](Function *Callee) { return Bodies.lookup(Callee); });
}
