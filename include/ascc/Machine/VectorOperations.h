//===- VectorOperations.h - Element-wise work in UB -------------*- C++ -*-===//

#ifndef ASCC_MACHINE_VECTOROPERATIONS_H
#define ASCC_MACHINE_VECTOROPERATIONS_H

#include "ascc/Machine/Casts.h"
#include "ascc/Machine/DataOperations.h"

namespace ascc {

/// The names of a function's operands, the destination first.
struct VectorRoles {
  size_t Count;
  std::array<const char *, 3> Names;
};

constexpr VectorRoles rolesOf(abi::VectorFunction Function) {
  if (Function == abi::VectorFunction::Duplicate)
    return {1, {"dst"}};
  if (Function == abi::VectorFunction::Add)
    return {3, {"dst", "src0", "src1"}};
  return {2, {"dst", "src"}};
}

constexpr uint64_t evenBitsOf(uint64_t Bits) {
  uint64_t Packed = 0;
  for (int N = 0; N < 32; ++N)
    Packed |= (Bits >> 2 * N & 1) << N;
  return Packed;
}

/// How many elements share a lane.
template <typename Operation> int64_t packingOf(const Operation &Op) {
  return std::min(bitsOf(Op.Dst.Type), bitsOf(Op.Src0.Type)) < 8 ? 2 : 1;
}

template <typename Domain>
template <typename Operation, typename Function>
void Core<Domain>::runVector(const Operation &Op, const Site *Where,
                             Function ShapeOf) {
  if (Op.Function == abi::VectorFunction::Cast)
    if (std::optional<Finding> Fault =
            findCastFault(*Machine->Chip, Op.Src0.Type, Op.Dst.Type,
                          D->known(Op.Scalar), Where))
      return D->report(std::move(*Fault));

  Instruction<Word> I = instruction(
      Op.Function == abi::VectorFunction::Duplicate ? Opcode::Fill
                                                    : Opcode::Vector,
      Pipe::V, Where);
  I.Function = Op.Function;
  I.Scalar = Op.Scalar;
  I.ScalarBytes = infoOf(Op.Dst.Type).Bytes;

  OperandChecker<Domain> Check = checker(Where);
  const abi::Operand<Word> *Operands[] = {&Op.Dst, &Op.Src0, &Op.Src1};
  const VectorRoles Roles = rolesOf(Op.Function);
  for (size_t N = 0; N < Roles.Count; ++N) {
    const abi::Operand<Word> &O = *Operands[N];
    const int64_t Width = bitsOf(O.Type) * packingOf(Op) / 8;
    if (!Check.isIn(O, Roles.Names[N], {Memory::UB}) ||
        !Check.add(I, O, {Roles.Names[N], N == 0, ShapeOf(N, Width)}))
      return;
    I.Operands[N].Width = Width;
  }
  if (checkOverlap(I))
    Lanes.issue(I);
}

template <typename Domain>
auto Core<Domain>::pairsOf(Word Count, std::string_view Name, const Site *Where)
    -> Word {
  if (D->remainder(Count, 2).value_or(0))
    D->report({Rule::FieldRange, Where,
               concat(Name, " of ", apiAt(Where), " is ", D->show(Count),
                      ", but 4-bit elements come in pairs")});
  return D->divide(Count, 2);
}

template <typename Domain>
auto Core<Domain>::run(const abi::VectorMap<Word> &Op, const Site *Where)
    -> Word {
  if (!checkRange(Op.Count, 0, INT32_MAX, "'count'", Where))
    return {};
  Word Count =
      packingOf(Op) == 1 ? Op.Count : pairsOf(Op.Count, "'count'", Where);
  if (D->greatest(Count) != 0)
    runVector(Op, Where, [&](size_t, int64_t Width) {
      return Shape<Word>::contiguous(Count * Word(Width));
    });
  return {};
}

template <typename Domain>
auto Core<Domain>::run(const abi::VectorRepeat<Word> &Op, const Site *Where)
    -> Word {
  // The wider type decides how many lanes a repeat has.
  int64_t NumLanes =
      RepeatBytes / std::max({infoOf(Op.Dst.Type).Bytes,
                              infoOf(Op.Src0.Type).Bytes, int64_t{2}});
  if ((!Op.IsBitMask &&
       !checkRange(Op.MaskLow, 0, NumLanes, "'mask'", Where)) ||
      D->greatest(Op.Repeats) == 0)
    return {};

  auto FirstBits = [](int64_t Count) {
    return Count >= 64 ? ~uint64_t{0}
                       : (uint64_t{1} << std::max<int64_t>(Count, 0)) - 1;
  };
  std::optional<int64_t> Low = D->known(Op.MaskLow);
  std::optional<int64_t> High = D->known(Op.MaskHigh);
  std::array<uint64_t, 2> Bits = {};
  if (Low && High) {
    Bits = {Op.IsBitMask ? *Low & FirstBits(NumLanes) : FirstBits(*Low),
            Op.IsBitMask ? *High & FirstBits(NumLanes - 64)
                         : FirstBits(*Low - 64)};
    if (!Bits[0] && !Bits[1])
      return {};
  }
  Word Count = Op.MaskLow;
  if (packingOf(Op) == 2) {
    Bits = {evenBitsOf(Bits[0]) | evenBitsOf(Bits[1]) << 32, 0};
    Count = Op.IsBitMask ? Count : pairsOf(Count, "'mask'", Where);
  }

  const abi::Strides<Word> *Strides[] = {&Op.OfDst, &Op.OfSrc0, &Op.OfSrc1};
  bool IsDense = !Op.IsBitMask;
  for (size_t N = 0; N < rolesOf(Op.Function).Count; ++N)
    IsDense &= D->known(Strides[N]->Block) == 1;
  runVector(Op, Where, [&](size_t N, int64_t Width) {
    Word Stride = Strides[N]->Repeat * Word(BlockBytes);
    if (IsDense)
      return Shape<Word>{Op.Repeats, Count * Word(Width), Stride};
    std::optional<int64_t> Block = D->known(Strides[N]->Block);
    LaneMask Mask{Block ? Bits : std::array<uint64_t, 2>{}, int32_t(Width),
                  int32_t(Block.value_or(0) * BlockBytes)};
    return Shape<Word>{Op.Repeats, Word(Mask.span()), Stride, Mask};
  });
  return {};
}

} // namespace ascc

#endif // ASCC_MACHINE_VECTOROPERATIONS_H
