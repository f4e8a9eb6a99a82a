//===- Consumer.cpp - One of clangd's parses ------------------------------===//
//
// clangd parses the directives at the top of a file once, into a preamble, and
// the rest after each edit. All rules run in that second parse, also on the
// user's code in the preamble: a fault there may depend on the rest. Which of
// their diagnostics a process gives depends on its Role.
//
//===----------------------------------------------------------------------===//

#include "Consumer.h"
#include "DiagnosticRelocator.h"
#include "LaunchHelp.h"
#include "Overloads.h"
#include "ascc/Frontend/HostFile.h"
#include "ascc/Language/Keywords.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/PreprocessorOptions.h"

using namespace ascc;
using namespace ascc::editor;
using namespace clang;

namespace {

class EditorConsumer : public MainConsumer {
public:
  EditorConsumer(CompilerInstance &Compiler, const PluginOptions &Options,
                 DiagnosticRelocator &Relocator, std::string FlagError,
                 Role Server)
      : MainConsumer(Compiler, Options,
                     Options.ShowsCube && Options.Target.hasCubeView()
                         ? View::Cube
                         : View::Vector),
        Relocator(Relocator), FlagError(std::move(FlagError)), Server(Server) {
    Relocator.setMuted(Server == Role::Analysis);
  }

  void InitializeSema(Sema &S) override;
  bool HandleTopLevelDecl(DeclGroupRef Group) override;
  void HandleTranslationUnit(ASTContext &Context) override;
  /// The analysis follows calls into every header.
  bool shouldSkipFunctionBody(Decl *) override { return !isPreamble(); }

private:
  bool isPreamble() const {
    return Compiler.getPreprocessorOpts().GeneratePreamble;
  }
  /// Completion and indexing skip bodies, and show no diagnostics.
  bool isForDiagnostics() const {
    return !isPreamble() && !Compiler.getFrontendOpts().SkipFunctionBodies;
  }
  void reportAtStart(DiagnosticsEngine::Level Level, std::string Text);
  void checkAllViews() override;
  void check(ASTContext &Context);
  void savePreambleState(ASTContext &Context);
  void loadPreambleState(ASTContext &Context);

  DiagnosticRelocator &Relocator;
  std::string FlagError;
  Role Server;
};

class EditorHostConsumer : public HostConsumer {
public:
  EditorHostConsumer(CompilerInstance &Compiler, const PluginOptions &Options,
                     DiagnosticRelocator &Relocator)
      : HostConsumer(Compiler, Options), Relocator(Relocator) {}

  void HandleTranslationUnit(ASTContext &Context) override {
    HostConsumer::HandleTranslationUnit(Context);
    Relocator.finishParsing();
  }

private:
  DiagnosticRelocator &Relocator;
};

/// Takes out of the AST what only CodeGen needs, which clangd would show in
/// hints and hovers.
struct InstrumentationRemover : DynamicRecursiveASTVisitor {
  static CallExpr *asCallOf(Expr *E, StringRef Name) {
    auto *Call = dyn_cast_or_null<CallExpr>(E);
    const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
    return Callee && Callee->getIdentifier() && Callee->getName() == Name
               ? Call
               : nullptr;
  }

  bool VisitImplicitCastExpr(ImplicitCastExpr *Cast) override {
    if (CallExpr *Call = asCallOf(Cast->getSubExpr(), "__ascc_narrowed"))
      Cast->setSubExpr(cast<CastExpr>(Call->getArg(0))->getSubExpr());
    return true;
  }

  bool VisitVarDecl(VarDecl *V) override {
    if (!V->isStaticLocal() || !isOnChip(memoryOf(V->getType())))
      return true;
    if (auto *Comma = dyn_cast_or_null<BinaryOperator>(V->getInit());
        Comma && asCallOf(Comma->getLHS(), "__ascc_initialise"))
      V->setInit(Comma->getRHS());
    V->setStorageClass(SC_None);
    return true;
  }
};

} // namespace

