//===- DiagnosticRewriter.cpp - Rewording Clang's errors ------------------===//

#include "ascc/Language/Diagnostics/DiagnosticRewriter.h"
#include "Candidates.h"
#include "ascc/Findings/Messages/Language.h"
#include "ascc/Report/Reporter.h"
#include "clang/Basic/DiagnosticFrontend.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Sema/Lookup.h"
#include "clang/Sema/Sema.h"
#include "llvm/ADT/StringExtras.h"

using namespace ascc;
using namespace clang;
using Engine = DiagnosticsEngine;

BufferedDiagnostic::BufferedDiagnostic(Engine::Level Level,
                                       const Diagnostic &Info,
                                       const DeclContext *Context)
    : Level(Level), Id(Info.getID()), Where(Info.getLocation()),
      Within(enclosingFunction(Context)) {
  SmallString<128> Text;
  Info.FormatDiagnostic(Text);
  Message = respell(Text.str().str());
  Arguments.NumDiagArgs = Info.getNumArgs();
  for (unsigned I = 0; I < Info.getNumArgs(); ++I) {
    Engine::ArgumentKind Kind = Info.getArgKind(I);
    bool IsText = Kind == Engine::ak_std_string || Kind == Engine::ak_c_string;
    Arguments.DiagArgumentsKind[I] = IsText ? Engine::ak_std_string : Kind;
    Arguments.DiagArgumentsVal[I] = IsText ? 0 : Info.getRawArg(I);
    if (Kind == Engine::ak_std_string)
      Arguments.DiagArgumentsStr[I] = Info.getArgStdStr(I);
    else if (Kind == Engine::ak_c_string && Info.getArgCStr(I))
      Arguments.DiagArgumentsStr[I] = Info.getArgCStr(I);
  }
  llvm::append_range(Arguments.DiagRanges, Info.getRanges());
  llvm::append_range(Arguments.FixItHints, Info.getFixItHints());
}

std::optional<uint64_t>
BufferedDiagnostic::argument(unsigned Index, Engine::ArgumentKind Kind) const {
  if (Index >= Arguments.NumDiagArgs ||
      Arguments.DiagArgumentsKind[Index] != Kind)
    return std::nullopt;
  return Arguments.DiagArgumentsVal[Index];
}

std::string BufferedDiagnostic::name(unsigned Index) const {
  if (auto Name = argument(Index, Engine::ak_declarationname))
    return DeclarationName::getFromOpaqueInteger(*Name).getAsString();
  if (auto Name = argument(Index, Engine::ak_identifierinfo); Name && *Name)
    return reinterpret_cast<const IdentifierInfo *>(*Name)->getName().str();
  if (auto Named = argument(Index, Engine::ak_nameddecl))
    return reinterpret_cast<const NamedDecl *>(*Named)->getNameAsString();
  return argument(Index, Engine::ak_std_string)
             ? Arguments.DiagArgumentsStr[Index]
             : "";
}

SmallVector<QualType, 2> BufferedDiagnostic::types() const {
  SmallVector<QualType, 2> Types;
  for (unsigned I = 0; I < Arguments.NumDiagArgs; ++I)
    if (auto Type = argument(I, Engine::ak_qualtype); Type && *Type)
      Types.push_back(
          QualType::getFromOpaquePtr(reinterpret_cast<void *>(*Type)));
  return Types;
}

DiagnosticRewriter::DiagnosticRewriter(CompilerInstance &Compiler,
                                       const NpuTarget &Target)
    : Compiler(Compiler), Target(Target), Next(Compiler.getDiagnosticClient()),
      OwnedNext(Compiler.getDiagnostics().takeClient()) {
  copyCounts();
}

DiagnosticRewriter::~DiagnosticRewriter() = default;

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
    if (MaybeDeclared.contains(D.name(0)))
      return true;
  auto Line = Explained.find(lineOf(D.Where));
  return Line != Explained.end() &&
         (isAboutMissingApi(Line->second) ||
          StringRef(D.Message).ends_with(tagOf(Line->second)));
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
  BufferedDiagnostic D(Level, Info,
                       IsParsing && Compiler.hasSema()
                           ? Compiler.getSema().CurContext
                           : nullptr);
  if (IsParsing && (Level >= Engine::Error || !Held.empty()))
    Held.push_back(std::move(D));
  else if (Level != Engine::Note && isFollowOn(D))
    DropsNotes = true;
  else
    send(D);
}

