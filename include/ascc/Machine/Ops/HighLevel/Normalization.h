//===- Normalization.h - LayerNorm and its relatives ------------*- C++ -*-===//

#ifndef ASCC_MACHINE_OPS_HIGHLEVEL_NORMALIZATION_H
#define ASCC_MACHINE_OPS_HIGHLEVEL_NORMALIZATION_H

#include "ascc/Machine/Ops/HighLevel/CallBuilder.h"

namespace ascc {

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::Normalize<Word> &Op) {
  using M = Matrix<Word>;
  M Statistic = M::perRow(Op.Of.Rows), Weight = M::perColumn(Op.Of.Columns);
  Influence OfSrc =
      Op.Kind == abi::NormKind::Given ? Influence::Element : Influence::Row;
  if (Op.Kind == abi::NormKind::Batch) {
    std::swap(Statistic, Weight);
    OfSrc = Influence::Column;
  } else if (Op.Kind == abi::NormKind::Group) {
    Statistic = M::perRow(Op.Groups);
    Statistic.RowGroup = Op.GroupSize;
    Weight = M::perRow(Op.Channels);
  }

  CallBuilder Call(C, &Op);
  // The padding of each row is written too.
  Call.write(Op.Dst, M::packed(Op.Of.Rows, Op.Of.Pitch))
      .write(Op.Rstd, Statistic);
  if (Op.Kind == abi::NormKind::Given)
    Call.read(Op.Mean, Statistic, Influence::Row, abi::Overlap::Forbidden,
              Op.Of.Rows == Word(1) ? sizeof(float) : 0)
        .read(Op.Variance, Statistic, Influence::Row, abi::Overlap::Forbidden,
              Op.Of.Rows == Word(1) ? sizeof(float) : 0);
  else
    Call.write(Op.Mean, Statistic).write(Op.Variance, Statistic);
  Call.read(Op.Src, M::of(Op.Of), OfSrc, Op.WithDst)
      .reusing(Op.Reuses)
      .read(Op.Residual, M::of(Op.Of), OfSrc, abi::Overlap::InPlace)
      .read(Op.Gamma, Weight, Influence::Element)
      .read(Op.Beta, Weight, Influence::Element)
      .scratch(Op.Scratch)
      .issue(Op);
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::LayerNormGrad<Word> &Op) {
  using M = Matrix<Word>;
  constexpr abi::Overlap InPlace = abi::Overlap::InPlace;
  CallBuilder(C, &Op)
      .write(Op.Dx, M::packed(Op.Of.Rows, Op.Of.Pitch))
      .write(Op.Normalized, M::packed(Op.Of.Rows, Op.Of.Pitch))
      .read(Op.Dy, M::of(Op.Of), Influence::Row, InPlace)
      .read(Op.Src, M::of(Op.Of), Influence::Row, InPlace)
      .reusing(Op.Reuses)
      .read(Op.Variance, M::perRow(Op.Of.Rows), Influence::Row, InPlace)
      .read(Op.Mean, M::perRow(Op.Of.Rows), Influence::Row, InPlace)
      .read(Op.Gamma, M::perColumn(Op.Of.Columns), Influence::Row, InPlace)
      .scratch(Op.Scratch)
      .issue(Op);
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::LayerNormGradBeta<Word> &Op) {
  using M = Matrix<Word>;
  CallBuilder(C, &Op)
      .write(Op.DGamma, M::perColumn(Op.Of.Pitch))
      .write(Op.DBeta, M::perColumn(Op.Of.Pitch))
      .read(Op.Normalized, M::of(Op.Of), Influence::Column,
            abi::Overlap::InPlace)
      .read(Op.Dy, M::of(Op.Of), Influence::Column, abi::Overlap::InPlace)
      .reusing(Op.Reuses)
      .scratch(Op.Scratch)
      .issue(Op);
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::WelfordUpdate<Word> &Op) {
  const auto All = Matrix<Word>::perColumn(Op.Length);
  CallBuilder(C, &Op)
      .write(Op.Mean, All)
      .write(Op.Squares, All)
      .read(Op.InMean, All, Influence::Element, abi::Overlap::InPlace)
      .read(Op.InSquares, All, Influence::Element, abi::Overlap::InPlace)
      .read(Op.Src, Matrix<Word>::perColumn(Op.Count), Influence::Element)
      .reusing(Op.Reuses)
      .scratch(Op.Scratch)
      .issue(Op);
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::WelfordFinalize<Word> &Op) {
  const auto All = Matrix<Word>::perColumn(Op.Length);
  CallBuilder(C, &Op)
      .write(Op.Mean, Matrix<Word>::flat(Word(1)))
      .write(Op.Variance, Matrix<Word>::flat(Word(1)))
      .read(Op.InMean, All, Influence::Row)
      .read(Op.InSquares, All, Influence::Row)
      .read(Op.Counts, All, Influence::Row)
      .scratch(Op.Scratch)
      .issue(Op);
}

} // namespace ascc

#endif // ASCC_MACHINE_OPS_HIGHLEVEL_NORMALIZATION_H
