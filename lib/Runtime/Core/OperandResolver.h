//===- OperandResolver.h - Operands whose bytes data chooses ----*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_CORE_OPERANDRESOLVER_H
#define ASCC_LIB_RUNTIME_CORE_OPERANDRESOLVER_H

#include "Units/CrossLane/CrossLaneUnit.h"
#include "ascc/Checker/InstrumentedCore.h"

namespace ascc::runtime {

/// Gives each operand of a cross-lane instruction the bytes that data chooses
/// for it, and makes the checks that had to wait for those.
class OperandResolver {
public:
  OperandResolver(checker::InstrumentedCore &Core, CrossLaneUnit &Unit)
      : Core(Core), Unit(Unit) {}

  /// Returns false if the instruction must not run.
  bool prepare(Instruction<int64_t> &I);

private:
  /// Calls Each(Begin, End) for what the flows touch of an operand.
  template <typename Function>
  void forEachUse(const Instruction<int64_t> &I, Role Is, Function Each) const;
  bool resolve(Instruction<int64_t> &I, size_t Position);
  void checkSharing(const Instruction<int64_t> &I, unsigned Resolved);
  void report(Finding F) { Core.reportAccess(std::move(F), {}); }

  checker::InstrumentedCore &Core;
  CrossLaneUnit &Unit;
  std::array<std::vector<Piece>, MaxOperands> Pieces;
};

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_CORE_OPERANDRESOLVER_H
