//===- Plugin.cpp - What -fplugin registers -------------------------------===//

#include "ascc/Frontend/Consumers.h"
#include "clang/Basic/DiagnosticFrontend.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendPluginRegistry.h"
#include "clang/FrontendTool/Utils.h"
#include "clang/Options/Options.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Support/CommandLine.h"

using namespace ascc;
using namespace clang;

/// The action that -E or -M asks for. A plugin has to say whether it replaces
/// that before it is shown the compiler, so this reads the process's arguments.
static std::optional<frontend::ActionKind> requestedPreprocessing() {
  static const auto Action = []() -> std::optional<frontend::ActionKind> {
    auto Text = llvm::MemoryBuffer::getFileAsStream("/proc/self/cmdline");
    if (!Text)
      return std::nullopt;
    SmallVector<const char *> Words;
    for (StringRef Word :
         llvm::drop_begin(llvm::split((*Text)->getBuffer().drop_back(), '\0')))
      Words.push_back(Word.data() ? Word.data() : "");
    llvm::BumpPtrAllocator Memory;
    llvm::consumeError(
        llvm::cl::ExpansionContext(Memory, llvm::cl::TokenizeGNUCommandLine)
            .expandResponseFiles(Words));

    using namespace options;
    const bool IsFrontend = !Words.empty() && StringRef(Words[0]) == "-cc1";
    unsigned MissingAt = 0, MissingCount = 0;
    const llvm::opt::InputArgList Flags = getDriverOptTable().ParseArgs(
        Words, MissingAt, MissingCount,
        llvm::opt::Visibility(IsFrontend ? CC1Option : ClangOption));
    if (Flags.hasArg(OPT_M, OPT_MM, OPT_Eonly))
      return frontend::RunPreprocessorOnly;
    if (Flags.hasArg(OPT_E))
      return frontend::PrintPreprocessedInput;
    return std::nullopt;
  }();
  return Action;
}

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
  if (Input.getKind().getLanguage() != Language::CXX ||
      !Parsed->claims(Input.isFile() ? Input.getFile() : ""))
    return std::nullopt;
  if (!Compiler.getLangOpts().CPlusPlus17)
    return Refuse("Ascend C needs -std=c++17 or later here");
  return std::move(*Parsed);
}

namespace {

class ParseAction : public PluginASTAction {
  ActionType getActionType() override { return AddBeforeMainAction; }

  bool ParseArgs(const CompilerInstance &Compiler,
                 const std::vector<std::string> &Arguments) override {
    std::optional<PluginOptions> Own = optionsFor(Compiler, Arguments);
    if (Own)
      Options = std::move(*Own);
    return Own.has_value();
  }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    return createMainConsumer(Compiler, Options);
  }

  PluginOptions Options;
};

/// Where Clang only preprocesses, it runs no plugin beside its own action. So
/// this one takes the place of that action, and then runs it.
class PreprocessAction : public PluginASTAction {
  ActionType getActionType() override {
    return requestedPreprocessing() ? ReplaceAction : CmdlineBeforeMainAction;
  }
  bool usesPreprocessorOnly() const override { return true; }
  bool ParseArgs(const CompilerInstance &,
                 const std::vector<std::string> &) override {
    return true;
  }
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &,
                                                 StringRef) override {
    return nullptr;
  }

  void ExecuteAction() override {
    CompilerInstance &Compiler = getCompilerInstance();
    FrontendOptions &Frontend = Compiler.getFrontendOpts();
    if (std::optional<PluginOptions> Options =
            optionsFor(Compiler, Frontend.PluginArgs["ascc"])) {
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
};

} // namespace

static FrontendPluginRegistry::Add<ParseAction>
    Parsing("ascc", "checks and lowers Ascend C");
static FrontendPluginRegistry::Add<PreprocessAction>
    Preprocessing("ascc-preprocess", "preprocesses Ascend C");
