//===- SortRowsUnit.cpp - Sorting whole rows ------------------------------===//

#include "HighLevelTask.h"
#include <hwy/contrib/sort/vqsort.h>

using namespace ascc;
using namespace ascc::runtime;
using abi::SortRecord;

namespace {

/// Where a record has its score and its index, in bytes.
struct RecordLayout {
  RecordLayout(SortRecord Kind, const Tensor &Of)
      : Bytes(elementsOf(Kind, Of.Type) * Of.width()) {
    constexpr int64_t ScoreField = 4, LabelField = 5;
    if (Kind == SortRecord::Proposal) {
      Score = ScoreField * Of.width();
      Index = LabelField * Of.width();
    }
  }

  int64_t Bytes, Score = 0, Index = sizeof(uint32_t);
};

} // namespace

/// As memcpy, but the usual sizes need no call.
static void copyElement(void *To, const void *From, int64_t Bytes) {
  if (Bytes == sizeof(uint32_t))
    std::memcpy(To, From, sizeof(uint32_t));
  else if (Bytes == sizeof(uint16_t))
    std::memcpy(To, From, sizeof(uint16_t));
  else
    std::memcpy(To, From, Bytes);
}

/// A load of the element's own size. Reading a wider variable that it was
/// copied into would stall the CPU.
static uint64_t bitsAt(const char *From, int64_t Bytes) {
  return Bytes == sizeof(uint32_t)   ? loadAs<uint32_t>(From)
         : Bytes == sizeof(uint16_t) ? loadAs<uint16_t>(From)
         : Bytes == sizeof(uint8_t)  ? loadAs<uint8_t>(From)
                                     : loadAs<uint64_t>(From);
}

/// A number that ascends with the place of an element in the result.
static uint64_t keyOf(uint64_t Bits, ElementType Type,
                      const abi::SortRows<int64_t> &Op) {
  const uint64_t Sign = uint64_t{1} << (bitsOf(Type) - 1);
  const uint64_t All = Sign | (Sign - 1);
  uint64_t Key = isSigned(Type) ? Bits ^ Sign : Bits;
  if (!isInteger(Type)) {
    const uint64_t Size = Bits & ~Sign;
    const uint64_t Infinity = Type == ElementType::F32   ? 0x7F800000
                              : Type == ElementType::F16 ? 0x7C00
                                                         : 0x7F80;
    if (Size > Infinity)
      return Op.Descends || Op.NaNComesFirst ? 0 : All;
    Key = Bits & Sign ? Sign - Size : Sign + Size;
  }
  return Op.Descends ? All - Key : Key;
}

/// Puts the columns of a row into their order. Each is the low half of a number
/// whose high half is its key, so ties keep theirs.
static void sortColumns(std::span<uint64_t> Order, const Tensor &Scores,
                        const abi::SortRows<int64_t> &Op,
                        const hwy::Sorter &Sort) {
  constexpr int HalfBits = 32;
  auto KeyOf = [Scores, &Op, Width = Scores.width()](size_t Column) {
    return keyOf(bitsAt(Scores.Data + Column * Scores.Pitch * Width, Width),
                 Scores.Type, Op);
  };
  const bool IsWide = bitsOf(Scores.Type) > HalfBits;
  for (size_t Column = 0; Column < Order.size(); ++Column)
    Order[Column] = IsWide ? Column : KeyOf(Column) << HalfBits | Column;
  if (IsWide)
    std::ranges::sort(Order, {}, [&](size_t Column) {
      return std::pair(KeyOf(Column), Column);
    });
  else
    Sort(Order.data(), Order.size(), hwy::SortAscending());
}

void runtime::compute(const abi::SortRows<int64_t> &Op,
                      const HighLevelTask &T) {
  const Tensor Dst = T[Op.Dst];
  const Tensor DstIndices = T[Op.DstIndices];
  const Tensor Src = T[Op.Src];
  const Tensor SrcIndices = T[Op.SrcIndices];
  const RecordLayout Record(Op.Makes, Dst);
  const int64_t Step =
      Op.Makes == SortRecord::Proposal ? elementsOf(Op.Makes, Src.Type) : 1;
  const int64_t SrcBytes = Step * Src.width();
  const int64_t IndexBytes =
      DstIndices ? DstIndices.width() : int64_t(sizeof(uint32_t));
  const hwy::Sorter Sort;
  std::vector<uint64_t> Order(Op.Of.Columns);
  for (int64_t Row = 0; Row < Op.Of.Rows; ++Row) {
    sortColumns(
        Order, {{Op.Of.Columns, 1, Step}, Src.Type, Src.at(Row) + Record.Score},
        Op, Sort);
    const bool IsFinished = T[Op.Finished] && *T[Op.Finished].at(Row);
    const char *From = Src.at(Row);
    const char *Indices =
        SrcIndices ? SrcIndices.at(Row * SrcIndices.RowGroup) : nullptr;
    char *To = Dst.at(Row);
    // The bytes between a half and its index.
    std::fill(To, Dst.at(Row, Dst.Columns), 0);
    for (int64_t N = 0; N < std::min(Op.Kept, Op.Of.Columns);
         ++N, To += Record.Bytes) {
      const int64_t Column = uint32_t(Order[N]);
      copyElement(To, From + Column * SrcBytes, SrcBytes);
      uint64_t Index = IsFinished ? Op.Of.Columns : Column;
      if (Indices && !IsFinished)
        Index = bitsAt(Indices + Column * IndexBytes, IndexBytes);
      if (Op.Makes != SortRecord::None)
        copyElement(To + Record.Index, &Index, IndexBytes);
      else if (DstIndices)
        copyElement(DstIndices.at(Row, N), &Index, IndexBytes);
    }
  }
}

void runtime::compute(const abi::ExtractRecords<int64_t> &Op,
                      const HighLevelTask &T) {
  const Tensor Src = T[Op.Src];
  const RecordLayout Record(Op.Takes, Src);
  for (auto [To, Offset] : {std::pair(T[Op.Dst], Record.Score),
                            std::pair(T[Op.DstIndices], Record.Index)})
    for (int64_t N = 0, Width = To.width(); N < Op.Count; ++N)
      copyElement(To.Data + N * Width, Src.Data + N * Record.Bytes + Offset,
                  Width);
}
