//===- Entries.cpp - Kernels and vector functions -------------------------===//
//
// A function f(a, b) that the runtime starts becomes three:
//
//   its own symbol   packs a and b, and calls the runtime with an abi::Kernel
//   an abi::Entry    unpacks them and calls the body, once or for each thread
//   the body         under the name that a debugger expects
//
//===----------------------------------------------------------------------===//

#include "Simt/Threads.h"
#include "Steps.h"

using namespace ascc;
using namespace llvm;

namespace {

/// Where each argument lies among the packed bytes.
struct ArgumentLayout {
  struct Slot {
    uint64_t Offset, Bytes;
    Align Alignment;
    /// Whether the argument points to the value, rather than being it.
    bool IsIndirect;
  };

  explicit ArgumentLayout(const Function &F) {
    const DataLayout &Sizes = F.getDataLayout();
    for (const Argument &A : F.args()) {
      const uint64_t Pointee = bytesPassedAt(A);
      // The alignment of a type divides its size.
      const Align Own =
          Pointee
              ? A.getParamAlign().value_or(commonAlignment(Align(64), Pointee))
              : Sizes.getABITypeAlign(A.getType());
      Slots.push_back({alignTo(Bytes, Own),
                       Pointee ? Pointee : Sizes.getTypeAllocSize(A.getType()),
                       Own, Pointee != 0});
      Bytes = Slots.back().Offset + Slots.back().Bytes;
      Alignment = std::max(Alignment, Own);
    }
  }

  SmallVector<Slot> Slots;
  uint64_t Bytes = 0;
  Align Alignment;
};

} // namespace

static bool isPointerParameter(const Argument &A) {
  // The pieces of a structure are not 'noundef'.
  return A.getType()->isPointerTy() && !bytesPassedAt(A) &&
         A.hasAttribute(Attribute::NoUndef);
}

/// A body may change its parameter, which no other core or thread is to see.
static Value *copyForCallee(IRBuilderBase &B, Value *Address,
                            const ArgumentLayout::Slot &Slot) {
  BasicBlock &Entry = B.GetInsertBlock()->getParent()->getEntryBlock();
  AllocaInst *Copy =
      IRBuilder<>(&Entry, Entry.begin())
          .CreateAlloca(ArrayType::get(B.getInt8Ty(), Slot.Bytes));
  Copy->setAlignment(Slot.Alignment);
  B.CreateMemCpy(Copy, Slot.Alignment, Address, Slot.Alignment, Slot.Bytes);
  return Copy;
}

static CallInst *callUnpacked(IRBuilderBase &B, Function &Body, Value *Bytes) {
  ArgumentLayout Packed(Body);
  SmallVector<Value *> Arguments;
  for (auto [Slot, Parameter] : zip(Packed.Slots, Body.args())) {
    Value *Address = B.CreatePtrAdd(Bytes, B.getInt64(Slot.Offset));
    if (!Slot.IsIndirect)
      Arguments.push_back(B.CreateLoad(Parameter.getType(), Address));
    else if (Parameter.hasByValAttr())
      Arguments.push_back(Address);
    else
      Arguments.push_back(copyForCallee(B, Address, Slot));
  }
  return forward(B, Body, Arguments);
}

static Function *emitEntry(RuntimeInterface &Runtime, ThreadLowering &Threads,
                           Function &Body, int64_t ThreadBound) {
  Function &Entry = createLike(
      Body,
      FunctionType::get(Type::getVoidTy(Body.getContext()),
                        {Runtime.PointerType, Runtime.PointerType}, false),
      isChecked(Body) ? "__ascc_check_block" : "__ascc_run_block");
  if (ThreadBound) {
    // The loops need then load each argument only once.
    Entry.addParamAttr(0, Attribute::NoAlias);
    Entry.addParamAttr(0, Attribute::ReadOnly);
    ArgumentLayout Packed(Body);
    Entry.addParamAttrs(0, AttrBuilder(Body.getContext())
                               .addDereferenceableAttr(Packed.Bytes)
                               .addAlignmentAttr(Packed.Alignment));
    Threads.emitEntry(Entry, ThreadBound, [&](IRBuilderBase &B, Value *Bytes) {
      return callUnpacked(B, Body, Bytes);
    });
  } else {
    ArtificialBuilder B(Entry);
    callUnpacked(B, Body, Entry.getArg(0));
    B.CreateRetVoid();
  }
  return &Entry;
}

