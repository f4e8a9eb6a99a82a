//===- Normalise.cpp - From annotations to attributes ---------------------===//

#include "ascc/DeviceIR/DeviceModule.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace ascc;
using namespace llvm;

static StringRef textOf(const Value *Pointer) {
  StringRef Text;
  getConstantStringInfo(Pointer, Text);
  return Text;
}

/// The integers among an annotation's arguments, as "1,2".
static std::string argumentsOf(const Constant *Pointer) {
  std::string List;
  const auto *Holder = dyn_cast<GlobalVariable>(Pointer);
  for (unsigned I = 0; Holder; ++I) {
    const auto *Argument = dyn_cast_or_null<ConstantInt>(
        Holder->getInitializer()->getAggregateElement(I));
    if (!Argument)
      break;
    List += (I ? "," : "") + std::to_string(Argument->getSExtValue());
  }
  return List;
}

/// Sizes has those of the source's parameters, as ":8:24". See bytesPassedAt.
static void applySizes(Function &F, StringRef Sizes) {
  // Any argument that the source does not list comes first.
  for (Argument &A : reverse(F.args())) {
    const auto [Earlier, Own] = Sizes.rsplit(':');
    if (uint64_t Bytes = 0;
        A.hasAttribute(Attribute::DeadOnReturn) && to_integer(Own, Bytes))
      F.addDereferenceableParamAttr(A.getArgNo(), Bytes);
    Sizes = Earlier;
  }
}

/// Returns false for an annotation that is the user's own.
static bool applyAnnotation(Constant &Entry) {
  enum : unsigned { Subject, Text, File, Line, Arguments };
  StringRef Name = textOf(Entry.getAggregateElement(Text));
  if (!Name.starts_with("ascc."))
    return false;
  auto *Object = dyn_cast<GlobalObject>(
      Entry.getAggregateElement(Subject)->stripPointerCasts());
  if (!Object)
    return true;

  if (Name.consume_front("ascc.sizes")) {
    applySizes(cast<Function>(*Object), Name);
    return true;
  }

  LLVMContext &Context = Entry.getContext();
  Object->setMetadata(
      "ascc.declared",
      MDNode::get(
          Context,
          {MDString::get(Context, textOf(Entry.getAggregateElement(File))),
           ConstantAsMetadata::get(Entry.getAggregateElement(Line))}));
  if (auto *F = dyn_cast<Function>(Object))
    F->addFnAttr(Name, argumentsOf(Entry.getAggregateElement(Arguments)));
  else if (Name.consume_front("ascc.variable:"))
    cast<GlobalVariable>(Object)->addAttribute("ascc.variable", Name);
  return true;
}

static void readAnnotations(Module &M) {
  GlobalVariable *List = M.getNamedGlobal("llvm.global.annotations");
  if (!List)
    return;
  SmallVector<Constant *> Others;
  for (Use &Entry : List->getInitializer()->operands())
    if (!applyAnnotation(*cast<Constant>(Entry)))
      Others.push_back(cast<Constant>(Entry));
  List->eraseFromParent();
  for (GlobalObject &G : M.global_objects())
    G.removeDeadConstantUsers();
  if (Others.empty())
    return;
  auto *Type = ArrayType::get(Others.front()->getType(), Others.size());
  (new GlobalVariable(M, Type, false, GlobalValue::AppendingLinkage,
                      ConstantArray::get(Type, Others),
                      "llvm.global.annotations"))
      ->setSection("llvm.metadata");
}

/// Makes the run-once guard of a local static say "not yet" for ever.
static void dropGuard(GlobalVariable &Variable) {
  for (User *U : make_early_inc_range(Variable.users()))
    if (auto *Call = dyn_cast<IntrinsicInst>(U);
        Call && Call->getIntrinsicID() == Intrinsic::invariant_start)
      Call->eraseFromParent();

  StringRef Name = Variable.getName();
  GlobalVariable *Guard =
      Name.consume_front("_Z")
          ? Variable.getParent()->getNamedGlobal(("_ZGV" + Name).str())
          : nullptr;
  if (!Guard)
    return;
  for (User *U : make_early_inc_range(Guard->users())) {
    auto *I = cast<Instruction>(U);
    // A load finds it unset, and __cxa_guard_acquire says to go ahead.
    if (!I->getType()->isVoidTy())
      I->replaceAllUsesWith(ConstantInt::get(I->getType(), isa<CallBase>(I)));
    I->eraseFromParent();
  }
  Guard->setLinkage(GlobalValue::PrivateLinkage);
  Guard->setComdat(nullptr);
}

void ascc::normalise(Module &M) {
  readAnnotations(M);
  markConversions(M);
  countLoops(M);
  Function *Marker = M.getFunction("__ascc_initialise");
  if (!Marker)
    return;
  for (User *Call : make_early_inc_range(Marker->users()))
    cast<Instruction>(Call)->eraseFromParent();
  for (GlobalVariable &G : M.globals())
    if (isOnChip(memoryOf(*G.getType())))
      dropGuard(G);
}
