//===- LanguageConsumer.cpp - One parse of an Ascend C file ---------------===//

#include "ascc/Frontend/LanguageConsumer.h"
#include "OperatorBuild.h"
#include "ascc/Language/Constants.h"
#include "ascc/Language/Instrumentation/Instrumentation.h"
#include "ascc/Language/Keywords.h"
#include "ascc/Language/Rules/Walker.h"
#include "ascc/Machine/LaunchLimits.h"
#include "clang/Frontend/CompilerInstance.h"

using namespace ascc;
using namespace clang;

LanguageConsumer::LanguageConsumer(CompilerInstance &Compiler,
                                   const PluginOptions &Options, View Side)
    : Compiler(Compiler), Options(Options), Side(Side),
      Language(Compiler, Options.Target, Side, findIncludeRoot()),
      Diagnostics(DiagnosticRewriter::install(Compiler, Options.Target)),
      Out(Compiler.getDiagnostics(), Options.Rules),
      Types(TypeMacros::install(Compiler.getPreprocessor())),
      Dependence(ViewDependence::install(Compiler.getPreprocessor())) {
  if (Options.ExportsTo != Caller::None)
    prepareExports(Compiler.getPreprocessor());
  completeOperator(Compiler, Options);
}

void LanguageConsumer::collect(Decl &D) { Code.add(D, instrument); }

bool LanguageConsumer::HandleTopLevelDecl(DeclGroupRef Group) {
  for (Decl *D : Group) {
    Language.handleTopLevelDecl(*D);
    collect(*D);
  }
  return true;
}

void LanguageConsumer::HandleInlineFunctionDefinition(FunctionDecl *F) {
  collect(*F);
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
  requireLaunchedKernels();
  if (Options.ExportsTo != Caller::None &&
      !Compiler.getDiagnostics().hasUncompilableErrorOccurred())
    *Exported = exportKernels(Compiler.getSema(), Code,
                              Language.Templates.all(), Options);
  checkRules(Context);
}

bool LanguageConsumer::requireLaunchedKernels() {
  bool HasNewInstance = false;
  for (const KernelName &Kernel : LaunchedByHost)
    HasNewInstance |=
        Kernel.require(Compiler.getSema(), Code, Language.Templates);
  return HasNewInstance;
}

void LanguageConsumer::checkRules(ASTContext &Context) {
  Diagnostics.finishParsing();
  IsWellFormed &= !Compiler.getDiagnostics().hasUncompilableErrorOccurred();
  Launches = checkLanguageRules(Code, Context, Options.Target, Out);
  if (Side != View::Host)
    checkLiveCode(
        Code, Language.Templates, Context, Options.Target,
        Dependence.dependsOnCoreKind(Context)
            ? std::optional(Options.Target.coreKind(Side == View::Cube))
            : std::nullopt,
        Out);
}

KnownLaunch
LanguageConsumer::constantsOf(const CUDAKernelCallExpr &Launch) const {
  const ASTContext &Context = Compiler.getASTContext();
  KnownLaunch Known;
  const CallExpr &Config = *Launch.getConfig();
  if (auto Grid = plainExtentOf(*Config.getArg(0), Context);
      Grid && !checkBlockCount("", *Grid))
    Known.Blocks = volume(*Grid);
  const Expr &Dynamic =
      *Config.getArg(Options.Target.has(abi::PureSimt) ? 2 : 1);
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
      All.push_back(constantsOf(*Launch));
  return All;
}

std::vector<KernelName> LanguageConsumer::discardableKernels() const {
  std::vector<KernelName> All;
  for (const CUDAKernelCallExpr *Launch : Launches) {
    const FunctionDecl *Kernel = Launch->getDirectCallee();
    if (!Kernel || (Kernel->isExternallyVisible() && !Kernel->isInlined() &&
                    !Kernel->isTemplateInstantiation()))
      continue;
    if (auto Name = KernelName::of(*Kernel);
        Name && !llvm::is_contained(All, *Name))
      All.push_back(std::move(*Name));
  }
  return All;
}
