//===- SortOperations.h - Sorting and merging by score ----------*- C++ -*-===//

#ifndef ASCC_MACHINE_SORTOPERATIONS_H
#define ASCC_MACHINE_SORTOPERATIONS_H

#include "ascc/Findings/Messages/FieldRange.h"
#include "ascc/Machine/CrossLaneBuilder.h"

namespace ascc {

template <typename Word> Shape<Word> inRepeats(Word Repeats, int64_t Bytes) {
  return {Repeats, Word(Bytes), Word(Bytes)};
}

template <typename Domain>
auto Core<Domain>::run(const abi::MoveField<Word> &Op, const Site *Where)
    -> Word {
  if (!checkRange(Op.Repeats, 0, UINT8_MAX, "'repeatTime'", Where) ||
      !checkRange(Op.Field, 0, 5, "'modeNumber'", Where) ||
      D->greatest(Op.Repeats) == 0)
    return {};
  const int64_t Width = infoOf(Op.Dst.Type).Bytes;
  // The lanes of a mask stand for the elements of one repeat's proposals.
  LaneMask Fields{{}, int32_t(Width), int32_t(BlockBytes)};
  if (std::optional<int64_t> Field = D->known(Op.Field))
    Fields.Bits.fill(uint64_t{0x0101010101010101} << *Field);
  const Shape<Word> Apart{Op.Repeats, Word(Fields.span()),
                          Word(ProposalsPerRepeat * ProposalFields * Width),
                          Fields};
  const Shape<Word> Packed = inRepeats(Op.Repeats, ProposalsPerRepeat * Width);
  crossLane(Where)
      .write(Op.Dst, {"dst", Op.Extracts ? Packed : Apart})
      .read(Op.Src, {"src", Op.Extracts ? Apart : Packed}, Sharing::Trailing)
      .issue(Op);
  return {};
}

template <typename Domain>
auto Core<Domain>::run(const abi::Sort<Word> &Op, const Site *Where) -> Word {
  if (!checkRange(Op.Repeats, 0, UINT8_MAX, "'repeatTime'", Where) ||
      D->greatest(Op.Repeats) == 0)
    return {};
  const int64_t Width = infoOf(Op.Dst.Type).Bytes;
  auto Each = [&](int64_t Bytes) { return inRepeats(Op.Repeats, Bytes); };
  CrossLaneBuilder<Domain> Builder = crossLane(Where);
  if (isUsed(Op.Indices)) {
    Builder.write(Op.Dst, {"dst", Each(RecordsPerRepeat * RecordBytes)})
        .read(Op.Src, {"src0", Each(RecordsPerRepeat * Width)}, Sharing::Never)
        .read(Op.Indices, {"src1", Each(RecordsPerRepeat * 4)}, Sharing::Never);
  } else {
    const Shape<Word> Bytes = Each(ProposalsPerRepeat * ProposalFields * Width);
    Builder.write(Op.Dst, {"dst", Bytes})
        .read(Op.Src, {"src", Bytes}, Sharing::InPlace);
  }
  Builder.issue(Op);
  return {};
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

template <typename Domain>
bool Core<Domain>::checkMerge(const abi::Merge<Word> &Op, const Site *Where) {
  auto Fail = [&](Fault Found) {
    D->report(Finding{Where, std::move(Found)}.leftOut());
    return false;
  };
  const int64_t Valid = D->known(Op.Valid).value_or(15);
  if (Valid != 3 && Valid != 7 && Valid != 15)
    return Fail(msg::WrongValidBits(Valid));
  if (!checkRange(Op.Repeats, Op.OfProposals, UINT8_MAX, "'repeatTimes'",
                  Where))
    return false;
  bool IsRegular = Valid == 15 && D->least(Op.StopsEarly) <= 0;
  for (int N = 0; N < numListsOf(*D, Op); ++N) {
    if (!checkRange(Op.Lengths[N], 0, 4095, "a list's length", Where))
      return false;
    const Word Gap = OnChip.offsetOf(Op.Lists[N].Address) -
                     OnChip.offsetOf(Op.Lists[0].Address) -
                     Op.Lengths[0] * Word(N * recordBytesOf(Op));
    IsRegular &= !D->known(Gap).value_or(0) &&
                 !D->known(Op.Lengths[N] - Op.Lengths[0]).value_or(0);
  }
  return IsRegular || D->least(Op.Repeats) <= 1 ||
         Fail(msg::IrregularMergeRepeats(D->show(Op.Repeats)));
}

template <typename Domain>
auto Core<Domain>::run(const abi::Merge<Word> &Op, const Site *Where) -> Word {
  if (!checkMerge(Op, Where))
    return {};
  const int NumLists = numListsOf(*D, Op);
  const int64_t Bytes = recordBytesOf(Op);
  Word Total{};
  for (int N = 0; N < NumLists; ++N)
    Total = Total + Op.Lengths[N] * Word(Bytes);
  if (D->greatest(Op.Repeats) == 0 || D->greatest(Total) == 0)
    return {};

  CrossLaneBuilder<Domain> Builder = crossLane(Where);
  Builder.write(Op.Dst, {"dst",
                         D->greatest(Op.StopsEarly) > 0
                             ? unknownShape<Word>()
                             : Shape<Word>{Op.Repeats, Total, Total},
                         Op.OfProposals ? Bytes : 0});
  constexpr const char *Roles[] = {"src1", "src2", "src3", "src4"};
  for (int N = 0; N < NumLists; ++N) {
    const Word Own = Op.Lengths[N] * Word(Bytes);
    Builder.read(D->greatest(Own) == 0 ? abi::Operand<Word>{} : Op.Lists[N],
                 {Roles[N],
                  D->least(Own) > 0 ? Shape<Word>{Op.Repeats, Own, Total}
                                    : unknownShape<Word>(),
                  isTensor(Op.Dst) ? Bytes : 0},
                 Sharing::Never);
  }
  if (Builder.issue(Op))
    produce(abi::Result::Merged, Where);
  return {};
}

} // namespace ascc

#endif // ASCC_MACHINE_SORTOPERATIONS_H
