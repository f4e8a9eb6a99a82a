//===- Finding.h - A broken rule, as data -----------------------*- C++ -*-===//

#ifndef ASCC_FINDINGS_FINDING_H
#define ASCC_FINDINGS_FINDING_H

#include "ascc/ABI/Launch.h"
#include "ascc/Support/Text.h"
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace ascc {

using abi::Site;

enum class Rule : uint8_t {
#define RULE(Id, ...) Id,
#include "Rules.def"
};

struct RuleInfo {
  Rule Id;
  std::string_view Name;
  bool OnByDefault;
  std::string_view Summary;
};

inline constexpr RuleInfo AllRules[] = {
#define RULE(Id, ...) {Rule::Id, __VA_ARGS__},
#include "Rules.def"
};
inline constexpr size_t NumRules = std::size(AllRules);

constexpr const RuleInfo &infoOf(Rule R) { return AllRules[size_t(R)]; }

constexpr std::optional<Rule> findRule(std::string_view Name) {
  for (const RuleInfo &Info : AllRules)
    if (Info.Name == Name)
      return Info.Id;
  return std::nullopt;
}

/// The " [ascc-NAME]" that ends every report.
inline std::string tagOf(Rule R) {
  return concat(" [ascc-", infoOf(R).Name, "]");
}

enum class Severity : uint8_t { Warning, Error };

struct Note {
  const Site *Where;
  std::string Message;
};

struct Finding {
  Rule Broken;
  const Site *Where;
  std::string Message;
  std::vector<Note> Notes = {};
  Severity Level = Severity::Error;
  /// How to mend it, where the cause says more than the rule does.
  std::string Advice = {};
  /// Whether a run cannot do the operation. It then says so even if the rule is
  /// turned off.
  bool IsLeftOut = false;

  /// Adds a note, unless its place is unknown.
  Finding &&note(const Site *At, std::string Text) && {
    if (At)
      Notes.push_back({At, std::move(Text)});
    return std::move(*this);
  }

  Finding &&asWarning() && {
    Level = Severity::Warning;
    return std::move(*this);
  }

  Finding &&advise(std::string Text) && {
    Advice = std::move(Text);
    return std::move(*this);
  }

  Finding &&leftOut() && {
    IsLeftOut = true;
    return std::move(*this);
  }
};

/// Whether a run has turned a rule off. That only saves its check.
template <typename Domain> bool isWaived(const Domain &D, Rule R) {
  if constexpr (Domain::IsStatic)
    return false;
  else
    return D.waives(R);
}

/// The name of the API that is called at a site.
inline std::string_view apiAt(const Site *Where) {
  return Where && Where->Api ? Where->Api : "this operation";
}

} // namespace ascc

#endif // ASCC_FINDINGS_FINDING_H
