//===- CoreOrder.h - What a core knows of the others ------------*- C++ -*-===//
//
// A vector clock over the cores, which counts their sends. It depends only on
// which send each receive is paired with, and not on which core was faster.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_CHECKER_COREORDER_H
#define ASCC_CHECKER_COREORDER_H

#include "ascc/Machine/Ordering.h"

namespace ascc::checker {

/// For each core of a launch, how many of its sends are known to have happened.
using News = std::vector<uint32_t>;

void join(News &Into, const News &More);

class CoreOrder {
public:
  /// Self is the core's position in the launch.
  explicit CoreOrder(size_t Self) : Self(Self) {}
  size_t self() const { return Self; }

  /// Vouches for the work in a clock, and returns what the receivers learn.
  News send(const Clock &Ended);
  /// Returns the work of this core that the senders had heard of.
  const Clock &receive(const News &Told);

  size_t numSends() const { return Sent.size() - 1; }
  size_t numReceives() const { return Heard.size() - 1; }
  /// The work that the first so many sends vouch for.
  const Clock &vouchedBy(uint32_t Sends) const { return Sent[Sends]; }
  /// The first send that vouches for an instruction; past the last if none
  /// does.
  uint32_t firstSendAfter(Stamp When) const;
  /// The sends of a core that this one knew of after so many receives.
  uint32_t heardOf(size_t Core, uint64_t Receives) const {
    return Core < Heard[Receives].size() ? Heard[Receives][Core] : 0;
  }

private:
  size_t Self;
  /// Each entry includes those before it; the first stands for none.
  std::vector<Clock> Sent = {Clock()};
  std::vector<News> Heard = {News()};
};

} // namespace ascc::checker

#endif // ASCC_CHECKER_COREORDER_H
