//===- StaticCore.cpp - The machine, on paths with unknowns ---------------===//

#include "StaticCore.h"
#include "Findings.h"
#include "ascc/Findings/Messages/FlagPairing.h"
#include "ascc/Findings/Messages/Places.h"
#include "ascc/Machine/Hazards.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace ascc;
using namespace ascc::analysis;
using namespace llvm;

/// How many accesses a path remembers; a hazard with an older one is missed.
static constexpr size_t MaxOnChipAccesses = 128;
static constexpr size_t MaxGlobalAccesses = 32;
/// So that a loop over elements does not push all the others out.
static constexpr ptrdiff_t MaxElementAccesses = 16;

Range StaticCore::boundsOnPath(Word W) const {
  return Current->Assumed.boundsOf(W);
}

std::optional<int64_t> StaticCore::remainder(Word W, int64_t N) const {
  // What the host passes is taken to be aligned.
  if (const Atom *Base = W.base())
    W = W - Word(Base->Alone, 0);
  if (W.stride() % N == 0)
    return floorRemainder(W.Constant, N);
  return known(Terms.remainder(W, Word(N)));
}

std::string StaticCore::show(Word W) const {
  Range Bounds = Current->Assumed.boundsOf(W);
  if (Bounds.isSingle())
    return concat(Bounds.Min);
  if (Bounds.Max < 0)
    return concat("at most ", Bounds.Max);
  return Bounds.Min == INT64_MIN ? "an unknown number of"
                                 : concat("at least ", Bounds.Min);
}

bool StaticCore::isInVectorCode() const { return Current->VectorDepth != 0; }

void StaticCore::report(Finding F) {
  // The host may never take this path, so what follows from that is no fault.
  const bool SpoilsFlags = ReadsTiling && F.Text.is(msg::FlagSetTwice);
  if (IsInGuessedLoop)
    F.Level = Severity::Warning;
  if (Current->HasLostOrder && dependsOnOrder(F.Broken))
    IsResultUnknown = true;
  else if (IsSurvey && dependsOnOrder(F.Broken) && F.Broken != Rule::PipeHazard)
    loseTrack("flags and queues");
  else if (Doubts && dependsOnNumbers(F.Broken))
    Doubts->push_back(std::move(F));
  else if (!IsTrial)
    Found.add(*Current, std::move(F));
  if (SpoilsFlags)
    loseTrack("flags and queues");
}

void StaticCore::stop() { Current->IsStopped = !IsResultUnknown; }

void StaticCore::loseTrack(std::string_view) {
  Current->HasLostOrder = true;
  Current->Machine.forgetMask();
  Current->OnChipAccesses.clear();
  Current->GlobalAccesses.clear();
  IsResultUnknown = true;
}

bool StaticCore::certainlyOverlap(const Access<Word> &A,
                                  const Access<Word> &B) const {
  if (A.Where != B.Where || A.Address.base() != B.Address.base())
    return false;
  Word Distance = B.Address - A.Address;
  // An access that is issued at all is meant to touch something.
  auto Smallest = [&](const Shape<Word> &S) {
    std::optional<int64_t> Stride = known(S.Stride);
    return Shape<int64_t>{Stride ? std::max<int64_t>(least(S.Runs), 1) : 1,
                          std::max<int64_t>(least(S.RunBytes), 1),
                          Stride.value_or(0), S.Mask};
  };
  if (std::optional<int64_t> Exact = known(Distance))
    return overlap(Smallest(A.Bytes), Smallest(B.Bytes), *Exact);
  if (!A.Bytes.Mask.isDense() || !B.Bytes.Mask.isDense())
    return false;
  return (least(Distance) >= 0 && greatest(Distance - A.Bytes.RunBytes) < 0) ||
         (greatest(Distance) <= 0 && least(Distance + B.Bytes.RunBytes) > 0);
}

Path StaticCore::unbiased(const State &S) const {
  return ReadsTiling ? Path() : S.Assumed.stated();
}

/// On a path that has picked 0 for a length, what lies behind it overlaps too.
bool StaticCore::overlapUnbiased(const Access<Word> &A,
                                 const Access<Word> &B) const {
  if ((B.Address - A.Address).isConstant())
    return true;
  SaveAndRestore WithoutChoices(Current->Assumed, unbiased(*Current));
  return certainlyOverlap(A, B);
}

bool StaticCore::covers(const Access<Word> &Outer,
                        const Access<Word> &Inner) const {
  if (haveSameBytes(Outer, Inner))
    return true;
  Word Distance = Inner.Address - Outer.Address;
  return Outer.Bytes.Runs == Word(1) && Outer.Bytes.Mask.isDense() &&
         least(Distance) >= 0 &&
         greatest(Distance + Inner.Bytes.span() - Outer.Bytes.RunBytes) <= 0;
}

