//===- CrossLaneUnit.h - Running cross-lane instructions --------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_UNITS_CROSSLANE_CROSSLANEUNIT_H
#define ASCC_LIB_RUNTIME_UNITS_CROSSLANE_CROSSLANEUNIT_H

#include "CrossLaneTask.h"

namespace ascc::runtime {

inline bool intersect(const Access<int64_t> &A, const Access<int64_t> &B) {
  return A.Address < B.Address + B.Bytes.span() &&
         B.Address < A.Address + A.Bytes.span();
}

/// Runs one instruction at a time: begin, then run.
class CrossLaneUnit {
public:
  explicit CrossLaneUnit(const NpuTarget &Target) : Target(Target) {}

  /// The next instruction is about to run, on this UB.
  void begin(char *Memory) {
    UB = Memory;
    IsTraced = false;
  }

  const std::vector<Flow> &flowsOf(const Instruction<int64_t> &I);
  /// The data that flowsOf has found to be no valid address, if any.
  std::optional<Finding> takeFault() {
    return std::exchange(Fault, std::nullopt);
  }

  void run(const Instruction<int64_t> &I);

  int64_t result(abi::Result Which) { return Registers[Which]; }

private:
  CrossLaneTask taskOf(const Instruction<int64_t> &I);

  void moveBytes(const Instruction<int64_t> &I);

  const NpuTarget &Target;
  char *UB = nullptr;
  VectorRegisters Registers;
  std::vector<Flow> Flows;
  bool IsTraced = false;
  std::optional<Finding> Fault;
};

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_UNITS_CROSSLANE_CROSSLANEUNIT_H
