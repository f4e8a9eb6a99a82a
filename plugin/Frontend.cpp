//===- Frontend.cpp - One parse of an Ascend C file -----------------------===//

#include "Frontend.h"
#include "ascc/Language/Keywords.h"
#include "ascc/Lowering/LowerDeviceCode.h"
#include "clang/Frontend/CompilerInstance.h"

using namespace ascc;
using namespace clang;

LanguageConsumer::LanguageConsumer(CompilerInstance &Compiler, const PluginOptions &Options, bool IsCubeView)
    : Compiler(Compiler), Options(Options), Language(Compiler, Options.Machine, IsCubeView, findIncludeRoot()),
      Diagnostics(Translator::install(Compiler, Options.Machine)), Out(Compiler.getDiagnostics(), Options.Rules) {}

bool LanguageConsumer::HandleTopLevelDecl(DeclGroupRef Group) {
  for (Decl *D : Group) {
    Language.handleTopLevelDecl(*D);
    Code.add(*D);
  }
  return true;
}

void LanguageConsumer::HandleInlineFunctionDefinition(FunctionDecl *F) { Code.add(*F); }

void LanguageConsumer::HandleTranslationUnit(ASTContext &Context) {
  Diagnostics.finishParsing();
  Launches = checkLanguageRules(Code, Context, Options.Machine, Out);
}

namespace {

class MainConsumer : public LanguageConsumer {
public:
  MainConsumer(CompilerInstance &Compiler, const PluginOptions &Options);
  void HandleTranslationUnit(ASTContext &Context) override;

private:
  bool needsCubeView() const;

  std::shared_ptr<std::string> CubeView = std::make_shared<std::string>();
};

} // namespace

MainConsumer::MainConsumer(CompilerInstance &Compiler, const PluginOptions &Options)
    : LanguageConsumer(Compiler, Options, /*IsCubeView=*/false) {
  CodeGenOptions &CodeGen = Compiler.getCodeGenOpts();
  // Reports need lines; this puts them in the IR and not in the object file.
  if (CodeGen.getDebugInfo() == llvm::codegenoptions::NoDebugInfo)
    CodeGen.setDebugInfo(llvm::codegenoptions::LocTrackingOnly);
  CodeGen.PassBuilderCallbacks.push_back(scheduleLowering(Options.Machine, CubeView));

  DiagnosticsEngine &Engine = Compiler.getDiagnostics();
  if (CodeGen.DisableLLVMPasses)
    Engine.Report(Engine.getCustomDiagID(DiagnosticsEngine::Error,
                                         "Ascend C cannot be compiled with -save-temps or "
                                         "-disable-llvm-passes, which skip ascc's passes"));
}

bool MainConsumer::needsCubeView() const {
  auto MayRunOnCube = [](const FunctionDecl *F) {
    if (!F->isDefined() || !(declaredSpaces(*F) & ~bitOf(Space::Host)))
      return false;
    if (spaceOf(*F) == Space::Kernel)
      return !findKeyword(*F, "vector");
    return !isDiscardableGVALinkage(F->getASTContext().GetGVALinkageForFunction(F));
  };
  return Options.Machine.Chip->IsSplit && !Options.Machine.has(abi::PureSimt) &&
         Language.dependsOnCoreKind() && llvm::any_of(Code.Functions, MayRunOnCube);
}

void MainConsumer::HandleTranslationUnit(ASTContext &Context) {
  LanguageConsumer::HandleTranslationUnit(Context);
  if (!Compiler.getDiagnostics().hasUncompilableErrorOccurred() && needsCubeView())
    *CubeView = compileCubeView(Compiler, Options, Diagnostics);
}

std::unique_ptr<ASTConsumer> ascc::createMainConsumer(CompilerInstance &Compiler, const PluginOptions &Options) {
  return std::make_unique<MainConsumer>(Compiler, Options);
}
