//===- Loops.cpp - SIMT threads as loop iterations ------------------------===//
//
// The thread function is made to return at each sync point, and to go on from
// any of them. The entry has a loop over the threads for each of these
// stretches, into which inlining copies only the code of that stretch.
//
// A value that outlives a sync point is kept once if all threads agree on it,
// computed again if that is cheap, and else kept for each thread. The first two
// leave the optimiser indices that it can vectorise.
//
//===----------------------------------------------------------------------===//

#include "Checks/Checks.h"
#include "Checks/StridedRuns.h"
#include "Simt/Threads.h"
#include "ascc/Machine/LaunchLimits.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/Transforms/Utils/SSAUpdater.h"

using namespace ascc;
using namespace llvm;
using abi::SyncKind;

/// How deep an expression may be to be computed again.
static constexpr unsigned MaxRecomputedDepth = 6;

namespace {

class LoopLowering {
public:
  LoopLowering(RuntimeInterface &Runtime, Function &Thread, LoopOptions Options)
      : Runtime(Runtime), Thread(Thread), Options(Options),
        SyncPoints(callsOf(SyncName, Thread)) {}

  void makeResumable();
  void emitEntry(Function &Entry);

private:
  /// Memory of the entry. A global stands for it until the thread function has
  /// been inlined there.
  struct Storage {
    GlobalVariable *StandIn;
    bool IsForEachThread;
  };
  /// Threads read the first of these, and leave the next value in the second.
  using CommonValue = std::pair<GlobalVariable *, GlobalVariable *>;

  GlobalVariable *allocate(Type *T, bool IsForEachThread, Align Alignment = {});
  Value *ownElement(GlobalVariable *Array);
  CommonValue allocateCommon(Type *T);

  void privatiseVariables();
  void stopAt(CallInst &Sync, unsigned Number);
  void takeAnswer(CallInst &Sync);
  bool isCheap(const Value &V, unsigned Depth = 0) const;
  Value *keep(Instruction &I);
  Value *restore(Value &V, BasicBlock &Resumed);
  void carryValues(const DominatorTree &Unbroken);

  void emitSyncPoint(IRBuilderBase &B, unsigned Number);
  Value *emitStretch(IRBuilderBase &B, MutableArrayRef<Value *> Arguments,
                     bool Checks);
  SmallSetVector<ConstantInt *, 2> endsOf(BasicBlock *Start) const;

  RuntimeInterface &Runtime;
  Function &Thread;
  const LoopOptions Options;
  /// The first has the number 1.
  const SmallVector<CallInst *> SyncPoints;
  SmallVector<SyncKind> Kinds;
  GlobalVariable *Points = nullptr;
  std::optional<Divergence> Facts;

  /// Picks the stretch. What it computes is at hand in all of them.
  SwitchInst *Dispatch = nullptr;
  SmallVector<Storage> Memory;
  SmallVector<CommonValue> Common;
  GlobalVariable *Requests = nullptr;
  CommonValue Highest = {};
  DenseMap<Instruction *, Value *> Homes;
  DenseMap<std::pair<Value *, BasicBlock *>, Value *> Restored;
  SmallVector<CallInst *> Stretches;
};

} // namespace

GlobalVariable *LoopLowering::allocate(Type *T, bool IsForEachThread,
                                       Align Alignment) {
  auto *StandIn = new GlobalVariable(
      Runtime.M, IsForEachThread ? ArrayType::get(T, Options.ThreadBound) : T,
      /*isConstant=*/false, GlobalValue::ExternalLinkage, nullptr);
  StandIn->setAlignment(
      std::max(Alignment, Thread.getDataLayout().getABITypeAlign(T)));
  Memory.push_back({StandIn, IsForEachThread});
  return StandIn;
}

Value *LoopLowering::ownElement(GlobalVariable *Array) {
  IRBuilder<> B(Dispatch);
  return B.CreateInBoundsGEP(
      Array->getValueType()->getArrayElementType(), Array,
      B.CreateZExt(Thread.getArg(ThreadParameter::Rank), Runtime.WordType));
}

