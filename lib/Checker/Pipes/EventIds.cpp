//===- EventIds.cpp - Event ids under the wrong type ----------------------===//

#include "ascc/Checker/Pipes/PipeChecks.h"
#include "ascc/Findings/Messages/FlagPairing.h"

using namespace ascc;
using checker::ObservedCore;
using checker::Observer;

namespace {

/// An event id is a plain number, so nothing ties it to the event that it was
/// asked for. It counts as misused if that event never sets it, while another
/// event, which was never given it, does.
class EventIdCheck final : public Observer {
public:
  explicit EventIdCheck(ObservedCore &Core) : Core(Core) {}

  void handOut(Flag F, const Site *Where) override;
  void synchronise(const checker::Instruction &I) override;
  void endBlock() override;

private:
  struct Use {
    Flag Which;
    const Site *HandedOut = nullptr, *FirstSet = nullptr;
  };
  Use &useOf(Flag F);

  ObservedCore &Core;
  /// In the order of their first mention.
  std::vector<Use> All;
};

} // namespace

std::unique_ptr<Observer> checker::makeEventIdCheck(InstrumentedCore &Core) {
  return std::make_unique<EventIdCheck>(Core);
}

auto EventIdCheck::useOf(Flag F) -> Use & {
  for (Use &U : All)
    if (U.Which == F)
      return U;
  return All.emplace_back(Use{F});
}

void EventIdCheck::handOut(Flag F, const Site *Where) {
  useOf(F).HandedOut = Where;
}

void EventIdCheck::synchronise(const checker::Instruction &I) {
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
