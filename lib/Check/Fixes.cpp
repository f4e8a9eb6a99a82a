//===- Fixes.cpp - Applying the fixes that findings propose ---------------===//

#include "Fixes.h"
#include "ascc/Support/OutputFile.h"

using namespace ascc;
using namespace ascc::check;
using namespace llvm;

void Fixes::add(const Verdict &V) {
  const project::Repository &Own = Options.Around.repositoryOf(V.File);
  for (const sarif::Result &Finding : V.Findings) {
    if (Finding.Fix.size() != 1)
      continue;
    const sarif::Replacement &Part = Finding.Fix.front();
    const std::string &Path = Part.Deleted.File;
    auto HoldsIt = [&](StringRef Folder) {
      return !Folder.empty() &&
             project::isWithin(Path, project::normalised(Folder));
    };
    if (!HoldsIt(Own.Top) || Options.Configured.excludes(Path) ||
        any_of(Options.Around.Libraries, HoldsIt) ||
        any_of(Own.libraries(), [&](const project::Library &Each) {
          return HoldsIt(Each.Folder);
        }))
      continue;
    const auto [Entry, IsNew] = Files.try_emplace(Path);
    if (IsNew)
      Entry->second.Text = project::contentsOf(Path);
    Entry->second.Parts.try_emplace(Part.Offset, Part);
  }
}

std::optional<std::map<std::string, int64_t>> Fixes::apply() const {
  std::map<std::string, int64_t> Counts;
  for (const auto &[Path, Old] : Files) {
    // Somebody has edited it meanwhile.
    if (project::contentsOf(Path) != Old.Text)
      continue;
    std::string Text = Old.Text;
    auto Limit = int64_t(Text.size());
    for (const auto &[Offset, Part] : reverse(Old.Parts)) {
      if (Offset + Part.Length > Limit)
        continue;
      Text.replace(Offset, Part.Length, Part.Inserted);
      Limit = Offset;
      ++Counts[Path];
    }
    if (!writeWhole(Path, Text))
      return std::nullopt;
  }
  return Counts;
}