LoopLowering::CommonValue LoopLowering::allocateCommon(Type *T) {
  return Common.emplace_back(allocate(T, /*IsForEachThread=*/false),
                             allocate(T, /*IsForEachThread=*/false));
}

void LoopLowering::privatiseVariables() {
  for (Instruction &I : make_early_inc_range(instructions(Thread)))
    if (I.isLifetimeStartOrEnd())
      I.eraseFromParent();
  for (Instruction &I : make_early_inc_range(instructions(Thread))) {
    auto *Local = dyn_cast<AllocaInst>(&I);
    if (!Local)
      continue;
    uint64_t Bytes = alignTo(*Local->getAllocationSize(Thread.getDataLayout()),
                             Local->getAlign());
    Local->replaceAllUsesWith(ownElement(
        allocate(ArrayType::get(Type::getInt8Ty(Thread.getContext()), Bytes),
                 /*IsForEachThread=*/true, Local->getAlign())));
    Local->eraseFromParent();
  }
}

static bool hasRequest(SyncKind Does) {
  return Does != SyncKind::Block && Does != SyncKind::Rejoin;
}

/// The sync point is alone in its block.
void LoopLowering::stopAt(CallInst &Sync, unsigned Number) {
  BasicBlock *Before = Sync.getParent()->getSinglePredecessor();
  Before->getTerminator()->eraseFromParent();
  IRBuilder<> B(Before);
  B.SetCurrentDebugLocation(Sync.getDebugLoc());
  if (hasRequest(kindOfSync(Sync))) {
    if (!Requests)
      Requests = allocate(ArrayType::get(Runtime.WordType, 3),
                          /*IsForEachThread=*/true);
    for (RequestField Field : {RequestField::Value, RequestField::Operand})
      B.CreateStore(Sync.getArgOperand(unsigned(Field)),
                    fieldOf(B, ownElement(Requests), Field));
  } else if (kindOfSync(Sync) == SyncKind::Rejoin && !Sync.use_empty()) {
    if (!Highest.first)
      Highest = allocateCommon(Runtime.WordType);
    Value *SoFar = B.CreateLoad(Runtime.WordType, Highest.second);
    B.CreateStore(
        B.CreateBinaryIntrinsic(Intrinsic::umax, SoFar, Sync.getArgOperand(1)),
        Highest.second);
  }
  B.CreateRet(B.getInt32(Number));
  for (unsigned Operand : {1, 2})
    Sync.setArgOperand(Operand, Runtime.word(0));
  Dispatch->addCase(B.getInt32(Number), Sync.getParent());
}

void LoopLowering::takeAnswer(CallInst &Sync) {
  if (!Sync.use_empty()) {
    IRBuilder<> B(&Sync);
    Sync.replaceAllUsesWith(
        B.CreateLoad(Runtime.WordType,
                     hasRequest(kindOfSync(Sync))
                         ? fieldOf(B, ownElement(Requests), RequestField::Value)
                         : Highest.first));
  }
  Sync.eraseFromParent();
}

bool LoopLowering::isCheap(const Value &V, unsigned Depth) const {
  const auto *I = dyn_cast<Instruction>(&V);
  if (!I || I->getParent() == Dispatch->getParent() || Facts->isUniform(V))
    return true;
  bool IsSimple =
      isa<CastInst, GetElementPtrInst, CmpInst, SelectInst, MinMaxIntrinsic>(
          I) ||
      isSpoilMark(*I) ||
      (I->isBinaryOp() && I->getType()->isIntegerTy() &&
       (!I->isIntDivRem() || isa<Constant>(I->getOperand(1))));
  return IsSimple && Depth < MaxRecomputedDepth &&
         all_of(
             I->operand_values(),
             [&](const Value *Operand) {
               return isCheap(*Operand, Depth + 1);
             });
}

