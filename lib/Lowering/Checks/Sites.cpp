//===- Sites.cpp - Telling the runtime the user's line --------------------===//
//
// The API has no line information and the user's code always has, so a call
// from one to the other is where a report should point.
//
// Checked code also sets the site before it calls the user's own functions.
// Each takes that for its caller.
//
//===----------------------------------------------------------------------===//

#include "Checks.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/InstIterator.h"

using namespace ascc;
using namespace llvm;

static constexpr StringRef IsCaller = "ascc.caller";

static Instruction *findCaller(Function &F) {
  if (F.isDeclaration())
    return nullptr;
  for (Instruction &I : F.getEntryBlock())
    if (I.hasMetadata(IsCaller))
      return &I;
  return nullptr;
}

Value *CallChain::caller() {
  if (hasKeyword(F, "global") || hasKeyword(F, "cube_view"))
    return Runtime.null();
  if (Instruction *Known = findCaller(F))
    return Known;
  IRBuilder<> B(F.getContext());
  B.SetInsertPointPastAllocas(&F);
  B.SetCurrentDebugLocation({});
  Instruction *Caller = nullptr;
  // A thread may start after another has changed the current site.
  if (isVectorFunction(F))
    Caller = Runtime.ask(B, "__ascc_vf_caller", Runtime.PointerType, {});
  else
    Caller = B.CreateLoad(Runtime.PointerType, Runtime.currentSite(B));
  Caller->setMetadata(IsCaller, MDNode::get(F.getContext(), {}));
  return Caller;
}

Value *CallChain::site(IRBuilderBase &B, const Instruction &At, StringRef Api) {
  Constant *Own = Runtime.site(placeOf(*At.getDebugLoc()), Api);
  if (!isChecked(F) || isa<Constant>(caller()))
    return Own;
  CallInst *Call =
      Runtime.ask(B, "__ascc_site_in", Runtime.PointerType, {Own, caller()});
  // So that it leaves loops.
  Call->getCalledFunction()->setSpeculatable();
  return Call;
}

static bool mayReport(Function &F) {
  StringRef Name = F.getName();
  if (!F.isDeclaration())
    return isVectorFunction(F) || findCaller(F);
  // These report nothing, or are told the place.
  constexpr StringRef Silent[] = {"__ascc_access",
                                  "__ascc_begin_round",
                                  "__ascc_clock",
                                  "__ascc_drop_wait",
                                  "__ascc_expose_tensor",
                                  "__ascc_inspect",
                                  "__ascc_leave_loop",
                                  "__ascc_leave_variable",
                                  "__ascc_sync_threads",
                                  "__ascc_query",
                                  "__ascc_site_in",
                                  "__ascc_task_type",
                                  "__ascc_tensor_tag",
                                  "__ascc_truncated",
                                  "__ascc_use_old_value",
                                  "__ascc_vf_caller",
                                  "__ascc_leave_vector_scope",
                                  "__ascc_watch",
                                  "__ascc_hint_l2"};
  return isVectorFunction(F) || Name.starts_with("aclrt") ||
         (Name.starts_with("__ascc_") && !is_contained(Silent, Name));
}

static void stamp(RuntimeInterface &Runtime, CallBase &Call, StringRef Api) {
  IRBuilder<> B(&Call);
  Value *Site = CallChain(Runtime, *Call.getFunction()).site(B, Call, Api);
  B.CreateStore(Site, Runtime.currentSite(B));
}

/// Stamps the calls whose callees are not in sight.
static void stampOpenCalls(RuntimeInterface &Runtime, Function &F) {
  for (Instruction &I : instructions(F)) {
    if (!I.getDebugLoc() || !callsUnknown(I))
      continue;
    auto &Call = cast<CallBase>(I);
    const Function *Callee = Call.getCalledFunction();
    stamp(Runtime, Call, Callee ? sourceNameOf(*Callee) : "(indirect)");
  }
}

void ascc::stampSites(RuntimeInterface &Runtime) {
  for (Function &F : Runtime.M)
    if (isChecked(F))
      stampOpenCalls(Runtime, F);
  FunctionSet Reporting;
  for (Function &F : Runtime.M)
    if (mayReport(F))
      Reporting.insert(&F);

  for (size_t Next = 0; Next < Reporting.size(); ++Next) {
    Function &Callee = *Reporting[Next];
    std::string Api;
    for (User *U : Callee.users()) {
      auto *Call = dyn_cast<CallBase>(U);
      if (!Call || Call->getCalledOperand() != &Callee)
        continue;
      if (Function *F = Call->getFunction();
          !F->getSubprogram() || isChecked(*F))
        Reporting.insert(F);
      if (!Call->getDebugLoc())
        continue;
      if (Api.empty())
        Api = sourceNameOf(Callee);
      stamp(Runtime, *Call, Api);
    }
  }

  // The API may call a function of the user's more than once.
  for (Function *F : Reporting)
    if (Instruction *Caller = findCaller(*F);
        Caller && any_of(F->users(), [](User *U) {
          return !cast<Instruction>(U)->getDebugLoc();
        }))
      for (BasicBlock &Block : *F)
        if (isa<ReturnInst>(Block.getTerminator())) {
          IRBuilder<> B(Block.getTerminator());
          B.CreateStore(Caller, Runtime.currentSite(B));
        }
}
