//===- BufferedDiagnostic.cpp - A diagnostic as a value -------------------===//

#include "ascc/Report/BufferedDiagnostic.h"

using namespace ascc;
using namespace clang;

static std::string suffixOf(const Classification &Meaning) {
  return Meaning.Broken ? tagOf(*Meaning.Broken) : "";
}

static unsigned customIdFor(DiagnosticsEngine::Level Level,
                            DiagnosticsEngine &Engine) {
  return Engine.getCustomDiagID(Level, "%0");
}

BufferedDiagnostic::BufferedDiagnostic(Engine::Level Level,
                                       const Diagnostic &Info)
    : Level(Level), Id(Info.getID()), Where(Info.getLocation()),
      Arguments(Info), Ranges(Info.getRanges()), Fixes(Info.getFixItHints()) {
  if (const void *Payload = internals::payloadOf(Info))
    Meaning = *static_cast<const Classification *>(Payload);
  SmallString<128> Whole;
  Info.FormatDiagnostic(Whole);
  Text = Whole.str().drop_back(suffixOf(Meaning).size());
}

std::string BufferedDiagnostic::message() const {
  return Text + suffixOf(Meaning);
}

void BufferedDiagnostic::report(Engine &To) const {
  const DiagnosticBuilder Report = To.Report(Where, customIdFor(Level, To));
  Report << message() << ArrayRef(Fixes);
  for (const CharSourceRange &Range : Ranges)
    Report << Range;
  internals::attachPayload(Report, &Meaning);
}

void BufferedDiagnostic::passOn(DiagnosticConsumer &Next, Engine &Owner) const {
  DiagnosticStorage Storage = Arguments.storage(&Meaning);
  llvm::append_range(Storage.DiagRanges, Ranges);
  llvm::append_range(Storage.FixItHints, Fixes);
  Next.HandleDiagnostic(Level, Diagnostic(&Owner, Where,
                                          Id ? Id : customIdFor(Level, Owner),
                                          Storage, message()));
}
