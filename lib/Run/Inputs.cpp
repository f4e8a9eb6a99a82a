//===- Inputs.cpp - The files that a run depends on -----------------------===//

#include "Inputs.h"
#include "Cases/Families.h"
#include "Execution/Environment.h"
#include "ascc/Check/Discovery.h"
#include "ascc/Project/HostPlan.h"
#include "llvm/Support/Path.h"

using namespace ascc;
using namespace llvm;

std::vector<std::string>
run::inputsOfOperator(const std::string &File, const project::Plan &Project,
                      const check::CheckOptions &Options) {
  const std::string Folder = project::operatorOf(File);
  if (Folder.empty())
    return {};
  const std::vector<std::string> OfKernel =
      check::inputsOfKernel(File, Project, Options);
  std::set<std::string> All(OfKernel.begin(), OfKernel.end());
  for (const project::Build &B : Project.Builds) {
    const project::HostPlan Host =
        project::hostPlanFor(Folder, *B.Chip, librariesOf(B, Options));
    std::vector<std::string> SearchPath = Options.Around.IncludeFolders;
    append_range(SearchPath, Host.SearchPath);
    project::IncludeClosure Code(std::move(SearchPath));
    Code.TakesAll = true;
    for (const std::string &Source : Host.Sources)
      Code.add(Source);
    for (const project::Source &Used : Code.files())
      All.insert(Used.Path);
  }
  project::walk(
      Folder,
      [](const std::string &Below) { return !project::isBuildFolder(Below); },
      [&](const std::string &Path) {
        // Reports and other results that are written there must not count.
        const bool IsOfTests = Path.starts_with(Folder + "/test") ||
                               Path.starts_with(Folder + "/examples/");
        if (IsOfTests || project::isSourceFile(Path) ||
            project::isHeaderFile(Path) || Path.ends_with(".py") ||
            sys::path::filename(Path) == RangeFileName)
          All.insert(Path);
      });
  return {All.begin(), All.end()};
}
