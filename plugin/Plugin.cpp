//===- Plugin.cpp - What -fplugin registers -------------------------------===//

#include "Frontend.h"
#include "clang/Basic/DiagnosticFrontend.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendPluginRegistry.h"

using namespace ascc;
using namespace clang;

namespace {

class Action : public PluginASTAction {
  ActionType getActionType() override { return AddBeforeMainAction; }

  /// Returning false leaves the file to plain Clang.
  bool ParseArgs(const CompilerInstance &Compiler,
                 const std::vector<std::string> &Arguments) override {
    if (llvm::is_contained(Arguments, InertArgument))
      return false;
    DiagnosticsEngine &Engine = Compiler.getDiagnostics();
    auto Refuse = [&](const std::string &Why) {
      // A custom ID would crash clang-tidy.
      Engine.setSeverity(diag::err_fe_backend_plugin, diag::Severity::Fatal,
                         {});
      Engine.Report(diag::err_fe_backend_plugin) << Why;
      return false;
    };
    llvm::Expected<PluginOptions> Parsed = PluginOptions::parse(Arguments);
    if (!Parsed)
      return Refuse(toString(Parsed.takeError()));
    Options = std::move(*Parsed);

    const FrontendInputFile &Input = Compiler.getFrontendOpts().Inputs.front();
    if (Input.getKind().getLanguage() != Language::CXX ||
        !Options.claims(Input.isFile() ? Input.getFile() : ""))
      return false;
    if (!Compiler.getLangOpts().CPlusPlus17)
      return Refuse("Ascend C needs -std=c++17 or later here");
    return true;
  }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    return createMainConsumer(Compiler, Options);
  }

  PluginOptions Options;
};

} // namespace

static FrontendPluginRegistry::Add<Action>
    Registration("ascc", "checks and lowers Ascend C");
