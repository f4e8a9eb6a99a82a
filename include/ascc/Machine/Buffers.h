//===- Buffers.h - The on-chip regions of a core, and TPipe -----*- C++ -*-===//
//
// See Core.h for what a Domain is.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_MACHINE_BUFFERS_H
#define ASCC_MACHINE_BUFFERS_H

#include "ascc/Findings/Messages/ArchSupport.h"
#include "ascc/Findings/Messages/Capacity.h"
#include "ascc/Machine/Instruction.h"
#include "ascc/Machine/Layout.h"

namespace ascc {

template <typename Domain> class Buffers {
public:
  using Word = typename Domain::Word;
  static constexpr int MaxBuffers = 64;

  struct Entry : Region<Word> {
    /// Where its queue took it back, until it is handed out again.
    const Site *FreedAt = nullptr;
    /// That of its queue, if it has one.
    std::optional<QueueRoute> Route = std::nullopt;
  };

  Buffers(Domain &D, const NpuTarget &Target, const Layout &Variables)
      : D(&D), Target(&Target), Variables(&Variables) {
    Regions.reserve(Variables.slots().size());
    for (const auto &[V, Offset, Bytes] : Variables.slots())
      Regions.push_back({{Word(Offset), Word(Bytes), V->Name, V->Declared}});
    releaseAll();
  }

  /// The region that an address was derived from, or 0.
  uint32_t idOf(Word Address) const {
    int64_t Id = tagOf(Address);
    return Id > 0 && size_t(Id) <= Regions.size() ? uint32_t(Id) : 0;
  }
  Word offsetOf(Word Address) const {
    return Address - Word(tagOf(Address) * TagUnit);
  }
  Word addressOf(uint32_t Id) const {
    return Word(Id * TagUnit) + (*this)[Id].Begin;
  }
  Entry &operator[](uint32_t Id) { return Regions[Id - 1]; }
  const Entry &operator[](uint32_t Id) const { return Regions[Id - 1]; }
  size_t size() const { return Regions.size(); }

  int64_t firstFree(Memory M) const { return Variables->end(M); }
  bool hasBuffers() const { return NumBuffers != 0; }
  /// The end of the last buffer in a memory.
  Word top(Memory M) const { return Top[size_t(M)]; }
  /// The first InitBuffer since the TPipe was made or reset.
  const Site *firstAllocation() const { return FirstAllocation; }

  bool hasSameLayout(const Buffers &Other) const {
    return !FirstAllocation == !Other.FirstAllocation &&
           ForMatmul.Bytes == Other.ForMatmul.Bytes &&
           std::ranges::equal(Regions, Other.Regions,
                              [](const Entry &A, const Entry &B) {
                                return A.Begin == B.Begin && A.Bytes == B.Bytes;
                              });
  }

  void nameNext(const char *Name) { NextName = Name; }
  /// Returns the id of a new buffer, or 0 after a report.
  uint32_t allocate(Place Position, Word Bytes, const Site *Where) {
    Memory M = onChipMemory(Position, Where);
    if (!isOnChip(M))
      return 0;
    if (++NumBuffers > MaxBuffers) {
      D->report({Where, msg::TooManyBuffers(NumBuffers, MaxBuffers)});
    }
    Word Begin = D->roundUp(Top[size_t(M)], infoOf(M).Alignment);
    Bytes = D->roundUp(Bytes, BlockBytes);
    if (isWholeMemory(M, Begin, Bytes))
      Bytes = takeWholeMemory(M);
    else if (!checkFits(M, Begin + Bytes, Where))
      return 0;
    if (M == Memory::L1)
      checkBesideMatmul(Begin + Bytes, Where);
    Top[size_t(M)] = Begin + Bytes;
    FirstAllocation = FirstAllocation ? FirstAllocation : Where;
    Regions.push_back({{Begin, Bytes, NextName, Where}});
    return uint32_t(Regions.size());
  }

  /// All Matmul objects share one part of L1, as large as the largest needs.
  void reserveForMatmul(int64_t Bytes, const Site *Where) {
    if (Bytes <= ForMatmul.Bytes)
      return;
    ForMatmul.Bytes = Bytes;
    ForMatmul.TakenAt = Where;
    checkBesideMatmul(top(Memory::L1), Where);
  }
  /// The next buffer in L1 is one of Matmul's, and not the kernel's.
  void lendToMatmul(int64_t Bytes) { ForMatmul.InBuffers += Bytes; }

  /// As allocate, for a buffer inside a pool or at the kernel's own offset.
  uint32_t adopt(const abi::PlaceBuffer<Word> &Op, const Site *Where) {
    Memory M = onChipMemory(Op.Where, Where);
    Word End = Op.Offset + Op.Bytes;
    if (D->least(End - Op.PoolEnd) > 0) {
      D->report({Where, msg::PoolFull(D->show(Op.Bytes),
                                      D->show(Op.PoolEnd - Op.Offset))});
      D->stop();
      return 0;
    }
    // A pool has been checked as a whole.
    if (!isOnChip(M) ||
        (D->least(Op.PoolEnd) >= abi::Unbounded && !checkFits(M, End, Where)))
      return 0;
    Regions.push_back({{Op.Offset, Op.Bytes, NextName, Where}});
    return uint32_t(Regions.size());
  }

  Word place(const abi::PlaceTensor<Word> &Op, const Site *Where) {
    Memory M = onChipMemory(Op.Where, Where);
    Word End = Op.Offset + Op.Bytes;
    // The library's part of L1 is free in a kernel that places its own tensors.
    if (isWholeMemory(M, Op.Offset, Op.Bytes) || countsBytesAsElements(M, Op))
      End = takeWholeMemory(M);
    else if (isOnChip(M))
      checkFits(M, End, Where, /*HasAll=*/true);
    if (D->checksOperands() && D->known(Op.Offset) && D->least(Op.Bytes) > 0)
      addPlaced({M, D->least(Op.Offset), D->least(End)});
    return D->roundUp(End, infoOf(M).Alignment);
  }

  /// Whether the kernel has placed a tensor on any of these bytes.
  bool isPlaced(Memory M, int64_t Begin, int64_t End) const {
    auto Next = firstPlacedBehind(M, Begin);
    return Begin < End && Next != Placed.end() && Next->Where == M &&
           Next->Begin < End;
  }
  /// What first took some of the UB that is kept for the APIs.
  const Site *reserveTakenAt() const { return ReserveTakenAt; }

  void releaseAll() {
    for (size_t M = 0; M < NumMemories; ++M)
      Top[M] = Word(firstFree(Memory(M)));
    NumBuffers = 0;
    ForMatmul = {};
    FirstAllocation = ReserveTakenAt = nullptr;
  }

private:
  static constexpr int64_t TagUnit = int64_t{1} << abi::RegionShift;

  struct Range {
    Memory Where;
    int64_t Begin, End;
  };

  auto firstPlacedBehind(Memory M, int64_t Offset) const {
    return std::partition_point(
        Placed.begin(), Placed.end(), [&](const Range &R) {
          return R.Where < M || (R.Where == M && R.End <= Offset);
        });
  }

  void addPlaced(Range New) {
    auto First = firstPlacedBehind(New.Where, New.Begin - 1), Last = First;
    for (; Last != Placed.end() && Last->Where == New.Where &&
           Last->Begin <= New.End;
         ++Last)
      New = {New.Where, std::min(New.Begin, Last->Begin),
             std::max(New.End, Last->End)};
    Placed.insert(Placed.erase(First, Last), New);
  }

  /// The offset is signed, so that an underrun keeps its tag.
  int64_t tagOf(Word Address) const {
    return (D->constantPart(Address) + TagUnit / 2) >> abi::RegionShift;
  }

  Memory onChipMemory(Place Position, const Site *Where) {
    Memory M = Target->memoryOf(Position);
    if (isOnChip(M) && Target->capacity(M) != 0)
      return M;
    D->report({Where, msg::PositionOffChip(nameOf(Position), *Target->Chip)});
    D->stop();
    return Memory::Private;
  }

  /// Template libraries take a memory as one buffer, and divide it themselves.
  /// They know the Fixpipe buffer as larger than the manual says.
  bool isWholeMemory(Memory M, Word Begin, Word Bytes) const {
    if ((M != Memory::L1 && M != Memory::FB) || !D->known(Begin) ||
        D->least(Begin) != 0 || !D->known(Bytes))
      return false;
    return M == Memory::L1 ? D->least(Bytes) == Target->physicalCapacity(M)
                           : D->least(Bytes) > Target->physicalCapacity(M);
  }

  /// They also give a tensor as many elements as its memory has bytes.
  bool countsBytesAsElements(Memory M, const abi::PlaceTensor<Word> &Op) const {
    if (!isOnChip(M) || !D->known(Op.Offset) || D->least(Op.Offset) != 0 ||
        !D->known(Op.Bytes))
      return false;
    auto Counts = [Bytes = D->least(Op.Bytes)](int64_t Room) {
      return Bytes == 2 * Room || Bytes == 4 * Room;
    };
    return Counts(Target->physicalCapacity(M)) || Counts(Target->capacity(M));
  }

  Word takeWholeMemory(Memory M) {
    const Word End(M == Memory::UB ? Target->capacity(M)
                                   : Target->physicalCapacity(M));
    if constexpr (!Domain::IsStatic)
      D->reserve(M, End);
    return End;
  }

  bool checkFits(Memory M, Word End, const Site *Where, bool HasAll = false) {
    // Where there are SIMT threads, a TPipe never hands out the reserve.
    const int64_t Room = HasAll || !Target->Chip->has(Feature::Simt)
                             ? Target->physicalCapacity(M)
                             : Target->capacity(M);
    if (D->least(End) > Room) {
      D->report({Where, msg::MemoryFull(M, D->show(End), *Target->Chip,
                                        Target->capacity(M))});
      D->stop();
      return false;
    }
    if ((M == Memory::UB || !HasAll) &&
        D->least(End) > Target->unreservedCapacity(M)) {
      if (!isWaived(*D, Rule::Capacity))
        D->report({Where, msg::TakesReserve(M, D->show(End),
                                            describeReserve(*Target, M))});
      if (M == Memory::UB && !ReserveTakenAt &&
          D->least(End) > Target->apiReserve().value_or(INT64_MAX))
        ReserveTakenAt = Where;
    }
    if constexpr (!Domain::IsStatic)
      D->reserve(M, End);
    return true;
  }

  void checkBesideMatmul(Word End, const Site *Where) {
    const int64_t Room = Target->physicalCapacity(Memory::L1);
    const Word Used = End + Word(ForMatmul.Bytes - ForMatmul.InBuffers);
    if (ForMatmul.Bytes == 0 || D->least(Used) <= Room)
      return;
    Finding F{Where, msg::NoRoomBesideMatmul(D->show(Used), ForMatmul.Bytes,
                                             *Target->Chip, Room)};
    if (ForMatmul.TakenAt != Where)
      F.Notes.push_back({ForMatmul.TakenAt, msg::MatmulTakesL1Here()});
    D->report(std::move(F).advise(msg::LimitBufferSpace()));
    ForMatmul = {}; // or each further buffer would be reported too
  }

  struct MatmulPart {
    int64_t Bytes = 0;
    /// Those of them that are buffers, and so lie below the top.
    int64_t InBuffers = 0;
    const Site *TakenAt = nullptr;
  };

  Domain *D;
  const NpuTarget *Target;
  const Layout *Variables;
  std::vector<Entry> Regions;
  std::array<Word, NumMemories> Top;
  int NumBuffers = 0;
  const Site *FirstAllocation = nullptr, *ReserveTakenAt = nullptr;
  MatmulPart ForMatmul;
  /// The bytes of the placed tensors, merged and in order.
  std::vector<Range> Placed;
  const char *NextName = nullptr;
};

} // namespace ascc

#endif // ASCC_MACHINE_BUFFERS_H
