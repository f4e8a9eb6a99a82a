//===- Polling.cpp - Code that may wait for another core ------------------===//

#include "Simt/Threads.h"
#include "Steps.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace ascc;
using namespace llvm;

bool ascc::isPrivateVariable(const Value *Address) {
  return isa<AllocaInst>(getUnderlyingObject(Address));
}

/// Whether an instruction may be how a core waits for another.
static bool mayPoll(const Instruction &I) {
  const auto *Load = dyn_cast<LoadInst>(&I);
  if (Load ? Load->isSimple() : !isa<AtomicRMWInst, AtomicCmpXchgInst>(I))
    return false;
  const Value *Address = I.getOperand(0);
  return memoryOf(*Address->getType()) != Memory::UB &&
         !isPrivateVariable(Address);
}

static bool isVectorCode(const Function &F, const NpuTarget &Target) {
  return Target.has(abi::PureSimt) || isVectorFunction(F) ||
         hasKeyword(F, "simt_callee");
}

/// Whether an instruction may be how the scalar unit waits for its own threads.
static bool mayPollThreads(const Instruction &I, const NpuTarget &Target) {
  const auto *Load = dyn_cast<LoadInst>(&I);
  return Load && Load->isVolatile() && Target.Chip->has(Feature::Simt) &&
         memoryOf(*Load->getPointerOperandType()) == Memory::UB &&
         !isVectorCode(*I.getFunction(), Target);
}

static bool calls(const Instruction &I, ArrayRef<StringRef> Names) {
  const auto *Call = dyn_cast<CallBase>(&I);
  return Call && is_contained(Names, Call->getCalledOperand()->getName());
}

static bool readsShared(const Instruction &I) {
  const auto *Load = dyn_cast<LoadInst>(&I);
  return mayPoll(I) || callsUnknown(I) ||
         (Load &&
          memoryOf(*Load->getPointerOperandType()) != Memory::Private) ||
         calls(I, {"__ascc_uncached_access", "__ascc_read_result", AtomicName,
                   FenceName});
}

/// Whether the user's code keeps a count where the source of a loop does not
/// show it, as in a member.
static bool keepsCount(const Instruction &I) {
  const auto *Store = dyn_cast<StoreInst>(&I);
  if (!Store || !I.getDebugLoc())
    return callsUnknown(I) || calls(I, {"__ascc_cycles", "__ascc_clock"});
  const Value *Stored = Store->getValueOperand();
  while (const auto *Cast = dyn_cast<CastInst>(Stored))
    Stored = Cast->getOperand(0);
  return isa<BinaryOperator, GetElementPtrInst>(Stored) &&
         !isPrivateVariable(Store->getPointerOperand());
}

namespace {
/// Something that an instruction does, itself or through the function it calls.
class Effect {
public:
  Effect(const FunctionSet &Code, bool (*IsOwn)(const Instruction &))
      : IsOwn(IsOwn) {
    for (Function *F : Code)
      if (any_of(instructions(*F), IsOwn))
        Functions.insert(F);
    addCallers(Functions);
  }

  bool isOf(const Instruction &I) const {
    const auto *Call = dyn_cast<CallBase>(&I);
    return IsOwn(I) || (Call && Functions.contains(Call->getCalledFunction()));
  }
  bool isIn(const Loop &L) const {
    return any_of(L.blocks(), [&](const BasicBlock *Block) {
      return any_of(*Block, [&](const Instruction &I) { return isOf(I); });
    });
  }

  FunctionSet Functions;

private:
  bool (*IsOwn)(const Instruction &);
};

class PollingLowering {
public:
  PollingLowering(RuntimeInterface &Runtime, const FunctionSet &Code)
      : Runtime(Runtime), Reads(Code, readsShared), Counts(Code, keepsCount),
        Refreshes(Code,
                  [](const Instruction &I) {
                    return callsUnknown(I) ||
                           calls(I, {"__ascc_control_cache"});
                  }),
        Bypasses(Code, [](const Instruction &I) {
          return calls(I, {"__ascc_uncached_access"});
        }) {}

  void markLoops(Function &F);
  void markLoads(Function &F);

private:
  bool limitRounds(const Loop &L, CallBase &Mark, Constant *Record);

  RuntimeInterface &Runtime;
  const Effect Reads, Counts, Refreshes, Bypasses;
};
} // namespace

