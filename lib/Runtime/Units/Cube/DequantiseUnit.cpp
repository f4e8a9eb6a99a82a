//===- DequantiseUnit.cpp - From L0C to UB on the vector pipe -------------===//

#include "CubeUnit.h"
#include "Scales.h"

using namespace ascc;
using namespace ascc::runtime;
using namespace ascc::runtime::scales;
using abi::DeqFactor;

static float valueOf(const DequantiseWork &W, const char *Sum, uint64_t Scale) {
  if (W.From != ElementType::I32)
    return W.From == ElementType::F16 ? loadHalf(Sum) : loadAs<float>(Sum);
  const auto Whole = loadAs<int32_t>(Sum);
  const bool Shifts = W.To == ElementType::I16 ||
                      (W.Factor != DeqFactor::Half && HasShift.of(Scale));
  return float(Shifts ? shifted(Whole, Scale) : Whole);
}

static void convert(const DequantiseWork &W, char *Dst, const char *Sum,
                    uint64_t Scale, bool Relu) {
  if (const int64_t Bytes = infoOf(W.To).Bytes;
      W.From == W.To && W.Factor == DeqFactor::None) {
    std::memcpy(Dst, Sum, Bytes);
    if (Relu && W.To != ElementType::U32 && int8_t(Dst[Bytes - 1]) < 0)
      std::memset(Dst, 0, Bytes);
    return;
  }
  float Value = valueOf(W, Sum, Scale);
  if (W.Factor != DeqFactor::None && W.To != ElementType::I16)
    Value *=
        W.Factor == DeqFactor::Half ? loadHalf(&Scale) : loadAs<float>(&Scale);
  if (Relu && Value < 0)
    Value = 0;
  if (W.To == ElementType::F16) {
    storeFloats(Dst, &Value, 1, W.To, abi::Rounding::Even, W.Limits);
  } else if (W.To == ElementType::I16) {
    const auto Short = int16_t(Value);
    std::memcpy(Dst, &Short, sizeof Short);
  } else {
    *Dst = toByte(Value, Scale);
  }
}

void runtime::run(const DequantiseWork &Work, const HostOperands &At) {
  constexpr BitField HasRelu{47, 47};
  const char *Table = At[Role::Scales];
  const int64_t ScaleBytes = scaleBytesOf(Work.Factor);
  const bool Relu = Work.Relu || (!Table && Work.Factor != DeqFactor::None &&
                                  HasRelu.of(Work.Scale));
  uint64_t Scales[FractalRows];
  std::ranges::fill(Scales, Work.Scale);
  for (int64_t Column = 0; Table && Column < FractalRows; ++Column)
    std::memcpy(&Scales[Column], Table + Column * ScaleBytes, ScaleBytes);
  for (int64_t Row = 0; Row < Work.Rows.Count; ++Row)
    for (int64_t Column = 0; Column < FractalRows; ++Column)
      convert(Work,
              At[Role::Dst] + Row * Work.Rows.DstStride +
                  Column * infoOf(Work.To).Bytes,
              At[Role::Src] + Row * Work.Rows.SrcStride +
                  Column * infoOf(Work.From).Bytes,
              Scales[Column], Relu);
}
