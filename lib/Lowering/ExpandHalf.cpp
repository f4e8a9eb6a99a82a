//===- ExpandHalf.cpp - Operations on half as inline code -----------------===//
//
// An operation widens its operands, works in float and narrows the result.
// That rounds as an operation on half would: float has more than twice the
// bits.
//
//===----------------------------------------------------------------------===//

#include "Arithmetic.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"

using namespace ascc;
using namespace llvm;

/// The difference between the biases of the two exponents, in a float's bits.
static constexpr uint32_t Rebias = (127 - 15) << 23;
static constexpr uint32_t FloatInfinity = 0x7F800000, HalfInfinity = 0x7C00;

static Value *widen(IRBuilderBase &B, Value *Half) {
  Type *Word = B.getInt32Ty(), *Float = B.getFloatTy();
  Value *Bits = B.CreateZExt(B.CreateBitCast(Half, B.getInt16Ty()), Word);
  Value *Magnitude = B.CreateAnd(Bits, 0x7FFF);
  Value *Shifted = B.CreateShl(Magnitude, 13);
  Value *Subnormal = B.CreateFMul(B.CreateSIToFP(Magnitude, Float),
                                  ConstantFP::get(Float, 0x1p-24));

  Value *Wide = B.CreateAdd(Shifted, B.getInt32(Rebias));
  Wide = B.CreateSelect(B.CreateICmpULT(Magnitude, B.getInt32(0x400)),
                        B.CreateBitCast(Subnormal, Word), Wide);
  Wide = B.CreateSelect(B.CreateICmpUGE(Magnitude, B.getInt32(HalfInfinity)),
                        B.CreateOr(Shifted, FloatInfinity), Wide);
  Value *Sign = B.CreateShl(B.CreateAnd(Bits, 0x8000), 16);
  return B.CreateBitCast(B.CreateOr(Wide, Sign), Float);
}

/// Rounds to the nearest, ties to even.
static Value *narrow(IRBuilderBase &B, Value *Real) {
  Type *Word = B.getInt32Ty(), *Float = B.getFloatTy();
  Value *Bits = B.CreateBitCast(Real, Word);
  Value *Magnitude = B.CreateAnd(Bits, 0x7FFFFFFF);
  Value *Kept = B.CreateLShr(Magnitude, 13);
  Value *Carry = B.CreateAdd(B.CreateAnd(Kept, 1), B.getInt32(0xFFF - Rebias));
  // Adding a half leaves a subnormal's rounded digits at the bottom.
  Value *OneHalf = ConstantFP::get(Float, 0.5);
  Value *Sum = B.CreateFAdd(B.CreateBitCast(Magnitude, Float), OneHalf);
  Value *Subnormal =
      B.CreateSub(B.CreateBitCast(Sum, Word), B.CreateBitCast(OneHalf, Word));

  Value *Narrow = B.CreateLShr(B.CreateAdd(Magnitude, Carry), 13);
  Narrow =
      B.CreateSelect(B.CreateICmpULT(Magnitude, B.getInt32(Rebias + (1 << 23))),
                     Subnormal, Narrow);
  Narrow = B.CreateSelect(
      B.CreateICmpUGE(Magnitude, B.getInt32(Rebias + (HalfInfinity << 13))),
      B.getInt32(HalfInfinity), Narrow);
  Narrow = B.CreateSelect(B.CreateICmpUGT(Magnitude, B.getInt32(FloatInfinity)),
                          B.CreateOr(B.CreateAnd(Kept, 0x3FF), 0x7E00), Narrow);
  Value *Sign = B.CreateAnd(B.CreateLShr(Bits, 16), 0x8000);
  return B.CreateBitCast(
      B.CreateTrunc(B.CreateOr(Narrow, Sign), B.getInt16Ty()), B.getHalfTy());
}

/// Null if there is nothing to gain.
static Value *expand(Instruction &I) {
  if (!isa<BinaryOperator, FCmpInst, CastInst>(I) || isa<BitCastInst>(I))
    return nullptr;
  Value *First = I.getOperand(0);
  bool TakesHalf = First->getType()->isHalfTy();
  if (!TakesHalf && !I.getType()->isHalfTy())
    return nullptr;

  IRBuilder<> B(&I);
  if (auto *Cast = dyn_cast<CastInst>(&I)) {
    if (TakesHalf)
      return B.CreateCast(Cast->getOpcode(), widen(B, First), I.getType());
    // Through float, a double would be rounded twice. An integer that float
    // cannot hold is beyond half anyway.
    if (isa<FPTruncInst>(Cast) && !First->getType()->isFloatTy())
      return nullptr;
    return narrow(B, B.CreateCast(Cast->getOpcode(), First, B.getFloatTy()));
  }
  Value *X = widen(B, First), *Y = widen(B, I.getOperand(1));
  if (auto *Compare = dyn_cast<FCmpInst>(&I))
    return B.CreateFCmp(Compare->getPredicate(), X, Y);
  return narrow(B, B.CreateBinOp(cast<BinaryOperator>(I).getOpcode(), X, Y));
}

PreservedAnalyses ExpandHalfPass::run(Function &F, FunctionAnalysisManager &) {
  if (!F.getParent()->getTargetTriple().isX86() ||
      F.getFnAttribute("target-features").getValueAsString().contains("+f16c"))
    return PreservedAnalyses::all();
  bool Changed = false;
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    if (Value *Expanded = expand(I)) {
      I.replaceAllUsesWith(Expanded);
      I.eraseFromParent();
      Changed = true;
    }
  }
  return Changed ? PreservedAnalyses::allInSet<CFGAnalyses>()
                 : PreservedAnalyses::all();
}
