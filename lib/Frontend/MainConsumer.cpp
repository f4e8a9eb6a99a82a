//===- MainConsumer.cpp - The parse that the user asked for ---------------===//

#include "ascc/Frontend/MainConsumer.h"
#include "Views.h"
#include "ascc/ABI/Communication.h"
#include "ascc/Language/Keywords.h"
#include "ascc/Lowering/LowerDeviceCode.h"
#include "ascc/Project/Files.h"
#include "clang/Frontend/CompilerInstance.h"

using namespace ascc;
using namespace clang;

MainConsumer::MainConsumer(CompilerInstance &Compiler,
                           const PluginOptions &Options, View Side)
    : LanguageConsumer(Compiler, Options, Side) {
  CodeGenOptions &CodeGen = Compiler.getCodeGenOpts();
  // Reports need lines, and that of a crash needs them in the program.
  if (CodeGen.getDebugInfo() < llvm::codegenoptions::DebugDirectivesOnly)
    CodeGen.setDebugInfo(llvm::codegenoptions::DebugLineTablesOnly);
  // Clang would describe a class only beside its constructors, and those of the
  // API have no debug information.
  if (CodeGen.getDebugInfo() == llvm::codegenoptions::DebugInfoConstructor)
    CodeGen.setDebugInfo(llvm::codegenoptions::LimitedDebugInfo);
  markConversions();
  CodeGen.PassBuilderCallbacks.push_back(scheduleHostView(HostView));
  CodeGen.PassBuilderCallbacks.push_back(
      scheduleLowering(Options.Target, SecondView, Options.IsForRun));
  if (Options.ExportsTo != Caller::None)
    CodeGen.PassBuilderCallbacks.push_back(scheduleExports(Exported));

  DiagnosticsEngine &Engine = Compiler.getDiagnostics();
  if (CodeGen.DisableLLVMPasses)
    Engine.Report(Engine.getCustomDiagID(
        DiagnosticsEngine::Error,
        "Ascend C cannot be compiled with -save-temps or "
        "-disable-llvm-passes, which skip ascc's passes"));
}

bool MainConsumer::needsSecondView() const {
  auto MayRunOnCube = [](const FunctionDecl *F) {
    if (!F->isDefined() || !(declaredSpaces(*F) & ~bitOf(ExecutionSpace::Host)))
      return false;
    if (spaceOf(*F) == ExecutionSpace::Kernel)
      return !findKeyword(*F, "vector");
    return !isDiscardableGVALinkage(
        F->getASTContext().GetGVALinkageForFunction(F));
  };
  return Options.Target.hasCubeView() &&
         Dependence.dependsOnCoreKind(Compiler.getASTContext()) &&
         (Side == View::Cube || llvm::any_of(Code.Functions, MayRunOnCube));
}

bool MainConsumer::needsHostView() const {
  // The vendor builds an operator's kernel for the device alone, and its CPU
  // mode has one view for both sides.
  const FrontendInputFile &Input = Compiler.getFrontendOpts().Inputs.front();
  const bool IsCpuMode = llvm::any_of(
      std::array{"ASCENDC_CPU_DEBUG", "__CCE_KT_TEST__", "ICPU_RUN_KF"},
      [&](StringRef Name) {
        return Compiler.getPreprocessor().isMacroDefined(Name);
      });
  return !Options.Summarises && Options.ExportsTo != Caller::Python &&
         !IsCpuMode && Dependence.dependsOnSide(Compiler.getASTContext()) &&
         !(Input.isFile() && project::isInKernelFolder(Input.getFile()));
}

std::vector<DeviceFunction> MainConsumer::deviceFunctions() const {
  llvm::MapVector<const FunctionDecl *, std::vector<KnownLaunch>> All;
  for (const FunctionDecl *F : Code.Functions)
    if (F->isDefined() && isDeviceOnly(*F) && !F->isDeleted() &&
        !F->isConsteval() && !F->isTrivial())
      All.try_emplace(F->getDefinition());
  for (const CUDAKernelCallExpr *Launch : Launches) {
    const FunctionDecl *Kernel = Launch->getDirectCallee();
    if (!Kernel || !Kernel->isDefined())
      continue;
    KnownLaunch Known = constantsOf(*Launch);
    if (LaunchesOnHost && !llvm::is_contained(*LaunchesOnHost, Known))
      Known = {};
    if (std::vector<KnownLaunch> &Others = All[Kernel->getDefinition()];
        !llvm::is_contained(Others, Known))
      Others.push_back(std::move(Known));
  }
  std::vector<DeviceFunction> Functions;
  for (auto &[F, Known] : All)
    Functions.push_back({F, std::move(Known), chosenKeysOf(*F)});
  return Functions;
}

