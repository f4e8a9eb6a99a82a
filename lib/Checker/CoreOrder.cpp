//===- CoreOrder.cpp - What a core knows of the others --------------------===//

#include "ascc/Checker/CoreOrder.h"

using namespace ascc;
using namespace ascc::checker;

void checker::join(News &Into, const News &More) {
  Into.resize(std::max(Into.size(), More.size()));
  for (size_t Core = 0; Core < More.size(); ++Core)
    Into[Core] = std::max(Into[Core], More[Core]);
}

News CoreOrder::send(const Clock &Ended) {
  Sent.push_back(Ended);
  News Told = Heard[Ended.Heard];
  Told.resize(std::max(Told.size(), Self + 1));
  Told[Self] = uint32_t(numSends());
  return Told;
}

const Clock &CoreOrder::receive(const News &Told) {
  News Known = Heard.back();
  join(Known, Told);
  Heard.push_back(std::move(Known));
  return Sent[Self < Told.size() ? Told[Self] : 0];
}

uint32_t CoreOrder::firstSendAfter(Stamp When) const {
  return uint32_t(
      std::partition_point(Sent.begin() + 1, Sent.end(),
                           [&](const Clock &C) { return !C.covers(When); }) -
      Sent.begin());
}
