//===- BufferedDiagnostic.h - A diagnostic as a value -----------*- C++ -*-===//

#ifndef ASCC_REPORT_BUFFEREDDIAGNOSTIC_H
#define ASCC_REPORT_BUFFEREDDIAGNOSTIC_H

#include "ascc/ClangInternals/DiagnosticArguments.h"
#include "ascc/Findings/Classification.h"

namespace ascc {

/// A diagnostic that outlives the call which reported it. Its classification
/// gets through Clang's engine, and from one of ascc's consumers to the next.
struct BufferedDiagnostic {
  using Engine = clang::DiagnosticsEngine;

  BufferedDiagnostic(Engine::Level Level, clang::SourceLocation Where,
                     std::string Text, Classification Meaning = {})
      : Level(Level), Where(Where), Text(std::move(Text)),
        Meaning(std::move(Meaning)) {}
  BufferedDiagnostic(Engine::Level Level, const clang::Diagnostic &Info);

  /// Whether it is one of Clang's own, and not a plugin's or clang-tidy's.
  bool isBuiltin() const { return Id && Id < clang::diag::DIAG_UPPER_LIMIT; }
  /// The text and the rule's tag.
  std::string message() const;

  /// Gives it to an engine as a new diagnostic of ascc's.
  void report(Engine &To) const;
  /// Hands it to the next of an engine's consumers.
  void passOn(clang::DiagnosticConsumer &Next, Engine &Owner) const;

  Engine::Level Level;
  /// The engine's number for it; 0 until it has one.
  unsigned Id = 0;
  clang::SourceLocation Where;
  std::string Text;
  Classification Meaning;
  internals::DiagnosticArguments Arguments;
  std::vector<clang::CharSourceRange> Ranges;
  std::vector<clang::FixItHint> Fixes;
};

} // namespace ascc

#endif // ASCC_REPORT_BUFFEREDDIAGNOSTIC_H
