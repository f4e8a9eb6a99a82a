//===- RunningCore.cpp - A core of a launch, as a fiber -------------------===//

#include "RunningCore.h"

#include "Output/Dump.h"
#include "Process/Reports.h"
#include "Sync/Scheduler.h"
#include "Units/Elementwise/Units.h"
#include "ascc/Findings/Messages/NotModelled.h"
#include "ascc/Findings/Messages/Places.h"
#include "ascc/Machine/CubeWork.h"
#include "ascc/Support/OutputFile.h"
#include <cstring>

using namespace ascc;
using namespace ascc::runtime;
using checker::Observer;

constinit thread_local RunningCore *RunningCore::Current;

RunningCore::RunningCore(LaunchState &Owner, CoreIndex Index, size_t TraceRoom)
    : CoreIndex(Index), ThreadHost({.Target = Owner.Target,
                                    .Kind = Owner.Target.coreKind(Index.IsCube),
                                    .IsPureSimt = Owner.Kernel.ThreadBound != 0,
                                    .FollowsFlags = Owner.FollowsFlags}),
      Owner(Owner), Order(Owner.positionOf(Index)),
      Checks(*this, Order, Owner, TraceRoom) {}

void RunningCore::makeCurrent(RunningCore *Next) {
  Current = Next;
  DebuggerView::switchTo(Next ? &Next->Debugger : nullptr);
}

void RunningCore::poisonMemories() {
  const NpuTarget &Target = Owner.Target;
  // Threads reach no memory behind UB.
  const Memory End =
      Traits.IsPureSimt ? Memory(int(Memory::UB) + 1) : Memory::SS;
  for (auto M = Memory::UB; M < End; M = Memory(int(M) + 1)) {
    if (hasMemory(Model->kind(), M)) {
      // Scales and sparse indices lie behind L0A and L0B.
      const bool HasMore = M == Memory::L0A || M == Memory::L0B;
      Memories.poison(M, Target.physicalCapacity(M) * (HasMore ? 5 : 4) / 4);
      Memories.markUsed(M,
                        std::min(Owner.Variables.end(M), Target.capacity(M)));
    }
  }
}

void RunningCore::beginBlock() {
  __ascc_site = Owner.Kernel.Declared;
  LastResult = Steps;
  // Few kernels use these, and a block of threads may take only 100 ns.
  if (!UserTags.empty() || !BlockLocals.empty() || !MatmulObjects.empty() ||
      !UnpublishedWrites.empty() || !Tensors.empty()) {
    UserTags.clear();
    BlockLocals.clear();
    MatmulObjects.clear();
    UnpublishedWrites.clear();
    Tensors = {};
  }
  Polls.beginBlock();
  Order.beginBlock();
  if (!IsModelFresh)
    Model.emplace(*this, Owner.Target, Traits.Kind, Owner.Variables);
  IsModelFresh = Owner.Kernel.ThreadBound != 0;
  if (Chosen.Checks)
    poisonMemories();
  Checks.tell(&Observer::beginBlock, Block);
}

static void advance(abi::Extent3 &Index, const abi::Extent3 &Grid) {
  if (++Index.X < Grid.X)
    return;
  Index.X = 0;
  if (++Index.Y < Grid.Y)
    return;
  Index.Y = 0;
  ++Index.Z;
}

