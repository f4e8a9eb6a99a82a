//===- integer_intrinsics.h - The device functions on integers --*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_SIMT_INTEGER_INTRINSICS_H
#define ASCC_ASCEND_ASCC_DETAIL_SIMT_INTEGER_INTRINSICS_H

#include "../scalar_types.h"

#define ASCC_BIT_FUNCTION(Result, name, Argument, ...)                         \
  ASCC_SIMT_API Result name(const Argument x) { return __VA_ARGS__; }
#define ASCC_BIT_COUNT(name, sign, ...)                                        \
  ASCC_BIT_FUNCTION(int, name, sign int, __VA_ARGS__)                          \
  ASCC_BIT_FUNCTION(int, name, sign long, __VA_ARGS__)                         \
  ASCC_BIT_FUNCTION(int, name, sign long long, __VA_ARGS__)
#define ASCC_BIT_REVERSAL(T)                                                   \
  ASCC_BIT_FUNCTION(T, __brev, T, __builtin_elementwise_bitreverse(x))
/// The number of leading zero bits.
ASCC_BIT_COUNT(__clz, signed,
               x ? __builtin_clzll(uint64_t(x) << (64 - 8 * sizeof x))
                 : int(8 * sizeof x))
/// The position of the lowest set bit, from 1; 0 if there is none.
ASCC_BIT_COUNT(__ffs, signed, __builtin_ffsll(x))
/// The number of set bits.
ASCC_BIT_COUNT(__popc, unsigned, __builtin_popcountg(x))
/// Reverses the order of the bits.
ASCC_BIT_REVERSAL(unsigned)
/// Reverses the order of the bits.
ASCC_BIT_REVERSAL(unsigned long)
/// Reverses the order of the bits.
ASCC_BIT_REVERSAL(unsigned long long)
#undef ASCC_BIT_REVERSAL
#undef ASCC_BIT_COUNT
#undef ASCC_BIT_FUNCTION

/// Each of the four low nibbles of 's' picks a byte: 0 to 3 of 'x', 4 to 7 of
/// 'y'.
ASCC_SIMT_API unsigned __byte_perm(const unsigned x, const unsigned y,
                                   const unsigned s) {
  const uint64_t Bytes = uint64_t(y) << 32 | x;
  unsigned Result = 0;
  for (int I = 0; I < 4; ++I)
    Result |= unsigned(Bytes >> 8 * (s >> 4 * I & 7) & 0xFF) << 8 * I;
  return Result;
}

// Both operands are widened first, so that nothing overflows.
#define ASCC_WIDE_FUNCTION(Result, name, T, Wide, expression)                  \
  ASCC_SIMT_API Result name(const T x, const T y) {                            \
    const Wide X = x, Y = y;                                                   \
    return static_cast<Result>(expression);                                    \
  }
// clang-format off
/// The mean, rounded down.
ASCC_WIDE_FUNCTION(int, __hadd, int, int64_t, (X + Y) >> 1)
/// The mean, rounded down.
ASCC_WIDE_FUNCTION(unsigned, __uhadd, unsigned, uint64_t, (X + Y) >> 1)
/// The mean, rounded up.
ASCC_WIDE_FUNCTION(int, __rhadd, int, int64_t, (X + Y + 1) >> 1)
/// The mean, rounded up.
ASCC_WIDE_FUNCTION(unsigned, __urhadd, unsigned, uint64_t, (X + Y + 1) >> 1)
/// The whole product.
ASCC_WIDE_FUNCTION(long long, __mul_i32toi64, int, int64_t, X * Y)
/// The whole product.
ASCC_WIDE_FUNCTION(unsigned long long, __mul_i32toi64, unsigned, uint64_t, X * Y)
/// The high half of the product.
ASCC_WIDE_FUNCTION(int, __mulhi, int, int64_t, X * Y >> 32)
/// The high half of the product.
ASCC_WIDE_FUNCTION(unsigned, __umulhi, unsigned, uint64_t, X * Y >> 32)
/// The high half of the product.
ASCC_WIDE_FUNCTION(long long, __mul64hi, long long, __int128_t, X * Y >> 64)
/// The high half of the product.
ASCC_WIDE_FUNCTION(unsigned long long, __umul64hi, unsigned long long, __uint128_t, X * Y >> 64)
// clang-format on
#undef ASCC_WIDE_FUNCTION

/// The low 32 bits of the product of the low 24 bits of each, as signed values.
ASCC_SIMT_API int __mul24(const int x, const int y) {
  return int(unsigned(int(unsigned(x) << 8) >> 8) *
             unsigned(int(unsigned(y) << 8) >> 8));
}
/// The low 32 bits of the product of the low 24 bits of each.
ASCC_SIMT_API unsigned __umul24(const unsigned x, const unsigned y) {
  return (x & 0xFFFFFF) * (y & 0xFFFFFF);
}

/// |x - y| + z.
ASCC_SIMT_API unsigned __sad(const int x, const int y, const unsigned z) {
  return (x > y ? unsigned(x) - y : unsigned(y) - x) + z;
}
/// |x - y| + z.
ASCC_SIMT_API unsigned __usad(const unsigned x, const unsigned y,
                              const unsigned z) {
  return (x > y ? x - y : y - x) + z;
}

#endif // ASCC_ASCEND_ASCC_DETAIL_SIMT_INTEGER_INTRINSICS_H
