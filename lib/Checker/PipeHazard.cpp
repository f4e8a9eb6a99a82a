//===- PipeHazard.cpp - The 'pipe-hazard' check ---------------------------===//

#include "ascc/Checker/PipeHazard.h"
#include "ascc/Findings/Messages/CoreRace.h"
#include "ascc/Findings/Messages/PipeHazard.h"
#include "ascc/Findings/Messages/Places.h"
#include "ascc/Machine/Hazards.h"

using namespace ascc::checker;

static constexpr size_t MaxDeferred = 4096;

auto PipeHazardCheck::sortOf(const Instruction &I, const Access &A) -> Sort {
  return {A.Where,    I.On,           A.Writes,
          A.IsTensor, isAtomic(I, A), patternOf(I, A).has_value()};
}

void PipeHazardCheck::endBlock() {
  LastFill.reset();
  for (History &H : All) {
    H.Latest = 0;
    H.Low = INT64_MAX;
    H.High = INT64_MIN;
    H.Bytes.clear();
    H.Deferred.clear();
  }
}

void PipeHazardCheck::History::add(int64_t Address, const Shape<int64_t> &S,
                                   const Past &New) {
  forEachPiece(S, Address, [&](int64_t Begin, int64_t End) {
    Bytes.assign(Begin, End, New);
  });
}

void PipeHazardCheck::History::catchUp() {
  for (const auto &[Address, S, New] : Deferred)
    add(Address, S, New);
  Deferred.clear();
}

void PipeHazardCheck::before(const Instruction &I) {
  // What the vendor's compiler inserts for one operand serves the others too.
  for (bool IsImplicit : {true, false})
    for (const Access &A : I.operands())
      check(I, A, IsImplicit);
  if (LastFill && Rewrites.empty())
    checkUseAfterFill(I);
  // An instruction does not conflict with itself, so these come only now.
  for (const Access &A : I.operands())
    remember(I, A);
}

void PipeHazardCheck::after(const Instruction &I) {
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
    for (History &H : All)
      if (H.Of.key() == R.Of.key() && H.Of.On != I.On)
        for (auto [Begin, End] : R.Shared)
          H.Bytes.erase(Begin, End);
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

void PipeHazardCheck::check(const Instruction &I, const Access &A,
                            bool IsImplicit) {
  const Clock &Known = Core.knownTo(I.On);
  for (History &H : All) {
    if (H.Of.Where != A.Where || (!A.Writes && !H.Of.Writes) ||
        Known.covers({H.Of.On, H.Latest}) ||
        (H.Of.IsAtomic && isAtomic(I, A)) ||
        (H.Of.On == Pipe::S && I.On == Pipe::S) || A.Address >= H.High ||
        A.Address + A.Bytes.span() <= H.Low ||
        IsImplicit != isOrderedImplicitly(Target, Kind,
                                          {H.Of.On, H.Of.IsTensor},
                                          {I.On, A.IsTensor}))
      continue;
    H.catchUp();

    // Rewriting bytes with the bits that they have is no conflict.
    std::optional<uint64_t> Pattern = patternOf(I, A);
    auto ForEachConflict = [&](auto Each) {
      forEachPiece(A.Bytes, A.Address, [&](int64_t Begin, int64_t End) {
        H.Bytes.forEachIn(Begin, End,
                          [&](int64_t Low, int64_t High, const Past &Old) {
                            if (Old.Count > Known[H.Of.On] &&
                                !(H.Of.HasPattern && Pattern == Old.Pattern))
                              Each(Low, High, Old);
                          });
      });
    };
    const Past *Latest = nullptr;
    int64_t Address = 0;
    ForEachConflict([&](int64_t At, int64_t, const Past &Old) {
      if (!Latest || Old.Count > Latest->Count) {
        Latest = &Old;
        Address = At;
      }
    });
    if (!Latest)
      continue;

    if (!IsImplicit) {
      const Spot At = Core.spotOf(A, Address);
      Finding F = At.noteOrigin(describeHazard(
          {H.Of.On, H.Of.Writes, Latest->Where, Latest->Name},
          {I.On, A.Writes, I.Where, A.Name}, A.Where,
          At.Owner && At.Owner->Name ? msg::Named(At.Owner->Name) : Message(),
          At.Route));
      if (At.Route && std::minmax(At.Route->Producer, At.Route->Consumer) ==
                          std::minmax(H.Of.On, I.On))
        F.Advice = msg::UseQueueCalls();
      Message Detail = msg::OnPipeAt(I.On, At.describe());
      // The kernel makes its own stores, so nothing shows what they change.
      if (H.Of.Writes && !H.Of.IsAtomic && replacesBytes(I, A) &&
          I.Does != Opcode::Scalar) {
        Rewrite &R = Rewrites.emplace_back(Rewrite{
            H.Of, {H.Of.On, Latest->Count}, std::move(F), std::move(Detail)});
        ForEachConflict([&](int64_t Begin, int64_t End, const Past &) {
          R.Shared.emplace_back(Begin, End);
          R.Bytes.append(Core.hostAddress(A.Where, Begin), End - Begin);
        });
        continue;
      }
      Core.reportAccess(std::move(F), std::move(Detail));
    }
    // After a report too, or one missing flag would be reported over and over.
    Core.assumeOrder(H.Of.On, I.On);
  }
}

void PipeHazardCheck::checkForeignWrite(const Access &A, const Site *Where,
                                        const Clock &Known,
                                        const Message &Writer) {
  for (const History &H : All) {
    if (H.Of.Where != A.Where || Known.covers({H.Of.On, H.Latest}))
      continue;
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
                msg::RemoteWriteRace(H.Of.Writes,
                                     Core.spotOf(A, First->first).describe(),
                                     Writer)}
            .note(Where, msg::WrittenHere()),
        msg::OnPipe(H.Of.On));
  }
}

void PipeHazardCheck::remember(const Instruction &I, const Access &A) {
  Sort Own = sortOf(I, A);
  auto H = std::find_if(All.begin(), All.end(), [&](const History &Other) {
    return Other.Of.key() == Own.key();
  });
  if (H == All.end())
    H = All.insert(H, {Own});
  // Sharing one stamp lets the accesses of a scalar loop become one interval.
  H->Latest = Core.earliestAlike(I.On).Count;
  Past New{H->Latest, I.Where, A.Name, patternOf(I, A).value_or(0)};
  if (!A.Name && !A.Writes)
    LastFill = {{I.On, H->Latest}, I.Where};
  H->Low = std::min(H->Low, A.Address);
  H->High = std::max(H->High, A.Address + A.Bytes.span());
  if (A.Where != Memory::GM)
    return H->add(A.Address, A.Bytes, New);
  if (H->Deferred.size() == MaxDeferred)
    H->catchUp();
  H->Deferred.emplace_back(A.Address, A.Bytes, New);
}
