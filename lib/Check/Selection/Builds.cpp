//===- Builds.cpp - The builds that the options leave ---------------------===//

#include "ascc/Check/Builds.h"
#include "llvm/ADT/SetVector.h"

using namespace ascc;
using namespace ascc::check;
using namespace llvm;

std::string check::productsOf(ArrayRef<project::Build> Builds) {
  SetVector<int> Numbers;
  for (const project::Build &B : Builds)
    Numbers.insert(B.Chip->Architecture);
  return join(map_range(Numbers, itostr), ",");
}

project::Plan check::chooseBuilds(const CheckOptions &Options, Verdict &For) {
  project::Plan Project = project::planFor(For.File, Options.Around);
  For.Unread = Project.Unread;
  std::vector<project::Build> &Builds = Project.Builds;
  const std::string Unknown = join(Project.UnknownProducts, ", ");
  if (Builds.empty()) {
    For.limit(
        {Status::NotConfigured, ascc::concat("it is built only for ", Unknown,
                                             ", which ascc does not know")});
    return Project;
  }
  if (const Product *Chip = Options.Around.Chip) {
    auto IsForOther = [&](const project::Build &B) { return B.Chip != Chip; };
    if (Project.IsGuess && all_of(Builds, IsForOther))
      Builds.front().Chip = Chip;
    erase_if(Builds, IsForOther);
    Project.Alternatives.clear();
    if (Builds.empty())
      For.limit({Status::NotConfigured,
                 ascc::concat("it is not built for ", Chip->Name)});
  } else if (!Unknown.empty()) {
    For.Comments.push_back("not checked for " + Unknown);
  }

  for (project::Build &B :
       llvm::concat<project::Build>(Builds, Project.Alternatives))
    project::pin(B.Types, Options.Defined);
  For.Products = productsOf(Builds);
  return Project;
}
