//===- Consumers.cpp - One parse of an Ascend C file ----------------------===//

#include "ascc/Frontend/Consumers.h"
#include "ascc/Language/Constants.h"
#include "ascc/Language/Keywords.h"
#include "ascc/Lowering/LowerDeviceCode.h"
#include "ascc/Machine/LaunchLimits.h"
#include "ascc/Project/Files.h"
#include "clang/Frontend/CompilerInstance.h"

using namespace ascc;
using namespace clang;

LanguageConsumer::LanguageConsumer(CompilerInstance &Compiler,
                                   const PluginOptions &Options, View Side)
    : Compiler(Compiler), Options(Options), Side(Side),
      Language(Compiler, Options.Target, Side, findIncludeRoot()),
      Diagnostics(DiagnosticRewriter::install(Compiler, Options.Target)),
      Out(Compiler.getDiagnostics(), Options.Rules),
      Types(TypeMacros::install(Compiler.getPreprocessor())) {
  completeOperator(Compiler, Options);
}

bool LanguageConsumer::HandleTopLevelDecl(DeclGroupRef Group) {
  for (Decl *D : Group) {
    Language.handleTopLevelDecl(*D);
    Code.add(*D);
  }
  return true;
}

void LanguageConsumer::HandleInlineFunctionDefinition(FunctionDecl *F) {
  Code.add(*F);
}

bool LanguageConsumer::shouldSkipFunctionBody(Decl *D) {
  return D->getAsFunction() && isDeviceOnly(*D->getAsFunction());
}

void LanguageConsumer::HandleTranslationUnit(ASTContext &Context) {
  if (Options.Instances && Side != View::Host &&
      !Compiler.getDiagnostics().hasFatalErrorOccurred())
    Instances = Language.Templates.instantiate(
        Compiler.getSema(), Options.Instances, Options.TemplateInput,
        [&](uint64_t Operand, tpl::Kind Is) {
          return Types.numberOf(Operand, Is);
        });
  Diagnostics.finishParsing();
  IsWellFormed &= !Compiler.getDiagnostics().hasUncompilableErrorOccurred();
  Launches = checkLanguageRules(Code, Context, Options.Target, Out);
  if (Side != View::Host)
    checkLiveCode(
        Code, Language.Templates, Context, Options.Target,
        Language.dependsOnCoreKind()
            ? std::optional(Options.Target.coreKind(Side == View::Cube))
            : std::nullopt,
        Out);
}

MainConsumer::MainConsumer(CompilerInstance &Compiler,
                           const PluginOptions &Options, View Side)
    : LanguageConsumer(Compiler, Options, Side) {
  CodeGenOptions &CodeGen = Compiler.getCodeGenOpts();
  // Reports need lines, and that of a crash needs them in the program.
  if (CodeGen.getDebugInfo() < llvm::codegenoptions::DebugDirectivesOnly)
    CodeGen.setDebugInfo(llvm::codegenoptions::DebugLineTablesOnly);
  markConversions();
  CodeGen.PassBuilderCallbacks.push_back(scheduleHostView(HostView));
  CodeGen.PassBuilderCallbacks.push_back(
      scheduleLowering(Options.Target, SecondView));

  DiagnosticsEngine &Engine = Compiler.getDiagnostics();
  if (CodeGen.DisableLLVMPasses)
    Engine.Report(Engine.getCustomDiagID(
        DiagnosticsEngine::Error,
        "Ascend C cannot be compiled with -save-temps or "
        "-disable-llvm-passes, which skip ascc's passes"));
}

bool MainConsumer::needsSecondView() const {
  auto MayRunOnCube = [](const FunctionDecl *F) {
    if (!F->isDefined() || !(declaredSpaces(*F) & ~bitOf(Space::Host)))
      return false;
    if (spaceOf(*F) == Space::Kernel)
      return !findKeyword(*F, "vector");
    return !isDiscardableGVALinkage(
        F->getASTContext().GetGVALinkageForFunction(F));
  };
  return Options.Target.hasCubeView() && Language.dependsOnCoreKind() &&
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
  return !Options.Summarises && !IsCpuMode && Language.dependsOnSide() &&
         !(Input.isFile() && project::isInKernelFolder(Input.getFile()));
}

