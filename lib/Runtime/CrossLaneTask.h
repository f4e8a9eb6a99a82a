//===- CrossLaneTask.h - A cross-lane instruction at work -------*- C++ -*-===//
//
// To trace an instruction is to list its flows, without changing any memory.
// Operands are named by their slot: their place in Core's description.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LIB_RUNTIME_CROSSLANETASK_H
#define ASCC_LIB_RUNTIME_CROSSLANETASK_H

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
  bool has(size_t Slot) const { return work().Slots[Slot].Index >= 0; }
  const Access<int64_t> &operator[](size_t Slot) const {
    return I.Operands[work().Slots[Slot].Index];
  }

  void copy(int64_t To, size_t Slot, int64_t From, int64_t Bytes,
            int64_t Repeat = 0) {
    flow(Flow::Copies, To, Bytes, Slot, From, Bytes, Repeat);
  }
  void clear(int64_t To, int64_t Bytes, int64_t Repeat = 0) {
    flow(Flow::Copies, To, Bytes, 0, 0, 0, Repeat);
  }
  void flow(Flow::Kind Is, int64_t To, int64_t ToBytes, size_t Slot,
            int64_t From, int64_t FromBytes, int64_t Repeat = 0) {
    Flows.push_back({To, From, int32_t(ToBytes), int32_t(FromBytes),
                     uint8_t(work().Slots[Slot].Index), Is, uint32_t(Repeat)});
  }
  /// Blames element N of an operand for its value.
  template <size_t NumFields, typename... Values>
  void fail(const FaultKind<NumFields> &Row, size_t Slot, int64_t N,
            const Values &...Rest) {
    if (!Fault)
      Fault =
          Finding{I.Where, Row(N, ApiParameter{(*this)[Slot].Role}, Rest...)};
  }
};

// These compute their results, and are traced only if a check asks for it.
void compute(const abi::Compare<int64_t> &Op, CrossLaneTask &T);
void compute(const abi::Select<int64_t> &Op, CrossLaneTask &T);
void compute(const abi::MoveCompareBits<int64_t> &Op, CrossLaneTask &T);
void compute(const abi::Reduce<int64_t> &Op, CrossLaneTask &T);
void compute(const abi::Sequence<int64_t> &Op, CrossLaneTask &T);
void trace(const abi::Compare<int64_t> &Op, CrossLaneTask &T);
void trace(const abi::Select<int64_t> &Op, CrossLaneTask &T);
inline void trace(const abi::MoveCompareBits<int64_t> &, CrossLaneTask &) {}
void trace(const abi::Reduce<int64_t> &Op, CrossLaneTask &T);
inline void trace(const abi::Sequence<int64_t> &, CrossLaneTask &) {}

// These only move bytes, so their flows say all that they do.
void trace(const abi::Gather<int64_t> &Op, CrossLaneTask &T);
void trace(const abi::GatherMask<int64_t> &Op, CrossLaneTask &T);
void trace(const abi::Brcb<int64_t> &Op, CrossLaneTask &T);
void trace(const abi::Mirror<int64_t> &Op, CrossLaneTask &T);
void trace(const abi::Transpose<int64_t> &Op, CrossLaneTask &T);
void trace(const abi::TransposeRows<int64_t> &Op, CrossLaneTask &T);
void trace(const abi::Interleave<int64_t> &Op, CrossLaneTask &T);
void trace(const abi::MoveField<int64_t> &Op, CrossLaneTask &T);
void trace(const abi::Sort<int64_t> &Op, CrossLaneTask &T);
void trace(const abi::Merge<int64_t> &Op, CrossLaneTask &T);

inline bool bitAt(const char *Bits, int64_t N) {
  return uint8_t(Bits[N / 8]) >> N % 8 & 1;
}

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_CROSSLANETASK_H
