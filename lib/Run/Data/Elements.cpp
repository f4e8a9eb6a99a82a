//===- Elements.cpp - The elements of tensors -----------------------------===//

#include "Data/Elements.h"
#include "llvm/ADT/APSInt.h"
#include <charconv>
#include <cmath>

using namespace ascc;
using namespace ascc::run;
using namespace llvm;

using enum ophost::DataType;

static constexpr Encoding Encodings[] = {
    {DT_FLOAT, Encoding::Float, 4, "f4", APFloat::IEEEsingle},
    {DT_FLOAT16, Encoding::Float, 2, "f2", APFloat::IEEEhalf},
    {DT_DOUBLE, Encoding::Float, 8, "f8", APFloat::IEEEdouble},
    {DT_BF16, Encoding::Float, 2, "", APFloat::BFloat},
    {DT_FLOAT8_E5M2, Encoding::Float, 1, "", APFloat::Float8E5M2},
    {DT_FLOAT8_E4M3FN, Encoding::Float, 1, "", APFloat::Float8E4M3FN},
    {DT_COMPLEX32, Encoding::Float, 2, "", APFloat::IEEEhalf},
    {DT_COMPLEX64, Encoding::Float, 4, "c8", APFloat::IEEEsingle},
    {DT_COMPLEX128, Encoding::Float, 8, "c16", APFloat::IEEEdouble},
    {DT_INT8, Encoding::Signed, 1, "i1"},
    {DT_INT16, Encoding::Signed, 2, "i2"},
    {DT_INT32, Encoding::Signed, 4, "i4"},
    {DT_INT64, Encoding::Signed, 8, "i8"},
    {DT_UINT8, Encoding::Unsigned, 1, "u1"},
    {DT_UINT16, Encoding::Unsigned, 2, "u2"},
    {DT_UINT32, Encoding::Unsigned, 4, "u4"},
    {DT_UINT64, Encoding::Unsigned, 8, "u8"},
    {DT_BOOL, Encoding::Bool, 1, "b1"}};

namespace {
struct TypeNames {
  DataType Type;
  StringRef Enumerator, InJson, InKernel;
};
} // namespace

