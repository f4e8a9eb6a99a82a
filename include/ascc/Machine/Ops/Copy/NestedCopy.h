//===- NestedCopy.h - Copies along several axes -----------------*- C++ -*-===//
//
// Slices, transposes and changes of format come down to strided copies and
// fills, so that the checks see exactly the bytes that they touch.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_MACHINE_OPS_COPY_NESTEDCOPY_H
#define ASCC_MACHINE_OPS_COPY_NESTEDCOPY_H

#include "ascc/Findings/Messages/NotModelled.h"
#include "ascc/Machine/OpHelpers.h"

namespace ascc {

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::NestedCopy<Word> &Op) {
  if (!C.Check.hasAddress(Op.Dst) || !C.Check.hasAddress(Op.Src))
    return;
  if (C.Check.memoryOf(Op.Dst) == Memory::L1) {
    C.report(msg::NestedCopyToL1());
    return;
  }
  for (const abi::Axis<Word> &A : Op.Axes)
    if (C.D.greatest(A.Count) <= 0)
      return;
  // Only the start in UB is aligned, and not each piece.
  const bool IsInward = C.Check.memoryOf(Op.Dst) != Memory::GM;
  const abi::Operand<Word> &Local = IsInward ? Op.Dst : Op.Src;

  if (C.Check.isIn(Local, {Memory::UB}) &&
      C.Check.admit(Local,
                    {roleOfAccess(IsInward), Shape<Word>::contiguous(Word(0)),
                     Op.IsUnaligned ? infoOf(Local.Type).Bytes : 0}))
    splitPadding(C, Op, 0, /*IsPadding=*/false);
}

/// Cuts each axis from FirstAxis on into its data and its two paddings. Those
/// read one element over and over.
template <typename Domain, typename Word = WordOf<Domain>>
bool splitPadding(OpContext<Domain> &C, abi::NestedCopy<Word> Op, int FirstAxis,
                  bool IsPadding) {
  for (int N = FirstAxis; N < abi::MaxAxes; ++N) {
    const abi::Axis<Word> A = Op.Axes[N];
    auto Pad = [&](Word Count, Word DstIndex, Word SrcIndex) {
      if (C.D.least(Count) <= 0)
        return true;
      abi::NestedCopy<Word> Edge = Op;
      Edge.Dst = advance(Op.Dst, DstIndex * A.DstStride);
      Edge.Src = advance(Op.Src, SrcIndex * A.SrcStride);
      Edge.Axes[N].Count = Count;
      Edge.Axes[N].SrcStride = Word(0);
      return splitPadding(C, Edge, N + 1, /*IsPadding=*/true);
    };
    if (!Pad(A.Before, Word(0), Word(0)) ||
        !Pad(A.After, A.Before + A.Count, A.Count - Word(1)))
      return false;
    Op.Dst = advance(Op.Dst, A.Before * A.DstStride);
  }
  return copyBox(C, Op, IsPadding && !Op.PadsWithNearest);
}

/// Axes that are contiguous make up a run, one more repeats it, and the rest
/// take an instruction for each index.
template <typename Domain, typename Word = WordOf<Domain>>
bool copyBox(OpContext<Domain> &C, abi::NestedCopy<Word> Op, bool IsFill) {
  const int64_t Element = infoOf(Op.Dst.Type).Bytes;
  Word RunBytes(Element);
  const abi::Axis<Word> *Runs = nullptr;
  abi::Axis<Word> *Outer = nullptr;
  for (abi::Axis<Word> &A : Op.Axes) {
    if (C.D.known(A.Count) == 1)
      continue;
    if (C.D.known(A.DstStride - RunBytes) == 0 &&
        (IsFill || C.D.known(A.SrcStride - RunBytes) == 0))
      RunBytes = RunBytes * A.Count;
    else if (!Runs)
      Runs = &A;
    else
      Outer = &A;
  }
  if (Outer) {
    const abi::Operand<Word> Dst = Op.Dst;
    const abi::Operand<Word> Src = Op.Src;
    return forEachIndex(C, std::exchange(Outer->Count, Word(1)),
                        [&](Word Index) {
                          Op.Dst = advance(Dst, Index * Outer->DstStride);
                          Op.Src = advance(Src, Index * Outer->SrcStride);
                          return copyBox(C, Op, IsFill);
                        });
  }

  const bool IsInward = C.Check.memoryOf(Op.Dst) != Memory::GM;
  Instruction<Word> I = C.instruction(IsFill ? Opcode::Fill : Opcode::Copy,
                                      IsInward ? Pipe::MTE2 : Pipe::MTE3);
  if (IsFill) {
    I.Scalar = Op.Value;
    I.ScalarBytes = Element;
  } else if (!IsInward) {
    applyAtomicMode(C, I);
  }
  const abi::Axis<Word> Along =
      Runs ? *Runs : abi::Axis<Word>{Word(1), RunBytes, RunBytes, {}, {}};
  if (!C.Check.add(I, Op.Dst,
                   {Role::Dst, {Along.Count, RunBytes, Along.DstStride}, 1}) ||
      (!IsFill &&
       !C.Check.add(I, Op.Src,
                    {Role::Src, {Along.Count, RunBytes, Along.SrcStride}, 1})))
    return false;
  C.Pipes.issue(I);
  return true;
}

} // namespace ascc

#endif // ASCC_MACHINE_OPS_COPY_NESTEDCOPY_H
