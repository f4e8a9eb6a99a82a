//===- Sarif.cpp - The reports of a run as SARIF --------------------------===//

#include "ascc/Sarif/Sarif.h"
#include "ascc/Checker/Report.h"

using namespace ascc;

/// The column is left out: a site counts bytes, and SARIF characters.
static sarif::Location locationOf(const Site *Where) {
  return Where ? sarif::Location{Where->File, {Where->Line}}
               : sarif::Location();
}

std::string checker::toSarif(const std::vector<Report> &All) {
  std::vector<sarif::Result> Results;
  for (const auto &[F, Context, Count] : All) {
    sarif::Result R{
        .Meaning = {F.Broken, F.Where && F.Where->Api ? F.Where->Api : ""},
        .Level = F.Level == Severity::Error ? sarif::ResultLevel::Error
                                            : sarif::ResultLevel::Warning,
        .Where = locationOf(F.Where),
        .Text = concat(F.message(), Context.empty() ? "" : "\n", word(Context)),
        .Occurrences = Count};
    for (const Note &N : F.Notes)
      R.Notes.push_back({locationOf(N.Where), N.message()});
    Results.push_back(std::move(R));
  }
  return sarif::write(Results);
}
