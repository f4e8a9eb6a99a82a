//===- PipeHazard.cpp - The 'pipe-hazard' check ---------------------------===//

#include "ascc/Checker/PipeHazard.h"
#include "ascc/Machine/Hazards.h"

using namespace ascc::checker;

static constexpr size_t MaxDeferred = 4096;

auto PipeHazardCheck::sortOf(const Instruction &I, const Access &A) -> Sort {
  return {A.Where,    I.On,           A.Writes,
          A.IsTensor, isAtomic(I, A), patternOf(I, A).has_value()};
}

void PipeHazardCheck::endBlock() {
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
    for (size_t N = 0; N < I.NumOperands; ++N)
      check(I, I.Operands[N], IsImplicit);
  // An instruction does not conflict with itself, so these come only now.
  for (size_t N = 0; N < I.NumOperands; ++N)
    remember(I, I.Operands[N]);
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
        IsImplicit != isOrderedImplicitly(Machine, Kind,
                                          {H.Of.On, H.Of.IsTensor},
                                          {I.On, A.IsTensor}))
      continue;
    H.catchUp();

    // Rewriting bytes with the bits that they have is no conflict.
    std::optional<uint64_t> Pattern = patternOf(I, A);
    const Past *Latest = nullptr;
    int64_t Address = 0;
    forEachPiece(A.Bytes, A.Address, [&](int64_t Begin, int64_t End) {
      H.Bytes.forEachIn(Begin, End, [&](int64_t At, int64_t, const Past &Old) {
        if (Old.Count <= (Latest ? Latest->Count : Known[H.Of.On]) ||
            (H.Of.HasPattern && Pattern == Old.Pattern))
          return;
        Latest = &Old;
        Address = At;
      });
    });
    if (!Latest)
      continue;

    if (!IsImplicit) {
      Spot At = Core.spotOf(A, Address);
      Core.reportAccess(
          At.noteOrigin(describeHazard(
              {H.Of.On, H.Of.Writes, Latest->Where, Latest->Role},
              {I.On, A.Writes, I.Where, A.Role}, A.Where,
              At.Owner && At.Owner->Name ? concat("'", At.Owner->Name, "'")
                                         : "")),
          concat("on PIPE_", nameOf(I.On), ", at ", At.describe()));
    }
    // After a report too, or one missing flag would be reported over and over.
    Core.assumeOrder(H.Of.On, I.On);
  }
}

void PipeHazardCheck::checkForeignWrite(const Access &A, const Site *Where,
                                        const Clock &Known,
                                        const std::string &Writer) {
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
    const std::string_view Does = H.Of.Writes ? " writes " : " reads ";
    return Core.reportAccess(
        Finding{Rule::CoreRace, First->second,
                concat(apiAt(First->second), Does,
                       Core.spotOf(A, First->first).describe(), ", which ",
                       Writer, " writes, and nothing orders the two")}
            .note(Where, concat(apiAt(Where), " writes it here")),
        concat("on PIPE_", nameOf(H.Of.On)));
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
  Past New{H->Latest, I.Where, A.Role, patternOf(I, A).value_or(0)};
  H->Low = std::min(H->Low, A.Address);
  H->High = std::max(H->High, A.Address + A.Bytes.span());
  if (A.Where != Memory::GM)
    return H->add(A.Address, A.Bytes, New);
  if (H->Deferred.size() == MaxDeferred)
    H->catchUp();
  H->Deferred.emplace_back(A.Address, A.Bytes, New);
}
