//===- Reporter.h - From findings to Clang's diagnostics --------*- C++ -*-===//

#ifndef ASCC_REPORT_REPORTER_H
#define ASCC_REPORT_REPORTER_H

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
    std::string Message;
    /// Whether this is a call that leads to the finding.
    bool IsCaller = false;
  };

  Rule Broken;
  clang::SourceLocation Where;
  std::string Message;
  clang::SourceRange Highlight = {};
  Severity Level = Severity::Error;
  std::vector<SourceNote> Notes = {};
  std::vector<clang::FixItHint> Fixes = {};

  SourceFinding &&asWarning() && {
    Level = Severity::Warning;
    return std::move(*this);
  }
  SourceFinding &&note(clang::SourceLocation At, std::string Text) && {
    Notes.push_back({At, std::move(Text)});
    return std::move(*this);
  }
  SourceFinding &&fix(clang::FixItHint Hint) && {
    Fixes.push_back(std::move(Hint));
    return std::move(*this);
  }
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
  void remark(clang::SourceLocation Where, llvm::StringRef Message);

private:
  bool isSilenced(Rule R, clang::SourceLocation Where) const;

  clang::DiagnosticsEngine &Engine;
  RuleSettings Settings;
  std::set<std::pair<Rule, clang::SourceLocation>> Reported;
};

} // namespace ascc

#endif // ASCC_REPORT_REPORTER_H