// The state is a declaration that no program can name. Its annotations say
// what the parse of the preamble saw, and are saved and loaded with it. To look
// through the preamble instead would load all of it after every edit.
static constexpr StringRef StateName = "__ascc preamble";
static constexpr StringRef UserCodeNote = "user code";
static constexpr StringRef KernelsNote = "kernels and their arguments";
static constexpr StringRef CoreKindNote = "depends on the core kind";
static constexpr StringRef ErrorNote = "has errors";

/// Visits what the Dialect has to know before it parses the rest.
static void
forEachKernelPart(const DeclContext &Scope,
                  llvm::function_ref<void(const ValueDecl *)> Take) {
  for (const Decl *D : Scope.decls()) {
    const ValueDecl *Value =
        D->getAsFunction() ? D->getAsFunction() : dyn_cast<ValueDecl>(D);
    if (isa<NamespaceDecl, LinkageSpecDecl>(D) && !isFromSystem(*D))
      forEachKernelPart(*cast<DeclContext>(D), Take);
    else if (Value && Value->getIdentifier() &&
             (Value->hasAttr<CUDAGlobalAttr>() ||
              Value->getName() == "__ascc_plain_call" ||
              Value->getName().starts_with("__ascc_tpl_")))
      Take(Value);
  }
}

static llvm::SmallVector<const AnnotateAttr *> notesOf(ASTContext &Context) {
  const auto *State = Context.getTranslationUnitDecl()
                          ->lookup(&Context.Idents.get(StateName))
                          .find_first<TypedefDecl>();
  if (!State)
    return {};
  return llvm::SmallVector<const AnnotateAttr *>(
      State->specific_attrs<AnnotateAttr>());
}

/// Or what the API's inline functions use would be instantiated after each
/// edit. What the user's code uses may still be specialised in the rest.
static void instantiateForHeaders(Sema &S) {
  std::deque<Sema::PendingImplicitInstantiation> OfUser;
  for (const auto &Pending : std::exchange(S.PendingInstantiations, {}))
    (S.getSourceManager().isInSystemHeader(Pending.second) &&
             isFromSystem(*Pending.first)
         ? S.PendingInstantiations
         : OfUser)
        .push_back(Pending);
  S.PerformPendingInstantiations(/*LocalOnly=*/false, /*AtEndOfTU=*/false);
  llvm::append_range(S.PendingInstantiations, OfUser);
}

void EditorConsumer::savePreambleState(ASTContext &Context) {
  TranslationUnitDecl *Unit = Context.getTranslationUnitDecl();
  auto *State =
      TypedefDecl::Create(Context, Unit, {}, {}, &Context.Idents.get(StateName),
                          Context.getTrivialTypeSourceInfo(Context.VoidTy));
  State->setImplicit();
  auto Note = [&](StringRef Text, MutableArrayRef<Expr *> Arguments = {}) {
    State->addAttr(AnnotateAttr::CreateImplicit(Context, Text, Arguments.data(),
                                                Arguments.size()));
  };

  std::vector<Expr *> References;
  auto Refer = [&](const ValueDecl *D) {
    References.push_back(
        DeclRefExpr::Create(Context, {}, {}, const_cast<ValueDecl *>(D), false,
                            SourceLocation(), Context.VoidTy, VK_PRValue));
  };
  llvm::for_each(Code.Functions, Refer);
  llvm::for_each(Code.Variables, Refer);
  Note(UserCodeNote, References);
  References.clear();
  forEachKernelPart(*Unit, Refer);
  Note(KernelsNote, References);
  if (Dependence.dependsOnCoreKind(Context))
    Note(CoreKindNote);
  if (Compiler.getDiagnostics().hasUncompilableErrorOccurred())
    Note(ErrorNote);
  Unit->addDecl(State);
  Compiler.getSema().IdResolver.AddDecl(State);
}

