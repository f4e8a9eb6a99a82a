//===- Instruction.h - What goes into a pipe --------------------*- C++ -*-===//
//
// A Core turns each operation into instructions. An instruction states every
// byte that it touches, so its observers need not know what it computes.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_MACHINE_INSTRUCTION_H
#define ASCC_MACHINE_INSTRUCTION_H

#include "ascc/Machine/Finding.h"
#include "ascc/Machine/Ordering.h"

namespace ascc {

/// A variable, a buffer or an allocation: what an access has to stay inside.
template <typename Word> struct Region {
  Word Begin{}, Bytes{};
  /// Null for a buffer or an allocation.
  const char *Name = nullptr;
  const Site *Origin = nullptr;
};

/// Runs runs of RunBytes bytes, Stride bytes from start to start.
template <typename Word> struct Shape {
  Word Runs{}, RunBytes{}, Stride{};

  static Shape contiguous(Word Bytes) { return {Word(1), Bytes, Bytes}; }
  /// From the first byte to the last.
  Word span() const { return (Runs - Word(1)) * Stride + RunBytes; }
};

template <typename Word> struct Access {
  Memory Where = Memory::Private;
  ElementType Type = ElementType::None;
  bool Writes = false;
  bool IsTensor = false;
  /// The variable or buffer of an on-chip access, or 0.
  uint32_t RegionId = 0;
  /// The name of the API's parameter; null for the staging area of Fill.
  const char *Role = nullptr;
  /// A host address in global memory, else an offset.
  Word Address{};
  Shape<Word> Bytes;
};

enum class Opcode : uint8_t {
  /// Operands[1] to Operands[0], combined by Atomic.
  Copy,
  /// Tiles Operands[0] with the ScalarBytes low bytes of Scalar.
  Fill,
  /// Operands[0] = Function(the other operands, Scalar).
  Vector,
  /// An access that the kernel makes itself, on the scalar pipe.
  Scalar,
  /// Runs the oldest vector function that has not run yet.
  Call,
  Set,
  Wait,
  Barrier,
};

/// Identifies a one-bit flag of a core.
struct Flag {
  Pipe From = Pipe::S, To = Pipe::S;
  /// An event id if not negative; else a flag of the queues or of an API, which
  /// takes none of the kernel's ids.
  int64_t Id = 0;

  bool isInternal() const { return Id < 0; }
  bool operator==(const Flag &Other) const {
    return From == Other.From && To == Other.To && Id == Other.Id;
  }
  /// "MTE2_V".
  std::string event() const { return concat(nameOf(From), "_", nameOf(To)); }
  std::string describe() const { return concat("flag ", event(), " id ", Id); }
};

template <typename Word> struct Instruction {
  Opcode Does = Opcode::Barrier;
  Pipe On = Pipe::S;
  const Site *Where = nullptr;

  uint8_t NumOperands = 0;
  std::array<Access<Word>, 3> Operands = {};

  Word Scalar{};
  int64_t ScalarBytes = 0;
  abi::VectorFunction Function = abi::VectorFunction::Duplicate;
  abi::AtomicFunction Atomic = abi::AtomicFunction::None;
  ElementType AtomicType = ElementType::None;
  Flag Signal;

  void add(const Access<Word> &Operand) { Operands[NumOperands++] = Operand; }
};

} // namespace ascc

#endif // ASCC_MACHINE_INSTRUCTION_H
