//===- EventIds.h - Event ids under the wrong type --------------*- C++ -*-===//

#ifndef ASCC_CHECKER_EVENTIDS_H
#define ASCC_CHECKER_EVENTIDS_H

#include "ascc/Checker/Observer.h"

namespace ascc::checker {

/// An event id is a plain number, so nothing ties it to the event that it was
/// asked for. It counts as misused if that event never sets it, while another
/// event, which was never given it, does.
class EventIdCheck final : public Observer {
public:
  explicit EventIdCheck(ObservedCore &Core) : Core(Core) {}

  void handOut(Flag F, const Site *Where) override;
  void synchronise(const Instruction &I) override;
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

} // namespace ascc::checker

#endif // ASCC_CHECKER_EVENTIDS_H
