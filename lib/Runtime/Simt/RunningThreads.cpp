//===- RunningThreads.cpp - The SIMT threads of a core --------------------===//

#include "RunningThreads.h"

#include "ascc/Findings/Messages/Capacity.h"
#include "ascc/Findings/Messages/FieldRange.h"
#include "ascc/Findings/Messages/Launch.h"
#include "ascc/Support/Address.h"

using namespace ascc;
using namespace ascc::runtime;

/// How much of the core's own stack threads that are iterations may take.
static constexpr int64_t StackBytes = 4 << 20;

void RunningThreads::beginBlock(const abi::ThreadBlock &Shape,
                                int64_t StackEnd) {
  auto Narrow = [](const abi::Extent3 &From, unsigned (&To)[3]) {
    To[0] = From.X, To[1] = From.Y, To[2] = From.Z;
  };
  Narrow(Shape.Grid, State.GridDim);
  Narrow(Shape.Threads, State.BlockDim);
  Narrow(Shape.Index, State.BlockIdx);
  State.Rank = NoThread;
  Count = Shape.Threads.X * Shape.Threads.Y * Shape.Threads.Z;
  Reach.Stack = {StackEnd - StackBytes, StackBytes};
  if (!Reach.UB.Bytes) {
    Reach.UB = {originOf(Memory::UB), Core.Traits.Target.capacity(Memory::UB)};
    Checks = Core.makeThreadChecks(Reach, State);
  }
  for (abi::AtomicWindow &Window : Windows)
    Window.Bytes = 0;
  if (Checks)
    Checks->beginBlock(Shape);
}

void RunningThreads::endBlock() {
  if (Checks)
    Checks->endBlock();
  Count = 0;
  PollingAt = nullptr;
  Core.Polls.noteWork();
  Storage.release();
  Reach.Storage = {};
}

void RunningThreads::pause() {
  __ascc_shifted_rank = 0;
  if (Checks)
    Checks->freeRuns();
}

Message RunningThreads::name(unsigned Rank) const {
  auto [X, Y, Z] = State.BlockDim;
  return checker::nameThread(Rank, {X, Y, Z});
}

void *RunningThreads::allocate(int64_t Bytes, int64_t Alignment) {
  if (void *Address = Storage.allocate(Bytes, Alignment)) {
    Reach.Storage = {Storage.begin(), Storage.used()};
    return Address;
  }
  State.Rank = NoThread;
  Core.report({Core.kernelSite(), msg::NoRoomForThreads(Count)});
  Core.stop();
}

int64_t RunningThreads::originOf(Memory M) const {
  return M == Memory::Private ? Reach.Stack.Begin
                              : addressOf(Core.hostAddress(M, 0));
}

void RunningThreads::reportMisuse(abi::Misuse What, int64_t Given,
                                  int64_t Limit) {
  auto Describe = [&] {
    switch (What) {
    case abi::Misuse::ShuffleWidth:
      return msg::WrongShuffleWidth(Given, Limit);
    case abi::Misuse::TileSize:
      return msg::WrongTileSize(Given, Limit);
    case abi::Misuse::TileRemainder:
      return msg::UnevenTiles(Limit, Given);
    case abi::Misuse::TileMemory:
      return msg::TileMemoryTooSmall(Given, Limit);
    case abi::Misuse::NoTileMemory:
      break;
    }
    return msg::NoTileMemory(Given);
  };
  Core.report({__ascc_site, Describe()});
}
