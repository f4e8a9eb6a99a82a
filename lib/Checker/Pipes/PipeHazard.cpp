//===- PipeHazard.cpp - The 'pipe-hazard' check ---------------------------===//

#include "ascc/Checker/Pipes/PipeHazard.h"
#include "ascc/Checker/Pipes/PipeChecks.h"
#include "ascc/Findings/Messages/CoreRace.h"
#include "ascc/Findings/Messages/PipeHazard.h"
#include "ascc/Findings/Messages/Places.h"
#include "ascc/Machine/Hazards.h"
#include <ranges>

using namespace ascc::checker;

static constexpr size_t MaxDeferred = 4096, MaxDeferredOnChip = 96,
                        MaxPending = 32;

std::unique_ptr<Observer>
ascc::checker::makePipeHazardCheck(InstrumentedCore &Core) {
  return std::make_unique<PipeHazardCheck>(Core, Core.Traits.Target,
                                           Core.Traits.Kind);
}

void PipeHazardCheck::endBlock() {
  LastFill.reset();
  for (History &H : std::views::join(ByMemory)) {
    H.Latest = H.LatestInBytes = 0;
    H.LatestByRegion.clear();
    H.Low = INT64_MAX;
    H.High = INT64_MIN;
    H.Bytes.clear();
    H.Deferred.clear();
    H.Shapes.clear();
  }
}

// A loop comes to the same tiles of its buffers again and again.
template <typename Predicate>
auto PipeHazardCheck::History::takeOut(Predicate IsSame)
    -> std::optional<Entry> {
  const auto Same = Of.Where == Memory::GM
                        ? Deferred.end()
                        : std::ranges::find_if(Deferred, IsSame);
  if (Same == Deferred.end())
    return std::nullopt;
  const Entry Old = *Same;
  Deferred.erase(Same);
  return Old;
}

void PipeHazardCheck::History::addWithHoles(Entry New,
                                            const Shape<int64_t> &Own) {
  const std::optional<Entry> Same = takeOut([&](const Entry &Old) {
    if (Old.Begin != New.Begin || Old.End != New.End || !Old.Holes)
      return false;
    const Shape<int64_t> &Other = Shapes[*Old.Holes];
    return Other.Runs == Own.Runs && Other.RunBytes == Own.RunBytes &&
           Other.Mask == Own.Mask && !Own.Pieces;
  });
  New.Holes = Same ? Same->Holes : Shapes.size();
  if (!Same)
    Shapes.push_back(Own);
  Deferred.push_back(New);
  // The pieces last only as long as their instruction.
  if (Own.Pieces)
    catchUp();
}

void PipeHazardCheck::History::add(const Access &A, const Past &By) {
  const Shape<int64_t> &Own = A.Bytes;
  const int64_t Begin = A.Address, End = Begin + Own.span();
  Low = std::min(Low, Begin);
  High = std::max(High, End);
  if (Own.Pieces || !Own.Mask.isDense() ||
      (Own.Runs > 1 && Own.Stride > Own.RunBytes)) {
    addWithHoles({Begin, End, By}, Own);
  } else {
    takeOut([&](const Entry &Old) {
      return Old.Begin == Begin && Old.End == End && !Old.Holes;
    });
    Deferred.emplace_back(Begin, End, By);
  }
  if (Deferred.size() >=
      (Of.Where == Memory::GM ? MaxDeferred : MaxDeferredOnChip))
    catchUp();
}

void PipeHazardCheck::History::catchUp() {
  for (const Entry &Next : Deferred) {
    auto Assign = [&](int64_t Begin, int64_t End) {
      Bytes.assign(Begin, End, Next.By);
    };
    if (Next.Holes)
      forEachPiece(Shapes[*Next.Holes], Next.Begin, Assign);
    else
      Assign(Next.Begin, Next.End);
    LatestInBytes = Next.By.Count;
  }
  Deferred.clear();
  Shapes.clear();
}

bool PipeHazardCheck::History::mayHave(int64_t Begin, int64_t End,
                                       uint64_t Ended) const {
  if (Begin >= High || End <= Low)
    return false;
  size_t NumPending = 0;
  for (auto Next = Deferred.rbegin();
       Next != Deferred.rend() && Next->By.Count > Ended; ++Next)
    if (++NumPending > MaxPending || (Next->Begin < End && Begin < Next->End))
      return true;
  return LatestInBytes > Ended;
}

