//===- threads.h - What the SIMT APIs are made of ---------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_SIMT_THREADS_H
#define ASCC_ASCEND_ASCC_DETAIL_SIMT_THREADS_H

#include "../../../ascc/ABI/Threads.h"
#include "../operands.h"

namespace ascc::detail {

using abi::SyncKind;
using abi::WarpSize;

// The built-in variables again, so that these headers parse on any product.
extern const dim3 BlockExtent __asm__("__ascc_blockDim");
extern const dim3 BlockPosition __asm__("__ascc_blockIdx");
extern const dim3 ThreadPosition __asm__("__ascc_threadIdx");

ASCC_API uint32_t threadCount() {
  return BlockExtent.x * BlockExtent.y * BlockExtent.z;
}
ASCC_API uint32_t threadRank() {
  return (ThreadPosition.z * BlockExtent.y + ThreadPosition.y) * BlockExtent.x +
         ThreadPosition.x;
}
ASCC_API uint32_t lane() { return threadRank() % WarpSize; }
ASCC_API uint32_t lanesBelow() { return (1U << lane()) - 1; }

template <typename T, typename... Choices>
inline constexpr bool IsAnyOf = (__is_same(T, Choices) || ...);

template <typename T> ASCC_API T fromWord(Int Word) {
  return __builtin_bit_cast(T, typename UnsignedOfSize<sizeof(T)>::Type(Word));
}

/// The types that atomics and reductions know.
template <typename T> struct NumberOf {};
#define ASCC_NUMBER(type, name)                                                \
  template <> struct NumberOf<type> {                                          \
    static constexpr abi::Number Value = abi::Number::name;                    \
  };
ASCC_NUMBER(int32_t, I32)
ASCC_NUMBER(uint32_t, U32)
ASCC_NUMBER(float, F32)
ASCC_NUMBER(half2, F16x2)
ASCC_NUMBER(bfloat16x2_t, BF16x2)
ASCC_NUMBER(int64_t, I64)
ASCC_NUMBER(uint64_t, U64)
ASCC_NUMBER(half, F16)
ASCC_NUMBER(bfloat16_t, BF16)
#undef ASCC_NUMBER

/// Parts what a pointer points to into its type and its memory.
template <typename T> struct Pointee {
  using Type = T;
  static constexpr abi::Memory Where = abi::Memory::Private;
};
template <typename T> struct Pointee<__gm__ T> {
  using Type = T;
  static constexpr abi::Memory Where = abi::Memory::GM;
};
template <typename T> struct Pointee<__ubuf__ T> {
  using Type = T;
  static constexpr abi::Memory Where = abi::Memory::UB;
};

template <typename T> ASCC_API T shuffle(T Value, uint32_t Lane) {
  return fromWord<T>(
      __ascc_sync_threads(SyncKind::Shuffle, bitsOf(Value), Lane));
}
ASCC_API uint32_t ballot(bool Predicate) {
  return uint32_t(__ascc_sync_threads(SyncKind::Ballot, Predicate, 0));
}

} // namespace ascc::detail

#endif // ASCC_ASCEND_ASCC_DETAIL_SIMT_THREADS_H
