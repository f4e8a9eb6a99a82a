//===- inline_lanes.h - Arithmetic on the CPU's vectors ---------*- C++ -*-===//
//
// The commonest functions of floats and integers are inline in the kernel. At
// -O1 and above, lowering compiles them for two instruction sets.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_REGISTERS_INLINE_LANES_H
#define ASCC_ASCEND_ASCC_DETAIL_REGISTERS_INLINE_LANES_H

#include "masks.h"

namespace ascc::detail {

template <typename T> struct BlockOf {
  // NOLINTNEXTLINE(modernize-use-using): an alias would drop the attribute.
  typedef T Type __attribute__((vector_size(32), may_alias));
};
/// Thirty-two bytes of a register, which AVX2 holds in one of its own.
template <typename T> using Block = typename BlockOf<T>::Type;
inline constexpr Int BlocksPerRegister = RegisterBytes / 32;

template <bool Condition, typename First, typename Second> struct Choice {
  using Type = First;
};
template <typename First, typename Second> struct Choice<false, First, Second> {
  using Type = Second;
};

template <ElementwiseOp Op, typename T> constexpr bool hasInlineForm() {
  using F = ElementwiseOp;
  if (Op == F::Duplicate || Op == F::Copy)
    return true;
  const bool IsCommon = Op == F::Add || Op == F::Sub || Op == F::Mul ||
                        Op == F::Max || Op == F::Min;
  if (__is_same(T, float))
    return IsCommon || Op == F::Div || Op == F::Sqrt || Op == F::Abs ||
           Op == F::Neg;
  return __is_integral(T) && !__is_same(T, bool) &&
         (IsCommon || Op == F::And || Op == F::Or || Op == F::Not);
}

/// A subnormal number becomes the zero of its sign.
ASCC_API void flushBlock(Block<uint32_t> &Bits) {
  Bits = Bits & 0x7F800000 ? Bits : Bits & 0x80000000;
}

/// A = Op(A, B), with the same bits as the runtime's own arithmetic gives.
template <ElementwiseOp Op, typename T, typename Bits>
ASCC_API void computeBlock(Block<Bits> &A, const Block<Bits> &B) {
  using F = ElementwiseOp;
  // Integers wrap, so only their order needs their sign.
  using Number =
      Block<typename Choice<__is_integral(T) && Op != F::Max && Op != F::Min,
                            Bits, T>::Type>;
  const auto X = Number(A);
  const auto Y = Number(B);
  if constexpr (Op == F::Add) {
    A = Block<Bits>(X + Y);
  } else if constexpr (Op == F::Sub) {
    A = Block<Bits>(X - Y);
  } else if constexpr (Op == F::Mul) {
    A = Block<Bits>(X * Y);
  } else if constexpr (Op == F::Div) {
    A = Block<Bits>(X / Y);
  } else if constexpr (Op == F::Sqrt) {
    A = Block<Bits>(__builtin_elementwise_sqrt(X));
  } else if constexpr (Op == F::Abs) {
    A = Block<Bits>(__builtin_elementwise_abs(X));
  } else if constexpr (Op == F::Neg) {
    A = Block<Bits>(-X);
  } else if constexpr (Op == F::And) {
    A &= B;
  } else if constexpr (Op == F::Or) {
    A |= B;
  } else if constexpr (Op == F::Not) {
    A = ~A;
  } else if constexpr (Op == F::Max) {
    // A NaN wins, and the tie between 0 and -0 is settled by the sign.
    A = X == Y ? A & B : (X > Y) | (X != X) ? A : B;
  } else {
    A = X == Y ? A | B : (X < Y) | (X != X) ? A : B;
  }
}

/// Computes every lane. The bits of Scalar stand in for a source that is null.
template <ElementwiseOp Op, typename T, bool Flushes>
ASCC_API void computeInline(abi::Register &Dst, const abi::Register *Src0,
                            const abi::Register *Src1, Int Scalar) {
  using Bits = typename UnsignedOfSize<sizeof(T)>::Type;
  const Block<Bits> Repeated = Block<Bits>{} + Bits(Scalar);
  for (Int N = 0; N < BlocksPerRegister; ++N) {
    Block<Bits> A =
        Src0 ? reinterpret_cast<const Block<Bits> *>(Src0->Bytes)[N] : Repeated;
    Block<Bits> B =
        Src1 ? reinterpret_cast<const Block<Bits> *>(Src1->Bytes)[N] : Repeated;
    if constexpr (Flushes) {
      flushBlock(A);
      flushBlock(B);
    }
    if constexpr (Op != ElementwiseOp::Duplicate && Op != ElementwiseOp::Copy)
      computeBlock<Op, T, Bits>(A, B);
    if constexpr (Flushes)
      flushBlock(A);
    reinterpret_cast<Block<Bits> *>(Dst.Bytes)[N] = A;
  }
}

/// Returns false, and does nothing, if the runtime has to: under a mask, with
/// never-written lanes, or with integers that saturate.
template <ElementwiseOp Op, typename T, Int Options>
ASCC_LANES bool tryInline(abi::Register &Dst, const abi::Register *Src0,
                          const abi::Register *Src1, const abi::MaskReg *Mask,
                          Int Scalar) {
  using abi::Contents;
  if (!picksAll<sizeof(T)>(Mask) ||
      (Src0 && Src0->Holds != Contents::Written) ||
      (Src1 && Src1->Holds != Contents::Written) ||
      (__is_integral(T) && __ascc_register_modes.SaturatesIntegers))
    return false;
  computeInline<Op, T, (Options & abi::Flushes) != 0>(Dst, Src0, Src1, Scalar);
  Dst.Follows = (Src0 ? Src0->Follows : 0) | (Src1 ? Src1->Follows : 0) |
                (Mask ? Mask->Follows : 0);
  Dst.Holds = Contents::Written;
  return true;
}

} // namespace ascc::detail

#endif // ASCC_ASCEND_ASCC_DETAIL_REGISTERS_INLINE_LANES_H
