//===- RunningCore.cpp - A core of a launch, as a fiber -------------------===//

#include "RunningCore.h"
#include "Options.h"
#include "Scheduler.h"
#include "Units.h"
#include "ascc/Machine/LaunchLimits.h"
#include <cstring>

using namespace ascc;
using namespace ascc::runtime;

/// From here on a copy would only push useful data out of the caches.
static constexpr int64_t StreamingBytes = 1 << 20;

thread_local RunningCore *RunningCore::Current;

RunningCore::RunningCore(Launch &Owner, int64_t Group, int64_t SubIndex,
                         bool IsCube)
    : Owner(Owner), Group(Group), SubIndex(SubIndex), IsCube(IsCube),
      ChecksOperands(options().Checks) {}

void RunningCore::runBlocks(int64_t Begin, int64_t End) {
  Current = this;
  Memories.acquire();
  for (size_t M = size_t(Memory::UB); M < NumMemories; ++M)
    Bases[M] = Memories.base(Memory(M));
  Bases[size_t(Memory::SS)] = Owner.sharedBuffer(Group);

  const abi::Kernel &Kernel = Owner.Kernel;
  const abi::Extent3 &Grid = Owner.Config.Grid;
  for (Block = Begin; Block < End; ++Block) {
    __ascc_site = Kernel.Declared;
    Model.emplace(*this, Owner.Machine, Owner.Machine.coreKind(IsCube),
                  Owner.Variables);
    abi::ThreadBlock Shape{
        Grid,
        Owner.Config.Threads,
        {Block % Grid.X, Block / Grid.X % Grid.Y, Block / Grid.X / Grid.Y}};
    (IsCube ? Kernel.OnCubeCore : Kernel.OnVectorCore)(Owner.Arguments, &Shape);
    Model->finish();
  }
  Block = End - 1;
  Memories.release();
}

std::string RunningCore::name() const {
  std::string Kind(nameOf(Owner.Machine.coreKind(IsCube)));
  if (!IsCube && Owner.VectorCores > 1)
    return concat(Kind, " ", SubIndex, " of block ", Block);
  return concat("the ", Kind, " of block ", Block);
}

int64_t RunningCore::query(abi::Query What) const {
  int64_t OfThisKind = IsCube ? Owner.CubeCores : Owner.VectorCores;
  switch (What) {
  case abi::Query::BlockIndex:
    return Block;
  case abi::Query::BlockCount:
    return Owner.Blocks;
  case abi::Query::SubBlockIndex:
    return SubIndex;
  case abi::Query::SubBlockCount:
    return OfThisKind;
  case abi::Query::CoreId:
    return Group * OfThisKind + SubIndex;
  case abi::Query::IsCubeCore:
    return IsCube;
  }
  return 0;
}

int64_t RunningCore::addressOf(const abi::Variable *V) {
  if (std::optional<int64_t> Address = Owner.Variables.addressOf(V))
    return *Address;
  report({Rule::NotModelled, V->Declared,
          concat("'", V->Name,
                 "' has no place in this launch, because its "
                 "function is reached only through a pointer from elsewhere")});
  stop();
}

void RunningCore::print(std::string_view Text) {
  bool IsPlain = Owner.Kernel.ThreadBound || IsInVectorFunction ||
                 !Owner.Machine.Chip->IsSplit;
  if (!IsPlain && (Output.empty() || Output.back() == '\n')) {
    int64_t Each = query(abi::Query::SubBlockCount);
    Output += concat("[", IsCube ? "AIC" : "AIV", " Block ",
                     Block * Each + SubIndex, "/", Owner.Blocks * Each, "] ");
  }
  Output += Text;
}

void RunningCore::report(Finding F) {
  for (const auto &[Earlier, Context] : Findings)
    if (Earlier.Broken == F.Broken && Earlier.Where == F.Where)
      return;
  Findings.emplace_back(
      std::move(F), concat("in kernel '", Owner.Kernel.Name, "', on ", name()));
}

void RunningCore::stop() {
  Owner.HasStoppedCore = true;
  scheduler::abandon();
}

template <typename Switch> void RunningCore::switchAway(Switch &&Away) {
  const Site *Where = __ascc_site;
  Away();
  Current = this;
  __ascc_site = Where;
}

void RunningCore::yield() {
  // Whatever this core polls for may have been up to the one that stopped.
  if (Owner.HasStoppedCore)
    stop();
  switchAway(scheduler::yield);
}

