//===- Accesses.cpp - Checks of loads and stores --------------------------===//

#include "Checks/Checks.h"
#include "Checks/StridedRuns.h"
#include "Checks/ValueFlow.h"
#include "ascc/Checker/Poison.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/MemoryBuiltins.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/PromoteMemToReg.h"

using namespace ascc;
using namespace llvm;

namespace {
struct Touch {
  Instruction *By;
  Value *Pointer, *Bytes;
  Align Alignment;
  bool Writes;
  bool IsPolled = false;
};
} // namespace

static StringRef nameOf(const Touch &T) {
  return T.Writes ? "a store" : "a load";
}

static void addTouches(RuntimeInterface &Runtime, Instruction &I,
                       SmallVectorImpl<Touch> &All) {
  auto Add = [&](Value *Pointer, Type *T, Align Alignment, bool Writes) {
    uint64_t Bytes = I.getDataLayout().getTypeStoreSize(T);
    All.push_back({&I, Pointer, Runtime.word(int64_t(Bytes)),
                   commonAlignment(Alignment, Bytes), Writes});
  };
  if (isa<LoadInst, StoreInst>(I)) {
    Add(getLoadStorePointerOperand(&I), getLoadStoreType(&I),
        getLoadStoreAlignment(&I), isa<StoreInst>(I));
  } else if (auto *Update = dyn_cast<AtomicRMWInst>(&I)) {
    Add(I.getOperand(0), I.getType(), Update->getAlign(), true);
  } else if (auto *Exchange = dyn_cast<AtomicCmpXchgInst>(&I)) {
    Add(I.getOperand(0), I.getOperand(1)->getType(), Exchange->getAlign(),
        true);
  } else if (auto *Call = dyn_cast<MemIntrinsic>(&I)) {
    if (auto *Copy = dyn_cast<MemTransferInst>(Call))
      All.push_back({&I, Copy->getRawSource(), Call->getLength(),
                     Copy->getSourceAlign().valueOrOne(), false});
    All.push_back({&I, Call->getRawDest(), Call->getLength(),
                   Call->getDestAlign().valueOrOne(), true});
  }
}

/// The array that a pointer indexes, as in 'member[i]' or 'rows[i][j]'.
static std::pair<Value *, uint64_t> findArray(Value *Pointer,
                                              const DataLayout &Sizes) {
  std::pair<Value *, uint64_t> Outermost = {};
  while (auto *Element = dyn_cast<GetElementPtrInst>(Pointer)) {
    auto *Array = dyn_cast<ArrayType>(Element->getSourceElementType());
    Pointer = Element->getPointerOperand();
    const bool IsIndexed =
        Array && !Element->hasAllZeroIndices() &&
        Element->getNumIndices() == 2 &&
        PatternMatch::match(Element->getOperand(1), PatternMatch::m_Zero());
    // An array of one element often stands for a longer one.
    if (IsIndexed && Array->getNumElements() > 1)
      Outermost = {Pointer, Sizes.getTypeAllocSize(Array)};
    else if (Outermost.first && !Array)
      break;
    else if (Array)
      Outermost = {};
  }
  return Outermost;
}

