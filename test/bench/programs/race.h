//===- race.h - Timing a kernel against its peer ----------------*- C++ -*-===//

#ifndef ASCC_TEST_BENCH_PROGRAMS_RACE_H
#define ASCC_TEST_BENCH_PROGRAMS_RACE_H

#include <algorithm>
#include <chrono>
#include <cstdio>

template <typename Function> double secondsOf(Function Run) {
  const auto Start = std::chrono::steady_clock::now();
  Run();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - Start)
      .count();
}

template <typename Function> void printBest(Function Run) {
  double Best = 1e9;
  for (int Round = 0; Round < 15; ++Round)
    Best = std::min(Best, secondsOf(Run));
  std::printf("%f\n", Best);
}

/// Runs the two in turn, ours last, and prints each one's best time.
template <typename Ours, typename Peer> void race(Ours RunOurs, Peer RunPeer) {
  double BestOurs = 1e9, BestPeer = 1e9;
  for (int Round = 0; Round < 15; ++Round) {
    BestPeer = std::min(BestPeer, secondsOf(RunPeer));
    BestOurs = std::min(BestOurs, secondsOf(RunOurs));
  }
  std::printf("%f %f\n", BestOurs, BestPeer);
}

#endif // ASCC_TEST_BENCH_PROGRAMS_RACE_H
