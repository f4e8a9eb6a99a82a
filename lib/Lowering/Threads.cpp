//===- Threads.cpp - SIMT threads as loop iterations ----------------------===//
//
// Whatever reads threadIdx or its relatives is inlined into the loops, where
// they are plain values and the optimiser can vectorise across threads. Code
// that cannot be inlined reads them from the running core.
//
//===----------------------------------------------------------------------===//

#include "Steps.h"
#include "ascc/Machine/LaunchLimits.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/IR/ReplaceConstant.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace ascc;
using namespace llvm;

/// In the order of abi::ThreadBlock, with the thread's own index last.
static constexpr StringRef SimtVariables[] = {
    "__ascc_gridDim", "__ascc_blockDim", "__ascc_blockIdx", "__ascc_threadIdx"};
enum : unsigned { BlockDim = 1, ThreadIdx = 3, Dimensions = 3 };
static constexpr unsigned NumFields = std::size(SimtVariables) * Dimensions;

/// An exploding call tree is left as calls.
static constexpr unsigned MaxInlinedCalls = 2000;

static Value *fieldOf(IRBuilderBase &B, Value *State, unsigned Variable,
                      unsigned Dimension = 0) {
  return B.CreateConstInBoundsGEP1_32(B.getInt32Ty(), State,
                                      Variable * Dimensions + Dimension);
}

static Value *stateOfCore(RuntimeInterface &Runtime, IRBuilderBase &B) {
  return Runtime.ask(B, "__ascc_thread_state", Runtime.PointerType, {});
}

/// The functions that read a SIMT variable, themselves or through a callee.
static SetVector<Function *> findReaders(Module &M) {
  SetVector<Function *> Readers;
  auto AddUsers = [&](Value &V) {
    for (User *U : V.users())
      if (auto *I = dyn_cast<Instruction>(U))
        Readers.insert(I->getFunction());
  };
  for (StringRef Name : SimtVariables) {
    if (GlobalVariable *G = M.getNamedGlobal(Name)) {
      convertUsersOfConstantsToInstructions(G);
      AddUsers(*G);
    }
  }
  for (Function &F : M)
    if (F.isDeclaration() && isDeviceFunction(F))
      Readers.insert(&F);
  for (size_t Next = 0; Next < Readers.size(); ++Next)
    AddUsers(*Readers[Next]);
  return Readers;
}

/// Returns whether some call that may read the variables is left.
static bool inlineReaders(CallInst &Body) {
  Function &Entry = *Body.getFunction();
  SetVector<Function *> Readers = findReaders(*Entry.getParent());
  SmallVector<CallBase *> Pending = {&Body};
  for (unsigned Done = 0; !Pending.empty() && Done < MaxInlinedCalls; ++Done) {
    InlineFunctionInfo Inlined;
    InlineFunction(*Pending.pop_back_val(), Inlined, /*MergeAttributes=*/true);
    for (CallBase *Call : Inlined.InlinedCallSites)
      if (Function *Callee = Call->getCalledFunction();
          Readers.contains(Callee) && !Callee->isDeclaration())
        Pending.push_back(Call);
  }
  // A callee that is left may make an indirect call, too.
  bool HasIndirectTargets = any_of(Readers, [&](Function *F) {
    return F != &Entry && F->hasAddressTaken() && !hasKeyword(*F, "global") &&
           !isVectorFunction(*F);
  });
  return HasIndirectTargets || any_of(instructions(Entry), [&](Instruction &I) {
           auto *Call = dyn_cast<CallBase>(&I);
           return Call && Readers.contains(Call->getCalledFunction());
         });
}

/// Runs Body for 0 to Count - 1, where Count is at least 1.
static void emitLoop(IRBuilderBase &B, Value *Count,
                     function_ref<void(Value *)> Body) {
  BasicBlock *Before = B.GetInsertBlock();
  BasicBlock *Loop =
      BasicBlock::Create(B.getContext(), "thread", Before->getParent());
  B.CreateBr(Loop);
  B.SetInsertPoint(Loop);
  PHINode *Index = B.CreatePHI(Count->getType(), 2);
  Body(Index);
  Value *Next =
      B.CreateAdd(Index, B.getInt32(1), "", /*HasNUW=*/true, /*HasNSW=*/true);
  Index->addIncoming(B.getInt32(0), Before);
  Index->addIncoming(Next, B.GetInsertBlock());
  BasicBlock *After =
      BasicBlock::Create(B.getContext(), "threads.done", Before->getParent());
  B.CreateCondBr(B.CreateICmpULT(Next, Count), Loop, After);
  B.SetInsertPoint(After);
}

