//===- Img2Col.h - Loads for convolutions -----------------------*- C++ -*-===//

#ifndef ASCC_MACHINE_OPS_CUBE_IMG2COL_H
#define ASCC_MACHINE_OPS_CUBE_IMG2COL_H

#include "ascc/Machine/CubeWork.h"
#include "ascc/Machine/OpHelpers.h"

namespace ascc {

/// The operation, if the analysis knows every number in it.
template <typename Domain, typename Word>
std::optional<abi::Img2Col<int64_t>>
knownSizesOf(const Domain &D, const abi::Img2Col<Word> &Op) {
  bool IsKnown = true;
  auto Of = [&](Word Value) {
    IsKnown &= D.known(Value).has_value();
    return D.least(Value);
  };
  auto OfWindow = [&](const abi::Window<Word> &W) {
    return abi::Window<int64_t>{Of(W.Size),   Of(W.PadBefore), Of(W.PadAfter),
                                Of(W.Filter), Of(W.Step),      Of(W.Dilation)};
  };
  auto OfStretches = [&](const abi::Stretches<Word> &S) {
    return abi::Stretches<int64_t>{Of(S.First), Of(S.Count), Of(S.Repeats),
                                   Of(S.Apart)};
  };
  const abi::Operand<int64_t> Typed{Op.Src.Where, Op.Src.Type, 0, 0};
  const abi::Img2Col<int64_t> Sizes{.Dst = Typed,
                                    .Src = Typed,
                                    .Across = OfWindow(Op.Across),
                                    .Down = OfWindow(Op.Down),
                                    .Channels = Of(Op.Channels),
                                    .Rows = OfStretches(Op.Rows),
                                    .Columns = OfStretches(Op.Columns),
                                    .Transposes = Op.Transposes,
                                    .PadValue = D.least(Op.PadValue),
                                    .DstStride = Of(Op.DstStride)};
  return IsKnown ? std::optional(Sizes) : std::nullopt;
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::Img2Col<Word> &Op) {
  const bool IsL0B = C.Check.memoryOf(Op.Dst) == Memory::L0B;
  const int64_t Bits = bitsOf(Op.Src.Type);
  if (!C.Check.isIn(Op.Dst, {Memory::L0A, Memory::L0B}) ||
      !C.Check.isIn(Op.Src, {Memory::L1}) ||
      !C.checkSupport(
          !(IsL0B || Op.Transposes) ||
              Bits >= (C.has(Feature::Img2ColTransposes8Bits) ? 8 : 16),
          IsL0B ? "this type into L0B" : "this type for a transposition"))
    return;
  for (Word Size : {Op.Across.Size, Op.Down.Size, Op.Across.Filter,
                    Op.Down.Filter, Op.Channels, Op.Rows.Count, Op.Rows.Repeats,
                    Op.Columns.Count, Op.Columns.Repeats})
    if (C.D.greatest(Size) == 0)
      return;

  Instruction<Word> I = C.instruction(Opcode::Cube, Pipe::MTE1);
  const std::optional<abi::Img2Col<int64_t>> Sizes = knownSizesOf(C.D, Op);
  if (!Sizes) {
    if (C.Check.add(I, Op.Dst,
                    {Role::Dst, Shape<Word>::contiguous(Word(FractalBytes))}) &&
        C.Check.add(I, Op.Src, {Role::Src, Shape<Word>::contiguous(Word(0))}))
      C.Pipes.issue(I);
    return;
  }
  Img2ColWork Work(*Sizes, IsL0B, C.has(Feature::L0AInColumns));
  auto [Begin, End] = Work.reach();
  Begin = Begin / BlockBytes * BlockBytes;
  abi::Operand<Word> Src = advance(Op.Src, Word(Begin));
  const int64_t Boundary =
      C.D.known(C.State.Settings.at(abi::Setting::Img2ColBoundary)).value_or(0);
  if (const int64_t Offset = C.D.least(C.OnChip.offsetOf(Op.Src.Address));
      Boundary && Offset + End > Boundary) {
    Src = {Op.Src.Where, Op.Src.Type, Word(0), Word(abi::Unbounded),
           Op.Src.Name};
    Work.Boundary = Boundary;
    Begin = -Offset;
    End = Boundary - Offset;
  }
  Work.SrcStart = Begin;
  const Shape<int64_t> &To = Work.Written;
  if (!C.Check.add(
          I, Op.Dst,
          {Role::Dst, {Word(To.Runs), Word(To.RunBytes), Word(To.Stride)}}) ||
      !C.Check.add(I, Src,
                   {Role::Src, Shape<Word>::contiguous(Word(End - Begin))}))
    return;
  if constexpr (!Domain::IsStatic)
    I.Cube = std::make_shared<CubeWork>(CubeWork{Work});
  C.Pipes.issue(I);
}

} // namespace ascc

#endif // ASCC_MACHINE_OPS_CUBE_IMG2COL_H
