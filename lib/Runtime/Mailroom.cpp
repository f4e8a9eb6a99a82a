//===- Mailroom.cpp - Messages between the cores of a launch --------------===//

#include "Mailroom.h"

#include "ascc/Findings/Messages/FlagPairing.h"
#include "ascc/Findings/Messages/Places.h"

using namespace ascc;
using namespace ascc::runtime;

/// The cube core's ids for its second vector core start here.
static constexpr int64_t IdsPerPartner = 16;

/// What the counter of a flag holds.
static constexpr size_t MaxCount = 15;

/// Tells apart the sets of cores that send with the same audience and id.
static int64_t partyOf(const SyncingCore &C,
                       const CrossCoreMessage<int64_t> &Mail) {
  switch (Mail.Among) {
  case Audience::SameKind:
    return C.IsCube;
  case Audience::Siblings:
  case Audience::Partners:
    return 2 * C.Group + C.IsCube;
  case Audience::OnePartner:
    return int64_t(C.Order.self());
  default:
    return Mail.Box;
  }
}

static bool hears(CoreIndex To, const SyncingCore &From,
                  const CrossCoreMessage<int64_t> &Mail) {
  const bool IsPartner = To.Group == From.Group && To.IsCube != From.IsCube;
  switch (Mail.Among) {
  case Audience::VectorCores:
    return !To.IsCube;
  case Audience::SameKind:
    return To.IsCube == From.IsCube;
  case Audience::Siblings:
    return To.IsCube == From.IsCube && To.Group == From.Group;
  case Audience::Partners:
    return IsPartner;
  case Audience::OnePartner:
    return IsPartner && (To.IsCube || To.SubIndex == Mail.Id / IdsPerPartner);
  default:
    return true;
  }
}

auto Mailroom::inboxOf(CoreIndex C, const CrossCoreMessage<int64_t> &Mail) const
    -> Key {
  if (Mail.Among == Audience::Mailboxes)
    return {Mail.Among, Mail.Id, Mail.Box};
  // These three modes count in the same sixteen counters.
  const bool IsShared =
      Mail.Among == Audience::Siblings || Mail.Among == Audience::Partners;
  return {IsShared ? Audience::SameKind : Mail.Among, Mail.Id,
          Owner.positionOf(C)};
}

int64_t Mailroom::countSenders(const SyncingCore &From,
                               const CrossCoreMessage<int64_t> &Mail) const {
  const int64_t OfItsKind = Owner.countLike(From);
  switch (Mail.Among) {
  case Audience::AllCores: {
    // The barrier goes through the cube cores, even if none was started.
    const int64_t CubeCores = Owner.Target.Chip->has(Feature::SplitCores);
    return Owner.Blocks * (CubeCores + Owner.VectorCores);
  }
  case Audience::VectorCores:
    return Mail.Id ? Mail.Id : Owner.Blocks * OfItsKind;
  case Audience::SameKind:
    return Owner.Blocks * OfItsKind;
  case Audience::Siblings:
  case Audience::Partners:
    return OfItsKind;
  case Audience::OnePartner:
    return 1;
  default:
    return Mail.Senders;
  }
}

// The counter has room only if the senders know that a wait has made some.
void Mailroom::Inbox::add(const Letter &L, size_t Core) {
  const size_t Number = Taken.size() + Letters.size();
  const size_t Heard = L.Told->sendsOf(Core);
  if (!Overflows && Number >= MaxCount &&
      (Letters.size() >= MaxCount || Heard <= Taken[Number - MaxCount]))
    Overflows = L.Where;
  Letters.push_back(L);
}

// It is sure to have none if the wait for the oldest letter comes after that.
void Mailroom::Inbox::checkRoom(const checker::CoreOrder &Order) {
  if (IsCertain || Letters.size() <= MaxCount)
    return;
  const std::vector<uint32_t> &Told = Letters[MaxCount].Told->Sends;
  for (size_t Core = 0; Core < Told.size(); ++Core)
    if (Core != Order.self() && Order.heard().sendsOf(Core) < Told[Core])
      return;
  Overflows = Letters[MaxCount].Where;
  IsCertain = true;
}

