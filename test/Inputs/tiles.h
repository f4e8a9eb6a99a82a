// Tensors in UB that the host fills before a call, and reads after it.

#ifndef ASCC_TEST_INPUTS_TILES_H
#define ASCC_TEST_INPUTS_TILES_H

#include "harness.h"
#include "kernel_operator.h"
#include <cmath>
#include <random>

/// A kernel loads the used bytes into UB, does its work and stores them again.
struct Image {
  static constexpr uint32_t kBytes = 96 << 10;
  Global<uint8_t> bytes{kBytes};
  uint32_t used = 0;
};
inline Image image;

/// Starts as the values that 'make' gives for each index, or as ones.
template <typename T> class Tile {
public:
  template <typename Function>
  Tile(uint32_t count, Function make) : offset(image.used), count(count) {
    image.used += (count * sizeof(T) + 31) / 32 * 32;
    REQUIRE(image.used <= Image::kBytes);
    for (uint32_t i = 0; i < count; ++i)
      (*this)[i] = T(make(i));
  }
  explicit Tile(uint32_t count) : Tile(count, [](int) { return 1; }) {}

  T &operator[](uint32_t index) const {
    return reinterpret_cast<T *>(&image.bytes[offset])[index];
  }
  double operator()(uint32_t index) const { return double((*this)[index]); }
  __aicore__ AscendC::LocalTensor<T> operator*() const {
    return {AscendC::TPosition::VECCALC, offset, count};
  }

private:
  uint32_t offset, count;
};

/// Lies after all tiles, so what a call leaves in it is never stored.
template <typename T = uint8_t> __aicore__ AscendC::LocalTensor<T> scratch() {
  return {AscendC::TPosition::VECCALC, Image::kBytes, 8192 / sizeof(T)};
}

template <typename Work>
__global__ __vector__ void onImage(__gm__ uint8_t *bytes, uint32_t used,
                                   Work work) {
  using namespace AscendC;
  GlobalTensor<uint8_t> global;
  global.SetGlobalBuffer(bytes);
  const LocalTensor<uint8_t> local(TPosition::VECCALC, 0, Image::kBytes);
  DataCopy(local, global, used);
  PipeBarrier<PIPE_ALL>();
  work();
  PipeBarrier<PIPE_ALL>();
  DataCopy(global, local, used);
}

template <typename Work> void launch(Work work) {
  onImage<<<1>>>(image.bytes.begin(), image.used, work);
  REQUIRE(aclrtSynchronizeDevice() == ACL_SUCCESS);
}

/// Runs statements on the device, where '*tile' is a LocalTensor.
#define ON_DEVICE(...) launch([=]() __aicore__ { __VA_ARGS__; })

/// For a Tile: seeded numbers between two ends.
inline auto between(float low, float high) {
  static std::mt19937 generator(18);
  return
      [=](int) { return low + (high - low) * float(generator()) * 0x1p-32F; };
}

/// Whether a result is the exact value, rounded once. Sums may be off by far
/// less than any float of the size of their terms.
template <typename T> bool isNear(T result, double exact) {
  const double halfUlp = std::is_same_v<T, float>  ? 0x1p-24
                         : std::is_same_v<T, half> ? 0x1p-11
                                                   : 0x1p-8;
  const double least = std::is_same_v<T, half> ? 0x1p-25 : 1e-12;
  return double(result) == exact || std::fabs(double(result) - exact) <=
                                        halfUlp * std::fabs(exact) + least;
}

/// The sum of what 'term' gives for each index below 'count'.
template <typename Function> double sumOver(int count, Function term) {
  double sum = 0;
  for (int i = 0; i < count; ++i)
    sum += term(i);
  return sum;
}

#define SUM(index, count, ...)                                                 \
  sumOver(count, [&](int index) { return __VA_ARGS__; })
#define EACH(index, count) for (int index = 0; index < int(count); ++index)

#endif // ASCC_TEST_INPUTS_TILES_H
