//===- Hosts.cpp - The programs that load the plugin ----------------------===//

#include "ascc/ClangInternals/Hosts.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Options/Options.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Support/CommandLine.h"

using namespace ascc;
using namespace clang;

static std::optional<frontend::ActionKind> readRequestedPreprocessing() {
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

  using namespace clang::options;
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
}

std::optional<frontend::ActionKind> internals::requestedPreprocessing() {
  static const auto Action = readRequestedPreprocessing();
  return Action;
}

bool internals::takesCustomDiagnostics(const CompilerInstance &Compiler) {
  return !Compiler.getPreprocessorOpts().SetUpStaticAnalyzer;
}

void internals::dropPreamble(PreprocessorOptions &Options) {
  // The user's own precompiled header is validated, and stays.
  if (Options.DisablePCHOrModuleValidation !=
      DisableValidationForModuleKind::None)
    Options.ImplicitPCHInclude.clear();
  Options.PrecompiledPreambleBytes = {};
  Options.UsePredefines = true;
  llvm::erase_if(Options.Includes, [](StringRef Name) {
    return Name.ends_with("__preamble_patch__.h");
  });
}
