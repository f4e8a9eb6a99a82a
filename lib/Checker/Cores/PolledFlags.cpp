//===- PolledFlags.cpp - Order that comes from flags in memory ------------===//

#include "ascc/Checker/Cores/PolledFlags.h"
#include "ascc/Findings/Messages/StaleCache.h"
#include "ascc/Support/Address.h"

using namespace ascc;
using namespace ascc::checker;

static bool isBetweenCores(const checker::Access &A) {
  return A.Where == Memory::GM || A.Where == Memory::SS;
}

static bool isCached(const checker::Instruction &I) {
  return I.Does == Opcode::Scalar && I.Path == ScalarPath::Cached;
}

int64_t PolledFlags::hostAddressOf(const checker::Access &A) const {
  return addressOf(Core.hostAddress(A.Where, A.Address));
}

CoreClock PolledFlags::clockAt(const checker::Access &A) const {
  CoreClock Told;
  forEachPiece(A.Bytes, hostAddressOf(A), [&](int64_t Begin, int64_t End) {
    Flags.ByAddress.forEachIn(
        Begin, End, [&](int64_t, int64_t, const RaisedFlags::Raise &R) {
          Told.join(R.clock());
        });
  });
  return Told;
}

bool PolledFlags::learn(const CoreClock &Told, Pipe On) {
  if (!Order.isNew(Told, Core.block()))
    return false;
  Order.receive(Told);
  Core.hear(On);
  return true;
}

void PolledFlags::useOldValue() {
  if (std::optional<CoreClock> Told = std::exchange(OldValue, std::nullopt))
    learn(*Told, Pipe::S);
}

void PolledFlags::read(const checker::Instruction &I,
                       const checker::Access &A) {
  // Threads may spin without the scalar unit's knowing.
  const bool IsOfThreads = I.On == Pipe::V;
  const abi::WaitingLoop *Loop = IsOfThreads ? nullptr : Core.waitingLoop();
  const bool IsExplicit = I.Does == Opcode::Scalar && !isCached(I);
  if (!Loop && !IsExplicit)
    return;
  if (Loop || IsOfThreads)
    forEachPiece(A.Bytes, A.Address, [&](int64_t Begin, int64_t End) {
      Shared.Flags.assign(Begin, End, {});
    });
  if (!IsOfThreads && I.Path == ScalarPath::Uncached) {
    OldValue = clockAt(A);
    return;
  }
  if (learn(clockAt(A), I.On) && isCached(I) && A.Where == Memory::GM &&
      !Loop->Refreshes)
    Core.reportAccess(Finding{I.Where, msg::PollsCachedLine()}.note(
                          Loop->Where, msg::LoopDoesNotRefresh()),
                      {});
}

void PolledFlags::before(const checker::Instruction &I) {
  if (I.Does == Opcode::CacheControl)
    Cache.forEachWriteBack(I, [&](int64_t Begin, int64_t End) {
      WrittenBack.emplace_back(Begin, End);
    });
  for (const checker::Access &A : I.operands())
    if (isBetweenCores(A) &&
        (!A.Writes || (I.Does == Opcode::Scalar && isAtomic(I, A))))
      read(I, A);
}

// Cached stores are many, so those between two other events share one clock.
RaisedFlags::Raise PolledFlags::raiseOn(Pipe On, bool IsCached) {

  Clock Ended = IsCached ? Core.knownTo(On) : Core.vouch(On);
  if (IsCached) {
    Ended[On] = Core.earliestAlike(On).Count;
  } else {
    Footprints.close();
    Cache.close();
  }
  Ended.Heard = Order.positionOf(Ended);
  return {&Order, Core.block(), Ended, nullptr};
}

void PolledFlags::after(const checker::Instruction &I) {
  IntervalMap<RaisedFlags::Raise> &Raised = Flags.ByAddress;
  // On the device, a store becomes a flag for others only now.
  if (!WrittenBack.empty()) {
    const RaisedFlags::Raise Now = raiseOn(Pipe::S, /*IsCached=*/false);
    for (auto [Begin, End] : std::exchange(WrittenBack, {}))
      Raised.assign(Begin, End, Now);
  }
  const checker::Access &A = I.dst();
  if (!A.Writes || !isBetweenCores(A))
    return;
  if (!mayRaiseFlag(I, A))
    return forEachPiece(
        A.Bytes, hostAddressOf(A),
        [&](int64_t Begin, int64_t End) { Raised.erase(Begin, End); });

  RaisedFlags::Raise Now =
      raiseOn(I.On, isCached(I) && I.On == Pipe::S && A.Where == Memory::GM);
  if (isAtomic(I, A)) {
    CoreClock Told = clockAt(A);
    Told.join(Now.clock());
    Now.Joined = std::make_shared<const CoreClock>(std::move(Told));
  }
  forEachPiece(A.Bytes, hostAddressOf(A), [&](int64_t Begin, int64_t End) {
    Raised.assign(Begin, End, Now);
  });
}
