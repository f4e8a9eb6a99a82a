//===- Sprs.h - Special-purpose registers and settings ----------*- C++ -*-===//

#ifndef ASCC_MACHINE_OPS_SCALAR_SPRS_H
#define ASCC_MACHINE_OPS_SCALAR_SPRS_H

#include "ascc/Machine/OpHelpers.h"
#include "ascc/Machine/Ops/Vector/Masks.h"

namespace ascc {

template <typename Domain, typename Word>
Word run(OpContext<Domain> &C, const abi::UseSetting<Word> &Op) {
  Word &Value = C.State.Settings.at(Op.Which, Op.Instance);
  return Op.Writes ? Value = Op.Value : Value;
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::SetAtomic<Word> &Op) {
  if (Op.Function != abi::AtomicFunction::Unchanged) {
    C.Spr.Atomic = Op.Function;
    C.State.Modes.set(CoreMode::Atomic, Op.Function == abi::AtomicFunction::None
                                            ? nullptr
                                            : C.Where);
  }
  if (Op.Type != ElementType::None)
    C.Spr.AtomicType = Op.Type;
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::SetScale<Word> &Op) {
  C.Spr.Scale = Op;
  // The caller has just written the table, element by element.
  if (Op.Is == abi::ScaleKind::Table && hasPipe(C.Kind, Pipe::V))
    C.Pipes.order(Pipe::S, Pipe::V, C.Where);
}

template <typename Domain, typename Word>
Word run(OpContext<Domain> &C, const abi::ReadSpr<Word> &Op) {
  using Ctrl = ControlRegister;
  if (Op.Which == abi::Spr::Address)
    return Word(C.State.AddressRegister);
  uint64_t Bits = Ctrl::CounterMode.put(C.State.Control.read(),
                                        C.Spr.Mask.IsCounter == true);
  if (C.Spr.Atomic == abi::AtomicFunction::None)
    return Word(int64_t(Ctrl::AtomicType.put(Bits, 0)));
  Bits = Ctrl::AtomicFunction.put(Bits, uint64_t(C.Spr.Atomic) - 1);
  const ElementType *Type =
      std::find(std::begin(Ctrl::AtomicTypes), std::end(Ctrl::AtomicTypes),
                C.Spr.AtomicType);
  return Word(int64_t(Ctrl::AtomicType.put(Bits, Type - Ctrl::AtomicTypes)));
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::WriteSpr<Word> &Op) {
  using Ctrl = ControlRegister;
  const BitField Field{Op.First, Op.Last};
  if (Op.Last - Op.First < 63 &&
      !C.checkRange(Op.Value, 0, int64_t(Field.of(~uint64_t{0})), "'value'"))
    return;
  const std::optional<int64_t> Value = C.D.known(Op.Value);
  if (Op.Which == abi::Spr::Address) {
    C.State.AddressRegister =
        int64_t(Field.put(C.State.AddressRegister, Value.value_or(0)));
    return;
  }
  if (!Value) {
    if (Field.meets(Ctrl::CounterMode))
      C.Spr.Mask.IsCounter.reset();
    else if (Field.meets(Ctrl::AtomicType))
      C.D.loseTrack("the atomic mode");
    return;
  }

  const Word Old = run(C, abi::ReadSpr<Word>{Op.Which});
  C.State.Control.write({0, 63}, C.D.constantPart(Old));
  C.State.Control.write(Field, *Value);
  const uint64_t Bits = C.State.Control.read();
  if (Field.meets(Ctrl::CounterMode))
    run(C, abi::SetMaskMode<Word>{int64_t(Ctrl::CounterMode.of(Bits))});
  const ElementType Type = Ctrl::AtomicTypes[Ctrl::AtomicType.of(Bits)];
  const uint64_t Function = Ctrl::AtomicFunction.of(Bits);
  const bool IsAtomic = Type != ElementType::None && Function < 3;
  C.Spr.Atomic = abi::AtomicFunction(IsAtomic ? Function + 1 : 0);
  if (IsAtomic)
    C.Spr.AtomicType = Type;
  if (Field.meets(Ctrl::AtomicType))
    C.State.Modes.set(CoreMode::Atomic, IsAtomic ? C.Where : nullptr);
}

} // namespace ascc

#endif // ASCC_MACHINE_OPS_SCALAR_SPRS_H
