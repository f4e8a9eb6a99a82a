//===- ReportFiles.cpp - The findings, for GitHub and GitLab --------------===//

#include "ascc/Check/ReportFiles.h"
#include "ascc/Support/Installation.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/xxhash.h"

using namespace ascc;
using namespace ascc::check;
using namespace llvm;

ReportFiles::ReportFiles(const CheckOptions &Options, StringRef Command)
    : SarifFile(Options.SarifPath), CodeQualityFile(Options.CodeQualityPath),
      Names(Options), Category(ascc::concat("ascc-", Command)) {
  if (Options.Part.Count > 1)
    Category += ascc::concat("-", Options.Part.Number);
}

void ReportFiles::add(sarif::Result Finding, const std::string &Kernel) {
  if (!SarifFile && !CodeQualityFile)
    return;
  const Identity Own = Names.identify(Finding, Kernel);
  const std::string Parts =
      join_items('\n', Own.File, Own.Rule, Own.Function, Own.Statement);
  Finding.Fingerprint =
      formatv("{0:x-16}:{1}", xxh3_64bits(Parts), ++Occurrences[Own]);

  // Both services refuse what has no place.
  auto Place = [&](sarif::Location &Where) {
    if (Where.File.empty())
      Where = {Kernel};
    Where.Begin.Line = std::max<int64_t>(Where.Begin.Line, 1);
    if (project::isWithin(Where.File, Names.Folder))
      Where.File = Names.relative(Where.File);
  };
  Place(Finding.Where);
  for (sarif::Note &N : Finding.Notes)
    Place(N.Where);
  for (sarif::Replacement &Part : Finding.Fix)
    Place(Part.Deleted);
  Results.push_back(std::move(Finding));
}

std::string ReportFiles::forGitHub() const {
  sarif::Upload About{Names.Folder, Category, {}};
  About.Pages.resize(NumRules);
  for (const sarif::Result &R : Results)
    if (const std::optional<Rule> Broken = R.Meaning.Broken;
        Broken && About.Pages[size_t(*Broken)].empty())
      About.Pages[size_t(*Broken)] = project::contentsOf(ascc::concat(
          driver::findRoot(), RulePages, infoOf(*Broken).Name, ".md"));
  return sarif::write(Results, &About);
}

std::string ReportFiles::forGitLab() const {
  json::Array All;
  for (const sarif::Result &R : Results) {
    const std::optional<Rule> Broken = R.Meaning.Broken;
    All.push_back(json::Object{
        {"description", json::fixUTF8(R.Text)},
        {"check_name",
         Broken ? ascc::concat("ascc-", infoOf(*Broken).Name) : "clang"},
        {"fingerprint", R.Fingerprint},
        {"severity", R.Level == sarif::ResultLevel::Error ? "major" : "minor"},
        {"location",
         json::Object{
             {"path", json::fixUTF8(R.Where.File)},
             {"lines", json::Object{{"begin", R.Where.Begin.Line}}}}}});
  }
  return formatv("{0:2}\n", json::Value(std::move(All)));
}

bool ReportFiles::write() const {
  const bool HasSarif = !SarifFile || SarifFile.write(forGitHub());
  return (!CodeQualityFile || CodeQualityFile.write(forGitLab())) && HasSarif;
}
