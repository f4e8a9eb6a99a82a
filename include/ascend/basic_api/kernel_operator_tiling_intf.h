//===- kernel_operator_tiling_intf.h - Tiling data, keys --------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_TILING_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_TILING_INTF_H

#include "../ascc_detail/operands.h"

enum KernelMetaType {
  KERNEL_TYPE_AIV_ONLY,
  KERNEL_TYPE_AIC_ONLY,
  KERNEL_TYPE_MIX_AIV_1_0,
  KERNEL_TYPE_MIX_AIC_1_0,
  KERNEL_TYPE_MIX_AIC_1_1,
  KERNEL_TYPE_MIX_AIC_1_2,
  KERNEL_TYPE_AICORE,
  KERNEL_TYPE_VECTORCORE,
  KERNEL_TYPE_MIX_AICORE,
  KERNEL_TYPE_MIX_VECTOR_CORE,
  KERNEL_TYPE_MAX
};

/// The struct that has these bytes, as a constant for an ahead-of-time tiling.
template <typename T>
ASCC_COMMON_API constexpr T convert_from_bytes(const uint8_t *bytes) {
  uint8_t Own[sizeof(T)] = {};
  for (size_t Index = 0; Index < sizeof(T); ++Index)
    Own[Index] = bytes[Index];
  return __builtin_bit_cast(T, Own);
}

namespace ascc::tiling {

template <auto Value> inline constexpr int64_t Constant = int64_t(Value);

/// The plugin lists a kernel's keys by the calls of this.
ASCC_DEVICE_API bool isKey(int64_t Key) {
  return __ascc_query(abi::Query::TilingKey) == Key;
}

template <int64_t Key, int Type>
__attribute__((annotate("ascc.task_type", Key, Type))) ASCC_API void
declareType() {
  __ascc_task_type(Key, Constant<abi::CoresOfKind[Type].CubeCores>,
                   Constant<abi::CoresOfKind[Type].VectorCores>);
}

/// The plugin makes a variable of a call of declareType at file scope.
using KindOfFile = const int;
template <int64_t Key, int Type> constexpr int kindOfFile() {
  static_assert(Key == abi::AnyKey, "KERNEL_TASK_TYPE belongs inside a kernel");
  return Type;
}

/// In '#if' this is 0, as is any name that is no macro.
constexpr struct {
  ASCC_DEVICE_API operator uint64_t() const {
    return __ascc_query(abi::Query::TilingKey);
  }
} Key = {};

/// Checks that the host has passed that many bytes. Reports show this name.
template <typename Pointer>
ASCC_API void(GET_TILING_DATA)(Pointer From, size_t Bytes) {
  __ascc_read_tiling(
      {__ascc_as(ASCC_OPERAND(GM, uint8_t, From), "tiling"), abi::Int(Bytes)});
}

template <typename T, typename Source> ASCC_API void copy(T &To, Source *From) {
  __builtin_memcpy((void *)&To, (const __gm__ uint8_t *)From, sizeof(T));
}

template <typename Source> inline constexpr bool IsGlobal = false;
template <typename Source>
inline constexpr bool IsGlobal<__gm__ Source *> = true;

/// Takes a member of tiling data, or its address.
template <typename T, typename Source>
ASCC_API void copyMember(T &To, Source &&From) {
  if constexpr (__is_pointer(__remove_reference_t(Source))) {
    if constexpr (IsGlobal<__remove_cvref(Source)>)
      (GET_TILING_DATA)(From, sizeof(T));
    copy(To, From);
  } else {
    copyMember(To, &From);
  }
}

template <bool IsRegistered = false> struct Unregistered {
  static_assert(IsRegistered,
                "no tiling struct is registered, with REGISTER_TILING_DEFAULT "
                "or with REGISTER_TILING_DATA_CLASS under op_host");
};

} // namespace ascc::tiling

// The plugin keeps this defined as the struct that was registered last.
#ifndef __ASCC_TILING_STRUCT__
#define __ASCC_TILING_STRUCT__ ::ascc::tiling::Unregistered<>
#endif