/// False if checkHazards would find nothing to do, as it mostly does.
bool PipeHazardCheck::mayConflict(const Instruction &I) {
  const Clock &Known = Core.knownTo(I.On);
  for (const Access &A : I.operands()) {
    const int64_t End = A.Address + A.Bytes.span();
    for (const History &H : historiesOf(A.Where)) {
      const uint64_t Ended = Known[H.Of.On];
      if ((!A.Writes && !H.Of.Writes) || Ended >= H.Latest ||
          (H.Of.On == Pipe::S && I.On == Pipe::S))
        continue;
      const bool GoesByBuffer =
          A.RegionId && dependenceOf(Target, Kind, H.Of, classOf(I, A)) ==
                            Dependence::Implicit;
      if (GoesByBuffer ? sharesBuffer(H, I, A)
                       : H.mayHave(A.Address, End, Ended))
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
  if (Rewrites.empty())
    return;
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
      if (H.Of == R.Of && H.Of.On != I.On) {
        H.catchUp();
        for (auto [Begin, End] : R.Shared)
          H.Bytes.erase(Begin, End);
      }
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
    if (!AreScalar && !Known.covers({H.Of.On, H.Latest}))
      Each(H.Of, H);
  }
}

template <typename Function>
void PipeHazardCheck::forEachConflict(History &H, const Instruction &I,
                                      const Access &A, Function Each) const {
  const uint64_t Ended = Core.knownTo(I.On)[H.Of.On];
  if (!H.mayHave(A.Address, A.Address + A.Bytes.span(), Ended))
    return;
  H.catchUp();
  // Rewriting bytes with the bits that they have is no conflict.
  const std::optional<uint64_t> Pattern = patternOf(I, A);
  forEachPiece(A.Bytes, A.Address, [&](int64_t Begin, int64_t End) {
    H.Bytes.forEachIn(
        Begin, End, [&](int64_t Low, int64_t High, const Past &Old) {
          if (Old.Count > Ended && !(H.Of.HasPattern && Pattern == Old.Pattern))
            Each(Low, High, Old);
        });
  });
}

bool PipeHazardCheck::sharesBuffer(const History &H, const Instruction &I,
                                   const Access &A) const {
  return A.RegionId < H.LatestByRegion.size() &&
         !Core.knownTo(I.On).covers({H.Of.On, H.LatestByRegion[A.RegionId]});
}

bool PipeHazardCheck::mayOverlap(History &H, const Instruction &I,
                                 const Access &A) const {
  bool Does = false;
  forEachConflict(H, I, A, [&](auto &&...) { Does = true; });
  return Does;
}

ascc::Finding PipeHazardCheck::describe(const History &H, const Past &Old,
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
    forEachConflict(H, I, A, [&](int64_t Begin, int64_t End, const Past &Old) {
      Into.emplace_back(Piece(Begin, End),
                        describe(H, Old, I, A, Core.locationOf(A, Begin)));
    });
  });
}

bool PipeHazardCheck::reportOverlap(History &H, const Instruction &I,
                                    const Access &A) {
  const Past *Latest = nullptr;
  int64_t Address = 0;
  forEachConflict(H, I, A, [&](int64_t At, int64_t, const Past &Old) {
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
  forEachConflict(H, I, A, [&](int64_t Begin, int64_t End, const Past &) {
    R.Shared.emplace_back(Begin, End);
    R.Bytes.append(Core.hostAddress(A.Where, Begin), End - Begin);
  });
  return false;
}

void PipeHazardCheck::remoteWrite(const Access &A, const Site *Where,
                                  const Clock &Known, const Message &Writer) {
  for (History &H : historiesOf(A.Where)) {
    if (Known.covers({H.Of.On, H.Latest}))
      continue;
    H.catchUp();
    std::optional<std::pair<int64_t, const Site *>> First;
    forEachPiece(A.Bytes, A.Address, [&](int64_t Begin, int64_t End) {
      H.Bytes.forEachIn(Begin, End, [&](int64_t At, int64_t, const Past &Old) {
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
    H = All.insert(H, {Own});
  H->Latest = Count;
  if (A.RegionId) {
    if (A.RegionId >= H->LatestByRegion.size())
      H->LatestByRegion.resize(A.RegionId + 1);
    H->LatestByRegion[A.RegionId] = Count;
  }
  if (!A.Name && !A.Writes)
    LastFill = {{I.On, H->Latest}, I.Where};
  H->add(A, {Count, I.Where, A.Name, Pattern.value_or(0)});
}
