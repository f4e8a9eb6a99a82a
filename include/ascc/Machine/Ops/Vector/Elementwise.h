//===- Elementwise.h - Element-wise work in UB ------------------*- C++ -*-===//

#ifndef ASCC_MACHINE_OPS_VECTOR_ELEMENTWISE_H
#define ASCC_MACHINE_OPS_VECTOR_ELEMENTWISE_H

#include "ascc/Api/Casts.h"
#include "ascc/Findings/Messages/ArchSupport.h"
#include "ascc/Findings/Messages/FieldRange.h"
#include "ascc/Machine/CrossLane.h"
#include "ascc/Machine/Ops/Vector/Masks.h"

namespace ascc {

/// The bytes of a table of scales.
inline constexpr int64_t ScaleTableBytes = 128;
/// The bits of the scale that some products start with.
inline constexpr int64_t HalfOfOne = 0x3C00;

/// What follows from the function and the operands' types alone. Operand 0 is
/// the destination.
struct MapPlan {
  template <typename Operation> explicit MapPlan(const Operation &Op) {
    const Place Sources[] = {Op.Src0.Where, Op.Src1.Where};
    const abi::Int ElementBits[] = {abi::FirstIsElement, abi::SecondIsElement};
    for (uint8_t N = 0; N < infoOf(Op.Function).Sources; ++N) {
      if (Sources[N] == Place::Unused || (Op.Options & ElementBits[N]))
        Single = N + 1;
      else
        Vectors[NumVectors++] = N + 1;
    }
    From = NumVectors == 1 ? Op.Dst.Type
           : Single == 1   ? Op.Src1.Type
                           : Op.Src0.Type;
    Packing = std::min(bitsOf(Op.Dst.Type), bitsOf(From)) < 8 ? 2 : 1;
    // The wider type decides.
    NumLanes = RepeatBytes / std::max({infoOf(Op.Dst.Type).Bytes,
                                       infoOf(From).Bytes, int64_t{2}});
    FillsHalfBlocks =
        Op.Function == ElementwiseOp::Dequantise && From == ElementType::I16;
  }

  int64_t widthOf(ElementType Type) const { return bitsOf(Type) * Packing / 8; }

