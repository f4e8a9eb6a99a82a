//===- DiagnosticRelocator.h - Where a report is shown ----------*- C++ -*-===//

#ifndef ASCC_LIB_EDITOR_DIAGNOSTICRELOCATOR_H
#define ASCC_LIB_EDITOR_DIAGNOSTICRELOCATOR_H

#include "ascc/Report/BufferedDiagnostic.h"

namespace ascc::editor {

/// Stands before clangd's consumer, which drops a plugin's diagnostics in
/// headers. Such a one moves to the line of the open file that leads to it.
class DiagnosticRelocator : public clang::DiagnosticConsumer {
public:
  /// The engine owns the result.
  static DiagnosticRelocator &install(clang::DiagnosticsEngine &Engine);

  /// Diagnostics that come while it is muted are dropped.
  void setMuted(bool Muted) { IsMuted = Muted; }
  /// Sends on what is held, and holds nothing from now on.
  void finishParsing();

  void HandleDiagnostic(clang::DiagnosticsEngine::Level Level,
                        const clang::Diagnostic &Info) override;
  void EndSourceFile() override;

private:
  explicit DiagnosticRelocator(clang::DiagnosticsEngine &Engine);

  bool isInOpenFile(clang::SourceLocation Where) const;
  void moveIntoOpenFile();
  void flush();

  clang::DiagnosticsEngine &Engine;
  clang::DiagnosticConsumer &Next;
  std::unique_ptr<clang::DiagnosticConsumer> OwnedNext;
  /// One of ascc's diagnostics, and its notes.
  std::vector<BufferedDiagnostic> Held;
  bool IsParsing = true, IsMuted = false;
};

} // namespace ascc::editor

#endif // ASCC_LIB_EDITOR_DIAGNOSTICRELOCATOR_H
