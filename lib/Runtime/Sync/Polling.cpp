//===- Polling.cpp - Finding a core that polls in vain --------------------===//

#include "Polling.h"

using namespace ascc;
using namespace ascc::runtime;

void Polling::beginRound(const abi::WaitingLoop &L) {
  const bool IsFirst = loop() != &L;
  if (IsFirst)
    Loops.push_back(&L);
  // Without input, what it computes in UB may be what it tests.
  const bool Iterates = std::exchange(HasComputed, false) && !Reads;
  if (IsFirst || !L.IsEndless || Iterates || Reads != LastReads)
    noteWork();
  else
    ++IdleRounds;
  LastReads = std::exchange(Reads, 0);
}

void Polling::leave(const abi::WaitingLoop &L) {
  const auto Own = std::find(Loops.begin(), Loops.end(), &L);
  if (Own == Loops.end())
    return;
  Loops.erase(Own, Loops.end());
  noteWork();
}

void Polling::note(const Instruction<int64_t> &I) {
  for (const Access<int64_t> &A : I.operands()) {
    const bool IsGlobal = A.Where == Memory::GM;
    // An atomic is work only if it changes something, which shows later.
    if (IsGlobal && (!A.Writes || I.Path == ScalarPath::Uncached))
      noteRead(A.Address);
    else if (A.Writes && (IsGlobal || I.On == Pipe::S))
      noteWork();
    else
      HasComputed |= A.Writes;
  }
}

void Polling::noteIdleThreads(uint64_t Rounds) {
  // However many threads there are, each gets a few turns.
  IdleRounds += std::min(Rounds, RoundsInVain / 4);
}
