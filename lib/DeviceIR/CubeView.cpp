//===- CubeView.cpp - Joining the two parses of a file --------------------===//

#include "ascc/DeviceIR/DeviceModule.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/IR/Constants.h"
#include "llvm/Linker/Linker.h"

using namespace ascc;
using namespace llvm;

static constexpr StringRef TwinSuffix = ".cube";

Function *ascc::cubeTwinOf(const Function &F) {
  return F.getParent()->getFunction((F.getName() + TwinSuffix).str());
}

/// Leaves only what the roots reach.
static void keepOnly(Module &Cube, ArrayRef<Function *> Roots) {
  for (GlobalAlias &Alias : make_early_inc_range(Cube.aliases())) {
    Alias.replaceAllUsesWith(Alias.getAliasee());
    Alias.eraseFromParent();
  }
  SetVector<GlobalObject *> Reached = Reachability(Cube).from(Roots);
  SmallVector<GlobalObject *> Dead;
  for (GlobalObject &G : Cube.global_objects()) {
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
}

Error ascc::linkCubeView(Module &M, StringRef Bitcode) {
  Expected<std::unique_ptr<Module>> Parsed =
      parseBitcodeFile({Bitcode, "cube view"}, M.getContext());
  if (!Parsed)
    return Parsed.takeError();
  Module &Cube = **Parsed;
  normalise(Cube);

  SmallVector<Function *> Roots;
  for (Function &F : Cube) {
    const Function *Own = M.getFunction(F.getName());
    bool RunsOnCube = hasKeyword(F, "global")
                          ? !hasKeyword(F, "vector")
                          : isExported(F) && !isVectorFunction(F);
    if (RunsOnCube && !F.isDeclaration() && Own && !Own->isDeclaration() &&
        Own->arg_size() == F.arg_size())
      Roots.push_back(&F);
  }
  keepOnly(Cube, Roots);

  // The linker resolves only external names, so these are that until it is
  // done.
  SmallVector<std::pair<std::string, GlobalValue::LinkageTypes>> Restore;
  for (Function &F : Cube) {
    if (F.isDeclaration())
      continue;
    F.setName(F.getName() + TwinSuffix);
    F.setVisibility(GlobalValue::DefaultVisibility);
    F.setLinkage(GlobalValue::ExternalLinkage);
    if (hasKeyword(F, "global"))
      F.addFnAttr("ascc.cube_view");
    F.removeFnAttr("ascc.global");
    Restore.emplace_back(F.getName(), GlobalValue::InternalLinkage);
  }
  for (GlobalVariable &G : Cube.globals()) {
    GlobalVariable *Own = M.getNamedGlobal(G.getName());
    if (G.isDeclaration() || !Own)
      continue;
    // A constant may well differ between the two kinds of core.
    auto SizeOf = [&](GlobalVariable &V) {
      return M.getDataLayout().getTypeAllocSize(V.getValueType());
    };
    if (G.isConstant() || Own->isDeclaration() ||
        Own->getType() != G.getType() || SizeOf(*Own) != SizeOf(G)) {
      G.setLinkage(GlobalValue::InternalLinkage);
      continue;
    }
    Restore.emplace_back(Own->getName(), Own->getLinkage());
    Own->setLinkage(GlobalValue::ExternalLinkage);
    G.setInitializer(nullptr);
    G.setLinkage(GlobalValue::ExternalLinkage);
    G.eraseMetadata(LLVMContext::MD_dbg);
  }

  if (NamedMDNode *Flags = Cube.getModuleFlagsMetadata())
    Flags->eraseFromParent();
  Cube.setModuleInlineAsm("");
  if (Linker::linkModules(M, std::move(*Parsed)))
    return createStringError("the code for the cube core does not link");
  for (const auto &[Name, Linkage] : Restore)
    M.getNamedValue(Name)->setLinkage(Linkage);
  return Error::success();
}
