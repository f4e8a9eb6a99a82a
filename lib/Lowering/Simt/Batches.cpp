//===- Batches.cpp - One check for all iterations of a loop ---------------===//
//
// Most loads and stores in a loop over the threads, or in one of a thread's
// own, go evenly through memory. Such a loop gets a copy without their checks:
//
//   if (__ascc_begin_batch(accesses, count)) {
//     the copy, which can be vectorised
//     __ascc_end_batch(accesses, count)
//   } else {
//     the loop, with a check of each access
//   }
//
// The runtime admits a batch only if it has nothing to report, so every report
// of a single access still comes from the original.
//
//===----------------------------------------------------------------------===//

#include "Checks/Checks.h"
#include "Checks/StridedRuns.h"
#include "Simt/Threads.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ScalarEvolutionExpressions.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Dominators.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/ScalarEvolutionExpander.h"

using namespace ascc;
using namespace llvm;

/// A longer loop is not worth a copy.
static constexpr size_t MaxInstructions = 1500;

namespace {

enum BatchField : unsigned {
  What,
  Caller,
  Bytes,
  First,
  Stride,
  AnyBits,
  AllBits,
  NumBatchFields
};
static_assert(sizeof(abi::BatchedAccess) == NumBatchFields * sizeof(abi::Int));

/// A value that is 'Start + Step * iteration'.
struct Progression {
  const SCEV *Start, *Step;
};

struct Batched {
  WatchMark Mark;
  Progression Address;
};

class LoopBatcher {
public:
  LoopBatcher(RuntimeInterface &Runtime, Loop &L, ScalarEvolution &Evolution)
      : Runtime(Runtime), L(L), Evolution(Evolution), Assumed(Evolution, L),
        Expander(Evolution, "batch"), Start(L.getLoopPreheader()->back()) {}

  /// Returns false if no access can be batched.
  bool plan(const DominatorTree &Dominators);
  bool isWhole() const { return IsWhole; }
  void emit();

private:
  bool isKnownAtStart(const SCEV *S) const {
    return !isa<SCEVCouldNotCompute>(S) && Evolution.isLoopInvariant(S, &L) &&
           Expander.isSafeToExpandAt(S, &Start);
  }
  std::optional<Progression> progressionOf(Value *V);
  bool isCovered(CallInst &Call);
  Value *expand(const SCEV *S) {
    return Expander.expandCodeFor(S, nullptr, &Start);
  }
  Value *fieldOf(IRBuilderBase &B, size_t Access, BatchField Field) const {
    return B.CreateConstInBoundsGEP1_64(Runtime.WordType, Table,
                                        Access * NumBatchFields + Field);
  }
  void emitTable(IRBuilderBase &B);
  SmallVector<BasicBlock *> copyLoop();
  void gatherBits(size_t Access, BasicBlock &Before, IRBuilderBase &Behind);
  void dropChecks(ArrayRef<BasicBlock *> Body);

  RuntimeInterface &Runtime;
  Loop &L;
  ScalarEvolution &Evolution;
  /// It may assume that an index does not wrap, which the code then tests.
  PredicatedScalarEvolution Assumed;
  SCEVExpander Expander;
  Instruction &Start;

  const SCEV *LastIteration = nullptr;
  std::optional<Progression> Rank;
  SmallVector<Batched> Accesses;
  /// The calls that the copy of the loop does without.
  SmallVector<CallInst *> Covered;
  /// Whether that has no other way to come by never-written data.
  bool IsWhole = true;

  Value *Table = nullptr;
  ValueToValueMapTy Copies;
};

/// While it lives, a loop computes as if it had loaded no never-written data.
class SpoilBypass {
public:
  SpoilBypass(const Loop &L, ScalarEvolution &Evolution);
  SpoilBypass(const SpoilBypass &) = delete;
  SpoilBypass &operator=(const SpoilBypass &) = delete;
  ~SpoilBypass();

private:
  struct Change {
    User *Of;
    unsigned Operand;
    Value *Mark;
  };
  SmallVector<Change> Changes;
  ScalarEvolution &Evolution;
};

} // namespace

