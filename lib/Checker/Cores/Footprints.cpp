//===- Footprints.cpp - What a core touches of global memory --------------===//

#include "ascc/Checker/Cores/Footprints.h"
#include "ascc/Checker/WideVectors.h"
#include <cstring>

using namespace ascc;
using namespace ascc::checker;

/// After so many footprints, the reads of a site are kept as a set of bytes.
static constexpr size_t ManyBreaks = 32;

bool MemoryUse::append(const MemoryUse &Next) {
  if (Does != Next.Does)
    return false;
  if (Runs == 1 && Next.Runs == 1 && Next.Address <= end() &&
      Address <= Next.end()) {
    *this = range(std::min(Address, Next.Address), std::max(end(), Next.end()),
                  Does);
    return true;
  }
  const int64_t Distance = Next.Address - Address;
  const int64_t Step = Runs == 1 ? Distance : Stride;
  if (Next.RunBytes != RunBytes || Step < RunBytes || Distance != Runs * Step ||
      (Next.Runs > 1 && Next.Stride != Step))
    return false;
  Runs += Next.Runs;
  Stride = Step;
  return true;
}

// The checksum is the sum of each word times a weight for its address, so it
// does not depend on how the bytes are divided among writes. A weight is the
// product of one for the word's row and one for its column in that row.
static constexpr uint64_t WordBytes = 4, NumColumns = 16,
                          RowBytes = NumColumns * WordBytes;

/// Weights that grew evenly would not tell 0, 1, 1, 0 from 1, 0, 0, 1.
static constexpr uint64_t scramble(uint64_t N) {
  constexpr uint64_t GoldenRatio = 0x9E3779B97F4A7C15;
  const uint64_t Spread = (N + 1) * GoldenRatio;
  return (Spread ^ Spread >> 32) * GoldenRatio;
}
static uint64_t weightOfRow(uint64_t Row) { return scramble(Row) >> 32 | 1; }
static constexpr auto ColumnWeights = [] {
  std::array<uint64_t, NumColumns> All = {};
  for (size_t Column = 0; Column < NumColumns; ++Column)
    All[Column] = scramble(Column) | 1;
  return All;
}();

/// The bytes lie within one row.
static uint64_t sumOfPart(const char *Data, uint64_t Address, uint64_t Bytes) {
  uint64_t Sum = 0;
  for (uint64_t Done = 0; Done < Bytes;) {
    const uint64_t At = Address + Done;
    uint32_t Word = 0;
    if (At % WordBytes == 0 && Done + WordBytes <= Bytes) {
      std::memcpy(&Word, Data + Done, WordBytes);
      Done += WordBytes;
    } else {
      Word = uint32_t{uint8_t(Data[Done++])} << At % WordBytes * 8;
    }
    Sum += Word * ColumnWeights[At / WordBytes % NumColumns];
  }
  return Sum * weightOfRow(Address / RowBytes);
}

[[gnu::always_inline]] static uint64_t
sumOfRows(const char *Data, uint64_t First, uint64_t Count) {
  // Two words at a time, since the CPU multiplies the low halves of its lanes.
  using Pairs [[gnu::vector_size(RowBytes)]] = uint64_t;
  Pairs Even = {}, Odd = {};
  for (uint64_t N = 0; N < Count; ++N) {
    Pairs Row;
    std::memcpy(&Row, Data + N * RowBytes, RowBytes);
    const uint64_t Weight = weightOfRow(First + N);
    Even += (Row & UINT32_MAX) * Weight;
    Odd += (Row >> 32) * Weight;
  }
  uint64_t Sum = 0;
  for (size_t N = 0; N < NumColumns / 2; ++N)
    Sum += Even[N] * ColumnWeights[2 * N] + Odd[N] * ColumnWeights[2 * N + 1];
  return Sum;
}

Contents Contents::of(const char *Data, int64_t Address, int64_t Bytes) {
  const uint64_t Head = std::min<uint64_t>(Bytes, -Address % RowBytes);
  const uint64_t NumRows = (Bytes - Head) / RowBytes;
  const uint64_t Done = Head + NumRows * RowBytes;
  uint64_t Sum = sumOfPart(Data, Address, Head) +
                 sumOfPart(Data + Done, Address + Done, Bytes - Done);
  if (NumRows)
    Sum += runOnWideVectors([&] {
      return sumOfRows(Data + Head, (Address + Head) / RowBytes, NumRows);
    });
  return {Summed, Sum};
}

Contents Contents::operator+(const Contents &Other) const {
  if (Is == Summed && Other.Is == Summed)
    return {Summed, Bits + Other.Bits};
  return *this == Other ? *this : Contents();
}

static Contents readBack(const MemoryUse &Written) {
  Contents Sum = Contents::of(nullptr, 0, 0);
  forEachPiece(Written.shape(), Written.Address, [&](int64_t Low, int64_t End) {
    Sum = Sum + Contents::of(reinterpret_cast<char *>(Low), Low, End - Low);
  });
  return Sum;
}

bool Contents::areIn(const MemoryUse &Written) const {
  if (Is != Filled)
    return Is == Summed && readBack(Written) == *this;
  bool AreSame = true;
  forEachPiece(Written.shape(), Written.Address, [&](int64_t At, int64_t End) {
    for (; At < End && AreSame; ++At)
      AreSame = *reinterpret_cast<char *>(At) == char(Bits >> At % 8 * 8);
  });
  return AreSame;
}

