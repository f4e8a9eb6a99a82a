//===- DiagnosticRelocator.cpp - Where a report is shown ------------------===//

#include "DiagnosticRelocator.h"
#include "Diagnostics.h"
#include "clang/Basic/SourceManager.h"

using namespace ascc;
using namespace ascc::editor;
using namespace clang;

DiagnosticRelocator::DiagnosticRelocator(DiagnosticsEngine &Engine)
    : Engine(Engine), Next(*Engine.getClient()),
      OwnedNext(Engine.takeClient()) {}

DiagnosticRelocator &DiagnosticRelocator::install(DiagnosticsEngine &Engine) {
  auto *Made = new DiagnosticRelocator(Engine);
  Engine.setClient(Made, /*ShouldOwnClient=*/true);
  return *Made;
}

void DiagnosticRelocator::HandleDiagnostic(DiagnosticsEngine::Level Level,
                                           const Diagnostic &Info) {
  DiagnosticConsumer::HandleDiagnostic(Level, Info);
  if (IsMuted)
    return;
  if (Level != DiagnosticsEngine::Note)
    flush();
  BufferedDiagnostic D(Level, Info);
  const bool IsOurs = Level == DiagnosticsEngine::Note
                          ? !Held.empty()
                          : !D.isBuiltin() || D.Meaning.Broken;
  if (IsParsing && IsOurs)
    Held.push_back(std::move(D));
  else
    Next.HandleDiagnostic(Level, Info);
}

bool DiagnosticRelocator::isInOpenFile(SourceLocation Where) const {
  const SourceManager &Sources = Engine.getSourceManager();
  FileID File = Sources.getFileID(Sources.getExpansionLoc(Where));
  return File.isValid() && (File == Sources.getMainFileID() ||
                            File == Sources.getPreambleFileID());
}

void DiagnosticRelocator::moveIntoOpenFile() {
  const SourceManager &Sources = Engine.getSourceManager();
  SourceLocation Original = Held.front().Where;
  auto Note = llvm::find_if(
      Held, [&](const BufferedDiagnostic &D) { return isInOpenFile(D.Where); });
  SourceLocation Where = Note != Held.end() ? Note->Where : Original;
  while (Where.isValid() && !isInOpenFile(Where))
    Where = Sources.getIncludeLoc(
        Sources.getFileID(Sources.getExpansionLoc(Where)));

  Held.front().Where =
      Where.isValid() ? Where
                      : Sources.getLocForStartOfFile(Sources.getMainFileID());
  if (Original.isInvalid())
    return;
  Held.front().Text.insert(0, "in included file: ");
  // An editor offers fixes for the open file only.
  Held.front().Fixes.clear();
  BufferedDiagnostic Origin(DiagnosticsEngine::Note, Original,
                            "the fault is here");
  Origin.Ranges = std::exchange(Held.front().Ranges, {});
  Held.insert(Held.begin() + 1, std::move(Origin));
}

void DiagnosticRelocator::flush() {
  if (Held.empty())
    return;
  if (!isInOpenFile(Held.front().Where))
    moveIntoOpenFile();
  if (auto Broken = std::exchange(Held.front().Meaning.Broken, std::nullopt))
    Held.front().Text.insert(0, leadingTagOf(*Broken));
  for (const BufferedDiagnostic &D : std::exchange(Held, {}))
    D.passOn(Next, Engine);
}

void DiagnosticRelocator::finishParsing() {
  flush();
  IsParsing = false;
}

void DiagnosticRelocator::EndSourceFile() {
  finishParsing();
  Next.EndSourceFile();
}
