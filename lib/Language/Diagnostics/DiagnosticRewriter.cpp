//===- DiagnosticRewriter.cpp - Rewording Clang's errors ------------------===//

#include "ascc/Language/Diagnostics/DiagnosticRewriter.h"
#include "Candidates.h"
#include "PlainErrors.h"
#include "ToolkitNames.h"
#include "ascc/ClangInternals/Hosts.h"
#include "ascc/Findings/Messages/Language.h"
#include "ascc/Report/Reporter.h"
#include "clang/Basic/DiagnosticFrontend.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Sema/Lookup.h"
#include "clang/Sema/Sema.h"
#include "llvm/ADT/StringExtras.h"

using namespace ascc;
using namespace clang;
using Engine = DiagnosticsEngine;

DiagnosticRewriter::DiagnosticRewriter(CompilerInstance &Compiler,
                                       const NpuTarget &Target)
    : Compiler(Compiler), Target(Target), Next(Compiler.getDiagnosticClient()),
      OwnedNext(Compiler.getDiagnostics().takeClient()) {
  copyCounts();
}

DiagnosticRewriter &DiagnosticRewriter::install(CompilerInstance &Compiler,
                                                const NpuTarget &Target) {
  auto *Made = new DiagnosticRewriter(Compiler, Target);
  Compiler.getDiagnostics().setClient(Made, /*ShouldOwnClient=*/true);
  return *Made;
}

void DiagnosticRewriter::copyCounts() {
  NumErrors = Next.getNumErrors();
  NumWarnings = Next.getNumWarnings();
}

/// An on-chip variable is static only to us. Sema skips the capture and goes
/// on, which leaves the lambda with just the reference that it asked for.
bool DiagnosticRewriter::dismissOnChipCapture(const Diagnostic &Info) {
  if (Info.getID() != diag::err_capture_non_automatic_variable ||
      Info.getLocation().isInvalid())
    return false;
  const SourceManager &Sources = Info.getSourceManager();
  auto [File, Offset] = Sources.getDecomposedSpellingLoc(Info.getLocation());
  Sema &S = Compiler.getSema();
  const auto *Captured = dyn_cast_or_null<VarDecl>(
      S.LookupSingleName(S.getCurScope(), Info.getArgIdentifier(0),
                         Info.getLocation(), Sema::LookupOrdinaryName));
  if (!Captured || !isOnChip(memoryOf(Captured->getType())) ||
      !Sources.getBufferData(File).take_front(Offset).rtrim().ends_with("&"))
    return false;
  if (!HasSeenError)
    Compiler.getDiagnostics().Reset(/*soft=*/true);
  return true;
}

SourceLocation DiagnosticRewriter::lineOf(SourceLocation Where) const {
  if (Where.isInvalid())
    return {};
  const SourceManager &Sources = Compiler.getSourceManager();
  return Sources.getExpansionLoc(Where).getLocWithOffset(
      1 - int(Sources.getExpansionColumnNumber(Where)));
}

static bool isAboutMissingApi(Rule R) {
  return R == Rule::NotModelled || R == Rule::ArchSupport;
}

/// Whether a diagnostic only follows from one that was given, such as from the
/// name that Sema put in place of a missing one.
bool DiagnosticRewriter::isFollowOn(const BufferedDiagnostic &D) const {
  if (D.Where.isInvalid() || D.Level == Engine::Fatal)
    return false;
  if (D.Id == diag::err_undeclared_var_use ||
      D.Id == diag::err_undeclared_var_use_suggest)
    if (MaybeDeclared.contains(D.Arguments.subject()))
      return true;
  auto Line = Explained.find(lineOf(D.Where));
  return Line != Explained.end() &&
         (isAboutMissingApi(Line->second) || D.Meaning.Broken == Line->second);
}

void DiagnosticRewriter::HandleDiagnostic(Engine::Level Level,
                                          const Diagnostic &Info) {
  if (Level != Engine::Note) {
    flush();
    DropsNotes = dismissOnChipCapture(Info);
    HasSeenError |= !DropsNotes && Level >= Engine::Error;
    if (IsParsing && !DropsNotes && Level >= Engine::Error)
      ErrorsOfParse.push_back(Info.getLocation());
  }
  if (DropsNotes)
    return;
  const DeclContext *Scope =
      IsParsing && Compiler.hasSema() ? Compiler.getSema().CurContext : nullptr;
  BufferedDiagnostic D(Level, Info);
  D.Text = respell(std::move(D.Text));
  classify(D, Scope);
  if (Held.empty())
    Within = enclosingFunction(Scope);
  if (IsParsing && (Level >= Engine::Error || !Held.empty()))
    Held.push_back(std::move(D));
  else if (Level != Engine::Note && isFollowOn(D))
    DropsNotes = true;
  else
    send(D);
}

static bool isAboutInstantiation(const BufferedDiagnostic &Note) {
  return Note.Text.starts_with("in instantiation of") ||
         Note.Id == diag::note_called_by;
}

