//===- Sites.cpp - Telling the runtime the user's line --------------------===//
//
// The API has no line information and the user's code always has, so a call
// from one to the other is where a report should point.
//
//===----------------------------------------------------------------------===//

#include "Steps.h"
#include "llvm/IR/DebugInfoMetadata.h"

using namespace ascc;
using namespace llvm;

static bool mayReport(const Function &F) {
  StringRef Name = F.getName();
  if (!F.isDeclaration())
    return isVectorFunction(F);
  // These report nothing, or are told the place.
  constexpr StringRef Silent[] = {"__ascc_access",   "__ascc_clock",
                                  "__ascc_inspect",  "__ascc_leave_variable",
                                  "__ascc_may_wait", "__ascc_meet",
                                  "__ascc_query",    "__ascc_task_type"};
  return isVectorFunction(F) || Name.starts_with("aclrt") ||
         (Name.starts_with("__ascc_") && !is_contained(Silent, Name));
}

void ascc::stampSites(RuntimeInterface &Runtime) {
  SetVector<Function *> Reporting;
  for (Function &F : Runtime.M)
    if (mayReport(F))
      Reporting.insert(&F);

  GlobalVariable *Current = nullptr;
  for (size_t Next = 0; Next < Reporting.size(); ++Next) {
    Function &Callee = *Reporting[Next];
    std::string Api;
    for (User *U : Callee.users()) {
      auto *Call = dyn_cast<CallBase>(U);
      if (!Call || Call->getCalledOperand() != &Callee)
        continue;
      if (!Call->getFunction()->getSubprogram())
        Reporting.insert(Call->getFunction());
      if (!Call->getDebugLoc())
        continue;

      if (!Current) {
        Current =
            Runtime.M.getOrInsertGlobal("__ascc_site", Runtime.PointerType);
        Current->setThreadLocalMode(GlobalValue::InitialExecTLSModel);
      }
      if (Api.empty())
        Api = sourceNameOf(Callee);
      IRBuilder<> B(Call);
      B.CreateStore(Runtime.site(placeOf(*Call->getDebugLoc()), Api),
                    B.CreateThreadLocalAddress(Current));
    }
  }
}
