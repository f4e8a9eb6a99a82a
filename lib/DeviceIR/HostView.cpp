//===- HostView.cpp - Taking the host code from its own parse -------------===//

#include "Linking.h"

using namespace ascc;
using namespace llvm;

Error ascc::linkHostView(Module &M, StringRef Bitcode) {
  Expected<std::unique_ptr<Module>> Parsed = parseView(Bitcode, M.getContext());
  if (!Parsed)
    return Parsed.takeError();
  Module &Host = **Parsed;
  normalise(M);

  SmallVector<Function *> Roots;
  for (Function &F : M)
    if (isDeviceFunction(F) && !F.isDeclaration())
      Roots.push_back(&F);
  keepOnly(M, Roots);
  M.setModuleInlineAsm("");

  Linkages Restore;
  for (GlobalObject &Own : M.global_objects()) {
    GlobalValue *Copy = Host.getNamedValue(Own.getName());
    if (!Copy || Own.isDeclaration() || Own.hasAppendingLinkage())
      continue;
    auto *Variable = dyn_cast<GlobalVariable>(Copy);
    if (Copy->isDeclaration())
      expose(Own, Restore);
    else if (Variable && isa<GlobalVariable>(Own) &&
             canShare(cast<GlobalVariable>(Own), *Variable))
      share(cast<GlobalVariable>(Own), *Variable, Restore);
    else if (!Own.hasLocalLinkage())
      Own.setLinkage(GlobalValue::InternalLinkage);
  }
  return linkView(M, std::move(*Parsed), Restore, "host");
}
