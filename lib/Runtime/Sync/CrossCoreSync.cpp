//===- CrossCoreSync.cpp - Messages between the cores of a launch ---------===//

#include "CrossCoreSync.h"

#include "ascc/Findings/Messages/FlagPairing.h"
#include "ascc/Findings/Messages/Places.h"

using namespace ascc;
using namespace ascc::runtime;

/// The cube core's ids for its second vector core start here.
static constexpr int64_t IdsPerPartner = 16;

/// What the counter of a flag holds.
static constexpr size_t MaxCount = 15;

/// Tells apart the sets of cores that send with the same scope and id.
static int64_t sendersOf(const SyncingCore &C,
                         const CrossCoreMessage<int64_t> &Sync) {
  switch (Sync.Scope) {
  case SyncScope::SameKind:
    return C.IsCube;
  case SyncScope::Siblings:
  case SyncScope::Partners:
    return 2 * C.Group + C.IsCube;
  case SyncScope::OnePartner:
    return int64_t(C.Order.self());
  default:
    return Sync.Box;
  }
}

static bool hears(CoreIndex To, const SyncingCore &From,
                  const CrossCoreMessage<int64_t> &Sync) {
  const bool IsPartner = To.Group == From.Group && To.IsCube != From.IsCube;
  switch (Sync.Scope) {
  case SyncScope::VectorCores:
    return !To.IsCube;
  case SyncScope::SameKind:
    return To.IsCube == From.IsCube;
  case SyncScope::Siblings:
    return To.IsCube == From.IsCube && To.Group == From.Group;
  case SyncScope::Partners:
    return IsPartner;
  case SyncScope::OnePartner:
    return IsPartner && (To.IsCube || To.SubIndex == Sync.Id / IdsPerPartner);
  default:
    return true;
  }
}

auto CrossCoreSync::receiverOf(CoreIndex C,
                               const CrossCoreMessage<int64_t> &Sync) const
    -> Key {
  if (Sync.Scope == SyncScope::Mailboxes)
    return {Sync.Scope, Sync.Id, Sync.Box};
  // These three modes count in the same sixteen counters.
  const bool IsShared =
      Sync.Scope == SyncScope::Siblings || Sync.Scope == SyncScope::Partners;
  return {IsShared ? SyncScope::SameKind : Sync.Scope, Sync.Id,
          Owner.positionOf(C)};
}

int64_t
CrossCoreSync::countSenders(const SyncingCore &From,
                            const CrossCoreMessage<int64_t> &Sync) const {
  const int64_t OfItsKind = Owner.countLike(From);
  switch (Sync.Scope) {
  case SyncScope::AllCores: {
    // The barrier goes through the cube cores, even if none was started.
    const int64_t CubeCores = Owner.Target.Chip->has(Feature::SplitCores);
    return Owner.Blocks * (CubeCores + Owner.VectorCores);
  }
  case SyncScope::VectorCores:
    return Sync.Id ? Sync.Id : Owner.Blocks * OfItsKind;
  case SyncScope::SameKind:
    return Owner.Blocks * OfItsKind;
  case SyncScope::Siblings:
  case SyncScope::Partners:
    return OfItsKind;
  case SyncScope::OnePartner:
    return 1;
  default:
    return Sync.Senders;
  }
}

// The counter has room only if the senders know that a wait has made some.
void CrossCoreSync::Receiver::add(const Signal &L, size_t Core) {
  const size_t Number = Taken.size() + Signals.size();
  const size_t Heard = L.Told->sendsOf(Core);
  if (!Overflows && Number >= MaxCount &&
      (Signals.size() >= MaxCount || Heard <= Taken[Number - MaxCount]))
    Overflows = L.Where;
  Signals.push_back(L);
}

// It is sure to have none if the wait for the oldest signal comes after that.
void CrossCoreSync::Receiver::checkRoom(const checker::CoreOrder &Order) {
  if (IsCertain || Signals.size() <= MaxCount)
    return;
  const std::vector<uint32_t> &Told = Signals[MaxCount].Told->Sends;
  for (size_t Core = 0; Core < Told.size(); ++Core)
    if (Core != Order.self() && Order.heard().sendsOf(Core) < Told[Core])
      return;
  Overflows = Signals[MaxCount].Where;
  IsCertain = true;
}

