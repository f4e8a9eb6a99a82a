//===- Ordering.h - Which work of a core is known to be over ----*- C++ -*-===//
//
// The pipes of a core run concurrently, and within a pipe instructions start in
// order but need not end in order. A vector clock says, for each pipe, how many
// of its instructions are known to have ended. This is tracked apart from
// execution, so a missing flag shows even where the result came out right.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_MACHINE_ORDERING_H
#define ASCC_MACHINE_ORDERING_H

#include "ascc/Target/Target.h"
#include <algorithm>

namespace ascc {

/// Names an instruction: the Count-th of its pipe, from 1.
struct Stamp {
  Pipe On = Pipe::S;
  uint64_t Count = 0;
};

struct Clock {
  std::array<uint64_t, NumPipes> Ended = {};
  /// How many of the core's waits for other cores are known to be over.
  uint64_t Heard = 0;

  uint64_t &operator[](Pipe P) { return Ended[size_t(P)]; }
  uint64_t operator[](Pipe P) const { return Ended[size_t(P)]; }
  bool covers(Stamp S) const { return (*this)[S.On] >= S.Count; }

  void join(const Clock &Other) {
    for (size_t P = 0; P < NumPipes; ++P)
      Ended[P] = std::max(Ended[P], Other.Ended[P]);
    Heard = std::max(Heard, Other.Heard);
  }
};

} // namespace ascc

#endif // ASCC_MACHINE_ORDERING_H
