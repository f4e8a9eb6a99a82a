//===- CrossLaneTask.h - A cross-lane instruction at work -------*- C++ -*-===//
//
// To trace an instruction is to list its flows, without changing any memory.

//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LIB_RUNTIME_UNITS_CROSSLANE_CROSSLANETASK_H
#define ASCC_LIB_RUNTIME_UNITS_CROSSLANE_CROSSLANETASK_H

#include "RepeatView.h"
#include "ascc/Machine/CrossLane.h"

namespace ascc::runtime {

struct VectorRegisters {
  std::array<char, CompareRegisterBytes> Compare = {};
  std::array<int64_t, 4> Results = {};

  int64_t &operator[](abi::Result Which) { return Results[size_t(Which)]; }
};

struct CrossLaneTask {
  const Instruction<int64_t> &I;
  char *UB;
  int64_t Capacity;
  const Product &Chip;
  VectorRegisters &Registers;
  std::vector<Flow> &Flows;
  /// Data that tracing has found to be no valid address.
  std::optional<Finding> Fault;

  const CrossLaneWork &work() const { return *I.Work; }
  bool has(Role Is) const { return I.find(Is); }
  const Access<int64_t> &operator[](Role Is) const { return I[Is]; }
  const Access<int64_t> &dst() const { return I.dst(); }
  const Access<int64_t> &src() const { return I.src(); }

  void copy(int64_t To, Role Source, int64_t From, int64_t Bytes,
            int64_t Repeat = 0) {
    flow(Flow::Copies, To, Bytes, Source, From, Bytes, Repeat);
  }
  void clear(int64_t To, int64_t Bytes, int64_t Repeat = 0) {
    flow(Flow::Copies, To, Bytes, Role::Dst, 0, 0, Repeat);
  }
  void flow(Flow::Kind Is, int64_t To, int64_t ToBytes, Role Source,
            int64_t From, int64_t FromBytes, int64_t Repeat = 0) {
    Flows.push_back({To, From, int32_t(ToBytes), int32_t(FromBytes), Source, Is,
                     uint32_t(Repeat)});
  }

  /// Blames element N of an operand for its value.
  template <size_t NumFields, typename... Values>
  void fail(const FaultKind<NumFields> &Row, Role Is, int64_t N,
            const Values &...Rest) {
    if (!Fault)
      Fault = Finding{I.Where, Row(N, ApiParameter{I[Is].Name}, Rest...)};
  }
};

// An operation that computes is traced only if a check asks for it. The flows
// of one that only moves bytes say all that it does, so it has no 'compute'.
#define OPERATION(...)
#define CROSS_LANE_OPERATION(Name, ...)                                        \
  void trace(const abi::Name<int64_t> &Op, CrossLaneTask &T);                  \
  void compute(const abi::Name<int64_t> &Op, CrossLaneTask &T);
#include "ascc/ABI/Operations.def"

inline bool bitAt(const char *Bits, int64_t N) {
  return uint8_t(Bits[N / 8]) >> N % 8 & 1;
}

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_UNITS_CROSSLANE_CROSSLANETASK_H