void RunningCore::runBlocks(int64_t Begin, int64_t End) {
  StackBase = ascc::addressOf(__builtin_frame_address(0));
  Memories.acquire();
  for (size_t M = size_t(Memory::UB); M < NumMemories; ++M)
    Bases[M] = ascc::addressOf(Memories.base(Memory(M)));
  Bases[size_t(Memory::SS)] = ascc::addressOf(Owner.sharedBuffer(Group));
  Debugger.begin(*this, Block, Threads.State.Rank);
  makeCurrent(this);

  const abi::Kernel &Kernel = Owner.Kernel;
  const abi::Extent3 &Grid = Owner.Config.Grid;
  abi::ThreadBlock Shape{
      Grid,
      Owner.Config.Threads,
      {Begin % Grid.X, Begin / Grid.X % Grid.Y, Begin / Grid.X / Grid.Y}};
  const abi::Entry Code =
      IsCube ? entriesOf(Kernel).OnCubeCore : entriesOf(Kernel).OnVectorCore;
  for (Block = Begin; Block < End; ++Block, ::advance(Shape.Index, Grid)) {
    beginBlock();
    if (Kernel.ThreadBound)
      Threads.run(Code, Owner.Arguments, Shape);
    else
      Code(Owner.Arguments, &Shape);
    Plain.flush();
    if (!IsModelFresh) {
      Model->finish();
      Left.endBlock(Model->state().Modes, Kernel.Name);
    }
    Checks.tell(&Observer::endBlock);
  }
  Block = End - 1;
  Memories.release();
  shareWork();
  makeCurrent(nullptr);
}

int64_t RunningCore::query(abi::Query What) const {

  switch (What) {
  case abi::Query::BlockIndex:
    return Block;
  case abi::Query::BlockCount:
    return Owner.Blocks;
  case abi::Query::SubBlockIndex:
    return SubIndex;
  case abi::Query::SubBlockCount:
    return Owner.countLike(*this);
  case abi::Query::CoreId:
    return Owner.numberOf(*this);
  case abi::Query::IsCubeCore:
    return IsCube;
  case abi::Query::SaturatesByInstruction:
    return IsInVectorFunction &&
           VectorCalls.front().Settings.SaturatesByInstruction;
  case abi::Query::StackBase:
    return StackBase;
  case abi::Query::TilingKey:
    return Owner.Config.TilingKey;
  case abi::Query::UBSize:
    return Owner.Kernel.HasThreads ? Owner.Target.simtCapacity()
                                   : Owner.Target.capacity(Memory::UB);
  case abi::Query::IsChecked:
    return Chosen.Checks;
  }
  return 0;
}

int64_t RunningCore::addressOf(const abi::Variable *V) {
  if (std::optional<int64_t> Address = Owner.Variables.addressOf(V))
    return *Address;
  report({V->Declared, msg::VariableWithoutPlace(V->Name)});
  stop();
}

void RunningCore::print(std::string_view Text) {
  bool IsPlain = Owner.Kernel.ThreadBound || isInVectorCode() ||
                 !Owner.Target.Chip->has(Feature::SplitCores);
  if (!IsPlain && IsAtLineStart) {
    int64_t Each = query(abi::Query::SubBlockCount);
    Owner.Output.append(Order.self(), concat("[", IsCube ? "AIC" : "AIV",
                                             " Block ", Block * Each + SubIndex,
                                             "/", Owner.Blocks * Each, "] "));
  }
  Owner.Output.append(Order.self(), Text);
  IsAtLineStart = Text.empty() ? IsAtLineStart && IsPlain : Text.back() == '\n';
}

/// An operation with a bad operand misses the bytes that it was meant for, and
/// touches others.
static bool mayCause(const Finding &Earlier, Rule Later) {
  if (Earlier.Level != Severity::Error)
    return false;
  if (Earlier.Broken == Rule::Bounds)
    return Later == Rule::Uninit || Later == Rule::Overlap ||
           Later == Rule::ThreadRace;
  return Later == Rule::Uninit && (Earlier.Broken == Rule::Alignment ||
                                   Earlier.Broken == Rule::FieldRange);
}