/// Rewriting bytes with the bits that they have is no conflict. Fill relies on
/// that for its staging area, so there it takes two values that surely differ.
bool StaticCore::mayHaveSameBits(const PastAccess &A,
                                 const PastAccess &B) const {
  if (!A.PatternBytes || !B.PatternBytes)
    return false;
  std::optional<int64_t> First = known(A.Pattern);
  std::optional<int64_t> Second = known(B.Pattern);
  if (First && Second)
    return tile(*First, A.PatternBytes) == tile(*Second, B.PatternBytes);
  if (A.PatternBytes == B.PatternBytes && (A.Pattern - B.Pattern).isConstant())
    return A.Pattern == B.Pattern;
  return !A.What.Name && !B.What.Name;
}

static PastAccess pastOf(const ascc::Instruction<Term> &I,
                         const Access<Term> &A, Stamp When) {
  const bool HasPattern =
      I.Does != Opcode::Vector && !isAtomic(I, A) && I.ScalarBytes;
  return {.What = A,
          .When = When,
          .Where = I.Where,
          .IsAtomic = isAtomic(I, A),
          .IsElement = I.Does == Opcode::Scalar,
          .Pattern = HasPattern ? I.Scalar : Term(),
          .PatternBytes = HasPattern ? I.ScalarBytes : 0};
}

/// The History of Hazards.h, on the current path.
class StaticCore::History {
public:
  explicit History(StaticCore &Domain)
      : Domain(Domain), Path(*Domain.Current), Pipes(Path.Machine.pipes()) {}

  template <typename Function>
  void forEachPending(const Instruction<Word> &I, const Access<Word> &A,
                      Function Each) const {
    // The latest comes first, because it makes the clearest report.
    for (const PastAccess *Old :
         reverse(isOnChip(A.Where) ? Path.OnChipAccesses : Path.GlobalAccesses))
      if (Old->What.Where == A.Where && !Pipes.knownTo(I.On).covers(Old->When))
        Each(Old->kind(), *Old);
  }

  static bool sharesBuffer(const PastAccess &Old, const Instruction<Word> &,
                           const Access<Word> &A) {
    return Old.What.RegionId == A.RegionId;
  }

  bool mayOverlap(const PastAccess &Old, const Instruction<Word> &,
                  const Access<Word> &A) const {
    return Domain.certainlyOverlap(Old.What, A) ||
           (Old.What.Address.base() == A.Address.base() &&
            !Domain.known(A.Address - Old.What.Address));
  }

  bool reportOverlap(const PastAccess &Old, const Instruction<Word> &I,
                     const Access<Word> &A) const {
    if (!Domain.certainlyOverlap(Old.What, A))
      return false;
    const PastAccess New = pastOf(I, A, {I.On});
    if (Domain.mayHaveSameBits(Old, New))
      return false;
    if (!Domain.overlapUnbiased(Old.What, A))
      return true;

    const Buffers<StaticCore>::Entry Owner =
        A.RegionId ? Path.Machine.buffers()[A.RegionId]
                   : Buffers<StaticCore>::Entry();
    Finding F = describeHazard(
        Path.Machine.kind(),
        {Old.When.On, Old.What.Writes, Old.Where, Old.What.Name},
        {I.On, A.Writes, I.Where, A.Name}, A.Where,
        Owner.Name ? msg::Named(Owner.Name) : Message(), Owner.Route);
    // Two writes of the same bytes leave them the same in either order.
    auto IsReadOfIt = [&](const Access<Word> &Other) {
      return !Other.Writes && Domain.certainlyOverlap(A, Other);
    };
    if (Domain.IsInGuessedLoop || (Old.What.Writes && replacesBytes(I, A) &&
                                   none_of(I.operands(), IsReadOfIt) &&
                                   !(Old.PatternBytes && New.PatternBytes)))
      F.Level = Severity::Warning;
    // No flag can stand inside a vector function.
    std::optional<Flag> Missing;
    if (I.Does != Opcode::Register &&
        hasPipe(Path.Machine.kind(), Old.When.On) &&
        hasPipe(Path.Machine.kind(), I.On))
      Missing = Flag{Old.When.On, I.On, 0};
    Domain.Found.add(Path, std::move(F), Missing);
    return true;
  }

  void assumeOrder(Pipe Earlier, Pipe Later) {
    Pipes.assumeOrder(Earlier, Later);
  }

private:
  StaticCore &Domain;
  State &Path;
  PipeSet<StaticCore> &Pipes;
};

