//===- RegisterLoads.cpp - From UB into registers -------------------------===//

#include "Core/RegisterUnit.h"
#include "ascc/Findings/Messages/Alignment.h"
#include "ascc/Findings/Messages/Bounds.h"

using namespace ascc;
using namespace ascc::runtime;

/// One load that is being made.
class RegisterUnit::Load {
public:
  Load(RegisterUnit &Unit, const abi::RegisterAccess &What, const Site *Where,
       checker::RegisterChecks::Stream *Stream)
      : Unit(Unit), What(What), Where(Where), Offset(int32_t(What.Address)),
        Whole(footprintOf(What.Is, What.Width, What.Parts)), Stream(Stream) {}

  void run();

private:
  struct Source {
    const unsigned char *Bytes;
    /// Null if all are good.
    const OriginTag *Origins;
  };

  /// The first SureBytes are taken to be used. What cannot be read is zeros.
  Source fetch(int64_t At, int64_t Bytes, int64_t SureBytes);
  void fetchInto(Lanes &Result, int64_t To, int64_t At, int64_t Bytes,
                 int64_t SureBytes);
  void checkPrepared(Source &From);
  void loadRegisters();
  void loadMask();
  void loadBlocks(Lanes &Result);
  void gather(Lanes &Result);
  bool isInUB(int64_t At) const;

  RegisterUnit &Unit;
  const abi::RegisterAccess &What;
  const Site *Where;
  const int64_t Offset;
  const RegisterFootprint Whole;
  checker::RegisterChecks::Stream *Stream;
  OriginTag Origins[2 * RegisterBytes];
};

auto RegisterUnit::Load::fetch(int64_t At, int64_t Bytes, int64_t SureBytes)
    -> Source {
  static constexpr unsigned char Zeros[2 * RegisterBytes] = {};
  const unsigned char *Host = Unit.reach({At, At + Bytes}, What, Where);
  if (!Host)
    return {Zeros, nullptr};
  return {Host, Stream && Unit.Checks->read(*Stream, {At, At + Bytes},
                                            SureBytes, Origins)
                    ? Origins
                    : nullptr};
}

void RegisterUnit::Load::fetchInto(Lanes &Result, int64_t To, int64_t At,
                                   int64_t Bytes, int64_t SureBytes) {
  const Source From = fetch(At, Bytes, SureBytes);
  std::memcpy(Result.Bytes + To, From.Bytes, Bytes);
  for (int64_t Byte = 0; From.Origins && Byte < Bytes; ++Byte)
    Result.spoilBytes(To + Byte, 1, From.Origins[Byte]);
}

/// Fills a register with lanes of T from the bytes in UB.
template <typename T>
static void distribute(Distribution Is, unsigned char *__restrict To,
                       const unsigned char *__restrict From) {
  constexpr int64_t Count = RegisterBytes / sizeof(T);
  constexpr int64_t InBlock = BlockBytes / sizeof(T);
  auto Take = [&](auto Element, auto IndexOf) {
    for (int64_t Lane = 0; Lane < Count; ++Lane)
      setLane(To, Lane, T(laneOf<decltype(Element)>(From, IndexOf(Lane))));
  };
  using Half =
      std::conditional_t<sizeof(T) == 8, uint32_t,
                         std::conditional_t<sizeof(T) == 4, uint16_t, uint8_t>>;
  switch (Is) {
  case Distribution::Element:
    return Take(T{}, [](int64_t) { return 0; });
  case Distribution::Upsampled:
    return Take(T{}, [](int64_t Lane) { return Lane / 2; });
  case Distribution::Downsampled:
    return Take(T{}, [](int64_t Lane) { return 2 * Lane; });
  case Distribution::Packed:
    return Take(Half{}, std::identity());
  case Distribution::PackedQuarter:
    return Take(uint8_t{}, std::identity());
  case Distribution::Block:
    return Take(T{}, [](int64_t Lane) { return Lane % InBlock; });
  case Distribution::ElementPerBlock:
    return Take(T{}, [](int64_t Lane) { return Lane / InBlock; });
  default:
    std::memcpy(To, From, RegisterBytes);
  }
}

/// An unaligned load takes the start of its first block from its buffer.
void RegisterUnit::Load::checkPrepared(Source &From) {
  const int64_t Held =
      std::exchange(What.Buffer->Block, (Offset + What.Advance) & -BlockBytes);
  if (!Stream || Held == (Offset & -BlockBytes) || Offset % BlockBytes == 0)
    return;
  if (!From.Origins)
    std::ranges::fill(Origins, 0);
  From.Origins = Origins;
  std::fill_n(Origins, -Offset & (BlockBytes - 1),
              Unit.Checks->tagOf(Where, msg::UnpreparedLoad()));
}

void RegisterUnit::Load::loadRegisters() {
  Source From = fetch(Offset, Whole.Bytes,
                      What.Is == Distribution::Element ? What.Width : 1);
  if (What.Buffer)
    checkPrepared(From);
  abi::Register &First = *What.Data;
  abi::Register *Second = What.Parts == 2 ? What.Data + 1 : What.Second;
  auto Fill = [&](unsigned char (abi::Register::*Field)[RegisterBytes],
                  const unsigned char *With) {
    if (Second)
      deinterleave(First.*Field, Second->*Field, With, What.Width / What.Parts);
    else
      withWidth(What.Width, [&]<typename T>(T) {
        distribute<T>(What.Is, First.*Field, With);
      });
  };
  Fill(&abi::Register::Bytes, From.Bytes);
  if (From.Origins)
    Fill(&abi::Register::Origins, From.Origins);
  const abi::AccessSet Follows = Stream ? Unit.Checks->followedBy(*Stream) : 0;
  for (abi::Register *Filled : {&First, Second}) {
    if (!Filled)
      continue;
    Filled->Follows = Follows;
    Filled->Holds = abi::Contents::Written;
    if (From.Origins)
      judgeOrigins(*Filled);
  }
}

