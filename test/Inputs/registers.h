// Compares functions of registers with scalar models, on seeded random lanes
// and masks.

#ifndef ASCC_TEST_INPUTS_REGISTERS_H
#define ASCC_TEST_INPUTS_REGISTERS_H

#include "Oracle.h"
#include "bits.h"
#include "c_api/asc_simd.h"
#include "harness.h"
#include "kernel_operator.h"
#include <algorithm>
#include <cmath>
#include <limits>
#include <random>
#include <type_traits>

using namespace AscendC::Reg;
using AscendC::CMPMODE;

template <typename T> using One = RegTensor<T>;
template <typename T> using Two = RegTensor<T, RegTraitNumTwo>;

/// What the registers hold, before a function and after it.
struct Memory {
  alignas(32) uint8_t a[512], b[512], dst[512], dst1[512];
  uint8_t mask[32], flags[32], bits[32];
};

template <typename To, typename From> struct Registers {
  From a, b;
  To dst, dst1;
  MaskReg mask, flags, bits;
  /// The first lane of 'b'.
  typename From::ActualT scalar;
};

inline bool bitOf(const uint8_t *bits, int bit) {
  return bits[bit / 8] >> bit % 8 & 1;
}
inline void setBit(uint8_t *bits, int bit, bool value) {
  bits[bit / 8] = (bits[bit / 8] & ~(1 << bit % 8)) | value << bit % 8;
}

/// A model's view of the same.
template <typename To, typename From> struct Lanes {
  using T = typename To::ActualT;
  using S = typename From::ActualT;
  static constexpr int step = sizeof(S) / From::REG_NUM;
  static constexpr int count = 256 / step;
  static constexpr int results = 256 * To::REG_NUM / sizeof(T);

  bool picks(int lane) const { return bitOf(all.mask, lane * step); }
  void clear() { std::memset(all.dst, 0, 256 * To::REG_NUM); }
  /// Lanes that the mask leaves out become 0, or else keep their values.
  template <typename Function> void map(Function of, bool merges = false) {
    for (int i = 0; i < count; ++i)
      dst[i] = picks(i) ? T(of(i)) : merges ? dst[i] : fromBits<T>(0);
  }
  template <typename Function> void flag(Function of) {
    for (int bit = 0; bit < 256; ++bit)
      setBit(all.flags, bit,
             bit % step == 0 && picks(bit / step) && of(bit / step));
  }

  Memory &all;
  S *a = reinterpret_cast<S *>(all.a), *b = reinterpret_cast<S *>(all.b);
  T *dst = reinterpret_cast<T *>(all.dst),
    *dst1 = reinterpret_cast<T *>(all.dst1);
  /// By how many units in the last place a result may be off.
  int slack = 0;
};

template <typename Device, typename Model> struct Case {
  const char *name;
  Device device;
  Model model;
};
template <typename Device, typename Model>
Case(const char *, Device, Model) -> Case<Device, Model>;

/// A call on the Registers 'r', and what it does to the Lanes 'm'.
#define CASE(call, ...)                                                        \
  Case {                                                                       \
    #call, [](auto &r) __simd_callee__ { call; }, [](auto &m) { __VA_ARGS__; } \
  }
/// The same for the value of lane 'i'.
#define LANES(call, ...)                                                       \
  CASE(call, m.map([&]([[maybe_unused]] int i) { return __VA_ARGS__; }))

template <typename U> __simd_callee__ void load(U &to, __ubuf__ uint8_t *from) {
  LoadAlign(to, reinterpret_cast<__ubuf__ typename U::ActualT *>(from));
}
template <typename U>
__simd_callee__ void store(__ubuf__ uint8_t *to, U &from) {
  StoreAlign(reinterpret_cast<__ubuf__ typename U::ActualT *>(to), from,
             CreateMask<uint8_t>());
}

template <typename To, typename From, typename... Device>
__simd_vf__ void onRegisters(__ubuf__ Memory *all, int which) {
  Registers<To, From> r;
  load(r.a, all->a);
  load(r.b, all->b);
  load(r.dst, all->dst);
  load(r.dst1, all->dst1);
  LoadAlign(r.mask, all->mask);
  LoadAlign(r.flags, all->flags);
  LoadAlign(r.bits, all->bits);
  r.scalar = *reinterpret_cast<__ubuf__ typename From::ActualT *>(all->b);
  // A vector function takes no structure, and these lambdas hold nothing.
  ((which-- == 0 ? __builtin_bit_cast(Device, char{})(r) : void()), ...);
  LocalMemBar<MemType::VEC_ALL, MemType::VEC_ALL>();
  store(all->dst, r.dst);
  store(all->dst1, r.dst1);
  StoreAlign(all->flags, r.flags);
  StoreAlign(all->bits, r.bits);
}

