//===- Mmad.h - Matrix products ---------------------------------*- C++ -*-===//

#ifndef ASCC_MACHINE_OPS_CUBE_MMAD_H
#define ASCC_MACHINE_OPS_CUBE_MMAD_H

#include "ascc/Findings/Messages/FieldRange.h"
#include "ascc/Machine/Ops/Cube/Tiles.h"

namespace ascc {

/// The hardware orders a product of this many fractals against its neighbours.
inline constexpr int64_t SelfOrderingFractals = 10;

template <typename Domain, typename Word = WordOf<Domain>>
bool checkUnitFlag(OpContext<Domain> &C, Instruction<Word> &I, Word UnitFlag) {
  if (C.D.known(UnitFlag) == 1 || C.D.least(UnitFlag) > 3) {
    C.leaveOut(msg::WrongUnitFlag(C.D.show(UnitFlag)));
    return false;
  }
  if constexpr (!Domain::IsStatic)
    I.Units = UnitFlag == 3 ? UnitUse::HandsOver
              : UnitFlag    ? UnitUse::Keeps
                            : UnitUse::None;
  else if (C.D.greatest(UnitFlag) != 0) // which fractals may not be known
    C.Pipes.order(I.On == Pipe::M ? Pipe::FIX : Pipe::M, I.On, C.Where);
  return true;
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::Mmad<Word> &Op) {
  using abi::MmadForm;
  if (!C.Check.isIn(Op.Dst, {Memory::L0C}) ||
      !C.Check.isIn(Op.Left, {Memory::L0A}) ||
      !C.Check.isIn(Op.Right, {Memory::L0B}) ||
      !C.Check.isOnThisCore(Memory::L0C) ||
      !C.checkRange(Op.M, 0, 4095, "'m'") ||
      !C.checkRange(Op.N, 0, 4095, "'n'") ||
      !C.checkRange(Op.K, 0, 4095, "'k'"))
    return;
  if (auto Fault = findMmadFault(*C.Target.Chip, Op.Form, Op.Left.Type,
                                 Op.Right.Type, Op.Dst.Type)) {
    C.report(*Fault);
    return;
  }
  const bool IsScaled = Op.Form == MmadForm::Scaled,
             IsSparse = Op.Form == MmadForm::Sparse;
  if (IsScaled)
    run(C, abi::Require<Word>{"'k'", Op.K, Word(0), Word(4095),
                              ScaleFractalDepth});
  if (C.D.greatest(Op.M) == 0 || C.D.greatest(Op.N) == 0 ||
      C.D.greatest(Op.K) == 0)
    return;

  auto Fractals = [&](Word Count, int64_t Each) {
    return C.D.divide(C.D.roundUp(Count, Each), Each);
  };
  const int64_t Depth = depthOf(Op.Left.Type);
  const Word Fractal(FractalBytes), Down = Fractals(Op.M, FractalRows),
                                    Panels = Fractals(Op.N, FractalRows);
  const Word Across = Fractals(Op.K, Depth);
  // Where the analysis cannot tell, a vector touches only what both would.
  const bool IsVector =
      C.D.least(Op.M) <= 1 && C.D.least(Op.KeepsFractals) == 0 && !IsSparse;
  const bool IsByColumns = C.has(Feature::L0AInColumns);
  const Word RowPitch =
      Depth == 8 && C.D.least(Op.PadsK) > 0 && !IsByColumns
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
  auto AddScales = [&](Instruction<Word> &I, Role Is,
                       const abi::Operand<Word> &Of, Word Rows) {
    return addBeside(
        C, I, Of, ScalesBeside, Word(0),
        {Is, Shape<Word>::contiguous(Rows * Fractals(Op.K, ScaleFractalDepth) *
                                     Word(BlockBytes))});
  };

  Instruction<Word> I = C.instruction(Opcode::Cube, Pipe::M);
  const int64_t Alignment = IsScaled && Depth == 32 ? 2 * FractalBytes : 0;
  const bool AddsBias =
      C.D.greatest(Op.Clears) == 0 && C.D.least(Op.AddsBias) > 0;
  if (!C.Check.add(I, Op.Dst, {Role::Dst, OfSums, SumFractalBytes}) ||
      !C.Check.add(I, Op.Left, {Role::Left, OfLeft, Alignment}) ||
      !C.Check.add(
          I, Op.Right,
          {Role::Right, Shape<Word>::contiguous(OfRight), Alignment}) ||
      (IsScaled && !(AddScales(I, Role::LeftScales, Op.Left, Down) &&
                     AddScales(I, Role::RightScales, Op.Right, Panels))) ||
      (IsSparse &&
       !addBeside(C, I, Op.Right, IndicesBeside, Word(0),
                  {Role::Indices, Shape<Word>::contiguous(C.D.divide(
                                      OfRight, IndicesBeside.Ratio))})) ||
      (AddsBias &&
       !(C.Check.isIn(Op.Bias, {Memory::BT}) &&
         C.Check.add(I, Op.Bias,
                     {Role::Bias, Shape<Word>::contiguous(Op.N * Word(4))}))) ||
      !checkUnitFlag(C, I, Op.UnitFlag))
    return;

  if constexpr (!Domain::IsStatic) {
    auto IsSet = [&](abi::Setting Which) {
      return C.State.Settings.at(Which) != 0;
    };
    auto AsRead = [&](ElementType T) {
      return Depth == 32 && !isInteger(T) && !IsScaled &&
                     IsSet(abi::Setting::ReadsHiFloat8)
                 ? ElementType::HiF8
                 : T;
    };
    const abi::Rounding Shortens =
        Depth != 8 || !IsSet(abi::Setting::ShortensFloats) ? abi::Rounding::None
        : C.State.Settings.at(abi::Setting::ShortensTowardsZero) ==
                abi::TiesAway
            ? abi::Rounding::Away
        : IsSet(abi::Setting::ShortensTowardsZero) ? abi::Rounding::Trunc
                                                   : abi::Rounding::Even;
    I.Cube = std::make_shared<CubeWork>(
        CubeWork{MmadWork{.Form = Op.Form,
                          .Left = AsRead(Op.Left.Type),
                          .Right = AsRead(Op.Right.Type),
                          .M = Op.M,
                          .N = Op.N,
                          .K = Op.K,
                          .From = Op.Clears  ? MmadWork::Zero
                                  : AddsBias ? MmadWork::Bias
                                             : MmadWork::Sums,
                          .IsVector = IsVector,
                          .DownStride = IsByColumns ? FractalBytes : RowPitch,
                          .AcrossStride = IsVector      ? BlockBytes
                                          : IsByColumns ? Down * FractalBytes
                                                        : FractalBytes,
                          .Shortens = Shortens,
                          .KeptBits = C.has(Feature::Hf32Keeps11Bits) ? 11 : 10,
                          .Saturates = C.State.Control.saturation().OfHalves}});
  }
  const bool IsOrdered = C.D.greatest(Down * Panels) >= SelfOrderingFractals;
  if (IsOrdered)
    C.Pipes.barrier(Pipe::M, nullptr);
  C.Pipes.issue(I);
  if (IsOrdered)
    C.Pipes.barrier(Pipe::M, nullptr);
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::ClearUnitFlags<Word> &) {
  Instruction<Word> I = C.instruction(Opcode::Barrier, Pipe::FIX);
  I.Units = UnitUse::Clears;
  if (hasPipe(C.Kind, Pipe::FIX))
    C.Pipes.issue(I);
}

} // namespace ascc

#endif // ASCC_MACHINE_OPS_CUBE_MMAD_H
