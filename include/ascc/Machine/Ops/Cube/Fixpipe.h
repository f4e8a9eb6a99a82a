//===- Fixpipe.h - Moving results out of L0C --------------------*- C++ -*-===//

#ifndef ASCC_MACHINE_OPS_CUBE_FIXPIPE_H
#define ASCC_MACHINE_OPS_CUBE_FIXPIPE_H

#include "ascc/Machine/Ops/Cube/Mmad.h"

namespace ascc {

/// What a negative value is multiplied by, as the bits of a float.
template <typename Domain>
std::optional<uint32_t> negativeScaleOf(const OpContext<Domain> &C,
                                        int64_t Relu, abi::Setting Leaky) {
  if (!Relu)
    return std::nullopt;
  return Relu == 1 ? 0 : uint32_t(C.State.Settings.at(Leaky));
}

template <typename Domain>
void addFinalSteps(const OpContext<Domain> &C,
                   const abi::FinalSteps<int64_t> &Then, FixpipeWork &Work) {
  using abi::Setting;
  if (Then.Clips)
    Work.ClipLimit = uint16_t(C.State.Settings.at(Setting::ClipLimit));
  Work.AddendSign = Then.Combines == 2 ? -1 : int(Then.Combines);
  Work.AddendStride = Then.AddendStride;
  if (Then.Requantises)
    Work.SecondScale = uint64_t(C.State.Settings.at(Setting::SecondScale));
  Work.SecondNegativeScale =
      negativeScaleOf(C, Then.SecondRelu, Setting::SecondReluScale);
}

/// One matrix, for one core, in fractals of one Width.
template <typename Domain, typename Word = WordOf<Domain>>
bool issueStore(OpContext<Domain> &C, const abi::Fixpipe<Word> &Op,
                int64_t Width, bool IsFirst) {
  using abi::MatrixLayout;
  const QuantisationInfo &Mode = AllQuantisations[size_t(Op.Mode)];
  const Word Element(infoOf(Op.Dst.Type).Bytes);
  const Shape<Word> OfDst =
      Op.Layout == MatrixLayout::Rows
          ? Shape<Word>{Op.Rows, Op.Columns * Element, Op.DstStride}
      : Op.Layout == MatrixLayout::Columns
          ? Shape<Word>{Op.Columns, Op.Rows * Element, Op.DstStride}
          : Shape<Word>{C.D.divide(Op.Columns, Width),
                        Op.Rows * Word(Width) * Element, Op.DstStride};
  const Shape<Word> OfSrc{
      C.D.divide(C.D.roundUp(Op.Columns, FractalRows), FractalRows),
      (Op.Rows - Word(1)) * Op.SrcRowStride + Word(SumRowBytes), Op.SrcStride};
  const bool IsGlobal = C.Check.memoryOf(Op.Dst) == Memory::GM;
  const bool IsAligned =
      IsFirst && (!IsGlobal || Op.Layout == MatrixLayout::Fractals);

  Instruction<Word> I = C.instruction(Opcode::Cube, Pipe::FIX);
  if (IsGlobal) {
    applyAtomicMode(C, I);
  }
  std::optional<Access<Word>> Remote;
  if (!addTarget(C, I, Remote, Op.Dst,
                 {Role::Dst, OfDst, IsAligned ? BlockBytes : 1}) ||
      !C.Check.add(I, Op.Src, {Role::Src, OfSrc}) ||
      (Mode.Scales == QuantisationInfo::Each &&
       !(C.Check.isIn(Op.Scales, {Memory::L1, Memory::FB}) &&
         C.Check.add(
             I, Op.Scales,
             {Role::Scales, Shape<Word>::contiguous(Op.Columns * Word(8))}))) ||
      (C.D.least(Op.Then.Combines) > 0 &&
       !C.Check.add(
           I, Op.Then.Addend,
           {Role::Src1,
            {OfSrc.Runs, Op.Rows * Word(BlockBytes), Op.Then.AddendStride}})) ||
      !checkUnitFlag(C, I, Op.UnitFlag))
    return false;
  if constexpr (!Domain::IsStatic) {
    FixpipeWork Work{.Layout = Op.Layout,
                     .From = Op.Src.Type,
                     .To = Op.Dst.Type,
                     .Rows = Op.Rows,
                     .Columns = Op.Columns,
                     .SrcStride = Op.SrcStride,
                     .SrcRowStride = Op.SrcRowStride,
                     .DstStride = Op.DstStride,
                     .Width = Width,
                     .Mode = &Mode,
                     .Scale = uint64_t(Op.Scale),
                     .NegativeScale =
                         negativeScaleOf(C, Op.Relu, abi::Setting::ReluScale),
                     .Shifts = C.has(Feature::FixpipeScaleShifts),
                     .Limits = C.State.Control.saturation()};
    addFinalSteps(C, Op.Then, Work);
    I.Cube = std::make_shared<CubeWork>(CubeWork{Work, Remote, Op.Peer});
  }
  C.Pipes.issue(I);
  return true;
}

/// The part of a store from one column on, a multiple of 16.
template <typename Domain, typename Word>
abi::Fixpipe<Word> fromColumn(const Domain &D, abi::Fixpipe<Word> Op,
                              Word First) {
  Op.Src = advance(Op.Src, D.divide(First, FractalRows) * Op.SrcStride);
  Op.Scales = advance(Op.Scales, First * Word(8));
  Op.Columns = Op.Columns - First;
  return Op;
}

template <typename Domain, typename Word = WordOf<Domain>>
bool storeForOneCore(OpContext<Domain> &C, const abi::Fixpipe<Word> &Op,
                     bool IsFirst) {
  if (Op.Layout != abi::MatrixLayout::Fractals ||
      infoOf(Op.Dst.Type).Bytes != 1)
    return issueStore(C, Op, Op.SplitsChannels ? 8 : FractalRows, IsFirst);
  // Two fractals of bytes merge into one, and an odd last one stays as it is.
  abi::Fixpipe<Word> Pairs = Op;
  Pairs.Columns = C.D.roundDown(Op.Columns, BlockBytes);
  if (C.D.greatest(Pairs.Columns) != 0 &&
      !issueStore(C, Pairs, BlockBytes, IsFirst))
    return false;
  if (C.D.remainder(Op.Columns, BlockBytes).value_or(0) == 0)
    return true;
  abi::Fixpipe<Word> Last = fromColumn(C.D, Op, Pairs.Columns);
  Last.Dst =
      advance(Op.Dst, C.D.divide(Pairs.Columns, BlockBytes) * Op.DstStride);
  return issueStore(C, Last, FractalRows, IsFirst);
}

template <typename Domain, typename Word = WordOf<Domain>>
bool checkFinalSteps(OpContext<Domain> &C, const abi::Fixpipe<Word> &Op) {
  const abi::FinalSteps<Word> &Then = Op.Then;
  const bool IsHalf = Op.Dst.Type == ElementType::F16;
  if (!C.checkSupport(C.has(Feature::FixpipeClipsAndAdds) ||
                          C.D.least(Then.Clips + Then.Combines) <= 0,
                      "'clipReluPre' or 'eltWiseOp'") ||
      !C.checkRange(Then.Clips, 0, IsHalf || infoOf(Op.Dst.Type).Bytes == 1,
                    "'clipReluPre'") ||
      !C.checkRange(Then.Combines, 0, 2, "'eltWiseOp'"))
    return false;
  const bool IsDeclined = !IsHalf && C.D.least(Then.Combines) > 0;
  run(C, abi::Decline<Word>{"'eltWiseOp' on results other than 'half'",
                            Word(IsDeclined)});
  return !IsDeclined;
}

template <typename Domain, typename Word = WordOf<Domain>>
bool checkStore(OpContext<Domain> &C, const abi::Fixpipe<Word> &Op) {
  using abi::MatrixLayout;
  const Memory To = C.Check.memoryOf(Op.Dst);
  const bool IsNz = Op.Layout == MatrixLayout::Fractals;
  if (!C.Check.isIn(Op.Src, {Memory::L0C}) ||
      !C.Check.isIn(Op.Dst, {Memory::GM, Memory::L1, Memory::UB}) ||
      !C.Check.isOnThisCore(Memory::L0C) ||
      !C.checkSupport(To != Memory::UB || C.has(Feature::FixpipeToUB),
                      "a destination in UB") ||
      !C.checkSupport(Op.Layout != MatrixLayout::Columns ||
                          C.has(Feature::FixpipeColumnMajor),
                      "a column-major layout") ||
      !C.checkSupport(To != Memory::L1 || C.has(Feature::FixpipeNoQuantToL1) ||
                          Op.Mode != abi::Quantisation::NoQuant,
                      "NoQuant into L1") ||
      !C.checkRange(Op.Columns, 0, 4095, "'nSize'") ||
      !C.checkRange(Op.Rows, 0,
                    IsNz || C.has(Feature::FixpipeTallMatrices) ? UINT16_MAX
                                                                : 8192,
                    "'mSize'") ||
      !C.checkRange(Word(Op.Halves), 0,
                    To == Memory::UB && Op.Layout != MatrixLayout::Columns ? 2
                                                                           : 0,
                    "'dualDstCtl'") ||
      !C.checkRange(Word(Op.SplitsChannels), 0,
                    IsNz && Op.Dst.Type == ElementType::F32,
                    "the channel split") ||
      !C.checkRange(Op.Peer, 0, 1, "'subBlockId'"))
    return false;
  auto FaultWith = [&](ElementType Quantised) {
    return findQuantisationFault(*C.Target.Chip, Op.Mode, Op.Src.Type,
                                 Quantised, C.Where);
  };
  std::optional<Finding> Fault = FaultWith(
      C.D.least(Op.Then.Requantises) > 0 ? ElementType::F16 : Op.Dst.Type);
  if (Fault &&
      (C.D.known(Op.Then.Requantises) || FaultWith(ElementType::F16))) {
    C.D.report(std::move(*Fault));
    return false;
  }
  if (!checkFinalSteps(C, Op))
    return false;
  const int64_t Multiple = Op.Halves == 2      ? 32
                           : !IsNz             ? 1
                           : Op.SplitsChannels ? 8
                                               : FractalRows;
  run(C,
      abi::Require<Word>{"'nSize'", Op.Columns, Word(0), Word(4095), Multiple});
  run(C, abi::Require<Word>{"'mSize'", Op.Rows, Word(0), Word(UINT16_MAX),
                            Op.Halves == 1 ? 2 : 1});
  run(C, abi::Decline<Word>{"a ReLU with a scale for each column",
                            Word(C.D.least(Op.Relu) > 2 ||
                                 C.D.least(Op.Then.SecondRelu) > 2)});
  return true;
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::Fixpipe<Word> &Op) {
  if (!checkStore(C, Op) || C.D.greatest(Op.Rows) == 0 ||
      C.D.greatest(Op.Columns) == 0 || C.D.greatest(Op.Matrices) == 0)
    return;
  forEachIndex(C, Op.Matrices, [&](Word Index) {
    const bool IsFirst = C.D.known(Index) == 0;
    abi::Fixpipe<Word> One = Op;
    One.Dst = advance(Op.Dst, Index * Op.DstMatrixStride);
    One.Src = advance(Op.Src, Index * Op.SrcMatrixStride);
    if (!Op.Halves)
      return storeForOneCore(C, One, IsFirst);
    abi::Fixpipe<Word> Other = One;
    if (Op.Halves == 1) {
      One.Rows = Other.Rows = C.D.divide(Op.Rows, 2);
      Other.Src = advance(One.Src, One.Rows * Op.SrcRowStride);
    } else {
      One.Columns = C.D.divide(Op.Columns, 2);
      Other = fromColumn(C.D, Other, One.Columns);
    }
    One.Peer = Word(0);
    Other.Peer = Word(1);
    // The halves may share a unit, which only the second may hand back.
    if (Op.Halves == 1 && C.D.remainder(One.Rows, FractalRows) != 0)
      One.UnitFlag = C.D.min(Op.UnitFlag, 2);
    return storeForOneCore(C, One, IsFirst) &&
           storeForOneCore(C, Other, IsFirst);
  });
}

} // namespace ascc

#endif // ASCC_MACHINE_OPS_CUBE_FIXPIPE_H