/// A compiler may drop a wait that has only plain loads, and published kernels
/// end only because it does. So threads leave such a loop, with a report.
bool PollingLowering::limitRounds(const Loop &L, CallBase &Mark,
                                  Constant *Record) {
  auto IsPlain = [&](const Instruction &I) {
    const auto *Store = dyn_cast<StoreInst>(&I);
    return &I == &Mark || I.isLifetimeStartOrEnd() || !I.mayHaveSideEffects() ||
           (Store && isPrivateVariable(Store->getPointerOperand()));
  };
  BasicBlock *Exit = L.getUniqueExitBlock(), *Entry = L.getLoopPredecessor();
  if (!isVectorCode(*Mark.getFunction(), Runtime.Target) || !Entry || !Exit ||
      !Exit->phis().empty() || !all_of(L.blocks(), [&](const BasicBlock *B) {
        return all_of(*B, IsPlain);
      }))
    return false;

  // Without a counter, its variables have settled long before.
  constexpr unsigned MaxRounds = 1024;
  IRBuilder<> B(Mark.getContext());
  B.SetInsertPointPastAllocas(Mark.getFunction());
  Value *Rounds = B.CreateAlloca(B.getInt32Ty());
  B.SetInsertPoint(Entry->getTerminator());
  B.CreateStore(B.getInt32(0), Rounds);
  B.SetInsertPoint(L.getHeader()->getFirstInsertionPt());
  Value *Count = B.CreateLoad(B.getInt32Ty(), Rounds);
  B.CreateStore(B.CreateAdd(Count, B.getInt32(1)), Rounds);
  auto *GivesUp = cast<BranchInst>(SplitBlockAndInsertIfThen(
      B.CreateICmpEQ(Count, B.getInt32(MaxRounds)), B.GetInsertPoint(),
      /*Unreachable=*/false));
  GivesUp->setSuccessor(0, Exit);
  B.SetInsertPoint(GivesUp);
  B.SetCurrentDebugLocation(Mark.getDebugLoc());
  Runtime.call(B, "__ascc_drop_wait", B.getVoidTy(), Record);
  return true;
}

/// The front end has put a call into the condition of each loop that may wait.
void PollingLowering::markLoops(Function &F) {
  SmallVector<CallBase *> Marks;
  for (Instruction &I : instructions(F))
    if (auto *Call = dyn_cast<CallBase>(&I);
        Call && Call->getCalledOperand()->getName().contains("__ascc_waiting"))
      Marks.push_back(Call);
  if (Marks.empty())
    return;
  LoopInfo Loops{DominatorTree(F)};
  for (CallBase *Mark : Marks) {
    bool ChangesEdges = isa<InvokeInst>(Mark);
    const Loop *L = Loops.getLoopFor(Mark->getParent());
    if (L && Mark->getDebugLoc() && Reads.isIn(*L)) {
      const bool IsEndless =
          cast<ConstantInt>(Mark->getArgOperand(0))->isOne() &&
          !Counts.isIn(*L);
      Constant *Record = Runtime.record(
          {Runtime.site(placeOf(*Mark->getDebugLoc()), "this loop"),
           Runtime.word(IsEndless), Runtime.word(Refreshes.isIn(*L))},
          "ascc.loop");
      auto StartWith = [&](BasicBlock *Block, StringRef Name) {
        IRBuilder<> B(Block, Block->getFirstInsertionPt());
        B.SetCurrentDebugLocation(Mark->getDebugLoc());
        Runtime.call(B, Name, B.getVoidTy(), Record);
      };
      if (IsEndless && limitRounds(*L, *Mark, Record)) {
        ChangesEdges = true;
      } else {
        StartWith(L->getHeader(), BeginRoundName);
        SmallVector<BasicBlock *> Exits;
        L->getUniqueExitBlocks(Exits);
        for (BasicBlock *Exit : Exits)
          StartWith(Exit, LeaveLoopName);
      }
    }
    if (auto *Invoke = dyn_cast<InvokeInst>(Mark))
      Mark = changeToCall(Invoke);
    Mark->eraseFromParent();
    if (ChangesEdges)
      Loops = LoopInfo(DominatorTree(F));
  }
}

void PollingLowering::markLoads(Function &F) {
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    auto *Call = dyn_cast<CallBase>(&I);
    const bool UsesOldValue = Call && I.getDebugLoc() && !I.use_empty() &&
                              Bypasses.isOf(I) &&
                              !Call->getCalledFunction()->getSubprogram();
    if (!UsesOldValue && !mayPoll(I) && !mayPollThreads(I, Runtime.Target))
      continue;
    IRBuilder<> B(F.getContext());
    B.SetInsertPoint(*I.getInsertionPointAfterDef());
    B.SetCurrentDebugLocation(I.getDebugLoc());
    if (UsesOldValue)
      Runtime.call(B, "__ascc_use_old_value", B.getVoidTy(), {});
    else if (mayPoll(I))
      Runtime.call(B, "__ascc_poll", B.getVoidTy(),
                   B.CreatePtrToInt(I.getOperand(0), Runtime.WordType));
    else
      Runtime.call(B, "__ascc_poll_threads", B.getVoidTy(), {});
  }
}

bool ascc::beginsEndlessRound(Instruction &I) {
  if (!calls(I, BeginRoundName))
    return false;
  constexpr unsigned IsEndless =
      offsetof(abi::WaitingLoop, IsEndless) / sizeof(abi::Int);
  const auto *Loop = cast<GlobalVariable>(I.getOperand(0));
  return Loop->getInitializer()->getAggregateElement(IsEndless)->isOneValue();
}

FunctionSet ascc::lowerPolling(RuntimeInterface &Runtime,
                               const FunctionSet &Device) {
  PollingLowering Lowering(Runtime, Device);
  for (Function *F : Device) {
    Lowering.markLoops(*F);
    Lowering.markLoads(*F);
  }
  return Effect(Device,
                [](const Instruction &I) {
                  return callsUnknown(I) ||
                         calls(I, {BeginRoundName, FenceName, "__ascc_poll",
                                   "__ascc_use_old_value"});
                })
      .Functions;
}
