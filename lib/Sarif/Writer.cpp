//===- Writer.cpp - Writing SARIF -----------------------------------------===//

#include "Names.h"
#include "ascc/Sarif/Sarif.h"

using namespace ascc;
using namespace ascc::sarif;

static constexpr std::string_view RootName = "%SRCROOT%";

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
  Json Region = {{"startLine", Where.Begin.Line}};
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
  Json Physical = {{"artifactLocation", artifactOf(Where)}};
  if (Where.Begin.Line)
    Physical["region"] = regionOf(Where);
  return {{"physicalLocation", std::move(Physical)}};
}

static Json fixOf(std::span<const Replacement> Parts) {
  Json Changes;
  for (const auto &[Deleted, Inserted, Offset, Length] : Parts) {
    Json Region = regionOf(Deleted);
    Region.update({{"byteOffset", Offset}, {"byteLength", Length}});
    const Json Part = {{"deletedRegion", std::move(Region)},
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
  // GitHub reads this name alone.
  if (!R.Fingerprint.empty())
    All["partialFingerprints"] = {{"primaryLocationLineHash", R.Fingerprint}};
  if (R.Occurrences)
    All["occurrenceCount"] = R.Occurrences;
  if (Json Properties = propertiesOf(R.Meaning); !Properties.is_null())
    All["properties"] = std::move(Properties);
  return All;
}

static Json describeRule(std::optional<Rule> Id, std::string_view Summary,
                         std::string_view Help) {
  return {{"id", ruleIdOf(Id)},
          {"shortDescription", textOf(Summary)},
          {"fullDescription", textOf(Summary)},
          {"help", textOf(Help.empty() ? Summary : Help)}};
}

static Json describeTool(const Upload *For) {
  Json Rules = Json::array(
      {describeRule(std::nullopt, "a diagnostic of Clang's own", "")});
  for (const RuleInfo &Info : AllRules) {
    Rules.push_back(describeRule(Info.Id, Info.Summary, Info.Fix));
    if (For && !For->Pages[size_t(Info.Id)].empty())
      Rules.back()["help"]["markdown"] = For->Pages[size_t(Info.Id)];
  }
  return {{"driver",
           {{"name", "ascc"},
            {"version", ASCC_VERSION},
            {"semanticVersion", ASCC_VERSION},
            {"rules", std::move(Rules)}}}};
}

/// Says of each relative path in a part of a log where it starts.
static void addBase(Json &Part) {
  if (Part.contains("uri") &&
      !Part["uri"].get<std::string_view>().starts_with(FileScheme))
    Part["uriBaseId"] = RootName;
  else if (Part.is_structured())
    std::ranges::for_each(Part, addBase);
}

std::string sarif::write(std::span<const Result> Results, const Upload *For) {
  Json Log = {{"version", "2.1.0"}};
  Json &Run = Log["runs"][0] = {{"tool", describeTool(For)},
                                {"columnKind", "unicodeCodePoints"},
                                {"results", Json::array()}};
  for (const Result &R : Results)
    Run["results"].push_back(resultOf(R));
  if (For) {
    addBase(Run["results"]);
    Run["originalUriBaseIds"][RootName] = artifactOf({For->Root + "/"});
    Run["automationDetails"] = {{"id", For->Category + "/"}};
  }
  return Log.dump(/*indent=*/2, ' ', /*ensure_ascii=*/false,
                  Json::error_handler_t::replace) +
         '\n';
}
