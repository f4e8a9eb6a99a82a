//===- Transposition.cpp - Turning a fractal of two-byte elements ---------===//

#include "CubeUnit.h"
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "Units/Cube/Transposition.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ascc::runtime::HWY_NAMESPACE {

#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
using TwoRows = uint16_t __attribute__((vector_size(2 * BlockBytes)));
constexpr size_t NumLanes = 2 * FractalRows;

/// Takes in turn an element of A and one of B, from lane First on.
template <size_t First, size_t... Lane>
static TwoRows interleave(TwoRows A, TwoRows B, std::index_sequence<Lane...>) {
  return __builtin_shufflevector(A, B,
                                 (First + Lane / 2 + Lane % 2 * NumLanes)...);
}

/// Four perfect shuffles of all elements swap their rows with their columns.
static void transpose(char *Dst, const char *Src) {
  constexpr int64_t Count = FractalRows / 2;
  constexpr auto Lanes = std::make_index_sequence<NumLanes>();
  TwoRows Rows[Count], Next[Count];
  std::memcpy(Rows, Src, sizeof Rows);
  for (int Round = 0; Round < 4; ++Round) {
    for (int64_t N = 0; N < Count / 2; ++N) {
      const TwoRows A = Rows[N], B = Rows[N + Count / 2];
      Next[2 * N] = interleave<0>(A, B, Lanes);
      Next[2 * N + 1] = interleave<NumLanes / 2>(A, B, Lanes);
    }
    for (int64_t N = 0; N < Count; ++N)
      Rows[N] = Next[N];
  }
  std::memcpy(Dst, Rows, sizeof Rows);
}
#else
using Row = uint16_t __attribute__((vector_size(BlockBytes)));

/// Three perfect shuffles of eight rows transpose each of their halves.
static void transpose(char *Dst, const char *Src) {
  constexpr int64_t Eight = 8, HalfBytes = BlockBytes / 2;
  for (const int64_t Down : {int64_t{0}, Eight}) {
    Row Rows[Eight], Next[Eight];
    std::memcpy(Rows, Src + Down * BlockBytes, sizeof Rows);
    for (int Round = 0; Round < 3; ++Round) {
      for (int64_t N = 0; N < Eight / 2; ++N) {
        Next[2 * N] =
            __builtin_shufflevector(Rows[N], Rows[N + 4], 0, 16, 1, 17, 2, 18,
                                    3, 19, 8, 24, 9, 25, 10, 26, 11, 27);
        Next[2 * N + 1] =
            __builtin_shufflevector(Rows[N], Rows[N + 4], 4, 20, 5, 21, 6, 22,
                                    7, 23, 12, 28, 13, 29, 14, 30, 15, 31);
      }
      for (int64_t N = 0; N < Eight; ++N)
        Rows[N] = Next[N];
    }
    for (int64_t N = 0; N < Eight; ++N) {
      const auto Low =
          __builtin_shufflevector(Rows[N], Rows[N], 0, 1, 2, 3, 4, 5, 6, 7);
      const auto High = __builtin_shufflevector(Rows[N], Rows[N], 8, 9, 10, 11,
                                                12, 13, 14, 15);
      std::memcpy(Dst + N * BlockBytes + 2 * Down, &Low, HalfBytes);
      std::memcpy(Dst + (Eight + N) * BlockBytes + 2 * Down, &High, HalfBytes);
    }
  }
}
#endif

} // namespace ascc::runtime::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ascc::runtime {

HWY_EXPORT(transpose);

void transposeFractal(char *Dst, const char *Src) {
  HWY_DYNAMIC_DISPATCH(transpose)(Dst, Src);
}

} // namespace ascc::runtime
#endif