/// Stores a value where it is computed. Returns the address to load it from.
Value *LoopLowering::keep(Instruction &I) {
  Value *&Home = Homes[&I];
  if (Home)
    return Home;
  Value *Target = nullptr;
  if (Facts->isUniform(I)) {
    std::tie(Home, Target) = allocateCommon(I.getType());
    // No thread then depends on the one before.
    IRBuilder<> B(Dispatch);
    B.CreateStore(B.CreateLoad(I.getType(), Home), Target);
  } else {
    Home = Target = ownElement(allocate(I.getType(), /*IsForEachThread=*/true));
  }
  IRBuilder<> B(I.getParent(), *I.getInsertionPointAfterDef());
  B.CreateStore(&I, Target);
  return Home;
}

Value *LoopLowering::restore(Value &V, BasicBlock &Resumed) {
  auto *I = dyn_cast<Instruction>(&V);
  if (!I || I->getParent() == Dispatch->getParent())
    return &V;
  if (Value *Known = Restored.lookup({I, &Resumed}))
    return Known;
  IRBuilder<> B(Resumed.getTerminator());
  if (Facts->isUniform(*I) || !isCheap(*I))
    return Restored[{I, &Resumed}] = B.CreateLoad(I->getType(), keep(*I));
  Instruction *Again = I->clone();
  for (Use &Operand : Again->operands())
    Operand = restore(*Operand, Resumed);
  return Restored[{I, &Resumed}] = B.Insert(Again);
}

void LoopLowering::carryValues(const DominatorTree &Unbroken) {
  DominatorTree Broken(Thread);
  SmallVector<std::pair<Instruction *, SmallVector<Use *>>, 0> Carried;
  for (Instruction *I : make_pointer_range(instructions(Thread))) {
    SmallVector<Use *> Cut;
    for (Use &U : I->uses())
      if (!Broken.dominates(I, U))
        Cut.push_back(&U);
    if (!Cut.empty())
      Carried.emplace_back(I, std::move(Cut));
  }

  // All copies are made while the originals still have their own operands.
  for (auto &[I, Cut] : Carried)
    for (CallInst *Sync : SyncPoints)
      if (Unbroken.properlyDominates(I->getParent(), Sync->getParent()))
        restore(*I, *Sync->getParent());
  for (auto &[I, Cut] : Carried) {
    SSAUpdater Versions;
    Versions.Initialize(I->getType(), I->getName());
    Versions.AddAvailableValue(I->getParent(), I);
    for (CallInst *Sync : SyncPoints)
      if (Value *Copy = Restored.lookup({I, Sync->getParent()}))
        Versions.AddAvailableValue(Sync->getParent(), Copy);
    for (Use *U : Cut)
      Versions.RewriteUse(*U);
  }
}

