//===- Math.h - High-level work on single elements --------------*- C++ -*-===//

#ifndef ASCC_MACHINE_OPS_HIGHLEVEL_MATH_H
#define ASCC_MACHINE_OPS_HIGHLEVEL_MATH_H

#include "ascc/Machine/Ops/HighLevel/CallBuilder.h"

namespace ascc {

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::MathMap<Word> &Op) {
  const auto Each = Matrix<Word>::perColumn(Op.Count);
  CallBuilder Call(C, &Op);
  Call.write(Op.Dst, Each).write(Op.SecondDst, Each);
  for (const abi::Source<Word> &Src : Op.Sources) {
    // Where leaves out the elements that it does not pick.
    const bool IsPicked = Op.Function == abi::MathFunction::Where &&
                          &Src + 1 != std::end(Op.Sources);
    if (&Src + 1 - Op.Sources == Op.Uniform)
      Call.read(Src.Tensor, Matrix<Word>::flat(Word(1)), Influence::Element,
                Op.WithDst, infoOf(Src.Tensor.Type).Bytes);
    else if (isUsed(Src.Tensor))
      Call.read(Src.Tensor, Each,
                IsPicked ? Influence::Moved : Influence::Element, Op.WithDst)
          .reusing(Op.Reuses);
  }
  // Axpy adds to what its destination holds.
  if (Op.Function == abi::MathFunction::Axpy)
    Call.read(Op.Dst, Each, Influence::Element, abi::Overlap::Free);
  Call.scratch(Op.Scratch).issue(Op);
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::Quantize<Word> &Op) {
  const auto &[Rows, Columns, RowGroup, ColumnGroup] = Op.Scales;
  const Matrix<Word> Scales{Rows, Columns, Columns, RowGroup, ColumnGroup};
  CallBuilder(C, &Op)
      .write(Op.Dst, {Op.Of.Rows, Op.Of.Columns, Op.DstPitch})
      .read(Op.Src, Matrix<Word>::of(Op.Of), Influence::Element, Op.WithDst)
      .read(Op.Scale.Tensor, Scales, Influence::Element, Op.WithDst)
      .read(Op.Offset.Tensor, Scales, Influence::Element, Op.WithDst)
      .scratch(Op.Scratch)
      .issue(Op);
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::Filter<Word> &Op) {
  constexpr int64_t BitsPerByte = 8;
  const auto Data = Matrix<Word>::packed(Op.Rows, Op.Columns);
  Matrix<Word> Mask{Op.Rows, Op.Columns, Op.MaskPitch};
  if (Op.HasBits) {
    Mask.Columns = C.D.divide(Op.Columns + Word(BitsPerByte - 1), BitsPerByte);
    Mask.ColumnGroup = Word(BitsPerByte);
  }
  CallBuilder(C, &Op)
      .write(Op.Dst, Data)
      .read(Op.Src, Data, Influence::Moved, abi::Overlap::InPlace)
      .read(Op.Mask, Mask, Influence::Element)
      .reusing(Op.ReusesMask)
      .scratch(Op.Scratch)
      .issue(Op);
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::Philox<Word> &Op) {
  CallBuilder(C, &Op)
      .write(Op.Dst, Matrix<Word>::packed(Op.Of.Rows, Op.Of.Columns))
      .issue(Op);
}

} // namespace ascc

#endif // ASCC_MACHINE_OPS_HIGHLEVEL_MATH_H