// Tests bring definitions of their own, in place of a generated header.
#ifndef REGISTER_TILING_DEFAULT
/// Names the struct that GET_TILING_DATA reads.
#define REGISTER_TILING_DEFAULT(type) static_assert(true)
#endif
#ifndef REGISTER_TILING_FOR_TILINGKEY
/// Tells the vendor's build of a struct that GET_TILING_DATA_WITH_STRUCT names.
#define REGISTER_TILING_FOR_TILINGKEY(condition, type)                         \
  static_assert(sizeof(type) && sizeof("" condition))
#endif
#ifndef REGISTER_NONE_TILING
/// Says that the kernel names its struct each time.
#define REGISTER_NONE_TILING static_assert(true)
#endif

#define __ASCC_CHECK_TILING(from, bytes)                                       \
  (::ascc::tiling::GET_TILING_DATA)(from, bytes)
#define __ASCC_READ_TILING(type, name, from)                                   \
  type name;                                                                   \
  __ASCC_CHECK_TILING(from, sizeof(name));                                     \
  ::ascc::tiling::copy(name, from)

#ifndef GET_TILING_DATA
/// Declares 'name' as a copy of the tiling data, of the registered struct.
#define GET_TILING_DATA(name, from)                                            \
  __ASCC_READ_TILING(__ASCC_TILING_STRUCT__, name, from);
#endif
#ifndef GET_TILING_DATA_WITH_STRUCT
/// Declares 'name' as a copy of the tiling data.
#define GET_TILING_DATA_WITH_STRUCT(type, name, from)                          \
  __ASCC_READ_TILING(type, name, from);
#endif
#ifndef GET_TILING_DATA_MEMBER
/// Declares 'name' as a copy of one member of the tiling data.
#define GET_TILING_DATA_MEMBER(type, member, name, from)                       \
  __remove_cv(decltype(((type *)nullptr)->member)) name;                       \
  __ASCC_CHECK_TILING(from, __builtin_offsetof(type, member) + sizeof(name));  \
  ::ascc::tiling::copy(name, &((__gm__ type *)(from))->member);
#endif
#ifndef __tiling_data_ptr__
#define __tiling_data_ptr__ __gm__
#endif
#ifndef GET_TILING_DATA_PTR_WITH_STRUCT
/// Declares 'name' as a pointer to the tiling data in global memory. Threads
/// use it too, so it leaves the checks to each access.
#define GET_TILING_DATA_PTR_WITH_STRUCT(type, name, from)                      \
  __gm__ type *name = (__gm__ type *)(from);
#endif

/// Declares 'name' as a pointer to a local copy of a part of the tiling data.
#define COPY_TILING_WITH_STRUCT(type, from, name)                              \
  type __ascc_copy_##name;                                                     \
  ::ascc::tiling::copyMember(__ascc_copy_##name, from);                        \
  auto *name = &__ascc_copy_##name;
/// Declares 'name' as a pointer to a local copy of an array of the tiling data.
#define COPY_TILING_WITH_ARRAY(type, count, from, name)                        \
  type __ascc_copy_##name[count];                                              \
  ::ascc::tiling::copyMember(__ascc_copy_##name, from);                        \
  auto *name = &__ascc_copy_##name;

/// Whether the host has chosen this branch of the kernel.
#ifdef TILING_KEY_VAR
#define TILING_KEY_IS(key) (uint64_t(TILING_KEY_VAR) == uint64_t(key))
#else
#define TILING_KEY_IS(key) (::ascc::tiling::isKey(int64_t(key)))
constexpr auto &TILING_KEY_VAR = ::ascc::tiling::Key;
#endif
/// Whether the host has chosen one of two branches.
#define TILING_KEY_LIST(first, second)                                         \
  (TILING_KEY_IS(first) || TILING_KEY_IS(second))

/// Says which cores start if the host has chosen this key.
#define KERNEL_TASK_TYPE(key, type)                                            \
  ::ascc::tiling::declareType<int64_t(key), (type)>();
/// Says which cores start, in a kernel that has no keyword for it.
#define KERNEL_TASK_TYPE_DEFAULT(type)                                         \
  KERNEL_TASK_TYPE(::ascc::abi::AnyKey, type)

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_TILING_INTF_H
