//===- Points.cpp - Where threads that take turns stop --------------------===//
//
// The lanes of a warp part at a branch and come together again as soon as they
// can. So the scheduler lets lanes pass a point only when no other lane can
// still get there, and the end of a loop's body is a point as well, so that
// none runs ahead into the next iteration.
//
// Loops are those of the source, not LoopInfo's: code in front of a 'break'
// runs in its own iteration, not after the loop.
//
//===----------------------------------------------------------------------===//

#include "Simt/Threads.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace ascc;
using namespace llvm;
using abi::SyncKind;

namespace {

class SourceOrder {
public:
  explicit SourceOrder(Function &F) : Blocks(make_pointer_range(F)) {
    for (auto [Index, B] : enumerate(Blocks))
      Indices[B] = Index;
  }
  unsigned operator[](const BasicBlock *B) const { return Indices.lookup(B); }

  /// The blocks of each loop, outer loops first.
  SmallVector<ArrayRef<BasicBlock *>> loops() const {
    SmallVector<ArrayRef<BasicBlock *>> Loops;
    for (auto [First, Header] : enumerate(Blocks)) {
      size_t End = 0;
      for (BasicBlock *From : predecessors(Header))
        End = std::max<size_t>(End, (*this)[From] + 1);
      if (End > First)
        Loops.push_back(ArrayRef(Blocks).slice(First, End - First));
    }
    return Loops;
  }

  /// The blocks from which B can be reached in the same iteration of each loop
  /// around it.
  BitVector leadingTo(BasicBlock &B) const {
    BitVector Reached(Blocks.size());
    unsigned Goal = (*this)[&B];
    Reached.set(Goal);
    for (SmallVector<BasicBlock *> Pending = {&B}; !Pending.empty();) {
      BasicBlock *To = Pending.pop_back_val();
      for (BasicBlock *From : predecessors(To)) {
        unsigned Index = (*this)[From];
        if (Reached[Index] || ((*this)[To] <= Goal && Goal <= Index))
          continue;
        Reached.set(Index);
        Pending.push_back(From);
      }
    }
    return Reached;
  }

private:
  SmallVector<BasicBlock *> Blocks;
  DenseMap<const BasicBlock *, unsigned> Indices;
};

} // namespace

template <typename Predicate>
static bool contains(ArrayRef<BasicBlock *> Loop, Predicate Holds) {
  return any_of(Loop, [&](BasicBlock *B) { return any_of(*B, Holds); });
}

/// Whether what a loop polls may decide one of its branches.
static bool spins(ArrayRef<BasicBlock *> Loop, const ThreadEffects &Effects) {
  SetVector<Instruction *> Polled;
  SmallVector<Instruction *> Reads;
  bool HasChangedMemory = false;
  for (BasicBlock *B : Loop) {
    for (Instruction &I : *B) {
      if (auto *Call = dyn_cast<CallBase>(&I);
          Call && (Effects.maySync(*Call) || Effects.mayPoll(*Call)))
        return true;
      // Even with plain loads, which would else hang the host.
      if (beginsEndlessRound(I))
        return true;
      if (isPoll(I))
        Polled.insert(&I);
      else if (I.mayReadFromMemory())
        Reads.push_back(&I);
      HasChangedMemory |= asCallOf(FenceName, I) != nullptr;
    }
  }

  auto IsAddress = [](Value *V) {
    return V->getType()->isPointerTy() && !isa<Function>(V);
  };
  SmallPtrSet<BasicBlock *, 16> Inside(from_range, Loop);
  for (size_t Next = 0; Next < Polled.size(); ++Next) {
    for (Use &U : Polled[Next]->uses()) {
      auto *I = cast<Instruction>(U.getUser());
      // Where a value is stored says nothing of what it is.
      if (!Inside.contains(I->getParent()) ||
          (isa<StoreInst>(I) && U.getOperandNo() == 1))
        continue;
      if (I->isTerminator())
        return true;
      Polled.insert(I);
      HasChangedMemory |= I->mayWriteToMemory() && !isPoll(*I) &&
                          any_of(I->operand_values(), IsAddress);
    }
    if (HasChangedMemory)
      Polled.insert_range(std::exchange(Reads, {}));
  }
  return false;
}

/// Whether lanes may hand each other values through volatile memory.
static bool countsOnLockstep(Function &F) {
  auto Has = [&](unsigned Opcode) {
    return any_of(instructions(F), [&](Instruction &I) {
      return I.getOpcode() == Opcode && isSharedVolatile(I);
    });
  };
  return Has(Instruction::Load) && Has(Instruction::Store);
}

bool ascc::needsTurns(Function &F, const ThreadEffects &Effects) {
  SourceOrder Order(F);
  return countsOnLockstep(F) ||
         any_of(Order.loops(), [&](auto Loop) { return spins(Loop, Effects); });
}

static Constant *describePoint(RuntimeInterface &Runtime, const CallInst &Sync,
                               bool Spins, size_t Index, Constant *Follows) {
  const DebugLoc &Location = Sync.getDebugLoc();
  return ConstantStruct::getAnon(
      {Runtime.word(int64_t(kindOfSync(Sync))), Runtime.word(Spins),
       Location && Location.getLine() ? Runtime.site(placeOf(*Location))
                                      : Runtime.null(),
       Runtime.word(int64_t(Index)), Follows});
}

