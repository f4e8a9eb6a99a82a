// What the tests of Matmul share.
#ifndef ASCC_TEST_INPUTS_MATMUL_H
#define ASCC_TEST_INPUTS_MATMUL_H

#include "harness.h"
#include "lib/matmul_intf.h"
#include "tiling/tiling_api.h"
#include <cmath>
#include <random>
#include <utility>

template <typename T, bool Transposes = false>
using InGm =
    AscendC::MatmulType<AscendC::TPosition::GM, CubeFormat::ND, T, Transposes>;

template <typename T>
__aicore__ AscendC::GlobalTensor<T> tensorAt(__gm__ T *data) {
  AscendC::GlobalTensor<T> tensor;
  tensor.SetGlobalBuffer(data);
  return tensor;
}

inline std::mt19937 Random(19);
inline int between(int low, int high) {
  return low + int(Random() % unsigned(high - low + 1));
}

/// Host code cannot convert the 8-bit floats, so these go by the definition.
template <typename T> constexpr int MantissaBits = 0;
template <> inline constexpr int MantissaBits<fp8_e5m2_t> = 2;
template <> inline constexpr int MantissaBits<fp8_e4m3fn_t> = 3;

/// For 0 and normal numbers.
template <typename T> float toFloat(T element) {
  if constexpr (constexpr int bits = MantissaBits<T>; bits != 0) {
    const int code = __builtin_bit_cast(uint8_t, element), rest = code & 0x7F;
    const int bias = (1 << (6 - bits)) - 1, one = 1 << bits;
    const float size = std::ldexp(one + rest % one, rest / one - bias - bits);
    return rest == 0 ? 0 : code == rest ? size : -size;
  } else {
    return float(element);
  }
}
template <typename T> T fromFloat(float value) {
  if constexpr (MantissaBits<T> != 0) {
    uint8_t code = 0;
    while (toFloat(__builtin_bit_cast(T, code)) != value)
      ++code;
    return __builtin_bit_cast(T, code);
  } else {
    return T(value);
  }
}

/// Small whole numbers, so that every type holds them and every sum is exact.
template <typename T> class Matrix : public Global<T> {
public:
  Matrix(int rows, int columns)
      : Global<T>(size_t(rows) * columns), Columns(columns) {
    for (T &element : *this)
      element = fromFloat<T>(float(between(-4, 4)));
  }
  float at(int row, int column) const {
    return toFloat((*this)[size_t(row) * Columns + column]);
  }

private:
  int Columns;
};

/// One element of a plain product.
template <typename Left, typename Right>
float sumOf(int k, Left left, Right right) {
  float sum = 0;
  for (int step = 0; step < k; ++step)
    sum += left(step) * right(step);
  return sum;
}
template <typename T>
float productAt(const Matrix<T> &a, const Matrix<T> &b, int k, int row,
                int column) {
  return sumOf(
      k, [&](int step) { return a.at(row, step); },
      [&](int step) { return b.at(step, column); });
}

/// A tiling by hand, in which one core computes all of a product.
constexpr TCubeTiling wholeOf(int m, int n, int k, int baseM, int baseN,
                              int baseK) {
  TCubeTiling cut;
  cut.M = cut.singleCoreM = m;
  cut.N = cut.singleCoreN = n;
  cut.Ka = cut.Kb = cut.singleCoreK = k;
  cut.baseM = baseM;
  cut.baseN = baseN;
  cut.baseK = baseK;
  cut.usedCoreNum = cut.depthA1 = cut.depthB1 = 1;
  cut.stepM = cut.stepN = cut.stepKa = cut.stepKb = 1;
  return cut;
}

#endif // ASCC_TEST_INPUTS_MATMUL_H
