//===- Routes.cpp - Which pipe moves data where ---------------------------===//

#include "ascc/Machine/Routes.h"

using namespace ascc;

std::optional<QueueRoute> ascc::findQueueRoute(const NpuTarget &Target,
                                               Place From, Place To) {
  using P = Place;
  struct Row {
    Place From, To;
    QueueRoute Route;
  };
  static constexpr Row Rows[] = {
      {P::GM, P::VecIn, {P::VecIn, Pipe::MTE2, Pipe::V}},
      {P::VecOut, P::GM, {P::VecOut, Pipe::V, Pipe::MTE3}},
      {P::VecIn, P::VecOut, {P::VecIn, Pipe::MTE2, Pipe::MTE3}},
      {P::VecCalc, P::VecCalc, {P::VecCalc, Pipe::V, Pipe::V}},
      {P::GM, P::VecOut, {P::VecOut, Pipe::MTE2, Pipe::V}},
      {P::VecIn, P::GM, {P::VecIn, Pipe::V, Pipe::MTE3}},
      {P::GM, P::A1, {P::A1, Pipe::MTE2, Pipe::MTE1}},
      {P::GM, P::B1, {P::B1, Pipe::MTE2, Pipe::MTE1}},
      {P::GM, P::C1, {P::C1, Pipe::MTE2, Pipe::MTE1}},
      {P::A1, P::A2, {P::A2, Pipe::MTE1, Pipe::M}},
      {P::B1, P::B2, {P::B2, Pipe::MTE1, Pipe::M}},
      {P::C1, P::C2, {P::C2, Pipe::MTE1, Pipe::M}},
      {P::C1, P::C2Pipe2GM, {P::C2Pipe2GM, Pipe::FIX, Pipe::FIX}},
      {P::CO1, P::CO2, {P::CO1, Pipe::M, Pipe::FIX}},
      {P::CO2, P::GM, {P::CO2, Pipe::V, Pipe::MTE3}},
      {P::CO2, P::VecIn, {P::VecIn, Pipe::FIX, Pipe::V}},
      {P::GM, P::TSCM, {P::TSCM, Pipe::MTE2, Pipe::MTE1}},
      {P::VecIn, P::TSCM, {P::TSCM, Pipe::MTE3, Pipe::MTE1}},
      {P::VecOut, P::TSCM, {P::TSCM, Pipe::MTE3, Pipe::MTE1}},
      {P::VecOut, P::A1, {P::A1, Pipe::MTE3, Pipe::MTE1}},
      {P::VecOut, P::B1, {P::B1, Pipe::MTE3, Pipe::MTE1}},
      {P::VecOut, P::C1, {P::C1, Pipe::MTE3, Pipe::MTE1}},
  };
  for (Row R : Rows) {
    if (R.From != From || R.To != To)
      continue;
    // Without a Fixpipe, the vector unit empties L0C.
    for (Pipe *End : {&R.Route.Producer, &R.Route.Consumer})
      if (*End == Pipe::FIX && Target.capacity(Memory::FB) == 0)
        *End = Pipe::V;
    return R.Route;
  }
  return std::nullopt;
}

std::optional<Pipe> ascc::findCopyPipe(Memory From, Memory To) {
  if (From == Memory::GM && (To == Memory::UB || To == Memory::L1))
    return Pipe::MTE2;
  if (To == Memory::GM && (From == Memory::UB || From == Memory::L1))
    return Pipe::MTE3;
  if (From == Memory::UB && To == Memory::UB)
    return Pipe::V;
  return std::nullopt;
}
