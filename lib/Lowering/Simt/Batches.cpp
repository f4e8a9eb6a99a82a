//===- Batches.cpp - One check for all iterations of a loop ---------------===//
//
// Most loads and stores in a loop over the threads, or in one of a thread's
// own, go evenly through memory. Such a loop gets a copy without their checks:
//
//   if (__ascc_begin_batch(batch)) {
//     the copy, which can be vectorised
//     __ascc_end_batch(batch)
//   } else {
//     the loop, with a check of each access
//   }
//
// The runtime admits a batch only if it has nothing to report, so every report
// of a single access still comes from the original.
//
// A nest of two loops, such as the rows of a tile, is one batch if all of its
// iterations take the branches that lead to its accesses.
//
//===----------------------------------------------------------------------===//

#include "Checks/Checks.h"
#include "Checks/StridedRuns.h"
#include "Simt/Progressions.h"
#include "Simt/Threads.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Dominators.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace ascc;
using namespace llvm;

/// A longer loop is not worth a copy.
static constexpr size_t MaxInstructions = 1500;

/// The attribute of an entry whose nests have been looked at.
static constexpr StringRef HasBatchedNests = "ascc.batched-nests";

namespace {

struct Batched {
  WatchMark Mark;
  Progression Address;
};

class LoopBatcher {
public:
  LoopBatcher(RuntimeInterface &Runtime, Loop &L, ScalarEvolution &Evolution)
      : Runtime(Runtime), L(L),
        Inner(L.isInnermost() ? L : *L.getSubLoops().front()),
        Evolution(Evolution), Values(L, Inner, Evolution),
        Start(L.getLoopPreheader()->back()) {}

  /// Returns false if no access can be batched.
  bool plan(const DominatorTree &Dominators);
  bool isWhole() const { return IsWhole; }
  void emit();

private:
  /// From the outer loop to the inner.
  SmallVector<Loop *, 4> nest() const { return L.getLoopsInPreorder(); }
  bool assumeBranchesTo(BasicBlock &Target, const DominatorTree &Dominators);
  bool isAlwaysRun(BasicBlock &B) const;
  bool isCovered(CallInst &Call);
  bool isWorthRows() const;

  /// Takes an offset in the abi::Batch.
  Value *field(IRBuilderBase &B, size_t Offset) const {
    return B.CreateConstInBoundsGEP1_64(B.getInt8Ty(), Table, Offset);
  }
  void emitTable(IRBuilderBase &B);
  SmallVector<BasicBlock *> copyLoop();
  void gatherBits(size_t Access, BasicBlock &Before, IRBuilderBase &Behind);
  void dropBranches();
  void dropChecks(ArrayRef<BasicBlock *> Body);

  RuntimeInterface &Runtime;
  Loop &L, &Inner;
  ScalarEvolution &Evolution;
  Progressions Values;
  Instruction &Start;

