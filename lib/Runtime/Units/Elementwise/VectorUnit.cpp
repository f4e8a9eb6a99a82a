//===- VectorUnit.cpp - Fills and floats, over Highway --------------------===//
//
// Highway includes this file once for each instruction set.
//
//===----------------------------------------------------------------------===//

#include "Units.h"
#include "ascc/Machine/Hazards.h"
#include <algorithm>
#include <cmath>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "Units/Elementwise/VectorUnit.cpp"
#include <hwy/foreach_target.h>

#include <hwy/cache_control.h>
#include <hwy/highway.h>

#include "Lanes.inc"

#include "Elementary.inc"

HWY_BEFORE_NAMESPACE();
namespace ascc::runtime::HWY_NAMESPACE {

static void fill(char *Dst, size_t Bytes, uint64_t Word) {
  const hn::ScalableTag<uint64_t> Words;
  const size_t Step = hn::Lanes(Words) * sizeof Word;
  const auto Value = hn::Set(Words, Word);
  for (; Bytes >= Step; Bytes -= Step, Dst += Step)
    hn::StoreU(Value, Words, reinterpret_cast<uint64_t *>(Dst));
  for (size_t At = 0; At < Bytes; At += sizeof Word)
    std::memcpy(Dst + At, &Word, std::min(sizeof Word, Bytes - At));
}

static void stream(char *Dst, const char *Src, size_t Bytes) {
  const hn::ScalableTag<uint32_t> Words;
  const size_t Step = hn::Lanes(Words) * sizeof(uint32_t);
  size_t At = std::min(Bytes, -reinterpret_cast<uintptr_t>(Dst) % Step);
  std::memcpy(Dst, Src, At);
  for (; At + Step <= Bytes; At += Step)
    hn::Stream(hn::LoadU(Words, reinterpret_cast<const uint32_t *>(Src + At)),
               Words, reinterpret_cast<uint32_t *>(Dst + At));
  std::memcpy(Dst + At, Src + At, Bytes - At);
}

template <typename Function>
static void map(const MapOperands &At, Function Of) {
  using Codec = PlainLanes<float>;
  auto Step = [&](char *Dst, const char *A, const char *B) HWY_ATTR {
    Codec::store(Of(Codec::load(A), Codec::load(B)), Dst);
  };
  const auto [Dst, Src0, Src1, Count] = At;
  const size_t Bytes = Count * sizeof(float);
  size_t Done = 0;
  for (; Done + Codec::bytes() <= Bytes; Done += Codec::bytes())
    Step(Dst + Done, Src0 + Done, Src1 + Done);
  if (Done == Bytes)
    return;
  HWY_ALIGN char Tail[2][HWY_MAX_BYTES] = {};
  std::memcpy(Tail[0], Src0 + Done, Bytes - Done);
  std::memcpy(Tail[1], Src1 + Done, Bytes - Done);
  Step(Tail[0], Tail[0], Tail[1]);
  std::memcpy(Dst + Done, Tail[0], Bytes - Done);
}

/// Picks A or B, and a NaN if either is one. Tie settles 0 against -0.
static Floats pick(FloatMask PrefersA, Floats A, Floats B, Floats Tie) {
  const Floats Other =
      hn::IfThenElse(hn::Eq(A, A), hn::IfThenElse(PrefersA, A, B), A);
  return hn::IfThenElse(hn::Eq(A, B), Tie, Other);
}

static void compute(const MapOperands &At, ElementwiseOp Function) {
#define CASE(Name, ...)                                                        \
  case ElementwiseOp::Name:                                                    \
    return map(At, [](Floats A, [[maybe_unused]] Floats B)                     \
                       HWY_ATTR { return __VA_ARGS__; })
  switch (Function) {
    CASE(Abs, hn::Abs(A));
    CASE(Neg, hn::Neg(A));
    CASE(Relu, hn::IfThenZeroElse(hn::Le(A, all(0)), A));
    CASE(Exp, exponential(A));
    CASE(Ln, logarithm(A));
    CASE(Reciprocal, hn::Div(all(1), A));
    CASE(Sqrt, hn::Sqrt(A));
    CASE(Rsqrt, hn::Div(all(1), hn::Sqrt(A)));
    CASE(Add, hn::Add(A, B));
    CASE(Sub, hn::Sub(A, B));
    CASE(Mul, hn::Mul(A, B));
    CASE(Div, hn::Div(A, B));
    CASE(Max, pick(hn::Gt(A, B), A, B, hn::And(A, B)));
    CASE(Min, pick(hn::Lt(A, B), A, B, hn::Or(A, B)));
    CASE(LeakyRelu, hn::IfThenElse(hn::Lt(hn::CopySign(all(1), A), all(0)),
                                   hn::Mul(A, B), A));
  default:
    __builtin_trap();
  }
#undef CASE
}

static void flush(const MapOperands &At, float Least) {
  map(At, [=](Floats A, Floats) HWY_ATTR {
    return hn::IfThenElse(hn::Lt(hn::Abs(A), all(Least)),
                          hn::And(A, all(-0.0F)), A);
  });
}

} // namespace ascc::runtime::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ascc::runtime {

HWY_EXPORT(fill);
HWY_EXPORT(stream);
HWY_EXPORT(compute);
HWY_EXPORT(flush);

void fillBytes(char *Dst, size_t Bytes, uint64_t Pattern, size_t PatternBytes) {
  HWY_DYNAMIC_DISPATCH(fill)(Dst, Bytes, tile(Pattern, int64_t(PatternBytes)));
}

void streamBytes(char *Dst, const char *Src, size_t Bytes) {
  HWY_DYNAMIC_DISPATCH(stream)(Dst, Src, Bytes);
}

void orderStreamedBytes() { hwy::FlushStream(); }

void mapFloats(const MapOperands &At, ElementwiseOp Function) {
  HWY_DYNAMIC_DISPATCH(compute)(At, Function);
}

void flushFloats(char *Dst, const char *Src, size_t Count, float Least) {
  HWY_DYNAMIC_DISPATCH(flush)({Dst, Src, Src, Count}, Least);
}

} // namespace ascc::runtime
#endif
