//===- FixpipeUnit.cpp - Fixpipe ------------------------------------------===//

#include "CubeUnit.h"
#include "Scales.h"

using namespace ascc;
using namespace ascc::runtime;
using namespace ascc::runtime::scales;

static float factorIn(uint64_t Scale) {
  constexpr BitField Factor{13, 31};
  const auto Bits = uint32_t(Scale & Factor.mask());
  return loadAs<float>(&Bits);
}

static float scaled(const FixpipeWork &W, const char *Sum, uint64_t Scale) {
  float Value = loadAs<float>(Sum);
  if (W.From == ElementType::I32) {
    auto Whole = loadAs<int32_t>(Sum);
    if (W.Shifts && HasShift.of(Scale))
      Whole = shifted(Whole, Scale);
    Value = float(Whole);
  }
  if (Value < 0 && W.NegativeScale)
    return *W.NegativeScale ? Value * factorIn(*W.NegativeScale) : 0;
  return W.Mode->Scales == QuantisationInfo::None ? Value
                                                  : Value * factorIn(Scale);
}

/// Converts up to a row of a fractal.
static void convertRow(const FixpipeWork &W, char *Dst, const char *Sums,
                       const char *Scales, int64_t Count) {
  if (W.From == ElementType::I32 && W.To == ElementType::I32) {
    for (int64_t N = 0; N < Count; ++N) {
      auto Sum = loadAs<int32_t>(Sums + 4 * N);
      if (Sum < 0 && W.NegativeScale)
        Sum = int32_t(std::clamp<double>(
            std::nearbyint(Sum * double{factorIn(*W.NegativeScale)}), INT32_MIN,
            INT32_MAX));
      std::memcpy(Dst + 4 * N, &Sum, sizeof Sum);
    }
    return;
  }
  float Values[FractalRows];
  if (W.Mode->Scales != QuantisationInfo::None || W.NegativeScale) {
    for (int64_t N = 0; N < Count; ++N) {
      const uint64_t Scale =
          Scales ? loadAs<uint64_t>(Scales + 8 * N) : W.Scale;
      Values[N] = scaled(W, Sums + 4 * N, Scale);
      if (isInteger(W.To))
        Dst[N] = toByte(Values[N], Scale);
    }
    Sums = reinterpret_cast<const char *>(Values);
  }
  if (W.To == ElementType::F32)
    std::memcpy(Dst, Sums, 4 * Count);
  else if (!isInteger(W.To))
    storeFloats(Dst, Sums, Count, W.To, W.Mode->Rounds, W.Limits);
}

static void requantise(const FixpipeWork &W, char *Dst, float Value) {
  constexpr BitField LowOffset{0, 8}, HasSign{9, 9}, HighOffset{32, 39};
  const uint64_t Scale = W.SecondScale.value_or(0);
  Value *= factorIn(Value < 0 ? W.SecondNegativeScale.value_or(Scale) : Scale);
  if (W.To != ElementType::I16) {
    *Dst =
        char(toInteger<int8_t>(Value, LowOffset.of(Scale), HasSign.of(Scale)));
    return;
  }
  const auto Short = toInteger<int16_t>(
      Value, HighOffset.of(Scale) << 9 | LowOffset.of(Scale), true);
  std::memcpy(Dst, &Short, sizeof Short);
}

/// Takes the final steps with one quantised result.
static void finish(const FixpipeWork &W, char *Dst, const char *Result,
                   const char *Addend) {
  if (W.SecondScale)
    return requantise(W, Dst, loadHalf(Result));
  if (isInteger(W.To)) {
    const int Value = W.To == ElementType::I8 ? int{loadAs<int8_t>(Result)}
                                              : int{loadAs<uint8_t>(Result)};
    *Dst = char(std::min<int>(Value, W.ClipLimit.value_or(UINT16_MAX)));
    return;
  }
  float Value = loadHalf(Result);
  if (W.ClipLimit)
    Value = std::min(Value, loadHalf(&*W.ClipLimit));
  if (Addend)
    Value += float(W.AddendSign) * loadHalf(Addend);
  storeFloats(Dst, &Value, 1, W.To, abi::Rounding::Even, W.Limits);
}

/// Float sums that go to the rows of a matrix as they are.
static void copyRows(const FixpipeWork &W, const HostOperands &At) {
  constexpr int64_t RowsAhead = 4;
  const int64_t Whole = W.Columns / FractalRows;
  for (int64_t Row = 0; Row < W.Rows; ++Row) {
    char *Dst = At[Role::Dst] + Row * W.DstStride;
    const char *Sums = At[Role::Src] + Row * W.SrcRowStride;
    // The CPU does not foresee the short rows of a tile in a wide matrix.
    const int64_t Ahead = Row + RowsAhead < W.Rows ? RowsAhead : 0;
    for (int64_t Panel = 0; Panel < Whole; ++Panel) {
      char *To = Dst + Panel * SumRowBytes;
      const char *From = Sums + Panel * W.SrcStride;
      __builtin_prefetch(To + Ahead * W.DstStride);
      std::memcpy(To, From, SumRowBytes);
    }
    if (const int64_t Rest = W.Columns % FractalRows)
      std::memcpy(Dst + Whole * SumRowBytes, Sums + Whole * W.SrcStride,
                  4 * Rest);
  }
}

void runtime::run(const FixpipeWork &Work, const HostOperands &At) {
  const bool HasFinalSteps =
      Work.ClipLimit || Work.AddendSign || Work.SecondScale;
  if (Work.Layout == abi::MatrixLayout::Rows && Work.To == ElementType::F32 &&
      Work.Mode->Scales == QuantisationInfo::None && !Work.NegativeScale &&
      !HasFinalSteps)
    return copyRows(Work, At);

  const int64_t Step = std::min(Work.Width, FractalRows),
                Bytes = infoOf(Work.To).Bytes;
  const bool HasScales = Work.Mode->Scales == QuantisationInfo::Each;
  // The hardware fetches the scales first, so the result may overwrite them.
  const std::vector<char> Table(
      At[Role::Scales], At[Role::Scales] + (HasScales ? 8 * Work.Columns : 0));
  FixpipeWork First = Work;
  if (Work.SecondScale)
    First.To = ElementType::F16;
  for (int64_t Row = 0; Row < Work.Rows; ++Row) {
    for (int64_t Column = 0; Column < Work.Columns; Column += Step) {
      const char *Sums = At[Role::Src] + Column / FractalRows * Work.SrcStride +
                         Row * Work.SrcRowStride + Column % FractalRows * 4;
      const char *Scales = HasScales ? &Table[8 * Column] : nullptr;
      const int64_t Count = std::min(Step, Work.Columns - Column);
      if (Work.Layout != abi::MatrixLayout::Columns && !HasFinalSteps) {
        convertRow(Work, At[Role::Dst] + Work.offsetOf(Row, Column), Sums,
                   Scales, Count);
        continue;
      }
      char Results[SumRowBytes];
      convertRow(First, Results, Sums, Scales, Count);
      for (int64_t N = 0; N < Count; ++N) {
        char *Dst = At[Role::Dst] + Work.offsetOf(Row, Column + N);
        const char *Addend =
            Work.AddendSign
                ? At[Role::Src1] + Column / FractalRows * Work.AddendStride +
                      Row * BlockBytes + 2 * N
                : nullptr;
        if (HasFinalSteps)
          finish(Work, Dst, Results + N * infoOf(First.To).Bytes, Addend);
        else
          std::memcpy(Dst, Results + N * Bytes, Bytes);
      }
    }
  }
}
