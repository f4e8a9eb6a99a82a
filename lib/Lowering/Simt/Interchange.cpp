//===- Interchange.cpp - Grid-stride loops, with the threads inside -------===//
//
// One thread at a time, 'for (i = first; i < n; i += stride)' jumps through
// memory. So the iterations that every thread makes run for all threads at
// once, and each thread then makes its last ones in the original loop:
//
//   highest = the greatest 'first' of any thread
//   for (offset = 0; highest + offset < n; offset += stride)
//     meet, then run the body for first + offset
//   meet
//   for (i = first + offset; i < n; i += stride) ...
//
// Each thread does what it did, in the same order, and threads that do not meet
// may run in any order. So nothing need be known of what the body accesses.
//
//===----------------------------------------------------------------------===//

#include "Simt/Threads.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace ascc;
using namespace llvm;
using namespace llvm::PatternMatch;

/// With a smaller step, a thread's own accesses are close enough together.
static constexpr unsigned MinStride = abi::WarpSize;

namespace {
struct StridedLoop {
  Loop *L;
  PHINode *Index;
  Value *Stride, *Bound;
  /// The loop goes on while the index, extended if need be, is this to Bound.
  ICmpInst::Predicate Below;
  bool IsSigned;
};
} // namespace

static std::optional<StridedLoop> matchStridedLoop(Loop &L,
                                                   const Divergence &Facts) {
  BasicBlock *Header = L.getHeader();
  auto *Branch = dyn_cast<BranchInst>(Header->getTerminator());
  SmallVector<Loop::Edge> Exits;
  L.getExitEdges(Exits);
  erase_if(Exits, [](Loop::Edge Exit) { return endsInFault(*Exit.second); });
  if (!L.isLoopSimplifyForm() || !L.isSafeToClone() || !Branch ||
      Exits.size() != 1 || Exits.front().first != Header ||
      !Facts.isReachedByAll(*L.getLoopPreheader()))
    return std::nullopt;
  auto *Test = dyn_cast<ICmpInst>(Branch->getCondition());
  if (!Test)
    return std::nullopt;

  ICmpInst::Predicate Below = L.contains(Branch->getSuccessor(0))
                                  ? Test->getPredicate()
                                  : Test->getInversePredicate();
  Value *Compared = Test->getOperand(0), *Bound = Test->getOperand(1);
  if (ICmpInst::isGT(Below) || ICmpInst::isGE(Below)) {
    Below = ICmpInst::getSwappedPredicate(Below);
    std::swap(Compared, Bound);
  }
  // A negative index, extended and taken as unsigned, is a large one.
  bool IsSigned = ICmpInst::isSigned(Below) && !isa<ZExtInst>(Compared);
  if (isa<ZExtInst, SExtInst>(Compared))
    Compared = isa<SExtInst>(Compared) == IsSigned
                   ? cast<CastInst>(Compared)->getOperand(0)
                   : nullptr;
  auto *Index = dyn_cast_or_null<PHINode>(Compared);
  Value *Stride = nullptr;
  if (ICmpInst::isEquality(Below) || !Index || Index->getParent() != Header ||
      !Index->getType()->isIntegerTy() ||
      Index->getType()->getIntegerBitWidth() > 64 || Facts.isUniform(*Index) ||
      !match(Index->getIncomingValueForBlock(L.getLoopLatch()),
             m_c_Add(m_Specific(Index), m_Value(Stride))))
    return std::nullopt;
  if (auto *Step = dyn_cast<ConstantInt>(Stride);
      Step && Step->getSExtValue() < MinStride)
    return std::nullopt;

  bool HasHoisted = false;
  for (Value *Fixed : {Stride, Bound})
    if (!Facts.isUniform(*Fixed) || !L.makeLoopInvariant(Fixed, HasHoisted))
      return std::nullopt;
  return StridedLoop{&L, Index, Stride, Bound, Below, IsSigned};
}

static Value *emitHighest(RuntimeInterface &Runtime, IRBuilderBase &B,
                          Value *Own, bool IsSigned) {
  unsigned Bits = Own->getType()->getIntegerBitWidth();
  Value *Bias = B.getInt(IsSigned ? APInt::getSignMask(Bits) : APInt(Bits, 0));
  Value *Highest =
      emitSyncPoint(Runtime, B, abi::SyncKind::Rejoin,
                    B.CreateZExt(B.CreateXor(Own, Bias), Runtime.WordType));
  return B.CreateXor(B.CreateTrunc(Highest, Own->getType()), Bias);
}

