//===- Threads.cpp - Thread functions, and the choice of their lowering ---===//

#include "Simt/Threads.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/ReplaceConstant.h"
#include "llvm/Transforms/InstCombine/InstCombine.h"
#include "llvm/Transforms/Scalar/EarlyCSE.h"
#include "llvm/Transforms/Scalar/JumpThreading.h"
#include "llvm/Transforms/Scalar/SROA.h"
#include "llvm/Transforms/Scalar/SimplifyCFG.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/LCSSA.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/LoopSimplify.h"

using namespace ascc;
using namespace llvm;

/// An exploding call tree is left as calls.
static constexpr unsigned MaxInlinedCalls = 4000;
/// Code that does not concern threads is inlined up to this many instructions.
static constexpr unsigned MaxHelpfulInlining = 20000;
static constexpr unsigned SmallFunction = 60;

Value *ascc::threadStateField(RuntimeInterface &Runtime, IRBuilderBase &B,
                              unsigned Parameter) {
  return B.CreateConstInBoundsGEP1_32(
      B.getInt32Ty(),
      Runtime.ask(B, "__ascc_thread_state", Runtime.PointerType, {}),
      Parameter - ThreadParameter::GridDim);
}

Value *ascc::emitThreadStorage(RuntimeInterface &Runtime, IRBuilderBase &B,
                               Value *Bytes, Value *Alignment) {
  CallInst *Call = Runtime.call(B, "__ascc_thread_storage", Runtime.PointerType,
                                {Bytes, Alignment});
  Call->addRetAttr(Attribute::NoAlias);
  return Call;
}

Value *ascc::fieldOf(IRBuilderBase &B, Value *Request, RequestField Field) {
  return B.CreateConstInBoundsGEP1_32(B.getInt64Ty(), Request, unsigned(Field));
}

void ascc::inlineCall(CallBase &Call) {
  InlineFunctionInfo Inlined;
  InlineFunction(Call, Inlined, /*MergeAttributes=*/true);
}

void ascc::dropUnwinding(Function &F) {
  for (BasicBlock &B : F)
    if (auto *Invoke = dyn_cast<InvokeInst>(B.getTerminator()))
      changeToCall(Invoke);
  EliminateUnreachableBlocks(F);
}

static bool isSimtFunction(const Function &F, const NpuTarget &Target) {
  return !F.isDeclaration() &&
         (hasKeyword(F, "simt_callee") || hasKeyword(F, "simt_vf") ||
          (Target.has(abi::PureSimt) && isDeviceFunction(F)));
}

ThreadLowering::ThreadLowering(RuntimeInterface &Runtime,
                               FunctionAnalysisManager &Analyses)
    : Runtime(Runtime), Analyses(Analyses), Effects(Runtime.M) {
  SmallVector<Function *> Roots;
  for (Function &F : Runtime.M)
    if (isSimtFunction(F, Runtime.Target) || !callsOf(SyncName, F).empty())
      Roots.push_back(&F);
  for (GlobalObject *G : Reachability(Runtime.M).from(Roots)) {
    auto *F = dyn_cast<Function>(G);
    if (!F || F->isDeclaration() || !(Effects.syncs(*F) || Effects.polls(*F)))
      continue;
    Helpers.emplace_back(F);
    // While this thread waits, others write through their '__restrict'.
    if (Effects.syncs(*F))
      for (Argument &A : F->args())
        A.removeAttr(Attribute::NoAlias);
  }
}

void ThreadLowering::run(FunctionPassManager Passes, Function &F) {
  Passes.run(F, Analyses);
  Analyses.clear(F, F.getName());
}

/// Whether inlining a call may show that all threads agree on its result, or
/// let the caller's variables into registers.
static bool isWorthInlining(const CallBase &Call, const Function &Callee) {
  return !Call.getFunction()->hasOptNone() && !Call.isNoInline() &&
         !Callee.isInterposable() &&
         Callee.getFnAttribute("target-features") ==
             Call.getFunction()->getFnAttribute("target-features") &&
         (Callee.getInstructionCount() <= SmallFunction ||
          any_of(Call.args(), [](Value *V) {
            return V->getType()->isPointerTy() && !isa<Constant>(V);
          }));
}

/// The inliner would merge the code behind a loop into the block that leaves
/// it, which lies inside. It merges no block whose address is taken.
static void pinBlocks(Function &F) {
  for (BasicBlock &B : drop_begin(F))
    BlockAddress::get(&B);
}

static void unpinBlocks(Function &F) {
  for (BasicBlock &B : F)
    if (BlockAddress *Pin = BlockAddress::lookup(&B); Pin && Pin->use_empty())
      Pin->destroyConstant();
}

