//===- Preload.cpp - Where the library enters clangd ----------------------===//
//
// Loaded before clangd's own libraries, this one takes part in these ways:
//
//  - It stands in for createInvocation, through which every command goes.
//  - It registers a plugin action, which Clang then runs in every parse.
//  - It holds back the consumer of completions, beside which Clang would run
//    no plugin, until the plugin is in.
//  - It stands in for matchAST, which runs clang-tidy's checks.
//  - It relays the messages between clangd and the editor.
//
//===----------------------------------------------------------------------===//

#include "Commands.h"
#include "Consumer.h"
#include "Documents.h"
#include "LspProxy.h"
#include "ascc/Editor/Launcher.h"
#include "ascc/Options/Options.h"
#include "clang/ASTMatchers/ASTMatchFinder.h"
#include "clang/Driver/CreateInvocationFromArgs.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendPluginRegistry.h"
#include "clang/Sema/CodeCompleteConsumer.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include <dlfcn.h>

using namespace ascc;
using namespace ascc::editor;
using namespace clang;

// clangd clears the arguments of plugins, so ours travel among those of LLVM,
// which it neither clears nor reads.
static constexpr StringRef FlagErrorPrefix = "-ascc-flag-error=";

/// Finds Clang's own definition of a function that this library stands in for.
/// A pointer to a method starts with its address, too.
template <typename Type, typename Pointer>
static Type *originalOf(Pointer Ours) {
  void *Address = nullptr;
  std::memcpy(static_cast<void *>(&Address), static_cast<void *>(&Ours),
              sizeof(Address));
  Dl_info Symbol = {};
  dladdr(Address, &Symbol);
  return reinterpret_cast<Type *>(dlsym(RTLD_NEXT, Symbol.dli_sname));
}

std::unique_ptr<CompilerInvocation>
clang::createInvocation(ArrayRef<const char *> Args,
                        CreateInvocationOptions Opts) {
  static auto *const Original =
      originalOf<decltype(createInvocation)>(&createInvocation);
  if (Args.size() < 3 || StringRef(Args[Args.size() - 2]) != "--")
    return Original(Args, std::move(Opts));

  Command Translated =
      translateCommand({Args.begin(), Args.end()}, findIncludeRoot());
  documents().setAscend(Args.back(), Translated.IsAscend);
  std::unique_ptr<CompilerInvocation> Invocation = Original(
      llvm::map_to_vector(Translated.Arguments,
                          [](const std::string &S) { return S.c_str(); }),
      std::move(Opts));
  if (Invocation && Translated.IsAscend) {
    std::vector<std::string> &Carried = Invocation->getFrontendOpts().LLVMArgs;
    llvm::append_range(Carried, Translated.PluginArguments);
    Carried.push_back(FlagErrorPrefix.str() + Translated.FlagError);
  }
  return Invocation;
}

static thread_local std::unique_ptr<CodeCompleteConsumer> HeldCompletion;

void CompilerInstance::setCodeCompletionConsumer(CodeCompleteConsumer *Value) {
  bool IsAscend =
      llvm::any_of(getFrontendOpts().LLVMArgs, [](StringRef Carried) {
        return Carried.starts_with(options::PluginPrefix);
      });
  (IsAscend && !hasPreprocessor() ? HeldCompletion : CompletionConsumer)
      .reset(Value);
}

/// The checks that clangd runs unasked object to correct kernels, and take
/// nearly as long as ascc's analysis.
void ast_matchers::MatchFinder::matchAST(ASTContext &Context) {
  static auto *const Original =
      originalOf<void(MatchFinder *, ASTContext &)>(&MatchFinder::matchAST);
  const SourceManager &Sources = Context.getSourceManager();
  StringRef File =
      Sources.getNonBuiltinFilenameForID(Sources.getMainFileID()).value_or("");
  if (!documents().isAscend(File) || asksForTidy(File))
    Original(this, Context);
}

namespace {

class Action : public PluginASTAction {
  ActionType getActionType() override { return AddBeforeMainAction; }

  bool ParseArgs(const CompilerInstance &Compiler,
                 const std::vector<std::string> &Own) override {
    std::vector<std::string> Arguments;
    for (StringRef Carried : Compiler.getFrontendOpts().LLVMArgs) {
      if (Carried.consume_front(options::PluginPrefix))
        Arguments.push_back(Carried.str());
      else if (Carried.consume_front(FlagErrorPrefix))
        FlagError = Carried;
    }
    if (Arguments.empty() || llvm::is_contained(Own, InertArgument))
      return false;
    if (llvm::Error Failure = PluginOptions::parse(Arguments).moveInto(Options))
      FlagError = toString(std::move(Failure));
    return true;
  }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    if (!Compiler.getFrontendOpts().CodeCompletionAt.FileName.empty())
      Compiler.setCodeCompletionConsumer(HeldCompletion.release());
    return createEditorConsumer(Compiler, Options, FlagError);
  }

  PluginOptions Options;
  std::string FlagError;
};

} // namespace

static FrontendPluginRegistry::Add<Action>
    Registration("ascc", "checks Ascend C as it is typed");

[[gnu::constructor]] static void enterClangd() {
  // The compilers that clangd may start cannot load this library.
  if (const char *Preloads = std::getenv("LD_PRELOAD"))
    setenv("LD_PRELOAD", StringRef(Preloads).split(':').second.str().c_str(),
           1);
  if (std::getenv(ServesVariable)) {
    unsetenv(ServesVariable);
    startLspProxy();
  }
}
