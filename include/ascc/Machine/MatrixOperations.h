//===- MatrixOperations.h - Products, and their way out ---------*- C++ -*-===//

#ifndef ASCC_MACHINE_MATRIXOPERATIONS_H
#define ASCC_MACHINE_MATRIXOPERATIONS_H

#include "ascc/Findings/Messages/FieldRange.h"
#include "ascc/Findings/Messages/NotModelled.h"
#include "ascc/Machine/TileOperations.h"

namespace ascc {

/// The hardware orders a product of this many fractals against its neighbours.
inline constexpr int64_t SelfOrderingFractals = 10;

template <typename Domain>
bool Core<Domain>::checkUnitFlag(Instruction<Word> &I, Word UnitFlag) {
  if (D->known(UnitFlag) == 1 || D->least(UnitFlag) > 3) {
    D->report(
        Finding{I.Where, msg::WrongUnitFlag(D->show(UnitFlag))}.leftOut());
    return false;
  }
  if constexpr (!Domain::IsStatic)
    I.Units = UnitFlag == 3 ? UnitUse::HandsOver
              : UnitFlag    ? UnitUse::Keeps
                            : UnitUse::None;
  else if (D->greatest(UnitFlag) != 0) // which fractals may not be known
    Pipes.order(I.On == Pipe::M ? Pipe::FIX : Pipe::M, I.On, I.Where);
  return true;
}

template <typename Domain>
auto Core<Domain>::run(const abi::Mmad<Word> &Op, const Site *Where) -> Word {
  using abi::MmadForm;
  const OperandChecker<Domain> Check = checker(Where);
  if (!Check.isIn(Op.Dst, "dst", {Memory::L0C}) ||
      !Check.isIn(Op.Left, "fm", {Memory::L0A}) ||
      !Check.isIn(Op.Right, "filter", {Memory::L0B}) ||
      !Check.isOnThisCore(Memory::L0C) ||
      !checkRange(Op.M, 0, 4095, "'m'", Where) ||
      !checkRange(Op.N, 0, 4095, "'n'", Where) ||
      !checkRange(Op.K, 0, 4095, "'k'", Where))
    return {};
  if (auto Fault = findMmadFault(*Target->Chip, Op.Form, Op.Left.Type,
                                 Op.Right.Type, Op.Dst.Type)) {
    D->report({Where, *Fault});
    return {};
  }
  const bool IsScaled = Op.Form == MmadForm::Scaled,
             IsSparse = Op.Form == MmadForm::Sparse;
  if (IsScaled)
    run(abi::Require<Word>{"'k'", Op.K, Word(0), Word(4095), ScaleFractalDepth},
        Where);
  if (D->greatest(Op.M) == 0 || D->greatest(Op.N) == 0 ||
      D->greatest(Op.K) == 0)
    return {};

  auto Fractals = [&](Word Count, int64_t Each) {
    return D->divide(D->roundUp(Count, Each), Each);
  };
  const int64_t Depth = depthOf(Op.Left.Type);
  const Word Fractal(FractalBytes), Down = Fractals(Op.M, FractalRows),
                                    Panels = Fractals(Op.N, FractalRows);
  const Word Across = Fractals(Op.K, Depth);
  // Where the analysis cannot tell, a vector touches only what both would.
  const bool IsVector =
      D->least(Op.M) <= 1 && D->least(Op.KeepsFractals) == 0 && !IsSparse;
  const bool IsByColumns = has(Feature::L0AInColumns);
  const Word RowPitch =
      Depth == 8 && D->least(Op.PadsK) > 0 && !IsByColumns
          ? Fractals(Op.K, FractalRows) * Word(2 * FractalBytes)
          : Across * Fractal;
  const Shape<Word> OfLeft =
      IsVector ? Shape<Word>::contiguous(Across * Word(BlockBytes))
               : Shape<Word>{Down, Across * Fractal, RowPitch};
  const Word OfRight =
      (IsSparse ? Fractals(Op.K, 2 * Depth) : Across) * Panels * Fractal;
  const Word PanelBytes = Down * Word(SumFractalBytes);
  const Shape<Word> OfSums =
      IsVector ? Shape<Word>{Panels, Word(SumRowBytes), Word(SumFractalBytes)}
               : Shape<Word>::contiguous(Panels * PanelBytes);
  auto AddScales = [&](Instruction<Word> &I, const abi::Operand<Word> &Of,
                       Word Rows) {
    return addBeside(
        I, Of, 16, Word(0),
        {"scales", false,
         Shape<Word>::contiguous(Rows * Fractals(Op.K, ScaleFractalDepth) *
                                 Word(BlockBytes))});
  };

  Instruction<Word> I = instruction(Opcode::Cube, Pipe::M, Where);
  const int64_t Alignment = IsScaled && Depth == 32 ? 2 * FractalBytes : 0;
  const bool AddsBias =
      D->greatest(Op.Clears) == 0 && D->least(Op.AddsBias) > 0;
  if (!Check.add(I, Op.Dst, {"dst", true, OfSums, SumFractalBytes}) ||
      !Check.add(I, Op.Left, {"fm", false, OfLeft, Alignment}) ||
      !Check.add(
          I, Op.Right,
          {"filter", false, Shape<Word>::contiguous(OfRight), Alignment}) ||
      (IsScaled &&
       !(AddScales(I, Op.Left, Down) && AddScales(I, Op.Right, Panels))) ||
      (IsSparse &&
       !addBeside(I, Op.Right, 4, Word(0),
                  {"indices", false,
                   Shape<Word>::contiguous(D->divide(OfRight, 4))})) ||
      (AddsBias && !(Check.isIn(Op.Bias, "bias", {Memory::BT}) &&
                     Check.add(I, Op.Bias,
                               {"bias", false,
                                Shape<Word>::contiguous(Op.N * Word(4))}))) ||
      !checkUnitFlag(I, Op.UnitFlag))
    return {};

  if constexpr (!Domain::IsStatic) {
    auto IsSet = [&](abi::Setting Which) { return Settings.at(Which) != 0; };
    auto AsRead = [&](ElementType T) {
      return Depth == 32 && !isInteger(T) && !IsScaled &&
                     IsSet(abi::Setting::ReadsHiFloat8)
                 ? ElementType::HiF8
                 : T;
    };
    const abi::Rounding Shortens =
        Depth != 8 || !IsSet(abi::Setting::ShortensFloats) ? abi::Rounding::None
        : IsSet(abi::Setting::ShortensTowardsZero) ? abi::Rounding::Trunc
                                                   : abi::Rounding::Even;
    I.Cube = std::make_shared<CubeWork>(CubeWork{MmadWork{
        Op.Form, AsRead(Op.Left.Type), AsRead(Op.Right.Type), Op.M, Op.N, Op.K,
        Op.Clears  ? MmadWork::Zero
        : AddsBias ? MmadWork::Bias
                   : MmadWork::Sums,
        IsVector, IsByColumns ? FractalBytes : RowPitch,
        IsVector      ? BlockBytes
        : IsByColumns ? Down * FractalBytes
                      : FractalBytes,
        Shortens, has(Feature::Hf32Keeps11Bits) ? 11 : 10,
        Control.saturation().OfHalves}});
  }
  const bool IsOrdered = D->greatest(Down * Panels) >= SelfOrderingFractals;
  if (IsOrdered)
    Pipes.barrier(Pipe::M, nullptr);
  Pipes.issue(I);
  if (IsOrdered)
    Pipes.barrier(Pipe::M, nullptr);
  return {};
}

/// One matrix, for one core, in fractals of one Width.
template <typename Domain>
bool Core<Domain>::issueStore(const abi::Fixpipe<Word> &Op, int64_t Width,
                              bool IsFirst, const Site *Where) {
  using abi::MatrixLayout;
  const OperandChecker<Domain> Check = checker(Where);
  const QuantisationInfo &Mode = AllQuantisations[size_t(Op.Mode)];
  const Word Element(infoOf(Op.Dst.Type).Bytes);
  const Shape<Word> OfDst =
      Op.Layout == MatrixLayout::Rows
          ? Shape<Word>{Op.Rows, Op.Columns * Element, Op.DstStride}
      : Op.Layout == MatrixLayout::Columns
          ? Shape<Word>{Op.Columns, Op.Rows * Element, Op.DstStride}
          : Shape<Word>{D->divide(Op.Columns, Width),
                        Op.Rows * Word(Width) * Element, Op.DstStride};
  const Shape<Word> OfSrc{
      D->divide(D->roundUp(Op.Columns, FractalRows), FractalRows),
      (Op.Rows - Word(1)) * Op.SrcRowStride + Word(SumRowBytes), Op.SrcStride};
  const bool IsGlobal = Check.memoryOf(Op.Dst) == Memory::GM;
  const bool IsAligned =
      IsFirst && (!IsGlobal || Op.Layout == MatrixLayout::Fractals);

  Instruction<Word> I = instruction(Opcode::Cube, Pipe::FIX, Where);
  if (IsGlobal) {
    applyAtomicMode(I);
  }
  std::optional<Access<Word>> Remote;
  if (!addTarget(I, Remote, Op.Dst,
                 {"dst", true, OfDst, IsAligned ? BlockBytes : 1}) ||
      !Check.add(I, Op.Src, {"src", false, OfSrc}) ||
      (Mode.Scales == QuantisationInfo::Each &&
       !(Check.isIn(Op.Scales, "scales", {Memory::L1, Memory::FB}) &&
         Check.add(I, Op.Scales,
                   {"scales", false,
                    Shape<Word>::contiguous(Op.Columns * Word(8))}))) ||
      !checkUnitFlag(I, Op.UnitFlag))
    return false;
  if constexpr (!Domain::IsStatic) {
    std::optional<uint32_t> Negative;
    if (Op.Relu)
      Negative =
          Op.Relu == 1 ? 0 : uint32_t(Settings.at(abi::Setting::ReluScale));
    I.Cube = std::make_shared<CubeWork>(CubeWork{
        FixpipeWork{Op.Layout, Op.Src.Type, Op.Dst.Type, Op.Rows, Op.Columns,
                    Op.SrcStride, Op.SrcRowStride, Op.DstStride, Width, &Mode,
                    uint64_t(Op.Scale), Negative,
                    has(Feature::FixpipeScaleShifts), Control.saturation()},
        Remote, Op.Peer});
  }
  Pipes.issue(I);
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

template <typename Domain>
bool Core<Domain>::storeForOneCore(const abi::Fixpipe<Word> &Op, bool IsFirst,
                                   const Site *Where) {
  if (Op.Layout != abi::MatrixLayout::Fractals ||
      infoOf(Op.Dst.Type).Bytes != 1)
    return issueStore(Op, Op.SplitsChannels ? 8 : FractalRows, IsFirst, Where);
  // Two fractals of bytes merge into one, and an odd last one stays as it is.
  abi::Fixpipe<Word> Pairs = Op;
  Pairs.Columns = D->roundDown(Op.Columns, BlockBytes);
  if (D->greatest(Pairs.Columns) != 0 &&
      !issueStore(Pairs, BlockBytes, IsFirst, Where))
    return false;
  if (D->remainder(Op.Columns, BlockBytes).value_or(0) == 0)
    return true;
  abi::Fixpipe<Word> Last = fromColumn(*D, Op, Pairs.Columns);
  Last.Dst =
      advance(Op.Dst, D->divide(Pairs.Columns, BlockBytes) * Op.DstStride);
  return issueStore(Last, FractalRows, IsFirst, Where);
}

template <typename Domain>
bool Core<Domain>::checkStore(const abi::Fixpipe<Word> &Op, const Site *Where) {
  using abi::MatrixLayout;
  const OperandChecker<Domain> Check = checker(Where);
  const Memory To = Check.memoryOf(Op.Dst);
  const bool IsNz = Op.Layout == MatrixLayout::Fractals;
  if (!Check.isIn(Op.Src, "src", {Memory::L0C}) ||
      !Check.isIn(Op.Dst, "dst", {Memory::GM, Memory::L1, Memory::UB}) ||
      !Check.isOnThisCore(Memory::L0C) ||
      !checkSupport(To != Memory::UB || has(Feature::FixpipeToUB),
                    "a destination in UB", Where) ||
      !checkSupport(Op.Layout != MatrixLayout::Columns ||
                        has(Feature::FixpipeColumnMajor),
                    "a column-major layout", Where) ||
      !checkSupport(To != Memory::L1 || has(Feature::FixpipeNoQuantToL1) ||
                        Op.Mode != abi::Quantisation::NoQuant,
                    "NoQuant into L1", Where) ||
      !checkRange(Op.Columns, 0, 4095, "'nSize'", Where) ||
      !checkRange(Op.Rows, 0,
                  IsNz || has(Feature::FixpipeTallMatrices) ? UINT16_MAX : 8192,
                  "'mSize'", Where) ||
      !checkRange(Word(Op.Halves), 0,
                  To == Memory::UB && Op.Layout != MatrixLayout::Columns ? 2
                                                                         : 0,
                  "'dualDstCtl'", Where) ||
      !checkRange(Word(Op.SplitsChannels), 0,
                  IsNz && Op.Dst.Type == ElementType::F32, "the channel split",
                  Where) ||
      !checkRange(Op.Peer, 0, 1, "'subBlockId'", Where))
    return false;
  if (std::optional<Finding> Fault = findQuantisationFault(
          *Target->Chip, Op.Mode, Op.Src.Type, Op.Dst.Type, Where)) {
    D->report(std::move(*Fault));
    return false;
  }
  const int64_t Multiple = Op.Halves == 2      ? 32
                           : !IsNz             ? 1
                           : Op.SplitsChannels ? 8
                                               : FractalRows;
  run(abi::Require<Word>{"'nSize'", Op.Columns, Word(0), Word(4095), Multiple},
      Where);
  run(abi::Require<Word>{"'mSize'", Op.Rows, Word(0), Word(UINT16_MAX),
                         Op.Halves == 1 ? 2 : 1},
      Where);
  run(abi::Decline<Word>{"a ReLU with a scale for each column",
                         Word(D->least(Op.Relu) > 2)},
      Where);
  return true;
}

template <typename Domain>
auto Core<Domain>::run(const abi::Fixpipe<Word> &Op, const Site *Where)
    -> Word {
  if (!checkStore(Op, Where) || D->greatest(Op.Rows) == 0 ||
      D->greatest(Op.Columns) == 0 || D->greatest(Op.Matrices) == 0)
    return {};
  forEachIndex(Op.Matrices, [&](Word Index) {
    const bool IsFirst = D->known(Index) == 0;
    abi::Fixpipe<Word> One = Op;
    One.Dst = advance(Op.Dst, Index * Op.DstMatrixStride);
    One.Src = advance(Op.Src, Index * Op.SrcMatrixStride);
    if (!Op.Halves)
      return storeForOneCore(One, IsFirst, Where);
    abi::Fixpipe<Word> Other = One;
    if (Op.Halves == 1) {
      One.Rows = Other.Rows = D->divide(Op.Rows, 2);
      Other.Src = advance(One.Src, One.Rows * Op.SrcRowStride);
    } else {
      One.Columns = D->divide(Op.Columns, 2);
      Other = fromColumn(*D, Other, One.Columns);
    }
    One.Peer = Word(0);
    Other.Peer = Word(1);
    // The halves may share a unit, which only the second may hand back.
    if (Op.Halves == 1 && D->remainder(One.Rows, FractalRows) != 0)
      One.UnitFlag = D->min(Op.UnitFlag, 2);
    return storeForOneCore(One, IsFirst, Where) &&
           storeForOneCore(Other, IsFirst, Where);
  });
  return {};
}

template <typename Domain>
auto Core<Domain>::run(const abi::ClearUnitFlags<Word> &, const Site *Where)
    -> Word {
  Instruction<Word> I = instruction(Opcode::Barrier, Pipe::FIX, Where);
  I.Units = UnitUse::Clears;
  if (hasPipe(Kind, Pipe::FIX))
    Pipes.issue(I);
  return {};
}

template <typename Domain>
auto Core<Domain>::run(const abi::Decline<Word> &Op, const Site *Where)
    -> Word {
  if (D->least(Op.IsAsked) > 0 || D->greatest(Op.IsAsked) < 0) {
    D->report({Where, msg::ModeNotModelled(Op.What)});
    D->stop();
  }
  return {};
}

} // namespace ascc

#endif // ASCC_MACHINE_MATRIXOPERATIONS_H