static void eraseCalls(ArrayRef<StringRef> Names, Function &F) {
  for (StringRef Name : Names)
    for (CallInst *Call : callsOf(Name, F))
      Call->eraseFromParent();
}

void ThreadLowering::flatten(CallInst &Body) {
  Function &Thread = *Body.getFunction();
  // Inlining one call may delete another.
  SmallVector<WeakVH> Pending = {&Body};
  unsigned Needed = 0, Helpful = 0;
  while (!Pending.empty()) {
    auto *Call = cast_or_null<CallBase>(Pending.pop_back_val());
    Function *Callee = Call ? Call->getCalledFunction() : nullptr;
    if (!Callee || Callee->isDeclaration() || Effects.isRecursive(*Callee))
      continue;
    if (Needed == 0 || Effects.concernsThreads(*Call)
            ? ++Needed > MaxInlinedCalls
            : !isWorthInlining(*Call, *Callee) ||
                  (Helpful += Callee->getInstructionCount()) >
                      MaxHelpfulInlining)
      continue;
    InlineFunctionInfo Inlined;
    pinBlocks(*Callee);
    InlineFunction(*Call, Inlined, /*MergeAttributes=*/true);
    unpinBlocks(*Callee);
    append_range(Pending, Inlined.InlinedCallSites);
  }
  unpinBlocks(Thread);

  dropUnwinding(Thread);
  // Whether a loop spins is decided here, and the scheduler does the rest.
  eraseCalls({"__ascc_poll", "__ascc_poll_threads"}, Thread);
}

/// Gives a thread function local copies of the built-in variables.
static void bindVariables(Function &Thread) {
  IRBuilder<> B(Thread.getContext());
  for (auto [Index, Name] : enumerate(ThreadVariables)) {
    GlobalVariable *G = Thread.getParent()->getNamedGlobal(Name);
    if (!G)
      continue;
    B.SetInsertPointPastAllocas(&Thread);
    AllocaInst *Local = B.CreateAlloca(G->getValueType());
    for (unsigned Dimension : {0, 1, 2})
      B.CreateStore(
          Thread.getArg(ThreadParameter::GridDim + 3 * Index + Dimension),
          B.CreateConstInBoundsGEP1_32(B.getInt32Ty(), Local, Dimension));
    // Inlining has folded addresses of fields into constants again.
    convertUsersOfConstantsToInstructions(G, &Thread);
    G->replaceUsesWithIf(Local, [&](Use &U) {
      auto *I = dyn_cast<Instruction>(U.getUser());
      return I && I->getFunction() == &Thread;
    });
  }
}

template <typename Predicate>
static bool hasCall(Function &F, Predicate Holds) {
  return any_of(instructions(F), [&](Instruction &I) {
    auto *Call = dyn_cast<CallBase>(&I);
    return Call && Holds(*Call);
  });
}

static bool allMeetAlike(Function &Thread, Divergence::Loads Assume) {
  Divergence Facts(Thread, Assume);
  return all_of(callsOf(SyncName, Thread), [&](CallInst *Sync) {
    return Facts.isReachedByAll(*Sync->getParent());
  });
}

/// Keeps the code behind a loop with sync points out of that loop's last
/// stretch.
static void meetBehindLoops(RuntimeInterface &Runtime, Function &Thread) {
  DominatorTree Dominators(Thread);
  LoopInfo Loops(Dominators);
  SmallSetVector<BasicBlock *, 4> Exits;
  for (CallInst *Sync : callsOf(SyncName, Thread))
    if (Loop *L = Loops.getLoopFor(Sync->getParent());
        L && kindOfSync(*Sync) != abi::SyncKind::Rejoin)
      if (BasicBlock *Exit = L->getUniqueExitBlock();
          Exit && !endsInFault(*Exit))
        Exits.insert(Exit);
  for (BasicBlock *Exit : Exits) {
    IRBuilder<> B(Exit, Exit->getFirstInsertionPt());
    emitSyncPoint(Runtime, B, abi::SyncKind::Rejoin);
  }
}