static void interchange(RuntimeInterface &Runtime, const StridedLoop &S) {
  BasicBlock *Before = S.L->getLoopPreheader();
  BasicBlock *Header = S.L->getHeader();
  BasicBlock *Latch = S.L->getLoopLatch();
  Function *Thread = Header->getParent();
  auto NewBlock = [&](StringRef Name) {
    return BasicBlock::Create(Thread->getContext(), Name, Thread, Header);
  };
  BasicBlock *Test = NewBlock("stride.test");
  BasicBlock *Together = NewBlock("stride.together");
  BasicBlock *Rest = NewBlock("stride.rest");

  IRBuilder<> B(Before->getTerminator());
  Value *First = S.Index->getIncomingValueForBlock(Before);
  Value *Highest = emitHighest(Runtime, B, First, S.IsSigned);
  Before->getTerminator()->setSuccessor(0, Test);

  // The copy of the loop starts at the test, which has its variables.
  ValueToValueMapTy Copies;
  SmallVector<BasicBlock *> Body;
  S.L->getUniqueExitBlocks(Body);
  erase_if(Body, [&](BasicBlock *Exit) {
    return is_contained(successors(Header), Exit);
  });
  append_range(Body, S.L->blocks());
  for (BasicBlock *&Own : Body) {
    BasicBlock *Copy = CloneBasicBlock(Own, Copies, "", Thread);
    Copies[std::exchange(Own, Copy)] = Copy;
  }
  remapInstructionsInBlocks(Body, Copies);
  auto *Start = cast<BasicBlock>(Copies[Header]);
  auto *End = cast<BasicBlock>(Copies[Latch]);
  Test->splice(Test->end(), Start, Start->begin(), Start->getFirstNonPHIIt());
  End->getTerminator()->replaceSuccessorWith(Start, Test);
  auto *Branch = cast<BranchInst>(Start->getTerminator());
  BasicBlock *Inside = Branch->getSuccessor(
      !S.L->contains(Header->getTerminator()->getSuccessor(0)));
  Branch->eraseFromParent();
  BranchInst::Create(Inside, Start);

  Type *Integer = First->getType();
  Value *Zero = ConstantInt::get(Integer, 0);
  B.SetInsertPoint(Test);
  PHINode *Offset = B.CreatePHI(Integer, 2, "offset");
  Offset->addIncoming(Zero, Before);
  Offset->addIncoming(B.CreateAdd(Offset, S.Stride), End);
  // No thread's index may wrap, now or on its way to the next iteration.
  Value *Last = B.CreateAdd(Highest, Offset);
  Value *Wraps = B.CreateExtractValue(
      B.CreateBinaryIntrinsic(S.IsSigned ? Intrinsic::sadd_with_overflow
                                         : Intrinsic::uadd_with_overflow,
                              Last, S.Stride),
      1);
  if (S.IsSigned)
    Wraps = B.CreateOr(Wraps, B.CreateIsNeg(B.CreateOr(Highest, S.Stride)));
  Value *IsInside = B.CreateICmp(
      S.Below, B.CreateIntCast(Last, S.Bound->getType(), S.IsSigned), S.Bound);
  Value *Index = B.CreateAdd(First, Offset, "", /*HasNUW=*/!S.IsSigned,
                             /*HasNSW=*/S.IsSigned);
  B.CreateCondBr(B.CreateAnd(IsInside, B.CreateNot(Wraps)), Together, Rest);
  auto *Counted = cast<PHINode>(Copies[S.Index]);
  Counted->replaceAllUsesWith(Index);
  Counted->eraseFromParent();

  for (auto [From, To] : {std::pair{Together, Start}, {Rest, Header}}) {
    B.SetInsertPoint(From);
    emitSyncPoint(Runtime, B, abi::SyncKind::Rejoin);
    B.CreateBr(To);
  }
  Header->replacePhiUsesWith(Before, Rest);
  for (PHINode &Variable : Header->phis())
    Variable.setIncomingValueForBlock(Rest, Copies[&Variable]);
}

void ascc::interchangeStridedLoops(RuntimeInterface &Runtime,
                                   Function &Thread) {
  DominatorTree Dominators(Thread);
  LoopInfo Loops(Dominators);
  Divergence Facts(Thread, Divergence::MayRace);
  // Threads are apart inside such a loop, so it holds no other, nor a sync
  // point.
  SmallVector<StridedLoop> Found;
  for (Loop *L : Loops.getLoopsInPreorder())
    if (std::optional<StridedLoop> Strided = matchStridedLoop(*L, Facts))
      Found.push_back(*Strided);
  for (const StridedLoop &Strided : Found)
    interchange(Runtime, Strided);
}
