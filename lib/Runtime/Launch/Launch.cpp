//===- Launch.cpp - One run of a kernel -----------------------------------===//

#include "Launch.h"
#include "Crashes.h"
#include "Interrupts.h"
#include "Process/Options.h"
#include "Process/Reports.h"

#include "Memory/StreamOrder.h"
#include "Process/VectorWidth.h"
#include "Sync/Scheduler.h"
#include "ascc/Findings/Messages/Deadlock.h"
#include "ascc/Findings/Messages/HostApi.h"
#include "ascc/Findings/Messages/Launch.h"
#include "ascc/Findings/Messages/NotAnalysed.h"
#include "ascc/Findings/Messages/Places.h"
#include "ascc/Machine/LaunchLimits.h"

using namespace ascc;
using namespace ascc::runtime;

std::optional<Finding> Launch::checkLimits() const {
  bool IsSimt = Kernel.ThreadBound != 0;
  for (Finding &F : Variables.checkCapacity(Target, IsSimt, Kernel.Name))
    if (F.Level == Severity::Error)
      return std::move(F).note(Config.Where, msg::LaunchedHere());

  std::optional<Fault> Found = checkBlockCount(Kernel.Name, Config.Grid);
  if (!Found && IsSimt)
    Found = checkThreadCount(Kernel.Name, Config.Threads, Kernel.ThreadBound);
  if (!Found)
    Found = checkDynamicUB(Kernel.Name, Target, IsSimt,
                           Variables.end(Memory::UB), Config.DynamicBytes);
  if (!Found && CubeCores && VectorCores && Blocks > Groups)
    Found = msg::MixKernelTooWide(Kernel.Name, Blocks, Groups);
  if (!Found)
    return std::nullopt;
  return Finding{Config.Where, *Found}.note(
      Kernel.Declared, msg::DeclaredHere(true, Kernel.Name));
}

/// If the kernel has used one, that has been reported in its place.
void Launch::addBadPointers(std::vector<checker::Report> &Reports) {
  if (BadPointers.empty() ||
      std::any_of(Reports.begin(), Reports.end(), [](const checker::Report &R) {
        return R.What.Broken == Rule::HostApi;
      }))
    return;
  const Allocation *A = Global.open(BadPointers.front());
  Finding F{Config.Where, msg::UnusedBadPointer(Kernel.Name, A != nullptr)};
  F.Advice = msg::PassNull();
  Reports.push_back({A ? A->noteLife(std::move(F)) : std::move(F), {}});
}

std::vector<checker::Report> Launch::findRaces() const {
  std::vector<checker::CoreHistory> Histories;
  Histories.reserve(Cores.size());
  for (const RunningCore &C : Cores)
    Histories.push_back({C.order(), C.checks().Footprints.footprints(),
                         C.checks().Cache.stretched(),
                         C.checks().Cache.dirtyLines()});
  std::vector<checker::Report> Reports;
  for (const checker::Race &R : checker::findRaces(Histories, Shared, Lines)) {
    auto NameOf = [&](const checker::Race::Side &S) {
      return Cores[S.Core].name(S.What->Block);
    };
    const checker::Location At{Memory::GM, R.Address,
                               Cores.front().findAllocation(R.Address)};
    Reports.push_back(
        {At.noteOrigin(R.describe(NameOf(R.Earlier))),
         msg::WithDetail(
             msg::OnCore(msg::InKernel(Kernel.Name), false, NameOf(R.Later)),
             msg::OnPipeAt(R.Later.What->When.On, At.describe()))});
  }
  return Reports;
}

std::vector<checker::Report> Launch::findThreadRaces() const {
  std::vector<const checker::ThreadLog *> Logs;
  for (const RunningCore &C : Cores)
    if (const checker::ThreadLog *Log = C.Threads.log())
      Logs.push_back(Log);
  std::vector<checker::Report> Reports;
  checker::ThreadRaceFinder Finder;
  for (const checker::ThreadRace &R : Finder.findInGlobalMemory(Logs))
    Reports.push_back({R.describe({Memory::GM, R.Address,
                                   Cores.front().findAllocation(R.Address)}),
                       msg::InKernel(Kernel.Name)});
  if (Finder.isIncomplete())
    Reports.push_back(
        {Finding{Config.Where, msg::TooScattered(Kernel.Name)}.advise(
             msg::UseSmallerInput()),
         {}});
  return Reports;
}

/// No use in the list goes from one allocation into another.
static void addUse(std::vector<checker::MemoryUse> &Uses,
                   const checker::MemoryUse &New, const RunningCore &Core) {
  const Allocation *Around = Core.allocationAt(New.Address);
  if (Around && New.Runs > 1 && New.end() > Around->RangeEnd)
    return forEachPiece(
        New.shape(), New.Address, [&](int64_t Begin, int64_t End) {
          addUse(Uses, checker::MemoryUse::range(Begin, End, New.Does), Core);
        });
  if (!Around || Around->IsShared)
    return;
  // A kernel goes through a few arrays in turn.
  constexpr size_t Recent = 4;
  for (checker::MemoryUse &Old :
       std::span(Uses).last(std::min(Recent, Uses.size())))
    if (Around->RangeBegin <= Old.Address && Old.Address < Around->RangeEnd &&
        Old.append(New))
      return;
  Uses.push_back(New);
}