void RunningCore::syncAll(bool VectorOnly, Word Cores, const Site *Where) {
  if (Owner.Blocks > Owner.Groups) {
    report(Finding{Rule::Launch, Where,
                   concat("SyncAll needs all ", Owner.Blocks,
                          " blocks to run at once, but there are cores for ",
                          Owner.Groups)}
               .note(Owner.Config.Where, "the kernel is launched here"));
    stop();
  }
  size_t Kind = Cores ? 2 : VectorOnly;
  uint64_t Round = ++Arrivals[Kind];
  scheduler::notify();

  bool LacksCubeCores =
      !VectorOnly && Owner.Machine.Chip->IsSplit && !Owner.CubeCores;
  auto HasArrived = [&](const RunningCore &C) {
    bool IsLeftOut = (VectorOnly && C.IsCube) ||
                     (Cores && C.query(abi::Query::CoreId) >= Cores);
    return IsLeftOut || C.Arrivals[Kind] >= Round;
  };
  WaitingAt = Where;
  switchAway([&] {
    scheduler::waitUntil([&] {
      return !LacksCubeCores && std::all_of(Owner.cores().begin(),
                                            Owner.cores().end(), HasArrived);
    });
  });
  WaitingAt = nullptr;
}

void RunningCore::callVectorFunction(const abi::Kernel &Function,
                                     const void *Arguments, const Site *Where) {
  if (Function.ThreadBound) {
    std::optional<std::string> Message =
        checkThreadCount(Function.Name, Threads, Function.ThreadBound);
    if (!Message)
      Message = checkDynamicUB(
          Owner.Kernel.Name, Owner.Machine, /*UsesSimt=*/true,
          Owner.Variables.end(Memory::UB), Owner.Config.DynamicBytes);
    if (Message)
      return report(Finding{Rule::Launch, Where, *Message}.note(
          Function.Declared, concat("'", Function.Name, "' is declared here")));
  }

  // The pipe may be stalled, and the caller's arguments gone when it moves.
  VectorCall &Call =
      VectorCalls.emplace_back(VectorCall{&Function, Threads, {}, nullptr});
  Call.Storage.resize(Function.ArgumentBytes + Function.ArgumentAlignment);
  Call.Arguments = std::memcpy(
      runtime::pointerTo(alignUp(runtime::addressOf(Call.Storage.data()),
                                 Function.ArgumentAlignment)),
      Arguments, Function.ArgumentBytes);
  if (!Model->callVectorFunction(Where))
    VectorCalls.pop_back();
}

void RunningCore::runVectorCall() {
  const VectorCall &Call = VectorCalls.front();
  abi::ThreadBlock Shape{{Owner.Blocks * Owner.VectorCores, 1, 1},
                         Call.Threads,
                         {Block * Owner.VectorCores + SubIndex, 0, 0}};
  IsInVectorFunction = true;
  Call.Function->OnVectorCore(Call.Arguments, &Shape);
  IsInVectorFunction = false;
  VectorCalls.pop_front();
}

void RunningCore::copy(const Instruction<Word> &I) const {
  const Shape<Word> &To = I.Operands[0].Bytes;
  const Shape<Word> &From = I.Operands[1].Bytes;
  for (int64_t Run = 0; Run < To.Runs; ++Run) {
    char *Dst = pointerTo(I.Operands[0]) + Run * To.Stride;
    const char *Src = pointerTo(I.Operands[1]) + Run * From.Stride;
    for (int64_t At = 0; At < To.RunBytes; At += From.RunBytes) {
      size_t Bytes = std::min(From.RunBytes, To.RunBytes - At);
      if (I.Atomic != abi::AtomicFunction::None)
        combineAtomically(Dst + At, Src, Bytes, I.Atomic, I.AtomicType);
      else if (To.RunBytes >= StreamingBytes)
        streamBytes(Dst + At, Src, Bytes);
      else
        std::memmove(Dst + At, Src, Bytes);
    }
  }
}

void RunningCore::execute(const Instruction<Word> &I, Stamp) {
  const Access<Word> &Dst = I.Operands[0];
  switch (I.Does) {
  case Opcode::Copy:
    copy(I);
    break;
  case Opcode::Fill:
    for (int64_t Run = 0; Run < Dst.Bytes.Runs; ++Run)
      fillBytes(pointerTo(Dst) + Run * Dst.Bytes.Stride, Dst.Bytes.RunBytes,
                I.Scalar, I.ScalarBytes);
    break;
  case Opcode::Vector:
    mapElements(pointerTo(Dst), pointerTo(I.Operands[1]),
                pointerTo(I.Operands[2]), Dst.Bytes.RunBytes, I.Function,
                Dst.Type);
    break;
  case Opcode::Call:
    runVectorCall();
    break;
  default:
    break;
  }
}
