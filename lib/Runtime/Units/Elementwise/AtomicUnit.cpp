//===- AtomicUnit.cpp - Copies that combine with global memory ------------===//

#include "Floats.h"
#include "Units.h"
#include <algorithm>
#include <cmath>
#include <mutex>

using namespace ascc;
using namespace ascc::runtime;
using abi::AtomicFunction;

template <typename T> static T combine(AtomicFunction Function, T Old, T New) {
  if (Function == AtomicFunction::Add)
    return Old + New;
  if constexpr (std::is_floating_point_v<T>)
    if (std::isnan(New))
      return New;
  return Function == AtomicFunction::Max ? std::max(Old, New)
                                         : std::min(Old, New);
}

/// Integers are widened too, so that a sum wraps instead of overflowing.
template <typename Stored, typename Widen, typename Narrow>
static void combineAll(char *Dst, const char *Src, size_t Bytes,
                       AtomicFunction Function, Widen Up, Narrow Down) {
  for (size_t At = 0; At + sizeof(Stored) <= Bytes; At += sizeof(Stored)) {
    Stored Old;
    Stored New;
    std::memcpy(&Old, Dst + At, sizeof Old);
    std::memcpy(&New, Src + At, sizeof New);
    New = Down(combine(Function, Up(Old), Up(New)));
    std::memcpy(Dst + At, &New, sizeof New);
  }
}

template <typename Stored, typename Wide>
static void combineAs(char *Dst, const char *Src, size_t Bytes,
                      AtomicFunction Function) {
  combineAll<Stored>(
      Dst, Src, Bytes, Function, [](Stored V) { return Wide(V); },
      [](Wide V) { return Stored(V); });
}

static void combineLocked(char *Dst, const char *Src, size_t Bytes,
                          AtomicFunction Function, ElementType Type) {
  switch (Type) {
  case ElementType::I8:
    return combineAs<int8_t, int32_t>(Dst, Src, Bytes, Function);
  case ElementType::I16:
    return combineAs<int16_t, int32_t>(Dst, Src, Bytes, Function);
  case ElementType::I32:
    return combineAs<int32_t, int64_t>(Dst, Src, Bytes, Function);
  case ElementType::F16:
    return combineAll<uint16_t>(Dst, Src, Bytes, Function, widenHalf,
                                narrowToHalf);
  case ElementType::BF16:
    return combineAll<uint16_t>(Dst, Src, Bytes, Function, widenBFloat,
                                narrowToBFloat);
  default:
    return combineAs<float, float>(Dst, Src, Bytes, Function);
  }
}

void runtime::forEachLocked(const char *Begin, size_t Bytes, size_t Element,
                            const std::function<void(size_t, size_t)> &Each) {
  // One lock for each stripe of addresses is far cheaper than one exchange for
  // each element.
  constexpr size_t Stripe = 4096;
  static std::mutex Locks[61];
  for (size_t At = 0; At < Bytes;) {
    auto Address = reinterpret_cast<uintptr_t>(Begin + At);
    size_t ToEnd =
        (Stripe - Address % Stripe + Element - 1) / Element * Element;
    size_t Length = std::min(Bytes - At, ToEnd);
    std::lock_guard Guard(Locks[Address / Stripe % std::size(Locks)]);
    Each(At, Length);
    At += Length;
  }
}

void runtime::combineAtomically(char *Dst, const char *Src, size_t Bytes,
                                AtomicFunction Function, ElementType Type) {
  forEachLocked(Dst, Bytes, infoOf(Type).Bytes, [&](size_t At, size_t Length) {
    combineLocked(Dst + At, Src + At, Length, Function, Type);
  });
}

template <typename T> static T fromBits(uint64_t Bits) {
  T Value;
  std::memcpy(&Value, &Bits, sizeof Value);
  return Value;
}

/// Returns the new bits of an element, of which only the low ones count.
static uint64_t apply(abi::ScalarFunction Function, ElementType Type,
                      uint64_t Old, uint64_t Value, uint64_t Expected) {
  using F = abi::ScalarFunction;
  if (Type == ElementType::F32 && Function >= F::Add && Function <= F::Min) {
    const auto Other = fromBits<float>(Value);
    return __builtin_bit_cast(
        uint32_t, combine(Function == F::Max   ? AtomicFunction::Max
                          : Function == F::Min ? AtomicFunction::Min
                                               : AtomicFunction::Add,
                          fromBits<float>(Old),
                          Function == F::Subtract ? -Other : Other));
  }
  // Flipping the sign bit orders signed numbers as unsigned ones.
  const uint64_t Sign = uint64_t{isSigned(Type)} << (bitsOf(Type) - 1);
  switch (Function) {
  case F::CompareExchange:
    return Old == Expected ? Value : Old;
  case F::Add:
    return Old + Value;
  case F::Subtract:
    return Old - Value;
  case F::Max:
    return std::max(Old ^ Sign, Value ^ Sign) ^ Sign;
  case F::Min:
    return std::min(Old ^ Sign, Value ^ Sign) ^ Sign;
  case F::And:
    return Old & Value;
  case F::Or:
    return Old | Value;
  case F::Xor:
    return Old ^ Value;
  case F::Increment:
    return Old >= Value ? 0 : Old + 1;
  case F::Decrement:
    return Old == 0 || Old > Value ? Value : Old - 1;
  default:
    return Value;
  }
}

uint64_t runtime::updateAtomically(char *Element, abi::ScalarFunction Function,
                                   ElementType Type, uint64_t Value,
                                   uint64_t Expected) {
  const size_t Bytes = infoOf(Type).Bytes;
  uint64_t Old = 0;
  forEachLocked(Element, Bytes, Bytes, [&](size_t, size_t) {
    std::memcpy(&Old, Element, Bytes);
    if (Function == abi::ScalarFunction::Load)
      return;
    const uint64_t New = apply(Function, Type, Old, Value, Expected);
    std::memcpy(Element, &New, Bytes);
  });
  return Old;
}
