//===- VectorUnit.cpp - Fills and arithmetic, over Highway ----------------===//
//
// Highway includes this file once for each instruction set.
//
//===----------------------------------------------------------------------===//

#include "Units.h"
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

template <typename Codec>
static void add(char *Dst, const char *Src0, const char *Src1, size_t Bytes) {
  const size_t Step = Codec::bytes();
  size_t At = 0;
  for (; At + Step <= Bytes; At += Step)
    Codec::store(hn::Add(Codec::load(Src0 + At), Codec::load(Src1 + At)),
                 Dst + At);
  if (At == Bytes)
    return;
  HWY_ALIGN char Tail[2][HWY_MAX_BYTES] = {};
  std::memcpy(Tail[0], Src0 + At, Bytes - At);
  std::memcpy(Tail[1], Src1 + At, Bytes - At);
  Codec::store(hn::Add(Codec::load(Tail[0]), Codec::load(Tail[1])), Tail[0]);
  std::memcpy(Dst + At, Tail[0], Bytes - At);
}

static void addAs(ElementType Type, char *Dst, const char *Src0,
                  const char *Src1, size_t Bytes) {
  switch (Type) {
  case ElementType::F16:
    return add<HalfLanes>(Dst, Src0, Src1, Bytes);
  case ElementType::BF16:
    return add<BFloatLanes>(Dst, Src0, Src1, Bytes);
  case ElementType::F32:
    return add<PlainLanes<float>>(Dst, Src0, Src1, Bytes);
  default:
    break;
  }
  // Integers wrap, so their sign does not matter.
  switch (infoOf(Type).Bytes) {
  case 1:
    return add<PlainLanes<uint8_t>>(Dst, Src0, Src1, Bytes);
  case 2:
    return add<PlainLanes<uint16_t>>(Dst, Src0, Src1, Bytes);
  case 4:
    return add<PlainLanes<uint32_t>>(Dst, Src0, Src1, Bytes);
  default:
    return add<PlainLanes<uint64_t>>(Dst, Src0, Src1, Bytes);
  }
}

} // namespace ascc::runtime::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ascc::runtime {

HWY_EXPORT(fill);
HWY_EXPORT(stream);
HWY_EXPORT(addAs);

void fillBytes(char *Dst, size_t Bytes, uint64_t Pattern, size_t PatternBytes) {
  for (size_t Bits = 8 * PatternBytes; Bits < 64; Bits *= 2)
    Pattern = (Pattern & ((uint64_t{1} << Bits) - 1)) | Pattern << Bits;
  HWY_DYNAMIC_DISPATCH(fill)(Dst, Bytes, Pattern);
}

void streamBytes(char *Dst, const char *Src, size_t Bytes) {
  HWY_DYNAMIC_DISPATCH(stream)(Dst, Src, Bytes);
}

void mapElements(char *Dst, const char *Src0, const char *Src1, size_t Bytes,
                 abi::VectorFunction Function, ElementType Type) {
  if (Function == abi::VectorFunction::Add)
    HWY_DYNAMIC_DISPATCH(addAs)(Type, Dst, Src0, Src1, Bytes);
}

} // namespace ascc::runtime
#endif
