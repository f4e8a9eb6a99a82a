//===- SimtArithmetic.cpp - Where SIMT operators differ from C++ ----------===//

#include "Arithmetic.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"

using namespace ascc;
using namespace llvm;

static void flushSubnormal(IRBuilderBase &B, Use &Operand) {
  Value *Bits = B.CreateBitCast(Operand, B.getInt32Ty());
  Value *Flushed = B.CreateSelect(B.CreateIsNull(B.CreateAnd(Bits, 0x7F800000)),
                                  B.CreateAnd(Bits, 0x80000000), Bits);
  Operand.set(B.CreateBitCast(Flushed, B.getFloatTy()));
}

/// With selects, because x86 does llvm.fptosi.sat one lane at a time.
static void saturate(IRBuilderBase &B, CastInst &Cast) {
  bool IsSigned = isa<FPToSIInst>(Cast);
  Type *Integer = Cast.getDestTy();
  unsigned Bits = Integer->getIntegerBitWidth();
  Value *Real = Cast.getOperand(0);
  if (Real->getType()->isHalfTy())
    Real = B.CreateFPExt(Real, B.getFloatTy());

  double End = double(uint64_t(1) << (Bits - 1)) * (IsSigned ? 1 : 2);
  auto Bound = [&](double At) { return ConstantFP::get(Real->getType(), At); };
  APInt Most = APInt::getLowBitsSet(Bits, Bits - IsSigned);
  Value *Result = B.CreateCast(Cast.getOpcode(), Real, Integer);
  Result =
      B.CreateSelect(B.CreateFCmpOGE(Real, Bound(End)), B.getInt(Most), Result);
  Result = B.CreateSelect(B.CreateFCmpOLE(Real, Bound(IsSigned ? -End : 0)),
                          B.getInt(~Most), Result);
  Cast.replaceAllUsesWith(
      B.CreateSelect(B.CreateFCmpUNO(Real, Real), B.getIntN(Bits, 0), Result));
  Cast.eraseFromParent();
}

static void adapt(Function &F) {
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    IRBuilder<> B(&I);
    if (I.getOpcode() == Instruction::FDiv && I.getType()->isFloatTy())
      for (Use &Operand : I.operands())
        flushSubnormal(B, Operand);
    // The manual says nothing of narrower integers.
    else if (isa<FPToSIInst, FPToUIInst>(I) &&
             (I.getType()->isIntegerTy(32) || I.getType()->isIntegerTy(64)))
      saturate(B, cast<CastInst>(I));
  }
}

void ascc::adaptSimtArithmetic(Module &M, const NpuTarget &Target,
                               Reachability &Reach) {
  SmallVector<Function *> Roots;
  for (Function &F : M)
    if (Target.has(abi::PureSimt)
            ? isDeviceFunction(F)
            : hasKeyword(F, "simt_vf") || hasKeyword(F, "simt_callee"))
      Roots.push_back(&F);
  // The API, which has no line information, says for itself what it means.
  for (GlobalObject *G : Reach.from(Roots))
    if (auto *F = dyn_cast<Function>(G); F && F->getSubprogram())
      adapt(*F);
}