  /// The successor that the copy always takes from each of these blocks.
  MapVector<BasicBlock *, BasicBlock *> Taken;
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
  if (!L.isLoopSimplifyForm() || !L.isRotatedForm() || !L.isSafeToClone())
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

static bool isPlainLoop(const Loop &L) { return L.isInnermost() && isPlain(L); }

static bool isPlainNest(const Loop &L) {
  return L.getSubLoops().size() == 1 && isPlainLoop(*L.getSubLoops().front()) &&
         isPlain(L);
}

bool LoopBatcher::assumeBranchesTo(BasicBlock &Target,
                                   const DominatorTree &Dominators) {
  for (BasicBlock *B = &Target; B != L.getHeader();) {
    B = Dominators.getNode(B)->getIDom()->getBlock();
    auto *Branch = dyn_cast<BranchInst>(B->getTerminator());
    if (!Branch || Branch->isUnconditional() || L.isLoopExiting(B))
      continue;
    for (const bool Outcome : {true, false}) {
      BasicBlock *Next = Branch->getSuccessor(!Outcome);
      if (!Dominators.dominates(BasicBlockEdge(B, Next), &Target))
        continue;
      const auto [Known, IsNew] = Taken.try_emplace(B, Next);
      if (IsNew ? !Values.assume(Branch->getCondition(), Outcome)
                : Known->second != Next)
        return false;
    }
  }
  return true;
}

/// Whether no iteration of either loop in the copy gets around a block.
bool LoopBatcher::isAlwaysRun(BasicBlock &B) const {
  if (!Inner.contains(&B))
    return false;
  return all_of(nest(), [&](const Loop *Around) {
    SmallSetVector<BasicBlock *, 16> Reached;
    Reached.insert(Around->getHeader());
    for (size_t N = 0; N < Reached.size(); ++N) {
      BasicBlock *Own = Reached[N];
      if (Own == &B)
        continue;
      if (Own == Around->getLoopLatch())
        return false;
      for (BasicBlock *Next : successors(Own))
        if (Around->contains(Next) &&
            (!Taken.contains(Own) || Taken.lookup(Own) == Next))
          Reached.insert(Next);
    }
    return true;
  });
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

/// The log has one value for a whole batch, so rows that each store a value of
/// their own have to stay apart.
bool LoopBatcher::isWorthRows() const {
  auto StoresValueOfRow = [&](const Batched &Own) {
    const Value *Stored = Own.Mark.access().Stored;
    return Stored && Inner.isLoopInvariant(Stored) &&
           !L.isLoopInvariant(Stored);
  };
  auto MovesWithRows = [](const Batched &Own) {
    return !Own.Address.RowStep->isZero();
  };
  return any_of(Accesses, MovesWithRows) && none_of(Accesses, StoresValueOfRow);
}

bool LoopBatcher::plan(const DominatorTree &Dominators) {
  if (!Values.areCountsKnown())
    return false;
  const bool HasRows = &L != &Inner;
  const SmallVector<CallInst *> Calls = callsIn(L.getBlocks());
  for (CallInst *Call : Calls) {
    if (!asCallOf(WatchMark::Name, *Call))
      continue;
    const WatchMark Mark(*Call);
    if (HasRows && !assumeBranchesTo(*Call->getParent(), Dominators))
      return false;
    std::optional<Progression> Address;
    if (isAlwaysRun(*Call->getParent()) &&
        Values.isKnownAtStart(Evolution.getSCEV(Mark.access().Caller))) {
      // One iteration is all of one thread.
      Rank = Rank ? Rank : Values.of(Mark.rank());
      Address = Rank ? Values.of(Mark.access().Address) : std::nullopt;
    }
    if (Address)
      Accesses.push_back({Mark, *Address});
    else if (HasRows)
      return false;
  }

  IsWhole = all_of(Calls, [&](CallInst *Call) {
    return isCovered(*Call) || asCallOf(ComparisonMark, *Call) ||
           asCallOf("__ascc_truncated", *Call) ||
           (asCallOf(WatchMark::Name, *Call) && WatchMark(*Call).writes());
  });
  if (HasRows && !(IsWhole && isWorthRows()))
    return false;
  // The check of any other load has to know of the stores so far.
  if (!IsWhole)
    erase_if(Accesses, [](const Batched &Own) { return Own.Mark.writes(); });
  for (CallInst *Call : Calls)
    if (isCovered(*Call) || (IsWhole && asCallOf(ComparisonMark, *Call)))
      Covered.push_back(Call);
  return !Accesses.empty();
}

static size_t offsetOfAccess(size_t Index) {
  return sizeof(abi::Batch) + Index * sizeof(abi::BatchedAccess);
}

void LoopBatcher::emitTable(IRBuilderBase &B) {
  using abi::Batch, abi::BatchedAccess;
  BasicBlock &Entry = Start.getFunction()->getEntryBlock();
  Table = IRBuilder<>(&Entry, Entry.begin())
              .CreateAlloca(ArrayType::get(Runtime.WordType,
                                           offsetOfAccess(Accesses.size()) /
                                               sizeof(abi::Int)));
  auto Store = [&](size_t Offset, Value *Given) {
    B.CreateStore(Given, field(B, Offset));
  };
  auto StoreCount = [&](size_t Offset, const SCEV *Last) {
    Store(Offset,
          B.CreateAdd(B.CreateZExt(Values.expand(Last), Runtime.WordType),
                      Runtime.word(1)));
  };
  auto StoreProgression = [&](size_t Offset, const Progression &P) {
    for (auto [Field, Part] :
         {std::pair(offsetof(abi::Progression, First), P.Start),
          {offsetof(abi::Progression, Step), P.Step},
          {offsetof(abi::Progression, RowStep), P.RowStep}})
      Store(Offset + Field,
            B.CreateSExt(Values.expand(Part), Runtime.WordType));
  };

  Store(offsetof(Batch, NumAccesses), Runtime.word(int64_t(Accesses.size())));
  StoreCount(offsetof(Batch, Iterations), Values.LastIteration);
  StoreCount(offsetof(Batch, Rows), Values.LastRow);
  StoreProgression(offsetof(Batch, Rank), *Rank);
  for (const auto &[Index, Own] : enumerate(Accesses)) {
    const WatchedAccess Access = Own.Mark.access();
    const size_t At = offsetOfAccess(Index);
    Store(At + offsetof(BatchedAccess, What), Access.What);
    Store(At + offsetof(BatchedAccess, Caller),
          Values.expand(Evolution.getSCEV(Access.Caller)));
    Store(At + offsetof(BatchedAccess, Bytes), Access.Bytes);
    StoreProgression(At + offsetof(BatchedAccess, Address), Own.Address);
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
  IRBuilder<> B(&Mark);
  Type *Bits = B.getIntNTy(8 * cast<ConstantInt>(Store.Bytes)->getZExtValue());
  Value *Own = B.CreateTrunc(Store.Stored, Bits);
  for (auto [Field, Combine] :
       {std::pair(offsetof(abi::BatchedAccess, AnyBits), Instruction::Or),
        {offsetof(abi::BatchedAccess, AllBits), Instruction::And}}) {
    // Each row starts afresh, so that the CPU need not wait for the one before.
    Value *SoFar = Own;
    for (const Loop *Around : reverse(nest())) {
      auto CopyOf = [&](BasicBlock *Of) {
        return cast<BasicBlock>(Copies[Of]);
      };
      BasicBlock *Latch = CopyOf(Around->getLoopLatch());
      PHINode *Variable =
          PHINode::Create(Bits, 2, "", CopyOf(Around->getHeader())->begin());
      SoFar = BinaryOperator::Create(Combine, Variable, SoFar, "",
                                     Latch->getTerminator()->getIterator());
      Variable->addIncoming(ConstantExpr::getBinOpIdentity(Combine, Bits),
                            Around == &L ? &Before
                                         : CopyOf(Around->getLoopPreheader()));
      Variable->addIncoming(SoFar, Latch);
    }
    Behind.CreateStore(Behind.CreateZExt(SoFar, Runtime.WordType),
                       field(Behind, offsetOfAccess(Access) + Field));
  }
}

void LoopBatcher::dropBranches() {
  for (auto [From, To] : Taken) {
    auto &Branch = cast<BranchInst>(*Copies[From->getTerminator()]);
    Branch.setCondition(ConstantInt::getBool(
        From->getContext(), From->getTerminator()->getSuccessor(0) == To));
    ConstantFoldTerminator(Branch.getParent());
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
  emitTable(B);
  Value *IsAssumed = Values.emitAssumptions();
  Value *IsAdmitted = B.CreateAnd(
      IsAssumed, Runtime.call(B, "__ascc_begin_batch", B.getInt1Ty(), Table));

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
  Runtime.call(B, "__ascc_end_batch", B.getVoidTy(), Table);
  dropChecks(Body);
  dropBranches();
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
                       FunctionAnalysisManager &Analyses,
                       function_ref<bool(const Loop &)> IsCandidate) {
  SmallVector<BasicBlock *> Headers;
  for (Loop *L : Analyses.getResult<LoopAnalysis>(F).getLoopsInPreorder())
    if (IsCandidate(*L))
      Headers.emplace_back(L->getHeader());
  for (BasicBlock *Header : Headers) {
    auto &Dominators = Analyses.getResult<DominatorTreeAnalysis>(F);
    Loop &L = *Analyses.getResult<LoopAnalysis>(F).getLoopFor(Header);
    if (L.isLCSSAForm(Dominators) && L.getLoopPreheader() &&
        batch(Runtime, L, Analyses.getResult<ScalarEvolutionAnalysis>(F),
              Dominators))
      Analyses.invalidate(F, PreservedAnalyses::none());
  }
}

PreservedAnalyses BatchNestsPass::run(Function &F,
                                      FunctionAnalysisManager &Analyses) const {
  // The pipeline may come to a function again.
  if (!F.hasFnAttribute(HasThreadLoops) || !isChecked(F) ||
      F.hasFnAttribute(HasBatchedNests))
    return PreservedAnalyses::all();
  F.addFnAttr(HasBatchedNests);
  RuntimeInterface Runtime(*F.getParent(), Target);
  simplifyLoops(F, Analyses);
  batchLoops(Runtime, F, Analyses, isPlainNest);
  return PreservedAnalyses::none();
}

PreservedAnalyses
BatchAccessesPass::run(Function &F, FunctionAnalysisManager &Analyses) const {
  if (!F.hasFnAttribute(HasThreadLoops) || !isChecked(F))
    return PreservedAnalyses::all();
  RuntimeInterface Runtime(*F.getParent(), Target);
  if (!F.hasOptNone()) {
    simplifyLoops(F, Analyses);
    batchLoops(Runtime, F, Analyses, isPlainLoop);
    simplifyLoops(F, Analyses);
  }
  expandWatchMarks(Runtime, F);
  expandPoisonMarks(Runtime, F);
  return PreservedAnalyses::none();
}
