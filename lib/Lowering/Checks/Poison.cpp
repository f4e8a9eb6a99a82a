//===- Poison.cpp - Following never-written data through arithmetic -------===//
//
// Memory that nothing has written holds a pattern, which the 'uninit' check
// knows again wherever it is stored. Copies keep it, and so does arithmetic on
// floats, to which it is a NaN. Here other arithmetic is made to keep it too,
// and a comparison to report it. The runtime tells it from data that is the
// same by chance.
//
//===----------------------------------------------------------------------===//

#include "ascc/Checker/Poison.h"
#include "Checks/ValueFlow.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/InstIterator.h"

using namespace ascc;
using namespace llvm;

static constexpr StringRef KeepsPoison = "ascc.keeps-poison";
/// The name of a type follows.
static constexpr StringRef SpoilMark = "ascc.spoil.";

/// A byte would too often be the pattern by chance.
static bool showsPoison(const Type &T) {
  return T.isIntegerTy(16) || T.isIntegerTy(32) || T.isIntegerTy(64) ||
         T.isFloatTy() || T.isHalfTy();
}

void ascc::markArithmetic(Function &F) {
  for (Instruction &I : instructions(F)) {
    // 'and' and 'or' are how a part of a word is written.
    bool IsArithmetic = I.isBinaryOp() && I.getType()->isIntegerTy() &&
                        I.getOpcode() != Instruction::And &&
                        I.getOpcode() != Instruction::Or;
    if (I.getDebugLoc() && !I.hasMetadata(LLVMContext::MD_nosanitize) &&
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
                   ArrayRef<unsigned> Operands) {
  IRBuilder<> B(&I);
  Value *IsPattern = B.getFalse();
  for (unsigned Number : Operands) {
    Value *Operand = I.getOperand(Number);
    Type *Bits = B.getIntNTy(Operand->getType()->getScalarSizeInBits());
    Value *Matches =
        B.CreateICmpEQ(B.CreateBitCast(Operand, Bits), patternOf(*Bits));
    if (I.getOpcode() == Instruction::Mul)
      Matches = B.CreateAnd(Matches, B.CreateIsNotNull(I.getOperand(!Number)));
    IsPattern = B.CreateOr(Matches, IsPattern);
  }
  if (isa<CmpInst>(I)) {
    Runtime
        .call(B, ComparisonMark, B.getVoidTy(),
              {IsPattern, CallChain(Runtime, *I.getFunction()).site(B, I)})
        ->setCannotMerge();
    return;
  }
  B.SetInsertPoint(I.getNextNode());
  std::string Name = SpoilMark.str();
  raw_string_ostream(Name) << *I.getType();
  CallInst *Result = Runtime.ask(B, Name, I.getType(), {&I, IsPattern});
  Result->getCalledFunction()->setSpeculatable();
  I.replaceUsesWithIf(Result, [&](Use &U) { return U.getUser() != Result; });
}

bool ascc::isSpoilMark(const Value &V) {
  const auto *Call = dyn_cast<CallInst>(&V);
  return Call && Call->getCalledOperand()->getName().starts_with(SpoilMark);
}

static void expand(RuntimeInterface &Runtime, CallInst &Mark) {
  const bool Compares = !isSpoilMark(Mark);
  IRBuilder<> B(&Mark);
  BasicBlock *Before = Mark.getParent();
  Instruction *Then = insertRareBlock(
      B.CreateFreeze(Mark.getArgOperand(Compares ? 0 : 1)), Mark);
  B.SetInsertPoint(Then);
  Value *IsPoison =
      Runtime.call(B, "__ascc_is_unwritten", B.getInt1Ty(),
                   Compares ? Mark.getArgOperand(1) : Runtime.null());
  if (!Compares) {
    B.SetInsertPoint(&Mark);
    PHINode *Spoils = B.CreatePHI(B.getInt1Ty(), 2);
    Spoils->addIncoming(B.getFalse(), Before);
    Spoils->addIncoming(IsPoison, Then->getParent());
    Mark.replaceAllUsesWith(B.CreateSelect(Spoils, patternOf(*Mark.getType()),
                                           Mark.getArgOperand(0)));
  }
  Mark.eraseFromParent();
}

void ascc::expandPoisonMarks(RuntimeInterface &Runtime, Function &F) {
  SmallVector<CallInst *> Marks;
  for (Instruction &I : instructions(F))
    if (auto *Call = dyn_cast<CallInst>(&I);
        Call && (isSpoilMark(I) ||
                 Call->getCalledOperand()->getName() == ComparisonMark))
      Marks.push_back(Call);
  for (CallInst *Mark : Marks)
    expand(Runtime, *Mark);
}

void ascc::followPoison(RuntimeInterface &Runtime, Function &F,
                        const ValueFlow &Loaded) {
  SmallVector<std::pair<Instruction *, SmallVector<unsigned, 2>>> Arithmetic;
  for (Instruction &I : instructions(F)) {
    SmallVector<unsigned, 2> Operands;
    for (Use &Operand : I.operands())
      if (I.hasMetadata(KeepsPoison) && Loaded.reaches(Operand))
        Operands.push_back(Operand.getOperandNo());
    if (!Operands.empty())
      Arithmetic.emplace_back(&I, std::move(Operands));
  }
  for (const auto &[I, Operands] : Arithmetic)
    follow(Runtime, *I, Operands);
}
