//===- Actions.cpp - What the plugin does in a compiler -------------------===//

#include "ascc/Frontend/Actions.h"
#include "OperatorBuild.h"
#include "ascc/ClangInternals/Hosts.h"
#include "ascc/Frontend/HostFile.h"
#include "ascc/Frontend/MainConsumer.h"
#include "ascc/Report/SarifConsumer.h"
#include "clang/Basic/DiagnosticFrontend.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/FrontendTool/Utils.h"

using namespace ascc;
using namespace clang;
using internals::requestedPreprocessing;

/// Nothing if the file is left to plain Clang.
static std::optional<PluginOptions>
optionsFor(const CompilerInstance &Compiler, ArrayRef<std::string> Arguments) {
  if (llvm::is_contained(Arguments, InertArgument))
    return std::nullopt;
  DiagnosticsEngine &Engine = Compiler.getDiagnostics();
  auto Refuse = [&](const std::string &Why) {
    // A custom ID would crash clang-tidy.
    Engine.setSeverity(diag::err_fe_backend_plugin, diag::Severity::Fatal, {});
    Engine.Report(diag::err_fe_backend_plugin) << Why;
    return std::nullopt;
  };
  llvm::Expected<PluginOptions> Parsed = PluginOptions::parse(Arguments);
  if (!Parsed)
    return Refuse(toString(Parsed.takeError()));

  const FrontendInputFile &Input = Compiler.getFrontendOpts().Inputs.front();
  if (Input.getKind().getLanguage() != Language::CXX)
    return std::nullopt;
  if (!Parsed->claims(Input.isFile() ? Input.getFile() : "")) {
    if (!isHostFile(Compiler))
      return std::nullopt;
    Parsed->IsHostFile = true;
    return std::move(*Parsed);
  }
  if (!Compiler.getLangOpts().CPlusPlus17)
    return Refuse("Ascend C needs -std=c++17 or later here");
  return std::move(*Parsed);
}

bool ParseAction::ParseArgs(const CompilerInstance &Compiler,
                            const std::vector<std::string> &Arguments) {
  std::optional<PluginOptions> Own = optionsFor(Compiler, Arguments);
  if (Own)
    Options = std::move(*Own);
  return Own.has_value();
}

std::unique_ptr<ASTConsumer>
ParseAction::CreateASTConsumer(CompilerInstance &Compiler, StringRef) {
  DiagnosticOptions &Printing = Compiler.getDiagnosticOpts();
  DiagnosticsEngine &Engine = Compiler.getDiagnostics();
  if (!Options.SarifPath.empty()) {
    Engine.setClient(createSarifWriter(Options.SarifPath, Engine).release());
  } else if (Printing.getFormat() == DiagnosticOptions::SARIF) {
    // A count of errors after it would spoil the JSON.
    Printing.ShowCarets = false;
    Engine.setClient(createSarifPrinter().release());
  }
  if (Options.IsHostFile)
    return std::make_unique<HostConsumer>(Compiler, Options);
  return std::make_unique<MainConsumer>(Compiler, Options, View::Vector);
}

PluginASTAction::ActionType PreprocessAction::getActionType() {
  return requestedPreprocessing() ? ReplaceAction : CmdlineBeforeMainAction;
}

void PreprocessAction::ExecuteAction() {
  CompilerInstance &Compiler = getCompilerInstance();
  FrontendOptions &Frontend = Compiler.getFrontendOpts();
  const std::optional<PluginOptions> Options =
      optionsFor(Compiler, Frontend.PluginArgs["ascc"]);
  if (Options && Options->IsHostFile) {
    addHostHeaders(Compiler);
  } else if (Options) {
    addHeaders(Compiler, Options->Target, Options->Preprocessed,
               findIncludeRoot());
    completeOperator(Compiler, *Options);
  }
  Frontend.ProgramAction =
      requestedPreprocessing().value_or(frontend::PrintPreprocessedInput);
  std::unique_ptr<FrontendAction> Replaced = CreateFrontendAction(Compiler);
  Replaced->setCompilerInstance(&Compiler);
  Replaced->setCurrentInput(getCurrentInput());
  llvm::cantFail(Replaced->Execute());
}
