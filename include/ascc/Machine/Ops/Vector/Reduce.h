//===- Reduce.h - Sums and extremes -----------------------------*- C++ -*-===//

#ifndef ASCC_MACHINE_OPS_VECTOR_REDUCE_H
#define ASCC_MACHINE_OPS_VECTOR_REDUCE_H

#include "ascc/Machine/Ops/Vector/CrossLaneBuilder.h"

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

template <typename Domain, typename Word = WordOf<Domain>>
bool checkReduce(OpContext<Domain> &C, const abi::Reduce<Word> &Op) {
  using abi::ReduceOutput;
  const bool IsAll = Op.Scope == abi::ReduceScope::All;
  if ((!Op.Over.IsCount &&
       !C.checkRange(Op.Over.Amount, 0, IsAll ? INT32_MAX : UINT8_MAX,
                     "'repeatTime'")) ||
      !C.checkRange(Op.DstStride, C.has(Feature::ReduceZeroDstStride) ? 0 : 1,
                    UINT16_MAX, "'dstRepStride'") ||
      !C.checkRange(Op.OfSrc.Block, 0, UINT16_MAX, "'srcBlkStride'") ||
      !C.checkRange(Op.OfSrc.Repeat, 0, UINT16_MAX, "'srcRepStride'"))
    return false;
  if (Op.Scope != abi::ReduceScope::Repeat ||
      Op.Function == abi::Reduction::Sum || !C.D.known(Op.Output))
    return true;
  if (!C.checkRange(Op.Output, 0, int64_t(ReduceOutput::Index), "'order'"))
    return false;
  constexpr std::string_view Names[] = {"ORDER_VALUE_INDEX",
                                        "ORDER_INDEX_VALUE", "ORDER_ONLY_VALUE",
                                        "ORDER_ONLY_INDEX"};
  const ReduceOutput Output = outputOf(C.D, Op);
  return C.checkSupport(Output == ReduceOutput::ValueIndex ||
                            (Output == ReduceOutput::IndexValue &&
                             C.has(Feature::ReduceOrderIndexValue)) ||
                            (Output == ReduceOutput::Value &&
                             C.has(Feature::ReduceOrderOnlyValue)) ||
                            (Output == ReduceOutput::Index &&
                             C.has(Feature::ReduceOrderOnlyIndex)),
                        Names[size_t(Output)]);
}

