//===- ControlRegister.h - The bits of CTRL ---------------------*- C++ -*-===//

#ifndef ASCC_MACHINE_CONTROLREGISTER_H
#define ASCC_MACHINE_CONTROLREGISTER_H

#include "ascc/Machine/ElementwiseOps.h"
#include "ascc/Target/Target.h"

namespace ascc {

/// Bits First to Last of a register.
struct BitField {
  int64_t First, Last;

  constexpr uint64_t mask() const {
    return ~uint64_t{0} >> (63 - Last + First) << First;
  }
  constexpr uint64_t of(uint64_t Bits) const {
    return (Bits & mask()) >> First;
  }
  constexpr uint64_t put(uint64_t Bits, uint64_t Value) const {
    return (Bits & ~mask()) | (Value << First & mask());
  }
  constexpr bool meets(BitField Other) const { return mask() & Other.mask(); }
};

class ControlRegister {
public:
  // These three are views of state that a Core keeps in other forms.
  static constexpr BitField AtomicType{6, 8}, AtomicFunction{9, 10},
      CounterMode{56, 56};
  /// By the value of AtomicType.
  static constexpr ElementType AtomicTypes[] = {
      ElementType::None, ElementType::F32, ElementType::F16,
      ElementType::I16,  ElementType::I32, ElementType::I8,
      ElementType::BF16, ElementType::None};

  explicit ControlRegister(const Product &Chip)
      : SteersHalves(Chip.has(Feature::SaturatesFromStart)) {}

  uint64_t read() const { return Bits; }
  void write(BitField Field, uint64_t Value) {
    const uint64_t Old = Bits;
    Bits = Field.put(Bits, Value);
    SteersHalves |= Field.mask() == KeepsInfinities.mask() ||
                    KeepsInfinities.of(Old ^ Bits);
  }

  /// What making a TPipe does to it, on some products.
  void initialise() {
    Bits = (Bits & KeepsInfinities.mask()) | IsGlobal.mask();
  }

  /// What TPipe::Reset does to it there.
  void makeGlobal() { Bits |= IsGlobal.mask(); }

  /// Whether the register decides what saturates, rather than each instruction.
  bool isGlobal() const { return IsGlobal.of(Bits); }

  Saturation saturation() const {
    const bool Applies = isGlobal();
    return {.OfHalves = Applies && SteersHalves && !KeepsInfinities.of(Bits),
            .OfIntegers = SaturatesIntegers.of(Bits) != 0,
            .OfCastsToFloats = !Applies || !KeepsInfinities.of(Bits),
            .OfCastsToIntegers = !Applies || !WrapsCasts.of(Bits),
            .KeepsNaN = KeepsNaN.of(Bits) != 0};
  }

private:
  static constexpr BitField KeepsInfinities{48, 48}, KeepsNaN{50, 50},
      SaturatesIntegers{53, 53}, WrapsCasts{59, 59}, IsGlobal{60, 60};

  uint64_t Bits = IsGlobal.mask();
  /// Before dav-3510, the manual has arithmetic start with infinities and
  /// conversions without, though one bit steers both. Both hold until it is
  /// set.
  bool SteersHalves;
};

} // namespace ascc

#endif // ASCC_MACHINE_CONTROLREGISTER_H
