//===- VectorUnit.cpp - Fills and arithmetic, over Highway ----------------===//
//
// Highway includes this file once for each instruction set.
//
//===----------------------------------------------------------------------===//

#include "Units.h"
#include "ascc/Machine/Hazards.h"
#include <algorithm>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "VectorUnit.cpp"
#include <hwy/foreach_target.h>

#include <hwy/cache_control.h>
#include <hwy/highway.h>

#include "Lanes.inc"

HWY_BEFORE_NAMESPACE();
namespace ascc::runtime::HWY_NAMESPACE {

static void fill(char *Dst, size_t Bytes, uint64_t Word) {
  const hn::ScalableTag<uint64_t> Words;
  const size_t Step = hn::Lanes(Words) * sizeof Word;
  const auto Value = hn::Set(Words, Word);
  for (; Bytes >= Step; Bytes -= Step, Dst += Step)
    hn::StoreU(Value, Words, reinterpret_cast<uint64_t *>(Dst));
  for (size_t At = 0; At < Bytes; At += sizeof Word)
    std::memcpy(Dst + At, &Word, std::min(sizeof Word, Bytes - At));
}

static void stream(char *Dst, const char *Src, size_t Bytes) {
  const hn::ScalableTag<uint32_t> Words;
  const size_t Step = hn::Lanes(Words) * sizeof(uint32_t);
  size_t At = std::min(Bytes, -reinterpret_cast<uintptr_t>(Dst) % Step);
  std::memcpy(Dst, Src, At);
  for (; At + Step <= Bytes; At += Step)
    hn::Stream(hn::LoadU(Words, reinterpret_cast<const uint32_t *>(Src + At)),
               Words, reinterpret_cast<uint32_t *>(Dst + At));
  std::memcpy(Dst + At, Src + At, Bytes - At);
  hwy::FlushStream();
}

struct Sum {
  template <typename V> static V of(V A, V B) { return hn::Add(A, B); }
};

struct Product {
  template <typename V> static V of(V A, V B) {
    using T = hn::TFromV<V>;
    if constexpr (hwy::IsFloat<T>() || sizeof(T) == 2 || sizeof(T) == 4) {
      return hn::Mul(A, B);
    } else {
      HWY_ALIGN T Each[2][HWY_MAX_BYTES / sizeof(T)] = {};
      const hn::DFromV<V> Tag;
      hn::Store(A, Tag, Each[0]);
      hn::Store(B, Tag, Each[1]);
      for (size_t N = 0; N < hn::Lanes(Tag); ++N)
        Each[0][N] *= Each[1][N];
      return hn::Load(Tag, Each[0]);
    }
  }
};

/// Src1 moves on by Src1Step times as much as the others.
template <typename Function, typename Codec>
static void map(const MapOperands &At, size_t Src1Step) {
  auto Step = [](char *Dst, const char *A, const char *B) HWY_ATTR {
    Codec::store(Function::of(Codec::load(A), Codec::load(B)), Dst);
  };
  const auto [Dst, Src0, Src1, Scalar, Bytes] = At;
  size_t Done = 0;
  for (; Done + Codec::bytes() <= Bytes; Done += Codec::bytes())
    Step(Dst + Done, Src0 + Done, Src1 + Done * Src1Step);
  if (Done == Bytes)
    return;
  HWY_ALIGN char Tail[2][HWY_MAX_BYTES] = {};
  std::memcpy(Tail[0], Src0 + Done, Bytes - Done);
  std::memcpy(Tail[1], Src1 + Done * Src1Step, Bytes - Done);
  Step(Tail[0], Tail[0], Tail[1]);
  std::memcpy(Dst + Done, Tail[0], Bytes - Done);
}

template <typename Function>
static void mapAs(ElementType Type, const MapOperands &At, size_t Src1Step) {
  switch (Type) {
  case ElementType::F16:
    return map<Function, HalfLanes>(At, Src1Step);
  case ElementType::BF16:
    return map<Function, BFloatLanes>(At, Src1Step);
  case ElementType::F32:
    return map<Function, PlainLanes<float>>(At, Src1Step);
  default:
    break;
  }
  // Integers wrap, so their sign does not matter.
  switch (infoOf(Type).Bytes) {
  case 1:
    return map<Function, PlainLanes<uint8_t>>(At, Src1Step);
  case 2:
    return map<Function, PlainLanes<uint16_t>>(At, Src1Step);
  case 4:
    return map<Function, PlainLanes<uint32_t>>(At, Src1Step);
  default:
    return map<Function, PlainLanes<uint64_t>>(At, Src1Step);
  }
}

static void compute(MapOperands At, abi::VectorFunction Function,
                    ElementType Type) {
  if (Function == abi::VectorFunction::Add)
    return mapAs<Sum>(partOf(Type), At, 1);
  HWY_ALIGN char Scalars[HWY_MAX_BYTES];
  fill(Scalars, sizeof Scalars, tile(At.Scalar, infoOf(Type).Bytes));
  At.Src1 = Scalars;
  if (Function == abi::VectorFunction::AddScalar)
    return mapAs<Sum>(partOf(Type), At, 0);
  mapAs<Product>(Type, At, 0);
}

} // namespace ascc::runtime::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ascc::runtime {

HWY_EXPORT(fill);
HWY_EXPORT(stream);
HWY_EXPORT(compute);

void fillBytes(char *Dst, size_t Bytes, uint64_t Pattern, size_t PatternBytes) {
  HWY_DYNAMIC_DISPATCH(fill)(Dst, Bytes, tile(Pattern, int64_t(PatternBytes)));
}

void streamBytes(char *Dst, const char *Src, size_t Bytes) {
  HWY_DYNAMIC_DISPATCH(stream)(Dst, Src, Bytes);
}

static void scaleComplex(const MapOperands &At, ElementType Type) {
  const size_t Width = infoOf(Type).Bytes;
  auto Widen = [&](const void *From) {
    std::array<float, 2> Parts = {};
    if (Type == ElementType::C64)
      std::memcpy(Parts.data(), From, Width);
    else
      convertElements(reinterpret_cast<char *>(Parts.data()),
                      static_cast<const char *>(From), 1,
                      {Type, ElementType::C64, {}});
    return Parts;
  };
  const auto [C, D] = Widen(&At.Scalar);
  for (size_t Done = 0; Done < At.Bytes; Done += Width) {
    const auto [A, B] = Widen(At.Src0 + Done);
    const float Parts[] = {A * C - B * D, A * D + B * C};
    if (Type == ElementType::C64)
      std::memcpy(At.Dst + Done, Parts, Width);
    else
      convertElements(At.Dst + Done, reinterpret_cast<const char *>(Parts), 1,
                      {ElementType::C64, Type, {}});
  }
}

void mapElements(const MapOperands &At, abi::VectorFunction Function,
                 ElementType Type) {
  if (Function == abi::VectorFunction::MulScalar && partOf(Type) != Type)
    return scaleComplex(At, Type);
  HWY_DYNAMIC_DISPATCH(compute)(At, Function, Type);
}

} // namespace ascc::runtime
#endif
