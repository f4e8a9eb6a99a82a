//===- Sort.h - Sorting and merging by score --------------------*- C++ -*-===//

#ifndef ASCC_MACHINE_OPS_VECTOR_SORT_H
#define ASCC_MACHINE_OPS_VECTOR_SORT_H

#include "ascc/Findings/Messages/FieldRange.h"
#include "ascc/Machine/Ops/Vector/CrossLaneBuilder.h"

namespace ascc {

template <typename Word> Shape<Word> inRepeats(Word Repeats, int64_t Bytes) {
  return {Repeats, Word(Bytes), Word(Bytes)};
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::MoveProposalField<Word> &Op) {
  if (!C.checkRange(Op.Repeats, 0, UINT8_MAX, "'repeatTime'") ||
      !C.checkRange(Op.Field, 0, 5, "'modeNumber'") ||
      C.D.greatest(Op.Repeats) == 0)
    return;
  const int64_t Width = infoOf(Op.Dst.Type).Bytes;
  // The lanes of a mask stand for the elements of one repeat's proposals.
  LaneMask Fields{{}, int32_t(Width), int32_t(BlockBytes)};
  if (std::optional<int64_t> Field = C.D.known(Op.Field))
    Fields.Bits.fill(uint64_t{0x0101010101010101} << *Field);
  const Shape<Word> Apart{Op.Repeats, Word(Fields.span()),
                          Word(ProposalsPerRepeat * ProposalFields * Width),
                          Fields};
  const Shape<Word> Packed = inRepeats(Op.Repeats, ProposalsPerRepeat * Width);
  crossLane(C)
      .write(Op.Dst, {Role::Dst, Op.Extracts ? Packed : Apart})
      .read(Op.Src, {Role::Src, Op.Extracts ? Apart : Packed},
            Sharing::Trailing)
      .issue(Op);
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::Sort<Word> &Op) {
  if (!C.checkRange(Op.Repeats, 0, UINT8_MAX, "'repeatTime'") ||
      C.D.greatest(Op.Repeats) == 0)
    return;
  const int64_t Width = infoOf(Op.Dst.Type).Bytes;
  auto Each = [&](int64_t Bytes) { return inRepeats(Op.Repeats, Bytes); };
  CrossLaneBuilder<Domain> Builder = crossLane(C);
  if (isUsed(Op.Indices)) {
    Builder.write(Op.Dst, {Role::Dst, Each(RecordsPerRepeat * RecordBytes)})
        .read(Op.Src, {Role::Src, Each(RecordsPerRepeat * Width)},
              Sharing::Never)
        .read(Op.Indices, {Role::Indices, Each(RecordsPerRepeat * 4)},
              Sharing::Never);
  } else {
    const Shape<Word> Bytes = Each(ProposalsPerRepeat * ProposalFields * Width);
    Builder.write(Op.Dst, {Role::Dst, Bytes})
        .read(Op.Src, {Role::Src, Bytes}, Sharing::InPlace);
  }
  Builder.issue(Op);
}

template <typename Word> int64_t recordBytesOf(const abi::Merge<Word> &Op) {
  return Op.OfProposals ? ProposalFields * infoOf(Op.Dst.Type).Bytes
                        : RecordBytes;
}

/// Two lists are the fewest, for the analysis if it does not know more.
template <typename Domain, typename Word>
int numListsOf(const Domain &D, const abi::Merge<Word> &Op) {
  return __builtin_popcountll(D.known(Op.Valid).value_or(3));
}

template <typename Domain, typename Word = WordOf<Domain>>
bool checkMerge(OpContext<Domain> &C, const abi::Merge<Word> &Op) {
  auto Fail = [&](Fault Found) {
    C.leaveOut(std::move(Found));
    return false;
  };
  const int64_t Valid = C.D.known(Op.Valid).value_or(15);
  if (Valid != 3 && Valid != 7 && Valid != 15)
    return Fail(msg::WrongValidBits(Valid));
  if (!C.checkRange(Op.Repeats, Op.OfProposals, UINT8_MAX, "'repeatTimes'"))
    return false;
  bool IsRegular = Valid == 15 && C.D.least(Op.StopsEarly) <= 0;
  for (int N = 0; N < numListsOf(C.D, Op); ++N) {
    if (!C.checkRange(Op.Lengths[N], 0, 4095, "a list's length"))
      return false;
    const Word Gap = C.OnChip.offsetOf(Op.Lists[N].Address) -
                     C.OnChip.offsetOf(Op.Lists[0].Address) -
                     Op.Lengths[0] * Word(N * recordBytesOf(Op));
    IsRegular &= !C.D.known(Gap).value_or(0) &&
                 !C.D.known(Op.Lengths[N] - Op.Lengths[0]).value_or(0);
  }
  return IsRegular || C.D.least(Op.Repeats) <= 1 ||
         Fail(msg::IrregularMergeRepeats(C.D.show(Op.Repeats)));
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::Merge<Word> &Op) {
  if (!checkMerge(C, Op))
    return;
  const int NumLists = numListsOf(C.D, Op);
  const int64_t Bytes = recordBytesOf(Op);
  Word Total{};
  for (int N = 0; N < NumLists; ++N)
    Total = Total + Op.Lengths[N] * Word(Bytes);
  if (C.D.greatest(Op.Repeats) == 0 || C.D.greatest(Total) == 0)
    return;

  CrossLaneBuilder<Domain> Builder = crossLane(C);
  Builder.write(Op.Dst, {Role::Dst,
                         C.D.greatest(Op.StopsEarly) > 0
                             ? unknownShape<Word>()
                             : Shape<Word>{Op.Repeats, Total, Total},
                         Op.OfProposals ? Bytes : 0});

  for (int N = 0; N < NumLists; ++N) {
    const Word Own = Op.Lengths[N] * Word(Bytes);
    Builder.read(C.D.greatest(Own) == 0 ? abi::Operand<Word>{} : Op.Lists[N],
                 {nthSource(N),
                  C.D.least(Own) > 0 ? Shape<Word>{Op.Repeats, Own, Total}
                                     : unknownShape<Word>(),
                  isTensor(Op.Dst) ? Bytes : 0},
                 Sharing::Never);
  }
  if (Builder.issue(Op))
    produce(C, abi::Result::Merged);
}

} // namespace ascc

#endif // ASCC_MACHINE_OPS_VECTOR_SORT_H