void RegisterUnit::Load::loadMask() {
  const Source From = fetch(Offset, Whole.Bytes, 1);
  abi::MaskReg Result = {};
  for (int64_t Bit = 0; Bit < RegisterBytes; ++Bit) {
    const int64_t Stored = Bit * 8 * Whole.Bytes / RegisterBytes;
    const OriginTag Own = From.Origins ? From.Origins[Stored / 8] : 0;
    setBit(Result.Bits, Bit, From.Bytes[Stored / 8] >> Stored % 8 & 1);
    setBit(Result.Unwritten, Bit, Own);
    Result.Origin = Result.Origin ? Result.Origin : Own;
  }
  judgeOrigins(Result);
  Result.Follows = Stream ? Unit.Checks->followedBy(*Stream) : 0;
  *What.Mask = Result;
}

/// The device stops if an index leaves UB, whether or not its lane is used.
bool RegisterUnit::Load::isInUB(int64_t At) const {
  if (At >= 0 && At < Unit.Core.Traits.Target.physicalCapacity(Memory::UB))
    return true;
  Unit.Core.reportAccess(
      Finding{Where, msg::LeavesUB(ApiParameter{What.Name})}.leftOut(), {});
  return false;
}

void RegisterUnit::Load::loadBlocks(Lanes &Result) {
  constexpr int64_t Blocks = RegisterBytes / BlockBytes;
  if (What.Is == Distribution::Strided) {
    const PickedLanes Picked = Result.pickedBy(What.Mask);
    const int64_t InBlock = BlockBytes / What.Width;
    for (int64_t Lane = 0; Lane < Result.Count; ++Lane) {
      if (!Picked.mayHave(Lane))
        continue;
      // One lane is enough to load its whole block.
      const int64_t Block = Lane / InBlock;
      fetchInto(Result, Block * BlockBytes,
                Offset + Block * What.BlockStride * BlockBytes, BlockBytes,
                Block == 0);
      Lane = (Block + 1) * InBlock - 1;
    }
    return;
  }
  const Lanes Offsets(What.Second, What.IndexWidth, What.IndexParts);
  const PickedLanes Picked = Offsets.pickedBy(What.Mask);
  for (int64_t Block = 0; Block < Blocks; ++Block) {
    const auto Skipped = int64_t(Offsets.bitsOf(Block));
    const OriginTag Origin =
        std::max(Offsets.originOf(Block), Picked.originOf(Block));
    if (Picked.mayHave(Block) && Origin) {
      Result.spoilBytes(Block * BlockBytes, BlockBytes, Origin);
    } else if (Picked.has(Block) && isInUB(Offset + Skipped)) {
      if (Stream && Skipped % BlockBytes)
        Unit.Core.reportAccess(
            {Where, msg::MisalignedOffset(Block, ApiParameter{"index"}, Skipped,
                                          BlockBytes)},
            {});
      fetchInto(Result, Block * BlockBytes, Offset + Skipped, BlockBytes,
                Block == 0);
    }
  }
}

void RegisterUnit::Load::gather(Lanes &Result) {
  const Lanes Indices(What.Second, What.IndexWidth, What.IndexParts);
  const PickedLanes Picked = Result.pickedBy(What.Mask);
  bool IsFirst = true;
  for (int64_t Lane = 0; Lane < std::min(Result.Count, Indices.Count); ++Lane) {
    const auto At = int64_t(Offset + Indices.bitsOf(Lane) * What.Width);
    const OriginTag Origin =
        std::max(Indices.originOf(Lane), Picked.originOf(Lane));
    if (Picked.mayHave(Lane) && Origin)
      Result.spoil(Lane, Origin);
    else if (Picked.has(Lane) && isInUB(At))
      fetchInto(Result, Lane * Result.Width, At, What.Width,
                std::exchange(IsFirst, false));
  }
}

void RegisterUnit::Load::run() {
  if (movesMask(What.Is))
    return loadMask();
  if (!isScattered(What.Is))
    return loadRegisters();
  abi::AccessSet Follows = Unit.read(What.Mask, Where) |
                           Unit.read(What.Second, What.IndexParts, Where);
  // An element that is narrower than its index gets a lane as wide as that.
  const bool IsGather = What.Is == Distribution::Indexed;
  Lanes Result(IsGather ? std::max(What.Width, What.IndexWidth) : What.Width,
               What.Parts);
  Result.clear();
  IsGather ? gather(Result) : loadBlocks(Result);
  Result.store(What.Data);
  Follows |= Stream ? Unit.Checks->followedBy(*Stream) : 0;
  for (abi::Register &Part : std::span(What.Data, What.Parts))
    Part.Follows = Follows;
}

void RegisterUnit::load(const abi::RegisterAccess &What, const Site *Where) {
  checker::RegisterChecks::Stream *Stream =
      Checks
          ? &Checks->open(
                What, abi::VectorLoads,
                footprintOf(What.Is, What.Width, What.Parts).Alignment, Where)
          : nullptr;
  const int64_t Offset = int32_t(What.Address);
  if (Stream && What.Is == Distribution::Normal && What.Parts == 1 &&
      Checks->readPlain(*Stream, Offset, UB + Offset)) {
    std::memcpy(What.Data->Bytes, UB + Offset, RegisterBytes);
    What.Data->Follows = Checks->followedBy(*Stream);
    What.Data->Holds = abi::Contents::Written;
    return;
  }
  Load(*this, What, Where, Stream).run();
}
