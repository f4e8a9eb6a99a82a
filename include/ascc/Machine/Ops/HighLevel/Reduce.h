//===- Reduce.h - Reductions and running sums along an axis -----*- C++ -*-===//

#ifndef ASCC_MACHINE_OPS_HIGHLEVEL_REDUCE_H
#define ASCC_MACHINE_OPS_HIGHLEVEL_REDUCE_H

#include "ascc/Machine/Ops/HighLevel/CallBuilder.h"

namespace ascc {

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::ReduceAxis<Word> &Op) {
  using M = Matrix<Word>;
  const Influence Along = Op.OfColumns ? Influence::Column : Influence::Row;
  CallBuilder(C, &Op)
      .write(Op.Dst,
             Op.OfColumns ? M::perColumn(Op.Of.Columns) : M::perRow(Op.Of.Rows))
      .read(Op.Src, M::of(Op.Of), Along, Op.WithDst)
      .reusing(Op.Reuses)
      .read(Op.SecondSrc, M::of(Op.Of), Along, Op.WithDst)
      .reusing(isUsed(Op.SecondSrc) ? Op.Reuses : Word(0))
      .scratch(Op.Scratch)
      .issue(Op);
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::CumSum<Word> &Op) {
  const auto Data = Matrix<Word>::packed(Op.Rows, Op.Columns);
  CallBuilder(C, &Op)
      .write(Op.Dst, Data)
      .write(Op.LastRow, Matrix<Word>::perColumn(Op.Columns))
      .read(Op.Src, Data,
            Op.OfColumns ? Influence::RestOfColumn : Influence::RestOfRow,
            abi::Overlap::InPlace)
      .scratch(Op.Scratch)
      .issue(Op);
}

} // namespace ascc

#endif // ASCC_MACHINE_OPS_HIGHLEVEL_REDUCE_H
