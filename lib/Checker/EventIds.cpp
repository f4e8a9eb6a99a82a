//===- EventIds.cpp - Event ids under the wrong type ----------------------===//

#include "ascc/Checker/EventIds.h"
#include "ascc/Findings/Messages/FlagPairing.h"

using namespace ascc::checker;

auto EventIdCheck::useOf(Flag F) -> Use & {
  for (Use &U : All)
    if (U.Which == F)
      return U;
  return All.emplace_back(Use{F});
}

void EventIdCheck::handOut(Flag F, const Site *Where) {
  useOf(F).HandedOut = Where;
}

void EventIdCheck::synchronise(const Instruction &I) {
  if (I.Does != Opcode::Set || I.Signal.isInternal())
    return;
  if (Use &U = useOf(I.Signal); !U.FirstSet)
    U.FirstSet = I.Where;
}

void EventIdCheck::endBlock() {
  for (auto Idle = All.begin(); Idle != All.end(); ++Idle) {
    if (Idle->FirstSet)
      continue;
    auto Taken = std::find_if(Idle + 1, All.end(), [&](const Use &U) {
      return !U.HandedOut && U.Which.Id == Idle->Which.Id;
    });
    if (Taken != All.end())
      Core.reportAccess(
          Finding{Taken->FirstSet, msg::IdOfOtherEvent(Taken->Which.describe(),
                                                       Idle->Which.event())}
              .note(Idle->HandedOut, msg::HandedOutHere()),
          {});
  }
  All.clear();
}
