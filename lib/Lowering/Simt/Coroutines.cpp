//===- Coroutines.cpp - Threads that the runtime schedules ----------------===//

#include "Simt/Threads.h"
#include "llvm/IR/InstIterator.h"

using namespace ascc;
using namespace llvm;

static int64_t stackBytesOf(Function &F) {
  uint64_t Bytes = 0;
  for (Instruction &I : instructions(F))
    if (auto *Local = dyn_cast<AllocaInst>(&I))
      Bytes += Local->getAllocationSize(F.getDataLayout())
                   .value_or(TypeSize::getZero()) +
               Local->getAlign().value();
  return int64_t(Bytes);
}

/// Leaves the request for the runtime, suspends, and takes the answer.
static void suspendAt(CallInst &Wait, Value *Request, BasicBlock *Suspended) {
  BasicBlock *Before = Wait.getParent();
  BasicBlock *Resumed = Before->splitBasicBlock(&Wait, "resumed");
  Before->getTerminator()->eraseFromParent();
  IRBuilder<> B(Before);
  B.SetCurrentDebugLocation(Wait.getDebugLoc());
  for (RequestField Field :
       {RequestField::At, RequestField::Value, RequestField::Operand})
    B.CreateStore(Wait.getArgOperand(unsigned(Field)),
                  fieldOf(B, Request, Field));
  Value *Action =
      B.CreateIntrinsic(Intrinsic::coro_suspend,
                        {ConstantTokenNone::get(B.getContext()), B.getFalse()});
  // A frame goes with its block's storage, so nothing ever destroys one.
  B.CreateSwitch(Action, Suspended)->addCase(B.getInt8(0), Resumed);

  B.SetInsertPoint(&Wait);
  Wait.replaceAllUsesWith(
      B.CreateLoad(Wait.getType(), fieldOf(B, Request, RequestField::Value)));
  Wait.eraseFromParent();
}

static Function *emitResume(RuntimeInterface &Runtime, Function &Entry) {
  Function &Resume =
      createLike(Entry,
                 FunctionType::get(Type::getVoidTy(Entry.getContext()),
                                   Runtime.PointerType, false),
                 isChecked(Entry) ? "__ascc_resume_checked_thread"
                                  : "__ascc_resume_thread");
  ArtificialBuilder B(Resume);
  B.CreateIntrinsic(Intrinsic::coro_resume, {Resume.getArg(0)});
  B.CreateRetVoid();
  return &Resume;
}

void ascc::emitScheduledThreads(RuntimeInterface &Runtime, Function &Entry,
                                Function &Thread, bool NeedsStacks) {
  Type *Pointer = Runtime.PointerType;
  Function &Start =
      createLike(Entry, FunctionType::get(Pointer, {Pointer, Pointer}, false),
                 "__ascc_start_thread");
  Value *Request = Start.getArg(1);
  ArtificialBuilder B(Start);
  Value *Coroutine = Runtime.null();
  if (!NeedsStacks) {
    Start.setPresplitCoroutine();
    Value *Id =
        B.CreateIntrinsic(Intrinsic::coro_id, {B.getInt32(0), Runtime.null(),
                                               Runtime.null(), Runtime.null()});
    Value *Bytes =
        B.CreateIntrinsic(Runtime.WordType, Intrinsic::coro_size, {});
    Value *Alignment =
        B.CreateIntrinsic(Runtime.WordType, Intrinsic::coro_align, {});
    Coroutine = B.CreateIntrinsic(
        Intrinsic::coro_begin,
        {Id, emitThreadStorage(Runtime, B, Bytes, Alignment)});
  }

  SmallVector<Value *> Arguments = {Start.getArg(0)};
  while (Arguments.size() < ThreadParameter::Resume)
    Arguments.push_back(B.CreateLoad(
        B.getInt32Ty(), threadStateField(Runtime, B, Arguments.size())));
  Arguments.push_back(B.getInt32(0));
  CallInst *Body = B.CreateCall(&Thread, Arguments);
  B.CreateStore(Runtime.null(), fieldOf(B, Request, RequestField::At));
  BasicBlock *Suspended = BasicBlock::Create(B.getContext(), "leave", &Start);
  B.CreateBr(Suspended);
  B.SetInsertPoint(Suspended);
  if (!NeedsStacks)
    B.CreateIntrinsic(
        Intrinsic::coro_end,
        {Coroutine, B.getFalse(), ConstantTokenNone::get(B.getContext())});
  B.CreateRet(Coroutine);
  inlineCall(*Body);
  if (!NeedsStacks)
    for (CallInst *Wait : callsOf(WaitName, Start))
      suspendAt(*Wait, Request, Suspended);

  Constant *Code = Runtime.record(
      {&Start, NeedsStacks ? Runtime.null() : emitResume(Runtime, Entry),
       Runtime.word(stackBytesOf(Start))},
      "ascc.threads");
  ArtificialBuilder InEntry(Entry);
  Runtime.call(InEntry, "__ascc_run_threads", B.getVoidTy(),
               {Code, Entry.getArg(0)});
  InEntry.CreateRetVoid();
}