Constant *ascc::wrapEntry(RuntimeInterface &Runtime, ThreadLowering &Threads,
                          const EntryInfo &Info, const CheckedCode &Checked) {
  Function &F = *Info.OnVectorCore;
  int64_t ThreadBound = threadBoundOf(F, Runtime.Target);
  Function *Body = moveBodyOut(F);
  ArgumentLayout Packed(F);
  SmallVector<Constant *> Pointers;
  for (auto [Slot, Argument] : zip(Packed.Slots, Body->args()))
    if (isPointerParameter(Argument))
      Pointers.push_back(Runtime.word(int64_t(Slot.Offset)));
  auto EmitEntries = [&](Function *OnVector, Function *OnCube) {
    Constant *Both = ConstantStruct::getAnon(
        {Info.mayRunOn(/*IsCube=*/false)
             ? emitEntry(Runtime, Threads, *OnVector, ThreadBound)
             : Runtime.null(),
         Info.mayRunOn(/*IsCube=*/true)
             ? emitEntry(Runtime, Threads, *OnCube, 0)
             : Runtime.null()});
    // A breakpoint in code that never runs would only confuse.
    if (OnVector->use_empty())
      OnVector->eraseFromParent();
    return Both;
  };
  Constant *Unchecked =
      EmitEntries(Body, Info.OnCubeCore == &F ? Body : Info.OnCubeCore);
  Constant *WithChecks =
      EmitEntries(Checked.copyOf(&F), Checked.copyOf(Info.OnCubeCore));

  SmallVector<Constant *> ByKey;
  for (const abi::KeyedCores &Cores : Info.ByKey)
    for (int64_t Word : {Cores.TilingKey, Cores.CubeCores, Cores.VectorCores})
      ByKey.push_back(Runtime.word(Word));
  Constant *Record = Runtime.record(
      {Runtime.text(sourceNameOf(F)), Runtime.site(placeOf(F)),
       Runtime.word(Runtime.Target.Chip->Architecture),
       Runtime.word(Runtime.Target.Flags), Runtime.word(Info.CubeCores),
       Runtime.word(Info.VectorCores), Runtime.word(ThreadBound),
       Runtime.word(int64_t(Packed.Bytes)),
       Runtime.word(int64_t(Packed.Alignment.value())), Unchecked, WithChecks,
       Info.Frame ? Info.Frame : Runtime.null(),
       Runtime.word(int64_t(Pointers.size())),
       Runtime.record(Pointers, "ascc.pointers"),
       Runtime.word(int64_t(Info.ByKey.size())),
       Runtime.record(ByKey, "ascc.keys"), Runtime.word(Info.IsKindOpen),
       Runtime.word(Info.HasThreads), Runtime.word(Info.MayPoll)},
      "ascc.kernel");

  IRBuilder<> B(BasicBlock::Create(F.getContext(), "", &F));
  AllocaInst *Bytes =
      B.CreateAlloca(ArrayType::get(B.getInt8Ty(), Packed.Bytes));
  Bytes->setAlignment(Packed.Alignment);
  for (auto [Slot, Argument] : zip(Packed.Slots, F.args())) {
    Value *Address = B.CreatePtrAdd(Bytes, Runtime.word(int64_t(Slot.Offset)));
    if (Slot.IsIndirect)
      B.CreateMemCpy(Address, Slot.Alignment, &Argument,
                     Argument.getParamAlign(), Slot.Bytes);
    else
      B.CreateStore(&Argument, Address);
  }
  Runtime.call(B, hasKeyword(F, "global") ? "__ascc_launch" : "__ascc_call_vf",
               B.getVoidTy(), {Record, Bytes});
  B.CreateRetVoid();
  return Record;
}

void ascc::dispatchByCoreKind(RuntimeInterface &Runtime, Function &F,
                              Function *Twin) {
  if (!Twin || Twin->getFunctionType() != F.getFunctionType() || F.isVarArg())
    return;
  continueIn(*Twin, F, [&](IRBuilderBase &B) {
    return B.CreateIsNotNull(Runtime.query(B, abi::Query::IsCubeCore));
  });
}
