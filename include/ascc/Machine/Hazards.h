//===- Hazards.h - When two accesses of a core conflict ---------*- C++ -*-===//

#ifndef ASCC_MACHINE_HAZARDS_H
#define ASCC_MACHINE_HAZARDS_H

#include "ascc/Machine/Instruction.h"

namespace ascc {

/// The low Bytes bytes of a value, repeated over a word.
uint64_t tile(uint64_t Value, int64_t Bytes);

/// Whether an operand is written without regard to what it held.
template <typename Word>
bool replacesBytes(const Instruction<Word> &I, const Access<Word> &A) {
  const bool IsOnPipeM = I.On == Pipe::M; // a product may add to its sums
  return A.Writes && !IsOnPipeM && I.Atomic == abi::AtomicFunction::None &&
         (I.Does != Opcode::Vector ||
          infoOf(I.Function).Is != ElementwiseOpInfo::ReadsDst);
}

/// One of the two accesses of a 'pipe-hazard' report.
struct Accessor {
  Pipe On;
  bool Writes;
  const Site *Where;
  /// The name of the API's parameter; null for the staging area of Fill.
  const char *Name;
};

/// Subject names what both touch, as in "'weights'"; it may be empty. Route is
/// that of the queue which those bytes belong to.
Finding describeHazard(const Accessor &Earlier, const Accessor &Later,
                       Memory Where, Message Subject,
                       const std::optional<QueueRoute> &Route = {});

} // namespace ascc

#endif // ASCC_MACHINE_HAZARDS_H
