//===- SimtUnit.cpp - Running and suspending SIMT threads -----------------===//

#include "SimtUnit.h"

using namespace ascc;
using namespace ascc::runtime;

void SimtUnit::run(abi::Entry Code, const void *Arguments,
                   const abi::ThreadBlock &Shape) {
  beginBlock(Shape, addressOf(__builtin_frame_address(0)));
  Code(Arguments, &Shape);
  endTurn();
}

void SimtUnit::schedule(const abi::ThreadCode &Code, const void *Arguments) {
  // It may have to outlive this call.
  void *Room = allocate(sizeof(WarpScheduler), alignof(WarpScheduler));
  Scheduler = new (Room) WarpScheduler(*this, Code, Arguments);
  if (Scheduler->run())
    Scheduler = nullptr;
}

void SimtUnit::proceed() {
  Scheduler = std::exchange(Suspended, nullptr);
  Count = SuspendedCount;
  if (Scheduler->proceed(/*Patience=*/1))
    Scheduler = nullptr;
  endTurn();
}

void SimtUnit::endTurn() {
  select(NoThread);
  if (!Scheduler)
    return endBlock();
  pause();
  Suspended = std::exchange(Scheduler, nullptr);
  SuspendedCount = std::exchange(Count, 0);
}
