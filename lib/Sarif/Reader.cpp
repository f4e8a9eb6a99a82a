//===- Reader.cpp - Reading SARIF back ------------------------------------===//

#include "Names.h"
#include <charconv>
#include <sstream>

using namespace ascc;
using namespace ascc::sarif;

static std::string pathOf(const Json &Artifact) {
  std::string_view Uri = Artifact.at("uri").get<std::string_view>();
  if (Uri.starts_with(FileScheme))
    Uri.remove_prefix(FileScheme.size());
  std::string Path;
  while (!Uri.empty()) {
    const std::string_view Next = Uri.substr(0, Uri.front() == '%' ? 3 : 1);
    uint8_t Byte = Next.front();
    std::from_chars(Next.data() + 1, Next.data() + Next.size(), Byte, 16);
    Path += char(Byte);
    Uri.remove_prefix(Next.size());
  }
  return Path;
}

static Location locationOf(const Json &Artifact, const Json &Region) {
  return {pathOf(Artifact),
          {Region.value("startLine", 0), Region.value("startColumn", 0)},
          {Region.value("endLine", 0), Region.value("endColumn", 0)}};
}

static Location locationOf(const Json &Holder) {
  const auto Physical = Holder.find("physicalLocation");
  if (Physical == Holder.end())
    return {};
  return locationOf(Physical->at("artifactLocation"),
                    Physical->value("region", Json::object()));
}

static Classification meaningOf(const Json &Whole) {
  const Json Properties = Whole.value("properties", Json::object());
  Classification Meaning{.Api = Properties.value("api", ""),
                         .Reason = Properties.value("reason", ""),
                         .LacksHeader = Properties.value("lacksHeader", false)};
  if (Properties.contains("proved"))
    Meaning.Proofs = {Properties.at("proved"), Properties.at("leftToRun")};
  for (const RuleInfo &Info : AllRules)
    if (Whole.at("ruleId") == ruleIdOf(Info.Id))
      Meaning.Broken = Info.Id;
  return Meaning;
}

static Result resultOf(const Json &Whole) {
  Result R{
      meaningOf(Whole), Whole.at("level"), {}, Whole.at("message").at("text")};
  R.Occurrences = Whole.value("occurrenceCount", int64_t{0});
  for (const Json &Place : Whole.at("locations"))
    R.Where = locationOf(Place);
  for (const Json &Related : Whole.at("relatedLocations"))
    R.Notes.push_back({locationOf(Related), Related.at("message").at("text")});
  for (const Json &Fix : Whole.at("fixes"))
    for (const Json &Change : Fix.at("artifactChanges"))
      for (const Json &Part : Change.at("replacements"))
        R.Fix.push_back({locationOf(Change.at("artifactLocation"),
                                    Part.at("deletedRegion")),
                         Part.at("insertedContent").at("text"),
                         Part.at("deletedRegion").at("byteOffset"),
                         Part.at("deletedRegion").at("byteLength")});
  return R;
}

std::optional<std::vector<Result>> sarif::read(std::string_view Log) {
  try {
    Json Whole;
    std::istringstream Stream{std::string(Log)};
    Stream >> Whole;
    std::vector<Result> All;
    for (const Json &Each : Whole.at("runs").at(0).at("results"))
      All.push_back(resultOf(Each));
    return All;
  } catch (const Json::exception &) {
    return std::nullopt;
  }
}
