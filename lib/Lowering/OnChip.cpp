//===- OnChip.cpp - On-chip variables and pointers ------------------------===//
//
// An on-chip pointer is an offset, as on the device, so that kernels can turn
// it into an integer and back. Its upper half names the variable that it came
// from (see ABI/Launch.h), which neither an integer nor a comparison gets to
// see.
//
//===----------------------------------------------------------------------===//

#include "Steps.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace ascc;
using namespace llvm;

static std::string frameNameOf(const Function &F) {
  return ("__ascc_frame." + F.getName()).str();
}

GlobalVariable *ascc::emitFrame(RuntimeInterface &Runtime, Reachability &Reach,
                                ArrayRef<Function *> Roots) {
  SmallVector<Constant *> Variables;
  for (GlobalVariable *G : Reach.variablesOf(Roots))
    Variables.push_back(Runtime.describe(*G));

  SmallVector<Constant *> Callees;
  for (GlobalObject *G : Reach.from(Roots)) {
    auto *F = dyn_cast<Function>(G);
    if (!F || !F->isDeclarationForLinker() || !isDeviceFunction(*F))
      continue;
    GlobalVariable *Frame =
        Runtime.M.getOrInsertGlobal(frameNameOf(*F), Runtime.WordType);
    Frame->setLinkage(GlobalValue::ExternalWeakLinkage);
    Callees.push_back(Frame);
  }
  if (Variables.empty() && Callees.empty())
    return nullptr;
  return Runtime.record({Runtime.word(int64_t(Variables.size())),
                         Runtime.record(Variables, "ascc.variables"),
                         Runtime.word(int64_t(Callees.size())),
                         Runtime.record(Callees, "ascc.callees")},
                        "ascc.frame");
}

void ascc::exportFrame(GlobalVariable &Frame, const Function &Of) {
  Frame.setName(frameNameOf(Of));
  Frame.setLinkage(GlobalValue::WeakODRLinkage);
  Frame.setDSOLocal(Of.isDSOLocal());
  Frame.setVisibility(Of.getVisibility());
}

/// Adds the globals whose initialisers hold the address of C.
static void findHolders(Constant &C, SetVector<GlobalVariable *> &Holders) {
  for (User *U : C.users()) {
    if (auto *Holder = dyn_cast<GlobalVariable>(U))
      Holders.insert(Holder);
    else if (auto *Outer = dyn_cast<Constant>(U))
      findHolders(*Outer, Holders);
  }
}

/// Clang takes '{ping, pong}' for a constant and puts it in a table. But these
/// addresses are not known until the launch, so each function builds its own.
static void localiseTables(ArrayRef<GlobalVariable *> Variables) {
  SetVector<GlobalVariable *> Tables;
  for (GlobalVariable *G : Variables)
    findHolders(*G, Tables);
  for (size_t Next = 0; Next < Tables.size(); ++Next)
    findHolders(*Tables[Next], Tables);

  for (GlobalVariable *Table : reverse(Tables)) {
    if (!Table->isConstant())
      Table->getContext().emitError(
          "'" + sourceNameOf(*Table) +
          "' is static and starts as an on-chip address, which ascc knows only "
          "once a kernel runs [ascc-not-modelled]");
    replaceInFunctions(*Table, [&](IRBuilderBase &B) {
      AllocaInst *Local = B.CreateAlloca(Table->getValueType());
      Local->setAlignment(
          std::max(Local->getAlign(), Table->getAlign().valueOrOne()));
      B.CreateStore(Table->getInitializer(), Local);
      return B.CreatePointerBitCastOrAddrSpaceCast(Local, Table->getType());
    });
    Table->setInitializer(Constant::getNullValue(Table->getValueType()));
  }
}

namespace {

class PointerLowering {
public:
  explicit PointerLowering(RuntimeInterface &Runtime)
      : Runtime(Runtime), B(Runtime.M.getContext()) {}
  void lower(Instruction &I);

private:
  static bool isOnChipPointer(const Value *V) {
    return isOnChip(memoryOf(*V->getType()));
  }
  Value *base(const Type &Pointer);
  Value *offsetOf(Value *Pointer);
  Value *hostAddressOf(Value *Pointer);
  void lowerCast(AddrSpaceCastInst &Cast);
  void lowerIntrinsic(MemIntrinsic &Call);

  static void replace(Instruction &Old, Value *New) {
    Old.replaceAllUsesWith(New);
    Old.eraseFromParent();
  }

  RuntimeInterface &Runtime;
  IRBuilder<> B;
};

} // namespace

Value *PointerLowering::base(const Type &Pointer) {
  CallInst *Call = Runtime.ask(B, "__ascc_base", Runtime.PointerType,
                               Runtime.word(int64_t(memoryOf(Pointer))));
  Call->getCalledFunction()->setSpeculatable();
  return Call;
}

Value *PointerLowering::offsetOf(Value *Pointer) {
  Value *Low = B.CreatePtrToInt(Pointer, B.getIntNTy(abi::RegionShift));
  return B.CreateSExt(Low, Runtime.WordType);
}

/// Indexes from the host address of the root, which leaves loops a plain array.
Value *PointerLowering::hostAddressOf(Value *Pointer) {
  if (auto *Element = dyn_cast<GetElementPtrInst>(Pointer))
    return B.CreateGEP(Element->getSourceElementType(),
                       hostAddressOf(Element->getPointerOperand()),
                       SmallVector<Value *>(Element->indices()), "",
                       Element->getNoWrapFlags());
  return B.CreatePtrAdd(base(*Pointer->getType()), offsetOf(Pointer));
}