template <typename Domain, typename Word = WordOf<Domain>>
void reduceAll(OpContext<Domain> &C, const abi::Reduce<Word> &Op) {
  const int64_t Width = infoOf(Op.Src.Type).Bytes;
  const int64_t NumLanes = lanesOf(Op.Src.Type);
  const Passes<Word> All = passesOf(C, Op.Over, NumLanes);
  if (!All.size())
    return;
  const Pass<Word> &Last = All.end()[-1];
  const Word Repeats = Op.Over.IsCount ? C.D.divide(Op.Over.Amount, NumLanes)
                                       : Last.First + Last.Repeats;
  const abi::ReduceOutput Output = outputOf(C.D, Op);
  const bool HasIndex = Output != abi::ReduceOutput::Value;
  const bool IsSum = Op.Function == abi::Reduction::Sum;
  if (HasIndex && Width == 2 &&
      !C.checkRange(Op.Over.IsCount ? Op.Over.Amount : Repeats * Word(NumLanes),
                    0, UINT16_MAX + 1,
                    "with a 16-bit index, the element count"))
    return;

  const int64_t ResultBytes = bytesOf(Output, Op.Dst.Type);
  CrossLaneBuilder<Domain> Builder = crossLane(C);
  Builder.write(Op.Dst, {Role::Dst, Shape<Word>::contiguous(Word(ResultBytes)),
                         ResultBytes});
  abi::Operand<Word> Scratch =
      C.has(Feature::ReduceWithoutScratch) ? abi::Operand<Word>{} : Op.Scratch;
  const bool IsSumOfCount =
      IsSum && Op.Over.IsCount && C.has(Feature::ReduceSumAccumulator);
  if (IsSumOfCount)
    Scratch = {};

  // Each round leaves a result for each repeat of the round before.
  Word Round = Repeats * Word(IsSum ? Width : 2 * Width);
  const Word Spoilt = Round;
  Word Needed = C.D.roundUp(Round, BlockBytes);
  for (int Rounds = 1; HasIndex && Rounds < 3; ++Rounds) {
    if (Rounds > 1 && C.D.least(Round) <= 2 * Width)
      break;
    Round = C.D.divide(Round + Word(RepeatBytes - 1), RepeatBytes) *
            Word(2 * Width);
    Needed = Needed + C.D.roundUp(Round, BlockBytes);
  }
  Builder
      .write(Scratch, {Role::Scratch, C.D.least(Needed) > 0
                                          ? Shape<Word>::contiguous(Needed)
                                          : unknownShape<Word>()})
      .touching(C.D.least(Spoilt) > 0 ? Scratch : abi::Operand<Word>{}, Spoilt);
  // In counter mode the last, shorter repeat is a source of its own.
  for (size_t Part = 0; const Pass<Word> &P : All)
    Builder.read(advance(Op.Src, P, Op.OfSrc),
                 {nthSource(Part++), P.shapeOf(C.D, Op.OfSrc, Width)},
                 Sharing::Freely);
  if (!Builder.saturating(C.State.Control.saturation()).issue(Op))
    return;
  produce(C, IsSum ? abi::Result::Sum : abi::Result::Extreme);
  // The scalar unit waits for this sum, so all that it issues later follows.
  if (IsSumOfCount && Op.Dst.Where >= Place::FirstPosition)
    C.Pipes.order(Pipe::V, Pipe::S, C.Where);
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::Reduce<Word> &Op) {
  if (!checkReduce(C, Op))
    return;
  if (Op.Scope == abi::ReduceScope::All) {
    reduceAll(C, Op);
    return;
  }

  const int64_t NumLanes = lanesOf(Op.Src.Type);
  const int64_t GroupLanes = lanesOf(Op.Scope, Op.Src.Type);
  const abi::ReduceOutput Output = outputOf(C.D, Op);
  const int64_t ResultBytes = bytesOf(Output, Op.Dst.Type);
  const Word Results(NumLanes / GroupLanes * ResultBytes);
  const Word Stride = Op.DstStride * Results;

  // A count is cut into repeats, as counter mode does it.
  abi::Mask<Word> Given = Op.Over.Lanes;
  if (Op.Over.IsCount) {
    resetMask(C);
    C.Spr.Mask.IsCounter = true;
    Given = {abi::MaskKind::Bits, Op.Over.Amount, {}};
  }
  // Some products store a neutral value for a group without any lane.
  const bool StoresAll =
      GroupLanes == NumLanes || (C.Spr.Mask.IsCounter == false &&
                                 C.has(Feature::ReduceStoresEmptyGroups));
  const Passes<Word> All = passesOf(C, Given, Op.Over.Amount, NumLanes);
  if (Op.Over.IsCount)
    resetMask(C);

  for (const Pass<Word> &P : All) {
    Shape<Word> OfDst{P.Repeats, Results, Stride};
    if (!StoresAll) {
      OfDst =
          groupsOf(C.D, P, GroupLanes).shapeOf(C.D, {Word(1), {}}, ResultBytes);
      OfDst.Stride = Stride;
    } else if (!P.Prefix && P.Bits == LaneBits{}) {
      OfDst = unknownShape<Word>(); // the mask may be empty
    }
    if (!crossLane(C)
             .write(P.advance(Op.Dst, Stride),
                    {Role::Dst, OfDst,
                     alignmentIn(P, alignmentOfResults(Op, Output))})
             .read(advance(Op.Src, P, Op.OfSrc),
                   {Role::Src,
                    P.shapeOf(C.D, Op.OfSrc, infoOf(Op.Src.Type).Bytes)},
                   Sharing::Trailing)
             .saturating(C.State.Control.saturation())
             .issue(Op, P.First))
      break;
    if (Op.Scope == abi::ReduceScope::Repeat &&
        Op.Function != abi::Reduction::Sum)
      produce(C, abi::Result::Extreme);
  }
}

} // namespace ascc

#endif // ASCC_MACHINE_OPS_VECTOR_REDUCE_H
