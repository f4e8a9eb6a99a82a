//===- Sarif.cpp - The reports of a run as SARIF 2.1 ----------------------===//

#include "Json.h"
#include "ascc/Checker/Report.h"

using namespace ascc;
using checker::Json;

/// A path stays relative if the compiler was given it so.
static std::string uriOf(std::string_view Path) {
  constexpr std::string_view Plain = "/-._~0123456789abcdefghijklmnopqrstuvwxyz"
                                     "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  constexpr std::string_view Digits = "0123456789ABCDEF";
  std::string Uri = Path.substr(0, 1) == "/" ? "file://" : "";
  for (char C : Path) {
    if (Plain.find(C) != std::string_view::npos)
      Uri += C;
    else
      Uri += {'%', Digits[uint8_t(C) / 16], Digits[uint8_t(C) % 16]};
  }
  return Uri;
}

/// Columns are left out: a site counts bytes, and SARIF characters.
static Json locationOf(const Site *Where) {
  Json Location = Json::object();
  if (Where)
    Location["physicalLocation"] = {
        {"artifactLocation", {{"uri", uriOf(Where->File)}}},
        {"region", {{"startLine", std::max<int64_t>(Where->Line, 1)}}}};
  return Location;
}

std::string checker::toSarif(const std::vector<Report> &All) {
  Json Rules = Json::array();
  for (const RuleInfo &Info : AllRules)
    Rules.push_back({{"id", concat("ascc-", Info.Name)},
                     {"shortDescription", {{"text", Info.Summary}}}});
  Json Results = Json::array();
  for (const auto &[F, Context, Count] : All) {
    Json Related = Json::array();
    for (const Note &N : F.Notes) {
      Json Location = locationOf(N.Where);
      Location["id"] = Related.size();
      Location["message"]["text"] = N.message();
      Related.push_back(std::move(Location));
    }
    Results.push_back(
        {{"ruleId", concat("ascc-", infoOf(F.Broken).Name)},
         {"level", F.Level == Severity::Error ? "error" : "warning"},
         {"message",
          {{"text",
            concat(F.message(), Context.empty() ? "" : "\n", Context)}}},
         {"occurrenceCount", Count},
         {"locations", Json::array({locationOf(F.Where)})},
         {"relatedLocations", std::move(Related)}});
  }
  Json Run = {{"tool", {{"driver", {{"name", "ascc"}, {"rules", Rules}}}}},
              {"results", std::move(Results)}};
  return dump({{"version", "2.1.0"}, {"runs", Json::array({Run})}}, 2) + "\n";
}
