//===- RegisterStores.cpp - From registers into UB ------------------------===//

#include "Core/RegisterUnit.h"
#include "ascc/Findings/Messages/FieldRange.h"
#include "ascc/Findings/Messages/Overlap.h"

using namespace ascc;
using namespace ascc::runtime;

/// One store that is being made.
class RegisterUnit::Store {
public:
  Store(RegisterUnit &Unit, const abi::RegisterAccess &What, const Site *Where)
      : Unit(Unit), What(What), Where(Where), Offset(int32_t(What.Address)),
        Whole(footprintOf(What.Is, What.Width, What.Parts)),
        Stream(Unit.Checks ? &Unit.Checks->open(What, abi::VectorStores,
                                                Whole.Alignment, Where)
                           : nullptr),
        Follows(Unit.read(What.Data, What.Parts, Where) |
                Unit.read(What.Mask, Where) |
                Unit.read(What.Second, std::max<int64_t>(What.IndexParts, 1),
                          Where)) {}

  void run();

private:
  /// Origins is null if all bytes are good.
  void put(int64_t At, int64_t Bytes, const unsigned char *Data,
           const OriginTag *Origins) const;
  void put(int64_t At, const Lanes &From, int64_t FirstByte,
           int64_t Bytes) const {
    put(At, Bytes, From.Bytes + FirstByte,
        From.HasOrigins ? From.Origins + FirstByte : nullptr);
  }
  void putPicked(Lanes &Elements, PickedLanes Picked, int64_t Count) const;
  void putUnaligned(const Lanes &From, int64_t Bytes) const;
  void putHeld(int64_t Block) const;
  void scatter() const;
  void storePacked() const;
  void storeMask() const;

  RegisterUnit &Unit;
  const abi::RegisterAccess &What;
  const Site *Where;
  const int64_t Offset;
  const RegisterFootprint Whole;
  checker::RegisterChecks::Stream *Stream;
  abi::AccessSet Follows;
};

void RegisterUnit::Store::put(int64_t At, int64_t Bytes,
                              const unsigned char *Data,
                              const OriginTag *Origins) const {
  const Piece InUB(At, At + Bytes);
  unsigned char *Host = Bytes > 0 ? Unit.reach(InUB, What, Where) : nullptr;
  if (!Host || (Stream && !Unit.Checks->write(*Stream, InUB, Data, Follows)))
    return;
  std::memcpy(Host, Data, Bytes);
  if (Stream && Origins &&
      std::any_of(Origins, Origins + Bytes, std::identity()))
    Unit.Checks->spoil(InUB, Origins);
}

/// Stores the picked ones among the first Count elements.
void RegisterUnit::Store::putPicked(Lanes &Elements, PickedLanes Picked,
                                    int64_t Count) const {
  const bool IsStrided = What.Is == Distribution::Strided;
  const int64_t Width = Elements.Width;
  if (Picked.isWhole() && !IsStrided)
    return put(Offset, Elements, 0, Count * Width);
  for (int64_t Lane = 0; Picked.hasOrigins() && Lane < Count; ++Lane)
    Elements.spoil(Lane, Picked.originOf(Lane));
  for (int64_t First = 0, Last = 0; First < Count;
       First = std::max(Last, First + 1)) {
    const int64_t Byte = First * Width;
    const int64_t Limit =
        IsStrided ? (Byte / BlockBytes + 1) * BlockBytes / Width : Count;
    for (Last = First; Last < Limit && Picked.mayHave(Last);)
      ++Last;
    const int64_t Skipped =
        IsStrided ? Byte / BlockBytes * What.BlockStride * BlockBytes +
                        Byte % BlockBytes
                  : Byte;
    put(Offset + Skipped, Elements, Byte, (Last - First) * Width);
  }
}

/// Writes what the buffer holds to its place in a block, and empties it.
void RegisterUnit::Store::putHeld(int64_t Block) const {
  abi::UnalignReg &Held = *What.Buffer;
  put(Block + Held.First, Held.Last - Held.First, Held.Bytes + Held.First,
      Held.Origins + Held.First);
  Held.First = Held.Last = 0;
}

/// The bytes in the last block stay in the buffer, unless they fill that block.
void RegisterUnit::Store::putUnaligned(const Lanes &From, int64_t Bytes) const {
  if (!What.Buffer)
    return put(Offset, From, 0, Bytes);
  abi::UnalignReg &Held = *What.Buffer;
  const int64_t Block = Offset & -BlockBytes;
  const int64_t Direct =
      std::max<int64_t>(((Offset + Bytes) & -BlockBytes) - Offset, 0);
  // What does not end where this store begins is lost.
  if (Held.Last != Offset - Block)
    Held.First = Held.Last = Offset - Block;
  if (Direct) {
    putHeld(Block);
    put(Offset, From, 0, Direct);
  }
  for (int64_t Byte = Direct; Byte < Bytes; ++Byte, ++Held.Last) {
    Held.Bytes[Held.Last] = From.Bytes[Byte];
    Held.Origins[Held.Last] = From.HasOrigins ? From.Origins[Byte] : 0;
  }
  Held.Follows = Follows;
}

