//===- State.cpp - One path through a kernel, so far ----------------------===//

#include "State.h"

using namespace ascc;
using namespace ascc::analysis;
using namespace llvm;

using Model = Core<StaticCore>;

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
           B.pipes().carriedBy(Raised.Which)->covers(Y.When);
  });
}

static bool hasLike(ArrayRef<const PastAccess *> List, const Model &Own,
                    const PastAccess &X, const Model &Its) {
  return any_of(List,
                [&](const PastAccess *Y) { return areAlike(X, Its, *Y, Own); });
}

bool State::isSynchronisedLike(const State &Other) const {
  return HasLostOrder == Other.HasLostOrder &&
         VectorDepth == Other.VectorDepth &&
         Machine.buffers().hasSameLayout(Other.Machine.buffers()) &&
         (HasLostOrder ||
          Machine.state().isSynchronisedLike(Other.Machine.state()));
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
  if (!Machine.state().Spr.Mask.holdsSameAs(Other.Machine.state().Spr.Mask))
    Machine.forgetMask();
  auto KeepShared = [&](auto &Own, const auto &Theirs) {
    erase_if(Own, [&](const PastAccess *X) {
      return HasLostOrder || !hasLike(Theirs, Other.Machine, *X, Machine);
    });
  };
  KeepShared(GlobalAccesses, Other.GlobalAccesses);
  if (!IsOrderedAlike)
    KeepShared(OnChipAccesses, Other.OnChipAccesses);
  erase_if(UnorderedStores, [&](const UnorderedStore &Own) {
    return !is_contained(Other.UnorderedStores, Own);
  });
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
