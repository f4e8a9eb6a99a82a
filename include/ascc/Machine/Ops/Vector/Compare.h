//===- Compare.h - Comparing and selecting ----------------------*- C++ -*-===//

#ifndef ASCC_MACHINE_OPS_VECTOR_COMPARE_H
#define ASCC_MACHINE_OPS_VECTOR_COMPARE_H

#include "ascc/Findings/Messages/FieldRange.h"
#include "ascc/Machine/Ops/Vector/CrossLaneBuilder.h"

namespace ascc {

template <typename Domain, typename Word>
bool hasHoles(const Domain &D, const abi::Sources<Word> &From) {
  return (From.Is0 == abi::Uniform::None && D.known(From.OfSrc0.Block) != 1) ||
         (From.Is1 == abi::Uniform::None && D.known(From.OfSrc1.Block) != 1);
}

template <typename Domain, typename Word>
void readSources(CrossLaneBuilder<Domain> &Builder, const Domain &D,
                 const abi::Sources<Word> &From, const Pass<Word> &P,
                 bool KeepsMask, Sharing WithDst) {
  auto Read = [&](const abi::Operand<Word> &O, Role Source, abi::Uniform Is,
                  const abi::Strides<Word> &Apart) {
    const int64_t Width = infoOf(O.Type).Bytes;
    if (Is == abi::Uniform::Element)
      Builder.read(O, {Source, Shape<Word>::contiguous(Word(Width)), Width},
                   Sharing::Never);
    else
      Builder.read(advance(O, P, Apart),
                   {Source, P.shapeOf(D, Apart, Width, KeepsMask)}, WithDst);
  };
  Read(From.Src0, Role::Src, From.Is0, From.OfSrc0);
  Read(From.Src1, Role::Src1, From.Is1, From.OfSrc1);
}

template <typename Word> ElementType typeOf(const abi::Sources<Word> &From) {
  return isUsed(From.Src0) ? From.Src0.Type : From.Src1.Type;
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::Compare<Word> &Op) {
  const ElementType Type = typeOf(Op.From);
  const int64_t NumLanes = RepeatBytes / infoOf(Type).Bytes;
  const bool OnlyEquals =
      (Type == ElementType::I32 && !C.has(Feature::CompareOrdersInt32)) ||
      (Type == ElementType::F64 && (Op.From.Is0 != abi::Uniform::None ||
                                    Op.From.Is1 != abi::Uniform::None));
  const auto Equal = int64_t(abi::Relation::Equal);
  if (!C.checkRange(Op.Test, 0, int64_t(abi::Relation::NotEqual),
                    "'cmpMode'") ||
      (OnlyEquals &&
       !C.checkSupport(C.D.known(Op.Test).value_or(Equal) == Equal,
                       concat("'", infoOf(Type).Spelling,
                              "' with any mode but CMPMODE::EQ"))))
    return;

  // Only whole repeats reach memory, and most products compare all their lanes.
  Passes<Word> All;
  auto AddWhole = [&](Word Repeats) {
    if (C.D.greatest(Repeats) > 0)
      All.add({{}, Repeats, firstLanes(NumLanes), Word(NumLanes)});
  };
  // The vendor's libraries for dav-3510 compare any count.
  if (Op.Over.IsCount && !C.has(Feature::VectorRegisters)) {
    const Word Count = Op.Over.Amount;
    if (!passesOf(C, Op.Over, NumLanes).size())
      return;
    if (int64_t Lost = C.D.remainder(Count, NumLanes).value_or(0))
      C.report(msg::PartialCompareRepeat(C.D.show(Count), NumLanes, Lost));
    AddWhole(C.D.divide(Count, NumLanes));
  } else if (!isUsed(Op.Dst) || C.has(Feature::CompareUsesMask)) {
    All = passesOf(C, Op.Over, NumLanes);
  } else {
    keepMask(C, Op.Over.Lanes);
    AddWhole(Op.Over.Amount);
  }

  const Word Bytes(NumLanes / 8);
  for (Pass<Word> P : All) {
    if (!isUsed(Op.Dst))
      P.Repeats = Word(1);
    CrossLaneBuilder<Domain> Builder = crossLane(C);
    Builder.write(P.advance(Op.Dst, Bytes),
                  {Role::Dst, {P.Repeats, Bytes, Bytes}, alignmentIn(P, 0)});
    readSources(Builder, C.D, Op.From, P, hasHoles(C.D, Op.From),
                Sharing::Trailing);
    if (!Builder.issue(Op) || !isUsed(Op.Dst))
      break;
  }
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::Select<Word> &Op) {
  using abi::SelectMode;
  const bool HasScalar =
      Op.From.Is0 != abi::Uniform::None || Op.From.Is1 != abi::Uniform::None;
  // The first mode reads the fewest bits.
  const std::optional<int64_t> Known = C.D.known(Op.Mode);
  const SelectMode Mode = Known       ? SelectMode(*Known)
                          : HasScalar ? SelectMode::WithScalar
                                      : SelectMode::SameBits;
  if (!C.checkRange(Op.Mode, 0, int64_t(SelectMode::WithTensor), "'selMode'") ||
      !C.checkSupport(C.has(Feature::SelectModes) ||
                          Mode == SelectMode::SameBits,
                      "any mode but VSEL_CMPMASK_SPR"))
    return;
  if (HasScalar != (Mode == SelectMode::WithScalar)) {
    C.leaveOut(msg::WrongSelectMode(HasScalar));
    return;
  }

  const bool IsGivenMask =
      Op.Over.IsCount || Op.Over.Lanes.Is != abi::MaskKind::Register;
  if (Op.Dst.Where >= Place::FirstPosition && Mode != SelectMode::SameBits &&
      IsGivenMask != C.has(Feature::RepeatsUseApiReserve))
    useReserve(C);

  const int64_t Width = infoOf(Op.Dst.Type).Bytes;
  const int64_t NumLanes = RepeatBytes / Width;
  const bool KeepsMask =
      hasHoles(C.D, Op.From) || C.D.known(Op.OfDst.Block) != 1;
  const bool IsSame = Mode == SelectMode::SameBits;
  const Word BitsStride(IsSame ? 0 : NumLanes / 8);
  for (const Pass<Word> &P : passesOf(C, Op.Over, NumLanes)) {
    Word Used = P.Prefix
                    ? C.D.divide(*P.Prefix + Word(7), 8)
                    : Word((LaneMask{P.Bits, 1, BlockBytes}.span() + 7) / 8);
    if (IsSame)
      Used = C.D.min(Used, NumLanes / 8);
    abi::Operand<Word> Bits = P.advance(Op.Bits, BitsStride);
    Shape<Word> OfBits{P.Repeats, Used, BitsStride};
    if (!isUsed(Bits) && !IsSame) {
      Bits = {Op.Dst.Where, ElementType::U8, Word(0), Word(abi::Unbounded),
              "selMask"};
      OfBits = unknownShape<Word>();
    } else if (C.D.greatest(Used) == 0) {
      OfBits = unknownShape<Word>();
    }

    CrossLaneBuilder<Domain> Builder = crossLane(C);
    Builder
        .write(advance(Op.Dst, P, Op.OfDst),
               {Role::Dst, P.shapeOf(C.D, Op.OfDst, Width, KeepsMask)})
        .read(Bits, {Role::Mask, OfBits, alignmentIn(P, 0)}, Sharing::Trailing);
    readSources(Builder, C.D, Op.From, P, KeepsMask, Sharing::InPlace);
    if (!Builder.issue(Op, P.First))
      break;
  }
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::MoveCompareBits<Word> &Op) {
  const Word Bytes(CompareRegisterBytes);
  CrossLaneBuilder<Domain> Builder = crossLane(C);
  if (Op.Stores)
    Builder.write(Op.Bits, {Role::Dst, Shape<Word>::contiguous(Bytes),
                            CompareRegisterBytes});
  else // A repeat of floats has use for only the first half.
    Builder
        .read(Op.Bits,
              {Role::Src,
               Shape<Word>::contiguous(Word(CompareRegisterBytes / 2)),
               CompareRegisterBytes},
              Sharing::Trailing)
        .touching(Op.Bits, Bytes);
  Builder.issue(Op);
}

} // namespace ascc

#endif // ASCC_MACHINE_OPS_VECTOR_COMPARE_H
