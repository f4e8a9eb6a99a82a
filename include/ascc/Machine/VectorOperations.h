//===- VectorOperations.h - Element-wise work in UB -------------*- C++ -*-===//

#ifndef ASCC_MACHINE_VECTOROPERATIONS_H
#define ASCC_MACHINE_VECTOROPERATIONS_H

#include "ascc/Machine/Casts.h"
#include "ascc/Machine/MaskOperations.h"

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
  resetMask();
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
  const abi::Strides<Word> *Strides[] = {&Op.OfDst, &Op.OfSrc0, &Op.OfSrc1};
  bool HasHoles = false;
  for (size_t N = 0; N < rolesOf(Op.Function).Count; ++N)
    HasHoles |= D->known(Strides[N]->Block) != 1;
  for (Pass<Word> P : passesOf(Op.Lanes, Op.Repeats, NumLanes, Where)) {
    if (packingOf(Op) == 2) {
      P.Bits = {evenBitsOf(P.Bits[0]) | evenBitsOf(P.Bits[1]) << 32, 0};
      if (P.Prefix)
        P.Prefix = pairsOf(*P.Prefix, "'mask'", Where);
    }
    abi::VectorRepeat<Word> Own = Op;
    Own.Dst = P.advance(Op.Dst, Op.OfDst.Repeat * Word(BlockBytes));
    Own.Src0 = P.advance(Op.Src0, Op.OfSrc0.Repeat * Word(BlockBytes));
    Own.Src1 = P.advance(Op.Src1, Op.OfSrc1.Repeat * Word(BlockBytes));
    runVector(Own, Where, [&](size_t N, int64_t Width) {
      return P.shapeOf(*D, *Strides[N], Width, HasHoles);
    });
  }
  return {};
}

} // namespace ascc

#endif // ASCC_MACHINE_VECTOROPERATIONS_H