static constexpr TypeNames AllNames[] = {
#define DATA_TYPE(Name, Number, InJson, InKernel)                              \
  {Name, #Name, InJson, InKernel},
#include "ascc/ABI/DataTypes.def"
};

ArrayRef<Encoding> run::allEncodings() { return Encodings; }

Encoding run::encodingOf(DataType Type) {
  const auto *Found = std::ranges::find(Encodings, Type, &Encoding::Type);
  return Found != std::end(Encodings) ? *Found
                                      : Encoding{Type, Encoding::Opaque, 1};
}

std::string run::numPyNameOf(DataType Type) {
  const auto *Found = std::ranges::find(AllNames, Type, &TypeNames::Type);
  return Found != std::end(AllNames) ? Found->InJson.str() : nameOf(Type);
}

std::string run::spellingOf(DataType Type) {
  const auto *Found = std::ranges::find(AllNames, Type, &TypeNames::Type);
  return Found != std::end(AllNames) && !Found->InKernel.empty()
             ? Found->InKernel.str()
             : numPyNameOf(Type);
}

std::optional<DataType> run::findDataType(StringRef Name) {
  for (const TypeNames &Names : AllNames)
    if (!Name.empty() &&
        is_contained({Names.Enumerator, Names.InJson, Names.InKernel}, Name))
      return Names.Type;
  return std::nullopt;
}

int64_t run::countOf(const Shape &Extents) {
  uint64_t Count = 1;
  for (int64_t Extent : Extents)
    Count = SaturatingMultiply(Count, uint64_t(Extent));
  return int64_t(std::min<uint64_t>(Count, INT64_MAX));
}

int64_t run::bytesOf(DataType Type, const Shape &Extents) {
  return divideCeilSigned(countOf({countOf(Extents), bitsOf(Type)}),
                          int64_t{8});
}

static uint64_t bitsFor(const Encoding &As, Number Value) {
  if (As.Is == Encoding::Bool)
    return Value != 0;
  if (As.Is == Encoding::Float) {
    APFloat Rounded{double(Value)};
    bool IsInexact = false;
    Rounded.convert(As.Semantics(), APFloat::rmNearestTiesToEven, &IsInexact);
    return Rounded.bitcastToAPInt().getZExtValue();
  }
  if (std::isnan(Value))
    return 0;
  return Value < 0 ? uint64_t(int64_t(std::max<Number>(Value, INT64_MIN)))
                   : uint64_t(std::min<Number>(Value, UINT64_MAX));
}

Bytes run::encode(DataType Type, ArrayRef<Number> Numbers, int64_t Size) {
  const Encoding As = encodingOf(Type);
  Bytes Period;
  for (Number Value : Numbers.take_front(Size / As.Width))
    for (uint64_t Bits = bitsFor(As, Value), Byte = 0; Byte < As.Width; ++Byte)
      Period.push_back(uint8_t(Bits >> (8 * Byte)));
  Bytes All(Size);
  for (size_t At = 0; !Period.empty() && At < All.size(); At += Period.size())
    std::memcpy(&All[At], Period.data(),
                std::min(Period.size(), All.size() - At));
  return All;
}

size_t run::numbersIn(DataType Type, const Bytes &Data) {
  return Data.size() / encodingOf(Type).Width;
}

Number run::decode(DataType Type, const Bytes &Data, size_t Index) {
  const Encoding As = encodingOf(Type);
  uint64_t Bits = 0;
  std::memcpy(&Bits, &Data[Index * As.Width], As.Width);
  if (As.Is == Encoding::Float)
    return APFloat(As.Semantics(), APInt(8 * As.Width, Bits)).convertToDouble();
  if (As.Is == Encoding::Signed)
    return SignExtend64(Bits, 8 * As.Width);
  return As.Is == Encoding::Bool ? Bits != 0 : Bits;
}

Array run::convert(const Array &From, DataType To) {
  if (From.Type == To)
    return From;
  std::vector<Number> Numbers(numbersIn(From.Type, From.Data));
  for (auto [Index, Value] : enumerate(Numbers))
    Value = decode(From.Type, From.Data, Index);
  return {To, From.Extents, encode(To, Numbers, bytesOf(To, From.Extents))};
}

/// Kernels keep sums in their own type, or in float.
static Number toleranceOf(const Encoding &As) {
  constexpr int Roundings = 16;
  constexpr Number ForFloat = 1e-3;
  if (As.Is != Encoding::Float)
    return 0;
  const int Precision = int(APFloat::semanticsPrecision(As.Semantics()));
  return std::max(ForFloat, std::ldexp(Number(Roundings), -Precision));
}

std::optional<Difference> run::compare(const Array &Found,
                                       const Array &Unrounded) {
  const Array Expected = convert(Unrounded, Found.Type);
  if (Found.Data == Expected.Data)
    return std::nullopt;
  const size_t Count = numbersIn(Found.Type, Found.Data);
  // The error of a sum follows the size of its terms, which may cancel.
  Number Typical = 0;
  for (size_t Index = 0; Index < Count; ++Index)
    if (Number Value = decode(Found.Type, Expected.Data, Index);
        std::isfinite(Value))
      Typical += std::min<Number>(std::abs(Value), 1) / Count;
  const Number Tolerance = toleranceOf(encodingOf(Found.Type));
  const size_t PerElement = Count / countOf(Found.Extents);

  std::optional<Difference> First;
  for (size_t Index = 0; Index < Count; ++Index) {
    const Number Own = decode(Found.Type, Found.Data, Index),
                 Other = decode(Found.Type, Expected.Data, Index);
    if (!std::isfinite(Other) ||
        std::abs(Own - Other) <= Tolerance * (std::abs(Other) + Typical))
      continue;
    if (!First)
      First = {0, int64_t(Index / std::max<size_t>(PerElement, 1)), Own, Other};
    ++First->Count;
  }
  return First;
}

std::string run::show(Number Value) {
  char Text[64];
  auto Print = [&](auto Exact) {
    return std::string(Text, std::to_chars(Text, std::end(Text), Exact).ptr);
  };
  if (Value == std::trunc(Value) && std::abs(Value) <= INT64_MAX)
    return Print(int64_t(Value));
  return Value == float(Value) ? Print(float(Value)) : Print(double(Value));
}
