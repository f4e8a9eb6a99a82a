//===- Atomics.cpp - Atomics without a call -------------------------------===//
//
// Each atomic remembers the variable or allocation in which the runtime last
// checked it. Inside that, it needs no further check; and in UB it need not be
// atomic, because the threads of a block share one thread of the host.
// Checked code also has to tell the runtime of each atomic, until two threads
// have made it on a word of UB.
//
//===----------------------------------------------------------------------===//

#include "Simt/Threads.h"
#include "ascc/Checker/Poison.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/LowerAtomic.h"

using namespace ascc;
using namespace llvm;

namespace {
enum AtomicOperand : unsigned { Does, Number, Where, Address, Operand };
enum WindowField : unsigned {
  Begin,
  Bytes,
  Host,
  IsShared,
  Logged,
  Mark,
  NumWindowFields
};
static_assert(sizeof(abi::AtomicWindow) == NumWindowFields * sizeof(abi::Int));
} // namespace

static AtomicRMWInst::BinOp operationOf(const CallInst &Atomic) {
  using Op = AtomicRMWInst;
  // By abi::Update, for the first three of abi::Number.
  static constexpr Op::BinOp Operations[][3] = {
      {Op::Add, Op::Add, Op::FAdd},
      {Op::Sub, Op::Sub, Op::FSub},
      {Op::Max, Op::UMax, Op::BAD_BINOP},
      {Op::Min, Op::UMin, Op::BAD_BINOP},
      {Op::And, Op::And, Op::BAD_BINOP},
      {Op::Or, Op::Or, Op::BAD_BINOP},
      {Op::Xor, Op::Xor, Op::BAD_BINOP},
      {Op::BAD_BINOP, Op::UIncWrap, Op::BAD_BINOP},
      {Op::BAD_BINOP, Op::UDecWrap, Op::BAD_BINOP},
      {Op::Xchg, Op::Xchg, Op::Xchg}};
  const auto *Row = dyn_cast<ConstantInt>(Atomic.getArgOperand(Does));
  const auto *Column = dyn_cast<ConstantInt>(Atomic.getArgOperand(Number));
  return Row && Row->getValue().ult(std::size(Operations)) && Column &&
                 Column->getValue().ult(std::size(Operations[0]))
             ? Operations[Row->getZExtValue()][Column->getZExtValue()]
             : Op::BAD_BINOP;
}

static void expand(RuntimeInterface &Runtime, CallInst &Atomic,
                   AtomicRMWInst::BinOp Operation) {
  IRBuilder<> B(Atomic.getContext());
  Type *Word = Runtime.WordType;
  B.SetInsertPointPastAllocas(Atomic.getFunction());
  Value *Window = B.CreateAlloca(ArrayType::get(Word, NumWindowFields));
  B.CreateStore(Constant::getNullValue(ArrayType::get(Word, NumWindowFields)),
                Window);
  auto Field = [&](WindowField Index, Type *T) {
    return B.CreateLoad(T, B.CreateConstInBoundsGEP1_32(Word, Window, Index));
  };

  B.SetInsertPoint(&Atomic);
  constexpr Align Alignment = Align::Constant<4>();
  Value *Offset =
      B.CreateSub(Atomic.getArgOperand(Address), Field(Begin, Word));
  Value *IsInside =
      B.CreateAnd(B.CreateICmpULT(Offset, Field(Bytes, Word)),
                  B.CreateIsNull(B.CreateAnd(Offset, Alignment.value() - 1)));
  Instruction *Inside = nullptr, *Outside = nullptr;
  SplitBlockAndInsertIfThenElse(
      IsInside, &Atomic, &Inside, &Outside,
      MDBuilder(B.getContext()).createLikelyBranchWeights());
  B.SetInsertPoint(&Atomic);
  PHINode *Result = B.CreatePHI(Word, 3);
  Atomic.replaceAllUsesWith(Result);

  Atomic.moveBefore(Outside->getIterator());
  B.SetInsertPoint(Outside);
  Runtime.call(
      B, "__ascc_find_window", B.getVoidTy(),
      {Atomic.getArgOperand(Where), Atomic.getArgOperand(Address), Window});
  Result->addIncoming(&Atomic, Outside->getParent());

  B.SetInsertPoint(Inside);
  Value *Pointer = B.CreatePtrAdd(Field(Host, Runtime.PointerType), Offset);
  Value *Own = B.CreateBitCast(
      B.CreateTrunc(Atomic.getArgOperand(Operand), B.getInt32Ty()),
      AtomicRMWInst::isFPOperation(Operation) ? B.getFloatTy()
                                              : B.getInt32Ty());
  if (isChecked(*Atomic.getFunction())) {
    Value *Pattern = B.getInt32(uint32_t(checker::Poison));
    Value *Known = B.CreateLoad(
        B.getInt8Ty(), B.CreatePtrAdd(Field(Logged, Runtime.PointerType),
                                      B.CreateLShr(Offset, Log2(Alignment))));
    Value *IsRoutine = B.CreateAnd(
        {B.CreateICmpEQ(B.CreateZExt(Known, Word), Field(Mark, Word)),
         B.CreateICmpNE(B.CreateLoad(B.getInt32Ty(), Pointer), Pattern),
         B.CreateICmpNE(B.CreateBitCast(Own, B.getInt32Ty()), Pattern)});
    BasicBlock *Tested = Inside->getParent();
    BasicBlock *Routine = Tested->splitBasicBlock(Inside);
    ReplaceInstWithInst(
        Tested->getTerminator(),
        BranchInst::Create(Routine, Outside->getParent(), IsRoutine));
    B.SetInsertPoint(Inside);
  }
  Instruction *Shared = nullptr, *Alone = nullptr;
  Value *MayBeShared = B.CreateICmpNE(Atomic.getArgOperand(Where),
                                      Runtime.word(int64_t(Memory::UB)));
  SplitBlockAndInsertIfThenElse(
      B.CreateAnd(MayBeShared, B.CreateIsNotNull(Field(IsShared, Word))),
      Inside, &Shared, &Alone);
  B.SetInsertPoint(Inside);
  PHINode *Old = B.CreatePHI(Own->getType(), 2);
  Result->addIncoming(B.CreateZExt(B.CreateBitCast(Old, B.getInt32Ty()), Word),
                      Inside->getParent());
  for (Instruction *End : {Shared, Alone}) {
    B.SetInsertPoint(End);
    AtomicRMWInst *Update = B.CreateAtomicRMW(
        Operation, Pointer, Own, Alignment, AtomicOrdering::AcquireRelease);
    Old->addIncoming(Update, End->getParent());
    if (End == Alone)
      lowerAtomicRMWInst(Update);
  }
}

void ascc::inlineAtomics(RuntimeInterface &Runtime, Function &Entry) {
  for (CallInst *Atomic : callsOf(AtomicName, Entry))
    if (AtomicRMWInst::BinOp Operation = operationOf(*Atomic);
        Operation != AtomicRMWInst::BAD_BINOP &&
        !(isChecked(Entry) &&
          Atomic->getArgOperand(Where) == Runtime.word(int64_t(Memory::GM))))
      expand(Runtime, *Atomic, Operation);
}
