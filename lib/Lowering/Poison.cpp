//===- Poison.cpp - Following never-written data through a thread ---------===//
//
// Memory that nothing has written holds a pattern, which the 'uninit' check
// knows again wherever it is stored. Copies keep it, and so does arithmetic on
// floats, to which it is a NaN. Here other arithmetic is made to keep it too,
// and a comparison to report it. The runtime tells it from data that is the
// same by chance.
//
//===----------------------------------------------------------------------===//

#include "ascc/Checker/Poison.h"
#include "Threads.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace ascc;
using namespace llvm;

static constexpr StringRef KeepsPoison = "ascc.keeps-poison";

/// A narrower integer would too often be the pattern by chance.
static bool showsPoison(const Type &T) {
  return T.isIntegerTy(32) || T.isIntegerTy(64) || T.isFloatTy() ||
         T.isHalfTy();
}

void ascc::markArithmetic(Function &F) {
  for (Instruction &I : instructions(F)) {
    // 'and' and 'or' are how a part of a word is written.
    bool IsArithmetic = I.isBinaryOp() && I.getType()->isIntegerTy() &&
                        I.getOpcode() != Instruction::And &&
                        I.getOpcode() != Instruction::Or;
    if (I.getDebugLoc() &&
        (isa<CmpInst>(I) ||
         ((IsArithmetic || I.isCast()) && showsPoison(*I.getType()))) &&
        showsPoison(*I.getOperand(0)->getType()))
      I.setMetadata(KeepsPoison, MDNode::get(F.getContext(), {}));
  }
}

static Constant *patternOf(Type &T) {
  APInt Bits = APInt(64, checker::Poison).trunc(T.getScalarSizeInBits());
  return ConstantExpr::getBitCast(ConstantInt::get(T.getContext(), Bits), &T);
}

static void follow(RuntimeInterface &Runtime, Instruction &I,
                   SetVector<Instruction *> &Loaded) {
  IRBuilder<> B(&I);
  Value *IsPattern = B.getFalse();
  for (Use &Operand : I.operands()) {
    if (!Loaded.contains(dyn_cast<Instruction>(Operand)))
      continue;
    Type *Bits = B.getIntNTy(Operand->getType()->getScalarSizeInBits());
    Value *Matches =
        B.CreateICmpEQ(B.CreateBitCast(Operand, Bits), patternOf(*Bits));
    if (I.getOpcode() == Instruction::Mul)
      Matches = B.CreateAnd(
          Matches, B.CreateIsNotNull(I.getOperand(!Operand.getOperandNo())));
    IsPattern = B.CreateOr(Matches, IsPattern);
  }
  BasicBlock *Before = I.getParent();
  Instruction *Then = SplitBlockAndInsertIfThen(
      B.CreateFreeze(IsPattern), &I, /*Unreachable=*/false,
      MDBuilder(B.getContext()).createUnlikelyBranchWeights());
  B.SetInsertPoint(Then);
  Value *IsPoison =
      Runtime.call(B, "__ascc_is_unwritten", B.getInt1Ty(),
                   isa<CmpInst>(I) ? Runtime.site(placeOf(*I.getDebugLoc()))
                                   : Runtime.null());
  if (isa<CmpInst>(I))
    return;

  B.SetInsertPoint(&I);
  PHINode *Spoils = B.CreatePHI(B.getInt1Ty(), 2);
  Spoils->addIncoming(B.getFalse(), Before);
  Spoils->addIncoming(IsPoison, Then->getParent());
  B.SetInsertPoint(I.getNextNode());
  auto *Result =
      cast<Instruction>(B.CreateSelect(Spoils, patternOf(*I.getType()), &I));
  I.replaceUsesWithIf(Result, [&](Use &U) { return U.getUser() != Result; });
  Loaded.insert(Result);
}

void ascc::followPoison(RuntimeInterface &Runtime, Function &Thread) {
  SetVector<Instruction *> Loaded;
  for (Instruction &I : instructions(Thread)) {
    auto *Load = dyn_cast<LoadInst>(&I);
    if (Load ? getUnderlyingObject(Load->getPointerOperand()) !=
                   Thread.getArg(ThreadParameter::Arguments)
             : isa<CallInst>(I) && I.mayReadFromMemory())
      Loaded.insert(&I);
  }
  for (size_t Next = 0; Next < Loaded.size(); ++Next)
    for (User *U : Loaded[Next]->users())
      Loaded.insert(cast<Instruction>(U));

  SmallVector<Instruction *> Arithmetic;
  for (Instruction &I : instructions(Thread))
    if (I.hasMetadata(KeepsPoison) && Loaded.contains(&I))
      Arithmetic.push_back(&I);
  for (Instruction *I : Arithmetic)
    follow(Runtime, *I, Loaded);
}