SpoilBypass::SpoilBypass(const Loop &L, ScalarEvolution &Evolution)
    : Evolution(Evolution) {
  for (BasicBlock *B : L.blocks()) {
    for (Instruction &Mark : make_filter_range(*B, isSpoilMark)) {
      Evolution.forgetValue(&Mark);
      for (Use &U : make_early_inc_range(Mark.uses())) {
        Changes.push_back({U.getUser(), U.getOperandNo(), &Mark});
        U = Mark.getOperand(0);
      }
    }
  }
  Evolution.forgetLoop(&L);
}

SpoilBypass::~SpoilBypass() {
  for (const Change &Made : reverse(Changes))
    Made.Of->setOperand(Made.Operand, Made.Mark);
  if (!Changes.empty())
    Evolution.forgetAllLoops();
}

static SmallVector<CallInst *> callsIn(ArrayRef<BasicBlock *> Blocks) {
  SmallVector<CallInst *> Calls;
  for (BasicBlock *B : Blocks)
    for (Instruction &I : *B)
      if (auto *Call = dyn_cast<CallInst>(&I);
          Call && !Call->getIntrinsicID() && !Call->doesNotAccessMemory())
        Calls.push_back(Call);
  return Calls;
}

/// Whether a loop runs to its count unless the core stops, with no sync point.
static bool isPlain(const Loop &L) {
  if (!L.isInnermost() || !L.isLoopSimplifyForm() || !L.isRotatedForm() ||
      !L.isSafeToClone())
    return false;
  size_t Size = 0;
  for (const BasicBlock *B : L.blocks())
    Size += B->size();
  SmallVector<Loop::Edge> Exits;
  L.getExitEdges(Exits);
  erase_if(Exits, [](Loop::Edge Exit) { return endsInFault(*Exit.second); });
  return Size <= MaxInstructions && Exits.size() == 1 &&
         Exits.front().first == L.getLoopLatch() &&
         none_of(callsIn(L.getBlocks()), [](CallInst *Call) {
           return asCallOf("__ascc_sync_all_threads", *Call);
         });
}

std::optional<Progression> LoopBatcher::progressionOf(Value *V) {
  if (const SCEV *Fixed = Evolution.getSCEV(V); isKnownAtStart(Fixed))
    return Progression{Fixed, Evolution.getZero(V->getType())};
  const SCEVAddRecExpr *Steps = Assumed.getAsAddRec(V);
  if (!Steps || Steps->getLoop() != &L || !Steps->isAffine() ||
      !all_of(Steps->operands(),
              [&](const SCEV *Part) { return isKnownAtStart(Part); }))
    return std::nullopt;
  return Progression{Steps->getStart(), Steps->getStepRecurrence(Evolution)};
}

bool LoopBatcher::isCovered(CallInst &Call) {
  return any_of(Accesses, [&](const Batched &Own) {
    const WatchedAccess Access = Own.Mark.access();
    return &Call == Own.Mark.Call ||
           (asCallOf(InspectName, Call) &&
            Call.getArgOperand(0) == Access.What &&
            Evolution.getSCEV(Call.getArgOperand(1)) ==
                Evolution.getSCEV(Access.Address));
  });
}

bool LoopBatcher::plan(const DominatorTree &Dominators) {
  LastIteration = Evolution.getExitCount(&L, L.getLoopLatch());
  if (!isKnownAtStart(LastIteration) ||
      LastIteration->getType()->getScalarSizeInBits() > 64 ||
      isa<SCEVCouldNotCompute>(Assumed.getSymbolicMaxBackedgeTakenCount()))
    return false;
  const SmallVector<CallInst *> Calls = callsIn(L.getBlocks());
  for (CallInst *Call : Calls) {
    if (!asCallOf(WatchMark::Name, *Call) ||
        !Dominators.dominates(Call->getParent(), L.getLoopLatch()))
      continue;
    const WatchMark Mark(*Call);
    // One iteration is all of one thread.
    Rank = Rank ? Rank : progressionOf(Mark.rank());
    if (Rank && isKnownAtStart(Evolution.getSCEV(Mark.access().Caller)))
      if (const auto Address = progressionOf(Mark.access().Address))
        Accesses.push_back({Mark, *Address});
  }

  IsWhole = all_of(Calls, [&](CallInst *Call) {
    return isCovered(*Call) || asCallOf(ComparisonMark, *Call) ||
           asCallOf("__ascc_truncated", *Call) ||
           (asCallOf(WatchMark::Name, *Call) && WatchMark(*Call).writes());
  });
  // The check of any other load has to know of the stores so far.
  if (!IsWhole)
    erase_if(Accesses, [](const Batched &Own) { return Own.Mark.writes(); });
  for (CallInst *Call : Calls)
    if (isCovered(*Call) || (IsWhole && asCallOf(ComparisonMark, *Call)))
      Covered.push_back(Call);
  return !Accesses.empty();
}