GlobalVariable *ascc::describePoints(RuntimeInterface &Runtime,
                                     ArrayRef<CallInst *> SyncPoints) {
  SmallVector<Constant *> Points;
  for (auto [Index, Sync] : enumerate(SyncPoints))
    Points.push_back(
        describePoint(Runtime, *Sync, /*Spins=*/false, Index, Runtime.null()));
  return Runtime.record(Points, "ascc.points");
}

/// Adds a sync point to the end of each loop that needs one. Returns those of
/// the loops that spin.
static SmallPtrSet<CallInst *, 4> closeLoops(RuntimeInterface &Runtime,
                                             Function &F,
                                             const ThreadEffects &Effects,
                                             bool IsInLockstep) {
  SmallPtrSet<CallInst *, 4> Spinning;
  SourceOrder Order(F);
  for (ArrayRef<BasicBlock *> Loop : Order.loops()) {
    bool Syncs = contains(Loop, [&](Instruction &I) {
      auto *Call = dyn_cast<CallBase>(&I);
      return Call && (asCallOf(SyncName, I) || Effects.maySync(*Call));
    });
    bool Spins = spins(Loop, Effects);
    if (!Syncs && !Spins && !(IsInLockstep && contains(Loop, isSharedVolatile)))
      continue;

    SmallSetVector<BasicBlock *, 2> Latches;
    for (BasicBlock *From : predecessors(Loop.front()))
      if (Order[From] >= Order[Loop.front()])
        Latches.insert(From);
    BasicBlock *End =
        SplitBlockPredecessors(Loop.front(), Latches.getArrayRef(), ".rejoin");
    if (!End)
      continue;
    End->moveAfter(Loop.back());
    End->getTerminator()->setDebugLoc(
        Loop.back()->getTerminator()->getDebugLoc());
    IRBuilder<> B(End->getTerminator());
    CallInst *Sync = emitSyncPoint(
        Runtime, B, Syncs ? SyncKind::Rejoin : SyncKind::Lockstep);
    if (Spins)
      Spinning.insert(Sync);
  }
  return Spinning;
}

void ascc::insertWaits(RuntimeInterface &Runtime, Function &F,
                       const ThreadEffects &Effects) {
  dropUnwinding(F);
  bool IsInLockstep = countsOnLockstep(F);
  bool HasAtomics = IsInLockstep && any_of(instructions(F), [](Instruction &I) {
                      return isPoll(I) && !isa<LoadInst>(I);
                    });
  SmallPtrSet<CallInst *, 4> Spinning =
      closeLoops(Runtime, F, Effects, IsInLockstep);
  for (Instruction &I : instructions(F)) {
    IRBuilder<> B(&I);
    if (IsInLockstep && isSharedVolatile(I)) {
      emitSyncPoint(Runtime, B, SyncKind::Lockstep);
      // Or one lane's atomic could change what the next has yet to load.
      if (HasAtomics && isa<LoadInst>(I)) {
        B.SetInsertPoint(I.getNextNode());
        emitSyncPoint(Runtime, B, SyncKind::Lockstep);
      }
    } else if (auto *Call = dyn_cast<CallInst>(&I);
               Call && (Effects.maySync(*Call) || Effects.mayPoll(*Call))) {
      emitSyncPoint(Runtime, B, SyncKind::Call);
    }
  }

  SmallVector<CallInst *> SyncPoints = callsOf(SyncName, F);
  if (SyncPoints.empty())
    return;
  SourceOrder Order(F);
  SmallVector<Constant *> Points;
  for (auto [Index, Sync] : enumerate(SyncPoints)) {
    BitVector Leading = Order.leadingTo(*Sync->getParent());
    std::string Follows(divideCeil(Index, 8), 0);
    for (size_t Earlier = 0; Earlier < Index; ++Earlier)
      if (Leading[Order[SyncPoints[Earlier]->getParent()]])
        Follows[Earlier / 8] |= char(1 << Earlier % 8);
    Points.push_back(describePoint(Runtime, *Sync, Spinning.contains(Sync),
                                   Index, Runtime.text(Follows)));
  }

  GlobalVariable *Table = Runtime.record(Points, "ascc.points");
  for (auto [Index, Sync] : enumerate(SyncPoints)) {
    IRBuilder<> B(Sync);
    Value *Point = B.CreateStructGEP(Table->getValueType(), Table, Index);
    if (kindOfSync(*Sync) == SyncKind::Call) {
      Runtime.call(B, "__ascc_enter", B.getVoidTy(), Point);
      B.SetInsertPoint(Sync->getNextNode()->getNextNode());
      Runtime.call(B, "__ascc_leave", B.getVoidTy(), {});
    } else {
      Sync->replaceAllUsesWith(Runtime.call(
          B, WaitName, Runtime.WordType,
          {Point, Sync->getArgOperand(1), Sync->getArgOperand(2)}));
    }
    Sync->eraseFromParent();
  }
}