void EditorConsumer::InitializeSema(Sema &S) {
  MainConsumer::InitializeSema(S);
  for (const AnnotateAttr *Note : notesOf(S.Context)) {
    if (Note->getAnnotation() != KernelsNote)
      continue;
    for (Expr *Reference : Note->args()) {
      Decl *D = cast<DeclRefExpr>(Reference)->getDecl();
      Language.handleTopLevelDecl(
          D->getDescribedTemplate() ? *D->getDescribedTemplate() : *D);
    }
  }
}

void EditorConsumer::loadPreambleState(ASTContext &Context) {
  for (const AnnotateAttr *Note : notesOf(Context)) {
    IsWellFormed &= Note->getAnnotation() != ErrorNote;
    if (Note->getAnnotation() == CoreKindNote)
      Dependence.assumeDependenceOnCoreKind();
    if (Note->getAnnotation() != UserCodeNote)
      continue;
    for (Expr *Reference : Note->args())
      collect(*cast<DeclRefExpr>(Reference)->getDecl());
  }
}

bool EditorConsumer::HandleTopLevelDecl(DeclGroupRef Group) {
  // No option keeps clangd from indexing the standard library.
  if (Server == Role::Analysis && !isPreamble() && !isForDiagnostics())
    return false;
  return MainConsumer::HandleTopLevelDecl(Group);
}

void EditorConsumer::reportAtStart(DiagnosticsEngine::Level Level,
                                   std::string Text) {
  const SourceManager &Sources = Compiler.getSourceManager();
  BufferedDiagnostic(Level,
                     Sources.getLocForStartOfFile(Sources.getMainFileID()),
                     std::move(Text))
      .report(Compiler.getDiagnostics());
}

void EditorConsumer::checkAllViews() {
  Relocator.setMuted(false);
  // clangd would take a remark for a note on the diagnostic before it.
  if (Server == Role::Main)
    reportAtStart(DiagnosticsEngine::Warning, AnalysisPlaceholder.str());
  else
    MainConsumer::checkAllViews();
}

void EditorConsumer::check(ASTContext &Context) {
  if (!FlagError.empty())
    reportAtStart(DiagnosticsEngine::Error,
                  "in the flags for this file: " + FlagError);
  loadPreambleState(Context);
  MainConsumer::HandleTranslationUnit(Context);
  if (Server == Role::Analysis)
    return;
  for (const FunctionDecl *F : Code.Functions)
    if (!F->isFromASTFile())
      InstrumentationRemover().TraverseDecl(const_cast<FunctionDecl *>(F));
  pruneOverloads(Code, Context);
}

void EditorConsumer::HandleTranslationUnit(ASTContext &Context) {
  if (isPreamble()) {
    instantiateForHeaders(Compiler.getSema());
    // Sema would load all of these after each edit.
    Compiler.getSema().DeclsToCheckForDeferredDiags.remove_if(
        [](const Decl *D) { return isFromSystem(*D); });
  }
  Diagnostics.finishParsing();
  if (isPreamble())
    savePreambleState(Context);
  else if (isForDiagnostics())
    check(Context);
  Relocator.finishParsing();
}

std::unique_ptr<ASTConsumer>
editor::createEditorConsumer(CompilerInstance &Compiler,
                             const PluginOptions &Options,
                             std::string FlagError, Role Server) {
  // Or the first hovers would lack the API's comments, until they are indexed.
  Compiler.getPreprocessorOpts().WriteCommentListToPCH =
      Server != Role::Analysis;
  exposeLaunchAtCursor(Compiler);
  return std::make_unique<EditorConsumer>(
      Compiler, Options,
      DiagnosticRelocator::install(Compiler.getDiagnostics()),
      std::move(FlagError), Server);
}

std::unique_ptr<ASTConsumer>
editor::createHostConsumer(CompilerInstance &Compiler,
                           const PluginOptions &Options) {
  return std::make_unique<EditorHostConsumer>(
      Compiler, Options,
      DiagnosticRelocator::install(Compiler.getDiagnostics()));
}
