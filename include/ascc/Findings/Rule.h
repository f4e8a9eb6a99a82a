//===- Rule.h - The rules ---------------------------------------*- C++ -*-===//

#ifndef ASCC_FINDINGS_RULE_H
#define ASCC_FINDINGS_RULE_H

#include "ascc/Support/Text.h"
#include <optional>

namespace ascc {

enum class Rule : uint8_t {
#define RULE(Id, ...) Id,
#include "Rules.def"
};

/// What a verdict rests on, and so what makes the analysis unsure of it.
enum class RuleBasis : uint8_t {
  /// The sizes and addresses of one operation.
  Numbers,
  /// The order of the pipes, and the state of flags and queues.
  Order,
  /// Other effects of earlier operations.
  History,
  Other,
};

struct RuleInfo {
  Rule Id;
  std::string_view Name;
  bool OnByDefault;
  std::string_view Summary;
  RuleBasis Basis;
  std::string_view Fix;
};

inline constexpr RuleInfo AllRules[] = {
#define RULE(Id, Name, OnByDefault, Summary, Basis, Fix)                       \
  {Rule::Id, Name, OnByDefault, Summary, RuleBasis::Basis, Fix},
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

} // namespace ascc

#endif // ASCC_FINDINGS_RULE_H
