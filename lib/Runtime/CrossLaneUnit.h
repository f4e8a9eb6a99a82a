//===- CrossLaneUnit.h - Running cross-lane instructions --------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_CROSSLANEUNIT_H
#define ASCC_LIB_RUNTIME_CROSSLANEUNIT_H

#include "CrossLaneTask.h"

namespace ascc::runtime {

class RunningCore;

/// Runs one instruction at a time: prepare, then run.
class CrossLaneUnit {
public:
  explicit CrossLaneUnit(RunningCore &Core) : Core(Core) {}

  /// Gives each operand the bytes that data chooses for it, and checks them.
  /// Returns false if the instruction must not run.
  bool prepare(Instruction<int64_t> &I);
  const std::vector<Flow> &flowsOf(const Instruction<int64_t> &I);
  void run(const Instruction<int64_t> &I);

  int64_t result(abi::Result Which) { return Registers[Which]; }

private:
  CrossLaneTask taskOf(const Instruction<int64_t> &I);
  /// Calls Each(Begin, End) for what the flows touch of an operand.
  template <typename Function> void forEachUse(Role Is, Function Each) const;
  bool resolve(Instruction<int64_t> &I, size_t Position);
  void checkSharing(const Instruction<int64_t> &I, unsigned Resolved);
  void moveBytes(const Instruction<int64_t> &I);

  RunningCore &Core;
  VectorRegisters Registers;
  std::vector<Flow> Flows;
  bool IsTraced = false;
  std::optional<Finding> Fault;
  std::array<std::vector<Piece>, MaxOperands> Pieces;
};

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_CROSSLANEUNIT_H