void LoopBatcher::emitTable(IRBuilderBase &B) {
  BasicBlock &Entry = Start.getFunction()->getEntryBlock();
  Table = IRBuilder<>(&Entry, Entry.begin())
              .CreateAlloca(ArrayType::get(Runtime.WordType,
                                           Accesses.size() * NumBatchFields));
  for (const auto &[Index, Own] : enumerate(Accesses)) {
    const WatchedAccess Access = Own.Mark.access();
    const std::pair<BatchField, Value *> Fields[] = {
        {What, Access.What},
        {Caller, expand(Evolution.getSCEV(Access.Caller))},
        {Bytes, Access.Bytes},
        {First, expand(Own.Address.Start)},
        {Stride, expand(Own.Address.Step)}};
    for (auto [Field, Given] : Fields)
      B.CreateStore(Given, fieldOf(B, Index, Field));
  }
}

SmallVector<BasicBlock *> LoopBatcher::copyLoop() {
  SmallVector<BasicBlock *> Body;
  for (BasicBlock *Own : L.blocks())
    Copies[Own] = Body.emplace_back(
        CloneBasicBlock(Own, Copies, ".batched", Own->getParent()));
  remapInstructionsInBlocks(Body, Copies);
  SmallVector<Loop::Edge> Exits;
  L.getExitEdges(Exits);
  for (auto [From, To] : Exits) {
    for (PHINode &Result : To->phis()) {
      Value *Own = Result.getIncomingValueForBlock(From);
      Result.addIncoming(Copies.count(Own) ? &*Copies[Own] : Own,
                         cast<BasicBlock>(Copies[From]));
    }
  }
  return Body;
}

/// Threads that all store the same value do not race.
void LoopBatcher::gatherBits(size_t Access, BasicBlock &Before,
                             IRBuilderBase &Behind) {
  auto &Mark = cast<CallInst>(*Copies[Accesses[Access].Mark.Call]);
  const WatchedAccess Store = WatchMark(Mark).access();
  if (!Store.Stored)
    return;
  auto &Header = cast<BasicBlock>(*Copies[L.getHeader()]);
  IRBuilder<> B(&Mark);
  Type *Bits = B.getIntNTy(8 * cast<ConstantInt>(Store.Bytes)->getZExtValue());
  Value *Own = B.CreateTrunc(Store.Stored, Bits);
  for (auto [Field, Combine] :
       {std::pair(AnyBits, Instruction::Or), {AllBits, Instruction::And}}) {
    PHINode *SoFar = PHINode::Create(Bits, 2, "", Header.begin());
    Value *Next = B.CreateBinOp(Combine, SoFar, Own);
    SoFar->addIncoming(ConstantExpr::getBinOpIdentity(Combine, Bits), &Before);
    SoFar->addIncoming(Next, cast<BasicBlock>(Copies[L.getLoopLatch()]));
    Behind.CreateStore(Behind.CreateZExt(Next, Runtime.WordType),
                       fieldOf(Behind, Access, Field));
  }
}

/// Whether an instruction tells the runtime the running thread or its line.
static bool tellsPlace(Instruction &I) {
  auto *Store = dyn_cast<StoreInst>(&I);
  if (!Store)
    return false;
  Value *Target = getUnderlyingObject(Store->getPointerOperand());
  if (auto *OfThread = dyn_cast<IntrinsicInst>(Target);
      OfThread && OfThread->getIntrinsicID() == Intrinsic::threadlocal_address)
    Target = OfThread->getArgOperand(0);
  return asCallOf("__ascc_thread_state", *Target) ||
         (isa<GlobalVariable>(Target) &&
          is_contained({"__ascc_site", "__ascc_shifted_rank"},
                       Target->getName()));
}

