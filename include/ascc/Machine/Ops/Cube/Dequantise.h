//===- Dequantise.h - From L0C to UB on the vector pipe ---------*- C++ -*-===//

#ifndef ASCC_MACHINE_OPS_CUBE_DEQUANTISE_H
#define ASCC_MACHINE_OPS_CUBE_DEQUANTISE_H

#include "ascc/Machine/Ops/Cube/Tiles.h"

namespace ascc {

template <typename Domain, typename Word = WordOf<Domain>>
bool issueBlock(OpContext<Domain> &C, const abi::Dequantise<Word> &Op,
                Word Index) {
  auto RowsOf = [&](const abi::Operand<Word> &O, Word Stride) {
    return Shape<Word>{Op.Rows.Count, Word(FractalRows * infoOf(O.Type).Bytes),
                       Stride};
  };
  const bool IsAligned = C.D.known(Index) == 0 && C.D.known(Op.DstStart) == 0;
  const int64_t TableBytes = FractalRows * scaleBytesOf(Op.Factor);
  // All blocks share one table of halves.
  const Word Skipped =
      Index * Word(Op.Factor == abi::DeqFactor::Half ? 0 : TableBytes);
  Instruction<Word> I = C.instruction(Opcode::Cube, Pipe::V);
  if (!C.Check.add(I,
                   advance(Op.Dst, Op.DstStart + Index * Op.Blocks.DstStride),
                   {Role::Dst, RowsOf(Op.Dst, Op.Rows.DstStride),
                    IsAligned ? BlockBytes : 1}) ||
      !C.Check.add(I, advance(Op.Src, Index * Op.Blocks.SrcStride),
                   {Role::Src, RowsOf(Op.Src, Op.Rows.SrcStride)}) ||
      (Op.Scales.Where != Place::Unused &&
       !C.Check.add(I, advance(Op.Scales, Skipped),
                    {Role::Scales, Shape<Word>::contiguous(Word(TableBytes)),
                     BlockBytes})))
    return false;
  if constexpr (!Domain::IsStatic)
    I.Cube = std::make_shared<CubeWork>(CubeWork{
        DequantiseWork{Op.Src.Type, Op.Dst.Type, Op.Factor, uint64_t(Op.Scale),
                       Op.Relu != 0, Op.Rows, C.State.Control.saturation()}});
  C.Pipes.issue(I);
  return true;
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::Dequantise<Word> &Op) {
  if (!C.Check.isIn(Op.Dst, {Memory::UB}) ||
      !routeOf(C, Memory::L0C, Memory::UB))
    return;
  if (std::optional<Fault> Found =
          findDequantiseFault(Op.Factor, Op.Scales.Where != Place::Unused,
                              Op.Src.Type, Op.Dst.Type))
    return C.leaveOut(*Found);
  if (C.D.greatest(Op.Rows.Count) > 0 && C.D.greatest(Op.Blocks.Count) > 0)
    forEachIndex(C, Op.Blocks.Count,
                 [&](Word Index) { return issueBlock(C, Op, Index); });
}

} // namespace ascc

#endif // ASCC_MACHINE_OPS_CUBE_DEQUANTISE_H