  /// The operands that have an element for each lane.
  std::array<uint8_t, 3> Vectors = {};
  uint8_t NumVectors = 1;
  /// As in MapModes.
  uint8_t Single = 0;
  ElementType From;
  /// How many elements share a lane.
  int64_t Packing;
  int64_t NumLanes;
  bool FillsHalfBlocks;
};

template <typename Operation> auto &operandOf(Operation &Op, size_t N) {
  return N == 0 ? Op.Dst : N == 1 ? Op.Src0 : Op.Src1;
}
template <typename Word>
const abi::Strides<Word> &stridesOf(const abi::VectorRepeat<Word> &Op,
                                    size_t N) {
  return N == 0 ? Op.OfDst : N == 1 ? Op.OfSrc0 : Op.OfSrc1;
}

/// The lanes that hold two 4-bit elements each, by the even or the odd ones.
constexpr LaneBits pairedLanes(const LaneBits &Elements, int Parity) {
  uint64_t Packed = 0;
  for (int N = 0; N < 64; ++N)
    Packed |= (Elements[N / 32] >> (2 * N % 64 + Parity) & 1) << N;
  return {Packed, 0};
}

template <typename Domain>
bool shareBytes(const Domain &D, const Access<typename Domain::Word> &A,
                const Access<typename Domain::Word> &B) {
  auto Smallest = [&](const auto &S) {
    std::optional<int64_t> Stride = D.known(S.Stride);
    return Shape<int64_t>{Stride ? std::max<int64_t>(D.least(S.Runs), 1) : 1,
                          std::max<int64_t>(D.least(S.RunBytes), 1),
                          Stride.value_or(0), S.Mask};
  };
  std::optional<int64_t> Distance = D.known(B.Address - A.Address);
  return Distance && overlap(Smallest(A.Bytes), Smallest(B.Bytes), *Distance);
}

template <typename Domain, typename Word = WordOf<Domain>>
void checkApart(OpContext<Domain> &C, const Instruction<Word> &I,
                size_t Source) {
  if (!C.D.checksOperands() || isWaived(C.D, Rule::Overlap) ||
      !shareBytes(C.D, I.dst(), I.Operands[Source]))
    return;
  C.report(
      describeOverlap(Sharing::Never, I.Operands[Source].Name, I.dst().Name));
}

template <typename Domain, typename Operation>
bool checkMap(OpContext<Domain> &C, const Operation &Op, const MapPlan &Plan,
              bool HasRepeats) {
  if (Op.Function == abi::ElementwiseOp::AddDeqRelu &&
      C.has(Feature::ApiReserveInCapacity))
    useReserve(C);
  if (std::optional<Finding> Fault = findCastFault(
          *C.Target.Chip, {Op.Function, Plan.From, Op.Dst.Type, HasRepeats},
          C.D.known(Op.Scalar), C.Where)) {
    C.D.report(std::move(*Fault));
    return false;
  }
  const bool IsShift = Op.Function == ElementwiseOp::ShiftLeft ||
                       Op.Function == ElementwiseOp::ShiftRight ||
                       Op.Function == ElementwiseOp::ShiftRightRound;
  const bool IsUnbounded = C.has(Feature::UnboundedShift);
  if (Op.Function == ElementwiseOp::ShiftRightRound &&
      !C.has(Feature::RoundingShift)) {
    C.report(msg::NoRoundingShift(*C.Target.Chip));
    return false;
  }
  return !IsShift || !Plan.Single || (IsUnbounded && !isSigned(Plan.From)) ||
         C.checkRange(Op.Scalar, 0, IsUnbounded ? INT64_MAX : bitsOf(Plan.From),
                      "the shift");
}

template <typename Domain, typename Word = WordOf<Domain>>
bool addScale(OpContext<Domain> &C, Instruction<Word> &I) {
  using abi::ScaleKind;
  const ScaleKind Needed = I.Map.From == ElementType::I32 ? ScaleKind::Half
                           : I.Map.Options & abi::ScalesByLane
                               ? ScaleKind::Table
                               : ScaleKind::Linear;
  if (C.Spr.Scale.Is == ScaleKind::None && C.has(Feature::DefaultDeqScale))
    C.Spr.Scale = {ScaleKind::Half, Word(HalfOfOne)};
  // The analysis may not have seen the call that set it.
  if (C.Spr.Scale.Is != Needed && Domain::IsStatic)
    return true;
  if (C.Spr.Scale.Is != Needed) {
    constexpr std::string_view Forms[] = {
        "", "a half", "a float, an offset and a sign mode", "a table"};
    C.leaveOut(msg::WrongScale(Forms[size_t(Needed)],
                               C.Spr.Scale.Is != ScaleKind::None,
                               Forms[size_t(C.Spr.Scale.Is)]));
    return false;
  }
  if (Needed == ScaleKind::Table) {
    I.Map.HasFixedOperand = true;
    return C.Check.add(I,
                       {Place::VecCalc, ElementType::U64, C.Spr.Scale.Value,
                        Word(abi::Unbounded), "vdeq"},
                       {Role::Scales, {Word(1), Word(ScaleTableBytes), {}}});
  }
  I.Scalar = C.Spr.Scale.Value;
  const ElementType To = I.dst().Type;
  if (Domain::IsStatic || Needed == ScaleKind::Half ||
      (C.D.constantPart(I.Scalar) >> 46 & 1) == isSigned(To))
    return true;
  C.report(msg::WrongSignMode(To, isSigned(To)));
  return true;
}

/// ShapeOf(N, ElementBytes) gives the bytes of the N-th operand.
template <typename Domain, typename Operation, typename Function,
          typename Word = WordOf<Domain>>
bool describeMap(OpContext<Domain> &C, Instruction<Word> &I,
                 const Operation &Op, const MapPlan &Plan, Function ShapeOf) {
  const bool HasElement =
      Op.Options & (abi::FirstIsElement | abi::SecondIsElement);
  if (Op.Function == ElementwiseOp::Duplicate && !HasElement)
    I.Does = Opcode::Fill;
  // No rounding mode applies to this conversion; the scale does.
  const bool IsScaledCast = Op.Function == ElementwiseOp::Cast &&
                            Plan.From == ElementType::I32 &&
                            Op.Dst.Type == ElementType::F16;
  I.Function = IsScaledCast ? ElementwiseOp::Dequantise : Op.Function;
  I.Scalar = Op.Scalar;
  I.ScalarBytes = infoOf(Plan.From).Bytes;
  I.Map = {.From = Plan.From,
           .Options =
               Op.Options |
               (C.has(Feature::VectorRegisters) ? abi::Int(abi::Fuses) : 0),
           .Single = Plan.Single,
           .HasFixedOperand = HasElement,
           .Limits = C.State.Control.saturation()};

  auto Add = [&](size_t N, const Shape<Word> &Bytes) {
    const Role Is = N == 0             ? Role::Dst
                    : N == Plan.Single ? Role::Uniform
                                       : nthSource(N - 1);
    // A single element may be any of its tensor's.
    const int64_t Alignment = N && N == Plan.Single ? I.ScalarBytes : 0;
    return C.Check.isIn(operandOf(Op, N), {Memory::UB}) &&
           C.Check.add(I, operandOf(Op, N), {Is, Bytes, Alignment});
  };
  // A sum that is wider than its terms cannot be made in their place.
  const bool StaysApart =
      (Op.Options & abi::StaysApart) ||
      (Op.Function == ElementwiseOp::MulAddDst && Plan.From != Op.Dst.Type);
  for (size_t Next = 0; Next < Plan.NumVectors; ++Next) {
    const size_t N = Plan.Vectors[Next];
    const int64_t Width = Plan.widthOf(operandOf(Op, N).Type);
    if (!Add(N, ShapeOf(N, Width)))
      return false;
    if (N && StaysApart)
      checkApart(C, I, Next);
    I.Operands[Next].Width = Width;
  }
  if (!StaysApart)
    checkOverlap(C, I);
  if (HasElement) {
    if (!Add(Plan.Single, {Word(1), Word(I.ScalarBytes), {}}))
      return false;
    if (Op.Function != ElementwiseOp::Duplicate)
      checkApart(C, I, Plan.NumVectors);
    return true;
  }
  return (I.Function != ElementwiseOp::Dequantise &&
          I.Function != ElementwiseOp::AddDeqRelu) ||
         addScale(C, I);
}

template <typename Domain, typename Word = WordOf<Domain>>
Word pairsOf(OpContext<Domain> &C, Word Count, std::string_view Name) {
  if (C.D.remainder(Count, 2).value_or(0))
    C.report(msg::UnpairedElements(Name, C.D.show(Count)));
  return C.D.divide(Count, 2);
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::VectorMap<Word> &Op) {
  resetMask(C);
  if (!C.checkRange(Op.Count, 0, INT32_MAX, "'count'"))
    return;
  const MapPlan Plan(Op);
  if (Plan.FillsHalfBlocks) {
    const abi::Strides<Word> Packed{Word(1), Word(RepeatBytes / BlockBytes)};
    C.Spr.Mask = {{abi::MaskKind::Prefix, Op.Count, {}}, true};
    run(C, abi::VectorRepeat<Word>{.Function = Op.Function,
                                   .Dst = Op.Dst,
                                   .Src0 = Op.Src0,
                                   .Src1 = Op.Src1,
                                   .Scalar = Op.Scalar,
                                   .OfDst = Packed,
                                   .OfSrc0 = Packed,
                                   .OfSrc1 = Packed,
                                   .Options = Op.Options});
    resetMask(C);
    return;
  }
  const Word Count =
      Plan.Packing == 1 ? Op.Count : pairsOf(C, Op.Count, "'count'");
  Instruction<Word> I = C.instruction(Opcode::Vector, Pipe::V);
  if (checkMap(C, Op, Plan, /*HasRepeats=*/false) && C.D.greatest(Count) != 0 &&
      describeMap(C, I, Op, Plan, [&](size_t, int64_t Width) {
        return Shape<Word>::contiguous(Count * Word(Width));
      }))
    C.Pipes.issue(I);
}

/// Also turns the elements of a pass into lanes, where two share one.
template <typename Domain, typename Word = WordOf<Domain>>
bool checkLanes(OpContext<Domain> &C, const abi::VectorRepeat<Word> &Op,
                const MapPlan &Plan, Pass<Word> &P) {
  if (Plan.Packing == 2) {
    if (P.Prefix)
      P.Prefix = pairsOf(C, *P.Prefix, "'mask'");
    else if (pairedLanes(P.Bits, 0) != pairedLanes(P.Bits, 1))
      C.report(msg::UnpairedMask());
    P.Bits = pairedLanes(P.Bits, 0);
  }
  const LaneBits FirstBlock =
      firstLanes(BlockBytes /
                 Plan.widthOf(Plan.FillsHalfBlocks ? Plan.From : Op.Dst.Type));
  if (C.D.known(Op.OfDst.Block) == 0 && !isWaived(C.D, Rule::FieldRange) &&
      ((P.Bits[0] & ~FirstBlock[0]) || P.Bits[1])) {
    C.report(msg::ZeroDstBlockStride());
    return !Domain::IsStatic;
  }

  return true;
}

/// The two are one instruction on the device, so neither is a hazard to the
/// other, and the rule for repeats that overlap holds between them.
template <typename Domain, typename Word = WordOf<Domain>>
void issueTogether(OpContext<Domain> &C, const Instruction<Word> &First,
                   const Instruction<Word> &Last) {
  bool DoMeet = false;
  for (size_t N = 0; N < First.NumOperands; ++N) {
    const bool HandsOn = shareBytes(C.D, First.dst(), Last.Operands[N]);
    if (N && HandsOn && C.D.checksOperands() && !isWaived(C.D, Rule::Overlap) &&
        !isRunningSum(C.D, Last, Last.Operands[N]))
      C.report(describeOverlap(Sharing::Trailing, Last.Operands[N].Name,
                               First.dst().Name));
    DoMeet |= HandsOn || shareBytes(C.D, Last.dst(), First.Operands[N]);
  }
  C.Pipes.issue(First);
  if (DoMeet)
    C.Pipes.barrier(Pipe::V, C.Where);
  C.Pipes.issue(Last);
}

/// Each repeat goes on for as many blocks as the count takes.
template <typename Domain, typename Word = WordOf<Domain>>
void runLongRepeats(OpContext<Domain> &C, const abi::VectorRepeat<Word> &Op) {
  keepMask(C, Op.Lanes);
  auto Unbroken = [](const abi::Strides<Word> &Apart) {
    return abi::Strides<Word>{Apart.Block,
                              Apart.Block * Word(RepeatBytes / BlockBytes)};
  };
  abi::VectorRepeat<Word> Row = Op;
  Row.Options &= ~abi::CountsEachRepeat;
  Row.OfDst = Unbroken(Op.OfDst);
  Row.OfSrc0 = Unbroken(Op.OfSrc0);
  forEachIndex(C, Op.Repeats, [&](Word Index) {
    Row.Dst = advance(Op.Dst, Index * Op.OfDst.Repeat * Word(BlockBytes));
    Row.Src0 = advance(Op.Src0, Index * Op.OfSrc0.Repeat * Word(BlockBytes));
    run(C, Row);
    return true;
  });
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::VectorRepeat<Word> &Op) {
  if ((Op.Options & abi::CountsEachRepeat) && C.Spr.Mask.IsCounter == true) {
    runLongRepeats(C, Op);
    return;
  }
  const MapPlan Plan(Op);
  if (!checkMap(C, Op, Plan, /*HasRepeats=*/true))
    return;
  bool HasHoles = Plan.FillsHalfBlocks;
  bool HasGaps = false;
  for (size_t Next = 0; Next < Plan.NumVectors; ++Next) {
    const size_t N = Plan.Vectors[Next];
    HasHoles |= C.D.known(stridesOf(Op, N).Block) != 1;
    HasGaps |= C.D.known(stridesOf(Op, N).Repeat) !=
               Plan.NumLanes * bitsOf(operandOf(Op, N).Type) / 8 / BlockBytes;
  }
  const Passes<Word> All = passesOf(C, Op.Lanes, Op.Repeats, Plan.NumLanes);

  // As one run, the analysis can follow a count that it does not know.
  if (const MaskRegister<Word> Mask = C.Spr.Mask;
      All.size() && Mask.IsCounter == true && !HasHoles && !HasGaps &&
      Mask.Value.Is != abi::MaskKind::Register) {
    run(C, abi::VectorMap<Word>{Op.Function, Op.Dst, Op.Src0, Op.Src1,
                                Op.Scalar, Mask.Value.Low, Op.Options});
    C.Spr.Mask = Mask;
    return;
  }

  std::array<Instruction<Word>, 2> Parts;
  size_t NumParts = 0;
  for (Pass<Word> P : All) {
    if (!checkLanes(C, Op, Plan, P))
      return;
    abi::VectorRepeat<Word> Own = Op;
    for (size_t Next = 0; Next < Plan.NumVectors; ++Next) {
      const size_t N = Plan.Vectors[Next];
      operandOf(Own, N) = P.advance(operandOf(Op, N),
                                    stridesOf(Op, N).Repeat * Word(BlockBytes));
    }
    auto ShapeOf = [&](size_t N, int64_t Width) {
      Shape<Word> Bytes = P.shapeOf(C.D, stridesOf(Op, N), Width, HasHoles);
      if (N == 0 && Plan.FillsHalfBlocks) {
        Bytes.Mask.BlockFill = BlockBytes / 2;
        Bytes.Mask.Lead =
            Op.Options & abi::FillsUpperHalves ? BlockBytes / 2 : 0;
        Bytes.RunBytes = Word(Bytes.Mask.span());
      }
      return Bytes;
    };
    Parts[NumParts] = C.instruction(Opcode::Vector, Pipe::V);
    if (!describeMap(C, Parts[NumParts++], Own, Plan, ShapeOf))
      return;
  }

  if (NumParts == 2)
    issueTogether(C, Parts[0], Parts[1]);
  else if (NumParts)
    C.Pipes.issue(Parts[0]);
}

} // namespace ascc

#endif // ASCC_MACHINE_OPS_VECTOR_ELEMENTWISE_H
