//===- SoftMax.h - SoftMax and its relatives --------------------*- C++ -*-===//

#ifndef ASCC_MACHINE_OPS_HIGHLEVEL_SOFTMAX_H
#define ASCC_MACHINE_OPS_HIGHLEVEL_SOFTMAX_H

#include "ascc/Machine/Ops/HighLevel/CallBuilder.h"

namespace ascc {

/// In NZ a row has its elements in several places, within the same bytes.
template <typename Word>
Matrix<Word> matrixOf(const abi::SoftMaxShape<Word> &Shape) {
  return Matrix<Word>::packed(Shape.Rows, Shape.Columns);
}
template <typename Word>
Influence reachOf(const abi::SoftMaxShape<Word> &Shape) {
  return Shape.IsNZ ? Influence::Moved : Influence::Row;
}

template <typename Word>
Matrix<Word> statisticOf(const abi::Operand<Word> &O, Word Rows,
                         bool IsPacked) {
  return Matrix<Word>::perRow(Rows,
                              IsPacked ? 1 : BlockBytes / infoOf(O.Type).Bytes);
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::SoftMax<Word> &Op) {
  using enum abi::SoftMaxKind;
  auto PerRow = [&](const abi::Operand<Word> &O) {
    return statisticOf(O, Op.Of.Rows, Op.IsPacked);
  };
  CallBuilder Call(C, &Op);
  Call.write(Op.Dst, matrixOf(Op.Of));
  for (const auto *Out : {&Op.Out.Sum, &Op.Out.Max, &Op.Out.Mean})
    Call.write(*Out, PerRow(*Out));
  if (Op.Updates)
    Call.write(Op.ExpMax, PerRow(Op.ExpMax));
  Call.read(Op.Src, matrixOf(Op.Of),
            Op.Kind == Simple && !Op.Of.IsNZ ? Influence::Element
                                             : reachOf(Op.Of),
            Op.Kind == Log ? abi::Overlap::Forbidden : abi::Overlap::InPlace);
  if (Op.Updates || Op.Kind == Simple)
    for (const auto *In : {&Op.In.Sum, &Op.In.Max, &Op.In.Mean})
      Call.read(*In, PerRow(*In), reachOf(Op.Of), abi::Overlap::InPlace);
  Call.counting(Op.Of.Counted).scratch(Op.Scratch).issue(Op);
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::SoftMaxGrad<Word> &Op) {
  CallBuilder(C, &Op)
      .write(Op.Dst, Op.IsFront ? statisticOf(Op.Dst, Op.Of.Rows, false)
                                : matrixOf(Op.Of))
      .read(Op.Grad, matrixOf(Op.Of), reachOf(Op.Of), abi::Overlap::InPlace)
      .read(Op.Src, matrixOf(Op.Of), reachOf(Op.Of), abi::Overlap::InPlace)
      .counting(Op.Of.Counted)
      .scratch(Op.Scratch)
      .issue(Op);
}

template <typename Domain, typename Word>
Word run(OpContext<Domain> &C, const abi::AdjustSoftMax<Word> &Op) {
  [[maybe_unused]] const std::shared_ptr<const HighLevelWork> Work =
      CallBuilder(C, &Op)
          .write(Op.Dst, matrixOf(Op.Of))
          .read(Op.Max, statisticOf(Op.Max, Op.Of.Rows, Op.IsPacked),
                reachOf(Op.Of))
          // The other rows stay as they are.
          .read(Op.Dst, matrixOf(Op.Of), Influence::Moved, abi::Overlap::Free)
          .issue(Op);
  C.Pipes.order(Pipe::V, Pipe::S, C.Where);
  if constexpr (Domain::IsStatic)
    return C.D.result(abi::Result::Kept);
  else
    return Work->Result;
}

} // namespace ascc

#endif // ASCC_MACHINE_OPS_HIGHLEVEL_SOFTMAX_H