void LoopLowering::makeResumable() {
  if (SyncPoints.empty())
    return;
  for (CallInst *Sync : SyncPoints) {
    Kinds.push_back(kindOfSync(*Sync));
    Sync->getParent()->splitBasicBlock(Sync, "resumed");
    Sync->getParent()->splitBasicBlock(Sync->getNextNode());
  }
  Points = describePoints(Runtime, SyncPoints);
  Facts.emplace(Thread, Divergence::MayRace);

  BasicBlock *Start = &Thread.getEntryBlock();
  IRBuilder<> B(BasicBlock::Create(Thread.getContext(), "", &Thread, Start));
  Dispatch = B.CreateSwitch(Thread.getArg(ThreadParameter::Resume), Start);
  privatiseVariables();
  DominatorTree Unbroken(Thread);
  for (auto [Index, Sync] : enumerate(SyncPoints))
    stopAt(*Sync, Index + 1);
  carryValues(Unbroken);
  for (CallInst *Sync : SyncPoints)
    takeAnswer(*Sync);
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

/// Does what is done once between two stretches.
void LoopLowering::emitSyncPoint(IRBuilderBase &B, unsigned Number) {
  for (auto [Current, Next] : Common)
    B.CreateStore(B.CreateLoad(Next->getValueType(), Next), Current);
  if (Highest.second)
    B.CreateStore(Runtime.word(0), Highest.second);
  if (Number == 0)
    return;
  SyncKind Does = Kinds[Number - 1];
  if (hasRequest(Does) || (Does == SyncKind::Block && Options.IsChecked))
    Runtime.call(B, "__ascc_sync_all_threads", B.getVoidTy(),
                 {B.CreateStructGEP(Points->getValueType(), Points, Number - 1),
                  Requests ? Requests : Runtime.null()});
}

/// Runs every thread to its next sync point, and returns the number of that.
Value *LoopLowering::emitStretch(IRBuilderBase &B,
                                 MutableArrayRef<Value *> Arguments,
                                 bool Checks) {
  Function &Entry = *B.GetInsertBlock()->getParent();
  auto Variable = [&](uint32_t Initial) {
    AllocaInst *Local =
        IRBuilder<>(&Entry.getEntryBlock(), Entry.getEntryBlock().begin())
            .CreateAlloca(B.getInt32Ty());
    B.CreateStore(B.getInt32(Initial), Local);
    return Local;
  };
  auto Accumulate = [&](Intrinsic::ID Function, Value *Local, Value *Own) {
    Value *Result = B.CreateBinaryIntrinsic(
        Function, B.CreateLoad(B.getInt32Ty(), Local), Own);
    B.CreateStore(Result, Local);
    return Result;
  };
  auto Nest = [&](Value *Outer, Value *Extent, Value *Inner) {
    return B.CreateAdd(B.CreateMul(Outer, Extent, "", true, true), Inner, "",
                       true, true);
  };
  Value *LeastSoFar = Checks ? Variable(~0U) : nullptr;
  Value *GreatestSoFar = Checks ? Variable(0) : nullptr;
  Value *Least = nullptr, *Greatest = nullptr;

  Value **Extent = &Arguments[ThreadParameter::BlockDim];
  emitLoop(B, Extent[2], [&](Value *Z) {
    emitLoop(B, Extent[1], [&](Value *Y) {
      emitLoop(B, Extent[0], [&](Value *X) {
        Value *Rank = Nest(Nest(Z, Extent[1], Y), Extent[0], X);
        copy(std::array{X, Y, Z, Rank}, &Arguments[ThreadParameter::ThreadIdx]);
        if (Options.MayReport)
          B.CreateStore(Rank,
                        threadStateField(Runtime, B, ThreadParameter::Rank));
        if (Options.IsChecked)
          B.CreateStore(
              B.CreateShl(B.CreateZExt(Rank, Runtime.WordType), abi::RankShift),
              shiftedRank(Runtime, B));
        Greatest = Stretches.emplace_back(B.CreateCall(&Thread, Arguments));
        if (Checks) {
          Least = Accumulate(Intrinsic::umin, LeastSoFar, Greatest);
          Greatest = Accumulate(Intrinsic::umax, GreatestSoFar, Greatest);
        }
      });
    });
  });
  if (!Checks)
    return Greatest;

  BasicBlock *Apart = BasicBlock::Create(B.getContext(), "apart", &Entry);
  BasicBlock *Together = BasicBlock::Create(B.getContext(), "", &Entry);
  B.CreateCondBr(B.CreateICmpEQ(Least, Greatest), Together, Apart);
  B.SetInsertPoint(Apart);
  auto PointOf = [&](Value *Number) {
    Value *Point = B.CreateGEP(Points->getValueType()->getContainedType(0),
                               Points, B.CreateSub(Number, B.getInt32(1)));
    return B.CreateSelect(B.CreateIsNull(Number), Runtime.null(), Point);
  };
  Runtime.call(B, "__ascc_diverge", B.getVoidTy(),
               {PointOf(Greatest), PointOf(Least)});
  B.CreateUnreachable();
  B.SetInsertPoint(Together);
  return Greatest;
}

/// What a stretch may return.
SmallSetVector<ConstantInt *, 2> LoopLowering::endsOf(BasicBlock *Start) const {
  SmallSetVector<ConstantInt *, 2> Ends;
  for (BasicBlock *B : depth_first(Start))
    if (auto *Return = dyn_cast<ReturnInst>(B->getTerminator()))
      Ends.insert(cast<ConstantInt>(Return->getReturnValue()));
  return Ends;
}

/// The launch's limits tell the optimiser that an index cannot wrap.
static Value *loadShape(IRBuilderBase &B, Value *Block, unsigned Parameter,
                        int64_t ThreadBound) {
  bool IsThreadCount = Parameter >= ThreadParameter::BlockDim &&
                       Parameter < ThreadParameter::BlockIdx;
  LoadInst *Wide = B.CreateLoad(
      B.getInt64Ty(),
      B.CreateConstInBoundsGEP1_32(B.getInt64Ty(), Block,
                                   Parameter - ThreadParameter::GridDim));
  Wide->setMetadata(
      LLVMContext::MD_range,
      MDBuilder(B.getContext())
          .createRange(
              APInt(64, IsThreadCount),
              APInt(64, (IsThreadCount ? ThreadBound : 2 * MaxBlocks) + 1)));
  return B.CreateTrunc(Wide, B.getInt32Ty(), "", /*IsNUW=*/true,
                       /*IsNSW=*/true);
}

void LoopLowering::emitEntry(Function &Entry) {
  Entry.addFnAttr(HasThreadLoops);
  ArtificialBuilder B(Entry);
  SmallVector<Value *> Arguments = {Entry.getArg(0)};
  while (Arguments.size() < ThreadParameter::ThreadIdx)
    Arguments.push_back(
        loadShape(B, Entry.getArg(1), Arguments.size(), Options.ThreadBound));
  Arguments.resize(ThreadParameter::Count);

  SmallVector<BasicBlock *> Starts;
  for (size_t Number = 0; Number <= Kinds.size(); ++Number)
    Starts.push_back(BasicBlock::Create(B.getContext(), "stretch", &Entry));
  BasicBlock *Done = BasicBlock::Create(B.getContext(), "done", &Entry);
  B.CreateBr(Starts[0]);
  for (auto [Number, Start] : enumerate(Starts)) {
    auto Ends = endsOf(Dispatch ? Dispatch->getSuccessor(Number)
                                : &Thread.getEntryBlock());
    auto Target = [&](ConstantInt *End) {
      return End->isZero() ? Done : Starts[End->getZExtValue()];
    };
    B.SetInsertPoint(Start);
    emitSyncPoint(B, Number);
    Arguments[ThreadParameter::Resume] = B.getInt32(Number);
    Value *End =
        emitStretch(B, Arguments, Options.MayDiverge && Ends.size() > 1);
    SwitchInst *Onward =
        B.CreateSwitch(End, Ends.empty() ? Done : Target(Ends.pop_back_val()));
    for (ConstantInt *Other : Ends)
      Onward->addCase(Other, Target(Other));
  }
  B.SetInsertPoint(Done);
  B.CreateRetVoid();

  for (CallInst *Stretch : Stretches)
    inlineCall(*Stretch);
  Thread.eraseFromParent();
  for (auto [StandIn, IsForEachThread] : Memory) {
    Type *T = StandIn->getValueType();
    auto Alignment = int64_t(StandIn->getAlign()->value());
    replaceInFunctions(
        *StandIn, [&, IsLarge = IsForEachThread](IRBuilderBase &B) -> Value * {
          if (!IsLarge)
            return B.CreateAlloca(T);
          auto Bytes = int64_t(Entry.getDataLayout().getTypeAllocSize(T));
          return emitThreadStorage(Runtime, B, Runtime.word(Bytes),
                                   Runtime.word(Alignment));
        });
    StandIn->eraseFromParent();
  }
}

void ascc::emitThreadLoops(RuntimeInterface &Runtime, Function &Entry,
                           Function &Thread, LoopOptions Options) {
  for (CallInst *Mark : callsOf(WatchMark::Name, Thread))
    WatchMark(*Mark).rank() = Thread.getArg(ThreadParameter::Rank);
  LoopLowering Lowering(Runtime, Thread, Options);
  Lowering.makeResumable();
  Lowering.emitEntry(Entry);
}
