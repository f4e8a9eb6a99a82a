//===- RuntimeInterface.cpp - Records and calls for the runtime -----------===//

#include "Common/RuntimeInterface.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace ascc;
using namespace llvm;

RuntimeInterface::RuntimeInterface(Module &M, const NpuTarget &Target)
    : M(M), Target(Target), WordType(Type::getInt64Ty(M.getContext())),
      PointerType(PointerType::getUnqual(M.getContext())) {}

static GlobalVariable *privateConstant(Module &M, Constant *Value,
                                       const Twine &Name) {
  return new GlobalVariable(M, Value->getType(), /*isConstant=*/true,
                            GlobalValue::PrivateLinkage, Value, Name);
}

Constant *RuntimeInterface::text(StringRef Text) {
  Constant *&Known = Texts[Text];
  if (!Known) {
    GlobalVariable *Made = privateConstant(
        M, ConstantDataArray::getString(M.getContext(), Text), "ascc.text");
    Made->setUnnamedAddr(GlobalValue::UnnamedAddr::Global);
    Made->setAlignment(Align(1));
    Known = Made;
  }
  return Known;
}

GlobalVariable *RuntimeInterface::record(ArrayRef<Constant *> Fields,
                                         const Twine &Name) {
  return privateConstant(M, ConstantStruct::getAnon(M.getContext(), Fields),
                         Name);
}

Constant *RuntimeInterface::site(const SourcePlace &Place, StringRef Api) {
  if (Place.File.empty())
    return null();
  return record({text(Place.File), word(Place.Line), word(Place.Column),
                 Api.empty() ? null() : text(Api), null()},
                "ascc.site");
}

Constant *RuntimeInterface::describe(GlobalVariable &Variable) {
  if (Constant *Known = Variables.lookup(&Variable))
    return Known;
  OnChipVariable V = *asOnChipVariable(Variable, Target);
  GlobalVariable *Record =
      record({text(V.Name), site(placeOf(Variable)), word(int64_t(V.Where)),
              word(V.Bytes), word(V.Alignment), word(V.Scope)},
             "__ascc_variable." + Variable.getName());
  // The record's address is the variable's identity, in every file that has it.
  if (!Variable.hasLocalLinkage() && !Variable.isDeclaration()) {
    Record->setLinkage(GlobalValue::LinkOnceODRLinkage);
    Record->setDSOLocal(false);
    Record->setComdat(M.getOrInsertComdat(Record->getName()));
  }
  return Variables[&Variable] = Record;
}

CallInst *RuntimeInterface::call(IRBuilderBase &B, StringRef Name, Type *Result,
                                 ArrayRef<Value *> Arguments) {
  auto Types = map_to_vector(Arguments, [](Value *V) { return V->getType(); });
  CallInst *Call = B.CreateCall(
      M.getOrInsertFunction(Name, FunctionType::get(Result, Types, false)),
      Arguments);
  Call->getCalledFunction()->setDoesNotThrow();
  return Call;
}

CallInst *RuntimeInterface::ask(IRBuilderBase &B, StringRef Name, Type *Result,
                                ArrayRef<Value *> Arguments) {
  CallInst *Call = call(B, Name, Result, Arguments);
  Call->getCalledFunction()->setDoesNotAccessMemory();
  Call->getCalledFunction()->setWillReturn();
  return Call;
}

Value *RuntimeInterface::query(IRBuilderBase &B, abi::Query What) {
  return ask(B, "__ascc_query", WordType, word(int64_t(What)));
}

Value *RuntimeInterface::currentSite(IRBuilderBase &B) {
  GlobalVariable *Current = M.getOrInsertGlobal("__ascc_site", PointerType);
  Current->setThreadLocalMode(GlobalValue::InitialExecTLSModel);
  return B.CreateThreadLocalAddress(Current);
}
