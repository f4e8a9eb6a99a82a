// Runs a vector operation on a random image of UB, and compares every byte with
// what a plain model makes of the same image.

#ifndef ASCC_TEST_INPUTS_IMAGE_H
#define ASCC_TEST_INPUTS_IMAGE_H

#include "c_api/asc_simd.h"
#include "harness.h"
#include "kernel_operator.h"
#include <algorithm>
#include <cstring>
#include <random>

/// The image has room for five operands. Behind it is scratch.
constexpr int kPartBytes = 4096, kScratch = 5,
              kImageBytes = kScratch * kPartBytes;

inline std::mt19937_64 &generator() {
  static std::mt19937_64 seeded(7); // NOLINT(bugprone-random-generator-seed)
  return seeded;
}
inline int between(int least, int most) {
  return least + int(generator()() % (most - least + 1));
}

template <typename T> __aicore__ AscendC::LocalTensor<T> part(int n) {
  return {AscendC::TPosition::VECCALC, uint32_t(n * kPartBytes),
          (n == kScratch ? 4 : 1) * kPartBytes / uint32_t(sizeof(T))};
}
template <typename T> __aicore__ __ubuf__ T *raw(int n) {
  return (__ubuf__ T *)part<T>(n).GetPhyAddr();
}

struct Image {
  alignas(8) uint8_t bytes[kImageBytes];

  template <typename T> T *part(int n) {
    return reinterpret_cast<T *>(bytes + n * kPartBytes);
  }
  /// Whole numbers up to 'most', or for floating types sevenths of them.
  template <typename T> void fill(int n, int most) {
    const bool isWhole = T(0.5F) == T(0);
    for (size_t i = 0; i < kPartBytes / sizeof(T); ++i) {
      const int drawn = between(-most, most);
      part<T>(n)[i] = isWhole ? T(drawn) : T(float(drawn) / 7);
    }
  }
  bool bit(int n, int index) {
    return part<uint8_t>(n)[index / 8] >> index % 8 & 1;
  }
};

/// The strides of an operand, in blocks.
template <typename T> struct Apart {
  uint8_t block = 1, repeat = 8;

  void chooseForSource() { block = between(0, 2), repeat = between(0, 17); }
  void chooseForDestination() {
    block = between(1, 2), repeat = 8 * block + between(0, 1);
  }
  int at(int n, int lane) const {
    constexpr int perBlock = 32 / sizeof(T);
    return (n * repeat + lane / perBlock * block) * perBlock + lane % perBlock;
  }
};

/// One of the ways to say which lanes take part.
template <typename T> struct Lanes {
  static constexpr int perRepeat = 256 / sizeof(T);
  enum Form { Prefix, Bits, Counter, Count } form;
  int count, repeats;
  uint64_t bits[2];

  void choose(Form last) {
    form = Form(between(Prefix, last));
    count = between(1, (form == Prefix ? 1 : 4) * perRepeat);
    repeats = form < Counter ? between(1, 4) : (count - 1) / perRepeat + 1;
    // Sparse enough to leave some blocks without any lane.
    for (uint64_t &word : bits) {
      word = generator()();
      word &= generator()();
      word &= ~(0xFFFFULL << 16 * between(0, 3));
    }
    bits[0] |= 2;
  }
  bool has(int n, int lane) const {
    if (form == Bits)
      return bits[lane / 64] >> lane % 64 & 1;
    return (form == Prefix ? 0 : n * perRepeat) + lane < count;
  }
  template <typename Function> void forEach(Function each) const {
    for (int n = 0; n < repeats; ++n)
      for (int lane = 0; lane < perRepeat; ++lane)
        if (has(n, lane))
          each(n, lane);
  }
  /// Calls use(mask, repeatTime).
  template <typename Function> __aicore__ void with(Function use) const {
    if (form == Counter)
      AscendC::SetMaskCount();
    if (form == Bits)
      use(bits, repeats);
    else
      use(count, form == Counter ? 1 : repeats);
    AscendC::SetMaskNorm();
  }
  /// Puts the lanes into the mask register instead.
  __aicore__ void set() const {
    if (form == Counter)
      AscendC::SetMaskCount();
    if (form == Bits)
      AscendC::SetVectorMask<T>(bits[1], bits[0]);
    else
      AscendC::SetVectorMask<T>(count);
  }
};

template <typename Case>
__global__ __vector__ void onImage(__gm__ uint8_t *bytes, Case chosen) {
  AscendC::InitSocState();
  AscendC::GlobalTensor<uint8_t> global;
  global.SetGlobalBuffer(bytes, kImageBytes);
  const AscendC::LocalTensor<uint8_t> local(AscendC::TPosition::VECCALC, 0,
                                            kImageBytes);
  AscendC::DataCopy(local, global, kImageBytes);
  AscendC::PipeBarrier<PIPE_ALL>();
  chosen.run();
  AscendC::PipeBarrier<PIPE_ALL>();
  AscendC::DataCopy(global, local, kImageBytes);
}

/// A Case has choose(Image &), run() for the device, and model(Image &).
template <typename Case> void check(int trials = 40) {
  Global<uint8_t> got(kImageBytes);
  Image want;
  for (int trial = 0; trial < trials; ++trial) {
    std::generate_n(want.part<uint64_t>(0), kImageBytes / 8,
                    std::ref(generator()));
    Case chosen{};
    chosen.choose(want);
    std::memcpy(got.begin(), want.bytes, kImageBytes);
    onImage<<<1>>>(got.begin(), chosen);
    REQUIRE(aclrtSynchronizeDevice() == ACL_SUCCESS);
    chosen.model(want);
    const uint8_t *wrong =
        std::mismatch(got.begin(), got.end(), want.bytes).first;
    if (wrong != got.end())
      std::printf("%s: trial %d, byte %td\n", __PRETTY_FUNCTION__, trial,
                  wrong - got.begin());
    REQUIRE(wrong == got.end());
  }
}

#endif // ASCC_TEST_INPUTS_IMAGE_H
