//===- PipeHazard.cpp - The 'pipe-hazard' check ---------------------------===//

#include "ascc/Checker/Pipes/PipeHazard.h"
#include "ascc/Checker/Pipes/PipeChecks.h"
#include "ascc/Findings/Messages/CoreRace.h"
#include "ascc/Findings/Messages/PipeHazard.h"
#include "ascc/Findings/Messages/Places.h"
#include "ascc/Machine/Hazards.h"
#include <ranges>

using namespace ascc::checker;

std::unique_ptr<Observer>
ascc::checker::makePipeHazardCheck(InstrumentedCore &Core) {
  return std::make_unique<PipeHazardCheck>(Core, Core.Traits.Target,
                                           Core.Traits.Kind);
}

void PipeHazardCheck::endBlock() {
  LastFill.reset();
  for (History &H : std::views::join(ByMemory))
    H.clear();
}

[[gnu::noinline]] bool PipeHazardCheck::isImplicit(const History &H,
                                                   const Instruction &I,
                                                   const Access &A) const {
  return dependenceOf(Target, Kind, H.Of, classOf(I, A)) ==
         Dependence::Implicit;
}

/// False if checkHazards would find nothing to do, as it mostly does.
bool PipeHazardCheck::mayConflict(const Instruction &I) {
  const Clock &Known = Core.knownTo(I.On);
  for (const Access &A : I.operands()) {
    const int64_t Begin = A.Address, End = Begin + A.Bytes.span();
    for (const History &H : historiesOf(A.Where)) {
      const uint64_t Ended = Known[H.Of.On];
      if (Ended >= H.latest() || (!A.Writes && !H.Of.Writes) ||
          (H.Of.On == Pipe::S && I.On == Pipe::S))
        continue;
      if (H.mayHave(Begin, End, Ended) ||
          (H.latestIn(A.RegionId) > Ended && isImplicit(H, I, A)))
        return true;
    }
  }
  return false;
}

void PipeHazardCheck::before(const Instruction &I) {
  if (mayConflict(I))
    checkHazards(Target, Kind, I, *this);
  if (LastFill && Rewrites.empty())
    checkUseAfterFill(I);
  // An instruction does not conflict with itself, so these come only now.
  // Sharing one stamp lets the accesses of a scalar loop become one interval.
  const uint64_t Count = Core.earliestAlike(I.On).Count;
  for (const Access &A : I.operands())
    remember(I, A, Count);
}

void PipeHazardCheck::after(const Instruction &I) {
  if (!Rewrites.empty())
    judgeRewrites(I);
}

[[gnu::noinline]] void PipeHazardCheck::judgeRewrites(const Instruction &I) {
  for (Rewrite &R : std::exchange(Rewrites, {})) {
    if (Core.knownTo(I.On).covers(R.Earlier))
      continue; // it has been reported for another operand
    std::string Now;
    for (auto [Begin, End] : R.Shared)
      Now.append(Core.hostAddress(R.Of.Where, Begin), End - Begin);
    if (Now != R.Bytes) {
      Core.reportAccess(std::move(R.Hazard), std::move(R.Detail));
      Core.assumeOrder(R.Earlier.On, I.On);
      continue;
    }
    R.Hazard.Text = msg::SameBytesRewritten(std::move(R.Hazard.Text)).Text;
    Core.reportAccess(std::move(R.Hazard).asWarning(), std::move(R.Detail));
    // A reader need wait for only one of the two.
    for (History &H : historiesOf(R.Of.Where))
      if (H.Of == R.Of && H.Of.On != I.On)
        for (auto [Begin, End] : R.Shared)
          H.bytes().erase(Begin, End);
  }
}

/// The manual asks for a flag before any use of UB, even past the staging area.
void PipeHazardCheck::checkUseAfterFill(const Instruction &I) {
  const auto [When, Where] = *LastFill;
  if (I.On != Pipe::MTE2 || I.dst().Where != Memory::UB)
    return;
  LastFill.reset();
  if (!Core.knownTo(I.On).covers(When))
    Core.reportAccess(Finding{I.Where, msg::UseAfterFill(apiAt(Where))}
                          .note(Where, msg::CalledHere())
                          .asWarning(),
                      msg::OnPipe(I.On));
}

template <typename Function>
void PipeHazardCheck::forEachPending(const Instruction &I, const Access &A,
                                     Function Each) {
  const Clock &Known = Core.knownTo(I.On);
  for (History &H : historiesOf(A.Where)) {
    // Scalar accesses are many, and their order among themselves says nothing.
    const bool AreScalar = H.Of.On == Pipe::S && I.On == Pipe::S;
    if (!AreScalar && !Known.covers({H.Of.On, H.latest()}))
      Each(H.Of, H);
  }
}

template <typename Function>
void PipeHazardCheck::forEachConflict(History &H, const Instruction &I,
                                      const Access &A, Function Each) const {
  const uint64_t Ended = Core.knownTo(I.On)[H.Of.On];
  if (!H.mayHave(A.Address, A.Address + A.Bytes.span(), Ended))
    return;
  const IntervalMap<PastAccess> &Bytes = H.bytes();
  // Rewriting bytes with the bits that they have is no conflict.
  const std::optional<uint64_t> Pattern = patternOf(I, A);
  forEachPiece(A.Bytes, A.Address, [&](int64_t Begin, int64_t End) {
    Bytes.forEachIn(
        Begin, End, [&](int64_t Low, int64_t High, const PastAccess &Old) {
          if (Old.Count > Ended && !(H.Of.HasPattern && Pattern == Old.Pattern))
            Each(Low, High, Old);
        });
  });
}