void Launch::account(bool HasFailed) {
  streams::Work Done{msg::LaunchOf(Kernel.Name), Config.Where, {}};
  for (const RunningCore &C : Cores) {
    auto Add = [&](const checker::MemoryUse &U) { addUse(Done.Uses, U, C); };
    for (const checker::Footprint &F : C.checks().Footprints.footprints())
      Add(F);
    // Only their own log has the loads and plain stores of a pure SIMT kernel.
    const checker::ThreadLog *Log = C.Threads.log();
    if (!Log || !Kernel.ThreadBound)
      continue;
    if (const checker::BlockFootprints *Joined = Log->footprints())
      Joined->forEachUse(Add);
    else
      for (const checker::ThreadRun &R : Log->global())
        R.forEachUse(Add);
  }
  Global.close();

  // After an error, it is no news that some output is missing.
  const char *Writer =
      HasFailed || !options().Checks ? nullptr : keep(Kernel.Name);
  for (int64_t Address : pointers())
    setWriter(Address, Writer);
  for (const checker::MemoryUse &U : Done.Uses)
    if (U.Does != checker::MemoryUse::Read)
      markWritten(U);
  streams::submit(Config.Stream, std::move(Done));

  for (const RunningCore &C : Cores) {
    C.leftModes().save();
    if (trace())
      trace()->add(
          C.checks().Trace,
          concat(ascc::nameOf(Target.coreKind(C.IsCube)), " ", numberOf(C)),
          Kernel.Name);
  }
  if (trace())
    trace()->endLaunch();
}

Finding Launch::describeDeadlock() const {
  const RunningCore *First = nullptr, *Ended = nullptr;
  size_t Waiting = 0;
  std::vector<Note> Others;
  for (const RunningCore &C : Cores) {
    if (!C.waitingAt()) {
      Ended = Ended ? Ended : &C;
      continue;
    }
    ++Waiting;
    First = First ? First : &C;
    if (C.waitingAt() != First->waitingAt() &&
        std::ranges::count(Others, C.waitingAt(), &Note::Where) == 0)
      Others.push_back({C.waitingAt(), msg::WaitsHere(C.name())});
  }
  const bool IsPolling = First && First->waitsByPolling();
  const Message Cause = IsPolling ? msg::NoCoreLeftToWrite()
                        : !First || !First->waitsAtBarrier()
                            ? msg::NoCoreLeftToSend()
                        : Ended ? msg::EndedBeforeBarrier(Ended->name())
                                : msg::OthersWillNotCome();
  Finding F{First ? First->waitingAt() : nullptr,
            msg::CoresHang(IsPolling, Waiting, Cores.size(), Cause)};
  F.Notes = std::move(Others);
  return F;
}

// In the order of the blocks, whichever thread was faster.
std::vector<checker::Report> Launch::collectReports(bool HasEnded) {
  std::vector<checker::Report> Reports, Later;
  for (const RunningCore &C : Cores)
    Reports.insert(Reports.end(), C.findings().begin(), C.findings().end());
  const Message Context = msg::InKernel(Kernel.Name);
  if (!HasEnded && !HasStoppedCore)
    Reports.push_back({describeDeadlock(), Context});
  if (!options().Checks)
    return Reports;

  if (!Kernel.ThreadBound)
    Later = findRaces();
  for (checker::Report &R : findThreadRaces())
    Later.push_back(std::move(R));
  if (HasEnded && !HasStoppedCore)
    for (Finding &F : CrossCore.findMisusedFlags())
      Later.push_back({std::move(F), Context});
  if (!options().waives(Rule::HostApi))
    addBadPointers(Reports);
  for (checker::Report &R : Later)
    if (!options().waives(R.What.Broken))
      Reports.push_back(std::move(R));
  return Reports;
}

bool Launch::runCores() {
  std::optional<InterruptWatch> Interrupts;
  chooseVectorWidth();
  catchCrashes();
  if (options().IsHosted)
    Interrupts.emplace(Kernel);
  const size_t Threads = FollowsFlags || isDebuggerAttached() ? 1
                         : options().Threads ? options().Threads
                                             : scheduler::availableCpus();
  const int64_t Used = usedGroups();
  // A core takes consecutive blocks, which tend to touch consecutive memory.
  // Those with one more come first, so that the host's threads end together.
  auto FirstBlockOf = [&](int64_t Group) {
    return Group * (Blocks / Used) + std::min(Group, Blocks % Used);
  };
  const bool HasEnded =
      scheduler::run(Cores.size(), Threads, [&](size_t Index) {
        prepareForCrashes();
        RunningCore &C = Cores[Index];
        C.runBlocks(FirstBlockOf(C.Group), FirstBlockOf(C.Group + 1));
      });
  if (options().IsHosted)
    stopCatchingCrashes();
  return HasEnded;
}

std::optional<Finding> Launch::run() {
  static std::mutex OneAtATime;
  std::lock_guard Guard(OneAtATime);
  if (std::optional<Finding> Refusal = checkLimits()) {
    publish(*Refusal);
    return Refusal;
  }
  for (int64_t Address : pointers())
    if (const Allocation *A = Global.open(Address);
        Address && (!A || A->IsFreed))
      BadPointers.push_back(Address);

  SharedBuffers.resize(usedGroups() * Target.capacity(Memory::SS));
  const size_t TraceRoom = trace() ? trace()->room() / numCores() : 0;
  for (size_t Position = 0; Position < numCores(); ++Position)
    Cores.emplace_back(*this, coreAt(Position), TraceRoom);
  const bool HasEnded = runCores();
  Output.finish();
  if (InterruptWatch::hasFired())
    return std::nullopt;
  for (RunningCore &C : Cores)
    C.checks().closeFootprints();

  std::optional<Finding> Fault;
  for (checker::Report &R : collectReports(HasEnded)) {
    if (!Fault && options().fails(R.What))
      Fault = R.What;
    publish(std::move(R));
  }
  if (options().Profiles)
    std::fputs(profile().c_str(), stderr);
  account(Fault.has_value());
  return Fault;
}
