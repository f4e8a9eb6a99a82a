//===- StridedRuns.cpp - The check of one load or store -------------------===//

#include "Checks/StridedRuns.h"
#include "ascc/ABI/Threads.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace ascc;
using namespace llvm;

namespace {
enum RunField : unsigned {
  Next,
  Stride,
  Low,
  Size,
  Slot,
  FirstValue,
  Differences,
  NumRunFields
};
static_assert(sizeof(abi::ThreadStridedRun) == NumRunFields * sizeof(abi::Int));

enum class MarkOperand : unsigned {
  What,
  Address,
  Bytes,
  Caller,
  Stored,
  HasStored,
  Writes,
  Rank
};
} // namespace

// Each access has a run of its own on each thread of the host. The runtime
// empties them before it runs another core there.
CallInst *ascc::followRun(RuntimeInterface &Runtime, Instruction &Before,
                          const WatchedAccess &Access) {
  const bool MayBeSimt = Runtime.Target.Chip->has(Feature::Simt);
  auto *Type = ArrayType::get(Runtime.WordType, NumRunFields);
  auto *Own = new GlobalVariable(
      Runtime.M, Type, /*isConstant=*/false, GlobalValue::InternalLinkage,
      Constant::getNullValue(Type), "ascc.strided run", nullptr,
      GlobalValue::GeneralDynamicTLSModel);
  IRBuilder<> B(&Before);
  Value *Run = B.CreateThreadLocalAddress(Own);
  auto AddressOf = [&](RunField Index) {
    return B.CreateConstInBoundsGEP1_32(Runtime.WordType, Run, Index);
  };
  auto Field = [&](RunField Index) {
    return B.CreateLoad(Runtime.WordType, AddressOf(Index));
  };
  if (isa<Constant>(Access.Bytes)) {
    Value *Key = Access.Address;
    if (MayBeSimt)
      Key = B.CreateAdd(
          Key, B.CreateLoad(Runtime.WordType, shiftedRank(Runtime, B)));
    Value *IsNext = B.CreateICmpEQ(Key, Field(Next));
    Value *Offset = B.CreateSub(Access.Address, Field(Low));
    Instruction *Continues = nullptr;
    Instruction *Breaks = nullptr;
    SplitBlockAndInsertIfThenElse(
        B.CreateAnd(IsNext, B.CreateICmpULT(Offset, Field(Size))), &Before,
        &Continues, &Breaks,
        MDBuilder(B.getContext()).createLikelyBranchWeights());
    B.SetInsertPoint(Continues);
    B.CreateStore(B.CreateAdd(Key, Field(Stride)), AddressOf(Next));
    if (Access.Stored && MayBeSimt)
      B.CreateStore(B.CreateOr(Field(Differences),
                               B.CreateXor(Field(FirstValue), Access.Stored)),
                    AddressOf(Differences));
    B.SetInsertPoint(Breaks);
  }
  return Runtime.call(B, "__ascc_access", B.getVoidTy(),
                      {Access.What, Run, Access.Address, Access.Bytes,
                       Access.Stored ? Access.Stored : Runtime.word(0),
                       Access.Caller});
}

void WatchMark::emit(RuntimeInterface &Runtime, IRBuilderBase &B,
                     const WatchedAccess &Access, bool Writes) {
  Runtime
      .call(B, Name, B.getVoidTy(),
            {Access.What, Access.Address, Access.Bytes, Access.Caller,
             Access.Stored ? Access.Stored : Runtime.word(0),
             B.getInt1(Access.Stored), B.getInt1(Writes), B.getInt32(0)})
      ->setCannotMerge();
}

static Use &operandOf(CallInst &Mark, MarkOperand Which) {
  return Mark.getArgOperandUse(unsigned(Which));
}

WatchedAccess WatchMark::access() const {
  using enum MarkOperand;
  return {operandOf(*Call, What), operandOf(*Call, Address),
          operandOf(*Call, Bytes), operandOf(*Call, Caller),
          cast<ConstantInt>(operandOf(*Call, HasStored))->isOne()
              ? operandOf(*Call, Stored).get()
              : nullptr};
}

bool WatchMark::writes() const {
  return cast<ConstantInt>(operandOf(*Call, MarkOperand::Writes))->isOne();
}

Use &WatchMark::rank() const { return operandOf(*Call, MarkOperand::Rank); }

void ascc::expandWatchMarks(RuntimeInterface &Runtime, Function &F) {
  for (CallInst *Mark : callsOf(WatchMark::Name, F)) {
    followRun(Runtime, *Mark, WatchMark(*Mark).access());
    Mark->eraseFromParent();
  }
}

Value *ascc::shiftedRank(RuntimeInterface &Runtime, IRBuilderBase &B) {
  GlobalVariable *Rank =
      Runtime.M.getOrInsertGlobal("__ascc_shifted_rank", Runtime.WordType);
  Rank->setThreadLocalMode(GlobalValue::InitialExecTLSModel);
  return B.CreateThreadLocalAddress(Rank);
}
