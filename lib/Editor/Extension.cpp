//===- Extension.cpp - Where the library enters clangd --------------------===//

#include "ascc/Editor/Extension.h"
#include "Commands.h"
#include "Consumer.h"
#include "Documents.h"
#include "LspProxy.h"
#include "ascc/ClangInternals/Interposers.h"
#include "ascc/Frontend/HostFile.h"
#include "ascc/Options/Options.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include <unistd.h>

using namespace ascc;
using namespace ascc::editor;
using namespace clang;

// clangd clears the arguments of plugins, so ours travel among those of LLVM,
// which it neither clears nor reads. Every Ascend C file has this one.
static constexpr StringRef FlagErrorPrefix = "-ascc-flag-error=";

static Role OwnRole;

static bool isAscend(const CompilerInstance &Compiler) {
  return llvm::any_of(
      Compiler.getFrontendOpts().LLVMArgs,
      [](StringRef Carried) { return Carried.starts_with(FlagErrorPrefix); });
}

static std::unique_ptr<CompilerInvocation>
translateInvocation(ArrayRef<const char *> Arguments,
                    internals::InvocationFactory Original) {
  if (Arguments.size() < 3 ||
      StringRef(Arguments[Arguments.size() - 2]) != "--")
    return Original(Arguments);

  Command Translated =
      translateCommand({Arguments.begin(), Arguments.end()}, findIncludeRoot());
  if (OwnRole == Role::Analysis && !Translated.IsAscend)
    return nullptr;
  documents().setAscend(Arguments.back(),
                        Translated.IsAscend || Translated.IsHostFile);
  std::unique_ptr<CompilerInvocation> Invocation = Original(llvm::map_to_vector(
      Translated.Arguments, [](const std::string &S) { return S.c_str(); }));
  if (Invocation && Translated.IsAscend) {
    std::vector<std::string> &Carried = Invocation->getFrontendOpts().LLVMArgs;
    llvm::append_range(Carried, Translated.PluginArguments);
    Carried.push_back(FlagErrorPrefix.str() + Translated.FlagError);
  }
  return Invocation;
}

/// The checks that clangd runs unasked object to correct kernels, and take
/// nearly as long as ascc's analysis.
static bool runsTidy(StringRef File) {
  return !documents().isAscend(File) || asksForTidy(File);
}

bool EditorAction::ParseArgs(const CompilerInstance &Compiler,
                             const std::vector<std::string> &Own) {
  if (llvm::is_contained(Own, InertArgument))
    return false;
  if (!isAscend(Compiler)) {
    Options.IsHostFile = isHostFile(Compiler);
    return Options.IsHostFile;
  }
  std::vector<std::string> Arguments;
  for (StringRef Carried : Compiler.getFrontendOpts().LLVMArgs) {
    if (Carried.consume_front(options::PluginPrefix))
      Arguments.push_back(Carried.str());
    else if (Carried.consume_front(FlagErrorPrefix))
      FlagError = Carried;
  }
  if (llvm::Error Failure = PluginOptions::parse(Arguments).moveInto(Options))
    FlagError = toString(std::move(Failure));
  return true;
}

std::unique_ptr<ASTConsumer>
EditorAction::CreateASTConsumer(CompilerInstance &Compiler, StringRef) {
  if (Options.IsHostFile)
    return createHostConsumer(Compiler, Options);
  if (!Compiler.getFrontendOpts().CodeCompletionAt.FileName.empty())
    internals::installHeldCompletion(Compiler);
  return createEditorConsumer(Compiler, Options, FlagError, OwnRole);
}

void editor::enterClangd() {
  OwnRole = llvm::StringSwitch<Role>(std::getenv(RoleVariable))
                .Case(MainRoleName, Role::Main)
                .Case(AnalysisRoleName, Role::Analysis)
                .Default(Role::Standalone);
  unsetenv(RoleVariable);
  // Both servers wake at each edit, often on one CPU.
  if (OwnRole == Role::Analysis)
    std::ignore = nice(10);
  internals::interpose({.CreateInvocation = translateInvocation,
                        .HoldsCompletion = isAscend,
                        .RunsTidy = runsTidy,
                        .Indexes = OwnRole != Role::Analysis});
  // The compilers that clangd may start cannot load this library.
  if (const char *Preloads = std::getenv("LD_PRELOAD"))
    setenv("LD_PRELOAD", StringRef(Preloads).split(':').second.str().c_str(),
           1);
  if (OwnRole != Role::Standalone)
    startLspProxy();
}
