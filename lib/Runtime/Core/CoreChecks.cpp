//===- CoreChecks.cpp - The checks that watch one core --------------------===//

#include "CoreChecks.h"
#include "Process/Options.h"
#include "Process/Reports.h"
#include "ascc/Checker/Pipes/PipeChecks.h"

using namespace ascc;
using namespace ascc::runtime;

CoreChecks::CoreChecks(checker::InstrumentedCore &Core,
                       checker::CoreOrder &Order, LaunchState &Owner,
                       size_t TraceRoom)
    : Status(Core),
      Footprints(Core, Order,
                 /*KeepsContents=*/Owner.Blocks * Owner.coresPerBlock() > 1),
      Cache(Core, Order, Owner.Lines),
      Flags(Core, Order, Footprints, Cache, Owner.Flags, Owner.Shared),
      Trace(Core, TraceRoom, *Owner.Target.Chip, int64_t(Owner.numCores())),
      Unwritten(Core), Registers(Core, Unwritten, PipeChecks), Core(Core) {
  const Options &Chosen = options();
  // A pure SIMT kernel has no pipes, and nothing but plain accesses.
  const bool HasPipes = !Core.Traits.IsPureSimt;
#define PIPE_CHECK(Broken, Make)                                               \
  if (HasPipes && !Chosen.waives(Rule::Broken))                                \
    Active.push_back(PipeChecks.emplace_back(checker::Make(Core)).get());
#include "ascc/Checker/Pipes/PipeChecks.def"

  const bool ComparesCores =
      !Chosen.waives(Rule::CoreRace) || !Chosen.waives(Rule::StaleCache);
  // Flags come after the footprints that they vouch for, and before the cache
  // takes in what they have brought. The trace comes last, to show the order
  // that the others have inferred and the faults they found.
  const std::pair<bool, checker::Observer *> All[] = {

      {!Chosen.waives(Rule::Uninit), &Unwritten},

      {Chosen.Checks, &Footprints},
      {Owner.FollowsFlags, &Flags},
      {HasPipes && ComparesCores, &Cache},
      {StatusRegister::IsWanted, &Status},
      {trace() != nullptr, &Trace}};
  for (auto [IsOn, Check] : All)
    if (IsOn)
      Active.push_back(Check);
  if (const checker::Rates *Chip = checker::ratesOf(*Owner.Target.Chip);
      Chip && Chosen.Profiles)
    Active.push_back(&Profile.emplace(Core, *Chip, int64_t(Owner.numCores())));
  TimesPipes = trace() || Profile;
}

checker::Traps &CoreChecks::traps() {
  if (!Traps)
    Active.insert(Active.begin(), &Traps.emplace(Core));
  return *Traps;
}
