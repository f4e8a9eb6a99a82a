//===- Views.cpp - Parsing a file again, as another side ------------------===//

#include "Views.h"
#include "ascc/ClangInternals/Coverage.h"
#include "ascc/ClangInternals/Hosts.h"
#include "ascc/ClangInternals/Preprocessor.h"
#include "ascc/DeviceIR/DeviceModule.h"
#include "clang/CodeGen/ModuleBuilder.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Frontend/MultiplexConsumer.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"

using namespace ascc;
using namespace clang;

namespace {

/// Repeats in the first compiler what only the second one has found.
class DiagnosticForwarder : public DiagnosticConsumer {
public:
  DiagnosticForwarder(CompilerInstance &First,
                      const DiagnosticRewriter &OfFirst)
      : First(First), OfFirst(OfFirst) {}

  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override {
    DiagnosticConsumer::HandleDiagnostic(Level, Info);
    const BufferedDiagnostic Own(Level, Info);
    const SourceLocation Where =
        Info.hasSourceManager() ? translate(Own.Where, Info.getSourceManager())
                                : SourceLocation();
    if (Level != DiagnosticsEngine::Note)
      IsNew = !OfFirst.hasEmitted(Where, Own.message());
    if (IsNew)
      BufferedDiagnostic(Level, Where, Own.Text, Own.Meaning)
          .report(First.getDiagnostics());
  }

private:
  SourceLocation translate(SourceLocation Where,
                           const SourceManager &Second) const {
    if (Where.isInvalid())
      return {};
    SourceManager &Sources = First.getSourceManager();
    auto [File, Offset] = Second.getDecomposedLoc(Second.getFileLoc(Where));
    FileID Same = Sources.getMainFileID();
    if (File != Second.getMainFileID()) {
      OptionalFileEntryRef Entry = Second.getFileEntryRefForID(File);
      if (!Entry || !(Entry = Sources.getFileManager().getOptionalFileRef(
                          Entry->getName())))
        return {};
      Same = Sources.getOrCreateFileID(*Entry, SrcMgr::C_User);
    }
    return Sources.getComposedLoc(Same, Offset);
  }

  CompilerInstance &First;
  const DiagnosticRewriter &OfFirst;
  bool IsNew = false;
};

class SecondAction : public ASTFrontendAction {
public:
  SecondAction(const PluginOptions &Options, View Side,
               ArrayRef<KernelName> LaunchedByHost)
      : Options(Options), Side(Side), LaunchedByHost(LaunchedByHost) {}
  CompiledView Result;

private:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef File) override {
    std::vector<std::unique_ptr<ASTConsumer>> Consumers;
    auto First = std::make_unique<LanguageConsumer>(Compiler, Options, Side);
    First->markConversions();
    First->LaunchedByHost = LaunchedByHost;
    Language = First.get();
    Consumers.push_back(std::move(First));
    std::unique_ptr<CodeGenerator> Made = CreateLLVMCodeGen(
        Compiler, File, Context, internals::watchForCoverage(Compiler));
    Generator = Made.get();
    Consumers.push_back(std::move(Made));
    return std::make_unique<MultiplexConsumer>(std::move(Consumers));
  }

  void EndSourceFileAction() override {
    if (Language && Side == View::Host) {
      Result.Launches = Language->knownLaunches();
      Result.Kernels = Language->discardableKernels();
    }
    llvm::raw_string_ostream Stream(Result.Bitcode);
    if (Generator && Generator->GetModule() &&
        !getCompilerInstance().getDiagnostics().hasErrorOccurred())
      llvm::WriteBitcodeToFile(*Generator->GetModule(), Stream);
  }

  const PluginOptions &Options;
  const View Side;
  const ArrayRef<KernelName> LaunchedByHost;
  const LanguageConsumer *Language = nullptr;
  llvm::LLVMContext Context;
  CodeGenerator *Generator = nullptr;
};

struct LinkHostViewPass : llvm::PassInfoMixin<LinkHostViewPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &) {
    if (llvm::Error Failure = linkHostView(M, *Bitcode))
      M.getContext().emitError(toString(std::move(Failure)));
    return llvm::PreservedAnalyses::none();
  }
  static bool isRequired() { return true; }

  std::shared_ptr<const std::string> Bitcode;
};

} // namespace

