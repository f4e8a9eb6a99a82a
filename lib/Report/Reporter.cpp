//===- Reporter.cpp - From findings to Clang's diagnostics ----------------===//

#include "ascc/Report/Reporter.h"
#include "ascc/Report/BufferedDiagnostic.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringExtras.h"

using namespace ascc;
using namespace clang;

/// Whether Line has Marker, bare or with a list that takes in the rule.
static bool hasMarker(StringRef Line, StringRef Marker, Rule R) {
  for (size_t At; (At = Line.find(Marker)) != StringRef::npos;) {
    Line = Line.drop_front(At + Marker.size());
    if (!Line.empty() && llvm::isAlnum(Line.front()))
      continue;
    if (!Line.consume_front("("))
      return true;
    std::string Name = concat("ascc-", infoOf(R).Name);
    for (StringRef Entry : llvm::split(Line.split(')').first, ',')) {
      Entry = Entry.trim();
      if (Entry == Name ||
          (Entry.consume_back("*") && StringRef(Name).starts_with(Entry)))
        return true;
    }
  }
  return false;
}

bool Reporter::isSilenced(Rule R, SourceLocation Where) const {
  if (Where.isInvalid())
    return false;
  const SourceManager &Sources = Engine.getSourceManager();
  auto [File, Offset] = Sources.getDecomposedExpansionLoc(Where);
  StringRef Text = Sources.getBufferDataOrNone(File).value_or("");
  size_t Begin = Text.take_front(Offset).rfind('\n') + 1;
  StringRef Previous = Text.take_front(Begin).drop_back(Begin != 0);
  return hasMarker(Text.drop_front(Begin).split('\n').first, "NOLINT", R) ||
         hasMarker(Previous.substr(Previous.rfind('\n') + 1), "NOLINTNEXTLINE",
                   R);
}

SourceLocation ascc::outsideSystemMacros(SourceLocation Where,
                                         const SourceManager &Sources) {
  while (Where.isMacroID() &&
         (Sources.isInSystemMacro(Where) ||
          Sources.isWrittenInScratchSpace(Sources.getSpellingLoc(Where))))
    Where = Sources.getImmediateMacroCallerLoc(Where);
  return Where;
}

void Reporter::report(const SourceFinding &F) {
  auto Silences = [&](const SourceFinding::SourceNote &N) {
    return N.IsCaller && isSilenced(F.Broken, N.Where);
  };
  SourceLocation Where =
      outsideSystemMacros(F.Where, Engine.getSourceManager());
  if (!isOn(F.Broken) || isSilenced(F.Broken, Where) ||
      llvm::any_of(F.Notes, Silences) ||
      !Reported.emplace(F.Broken, Where).second)
    return;

  // Clang applies neither -Werror nor -w to a plugin's warnings.
  bool MayBeError = Settings[F.Broken] != RuleSettings::NeverError;
  bool IsError = Settings[F.Broken] == RuleSettings::AsError ||
                 (F.Level == Severity::Error && MayBeError);
  if (!IsError && Engine.getIgnoreAllWarnings())
    return;
  IsError |= MayBeError && Engine.getWarningsAsErrors();

  BufferedDiagnostic D(IsError ? DiagnosticsEngine::Error
                               : DiagnosticsEngine::Warning,
                       Where, word(F.Text, F.Api), {F.Broken, F.Api, F.Reason});
  D.Ranges = {CharSourceRange::getTokenRange(F.Highlight)};
  D.Fixes = F.Fixes;
  D.report(Engine);
  for (const SourceFinding::SourceNote &N : F.Notes)
    if (N.Where.isValid())
      BufferedDiagnostic(
          DiagnosticsEngine::Note,
          outsideSystemMacros(N.Where, Engine.getSourceManager()),
          word(N.Text, N.Api))
          .report(Engine);
}

void Reporter::remark(SourceLocation Where, std::string Text,
                      std::optional<ProofCounts> Proofs) {
  BufferedDiagnostic(DiagnosticsEngine::Remark, Where, std::move(Text),
                     {.Proofs = Proofs})
      .report(Engine);
}