void PointerLowering::lowerCast(AddrSpaceCastInst &Cast) {
  Value *Source = Cast.getPointerOperand();
  if (!isOnChipPointer(&Cast))
    return replace(
        Cast, B.CreateAddrSpaceCast(hostAddressOf(Source), Cast.getType()));
  Value *Offset = nullptr;
  if (isOnChipPointer(Source)) {
    Offset = offsetOf(Source);
  } else {
    Value *Distance =
        B.CreateSub(B.CreatePtrToInt(Source, Runtime.WordType),
                    B.CreatePtrToInt(base(*Cast.getType()), Runtime.WordType));
    Offset = B.CreateSelect(B.CreateIsNull(Source), Runtime.word(0), Distance);
  }
  replace(Cast, B.CreateIntToPtr(Offset, Cast.getType()));
}

void PointerLowering::lowerIntrinsic(MemIntrinsic &Call) {
  SmallVector<Type *, 3> Types;
  for (unsigned I = 0; I < (isa<MemTransferInst>(Call) ? 2U : 1U); ++I) {
    if (isOnChipPointer(Call.getArgOperand(I)))
      Call.setArgOperand(I, hostAddressOf(Call.getArgOperand(I)));
    Types.push_back(Call.getArgOperand(I)->getType());
  }
  Types.push_back(Call.getLength()->getType());
  Call.setCalledFunction(Intrinsic::getOrInsertDeclaration(
      &Runtime.M, Call.getIntrinsicID(), Types));
}

void PointerLowering::lower(Instruction &I) {
  B.SetInsertPoint(&I);
  if (isa<LoadInst, StoreInst, AtomicRMWInst, AtomicCmpXchgInst>(I)) {
    Use &Address = I.getOperandUse(isa<StoreInst>(I) ? 1 : 0);
    if (isOnChipPointer(Address))
      Address = hostAddressOf(Address);
  } else if (isa<PtrToIntInst, PtrToAddrInst>(I)) {
    replace(I, B.CreateSExtOrTrunc(offsetOf(I.getOperand(0)), I.getType()));
  } else if (auto *Cast = dyn_cast<AddrSpaceCastInst>(&I)) {
    lowerCast(*Cast);
  } else if (auto *Call = dyn_cast<MemIntrinsic>(&I)) {
    lowerIntrinsic(*Call);
  } else if (auto *Compare = dyn_cast<ICmpInst>(&I)) {
    // The tag is what keeps a variable at offset 0 from being null.
    const bool IsWithNull = any_of(I.operands(), IsaPred<ConstantPointerNull>);
    auto Compared = [&](Value *Pointer) {
      if (!IsWithNull)
        return offsetOf(Pointer);
      // That of a tensor is there only in checked code, so it must not count.
      Value *Bits = B.CreatePtrToInt(Pointer, Runtime.WordType);
      return B.CreateSelect(B.CreateIsNeg(Bits), offsetOf(Pointer), Bits);
    };
    replace(I,
            B.CreateICmp(Compare->getSignedPredicate(),
                         Compared(I.getOperand(0)), Compared(I.getOperand(1))));
  }
}

/// A cast of a literal address is a constant, and needs lowering all the same.
static void expandConstantCasts(Instruction &I) {
  if (isa<PHINode>(I))
    return;
  for (Use &Operand : I.operands()) {
    auto *Cast = dyn_cast<ConstantExpr>(Operand);
    if (!Cast || Cast->getOpcode() != Instruction::AddrSpaceCast ||
        !isOnChip(memoryOf(*Cast->getOperand(0)->getType())))
      continue;
    Instruction *Expanded = Cast->getAsInstruction();
    Expanded->insertBefore(I.getIterator());
    Operand = Expanded;
  }
}

void ascc::lowerOnChipMemory(RuntimeInterface &Runtime) {
  SmallVector<GlobalVariable *> Variables;
  for (GlobalVariable &G : Runtime.M.globals())
    if (isOnChip(memoryOf(*G.getType())))
      Variables.push_back(&G);
  localiseTables(Variables);
  for (GlobalVariable *G : Variables) {
    replaceInFunctions(*G, [&](IRBuilderBase &B) {
      return B.CreateIntToPtr(Runtime.ask(B, "__ascc_variable",
                                          Runtime.WordType,
                                          Runtime.describe(*G)),
                              G->getType());
    });
    G->replaceAllUsesWith(PoisonValue::get(G->getType()));
    G->eraseFromParent();
  }

  auto IsOnChip = [](const Value *V) {
    return isOnChip(memoryOf(*V->getType()));
  };
  PointerLowering Lowering(Runtime);
  for (Function &F : Runtime.M) {
    for (Instruction &I : instructions(F))
      expandConstantCasts(I);
    SmallVector<Instruction *> Touching;
    for (Instruction &I : instructions(F))
      if ((IsOnChip(&I) || any_of(I.operand_values(), IsOnChip)) &&
          !I.hasMetadata(KeepsTag))
        Touching.push_back(&I);
    for (Instruction *I : Touching)
      Lowering.lower(*I);
  }
}