/// With CTRL[60] at 0, a conversion's own SatMode counts.
template <typename To, typename From, typename... Device>
__global__ __vector__ void onCore(__gm__ Memory *all, int which) {
  __ubuf__ uint8_t local[sizeof(Memory)];
  AscendC::SetCtrlSpr<60, 60>(0);
  asc_copy_gm2ub_sync(local, all, sizeof(Memory));
  asc_vf_call<onRegisters<To, From, Device...>>(
      reinterpret_cast<__ubuf__ Memory *>(local), which);
  asc_sync();
  asc_copy_ub2gm_sync(all, local, sizeof(Memory));
  AscendC::SetCtrlSpr<60, 60>(1);
}

template <typename T> constexpr oracle::Type typeOf() {
  using oracle::Type;
  return std::is_same_v<T, half>           ? Type::Half
         : std::is_same_v<T, bfloat16_t>   ? Type::BFloat
         : std::is_same_v<T, float>        ? Type::Float
         : std::is_same_v<T, fp8_e4m3fn_t> ? Type::E4M3
         : std::is_same_v<T, fp8_e5m2_t>   ? Type::E5M2
                                           : Type::Other;
}
template <typename T> oracle::Number number(T value) {
  return {typeOf<T>(), toBits(value)};
}
template <typename T> double real(T value) {
  return oracle::toDouble(number(value));
}
template <typename T> T nearest(double value) {
  if constexpr (std::is_same_v<T, float>)
    return float(value);
  else
    return fromBits<T>(
        oracle::convert(number(float(value)), typeOf<T>(), oracle::Mode::Even)
            .Bits);
}

inline std::mt19937_64 engine(
    1); // NOLINT(bugprone-random-generator-seed): the same lanes each time

/// Any bits, small numbers, and lanes that equal their neighbours.
template <typename T> void randomise(uint8_t (&bytes)[512], int round) {
  T *lanes = reinterpret_cast<T *>(bytes);
  for (size_t i = 0; i < 512 / sizeof(T); ++i) {
    const int small = int(engine() % 41) - 20;
    lanes[i] = fromBits<T>(engine());
    if (round % 3 == 0 || engine() % 8 == 0)
      continue;
    if constexpr (std::is_integral_v<T>)
      lanes[i] = T(small);
    else if constexpr (typeOf<T>() != oracle::Type::Other)
      lanes[i] = nearest<T>(small / 4.0);
  }
}

/// The masks pick every lane, a prefix, or any.
template <typename T, typename S> Memory randomMemory(int round) {
  Memory all;
  randomise<S>(all.a, round);
  randomise<S>(all.b, round);
  randomise<T>(all.dst, round);
  randomise<T>(all.dst1, round);
  const int prefix = round < 3 ? 256 : int(engine() % 256);
  for (int bit = 0; bit < 256; ++bit) {
    setBit(all.mask, bit, round < 6 ? bit < prefix : engine() % 2);
    setBit(all.flags, bit, engine() % 2);
    setBit(all.bits, bit, engine() % 2);
  }
  return all;
}

template <typename T>
void compare(const char *name, int round, Memory &found, Memory &wanted,
             int slack) {
  for (size_t at = 0; at < sizeof(Memory); at += sizeof(T)) {
    const T mine = *reinterpret_cast<T *>(found.a + at),
            model = *reinterpret_cast<T *>(wanted.a + at);
    const bool isLane =
        typeOf<T>() != oracle::Type::Other && at < offsetof(Memory, mask);
    if (toBits(mine) == toBits(model) ||
        (isLane && (oracle::areSame(number(mine), number(model)) ||
                    std::abs(int64_t(toBits(mine) - toBits(model))) <= slack)))
      continue;
    std::printf("%s: in round %d, byte %zu starts %#lx, not %#lx\n%s\n", name,
                round, at, toBits(mine), toBits(model), __PRETTY_FUNCTION__);
    std::exit(1);
  }
}

template <typename To, typename From = To, typename... Cases>
[[clang::optnone]] void check(Cases... cases) {
  using Model = Lanes<To, From>;
  const struct {
    const char *name;
    void (*model)(Model &);
  } all[] = {{cases.name, cases.model}...};
  const Global<Memory> shared(1);
  for (int which = 0; which < int(sizeof...(Cases)); ++which) {
    for (int round = 0; round < 12; ++round) {
      Memory wanted = shared[0] =
          randomMemory<typename Model::T, typename Model::S>(round);
      onCore<To, From, decltype(cases.device)...><<<1>>>(shared.begin(), which);
      REQUIRE(aclrtSynchronizeDevice() == ACL_SUCCESS);
      Model lanes{wanted};
      all[which].model(lanes);
      compare<typename Model::T>(all[which].name, round, shared[0], wanted,
                                 lanes.slack);
    }
  }
}

/// Checks the cases for each of several types of registers.
template <typename... U, typename... Cases> void checkEach(Cases... cases) {
  (check<U>(cases...), ...);
}

#define SIGNED One<int8_t>, One<int16_t>, One<int32_t>
#define UNSIGNED One<uint8_t>, One<uint16_t>, One<uint32_t>
#define WIDE One<int64_t>, Two<int64_t>, One<uint64_t>, Two<uint64_t>
#define REALS One<half>, One<float>

#endif // ASCC_TEST_INPUTS_REGISTERS_H
