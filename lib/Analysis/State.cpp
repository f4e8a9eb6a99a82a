//===- State.cpp - One path through a kernel, so far ----------------------===//

#include "State.h"

using namespace ascc;
using namespace ascc::analysis;
using namespace llvm;

using Model = Core<StaticCore>;

static bool haveSameQueues(const Model &A, const Model &B) {
  auto SameSlot = [](const Queue::Slot &X, const Queue::Slot &Y) {
    return X.Buffer == Y.Buffer && X.Is == Y.Is && X.Pending == Y.Pending;
  };
  const std::vector<Queue> &Own = A.queues().all();
  const std::vector<Queue> &Other = B.queues().all();
  return std::equal(Own.begin(), Own.end(), Other.begin(), Other.end(),
                    [&](const Queue &X, const Queue &Y) {
                      return X.NextSlot == Y.NextSlot && X.Order == Y.Order &&
                             X.HoldsEvents == Y.HoldsEvents &&
                             std::equal(X.Slots.begin(), X.Slots.end(),
                                        Y.Slots.begin(), Y.Slots.end(),
                                        SameSlot);
                    });
}

static bool haveSameBuffers(const Model &A, const Model &B) {
  if (A.buffers().size() != B.buffers().size() ||
      !A.buffers().firstAllocation() != !B.buffers().firstAllocation())
    return false;
  for (uint32_t Id = 1; Id <= A.buffers().size(); ++Id)
    if (A.buffers()[Id].Begin != B.buffers()[Id].Begin ||
        A.buffers()[Id].Bytes != B.buffers()[Id].Bytes)
      return false;
  return true;
}

static bool haveSameRegisters(const Model::Registers &A,
                              const Model::Registers &B) {
  auto TableOf = [](const Model::Registers &R) {
    return R.Scale.Is == abi::ScaleKind::Table ? R.Scale.Value : Term(-1);
  };
  return A.Atomic == B.Atomic && A.Events == B.Events &&
         A.PipeAddress == B.PipeAddress &&
         A.Mask.IsCounter == B.Mask.IsCounter && TableOf(A) == TableOf(B);
}

static const Clock *carriedBy(const Model &M, Flag F) {
  for (const auto &Raised : M.pipes().raisedFlags())
    if (Raised.Which == F)
      return &Raised.Carries;
  return nullptr;
}

/// Whether two accesses are to the same bytes, and the same pipes and flags
/// know of their end. The machines have to have the same flags up.
static bool areAlike(const PastAccess &X, const Model &A, const PastAccess &Y,
                     const Model &B) {
  if (X.When.On != Y.When.On || X.What.Writes != Y.What.Writes ||
      X.What.IsTensor != Y.What.IsTensor || X.IsAtomic != Y.IsAtomic ||
      !haveSameBytes(X.What, Y.What) || X.PatternBytes != Y.PatternBytes ||
      X.Pattern != Y.Pattern)
    return false;
  for (size_t P = 0; P < NumPipes; ++P)
    if (A.pipes().knownTo(Pipe(P)).covers(X.When) !=
        B.pipes().knownTo(Pipe(P)).covers(Y.When))
      return false;
  return all_of(A.pipes().raisedFlags(), [&](const auto &Raised) {
    return Raised.Carries.covers(X.When) ==
           carriedBy(B, Raised.Which)->covers(Y.When);
  });
}

static bool hasLike(ArrayRef<const PastAccess *> List, const Model &Own,
                    const PastAccess &X, const Model &Its) {
  return any_of(List,
                [&](const PastAccess *Y) { return areAlike(X, Its, *Y, Own); });
}

bool State::isSynchronisedLike(const State &Other) const {
  const Model &Theirs = Other.Machine;
  if (HasLostOrder != Other.HasLostOrder || !haveSameBuffers(Machine, Theirs))
    return false;
  if (HasLostOrder)
    return true;
  auto IsUp = [&](const auto &Raised) {
    return carriedBy(Theirs, Raised.Which);
  };
  return !Machine.pipes().isStalled() && !Theirs.pipes().isStalled() &&
         Machine.pipes().raisedFlags().size() ==
             Theirs.pipes().raisedFlags().size() &&
         all_of(Machine.pipes().raisedFlags(), IsUp) &&
         haveSameQueues(Machine, Theirs) &&
         Machine.mutexes() == Theirs.mutexes() &&
         Machine.settings() == Theirs.settings() &&
         haveSameRegisters(Machine.registers(), Theirs.registers());
}

bool State::isOrderedLike(const State &Other) const {
  if (OnChipAccesses.size() != Other.OnChipAccesses.size() ||
      !isSynchronisedLike(Other))
    return false;
  const Model &Theirs = Other.Machine;
  return all_of(reverse(zip(OnChipAccesses, Other.OnChipAccesses)),
                [&](auto Pair) {
                  auto [Own, Likely] = Pair;
                  return areAlike(*Own, Machine, *Likely, Theirs) ||
                         hasLike(Other.OnChipAccesses, Theirs, *Own, Machine);
                });
}

void State::mergeHistory(const State &Other, bool IsOrderedAlike) {
  if (!Machine.registers().Mask.holdsSameAs(Other.Machine.registers().Mask))
    Machine.forgetMask();
  auto KeepShared = [&](auto &Own, const auto &Theirs) {
    erase_if(Own, [&](const PastAccess *X) {
      return HasLostOrder || !hasLike(Theirs, Other.Machine, *X, Machine);
    });
  };
  KeepShared(GlobalAccesses, Other.GlobalAccesses);
  if (!IsOrderedAlike)
    KeepShared(OnChipAccesses, Other.OnChipAccesses);
  erase_if(OpenOperands, [&](const OpenOperand &Own) {
    return !is_contained(Other.OpenOperands, Own);
  });
  erase_if(Found,
           [&](unsigned Number) { return !is_contained(Other.Found, Number); });
  if (!HasWorked)
    FoundAtWork = Other.FoundAtWork;
  else if (Other.HasWorked)
    erase_if(FoundAtWork, [&](unsigned Number) {
      return !is_contained(Other.FoundAtWork, Number);
    });
  HasWorked |= Other.HasWorked;
  IsAmongFewer |= Other.IsAmongFewer;
  HasCounted |= Other.HasCounted;
  Visits.resize(std::max(Visits.size(), Other.Visits.size()));
  for (auto [Own, Theirs] : zip(Visits, Other.Visits))
    Own = std::max(Own, Theirs);
}
