//===- CoreSync.cpp - How a core waits for others and writes to them ------===//

#include "RunningCore.h"
#include "Scheduler.h"
#include "ascc/Findings/Messages/Launch.h"
#include "ascc/Findings/Messages/Places.h"
#include "ascc/Findings/Messages/WrongCore.h"
#include "ascc/Machine/CubeWork.h"
#include <cstring>

using namespace ascc;
using namespace ascc::runtime;

void RunningCore::requireAllBlocks(const Site *Where) {
  if (Owner.Blocks <= Owner.Groups)
    return;
  report(Finding{Where, msg::NeedsAllBlocks(Owner.Blocks, Owner.Groups)}.note(
      Owner.Config.Where, msg::LaunchedHere()));
  stop();
}

void RunningCore::send(const Instruction<Word> &I, const Clock &Ended) {
  requireAllBlocks(I.Where);
  const checker::News Told = Order.send(Ended);
  Polls.noteWork();
  postParcels(Ended);
  Owner.Mail.send(forSync(), I, Told);
  scheduler::notify();
}

// A wait on one pipe holds up the whole core while any other core can move, so
// that what runs in which order does not depend on the speed of the threads.
const Clock *RunningCore::receive(const Instruction<Word> &I) {
  requireAllBlocks(I.Where);
  // The sender may be waiting for this core's threads.
  if (isCallOpen() && !Owner.Mail.hasMail(forSync(), I.Mail))
    return nullptr;
  switchAway([&] {
    scheduler::waitWhileOthersRun(
        [&] { return Owner.Mail.hasMail(forSync(), I.Mail); });
  });
  std::shared_ptr<const checker::News> Told =
      Owner.Mail.take(forSync(), I.Mail);
  if (!Told)
    return nullptr;
  const Clock &Echo = Order.receive(*Told);
  openParcels();
  return &Echo;
}

void RunningCore::waitForAny(
    const std::vector<const Instruction<Word> *> &Awaited) {
  auto HasMail = [&](const Instruction<Word> *I) {
    return Owner.Mail.hasMail(forSync(), I->Mail);
  };
  WaitingAt = Awaited.front()->Where;
  WaitingAmong = Awaited.front()->Mail.Among;
  switchAway([&] {
    scheduler::waitUntil(
        [&] { return std::any_of(Awaited.begin(), Awaited.end(), HasMail); });
  });
  WaitingAt = nullptr;
}

void RunningCore::wrapParcel(const Instruction<Word> &I) {
  const Access<Word> &Target = *I.Cube->Remote;
  if (!Owner.CubeCores || I.Cube->Peer >= Owner.VectorCores)
    return report(
        {I.Where, msg::WritesAbsentCore(Target.Where, IsCube, I.Cube->Peer)});
  const size_t To =
      Owner.positionOf({Group, IsCube ? I.Cube->Peer : 0, !IsCube});
  const PipeSet<RunningCore> &Own = Model->pipes();
  Parcel &P = Outbox.emplace_back(
      Parcel{Order.self(),
             To,
             I.Where,
             Target,
             std::vector<char>(Target.Bytes.span()),
             {I.On, Own.started()[I.On]},
             Order.heardAt(Order.positionOf(Own.knownTo(I.On))).sendsOf(To)});
  executeInto(P.Bytes.data(), I, Bases);
}

void RunningCore::postParcels(const Clock &Ended) {
  for (Parcel &P : Depot::takeFrom(Outbox, [&](const Parcel &Own) {
         return Ended.covers(Own.Written);
       })) {
    P.Send = uint32_t(Order.numSends());
    Owner.Parcels.add(std::move(P));
  }
}

void RunningCore::openParcels() {
  Plain.flush();
  auto IsDue = [&](const Parcel &P) {
    return P.To == Order.self() && P.Send <= Order.heard().sendsOf(P.From);
  };
  for (const Parcel &P : Owner.Parcels.take(IsDue)) {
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
