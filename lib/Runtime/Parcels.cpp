//===- Parcels.cpp - Writes into another core's memory --------------------===//

#include "RunningCore.h"
#include "ascc/Findings/Messages/WrongCore.h"
#include "ascc/Machine/CubeWork.h"
#include <cstring>

using namespace ascc;
using namespace ascc::runtime;

void RunningCore::wrapParcel(const Instruction<Word> &I) {
  const Access<Word> &Target = *I.Cube->Remote;
  if (!Owner.CubeCores || I.Cube->Peer >= Owner.VectorCores)
    return report(
        {I.Where, msg::WritesAbsentCore(Target.Where, IsCube, I.Cube->Peer)});
  const size_t To = Owner.positionOf(Group, IsCube ? I.Cube->Peer : 0, !IsCube);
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
    Watch.checkForeignWrite(A, P.Where, Order.vouchedBy(P.Heard),
                            Owner.cores()[P.From].name(Block));
    Memories.markUsed(A.Where, A.Address + A.Bytes.span());
    forEachPiece(A.Bytes, 0, [&](int64_t Begin, int64_t End) {
      std::memcpy(base(A.Where) + A.Address + Begin, P.Bytes.data() + Begin,
                  End - Begin);
    });
  }
}
