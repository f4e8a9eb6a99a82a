//===- thread_memory.h - Cache hints and address queries --------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_SIMT_THREAD_MEMORY_H
#define ASCC_ASCEND_ASCC_DETAIL_SIMT_THREAD_MEMORY_H

#include "threads.h"

namespace ascc::detail {

template <typename T>
inline constexpr bool IsCacheable =
    IsAnyOf<T, signed char, unsigned char, short, unsigned short, int, unsigned,
            long, unsigned long, long long, unsigned long long, float, half,
            bfloat16_t>;
template <typename T>
inline constexpr bool IsCacheable<ShortVector<T, 2>> = IsCacheable<T>;
template <typename T>
inline constexpr bool IsCacheable<ShortVector<T, 4>> = IsCacheable<T>;

/// The type that a pointer to T loads or stores with a cache hint.
template <typename T,
          typename Value = __remove_const(typename Pointee<T>::Type)>
using Cached =
    EnableIf<IsCacheable<Value> && Pointee<T>::Where != abi::Memory::UB, Value>;

} // namespace ascc::detail

// The checks take these for the caller's own loads and stores.
#define ASCC_ACCESS_API __attribute__((always_inline)) ASCC_SIMT_API
#define ASCC_REFRESH_API                                                       \
  __attribute__((annotate("ascc.refreshes"))) ASCC_SIMT_API

/// Loads from global memory as a plain load does.
template <typename T>
ASCC_ACCESS_API ascc::detail::Cached<T> asc_ldca(T *address) {
  return *(const ascc::detail::Cached<T> *)address;
}

/// Loads past the core's own cache, and so sees what other cores have written.
template <typename T>
ASCC_ACCESS_API ascc::detail::Cached<T> asc_ldcg(T *address) {
  typedef unsigned char Bytes
      __attribute__((vector_size(sizeof(T)), aligned(sizeof(T)), may_alias));
  const Bytes Loaded = *(const volatile Bytes *)address;
  return __builtin_bit_cast(ascc::detail::Cached<T>, Loaded);
}

/// Stores to global memory, and not to the core's own cache.
template <typename T>
ASCC_ACCESS_API void asc_stcg(T *address, ascc::detail::Cached<T> val) {
  *(typename ascc::detail::Pointee<T>::Type *)address = val;
}

/// Stores to global memory and to the core's own cache.
template <typename T>
ASCC_ACCESS_API void asc_stwt(T *address, ascc::detail::Cached<T> val) {
  asc_stcg(address, val);
}

/// Lets later loads from the cache line of 'dst' see other cores' writes.
ASCC_REFRESH_API void asc_dcci_single([[maybe_unused]] void *dst) {
  __ascc_fence(ascc::abi::Fence::Invalidate);
}

/// Lets all later loads see other cores' writes.
ASCC_REFRESH_API void asc_dcci_entire([[maybe_unused]] void *dst) {
  __ascc_fence(ascc::abi::Fence::Invalidate);
}

/// Does nothing for a few cycles.
ASCC_SIMT_API void asc_nop() { __ascc_fence(ascc::abi::Fence::Pause); }

#ifdef __ASCC_SIMT__
#define ASCC_GENERIC_POINTER_API ASCC_SIMT_API
#else
#define ASCC_GENERIC_POINTER_API                                               \
  __attribute__((unavailable("it needs --enable-simt [ascc-call-space]")))     \
  ASCC_SIMT_API
#endif

#define ASCC_ADDRESS_SPACE(predicate, space, memory)                           \
  ASCC_GENERIC_POINTER_API unsigned predicate(const void *ptr) {               \
    return __ascc_points_into(ascc::abi::Memory::memory, ptr);                 \
  }                                                                            \
  ASCC_GENERIC_POINTER_API size_t __cvta_generic_to_##space(const void *ptr) { \
    return size_t(ptr) - size_t(__ascc_origin(ascc::abi::Memory::memory));     \
  }                                                                            \
  ASCC_GENERIC_POINTER_API void *__cvta_##space##_to_generic(size_t rawbits) { \
    return (void *)(rawbits +                                                  \
                    size_t(__ascc_origin(ascc::abi::Memory::memory)));         \
  }

/// Whether a plain pointer is into a memory, and its address there.
ASCC_ADDRESS_SPACE(__isGlobal, global, GM)
ASCC_ADDRESS_SPACE(__isUbuf, ubuf, UB)
ASCC_ADDRESS_SPACE(__isLocal, local, Private)
#undef ASCC_ADDRESS_SPACE
#undef ASCC_GENERIC_POINTER_API
#undef ASCC_REFRESH_API
#undef ASCC_ACCESS_API

#endif // ASCC_ASCEND_ASCC_DETAIL_SIMT_THREAD_MEMORY_H
