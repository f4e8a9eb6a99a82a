//===- DiagnosticRewriter.h - Rewording Clang's errors ----------*- C++ -*-===//

#ifndef ASCC_LANGUAGE_DIAGNOSTICS_DIAGNOSTICREWRITER_H
#define ASCC_LANGUAGE_DIAGNOSTICS_DIAGNOSTICREWRITER_H

#include "ascc/Report/BufferedDiagnostic.h"
#include "ascc/Target/Target.h"
#include "llvm/ADT/StringSet.h"
#include <map>
#include <set>

namespace clang {
class CompilerInstance;
} // namespace clang

namespace ascc {

/// Stands between a compiler and its diagnostic consumer until the file ends.
///
/// Sema finds some broken rules by itself, such as a pointer into the wrong
/// memory. It reports them as failed overload resolution, with a note for each
/// candidate. So an error is held until its notes are in, and then replaced.
class DiagnosticRewriter : public clang::DiagnosticConsumer {
public:
  /// The compiler owns the result.
  static DiagnosticRewriter &install(clang::CompilerInstance &Compiler,
                                     const NpuTarget &Target);

  /// Sends on what is held, and holds nothing from now on.
  void finishParsing();
  /// For Sema to instantiate some more after that.
  void resumeParsing() { IsParsing = true; }
  /// Whether a diagnostic with this text has been given at this place.
  bool hasEmitted(clang::SourceLocation Where,
                  const std::string &Message) const {
    return Emitted.count({Where, Message});
  }
  /// The place of each error up to finishParsing, as Sema gave it.
  llvm::ArrayRef<clang::SourceLocation> errorsOfParse() const {
    return ErrorsOfParse;
  }

  void HandleDiagnostic(clang::DiagnosticsEngine::Level Level,
                        const clang::Diagnostic &Info) override;
  void BeginSourceFile(const clang::LangOptions &Language,
                       const clang::Preprocessor *PP) override;
  void EndSourceFile() override;
  void finish() override;
  bool IncludeInDiagnosticCounts() const override {
    return Next.IncludeInDiagnosticCounts();
  }

private:
  DiagnosticRewriter(clang::CompilerInstance &Compiler,
                     const NpuTarget &Target);

  bool dismissOnChipCapture(const clang::Diagnostic &Info);
  clang::SourceLocation lineOf(clang::SourceLocation Where) const;
  bool isFollowOn(const BufferedDiagnostic &D) const;
  void flush();
  /// For an error that breaks no rule.
  void sendPlain(BufferedDiagnostic Error,
                 llvm::ArrayRef<BufferedDiagnostic> Notes);
  void noteExplained(clang::SourceLocation Where, Rule Broken);
  void send(BufferedDiagnostic D);
  void copyCounts();

  clang::CompilerInstance &Compiler;
  NpuTarget Target;
  clang::DiagnosticConsumer &Next;
  std::unique_ptr<clang::DiagnosticConsumer> OwnedNext;

  /// An error and its notes.
  std::vector<BufferedDiagnostic> Held;
  /// The function that Sema was in at that error.
  const clang::FunctionDecl *Within = nullptr;
  bool IsParsing = true;
  bool DropsNotes = false;
  bool HasSeenError = false;
  std::vector<clang::SourceLocation> ErrorsOfParse;
  /// The starts of the lines on which an error was replaced, and by which rule.
  std::map<clang::SourceLocation, Rule> Explained;
  /// The names on the lines with a missing API, which may have declared them.
  llvm::StringSet<> MaybeDeclared;
  std::set<std::pair<clang::SourceLocation, std::string>> Emitted;
};

} // namespace ascc

#endif // ASCC_LANGUAGE_DIAGNOSTICS_DIAGNOSTICREWRITER_H