std::function<void(llvm::PassBuilder &)>
ascc::scheduleHostView(std::shared_ptr<const std::string> Bitcode) {
  return [Pass = LinkHostViewPass{{}, std::move(Bitcode)}](
             llvm::PassBuilder &Builder) {
    Builder.registerPipelineStartEPCallback(
        [Pass](llvm::ModulePassManager &Passes, llvm::OptimizationLevel) {
          if (!Pass.Bitcode->empty())
            Passes.addPass(LinkHostViewPass(Pass));
        });
  };
}

/// The first compiler's command line, without anything that it writes or
/// prints.
static std::shared_ptr<CompilerInvocation> quietCopyOf(CompilerInstance &First,
                                                       View Side) {
  auto Copy = std::make_shared<CompilerInvocation>(First.getInvocation());
  Copy->getLangOpts().CUDA = false;
  Copy->getLangOpts().HIPStdPar = false;
  Copy->getDependencyOutputOpts() = {};
  DiagnosticOptions &Diagnostics = Copy->getDiagnosticOpts();
  Diagnostics.VerifyDiagnostics = false;
  Diagnostics.ShowCarets = false;
  // For SARIF, Clang would take our consumer for its own printer.
  Diagnostics.setFormat(DiagnosticOptions::Clang);
  Diagnostics.DiagnosticLogFile.clear();
  Diagnostics.DiagnosticSerializationFile.clear();
  Copy->getHeaderSearchOpts().Verbose = false;
  // With these, the way out of a 'for' loop leads through a block inside it,
  // where the analysis would not see that a path has left.
  Copy->getCodeGenOpts().DisableLifetimeMarkers |= Side != View::Host;

  // An editor's preamble holds the first view. Its unsaved text stays,
  // and belongs to the first compiler.
  internals::dropPreamble(Copy->getPreprocessorOpts());
  Copy->getPreprocessorOpts().RetainRemappedFileBuffers = true;

  FrontendOptions &Frontend = Copy->getFrontendOpts();
  // Without the bodies of device functions, much seems to be unused.
  Frontend.SkipFunctionBodies = Side == View::Host;
  if (Side == View::Host)
    llvm::append_range(Diagnostics.Warnings,
                       std::array{"no-unused", "no-unused-parameter",
                                  "no-unneeded-internal-declaration"});
  Frontend.DisableFree = false;
  Frontend.ShowStats = false;
  Frontend.AddPluginActions.clear();
  Frontend.PluginArgs["ascc"] = {InertArgument.str()};
  // Standard input cannot be read twice.
  const SourceManager &Sources = First.getSourceManager();
  FrontendInputFile Input = Frontend.Inputs.front();
  if (Input.isFile() && Input.getFile() == "-")
    Input = {Sources.getBufferOrFake(Sources.getMainFileID()), Input.getKind()};
  Frontend.Inputs = {Input};
  return Copy;
}

/// Lets -MD list the headers that only the second view includes.
static void addDependencies(CompilerInstance &First,
                            const SourceManager &Second) {
  if (First.getDependencyOutputOpts().OutputFile.empty())
    return;
  for (unsigned I = 0; I < Second.local_sloc_entry_size(); ++I) {
    const SrcMgr::SLocEntry &Entry = Second.getLocalSLocEntry(I);
    if (!Entry.isFile())
      continue;
    const SrcMgr::FileInfo &File = Entry.getFile();
    internals::addDependency(First.getPreprocessor(), File.getName(),
                             File.getContentCache().OrigEntry,
                             File.getFileCharacteristic());
  }
}

CompiledView ascc::compileView(CompilerInstance &First,
                               const PluginOptions &Options,
                               const DiagnosticRewriter &Diagnostics, View Side,
                               ArrayRef<KernelName> LaunchedByHost) {
  if (First.getFrontendOpts().Inputs.front().isPreprocessed()) {
    DiagnosticsEngine &Engine = First.getDiagnostics();
    Engine.Report(Engine.getCustomDiagID(
        DiagnosticsEngine::Error,
        "this file is compiled once for each kind of core, so it "
        "cannot be preprocessed beforehand"));
    return {};
  }
  DiagnosticForwarder ToFirst(First, Diagnostics);
  SecondAction Action(Options, Side, LaunchedByHost);
  CompilerInstance Second(quietCopyOf(First, Side),
                          First.getPCHContainerOperations());
  Second.setVirtualFileSystem(First.getVirtualFileSystemPtr());
  Second.createDiagnostics(&ToFirst, /*ShouldOwnClient=*/false);
  Second.ExecuteAction(Action);
  if (Second.hasSourceManager())
    addDependencies(First, Second.getSourceManager());
  return std::move(Action.Result);
}