void StaticCore::forgetImplied(const PastAccess &New,
                               std::vector<const PastAccess *> &Past) const {
  erase_if(Past, [&](const PastAccess *Old) {
    const bool IsAlike = Old->When.On == New.When.On &&
                         Old->What.Writes == New.What.Writes &&
                         Old->What.IsTensor == New.What.IsTensor;
    const bool Overwrites = New.What.Writes && !(Old->IsAtomic && New.IsAtomic);
    return (IsAlike || (Overwrites && !mayHaveSameBits(*Old, New))) &&
           certainlyOverlap(Old->What, New.What) && covers(New.What, Old->What);
  });
}

void StaticCore::prove(const PastAccess &New,
                       ArrayRef<const PastAccess *> Past) {
  const Access<Word> &A = New.What;
  Proof &P = (*Proofs)[New.Where];
  const Buffers<StaticCore> &OnChip = Current->Machine.buffers();
  bool IsGlobal = A.Where == Memory::GM;
  Region<Word> Owner = A.RegionId
                           ? Region<Word>(OnChip[A.RegionId])
                           : Region<Word>{{}, Word(Target.capacity(A.Where))};
  Word Offset = A.Address - Owner.Begin;

  // Only the host knows its allocations, and no one the iterations not
  // followed.
  bool IsExact = !IsInOpenLoop && !IsGlobal && !A.Bytes.Mask.isUnknown();
  P.IsAligned &= IsExact && (New.When.On == Pipe::S || Current->VectorDepth ||
                             remainder(A.Address, infoOf(A.Where).Alignment));
  P.IsInBounds &=
      IsExact && least(Offset) >= 0 &&
      relaxedBoundsOf(Offset + A.Bytes.span() - Owner.Bytes).Max <= 0 &&
      relaxedBoundsOf(A.Bytes.span() - A.Extent).Max <= 0;
  P.IsOrdered &=
      !IsInOpenLoop && !A.Bytes.Mask.isUnknown() && !Current->HasLostOrder &&
      all_of(Past, [&](const PastAccess *Old) {
        Word Distance = A.Address - Old->What.Address;
        return Old->What.Where != A.Where || (!A.Writes && !Old->What.Writes) ||
               Current->Machine.pipes()
                   .knownTo(New.When.On)
                   .covers(Old->When) ||
               least(Distance - Old->What.Bytes.span()) >= 0 ||
               greatest(Distance + A.Bytes.span()) <= 0;
      });
}

void StaticCore::execute(const Instruction<Word> &I, Stamp When) {
  checkWidening(I);
  if (IsTrial)
    return;
  History Earlier(*this);
  checkHazards(Target, Current->Machine.kind(), I, Earlier);

  SmallVector<const PastAccess *, MaxOperands> New;
  for (const Access<Word> &A : I.operands()) {
    const PastAccess &Own = Accesses.emplace_back(pastOf(I, A, When));
    if (A.Writes && A.Address.base())
      Written.insert(A.Address.base());
    if (A.Writes)
      Current->Elements.overwrite(A, Current->Assumed);
    std::vector<const PastAccess *> &Past =
        isOnChip(A.Where) ? Current->OnChipAccesses : Current->GlobalAccesses;
    forgetImplied(Own, Past);
    if (Proofs)
      prove(Own, Past);
    New.push_back(&Own);
  }
  if (Current->HasLostOrder || !Remembers)
    return;
  // An instruction does not conflict with itself, so these come only now.
  for (const PastAccess *Own : New) {
    bool IsOnChip = isOnChip(Own->What.Where);
    std::vector<const PastAccess *> &Past =
        IsOnChip ? Current->OnChipAccesses : Current->GlobalAccesses;
    auto IsElement = [](const PastAccess *A) { return A->IsElement; };
    if (Own->IsElement && count_if(Past, IsElement) >= MaxElementAccesses)
      Past.erase(find_if(Past, IsElement));
    else if (Past.size() >= (IsOnChip ? MaxOnChipAccesses : MaxGlobalAccesses))
      Past.erase(Past.begin());
    Past.push_back(Own);
  }
}

void StaticCore::retireAccesses() {
  const PipeSet<StaticCore> &Pipes = Current->Machine.pipes();
  if (Pipes.isStalled())
    return;
  for (std::vector<const PastAccess *> *Past :
       {&Current->OnChipAccesses, &Current->GlobalAccesses})
    erase_if(*Past, [&](const PastAccess *A) {
      return Pipes.knownTo(Pipe::S).covers(A->When);
    });
}