void RunningCore::record(Finding F, const Message &Detail) {
  for (checker::Report &Earlier : Findings) {
    const Finding &Old = Earlier.What;
    if (mayCause(Old, F.Broken))
      return;
    if (Old.Broken == F.Broken && Old.Where == F.Where &&
        Old.Level == F.Level) {
      ++Earlier.Count;
      return;
    }
  }
  Message Context = msg::InKernel(Owner.Kernel.Name);
  if (Threads.isOneRunning())
    Context =
        msg::InThread(std::move(Context), Threads.name(Threads.State.Rank));
  Context = msg::OnCore(std::move(Context), Threads.isOneRunning(), name());
  if (!Detail.empty())
    Context = msg::WithDetail(std::move(Context), Detail);
  if (F.IsLeftOut)
    Context = msg::LeftOut(std::move(Context));
  Findings.push_back({std::move(F), std::move(Context)});
  // A debugger is to stop here, with the kernel on the stack.
  if (Chosen.Traps) {
    publish(Findings.back());
    Findings.back().Count = 0;
  }
}

void RunningCore::report(Finding F, const Message &Detail) {
  if (waives(F.Broken) && !F.IsLeftOut) {
    Waived = std::move(F);
    return;
  }
  Waived.reset();
  const bool Fails = Chosen.fails(F);
  record(std::move(F), Detail);
  if (Chosen.Halts && Fails)
    stop();
}

void RunningCore::stop() {
  if (Waived)
    record(*std::exchange(Waived, std::nullopt), msg::CannotGoOn());
  Threads.pause();
  Plain.discard();
  Checks.closeFootprints();
  Owner.HasStoppedCore = true;
  Polls.noteWork();
  shareWork();
  makeCurrent(nullptr);
  scheduler::abandon();
}

/// Wakes the cores that have given up polling, if they may find something new.
void RunningCore::shareWork() {
  if (!Polls.takeWork())
    return;
  WorkSeen += ++Owner.Work == WorkSeen + 1;
  if (Owner.Pollers)
    scheduler::notify();
}

void RunningCore::switchAway(const std::function<void()> &Away) {
  Threads.pause();
  Plain.flush();
  if (!Polls.isInEndlessLoop() && !Threads.areIdle())
    Polls.noteWork();
  shareWork();
  const Site *Where = __ascc_site;
  makeCurrent(nullptr);
  Away();
  makeCurrent(this);
  __ascc_site = Where;
  Registers.publishModes();
  Threads.select(Threads.State.Rank);
}

void RunningCore::yield() {
  // Whatever this core polls for may have been up to the one that stopped.
  if (Owner.HasStoppedCore && Steps - LastResult > StepsOfWaiting) {
    Waived.reset();
    stop();
  }
  switchAway(scheduler::yield);
}

// Once it sleeps, the scheduler tells whether any core is left to wake it.
void RunningCore::pauseIfIdle(const Site *Where) {
  if (!Polls.isInVain()) {
    if (Polls.shouldYield())
      yield();
    return;
  }
  WaitingAt = Where;
  IsPolling = true;
  ++Owner.Pollers;
  switchAway(
      [&] { scheduler::waitUntil([&] { return Owner.Work != WorkSeen; }); });
  --Owner.Pollers;
  WaitingAt = nullptr;
  IsPolling = false;
  WorkSeen = Owner.Work;
  Polls.wake();
}

int64_t RunningCore::update(const abi::UncachedAccess<Word> &Op) {
  auto Apply = [&](abi::ScalarFunction Function) {
    return updateAtomically(pointerTo(Op.Element.Address), Function,
                            Op.Element.Type, Op.Value, Op.Expected);
  };
  const uint64_t Old = Apply(Op.Function);
  if (Polls.isInEndlessLoop() && Apply(abi::ScalarFunction::Load) != Old)
    Polls.noteWork();
  return int64_t(Old);
}

void RunningCore::relyOn(CoreMode Mode, const Site *Where) {
  if (std::optional<Finding> Fault =
          waives(Rule::CoreState) ? std::nullopt : Left.checkUse(Mode, Where))
    report(std::move(*Fault));
}

void RunningCore::controlCache(abi::CacheAction Action, int64_t Address,
                               const Site *Where) {
  Instruction<Word> I;
  I.Does = Opcode::CacheControl;
  I.Where = Where;
  I.Cache = Action;
  I.Scalar = Address;
  machine().pipes().issue(I);
}

