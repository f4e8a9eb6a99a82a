//===- Sort.h - Sorting whole rows ------------------------------*- C++ -*-===//

#ifndef ASCC_MACHINE_OPS_HIGHLEVEL_SORT_H
#define ASCC_MACHINE_OPS_HIGHLEVEL_SORT_H

#include "ascc/Machine/Ops/HighLevel/CallBuilder.h"

namespace ascc {

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::SortRows<Word> &Op) {
  using M = Matrix<Word>;
  const auto &[Rows, Columns, Pitch] = Op.Of;
  const Word OfDst(elementsOf(Op.Makes, Op.Dst.Type));
  const Word OfSrc = Op.Makes == abi::SortRecord::Proposal ? OfDst : Word(1);
  // Only TopK has its NaNs first. Published kernels call it in place.
  const abi::Overlap WithDst =
      Op.NaNComesFirst ? abi::Overlap::Doubtful : abi::Overlap::Forbidden;
  CallBuilder Call(C, &Op);
  Call.write(Op.Dst, {Rows, Op.Kept * OfDst, Op.DstPitch * OfDst})
      .write(Op.DstIndices, {Rows, Op.Kept, Op.DstIndexPitch})
      .read(Op.Src, {Rows, Columns * OfSrc, Pitch * OfSrc}, Influence::Moved,
            WithDst)
      .reusing(Op.Reuses)
      .read(Op.SrcIndices,
            Op.SrcIndexPitch == Word(0) ? M::perColumn(Columns)
                                        : M{Rows, Columns, Op.SrcIndexPitch},
            Influence::Moved, WithDst)
      .read(Op.Finished, M::perRow(Rows), Influence::Row);
  if (Op.Makes == abi::SortRecord::None) {
    Call.scratch(Op.Scratch);
  } else {
    // Records are merged to and fro, once the sources have been read.
    const int64_t Count = std::clamp<int64_t>(C.D.least(Columns), 0, MaxExtent);
    Call.scratch(Op.Scratch,
                 Count * C.D.least(OfDst) * infoOf(Op.Dst.Type).Bytes,
                 abi::Overlap::Free);
  }
  Call.issue(Op);
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::ExtractRecords<Word> &Op) {
  using M = Matrix<Word>;
  CallBuilder(C, &Op)
      .write(Op.Dst, M::flat(Op.Count))
      .write(Op.DstIndices, M::flat(Op.Count))
      .read(Op.Src, M::flat(Op.Count * Word(elementsOf(Op.Takes, Op.Src.Type))),
            Influence::Moved, abi::Overlap::Free)
      .issue(Op);
}

} // namespace ascc

#endif // ASCC_MACHINE_OPS_HIGHLEVEL_SORT_H