bool ThreadLowering::tryLoops(Function &Entry, Function &Original,
                              int64_t ThreadBound) {
  if (Original.hasOptNone() && !callsOf(SyncName, Original).empty())
    return false;
  // Simplifying loses the order of the source, which the other ways need.
  ValueToValueMapTy Map;
  Function &Thread = *CloneFunction(&Original, Map);
  eraseCalls({BeginRoundName, LeaveLoopName}, Thread);
  bool MayDiverge = false;
  if (!Thread.hasOptNone()) {
    for (CallInst *Sync : callsOf(SyncName, Thread)) {
      Sync->setConvergent();
      Sync->setCannotMerge();
    }
    FunctionPassManager Passes;
    Passes.addPass(EarlyCSEPass());
    Passes.addPass(SimplifyCFGPass());
    Passes.addPass(InstCombinePass());
    Passes.addPass(JumpThreadingPass());
    Passes.addPass(SimplifyCFGPass());
    Passes.addPass(LoopSimplifyPass());
    Passes.addPass(LCSSAPass());
    run(std::move(Passes), Thread);

    // Threads that part at a barrier are at fault, so there it is enough to
    // notice. Elsewhere they are within their rights, even after a race.
    MayDiverge = !allMeetAlike(Thread, Divergence::MayRace);
    auto IsBarrier = [](CallInst *Sync) {
      return kindOfSync(*Sync) == abi::SyncKind::Block;
    };
    if (MayDiverge && !(all_of(callsOf(SyncName, Thread), IsBarrier) &&
                        allMeetAlike(Thread, Divergence::DoNotRace))) {
      Thread.eraseFromParent();
      return false;
    }
    if (!MayDiverge) {
      interchangeStridedLoops(Runtime, Thread);
      meetBehindLoops(Runtime, Thread);
    }
  }

  GlobalVariable *Site = Runtime.M.getNamedGlobal("__ascc_site");
  bool MayReport =
      isChecked(Entry) || hasCall(Thread, [&](CallBase &Call) {
        return Effects.mayReport(Call) || is_contained(Call.args(), Site);
      });
  emitThreadLoops(Runtime, Entry, Thread,
                  {ThreadBound, MayDiverge, MayReport, isChecked(Entry)});
  if (!Entry.hasOptNone())
    inlineAtomics(Runtime, Entry);
  return true;
}

void ThreadLowering::emitEntry(
    Function &Entry, int64_t ThreadBound,
    function_ref<CallInst *(IRBuilderBase &, Value *)> CallBody) {
  Type *Narrow = Type::getInt32Ty(Entry.getContext());
  SmallVector<Type *> Parameters(ThreadParameter::Count, Narrow);
  Parameters[ThreadParameter::Arguments] = Runtime.PointerType;
  Function &Thread = createLike(
      Entry, FunctionType::get(Narrow, Parameters, false), "__ascc_thread");
  ArtificialBuilder B(Thread);
  CallInst *Body = CallBody(B, Thread.getArg(ThreadParameter::Arguments));
  B.CreateRet(B.getInt32(0));
  flatten(*Body);
  bindVariables(Thread);
  if (!Thread.hasOptNone()) {
    FunctionPassManager Passes;
    Passes.addPass(SROAPass(SROAOptions::PreserveCFG));
    run(std::move(Passes), Thread);
  }

  bool IsWhole = !hasCall(Thread, [&](CallBase &Call) {
    return Effects.concernsThreads(Call);
  }) && none_of(instructions(Thread), [](Instruction &I) {
    return isa<AllocaInst>(I) && !cast<AllocaInst>(I).isStaticAlloca();
  });
  if (!IsWhole || needsTurns(Thread, Effects) ||
      !tryLoops(Entry, Thread, ThreadBound)) {
    insertWaits(Runtime, Thread, Effects);
    // A debugger sees variables best on a stack.
    emitScheduledThreads(Runtime, Entry, Thread,
                         /*NeedsStacks=*/!IsWhole || Thread.hasOptNone());
  }

  B.SetInsertPointPastAllocas(&Entry);
  B.SetCurrentDebugLocation({});
  if (isChecked(Entry) && (!IsWhole || !callsOf(FenceName, Thread).empty()))
    Runtime.call(B, "__ascc_expect_fences", B.getVoidTy(), {});
  Thread.eraseFromParent();
}

/// A kernel may read gridDim before it has started any thread.
static Value *gridOfKernel(RuntimeInterface &Runtime, IRBuilderBase &B) {
  Value *Blocks =
      B.CreateTrunc(Runtime.query(B, abi::Query::BlockCount), B.getInt32Ty());
  Value *Grid = B.CreateInsertValue(
      ConstantDataArray::get(B.getContext(), ArrayRef<uint32_t>{0, 1, 1}),
      Blocks, 0);
  AllocaInst *Local = B.CreateAlloca(Grid->getType());
  B.CreateStore(Grid, Local);
  return Local;
}

void ThreadLowering::finish() {
  for (Value *Helper : Helpers)
    if (auto *F = cast_or_null<Function>(Helper))
      insertWaits(Runtime, *F, Effects);

  for (auto [Index, Name] : enumerate(ThreadVariables))
    if (GlobalVariable *G = Runtime.M.getNamedGlobal(Name))
      replaceInFunctions(*G, [&, Variable = Index](IRBuilderBase &B) {
        if (Variable == 0 && !Runtime.Target.has(abi::PureSimt))
          return gridOfKernel(Runtime, B);
        return threadStateField(Runtime, B,
                                ThreadParameter::GridDim + 3 * Variable);
      });
}
