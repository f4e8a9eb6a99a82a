//===- kernel_operator_limits_intf.h - NumericLimits ------------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_LIMITS_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_LIMITS_INTF_H

#include "kernel_operator_vec_duplicate_intf.h"

namespace AscendC {

/// The special values of an integer or floating type. Each function also has a
/// form that fills 'count' elements of a 32-byte-aligned tensor on PIPE_V.
template <typename T> struct NumericLimits {
private:
  using Bits = typename ascc::detail::UnsignedOfSize<sizeof(T)>::Type;
  static constexpr bool IsFloat = !__is_integral(T);
  static constexpr bool IsSigned = T(-1) < T(0);
  static constexpr uint64_t Sign = uint64_t{1} << (8 * sizeof(T) - 1);
  /// The lowest bit of the exponent, and all of its bits.
  static constexpr uint64_t Unit = uint64_t{1} << (__is_same(T, half) ? 10
                                                   : sizeof(T) == 2   ? 7
                                                                      : 23);
  static constexpr uint64_t Exponent = Sign - Unit;
  static_assert(!IsFloat || __is_same(T, half) || __is_same(T, bfloat16_t) ||
                    __is_same(T, float),
                "NumericLimits does not know this type [ascc-arch-support]");

  ASCC_COMMON_API static constexpr T from(uint64_t Pattern) {
    return __builtin_bit_cast(T, Bits(Pattern));
  }
  ASCC_COMMON_API static constexpr T special(uint64_t Pattern) {
    static_assert(IsFloat, "an integer has no such value [ascc-arch-support]");
    return from(Pattern);
  }

public:
#define ASCC_LIMIT(name, value)                                                \
  ASCC_COMMON_API static constexpr T name() { return value; }                  \
  ASCC_API static void name(const LocalTensor<T> &dst, uint32_t count) {       \
    Duplicate(dst, name(), int32_t(count));                                    \
  }
  /// The largest finite value.
  ASCC_LIMIT(Max, from(IsFloat ? Exponent - 1 : IsSigned ? Sign - 1 : ~0ULL))
  /// The most negative finite value.
  ASCC_LIMIT(Lowest, from(IsFloat ? Sign + Exponent - 1 : IsSigned ? Sign : 0))
  /// The lowest integer, or the smallest positive normal number.
  ASCC_LIMIT(Min, IsFloat ? from(Unit) : Lowest())
  /// Positive infinity.
  ASCC_LIMIT(Infinity, special(Exponent))
  /// Negative infinity.
  ASCC_LIMIT(NegativeInfinity, special(Sign + Exponent))
  /// A NaN with the first bit of its fraction set.
  ASCC_LIMIT(QuietNaN, special(Exponent + Unit / 2))
  /// A NaN with the second bit of its fraction set.
  ASCC_LIMIT(SignalingNaN, special(Exponent + Unit / 4))
  /// The smallest positive subnormal number.
  ASCC_LIMIT(DeNormMin, special(1))
#undef ASCC_LIMIT
};

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_LIMITS_INTF_H
