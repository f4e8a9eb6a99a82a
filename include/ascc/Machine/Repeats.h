//===- Repeats.h - From masks, repeats and strides to shapes ----*- C++ -*-===//

#ifndef ASCC_MACHINE_REPEATS_H
#define ASCC_MACHINE_REPEATS_H

#include "ascc/Machine/Shape.h"
#include <algorithm>
#include <optional>

namespace ascc {

template <typename Word> struct MaskRegister {
  /// Of kind Register if the analysis does not know it.
  abi::Mask<Word> Value = {abi::MaskKind::Bits, Word(-1), Word(-1)};
  /// Empty if the analysis does not know it.
  std::optional<bool> IsCounter = false;

  bool holdsSameAs(const MaskRegister &Other) const {
    return Value.Is == Other.Value.Is && Value.Low == Other.Value.Low &&
           Value.High == Other.Value.High;
  }
};

using LaneBits = std::array<uint64_t, 2>;

constexpr LaneBits firstLanes(int64_t Count) {
  auto Word = [](int64_t N) {
    return N >= 64 ? ~uint64_t{0}
                   : (uint64_t{1} << std::max<int64_t>(N, 0)) - 1;
  };
  return {Word(Count), Word(Count - 64)};
}

/// Consecutive repeats of an instruction that all pick the same lanes.
template <typename Word> struct Pass {
  /// How many repeats come before these, and how many these are.
  Word First{}, Repeats{};
  /// Empty if the analysis does not know them.
  LaneBits Bits = {};
  /// The number of lanes, if they are the first ones.
  std::optional<Word> Prefix;

  /// The operand, moved on to the first of these repeats.
  abi::Operand<Word> advance(abi::Operand<Word> O, Word RepeatBytes) const {
    O.Address = O.Address + First * RepeatBytes;
    O.Extent = O.Extent - First * RepeatBytes;
    return O;
  }

  /// The bytes of an operand with lanes of Width bytes. They have no LaneMask
  /// if they have no holes, unless KeepsMask: forEachStretch needs one in all
  /// operands or in none.
  template <typename Domain>
  Shape<Word> shapeOf(const Domain &D, const abi::Strides<Word> &Apart,
                      int64_t Width, bool KeepsMask = false) const {
    const Word Stride = Apart.Repeat * Word(BlockBytes);
    const std::optional<int64_t> Block = D.known(Apart.Block);
    if (Prefix && Block == 1 && !KeepsMask)
      return {Repeats, *Prefix * Word(Width), Stride};
    const LaneMask Mask{Block ? Bits : LaneBits{}, int32_t(Width),
                        int32_t(Block.value_or(0) * BlockBytes)};
    return {Repeats, Word(Mask.span()), Stride, Mask};
  }
};

/// None if nothing is computed; two if counter mode leaves a shorter repeat.
template <typename Word> class Passes {
public:
  void add(const Pass<Word> &P) { All[Size++] = P; }
  size_t size() const { return Size; }
  const Pass<Word> *begin() const { return All.data(); }
  const Pass<Word> *end() const { return All.data() + Size; }

private:
  std::array<Pass<Word>, 2> All;
  size_t Size = 0;
};

} // namespace ascc

#endif // ASCC_MACHINE_REPEATS_H
