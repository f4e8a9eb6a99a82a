//===- Launch.cpp - One run of a kernel -----------------------------------===//

#include "Launch.h"
#include "HostState.h"
#include "Options.h"
#include "Reports.h"
#include "RunningCore.h"
#include "Scheduler.h"
#include "ascc/Machine/LaunchLimits.h"
#include <cstdio>
#include <cstring>

using namespace ascc;
using namespace ascc::runtime;

/// Follows the calls into other files.
static std::vector<const abi::Variable *> variablesOf(const abi::Frame *Root) {
  auto AddNew = [](auto &List, const auto *Item) {
    if (Item && std::find(List.begin(), List.end(), Item) == List.end())
      List.push_back(Item);
  };
  std::vector<const abi::Variable *> Variables;
  std::vector<const abi::Frame *> Frames;
  AddNew(Frames, Root);
  for (size_t Next = 0; Next < Frames.size(); ++Next) {
    const abi::Frame &F = *Frames[Next];
    for (int64_t I = 0; I < F.NumVariables; ++I)
      AddNew(Variables, F.Variables[I]);
    for (int64_t I = 0; I < F.NumCallees; ++I)
      AddNew(Frames, F.Callees[I]);
  }
  return Variables;
}

static int64_t groupsOf(const Product &Chip, int64_t CubeCores,
                        int64_t VectorCores) {
  int64_t Groups = INT64_MAX;
  if (CubeCores)
    Groups = options().cubeCores(Chip);
  if (VectorCores)
    Groups = std::min(Groups, options().vectorCores(Chip) / VectorCores);
  return Groups;
}

static abi::KeyedCores coresOf(const abi::Kernel &Kernel,
                               const LaunchConfig &Config) {
  if (!findProduct(int(Kernel.Architecture))->IsSplit)
    return {abi::AnyKey, 0, 1};
  for (int64_t N = 0; N < Kernel.NumKeys; ++N)
    if (Kernel.ByKey[N].TilingKey == Config.TilingKey)
      return Kernel.ByKey[N];
  if (Kernel.IsKindOpen && Config.Mode == CoreKind::Cube && Kernel.OnCubeCore)
    return {abi::AnyKey, 1, 0};
  if (Kernel.IsKindOpen && Config.Mode == CoreKind::Vector &&
      Kernel.OnVectorCore)
    return {abi::AnyKey, 0, 1};
  return {abi::AnyKey, Kernel.CubeCores, Kernel.VectorCores};
}

Launch::Launch(const abi::Kernel &Kernel, const LaunchConfig &Config,
               const void *Arguments)
    : Kernel(Kernel), Config(Config), Arguments(Arguments),
      Machine{findProduct(int(Kernel.Architecture)), Kernel.TargetFlags},
      Variables(variablesOf(Kernel.Variables), Config.DynamicBytes),
      Allocations(snapshotGlobal()), Blocks(volume(Config.Grid)),
      CubeCores(coresOf(Kernel, Config).CubeCores),
      VectorCores(coresOf(Kernel, Config).VectorCores),
      Groups(groupsOf(*Machine.Chip, CubeCores, VectorCores)),
      Cores(std::make_unique<std::deque<RunningCore>>()) {}

Launch::~Launch() = default;

char *Launch::sharedBuffer(int64_t Group) {
  return SharedBuffers.data() + Group * Machine.capacity(Memory::SS);
}

std::optional<Finding> Launch::checkLimits() const {
  bool IsSimt = Kernel.ThreadBound != 0;
  for (Finding &F : Variables.checkCapacity(Machine, IsSimt, Kernel.Name))
    if (F.Level == Severity::Error)
      return std::move(F).note(Config.Where, "the kernel is launched here");

  std::optional<std::string> Message =
      checkBlockCount(Kernel.Name, Config.Grid);
  if (!Message && IsSimt)
    Message = checkThreadCount(Kernel.Name, Config.Threads, Kernel.ThreadBound);
  if (!Message)
    Message = checkDynamicUB(Kernel.Name, Machine, IsSimt,
                             Variables.end(Memory::UB), Config.DynamicBytes);
  if (!Message && CubeCores && VectorCores && Blocks > Groups)
    Message = concat("the mix kernel '", Kernel.Name, "' is launched with ",
                     Blocks, " blocks, but there are cores for ", Groups);
  if (!Message)
    return std::nullopt;
  return Finding{Rule::Launch, Config.Where, *Message}.note(
      Kernel.Declared, concat("'", Kernel.Name, "' is declared here"));
}

std::optional<Finding> Launch::checkPointers() const {
  for (int64_t N = 0; N < Kernel.NumPointers; ++N) {
    int64_t Address = 0;
    std::memcpy(&Address,
                static_cast<const char *>(Arguments) + Kernel.PointerOffsets[N],
                sizeof Address);
    const Allocation *A = Allocations->find(Address);
    if (!Address || (A && !A->IsFreed))
      continue;
    Finding F{
        Rule::HostApi, Config.Where,
        concat("'", Kernel.Name, "' is given a pointer ",
               A ? "that has been freed" : "that is not from aclrtMalloc")};
    return A ? A->noteLife(std::move(F)) : F;
  }
  return std::nullopt;
}

