//===- Updates.cpp - The arithmetic of atomics and reductions -------------===//

#include "Updates.h"
#include "Units/Elementwise/Floats.h"
#include <algorithm>
#include <cmath>

using namespace ascc;
using namespace ascc::runtime;

using abi::Update;

/// Compares as a T, and otherwise wraps around.
template <typename T>
static uint64_t combineIntegers(Update Does, uint64_t Old, uint64_t Value) {
  using Bits = std::make_unsigned_t<T>;
  switch (Does) {
  case Update::Add:
    return Bits(Old + Value);
  case Update::Subtract:
    return Bits(Old - Value);
  case Update::Max:
    return Bits(std::max(T(Old), T(Value)));
  case Update::Min:
    return Bits(std::min(T(Old), T(Value)));
  case Update::And:
    return Old & Value;
  case Update::Or:
    return Old | Value;
  case Update::Xor:
    return Old ^ Value;
  case Update::Increment:
    return Old >= Value ? 0 : Old + 1;
  default:
    return Old == 0 || Old > Value ? Value : Old - 1;
  }
}

static float combineReals(Update Does, float Old, float Value) {
  if (Does == Update::Add || Does == Update::Subtract)
    return Does == Update::Add ? Old + Value : Old - Value;
  // Unlike fmax, this gives one zero whichever comes first.
  bool IsLess = Old < Value || (Old == Value && std::signbit(Old));
  if (std::isnan(Old) || std::isnan(Value))
    return std::isnan(Old) ? Value : Old;
  return IsLess == (Does == Update::Max) ? Value : Old;
}

uint64_t runtime::combine(Update Does, abi::Number Type, uint64_t Old,
                          uint64_t Value, uint64_t Expected) {
  if (Does == Update::Exchange || Does == Update::CompareExchange)
    return Does == Update::Exchange || Old == Expected ? Value : Old;
  switch (Type) {
  case abi::Number::I32:
    return combineIntegers<int32_t>(Does, Old, Value);
  case abi::Number::U32:
    return combineIntegers<uint32_t>(Does, Old, Value);
  case abi::Number::I64:
    return combineIntegers<int64_t>(Does, Old, Value);
  case abi::Number::U64:
    return combineIntegers<uint64_t>(Does, Old, Value);
  case abi::Number::F32:
    return bitCast<uint32_t>(combineReals(Does, bitCast<float>(uint32_t(Old)),
                                          bitCast<float>(uint32_t(Value))));
  case abi::Number::F16:
    return narrowToHalf(combineReals(Does, widenHalf(Old), widenHalf(Value)));
  case abi::Number::BF16:
    return narrowToBFloat(
        combineReals(Does, widenBFloat(Old), widenBFloat(Value)));
  case abi::Number::F16x2:
  case abi::Number::BF16x2:
    break;
  }
  abi::Number Lane =
      Type == abi::Number::F16x2 ? abi::Number::F16 : abi::Number::BF16;
  return combine(Does, Lane, Old >> 16, Value >> 16) << 16 |
         combine(Does, Lane, uint16_t(Old), uint16_t(Value));
}