bool RunningCore::dump(const abi::Dump<Word> &Op, const Access<Word> &Src) {
  const char *Data = hostAddress(Src.Where, Src.Address);
  if (Op.Form == abi::DumpForm::File)
    return writeWhole(pointerTo(Op.Label), {Data, size_t(Src.Bytes.RunBytes)});
  if (Op.Form == abi::DumpForm::Blocks)
    Owner.Output.append(Order.self(), formatBlocks(Data, Src.Type, Op.Count));
  else
    print(formatDump(Op, Src, Data));
  return true;
}

int &RunningCore::userTag(int64_t Address) {
  const uint32_t Id = Model->buffers().idOf(Address);
  return UserTags[Id ? Model->buffers().addressOf(Id) : Address];
}

void RunningCore::execute(const Instruction<Word> &I, Stamp) {
  if (I.Does != Opcode::CrossLane)
    return perform(I);
  Instruction<Word> Resolved = I;
  CrossLanes.begin(base(Memory::UB));
  if (Resolver.prepare(Resolved))
    perform(Resolved);
}

/// The tiles of an array that no cache holds would only push others out, and
/// the CPU would first read what they replace.
bool RunningCore::bypassesCache(const Access<Word> &Dst) const {
  constexpr int64_t MinTileBytes = 4 << 10, MinArrayBytes = 32 << 20;
  if (Dst.Where != Memory::GM || Dst.Bytes.RunBytes < MinTileBytes)
    return false;
  const Allocation *Array = allocationAt(Dst.Address);
  return Array && Array->Data.Bytes >= MinArrayBytes;
}

void RunningCore::copy(const Instruction<Word> &I) {
  const Access<Word> &Dst = I.dst(), &Src = I.src();
  const int64_t Bytes = Dst.Bytes.RunBytes;
  const bool IsOneRun = Dst.Bytes.Runs == 1 && Src.Bytes.RunBytes == Bytes &&
                        I.Atomic == abi::AtomicFunction::None;
  char *To = hostAddress(Dst.Where, Dst.Address);
  const char *From = hostAddress(Src.Where, Src.Address);
  if (IsOneRun && bypassesCache(Dst)) {
    // Memory serves reads and writes at once, if they come in turn.
    constexpr int64_t Turn = ReadAhead::BytesPerStep;
    for (int64_t Done = 0; Done < Bytes; Done += Turn) {
      NextTiles.step();
      streamBytes(To + Done, From + Done, std::min(Turn, Bytes - Done));
    }
  } else {
    if (IsOneRun)
      std::memmove(To, From, Bytes);
    else
      runtime::execute(I, Bases);
    for (const Access<Word> *A : {&Dst, &Src})
      if (A->Where == Memory::GM && A->Bytes.Runs == 1)
        NextTiles.follow(A->Address, A->Bytes.RunBytes);
  }
  // All other ways to hear of another core go through a lock.
  if (Owner.Kernel.MayPoll)
    orderStreamedBytes();
}

void RunningCore::perform(const Instruction<Word> &I) {
  if (const Access<Word> &Dst = I.dst(); Dst.Writes) {
    if (Dst.Where == Memory::GM)
      LastResult = Steps;
    else if (Chosen.Checks)
      Memories.markUsed(Dst.Where, std::min(Dst.Address + Dst.Bytes.span(),
                                            OnChipMemory::Spacing));
  }
  if (isDebuggerAttached())
    Debugger.noteWrite(I.dst());
  if (Polls.loop())
    Polls.note(I);
  Checks.tell(&Observer::before, I);
  if (I.Does == Opcode::Call)
    runVectorCall();
  else if (I.Does == Opcode::CrossLane)
    CrossLanes.run(I);
  else if (I.Cube && I.Cube->Remote)
    bufferRemoteWrite(I);
  else if (I.Does == Opcode::Copy)
    copy(I);
  else
    runtime::execute(I, Bases);
  Checks.tell(&Observer::after, I);
}