bool checker::mayRaiseFlag(const Instruction &I, const Access &A) {
  return A.Writes && (I.Does == Opcode::Scalar ||
                      A.Bytes.Runs * A.Bytes.RunBytes <= MaxFlagBytes);
}

/// Makes Old cover New too, if one footprint can.
static bool extend(Footprint &Old, const Footprint &New) {
  if (Old.Heard != New.Heard || Old.MayRaiseFlag != New.MayRaiseFlag)
    return false;
  Contents Both = Old.Written + New.Written;
  if (Old.Written.areKnown() && New.Written.areKnown()) {
    const bool Overlaps = New.Runs == 1 && Old.Runs == 1 &&
                          New.Address < Old.end() && Old.Address < New.end();
    const bool IsInside = Old.Address <= New.Address && New.end() <= Old.end();
    if (Overlaps ? !IsInside : !Both.areKnown())
      return false;
    if (Overlaps)
      Both = Old.Written == New.Written ? Old.Written : Contents();
  }
  if (!Old.append(New))
    return false;
  Old.Written = Both;
  return true;
}

void FootprintList::add(const Footprint &New) {
  auto Own = std::find_if(Open.begin(), Open.end(), [&](const Tail &T) {
    const Footprint &Latest = All[T.Latest];
    return Latest.Where == New.Where && Latest.Does == New.Does &&
           Latest.When.On == New.When.On;
  });
  if (Own == Open.end()) {
    Open.push_back({std::nullopt, All.size()});
    return All.push_back(New);
  }
  if (All[Own->Latest].Heard != New.Heard) {
    listScattered(*Own);
    *Own = {std::nullopt, All.size()};
    return All.push_back(New);
  }

  Footprint &Latest = All[Own->Latest];
  if (Latest.When.Count == New.When.Count && extend(Latest, New))
    return;
  if (Own->Earlier && extend(All[*Own->Earlier], Latest)) {
    Latest = New;
  } else if (New.Does != Footprint::Write && ++Own->NumBreaks > ManyBreaks &&
             Latest.Runs <= 2) {
    if (Own->Scattered.empty())
      Own->FirstScattered = Latest;
    forEachPiece(Latest.shape(), Latest.Address, [&](int64_t Low, int64_t End) {
      Own->Scattered.assign(Low, End, {});
    });
    Latest = New;
  } else {
    Own->Earlier = std::exchange(Own->Latest, All.size());
    All.push_back(New);
  }
}

void FootprintList::listScattered(Tail &T) {
  T.Scattered.forEach([&](int64_t Begin, int64_t End, auto) {
    MemoryUse &Bytes = All.emplace_back(T.FirstScattered);
    Bytes = MemoryUse::range(Begin, End, Bytes.Does);
  });
}

void FootprintList::close() {
  for (Tail &T : Open)
    listScattered(T);
  Open.clear();
}

void FootprintLog::synchronise(const Instruction &I) {
  if (I.Does == Opcode::Send)
    close();
}

// Memory is read back only as a last resort: another core may be writing it.
Contents FootprintLog::contentsOf(const Instruction &I, const Access &A) const {
  if (!KeepsContents || !A.Writes || isAtomic(I, A) || I.On == Pipe::V)
    return {};
  if (std::optional<uint64_t> Pattern = patternOf(I, A))
    return Contents::filledWith(*Pattern);
  if (I.Does == Opcode::Scalar && I.ScalarBytes)
    return Contents::of(reinterpret_cast<const char *>(&I.Scalar), A.Address,
                        I.ScalarBytes);
  if (I.Does != Opcode::Copy || I.src().Bytes.RunBytes != A.Bytes.RunBytes ||
      (A.Bytes.Runs > 1 && A.Bytes.Stride < A.Bytes.RunBytes))
    return readBack(MemoryUse::of(A.Address, A.Bytes, MemoryUse::Write));
  const Access &Src = I.src();
  const char *Data = Core.hostAddress(Src.Where, Src.Address);
  Contents Sum = Contents::of(Data, A.Address, A.Bytes.RunBytes);
  for (int64_t Run = 1; Run < A.Bytes.Runs; ++Run)
    Sum =
        Sum + Contents::of(Data + Run * Src.Bytes.Stride,
                           A.Address + Run * A.Bytes.Stride, A.Bytes.RunBytes);
  return Sum;
}

void FootprintLog::after(const Instruction &I) {
  for (const Access &A : I.operands()) {
    if (A.Where != Memory::GM)
      continue;
    const MemoryUse::Kind Does = isAtomic(I, A) ? MemoryUse::Atomic
                                 : A.Writes     ? MemoryUse::Write
                                                : MemoryUse::Read;
    const bool IsScalar = I.Does == Opcode::Scalar;
    List.add({MemoryUse::of(A.Address, A.Bytes, Does),
              IsScalar ? I.Path : ScalarPath::Uncached, IsScalar,
              mayRaiseFlag(I, A), I.Where, contentsOf(I, A),
              Core.earliestAlike(I.On), Order.positionOf(Core.knownTo(I.On)),
              Block});
  }
}
