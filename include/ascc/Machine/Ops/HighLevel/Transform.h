//===- Transform.h - Broadcasts, layouts and padding ------------*- C++ -*-===//

#ifndef ASCC_MACHINE_OPS_HIGHLEVEL_TRANSFORM_H
#define ASCC_MACHINE_OPS_HIGHLEVEL_TRANSFORM_H

#include "ascc/Machine/Ops/HighLevel/CallBuilder.h"

namespace ascc {

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::Broadcast<Word> &Op) {
  const Word Count = volumeOf<Domain, Word>(C.D, Op.DstShape);
  for (int Axis = 0; Axis < abi::MaxBroadcastRank; ++Axis) {
    const Word From = Op.SrcShape[Axis], To = Op.DstShape[Axis];
    if (C.D.greatest(Count) != 0 && C.D.least(From) > 1 &&
        C.D.known(To - From).value_or(0) != 0)
      return C.leaveOut(msg::CannotBroadcast(C.D.show(From), C.D.show(To)));
  }
  CallBuilder(C, &Op)
      .write(Op.Dst, Matrix<Word>::flat(Count))
      .read(Op.Src,
            Matrix<Word>::flat(volumeOf<Domain, Word>(C.D, Op.SrcShape)),
            Influence::Moved, Op.WithDst)
      .scratch(Op.Scratch)
      .issue(Op);
}

/// The elements that a tensor takes in a layout, with its padding.
template <typename Domain, typename Word = WordOf<Domain>>
Word volumeOf(const Domain &D, abi::TensorLayout Layout,
              const Word (&Extents)[4]) {
  auto Whole = [&](Word Extent) { return D.roundUp(Extent, FractalSide); };
  auto Product = [&](auto... Factors) {
    const Word All[] = {Factors...};
    return volumeOf<Domain, Word>(D, All);
  };
  const auto &[First, Second, Third, Last] = Extents;
  switch (Layout) {
    using enum abi::TensorLayout;
  case HeadsND:
  case TokensND:
  case NCDHW:
    return Product(First, Second, Third, Whole(Last));
  case HeadsNZ:
    return Product(First, Second, Whole(Third), Whole(Last));
  case TokensNZ:
    return Product(First, Whole(Second), Third, Whole(Last));
  case MergedND:
    return Product(First, Third, Whole(Product(Second, Last)));
  case MergedNZ:
    return Product(First, Whole(Third), Whole(Product(Second, Last)));
  case Interleaved:
    return Product(Second, Whole(Third), D.roundUp(Last, InterleavedColumns));
  case NDC1HWC0:
    return Product(First, Whole(Second), Third, Last);
  case FractalZ3D:
    return Product(Whole(First), Whole(Second), Third, Last);
  default:
    return Product(First, Second, Third, Last);
  }
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::ChangeLayout<Word> &Op) {
  using M = Matrix<Word>;
  CallBuilder(C, &Op)
      .write(Op.Dst, M::flat(volumeOf(C.D, Op.To, Op.Extents)))
      .read(Op.Src, M::flat(volumeOf(C.D, Op.From, Op.Extents)),
            Influence::Moved, Op.WithDst)
      .scratch(Op.Scratch)
      .issue(Op);
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::PadRows<Word> &Op) {
  CallBuilder(C, &Op)
      .write(Op.Dst,
             {Op.Of.Rows, Op.Left + Op.Of.Columns + Op.Right, Op.DstPitch})
      .read(Op.Src, Matrix<Word>::of(Op.Of), Influence::Moved,
            abi::Overlap::Free)
      .scratch(Op.Scratch)
      .issue(Op);
}

} // namespace ascc

#endif // ASCC_MACHINE_OPS_HIGHLEVEL_TRANSFORM_H
