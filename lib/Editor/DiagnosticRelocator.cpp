//===- DiagnosticRelocator.cpp - Where a report is shown ------------------===//

#include "DiagnosticRelocator.h"
#include "clang/Basic/SourceManager.h"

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
  if (Level != DiagnosticsEngine::Note)
    flush();
  bool IsOurs = Level == DiagnosticsEngine::Note
                    ? !Held.empty()
                    : Info.getID() >= diag::DIAG_UPPER_LIMIT;
  if (!IsParsing || !IsOurs)
    return Next.HandleDiagnostic(Level, Info);

  SmallString<128> Text;
  Info.FormatDiagnostic(Text);
  Held.push_back({Level, Info.getID(), Info.getLocation(), Text.str().str()});
  llvm::append_range(Held.back().Marks.DiagRanges, Info.getRanges());
  llvm::append_range(Held.back().Marks.FixItHints, Info.getFixItHints());
}

bool DiagnosticRelocator::isInOpenFile(SourceLocation Where) const {
  const SourceManager &Sources = Engine.getSourceManager();
  FileID File = Sources.getFileID(Sources.getExpansionLoc(Where));
  return File.isValid() && (File == Sources.getMainFileID() ||
                            File == Sources.getPreambleFileID());
}

void DiagnosticRelocator::moveIntoOpenFile() {
  const SourceManager &Sources = Engine.getSourceManager();
  SourceLocation Fault = Held.front().Where;
  auto Note = llvm::find_if(
      Held, [&](const Entry &E) { return isInOpenFile(E.Where); });
  SourceLocation Where = Note != Held.end() ? Note->Where : Fault;
  while (Where.isValid() && !isInOpenFile(Where))
    Where = Sources.getIncludeLoc(
        Sources.getFileID(Sources.getExpansionLoc(Where)));

  Held.front().Where =
      Where.isValid() ? Where
                      : Sources.getLocForStartOfFile(Sources.getMainFileID());
  if (Fault.isInvalid())
    return;
  Held.front().Message.insert(0, "in included file: ");
  Held.insert(Held.begin() + 1,
              {DiagnosticsEngine::Note,
               Engine.getCustomDiagID(DiagnosticsEngine::Note, "%0"), Fault,
               "the fault is here", std::exchange(Held.front().Marks, {})});
  // An editor offers fixes for the open file only.
  Held[1].Marks.FixItHints.clear();
}

void DiagnosticRelocator::flush() {
  if (Held.empty())
    return;
  if (!isInOpenFile(Held.front().Where))
    moveIntoOpenFile();
  std::string &Message = Held.front().Message;
  if (size_t Tag = Message.rfind(" [ascc-");
      Tag != std::string::npos && Message.back() == ']')
    Message = Message.substr(Tag + 1) + " " + Message.substr(0, Tag);
  for (const Entry &E : std::exchange(Held, {}))
    Next.HandleDiagnostic(
        E.Level, Diagnostic(&Engine, E.Where, E.Id, E.Marks, E.Message));
}

void DiagnosticRelocator::finishParsing() {
  flush();
  IsParsing = false;
}

void DiagnosticRelocator::EndSourceFile() {
  finishParsing();
  Next.EndSourceFile();
}
