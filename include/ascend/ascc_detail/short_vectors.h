//===- short_vectors.h - float4 and its relatives ---------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_SHORT_VECTORS_H
#define ASCC_ASCEND_ASCC_DETAIL_SHORT_VECTORS_H

#include "scalar_types.h"

namespace ascc {

/// Aligned to its size; three lanes take the room of four.
template <typename T, int Lanes> struct ShortVector;

template <typename T>
struct ASCC_BUILTIN_TYPE __align__(2 * sizeof(T)) ShortVector<T, 2> {
  T x, y;
};
template <typename T>
struct ASCC_BUILTIN_TYPE __align__(4 * sizeof(T)) ShortVector<T, 3> {
  T x, y, z;
};
template <typename T>
struct ASCC_BUILTIN_TYPE __align__(4 * sizeof(T)) ShortVector<T, 4> {
  T x, y, z, w;
};

/// Of all short vectors, only half2 and bfloat16x2_t have arithmetic.
template <typename T>
using HalfPair = detail::EnableIf<detail::IsHalfType<T>, ShortVector<T, 2>>;

#define ASCC_PAIR_OPERATOR(op)                                                 \
  template <typename T>                                                        \
  ASCC_COMMON_API constexpr HalfPair<T> operator op(ShortVector<T, 2> a,       \
                                                    ShortVector<T, 2> b) {     \
    return {a.x op b.x, a.y op b.y};                                           \
  }                                                                            \
  template <typename T>                                                        \
  ASCC_COMMON_API constexpr HalfPair<T> &operator op## =                       \
      (ShortVector<T, 2> & a, ShortVector<T, 2> b) {                           \
    return a = a op b;                                                         \
  }
ASCC_PAIR_OPERATOR(+)
ASCC_PAIR_OPERATOR(-)
ASCC_PAIR_OPERATOR(*)
ASCC_PAIR_OPERATOR(/)
#undef ASCC_PAIR_OPERATOR

#define ASCC_PAIR_STEP(op)                                                     \
  template <typename T>                                                        \
  ASCC_COMMON_API constexpr HalfPair<T> &operator op(ShortVector<T, 2> &a) {   \
    return a = {op a.x, op a.y};                                               \
  }                                                                            \
  template <typename T>                                                        \
  ASCC_COMMON_API constexpr HalfPair<T> operator op(ShortVector<T, 2> &a,      \
                                                    int) {                     \
    return {a.x op, a.y op};                                                   \
  }
ASCC_PAIR_STEP(++)
ASCC_PAIR_STEP(--)
#undef ASCC_PAIR_STEP

template <typename T>
ASCC_COMMON_API constexpr HalfPair<T> operator-(ShortVector<T, 2> a) {
  return {-a.x, -a.y};
}

} // namespace ascc

/// Calls 'each' with the name and lane type of every family of 2, 3 and 4
/// lanes.
#define ASCC_SHORT_VECTOR_FAMILIES(each)                                       \
  each(char, signed char) each(uchar, unsigned char) each(short, short)        \
      each(ushort, unsigned short) each(int, int) each(uint, unsigned)         \
          each(long, long) each(ulong, unsigned long)                          \
              each(longlong, long long) each(ulonglong, unsigned long long)    \
                  each(float, float)

#define ASCC_SHORT_VECTORS(name, lane)                                         \
  typedef ascc::ShortVector<lane, 2> name##2;                                  \
  typedef ascc::ShortVector<lane, 3> name##3;                                  \
  typedef ascc::ShortVector<lane, 4> name##4;
ASCC_SHORT_VECTOR_FAMILIES(ASCC_SHORT_VECTORS)
#undef ASCC_SHORT_VECTORS

typedef ascc::ShortVector<half, 2> half2;
typedef ascc::ShortVector<bfloat16_t, 2> bfloat16x2_t;
typedef ascc::ShortVector<hifloat8_t, 2> hifloat8x2_t;
typedef ascc::ShortVector<float8_e4m3_t, 2> float8_e4m3x2_t;
typedef ascc::ShortVector<float8_e5m2_t, 2> float8_e5m2x2_t;

#endif // ASCC_ASCEND_ASCC_DETAIL_SHORT_VECTORS_H
