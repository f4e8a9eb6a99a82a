//===- CoreOrder.cpp - What a core knows of the others --------------------===//

#include "ascc/Checker/Cores/CoreOrder.h"
#include <numeric>

using namespace ascc;
using namespace ascc::checker;

/// Blocks run on a core in order, so a later one vouches for all before it.
static uint64_t timeOf(int64_t Block, uint64_t Count) {
  return uint64_t(Block + 1) << 32 | std::min<uint64_t>(Count, UINT32_MAX);
}

template <typename T>
static void keepGreater(std::vector<T> &Into, const std::vector<T> &More) {
  Into.resize(std::max(Into.size(), More.size()));
  for (size_t N = 0; N < More.size(); ++N)
    Into[N] = std::max(Into[N], More[N]);
}

void CoreClock::join(const CoreClock &More) {
  keepGreater(Sends, More.Sends);
  keepGreater(Ended, More.Ended);
}

uint64_t CoreClock::amount() const {
  return std::accumulate(Sends.begin(), Sends.end(), uint64_t{0}) +
         std::accumulate(Ended.begin(), Ended.end(), uint64_t{0});
}

bool Event::isKnownTo(const CoreClock &Known) const {
  const size_t Own = Core * NumPipes + size_t(When.On);
  return Send <= Known.sendsOf(Core) ||
         (Own < Known.Ended.size() &&
          timeOf(Block, When.Count) <= Known.Ended[Own]);
}

void CoreOrder::beginBlock() {
  if (FirstOfBlock != lastPosition())
    Heard.emplace_back();
  FirstOfBlock = lastPosition();
}

CoreClock CoreOrder::send(const Clock &Ended) {
  Sent.push_back(Ended);
  CoreClock Told = Heard[positionOf(Ended)];
  Told.Sends.resize(std::max(Told.Sends.size(), Self + 1));
  Told.Sends[Self] = uint32_t(numSends());
  return Told;
}

const Clock &CoreOrder::receive(const CoreClock &Told) {
  CoreClock Known = heard();
  Known.join(Told);
  Heard.push_back(std::move(Known));
  return Sent[Told.sendsOf(Self)];
}

CoreClock CoreOrder::tell(int64_t Block, const Clock &Ended) const {
  CoreClock Told = Heard[Ended.Heard];
  Told.Ended.resize(std::max(Told.Ended.size(), (Self + 1) * NumPipes));
  for (size_t P = 0; P < NumPipes; ++P)
    Told.Ended[Self * NumPipes + P] = timeOf(Block, Ended[Pipe(P)]);
  return Told;
}

bool CoreOrder::isNew(const CoreClock &Told, int64_t Block) const {
  const std::vector<uint64_t> &Known = heard().Ended;
  for (size_t N = 0; N < Told.Ended.size(); ++N) {
    const bool IsOwn =
        N / NumPipes == Self && Told.Ended[N] >= timeOf(Block, 0);
    if (!IsOwn && Told.Ended[N] > (N < Known.size() ? Known[N] : 0))
      return true;
  }
  for (size_t Core = 0; Core < Told.Sends.size(); ++Core)
    if (Told.Sends[Core] > heard().sendsOf(Core))
      return true;
  return false;
}

Event CoreOrder::eventOf(int64_t Block, Stamp When) const {
  auto First =
      std::partition_point(Sent.begin() + 1, Sent.end(),
                           [&](const Clock &C) { return !C.covers(When); });
  return {Self, Block, When, uint32_t(First - Sent.begin())};
}