void Mailroom::deliver(const SyncingCore &From,
                       const CrossCoreMessage<int64_t> &Mail,
                       const Letter &Whole) {
  CrossCoreMessage<int64_t> Own = Mail;
  if (Mail.Among == Audience::Mailboxes) {
    for (; Own.Box < Mail.Box + Mail.Boxes; ++Own.Box)
      Inboxes[inboxOf(From, Own)].Letters.push_back(Whole);
    return;
  }
  if (Mail.Among == Audience::OnePartner)
    Own.Id = Mail.Id % IdsPerPartner + From.SubIndex * IdsPerPartner;
  for (size_t Position = 0; Position < Owner.numCores(); ++Position)
    if (const CoreIndex To = Owner.coreAt(Position); hears(To, From, Mail))
      Inboxes[inboxOf(To, Own)].add(Whole, Position);
}

void Mailroom::send(const SyncingCore &From, const Instruction<int64_t> &I,
                    const checker::News &Told) {
  const CrossCoreMessage<int64_t> &Mail = I.Mail;
  const int64_t Needed = countSenders(From, Mail);
  if (Mail.Among == Audience::VectorCores && Owner.numberOf(From) >= Needed)
    return; // it waits for the others, but they do not wait for it

  std::lock_guard Guard(Lock);
  Gathering &G = Gatherings[{Mail.Among, Mail.Id, partyOf(From, Mail)}];
  const size_t Self = From.Order.self();
  G.Sends.resize(std::max(G.Sends.size(), Self + 1));
  G.Sends[Self] = std::max(G.Sends[Self], G.Delivered) + 1;
  G.Open.resize(std::max(G.Open.size(), G.Sends[Self] - G.Delivered));
  Letter &L = G.Open[G.Sends[Self] - G.Delivered - 1];
  L.Told->join(Told);
  if (Self < L.First) {
    L.First = Self;
    L.Where = I.Where;
  }
  if (++L.Senders < Needed)
    return;
  deliver(From, Mail, L);
  G.Open.pop_front();
  ++G.Delivered;
}

bool Mailroom::hasMail(const SyncingCore &For,
                       const CrossCoreMessage<int64_t> &Mail) const {
  std::lock_guard Guard(Lock);
  auto Found = Inboxes.find(inboxOf(For, Mail));
  return Found != Inboxes.end() && !Found->second.Letters.empty();
}

std::shared_ptr<const checker::News>
Mailroom::take(const SyncingCore &For, const CrossCoreMessage<int64_t> &Mail) {
  std::lock_guard Guard(Lock);
  Inbox &Box = Inboxes[inboxOf(For, Mail)];
  if (Box.Letters.empty())
    return nullptr;
  Box.checkRoom(For.Order);
  std::shared_ptr<const checker::News> Told =
      std::move(Box.Letters.front().Told);
  Box.Letters.pop_front();
  Box.Taken.push_back(For.Order.numSends());
  return Told;
}

std::vector<Finding> Mailroom::findMisusedFlags() const {
  std::vector<Finding> Found;
  for (const auto &[Which, Box] : Inboxes) {
    const auto [Among, Id, Core] = Which;
    const Site *Where =
        Box.Letters.empty() ? Box.Overflows : Box.Letters.front().Where;
    if (!Where ||
        (Among != Audience::SameKind && Among != Audience::OnePartner) ||
        std::any_of(Found.begin(), Found.end(),
                    [&](const Finding &F) { return F.Where == Where; }))
      continue;
    // All blocks run at once, so each group has only the block of its number.
    const CoreIndex Holder = Owner.coreAt(Core);
    const Message Name =
        msg::CrossCoreFlagName(Id, Owner.nameOf(Holder, Holder.Group));
    if (!Box.Letters.empty()) {
      Found.emplace_back(Where, msg::FlagLeftSet(Name));
      continue;
    }
    Finding F{Where, msg::CounterOverflows(Name, Box.IsCertain, MaxCount)};
    Found.push_back(Box.IsCertain ? std::move(F) : std::move(F).asWarning());
  }
  return Found;
}