/// An error inside the API belongs to the line that called it.
static void moveToCaller(BufferedDiagnostic &Error,
                         ArrayRef<BufferedDiagnostic> &Notes,
                         const SourceManager &Sources) {
  for (; Sources.isInSystemHeader(Error.Where) && !Notes.empty();
       Notes = Notes.drop_front()) {
    if (isAboutInstantiation(Notes.front())) {
      Error.Where = Notes.front().Where;
      Error.Ranges.clear();
    }
  }
}

void DiagnosticRewriter::sendPlain(BufferedDiagnostic Error,
                                   ArrayRef<BufferedDiagnostic> Notes) {
  // The API's assertions are worded as reports, behind Clang's own words.
  const bool IsReport = isFailedAssertion(Error) && Error.Meaning.Broken;
  const bool IsInApi = (IsReport || (Within && isApi(*Within))) &&
                       llvm::any_of(Notes, isAboutInstantiation);
  if (IsInApi) {
    moveToCaller(Error, Notes, Compiler.getSourceManager());
    Error.Text = IsReport ? Error.Text.substr(Error.Text.rfind(": ") + 2)
                          : word(msg::ErrorInsideApi(Error.Text));
    Error.Fixes.clear();
  }
  send(Error);
  for (BufferedDiagnostic Note : Notes) {
    spellOutCandidate(Note, Error, Compiler.getASTContext());
    if (!IsInApi || isAboutInstantiation(Note))
      send(Note);
  }
}

void DiagnosticRewriter::noteExplained(SourceLocation Where, Rule Broken) {
  const SourceLocation Line = lineOf(Where);
  if (Line.isInvalid())
    return;
  Explained.emplace(Line, Broken);
  if (!isAboutMissingApi(Broken))
    return;
  const SourceManager &Sources = Compiler.getSourceManager();
  auto [File, Offset] = Sources.getDecomposedLoc(Line);
  SmallVector<StringRef> Names;
  llvm::SplitString(
      Sources.getBufferData(File).substr(Offset).split('\n').first, Names,
      " \t\r,;=*&()[]{}<>");
  MaybeDeclared.insert_range(Names);
}

void DiagnosticRewriter::flush() {
  if (Held.empty())
    return;
  std::vector<BufferedDiagnostic> Group = std::exchange(Held, {});
  BufferedDiagnostic &Error = Group.front();
  ArrayRef<BufferedDiagnostic> Notes = ArrayRef(Group).drop_front();
  const SourceManager &Sources = Compiler.getSourceManager();

  const std::optional<Rewrite> Better =
      findRewrite(Error, Notes, Within, Target, Compiler.getASTContext());
  if (!Better) {
    if (!Error.Meaning.Broken && !Error.Meaning.LacksHeader)
      Error.Meaning.Api = guessToolkitName(Error, Notes, Within);
    if (!isFollowOn(Error))
      sendPlain(Error, Notes);
    return;
  }
  const auto &[Found, Api, Declaration] = *Better;
  moveToCaller(Error, Notes, Sources);
  if (Sources.isInSystemMacro(Error.Where))
    Error.Where = Sources.getFileLoc(Error.Where);
  if (!isAboutMissingApi(Found.Broken) && isFollowOn(Error))
    return;
  noteExplained(Error.Where, Found.Broken);

  Error.Id = 0;
  Error.Text = word(Found.Text, Api);
  Error.Meaning = {.Broken = Found.Broken,
                   .Api = Api,
                   .LacksHeader = Error.Meaning.LacksHeader};
  Error.Fixes.clear();
  send(Error);
  if (Declaration && !Sources.isInSystemHeader(Declaration->Where)) {
    BufferedDiagnostic Note = *Declaration;
    Note.Text = word(msg::DeclarationOfCandidate());
    Note.Fixes.clear();
    send(Note);
  }
  for (const BufferedDiagnostic &Note : Notes)
    if (isAboutInstantiation(Note))
      send(Note);
}

void DiagnosticRewriter::send(BufferedDiagnostic D) {
  Emitted.emplace(D.Where, D.message());
  if (!D.isBuiltin() && !internals::takesCustomDiagnostics(Compiler))
    D.Id = diag::err_fe_backend_plugin;
  D.Where = outsideSystemMacros(D.Where, Compiler.getSourceManager());
  D.passOn(Next, Compiler.getDiagnostics());
  copyCounts();
}

void DiagnosticRewriter::finishParsing() {
  flush();
  IsParsing = false;
}

void DiagnosticRewriter::BeginSourceFile(const LangOptions &Language,
                                         const Preprocessor *PP) {
  Next.BeginSourceFile(Language, PP);
}

void DiagnosticRewriter::EndSourceFile() {
  finishParsing();
  // Or Clang would close with "1 error generated when compiling for host".
  Compiler.getLangOpts().CUDA = false;
  Next.EndSourceFile();
  copyCounts();
}

void DiagnosticRewriter::finish() {
  Next.finish();
  copyCounts();
}