bool PipeHazardCheck::sharesBuffer(const History &H, const Instruction &I,
                                   const Access &A) const {
  return !Core.knownTo(I.On).covers({H.Of.On, H.latestIn(A.RegionId)});
}

bool PipeHazardCheck::mayOverlap(History &H, const Instruction &I,
                                 const Access &A) const {
  bool Does = false;
  forEachConflict(H, I, A, [&](auto &&...) { Does = true; });
  return Does;
}

ascc::Finding PipeHazardCheck::describe(const History &H, const PastAccess &Old,
                                        const Instruction &I, const Access &A,
                                        const Location &At) const {
  Finding F = At.noteOrigin(describeHazard(
      Kind, {H.Of.On, H.Of.Writes, Old.Where, Old.Name},
      {I.On, A.Writes, I.Where, A.Name}, A.Where,
      At.Owner && At.Owner->Name ? msg::Named(At.Owner->Name) : Message(),
      At.Route));
  if (At.Route && std::minmax(At.Route->Producer, At.Route->Consumer) ==
                      std::minmax(H.Of.On, I.On))
    F.Advice = msg::UseQueueCalls();
  return F;
}

void PipeHazardCheck::findRaces(const Instruction &I,
                                std::vector<std::pair<Piece, Finding>> &Into) {
  const Access &A = I.element();
  forEachPending(I, A, [&](AccessClass Earlier, History &H) {
    if (dependenceOf(Target, Kind, Earlier, classOf(I, A)) !=
        Dependence::Explicit)
      return;
    forEachConflict(
        H, I, A, [&](int64_t Begin, int64_t End, const PastAccess &Old) {
          Into.emplace_back(Piece(Begin, End),
                            describe(H, Old, I, A, Core.locationOf(A, Begin)));
        });
  });
}

bool PipeHazardCheck::reportOverlap(History &H, const Instruction &I,
                                    const Access &A) {
  const PastAccess *Latest = nullptr;
  int64_t Address = 0;
  forEachConflict(H, I, A, [&](int64_t At, int64_t, const PastAccess &Old) {
    if (!Latest || Old.Count > Latest->Count) {
      Latest = &Old;
      Address = At;
    }
  });
  if (!Latest)
    return false;

  const Location At = Core.locationOf(A, Address);
  Finding F = describe(H, *Latest, I, A, At);
  Message Detail = msg::OnPipeAt(I.On, At.describe());

  // The kernel makes its own stores, so nothing shows what they change.
  if (!H.Of.Writes || H.Of.IsAtomic || !replacesBytes(I, A) || isOwnAccess(I)) {
    Core.reportAccess(std::move(F), std::move(Detail));
    return true;
  }
  // Whether this is a fault shows only once the instruction has run.
  Rewrite &R = Rewrites.emplace_back(
      Rewrite{H.Of, {H.Of.On, Latest->Count}, std::move(F), std::move(Detail)});
  forEachConflict(H, I, A, [&](int64_t Begin, int64_t End, const PastAccess &) {
    R.Shared.emplace_back(Begin, End);
    R.Bytes.append(Core.hostAddress(A.Where, Begin), End - Begin);
  });
  return false;
}

void PipeHazardCheck::remoteWrite(const Access &A, const Site *Where,
                                  const Clock &Known, const Message &Writer) {
  for (History &H : historiesOf(A.Where)) {
    if (Known.covers({H.Of.On, H.latest()}))
      continue;
    const IntervalMap<PastAccess> &Bytes = H.bytes();
    std::optional<std::pair<int64_t, const Site *>> First;
    forEachPiece(A.Bytes, A.Address, [&](int64_t Begin, int64_t End) {
      Bytes.forEachIn(Begin, End,
                      [&](int64_t At, int64_t, const PastAccess &Old) {
                        if (!First && Old.Count > Known[H.Of.On])
                          First = {At, Old.Where};
                      });
    });
    if (!First)
      continue;

    return Core.reportAccess(
        Finding{First->second,
                msg::RemoteWriteRace(
                    H.Of.Writes, Core.locationOf(A, First->first).describe(),
                    Writer)}
            .note(Where, msg::WrittenHere()),
        msg::OnPipe(H.Of.On));
  }
}

void PipeHazardCheck::remember(const Instruction &I, const Access &A,
                               uint64_t Count) {
  const std::optional<uint64_t> Pattern = patternOf(I, A);
  const Group Own{classOf(I, A), A.Where, Pattern.has_value()};
  std::vector<History> &All = historiesOf(A.Where);
  auto H = All.begin();
  while (H != All.end() && H->Of != Own)
    ++H;
  if (H == All.end())
    H = All.insert(H, {{}, Own});
  if (!A.Name && !A.Writes)
    LastFill = {{I.On, Count}, I.Where};
  H->add(A, {Count, I.Where, A.Name, Pattern.value_or(0)});
}
