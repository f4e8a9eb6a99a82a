//===- Reporter.h - From findings to Clang's diagnostics --------*- C++ -*-===//

#ifndef ASCC_REPORT_REPORTER_H
#define ASCC_REPORT_REPORTER_H

#include "ascc/Findings/Classification.h"
#include "ascc/Findings/Finding.h"
#include "clang/Basic/Diagnostic.h"
#include <set>

namespace ascc {

/// What -Wascc-NAME, -Wno-ascc-NAME and -Werror=ascc-NAME have chosen.
class RuleSettings {
public:
  enum Choice : uint8_t { Off, On, AsError, NeverError };

  RuleSettings() {
    for (const RuleInfo &Info : AllRules)
      set(Info.Id, Info.OnByDefault ? On : Off);
  }
  Choice operator[](Rule R) const { return Choices[size_t(R)]; }
  void set(Rule R, Choice C) { Choices[size_t(R)] = C; }

private:
  std::array<Choice, NumRules> Choices = {};
};

/// A finding at a place that Clang knows.
struct SourceFinding {
  struct SourceNote {
    clang::SourceLocation Where;
    Message Text;
    /// Whether this is a call that leads to the finding.
    bool IsCaller = false;
    /// The API that is called at this place, if the text names it.
    std::string Api = {};
  };

  SourceFinding(clang::SourceLocation Where, Fault Found,
                clang::SourceRange Highlight = {})
      : Broken(Found.Broken), Level(Found.Level), Text(std::move(Found.Text)),
        Where(Where), Highlight(Highlight) {}

  SourceFinding &&about(std::string Name) && {
    Api = std::move(Name);
    return std::move(*this);
  }
  SourceFinding &&asWarning() && {
    Level = Severity::Warning;
    return std::move(*this);
  }
  SourceFinding &&note(clang::SourceLocation At, Message Says) && {
    Notes.push_back({At, std::move(Says)});
    return std::move(*this);
  }

  Rule Broken;
  Severity Level;
  Message Text;
  /// The API that is called, or that is missing.
  std::string Api;
  /// For 'not-analysed': why the analysis has stopped.
  std::string Reason;
  clang::SourceLocation Where;
  clang::SourceRange Highlight;
  std::vector<SourceNote> Notes;
  std::vector<clang::FixItHint> Fixes;
};

/// Leaves out how the keywords and the API's macros are defined.
clang::SourceLocation outsideSystemMacros(clang::SourceLocation Where,
                                          const clang::SourceManager &Sources);

class Reporter {
public:
  Reporter(clang::DiagnosticsEngine &Engine, const RuleSettings &Settings)
      : Engine(Engine), Settings(Settings) {}

  bool isOn(Rule R) const { return Settings[R] != RuleSettings::Off; }

  /// Does nothing if the rule is off, silenced by a NOLINT comment at the
  /// finding or one of its callers, or already reported at this place.
  void report(const SourceFinding &F);
  void remark(clang::SourceLocation Where, std::string Text,
              std::optional<ProofCounts> Proofs = std::nullopt);

private:
  bool isSilenced(Rule R, clang::SourceLocation Where) const;

  clang::DiagnosticsEngine &Engine;
  RuleSettings Settings;
  std::set<std::pair<Rule, clang::SourceLocation>> Reported;
};

} // namespace ascc

#endif // ASCC_REPORT_REPORTER_H
