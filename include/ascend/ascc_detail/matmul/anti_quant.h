//===- anti_quant.h - A right matrix from bytes -----------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_MATMUL_ANTI_QUANT_H
#define ASCC_ASCEND_ASCC_DETAIL_MATMUL_ANTI_QUANT_H

#include "geometry.h"

namespace ascc::detail {

/// Turns each int8_t into (value + offset) * scale, in half.
struct AntiQuantisation {
  /// Fills Tile, in L1, with a block of the matrix, one column of fractals at a
  /// time. Returns that block.
  ASCC_API MatmulInput load(const Operand &Tile, const MatmulInput &From,
                            Int FirstColumn, const InputShape &Size) const {
    const MatmulInput Loaded =
        matrixIn<half>(__ascc_as(Tile, "B"), true, From.IsAlongK, Size);
    const Int Inner = From.IsAlongK ? Size.K : Size.Lines,
              Outer = From.IsAlongK ? Size.Lines : Size.K;
    reject(abi::MatmulMisuse::NoWorkspace,
           Staging.Raw.Where == abi::Place::None);
    decline("anti-quantisation of a matrix on the chip", !isGlobal(From.Data));
    const AscendC::GlobalTensor<int8_t> Bytes(
        From.Data.Where, From.Data.Address, From.Data.Extent);
    const bool IsNz = From.Format == abi::InputFormat::Nz;
    for (Int Strip = 0, Strips = roundsOf(unitsOf(Inner, 16)); Strip < Strips;
         ++Strip) {
      drainPipes();
      for (Int Number = 0, Count = roundsOf(16 * Outer); Number < Count;
           ++Number) {
        const Int Down = Number / 16, Along = 16 * Strip + Number % 16;
        const Int At = IsNz ? Along / 32 * From.Pitch + 32 * Down + Along % 32
                            : Down * From.Pitch + Along;
        Staging.SetValue(
            uint32_t(Number),
            Along < Inner
                ? convert(Bytes.GetValue(At),
                          FirstColumn + (From.IsAlongK ? Down : Along))
                : half(0));
      }
      drainPipes();
      Tiles(Loaded.Data, __ascc_as(Staging.Raw, "tmpBuffer"), 32 * Outer)
          .from(Strip * Loaded.Pitch, 0)
          .move();
    }
    drainPipes();
    return Loaded;
  }

  half Offset = 0, Scale = 1;
  /// One for each column, if they are set.
  AscendC::LocalTensor<half> Offsets, Scales;
  AscendC::LocalTensor<half> Staging;

private:
  ASCC_API half convert(int8_t Value, Int Column) const {
    const bool IsByColumn = Scales.Raw.Where != abi::Place::None;
    const auto Shifted =
        half(float(Value) +
             float(IsByColumn ? Offsets.GetValue(uint32_t(Column)) : Offset));
    return half(float(Shifted) *
                float(IsByColumn ? Scales.GetValue(uint32_t(Column)) : Scale));
  }
};

} // namespace ascc::detail

#endif // ASCC_ASCEND_ASCC_DETAIL_MATMUL_ANTI_QUANT_H