void CrossCoreSync::deliver(const SyncingCore &From,
                            const CrossCoreMessage<int64_t> &Sync,
                            const Signal &Whole) {
  CrossCoreMessage<int64_t> Own = Sync;
  if (Sync.Scope == SyncScope::Mailboxes) {
    for (; Own.Box < Sync.Box + Sync.Boxes; ++Own.Box)
      Receivers[receiverOf(From, Own)].Signals.push_back(Whole);
    return;
  }
  if (Sync.Scope == SyncScope::OnePartner)
    Own.Id = Sync.Id % IdsPerPartner + From.SubIndex * IdsPerPartner;
  for (size_t Position = 0; Position < Owner.numCores(); ++Position)
    if (const CoreIndex To = Owner.coreAt(Position); hears(To, From, Sync))
      Receivers[receiverOf(To, Own)].add(Whole, Position);
}

void CrossCoreSync::send(const SyncingCore &From, const Instruction<int64_t> &I,
                         const checker::CoreClock &Told) {
  const CrossCoreMessage<int64_t> &Sync = I.Sync;
  const int64_t Needed = countSenders(From, Sync);
  if (Sync.Scope == SyncScope::VectorCores && Owner.numberOf(From) >= Needed)
    return; // it waits for the others, but they do not wait for it

  std::lock_guard Guard(Lock);
  Arrivals &G = ArrivalsByKey[{Sync.Scope, Sync.Id, sendersOf(From, Sync)}];
  const size_t Self = From.Order.self();
  G.Sends.resize(std::max(G.Sends.size(), Self + 1));
  G.Sends[Self] = std::max(G.Sends[Self], G.Delivered) + 1;
  G.Open.resize(std::max(G.Open.size(), G.Sends[Self] - G.Delivered));
  Signal &L = G.Open[G.Sends[Self] - G.Delivered - 1];
  L.Told->join(Told);
  if (Self < L.First) {
    L.First = Self;
    L.Where = I.Where;
  }
  if (++L.Senders < Needed)
    return;
  deliver(From, Sync, L);
  G.Open.pop_front();
  ++G.Delivered;
}

bool CrossCoreSync::hasSignal(const SyncingCore &For,
                              const CrossCoreMessage<int64_t> &Sync) const {
  std::lock_guard Guard(Lock);
  auto Found = Receivers.find(receiverOf(For, Sync));
  return Found != Receivers.end() && !Found->second.Signals.empty();
}

std::shared_ptr<const checker::CoreClock>
CrossCoreSync::take(const SyncingCore &For,
                    const CrossCoreMessage<int64_t> &Sync) {
  std::lock_guard Guard(Lock);
  Receiver &Box = Receivers[receiverOf(For, Sync)];
  if (Box.Signals.empty())
    return nullptr;
  Box.checkRoom(For.Order);
  std::shared_ptr<const checker::CoreClock> Told =
      std::move(Box.Signals.front().Told);
  Box.Signals.pop_front();
  Box.Taken.push_back(For.Order.numSends());
  return Told;
}

std::vector<Finding> CrossCoreSync::findMisusedFlags() const {
  std::vector<Finding> Found;
  for (const auto &[Which, Box] : Receivers) {
    const auto [Scope, Id, Core] = Which;
    const Site *Where =
        Box.Signals.empty() ? Box.Overflows : Box.Signals.front().Where;
    if (!Where ||
        (Scope != SyncScope::SameKind && Scope != SyncScope::OnePartner) ||
        std::any_of(Found.begin(), Found.end(),
                    [&](const Finding &F) { return F.Where == Where; }))
      continue;
    // All blocks run at once, so each group has only the block of its number.
    const CoreIndex Holder = Owner.coreAt(Core);
    const Message Name =
        msg::CrossCoreFlagName(Id, Owner.nameOf(Holder, Holder.Group));
    if (!Box.Signals.empty()) {
      Found.emplace_back(Where, msg::FlagLeftSet(Name));
      continue;
    }
    Finding F{Where, msg::CounterOverflows(Name, Box.IsCertain, MaxCount)};
    Found.push_back(Box.IsCertain ? std::move(F) : std::move(F).asWarning());
  }
  return Found;
}