static bool isAboutInstantiation(const BufferedDiagnostic &Note) {
  return StringRef(Note.Message).starts_with("in instantiation of") ||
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
      Error.Arguments.DiagRanges.clear();
    }
  }
}

void DiagnosticRewriter::sendPlain(BufferedDiagnostic Error,
                                   ArrayRef<BufferedDiagnostic> Notes) {
  // The API's assertions are worded as reports, behind Clang's own words.
  StringRef Text = Error.Message;
  const bool IsReport =
      Text.starts_with("static assertion") && Text.contains(" [ascc-");
  const bool IsInApi = (IsReport || (Error.Within && isApi(*Error.Within))) &&
                       llvm::any_of(Notes, isAboutInstantiation);
  if (IsInApi) {
    moveToCaller(Error, Notes, Compiler.getSourceManager());
    Error.Message = IsReport ? Text.substr(Text.rfind(": ") + 2).str()
                             : word(msg::ErrorInsideApi(Text.str()));
    Error.Arguments.FixItHints.clear();
  }
  send(Error);
  for (BufferedDiagnostic Note : Notes) {
    spellOutCandidate(Note, Error, Compiler.getASTContext());
    if (!IsInApi || isAboutInstantiation(Note))
      send(Note);
  }
}

void DiagnosticRewriter::flush() {
  if (Held.empty())
    return;
  std::vector<BufferedDiagnostic> Group = std::exchange(Held, {});
  BufferedDiagnostic &Error = Group.front();
  ArrayRef<BufferedDiagnostic> Notes = ArrayRef(Group).drop_front();
  const SourceManager &Sources = Compiler.getSourceManager();

  std::optional<Rewrite> Meaning =
      findRewrite(Error, Notes, Target, Compiler.getASTContext());
  if (!Meaning)
    return isFollowOn(Error) ? void() : sendPlain(Error, Notes);

  moveToCaller(Error, Notes, Sources);
  if (Sources.isInSystemMacro(Error.Where))
    Error.Where = Sources.getFileLoc(Error.Where);
  if (!isAboutMissingApi(Meaning->Found.Broken) && isFollowOn(Error))
    return;
  if (SourceLocation Line = lineOf(Error.Where); Line.isValid()) {
    Explained.emplace(Line, Meaning->Found.Broken);
    auto [File, Offset] = Sources.getDecomposedLoc(Line);
    StringRef Text =
        Sources.getBufferData(File).substr(Offset).split('\n').first;
    SmallVector<StringRef> Names;
    if (isAboutMissingApi(Meaning->Found.Broken))
      llvm::SplitString(Text, Names, " \t\r,;=*&()[]{}<>");
    MaybeDeclared.insert_range(Names);
  }

  Error.Id = Compiler.getDiagnostics().getCustomDiagID(Engine::Error, "%0");
  Error.Message =
      word(Meaning->Found.Text, Meaning->Api) + tagOf(Meaning->Found.Broken);
  Error.Arguments.FixItHints.clear();
  send(Error);
  if (Meaning->Declaration &&
      !Sources.isInSystemHeader(Meaning->Declaration->Where)) {
    BufferedDiagnostic Note = *Meaning->Declaration;
    Note.Message = word(msg::DeclarationOfCandidate());
    Note.Arguments.FixItHints.clear();
    send(Note);
  }
  for (const BufferedDiagnostic &Note : Notes)
    if (isAboutInstantiation(Note))
      send(Note);
}

void DiagnosticRewriter::send(const BufferedDiagnostic &D) {
  Emitted.emplace(D.Where, D.Message);
  // clang-tidy, which sets this option, would look our IDs up in an engine of
  // its own and crash.
  bool IsUnknownId = D.Id >= diag::DIAG_UPPER_LIMIT &&
                     Compiler.getPreprocessorOpts().SetUpStaticAnalyzer;
  unsigned Id = IsUnknownId ? diag::err_fe_backend_plugin : D.Id;
  const SourceLocation Where =
      outsideSystemMacros(D.Where, Compiler.getSourceManager());
  Next.HandleDiagnostic(D.Level, Diagnostic(&Compiler.getDiagnostics(), Where,
                                            Id, D.Arguments, D.Message));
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
