//===- CoreWatch.cpp - The checks that watch one core ---------------------===//

#include "CoreWatch.h"
#include "Reports.h"
#include "RunningCore.h"
#include "Units.h"

using namespace ascc;
using namespace ascc::runtime;

CoreWatch::CoreWatch(RunningCore &Core, size_t TraceRoom)
    : Footprints(*this, Core.order(),
                 Core.Owner.Blocks *
                         (Core.Owner.CubeCores + Core.Owner.VectorCores) >
                     1),
      Cache(*this, Core.order()), Flags(Core), Picture(*this, TraceRoom),
      Unwritten(*this), Core(Core),
      Hazards(*this, Core.Owner.Target,
              Core.Owner.Target.coreKind(Core.IsCube)),
      EventIds(*this) {
  const Options &Chosen = options();
  // A pure SIMT kernel has no pipes, and nothing but plain accesses.
  const bool HasPipes = !Core.Owner.Kernel.ThreadBound;
  const bool ComparesCores =
      !Chosen.waives(Rule::CoreRace) || !Chosen.waives(Rule::StaleCache);
  // Flags come after the footprints that they vouch for, and before the cache
  // takes in what they have brought. The trace comes last, to show the order
  // that the others have inferred and the faults they found.
  const std::pair<bool, checker::Observer *> All[] = {
      {HasPipes && !Chosen.waives(Rule::PipeHazard), &Hazards},
      {!Chosen.waives(Rule::Uninit), &Unwritten},
      {HasPipes && !Chosen.waives(Rule::FlagPairing), &EventIds},
      {Chosen.Checks, &Footprints},
      {Core.Owner.followsFlags(), &Flags},
      {HasPipes && ComparesCores, &Cache},
      {StatusRegister::IsWanted, &Status},
      {trace() != nullptr, &Picture}};
  for (auto [IsOn, Check] : All)
    if (IsOn)
      Active.push_back(Check);
}

checker::Traps &CoreWatch::traps() {
  if (!Traps)
    Active.insert(Active.begin(), &Traps.emplace(*this));
  return *Traps;
}

const Clock &CoreWatch::knownTo(Pipe P) const {
  return Core.machine().pipes().knownTo(P);
}

Stamp CoreWatch::earliestAlike(Pipe P) const {
  return Core.machine().pipes().earliestAlike(P);
}

void CoreWatch::assumeOrder(Pipe Earlier, Pipe Later) {
  Core.machine().pipes().assumeOrder(Earlier, Later);
}

checker::Spot CoreWatch::spotOf(const checker::Access &A,
                                int64_t Address) const {
  if (A.RegionId)
    return {A.Where, Address, Core.machine().buffers()[A.RegionId],
            Core.machine().buffers()[A.RegionId].Route};
  return {A.Where, Address,
          A.Where == Memory::GM ? Core.findAllocation(Address) : std::nullopt};
}

char *CoreWatch::hostAddress(Memory M, int64_t Address) const {
  return pointerTo(addressOf(Core.base(M)) + Address);
}

const checker::ByteSet *CoreWatch::unwrittenAround(int64_t Address) const {
  const Allocation *A = Core.allocationAt(Address);
  return A ? A->Unwritten.get() : nullptr;
}

void CoreWatch::forEachLocked(
    int64_t Begin, int64_t End,
    const std::function<void(int64_t, int64_t)> &Each) const {
  runtime::forEachLocked(
      pointerTo(Begin), End - Begin, 1, [&](size_t At, size_t Bytes) {
        Each(Begin + int64_t(At), Begin + int64_t(At + Bytes));
      });
}

const std::vector<Flow> &CoreWatch::flowsOf(const checker::Instruction &I) {
  return Core.crossLanes().flowsOf(I);
}

void CoreWatch::reportAccess(Finding F, Message Detail) {
  Picture.mark(F);
  Core.report(std::move(F), Detail);
}
