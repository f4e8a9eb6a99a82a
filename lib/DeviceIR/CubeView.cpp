//===- CubeView.cpp - Adding the code of the cube core --------------------===//

#include "Coverage.h"
#include "Linking.h"

using namespace ascc;
using namespace llvm;

static constexpr StringRef CubeSuffix = ".cube";

Function *ascc::cubeVersionOf(const Function &F) {
  return F.getParent()->getFunction((F.getName() + CubeSuffix).str());
}

Error ascc::linkCubeView(Module &M, StringRef Bitcode) {
  Expected<std::unique_ptr<Module>> Parsed = parseView(Bitcode, M.getContext());
  if (!Parsed)
    return Parsed.takeError();
  Module &Cube = **Parsed;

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
  renameForCoverage(Cube, CubeSuffix);

  Linkages Restore;
  for (Function &F : Cube) {
    if (F.isDeclaration())
      continue;
    F.setName(F.getName() + CubeSuffix);
    F.setVisibility(GlobalValue::DefaultVisibility);
    F.setLinkage(GlobalValue::ExternalLinkage);
    if (hasKeyword(F, "global"))
      F.addFnAttr("ascc.cube_view");
    F.removeFnAttr("ascc.global");
    Restore.emplace_back(F.getName(), GlobalValue::InternalLinkage);
  }
  for (GlobalVariable &G : Cube.globals()) {
    GlobalVariable *Own = M.getNamedGlobal(G.getName());
    if (G.isDeclaration() || G.hasAppendingLinkage() || !Own)
      continue;
    if (canShare(*Own, G))
      share(*Own, G, Restore);
    else
      G.setLinkage(GlobalValue::InternalLinkage);
  }
  Cube.setModuleInlineAsm("");
  return linkView(M, std::move(*Parsed), Restore, "cube core");
}
