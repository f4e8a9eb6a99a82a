//===- IntegerUnit.cpp - Functions of integers ----------------------------===//
//
// Highway lacks most of these at one width or another. They are exact, so any
// vector code that the compiler makes of them is right.
//
//===----------------------------------------------------------------------===//

#include "Units.h"
#include <algorithm>
#include <cstring>
#include <functional>
#include <limits>
#include <type_traits>

using namespace ascc;
using namespace ascc::runtime;

/// Copies cannot overlap, so their loop needs no test for that.
template <typename T, typename Function>
static void map(const MapOperands &At, Function Of) {
  constexpr size_t Length = RepeatBytes / sizeof(T);
  T A[Length];
  T B[Length];
  for (size_t Done = 0; Done < At.Count; Done += Length) {
    const size_t Count = std::min(Length, At.Count - Done);
    std::memcpy(A, At.Src0 + Done * sizeof(T), Count * sizeof(T));
    std::memcpy(B, At.Src1 + Done * sizeof(T), Count * sizeof(T));
    for (size_t N = 0; N < Count; ++N)
      A[N] = T(Of(A[N], B[N]));
    std::memcpy(At.Dst + Done * sizeof(T), A, Count * sizeof(T));
  }
}

template <typename T> static constexpr bool isNegative(T Value) {
  return std::is_signed_v<T> && Value <= T(-1);
}

template <typename T> static T saturated(ElementwiseOp Function, T A, T B) {
  constexpr T Least = std::numeric_limits<T>::min();
  constexpr T Most = std::numeric_limits<T>::max();
  T Result{};
  switch (Function) {
  case ElementwiseOp::Add:
    return !__builtin_add_overflow(A, B, &Result) ? Result
           : isNegative(B)                        ? Least
                                                  : Most;
  case ElementwiseOp::Sub:
    return !__builtin_sub_overflow(A, B, &Result) ? Result
           : isNegative(B)                        ? Most
                                                  : Least;
  case ElementwiseOp::Mul:
    return !__builtin_mul_overflow(A, B, &Result) ? Result
           : isNegative(A) != isNegative(B)       ? Least
                                                  : Most;
  case ElementwiseOp::Neg:
    return saturated(ElementwiseOp::Sub, T(0), A);
  default:
    return isNegative(A) ? saturated(ElementwiseOp::Sub, T(0), A) : A;
  }
}

template <typename T> static T quotient(T A, T B) {
  if (B == 0)
    return T(-1);
  return isNegative(B) && B == T(-1) ? T(-uint64_t(A)) : T(A / B);
}

/// A signed number keeps its sign.
template <typename T> static T shiftedLeft(T A, std::make_unsigned_t<T> Bits) {
  constexpr uint64_t Width = 8 * sizeof(T);
  if (Bits > Width)
    return 0;
  const uint64_t Moved = Bits == Width ? 0 : uint64_t(A) << Bits;
  const uint64_t Sign = uint64_t{std::is_signed_v<T>} << (Width - 1);
  return T((Moved & ~Sign) | (uint64_t(A) & Sign));
}

template <typename T> static T shiftedRight(T A, std::make_unsigned_t<T> Bits) {
  return Bits < 8 * sizeof(T) ? T(A >> Bits) : T(isNegative(A) ? -1 : 0);
}

template <typename T>
static void mapAs(const MapOperands &At, ElementwiseOp Function,
                  bool Saturates) {
  using F = ElementwiseOp;
  using Unsigned = std::make_unsigned_t<T>;
  // Narrow types would be promoted to int, which may not overflow.
  using Wraps = std::common_type_t<Unsigned, unsigned>;
  if (Saturates &&
      (Function == F::Add || Function == F::Sub || Function == F::Mul ||
       Function == F::Neg || Function == F::Abs))
    return map<T>(At, [=](T A, T B) { return saturated(Function, A, B); });

  switch (Function) {
  case F::Neg:
    return map<Unsigned>(At, [](Wraps A, Wraps) { return 0 - A; });
  case F::Add:
    return map<Unsigned>(At, std::plus<Wraps>());
  case F::Sub:
    return map<Unsigned>(At, std::minus<Wraps>());
  case F::Mul:
    return map<Unsigned>(At, std::multiplies<Wraps>());
  case F::And:
    return map<Unsigned>(At, std::bit_and<Wraps>());
  case F::Or:
    return map<Unsigned>(At, std::bit_or<Wraps>());
  case F::Not:
    return map<Unsigned>(At, [](Wraps A, Wraps) { return ~A; });
  case F::Abs:
    return map<T>(At,
                  [](T A, T) { return isNegative(A) ? T(0 - Wraps(A)) : A; });
  case F::Relu:
    return map<T>(At, [](T A, T) { return std::max(A, T(0)); });
  case F::Max:
    return map<T>(At, [](T A, T B) { return std::max(A, B); });
  case F::Min:
    return map<T>(At, [](T A, T B) { return std::min(A, B); });
  case F::MulHigh:
    return map<T>(At, [](T A, T B) { return uint64_t(A) * uint64_t(B) >> 32; });
  case F::Reciprocal:
    return map<T>(At, [](T A, T) { return quotient(T(1), A); });
  case F::Div:
    return map<T>(At, [](T A, T B) { return quotient(A, B); });
  case F::ShiftLeft:
    return map<T>(At, [](T A, T B) { return shiftedLeft(A, B); });
  case F::ShiftRight:
    return map<T>(At, [](T A, T B) { return shiftedRight(A, B); });
  case F::ShiftRightRound:
    return map<T>(At, [](T A, T B) {
      const bool Rounds = std::is_signed_v<T> && B != 0;
      return shiftedRight(A, B) + (Rounds ? shiftedRight(A, B - 1) & 1 : 0);
    });
  default:
    __builtin_trap();
  }
}

void runtime::mapIntegers(const MapOperands &At, ElementwiseOp Function,
                          ElementType Type, bool Saturates) {
  switch (Type) {
  case ElementType::I8:
    return mapAs<int8_t>(At, Function, Saturates);
  case ElementType::I16:
    return mapAs<int16_t>(At, Function, Saturates);
  case ElementType::U16:
    return mapAs<uint16_t>(At, Function, Saturates);
  case ElementType::I32:
    return mapAs<int32_t>(At, Function, Saturates);
  case ElementType::U32:
    return mapAs<uint32_t>(At, Function, Saturates);
  case ElementType::I64:
    return mapAs<int64_t>(At, Function, Saturates);
  case ElementType::U64:
    return mapAs<uint64_t>(At, Function, Saturates);
  default:
    return mapAs<uint8_t>(At, Function, Saturates);
  }
}