void RegisterUnit::Store::scatter() const {
  // An element that is narrower than its index has a lane as wide as that.
  Lanes Elements(What.Data, std::max(What.Width, What.IndexWidth), What.Parts);
  const Lanes Indices(What.Second, What.IndexWidth, What.IndexParts);
  const PickedLanes Picked = Elements.pickedBy(What.Mask);
  const uint64_t Stored = ~uint64_t{0} >> (64 - 8 * What.Width);
  std::vector<std::pair<uint64_t, uint64_t>> ByIndex;
  for (int64_t Lane = 0; Lane < std::min(Elements.Count, Indices.Count);
       ++Lane) {
    if (!Picked.mayHave(Lane))
      continue;
    if (const OriginTag Origin = Indices.originOf(Lane); Origin && Stream)
      return Unit.Checks->reportUse(Where, msg::UnwrittenIndex(), Origin);
    Elements.spoil(Lane, Picked.originOf(Lane));
    put(int64_t(Offset + Indices.bitsOf(Lane) * What.Width), Elements,
        Lane * Elements.Width, What.Width);
    if (Stream)
      ByIndex.emplace_back(Indices.bitsOf(Lane),
                           Elements.bitsOf(Lane) & Stored);
  }
  // Which of two lanes with one index wins matters only if they differ.
  std::ranges::sort(ByIndex);
  if (std::ranges::adjacent_find(ByIndex, [](auto A, auto B) {
        return A.first == B.first && A != B;
      }) != ByIndex.end())
    Unit.Core.reportAccess({Where, msg::RepeatedOffset(ApiParameter{"index"})},
                           {});
}

void RegisterUnit::Store::storePacked() const {
  const Lanes Wide(What.Data, What.Width, What.Parts);
  Lanes Narrow(Whole.Bytes / Wide.Count, 1);
  withWidth(Wide.Width, [&]<typename From>(From) {
    withWidth(Narrow.Width, [&]<typename To>(To) {
      for (size_t Lane = 0;
           Lane < RegisterBytes / std::max(sizeof(From), sizeof(To)); ++Lane)
        Narrow.set(Lane, To(Wide.get<From>(Lane)));
    });
  });
  for (int64_t Lane = 0; Wide.HasOrigins && Lane < Wide.Count; ++Lane)
    Narrow.copy(Lane, Wide, Lane);
  putPicked(Narrow, Wide.pickedBy(What.Mask), Wide.Count);
}

void RegisterUnit::Store::storeMask() const {
  const PickedLanes Picked(What.Mask, RegisterBytes / 8 / Whole.Bytes);
  Lanes Packed(1, 1);
  Packed.clear();
  for (int64_t Byte = 0; Byte < Whole.Bytes; ++Byte) {
    // A byte with the last bits of a tail has to keep those.
    OriginTag OfAll = UINT8_MAX;
    for (int64_t Bit = 0; Bit < 8; ++Bit) {
      Packed.Bytes[Byte] |= Picked.has(8 * Byte + Bit) << Bit;
      OfAll = std::min(OfAll, Picked.originOf(8 * Byte + Bit));
    }
    Packed.spoil(Byte, OfAll);
  }
  putUnaligned(Packed, Whole.Bytes);
}

void RegisterUnit::Store::run() {
  if (movesMask(What.Is))
    return storeMask();
  switch (What.Is) {
  case Distribution::Element:
    return put(Offset, What.Width, What.Data->Bytes, originsOf(*What.Data));
  case Distribution::Packed:
  case Distribution::PackedQuarter:
    return storePacked();
  case Distribution::Indexed:
    return scatter();
  case Distribution::Interleaved: {
    const abi::Register Both[] = {*What.Data, *What.Second};
    return put(Offset, Lanes(Both, 2 * What.Width, 2), 0, Whole.Bytes);
  }
  case Distribution::Unaligned:
    if (!What.Data) {
      Follows = What.Buffer->Follows;
      return putHeld(Offset & -BlockBytes);
    }
    if (What.Advance >= 0 && What.Advance <= Whole.Bytes)
      return putUnaligned(Lanes(What.Data, What.Width, What.Parts),
                          What.Advance);
    return Unit.Core.reportAccess(
        Finding{Where, msg::OutOfRange("the number of elements",
                                       What.Advance / What.Width, 0,
                                       Whole.Bytes / What.Width)}
            .leftOut(),
        {});
  default:
    break;
  }
  const PickedLanes Picked(What.Mask, What.Width / What.Parts);
  if (What.Is == Distribution::Normal && What.Parts == 1 && Picked.isWhole())
    return put(Offset, RegisterBytes, What.Data->Bytes, originsOf(*What.Data));
  Lanes Elements(What.Data, What.Width, What.Parts);
  putPicked(Elements, Picked, Elements.Count);
}

void RegisterUnit::store(const abi::RegisterAccess &What, const Site *Where) {
  Store(*this, What, Where).run();
}
