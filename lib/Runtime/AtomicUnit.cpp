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
