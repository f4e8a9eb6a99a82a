//===- RunningThreads.cpp - The SIMT threads of a core --------------------===//

#include "RunningThreads.h"
#include "RunningCore.h"
#include "WarpScheduler.h"
#include "ascc/Findings/Messages/Capacity.h"
#include "ascc/Findings/Messages/FieldRange.h"
#include "ascc/Findings/Messages/Launch.h"

using namespace ascc;
using namespace ascc::runtime;

void RunningThreads::run(abi::Entry Code, const void *Arguments,
                         const abi::ThreadBlock &Shape) {
  auto Narrow = [](const abi::Extent3 &From, unsigned (&To)[3]) {
    To[0] = From.X, To[1] = From.Y, To[2] = From.Z;
  };
  Narrow(Shape.Grid, State.GridDim);
  Narrow(Shape.Threads, State.BlockDim);
  Narrow(Shape.Index, State.BlockIdx);
  State.Rank = NoThread;
  Count = Shape.Threads.X * Shape.Threads.Y * Shape.Threads.Z;
  StackBegin = addressOf(__builtin_frame_address(0)) - StackBytes;
  if (!UB.Bytes)
    UB = {originOf(Memory::UB), Core.Owner.Target.capacity(Memory::UB)};
  Windows = {};
  if (!Watch && Core.checksOperands())
    Watch = std::make_unique<ThreadWatch>(Core);
  if (Watch)
    Watch->beginBlock(Shape);
  Code(Arguments, &Shape);
  endTurn();
}

void RunningThreads::proceed() {
  Scheduler = std::exchange(Suspended, nullptr);
  Count = SuspendedCount;
  Scheduler->proceed(/*Patience=*/1);
  endTurn();
}

void RunningThreads::endTurn() {
  select(NoThread);
  if (Scheduler) {
    pause();
    Suspended = std::exchange(Scheduler, nullptr);
    SuspendedCount = std::exchange(Count, 0);
    return;
  }
  if (Watch)
    Watch->endBlock();
  Count = 0;
  PollingAt = nullptr;
  Core.Polls.noteWork();
  Storage.release();
}

void RunningThreads::pause() {
  __ascc_shifted_rank = 0;
  if (Watch)
    Watch->freeStreaks();
}

Message RunningThreads::name(unsigned Rank) const {
  auto [X, Y, Z] = State.BlockDim;
  return checker::nameThread(Rank, {X, Y, Z});
}

void *RunningThreads::allocate(int64_t Bytes, int64_t Alignment) {
  if (void *Address = Storage.allocate(Bytes, Alignment))
    return Address;
  State.Rank = NoThread;
  Core.report({Core.Owner.Kernel.Declared, msg::NoRoomForThreads(Count)});
  Core.stop();
}

std::optional<Memory> RunningThreads::memoryAt(int64_t Address) const {
  // As on the device, the lowest addresses are nowhere.
  if (uint64_t(Address) < 1 << 16)
    return std::nullopt;
  if (isInUB(Address))
    return Memory::UB;
  return isPrivate(Address) ? Memory::Private : Memory::GM;
}

int64_t RunningThreads::originOf(Memory M) const {
  return M == Memory::Private ? StackBegin : addressOf(Core.base(M));
}

int64_t RunningThreads::tagOffset(int64_t Offset) const {
  if (!Core.Owner.Target.has(abi::PureSimt))
    return Offset;
  const Buffers<RunningCore> &Regions = Core.machine().buffers();
  uint32_t Nearest = 0;
  for (uint32_t Id = 1; Id <= Regions.size(); ++Id)
    if (Regions[Id].Begin <= Offset &&
        (!Nearest || Regions[Id].Begin > Regions[Nearest].Begin))
      Nearest = Id;
  if (!Nearest)
    return Offset;
  return Regions.addressOf(Nearest) - Regions[Nearest].Begin + Offset;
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
