//===- Accesses.h - The scalar unit's own accesses --------------*- C++ -*-===//

#ifndef ASCC_MACHINE_OPS_SCALAR_ACCESSES_H
#define ASCC_MACHINE_OPS_SCALAR_ACCESSES_H

#include "ascc/Findings/Messages/ScalarAccess.h"
#include "ascc/Machine/OpHelpers.h"

namespace ascc {

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::ScalarAccess<Word> &Op) {
  Instruction<Word> I = C.instruction(Opcode::Scalar, Pipe::S);
  int64_t Bytes = infoOf(Op.Element.Type).Bytes;
  if (!Domain::IsStatic && Op.Writes && !Op.IsReference &&
      C.Check.memoryOf(Op.Element) == Memory::GM) {
    I.Scalar = Op.Value;
    I.ScalarBytes = Bytes;
  }
  if (C.Check.isIn(Op.Element, {Memory::UB, Memory::GM}, msg::NoScalarAccess) &&
      C.Check.add(I, Op.Element,
                  {roleOfAccess(Op.Writes),
                   Shape<Word>::contiguous(Word(Bytes)), Bytes}))
    C.Pipes.issue(I);
  else if (hasMemory(C.Kind, C.Check.memoryOf(Op.Element)))
    C.D.stop(); // the kernel is about to make the access itself
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::ReadTiling<Word> &Op) {
  Instruction<Word> I = C.instruction(Opcode::Scalar, Pipe::S);
  if (!C.Check.add(I, Op.Data,
                   {Role::Src, Shape<Word>::contiguous(Op.Bytes), 1}))
    C.D.stop(); // the kernel is about to make the access itself
  else if (!Domain::IsStatic)
    C.Pipes.issue(I);
}

template <typename Domain, typename Word>
Word run(OpContext<Domain> &C, const abi::Dump<Word> &Op) {
  // A vector function cannot wait for the pipe that it is running on.
  if (!C.D.isInVectorCode())
    C.Pipes.drain();
  const Word Bytes = Op.Count * Word(infoOf(Op.Src.Type).Bytes);
  const std::optional<Access<Word>> Src =
      C.Check.hasAddress(Op.Src)
          ? C.Check.admit(Op.Src, {Role::Src, Shape<Word>::contiguous(Bytes)})
          : std::nullopt;
  if constexpr (!Domain::IsStatic)
    return Src && !C.D.dump(Op, *Src);
  return {};
}

template <typename Domain, typename Word>
Word run(OpContext<Domain> &C, const abi::UncachedAccess<Word> &Op) {
  Instruction<Word> I = C.instruction(Opcode::Scalar, Pipe::S);
  I.Path = ScalarPath::Uncached;
  const bool Writes = Op.Function != abi::ScalarFunction::Load;
  if (Writes)
    I.Atomic = abi::AtomicFunction::Add;
  const Word Bytes(infoOf(Op.Element.Type).Bytes);
  if (!C.Check.add(I, Op.Element,
                   {roleOfAccess(Writes), Shape<Word>::contiguous(Bytes)})) {
    C.D.stop(); // there is no value to go on with
    return {};
  }
  C.Pipes.issue(I);
  return C.D.update(Op);
}

} // namespace ascc

#endif // ASCC_MACHINE_OPS_SCALAR_ACCESSES_H