void LoopBatcher::dropChecks(ArrayRef<BasicBlock *> Body) {
  for (CallInst *Original : Covered)
    cast<CallInst>(Copies[Original])->eraseFromParent();
  if (!L.getExitingBlock() || !callsIn(Body).empty())
    return;
  // Nothing is left that could make a report.
  for (BasicBlock *B : Body)
    for (Instruction &I : make_early_inc_range(*B))
      if (tellsPlace(I))
        I.eraseFromParent();
}

void LoopBatcher::emit() {
  IRBuilder<> B(&Start);
  auto AsWord = [&](const SCEV *S) {
    return B.CreateSExt(expand(S), Runtime.WordType);
  };
  emitTable(B);
  Value *Number = Runtime.word(int64_t(Accesses.size()));
  Value *Iterations = B.CreateAdd(
      B.CreateZExt(expand(LastIteration), Runtime.WordType), Runtime.word(1));
  Value *Ending[] = {Table, Number, Iterations, AsWord(Rank->Start),
                     AsWord(Rank->Step)};
  Value *Wraps = B.CreateFreeze(
      Expander.expandCodeForPredicate(&Assumed.getPredicate(), &Start));
  Value *IsAdmitted = B.CreateAnd(
      B.CreateNot(Wraps), Runtime.call(B, "__ascc_begin_batch", B.getInt1Ty(),
                                       {Table, Number, Iterations}));

  BasicBlock *Before = Start.getParent();
  const SmallVector<BasicBlock *> Body = copyLoop();
  B.CreateCondBr(IsAdmitted, cast<BasicBlock>(Copies[L.getHeader()]),
                 L.getHeader());
  const Instruction *Branch = L.getLoopLatch()->getTerminator();
  BasicBlock *Behind =
      SplitEdge(cast<BasicBlock>(Copies[L.getLoopLatch()]),
                Branch->getSuccessor(L.contains(Branch->getSuccessor(0))));
  Start.eraseFromParent();

  B.SetInsertPoint(Behind->getTerminator());
  for (size_t Access = 0; Access < Accesses.size(); ++Access)
    gatherBits(Access, *Before, B);
  Runtime.call(B, "__ascc_end_batch", B.getVoidTy(), Ending);
  dropChecks(Body);
}

static bool batch(RuntimeInterface &Runtime, Loop &L,
                  ScalarEvolution &Evolution, const DominatorTree &Dominators) {
  {
    const SpoilBypass Bypass(L, Evolution);
    LoopBatcher Batcher(Runtime, L, Evolution);
    if (Batcher.plan(Dominators) && Batcher.isWhole()) {
      Batcher.emit();
      return true;
    }
  }
  LoopBatcher Batcher(Runtime, L, Evolution);
  if (!Batcher.plan(Dominators))
    return false;
  Batcher.emit();
  return true;
}

static void batchLoops(RuntimeInterface &Runtime, Function &F,
                       FunctionAnalysisManager &Analyses) {
  simplifyLoops(F, Analyses);
  SmallVector<BasicBlock *> Headers;
  for (Loop *L : Analyses.getResult<LoopAnalysis>(F).getLoopsInPreorder())
    if (isPlain(*L))
      Headers.emplace_back(L->getHeader());
  for (BasicBlock *Header : Headers) {
    auto &Dominators = Analyses.getResult<DominatorTreeAnalysis>(F);
    Loop &L = *Analyses.getResult<LoopAnalysis>(F).getLoopFor(Header);
    if (L.isLCSSAForm(Dominators) && L.getLoopPreheader() &&
        batch(Runtime, L, Analyses.getResult<ScalarEvolutionAnalysis>(F),
              Dominators))
      Analyses.invalidate(F, PreservedAnalyses::none());
  }
  simplifyLoops(F, Analyses);
}

PreservedAnalyses
BatchAccessesPass::run(Function &F, FunctionAnalysisManager &Analyses) const {
  if (!F.hasFnAttribute(HasThreadLoops) || !isChecked(F))
    return PreservedAnalyses::all();
  RuntimeInterface Runtime(*F.getParent(), Target);
  if (!F.hasOptNone())
    batchLoops(Runtime, F, Analyses);
  expandWatchMarks(Runtime, F);
  expandPoisonMarks(Runtime, F);
  return PreservedAnalyses::none();
}
