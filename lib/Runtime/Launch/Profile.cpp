//===- Profile.cpp - The profile of a launch that has ended ---------------===//

#include "Launch.h"
#include "Process/Options.h"
#include "ascc/Checker/Profile/LaunchProfile.h"

using namespace ascc;
using namespace ascc::runtime;

std::string Launch::profile() const {
  const Product &Chip = *Target.Chip;
  const checker::Rates *Rates = checker::ratesOf(Chip);
  if (!Rates)
    return concat("ascc: no profile of '", Kernel.Name,
                  "': the vendor publishes no rates for ", Chip.Name, "\n");
  const std::string Heading =
      concat("ascc: profile of '", Kernel.Name, "' on ", Chip.Name, ", in ",
             counted(Blocks, "block"), "\n");
  checker::LaunchProfile All{
      Target, *Rates, Config.Where, {}, Kernel.HasThreads != 0, {}};
  for (const RunningCore &C : Cores)
    if (const checker::ThreadCounts *Own = C.Threads.counts())
      All.Threads.push_back(*Own);
  if (Kernel.ThreadBound)
    return Heading + checker::printThreads(All.Threads);

  for (const bool IsCube : {true, false}) {
    checker::LaunchProfile::Cores Alike{Target.coreKind(IsCube),
                                        IsCube ? options().cubeCores(Chip)
                                               : options().vectorCores(Chip),
                                        {}};
    for (const RunningCore &C : Cores)
      if (const auto &Own = C.checks().Profile; Own && C.IsCube == IsCube)
        Alike.Used.push_back(&*Own);
    if (!Alike.Used.empty())
      All.ByKind.push_back(std::move(Alike));
  }
  return Heading + All.print();
}