void ascc::emitThreadLoops(RuntimeInterface &Runtime, IRBuilderBase &B,
                           Value *Block, function_ref<CallInst *()> CallBody) {
  Function &Entry = *B.GetInsertBlock()->getParent();
  auto *StateType = ArrayType::get(B.getInt32Ty(), NumFields);
  AllocaInst *State =
      IRBuilder<>(&Entry.getEntryBlock(), Entry.getEntryBlock().begin())
          .CreateAlloca(StateType);

  // The launch's limits tell the optimiser that an index cannot wrap.
  Value *Threads[Dimensions] = {};
  MDBuilder Facts(B.getContext());
  for (unsigned Field = 0; Field < ThreadIdx * Dimensions; ++Field) {
    bool IsThreadCount = Field / Dimensions == BlockDim;
    LoadInst *Wide = B.CreateLoad(
        Runtime.WordType,
        B.CreateConstInBoundsGEP1_32(Runtime.WordType, Block, Field));
    Wide->setMetadata(
        LLVMContext::MD_range,
        Facts.createRange(
            APInt(64, IsThreadCount),
            APInt(64, (IsThreadCount ? MaxThreads : 2 * MaxBlocks) + 1)));
    Value *Narrow =
        B.CreateTrunc(Wide, B.getInt32Ty(), "", /*IsNUW=*/true, /*IsNSW=*/true);
    B.CreateStore(Narrow, fieldOf(B, State, 0, Field));
    if (IsThreadCount)
      Threads[Field % Dimensions] = Narrow;
  }

  CallInst *Body = nullptr;
  Instruction *LastStore = nullptr;
  emitLoop(B, Threads[2], [&](Value *Z) {
    emitLoop(B, Threads[1], [&](Value *Y) {
      emitLoop(B, Threads[0], [&](Value *X) {
        for (auto [Dimension, Index] : enumerate(std::array{X, Y, Z}))
          LastStore =
              B.CreateStore(Index, fieldOf(B, State, ThreadIdx, Dimension));
        Body = CallBody();
      });
    });
  });
  B.CreateRetVoid();

  if (inlineReaders(*Body)) {
    B.SetInsertPoint(LastStore->getNextNode());
    B.CreateMemCpy(stateOfCore(Runtime, B), Align(4), State, Align(4),
                   NumFields * sizeof(uint32_t));
  }
  B.SetInsertPointPastAllocas(&Entry);
  for (auto [Index, Name] : enumerate(SimtVariables))
    if (GlobalVariable *G = Runtime.M.getNamedGlobal(Name)) {
      // Inlining has folded addresses of fields into constants again.
      convertUsersOfConstantsToInstructions(G, &Entry);
      G->replaceUsesWithIf(fieldOf(B, State, Index), [&](Use &U) {
        auto *I = dyn_cast<Instruction>(U.getUser());
        return I && I->getFunction() == &Entry;
      });
    }
}

void ascc::lowerBuiltinVariables(RuntimeInterface &Runtime) {
  for (auto [Index, Name] : enumerate(SimtVariables))
    if (GlobalVariable *G = Runtime.M.getNamedGlobal(Name))
      replaceInFunctions(*G, [&, Variable = Index](IRBuilderBase &B) {
        return fieldOf(B, stateOfCore(Runtime, B), Variable);
      });

  for (auto [Name, What] :
       {std::pair{"__ascc_block_idx", abi::Query::BlockIndex},
        {"__ascc_block_num", abi::Query::BlockCount}})
    if (GlobalVariable *G = Runtime.M.getNamedGlobal(Name))
      replaceInFunctions(*G, [&, Asked = What](IRBuilderBase &B) {
        AllocaInst *Local = B.CreateAlloca(Runtime.WordType);
        B.CreateStore(Runtime.query(B, Asked), Local);
        return Local;
      });
}