/// Keeps an access inside an array, a local variable or a constant table.
static void checkPrivate(RuntimeInterface &Runtime, const Touch &T) {
  const DataLayout &Sizes = T.By->getDataLayout();
  auto [Object, Size] = findArray(T.Pointer, Sizes);
  if (!Object) {
    Object = getUnderlyingObject(T.Pointer);
    if ((T.Pointer->stripPointerCasts() == Object && isa<Constant>(T.Bytes)) ||
        !getObjectSize(Object, Size, Sizes, nullptr))
      return;
  }
  IRBuilder<> B(T.By);
  int64_t Fixed = 0;
  Value *Offset =
      GetPointerBaseWithConstantOffset(T.Pointer, Fixed, Sizes) == Object
          ? Runtime.word(Fixed)
          : B.CreateSub(B.CreatePtrToInt(T.Pointer, Runtime.WordType),
                        B.CreatePtrToInt(Object, Runtime.WordType));
  Value *Room = Runtime.word(int64_t(Size));
  Value *Bytes = B.CreateZExtOrTrunc(T.Bytes, Runtime.WordType);
  Value *Leaves = B.CreateOr(B.CreateICmpUGT(Offset, Room),
                             B.CreateICmpUGT(Bytes, B.CreateSub(Room, Offset)));
  if (Leaves == B.getFalse())
    return;
  B.SetInsertPoint(insertRareBlock(Leaves, *T.By, /*Returns=*/false));
  Value *Site =
      CallChain(Runtime, *T.By->getFunction()).site(B, *T.By, nameOf(T));
  Runtime
      .call(B, "__ascc_leave_variable", B.getVoidTy(),
            {Site, Offset, Bytes, Room})
      ->getCalledFunction()
      ->setDoesNotReturn();
}

/// What the next instruction stores, if that is a number or a plain pointer.
static Value *storedBits(RuntimeInterface &Runtime, IRBuilderBase &B) {
  auto *Store = dyn_cast<StoreInst>(B.GetInsertPoint());
  Value *V = Store ? Store->getValueOperand() : nullptr;
  if (V && V->getType()->isPointerTy())
    return B.CreatePtrToInt(V, Runtime.WordType);
  uint64_t Bits = V ? V->getType()->getPrimitiveSizeInBits() : 0;
  if (Bits == 0 || Bits > 64)
    return nullptr;
  return B.CreateZExt(B.CreateBitCast(V, B.getIntNTy(Bits)), Runtime.WordType);
}

/// Shows the runtime a load whose first byte may be poison, and every copy of a
/// structure.
static void inspect(RuntimeInterface &Runtime, const Touch &T,
                    const WatchedAccess &Access) {
  IRBuilder<> B(T.By);
  if (isa<LoadInst>(T.By)) {
    Value *First = B.CreateLoad(B.getInt8Ty(), T.Pointer);
    auto Is = [&](unsigned Shift) {
      return B.CreateICmpEQ(First,
                            B.getInt8(uint8_t(checker::Poison >> Shift)));
    };
    B.SetInsertPoint(insertRareBlock(
        T.Alignment == 1 ? B.CreateOr(Is(0), Is(8)) : Is(0), *T.By));
  }
  Runtime
      .call(B, InspectName, B.getVoidTy(),
            {Access.What, Access.Address, Access.Bytes, Access.Caller})
      ->setCannotMerge();
}

static void watch(RuntimeInterface &Runtime, const Touch &T) {
  Value *Caller = CallChain(Runtime, *T.By->getFunction()).caller();
  IRBuilder<> B(T.By);
  const bool MayBeSimt = Runtime.Target.Chip->has(Feature::Simt);
  Value *Stored = storedBits(Runtime, B);
  const abi::PlainAccess::Kind Is =
      T.By->isAtomic() && T.Writes ? abi::PlainAccess::Atomic
      : T.By->isAtomic() || T.By->isVolatile() || T.IsPolled
          ? abi::PlainAccess::Volatile
          : abi::PlainAccess::Ordinary;
  Constant *What = Runtime.record(
      {Runtime.site(placeOf(*T.By->getDebugLoc()), nameOf(T)),
       Runtime.word(int64_t(memoryOf(*T.Pointer->getType()))),
       Runtime.word(T.Writes), Runtime.word(int64_t(T.Alignment.value())),
       Runtime.word(Is), Runtime.word(Stored != nullptr)},
      "ascc.access");
  Instruction *Address =
      B.Insert(new PtrToIntInst(T.Pointer, Runtime.WordType));
  Address->setMetadata(KeepsTag, MDNode::get(B.getContext(), {}));
  const WatchedAccess Access{What, Address,
                             B.CreateZExtOrTrunc(T.Bytes, Runtime.WordType),
                             Caller, Stored};

  if (MayBeSimt && Is == abi::PlainAccess::Ordinary && isa<Constant>(T.Bytes)) {
    WatchMark::emit(Runtime, B, Access, T.Writes);
  } else {
    const CallInst *Announced = followRun(Runtime, *T.By, Access);
    // Other warps may run between the check and the load, and raise this flag.
    if (MayBeSimt && isa<LoadInst>(T.By) && T.By->isVolatile())
      Announced->clone()->insertAfter(T.By);
  }
  if (!T.Writes && (MayBeSimt || memoryOf(*T.Pointer->getType()) == Memory::UB))
    inspect(Runtime, T, Access);
}

