//===- Writer.cpp - Writing SARIF -----------------------------------------===//

#include "Names.h"
#include "ascc/Sarif/Sarif.h"

using namespace ascc;
using namespace ascc::sarif;

static std::string uriOf(std::string_view Path) {
  constexpr std::string_view Plain = "/-._~0123456789abcdefghijklmnopqrstuvwxyz"
                                     "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  constexpr std::string_view Digits = "0123456789ABCDEF";
  std::string Uri(Path.starts_with('/') ? FileScheme : "");
  for (char C : Path) {
    if (Plain.find(C) != std::string_view::npos)
      Uri += C;
    else
      Uri += {'%', Digits[uint8_t(C) / 16], Digits[uint8_t(C) % 16]};
  }
  return Uri;
}

static Json textOf(std::string_view Text) { return {{"text", Text}}; }

static Json artifactOf(const Location &Where) {
  return {{"uri", uriOf(Where.File)}};
}

static Json regionOf(const Location &Where) {
  Json Region = {{"startLine", std::max<int64_t>(Where.Begin.Line, 1)}};
  if (Where.Begin.Column)
    Region["startColumn"] = Where.Begin.Column;
  if (Where.End.Line)
    Region.update(
        {{"endLine", Where.End.Line}, {"endColumn", Where.End.Column}});
  return Region;
}

static Json locationOf(const Location &Where) {
  if (Where.File.empty())
    return Json::object();
  return {
      {"physicalLocation",
       {{"artifactLocation", artifactOf(Where)}, {"region", regionOf(Where)}}}};
}

static Json fixOf(std::span<const Replacement> Parts) {
  Json Changes;
  for (const auto &[Deleted, Inserted] : Parts) {
    const Json Part = {{"deletedRegion", regionOf(Deleted)},
                       {"insertedContent", textOf(Inserted)}};
    Changes.push_back({{"artifactLocation", artifactOf(Deleted)},
                       {"replacements", Json::array({Part})}});
  }
  return {{"artifactChanges", std::move(Changes)}};
}

/// Null if there are none.
static Json propertiesOf(const Classification &Meaning) {
  Json All;
  if (!Meaning.Api.empty())
    All["api"] = Meaning.Api;
  if (!Meaning.Reason.empty())
    All["reason"] = Meaning.Reason;
  if (Meaning.LacksHeader)
    All["lacksHeader"] = true;
  if (Meaning.Proofs) {
    All["proved"] = Meaning.Proofs->Proved;
    All["leftToRun"] = Meaning.Proofs->LeftToRun;
  }
  return All;
}

static Json resultOf(const Result &R) {
  Json All = {{"ruleId", ruleIdOf(R.Meaning.Broken)},
              {"level", R.Level},
              {"message", textOf(R.Text)},
              {"locations", Json::array()},
              {"relatedLocations", Json::array()},
              {"fixes", Json::array()}};
  if (!R.Where.File.empty())
    All["locations"].push_back(locationOf(R.Where));
  for (const auto &[Where, Text] : R.Notes) {
    Json Related = locationOf(Where);
    Related["id"] = All["relatedLocations"].size();
    Related["message"] = textOf(Text);
    All["relatedLocations"].push_back(std::move(Related));
  }
  if (!R.Fix.empty())
    All["fixes"].push_back(fixOf(R.Fix));
  if (R.Occurrences)
    All["occurrenceCount"] = R.Occurrences;
  if (Json Properties = propertiesOf(R.Meaning); !Properties.is_null())
    All["properties"] = std::move(Properties);
  return All;
}

static Json describeTool() {
  Json Rules;
  auto Add = [&](std::optional<Rule> Id, std::string_view Summary) {
    Rules.push_back(
        {{"id", ruleIdOf(Id)}, {"shortDescription", textOf(Summary)}});
  };
  Add(std::nullopt, "a diagnostic of Clang's own");
  for (const RuleInfo &Info : AllRules)
    Add(Info.Id, Info.Summary);
  return {{"driver", {{"name", "ascc"}, {"rules", std::move(Rules)}}}};
}

std::string sarif::write(std::span<const Result> Results) {
  Json Log = {{"version", "2.1.0"}};
  Json &Run = Log["runs"][0] = {{"tool", describeTool()},
                                {"columnKind", "unicodeCodePoints"},
                                {"results", Json::array()}};
  for (const Result &R : Results)
    Run["results"].push_back(resultOf(R));
  return Log.dump(/*indent=*/2, ' ', /*ensure_ascii=*/false,
                  Json::error_handler_t::replace) +
         '\n';
}
