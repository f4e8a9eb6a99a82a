//===- SprOperations.h - CTRL, AR and DEQSCALE ------------------*- C++ -*-===//

#ifndef ASCC_MACHINE_SPROPERATIONS_H
#define ASCC_MACHINE_SPROPERATIONS_H

#include "ascc/Machine/MaskOperations.h"

namespace ascc {

template <typename Domain>
auto Core<Domain>::run(const abi::SetScale<Word> &Op, const Site *Where)
    -> Word {
  State.Scale = Op;
  // The caller has just written the table, element by element.
  if (Op.Is == abi::ScaleKind::Table && hasPipe(Kind, Pipe::V))
    Pipes.order(Pipe::S, Pipe::V, Where);
  return {};
}

template <typename Domain>
auto Core<Domain>::run(const abi::ReadSpr<Word> &Op, const Site *) -> Word {
  using C = ControlRegister;
  if (Op.Which == abi::Spr::Address)
    return Word(AddressRegister);
  uint64_t Bits =
      C::CounterMode.put(Control.read(), State.Mask.IsCounter == true);
  if (State.Atomic == abi::AtomicFunction::None)
    return Word(int64_t(C::AtomicType.put(Bits, 0)));
  Bits = C::AtomicFunction.put(Bits, uint64_t(State.Atomic) - 1);
  const ElementType *Type = std::find(
      std::begin(C::AtomicTypes), std::end(C::AtomicTypes), State.AtomicType);
  return Word(int64_t(C::AtomicType.put(Bits, Type - C::AtomicTypes)));
}

template <typename Domain>
auto Core<Domain>::run(const abi::WriteSpr<Word> &Op, const Site *Where)
    -> Word {
  using C = ControlRegister;
  const BitField Field{Op.First, Op.Last};
  if (Op.Last - Op.First < 63 &&
      !checkRange(Op.Value, 0, int64_t(Field.of(~uint64_t{0})), "'value'",
                  Where))
    return {};
  const std::optional<int64_t> Value = D->known(Op.Value);
  if (Op.Which == abi::Spr::Address) {
    AddressRegister = int64_t(Field.put(AddressRegister, Value.value_or(0)));
    return {};
  }
  if (!Value) {
    if (Field.meets(C::CounterMode))
      State.Mask.IsCounter.reset();
    else if (Field.meets(C::AtomicType))
      D->loseTrack("the atomic mode");
    return {};
  }

  const Word Old = run(abi::ReadSpr<Word>{Op.Which}, Where);
  Control.write({0, 63}, D->constantPart(Old));
  Control.write(Field, *Value);
  const uint64_t Bits = Control.read();
  if (Field.meets(C::CounterMode))
    run(abi::SetMaskMode<Word>{int64_t(C::CounterMode.of(Bits))}, Where);
  const ElementType Type = C::AtomicTypes[C::AtomicType.of(Bits)];
  const uint64_t Function = C::AtomicFunction.of(Bits);
  const bool IsAtomic = Type != ElementType::None && Function < 3;
  State.Atomic = abi::AtomicFunction(IsAtomic ? Function + 1 : 0);
  if (IsAtomic)
    State.AtomicType = Type;
  if (Field.meets(C::AtomicType))
    Modes.set(CoreMode::Atomic, IsAtomic ? Where : nullptr);
  return {};
}

} // namespace ascc

#endif // ASCC_MACHINE_SPROPERATIONS_H