static KnownLaunch constantsOf(const CUDAKernelCallExpr &Launch,
                               const NpuTarget &Target,
                               const ASTContext &Context) {
  KnownLaunch Known;
  const CallExpr &Config = *Launch.getConfig();
  if (auto Grid = plainExtentOf(*Config.getArg(0), Context);
      Grid && !checkBlockCount("", *Grid))
    Known.Blocks = volume(*Grid);
  const Expr &Dynamic = *Config.getArg(Target.has(abi::PureSimt) ? 2 : 1);
  if (std::optional<abi::Extent3> Bytes = plainExtentOf(Dynamic, Context))
    Known.DynamicBytes = Bytes->X;
  Known.DynamicBytesAt = Dynamic.getExprLoc();
  for (const Expr *Argument : Launch.arguments())
    Known.Arguments.push_back(plainBytesOf(*Argument, Context));
  return Known;
}

std::vector<KnownLaunch> LanguageConsumer::knownLaunches() const {
  std::vector<KnownLaunch> All;
  for (const CUDAKernelCallExpr *Launch : Launches)
    if (IsWellFormed)
      All.push_back(
          constantsOf(*Launch, Options.Target, Compiler.getASTContext()));
  return All;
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
    KnownLaunch Known =
        constantsOf(*Launch, Options.Target, Compiler.getASTContext());
    if (OnHost && !llvm::is_contained(*OnHost, Known))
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
  if (spaceOf(F) != Space::Kernel)
    return {};
  std::vector<int64_t> Keys = tilingKeysOf(F), Chosen;
  llvm::copy_if(Keys, std::back_inserter(Chosen), [&](int64_t Key) {
    return Options.TilingKeys.empty()
               ? !llvm::is_contained(Options.SkippedKeys, Key)
               : llvm::is_contained(Options.TilingKeys, Key);
  });
  return Chosen.empty() ? Keys : Chosen;
}

Summary MainConsumer::summarise() const {
  Summary S{{Types.Used.begin(), Types.Used.end()},
            {},
            0,
            int64_t(Instances.Selected - Instances.Made),
            Instances.WhyNoInstance,
            IsWellFormed};
  for (const FunctionDecl *F : Code.Functions) {
    if (spaceOf(*F) != Space::Kernel || !F->doesThisDeclarationHaveABody())
      continue;
    S.Checked += std::max<int64_t>(1, chosenKeysOf(*F).size());
    for (int64_t Key : tilingKeysOf(*F))
      if (!llvm::is_contained(S.Keys, Key))
        S.Keys.push_back(Key);
  }
  return S;
}

void MainConsumer::HandleTranslationUnit(ASTContext &Context) {
  LanguageConsumer::HandleTranslationUnit(Context);
  if (Options.Summarises)
    (llvm::outs() << toJSON(summarise()) << '\n').flush();
  // After a fatal error Sema neither instantiates templates nor reports errors.
  // Nor does this parse see where those of an editor's preamble are.
  if (!IsWellFormed && (Compiler.getDiagnostics().hasFatalErrorOccurred() ||
                        Diagnostics.errorsOfParse().empty()))
    return;
  const bool IsCubeView = Side == View::Cube;
  AnalysisOptions Asked{Options.PrintsUsage, Options.Explains, IsCubeView};
  if (!IsWellFormed) {
    Asked.Errors = Diagnostics.errorsOfParse();
    Asked.LacksSecondView = needsSecondView();
  } else if (needsSecondView()) {
    *SecondView = compileView(Compiler, Options, Diagnostics,
                              IsCubeView ? View::Vector : View::Cube)
                      .Bitcode;
  }
  if (needsHostView()) {
    CompiledView Host;
    if (IsWellFormed)
      Host = compileView(Compiler, Options, Diagnostics, View::Host);
    *HostView = std::move(Host.Bitcode);
    OnHost = std::move(Host.Launches);
  }
  analyse(Compiler, deviceFunctions(), *SecondView, Options.Target, Asked, Out);
}