void ascc::inlineAccessors(Function &F) {
  SmallVector<WeakVH> Pending;
  for (Instruction &I : instructions(F))
    if (isa<CallBase>(I) && I.getDebugLoc())
      Pending.emplace_back(&I);
  while (!Pending.empty()) {
    auto *Call = cast_or_null<CallBase>(Pending.pop_back_val());
    Function *Callee = Call ? Call->getCalledFunction() : nullptr;
    if (!Callee || Callee->isDeclaration() || Callee->getSubprogram() ||
        !Callee->hasFnAttribute(Attribute::AlwaysInline) ||
        none_of(Call->args(), [](Value *V) {
          return V->getType()->isPointerTy() && !isa<Constant>(V) &&
                 !isa<AllocaInst>(getUnderlyingObject(V));
        }))
      continue;
    // Its parameters then show where they point.
    SmallVector<AllocaInst *> Locals;
    for (Instruction &I : Callee->getEntryBlock())
      if (auto *Local = dyn_cast<AllocaInst>(&I);
          Local && isAllocaPromotable(Local))
        Locals.push_back(Local);
    DominatorTree Dominators(*Callee);
    PromoteMemToReg(Locals, Dominators);
    InlineFunctionInfo Inlined;
    InlineFunction(*Call, Inlined);
    append_range(Pending, Inlined.InlinedCallSites);
  }
}

/// An access that is reported is still done, and must not fault on the host.
static void allowMisalignment(Instruction &I) {
  if (isa<LoadInst, StoreInst>(I) && !I.isAtomic())
    setLoadStoreAlignment(&I, Align());
  if (auto *Block = dyn_cast<MemIntrinsic>(&I))
    Block->setDestAlignment(Align());
  if (auto *Copy = dyn_cast<MemTransferInst>(&I))
    Copy->setSourceAlignment(Align());
}

/// Whether a loop refreshes the cache, and so polls with plain loads.
static bool refreshes(const Loop &L) {
  return any_of(L.blocks(), [](BasicBlock *B) {
    return any_of(*B, [](Instruction &I) {
      auto *Call = dyn_cast<CallBase>(&I);
      return Call && Call->getCalledFunction() &&
             hasKeyword(*Call->getCalledFunction(), "refreshes");
    });
  });
}

void ascc::checkAccesses(RuntimeInterface &Runtime, Function &F,
                         const ValueFlow &SharedPointers) {
  SmallVector<Touch> All;
  // The API has no line information, and announces its own accesses.
  for (Instruction &I : instructions(F))
    if (I.getDebugLoc())
      addTouches(Runtime, I, All);
  DominatorTree Dominators(F);
  LoopInfo Loops(Dominators);
  for (const Loop *L : Loops.getLoopsInPreorder())
    if (refreshes(*L))
      for (Touch &T : All)
        T.IsPolled |= !T.Writes && Loops.getLoopFor(T.By->getParent()) == L;
  for (const Touch &T : All) {
    if (SharedPointers.mayBeShared(T.Pointer)) {
      watch(Runtime, T);
      allowMisalignment(*T.By);
    } else {
      checkPrivate(Runtime, T);
    }
  }
}
