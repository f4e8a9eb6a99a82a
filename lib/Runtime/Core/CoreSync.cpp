//===- CoreSync.cpp - How a core waits for others and writes to them ------===//

#include "RunningCore.h"
#include "Sync/Scheduler.h"
#include "ascc/Findings/Messages/Launch.h"
#include "ascc/Findings/Messages/Places.h"
#include "ascc/Findings/Messages/WrongCore.h"
#include "ascc/Machine/CubeWork.h"
#include <cstring>

using namespace ascc;
using namespace ascc::runtime;

void RunningCore::requireAllBlocks(const Site *Where) {
  if (runsAllBlocksAtOnce())
    return;
  report(Finding{Where, msg::NeedsAllBlocks(Owner.Blocks, Owner.Groups)}.note(
      Owner.Config.Where, msg::LaunchedHere()));
  stop();
}

void RunningCore::send(const Instruction<Word> &I, const Clock &Ended) {
  requireAllBlocks(I.Where);
  const checker::CoreClock Told = Order.send(Ended);
  Polls.noteWork();
  publishRemoteWrites(Ended);
  Owner.CrossCore.send(forSync(), I, Told);
  scheduler::notify();
}

// A wait on one pipe holds up the whole core while any other core can move, so
// that what runs in which order does not depend on the speed of the threads.
const Clock *RunningCore::receive(const Instruction<Word> &I) {
  requireAllBlocks(I.Where);
  // The sender may be waiting for this core's threads.
  if (isCallOpen() && !Owner.CrossCore.hasSignal(forSync(), I.Sync))
    return nullptr;
  switchAway([&] {
    scheduler::waitWhileOthersRun(
        [&] { return Owner.CrossCore.hasSignal(forSync(), I.Sync); });
  });
  std::shared_ptr<const checker::CoreClock> Told =
      Owner.CrossCore.take(forSync(), I.Sync);
  if (!Told)
    return nullptr;
  const Clock &Echo = Order.receive(*Told);
  applyRemoteWrites();
  return &Echo;
}

void RunningCore::waitForAny(
    const std::vector<const Instruction<Word> *> &Awaited) {
  auto HasSignal = [&](const Instruction<Word> *I) {
    return Owner.CrossCore.hasSignal(forSync(), I->Sync);
  };
  WaitingAt = Awaited.front()->Where;
  WaitingScope = Awaited.front()->Sync.Scope;
  switchAway([&] {
    scheduler::waitUntil(
        [&] { return std::any_of(Awaited.begin(), Awaited.end(), HasSignal); });
  });
  WaitingAt = nullptr;
}

void RunningCore::bufferRemoteWrite(const Instruction<Word> &I) {
  const Access<Word> &Target = *I.Cube->Remote;
  if (!Owner.CubeCores || I.Cube->Peer >= Owner.VectorCores)
    return report(
        {I.Where, msg::WritesAbsentCore(Target.Where, IsCube, I.Cube->Peer)});
  const size_t To =
      Owner.positionOf({Group, IsCube ? I.Cube->Peer : 0, !IsCube});
  const PipeSet<RunningCore> &Own = Model->pipes();
  RemoteWrite &P = UnpublishedWrites.emplace_back(RemoteWrite{
      Order.self(),
      To,
      I.Where,
      Target,
      std::vector<char>(Target.Bytes.span()),
      {I.On, Own.started()[I.On]},
      Order.heardAt(Order.positionOf(Own.knownTo(I.On))).sendsOf(To)});
  executeInto(P.Bytes.data(), I, Bases);
}

void RunningCore::publishRemoteWrites(const Clock &Ended) {
  for (RemoteWrite &P : RemoteWriteQueue::takeFrom(
           UnpublishedWrites,
           [&](const RemoteWrite &Own) { return Ended.covers(Own.Written); })) {
    P.Send = uint32_t(Order.numSends());
    Owner.RemoteWrites.add(std::move(P));
  }
}

void RunningCore::applyRemoteWrites() {
  Plain.flush();
  auto IsDue = [&](const RemoteWrite &P) {
    return P.To == Order.self() && P.Send <= Order.heard().sendsOf(P.From);
  };
  for (const RemoteWrite &P : Owner.RemoteWrites.take(IsDue)) {
    const Access<Word> &A = P.Target;
    Checks.tell(&checker::Observer::remoteWrite, A, P.Where,
                Order.vouchedBy(P.Heard),
                Owner.nameOf(Owner.coreAt(P.From), Block));
    Memories.markUsed(A.Where, A.Address + A.Bytes.span());
    forEachPiece(A.Bytes, 0, [&](int64_t Begin, int64_t End) {
      std::memcpy(base(A.Where) + A.Address + Begin, P.Bytes.data() + Begin,
                  End - Begin);
    });
  }
}
