//===- Linking.cpp - Joining two parses of a file -------------------------===//

#include "Linking.h"
#include "Coverage.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/IR/Constants.h"
#include "llvm/Linker/Linker.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace ascc;
using namespace llvm;

Expected<std::unique_ptr<Module>> ascc::parseView(StringRef Bitcode,
                                                  LLVMContext &Context) {
  Expected<std::unique_ptr<Module>> Parsed =
      parseBitcodeFile({Bitcode, "view"}, Context);
  if (Parsed)
    normalise(**Parsed);
  return Parsed;
}

void ascc::keepOnly(Module &M, ArrayRef<Function *> Roots) {
  for (GlobalAlias &Alias : make_early_inc_range(M.aliases())) {
    Alias.replaceAllUsesWith(Alias.getAliasee());
    Alias.eraseFromParent();
  }
  SetVector<GlobalObject *> Reached = Reachability(M).from(Roots);
  const SmallVector<GlobalValue *> Records = coverageRecordsOf(M, Reached);
  Reached.insert_range(map_range(Records, CastTo<GlobalObject>));
  SmallVector<GlobalObject *> Dead;
  for (GlobalObject &G : M.global_objects()) {
    G.setComdat(nullptr);
    // A personality routine is no operand of any instruction.
    if (!Reached.contains(&G) && !G.isDeclaration())
      Dead.push_back(&G);
  }
  for (GlobalObject *G : Dead) {
    if (auto *F = dyn_cast<Function>(G))
      F->deleteBody();
    else if (auto *Variable = dyn_cast<GlobalVariable>(G))
      Variable->setInitializer(nullptr);
  }
  for (GlobalObject *G : Dead) {
    G->replaceAllUsesWith(PoisonValue::get(G->getType()));
    G->eraseFromParent();
  }
  appendToUsed(M, Records);
}

void ascc::expose(GlobalValue &G, Linkages &Restore) {
  Restore.emplace_back(G.getName(), G.getLinkage());
  G.setLinkage(GlobalValue::ExternalLinkage);
}

void ascc::share(GlobalVariable &Own, GlobalVariable &Copy, Linkages &Restore) {
  expose(Own, Restore);
  Copy.setInitializer(nullptr);
  Copy.setComdat(nullptr);
  Copy.setLinkage(GlobalValue::ExternalLinkage);
  Copy.eraseMetadata(LLVMContext::MD_dbg);
}

bool ascc::canShare(const GlobalVariable &Own, const GlobalVariable &Copy) {
  auto SizeOf = [&](const GlobalVariable &V) {
    return Own.getDataLayout().getTypeAllocSize(V.getValueType());
  };
  return !Copy.isConstant() && !Own.isDeclaration() &&
         Own.getType() == Copy.getType() && SizeOf(Own) == SizeOf(Copy);
}

Error ascc::linkView(Module &M, std::unique_ptr<Module> View,
                     const Linkages &Restore, StringRef Side) {
  if (NamedMDNode *Flags = View->getModuleFlagsMetadata())
    Flags->eraseFromParent();
  if (Linker::linkModules(M, std::move(View)))
    return createStringError("the code for the " + Side + " does not link");
  for (const auto &[Name, Linkage] : Restore)
    M.getNamedValue(Name)->setLinkage(Linkage);
  return Error::success();
}