std::vector<checker::Report> Launch::findRaces() const {
  std::vector<const checker::FootprintLog *> Logs;
  for (const RunningCore &C : cores())
    Logs.push_back(&C.watch().Footprints);
  std::vector<checker::Report> Reports;
  for (const checker::Race &R :
       checker::findRaces(Logs, Machine.has(abi::Sanitizer))) {
    auto NameOf = [&](const checker::Race::Side &S) {
      return cores()[S.Core].name(S.What->Block);
    };
    const checker::Spot At{Memory::GM, R.Address,
                           cores().front().findAllocation(R.Address)};
    Reports.push_back(
        {At.noteOrigin(R.describe(NameOf(R.Sides[0]))),
         concat("in kernel '", Kernel.Name, "', on ", NameOf(R.Sides[1]),
                ", on PIPE_", nameOf(R.Sides[1].What->On), ", at ",
                At.describe())});
  }
  return Reports;
}

std::vector<checker::Report> Launch::findThreadRaces() const {
  std::vector<const checker::ThreadLog *> Logs;
  for (const RunningCore &C : cores())
    if (const checker::ThreadLog *Log = C.Threads.log())
      Logs.push_back(Log);
  std::vector<checker::Report> Reports;
  for (const checker::ThreadRace &R :
       checker::ThreadRaceFinder().findInGlobalMemory(Logs))
    Reports.push_back({R.describe({Memory::GM, R.Address,
                                   cores().front().findAllocation(R.Address)}),
                       concat("in kernel '", Kernel.Name, "'")});
  return Reports;
}

void Launch::account() const {
  for (const RunningCore &C : cores()) {
    for (const checker::Footprint &F : C.watch().Footprints.footprints())
      if (F.Does != checker::Footprint::Read)
        markWritten(F.Address, F.Bytes);
    if (trace())
      trace()->add(C.watch().Picture,
                   concat(nameOf(Machine.coreKind(C.IsCube)), " ",
                          C.query(abi::Query::CoreId)),
                   Kernel.Name);
  }
  if (trace())
    trace()->endLaunch();
}

Finding Launch::describeDeadlock() const {
  Finding F{Rule::Deadlock, nullptr, ""};
  size_t Waiting = 0;
  bool IsBarrier = false;
  const RunningCore *Missing = nullptr;
  for (const RunningCore &C : cores()) {
    if (!C.waitingAt()) {
      Missing = Missing ? Missing : &C;
      continue;
    }
    if (++Waiting == 1)
      IsBarrier = C.waitsAtBarrier();
    auto IsSame = [&](const Note &N) { return N.Where == C.waitingAt(); };
    if (!F.Where)
      F.Where = C.waitingAt();
    else if (F.Where != C.waitingAt() &&
             std::none_of(F.Notes.begin(), F.Notes.end(), IsSame))
      F.Notes.push_back({C.waitingAt(), concat(C.name(), " waits here")});
  }
  F.Message = concat(
      apiAt(F.Where), " never returns on ", Waiting, " of ",
      counted(int64_t(cores().size()), "core"), ": ",
      !IsBarrier ? "no core is left to send what it waits for"
      : Missing  ? concat(Missing->name(), " has ended without reaching it")
                 : "they wait for cores that will not come");
  return F;
}

std::optional<Finding> Launch::run() {
  static std::mutex OneAtATime;
  std::lock_guard Guard(OneAtATime);
  std::optional<Finding> Refusal = checkLimits();
  if (!Refusal && !options().waives(Rule::HostApi))
    Refusal = checkPointers();
  if (Refusal) {
    publish(*Refusal);
    return Refusal;
  }

  int64_t Used = std::min(Blocks, Groups);
  SharedBuffers.resize(Used * Machine.capacity(Memory::SS));
  const size_t TraceRoom =
      trace() ? trace()->room() / (Used * (CubeCores + VectorCores)) : 0;
  for (int64_t Group = 0; Group < Used; ++Group) {
    for (int64_t Sub = 0; Sub < CubeCores; ++Sub)
      Cores->emplace_back(*this, Group, Sub, /*IsCube=*/true, TraceRoom);
    for (int64_t Sub = 0; Sub < VectorCores; ++Sub)
      Cores->emplace_back(*this, Group, Sub, /*IsCube=*/false, TraceRoom);
  }
  // A core takes consecutive blocks, which tend to touch consecutive memory.
  bool HasEnded = scheduler::run(
      Cores->size(),
      options().Threads ? options().Threads : scheduler::availableCpus(),
      [&](size_t Index) {
        RunningCore &C = (*Cores)[Index];
        C.runBlocks(C.Group * Blocks / Used, (C.Group + 1) * Blocks / Used);
      });
  account();

  // In the order of the blocks, whichever thread was faster.
  std::vector<checker::Report> Reports;
  for (const RunningCore &C : cores()) {
    std::fwrite(C.output().data(), 1, C.output().size(), stdout);
    Reports.insert(Reports.end(), C.findings().begin(), C.findings().end());
  }
  if (!HasEnded && !HasStoppedCore)
    Reports.push_back(
        {describeDeadlock(), concat("in kernel '", Kernel.Name, "'")});
  if (HasEnded && !HasStoppedCore && !options().waives(Rule::FlagPairing))
    for (Finding &F : Mail.findMisusedFlags())
      Reports.push_back(
          {std::move(F), concat("in kernel '", Kernel.Name, "'")});
  if (!options().waives(Rule::CoreRace) && !Kernel.ThreadBound)
    for (checker::Report &R : findRaces())
      Reports.push_back(std::move(R));
  for (checker::Report &R : findThreadRaces())
    Reports.push_back(std::move(R));
  for (const checker::Report &R : Reports)
    publish(R);
  return Reports.empty() ? std::nullopt : std::optional(Reports.front().What);
}