std::vector<int64_t> MainConsumer::chosenKeysOf(const FunctionDecl &F) const {
  if (spaceOf(F) != ExecutionSpace::Kernel)
    return {};
  std::vector<int64_t> Keys = tilingKeysOf(F), Chosen;
  llvm::copy_if(Keys, std::back_inserter(Chosen), [&](int64_t Key) {
    return Options.TilingKeys.empty()
               ? !llvm::is_contained(Options.SkippedKeys, Key)
               : llvm::is_contained(Options.TilingKeys, Key);
  });
  return Chosen.empty() ? Keys : Chosen;
}

static bool usesHccl(const ASTContext &Context) {
  return llvm::any_of(Context.getTranslationUnitDecl()->lookup(
                          &Context.Idents.get(abi::CommunicationSymbol)),
                      [](const Decl *D) { return D->isUsed(); });
}

Summary MainConsumer::summarise() const {
  Summary S{{Types.Used.begin(), Types.Used.end()},
            {},
            0,
            int64_t(Instances.Selected - Instances.Made),
            Instances.WhyNoInstance,
            IsWellFormed,
            usesHccl(Compiler.getASTContext())};
  for (const FunctionDecl *F : Code.Functions) {
    if (spaceOf(*F) != ExecutionSpace::Kernel ||
        !F->doesThisDeclarationHaveABody())
      continue;
    S.Checked += std::max<int64_t>(1, chosenKeysOf(*F).size());
    for (int64_t Key : tilingKeysOf(*F))
      if (!llvm::is_contained(S.Keys, Key))
        S.Keys.push_back(Key);
  }
  return S;
}

void MainConsumer::addHostView() {
  CompiledView Host;
  if (IsWellFormed)
    Host = compileView(Compiler, Options, Diagnostics, View::Host);
  *HostView = std::move(Host.Bitcode);
  LaunchesOnHost = std::move(Host.Launches);
  LaunchedByHost = std::move(Host.Kernels);

  Diagnostics.resumeParsing();
  const bool HasNewInstance = requireLaunchedKernels();
  Diagnostics.finishParsing();
  if (HasNewInstance)
    checkRules(Compiler.getASTContext());
}

void MainConsumer::HandleTranslationUnit(ASTContext &Context) {
  LanguageConsumer::HandleTranslationUnit(Context);
  if (Options.Summarises)
    (llvm::outs() << toJSON(summarise()) << '\n').flush();
  checkAllViews();
}

void MainConsumer::checkAllViews() {
  if (needsHostView())
    addHostView();
  // After a fatal error Sema neither instantiates templates nor reports errors.
  // Nor does this parse see where those of an editor's preamble are.
  if (!IsWellFormed && (Compiler.getDiagnostics().hasFatalErrorOccurred() ||
                        Diagnostics.errorsOfParse().empty()))
    return;
  const bool IsCubeView = Side == View::Cube;
  AnalysisOptions Wanted{Options.PrintsUsage, Options.Explains, IsCubeView};
  if (!IsWellFormed) {
    Wanted.Errors = Diagnostics.errorsOfParse();
    Wanted.LacksSecondView = needsSecondView();
  } else if (needsSecondView()) {
    *SecondView =
        compileView(Compiler, Options, Diagnostics,
                    IsCubeView ? View::Vector : View::Cube, LaunchedByHost)
            .Bitcode;
    Wanted.LacksSecondView = SecondView->empty();
  }
  if (!Options.IsForRun)
    analyse(Compiler, deviceFunctions(), *SecondView, Options.Target, Wanted,
            Out);
}
