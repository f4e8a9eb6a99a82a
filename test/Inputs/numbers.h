// Applies a function to many numbers, one for each thread: in a pure SIMT
// kernel, or else in a vector function.

#ifndef ASCC_TEST_INPUTS_NUMBERS_H
#define ASCC_TEST_INPUTS_NUMBERS_H

#include "Oracle.h"
#include "basic_api/kernel_operator_common_intf.h"
#include "bits.h"
#include "harness.h"
#include "simt_api/asc_simt.h"
#include <algorithm>
#include <type_traits>
#include <vector>

using oracle::Mode;
using oracle::Number;
using oracle::Type;

/// A device function of the arguments that stand in the first parentheses.
#define ON_DEVICE(parameters, ...)                                             \
  [] parameters __simt_callee__ { return __VA_ARGS__; }

/// For host code that is instantiated for each of hundreds of functions.
/// Optimising it would take far longer than running it.
#define UNOPTIMISED [[clang::optnone]]

template <typename T> constexpr Type typeOf() {
  if constexpr (std::is_integral_v<T> && sizeof(T) >= 4)
    return Type(int(sizeof(T) == 4 ? Type::I32 : Type::I64) +
                std::is_unsigned_v<T>);
  return std::is_same_v<T, float8_e4m3_t>   ? Type::E4M3
         : std::is_same_v<T, float8_e5m2_t> ? Type::E5M2
         : std::is_same_v<T, half>          ? Type::Half
         : std::is_same_v<T, bfloat16_t>    ? Type::BFloat
         : std::is_same_v<T, float>         ? Type::Float
                                            : Type::Other;
}

template <typename T> Number number(const T &value) {
  return {typeOf<T>(), toBits(value)};
}

template <typename T> using Pair = ascc::ShortVector<T, 2>;

template <typename T>
__simt_callee__ void store(__gm__ Number *all, uint32_t i, T value) {
  all[i].Kind = typeOf<T>();
  all[i].Bits = __builtin_bit_cast(
      typename ascc::detail::UnsignedOfSize<sizeof(T)>::Type, value);
}
template <typename T>
__simt_callee__ void store(__gm__ Number *all, uint32_t i, Pair<T> value) {
  store(all, 2 * i, value.x);
  store(all, 2 * i + 1, value.y);
}

constexpr uint32_t kThreads = 256;
/// What the vector functions that follow find in CTRL[60].
inline int controlBit60 = 1;

#ifdef __ASCC_SIMT__
constexpr bool kIsPureSimt = true;
#define THREAD_FUNCTION __global__
#else
constexpr bool kIsPureSimt = false;
#define THREAD_FUNCTION __simt_vf__
#endif

template <typename Function, typename... In>
THREAD_FUNCTION void threads(Function function, uint32_t count,
                             __gm__ Number *out, __gm__ In *...in) {
  const uint32_t i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count)
    store(out, i, function(in[i]...));
}

#ifndef __ASCC_SIMT__
template <typename Function, typename... In>
__global__ __vector__ void hybrid(int bit60, Function function, uint32_t count,
                                  __gm__ Number *out, __gm__ In *...in) {
  AscendC::SetCtrlSpr<60, 60>(bit60);
  asc_vf_call<threads<Function, In...>>(dim3(kThreads), function, count, out,
                                        in...);
}
#endif

template <typename Lane> struct Column : Global<Lane> {
  explicit Column(const std::vector<Lane> &values)
      : Global<Lane>(values.size()) {
    std::memcpy(static_cast<void *>(this->begin()), values.data(),
                values.size() * sizeof(Lane));
  }
};

template <typename Function, typename... In>
UNOPTIMISED void launch(Function function, uint32_t count, Number *out,
                        In *...in) {
  const uint32_t blocks = (count + kThreads - 1) / kThreads;
#ifdef __ASCC_SIMT__
  threads<Function, In...><<<blocks, kThreads>>>(function, count, out, in...);
#else
  hybrid<Function, In...>
      <<<blocks>>>(controlBit60, function, count, out, in...);
#endif
  REQUIRE(aclrtSynchronizeDevice() == ACL_SUCCESS);
}

/// The results for each row of the columns. If Argument is a pair, each call
/// takes two rows, and has to return a pair.
template <typename Argument, typename Function, typename... Lane>
UNOPTIMISED std::vector<Number> apply(Function function,
                                      const std::vector<Lane> &...columns) {
  const size_t rows = std::min({columns.size()...});
  const size_t lanes = sizeof(Argument) / std::min({sizeof(Lane)...});
  Global<Number> out(rows);
  REQUIRE(rows > 0 && rows % lanes == 0);
  launch(function, rows / lanes, out.begin(),
         reinterpret_cast<Argument *>(Column<Lane>(columns).begin())...);
  return {out.begin(), out.end()};
}

/// Requires each result to be what 'expected' makes of its row.
template <typename Expected, typename... Lane>
UNOPTIMISED void expect(const char *name, const std::vector<Number> &results,
                        Expected expected,
                        const std::vector<Lane> &...columns) {
  for (size_t i = 0; i < results.size(); ++i) {
    const Number wanted = expected(number(columns[i])...);
    if (oracle::areSame(results[i], wanted))
      continue;
    std::printf("%s of", name);
    (std::printf(" %#lx", toBits(columns[i])), ...);
    std::printf(" is %#lx of type %d, not %#lx of type %d\n", results[i].Bits,
                int(results[i].Kind), wanted.Bits, int(wanted.Kind));
    std::exit(1);
  }
}

template <typename T> std::vector<T> everyValue() {
  std::vector<T> values(1U << 8 * sizeof(T));
  for (size_t bits = 0; bits < values.size(); ++bits)
    values[bits] = fromBits<T>(bits);
  return values;
}

/// For each sign and exponent, and each bit at which a conversion may cut: the
/// values on and beside a tie, after digits that are all 0, all 1 or random.
inline std::vector<float> floatEdges() {
  std::vector<float> values;
  for (uint32_t top = 0; top < 512; ++top) {
    for (uint32_t tie = 1; tie <= 1 << 23; tie <<= 1) {
      const uint32_t digits = -2 * tie;
      for (const uint32_t fraction :
           {tie, tie + 1, digits | tie, digits | (tie - 1),
            (digits & uint32_t(randomBits())) | tie, uint32_t(randomBits())})
        values.push_back(fromBits<float>(top << 23 | (fraction & 0x7FFFFF)));
    }
  }
  return values;
}

/// The limits, and for every length the ties at every bit, with their
/// neighbours.
template <typename T> std::vector<T> integerEdges() {
  std::vector<T> values;
  for (unsigned length = 0; length < 8 * sizeof(T); ++length) {
    const uint64_t top = uint64_t(1) << length;
    for (uint64_t tie = top; tie; tie >>= 1)
      for (const uint64_t digits : {uint64_t(0), top - 1, randomBits() % top})
        for (const int step : {-1, 0, 1})
          for (const int sign : {-1, 1})
            values.push_back(T(((top | (digits & -tie) | tie) + step) * sign));
  }
  return values;
}

#endif // ASCC_TEST_INPUTS_NUMBERS_H
