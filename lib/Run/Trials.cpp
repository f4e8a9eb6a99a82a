//===- Trials.cpp - Running and judging cases -----------------------------===//

#include "Trials.h"
#include "Oracles/Outputs.h"

using namespace ascc;
using namespace ascc::run;
using namespace llvm;

Trial Trials::run(const Case &C, Oracles Wanted) {
  Trial Done{std::move(askHost(Env, Op, C).front())};
  TimeOuts += Done.hasHung();
  if (const std::optional<Isolated> &Crash = Done.Host.Crash) {
    if (isMissingSymbol(Crash->Printed))
      Into.Judged.limit(
          {check::Status::NotConfigured, describeLoadError(Crash->Printed)});
    else if (!(Env.DisabledRules >> unsigned(Rule::Crash) & 1))
      Done.Findings.push_back(describeHostCrash(Env, *Crash));
  }
  const std::optional<ophost::Tiling> &Chosen = Done.Host.Tiling;
  if (!Chosen || isEmptyLaunch(Done.Host))
    return Done;
  const std::optional<std::string> Library =
      Code.libraryFor(C.Signature, *Chosen);
  if (!Library)
    return Done;

  Wanted.OtherCores &= !C.VectorCores && Chosen->BlockDim > 1;
  Done.Launch = launch(Env, Op,
                       {Done.Host, *Library, Code.skipsSystemWorkspace(),
                        Wanted.OtherCores || Wanted.KeepsOutputs});
  Done.Findings = Done.Launch.Findings;
  TimeOuts += Done.Launch.HasHung || Done.Launch.IsTooLarge;
  Into.Judged.limit(Done.Launch.Unchecked);
  if (Done.wasLaunched())
    Into.ReachedKeys.insert(Chosen->Key);
  if (Wanted.OtherCores && !Done.Launch.Outputs.empty())
    tryOtherCores(Done);
  return Done;
}

void Trials::tryOtherCores(Trial &Usual) {
  Case Other = Usual.Host.Complete;
  Other.VectorCores = fewerCores(Env.chip());
  const std::optional<ophost::Tiling> Chosen =
      askHost(Env, Op, Other).front().Tiling;
  if (Chosen && Chosen->BlockDim == Usual.Host.Tiling->BlockDim &&
      Chosen->Data == Usual.Host.Tiling->Data)
    return;
  Usual.HasRerun = true;
  const Trial WithFewer = run(Other, {.KeepsOutputs = true});
  for (sarif::Result Finding : WithFewer.Findings) {
    Finding.Text +=
        ascc::concat("\nwith ", *Other.VectorCores, " vector cores");
    if (Finding.Level == sarif::ResultLevel::Error)
      Usual.Findings.push_back(std::move(Finding));
  }
  if (!(Env.DisabledRules >> unsigned(Rule::WrongResult) & 1))
    if (std::optional<sarif::Result> Finding =
            compareCoreCounts(Env.chip(), Op, WithFewer.Launch, Usual.Launch))
      Usual.Findings.push_back(std::move(*Finding));
}
