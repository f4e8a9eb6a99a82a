//===- GatherUnit.cpp - Picking, spreading and counting -------------------===//

#include "CrossLaneTask.h"
#include "ascc/Findings/Messages/Alignment.h"
#include "ascc/Findings/Messages/FieldRange.h"

using namespace ascc;
using namespace ascc::runtime;

/// The blocks of a destination, for an operation that has them as its lanes.
static Access<int64_t> inBlocks(Access<int64_t> A) {
  A.Width = BlockBytes;
  return A;
}

void runtime::trace(const abi::Gather<int64_t> &Op, CrossLaneTask &T) {
  const bool Scatters = Op.Kind == abi::GatherKind::Scatter;
  const bool MovesBlocks = Op.Kind == abi::GatherKind::Blocks;
  const Access<int64_t> InLanes = MovesBlocks ? inBlocks(T.dst())
                                  : Scatters  ? T.src()
                                              : T.dst();
  const int64_t Width = InLanes.Width;
  const int64_t NumLanes = MovesBlocks ? BlocksPerRepeat : lanesOf(Op.Dst.Type);
  const int64_t Base = (Scatters ? T.dst() : T.src()).Address + Op.Base;
  const int64_t Limit = Width <= 2 && T.Chip.has(Feature::GatherNarrowOffsets)
                            ? Width << 16
                            : int64_t{1} << 32;

  const char *Offsets = T.UB + T[Role::Indices].Address;
  const RepeatList Repeats(InLanes, NumLanes);
  for (int64_t N = 0; N < Repeats.size(); ++N) {
    const RepeatView Own = Repeats[N];
    Own.forEachLane([&](int64_t Lane) {
      const int64_t Index = N * NumLanes + Lane;
      const auto Offset = loadAs<uint32_t>(Offsets + 4 * Index);
      // Addresses have 32 bits, so a huge offset points backwards.
      const int64_t Chosen = int32_t(Base + Offset);
      if (Chosen >= 0 && Chosen < T.Capacity) {
        const int64_t Number = T.work().First * NumLanes + Index;
        if (Offset & (Width - 1))
          T.fail(msg::MisalignedOffset, Role::Indices, Number, Offset, Width);
        else if (Offset >= Limit)
          T.fail(msg::OffsetOutOfRange, Role::Indices, Number, Offset,
                 Limit - 1);
      }
      if (Scatters)
        T.copy(Chosen, Role::Src, Own.addressOf(Lane), Width, N);
      else
        T.copy(Own.addressOf(Lane), Role::Src, Chosen, Width, N);
    });
  }
}

void runtime::trace(const abi::GatherMask<int64_t> &Op, CrossLaneTask &T) {
  const int64_t Width = infoOf(Op.Src.Type).Bytes;
  const int64_t NumLanes = RepeatBytes / Width;
  const bool CountsAll =
      Op.IsCounter && T.Chip.has(Feature::GatherMaskCountsAllRepeats);
  const int64_t Length = Op.IsCounter && !CountsAll ? Op.Count : NumLanes;
  const int64_t Total = CountsAll ? Op.Count : Op.Repeats * Length;
  const bool HasMask = T.has(Role::Mask);
  const GatherMaskPattern Pattern = gatherMaskPattern(HasMask ? 7 : Op.Pattern);
  const LaneMask Blocks{
      {}, int32_t(Width), int32_t(Op.OfSrc.Block * BlockBytes)};

  int64_t Kept = 0;
  for (int64_t N = 0; N * Length < Total; ++N) {
    const int64_t From = T.src().Address + N * Op.OfSrc.Repeat * BlockBytes;
    const int64_t Bits =
        HasMask ? T[Role::Mask].Address + N * Op.BitsStride * BlockBytes : 0;
    const int64_t End = std::min(Length, Total - N * Length);
    for (int64_t Lane = Pattern.Phase; Lane < End; Lane += Pattern.Period) {
      // What has left UB is reported; there may be no end to the rest.
      const bool HasLeft =
          Bits + Lane / 8 >= T.Capacity || Kept * Width > T.Capacity;
      if (HasMask && !HasLeft && !bitAt(T.UB + Bits, Lane))
        continue;
      const int64_t To = T.dst().Address + Kept++ * Width;
      const int64_t Repeat = (N * Length + Lane) / NumLanes;
      T.copy(To, Role::Src, From + Blocks.offsetOf(Lane), Width, Repeat);
      if (HasMask)
        T.flow(Flow::NeedsAll, To, Width, Role::Mask, Bits + Lane / 8, 1,
               Repeat);
      if (HasLeft)
        return;
    }
  }
  T.Registers[abi::Result::Kept] = Kept;
}

void runtime::trace(const abi::Brcb<int64_t> &, CrossLaneTask &T) {
  const Access<int64_t> Dst = inBlocks(T.dst());
  const RepeatList Repeats(Dst, BlocksPerRepeat);
  int64_t From = T.src().Address;
  for (int64_t N = 0; N < Repeats.size(); ++N) {
    for (int64_t Block = 0; Block < BlocksPerRepeat; ++Block) {
      T.flow(Flow::Copies, Repeats[N].addressOf(Block), BlockBytes, Role::Src,
             From, T.src().Width, N);
      From += T.src().Width;
    }
  }
}

void runtime::trace(const abi::CreateVecIndex<int64_t> &, CrossLaneTask &) {
  // It has no source.
}

void runtime::compute(const abi::CreateVecIndex<int64_t> &Op,
                      CrossLaneTask &T) {
  const ElementType Type = Op.Dst.Type;
  const int64_t NumLanes = lanesOf(Type);
  const RepeatList Repeats(T.dst(), NumLanes);
  withValueOf(Type, [&](auto First) {
    using Value = decltype(First);
    loadValues(&First, reinterpret_cast<const char *>(&Op.First), 1, Type);
    for (int64_t N = 0; N < Repeats.size(); ++N) {
      const RepeatView To = Repeats[N];
      const int64_t Before = (T.work().First + N) * NumLanes;
      To.forEachLane([&](int64_t Lane) {
        // An unsigned step lets an integer wrap.
        const uint64_t Step = Before + Lane;
        storeValue(T.UB + To.addressOf(Lane), Value(First + Step), Type);
      });
    }
  });
}

void runtime::trace(const abi::VectorPadding<int64_t> &Op, CrossLaneTask &T) {
  const int64_t Width = T.dst().Width;
  const int64_t PerBlock = BlockBytes / Width;
  const int64_t Last = PerBlock - 1;
  const RepeatList Repeats(T.dst(), lanesOf(Op.Dst.Type));
  for (int64_t N = 0; N < Repeats.size(); ++N) {
    const RepeatView To = Repeats[N];
    To.forEachLane([&](int64_t Lane) {
      // The edge, the mirror image, or the mirror image without the edge.
      int64_t Own = Op.IsRight ? Last : 0;
      if (Op.Mode != 0)
        Own = Last - Lane % PerBlock;
      if (Op.Mode == 2)
        Own += Op.IsRight ? -1 : 1;
      const int64_t Block =
          N * Op.OfSrc.Repeat + Lane / PerBlock * Op.OfSrc.Block;
      if (Own < 0 || Own > Last)
        T.clear(To.addressOf(Lane), Width, N);
      else
        T.copy(To.addressOf(Lane), Role::Src,
               T.src().Address + Block * BlockBytes + Own * Width, Width, N);
    });
  }
}
