//===- FixpipeUnit.cpp - Fixpipe ------------------------------------------===//

#include "CubeUnit.h"
#include "Units/Elementwise/Units.h"
#include "ascc/Machine/ControlRegister.h"
#include <cmath>
#include <cstring>

using namespace ascc;
using namespace ascc::runtime;

/// The fields of a scale.
static constexpr BitField Factor{13, 31}, Shift{32, 35}, HasShift{36, 36},
    Offset{37, 45}, IsSigned{46, 46};

template <typename T> static T load(const void *At) {
  T Value;
  std::memcpy(&Value, At, sizeof Value);
  return Value;
}

static float factorIn(uint64_t Scale) {
  const auto Bits = uint32_t(Scale & Factor.mask());
  return load<float>(&Bits);
}

static float scaled(const FixpipeWork &W, const char *Sum, uint64_t Scale) {
  float Value = load<float>(Sum);
  if (W.From == ElementType::I32) {
    auto Whole = load<int32_t>(Sum);
    if (W.Shifts && HasShift.of(Scale))
      Whole = std::clamp(Whole >> (Shift.of(Scale) + 1), INT16_MIN, INT16_MAX);
    Value = float(Whole);
  }
  if (Value < 0 && W.NegativeScale)
    return *W.NegativeScale ? Value * factorIn(*W.NegativeScale) : 0;
  return W.Mode->Scales == QuantisationInfo::None ? Value
                                                  : Value * factorIn(Scale);
}

static char toByte(float Value, uint64_t Scale) {
  const int Rounded =
      std::isnan(Value)
          ? 0
          : int(std::nearbyint(std::clamp(Value, -256.0F, 255.0F)));
  const int Sum = Rounded + (int(Offset.of(Scale)) ^ 256) - 256;
  return char(IsSigned.of(Scale) ? std::clamp(Sum, -128, 127)
                                 : std::clamp(Sum, 0, 255));
}

/// Converts up to a row of a fractal.
static void convertRow(const FixpipeWork &W, char *Dst, const char *Sums,
                       const char *Scales, int64_t Count) {
  if (W.From == ElementType::I32 && W.To == ElementType::I32) {
    for (int64_t N = 0; N < Count; ++N) {
      auto Sum = load<int32_t>(Sums + 4 * N);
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
      const uint64_t Scale = Scales ? load<uint64_t>(Scales + 8 * N) : W.Scale;
      Values[N] = scaled(W, Sums + 4 * N, Scale);
      if (isInteger(W.To))
        Dst[N] = toByte(Values[N], Scale);
    }
    Sums = reinterpret_cast<const char *>(Values);
  }
  if (W.To == ElementType::F32)
    std::memcpy(Dst, Sums, 4 * Count);
  else if (!isInteger(W.To))
    convertElements(Dst, Sums, Count,
                    {ElementType::F32, W.To, W.Mode->Rounds,
                     W.Limits.OfCastsToFloats, false, W.Limits.KeepsNaN});
}

void runtime::run(const FixpipeWork &Work, const HostOperands &At) {
  const int64_t Step = std::min(Work.Width, FractalRows),
                Bytes = infoOf(Work.To).Bytes;
  const bool HasScales = Work.Mode->Scales == QuantisationInfo::Each;
  // The hardware fetches the scales first, so the result may overwrite them.
  const std::vector<char> Table(
      At[Role::Scales], At[Role::Scales] + (HasScales ? 8 * Work.Columns : 0));
  for (int64_t Row = 0; Row < Work.Rows; ++Row) {
    for (int64_t Column = 0; Column < Work.Columns; Column += Step) {
      const char *Sums = At[Role::Src] + Column / FractalRows * Work.SrcStride +
                         Row * Work.SrcRowStride + Column % FractalRows * 4;
      const char *Scales = HasScales ? &Table[8 * Column] : nullptr;
      const int64_t Count = std::min(Step, Work.Columns - Column);
      if (Work.Layout != abi::MatrixLayout::Columns) {
        convertRow(Work, At[Role::Dst] + Work.offsetOf(Row, Column), Sums,
                   Scales, Count);
        continue;
      }
      char Results[SumRowBytes];
      convertRow(Work, Results, Sums, Scales, Count);
      for (int64_t N = 0; N < Count; ++N)
        std::memcpy(At[Role::Dst] + Work.offsetOf(Row, Column + N),
                    Results + N * Bytes, Bytes);
    }
  }
}
