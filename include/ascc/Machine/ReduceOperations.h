//===- ReduceOperations.h - Sums and extremes -------------------*- C++ -*-===//

#ifndef ASCC_MACHINE_REDUCEOPERATIONS_H
#define ASCC_MACHINE_REDUCEOPERATIONS_H

#include "ascc/Machine/CrossLaneBuilder.h"

namespace ascc {

/// The least that a reduction may store, if the analysis does not know more.
template <typename Domain, typename Word>
abi::ReduceOutput outputOf(const Domain &D, const abi::Reduce<Word> &Op) {
  const std::optional<int64_t> Known = D.known(Op.Output);
  return Known && Op.Function != abi::Reduction::Sum ? abi::ReduceOutput(*Known)
                                                     : abi::ReduceOutput::Value;
}

template <typename Word>
int64_t alignmentOfResults(const abi::Reduce<Word> &Op,
                           abi::ReduceOutput Output) {
  const int64_t Width = infoOf(Op.Dst.Type).Bytes;
  // The pages of the C API ask for more than those of the C++ one.
  if (Op.Scope == abi::ReduceScope::Pair)
    return BlockBytes;
  if (Op.Scope == abi::ReduceScope::Block)
    return isTensor(Op.Dst) ? BlocksPerRepeat * Width : BlockBytes;
  return isTensor(Op.Dst) || Op.Function == abi::Reduction::Sum
             ? bytesOf(Output, Op.Dst.Type)
             : 2 * Width;
}

/// The groups of GroupLanes lanes in which a pass picks any, as lanes.
template <typename Domain, typename Word>
Pass<Word> groupsOf(const Domain &D, const Pass<Word> &P, int64_t GroupLanes) {
  Pass<Word> Groups{P.First, P.Repeats, {}, {}};
  if (P.Prefix)
    Groups.Prefix = D.divide(*P.Prefix + Word(GroupLanes - 1), GroupLanes);
  else
    for (int Lane = 0; Lane < LaneMask::MaxLanes; ++Lane)
      Groups.Bits[0] |= (P.Bits[Lane / 64] >> Lane % 64 & 1)
                        << Lane / GroupLanes;
  return Groups;
}

template <typename Domain>
bool Core<Domain>::checkReduce(const abi::Reduce<Word> &Op, const Site *Where) {
  using abi::ReduceOutput;
  const bool IsAll = Op.Scope == abi::ReduceScope::All;
  if ((!Op.Over.IsCount &&
       !checkRange(Op.Over.Amount, 0, IsAll ? INT32_MAX : UINT8_MAX,
                   "'repeatTime'", Where)) ||
      !checkRange(Op.DstStride, has(Feature::ReduceZeroDstStride) ? 0 : 1,
                  UINT16_MAX, "'dstRepStride'", Where) ||
      !checkRange(Op.OfSrc.Block, 0, UINT16_MAX, "'srcBlkStride'", Where) ||
      !checkRange(Op.OfSrc.Repeat, 0, UINT16_MAX, "'srcRepStride'", Where))
    return false;
  if (Op.Scope != abi::ReduceScope::Repeat ||
      Op.Function == abi::Reduction::Sum || !D->known(Op.Output))
    return true;
  if (!checkRange(Op.Output, 0, int64_t(ReduceOutput::Index), "'order'", Where))
    return false;
  constexpr std::string_view Names[] = {"ORDER_VALUE_INDEX",
                                        "ORDER_INDEX_VALUE", "ORDER_ONLY_VALUE",
                                        "ORDER_ONLY_INDEX"};
  const ReduceOutput Output = outputOf(*D, Op);
  return checkSupport(
      Output == ReduceOutput::ValueIndex ||
          (Output == ReduceOutput::IndexValue &&
           has(Feature::ReduceOrderIndexValue)) ||
          (Output == ReduceOutput::Value &&
           has(Feature::ReduceOrderOnlyValue)) ||
          (Output == ReduceOutput::Index && has(Feature::ReduceOrderOnlyIndex)),
      Names[size_t(Output)], Where);
}

template <typename Domain>
void Core<Domain>::reduceAll(const abi::Reduce<Word> &Op, const Site *Where) {
  const int64_t Width = infoOf(Op.Src.Type).Bytes;
  const int64_t NumLanes = lanesOf(Op.Src.Type);
  const Passes<Word> All = passesOf(Op.Over, NumLanes, Where);
  if (!All.size())
    return;
  const Pass<Word> &Last = All.end()[-1];
  const Word Repeats = Op.Over.IsCount ? D->divide(Op.Over.Amount, NumLanes)
                                       : Last.First + Last.Repeats;
  const abi::ReduceOutput Output = outputOf(*D, Op);
  const bool HasIndex = Output != abi::ReduceOutput::Value;
  const bool IsSum = Op.Function == abi::Reduction::Sum;
  if (HasIndex && Width == 2 &&
      !checkRange(Op.Over.IsCount ? Op.Over.Amount : Repeats * Word(NumLanes),
                  0, UINT16_MAX + 1, "with a 16-bit index, the element count",
                  Where))
    return;

  const int64_t ResultBytes = bytesOf(Output, Op.Dst.Type);
  CrossLaneBuilder<Domain> Builder = crossLane(Where);
  Builder.write(
      Op.Dst, {"dst", Shape<Word>::contiguous(Word(ResultBytes)), ResultBytes});
  abi::Operand<Word> Scratch =
      has(Feature::ReduceWithoutScratch) ? abi::Operand<Word>{} : Op.Scratch;
  const bool IsSumOfCount =
      IsSum && Op.Over.IsCount && has(Feature::ReduceSumAccumulator);
  if (IsSumOfCount)
    Scratch = {};

  // Each round leaves a result for each repeat of the round before.
  Word Round = Repeats * Word(IsSum ? Width : 2 * Width);
  const Word Spoilt = Round;
  Word Needed = D->roundUp(Round, BlockBytes);
  for (int Rounds = 1; HasIndex && Rounds < 3; ++Rounds) {
    if (Rounds > 1 && D->least(Round) <= 2 * Width)
      break;
    Round =
        D->divide(Round + Word(RepeatBytes - 1), RepeatBytes) * Word(2 * Width);
    Needed = Needed + D->roundUp(Round, BlockBytes);
  }
  Builder
      .write(Scratch, {"sharedTmpBuffer", D->least(Needed) > 0
                                              ? Shape<Word>::contiguous(Needed)
                                              : unknownShape<Word>()})
      .touching(D->least(Spoilt) > 0 ? Scratch : abi::Operand<Word>{}, Spoilt);
  for (const Pass<Word> &P : All)
    Builder.read(advance(Op.Src, P, Op.OfSrc),
                 {"src", P.shapeOf(*D, Op.OfSrc, Width)}, Sharing::Freely);
  if (!Builder.saturating(Control.saturation()).issue(Op))
    return;
  produce(IsSum ? abi::Result::Sum : abi::Result::Extreme, Where);
  // The scalar unit waits for this sum, so all that it issues later follows.
  if (IsSumOfCount && Op.Dst.Where >= Place::FirstPosition)
    Pipes.order(Pipe::V, Pipe::S, Where);
}

template <typename Domain>
auto Core<Domain>::run(const abi::Reduce<Word> &Op, const Site *Where) -> Word {
  if (!checkReduce(Op, Where))
    return {};
  if (Op.Scope == abi::ReduceScope::All) {
    reduceAll(Op, Where);
    return {};
  }

  const int64_t NumLanes = lanesOf(Op.Src.Type);
  const int64_t GroupLanes = lanesOf(Op.Scope, Op.Src.Type);
  const abi::ReduceOutput Output = outputOf(*D, Op);
  const int64_t ResultBytes = bytesOf(Output, Op.Dst.Type);
  const Word Results(NumLanes / GroupLanes * ResultBytes);
  const Word Stride = Op.DstStride * Results;

  // A count is cut into repeats, as counter mode does it.
  abi::Mask<Word> Given = Op.Over.Lanes;
  if (Op.Over.IsCount) {
    resetMask();
    State.Mask.IsCounter = true;
    Given = {abi::MaskKind::Bits, Op.Over.Amount, {}};
  }
  // Some products store a neutral value for a group without any lane.
  const bool StoresAll =
      GroupLanes == NumLanes ||
      (State.Mask.IsCounter == false && has(Feature::ReduceStoresEmptyGroups));
  const Passes<Word> All = passesOf(Given, Op.Over.Amount, NumLanes, Where);
  if (Op.Over.IsCount)
    resetMask();

  for (const Pass<Word> &P : All) {
    Shape<Word> OfDst{P.Repeats, Results, Stride};
    if (!StoresAll) {
      OfDst =
          groupsOf(*D, P, GroupLanes).shapeOf(*D, {Word(1), {}}, ResultBytes);
      OfDst.Stride = Stride;
    } else if (!P.Prefix && P.Bits == LaneBits{}) {
      OfDst = unknownShape<Word>(); // the mask may be empty
    }
    if (!crossLane(Where)
             .write(
                 P.advance(Op.Dst, Stride),
                 {"dst", OfDst, alignmentIn(P, alignmentOfResults(Op, Output))})
             .read(advance(Op.Src, P, Op.OfSrc),
                   {"src", P.shapeOf(*D, Op.OfSrc, infoOf(Op.Src.Type).Bytes)},
                   Sharing::Trailing)
             .saturating(Control.saturation())
             .issue(Op, P.First))
      break;
    if (Op.Scope == abi::ReduceScope::Repeat &&
        Op.Function != abi::Reduction::Sum)
      produce(abi::Result::Extreme, Where);
  }
  return {};
}

} // namespace ascc

#endif // ASCC_MACHINE_REDUCEOPERATIONS_H
