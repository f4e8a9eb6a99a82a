//===- Builds.cpp - The builds that the options leave ---------------------===//

#include "ascc/Check/Builds.h"

using namespace ascc;
using namespace ascc::check;
using namespace llvm;

project::Plan check::chooseBuilds(const CheckOptions &Options, Verdict &For) {
  project::Plan Project = project::planFor(For.File);
  For.Unread = Project.Unread;
  std::vector<project::Build> &Builds = Project.Builds;
  const std::string Unknown = join(Project.UnknownProducts, ", ");
  if (Builds.empty()) {
    For.limit({Status::NotConfigured, concat("it is built only for ", Unknown,
                                             ", which ascc does not know")});
    return Project;
  }
  if (Options.Chip) {
    if (Project.IsGuess)
      Builds.front().Chip = Options.Chip;
    erase_if(Builds, [&](auto &B) { return B.Chip != Options.Chip; });
    if (Builds.empty())
      For.limit({Status::NotConfigured,
                 concat("it is not built for ", Options.Chip->Name)});
  } else if (!Unknown.empty()) {
    For.Comments.push_back("not checked for " + Unknown);
  }

  for (project::Build &B : Builds) {
    project::pin(B.Types, Options.Defined);
    if (!StringRef(For.Products).contains(concat(B.Chip->Architecture)))
      For.Products +=
          concat(For.Products.empty() ? "" : ",", B.Chip->Architecture);
  }
  return Project;
}
